/* The zoom's properties and methods.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-scroll-area-private.h"

#include "common/gtk-fx-properties-private.h"

static GtkFxZoomer *
get_zoomer (GtkFxScrollArea *self)
{
  return &gtk_fx_scroll_area_get_private (self)->zoomer;
}

/**
 * gtk_fx_scroll_area_get_zoom:
 * @self: a scroll area
 *
 * Gets the scale at which the content is shown.
 *
 * Returns: the zoom
 *
 * Since: 0.2
 */
double
gtk_fx_scroll_area_get_zoom (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), 1);

  return get_zoomer (self)->core.scale;
}

/**
 * gtk_fx_scroll_area_set_zoom:
 * @self: a scroll area
 * @zoom: the scale, which is clamped to the limits
 *
 * Jumps to a zoom, about the middle of the view.
 *
 * Since: 0.2
 */
void
gtk_fx_scroll_area_set_zoom (GtkFxScrollArea *self, double zoom)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));

  gtk_fx_zoomer_jump (get_zoomer (self), zoom);
}

/**
 * gtk_fx_scroll_area_zoom_to:
 * @self: a scroll area
 * @zoom: the scale, which is clamped to the limits
 * @x: the x of a point in the area
 * @y: its y
 *
 * Zooms smoothly. What is at the point stays there, as far as the content's edges allow.
 *
 * Since: 0.2
 */
void
gtk_fx_scroll_area_zoom_to (GtkFxScrollArea *self, double zoom, double x, double y)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));
  g_return_if_fail (isfinite (x) && isfinite (y));

  gtk_fx_zoomer_seek (get_zoomer (self), zoom, (FxVec){ x, y });
}

/* The child is back at a zoom of 1 before it shares the area's adjustments again. */
static void
set_limits (GtkFxScrollArea *self, double min, double max, const char *property)
{
  GtkFxZoomer *zoomer = get_zoomer (self);

  if (zoomer->core.min == min && zoomer->core.max == max)
    return;

  g_autoptr (GObject) held = g_object_ref (G_OBJECT (self));

  g_object_freeze_notify (held);
  gtk_fx_zoomer_set_limits (zoomer, min, max);
  gtk_fx_scroll_area_sync (self);
  gtk_fx_scroll_area_set_can_zoom (self, zoomer->core.min < zoomer->core.max);
  g_object_notify (held, property);
  g_object_thaw_notify (held);
}

/**
 * gtk_fx_scroll_area_get_min_zoom:
 * @self: a scroll area
 *
 * Gets the least zoom.
 *
 * Returns: the zoom, from 1/64 to 1
 *
 * Since: 0.2
 */
double
gtk_fx_scroll_area_get_min_zoom (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), 1);

  return get_zoomer (self)->core.min;
}

/**
 * gtk_fx_scroll_area_set_min_zoom:
 * @self: a scroll area
 * @min_zoom: the zoom, from 1/64 to 1
 *
 * Sets the least zoom.
 *
 * Since: 0.2
 */
void
gtk_fx_scroll_area_set_min_zoom (GtkFxScrollArea *self, double min_zoom)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));
  g_return_if_fail (min_zoom >= 1 / FX_ZOOM_LIMIT && min_zoom <= 1);

  set_limits (self, min_zoom, get_zoomer (self)->core.max, "min-zoom");
}

/**
 * gtk_fx_scroll_area_get_max_zoom:
 * @self: a scroll area
 *
 * Gets the greatest zoom.
 *
 * Returns: the zoom, from 1 to 64
 *
 * Since: 0.2
 */
double
gtk_fx_scroll_area_get_max_zoom (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), 1);

  return get_zoomer (self)->core.max;
}

/**
 * gtk_fx_scroll_area_set_max_zoom:
 * @self: a scroll area
 * @max_zoom: the zoom, from 1 to 64
 *
 * Sets the greatest zoom. Above 1 the user can zoom.
 *
 * Since: 0.2
 */
void
gtk_fx_scroll_area_set_max_zoom (GtkFxScrollArea *self, double max_zoom)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));
  g_return_if_fail (max_zoom >= 1 && max_zoom <= FX_ZOOM_LIMIT);

  set_limits (self, get_zoomer (self)->core.min, max_zoom, "max-zoom");
}

/* The limits are construct properties so that they are set before the zoom, in any order. */
void
gtk_fx_scroll_area_zoom_class_init (GObjectClass *object_class)
{
  /**
   * GtkFxScrollArea:zoom:
   *
   * The scale at which the content is shown; 1 by default.
   *
   * Setting it jumps, about the middle of the view, and clamps it to the limits. It is past
   * one only while a pinch holds it there or it springs back.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (
      object_class,
      g_param_spec_double ("zoom", NULL, NULL, -G_MAXDOUBLE, G_MAXDOUBLE, 1, GTK_FX_WRITABLE),
      gtk_fx_scroll_area_get_zoom, gtk_fx_scroll_area_set_zoom);

  /**
   * GtkFxScrollArea:min-zoom:
   *
   * The least zoom, from 1/64 to the default of 1.
   *
   * Content that is smaller than the view is centred.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_double ("min-zoom", NULL, NULL, 1 / FX_ZOOM_LIMIT, 1, 1,
                                            GTK_FX_WRITABLE | G_PARAM_CONSTRUCT),
                       gtk_fx_scroll_area_get_min_zoom, gtk_fx_scroll_area_set_min_zoom);

  /**
   * GtkFxScrollArea:max-zoom:
   *
   * The greatest zoom, from the default of 1 to 64.
   *
   * Above 1 the user can zoom. At 1 a pinch, scrolling with <kbd>Ctrl</kbd> and the zoom
   * keys are the application's.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_double ("max-zoom", NULL, NULL, 1, FX_ZOOM_LIMIT, 1,
                                            GTK_FX_WRITABLE | G_PARAM_CONSTRUCT),
                       gtk_fx_scroll_area_get_max_zoom, gtk_fx_scroll_area_set_max_zoom);
  gtk_fx_zoomer_class_init (GTK_WIDGET_CLASS (object_class));
}

static void
take_over (GtkWidget *widget)
{
  GtkFxScrollArea *self = GTK_FX_SCROLL_AREA (widget);

  gtk_fx_scroll_area_forget_input (self);
  gtk_fx_scroll_area_end_other_moves (self);
  gtk_fx_scroll_area_update_tuning (self);
}

static void
sync_now (GtkWidget *widget)
{
  gtk_fx_scroll_area_sync (GTK_FX_SCROLL_AREA (widget));
}

static void
sync_next_frame (GtkWidget *widget)
{
  gtk_fx_scroll_area_sync_next_frame (GTK_FX_SCROLL_AREA (widget));
}

void
gtk_fx_scroll_area_zoom_init (GtkFxScrollArea *self)
{
  static const GtkFxZoomerClass klass = { take_over, sync_now, sync_next_frame };

  gtk_fx_zoomer_init (get_zoomer (self), GTK_WIDGET (self), &klass,
                      &gtk_fx_scroll_area_get_private (self)->scroller);
}
