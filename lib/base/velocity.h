/* The last positions of a pointer, from which its speed is found.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "geometry.h"

#define FX_VELOCITY_SAMPLES 64
#define FX_VELOCITY_WINDOW_MS 100

/* A moving pointer reports more often than this. */
#define FX_VELOCITY_STOPPED_MS 40

/* All zero is empty. Times are event times: milliseconds that wrap at 32 bits. */
typedef struct
{
  guint32 times[FX_VELOCITY_SAMPLES];
  FxVec positions[FX_VELOCITY_SAMPLES];
  guint newest, count;
} FxVelocity;

void fx_velocity_add (FxVelocity *velocity, guint32 time, FxVec position);

/* Where in the arrays the sample is that has `age` newer ones. */
guint fx_velocity_index (const FxVelocity *velocity, guint age);

/* How many samples, from the one of age `first` back, lie within the window with no stop between. */
guint fx_velocity_count_run (const FxVelocity *velocity, guint first);
