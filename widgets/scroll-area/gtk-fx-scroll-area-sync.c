/* Follows every change to the core with the child, the clock, the properties and the signals.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-scroll-area-private.h"

#include "common/gtk-fx-defer-private.h"

/* How far input has to go past an edge for `edge-overshot`, as in GtkScrolledWindow. */
#define OVERSHOT_DISTANCE 100

void
gtk_fx_scroll_area_update_tuning (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  gboolean animates = gtk_fx_ticker_may_run (&priv->ticker);

  priv->zoomer.glides = priv->kinetic_scrolling;
  priv->zoomer.core.glued =
      animates && priv->overscroll_style == GTK_FX_OVERSCROLL_STYLE_BOUNCE && !priv->has_host;
  gtk_fx_zoomer_allow_motion (&priv->zoomer, animates);
  priv->scroller.tuning.snap_interval = priv->snap_interval * priv->zoomer.core.scale;
  fx_scroller_set_elastic (&priv->scroller,
                           animates && priv->overscroll_style != GTK_FX_OVERSCROLL_STYLE_NONE);
}

/* A flick is the user's own motion, so it glides even with animations off. */
void
gtk_fx_scroll_area_finish_unwanted_motion (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  gboolean animates = gtk_fx_ticker_may_run (&priv->ticker);

  gtk_fx_scroll_area_update_tuning (self);
  for (FxAxis *axis = priv->scroller.axes; !animates && axis < priv->scroller.axes + 2; axis++)
    if (axis->state != FX_AXIS_GLIDING || !gtk_widget_get_mapped (GTK_WIDGET (self)))
      fx_axis_advance (axis, &priv->scroller.tuning, INFINITY);
}

static void
report_overshot (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  FxAxis *core = &priv->scroller.axes[axis];

  if (core->push == 0)
    fx_axis_forget_push (core);
  else if (fabs (core->push) >= OVERSHOT_DISTANCE && !core->push_reported)
    {
      core->push_reported = TRUE;
      gtk_fx_scroll_area_emit_edge (self, "edge-overshot", axis, core->push > 0);
    }
}

void
gtk_fx_scroll_area_notify_scrolling (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->scrolling == gtk_fx_scroll_area_is_scrolling (self))
    return;

  priv->scrolling = !priv->scrolling;
  g_object_notify (G_OBJECT (self), "scrolling");
}

static void
notify (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GObject *object = G_OBJECT (self);

  g_object_freeze_notify (object);
  for (guint axis = 0; axis < 2; axis++)
    {
      double overscroll = fx_axis_get_overscroll (&priv->scroller.axes[axis]);

      if (priv->axes[axis].overscroll != overscroll)
        g_object_notify (object, axis == 0 ? "overscroll-x" : "overscroll-y");
      priv->axes[axis].overscroll = overscroll;
    }
  gtk_fx_scroll_area_notify_scrolling (self);
  gtk_fx_zoomer_notify (&priv->zoomer);
  g_object_thaw_notify (object);
}

/* Handlers run at every step and may call it again, so each step reads the core afresh. */
void
gtk_fx_scroll_area_sync (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->allocating)
    gtk_fx_scroll_area_sync_later (self);
  if (priv->allocating || !priv->stage)
    return;

  g_autoptr (GtkFxScrollArea) held = g_object_ref (self);

  gtk_fx_scroll_area_finish_unwanted_motion (held);
  for (guint axis = 0; axis < 2; axis++)
    gtk_fx_scroll_area_write_value (self, axis);
  for (guint axis = 0; axis < 2; axis++)
    gtk_fx_scroll_area_publish (self, axis);
  if (!priv->stage)
    return;

  gtk_fx_ticker_set_running (&priv->ticker, fx_scroller_is_moving (&priv->scroller)
                                                || priv->zoomer.core.state == FX_ZOOM_MOVING
                                                || priv->has_had_key);
  gtk_fx_scroll_area_view_update (self);
  notify (self);
  for (guint axis = 0; axis < 2; axis++)
    {
      gtk_fx_scroll_area_report_edge (self, axis);
      report_overshot (self, axis);
    }
  gtk_fx_scroll_area_refresh_update (self);
}

static void
sync_when_idle (gpointer data)
{
  GtkFxScrollArea *self = data;
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->layout_is_stale)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  priv->layout_is_stale = FALSE;
  gtk_fx_scroll_area_sync (self);
}

void
gtk_fx_scroll_area_sync_later (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->stage)
    gtk_fx_defer (self, sync_when_idle);
}

void
gtk_fx_scroll_area_sync_next_frame (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  gtk_fx_ticker_set_running (&priv->ticker, priv->stage != NULL);
}

void
gtk_fx_scroll_area_end_other_moves (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  for (guint axis = 0; axis < 2; axis++)
    {
      GtkFxScrollAxis *own = &priv->axes[axis];

      own->has_early_target = own->leaves_end = FALSE;
      gtk_adjustment_set_value (own->adjustment, gtk_adjustment_get_value (own->adjustment));
      gtk_adjustment_set_value (own->shown, gtk_adjustment_get_value (own->shown));
    }
}

void
gtk_fx_scroll_area_brake (GtkFxScrollArea *self, guint32 time)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (!fx_scroller_is_catchable (&priv->scroller))
    return;

  fx_scroller_hold (&priv->scroller, time);
  fx_scroller_release (&priv->scroller, NULL, 0);
  gtk_fx_scroll_area_sync_next_frame (self);
}
