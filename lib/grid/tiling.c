/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "tiling.h"

/* An irregular line is up to this share of a tile off its even place. */
#define UNEVENNESS 0.22

/* Keeps the columns from repeating the rows. */
#define COLUMN_SEED 7919

guint
fx_tiling_count_columns (const FxTiling *tiling)
{
  return (guint) fx_clamp (((double) tiling->width + tiling->spacing)
                               / (tiling->tile_size + tiling->spacing),
                           1, FX_TILING_MAX_COLUMNS);
}

guint
fx_tiling_count_rows (const FxTiling *tiling)
{
  return (guint) ceil ((double) tiling->n_items / fx_tiling_count_columns (tiling));
}

/* Two waves whose periods never meet: neighbours always differ, and no run repeats. */
static double
get_unevenness (const FxTiling *tiling, gint64 line)
{
  if (!tiling->irregular)
    return 0;

  double wave = 0.6 * sin (2.4 * (double) line) + 0.4 * sin (1.37 * (double) line);

  return UNEVENNESS * tiling->tile_size * wave;
}

double
fx_tiling_get_row_top (const FxTiling *tiling, gint64 row)
{
  return round ((double) row * (tiling->tile_size + tiling->spacing)
                + get_unevenness (tiling, row));
}

double
fx_tiling_get_height (const FxTiling *tiling)
{
  return MAX (0, fx_tiling_get_row_top (tiling, fx_tiling_count_rows (tiling)) - tiling->spacing);
}

gint64
fx_tiling_find_row (const FxTiling *tiling, double y)
{
  gint64 row = (gint64) fx_clamp (y / (tiling->tile_size + tiling->spacing), 0, G_MAXUINT) + 1;

  while (row > 0 && fx_tiling_get_row_top (tiling, row) > y)
    row--;
  return row;
}

/* Counted from the left. The line after the last column is a gap beyond the width. */
static double
get_column_left (const FxTiling *tiling, guint column)
{
  guint count = fx_tiling_count_columns (tiling), line = tiling->mirrored ? count - column : column;
  double whole = (double) MAX (tiling->width, 1) + tiling->spacing;
  double place = round (whole * line / count
                        + (line % count > 0 ? get_unevenness (tiling, COLUMN_SEED + line) : 0));

  return tiling->mirrored ? whole - place : place;
}

static guint
get_column (const FxTiling *tiling, guint position)
{
  guint count = fx_tiling_count_columns (tiling);

  return tiling->mirrored ? count - 1 - position % count : position % count;
}

FxRect
fx_tiling_get_tile (const FxTiling *tiling, guint position)
{
  guint column = get_column (tiling, position);
  gint64 row = position / fx_tiling_count_columns (tiling);
  FxVec low = { get_column_left (tiling, column), fx_tiling_get_row_top (tiling, row) };
  FxVec next = { get_column_left (tiling, column + 1), fx_tiling_get_row_top (tiling, row + 1) };

  return (FxRect){ low, { next.x - low.x - tiling->spacing, next.y - low.y - tiling->spacing } };
}

FxBlock
fx_tiling_find_block (const FxTiling *tiling, FxRect rect)
{
  FxVec end = fx_vec_add (rect.origin, rect.size);
  gint64 n_rows = fx_tiling_count_rows (tiling);
  FxBlock block = { fx_tiling_count_columns (tiling), 0,
                    (guint) MIN (fx_tiling_find_row (tiling, rect.origin.y + tiling->spacing),
                                 n_rows),
                    end.y < 0 ? 0 : (guint) MIN (fx_tiling_find_row (tiling, end.y) + 1, n_rows) };

  for (guint column = 0; column < fx_tiling_count_columns (tiling); column++)
    {
      FxRect tile = fx_tiling_get_tile (tiling, column);

      if (tile.origin.x <= end.x && tile.origin.x + tile.size.x > rect.origin.x)
        {
          block.first_column = MIN (block.first_column, column);
          block.end_column = column + 1;
        }
    }
  return block.first_column < block.end_column && block.first_row < block.end_row ? block
                                                                                  : (FxBlock){ 0 };
}

static double
get_gap_before (const FxTiling *tiling)
{
  return floor (tiling->spacing / 2.0);
}

FxRect
fx_tiling_add_gaps (const FxTiling *tiling, FxRect tile)
{
  double before = get_gap_before (tiling);

  return (FxRect){ { tile.origin.x - before, tile.origin.y - before },
                   { tile.size.x + tiling->spacing, tile.size.y + tiling->spacing } };
}

void
fx_tiling_build_mesh (
    const FxTiling *tiling, double top, double height, double margin, FxMesh *mesh)
{
  guint n_columns = fx_tiling_count_columns (tiling);
  gint64 first = fx_tiling_find_row (tiling, top - margin);
  gint64 last = MIN (fx_tiling_find_row (tiling, top + height + margin),
                     (gint64) fx_tiling_count_rows (tiling) - 1);

  last = MAX (last, fx_tiling_find_row (tiling, top + height - 1));
  last = CLAMP (last, first, first + FX_TILING_MAX_TILES / n_columns - 1);

  mesh->first_row = first;
  g_array_set_size (mesh->lines[0], n_columns + 1);
  g_array_set_size (mesh->lines[1], last - first + 2);
  for (guint i = 0; i <= n_columns; i++)
    g_array_index (mesh->lines[0], double, i) =
        get_column_left (tiling, i) - get_gap_before (tiling);
  for (guint i = 0; i < mesh->lines[1]->len; i++)
    g_array_index (mesh->lines[1], double, i) =
        fx_tiling_get_row_top (tiling, first + i) - get_gap_before (tiling) - top;
}

FxCell
fx_tiling_get_cell (const FxTiling *tiling, const FxMesh *mesh, guint position)
{
  return (FxCell){ get_column (tiling, position),
                   (guint) (position / fx_tiling_count_columns (tiling) - mesh->first_row) };
}
