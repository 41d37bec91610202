/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "velocity.h"

#define WINDOW_MS 100
/* A moving pointer reports more often than this. */
#define STOPPED_MS 40

void
fx_velocity_add (FxVelocity *velocity, guint32 time, FxVec position)
{
  velocity->newest = (velocity->newest + 1) % FX_VELOCITY_SAMPLES;
  velocity->times[velocity->newest] = time;
  velocity->positions[velocity->newest] = position;
  velocity->count = MIN (velocity->count + 1, FX_VELOCITY_SAMPLES);
}

/* The slope of the least-squares line through the last unbroken run of samples. Differences of
 * unsigned times survive the wrap, and make a step backward look like a long gap. */
FxVec
fx_velocity_at_release (const FxVelocity *velocity, guint32 time)
{
  double n = 0, sum_t = 0, sum_tt = 0;
  FxVec sum_p = { 0 }, sum_tp = { 0 };
  guint32 later = time;

  for (guint i = 0; i < velocity->count; i++)
    {
      guint index = (velocity->newest + FX_VELOCITY_SAMPLES - i) % FX_VELOCITY_SAMPLES;
      guint32 age = velocity->times[velocity->newest] - velocity->times[index];
      double t = age / -1000.0;

      if (age > WINDOW_MS || later - velocity->times[index] > STOPPED_MS)
        break;

      later = velocity->times[index];
      n++;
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
