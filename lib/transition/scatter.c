/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "scatter.h"

#include "deform/flock/fish.h"

#define CELLS 10 /* along the longer side */

/* A fish is drawn as this many patches from its tail to its nose. */
#define SLICES 8

/* As shares of the whole: by when the last column has set off, and how much later a fish may. */
#define WAVE 0.4
#define DAWDLE 0.08

/* As a share of its way: how long a cell takes to become a fish. */
#define SHAPING 0.25

/* How far it strays up or down, in cells; and the radians of its tail's beat on the whole way. */
#define WANDER 1.1
#define BEATS 22

static FxCell
count_cells (FxVec size)
{
  double side = MAX (size.x, size.y) / CELLS;

  return (FxCell){ (guint) MAX (round (size.x / side), 1), (guint) MAX (round (size.y / side), 1) };
}

/* Its edges lie on whole px, so that it meets its neighbours and the rest with no seam. */
static FxRect
get_cell (const FxScatter *scatter, FxCell cell)
{
  FxCell count = count_cells (scatter->sheet.size);
  FxVec size = scatter->sheet.size;
  FxVec low = { round (size.x * cell.column / count.column),
                round (size.y * cell.row / count.row) };
  FxVec high = { round (size.x * (cell.column + 1) / count.column),
                 round (size.y * (cell.row + 1) / count.row) };

  return (FxRect){ fx_vec_add (scatter->sheet.origin, low), fx_vec_sub (high, low) };
}

/* Those nearest the way out go first. */
static double
get_start (const FxScatter *scatter, guint column)
{
  guint count = count_cells (scatter->sheet.size).column;

  return WAVE * (scatter->leftward ? column : count - 1 - column) / count;
}

/* From 0 to 1, and spread evenly whatever the cell. */
static double
get_whim (FxCell cell)
{
  return fmod (0.754877666 * cell.column + 0.569840291 * cell.row, 1);
}

static FxFishPose
get_pose (const FxScatter *scatter, FxCell cell)
{
  FxRect rect = get_cell (scatter, cell), sheet = scatter->sheet;
  double whim = get_whim (cell), start = get_start (scatter, cell.column) + DAWDLE * whim;
  double time = fx_clamp ((scatter->gone - start) / (1 - WAVE - DAWDLE), 0, 1);
  double exit = scatter->leftward ? sheet.origin.x - 2 * rect.size.x
                                  : sheet.origin.x + sheet.size.x + rect.size.x;
  double way = exit - rect.origin.x, stray = WANDER * rect.size.y,
         phase = 2 * G_PI * whim + 4 * time;
  double shape = fx_smoothstep (time / SHAPING);
  double slope = stray * (sin (phase) + 4 * time * cos (phase)) / (fabs (way) * (2 * time + 0.5));
  double heading = scatter->leftward ? G_PI - atan (slope) : atan (slope);

  return (FxFishPose){
    { way * time * time, stray * time * sin (phase) }, shape * heading, shape, BEATS * time + phase
  };
}

FxRect
fx_scatter_get_rest (const FxScatter *scatter)
{
  FxCell count = count_cells (scatter->sheet.size);
  FxRect rest = { 0 };

  for (guint column = 0; column < count.column; column++)
    if (scatter->gone <= get_start (scatter, column))
      rest = fx_rect_join (rest,
                           fx_rect_union (get_cell (scatter, (FxCell){ column, 0 }),
                                          get_cell (scatter, (FxCell){ column, count.row - 1 })));
  return rest;
}

static void
draw_fish (const FxScatter *scatter, FxCell cell, FxImage *image, FxVec origin, FxDrawList *list)
{
  FxFishPose pose = get_pose (scatter, cell);
  FxNet net = { get_cell (scatter, cell), pose.shape > 0 ? SLICES : 1, 1 };
  FxVec points[2 * (SLICES + 1)], *below = points + net.columns + 1;

  pose.offset = fx_vec_sub (pose.offset, origin);
  fx_fish_map_net (pose, net.rect, net, points);
  for (guint i = 0; i < net.columns; i++)
    {
      FxVec low = fx_rect_get_share (scatter->sheet, fx_net_at (net, i, 0));
      FxVec high = fx_rect_get_share (scatter->sheet, fx_net_at (net, i + 1, 1));

      fx_draw_list_add_patch (list,
                              &(FxPatch){ { { points[i], points[i + 1], below[i + 1], below[i] } },
                                          { low, fx_vec_sub (high, low) },
                                          image,
                                          1 });
    }
}

void
fx_scatter_draw (const FxScatter *scatter, FxImage *image, FxVec origin, FxDrawList *list)
{
  FxCell count = count_cells (scatter->sheet.size);

  for (guint column = 0; column < count.column; column++)
    for (guint row = 0; row < count.row && scatter->gone > get_start (scatter, column); row++)
      draw_fish (scatter, (FxCell){ column, row }, image, origin, list);
}
