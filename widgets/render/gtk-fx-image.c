/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-image-private.h"

#include "common/gtk-fx-compat-private.h"
#include "common/gtk-fx-rect-private.h"
#include "gtk-fx-crop-private.h"
#include "gtk-fx-damage-private.h"

/* In device pixels: hinted glyphs and filtered textures reach this far past their bounds. */
#define INK_SPREAD 2

/* In px. Less is the rounding of GTK's floats. */
#define FINEST_SHIFT (1.0 / 64)

static gboolean
is_shift (GskRenderNode *node)
{
  return gsk_render_node_get_node_type (node) == GSK_TRANSFORM_NODE
         && gsk_transform_get_category (gsk_transform_node_get_transform (node))
                >= GSK_TRANSFORM_CATEGORY_2D_TRANSLATE;
}

/* The shifts are added up, so that a child which moves along with the origin has not changed. */
GskRenderNode *
gtk_fx_shift_node (GskRenderNode *node, FxVec origin)
{
  GskRenderNode *inner = node;

  if (!node)
    return NULL;

  for (float x, y; is_shift (inner); inner = gsk_transform_node_get_child (inner))
    {
      gsk_transform_to_translate (gsk_transform_node_get_transform (inner), &x, &y);
      origin = fx_vec_sub (origin, (FxVec){ x, y });
    }

  g_autoptr (GskTransform) shift = gsk_transform_translate (
      NULL, &GRAPHENE_POINT_INIT (-round (origin.x / FINEST_SHIFT) * FINEST_SHIFT,
                                  -round (origin.y / FINEST_SHIFT) * FINEST_SHIFT));

  return shift ? gsk_transform_node_new (inner, shift) : gsk_render_node_ref (inner);
}

GskRenderNode *
gtk_fx_snapshot_child_to_node (GtkWidget *child, FxVec origin)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gtk_widget_snapshot_child (gtk_widget_get_parent (child), child, snapshot);

  g_autoptr (GskRenderNode) placed = gtk_snapshot_free_to_node (snapshot);

  return gtk_fx_shift_node (placed, origin);
}

static void
renew_serial (FxImage *image)
{
  static guint64 last_serial;

  image->serial = ++last_serial;
  g_clear_object (&image->copy);
}

void
gtk_fx_image_reset (FxImage *image, FxVec size, GtkFxCanvas canvas)
{
  gtk_fx_image_clear (image);
  *image =
      (FxImage){ NULL, size, canvas, gtk_fx_pixels_new (canvas.pixel_width, canvas.pixel_height) };
  renew_serial (image);
}

void
gtk_fx_image_clear (FxImage *image)
{
  g_clear_pointer (&image->node, gsk_render_node_unref);
  g_clear_pointer (&image->pixels.data, g_free);
  g_clear_object (&image->copy);
}

FxRect
gtk_fx_image_find_damage (const FxImage *image, GskRenderNode *node)
{
  FxRect damage = gtk_fx_find_damage (image->node, node);

  if (fx_rect_is_empty (damage))
    return (FxRect){ 0 };

  return fx_rect_get_pixels (
      fx_rect_grow (fx_affine_bounds (gtk_fx_canvas_to_pixels (&image->canvas), damage),
                    INK_SPREAD),
      (FxRect){ .size = { image->pixels.width, image->pixels.height } });
}

/* GTK renders no empty node. */
static GskRenderNode *
place_on_pixels (GskRenderNode *node, const GtkFxCanvas *canvas, FxVec corner)
{
  FxAffine to_pixels = gtk_fx_canvas_to_pixels (canvas);
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (to_pixels.x.offset - corner.x,
                                                          to_pixels.y.offset - corner.y));
  gtk_snapshot_scale (snapshot, (float) to_pixels.x.slope.x, (float) to_pixels.y.slope.y);
  if (node)
    gtk_snapshot_append_node (snapshot, node);

  GskRenderNode *placed = gtk_snapshot_free_to_node (snapshot);

  return placed ? placed : gsk_color_node_new (&(GdkRGBA){ 0 }, &GRAPHENE_RECT_INIT (0, 0, 1, 1));
}

static void
render (FxImage *image, FxRect damage, GskRenderer *renderer)
{
  GtkFxPixels *pixels = &image->pixels;
  int top = (int) damage.origin.y, foot = top + (int) damage.size.y;
  g_autoptr (GskRenderNode) placed = place_on_pixels (image->node, &image->canvas, damage.origin);
  g_autoptr (GskRenderNode) cropped =
      gtk_fx_compat_paints_whole_drawings (renderer)
          ? gtk_fx_crop_once (placed, (FxRect){ .size = damage.size })
          : gsk_render_node_ref (placed);
  g_autoptr (GdkTexture) texture = gsk_renderer_render_texture (
      renderer, cropped, &GRAPHENE_RECT_INIT (0, 0, damage.size.x, damage.size.y));

  gdk_texture_download (texture,
                        (guchar *) (gtk_fx_pixels_get_row (pixels, top) + (int) damage.origin.x),
                        sizeof *pixels->data * pixels->width);
  pixels->opaque = gtk_fx_pixels_are_opaque (
      pixels->opaque ? gtk_fx_pixels_get_rows (pixels, top, foot) : *pixels);
  image->stale_top = image->stale_foot > 0 ? MIN (image->stale_top, top) : top;
  image->stale_foot = MAX (image->stale_foot, foot);
  renew_serial (image);
}

/* The next comparison is quickest with the newest node, even if that looks the same. */
void
gtk_fx_image_update (FxImage *image, GskRenderNode *node, FxRect damage, GskRenderer *renderer)
{
  g_autoptr (GskRenderNode) old = image->node;

  image->node = node ? gsk_render_node_ref (node) : NULL;
  if (!fx_rect_is_empty (damage))
    render (image, damage, renderer);
}

void
gtk_fx_image_snapshot (FxImage *image, GtkSnapshot *snapshot)
{
  graphene_rect_t rect = gtk_fx_rect_to_graphene (gtk_fx_canvas_get_rect (&image->canvas));
  GtkFxPixels pixels = image->pixels;

  if (!image->copy)
    {
      pixels.data = g_memdup2 (pixels.data, sizeof *pixels.data * pixels.width * pixels.height);
      image->copy = gtk_fx_pixels_to_texture (pixels);
    }

  g_autoptr (GskRenderNode) node = gsk_texture_node_new (image->copy, &rect);

  gtk_snapshot_append_node (snapshot, node);
}

FxRect
gtk_fx_image_get_crop (const FxImage *image)
{
  FxRect whole = { .size = image->size }, rect = gtk_fx_canvas_get_rect (&image->canvas);

  return (FxRect){ fx_rect_get_share (whole, rect.origin), fx_rect_get_share (whole, rect.size) };
}
