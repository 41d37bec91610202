/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "folds.h"

/* Keeps rounding from finding the same corner again. */
#define SLACK 1e-9

/* With a share s of the offsets, the area at a corner is (1 + s a.x) (1 + s b.y) - s^2 a.y b.x of
 * that at rest, where a and b are the offsets' slopes along its two edges. */
static double
limit_share (double share, FxVec a, FxVec b, double least_area)
{
  double linear = a.x + b.y, square = fx_vec_cross (a, b), room = 1 - least_area;

  if (room + share * (linear + share * square) > -SLACK)
    return share;
  return MIN (share, 2 * room / (sqrt (MAX (0, linear * linear - 4 * square * room)) - linear));
}

static FxVec
get_offset (const double *offsets, gsize stride, guint node)
{
  const double *offset = offsets + node * stride / sizeof (double);

  return (FxVec){ offset[0], offset[1] };
}

static double
limit_by_cells (
    double share, const FxMesh *mesh, const double *offsets, gsize stride, double least_area)
{
  guint row_length = fx_mesh_count_lines (mesh, 0);

  for (guint row = 0; row + 1 < fx_mesh_count_lines (mesh, 1); row++)
    for (guint column = 0; column + 1 < row_length; column++)
      {
        FxVec size = fx_mesh_get_cell_rect (mesh, (FxCell){ column, row }).size, corners[4];

        for (guint i = 0; i < 4; i++)
          corners[i] = get_offset (offsets, stride, (row + i / 2) * row_length + column + i % 2);
        for (guint i = 0; i < 4; i++)
          share = limit_share (
              share, fx_vec_scale (fx_vec_sub (corners[i | 1], corners[i & 2]), 1 / size.x),
              fx_vec_scale (fx_vec_sub (corners[i | 2], corners[i & 1]), 1 / size.y), least_area);
      }
  return share;
}

/* A cell that has turned nearly half way round is thin at a middling share, so a smaller share can
 * fold what a larger one did not. */
double
fx_folds_find_share (const FxMesh *mesh, const double *offsets, gsize stride, double least_area)
{
  for (double share = 1;;)
    {
      double safer = limit_by_cells (share, mesh, offsets, stride, least_area);

      if (!(safer < share))
        return share;
      share = safer;
    }
}
