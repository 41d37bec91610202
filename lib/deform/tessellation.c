/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "tessellation.h"

/* In px. The widest cell is narrow enough for light, and to meet a bend that lies within one. */
#define WIDEST_CELL 16
#define NARROWEST_CELL 2
#define MOST_CELLS 16384

/* A glint is as small as its picture, and would show the cells. */
#define LEAST_LIT_CELLS 1200
#define NARROWEST_LIT_CELL 6

/* In px: how far a mesh of every other point may be from the rest. The whole one is then a quarter
 * as far from a smooth map, and half as far from a kinked one. */
#define COARSE_TOLERANCE 0.9

void
fx_tessellation_init (FxTessellation *tessellation)
{
  *tessellation = (FxTessellation){ .fineness = 1,
                                    .points = g_array_new (FALSE, FALSE, sizeof (FxVec)),
                                    .washes = g_array_new (FALSE, FALSE, sizeof (FxWash)) };
}

void
fx_tessellation_clear (FxTessellation *tessellation)
{
  g_clear_pointer (&tessellation->points, g_array_unref);
  g_clear_pointer (&tessellation->washes, g_array_unref);
}

void
fx_tessellation_reset (FxTessellation *tessellation)
{
  tessellation->fineness = 1;
  tessellation->net = (FxNet){ 0 };
}

static FxVec
point_at (const FxTessellation *tessellation, guint column, guint row)
{
  return g_array_index (tessellation->points, FxVec,
                        row * (tessellation->net.columns + 1) + column);
}

/* An even number of steps each way. Creases lie on its lines, and their diagonals on its own. */
static FxNet
get_whole_net (const FxDeformer *deformer, FxVec part_size, guint fineness)
{
  FxRect rect = fx_deformer_get_rect (deformer);
  const guint *creases = deformer->creases;
  double widest = deformer->klass->shade_net
                      ? fx_clamp (sqrt (rect.size.x * rect.size.y / LEAST_LIT_CELLS),
                                  NARROWEST_LIT_CELL, WIDEST_CELL)
                      : WIDEST_CELL;
  double cell = MAX (widest, sqrt (part_size.x * part_size.y / MOST_CELLS));

  cell = MAX (cell, MAX (part_size.x, part_size.y) / MOST_CELLS);
  if (creases[0] == 0)
    return (FxNet){ rect, 2 * fineness * (guint) ceil (rect.size.x / cell / 2),
                    2 * fineness * (guint) ceil (rect.size.y / cell / 2) };

  guint cuts =
      2 * fineness
      * (guint) ceil (sqrt (rect.size.x * rect.size.y / (creases[0] * creases[1])) / cell / 2);

  return (FxNet){ rect, cuts * creases[0], cuts * creases[1] };
}

/* Its lines are those of the whole net, so that they stay put while the part moves. */
static FxNet
get_net (const FxDeformer *deformer, FxRect part, guint fineness)
{
  FxNet whole = get_whole_net (deformer, part.size, fineness);
  FxVec pairs = { whole.columns / 2.0, whole.rows / 2.0 };
  FxVec low = fx_rect_get_share (whole.rect, part.origin),
        high = fx_rect_get_share (whole.rect, fx_vec_add (part.origin, part.size));
  FxCell first = { 2 * (guint) fx_clamp (low.x * pairs.x, 0, pairs.x - 1),
                   2 * (guint) fx_clamp (low.y * pairs.y, 0, pairs.y - 1) };
  FxCell last = { (guint) fx_clamp (2 * ceil (high.x * pairs.x), first.column + 2, whole.columns),
                  (guint) fx_clamp (2 * ceil (high.y * pairs.y), first.row + 2, whole.rows) };
  FxVec corner = fx_net_at (whole, first.column, first.row);

  return (FxNet){ { corner, fx_vec_sub (fx_net_at (whole, last.column, last.row), corner) },
                  last.column - first.column,
                  last.row - first.row };
}

static gboolean
is_affordable (FxNet net)
{
  double cells = (double) net.columns * net.rows;

  return cells <= MOST_CELLS
         && net.rect.size.x * net.rect.size.y / cells >= NARROWEST_CELL * NARROWEST_CELL;
}

static gboolean
is_fine_enough (const FxTessellation *tessellation)
{
  for (guint row = 0; row <= tessellation->net.rows; row++)
    for (guint column = 0; column <= tessellation->net.columns; column++)
      {
        guint across = column % 2, down = row % 2;
        FxVec middle = fx_vec_lerp (point_at (tessellation, column - across, row - down),
                                    point_at (tessellation, column + across, row + down), 0.5);
        FxVec miss = fx_vec_sub (middle, point_at (tessellation, column, row));

        if (fx_vec_dot (miss, miss) > COARSE_TOLERANCE * COARSE_TOLERANCE)
          return FALSE;
      }
  return TRUE;
}

void
fx_tessellation_bend (FxTessellation *tessellation, FxDeformer *deformer, FxRect part)
{
  while (tessellation->fineness > 1
         && !is_affordable (get_net (deformer, part, tessellation->fineness)))
    tessellation->fineness--;

  for (;; tessellation->fineness++)
    {
      tessellation->net = get_net (deformer, part, tessellation->fineness);
      g_array_set_size (tessellation->points, fx_net_count_points (tessellation->net));
      fx_deformer_map_net (deformer, NULL, tessellation->net, (FxVec *) tessellation->points->data);
      if (!is_affordable (get_net (deformer, part, tessellation->fineness + 1))
          || is_fine_enough (tessellation))
        break;
    }
  g_array_set_size (tessellation->washes, tessellation->points->len);
  fx_deformer_shade_net (deformer, tessellation->net, (FxWash *) tessellation->washes->data);
}

/* A point of the outline, carried on by a distance at rest in the direction of the cell within. */
static FxVec
go_beyond (const FxTessellation *tessellation, guint column, guint row, FxVec beyond)
{
  FxVec point = point_at (tessellation, column, row), size = tessellation->net.rect.size;

  if (beyond.x == 0 && beyond.y == 0)
    return point;

  FxVec across = fx_vec_sub (point, point_at (tessellation, column > 0 ? column - 1 : 1, row));
  FxVec down = fx_vec_sub (point, point_at (tessellation, column, row > 0 ? row - 1 : 1));

  return fx_vec_add (
      point,
      fx_vec_add (fx_vec_scale (across, fabs (beyond.x) * tessellation->net.columns / size.x),
                  fx_vec_scale (down, fabs (beyond.y) * tessellation->net.rows / size.y)));
}

/* The mesh that is drawn has one more vertex all round, at the edge of `pictured`. */
static FxVertex
get_vertex (const FxTessellation *tessellation,
            FxRect pictured,
            guint outer_column,
            guint outer_row)
{
  FxNet net = tessellation->net;
  guint column = CLAMP (outer_column, 1, net.columns + 1) - 1,
        row = CLAMP (outer_row, 1, net.rows + 1) - 1;
  FxVec rest = fx_net_at (net, column, row), share = fx_rect_get_share (pictured, rest),
        beyond = { 0 };

  if (outer_column != column + 1)
    {
      share.x = outer_column > 0;
      beyond.x = fx_rect_at (pictured, share).x - rest.x;
    }
  if (outer_row != row + 1)
    {
      share.y = outer_row > 0;
      beyond.y = fx_rect_at (pictured, share).y - rest.y;
    }

  FxVec point = go_beyond (tessellation, column, row, beyond);

  return (FxVertex){ (float) point.x, (float) point.y, (float) share.x, (float) share.y,
                     fx_vec_equal (beyond, (FxVec){ 0 }) ? g_array_index (
                         tessellation->washes, FxWash, row * (net.columns + 1) + column)
                                                         : (FxWash){ 0 } };
}

FxRect
fx_tessellation_get_bounds (const FxTessellation *tessellation, double rim)
{
  FxRect bounds = fx_rect_around ((FxVec *) tessellation->points->data, tessellation->points->len);
  FxNet net = tessellation->net;

  for (guint row = 0; row <= net.rows; row++)
    for (guint column = 0; column <= net.columns; column += row % net.rows == 0 ? 1 : net.columns)
      bounds =
          fx_rect_union (bounds, (FxRect){ go_beyond (tessellation, column, row,
                                                      (FxVec){ column % net.columns == 0 ? rim : 0,
                                                               row % net.rows == 0 ? rim : 0 }) });
  return bounds;
}

gboolean
fx_tessellation_unmap (const FxTessellation *tessellation, FxVec point, FxVec *rest)
{
  FxNet net = tessellation->net;

  for (guint cell = net.columns * net.rows; cell-- > 0;)
    {
      guint column = cell % net.columns, row = cell / net.columns;
      FxQuad quad = {
        { point_at (tessellation, column, row), point_at (tessellation, column + 1, row),
          point_at (tessellation, column + 1, row + 1), point_at (tessellation, column, row + 1) }
      };
      FxVec share;

      if (fx_quad_find (&quad, point, &share))
        {
          *rest = fx_rect_at (
              net.rect, (FxVec){ (column + share.x) / net.columns, (row + share.y) / net.rows });
          return TRUE;
        }
    }
  return FALSE;
}

void
fx_tessellation_draw (const FxTessellation *tessellation,
                      FxImage *image,
                      FxRect pictured,
                      FxVec origin,
                      FxDrawList *list)
{
  guint row_length = tessellation->net.columns + 3, n_rows = tessellation->net.rows + 3;
  FxVertex *vertex = fx_draw_list_add_mesh (list, image, row_length, n_rows, 1, FALSE);

  for (guint row = 0; row < n_rows; row++)
    for (guint column = 0; column < row_length; column++, vertex++)
      {
        *vertex = get_vertex (tessellation, pictured, column, row);
        vertex->x -= (float) origin.x;
        vertex->y -= (float) origin.y;
      }
}
