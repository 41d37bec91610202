/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-raster-private.h"

GtkFxRaster
gtk_fx_raster_begin (int width, int height)
{
  guchar *pixels = g_malloc0_n ((gsize) width * height, 4);
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, width, height, 4 * width);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  return (GtkFxRaster){ cr, pixels, width, height };
}

GdkTexture *
gtk_fx_raster_finish (GtkFxRaster raster)
{
  gsize stride = (gsize) 4 * raster.width;
  g_autoptr (GBytes) bytes = g_bytes_new_take (raster.pixels, stride * raster.height);

  cairo_destroy (raster.cr);
  return gdk_memory_texture_new (raster.width, raster.height, GDK_MEMORY_DEFAULT, bytes, stride);
}

GtkFxPixels
gtk_fx_pixels_of (cairo_surface_t *surface)
{
  cairo_surface_flush (surface);
  return (GtkFxPixels){ (guint32 *) cairo_image_surface_get_data (surface),
                        cairo_image_surface_get_width (surface),
                        cairo_image_surface_get_height (surface),
                        cairo_image_surface_get_stride (surface) / 4 };
}
