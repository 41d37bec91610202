/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-nodes-private.h"

#include "gtk-fx-pixels-private.h"

GskRenderNode *
gtk_fx_node_get_wrapped (GskRenderNode *node)
{
  switch ((int) gsk_render_node_get_node_type (node))
    {
    case GSK_CLIP_NODE:
      return gsk_clip_node_get_child (node);
    case GSK_ROUNDED_CLIP_NODE:
      return gsk_rounded_clip_node_get_child (node);
    case GSK_OPACITY_NODE:
      return gsk_opacity_node_get_child (node);
    case GSK_DEBUG_NODE:
      return gsk_debug_node_get_child (node);
    default:
      return NULL;
    }
}

GskRenderNode *
gtk_fx_node_wrap_as (GskRenderNode *node, GskRenderNode *child)
{
  switch ((int) gsk_render_node_get_node_type (node))
    {
    case GSK_CLIP_NODE:
      return gsk_clip_node_new (child, gsk_clip_node_get_clip (node));
    case GSK_ROUNDED_CLIP_NODE:
      return gsk_rounded_clip_node_new (child, gsk_rounded_clip_node_get_clip (node));
    case GSK_OPACITY_NODE:
      return gsk_opacity_node_new (child, gsk_opacity_node_get_opacity (node));
    default:
      return gsk_render_node_ref (child);
    }
}

static GskRenderNode *
copy_texture (GskRenderNode *node)
{
  GdkTexture *texture = gsk_texture_node_get_texture (node);
  GtkFxPixels pixels =
      gtk_fx_pixels_new (gdk_texture_get_width (texture), gdk_texture_get_height (texture));
  graphene_rect_t bounds;

  gdk_texture_download (texture, (guchar *) pixels.data, pixels.width * sizeof *pixels.data);
  gsk_render_node_get_bounds (node, &bounds);

  g_autoptr (GdkTexture) copy = gtk_fx_pixels_to_texture (pixels);

  return gsk_texture_node_new (copy, &bounds);
}

static GskRenderNode *
detach_children (GskRenderNode *node)
{
  g_autoptr (GPtrArray) children =
      g_ptr_array_new_with_free_func ((GDestroyNotify) gsk_render_node_unref);
  gboolean changed = FALSE;

  for (guint i = 0; i < gsk_container_node_get_n_children (node); i++)
    {
      g_ptr_array_add (children, gtk_fx_node_detach (gsk_container_node_get_child (node, i)));
      changed |= children->pdata[i] != gsk_container_node_get_child (node, i);
    }
  return changed ? gsk_container_node_new ((GskRenderNode **) children->pdata, children->len)
                 : gsk_render_node_ref (node);
}

GskRenderNode *
gtk_fx_node_detach (GskRenderNode *node)
{
  if (!node)
    return NULL;

  GskRenderNodeType type = gsk_render_node_get_node_type (node);

  if (type == GSK_TEXTURE_NODE && GDK_IS_GL_TEXTURE (gsk_texture_node_get_texture (node)))
    return copy_texture (node);
  if (type == GSK_CONTAINER_NODE)
    return detach_children (node);

  GskRenderNode *child = type == GSK_TRANSFORM_NODE ? gsk_transform_node_get_child (node)
                                                    : gtk_fx_node_get_wrapped (node);
  g_autoptr (GskRenderNode) detached = gtk_fx_node_detach (child);

  if (detached == child)
    return gsk_render_node_ref (node);
  return type == GSK_TRANSFORM_NODE
             ? gsk_transform_node_new (detached, gsk_transform_node_get_transform (node))
             : gtk_fx_node_wrap_as (node, detached);
}
