/* The picture of a widget, in a form that both painters can read.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/draw-list.h"
#include "gtk-fx-pixels-private.h"

/* A widget's area and the device pixels that show it. Neither is empty. */
typedef struct
{
  int width, height;
  int pixel_width, pixel_height;
} GtkFxCanvas;

struct FxImage
{
  GskRenderNode *node; /* what the pixels show */
  GtkFxPixels pixels;  /* none until first rendered */
  guint64 serial;      /* no other pixels have had it */
  guint64 uploaded;    /* the serial of what the texture holds */
  guint texture;       /* the GL painter's copy, or 0 */
};

/* The size of a device pixel, in px. */
static inline double
gtk_fx_canvas_get_pixel (const GtkFxCanvas *canvas)
{
  return MAX ((double) canvas->width / canvas->pixel_width,
              (double) canvas->height / canvas->pixel_height);
}

static inline FxAffine
gtk_fx_canvas_to_pixels (const GtkFxCanvas *canvas)
{
  return (FxAffine){ { { (double) canvas->pixel_width / canvas->width, 0 }, 0 },
                     { { 0, (double) canvas->pixel_height / canvas->height }, 0 } };
}

static inline FxRect
gtk_fx_canvas_get_rect (const GtkFxCanvas *canvas)
{
  return (FxRect){ { 0, 0 }, { canvas->width, canvas->height } };
}

/* What a mapped child would draw, with `origin` in its parent moved to (0, 0), or NULL if that is
 * nothing. Only for the parent's snapshot. */
GskRenderNode *gtk_fx_snapshot_child_to_node (GtkWidget *child, FxVec origin);

gboolean gtk_fx_image_has_size (const FxImage *image, const GtkFxCanvas *canvas);
gboolean gtk_fx_image_shows (FxImage *image, GskRenderNode *node);

/* Switches the current GL context. `node` may be NULL. */
void gtk_fx_image_render (FxImage *image,
                          GskRenderer *renderer,
                          GskRenderNode *node,
                          const GtkFxCanvas *canvas);

void gtk_fx_image_clear (FxImage *image);
