/* The core's rectangles as GTK's, and back.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"

#include <gtk/gtk.h>

static inline FxRect
gtk_fx_rect_from_graphene (graphene_rect_t rect)
{
  return (FxRect){ { rect.origin.x, rect.origin.y }, { rect.size.width, rect.size.height } };
}

static inline graphene_rect_t
gtk_fx_rect_to_graphene (FxRect rect)
{
  return GRAPHENE_RECT_INIT (rect.origin.x, rect.origin.y, rect.size.x, rect.size.y);
}

/* Empty for NULL. */
static inline FxRect
gtk_fx_rect_of_node (GskRenderNode *node)
{
  graphene_rect_t bounds = GRAPHENE_RECT_INIT_ZERO;

  if (node)
    gsk_render_node_get_bounds (node, &bounds);
  return gtk_fx_rect_from_graphene (bounds);
}

/* On white. The node may be NULL. */
static inline GdkRGBA
gtk_fx_node_get_color_at (GskRenderNode *node, FxVec point)
{
  guint32 pixel = 0xffffffff;
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) &pixel, CAIRO_FORMAT_ARGB32, 1, 1, sizeof pixel);
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, -point.x, -point.y);
  if (node)
    gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return (GdkRGBA){ (float) (pixel >> 16 & 0xff) / 255, (float) (pixel >> 8 & 0xff) / 255,
                    (float) (pixel & 0xff) / 255, 1 };
}
