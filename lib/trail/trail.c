/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "trail.h"

#include "denoise.h"

/* In px: closer points are the same one. */
#define SAME_PLACE 1e-3

/* Noisy points are kept half a width apart, within these px. That hides the steps of a mouse. */
#define MIN_SPACING 3
#define MAX_SPACING 8
#define MIN_TURN_BACK 2

/* Seconds. A source that reports later than this has rested, and then moved in this time. */
#define LONGEST_STEP 0.1

/* Seconds for which the tail waits for the next sample. Without that, the length would flutter on a
 * screen that is faster than the source. */
#define PATIENCE 0.025

/* Of opacity: one level of a screen. */
#define FAINTEST_CHANGE (1.0 / 255)

/* Expired points are freed in batches of at least this many. */
#define MIN_BATCH 64

void
fx_trail_init (FxTrail *trail)
{
  *trail = (FxTrail){ .points = g_array_new (FALSE, FALSE, sizeof (FxTrailPoint)) };
}

void
fx_trail_clear (FxTrail *trail)
{
  g_clear_pointer (&trail->points, g_array_unref);
}

static FxTrailPoint *
from_end (const FxTrail *trail, guint age)
{
  return fx_trail_point (trail, trail->points->len - 1 - age);
}

FxBezier
fx_trail_get_piece (const FxTrail *trail, guint index, FxSmoothing smoothing)
{
  const FxTrailPoint *from = fx_trail_point (trail, index);

  if (smoothing != FX_SMOOTHING_SPLINE)
    return fx_bezier_line (from->position, from[1].position);
  return fx_bezier_spline (index > 0 ? &from[-1].position : NULL, from->position, from[1].position,
                           index + 2 < trail->points->len ? &from[2].position : NULL);
}

static double
get_patience (const FxTrailStyle *style)
{
  return MIN (PATIENCE, style->lifetime / 2);
}

/* 0 while samples keep coming, and 1 a lifetime after the last. */
static double
get_decay (const FxTrail *trail, const FxTrailStyle *style)
{
  double patience = get_patience (style);

  if (fx_trail_is_held (trail, style) || trail->idle <= patience)
    return 0;
  return trail->idle >= style->lifetime ? 1
                                        : (trail->idle - patience) / (style->lifetime - patience);
}

double
fx_trail_get_opacity (const FxTrail *trail, const FxTrailStyle *style)
{
  return fx_smoothstep (1 - get_decay (trail, style));
}

/* The idle time at which the fade reaches an opacity. */
static double
find_idle (const FxTrailStyle *style, double opacity)
{
  double decay = 0.5 + sin (asin (1 - 2 * MAX (opacity, 0)) / 3);

  return get_patience (style) + decay * (style->lifetime - get_patience (style));
}

double
fx_trail_get_rest (const FxTrail *trail, const FxTrailStyle *style)
{
  if (fx_trail_is_held (trail, style))
    return INFINITY;
  if (get_decay (trail, style) == 1)
    return fx_trail_has_dot (trail, style) ? INFINITY : 0;

  double until = find_idle (style, fx_trail_get_opacity (trail, style) - FAINTEST_CHANGE);

  if (!trail->whole && trail->tail < trail->points->len - 1)
    until = fmin (until, style->lifetime - from_end (trail, 0)->left
                             + fx_trail_point (trail, (guint) trail->tail)->left);
  return fmax (until - trail->idle, 0);
}

/* Where the source was at a time, if that is not before the tail. */
static double
find_index (const FxTrail *trail, double time)
{
  guint index = (guint) trail->tail;

  while (index + 1 < trail->points->len && fx_trail_point (trail, index + 1)->arrived < time)
    index++;

  const FxTrailPoint *point = fx_trail_point (trail, index);

  if (index + 1 == trail->points->len || time <= point->left)
    return index;
  return index + (time - point->left) / (point[1].arrived - point->left);
}

/* One point before the tail's piece is kept, because it shapes that piece. */
static void
expire (FxTrail *trail, const FxTrailStyle *style)
{
  guint cap =
      style->max_points > 0 ? MIN (style->max_points, FX_TRAIL_MAX_POINTS) : FX_TRAIL_MAX_POINTS;
  double span = style->lifetime * (1 - get_decay (trail, style));

  trail->tail = MAX (trail->tail, (double) trail->points->len - cap);
  if (!fx_trail_is_held (trail, style) && !trail->whole)
    trail->tail = fmax (trail->tail, find_index (trail, from_end (trail, 0)->left - span));

  if (trail->tail > MAX (MIN_BATCH, trail->points->len / 4.0))
    {
      guint count = (guint) trail->tail - 1;

      g_array_remove_range (trail->points, 0, count);
      trail->tail -= count;
      trail->head -= count;
    }
}

static FxVec
bring_near (FxVec position)
{
  double reach = MAX (fabs (position.x), fabs (position.y));

  return reach > FX_TRAIL_MAX_COORDINATE ? fx_vec_scale (position, FX_TRAIL_MAX_COORDINATE / reach)
                                         : position;
}

/* A point where the source turns back is kept, or the tip of a hairpin would follow it. */
static gboolean
may_replace_head (const FxTrail *trail, FxVec next)
{
  if (trail->head >= trail->points->len - 1)
    return FALSE;

  FxVec head = from_end (trail, 0)->position;
  FxVec step = fx_vec_sub (head, from_end (trail, 1)->position);

  return fx_vec_length (step) < MIN_TURN_BACK || fx_vec_dot (step, fx_vec_sub (next, head)) >= 0;
}

/* Moves the points that a new head has within reach, and returns the first of them. The head and
 * the start stay where they were reported, and no point lands on its neighbour. */
static guint
denoise (FxTrail *trail)
{
  FxVec reported[2 * FX_DENOISE_REACH + 1];
  guint count = MIN (trail->points->len, G_N_ELEMENTS (reported));
  guint skipped = trail->points->len - count;
  guint first = MAX (count, FX_DENOISE_REACH + 2) - FX_DENOISE_REACH - 1;

  for (guint i = 0; i < count; i++)
    reported[i] = fx_trail_point (trail, skipped + i)->reported;
  for (guint i = first; i + 1 < count; i++)
    {
      FxTrailPoint *point = fx_trail_point (trail, skipped + i);
      FxVec position = fx_denoise (reported, count, i);

      if (fx_vec_distance (position, point[-1].position) >= SAME_PLACE
          && fx_vec_distance (position, point[1].position) >= SAME_PLACE)
        point->position = position;
    }
  return skipped + first;
}

/* A point bends the two pieces on each side of it. */
static void
measure_from (FxTrail *trail, guint changed, FxSmoothing smoothing)
{
  for (guint i = MAX (changed, 2) - 2; i + 1 < trail->points->len; i++)
    {
      FxBezier piece = fx_trail_get_piece (trail, i, smoothing);

      fx_trail_point (trail, i + 1)->distance =
          fx_trail_point (trail, i)->distance + fx_bezier_get_length (&piece);
    }
}

static void
step_to (FxTrail *trail, const FxTrailStyle *style, FxTrailSample sample)
{
  double time = MAX (sample.time, from_end (trail, 0)->left);
  double rest = MAX (0, time - from_end (trail, 0)->left - LONGEST_STEP);
  FxTrailPoint point = { sample.position, sample.position, sample.pressure, time, time };

  if (may_replace_head (trail, sample.position))
    g_array_set_size (trail->points, trail->points->len - 1);

  FxTrailPoint *last = from_end (trail, 0);
  double step = fx_vec_distance (last->position, sample.position);
  double spacing = sample.noisy ? fx_clamp (style->width / 2, MIN_SPACING, MAX_SPACING) : 0;

  trail->head = trail->points->len - 1;
  if (step < SAME_PLACE)
    {
      last->left = time;
      last->pressure = sample.pressure;
      trail->tail = MIN (trail->tail, trail->head);
      return;
    }

  last->left += rest;
  trail->head += step < spacing ? step / spacing : 1;
  g_array_append_val (trail->points, point);
  measure_from (trail,
                sample.noisy && style->smoothing != FX_SMOOTHING_NONE ? denoise (trail)
                                                                      : trail->points->len - 1,
                style->smoothing);
}

void
fx_trail_add (FxTrail *trail, const FxTrailStyle *style, FxTrailSample sample)
{
  sample.position = bring_near (sample.position);
  if (sample.bare)
    {
      g_array_set_size (trail->points, 0);
      trail->tail = trail->head = 0;
    }
  if (trail->points->len > 0)
    step_to (trail, style, sample);
  else
    g_array_append_vals (trail->points,
                         &(FxTrailPoint){ sample.position, sample.position, sample.pressure,
                                          sample.time, sample.time },
                         1);

  trail->bare = sample.bare;
  trail->idle = sample.bare ? style->lifetime + PATIENCE : 0;
  trail->fresh = TRUE;
  expire (trail, style);
}

void
fx_trail_end (FxTrail *trail, const FxTrailStyle *style)
{
  if (fx_trail_is_held (trail, style) && !trail->bare)
    {
      trail->whole = trail->fresh = TRUE;
      trail->idle = 0;
    }
  trail->ended = TRUE;
  trail->lingers = style->linger > 0 && get_decay (trail, style) < 1;
}

/* Most of the frame in which a sample came had passed before it, so that frame does not count. */
gboolean
fx_trail_advance (FxTrail *trail, const FxTrailStyle *style, double seconds)
{
  if (!trail->fresh && !fx_trail_is_held (trail, style))
    trail->idle += seconds;
  trail->fresh = FALSE;
  expire (trail, style);
  return get_decay (trail, style) < 1 || fx_trail_has_dot (trail, style);
}
