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
fx_mesh_set_even (FxMesh *mesh, FxVec size, guint most_cells)
{
  size = (FxVec){ MAX (size.x, 1), MAX (size.y, 1) };
  mesh->first_row = 0;
  for (guint axis = 0; axis < 2; axis++)
    {
      double length = fx_vec_along (size, axis);
      guint count = (guint) ceil (length / MAX (size.x, size.y) * most_cells);

      g_array_set_size (mesh->lines[axis], count + 1);
      for (guint i = 0; i <= count; i++)
        g_array_index (mesh->lines[axis], double, i) = length * i / count;
    }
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
