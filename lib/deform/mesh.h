/* Upright lines that cut a viewport into cells. Nodes are where they cross, counted by rows.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"

typedef struct
{
  guint column, row;
} FxCell;

typedef struct
{
  GArray *lines[2]; /* the x and the y of each, rising; at least two */

  /* Which row of the content the first one is. It tells a mesh that has scrolled from a new one. */
  gint64 first_row;
} FxMesh;

/* Points at even steps over a rectangle, by rows: one more each way than there are steps. */
typedef struct
{
  FxRect rect;
  guint columns, rows;
} FxNet;

/* It starts as one cell of 1 px. */
void fx_mesh_init (FxMesh *mesh);
void fx_mesh_clear (FxMesh *mesh);

void fx_mesh_copy (FxMesh *mesh, const FxMesh *source);
gboolean fx_mesh_equal (const FxMesh *a, const FxMesh *b);

/* Nearly square cells over a size, this many along its longer side. */
void fx_mesh_set_even (FxMesh *mesh, FxVec size, guint most_cells);

/* The lines through a net's points. */
void fx_mesh_set_net (FxMesh *mesh, FxNet net);

/* Replaces items that lie in rows over `old` with the same over `mesh`. They scroll with their
 * content, and new ones are zero. There is one for each node, or else for each cell. */
void fx_mesh_carry (const FxMesh *mesh, const FxMesh *old, gboolean by_node, GArray *items);

/* The cell that holds a point, or else the nearest. */
FxCell fx_mesh_find_cell (const FxMesh *mesh, FxVec point);

static inline guint
fx_mesh_count_lines (const FxMesh *mesh, guint axis)
{
  return mesh->lines[axis]->len;
}

static inline FxVec
fx_mesh_node (const FxMesh *mesh, guint column, guint row)
{
  return (FxVec){ g_array_index (mesh->lines[0], double, column),
                  g_array_index (mesh->lines[1], double, row) };
}

static inline FxRect
fx_mesh_get_cell_rect (const FxMesh *mesh, FxCell cell)
{
  FxVec low = fx_mesh_node (mesh, cell.column, cell.row);

  return (FxRect){ low, fx_vec_sub (fx_mesh_node (mesh, cell.column + 1, cell.row + 1), low) };
}

static inline guint
fx_net_count_points (FxNet net)
{
  return (net.columns + 1) * (net.rows + 1);
}

static inline FxVec
fx_net_at (FxNet net, guint column, guint row)
{
  return fx_rect_at (net.rect, (FxVec){ (double) column / net.columns, (double) row / net.rows });
}

static inline gboolean
fx_net_equal (FxNet a, FxNet b)
{
  return a.columns == b.columns && a.rows == b.rows && fx_rect_equal (a.rect, b.rect);
}

/* A net in px as shares of a rectangle at the origin. */
static inline FxNet
fx_net_get_shares (FxNet net, FxRect rect)
{
  net.rect = (FxRect){ fx_rect_get_share (rect, net.rect.origin),
                       fx_rect_get_share (rect, net.rect.size) };
  return net;
}
