/* The wheel, and a swipe on a touchpad.
 *
 * Scrolling that the area cannot use goes on to the widgets around it.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-scroll-area-private.h"

#include "input/gtk-fx-arbiter-private.h"
#include "input/gtk-fx-events-private.h"

/* A trackpoint scrolls in pixels too, but is not known to report an end. */
static gboolean
is_swipe (GdkEvent *event)
{
  return gtk_fx_event_is_swipe (event)
         && gdk_device_get_source (gdk_event_get_device (event)) != GDK_SOURCE_TRACKPOINT;
}

static double
get_notch (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  return gtk_fx_get_notch (priv->scroller.axes[axis].range.extent);
}

/* From an event's deltas to pixels. Shift swaps the axes. */
static FxAffine
get_gain (GtkFxScrollArea *self, GdkEvent *event)
{
  gboolean in_pixels = gdk_scroll_event_get_unit (event) == GDK_SCROLL_UNIT_SURFACE;
  double x = in_pixels ? GTK_FX_SWIPE_GAIN : get_notch (self, 0);
  double y = in_pixels ? GTK_FX_SWIPE_GAIN : get_notch (self, 1);

  if (gdk_event_get_modifier_state (event) & GDK_SHIFT_MASK)
    return (FxAffine){ { { 0, x } }, { { y, 0 } } };
  return (FxAffine){ { { x, 0 } }, { { 0, y } } };
}

static FxVec
get_step (GtkFxScrollArea *self, GdkEvent *event)
{
  return fx_affine_vector (get_gain (self, event), gtk_fx_event_get_deltas (event));
}

static gboolean
has_room (GtkFxScrollArea *self, GtkOrientation axis, FxVec step)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  return gtk_fx_scroll_area_scrolls (self, axis)
         && fx_axis_has_room (&priv->scroller.axes[axis], fx_vec_along (step, axis));
}

static GtkFxVerdict
ask_arbiter (GtkFxScrollArea *self, GdkEvent *event)
{
  GtkFxIntent intent = gtk_fx_event_get_scroll_intent (event, get_step (self, event));

  return gtk_fx_arbiter_decide (GTK_WIDGET (self), &intent, NULL);
}

static gboolean
is_for_another (GtkFxScrollArea *self, GtkFxVerdict verdict)
{
  return verdict.wish == GTK_FX_WISH_ROOM && verdict.winner != GTK_WIDGET (self);
}

static gboolean
continues_turn (GtkFxScrollArea *self, GdkEvent *event)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  return gdk_event_get_time (event) - priv->wheel.last_time < GTK_FX_SPIN_GAP
         && fx_vec_dot (get_step (self, event), priv->wheel.last_step) > 0;
}

/* Between snap points, only whole notches count. */
static double
take_notches (GtkFxScrollArea *self, GtkOrientation axis, double distance)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  double *spare = &priv->wheel.spare[axis];

  *spare += distance;
  if (priv->scroller.tuning.snap_interval > 0
      && fabs (*spare) < get_notch (self, axis) * (1 - GTK_FX_NOTCH_SLACK))
    return 0;

  distance = *spare;
  *spare = 0;
  return distance;
}

static gboolean
turn (GtkFxScrollArea *self, GdkEvent *event)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkFxScrollWheel *wheel = &priv->wheel;
  FxVec step = get_step (self, event);
  gboolean continues = continues_turn (self, event);
  gboolean used = has_room (self, 0, step) || has_room (self, 1, step);

  if (priv->scroller.held || fx_vec_length (step) == 0
      || (!used && is_for_another (self, ask_arbiter (self, event))))
    return priv->scroller.held;

  gtk_fx_scroll_area_end_other_moves (self);
  for (guint axis = 0; axis < 2; axis++)
    {
      FxAxis *core = &priv->scroller.axes[axis];
      double distance = fx_vec_along (step, axis);

      priv->axes[axis].leaves_end =
          distance < 0 && core->range.max - core->position < get_notch (self, axis);
      if (distance * wheel->spare[axis] < 0)
        wheel->spare[axis] = 0;
      if (!continues)
        fx_axis_forget_push (core);
      if (distance != 0 && gtk_fx_scroll_area_scrolls (self, axis))
        fx_axis_nudge (core, &priv->scroller.tuning, take_notches (self, axis, distance));
    }

  wheel->last_step = step;
  wheel->last_time = gdk_event_get_time (event);
  wheel->pointer = priv->pointer;
  gtk_fx_scroll_area_sync_next_frame (self);
  return used;
}

static void
follow_swipe (GtkFxScrollArea *self, GdkEvent *event)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkFxScrollWheel *wheel = &priv->wheel;
  gboolean ends = gdk_scroll_event_is_stop (event);

  gtk_fx_event_sample_scroll (event, get_gain (self, event), &wheel->travel, &wheel->samples);
  gtk_fx_scroll_area_update_tuning (self);
  fx_scroller_drag (&priv->scroller, wheel->travel);
  if (ends)
    {
      gtk_fx_scroll_area_end_pull (self);
      wheel->swiping = FALSE;
      fx_scroller_release (&priv->scroller, priv->kinetic_scrolling ? &wheel->samples : NULL,
                           gdk_event_get_time (event));
    }
  gtk_fx_scroll_area_sync_next_frame (self);
}

/* A touchpad's driver holds a swipe back until it has a direction, so the first step can decide. One
 * that goes to a widget around stays there, which would otherwise wait for its end for ever. */
static gboolean
begin_swipe (GtkFxScrollArea *self, GdkEvent *event)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  FxVec step = get_step (self, event);
  GtkOrientation axis = fx_vec_get_main_axis (step);

  if (priv->scroller.held || priv->wheel.passing || fx_vec_length (step) == 0)
    return priv->scroller.held;

  GtkFxVerdict verdict = ask_arbiter (self, event);

  priv->wheel.pointer = priv->pointer;
  priv->wheel.passing =
      is_for_another (self, verdict) || (verdict.listened && !has_room (self, axis, step));
  if (priv->wheel.passing || !gtk_fx_scroll_area_drags (self, axis))
    return FALSE;

  gtk_fx_scroll_area_end_other_moves (self);
  priv->wheel = (GtkFxScrollWheel){ .swiping = TRUE, .pointer = priv->pointer };
  fx_scroller_hold (&priv->scroller, gdk_event_get_time (event));
  gtk_fx_scroll_area_aim (self, step);
  follow_swipe (self, event);
  return TRUE;
}

void
gtk_fx_scroll_area_wheel_interrupt (GtkFxScrollArea *self, const FxVec *pointer)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkFxScrollWheel *wheel = &priv->wheel;

  if (pointer
      && !gtk_fx_is_past_drag_threshold (GTK_WIDGET (self), fx_vec_sub (*pointer, wheel->pointer)))
    return;

  wheel->last_step = (FxVec){ 0 };
  wheel->passing = FALSE;
  if (wheel->swiping)
    {
      wheel->swiping = FALSE;
      fx_scroller_release (&priv->scroller, NULL, 0);
      gtk_fx_scroll_area_sync_next_frame (self);
    }
}

/* What has begun here goes on here, whatever it scrolls under the pointer. */
static gboolean
event_captured (GtkFxScrollArea *self, GdkEvent *event)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GdkEventType type = gdk_event_get_event_type (event);
  gboolean is_key = type == GDK_KEY_PRESS && !gdk_key_event_is_modifier (event);

  if (priv->wheel.swiping && (is_key || (type == GDK_SCROLL && !is_swipe (event))))
    gtk_fx_scroll_area_wheel_interrupt (self, NULL);
  if (is_key
      || (type == GDK_TOUCHPAD_HOLD
          && gdk_touchpad_event_get_gesture_phase (event) == GDK_TOUCHPAD_GESTURE_PHASE_BEGIN))
    gtk_fx_scroll_area_brake (self, gdk_event_get_time (event));
  if (type != GDK_SCROLL)
    return FALSE;

  if (is_swipe (event))
    {
      gboolean swiping = priv->wheel.swiping;

      priv->wheel.passing &= !gdk_scroll_event_is_stop (event);
      if (swiping)
        follow_swipe (self, event);
      return swiping;
    }

  FxVec step = get_step (self, event);

  /* With a modifier, scrolling often means something else, such as zooming. */
  return !(gdk_event_get_modifier_state (event) & gtk_accelerator_get_default_mod_mask ()
           & ~GDK_SHIFT_MASK)
         && continues_turn (self, event) && has_room (self, fx_vec_get_main_axis (step), step)
         && turn (self, event);
}

static gboolean
event_bubbled (GtkFxScrollArea *self, GdkEvent *event)
{
  return gdk_event_get_event_type (event) == GDK_SCROLL
         && (is_swipe (event) ? begin_swipe (self, event) : turn (self, event));
}

void
gtk_fx_scroll_area_wheel_init (GtkFxScrollArea *self)
{
  gtk_fx_add_event_handler (GTK_WIDGET (self), GTK_PHASE_CAPTURE, G_CALLBACK (event_captured));
  gtk_fx_add_event_handler (GTK_WIDGET (self), GTK_PHASE_BUBBLE, G_CALLBACK (event_bubbled));
}
