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
