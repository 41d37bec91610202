/* The speed at which a lifting finger throws what it holds.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "velocity.h"

typedef enum
{
  FX_FLING_FIT,    /* the slope at the end of a least-squares parabola */
  FX_FLING_SMOOTH, /* a running mean that keeps a quarter of itself in each 60 Hz frame */
} FxFlingFilter;

/* In px/s. It is zero along an axis on which the finger had stopped or was only creeping. */
FxVec fx_fling_get_velocity (const FxVelocity *samples, FxFlingFilter filter, guint32 lift_time);
