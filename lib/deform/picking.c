/* Which tile of a wall is under a point, by halving the tiles until one is left.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "wall.h"

/* The halves of node n are nodes 2 n and 2 n + 1. */
#define ROOT 1

static FxRect
build_tree (FxWall *wall, guint node, guint first, guint count)
{
  guint half = count / 2;
  FxRect bounds = count == 1
                      ? fx_wall_tile (wall, first)->bounds
                      : fx_rect_union (build_tree (wall, 2 * node, first, half),
                                       build_tree (wall, 2 * node + 1, first + half, count - half));

  g_array_index (wall->tree, FxRect, node) = bounds;
  return bounds;
}

static guint
count_steps (const FxWallTile *tile)
{
  return MAX (tile->columns, tile->rows);
}

/* Goes round the body in four times as many steps, with a corner wherever two patches meet. */
static FxVec
get_outline_point (const FxWall *wall, const FxWallTile *tile, guint index)
{
  double along = (double) (index % count_steps (tile)) / count_steps (tile);
  FxVec shares[] = { { along, 0 }, { 1, along }, { 1 - along, 1 }, { 0, 1 - along } };

  return fx_wall_map (
      wall, tile,
      fx_rect_clamp (tile->body, fx_rect_at (tile->frame, shares[index / count_steps (tile) % 4])));
}

/* A ray from a point inside crosses the outline an odd number of times. */
static gboolean
holds (const FxWall *wall, const FxWallTile *tile, FxVec point)
{
  FxVec from = get_outline_point (wall, tile, 0);
  gboolean inside = FALSE;

  for (guint i = 1; i <= 4 * count_steps (tile); i++)
    {
      FxVec to = get_outline_point (wall, tile, i);

      if ((from.y <= point.y) != (to.y <= point.y)
          && point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y))
        inside = !inside;
      from = to;
    }
  return inside;
}

/* Where a tile lies over itself, its outline counts that as outside. */
static gboolean
holds_folded (const FxWall *wall, const FxWallTile *tile, FxVec point)
{
  FxVec rest = fx_wall_unmap (wall, tile, point);

  return fx_rect_contains (tile->body, rest)
         && fx_vec_distance (fx_wall_map (wall, tile, rest), point) <= FX_WALL_TOLERANCE;
}

static const FxWallTile *
search (FxWall *wall, FxVec point, guint node, guint first, guint count)
{
  guint half = count / 2;

  wall->n_tests++;
  if (!fx_rect_contains (g_array_index (wall->tree, FxRect, node), point))
    return NULL;
  if (count == 1)
    {
      const FxWallTile *tile = fx_wall_tile (wall, first);

      return (tile->folded ? holds_folded : holds) (wall, tile, point) ? tile : NULL;
    }

  const FxWallTile *later = search (wall, point, 2 * node + 1, first + half, count - half);

  if (later && later->moved)
    return later;

  const FxWallTile *earlier = search (wall, point, 2 * node, first, half);

  return earlier && (earlier->moved || !later) ? earlier : later;
}

const FxWallTile *
fx_wall_pick (FxWall *wall, FxVec point)
{
  wall->n_tests = 0;
  if (wall->tiles->len == 0)
    return NULL;

  if (wall->tree->len == 0)
    {
      g_array_set_size (wall->tree, 4 * wall->tiles->len);
      build_tree (wall, ROOT, 0, wall->tiles->len);
    }
  return search (wall, point, ROOT, 0, wall->tiles->len);
}
