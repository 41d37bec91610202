/* Which pixels have their centres in a convex polygon. Two that share an edge neither overlap nor
 * part.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"
#include "base/vectorize.h"

typedef struct
{
  FxVec top;
  double bottom, slope;
} GtkFxScanEdge;

typedef struct
{
  GtkFxScanEdge edges[FX_POLYGON_MAX_POINTS];
  guint n_edges;
  int width;
  int first_row, end_row;
} GtkFxScan;

/* The first pixel whose centre is not before a place. */
FX_INLINE int
gtk_fx_scan_find_pixel (double place, int count)
{
  return place > 0.5 ? count - (int) MAX (0, count - (place - 0.5)) : 0;
}

/* An edge is always followed downward, so both of its polygons find the same places. */
FX_INLINE void
gtk_fx_scan_init (GtkFxScan *scan, const FxVec *points, guint n_points, int width, int height)
{
  double top = INFINITY, bottom = -INFINITY;

  for (guint i = 0; i < n_points; i++)
    {
      FxVec from = points[i], to = points[i + 1 < n_points ? i + 1 : 0];
      FxVec upper = from.y < to.y ? from : to, lower = from.y < to.y ? to : from;

      scan->edges[i] = (GtkFxScanEdge){ upper, lower.y, (lower.x - upper.x) / (lower.y - upper.y) };
      top = MIN (top, upper.y);
      bottom = MAX (bottom, lower.y);
    }
  scan->n_edges = n_points;
  scan->width = width;
  scan->first_row = gtk_fx_scan_find_pixel (top, height);
  scan->end_row = gtk_fx_scan_find_pixel (bottom, height);
}

FX_INLINE void
gtk_fx_scan_get_span (const GtkFxScan *scan, int row, int *start, int *end)
{
  double y = row + 0.5, left = INFINITY, right = -INFINITY;

  for (const GtkFxScanEdge *edge = scan->edges; edge < scan->edges + scan->n_edges; edge++)
    if (edge->top.y <= y && y < edge->bottom)
      {
        double x = edge->top.x + edge->slope * (y - edge->top.y);

        left = MIN (left, x);
        right = MAX (right, x);
      }
  *start = gtk_fx_scan_find_pixel (left, scan->width);
  *end = gtk_fx_scan_find_pixel (right, scan->width);
}
