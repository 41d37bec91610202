/* Follows every change to the core with the child, the clock, the properties and the signals.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-scroll-area-private.h"

#include "common/gtk-fx-defer-private.h"

/* How far input has to go past an edge for `edge-overshot`, as in GtkScrolledWindow. */
#define OVERSHOT_DISTANCE 100

void
gtk_fx_scroll_area_update_elasticity (GtkFxScrollArea *self)
{
  fx_scroller_set_elastic (&self->scroller,
                           gtk_fx_ticker_may_run (&self->ticker)
                               && self->overscroll_style != GTK_FX_OVERSCROLL_STYLE_NONE);
}

/* A flick is the user's own motion, so it glides even with animations off. */
void
gtk_fx_scroll_area_finish_unwanted_motion (GtkFxScrollArea *self)
{
  gboolean animates = gtk_fx_ticker_may_run (&self->ticker);

  gtk_fx_scroll_area_update_elasticity (self);
  for (FxAxis *axis = self->scroller.axes; !animates && axis < self->scroller.axes + 2; axis++)
    if (axis->state != FX_AXIS_GLIDING || !gtk_widget_get_mapped (GTK_WIDGET (self)))
      fx_axis_advance (axis, &self->scroller.tuning, INFINITY);
}

static void
report_overshot (GtkFxScrollArea *self, GtkOrientation axis)
{
  FxAxis *core = &self->scroller.axes[axis];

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
  if (self->scrolling == gtk_fx_scroll_area_is_scrolling (self))
    return;

  self->scrolling = !self->scrolling;
  g_object_notify (G_OBJECT (self), "scrolling");
}

static void
notify (GtkFxScrollArea *self)
{
  GObject *object = G_OBJECT (self);

  g_object_freeze_notify (object);
  for (guint axis = 0; axis < 2; axis++)
    {
      double overscroll = fx_axis_get_overscroll (&self->scroller.axes[axis]);

      if (self->axes[axis].overscroll != overscroll)
        g_object_notify (object, axis == 0 ? "overscroll-x" : "overscroll-y");
      self->axes[axis].overscroll = overscroll;
    }
  gtk_fx_scroll_area_notify_scrolling (self);
  g_object_thaw_notify (object);
}

/* Handlers run at every step and may call it again, so each step reads the core afresh. */
void
gtk_fx_scroll_area_sync (GtkFxScrollArea *self)
{
  if (self->allocating)
    gtk_fx_scroll_area_sync_later (self);
  if (self->allocating || !self->stage)
    return;

  g_autoptr (GtkFxScrollArea) held = g_object_ref (self);

  gtk_fx_scroll_area_finish_unwanted_motion (held);
  for (guint axis = 0; axis < 2; axis++)
    gtk_fx_scroll_area_write_value (self, axis);
  if (!self->stage)
    return;

  gtk_fx_ticker_set_running (&self->ticker, fx_scroller_is_moving (&self->scroller));
  gtk_fx_scroll_area_view_update (self);
  notify (self);
  for (guint axis = 0; axis < 2; axis++)
    {
      gtk_fx_scroll_area_report_edge (self, axis);
      report_overshot (self, axis);
    }
}

static void
sync_when_idle (gpointer data)
{
  GtkFxScrollArea *self = data;

  if (self->layout_is_stale)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->layout_is_stale = FALSE;
  gtk_fx_scroll_area_sync (self);
}

void
gtk_fx_scroll_area_sync_later (GtkFxScrollArea *self)
{
  if (self->stage)
    gtk_fx_defer (self, sync_when_idle);
}

void
gtk_fx_scroll_area_sync_next_frame (GtkFxScrollArea *self)
{
  gtk_fx_ticker_set_running (&self->ticker, self->stage != NULL);
}

void
gtk_fx_scroll_area_brake (GtkFxScrollArea *self, guint32 time)
{
  if (!fx_scroller_is_catchable (&self->scroller))
    return;

  fx_scroller_hold (&self->scroller, time);
  fx_scroller_release (&self->scroller, NULL, 0);
  gtk_fx_scroll_area_sync_next_frame (self);
}
