/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "wall.h"

/* Patches take half of the tolerance, and a painter that cuts them into triangles has what is left. */
#define PATCH_TOLERANCE (FX_WALL_TOLERANCE / 2)
#define MAX_STEPS 32

/* A patch is compared with the map at this many steps along each side, and at half as many once a
 * tile has that many patches across. */
#define PROBES 4

/* Light is known only at the corners of patches, so a shaded tile has at least this many across. */
#define SHADED_STEPS PROBES
#define FAINTEST_WASH (1.0f / 255)

/* In px: a tile that is nearer to its place is drawn there. */
#define LEAST_MOVE 0.03

void
fx_wall_init (FxWall *wall)
{
  *wall = (FxWall){ g_array_new (FALSE, FALSE, sizeof (FxWallTile)),
                    g_array_new (FALSE, FALSE, sizeof (FxVec)),
                    g_array_new (FALSE, TRUE, sizeof (FxWash)),
                    g_array_new (FALSE, FALSE, sizeof (FxVec)),
                    g_array_new (FALSE, FALSE, sizeof (FxRect)) };
}

void
fx_wall_clear (FxWall *wall)
{
  g_clear_pointer (&wall->tiles, g_array_unref);
  g_clear_pointer (&wall->points, g_array_unref);
  g_clear_pointer (&wall->washes, g_array_unref);
  g_clear_pointer (&wall->probes, g_array_unref);
  g_clear_pointer (&wall->tree, g_array_unref);
}

void
fx_wall_reset (FxWall *wall)
{
  g_array_set_size (wall->tiles, 0);
  g_array_set_size (wall->points, 0);
  g_array_set_size (wall->washes, 0);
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

static FxVec
get_rest_point (const FxWallTile *tile, guint column, guint row, FxVec share)
{
  return fx_rect_at (tile->frame,
                     (FxVec){ (column + share.x) / tile->steps, (row + share.y) / tile->steps });
}

FxVec
fx_wall_unmap (const FxWall *wall, const FxWallTile *tile, FxVec point)
{
  FxVec best = point;
  double least = INFINITY;

  for (guint i = tile->moved ? tile->steps * tile->steps : 0; i-- > 0;)
    {
      guint column = i % tile->steps, row = i / tile->steps;
      FxQuad patch = patch_at (wall, tile, column, row);
      FxVec share = fx_quad_invert (&patch, point);

      if (tile->folded && fx_quad_find (&patch, point, &share))
        return get_rest_point (tile, column, row, share);

      double miss = fx_vec_distance (share, (FxVec){ 0.5, 0.5 })
                    + fx_vec_distance (fx_quad_at (&patch, share), point);

      if (miss < least)
        {
          least = miss;
          best = get_rest_point (tile, column, row, share);
        }
    }
  return best;
}

static FxNet
get_net (const FxWallTile *tile, guint steps)
{
  return (FxNet){ tile->frame, steps, steps };
}

static guint
count_probes (const FxWallTile *tile)
{
  return tile->steps < PROBES ? PROBES : PROBES / 2;
}

static void
probe (FxWall *wall, FxDeformer *deformer, FxCell cell, const FxWallTile *tile)
{
  FxNet net = get_net (tile, tile->steps * count_probes (tile));

  g_array_set_size (wall->probes, fx_net_count_points (net));
  fx_deformer_map_net (deformer, &cell, net, (FxVec *) wall->probes->data);
}

/* Its points are the probes that fall on them, or with no move their places at rest. */
static void
cut (FxWall *wall, FxWallTile *tile)
{
  FxNet net = get_net (tile, tile->steps);
  guint probes = count_probes (tile), row_length = tile->steps * probes + 1;

  g_array_set_size (wall->points, tile->first + fx_net_count_points (net));
  for (guint row = 0; row <= tile->steps; row++)
    for (guint column = 0; column <= tile->steps; column++)
      *point_at (wall, tile, column, row) =
          tile->moved
              ? g_array_index (wall->probes, FxVec, (gsize) (row * row_length + column) * probes)
              : fx_net_at (net, column, row);
}

static double
measure_error (const FxWall *wall, const FxWallTile *tile)
{
  guint probes = count_probes (tile), row_length = tile->steps * probes + 1;
  double worst = 0;

  for (guint i = 0; i < tile->steps * tile->steps; i++)
    {
      guint column = i % tile->steps, row = i / tile->steps;
      FxQuad patch = patch_at (wall, tile, column, row);
      const FxVec *exact =
          &g_array_index (wall->probes, FxVec, (gsize) (row * row_length + column) * probes);

      for (guint down = 0; down <= probes; down++, exact += row_length)
        for (guint across = 0; across <= probes; across++)
          {
            FxVec share = { (double) across / probes, (double) down / probes };
            FxVec miss = fx_vec_sub (fx_quad_at (&patch, share), exact[across]);

            worst = MAX (worst, fx_vec_dot (miss, miss));
          }
    }
  return sqrt (worst);
}

static gboolean
is_shaded (FxDeformer *deformer, const FxWallTile *tile)
{
  FxWash washes[(SHADED_STEPS + 1) * (SHADED_STEPS + 1)];

  if (fx_deformer_shade_net (deformer, get_net (tile, SHADED_STEPS), washes))
    for (guint i = 0; i < G_N_ELEMENTS (washes); i++)
      if (washes[i].alpha > FAINTEST_WASH)
        return TRUE;
  return FALSE;
}

static void
bend (FxWall *wall, FxDeformer *deformer, FxCell cell, FxWallTile *tile)
{
  gboolean shaded = is_shaded (deformer, tile);

  probe (wall, deformer, cell, tile);
  tile->moved = shaded || measure_error (wall, tile) > LEAST_MOVE;
  while (tile->moved)
    {
      cut (wall, tile);
      tile->error = measure_error (wall, tile);
      if ((tile->error <= PATCH_TOLERANCE && (!shaded || tile->steps >= SHADED_STEPS))
          || tile->steps == MAX_STEPS)
        break;
      tile->steps *= 2;
      probe (wall, deformer, cell, tile);
    }

  g_array_set_size (wall->washes, wall->points->len);
  if (shaded)
    fx_deformer_shade_net (deformer, get_net (tile, tile->steps),
                           &g_array_index (wall->washes, FxWash, tile->first));
  for (guint i = 0; i < tile->steps * tile->steps; i++)
    {
      FxQuad patch = patch_at (wall, tile, i % tile->steps, i / tile->steps);

      tile->folded |= !fx_quad_is_convex (&patch);
    }
}

void
fx_wall_add (FxWall *wall, FxDeformer *deformer, FxCell cell, FxWallTile tile)
{
  tile.first = wall->points->len;
  tile.steps = 1;
  tile.moved = tile.folded = FALSE;
  cut (wall, &tile);
  g_array_set_size (wall->washes, wall->points->len);
  if (deformer)
    bend (wall, deformer, cell, &tile);

  tile.bounds = fx_rect_around (point_at (wall, &tile, 0, 0), wall->points->len - tile.first);
  g_array_append_val (wall->tiles, tile);
  g_array_set_size (wall->tree, 0);
}

void
fx_wall_draw_tile (const FxWall *wall,
                   const FxWallTile *tile,
                   FxImage *image,
                   FxRect pictured,
                   FxVec origin,
                   FxDrawList *list)
{
  FxNet net = get_net (tile, tile->steps);
  FxVec side = { tile->frame.size.x / pictured.size.x / tile->steps,
                 tile->frame.size.y / pictured.size.y / tile->steps };
  guint row_length = tile->steps + 1;

  for (guint row = 0; row < tile->steps; row++)
    for (guint column = 0; column < tile->steps; column++)
      {
        const FxWash *washes =
            &g_array_index (wall->washes, FxWash, tile->first + row * row_length + column);
        FxPatch patch = { patch_at (wall, tile, column, row),
                          { fx_rect_get_share (pictured, fx_net_at (net, column, row)), side },
                          image,
                          FX_WALL_TOLERANCE - MIN (2 * tile->error, PATCH_TOLERANCE),
                          { washes[0], washes[1], washes[row_length + 1], washes[row_length] } };

        for (guint i = 0; i < 4; i++)
          patch.quad.corners[i] = fx_vec_sub (patch.quad.corners[i], origin);
        fx_draw_list_add_patch (list, &patch);
      }
}
