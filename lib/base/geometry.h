/* Plane geometry shared by every effect. Lengths are logical pixels and y points down.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <glib.h>
#include <math.h>

typedef struct
{
  double x, y;
} FxVec;

/* The function slope . p + offset. As a half-plane, it is where that is not negative. */
typedef struct
{
  FxVec slope;
  double offset;
} FxLinear;

/* A map of the plane: each coordinate of the result is linear in the point. */
typedef struct
{
  FxLinear x, y;
} FxAffine;

typedef struct
{
  FxVec origin, size;
} FxRect;

/* Each cut adds at most a point: this holds a rectangle after twelve. */
#define FX_POLYGON_MAX_POINTS 16

/* Convex, in either winding. Edge i runs from point i to the next; a soft edge is antialiased. */
typedef struct
{
  guint n_points;
  FxVec points[FX_POLYGON_MAX_POINTS];
  gboolean soft[FX_POLYGON_MAX_POINTS];
} FxPolygon;

static inline FxVec
fx_vec_add (FxVec a, FxVec b)
{
  return (FxVec){ a.x + b.x, a.y + b.y };
}

static inline FxVec
fx_vec_sub (FxVec a, FxVec b)
{
  return (FxVec){ a.x - b.x, a.y - b.y };
}

static inline FxVec
fx_vec_scale (FxVec a, double factor)
{
  return (FxVec){ a.x * factor, a.y * factor };
}

static inline FxVec
fx_vec_lerp (FxVec a, FxVec b, double t)
{
  return fx_vec_add (a, fx_vec_scale (fx_vec_sub (b, a), t));
}

static inline double
fx_vec_dot (FxVec a, FxVec b)
{
  return a.x * b.x + a.y * b.y;
}

/* Positive when `b` is clockwise of `a` on screen. */
static inline double
fx_vec_cross (FxVec a, FxVec b)
{
  return a.x * b.y - a.y * b.x;
}

static inline double
fx_vec_length (FxVec a)
{
  return hypot (a.x, a.y);
}

static inline double
fx_vec_distance (FxVec a, FxVec b)
{
  return fx_vec_length (fx_vec_sub (a, b));
}

static inline double
fx_vec_along (FxVec vector, guint axis)
{
  return axis == 0 ? vector.x : vector.y;
}

/* The axis that a vector is nearer to; y in a tie. */
static inline guint
fx_vec_get_main_axis (FxVec vector)
{
  return fabs (vector.x) > fabs (vector.y) ? 0 : 1;
}

/* A quarter turn, clockwise on screen. */
static inline FxVec
fx_vec_perpendicular (FxVec a)
{
  return (FxVec){ -a.y, a.x };
}

static inline double
fx_linear_at (FxLinear f, FxVec p)
{
  return fx_vec_dot (f.slope, p) + f.offset;
}

static inline FxLinear
fx_linear_scale (FxLinear f, double factor)
{
  return (FxLinear){ fx_vec_scale (f.slope, factor), f.offset * factor };
}

/* The half-plane where f >= limit. */
static inline FxLinear
fx_linear_above (FxLinear f, double limit)
{
  return (FxLinear){ f.slope, f.offset - limit };
}

/* The half-plane where f <= limit. */
static inline FxLinear
fx_linear_below (FxLinear f, double limit)
{
  return fx_linear_scale (fx_linear_above (f, limit), -1);
}

/* Is 0 where f = from and 1 where f = to. */
static inline FxLinear
fx_linear_between (FxLinear f, double from, double to)
{
  return fx_linear_scale (fx_linear_above (f, from), 1 / (to - from));
}

/* The function f (map (p)). */
static inline FxLinear
fx_linear_after (FxLinear f, FxAffine map)
{
  return (FxLinear){ fx_vec_add (fx_vec_scale (map.x.slope, f.slope.x),
                                 fx_vec_scale (map.y.slope, f.slope.y)),
                     fx_linear_at (f, (FxVec){ map.x.offset, map.y.offset }) };
}

static inline FxAffine
fx_affine_shift (FxVec by)
{
  return (FxAffine){ { { 1, 0 }, by.x }, { { 0, 1 }, by.y } };
}

static inline FxAffine
fx_affine_after (FxAffine second, FxAffine first)
{
  return (FxAffine){ fx_linear_after (second.x, first), fx_linear_after (second.y, first) };
}

static inline FxVec
fx_affine_point (FxAffine map, FxVec point)
{
  return (FxVec){ fx_linear_at (map.x, point), fx_linear_at (map.y, point) };
}

/* For a difference of points, such as a velocity. */
static inline FxVec
fx_affine_vector (FxAffine map, FxVec vector)
{
  return (FxVec){ fx_vec_dot (map.x.slope, vector), fx_vec_dot (map.y.slope, vector) };
}

/* The map must not flatten the plane. */
FxAffine fx_affine_invert (FxAffine map);

/* The smallest upright rectangle around the image of another. */
FxRect fx_affine_bounds (FxAffine map, FxRect rect);

static inline gboolean
fx_rect_contains (FxRect rect, FxVec point)
{
  FxVec inside = fx_vec_sub (point, rect.origin);

  return inside.x >= 0 && inside.x <= rect.size.x && inside.y >= 0 && inside.y <= rect.size.y;
}

static inline double
fx_clamp (double value, double low, double high)
{
  return value < low ? low : value > high ? high : value;
}

/* The point that is a share of the way across and down, and the reverse. */
static inline FxVec
fx_rect_at (FxRect rect, FxVec share)
{
  return fx_vec_add (rect.origin, (FxVec){ rect.size.x * share.x, rect.size.y * share.y });
}

static inline FxVec
fx_rect_get_share (FxRect rect, FxVec point)
{
  return (FxVec){ (point.x - rect.origin.x) / rect.size.x,
                  (point.y - rect.origin.y) / rect.size.y };
}

/* The nearest point of the rectangle. */
static inline FxVec
fx_rect_clamp (FxRect rect, FxVec point)
{
  return (FxVec){ fx_clamp (point.x, rect.origin.x, rect.origin.x + rect.size.x),
                  fx_clamp (point.y, rect.origin.y, rect.origin.y + rect.size.y) };
}

FxRect fx_rect_union (FxRect a, FxRect b);

/* The strips of a rectangle that lie above, below and on each side of a hole. Some may be empty. */
#define FX_N_STRIPS 4
void fx_rect_get_strips (FxRect rect, FxRect hole, FxRect strips[FX_N_STRIPS]);

/* The whole pixels of `view` that a rectangle touches. It has no area if there are none. */
FxRect fx_rect_get_pixels (FxRect rect, FxRect view);

static inline gboolean
fx_rect_is_empty (FxRect rect)
{
  return rect.size.x <= 0 || rect.size.y <= 0;
}

/* The union of those that are not empty. */
static inline FxRect
fx_rect_join (FxRect a, FxRect b)
{
  return fx_rect_is_empty (a) ? b : fx_rect_is_empty (b) ? a : fx_rect_union (a, b);
}

static inline gboolean
fx_rect_is_in_view (FxRect rect, FxRect view)
{
  return !fx_rect_is_empty (fx_rect_get_pixels (rect, view));
}

static inline double
fx_smoothstep (double t)
{
  t = fx_clamp (t, 0, 1);
  return t * t * (3 - 2 * t);
}

/* Nearly `value` while that is small, and never beyond the limit. */
static inline double
fx_soften (double value, double limit)
{
  return value == 0 ? 0 : value * limit / sqrt (limit * limit + value * value);
}

/* The same direction, at most so long. */
static inline FxVec
fx_vec_limit (FxVec vector, double most)
{
  double square = fx_vec_dot (vector, vector);

  return square > most * most ? fx_vec_scale (vector, most / sqrt (square)) : vector;
}

/* The same, but it is unchanged only up to half of the limit, and then nears that smoothly. */
static inline FxVec
fx_vec_ease_off (FxVec vector, double most)
{
  return fx_vec_limit (vector,
                       most / 2 + fx_soften (MAX (0, fx_vec_length (vector) - most / 2), most / 2));
}

/* Turns clockwise on screen, by the angle whose cosine and sine `turn` is. */
static inline FxVec
fx_vec_turn (FxVec vector, FxVec turn)
{
  return (FxVec){ vector.x * turn.x - vector.y * turn.y, vector.x * turn.y + vector.y * turn.x };
}

static inline gboolean
fx_vec_equal (FxVec a, FxVec b)
{
  return a.x == b.x && a.y == b.y;
}

static inline gboolean
fx_rect_equal (FxRect a, FxRect b)
{
  return fx_vec_equal (a.origin, b.origin) && fx_vec_equal (a.size, b.size);
}

static inline FxRect
fx_rect_grow (FxRect rect, double margin)
{
  return (FxRect){ { rect.origin.x - margin, rect.origin.y - margin },
                   { rect.size.x + 2 * margin, rect.size.y + 2 * margin } };
}

/* The smallest upright rectangle around at least one point. */
FxRect fx_rect_around (const FxVec *points, guint count);

FxPolygon fx_polygon_rectangle (FxVec low, FxVec high, gboolean soft);

void fx_polygon_map (FxPolygon *polygon, FxAffine map);

/* Keeps the part inside the half-plane. Without area, that has no points. */
void fx_polygon_clip (FxPolygon *polygon, FxLinear half_plane, gboolean soft);

/* Returns the part inside the half-plane, and keeps the other. The cut is hard. */
FxPolygon fx_polygon_split (FxPolygon *polygon, FxLinear half_plane);

void fx_polygon_clip_to_rect (FxPolygon *polygon, FxRect rect);

/* Positive when the points run clockwise on screen. */
double fx_polygon_signed_area (const FxPolygon *polygon);

/* The least and greatest value of f over the polygon. */
void fx_polygon_range (const FxPolygon *polygon, FxLinear f, double *least, double *greatest);

void fx_polygon_bounds (const FxPolygon *polygon, FxVec *low, FxVec *high);

/* The distance inward from an edge. FALSE when the edge is too short to have a direction. */
gboolean fx_polygon_edge_distance (const FxPolygon *polygon, guint edge, FxLinear *distance);

/* Moves each edge outward by the margin for its kind. Sharp corners are cut short. */
FxPolygon fx_polygon_grow (const FxPolygon *polygon, double soft_margin, double hard_margin);

#define FX_MAX_STAIRS 8

/* Rectangles of whole pixels that fill most of a polygon, from the top down. Returns how many. */
guint fx_polygon_get_stairs (const FxPolygon *polygon, FxRect stairs[FX_MAX_STAIRS]);
