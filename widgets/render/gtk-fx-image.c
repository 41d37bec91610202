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

/* GTK keeps a widget's node until the widget changes, but each snapshot wraps it in a new
 * transform, and newer GTK also moves its children to a new container. */
static gboolean
is_same_drawing (GskRenderNode *a, GskRenderNode *b)
{
  if (a == b)
    return TRUE;
  if (!a || !b || gsk_render_node_get_node_type (a) != gsk_render_node_get_node_type (b))
    return FALSE;

  if (gsk_render_node_get_node_type (a) == GSK_TRANSFORM_NODE)
    return gsk_transform_equal (gsk_transform_node_get_transform (a),
                                gsk_transform_node_get_transform (b))
           && is_same_drawing (gsk_transform_node_get_child (a), gsk_transform_node_get_child (b));

  if (gsk_render_node_get_node_type (a) != GSK_CONTAINER_NODE
      || gsk_container_node_get_n_children (a) != gsk_container_node_get_n_children (b))
    return FALSE;

  for (guint i = 0; i < gsk_container_node_get_n_children (a); i++)
    if (!is_same_drawing (gsk_container_node_get_child (a, i), gsk_container_node_get_child (b, i)))
      return FALSE;
  return TRUE;
}

gboolean
gtk_fx_image_shows (const FxImage *image, GskRenderNode *node)
{
  return is_same_drawing (image->node, node);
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
}

void
gtk_fx_image_clear (FxImage *image)
{
  g_clear_pointer (&image->node, gsk_render_node_unref);
  g_clear_pointer (&image->pixels.data, g_free);
}
