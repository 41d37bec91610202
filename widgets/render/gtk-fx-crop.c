/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-crop-private.h"

#include "common/gtk-fx-rect-private.h"
#include "gtk-fx-nodes-private.h"
#include "gtk-fx-pixels-private.h"

/* Of content that moves: the share of the view that is added on each side, and the most that a picture
 * is enlarged or shrunk. */
#define MARGIN 0.25
#define MOST_STRETCH 2.0

/* In device pixels. */
#define LARGE_AREA 1e6

typedef struct
{
  GskRenderNode *node;
  FxRect rect;
  double scale;
} Picture;

typedef struct
{
  GHashTable *old, *kept; /* by drawing; NULL for a node that is rendered once */
  gboolean moving;
} Pass;

static void
picture_free (gpointer data)
{
  gsk_render_node_unref (((Picture *) data)->node);
  g_free (data);
}

static FxRect
scale_rect (FxRect rect, double factor)
{
  return (FxRect){ fx_vec_scale (rect.origin, factor), fx_vec_scale (rect.size, factor) };
}

/* The pixels of a drawing that a view touches. */
static FxRect
find_pixels (GskRenderNode *drawing, FxRect view, double scale)
{
  FxRect all = scale_rect (gtk_fx_rect_of_node (drawing), scale);

  return fx_rect_get_pixels (scale_rect (view, scale),
                             fx_rect_get_pixels (all, fx_rect_grow (all, 1)));
}

static Picture *
paint (GskRenderNode *drawing, FxRect view, double scale)
{
  FxRect part = find_pixels (drawing, view, scale);
  GtkFxPixels pixels =
      gtk_fx_pixels_new ((int) MAX (1, ceil (part.size.x)), (int) MAX (1, ceil (part.size.y)));
  cairo_surface_t *surface = gtk_fx_pixels_as_surface (pixels);
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, -part.origin.x, -part.origin.y);
  cairo_scale (cr, scale, scale);
  gsk_render_node_draw (drawing, cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  part.size = (FxVec){ pixels.width, pixels.height };

  graphene_rect_t place = gtk_fx_rect_to_graphene (scale_rect (part, 1 / scale));
  g_autoptr (GdkTexture) texture = gtk_fx_pixels_to_texture (pixels);
  Picture picture = { gsk_texture_node_new (texture, &place), view, scale };

  return g_memdup2 (&picture, sizeof picture);
}

static gboolean
will_do (
    const Pass *pass, const Picture *picture, GskRenderNode *drawing, FxRect view, double scale)
{
  double stretch = MAX (scale / picture->scale, picture->scale / scale);

  return stretch <= (pass->moving ? MOST_STRETCH : 1)
         && fx_rect_equal (
             find_pixels (drawing, fx_rect_union (picture->rect, view), picture->scale),
             find_pixels (drawing, picture->rect, picture->scale));
}

static gboolean
is_far_larger (GskRenderNode *drawing, FxRect view, double scale)
{
  FxVec size = gtk_fx_rect_of_node (drawing).size;

  return size.x * size.y > MAX (2 * view.size.x * view.size.y, LARGE_AREA / (scale * scale));
}

static GskRenderNode *
crop_drawing (const Pass *pass, GskRenderNode *drawing, FxRect view, double scale)
{
  if (!pass->kept && !is_far_larger (drawing, view, scale))
    return gsk_render_node_ref (drawing);
  if (!pass->kept)
    {
      g_autofree Picture *picture = paint (drawing, view, scale);

      return picture->node;
    }

  Picture *picture = pass->old ? g_hash_table_lookup (pass->old, drawing) : NULL;

  if (picture && will_do (pass, picture, drawing, view, scale))
    g_hash_table_steal (pass->old, drawing);
  else
    {
      double margin = pass->moving ? MARGIN * MIN (view.size.x, view.size.y) : 0;

      picture = paint (drawing, fx_rect_grow (view, margin), scale);
      gsk_render_node_ref (drawing);
    }
  g_hash_table_replace (pass->kept, drawing, picture);
  return gsk_render_node_ref (picture->node);
}

static GskRenderNode *crop (const Pass *pass, GskRenderNode *node, FxRect view, double scale);

static GskRenderNode *
crop_container (const Pass *pass, GskRenderNode *node, FxRect view, double scale)
{
  g_autoptr (GPtrArray) children =
      g_ptr_array_new_with_free_func ((GDestroyNotify) gsk_render_node_unref);
  gboolean changed = FALSE;

  for (guint i = 0; i < gsk_container_node_get_n_children (node); i++)
    {
      GskRenderNode *child = gsk_container_node_get_child (node, i);

      g_ptr_array_add (children, crop (pass, child, view, scale));
      changed |= children->pdata[i] != child;
    }
  return changed ? gsk_container_node_new ((GskRenderNode **) children->pdata, children->len)
                 : gsk_render_node_ref (node);
}

static GskRenderNode *
crop_transformed (const Pass *pass, GskRenderNode *node, FxRect view, double scale)
{
  GskTransform *transform = gsk_transform_node_get_transform (node);
  GskRenderNode *child = gsk_transform_node_get_child (node);
  float across, down, x, y;

  if (gsk_transform_get_category (transform) < GSK_TRANSFORM_CATEGORY_2D_AFFINE)
    return gsk_render_node_ref (node);

  gsk_transform_to_affine (transform, &across, &down, &x, &y);
  if (across != down || across <= 0)
    return gsk_render_node_ref (node);

  view.origin = fx_vec_sub (view.origin, (FxVec){ x, y });

  g_autoptr (GskRenderNode) cropped =
      crop (pass, child, scale_rect (view, 1.0 / across), scale * across);

  return cropped == child ? gsk_render_node_ref (node)
                          : gsk_transform_node_new (cropped, transform);
}

/* The renderer skips what is out of view. */
static GskRenderNode *
crop (const Pass *pass, GskRenderNode *node, FxRect view, double scale)
{
  GskRenderNodeType type = gsk_render_node_get_node_type (node);

  if (!fx_rect_is_in_view (gtk_fx_rect_of_node (node), view))
    return gsk_render_node_ref (node);
  if (type == GSK_CAIRO_NODE)
    return crop_drawing (pass, node, view, scale);
  if (type == GSK_CONTAINER_NODE)
    return crop_container (pass, node, view, scale);
  if (type == GSK_TRANSFORM_NODE)
    return crop_transformed (pass, node, view, scale);

  GskRenderNode *child = gtk_fx_node_get_wrapped (node);
  g_autoptr (GskRenderNode) cropped = child ? crop (pass, child, view, scale) : NULL;

  return cropped == child ? gsk_render_node_ref (node) : gtk_fx_node_wrap_as (node, cropped);
}

GskRenderNode *
gtk_fx_crop_frame (
    GtkFxCrop *frames, GskRenderNode *node, FxRect view, double scale, gboolean moving)
{
  g_autoptr (GHashTable) old = frames->pictures;

  frames->pictures =
      g_hash_table_new_full (NULL, NULL, (GDestroyNotify) gsk_render_node_unref, picture_free);
  return crop (&(Pass){ old, frames->pictures, moving }, node, view, scale);
}

void
gtk_fx_crop_clear (GtkFxCrop *frames)
{
  g_clear_pointer (&frames->pictures, g_hash_table_unref);
}

GskRenderNode *
gtk_fx_crop_once (GskRenderNode *node, FxRect view)
{
  return crop (&(Pass){ 0 }, node, view, 1);
}
