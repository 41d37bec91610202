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
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  return adjustment == priv->axes[0].adjustment ? GTK_ORIENTATION_HORIZONTAL
                                                : GTK_ORIENTATION_VERTICAL;
}

/* Outside layout, a tree view corrects the value straight after the range, and a text view has moved
 * before it tells the adjustment. */
static gboolean
is_correction (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  return is_now (priv->axes[axis].range_changed)
         || (axis == GTK_ORIENTATION_VERTICAL
             && gtk_fx_scroll_area_get_text_offset (self) != priv->text_offset);
}

static gboolean
is_echo (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  const GtkFxScrollAxis *own = &priv->axes[axis];

  return fx_axis_is_moving (&priv->scroller.axes[axis]) && is_now (priv->last_step)
         && fabs (gtk_adjustment_get_value (own->adjustment) - own->value) <= ECHO_SLACK;
}

/* The change may come from some other layout, which would lose a request made now. */
static void
lay_out_later (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  priv->layout_is_stale = TRUE;
  gtk_fx_scroll_area_sync_later (self);
}

/* Runs before the child's handler. */
static void
value_changed (GtkFxScrollArea *self, GtkAdjustment *adjustment)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkOrientation axis = axis_of (self, adjustment);

  if (priv->allocating)
    return;

  gtk_fx_scroll_area_bars_reveal (self);
  if (gtk_adjustment_get_value (adjustment) == priv->axes[axis].value)
    return;

  if (is_correction (self, axis))
    gtk_fx_scroll_area_follow_child (self, axis);
  else if (is_echo (self, axis))
    priv->axes[axis].value = gtk_adjustment_get_value (adjustment);
  else
    gtk_fx_scroll_area_jump_to_value (self, axis);
  lay_out_later (self);
}

static void
value_settled (GtkFxScrollArea *self, GtkAdjustment *adjustment)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkOrientation axis = axis_of (self, adjustment);

  priv->text_offset = gtk_fx_scroll_area_get_text_offset (self);
  priv->axes[axis].has_moved = TRUE;
  if (priv->allocating)
    return;

  GObject *held = g_object_ref (G_OBJECT (self));
  GtkWidget *child = priv->child ? g_object_ref (priv->child) : NULL;

  gtk_fx_scroll_area_report_edge (self, axis);
  if (!fx_axis_is_moving (&priv->scroller.axes[axis]))
    gtk_fx_scroll_area_sync (self);

  /* The child or the scrollbar that set the value is not done, so it outlasts its removal. */
  if (child)
    (child == priv->child ? g_object_unref : gtk_fx_unref_later) (child);
  (held->ref_count > 1 ? g_object_unref : gtk_fx_unref_later) (held);
}

static void
range_changed (GtkFxScrollArea *self, GtkAdjustment *adjustment)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->allocating)
    return;

  priv->axes[axis_of (self, adjustment)].range_changed = gtk_fx_dispatch_get_current ();
  gtk_fx_scroll_area_follow_child (self, axis_of (self, adjustment));
  lay_out_later (self);
}

static void
set_adjustment (GtkFxScrollArea *self, GtkOrientation axis, GtkAdjustment *adjustment)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  const char *property = axis == GTK_ORIENTATION_HORIZONTAL ? "hadjustment" : "vadjustment";
  GtkFxScrollAxis *own = &priv->axes[axis];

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
  g_object_set (priv->animator, property, priv->has_host ? NULL : own->adjustment, NULL);
  if (priv->adoptee.window)
    g_object_set (priv->adoptee.window, property, own->adjustment, NULL);
  else if (priv->child && !priv->has_host)
    g_object_set (priv->child, property, own->adjustment, NULL);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  g_clear_pointer (&old, gtk_fx_unref_after_emission);
  g_object_notify (G_OBJECT (self), property);
}

static void
take_adjustments (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->adoptee.window)
    set_adjustment (self, GTK_ORIENTATION_HORIZONTAL,
                    gtk_scrolled_window_get_hadjustment (priv->adoptee.window));
  if (priv->adoptee.window)
    set_adjustment (self, GTK_ORIENTATION_VERTICAL,
                    gtk_scrolled_window_get_vadjustment (priv->adoptee.window));
}

static void
release_adoptee (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->adoptee.window)
    g_signal_handlers_disconnect_by_data (priv->adoptee.window, self);
  gtk_fx_adoptee_set_window (&priv->adoptee, NULL);
}

void
gtk_fx_scroll_area_update_adoption (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkScrolledWindow *found = priv->has_host ? gtk_fx_adoptee_find (priv->child) : NULL;

  if (found == priv->adoptee.window)
    return;

  g_autoptr (GObject) held = g_object_ref (G_OBJECT (self));

  g_object_freeze_notify (held);
  release_adoptee (self);
  gtk_fx_adoptee_set_window (&priv->adoptee, found);
  for (guint axis = 0; !found && axis < 2; axis++)
    set_adjustment (self, axis, NULL);
  if (found)
    g_object_connect (found, "swapped-signal::notify::hadjustment", take_adjustments, self,
                      "swapped-signal::notify::vadjustment", take_adjustments, self,
                      "swapped-signal::unmap", gtk_fx_scroll_area_check_adoption, self, NULL);
  take_adjustments (self);
  gtk_fx_scroll_area_sync_later (self);
  g_object_thaw_notify (held);
}

static void
adopt_unless_busy (gpointer data)
{
  GtkFxScrollArea *self = data;
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (!gtk_fx_adoptee_is_shown (&priv->adoptee, priv->child)
      || !gtk_fx_scroll_area_is_scrolling (self))
    gtk_fx_scroll_area_update_adoption (self);
}

void
gtk_fx_scroll_area_check_adoption (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->has_host && priv->stage)
    gtk_fx_defer (self, adopt_unless_busy);
}

void
gtk_fx_scroll_area_release_adjustments (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  release_adoptee (self);
  for (guint axis = 0; axis < 2; axis++)
    g_signal_handlers_disconnect_by_data (priv->axes[axis].adjustment, self);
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

  return gtk_fx_scroll_area_get_private (self)->axes[GTK_ORIENTATION_HORIZONTAL].adjustment;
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

  return gtk_fx_scroll_area_get_private (self)->axes[GTK_ORIENTATION_VERTICAL].adjustment;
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
