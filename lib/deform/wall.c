/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "wall.h"

/* Patches take half of the tolerance, and a painter that cuts them into triangles has what is left. */
#define PATCH_TOLERANCE (FX_WALL_TOLERANCE / 2)
#define MAX_STEPS 32

/* A patch is compared with the map at this many steps along each side. */
#define PROBES 4

/* In px: a tile that is nearer to its place is drawn there. */
#define LEAST_MOVE 0.03

void
fx_wall_init (FxWall *wall)
{
  *wall = (FxWall){ g_array_new (FALSE, FALSE, sizeof (FxWallTile)),
                    g_array_new (FALSE, FALSE, sizeof (FxVec)),
                    g_array_new (FALSE, FALSE, sizeof (FxRect)) };
}

void
fx_wall_clear (FxWall *wall)
{
  g_clear_pointer (&wall->tiles, g_array_unref);
  g_clear_pointer (&wall->points, g_array_unref);
  g_clear_pointer (&wall->tree, g_array_unref);
}

void
fx_wall_reset (FxWall *wall)
{
  g_array_set_size (wall->tiles, 0);
  g_array_set_size (wall->points, 0);
  g_array_set_size (wall->tree, 0);
}

static FxVec *
point_at (const FxWall *wall, const FxWallTile *tile, guint column, guint row)
{
  return &g_array_index (wall->points, FxVec, tile->first + row * (tile->steps + 1) + column);
}

static FxQuad
patch_at (const FxWall *wall, const FxWallTile *tile, guint column, guint row)
{
  return (FxQuad){ { *point_at (wall, tile, column, row), *point_at (wall, tile, column + 1, row),
                     *point_at (wall, tile, column + 1, row + 1),
                     *point_at (wall, tile, column, row + 1) } };
}

FxVec
fx_wall_map (const FxWall *wall, const FxWallTile *tile, FxVec point)
{
  if (!tile->moved)
    return point;

  FxVec place = fx_vec_scale (fx_rect_get_share (tile->frame, point), tile->steps);
  guint column = (guint) fx_clamp (place.x, 0, tile->steps - 1);
  guint row = (guint) fx_clamp (place.y, 0, tile->steps - 1);
  FxQuad patch = patch_at (wall, tile, column, row);

  return fx_quad_at (&patch, (FxVec){ place.x - column, place.y - row });
}

FxVec
fx_wall_unmap (const FxWall *wall, const FxWallTile *tile, FxVec point)
{
  FxVec best = point;
  double least = INFINITY;

  for (guint i = 0; tile->moved && i < tile->steps * tile->steps; i++)
    {
      guint column = i % tile->steps, row = i / tile->steps;
      FxQuad patch = patch_at (wall, tile, column, row);
      FxVec share = fx_quad_invert (&patch, point);
      double miss = fx_vec_distance (share, (FxVec){ 0.5, 0.5 })
                    + fx_vec_distance (fx_quad_at (&patch, share), point);

      if (miss < least)
        {
          least = miss;
          best = fx_rect_at (tile->frame, (FxVec){ (column + share.x) / tile->steps,
                                                   (row + share.y) / tile->steps });
        }
    }
  return best;
}

static FxVec
rest_point (const FxWallTile *tile, guint column, guint row, guint steps)
{
  return fx_rect_at (tile->frame, (FxVec){ (double) column / steps, (double) row / steps });
}

static void
cut (FxWall *wall, const FxDeformer *deformer, FxCell cell, FxWallTile *tile)
{
  g_array_set_size (wall->points, tile->first + (tile->steps + 1) * (tile->steps + 1));
  for (guint row = 0; row <= tile->steps; row++)
    for (guint column = 0; column <= tile->steps; column++)
      {
        FxVec point = rest_point (tile, column, row, tile->steps);

        *point_at (wall, tile, column, row) =
            tile->moved ? deformer->klass->map (deformer, cell, point) : point;
      }
}

static double
measure_error (const FxWall *wall, const FxDeformer *deformer, FxCell cell, const FxWallTile *tile)
{
  guint steps = tile->steps * PROBES;
  double worst = 0;

  for (guint row = 0; row <= steps; row++)
    for (guint column = 0; column <= steps; column++)
      {
        FxVec point = rest_point (tile, column, row, steps);

        worst = fmax (worst, fx_vec_distance (fx_wall_map (wall, tile, point),
                                              deformer->klass->map (deformer, cell, point)));
      }
  return worst;
}

void
fx_wall_add (FxWall *wall, const FxDeformer *deformer, FxCell cell, FxWallTile tile)
{
  tile.first = wall->points->len;
  tile.steps = 1;
  tile.moved = FALSE;
  cut (wall, deformer, cell, &tile);
  tile.moved = deformer && measure_error (wall, deformer, cell, &tile) > LEAST_MOVE;
  while (tile.moved)
    {
      cut (wall, deformer, cell, &tile);
      tile.error = measure_error (wall, deformer, cell, &tile);
      if (tile.error <= PATCH_TOLERANCE || tile.steps == MAX_STEPS)
        break;
      tile.steps *= 2;
    }

  tile.bounds = (FxRect){ *point_at (wall, &tile, 0, 0) };
  for (guint i = tile.first; i < wall->points->len; i++)
    tile.bounds = fx_rect_union (tile.bounds, (FxRect){ g_array_index (wall->points, FxVec, i) });
  g_array_append_val (wall->tiles, tile);
  g_array_set_size (wall->tree, 0);
}

void
fx_wall_draw_tile (
    const FxWall *wall, const FxWallTile *tile, FxImage *image, FxVec origin, FxDrawList *list)
{
  double side = 1.0 / tile->steps;

  for (guint row = 0; row < tile->steps; row++)
    for (guint column = 0; column < tile->steps; column++)
      {
        FxPatch patch = { patch_at (wall, tile, column, row),
                          { { column * side, row * side }, { side, side } },
                          image,
                          FX_WALL_TOLERANCE - MIN (2 * tile->error, PATCH_TOLERANCE) };

        for (guint i = 0; i < 4; i++)
          patch.quad.corners[i] = fx_vec_sub (patch.quad.corners[i], origin);
        fx_draw_list_add_patch (list, &patch);
      }
}
