/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-cairo-painter-private.h"

#include "gtk-fx-raster-private.h"

/* How far facets are painted past their soft and hard edges, in device pixels. */
#define SOFT_BLEED 1.0
#define SEAM_OVERLAP (1.0 / 16)

/* Traces every polygon clockwise, so that in one path their shared edges cancel. */
static void
trace_polygon (cairo_t *cr, const FxPolygon *polygon)
{
  gboolean clockwise = fx_polygon_signed_area (polygon) > 0;

  cairo_new_sub_path (cr);
  for (guint i = 0; i < polygon->n_points; i++)
    {
      FxVec point = polygon->points[clockwise ? i : polygon->n_points - 1 - i];

      cairo_line_to (cr, point.x, point.y);
    }
  cairo_close_path (cr);
}

/* The whole device pixels that the current path touches. */
static cairo_rectangle_int_t
path_pixels (cairo_t *cr)
{
  double left, top, right, bottom;

  cairo_path_extents (cr, &left, &top, &right, &bottom);
  cairo_user_to_device (cr, &left, &top);
  cairo_user_to_device (cr, &right, &bottom);
  return (cairo_rectangle_int_t){ (int) floor (left), (int) floor (top),
                                  (int) (ceil (right) - floor (left)),
                                  (int) (ceil (bottom) - floor (top)) };
}

static void
set_image_source (cairo_t *cr, const FxFacet *facet, cairo_surface_t *pixels)
{
  FxLinear x = fx_linear_scale (facet->u, cairo_image_surface_get_width (pixels));
  FxLinear y = fx_linear_scale (facet->v, cairo_image_surface_get_height (pixels));
  cairo_matrix_t to_image = { x.slope.x, y.slope.x, x.slope.y, y.slope.y, x.offset, y.offset };
  cairo_pattern_t *pattern = cairo_pattern_create_for_surface (pixels);

  cairo_pattern_set_matrix (pattern, &to_image);
  cairo_pattern_set_filter (pattern, CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (pattern, CAIRO_EXTEND_PAD);
  cairo_set_source (cr, pattern);
  cairo_pattern_destroy (pattern);
}

static void
set_wash_source (cairo_t *cr, const FxFacet *facet)
{
  FxColor from = facet->wash_from, to = facet->wash_to;

  if (fx_color_equal (from, to))
    {
      cairo_set_source_rgba (cr, from.red, from.green, from.blue, from.alpha);
      return;
    }

  FxVec slope = facet->wash_position.slope, corner = facet->outline.points[0];
  FxVec span = fx_vec_scale (slope, 1 / fx_vec_dot (slope, slope));
  FxVec start =
      fx_vec_sub (corner, fx_vec_scale (span, fx_linear_at (facet->wash_position, corner)));
  cairo_pattern_t *pattern =
      cairo_pattern_create_linear (start.x, start.y, start.x + span.x, start.y + span.y);

  cairo_pattern_add_color_stop_rgba (pattern, 0, from.red, from.green, from.blue, from.alpha);
  cairo_pattern_add_color_stop_rgba (pattern, 1, to.red, to.green, to.blue, to.alpha);
  cairo_set_source (cr, pattern);
  cairo_pattern_destroy (pattern);
}

static void
paint_facet (cairo_t *cr, const FxFacet *facet, cairo_surface_t *pixels, double pixel)
{
  FxPolygon grown = fx_polygon_grow (&facet->outline, SOFT_BLEED * pixel, SEAM_OVERLAP * pixel);

  trace_polygon (cr, &grown);
  set_image_source (cr, facet, pixels);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_fill_preserve (cr);

  if (facet->wash_from.alpha > 0 || facet->wash_to.alpha > 0)
    {
      set_wash_source (cr, facet);
      cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
      cairo_fill_preserve (cr);
    }
  cairo_new_path (cr);
}

/* A group is as large as the clip, and clearing it costs by the pixel. */
static void
clip_to_path_pixels (cairo_t *cr)
{
  cairo_rectangle_int_t area = path_pixels (cr);
  cairo_matrix_t to_pixels;

  cairo_new_path (cr);
  cairo_get_matrix (cr, &to_pixels);
  cairo_identity_matrix (cr);
  cairo_rectangle (cr, area.x - 1, area.y - 1, area.width + 2, area.height + 2);
  cairo_clip (cr);
  cairo_set_matrix (cr, &to_pixels);
}

/* Antialiasing each facet would leave seams between them. They are painted without it, a little too
 * large, and the outline of them all is antialiased once. */
static void
paint_surface (cairo_t *cr, const FxDrawList *list, const FxOp *op, double pixel)
{
  if (op->count == 0)
    return;

  for (guint i = 0; i < op->count; i++)
    trace_polygon (cr, &fx_draw_list_facet (list, op, i)->outline);
  clip_to_path_pixels (cr);
  cairo_push_group (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  for (guint i = 0; i < op->count; i++)
    paint_facet (cr, fx_draw_list_facet (list, op, i), op->image->pixels, pixel);
  cairo_pop_group_to_source (cr);

  for (guint i = 0; i < op->count; i++)
    {
      FxPolygon grown =
          fx_polygon_grow (&fx_draw_list_facet (list, op, i)->outline, 0, SEAM_OVERLAP * pixel);

      trace_polygon (cr, &grown);
    }
  cairo_fill (cr);
}

static cairo_surface_t *
create_shadow_mask (cairo_t *cr, const FxShadow *shadow, cairo_rectangle_int_t area)
{
  cairo_surface_t *mask = cairo_image_surface_create (CAIRO_FORMAT_A8, area.width, area.height);
  guchar *row = cairo_image_surface_get_data (mask);
  FxVec step = { 1, 1 };

  cairo_device_to_user_distance (cr, &step.x, &step.y);
  for (int y = 0; row && y < area.height; y++, row += cairo_image_surface_get_stride (mask))
    for (int x = 0; x < area.width; x++)
      {
        FxVec centre = { (area.x + x + 0.5) * step.x, (area.y + y + 0.5) * step.y };

        row[x] = (guchar) (255.5 * fx_shadow_density (shadow, centre));
      }
  cairo_surface_mark_dirty (mask);
  return mask;
}

static void
paint_shadow (cairo_t *cr, const FxShadow *shadow)
{
  FxColor color = shadow->color;

  trace_polygon (cr, &shadow->outline);
  cairo_rectangle_int_t area = path_pixels (cr);
  cairo_surface_t *mask = create_shadow_mask (cr, shadow, area);

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_clip (cr);
  cairo_identity_matrix (cr);
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, color.alpha);
  cairo_mask_surface (cr, mask, area.x, area.y);
  cairo_surface_destroy (mask);
}

GdkTexture *
gtk_fx_cairo_paint (const FxDrawList *list, const GtkFxCanvas *canvas)
{
  GtkFxRaster raster = gtk_fx_raster_begin (canvas->pixel_width, canvas->pixel_height);
  cairo_t *cr = raster.cr;

  cairo_scale (cr, (double) canvas->pixel_width / canvas->width,
               (double) canvas->pixel_height / canvas->height);
  for (guint i = 0; i < list->ops->len; i++)
    {
      const FxOp *op = fx_draw_list_op (list, i);

      cairo_save (cr);
      switch (op->kind)
        {
        case FX_OP_SURFACE:
          paint_surface (cr, list, op, gtk_fx_canvas_get_pixel (canvas));
          break;
        case FX_OP_SHADOW:
          paint_shadow (cr, fx_draw_list_shadow (list, op));
          break;
        case FX_OP_STROKE:
          gtk_fx_cairo_paint_stroke (cairo_get_target (cr), list, op, canvas);
          break;
        case FX_OP_PATCHES:
          gtk_fx_cairo_paint_patches (cairo_get_target (cr), list, op, canvas);
          break;
        case FX_OP_MESH:
          gtk_fx_cairo_paint_mesh (cairo_get_target (cr), list, op, canvas);
          break;
        }
      cairo_restore (cr);
    }
  return gtk_fx_raster_finish (raster);
}
