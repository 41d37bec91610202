/* Pixels that Cairo draws, and that then become a texture without a copy.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  cairo_t *cr;
  guchar *pixels;
  int width, height;
} GtkFxRaster;

/* An image surface, for code that paints it by itself. */
typedef struct
{
  guint32 *data;             /* NULL for none */
  int width, height, stride; /* all in pixels */
} GtkFxPixels;

GtkFxPixels gtk_fx_pixels_of (cairo_surface_t *surface);

/* It starts out transparent. */
GtkFxRaster gtk_fx_raster_begin (int width, int height);

/* Uses up the raster. */
GdkTexture *gtk_fx_raster_finish (GtkFxRaster raster);
