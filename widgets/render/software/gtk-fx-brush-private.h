/* Fills convex polygons without GL. Cairo takes tens of microseconds to set up each one, and a pass
 * over the pixels for each of the image, the light and the edges.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"
#include "render/gtk-fx-pixels-private.h"

#define GTK_FX_BRUSH_RAMPS 4

typedef enum
{
  GTK_FX_WASH_NONE,
  GTK_FX_WASH_OF_FACET,  /* not premultiplied */
  GTK_FX_WASH_OF_VERTEX, /* as FxWash */
} GtkFxWashKind;

/* How much of a pixel the ramps leave, once each is held between 0 and 1. */
typedef enum
{
  GTK_FX_RAMPS_NONE,
  GTK_FX_RAMPS_EDGES, /* their product */
  GTK_FX_RAMPS_SIDES, /* what lies between opposite sides of a quad */
  GTK_FX_RAMPS_FADES, /* the product of their smoothsteps */
} GtkFxRampKind;

typedef enum
{
  GTK_FX_BLEND_OVER,
  GTK_FX_BLEND_ADD,
  GTK_FX_BLEND_FILL_UP, /* only as much as the pixel's alpha has room for */
} GtkFxBlend;

/* The functions are of a place in the target, in device pixels. */
typedef struct
{
  GtkFxPixels target;
  GtkFxBlend blend;
  double opacity;

  GtkFxPixels image;
  guint32 color; /* opaque; for when there is no image */
  FxLinear u, v; /* 0 to 1 */

  GtkFxWashKind wash_kind;
  FxLinear wash[4];

  GtkFxRampKind ramp_kind;
  FxLinear ramps[GTK_FX_BRUSH_RAMPS];
} GtkFxBrush;

void gtk_fx_brush_fill (const GtkFxBrush *brush, const FxVec *corners, guint n_corners);
