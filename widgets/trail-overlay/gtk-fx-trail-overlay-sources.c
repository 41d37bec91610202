/* Trails from the program, and from a followed widget.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-trail-overlay-private.h"

/* In px: less is the rounding of a transform. */
#define LEAST_MOVE 0.01

/* Until the next layout the followed widget may not be where it is meant to be. */
static void
restart_follow (GtkFxTrailOverlay *self)
{
  gtk_fx_trail_overlay_lose_follow (self);
  if (self->follow && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gdk_frame_clock_request_phase (gtk_widget_get_frame_clock (GTK_WIDGET (self)),
                                   GDK_FRAME_CLOCK_PHASE_LAYOUT);
}

/**
 * gtk_fx_trail_overlay_add_point:
 * @self: a trail overlay
 * @id: any number; points with the same one make one trail
 * @x: the distance from the overlay's left edge
 * @y: the distance from its top
 *
 * Moves the head of a trail to a point, or starts a trail there.
 *
 * A coordinate that is NaN or infinite gets a warning, and changes nothing.
 */
void
gtk_fx_trail_overlay_add_point (GtkFxTrailOverlay *self, guint id, double x, double y)
{
  g_return_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self));

  if (!isfinite (x) || !isfinite (y))
    {
      g_warning ("Trail %u cannot go to (%g, %g): a point must be finite", id, x, y);
      return;
    }

  if (self->told_id == id)
    return;

  g_autoptr (GtkFxTrailOverlay) held = g_object_ref (self);

  fx_trails_add (&self->trails, id,
                 (FxTrailSample){ { x, y }, 1, (double) g_get_monotonic_time () / G_USEC_PER_SEC });
  gtk_fx_trail_overlay_changed (held);
  gtk_fx_trail_overlay_tell (held, id, &(FxVec){ x, y });
}

/**
 * gtk_fx_trail_overlay_end:
 * @self: a trail overlay
 * @id: the trail's number; it is fine if there is no such trail
 *
 * Lets a trail fade, as lifting a finger does.
 *
 * The next point with this number starts a new one.
 */
void
gtk_fx_trail_overlay_end (GtkFxTrailOverlay *self, guint id)
{
  g_return_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self));

  if (self->told_id == id)
    return;

  g_autoptr (GtkFxTrailOverlay) held = g_object_ref (self);

  fx_trails_end (&self->trails, id);
  gtk_fx_trail_overlay_changed (held);
  gtk_fx_trail_overlay_tell (held, id, NULL);
}

/**
 * gtk_fx_trail_overlay_clear:
 * @self: a trail overlay
 *
 * Removes every trail at once, persistent ones too.
 *
 * A finger that is still down starts a new one when it moves. A followed widget starts
 * from where the next frame shows it, so it can be moved elsewhere without a streak.
 */
void
gtk_fx_trail_overlay_clear (GtkFxTrailOverlay *self)
{
  g_return_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self));

  fx_trails_remove_all (&self->trails);
  gtk_fx_ink_erase (&self->ink);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  restart_follow (self);
  gtk_fx_trail_overlay_changed (self);
}

/**
 * gtk_fx_trail_overlay_get_active:
 * @self: a trail overlay
 *
 * Gets whether there is a trail that has not faded away.
 *
 * Returns: whether there is one
 */
gboolean
gtk_fx_trail_overlay_get_active (GtkFxTrailOverlay *self)
{
  g_return_val_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self), FALSE);

  return !fx_trails_is_empty (&self->trails) || self->ink.strokes->len > 0;
}

static void
add_measured (GtkFxTrailOverlay *self, guint64 key, FxTrailSample sample)
{
  fx_trails_add (&self->trails, key, sample);
  gtk_fx_trail_overlay_tell (self, key, &sample.position);
}

void
gtk_fx_trail_overlay_end_source (GtkFxTrailOverlay *self, const GtkFxTrailSource *source)
{
  fx_trails_end (&self->trails, source->key);
  if (source->located)
    gtk_fx_trail_overlay_tell (self, source->key, NULL);
}

/* A source that has rested until its trail was gone starts the next one from where it rested. */
gboolean
gtk_fx_trail_overlay_track (GtkFxTrailOverlay *self, GtkFxTrailSource *source, FxTrailSample sample)
{
  sample.noisy = TRUE;
  if (!isfinite (sample.position.x + sample.position.y + sample.pressure)
      || (source->located && fx_vec_distance (sample.position, source->last.position) < LEAST_MOVE
          && sample.pressure == source->last.pressure))
    return FALSE;

  if (source->located && !fx_trails_is_open (&self->trails, source->key))
    add_measured (self, source->key, source->last);
  add_measured (self, source->key, sample);
  source->located = TRUE;
  source->last = sample;
  return TRUE;
}

void
gtk_fx_trail_overlay_lose_follow (GtkFxTrailOverlay *self)
{
  if (self->follower.located)
    gtk_fx_trail_overlay_end_source (self, &self->follower);
  self->follower = (GtkFxTrailSource){ GTK_FX_TRAIL_KEY_FOLLOW };
}

static gboolean
find_centre (GtkFxTrailOverlay *self, FxVec *centre)
{
  graphene_rect_t bounds;

  if (!gtk_widget_get_mapped (self->follow)
      || gtk_widget_get_native (self->follow) != gtk_widget_get_native (GTK_WIDGET (self))
      || !gtk_widget_compute_bounds (self->follow, GTK_WIDGET (self), &bounds)
      || bounds.size.width + bounds.size.height == 0)
    return FALSE;

  *centre = (FxVec){ bounds.origin.x + bounds.size.width / 2.0,
                     bounds.origin.y + bounds.size.height / 2.0 };
  return TRUE;
}

void
gtk_fx_trail_overlay_locate_follow (GtkFxTrailOverlay *self)
{
  if (!self->follow || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  gint64 now = gdk_frame_clock_get_frame_time (gtk_widget_get_frame_clock (GTK_WIDGET (self)));
  FxTrailSample sample = { .pressure = 1, .time = (double) now / G_USEC_PER_SEC };

  if (!gtk_fx_ticker_may_run (&self->ticker) || !find_centre (self, &sample.position))
    {
      if (!self->follower.located)
        return;
      gtk_fx_trail_overlay_lose_follow (self);
      gtk_fx_trail_overlay_changed_notify_later (self);
    }
  else if (!self->follower.located)
    self->follower = (GtkFxTrailSource){ GTK_FX_TRAIL_KEY_FOLLOW, TRUE, sample };
  else if (gtk_fx_trail_overlay_track (self, &self->follower, sample))
    gtk_fx_trail_overlay_changed_notify_later (self);
}

static void
follow_hidden (GtkFxTrailOverlay *self)
{
  gtk_fx_trail_overlay_lose_follow (self);
  gtk_fx_trail_overlay_changed_notify_later (self);
}

static void
follow_destroyed (GtkFxTrailOverlay *self)
{
  gtk_fx_trail_overlay_set_follow (self, NULL);
}

void
gtk_fx_trail_overlay_release_follow (GtkFxTrailOverlay *self)
{
  if (self->follow)
    {
      g_signal_handlers_disconnect_by_func (self->follow, follow_hidden, self);
      g_signal_handlers_disconnect_by_func (self->follow, follow_destroyed, self);
    }
  self->follow = NULL;
  gtk_fx_trail_overlay_lose_follow (self);
}

/**
 * gtk_fx_trail_overlay_get_follow:
 * @self: a trail overlay
 *
 * Gets the widget whose centre leaves a trail.
 *
 * Returns: (nullable) (transfer none): the widget
 */
GtkWidget *
gtk_fx_trail_overlay_get_follow (GtkFxTrailOverlay *self)
{
  g_return_val_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self), NULL);

  return self->follow;
}

/**
 * gtk_fx_trail_overlay_set_follow:
 * @self: a trail overlay
 * @follow: (nullable): a widget in the same window
 *
 * Sets the widget whose centre leaves a trail.
 */
void
gtk_fx_trail_overlay_set_follow (GtkFxTrailOverlay *self, GtkWidget *follow)
{
  g_return_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self));
  g_return_if_fail (follow == NULL || GTK_IS_WIDGET (follow));

  /* It would never say that it is gone. */
  if (follow && gtk_widget_in_destruction (follow))
    follow = NULL;
  if (self->follow == follow)
    return;

  g_object_freeze_notify (G_OBJECT (self));
  gtk_fx_trail_overlay_release_follow (self);
  self->follow = follow;
  if (follow)
    g_object_connect (follow, "swapped-signal::unmap", follow_hidden, self,
                      "swapped-signal::destroy", follow_destroyed, self, NULL);
  restart_follow (self);
  gtk_fx_trail_overlay_changed (self);
  g_object_notify (G_OBJECT (self), "follow");
  g_object_thaw_notify (G_OBJECT (self));
}
