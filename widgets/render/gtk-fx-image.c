/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-image-private.h"

GskRenderNode *
gtk_fx_snapshot_child_to_node (GtkWidget *child, FxVec origin)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-origin.x, -origin.y));
  gtk_widget_snapshot_child (gtk_widget_get_parent (child), child, snapshot);
  return gtk_snapshot_free_to_node (snapshot);
}

gboolean
gtk_fx_image_has_size (const FxImage *image, const GtkFxCanvas *canvas)
{
  return image->pixels.data && image->pixels.width == canvas->pixel_width
         && image->pixels.height == canvas->pixel_height;
}

static gboolean
have_same_text (GskRenderNode *a, GskRenderNode *b)
{
  g_autoptr (GBytes) first = gsk_render_node_serialize (a), second = gsk_render_node_serialize (b);

  return g_bytes_equal (first, second);
}

static gboolean
have_same_bounds (GskRenderNode *a, GskRenderNode *b)
{
  graphene_rect_t first, second;

  gsk_render_node_get_bounds (a, &first);
  gsk_render_node_get_bounds (b, &second);
  return graphene_rect_equal (&first, &second);
}

/* GTK keeps a widget's node until the widget changes, but each snapshot wraps it in a new
 * transform, and newer GTK also moves its children to a new container. GTK 4.8 draws a widget's own
 * box anew when it merely stops taking the focus. */
static gboolean
is_same_drawing (GskRenderNode *a, GskRenderNode *b)
{
  if (a == b)
    return TRUE;
  if (!a || !b || gsk_render_node_get_node_type (a) != gsk_render_node_get_node_type (b)
      || !have_same_bounds (a, b))
    return FALSE;

  switch (gsk_render_node_get_node_type (a))
    {
    case GSK_TRANSFORM_NODE:
      return gsk_transform_equal (gsk_transform_node_get_transform (a),
                                  gsk_transform_node_get_transform (b))
             && is_same_drawing (gsk_transform_node_get_child (a),
                                 gsk_transform_node_get_child (b));
    case GSK_CLIP_NODE:
      return is_same_drawing (gsk_clip_node_get_child (a), gsk_clip_node_get_child (b));
    case GSK_CONTAINER_NODE:
      if (gsk_container_node_get_n_children (a) != gsk_container_node_get_n_children (b))
        return FALSE;
      for (guint i = 0; i < gsk_container_node_get_n_children (a); i++)
        if (!is_same_drawing (gsk_container_node_get_child (a, i),
                              gsk_container_node_get_child (b, i)))
          return FALSE;
      return TRUE;
    case GSK_COLOR_NODE:
    case GSK_LINEAR_GRADIENT_NODE:
    case GSK_BORDER_NODE:
    case GSK_INSET_SHADOW_NODE:
    case GSK_OUTSET_SHADOW_NODE:
      return have_same_text (a, b);
    default:
      return FALSE;
    }
}

gboolean
gtk_fx_image_shows (FxImage *image, GskRenderNode *node)
{
  if (!is_same_drawing (image->node, node))
    return FALSE;

  /* The next comparison is quickest with the newest node. */
  if (node && node != image->node)
    {
      gsk_render_node_unref (image->node);
      image->node = gsk_render_node_ref (node);
    }
  return TRUE;
}

/* A snapshot leaves out a scale of 1, whose NULL transform no node can hold. */
static GskRenderNode *
scale_to_pixels (GskRenderNode *node, const GtkFxCanvas *canvas)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gtk_snapshot_scale (snapshot, (float) canvas->pixel_width / (float) canvas->width,
                      (float) canvas->pixel_height / (float) canvas->height);
  if (node)
    gtk_snapshot_append_node (snapshot, node);
  return gtk_snapshot_free_to_node (snapshot);
}

void
gtk_fx_image_render (FxImage *image,
                     GskRenderer *renderer,
                     GskRenderNode *node,
                     const GtkFxCanvas *canvas)
{
  static guint64 last_serial;
  g_autoptr (GskRenderNode) scaled = scale_to_pixels (node, canvas);

  gtk_fx_image_clear (image);
  image->serial = ++last_serial;
  image->node = node ? gsk_render_node_ref (node) : NULL;
  image->pixels = gtk_fx_pixels_new (canvas->pixel_width, canvas->pixel_height);
  if (!scaled)
    return;

  g_autoptr (GdkTexture) texture = gsk_renderer_render_texture (
      renderer, scaled, &GRAPHENE_RECT_INIT (0, 0, canvas->pixel_width, canvas->pixel_height));

  gdk_texture_download (texture, (guchar *) image->pixels.data,
                        sizeof (guint32) * canvas->pixel_width);
  image->pixels.opaque = gtk_fx_pixels_are_opaque (image->pixels);
}

void
gtk_fx_image_clear (FxImage *image)
{
  g_clear_pointer (&image->node, gsk_render_node_unref);
  g_clear_pointer (&image->pixels.data, g_free);
}
