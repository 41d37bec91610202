/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-ink-private.h"

#include "common/gtk-fx-compat-private.h"
#include "common/gtk-fx-rect-private.h"
#include "render/gtk-fx-sight-private.h"
#include "render/software/gtk-fx-software-painter-private.h"

/* In device pixels. */
#define MAX_SIDE 16384

/* In px. The picture grows by this much, so that a resize seldom paints it again. */
#define GROWTH 256

static void
clear_stroke (gpointer data)
{
  GtkFxInkStroke *stroke = data;

  g_array_unref (stroke->segments);
  g_clear_pointer (&stroke->texture, gsk_render_node_unref);
}

void
gtk_fx_ink_init (GtkFxInk *ink)
{
  *ink = (GtkFxInk){ .strokes = g_array_new (FALSE, FALSE, sizeof (GtkFxInkStroke)) };
  g_array_set_clear_func (ink->strokes, clear_stroke);
}

void
gtk_fx_ink_clear (GtkFxInk *ink)
{
  gtk_fx_ink_erase (ink);
  g_array_unref (ink->strokes);
}

void
gtk_fx_ink_add (GtkFxInk *ink, GtkFxInkStroke stroke)
{
  if (stroke.texture)
    gsk_render_node_ref (stroke.texture);
  g_array_append_val (ink->strokes, stroke);
}

static void
forget_picture (GtkFxInk *ink)
{
  g_clear_pointer (&ink->picture, gsk_render_node_unref);
  ink->n_painted = 0;
}

void
gtk_fx_ink_erase (GtkFxInk *ink)
{
  g_array_set_size (ink->strokes, 0);
  forget_picture (ink);
}

static GtkFxPixels
render_texture (const GtkFxInkStroke *stroke, double scale)
{
  FxVec size = stroke->texture_size;
  GtkFxCanvas canvas =
      gtk_fx_sight_cover (&(GtkFxSight){ .scale = scale }, (FxRect){ .size = size }, 1, MAX_SIDE);
  GtkFxPixels pixels = gtk_fx_pixels_new (canvas.pixel_width, canvas.pixel_height);
  cairo_surface_t *surface = gtk_fx_pixels_as_surface (pixels);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, pixels.width / size.x, pixels.height / size.y);
  gsk_render_node_draw (stroke->texture, cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return pixels;
}

/* The device pixels of the canvas that a stroke paints, which may be none. */
static FxRect
find_pixels (const GtkFxInkStroke *stroke, const GtkFxCanvas *canvas)
{
  FxVec low = { INFINITY, INFINITY }, high = { -INFINITY, -INFINITY };

  for (guint i = 0; i < stroke->segments->len; i++)
    {
      FxPolygon outline = fx_segment_get_outline (&g_array_index (stroke->segments, FxSegment, i),
                                                  gtk_fx_canvas_get_rect (canvas),
                                                  gtk_fx_canvas_get_pixel (canvas));
      FxVec from, to;

      if (outline.n_points == 0)
        continue;

      fx_polygon_bounds (&outline, &from, &to);
      low = (FxVec){ MIN (low.x, from.x), MIN (low.y, from.y) };
      high = (FxVec){ MAX (high.x, to.x), MAX (high.y, to.y) };
    }
  if (low.x > high.x)
    return (FxRect){ 0 };

  low = fx_affine_point (gtk_fx_canvas_to_pixels (canvas), low);
  high = fx_affine_point (gtk_fx_canvas_to_pixels (canvas), high);
  return fx_rect_get_pixels ((FxRect){ low, fx_vec_sub (high, low) },
                             (FxRect){ .size = { canvas->pixel_width, canvas->pixel_height } });
}

/* Each is painted apart, so that it covers those before it as it did while it was drawn. */
static void
paint_stroke (cairo_t *cr, const GtkFxInkStroke *stroke, const GtkFxCanvas *canvas)
{
  FxRect rect = find_pixels (stroke, canvas);

  if (fx_rect_is_empty (rect))
    return;

  FxVec pixel = { canvas->width / canvas->pixel_width, canvas->height / canvas->pixel_height };
  GtkFxCanvas part = { rect.size.x * pixel.x,
                       rect.size.y * pixel.y,
                       (int) rect.size.x,
                       (int) rect.size.y,
                       { rect.origin.x * pixel.x, rect.origin.y * pixel.y } };
  FxImage image = { 0 };
  FxDrawList list;

  if (stroke->texture)
    image.pixels = render_texture (stroke, 1 / pixel.x);
  fx_draw_list_init (&list);
  fx_draw_list_begin_stroke (&list, stroke->texture ? &image : NULL, stroke->colors[0],
                             stroke->colors[1]);
  for (guint i = 0; i < stroke->segments->len; i++)
    fx_draw_list_add_segment (&list, &g_array_index (stroke->segments, FxSegment, i));

  GtkFxPixels pixels = gtk_fx_software_paint (&list, &part);
  cairo_surface_t *surface = gtk_fx_pixels_as_surface (pixels);

  cairo_set_source_surface (cr, surface, rect.origin.x, rect.origin.y);
  cairo_paint (cr);
  cairo_surface_destroy (surface);
  fx_draw_list_clear (&list);
  g_free (pixels.data);
  g_free (image.pixels.data);
}

static void
paint_new_strokes (GtkFxInk *ink)
{
  GtkFxPixels pixels = gtk_fx_pixels_new (ink->canvas.pixel_width, ink->canvas.pixel_height);

  if (ink->picture)
    gdk_texture_download (gsk_texture_node_get_texture (ink->picture), (guchar *) pixels.data,
                          pixels.width * sizeof (guint32));

  cairo_surface_t *surface = gtk_fx_pixels_as_surface (pixels);
  cairo_t *cr = cairo_create (surface);

  for (; ink->n_painted < ink->strokes->len; ink->n_painted++)
    paint_stroke (cr, &g_array_index (ink->strokes, GtkFxInkStroke, ink->n_painted), &ink->canvas);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  g_autoptr (GdkTexture) texture = gtk_fx_pixels_to_texture (pixels);
  graphene_rect_t rect = gtk_fx_rect_to_graphene (gtk_fx_canvas_get_rect (&ink->canvas));

  g_clear_pointer (&ink->picture, gsk_render_node_unref);
  ink->picture = gsk_texture_node_new (texture, &rect);
}

void
gtk_fx_ink_snapshot (GtkFxInk *ink, GtkWidget *owner, GtkSnapshot *snapshot)
{
  FxRect view = { .size = { gtk_widget_get_width (owner), gtk_widget_get_height (owner) } };

  if (ink->strokes->len == 0 || fx_rect_is_empty (view))
    return;

  FxVec size = { GROWTH * ceil (view.size.x / GROWTH), GROWTH * ceil (view.size.y / GROWTH) };
  GtkFxCanvas canvas =
      gtk_fx_sight_cover (&(GtkFxSight){ .scale = gtk_fx_compat_get_scale (owner) },
                          (FxRect){ .size = size }, 1, MAX_SIDE);

  if (!fx_rect_equal (gtk_fx_canvas_get_rect (&canvas), gtk_fx_canvas_get_rect (&ink->canvas))
      || canvas.pixel_width != ink->canvas.pixel_width)
    forget_picture (ink);
  ink->canvas = canvas;
  if (ink->n_painted < ink->strokes->len)
    paint_new_strokes (ink);

  graphene_rect_t clip = gtk_fx_rect_to_graphene (view);

  gtk_snapshot_push_clip (snapshot, &clip);
  gtk_snapshot_append_node (snapshot, ink->picture);
  gtk_snapshot_pop (snapshot);
}
