/* The moves that a program asks for.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-scroll-area-private.h"

void
gtk_fx_scroll_area_forget_input (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  gtk_fx_contender_withdraw (&priv->contender);
  priv->dragged = FALSE;
  priv->wheel.swiping = FALSE;
  fx_scroller_release (&priv->scroller, NULL, 0);
}

static void
take_over (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  gtk_fx_zoomer_let_go (&priv->zoomer);
  if (priv->scroller.held)
    gtk_fx_scroll_area_forget_input (self);
  priv->scroller.caught_velocity = (FxVec){ 0 };
  gtk_fx_scroll_area_end_other_moves (self);
}

/* The ends of a list move as it is scrolled, and a target on one stays on it. */
static void
seek (FxAxis *axis, double target)
{
  fx_axis_seek (axis, target <= axis->range.min   ? -INFINITY
                      : target >= axis->range.max ? INFINITY
                                                  : target);
}

static gboolean
head_for_early_target (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkFxScrollAxis *own = &priv->axes[axis];
  FxAxis *core = &priv->scroller.axes[axis];

  if (!own->has_early_target || priv->scroller.held)
    return FALSE;

  double target = gtk_fx_scroll_area_to_position (self, axis, own->early_target);

  own->has_early_target = target > core->range.max;
  seek (core, target);
  if (own->early_target_jumps)
    fx_axis_advance (core, &priv->scroller.tuning, INFINITY);
  return own->early_target_jumps;
}

static gboolean
settle_targets (gpointer data)
{
  GtkFxScrollArea *self = data;
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  priv->settle_source = 0;
  for (guint axis = 0; axis < 2; axis++)
    {
      head_for_early_target (self, axis);
      priv->axes[axis].has_early_target = FALSE;
    }
  gtk_fx_scroll_area_sync (self);
  return G_SOURCE_REMOVE;
}

/* A text view goes on measuring its lines in idle time, long after the layout. */
gboolean
gtk_fx_scroll_area_seek_early_target (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  gboolean jumped = head_for_early_target (self, axis);

  if (priv->axes[axis].has_early_target && priv->settle_source == 0 && priv->stage)
    priv->settle_source = g_idle_add_full (G_PRIORITY_LOW, settle_targets, self, NULL);
  if (jumped)
    gtk_fx_scroll_area_write_value (self, axis);
  return jumped;
}

static void
send_to (GtkFxScrollArea *self, GtkOrientation axis, double value)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkFxScrollAxis *own = &priv->axes[axis];
  FxAxis *core = &priv->scroller.axes[axis];
  double target = gtk_fx_scroll_area_to_position (self, axis, value);
  gboolean laid_out = gtk_widget_get_width (GTK_WIDGET (self)) > 0;
  gboolean names_the_end =
      laid_out && core->range.max > core->range.min
      && (target == core->range.max || value == gtk_adjustment_get_upper (own->shown));

  g_clear_handle_id (&priv->settle_source, g_source_remove);
  own->has_early_target = !laid_out || target <= core->range.min || target >= core->range.max;
  own->early_target = names_the_end ? INFINITY : value;
  own->early_target_jumps = !laid_out || !gtk_fx_ticker_may_run (&priv->ticker);
  if (own->has_early_target)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  seek (core, target);
}

/**
 * gtk_fx_scroll_area_scroll_to:
 * @self: a scroll area
 * @x: the value for the horizontal adjustment
 * @y: the value for the vertical adjustment
 *
 * Scrolls smoothly to a place, or to the nearest end if that is out of range.
 *
 * It may be called before the area is shown, or before new content is laid out. In a
 * list that estimates the height of its rows, it arrives at what was at that place
 * when it was called.
 */
void
gtk_fx_scroll_area_scroll_to (GtkFxScrollArea *self, double x, double y)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));
  g_return_if_fail (isfinite (x) && isfinite (y));

  take_over (self);
  send_to (self, GTK_ORIENTATION_HORIZONTAL, x);
  send_to (self, GTK_ORIENTATION_VERTICAL, y);
  gtk_fx_scroll_area_sync (self);
}

/**
 * gtk_fx_scroll_area_fling:
 * @self: a scroll area
 * @vx: the horizontal velocity, in pixels per second
 * @vy: the vertical velocity, in pixels per second
 *
 * Starts a glide, in place of any other motion.
 *
 * A positive velocity raises the adjustment. Speeds over 100,000 count as that. With
 * animations off, the content is at once where the glide would have ended.
 */
void
gtk_fx_scroll_area_fling (GtkFxScrollArea *self, double vx, double vy)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));
  g_return_if_fail (isfinite (vx) && isfinite (vy));

  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  take_over (self);
  gtk_fx_scroll_area_update_tuning (self);
  for (guint axis = 0; axis < 2; axis++)
    fx_axis_release (
        &priv->scroller.axes[axis], &priv->scroller.tuning,
        gtk_fx_scroll_area_scrolls (self, axis) ? fx_vec_along ((FxVec){ vx, vy }, axis) : 0);
  if (!gtk_fx_ticker_may_run (&priv->ticker))
    fx_scroller_advance (&priv->scroller, INFINITY);
  gtk_fx_scroll_area_sync (self);
}

/**
 * gtk_fx_scroll_area_stop:
 * @self: a scroll area
 *
 * Ends any motion, drag or zoom where it is, or on the edge or the limit if it is past one.
 */
void
gtk_fx_scroll_area_stop (GtkFxScrollArea *self)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));

  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  take_over (self);
  for (guint axis = 0; axis < 2; axis++)
    fx_axis_jump (&priv->scroller.axes[axis], gtk_fx_scroll_area_get_placed (self, axis));
  if (priv->zoomer.core.state == FX_ZOOM_MOVING)
    fx_zoom_jump (&priv->zoomer.core, priv->zoomer.core.scale, priv->zoomer.core.focus);
  gtk_fx_scroll_area_sync (self);
}

/**
 * gtk_fx_scroll_area_get_scrolling:
 * @self: a scroll area
 *
 * Gets whether the content is moving by itself, or is held by the user.
 *
 * Returns: whether it is scrolling
 */
gboolean
gtk_fx_scroll_area_get_scrolling (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), FALSE);

  return gtk_fx_scroll_area_is_scrolling (self);
}
