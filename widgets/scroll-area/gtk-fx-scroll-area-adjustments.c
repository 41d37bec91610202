/* Tells who has changed an adjustment.
 *
 * Lists and text views estimate the size of what is out of view. When they learn better they change
 * the value so that what is in view stays put, and motion has to go on from there. When anyone else
 * changes the value, it has to stop.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-scroll-area-private.h"

#include "common/gtk-fx-defer-private.h"

/* Panes that are linked both ways hand a value back a little rounded. In px. */
#define ECHO_SLACK 16

GtkFxDispatch
gtk_fx_dispatch_get_current (void)
{
  GSource *source = g_main_current_source ();

  return (GtkFxDispatch){ source, source ? g_source_get_time (source) : 0 };
}

static gboolean
is_now (GtkFxDispatch dispatch)
{
  return dispatch.source && dispatch.source == gtk_fx_dispatch_get_current ().source
         && dispatch.time == gtk_fx_dispatch_get_current ().time;
}

static GtkOrientation
axis_of (GtkFxScrollArea *self, GtkAdjustment *adjustment)
{
  return adjustment == self->axes[0].adjustment ? GTK_ORIENTATION_HORIZONTAL
                                                : GTK_ORIENTATION_VERTICAL;
}

/* Outside layout, a tree view corrects the value straight after the range, and a text view has moved
 * before it tells the adjustment. */
static gboolean
is_correction (GtkFxScrollArea *self, GtkOrientation axis)
{
  return is_now (self->axes[axis].range_changed)
         || (axis == GTK_ORIENTATION_VERTICAL
             && gtk_fx_scroll_area_get_text_offset (self) != self->text_offset);
}

static gboolean
is_echo (GtkFxScrollArea *self, GtkOrientation axis)
{
  const GtkFxScrollAxis *own = &self->axes[axis];

  return fx_axis_is_moving (&self->scroller.axes[axis]) && is_now (self->last_step)
         && fabs (gtk_adjustment_get_value (own->adjustment) - own->value) <= ECHO_SLACK;
}

/* The change may come from some other layout, which would lose a request made now. */
static void
lay_out_later (GtkFxScrollArea *self)
{
  self->layout_is_stale = TRUE;
  gtk_fx_scroll_area_sync_later (self);
}

/* Runs before the child's handler. */
static void
value_changed (GtkFxScrollArea *self, GtkAdjustment *adjustment)
{
  GtkOrientation axis = axis_of (self, adjustment);

  if (self->allocating)
    return;

  gtk_fx_scroll_area_bars_reveal (self);
  if (gtk_adjustment_get_value (adjustment) == self->axes[axis].value)
    return;

  if (is_correction (self, axis))
    gtk_fx_scroll_area_follow_child (self, axis);
  else if (is_echo (self, axis))
    self->axes[axis].value = gtk_adjustment_get_value (adjustment);
  else
    gtk_fx_scroll_area_jump_to_value (self, axis);
  lay_out_later (self);
}

static void
value_settled (GtkFxScrollArea *self, GtkAdjustment *adjustment)
{
  GtkOrientation axis = axis_of (self, adjustment);

  self->text_offset = gtk_fx_scroll_area_get_text_offset (self);
  self->axes[axis].has_moved = TRUE;
  if (self->allocating)
    return;

  GObject *held = g_object_ref (G_OBJECT (self));
  GtkWidget *child = self->child ? g_object_ref (self->child) : NULL;

  gtk_fx_scroll_area_report_edge (self, axis);
  if (!fx_axis_is_moving (&self->scroller.axes[axis]))
    gtk_fx_scroll_area_sync (self);

  /* The child or the scrollbar that set the value is not done, so it outlasts its removal. */
  if (child)
    (child == self->child ? g_object_unref : gtk_fx_unref_later) (child);
  (held->ref_count > 1 ? g_object_unref : gtk_fx_unref_later) (held);
}

static void
range_changed (GtkFxScrollArea *self, GtkAdjustment *adjustment)
{
  if (self->allocating)
    return;

  self->axes[axis_of (self, adjustment)].range_changed = gtk_fx_dispatch_get_current ();
  gtk_fx_scroll_area_follow_child (self, axis_of (self, adjustment));
  lay_out_later (self);
}

static void
set_adjustment (GtkFxScrollArea *self, GtkOrientation axis, GtkAdjustment *adjustment)
{
  const char *property = axis == GTK_ORIENTATION_HORIZONTAL ? "hadjustment" : "vadjustment";
  GtkFxScrollAxis *own = &self->axes[axis];

  if (adjustment && adjustment == own->adjustment)
    return;

  GtkAdjustment *old = own->adjustment;

  if (old)
    g_signal_handlers_disconnect_by_data (old, self);
  own->adjustment =
      g_object_ref_sink (adjustment ? adjustment : gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  g_object_connect (own->adjustment, "swapped-signal::changed", range_changed, self,
                    "swapped-signal::value-changed", value_changed, self,
                    "swapped-signal-after::value-changed", value_settled, self, NULL);
  gtk_fx_scroll_area_jump_to_value (self, axis);

  gtk_scrollbar_set_adjustment (GTK_SCROLLBAR (own->scrollbar), own->adjustment);
  if (self->child)
    g_object_set (self->child, property, own->adjustment, NULL);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  g_clear_pointer (&old, gtk_fx_unref_after_emission);
  g_object_notify (G_OBJECT (self), property);
}

void
gtk_fx_scroll_area_release_adjustments (GtkFxScrollArea *self)
{
  for (guint axis = 0; axis < 2; axis++)
    g_signal_handlers_disconnect_by_data (self->axes[axis].adjustment, self);
}

/**
 * gtk_fx_scroll_area_get_hadjustment:
 * @self: a scroll area
 *
 * Gets the horizontal adjustment, which the child and the scrollbar share.
 *
 * Returns: (transfer none): the adjustment
 */
GtkAdjustment *
gtk_fx_scroll_area_get_hadjustment (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), NULL);

  return self->axes[GTK_ORIENTATION_HORIZONTAL].adjustment;
}

/**
 * gtk_fx_scroll_area_set_hadjustment:
 * @self: a scroll area
 * @hadjustment: (nullable): the adjustment, or `NULL` for a new one
 *
 * Sets the horizontal adjustment.
 */
void
gtk_fx_scroll_area_set_hadjustment (GtkFxScrollArea *self, GtkAdjustment *hadjustment)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));
  g_return_if_fail (hadjustment == NULL || GTK_IS_ADJUSTMENT (hadjustment));

  set_adjustment (self, GTK_ORIENTATION_HORIZONTAL, hadjustment);
}

/**
 * gtk_fx_scroll_area_get_vadjustment:
 * @self: a scroll area
 *
 * Gets the vertical adjustment, which the child and the scrollbar share.
 *
 * Returns: (transfer none): the adjustment
 */
GtkAdjustment *
gtk_fx_scroll_area_get_vadjustment (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), NULL);

  return self->axes[GTK_ORIENTATION_VERTICAL].adjustment;
}

/**
 * gtk_fx_scroll_area_set_vadjustment:
 * @self: a scroll area
 * @vadjustment: (nullable): the adjustment, or `NULL` for a new one
 *
 * Sets the vertical adjustment.
 */
void
gtk_fx_scroll_area_set_vadjustment (GtkFxScrollArea *self, GtkAdjustment *vadjustment)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));
  g_return_if_fail (vadjustment == NULL || GTK_IS_ADJUSTMENT (vadjustment));

  set_adjustment (self, GTK_ORIENTATION_VERTICAL, vadjustment);
}
