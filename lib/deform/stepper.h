/* Runs a simulation in steps of one length, whatever the frames are. It stays up to a step ahead,
 * so each frame lies between its last two states.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "deformer.h"

/* In seconds. */
#define FX_STEP (1.0 / 120)

/* Makes one step, and returns whether it still moves. */
typedef gboolean (*FxStepFunc) (FxDeformer *deformer, const FxStimulus *stimulus);

/* All zero is at rest. */
typedef struct
{
  gboolean awake;  /* a class sets this when its own settings disturb it */
  double ahead;    /* seconds from now to the last state */
  FxVec impulse;   /* acceleration times seconds, since the last step */
  FxStimulus seen; /* by the last step */
} FxStepper;

/* Returns whether it still moves. */
gboolean
fx_stepper_advance (FxStepper *stepper, FxDeformer *deformer, double seconds, FxStepFunc step);

/* How far now is from the state before the last to the last, from 0 to 1. */
static inline double
fx_stepper_get_blend (const FxStepper *stepper)
{
  return fx_clamp (1 - stepper->ahead / FX_STEP, 0, 1);
}
