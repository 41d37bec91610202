/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "wall.h"

#include "base/vectorize.h"

/* Patches take half of the tolerance, and a painter that cuts them into triangles has what is left. */
#define PATCH_TOLERANCE (FX_WALL_TOLERANCE / 2)
#define MAX_STEPS 32

/* A patch is compared with the map at this many steps along a side, and at half as many once a tile
 * has that many patches along it. */
#define PROBES 4

/* Light is known only at the corners of patches, so a shaded tile has at least this many each way. */
#define SHADED_STEPS PROBES
#define FAINTEST_WASH (1.0f / 255)

/* In px: a tile that is nearer to its place is drawn there. */
#define LEAST_MOVE 0.03

/* As a share of its length: how far a side may change for a tile to count as only slanted. */
#define MOST_SLANT 0.3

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
  return &g_array_index (wall->points, FxVec, tile->first + row * (tile->columns + 1) + column);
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

  FxVec share = fx_rect_get_share (tile->frame, point),
        place = { share.x * tile->columns, share.y * tile->rows };
  guint column = (guint) fx_clamp (place.x, 0, tile->columns - 1);
  guint row = (guint) fx_clamp (place.y, 0, tile->rows - 1);
  FxQuad patch = patch_at (wall, tile, column, row);

  return fx_quad_at (&patch, (FxVec){ place.x - column, place.y - row });
}

gboolean
fx_wall_get_slant (const FxWall *wall, const FxWallTile *tile, double tolerance, FxAffine *map)
{
  if (tile->columns > 1 || tile->rows > 1)
    return FALSE;

  FxQuad quad = patch_at (wall, tile, 0, 0);
  FxVec twist = fx_quad_get_twist (&quad), middle = { 0.5, 0.5 };
  FxVec across = fx_vec_scale (
      fx_vec_add (fx_vec_sub (quad.corners[1], quad.corners[0]), fx_vec_scale (twist, 0.5)),
      1 / tile->frame.size.x);
  FxVec down = fx_vec_scale (
      fx_vec_add (fx_vec_sub (quad.corners[3], quad.corners[0]), fx_vec_scale (twist, 0.5)),
      1 / tile->frame.size.y);

  *map = (FxAffine){ { { across.x, down.x } }, { { across.y, down.y } } };
  *map = fx_affine_after (
      fx_affine_shift (fx_vec_sub (fx_quad_at (&quad, middle),
                                   fx_affine_point (*map, fx_rect_at (tile->frame, middle)))),
      *map);
  return tile->error + fx_vec_length (twist) / 4 <= tolerance
         && fx_vec_distance (across, (FxVec){ 1, 0 }) < MOST_SLANT
         && fx_vec_distance (down, (FxVec){ 0, 1 }) < MOST_SLANT;
}

static FxVec
get_rest_point (const FxWallTile *tile, guint column, guint row, FxVec share)
{
  return fx_rect_at (tile->frame,
                     (FxVec){ (column + share.x) / tile->columns, (row + share.y) / tile->rows });
}

FxVec
fx_wall_unmap (const FxWall *wall, const FxWallTile *tile, FxVec point)
{
  FxVec best = point;
  double least = INFINITY;

  for (guint i = tile->moved ? tile->columns * tile->rows : 0; i-- > 0;)
    {
      guint column = i % tile->columns, row = i / tile->columns;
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
get_net (const FxWallTile *tile)
{
  return (FxNet){ tile->frame, tile->columns, tile->rows };
}

static guint
count_probes (guint patches)
{
  return patches < PROBES ? PROBES : PROBES / 2;
}

static void
probe (FxWall *wall, FxDeformer *deformer, FxCell cell, const FxWallTile *tile)
{
  FxNet net = { tile->frame, tile->columns * count_probes (tile->columns),
                tile->rows * count_probes (tile->rows) };

  g_array_set_size (wall->probes, fx_net_count_points (net));
  fx_deformer_map_net (deformer, &cell, net, (FxVec *) wall->probes->data);
}

static gsize
get_probe_stride (const FxWallTile *tile)
{
  return tile->columns * count_probes (tile->columns) + 1;
}

/* The probe at the top left corner of a patch. */
static const FxVec *
probe_at (const FxWall *wall, const FxWallTile *tile, gsize column, gsize row)
{
  return &g_array_index (wall->probes, FxVec,
                         row * count_probes (tile->rows) * get_probe_stride (tile)
                             + column * count_probes (tile->columns));
}

/* Its points are the probes that fall on them, or with no move their places at rest. */
static void
cut (FxWall *wall, FxWallTile *tile)
{
  g_array_set_size (wall->points, tile->first + fx_net_count_points (get_net (tile)));
  for (guint row = 0; row <= tile->rows; row++)
    for (guint column = 0; column <= tile->columns; column++)
      *point_at (wall, tile, column, row) = tile->moved ? *probe_at (wall, tile, column, row)
                                                        : fx_net_at (get_net (tile), column, row);
}

/* Squares of px. */
typedef struct
{
  double whole;        /* from the patches to the map */
  double across, down; /* how far the map bows within a patch, each way */
} Error;

static void
note_miss (double *worst, FxVec a, FxVec b)
{
  FxVec miss = fx_vec_sub (a, b);

  *worst = MAX (*worst, fx_vec_dot (miss, miss));
}

/* How far the probes of a line lie from the chord between its ends. */
static inline void
note_bow (double *worst, const FxVec *line, gsize stride, gsize count)
{
  for (gsize i = 1; i < count; i++)
    note_miss (worst, line[i * stride],
               fx_vec_lerp (line[0], line[count * stride], (double) i / (double) count));
}

/* The corners of a patch are probes, and along its sides it is their chord. A side that it shares
 * with a later patch is left to that one. */
FX_INLINE void
measure_patches (
    const FxWall *wall, const FxWallTile *tile, gsize columns, gsize rows, Error *error)
{
  gsize stride = get_probe_stride (tile);

  for (gsize down = 0; down <= tile->rows; down++)
    for (gsize across = 0; across <= tile->columns; across++)
      {
        const FxVec *top = probe_at (wall, tile, across, down);
        double top_bow = 0, side_bow = 0;

        if (across < tile->columns)
          note_bow (&top_bow, top, 1, columns);
        if (down < tile->rows)
          note_bow (&side_bow, top, stride, rows);
        *error = (Error){ MAX (error->whole, MAX (top_bow, side_bow)), MAX (error->across, top_bow),
                          MAX (error->down, side_bow) };
        if (across == tile->columns || down == tile->rows)
          continue;

        const FxVec *foot = top + rows * stride;
        FxQuad patch = { { top[0], top[columns], foot[columns], foot[0] } };

        for (gsize column = 1; column < columns; column++)
          note_bow (&error->down, top + column, stride, rows);
        for (gsize row = 1; row < rows; row++)
          {
            note_bow (&error->across, top + row * stride, 1, columns);
            for (gsize column = 1; column < columns; column++)
              note_miss (&error->whole, top[row * stride + column],
                         fx_quad_at (&patch, (FxVec){ (double) column / (double) columns,
                                                      (double) row / (double) rows }));
          }
      }
}

/* Most patches are in finely cut tiles, for which the compiler gets a copy with constant counts. */
static Error
measure_error (const FxWall *wall, const FxWallTile *tile)
{
  gsize columns = count_probes (tile->columns), rows = count_probes (tile->rows);
  Error error = { 0 };

  if (columns == PROBES / 2 && rows == PROBES / 2)
    measure_patches (wall, tile, PROBES / 2, PROBES / 2, &error);
  else
    measure_patches (wall, tile, columns, rows, &error);
  return error;
}

/* For a tile that has not been cut. */
static gboolean
has_moved (const FxWall *wall, const FxWallTile *tile)
{
  FxNet net = { tile->frame, PROBES, PROBES };
  double worst = 0;

  for (guint i = 0; i < wall->probes->len && worst <= LEAST_MOVE * LEAST_MOVE; i++)
    note_miss (&worst, g_array_index (wall->probes, FxVec, i),
               fx_net_at (net, i % (PROBES + 1), i / (PROBES + 1)));
  return worst > LEAST_MOVE * LEAST_MOVE;
}

/* The two bows add up to no less than the whole. Returns whether it cut finer. */
static gboolean
refine (FxWallTile *tile, Error error, guint least)
{
  const double limit = PATCH_TOLERANCE * PATCH_TOLERANCE;
  gboolean coarse = error.whole > limit;
  gboolean across =
      tile->columns < least || (coarse && error.across > limit / 4 && tile->columns < MAX_STEPS);
  gboolean down =
      tile->rows < least || (coarse && error.down > limit / 4 && tile->rows < MAX_STEPS);

  tile->columns <<= across;
  tile->rows <<= down;
  return across || down;
}

static gboolean
is_shaded (FxDeformer *deformer, const FxWallTile *tile)
{
  FxWash washes[(SHADED_STEPS + 1) * (SHADED_STEPS + 1)];

  if (fx_deformer_shade_net (deformer, (FxNet){ tile->frame, SHADED_STEPS, SHADED_STEPS }, washes))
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
  tile->moved = shaded || has_moved (wall, tile);
  while (tile->moved)
    {
      Error error = measure_error (wall, tile);

      tile->error = sqrt (error.whole);
      if (!refine (tile, error, shaded ? SHADED_STEPS : 1))
        break;
      probe (wall, deformer, cell, tile);
    }

  cut (wall, tile);
  g_array_set_size (wall->washes, wall->points->len);
  if (shaded)
    fx_deformer_shade_net (deformer, get_net (tile),
                           &g_array_index (wall->washes, FxWash, tile->first));
  for (guint i = 0; i < tile->columns * tile->rows; i++)
    {
      FxQuad patch = patch_at (wall, tile, i % tile->columns, i / tile->columns);

      tile->folded |= !fx_quad_is_convex (&patch);
    }
}

void
fx_wall_add (FxWall *wall, FxDeformer *deformer, FxCell cell, FxWallTile tile)
{
  tile.first = wall->points->len;
  tile.columns = tile.rows = 1;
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
  FxNet net = get_net (tile);
  FxVec side = { tile->frame.size.x / pictured.size.x / tile->columns,
                 tile->frame.size.y / pictured.size.y / tile->rows };
  guint row_length = tile->columns + 1;

  for (guint row = 0; row < tile->rows; row++)
    for (guint column = 0; column < tile->columns; column++)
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
