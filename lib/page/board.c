/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "board.h"

#include "lighting.h"

/* The eye is above the middle of the spine, at this many times the longer side of a page. */
#define EYE_HEIGHT 4.0

/* How far the print in a cell may lie from its true place, in device pixels. */
#define CELL_TOLERANCE 0.2

/* Enough for that tolerance on an 8K screen. */
#define MAX_CELLS_ACROSS 48

static double
magnification (FxVec size, double angle, double depth, double across)
{
  return 1 / (1 - depth * across * sin (angle) / (EYE_HEIGHT * MAX (size.x, size.y)));
}

double
fx_board_find_depth (FxVec size, double growth)
{
  return MIN (1, growth / (1 + growth) * EYE_HEIGHT * MAX (size.x, size.y) / size.x);
}

/* True perspective would push the free edge outward as it starts to rise, away from a finger that
 * pulls it in. So the picture is narrowed until that edge is at W cos (angle). */
FxVec
fx_board_map (FxVec size, double angle, double depth, FxVec point)
{
  double scale = magnification (size, angle, depth, point.x);

  return (FxVec){ point.x * cos (angle) * scale / magnification (size, angle, depth, size.x),
                  size.y / 2 + (point.y - size.y / 2) * scale };
}

/* The affine map that best fits a quad misses each corner by a quarter of the difference between
 * the lengths of its sides. That falls with the square of the number of cells across. */
static guint
count_cells (FxVec size, double angle, double depth, double pixel)
{
  double growth = size.y * (magnification (size, angle, depth, size.x) - 1);
  double sag = size.x * fabs (cos (angle)) * (magnification (size, angle, depth, size.x) - 1);

  return (guint) fx_clamp (ceil (sqrt (MAX (growth, sag) / (4 * CELL_TOLERANCE * pixel))), 1,
                           MAX_CELLS_ACROSS);
}

/* From the paper to a quad whose corners are in the order of a rectangle's. */
static FxAffine
fit_cell (const FxPolygon *quad, FxVec low, FxVec high)
{
  const FxVec *p = quad->points;
  FxVec across = fx_vec_sub (fx_vec_lerp (p[1], p[2], 0.5), fx_vec_lerp (p[0], p[3], 0.5));
  FxVec along = fx_vec_sub (fx_vec_lerp (p[3], p[2], 0.5), fx_vec_lerp (p[0], p[1], 0.5));
  FxVec centre = fx_vec_lerp (fx_vec_lerp (p[0], p[2], 0.5), fx_vec_lerp (p[1], p[3], 0.5), 0.5);
  FxVec span = fx_vec_sub (high, low);
  FxAffine fit = { { { across.x / span.x, along.x / span.y }, 0 },
                   { { across.y / span.x, along.y / span.y }, 0 } };
  FxVec shift = fx_vec_sub (centre, fx_affine_point (fit, fx_vec_lerp (low, high, 0.5)));

  fit.x.offset = shift.x;
  fit.y.offset = shift.y;
  return fit;
}

void
fx_board_draw (FxVec size, double angle, double depth, const FxPrint *print, FxDrawList *list)
{
  double edge = size.x * cos (angle);
  guint n = count_cells (size, angle, depth, print->pixel);
  FxVec cell = fx_vec_scale (size, 1.0 / n);
  FxFacet lit = {
    .wash_position = fx_linear_between ((FxLinear){ { 1, 0 }, 0 }, 0, edge),
    .wash_from = fx_lighting_board_wash (print->face.paper, angle, 0),
    .wash_to = fx_lighting_board_wash (print->face.paper, angle, 1),
  };

  if (fabs (edge) < print->pixel / 2)
    return;

  fx_draw_list_begin_surface (list, print->face.image);
  for (guint row = 0; row < n; row++)
    for (guint column = 0; column < n; column++)
      {
        FxVec low = { column * cell.x, row * cell.y }, high = fx_vec_add (low, cell);
        FxFacet facet = lit;

        facet.outline = fx_polygon_rectangle (low, high, FALSE);
        facet.outline.soft[0] = row == 0;
        facet.outline.soft[1] = column == n - 1;
        facet.outline.soft[2] = row == n - 1;
        for (guint i = 0; i < facet.outline.n_points; i++)
          facet.outline.points[i] = fx_board_map (size, angle, depth, facet.outline.points[i]);

        fx_print_add_facet (print, &facet, fx_affine_invert (fit_cell (&facet.outline, low, high)),
                            list);
      }
}
