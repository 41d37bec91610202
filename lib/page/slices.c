/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "slices.h"

/* How far a flat slice may lie from the true roll, in device pixels. It also makes the outermost
 * slice 0.8 pixels wide, enough to hold the whole antialiased edge. */
#define SLICE_TOLERANCE 0.2

/* Washes are straight across a slice, so one is at most this share of the bend. */
#define SHADING_STEP 0.12

typedef struct
{
  const FxLighting *lighting;
  const FxPrint *print;
  FxSlicesPart part;
} Slices;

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
cut_at (const Slices *slices, double depth)
{
  double radius = slices->lighting->curl.radius;
  double from_edge = radius * angle_at_depth (depth, radius) + MAX (0, depth - radius);
  FxColor paper = slices->print->face.paper;

  if (slices->part == FX_SLICES_FRONT)
    return (Cut){ depth, G_PI_2 * radius - from_edge,
                  fx_lighting_front_wash (slices->lighting, paper, depth) };

  FxColor wash = fx_lighting_back_wash (slices->lighting, paper, depth);

  if (slices->part == FX_SLICES_BLANK_BACK)
    wash = fx_color_over (wash, fx_lighting_blank_back (paper));
  return (Cut){ depth, G_PI_2 * radius + from_edge, wash };
}

/* A chord over the angle a lies r (1 - cos (a / 2)) from its arc. */
static double
next_depth (const Slices *slices, double depth)
{
  double radius = slices->lighting->curl.radius;
  double next = depth + MAX (SHADING_STEP * slices->lighting->bend, slices->print->pixel);

  if (depth >= radius)
    return next;

  double angle = angle_at_depth (depth, radius)
                 + 2 * angle_at_depth (SLICE_TOLERANCE * slices->print->pixel, radius);

  return MIN (next, angle >= G_PI_2 ? radius : radius * (1 - cos (angle)));
}

/* The front stops short of the outer edge, or its print would tint the back's soft edge. A leaf that
 * has barely lifted has no back to hide that gap. */
static double
front_inset (const Slices *slices)
{
  return MIN (slices->print->pixel / 2, slices->lighting->lifted / 4);
}

static void
add_slice (const Slices *slices, Cut outer, Cut inner, FxDrawList *list)
{
  const FxCurl *curl = &slices->lighting->curl;
  FxVec size = slices->lighting->size, normal = curl->past_axis.slope;
  FxLinear depth = fx_linear_below (curl->past_axis, curl->radius);
  FxLinear paper_across = fx_linear_between (curl->past_axis, outer.paper, inner.paper);
  FxFacet facet = {
    .outline = fx_polygon_rectangle ((FxVec){ 0, 0 }, size, TRUE),
    .wash_position = fx_linear_between (depth, outer.depth, inner.depth),
    .wash_from = outer.wash,
    .wash_to = inner.wash,
  };

  fx_polygon_clip (&facet.outline, paper_across,
                   slices->part != FX_SLICES_FRONT && outer.depth == 0);
  fx_polygon_clip (&facet.outline, fx_linear_below (paper_across, 1), FALSE);

  /* Paper moves only along the normal, by an amount that is linear across the slice. */
  double outer_shift = curl->radius - outer.depth - outer.paper;
  double inner_shift = curl->radius - inner.depth - inner.paper;

  for (guint i = 0; i < facet.outline.n_points; i++)
    {
      FxVec *point = &facet.outline.points[i];
      double shift =
          outer_shift + (inner_shift - outer_shift) * fx_linear_at (paper_across, *point);

      *point = fx_vec_add (*point, fx_vec_scale (normal, shift));
    }

  /* The position on the paper undoes that shift. */
  FxLinear shift = fx_linear_scale (facet.wash_position, inner_shift - outer_shift);

  shift.offset += outer_shift;
  FxAffine to_paper = { fx_linear_scale (shift, -normal.x), fx_linear_scale (shift, -normal.y) };

  to_paper.x.slope.x += 1;
  to_paper.y.slope.y += 1;

  if (slices->part == FX_SLICES_FRONT)
    fx_polygon_clip (&facet.outline, fx_linear_above (depth, front_inset (slices)), FALSE);

  fx_print_add_facet (slices->print, &facet, to_paper, list);
}

void
fx_slices_draw (const FxLighting *lighting,
                const FxPrint *print,
                FxSlicesPart part,
                FxDrawList *list)
{
  Slices slices = { lighting, print, part };
  double shaded =
      part == FX_SLICES_FRONT ? lighting->curl.radius : fx_lighting_back_extent (lighting);
  Cut outer = cut_at (&slices, 0);

  fx_draw_list_begin_surface (list, print->face.image);
  while (outer.depth < shaded)
    {
      Cut inner = cut_at (&slices, next_depth (&slices, outer.depth));

      add_slice (&slices, outer, inner, list);
      outer = inner;
    }
  add_slice (&slices, outer, cut_at (&slices, outer.depth + 2 * fx_vec_length (lighting->size)),
             list);
}
