/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-pixels-private.h"

GtkFxPixels
gtk_fx_pixels_new (int width, int height)
{
  return (GtkFxPixels){ g_new0 (guint32, (gsize) width * height + GTK_FX_SPARE_PIXELS), width,
                        height };
}

gboolean
gtk_fx_pixels_are_opaque (GtkFxPixels pixels)
{
  const gsize count = (gsize) pixels.width * pixels.height;
  guint32 common = G_MAXUINT32;

#pragma omp simd reduction(& : common)
  for (gsize i = 0; i < count; i++)
    common &= pixels.data[i];
  return common >> 24 == 255;
}

GdkTexture *
gtk_fx_pixels_to_texture (GtkFxPixels pixels)
{
  gsize stride = sizeof *pixels.data * pixels.width;
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels.data, stride * pixels.height);

  return gdk_memory_texture_new (pixels.width, pixels.height, GDK_MEMORY_DEFAULT, bytes, stride);
}

cairo_surface_t *
gtk_fx_pixels_as_surface (GtkFxPixels pixels)
{
  return cairo_image_surface_create_for_data ((guchar *) pixels.data, CAIRO_FORMAT_ARGB32,
                                              pixels.width, pixels.height, 4 * pixels.width);
}
