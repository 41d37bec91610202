/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-source.h"

const char *
demo_explain_io_error (const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return "The file does not exist.";
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    return "You do not have permission to read it.";
  return error->message;
}

GdkTexture *
demo_source_render (const DemoSource *source, guint index, DemoRegion region, GError **error)
{
  GdkRectangle part = region.part;
  gsize stride = (gsize) 4 * part.width;
  guchar *pixels = g_malloc0_n (stride, part.height);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, stride * part.height);
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      pixels, CAIRO_FORMAT_ARGB32, part.width, part.height, (int) stride);
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, -part.x, -part.y);

  gboolean painted = source->paint (source->data, index, cr, region.width, region.height, error);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return painted
             ? gdk_memory_texture_new (part.width, part.height, GDK_MEMORY_DEFAULT, bytes, stride)
             : NULL;
}

void
demo_source_clear (DemoSource *source)
{
  if (source->data)
    source->free_data (g_steal_pointer (&source->data));
}
