/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "velocity.h"

void
fx_velocity_add (FxVelocity *velocity, guint32 time, FxVec position)
{
  velocity->newest = (velocity->newest + 1) % FX_VELOCITY_SAMPLES;
  velocity->times[velocity->newest] = time;
  velocity->positions[velocity->newest] = position;
  velocity->count = MIN (velocity->count + 1, FX_VELOCITY_SAMPLES);
}

guint
fx_velocity_index (const FxVelocity *velocity, guint age)
{
  return (velocity->newest + FX_VELOCITY_SAMPLES - age) % FX_VELOCITY_SAMPLES;
}

static guint32
time_at (const FxVelocity *velocity, guint age)
{
  return velocity->times[fx_velocity_index (velocity, age)];
}

/* Differences of unsigned times survive the wrap, and make a step backward look like a long gap. */
guint
fx_velocity_count_run (const FxVelocity *velocity, guint first)
{
  guint end = first + 1;

  while (end < velocity->count
         && time_at (velocity, first) - time_at (velocity, end) <= FX_VELOCITY_WINDOW_MS
         && time_at (velocity, end - 1) - time_at (velocity, end) <= FX_VELOCITY_STOPPED_MS)
    end++;
  return end - first;
}

/* The slope of the least-squares line through the last unbroken run of samples. */
FxVec
fx_velocity_at_release (const FxVelocity *velocity, guint32 time)
{
  guint count = time - time_at (velocity, 0) <= FX_VELOCITY_STOPPED_MS
                    ? fx_velocity_count_run (velocity, 0)
                    : 0;
  double n = count, sum_t = 0, sum_tt = 0;
  FxVec sum_p = { 0 }, sum_tp = { 0 };

  for (guint i = 0; i < count; i++)
    {
      guint index = fx_velocity_index (velocity, i);
      double t = (time_at (velocity, 0) - time_at (velocity, i)) / -1000.0;

      sum_t += t;
      sum_tt += t * t;
      sum_p = fx_vec_add (sum_p, velocity->positions[index]);
      sum_tp = fx_vec_add (sum_tp, fx_vec_scale (velocity->positions[index], t));
    }

  double spread = n * sum_tt - sum_t * sum_t;

  if (spread <= 0)
    return (FxVec){ 0 };
  return fx_vec_scale (fx_vec_sub (fx_vec_scale (sum_tp, n), fx_vec_scale (sum_p, sum_t)),
                       1 / spread);
}
