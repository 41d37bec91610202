/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "geometry.h"

#define NEGLIGIBLE_LENGTH 1e-6
#define NEGLIGIBLE_AREA 1e-7

FxAffine
fx_affine_invert (FxAffine map)
{
  double determinant = map.x.slope.x * map.y.slope.y - map.x.slope.y * map.y.slope.x;
  FxAffine inverse = { { { map.y.slope.y / determinant, -map.x.slope.y / determinant }, 0 },
                       { { -map.y.slope.x / determinant, map.x.slope.x / determinant }, 0 } };
  FxVec shift = fx_affine_vector (inverse, (FxVec){ map.x.offset, map.y.offset });

  inverse.x.offset = -shift.x;
  inverse.y.offset = -shift.y;
  return inverse;
}

FxRect
fx_affine_bounds (FxAffine map, FxRect rect)
{
  FxPolygon image = fx_polygon_rectangle (rect.origin, fx_vec_add (rect.origin, rect.size), FALSE);
  FxVec low, high;

  fx_polygon_map (&image, map);
  fx_polygon_bounds (&image, &low, &high);
  return (FxRect){ low, fx_vec_sub (high, low) };
}

FxPolygon
fx_polygon_rectangle (FxVec low, FxVec high, gboolean soft)
{
  return (FxPolygon){
    .n_points = 4,
    .points = { low, { high.x, low.y }, high, { low.x, high.y } },
    .soft = { soft, soft, soft, soft },
  };
}

void
fx_polygon_map (FxPolygon *polygon, FxAffine map)
{
  for (guint i = 0; i < polygon->n_points; i++)
    polygon->points[i] = fx_affine_point (map, polygon->points[i]);
}

static void
add_point (FxPolygon *polygon, FxVec point, gboolean soft)
{
  g_return_if_fail (polygon->n_points < FX_POLYGON_MAX_POINTS);

  polygon->points[polygon->n_points] = point;
  polygon->soft[polygon->n_points++] = soft;
}

/* One pass of Sutherland-Hodgman clipping. */
void
fx_polygon_clip (FxPolygon *polygon, FxLinear half_plane, gboolean soft)
{
  FxPolygon kept = { 0 };

  for (guint i = 0; i < polygon->n_points; i++)
    {
      FxVec from = polygon->points[i];
      FxVec to = polygon->points[(i + 1) % polygon->n_points];
      double at_from = fx_linear_at (half_plane, from);
      double at_to = fx_linear_at (half_plane, to);

      if (at_from >= 0)
        add_point (&kept, from, polygon->soft[i]);
      if ((at_from >= 0) != (at_to >= 0))
        add_point (&kept, fx_vec_lerp (from, to, at_from / (at_from - at_to)),
                   at_from >= 0 ? soft : polygon->soft[i]);
    }

  if (fabs (fx_polygon_signed_area (&kept)) < NEGLIGIBLE_AREA)
    kept.n_points = 0;
  *polygon = kept;
}

FxPolygon
fx_polygon_split (FxPolygon *polygon, FxLinear half_plane)
{
  FxPolygon inside = *polygon;

  fx_polygon_clip (&inside, half_plane, FALSE);
  fx_polygon_clip (polygon, fx_linear_scale (half_plane, -1), FALSE);
  return inside;
}

void
fx_polygon_clip_to_rect (FxPolygon *polygon, FxRect rect)
{
  const FxLinear x = { { 1, 0 }, -rect.origin.x }, y = { { 0, 1 }, -rect.origin.y };

  fx_polygon_clip (polygon, x, FALSE);
  fx_polygon_clip (polygon, y, FALSE);
  fx_polygon_clip (polygon, fx_linear_below (x, rect.size.x), FALSE);
  fx_polygon_clip (polygon, fx_linear_below (y, rect.size.y), FALSE);
}

double
fx_polygon_signed_area (const FxPolygon *polygon)
{
  double twice = 0;

  for (guint i = 2; i < polygon->n_points; i++)
    twice +=
        fx_vec_dot (fx_vec_perpendicular (fx_vec_sub (polygon->points[i - 1], polygon->points[0])),
                    fx_vec_sub (polygon->points[i], polygon->points[0]));
  return twice / 2;
}

void
fx_polygon_range (const FxPolygon *polygon, FxLinear f, double *least, double *greatest)
{
  *least = INFINITY;
  *greatest = -INFINITY;
  for (guint i = 0; i < polygon->n_points; i++)
    {
      double value = fx_linear_at (f, polygon->points[i]);

      *least = MIN (*least, value);
      *greatest = MAX (*greatest, value);
    }
}

void
fx_polygon_bounds (const FxPolygon *polygon, FxVec *low, FxVec *high)
{
  fx_polygon_range (polygon, (FxLinear){ { 1, 0 }, 0 }, &low->x, &high->x);
  fx_polygon_range (polygon, (FxLinear){ { 0, 1 }, 0 }, &low->y, &high->y);
}

gboolean
fx_polygon_edge_distance (const FxPolygon *polygon, guint edge, FxLinear *distance)
{
  FxVec from = polygon->points[edge];
  FxVec along = fx_vec_sub (polygon->points[(edge + 1) % polygon->n_points], from);
  double length = fx_vec_length (along);

  if (length < NEGLIGIBLE_LENGTH)
    return FALSE;

  distance->slope = fx_vec_scale (fx_vec_perpendicular (along),
                                  copysign (1 / length, fx_polygon_signed_area (polygon)));
  distance->offset = -fx_vec_dot (distance->slope, from);
  return TRUE;
}

FxPolygon
fx_polygon_grow (const FxPolygon *polygon, double soft_margin, double hard_margin)
{
  double slack = 2 * MAX (soft_margin, hard_margin);
  FxVec low, high;

  if (polygon->n_points == 0)
    return *polygon;

  fx_polygon_bounds (polygon, &low, &high);
  FxPolygon grown = fx_polygon_rectangle (fx_vec_sub (low, (FxVec){ slack, slack }),
                                          fx_vec_add (high, (FxVec){ slack, slack }), FALSE);

  for (guint i = 0; i < polygon->n_points; i++)
    {
      double margin = polygon->soft[i] ? soft_margin : hard_margin;
      FxLinear distance;

      if (fx_polygon_edge_distance (polygon, i, &distance))
        fx_polygon_clip (&grown, fx_linear_above (distance, -margin), polygon->soft[i]);
    }
  return grown;
}

/* Narrows a range of x to where the polygon reaches from one height to another. */
static void
narrow_to_inside (const FxPolygon *polygon, double top, double bottom, double *left, double *right)
{
  FxLinear distance;

  for (guint i = 0; i < polygon->n_points; i++)
    if (fx_polygon_edge_distance (polygon, i, &distance)
        && fabs (distance.slope.x) > NEGLIGIBLE_LENGTH * NEGLIGIBLE_LENGTH)
      {
        double x = -(distance.offset + NEGLIGIBLE_LENGTH
                     + MIN (distance.slope.y * top, distance.slope.y * bottom))
                   / distance.slope.x;

        if (distance.slope.x > 0)
          *left = MAX (*left, ceil (x));
        else
          *right = MIN (*right, floor (x));
      }
}

guint
fx_polygon_get_stairs (const FxPolygon *polygon, FxRect stairs[FX_MAX_STAIRS])
{
  guint count = 0;
  FxVec low, high;

  fx_polygon_bounds (polygon, &low, &high);

  double first = ceil (low.y - NEGLIGIBLE_LENGTH),
         height = floor (high.y + NEGLIGIBLE_LENGTH) - first;

  for (guint i = 0; i < FX_MAX_STAIRS && height > 0; i++)
    {
      double top = first + round (height * i / FX_MAX_STAIRS),
             bottom = first + round (height * (i + 1) / FX_MAX_STAIRS), left = floor (low.x),
             right = ceil (high.x);
      FxRect *last = count > 0 ? &stairs[count - 1] : NULL;

      narrow_to_inside (polygon, top, bottom, &left, &right);
      if (last && last->origin.x == left && last->size.x == right - left)
        last->size.y = bottom - last->origin.y;
      else if (left < right && top < bottom)
        stairs[count++] = (FxRect){ { left, top }, { right - left, bottom - top } };
    }
  return count;
}

FxRect
fx_rect_union (FxRect a, FxRect b)
{
  FxVec end_a = fx_vec_add (a.origin, a.size), end_b = fx_vec_add (b.origin, b.size);
  FxVec low = { MIN (a.origin.x, b.origin.x), MIN (a.origin.y, b.origin.y) };

  return (FxRect){ low, { MAX (end_a.x, end_b.x) - low.x, MAX (end_a.y, end_b.y) - low.y } };
}

FxRect
fx_rect_get_pixels (FxRect rect, FxRect view)
{
  FxVec end = fx_vec_add (rect.origin, rect.size);
  FxVec low = fx_rect_clamp (view, (FxVec){ floor (rect.origin.x), floor (rect.origin.y) });

  return (FxRect){ low,
                   fx_vec_sub (fx_rect_clamp (view, (FxVec){ ceil (end.x), ceil (end.y) }), low) };
}

FxRect
fx_rect_around (const FxVec *points, guint count)
{
  FxVec low = points[0], high = points[0];

  for (const FxVec *point = points; point < points + count; point++)
    {
      low = (FxVec){ MIN (low.x, point->x), MIN (low.y, point->y) };
      high = (FxVec){ MAX (high.x, point->x), MAX (high.y, point->y) };
    }
  return (FxRect){ low, fx_vec_sub (high, low) };
}

void
fx_rect_get_strips (FxRect rect, FxRect hole, FxRect strips[FX_N_STRIPS])
{
  FxVec start = rect.origin, end = fx_vec_add (rect.origin, rect.size);
  FxVec low = hole.origin, high = fx_vec_add (hole.origin, hole.size);

  strips[0] = (FxRect){ start, { rect.size.x, low.y - start.y } };
  strips[1] = (FxRect){ { start.x, high.y }, { rect.size.x, end.y - high.y } };
  strips[2] = (FxRect){ { start.x, low.y }, { low.x - start.x, hole.size.y } };
  strips[3] = (FxRect){ { high.x, low.y }, { end.x - high.x, hole.size.y } };
}
