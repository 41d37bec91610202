/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-backdrop-private.h"

#include "common/gtk-fx-rect-private.h"

/* In px: rounding may leave the edge of a background this far inside the view. */
#define SLACK 0.01

static GskRenderNode *peel (GskRenderNode *node, graphene_rect_t view, GdkRGBA *color);

static GskRenderNode *
peel_container (GskRenderNode *node, graphene_rect_t view, GdkRGBA *color)
{
  guint n_children = gsk_container_node_get_n_children (node);
  g_autoptr (GskRenderNode) first =
      n_children > 0 ? peel (gsk_container_node_get_child (node, 0), view, color) : NULL;

  if (!first)
    return NULL;

  g_autoptr (GPtrArray) children = g_ptr_array_sized_new (n_children);

  if (!fx_rect_is_empty (gtk_fx_rect_of_node (first)))
    g_ptr_array_add (children, first);
  for (guint i = 1; i < n_children; i++)
    g_ptr_array_add (children, gsk_container_node_get_child (node, i));
  return gsk_container_node_new ((GskRenderNode **) children->pdata, children->len);
}

static GskRenderNode *
peel_transformed (GskRenderNode *node, graphene_rect_t view, GdkRGBA *color)
{
  GskTransform *transform = gsk_transform_node_get_transform (node);
  g_autoptr (GskTransform) back = gsk_transform_invert (gsk_transform_ref (transform));

  if (!back || gsk_transform_get_category (transform) < GSK_TRANSFORM_CATEGORY_2D_AFFINE)
    return NULL;

  gsk_transform_transform_bounds (back, &view, &view);

  g_autoptr (GskRenderNode) rest = peel (gsk_transform_node_get_child (node), view, color);

  return rest ? gsk_transform_node_new (rest, transform) : NULL;
}

/* The node less the color that it first fills the view with; NULL if it begins otherwise. */
static GskRenderNode *
peel (GskRenderNode *node, graphene_rect_t view, GdkRGBA *color)
{
  g_autoptr (GskRenderNode) rest = NULL;
  graphene_rect_t bounds;

  gsk_render_node_get_bounds (node, &bounds);
  if (!graphene_rect_contains_rect (&bounds, &view))
    return NULL;

  switch ((int) gsk_render_node_get_node_type (node))
    {
    case GSK_COLOR_NODE:
      *color = *gsk_color_node_get_color (node);
      return gsk_container_node_new (NULL, 0);
    case GSK_CONTAINER_NODE:
      return peel_container (node, view, color);
    case GSK_TRANSFORM_NODE:
      return peel_transformed (node, view, color);
    case GSK_CLIP_NODE:
      rest = peel (gsk_clip_node_get_child (node), view, color);
      return rest ? gsk_clip_node_new (rest, gsk_clip_node_get_clip (node)) : NULL;
    default:
      return NULL;
    }
}

void
gtk_fx_backdrop_append (GtkSnapshot *snapshot, GskRenderNode *node, FxRect view)
{
  graphene_rect_t place = gtk_fx_rect_to_graphene (view);
  GdkRGBA color;
  g_autoptr (GskRenderNode) rest =
      peel (node, gtk_fx_rect_to_graphene (fx_rect_grow (view, -SLACK)), &color);

  if (rest)
    gtk_snapshot_append_color (snapshot, &color, &place);
  gtk_snapshot_append_node (snapshot, rest ? rest : node);
}

gboolean
gtk_fx_backdrop_is_opaque (GskRenderNode *node, FxRect view)
{
  GdkRGBA color;
  g_autoptr (GskRenderNode) rest =
      node ? peel (node, gtk_fx_rect_to_graphene (fx_rect_grow (view, -SLACK)), &color) : NULL;

  return rest && gdk_rgba_is_opaque (&color);
}
