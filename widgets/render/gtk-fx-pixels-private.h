/* Rows of premultiplied pixels in Cairo's format, with no gaps between them.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtk/gtk.h>

/* This many more follow the last row, so that a run of them may start at any pixel. */
#define GTK_FX_SPARE_PIXELS 8

typedef struct
{
  guint32 *data; /* NULL for none */
  int width, height;
  gboolean opaque; /* known to be */
} GtkFxPixels;

/* They start out transparent. */
GtkFxPixels gtk_fx_pixels_new (int width, int height);

gboolean gtk_fx_pixels_are_opaque (GtkFxPixels pixels);

/* Uses up the pixels, and copies nothing. */
GdkTexture *gtk_fx_pixels_to_texture (GtkFxPixels pixels);

/* A surface that must not outlive them. */
cairo_surface_t *gtk_fx_pixels_as_surface (GtkFxPixels pixels);

static inline guint32 *
gtk_fx_pixels_get_row (const GtkFxPixels *pixels, int y)
{
  return pixels->data + (gsize) y * pixels->width;
}

/* A view of some, which copies nothing. */
static inline GtkFxPixels
gtk_fx_pixels_get_rows (const GtkFxPixels *pixels, int top, int foot)
{
  return (GtkFxPixels){ gtk_fx_pixels_get_row (pixels, top), pixels->width, foot - top,
                        pixels->opaque };
}
