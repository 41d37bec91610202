/* The accessors of the properties that say how an area moves.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-scroll-area-private.h"

G_STATIC_ASSERT ((int) GTK_FX_VELOCITY_FILTER_FIT == (int) FX_FLING_FIT);
G_STATIC_ASSERT ((int) GTK_FX_VELOCITY_FILTER_SMOOTH == (int) FX_FLING_SMOOTH);

/**
 * gtk_fx_scroll_area_get_kinetic_scrolling:
 * @self: a scroll area
 *
 * Gets whether the content glides on after a flick.
 *
 * Returns: whether it glides
 */
gboolean
gtk_fx_scroll_area_get_kinetic_scrolling (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), FALSE);

  return self->kinetic_scrolling;
}

/**
 * gtk_fx_scroll_area_set_kinetic_scrolling:
 * @self: a scroll area
 * @kinetic_scrolling: whether it glides
 *
 * Sets whether the content glides on after a flick.
 */
void
gtk_fx_scroll_area_set_kinetic_scrolling (GtkFxScrollArea *self, gboolean kinetic_scrolling)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));

  if (self->kinetic_scrolling == !!kinetic_scrolling)
    return;

  self->kinetic_scrolling = !!kinetic_scrolling;
  g_object_notify (G_OBJECT (self), "kinetic-scrolling");
}

/**
 * gtk_fx_scroll_area_get_mouse_drag:
 * @self: a scroll area
 *
 * Gets whether dragging with a mouse scrolls.
 *
 * Returns: whether it scrolls
 */
gboolean
gtk_fx_scroll_area_get_mouse_drag (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), FALSE);

  return self->mouse_drag;
}

/**
 * gtk_fx_scroll_area_set_mouse_drag:
 * @self: a scroll area
 * @mouse_drag: whether it scrolls
 *
 * Sets whether dragging with a mouse scrolls.
 */
void
gtk_fx_scroll_area_set_mouse_drag (GtkFxScrollArea *self, gboolean mouse_drag)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));

  if (self->mouse_drag == !!mouse_drag)
    return;

  self->mouse_drag = !!mouse_drag;
  g_object_notify (G_OBJECT (self), "mouse-drag");
}

/**
 * gtk_fx_scroll_area_get_overscroll_style:
 * @self: a scroll area
 *
 * Gets what the content does past an edge.
 *
 * Returns: the style
 */
GtkFxOverscrollStyle
gtk_fx_scroll_area_get_overscroll_style (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), GTK_FX_OVERSCROLL_STYLE_BOUNCE);

  return self->overscroll_style;
}

/**
 * gtk_fx_scroll_area_set_overscroll_style:
 * @self: a scroll area
 * @overscroll_style: the style
 *
 * Sets what the content does past an edge.
 */
void
gtk_fx_scroll_area_set_overscroll_style (GtkFxScrollArea *self,
                                         GtkFxOverscrollStyle overscroll_style)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));
  g_return_if_fail (overscroll_style <= GTK_FX_OVERSCROLL_STYLE_NONE);

  if (self->overscroll_style == overscroll_style)
    return;

  self->overscroll_style = overscroll_style;
  gtk_widget_queue_allocate (GTK_WIDGET (self));

  g_autoptr (GObject) held = g_object_ref (G_OBJECT (self));

  gtk_fx_scroll_area_sync (self);
  g_object_notify (held, "overscroll-style");
}

/**
 * gtk_fx_scroll_area_get_friction:
 * @self: a scroll area
 *
 * Gets how fast a glide slows down.
 *
 * Returns: the decay per second, from 0.01 to 1000
 */
double
gtk_fx_scroll_area_get_friction (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), 0);

  return self->scroller.tuning.friction;
}

/**
 * gtk_fx_scroll_area_set_friction:
 * @self: a scroll area
 * @friction: the decay per second, from 0.01 to 1000
 *
 * Sets how fast a glide slows down.
 */
void
gtk_fx_scroll_area_set_friction (GtkFxScrollArea *self, double friction)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));
  g_return_if_fail (friction >= GTK_FX_SCROLL_AREA_MIN_FRICTION
                    && friction <= GTK_FX_SCROLL_AREA_MAX_FRICTION);

  if (self->scroller.tuning.friction == friction)
    return;

  self->scroller.tuning.friction = friction;
  g_object_notify (G_OBJECT (self), "friction");
}

/**
 * gtk_fx_scroll_area_get_velocity_filter:
 * @self: a scroll area
 *
 * Gets how the speed of a flick is measured.
 *
 * Returns: the filter
 */
GtkFxVelocityFilter
gtk_fx_scroll_area_get_velocity_filter (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), GTK_FX_VELOCITY_FILTER_FIT);

  return (GtkFxVelocityFilter) self->scroller.filter;
}

/**
 * gtk_fx_scroll_area_set_velocity_filter:
 * @self: a scroll area
 * @velocity_filter: the filter
 *
 * Sets how the speed of a flick is measured.
 */
void
gtk_fx_scroll_area_set_velocity_filter (GtkFxScrollArea *self, GtkFxVelocityFilter velocity_filter)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));
  g_return_if_fail (velocity_filter <= GTK_FX_VELOCITY_FILTER_SMOOTH);

  if (self->scroller.filter == (FxFlingFilter) velocity_filter)
    return;

  self->scroller.filter = (FxFlingFilter) velocity_filter;
  g_object_notify (G_OBJECT (self), "velocity-filter");
}

/**
 * gtk_fx_scroll_area_get_snap_interval:
 * @self: a scroll area
 *
 * Gets the distance between the places where the content comes to rest.
 *
 * Returns: the distance in pixels, or 0 for anywhere
 */
double
gtk_fx_scroll_area_get_snap_interval (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), 0);

  return self->scroller.tuning.snap_interval;
}

/**
 * gtk_fx_scroll_area_set_snap_interval:
 * @self: a scroll area
 * @snap_interval: the distance in pixels, or 0 for anywhere
 *
 * Sets the distance between the places where the content comes to rest.
 */
void
gtk_fx_scroll_area_set_snap_interval (GtkFxScrollArea *self, double snap_interval)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));
  g_return_if_fail (snap_interval >= 0 && snap_interval <= GTK_FX_SCROLL_AREA_MAX_SNAP_INTERVAL);

  if (self->scroller.tuning.snap_interval == snap_interval)
    return;

  self->scroller.tuning.snap_interval = snap_interval;
  g_object_notify (G_OBJECT (self), "snap-interval");
}

/**
 * gtk_fx_scroll_area_get_overscroll_x:
 * @self: a scroll area
 *
 * Gets how far the content is past the left or right edge.
 *
 * Returns: pixels; negative at the left
 */
double
gtk_fx_scroll_area_get_overscroll_x (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), 0);

  return fx_axis_get_overscroll (&self->scroller.axes[GTK_ORIENTATION_HORIZONTAL]);
}

/**
 * gtk_fx_scroll_area_get_overscroll_y:
 * @self: a scroll area
 *
 * Gets how far the content is past the top or bottom edge.
 *
 * Returns: pixels; negative at the top
 */
double
gtk_fx_scroll_area_get_overscroll_y (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), 0);

  return fx_axis_get_overscroll (&self->scroller.axes[GTK_ORIENTATION_VERTICAL]);
}
