/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "axis.h"

#include "elastic.h"

/* Motion ends when less than this is left, in px. */
#define REST_DISTANCE 0.5

/* Of the critically damped springs, in rad/s. */
#define SEEK_RATE 26.0
#define SNAP_RATE 14.0

#define FAR_VIEWS 4
#define NEW_CONTENT_RATIO 1.25

static double
into_range (const FxAxis *axis, double position)
{
  return fx_clamp (position, axis->range.min, axis->range.max);
}

double
fx_axis_get_value (const FxAxis *axis)
{
  gboolean exact = axis->state == FX_AXIS_RESTING || fx_axis_get_overscroll (axis) != 0;

  return into_range (axis, exact ? axis->position : round (axis->position));
}

double
fx_axis_get_overscroll (const FxAxis *axis)
{
  return axis->position - into_range (axis, axis->position);
}

gboolean
fx_axis_is_moving (const FxAxis *axis)
{
  return axis->state != FX_AXIS_RESTING && axis->state != FX_AXIS_HELD;
}

static double
get_heading (const FxAxis *axis)
{
  return into_range (axis, axis->state == FX_AXIS_SEEKING ? axis->target : axis->position);
}

gboolean
fx_axis_has_room (const FxAxis *axis, double delta)
{
  return delta != 0 && get_heading (axis) != (delta > 0 ? axis->range.max : axis->range.min);
}

/* How far a glide goes for each px/s. This is the sum over 60 Hz frames that each slow down and then
 * move, which is 2.6% short of 1 / friction at the default. */
static double
glide_reach (const FxScrollTuning *tuning)
{
  return 1 / (60 * expm1 (tuning->friction / 60));
}

double
fx_axis_get_momentum (const FxAxis *axis, const FxScrollTuning *tuning)
{
  switch (axis->state)
    {
    case FX_AXIS_GLIDING:
      return fabs (axis->velocity) * glide_reach (tuning);
    case FX_AXIS_BOUNCING:
      return fabs (fx_axis_get_overscroll (axis)) + fx_bounce_get_rise (fabs (axis->velocity));
    case FX_AXIS_SNAPPING:
      return fabs (into_range (axis, axis->target) - axis->position);
    default:
      return 0;
    }
}

static void
rest_at (FxAxis *axis, double position)
{
  axis->state = FX_AXIS_RESTING;
  axis->position = into_range (axis, position);
  axis->velocity = 0;
}

/* A list guesses the height of the rows on the way to a far target, and a new guess scales every
 * position. Room that is added with no shift is new content, which one press of End did not ask for. */
static double
move_target (const FxAxis *axis, FxAxisRange range, double shift)
{
  double scale = 1 + shift / (axis->position - range.min);

  if (axis->target == INFINITY && shift == 0
      && range.max - axis->position > NEW_CONTENT_RATIO * (axis->range.max - axis->position))
    return axis->range.max;
  if (fabs (axis->target - axis->position) > FAR_VIEWS * range.extent && scale > 0.5 && scale < 2)
    return range.min + (axis->target - range.min) * scale;
  return axis->target + shift;
}

void
fx_axis_reframe (FxAxis *axis, FxAxisRange range, double shift)
{
  double overscroll = fx_axis_get_overscroll (axis);

  axis->target = move_target (axis, range, shift);
  axis->range = range;
  axis->position += shift;

  /* An edge that comes nearer takes the content with it, and does not set it bouncing. */
  axis->position =
      fx_clamp (axis->position, range.min + MIN (overscroll, 0), range.max + MAX (overscroll, 0));

  /* One that goes away leaves nothing to come back to. */
  if (axis->state == FX_AXIS_BOUNCING && overscroll != 0 && fx_axis_get_overscroll (axis) == 0)
    {
      if (axis->velocity * overscroll > 0)
        axis->state = FX_AXIS_GLIDING;
      else
        rest_at (axis, round (axis->position));
    }
}

void
fx_axis_jump (FxAxis *axis, double position)
{
  gboolean held = axis->state == FX_AXIS_HELD;

  rest_at (axis, position);
  if (held)
    axis->state = FX_AXIS_HELD;
}

void
fx_axis_forget_push (FxAxis *axis)
{
  axis->push = 0;
  axis->push_reported = FALSE;
}

void
fx_axis_hold (FxAxis *axis)
{
  axis->state = FX_AXIS_HELD;
  axis->velocity = 0;
  fx_axis_forget_push (axis);
}

static void
add_push (FxAxis *axis, double excess)
{
  axis->push = excess + (excess * axis->push > 0 ? axis->push : 0);
}

void
fx_axis_drag (FxAxis *axis, const FxScrollTuning *tuning, double delta)
{
  double extent = axis->range.extent;
  double unseen = !tuning->elastic && axis->keeps_pull ? MIN (axis->push, 0) : 0;
  double hand = into_range (axis, axis->position)
                + fx_rubber_get_pull (fx_axis_get_overscroll (axis), extent) + unseen + delta;
  double inside = into_range (axis, hand);

  if (tuning->elastic || unseen != 0)
    axis->push = hand - inside;
  else if (delta != 0)
    add_push (axis, hand - inside);
  axis->position = inside + (tuning->elastic ? fx_rubber_get_stretch (axis->push, extent) : 0);
}

/* Stops lie at the multiples of the interval, and at the end. */
static double
count_to_stop (double interval, double end, double from, double near, double direction)
{
  double stop = round (near / interval) * interval;

  if (direction > 0)
    stop = MAX (stop, (floor ((from + REST_DISTANCE) / interval) + 1) * interval);
  else if (direction < 0)
    stop = MIN (stop, (ceil ((from - REST_DISTANCE) / interval) - 1) * interval);
  return fabs (end - near) < fabs (stop - near) && direction >= 0 ? end : stop;
}

/* A `direction` leaves out the stops that are not that way. */
static double
find_stop (const FxAxis *axis, double interval, double from, double near, double direction)
{
  double max = axis->range.max;

  return into_range (axis, axis->snaps_from_max
                               ? max
                                     - count_to_stop (interval, max - axis->range.min, max - from,
                                                      max - near, -direction)
                               : count_to_stop (interval, max, from, near, direction));
}

/* A long glide is made a little faster or slower. For a short one that would be plain to see. */
static void
snap (FxAxis *axis, const FxScrollTuning *tuning, double landing)
{
  axis->target = find_stop (axis, tuning->snap_interval, axis->position, landing, axis->velocity);

  double distance = axis->target - axis->position;

  if (fabs (distance) > 2 * tuning->snap_interval)
    axis->velocity = distance / glide_reach (tuning);
  else if (distance != 0)
    axis->state = FX_AXIS_SNAPPING;
  else
    rest_at (axis, axis->target);
}

static void
start_bounce (FxAxis *axis, double outward, double speed)
{
  axis->state = FX_AXIS_BOUNCING;
  axis->velocity = outward * (speed > 0 ? fx_bounce_get_launch (speed, axis->range.extent) : speed);
}

void
fx_axis_release (FxAxis *axis, const FxScrollTuning *tuning, double velocity)
{
  double overscroll = fx_axis_get_overscroll (axis), outward = overscroll < 0 ? -1 : 1;

  axis->state = FX_AXIS_GLIDING;
  axis->velocity = fx_clamp (velocity, -FX_SCROLL_MAX_SPEED, FX_SCROLL_MAX_SPEED);

  double travel = axis->velocity * glide_reach (tuning), landing = axis->position + travel;

  if (overscroll != 0 && -outward * travel <= fabs (overscroll))
    start_bounce (axis, outward,
                  outward * axis->velocity * fx_rubber_get_slope (overscroll, axis->range.extent));
  else if (tuning->snap_interval > 0 && landing == into_range (axis, landing))
    snap (axis, tuning, landing);
  else if (velocity == 0)
    rest_at (axis, axis->position);
}

void
fx_axis_seek (FxAxis *axis, double target)
{
  axis->state = FX_AXIS_SEEKING;
  axis->target = target;
  if (into_range (axis, target) == axis->position)
    rest_at (axis, target);
}

void
fx_axis_nudge (FxAxis *axis, const FxScrollTuning *tuning, double delta)
{
  double from = get_heading (axis), to = into_range (axis, from + delta);
  double end = delta > 0 ? axis->range.max : axis->range.min;

  add_push (axis, from + delta - to);
  if (delta != 0 && fabs (end - to) < REST_DISTANCE)
    to = end;
  if (to == from)
    return;

  /* It sets out at full speed, so that the very next frame answers the hand. */
  to = tuning->snap_interval > 0 ? find_stop (axis, tuning->snap_interval, from, to, delta) : to;
  axis->velocity = SEEK_RATE * (to - axis->position);
  fx_axis_seek (axis, to);
}

/* Returns the time that is left on reaching an edge, or 0. */
static double
glide (FxAxis *axis, const FxScrollTuning *tuning, double seconds)
{
  double travel = axis->velocity * glide_reach (tuning), outward = travel < 0 ? -1 : 1;
  double edge = travel < 0 ? axis->range.min : axis->range.max;
  double room = outward * (edge - axis->position);
  double share = -expm1 (-tuning->friction * seconds);

  if (fabs (travel) * share > room && fabs (travel) > room + REST_DISTANCE)
    {
      share = MAX (0, room / fabs (travel));
      axis->position = edge;
      if (!tuning->elastic)
        rest_at (axis, edge);
      else
        start_bounce (axis, outward, fabs (axis->velocity) * (1 - share));
      return MAX (0, seconds + log1p (-share) / tuning->friction);
    }

  double landing = axis->position + travel;

  axis->position += outward * MIN (fabs (travel) * share, room);
  axis->velocity *= 1 - share;
  if (fabs (travel) * (1 - share) < REST_DISTANCE)
    rest_at (axis, fabs (landing - axis->target) < 1e-3 ? axis->target : round (landing));
  return 0;
}

static void
bounce (FxAxis *axis, double seconds)
{
  double overscroll = fx_axis_get_overscroll (axis), edge = into_range (axis, axis->position);
  double outward = (overscroll != 0 ? overscroll : axis->velocity) < 0 ? -1 : 1;
  FxBounce now = fx_bounce_advance (
      (FxBounce){ .distance = fabs (overscroll), .speed = outward * axis->velocity }, seconds);

  axis->position = edge + outward * now.distance;
  axis->velocity = outward * now.speed;
  if (now.distance < REST_DISTANCE && now.speed <= 0)
    rest_at (axis, edge);
}

/* x (t) = (x + (v + w x) t) exp (-w t), with the speed limited so that it never passes the target. */
static void
spring (FxAxis *axis, double rate, double seconds)
{
  double target = into_range (axis, axis->target), offset = axis->position - target;
  double velocity = fx_clamp (axis->velocity, MIN (0, -rate * offset), MAX (0, -rate * offset));
  double decay = exp (-rate * seconds), drive = velocity + rate * offset;

  if (decay > 0)
    {
      axis->position = target + (offset + drive * seconds) * decay;
      axis->velocity = (velocity - rate * drive * seconds) * decay;
    }
  if (decay == 0 || fabs (axis->position - target) < REST_DISTANCE)
    rest_at (axis, target);
}

void
fx_axis_advance (FxAxis *axis, const FxScrollTuning *tuning, double seconds)
{
  if (axis->state == FX_AXIS_GLIDING)
    seconds = glide (axis, tuning, seconds);

  if (axis->state == FX_AXIS_BOUNCING)
    bounce (axis, seconds);
  else if (axis->state == FX_AXIS_SNAPPING || axis->state == FX_AXIS_SEEKING)
    spring (axis, axis->state == FX_AXIS_SEEKING ? SEEK_RATE : SNAP_RATE, seconds);
}
