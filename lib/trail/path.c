/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "path.h"

/* In px, so under a quarter of a device pixel at scale 2. The steps hold that for a piece that is
 * some 10,000 px long. */
#define TOLERANCE 0.1
#define MAX_STEPS 256

/* In px: a shorter chord has no reliable direction. */
#define SHORTEST_CHORD 1e-3

static FxPathVertex
vertex_of (const FxTrailPoint *point)
{
  return (FxPathVertex){ point->position, point->pressure, point->distance };
}

static FxPathVertex
vertex_lerp (FxPathVertex a, FxPathVertex b, double t)
{
  return (FxPathVertex){ fx_vec_lerp (a.position, b.position, t),
                         a.pressure + (b.pressure - a.pressure) * t,
                         a.distance + (b.distance - a.distance) * t };
}

static void
append (GArray *path, FxPathVertex vertex)
{
  if (fx_vec_distance (vertex.position, fx_path_vertex (path, path->len - 1)->position)
      >= SHORTEST_CHORD)
    g_array_append_val (path, vertex);
}

/* A curve from its end back to its start, with the length of the chords up to each point. */
typedef struct
{
  guint steps;
  FxVec points[MAX_STEPS + 1];
  double lengths[MAX_STEPS + 1];
} Chords;

static void
flatten (Chords *chords, const FxBezier *curve, FxRect view)
{
  chords->steps =
      fx_bezier_may_touch (curve, view) ? fx_bezier_count_steps (curve, TOLERANCE, MAX_STEPS) : 1;
  chords->points[0] = curve->points[3];
  chords->lengths[0] = 0;
  for (guint i = 1; i <= chords->steps; i++)
    {
      chords->points[i] = fx_bezier_at (curve, 1 - (double) i / chords->steps);
      chords->lengths[i] =
          chords->lengths[i - 1] + fx_vec_distance (chords->points[i - 1], chords->points[i]);
    }
}

/* Adds a share of the chords' length, spreading pressure and distance evenly over all of it. */
static void
append_chords (
    GArray *path, const Chords *chords, FxPathVertex end, FxPathVertex start, double share)
{
  double total = chords->lengths[chords->steps], wanted = total * share;

  for (guint i = 1; i <= chords->steps && chords->lengths[i - 1] < wanted; i++)
    {
      double from = chords->lengths[i - 1], to = chords->lengths[i];
      FxPathVertex vertex = vertex_lerp (end, start, MIN (to, wanted) / total);

      vertex.position = to <= wanted ? chords->points[i]
                                     : fx_vec_lerp (chords->points[i - 1], chords->points[i],
                                                    (wanted - from) / (to - from));
      append (path, vertex);
    }
}

static void
append_pieces (GArray *path, const FxTrail *trail, FxSmoothing smoothing, FxRect view, guint most)
{
  for (guint end = trail->points->len - 1; end > trail->tail && path->len < most; end--)
    {
      FxBezier piece = fx_trail_get_piece (trail, end - 1, smoothing);
      Chords chords;

      flatten (&chords, &piece, view);
      append_chords (path, &chords, vertex_of (fx_trail_point (trail, end)),
                     vertex_of (fx_trail_point (trail, end - 1)), MIN (1, end - trail->tail));
    }
}

/* A share of the way from the tail to the head, counted in points. It moves smoothly as they come
 * and go. */
static FxPathVertex
pick (const FxTrail *trail, double share)
{
  guint last = trail->points->len - 1;
  double last_step = trail->head - (last - 1);
  double tail = trail->tail - MAX (0, trail->tail - (last - 1)) * (1 - last_step);
  double place = tail + (trail->head - tail) * share;
  guint index = MIN ((guint) place, last - 1);

  return vertex_lerp (vertex_of (fx_trail_point (trail, index)),
                      vertex_of (fx_trail_point (trail, index + 1)),
                      (place - index) / (index + 1 == last ? last_step : 1));
}

static void
append_one_curve (GArray *path, const FxTrail *trail, FxSmoothing smoothing, FxRect view)
{
  FxPathVertex head = *fx_path_vertex (path, 0), tail = pick (trail, 0);
  FxBezier curve =
      smoothing == FX_SMOOTHING_QUADRATIC
          ? fx_bezier_quadratic (tail.position, pick (trail, 0.5).position, head.position)
          : (FxBezier){ { tail.position, pick (trail, 1.0 / 3).position,
                          pick (trail, 2.0 / 3).position, head.position } };
  Chords chords;

  flatten (&chords, &curve, view);
  tail.distance = head.distance - chords.lengths[chords.steps];
  append_chords (path, &chords, head, tail, 1);
}

void
fx_path_build (GArray *path, const FxTrail *trail, FxSmoothing smoothing, FxRect view, guint most)
{
  FxPathVertex head = vertex_of (fx_trail_point (trail, trail->points->len - 1));

  g_array_set_size (path, 0);
  g_array_append_val (path, head);
  if (smoothing == FX_SMOOTHING_SPLINE || smoothing == FX_SMOOTHING_NONE)
    append_pieces (path, trail, smoothing, view, most);
  else if (trail->points->len > 1)
    append_one_curve (path, trail, smoothing, view);
}
