/* Textured triangles, straight onto the pixels of an image surface. Cairo takes tens of microseconds
 * to set up each one, and a bent picture has thousands.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "draw-list.h"
#include "gtk-fx-raster-private.h"

typedef enum
{
  GTK_FX_BLEND_OVER,
  GTK_FX_BLEND_ADD,
  GTK_FX_BLEND_FILL_UP, /* only as much as the pixel's alpha has room for */
} GtkFxBlend;

typedef struct
{
  GtkFxPixels target, image;
  GtkFxBlend blend;
  double opacity;

  /* NULL, or how much of a device pixel is inside each side of a quad. */
  const FxLinear *edges;
} GtkFxBrush;

/* The corners are in device pixels. Triangles that share two corners neither overlap nor part. */
void gtk_fx_paint_triangle (const GtkFxBrush *brush,
                            const FxVertex *a,
                            const FxVertex *b,
                            const FxVertex *c);
