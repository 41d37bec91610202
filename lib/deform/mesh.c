/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "mesh.h"

#include <string.h>

void
fx_mesh_init (FxMesh *mesh)
{
  for (guint axis = 0; axis < 2; axis++)
    mesh->lines[axis] = g_array_new (FALSE, FALSE, sizeof (double));
  fx_mesh_set_even (mesh, (FxVec){ 1, 1 }, 1);
}

void
fx_mesh_clear (FxMesh *mesh)
{
  for (guint axis = 0; axis < 2; axis++)
    g_clear_pointer (&mesh->lines[axis], g_array_unref);
}

void
fx_mesh_copy (FxMesh *mesh, const FxMesh *source)
{
  mesh->first_row = source->first_row;
  for (guint axis = 0; axis < 2; axis++)
    {
      g_array_set_size (mesh->lines[axis], 0);
      g_array_append_vals (mesh->lines[axis], source->lines[axis]->data, source->lines[axis]->len);
    }
}

gboolean
fx_mesh_equal (const FxMesh *a, const FxMesh *b)
{
  for (guint axis = 0; axis < 2; axis++)
    if (a->lines[axis]->len != b->lines[axis]->len
        || memcmp (a->lines[axis]->data, b->lines[axis]->data,
                   a->lines[axis]->len * sizeof (double))
               != 0)
      return FALSE;
  return a->first_row == b->first_row;
}

void
fx_mesh_set_net (FxMesh *mesh, FxNet net)
{
  mesh->first_row = 0;
  for (guint axis = 0; axis < 2; axis++)
    {
      guint count = axis == 0 ? net.columns : net.rows;

      g_array_set_size (mesh->lines[axis], count + 1);
      for (guint i = 0; i <= count; i++)
        g_array_index (mesh->lines[axis], double, i) =
            fx_vec_along (net.rect.origin, axis) + fx_vec_along (net.rect.size, axis) * i / count;
    }
}

void
fx_mesh_set_even (FxMesh *mesh, FxVec size, guint most_cells)
{
  size = (FxVec){ MAX (size.x, 1), MAX (size.y, 1) };
  fx_mesh_set_net (mesh, (FxNet){ { .size = size },
                                  (guint) ceil (size.x / MAX (size.x, size.y) * most_cells),
                                  (guint) ceil (size.y / MAX (size.x, size.y) * most_cells) });
}

void
fx_mesh_carry (const FxMesh *mesh, const FxMesh *old, gboolean by_node, GArray *items)
{
  guint columns = fx_mesh_count_lines (mesh, 0) - !by_node,
        rows = fx_mesh_count_lines (mesh, 1) - !by_node;
  gsize row_size = (gsize) columns * g_array_get_element_size (items);
  gint64 shift = mesh->first_row - old->first_row, first = CLAMP (-shift, 0, rows);
  gint64 end = fx_mesh_count_lines (old, 0) == fx_mesh_count_lines (mesh, 0)
                   ? CLAMP (items->len / columns - shift, first, rows)
                   : first;

  g_array_set_size (items, MAX (items->len, columns * rows));
  if (end > first)
    memmove (items->data + first * row_size, items->data + (first + shift) * row_size,
             (end - first) * row_size);
  memset (items->data, 0, first * row_size);
  memset (items->data + end * row_size, 0, (rows - end) * row_size);
  g_array_set_size (items, columns * rows);
}

static guint
find_span (const GArray *lines, double place)
{
  guint low = 0, high = lines->len - 1;

  while (high - low > 1)
    {
      guint middle = (low + high) / 2;

      *(place < g_array_index (lines, double, middle) ? &high : &low) = middle;
    }
  return low;
}

FxCell
fx_mesh_find_cell (const FxMesh *mesh, FxVec point)
{
  return (FxCell){ find_span (mesh->lines[0], point.x), find_span (mesh->lines[1], point.y) };
}
