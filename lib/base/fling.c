/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "fling.h"

#include "parabola.h"

/* The window of the fit is that of Android's and Chromium's `lsq2`. Times are in ms. */
#define MAX_FIT_SAMPLES 20

/* A fingertip changes shape as it lifts, and its centre leaps. */
#define LEAP_RATIO 3
#define TAP_TRAVEL 8 /* px */

#define RECENT 15
#define MIN_REVERSAL 20
#define MIN_SPEED 100 /* px/s */

#define FRAME (1000.0 / 60)
#define SMOOTH_KEEP 0.25

/* One coordinate of the last unbroken run of samples, newest first. Time is 0 at the newest, and
 * negative before it. */
typedef struct
{
  guint count;
  double times[FX_VELOCITY_SAMPLES], places[FX_VELOCITY_SAMPLES];
} Track;

static double
step_length (const FxVelocity *samples, guint age)
{
  return fx_vec_distance (samples->positions[fx_velocity_index (samples, age)],
                          samples->positions[fx_velocity_index (samples, age + 1)]);
}

static gboolean
ends_in_a_leap (const FxVelocity *samples)
{
  guint count = fx_velocity_count_run (samples, 0);

  for (guint age = 1; age + 1 < count; age++)
    if (step_length (samples, 0) <= LEAP_RATIO * step_length (samples, age))
      return FALSE;
  return count > 1;
}

static Track
track_new (const FxVelocity *samples, guint first, FxVec direction)
{
  Track track = { .count = fx_velocity_count_run (samples, first) };
  guint newest = fx_velocity_index (samples, first);

  for (guint i = 0; i < track.count; i++)
    {
      guint index = fx_velocity_index (samples, first + i);

      track.times[i] = -(double) (samples->times[newest] - samples->times[index]);
      track.places[i] = fx_vec_dot (
          fx_vec_sub (samples->positions[index], samples->positions[newest]), direction);
    }
  return track;
}

static double
place_at (const Track *track, double time)
{
  for (guint i = 1; i < track->count; i++)
    if (track->times[i] <= time && track->times[i] < track->times[i - 1])
      return track->places[i]
             + (track->places[i - 1] - track->places[i]) * (time - track->times[i])
                   / (track->times[i - 1] - track->times[i]);
  return track->places[track->count - 1];
}

/* In px/ms. */
static double
fit (const Track *track)
{
  return fx_parabola_fit (track->times, track->places, NULL, MIN (track->count, MAX_FIT_SAMPLES))
      .slope;
}

/* In px/ms. Each whole frame before the lift with no sample counts as still. */
static double
smooth (const Track *track, double lift_delay)
{
  double velocity = 0;

  for (int frame = (int) (FX_VELOCITY_WINDOW_MS / FRAME); frame >= 0; frame--)
    {
      double step = place_at (track, -frame * FRAME) - place_at (track, -(frame + 1) * FRAME);

      velocity = SMOOTH_KEEP * velocity + (1 - SMOOTH_KEEP) * step / FRAME;
    }
  return velocity * pow (SMOOTH_KEEP, floor (lift_delay / FRAME));
}

/* The mean px/ms since the finger turned round, or 0 if it has not, or only just. */
static double
get_speed_since_reversal (const Track *track, double direction)
{
  for (guint i = 1; i < track->count; i++)
    if ((track->places[i - 1] - track->places[i]) * direction < 0)
      return track->times[i - 1] <= -MIN_REVERSAL ? track->places[i - 1] / track->times[i - 1] : 0;
  return 0;
}

/* A parabola overshoots where a finger stops, and lags where it turns round sharply. */
static double
estimate (const Track *track, FxFlingFilter filter, double lift_delay)
{
  double velocity = 1000 * (filter == FX_FLING_FIT ? fit (track) : smooth (track, lift_delay));
  double recent = -place_at (track, -RECENT);

  if (recent == 0 || track->times[track->count - 1] == 0)
    return 0;
  if (copysign (1, recent) * velocity < MIN_SPEED)
    velocity = 1000 * get_speed_since_reversal (track, recent);
  return fabs (velocity) < MIN_SPEED ? 0 : velocity;
}

FxVec
fx_fling_get_velocity (const FxVelocity *samples, FxFlingFilter filter, guint32 lift_time)
{
  guint32 lift_delay = lift_time - samples->times[samples->newest];

  if (samples->count < 2 || lift_delay > FX_VELOCITY_STOPPED_MS)
    return (FxVec){ 0 };

  guint first = ends_in_a_leap (samples) ? 1 : 0;
  Track across = track_new (samples, first, (FxVec){ 1, 0 });
  Track down = track_new (samples, first, (FxVec){ 0, 1 });

  /* Without its leap, it was a tap. */
  if (first > 0
      && hypot (across.places[across.count - 1], down.places[down.count - 1]) < TAP_TRAVEL)
    return (FxVec){ 0 };
  return (FxVec){ estimate (&across, filter, lift_delay), estimate (&down, filter, lift_delay) };
}
