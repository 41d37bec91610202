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

/* It starts out transparent. */
GtkFxRaster gtk_fx_raster_begin (int width, int height);

/* Uses up the raster. */
GdkTexture *gtk_fx_raster_finish (GtkFxRaster raster);
