/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "scene.h"

#include "lighting.h"

/* How far a flat band may lie from the true roll, in device pixels. It also makes the outermost
 * band 0.8 pixels wide, enough to hold the whole antialiased edge. */
#define BAND_TOLERANCE 0.2

/* Washes are straight across a band, so one is at most this share of the bend. */
#define SHADING_STEP 0.12

typedef enum
{
  SIDE_FRONT, /* the flat part, and the lower half of the roll */
  SIDE_BACK,  /* the upper half of the roll, and the flap */
} Side;

typedef struct
{
  FxLighting lighting;
  const FxPageFace *face;
  double pixel;
} Sheet;

/* A line across the leaf, parallel to the axis. */
typedef struct
{
  double depth; /* in from the outer edge of the roll, as seen */
  double paper; /* past the axis, along the paper */
  FxColor wash;
} Cut;

/* The angle around a roll from its outer edge to a depth. */
static double
angle_at_depth (double depth, double radius)
{
  return depth >= radius ? G_PI_2 : acos (1 - depth / radius);
}

static Cut
cut_at (const Sheet *sheet, Side side, double depth)
{
  double radius = sheet->lighting.curl.radius;
  double from_edge = radius * angle_at_depth (depth, radius) + MAX (0, depth - radius);

  if (side == SIDE_FRONT)
    return (Cut){ depth, G_PI_2 * radius - from_edge,
                  fx_lighting_front_wash (&sheet->lighting, sheet->face->paper, depth) };
  return (Cut){ depth, G_PI_2 * radius + from_edge,
                fx_lighting_back_wash (&sheet->lighting, sheet->face->paper, depth) };
}

/* A chord over the angle a lies r (1 - cos (a / 2)) from its arc. */
static double
next_depth (const Sheet *sheet, double depth)
{
  double radius = sheet->lighting.curl.radius;
  double next = depth + MAX (SHADING_STEP * sheet->lighting.bend, sheet->pixel);

  if (depth >= radius)
    return next;

  double angle =
      angle_at_depth (depth, radius) + 2 * angle_at_depth (BAND_TOLERANCE * sheet->pixel, radius);

  return MIN (next, angle >= G_PI_2 ? radius : radius * (1 - cos (angle)));
}

/* The front stops short of the outer edge, or its print would tint the back's soft edge. A leaf that
 * has barely lifted has no back to hide that gap. */
static double
front_inset (const Sheet *sheet)
{
  return MIN (sheet->pixel / 2, sheet->lighting.lifted / 4);
}

static void
add_band (const Sheet *sheet, Side side, Cut outer, Cut inner, FxDrawList *list)
{
  const FxCurl *curl = &sheet->lighting.curl;
  FxVec size = sheet->lighting.size, normal = curl->past_axis.slope;
  FxLinear depth = fx_linear_below (curl->past_axis, curl->radius);
  FxLinear paper_across = fx_linear_between (curl->past_axis, outer.paper, inner.paper);
  FxFacet facet = {
    .outline = fx_polygon_rectangle ((FxVec){ 0, 0 }, size, TRUE),
    .wash_position = fx_linear_between (depth, outer.depth, inner.depth),
    .wash_from = outer.wash,
    .wash_to = inner.wash,
  };

  fx_polygon_clip (&facet.outline, paper_across, side == SIDE_BACK && outer.depth == 0);
  fx_polygon_clip (&facet.outline, fx_linear_below (paper_across, 1), FALSE);

  /* Paper moves only along the normal, by an amount that is linear across the band. */
  double outer_shift = curl->radius - outer.depth - outer.paper;
  double inner_shift = curl->radius - inner.depth - inner.paper;

  for (guint i = 0; i < facet.outline.n_points; i++)
    {
      FxVec *point = &facet.outline.points[i];
      double shift =
          outer_shift + (inner_shift - outer_shift) * fx_linear_at (paper_across, *point);

      *point = fx_vec_add (*point, fx_vec_scale (normal, shift));
    }

  /* The image position undoes that shift. */
  FxLinear shift = fx_linear_scale (facet.wash_position, inner_shift - outer_shift);

  shift.offset += outer_shift;
  facet.u = fx_linear_scale (shift, -normal.x / size.x);
  facet.v = fx_linear_scale (shift, -normal.y / size.y);
  facet.u.slope.x += 1 / size.x;
  facet.v.slope.y += 1 / size.y;

  if (side == SIDE_FRONT)
    fx_polygon_clip (&facet.outline, fx_linear_above (depth, front_inset (sheet)), FALSE);

  fx_draw_list_add_facet (list, &facet);
}

static void
add_side (const Sheet *sheet, Side side, FxDrawList *list)
{
  const FxLighting *lighting = &sheet->lighting;
  double shaded = side == SIDE_FRONT ? lighting->curl.radius : fx_lighting_back_extent (lighting);
  Cut outer = cut_at (sheet, side, 0);

  fx_draw_list_begin_surface (list, sheet->face->image);
  while (outer.depth < shaded)
    {
      Cut inner = cut_at (sheet, side, next_depth (sheet, outer.depth));

      add_band (sheet, side, outer, inner, list);
      outer = inner;
    }
  add_band (sheet, side, outer,
            cut_at (sheet, side, outer.depth + 2 * fx_vec_length (lighting->size)), list);
}

static Sheet
sheet_for_leaf (const FxBook *book, const FxPageLook *look, guint index)
{
  FxCurl curl = fx_leaf_get_curl (&book->leaves[index], &book->tuning);

  /* A roll thinner than a pixel cannot hold an edge: draw the fold that has the same flap. */
  if (curl.radius < look->pixel)
    curl = (FxCurl){ fx_linear_above (curl.past_axis, G_PI_2 * curl.radius), 0 };

  return (Sheet){ fx_lighting_for_curl (curl, book->tuning.size), &look->leaves[index],
                  look->pixel };
}

static void
add_page_beneath (FxVec size, const FxPageLook *look, const Sheet *cover, FxDrawList *list)
{
  FxFacet facet = {
    .outline = fx_polygon_rectangle ((FxVec){ 0, 0 }, size, FALSE),
    .u = { { 1 / size.x, 0 }, 0 },
    .v = { { 0, 1 / size.y }, 0 },
  };

  if (cover)
    fx_polygon_clip (&facet.outline,
                     fx_linear_above (cover->lighting.curl.past_axis, -2 * look->pixel), FALSE);
  fx_draw_list_begin_surface (list, look->beneath);
  fx_draw_list_add_facet (list, &facet);
}

/* Earlier leaves lie on top before the roll, and later leaves on top after it. */
void
fx_page_scene_draw (const FxBook *book, const FxPageLook *look, FxDrawList *list)
{
  Sheet sheets[FX_BOOK_MAX_LEAVES];
  guint n_leaves = book->n_leaves;

  for (guint i = 0; i < n_leaves; i++)
    sheets[i] = sheet_for_leaf (book, look, i);

  add_page_beneath (book->tuning.size, look, n_leaves > 0 ? &sheets[n_leaves - 1] : NULL, list);

  for (guint i = n_leaves; i-- > 0;)
    {
      fx_lighting_add_roll_shadow (&sheets[i].lighting, look->shadow_opacity, list);
      add_side (&sheets[i], SIDE_FRONT, list);
    }

  for (guint i = 0; i < n_leaves; i++)
    {
      fx_lighting_add_flap_shadow (&sheets[i].lighting, look->shadow_opacity, list);
      add_side (&sheets[i], SIDE_BACK, list);
    }
}
