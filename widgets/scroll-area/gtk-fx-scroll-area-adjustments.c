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

  return adjustment == priv->axes[0].adjustment || adjustment == priv->axes[0].shown
             ? GTK_ORIENTATION_HORIZONTAL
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
is_echo (GtkFxScrollArea *self, GtkOrientation axis, double change)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  return fx_axis_is_moving (&priv->scroller.axes[axis]) && is_now (priv->last_step)
         && fabs (change) <= ECHO_SLACK;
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
  else if (is_echo (self, axis, gtk_adjustment_get_value (adjustment) - priv->axes[axis].value))
    priv->axes[axis].value = gtk_adjustment_get_value (adjustment);
  else
    gtk_fx_scroll_area_jump_to_value (self, axis);
  lay_out_later (self);
}

static void
shown_value_changed (GtkFxScrollArea *self, GtkAdjustment *shown)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkOrientation axis = axis_of (self, shown);
  GtkFxScrollAxis *own = &priv->axes[axis];
  double value = gtk_adjustment_get_value (shown), change = value - own->shown_value;

  if (!priv->allocating)
    gtk_fx_scroll_area_bars_reveal (self);
  own->shown_value = value;
  if (change == 0 || is_echo (self, axis, change)
      || (change > 0 && gtk_fx_scroll_area_is_leaving_end (self, axis)))
    return;

  own->has_early_target = FALSE;
  fx_axis_jump (&priv->scroller.axes[axis], gtk_fx_scroll_area_to_position (self, axis, value));
  lay_out_later (self);
}

static void
value_settled (GtkFxScrollArea *self, GtkAdjustment *adjustment)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkOrientation axis = axis_of (self, adjustment);

  priv->text_offset = gtk_fx_scroll_area_get_text_offset (self);
  priv->axes[axis].has_moved |= adjustment == priv->axes[axis].shown;
  if (priv->allocating || priv->unmapping)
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

static const char *
get_property_name (GtkOrientation axis)
{
  return axis == GTK_ORIENTATION_HORIZONTAL ? "hadjustment" : "vadjustment";
}

static void
connect_adjustments (GtkFxScrollArea *self, const GtkFxScrollAxis *own)
{
  g_object_connect (own->adjustment, "swapped-signal::changed", range_changed, self,
                    "swapped-signal::value-changed", value_changed, self,
                    "swapped-signal-after::value-changed", value_settled, self, NULL);
  if (own->shown != own->adjustment)
    g_object_connect (own->shown, "swapped-signal::value-changed", shown_value_changed, self,
                      "swapped-signal-after::value-changed", value_settled, self, NULL);
}

static void
disconnect_adjustments (GtkFxScrollArea *self, const GtkFxScrollAxis *own)
{
  if (!own->adjustment)
    return;

  g_signal_handlers_disconnect_by_data (own->adjustment, self);
  g_signal_handlers_disconnect_by_data (own->shown, self);
}

static void
hand_out_adjustments (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  const char *property = get_property_name (axis);
  const GtkFxScrollAxis *own = &priv->axes[axis];

  gtk_scrollbar_set_adjustment (GTK_SCROLLBAR (own->scrollbar), own->shown);
  g_object_set (priv->animator, property, priv->has_host ? NULL : own->adjustment, NULL);
  if (priv->shown_animator)
    g_object_set (priv->shown_animator, property, priv->can_zoom ? own->shown : NULL, NULL);
  if (priv->adoptee.window)
    g_object_set (priv->adoptee.window, property, own->adjustment, NULL);
  else if (priv->child && !priv->has_host)
    g_object_set (priv->child, property, own->adjustment, NULL);
}

/* A scrolled window that gives up an adjustment finishes its animation, and logs a critical if a handler
 * then sets the value. */
static void
stop_animation (GtkAdjustment *adjustment)
{
  if (adjustment)
    gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment));
}

/* Takes floating references. */
static void
set_adjustments (GtkFxScrollArea *self,
                 GtkOrientation axis,
                 GtkAdjustment *adjustment,
                 GtkAdjustment *shown)
{
  GtkFxScrollAxis *own = &gtk_fx_scroll_area_get_private (self)->axes[axis];
  GtkAdjustment *old = own->adjustment, *old_shown = own->shown;

  if (adjustment == old && shown == old_shown)
    return;

  disconnect_adjustments (self, own);
  stop_animation (old);
  stop_animation (old_shown);
  own->adjustment = g_object_ref_sink (adjustment);
  own->shown = g_object_ref_sink (shown);
  own->shown_value = gtk_adjustment_get_value (shown);
  connect_adjustments (self, own);
  if (adjustment != old)
    gtk_fx_scroll_area_jump_to_value (self, axis);

  hand_out_adjustments (self, axis);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  g_clear_pointer (&old, gtk_fx_unref_after_emission);
  if (old_shown)
    gtk_fx_unref_after_emission (old_shown);
  if (shown != old_shown)
    g_object_notify (G_OBJECT (self), get_property_name (axis));
}

static GtkAdjustment *
copy_adjustment (GtkAdjustment *adjustment)
{
  return gtk_adjustment_new (
      gtk_adjustment_get_value (adjustment), gtk_adjustment_get_lower (adjustment),
      gtk_adjustment_get_upper (adjustment), gtk_adjustment_get_step_increment (adjustment),
      gtk_adjustment_get_page_increment (adjustment), gtk_adjustment_get_page_size (adjustment));
}

static GtkAdjustment *
or_new (GtkAdjustment *adjustment)
{
  return adjustment ? adjustment : gtk_adjustment_new (0, 0, 0, 0, 0, 0);
}

static void
set_child_adjustment (GtkFxScrollArea *self, GtkOrientation axis, GtkAdjustment *adjustment)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  adjustment = or_new (adjustment);
  set_adjustments (self, axis, adjustment, priv->can_zoom ? priv->axes[axis].shown : adjustment);
}

/* Before any layout only the adjustment knows of a range for its value. */
static void
set_shown_adjustment (GtkFxScrollArea *self, GtkOrientation axis, GtkAdjustment *shown)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkFxScrollAxis *own = &priv->axes[axis];

  shown = or_new (shown);
  if (!priv->can_zoom)
    set_adjustments (self, axis, shown, shown);
  else if (shown != own->shown && priv->room.width == 0 && !priv->adoptee.window)
    set_adjustments (self, axis, copy_adjustment (shown), shown);
  else if (shown != own->shown)
    {
      fx_axis_jump (&priv->scroller.axes[axis],
                    gtk_fx_scroll_area_to_position (self, axis, gtk_adjustment_get_value (shown)));
      set_adjustments (self, axis, own->adjustment,
                       shown == own->adjustment ? or_new (NULL) : shown);
    }
}

/* An adopted window keeps its adjustments. Otherwise it is the application that does. */
void
gtk_fx_scroll_area_set_can_zoom (GtkFxScrollArea *self, gboolean can_zoom)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->can_zoom == can_zoom)
    return;

  if (!priv->shown_animator)
    priv->shown_animator = gtk_fx_scroll_area_add_animator (self);
  priv->can_zoom = can_zoom;
  priv->covered = (GtkBorder){ 0 };
  for (guint axis = 0; axis < 2 && priv->stage; axis++)
    {
      GtkFxScrollAxis *own = &priv->axes[axis];
      GtkAdjustment *kept = priv->adoptee.window ? own->adjustment : own->shown;
      GtkAdjustment *other = priv->can_zoom ? copy_adjustment (kept) : kept;

      own->length = 0;
      own->inset = 0;
      own->scale = 1;
      own->position = own->value;
      set_adjustments (self, axis, priv->adoptee.window ? kept : other,
                       priv->adoptee.window ? other : kept);
    }
}

static void
take_adjustments (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->adoptee.window)
    set_child_adjustment (self, GTK_ORIENTATION_HORIZONTAL,
                          gtk_scrolled_window_get_hadjustment (priv->adoptee.window));
  if (priv->adoptee.window)
    set_child_adjustment (self, GTK_ORIENTATION_VERTICAL,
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
    set_child_adjustment (self, axis, NULL);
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
    disconnect_adjustments (self, &priv->axes[axis]);
}

/**
 * gtk_fx_scroll_area_get_hadjustment:
 * @self: a scroll area
 *
 * Gets the horizontal adjustment, which the scrollbar shares.
 *
 * So does the child, unless the area can zoom.
 *
 * Returns: (transfer none): the adjustment
 */
GtkAdjustment *
gtk_fx_scroll_area_get_hadjustment (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), NULL);

  return gtk_fx_scroll_area_get_private (self)->axes[GTK_ORIENTATION_HORIZONTAL].shown;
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

  set_shown_adjustment (self, GTK_ORIENTATION_HORIZONTAL, hadjustment);
}

/**
 * gtk_fx_scroll_area_get_vadjustment:
 * @self: a scroll area
 *
 * Gets the vertical adjustment, which the scrollbar shares.
 *
 * So does the child, unless the area can zoom.
 *
 * Returns: (transfer none): the adjustment
 */
GtkAdjustment *
gtk_fx_scroll_area_get_vadjustment (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), NULL);

  return gtk_fx_scroll_area_get_private (self)->axes[GTK_ORIENTATION_VERTICAL].shown;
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

  set_shown_adjustment (self, GTK_ORIENTATION_VERTICAL, vadjustment);
}
