/* The zoom's properties and methods.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "common/gtk-fx-properties-private.h"

/**
 * gtk_page_flip_get_zoom:
 * @self: a book
 *
 * Gets the scale at which the open pages are shown.
 *
 * Returns: the zoom
 *
 * Since: 0.2
 */
double
gtk_page_flip_get_zoom (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), 1);

  return self->zoomer.core.scale;
}

/**
 * gtk_page_flip_set_zoom:
 * @self: a book
 * @zoom: the scale, which is clamped to between 1 and [property@PageFlip:max-zoom]
 *
 * Jumps to a zoom, about the middle of the view.
 *
 * Since: 0.2
 */
void
gtk_page_flip_set_zoom (GtkPageFlip *self, double zoom)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));

  gtk_fx_zoomer_jump (&self->zoomer, zoom);
}

/**
 * gtk_page_flip_zoom_to:
 * @self: a book
 * @zoom: the scale, which is clamped to between 1 and [property@PageFlip:max-zoom]
 * @x: the x of a point in the book
 * @y: its y
 *
 * Zooms smoothly. What is at the point stays there, as far as the pages' edges allow.
 *
 * Since: 0.2
 */
void
gtk_page_flip_zoom_to (GtkPageFlip *self, double zoom, double x, double y)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));
  g_return_if_fail (isfinite (x) && isfinite (y));

  gtk_fx_zoomer_seek (&self->zoomer, zoom, (FxVec){ x, y });
}

/**
 * gtk_page_flip_get_max_zoom:
 * @self: a book
 *
 * Gets the greatest zoom.
 *
 * Returns: the zoom, from 1 to 64
 *
 * Since: 0.2
 */
double
gtk_page_flip_get_max_zoom (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), 1);

  return self->zoomer.core.max;
}

/**
 * gtk_page_flip_set_max_zoom:
 * @self: a book
 * @max_zoom: the zoom, from 1 to 64
 *
 * Sets the greatest zoom. Above 1 the reader can zoom.
 *
 * Since: 0.2
 */
void
gtk_page_flip_set_max_zoom (GtkPageFlip *self, double max_zoom)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));
  g_return_if_fail (max_zoom >= 1 && max_zoom <= FX_ZOOM_LIMIT);

  if (self->zoomer.core.max == max_zoom)
    return;

  g_autoptr (GObject) held = g_object_ref (G_OBJECT (self));

  gtk_fx_zoomer_set_limits (&self->zoomer, 1, max_zoom);
  gtk_page_flip_sync (self);
  g_object_notify (held, "max-zoom");
}

/* The limit is a construct property so that it is set before the zoom, in any order. */
void
gtk_page_flip_zoom_class_init (GObjectClass *object_class)
{
  /**
   * GtkPageFlip:zoom:
   *
   * The scale at which the open pages are shown; 1 by default. A turn keeps it.
   *
   * Setting it jumps, about the middle of the view, and clamps it to the limits. It is past
   * one only while a pinch holds it there or it springs back.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (
      object_class,
      g_param_spec_double ("zoom", NULL, NULL, -G_MAXDOUBLE, G_MAXDOUBLE, 1, GTK_FX_WRITABLE),
      gtk_page_flip_get_zoom, gtk_page_flip_set_zoom);

  /**
   * GtkPageFlip:max-zoom:
   *
   * The greatest zoom, from the default of 1 to 64.
   *
   * Above 1 the reader can zoom, and the book has the actions `zoom.in`, `zoom.out` and
   * `zoom.reset`. At 1 a pinch, scrolling with <kbd>Ctrl</kbd> and the zoom keys are the
   * application's.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_double ("max-zoom", NULL, NULL, 1, FX_ZOOM_LIMIT, 1,
                                            GTK_FX_WRITABLE | G_PARAM_CONSTRUCT),
                       gtk_page_flip_get_max_zoom, gtk_page_flip_set_max_zoom);
  gtk_fx_zoomer_class_init (GTK_WIDGET_CLASS (object_class));
}

static void
take_over (GtkWidget *widget)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);
  gboolean hovering = self->pointer.hovering;

  gtk_page_flip_forget_input (self);
  self->pointer.hovering = hovering;
  gtk_page_flip_pan_update (self);
}

static void
sync_now (GtkWidget *widget)
{
  gtk_page_flip_sync (GTK_PAGE_FLIP (widget));
}

static void
sync_next_frame (GtkWidget *widget)
{
  gtk_page_flip_sync_next_frame (GTK_PAGE_FLIP (widget));
}

void
gtk_page_flip_zoom_init (GtkPageFlip *self)
{
  static const GtkFxZoomerClass klass = { take_over, sync_now, sync_next_frame };

  gtk_fx_zoomer_init (&self->zoomer, GTK_WIDGET (self), &klass, &self->pan.scroller);
}
