/* Where the tiles of a gallery lie, in whole px from the top left of its content. Every answer is a
 * formula, so the number of items costs nothing.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "deform/mesh.h"

/* What one viewport may hold. Rows beyond that are left out. */
#define FX_TILING_MAX_COLUMNS 256
#define FX_TILING_MAX_TILES 16384

typedef struct
{
  int width;
  int tile_size; /* at least 1 */
  int spacing;
  gboolean irregular;
  gboolean mirrored; /* the first column is on the right */
  guint n_items;
} FxTiling;

guint fx_tiling_count_columns (const FxTiling *tiling);
guint fx_tiling_count_rows (const FxTiling *tiling);
double fx_tiling_get_height (const FxTiling *tiling);

double fx_tiling_get_row_top (const FxTiling *tiling, gint64 row);

/* The row that holds a height, counting the gap below it. There are rows past the last item. */
gint64 fx_tiling_find_row (const FxTiling *tiling, double y);

FxRect fx_tiling_get_tile (const FxTiling *tiling, guint position);

/* A block of tiles: the rows and columns from the first up to the end. Columns are counted as the items
 * are, and the last row may lack some. */
typedef struct
{
  guint first_column, end_column, first_row, end_row;
} FxBlock;

/* The tiles that a rectangle touches. */
FxBlock fx_tiling_find_block (const FxTiling *tiling, FxRect rect);

/* A tile with its half of each gap, which is its cell of the mesh. */
FxRect fx_tiling_add_gaps (const FxTiling *tiling, FxRect tile);

/* The cells in a viewport that is scrolled to `top`, in its own coordinates, and those within
 * `margin` of it. Where the items end sooner, there are empty cells as far as the viewport goes. */
void fx_tiling_build_mesh (
    const FxTiling *tiling, double top, double height, double margin, FxMesh *mesh);

/* The cell of an item that is in a mesh's rows. */
FxCell fx_tiling_get_cell (const FxTiling *tiling, const FxMesh *mesh, guint position);
