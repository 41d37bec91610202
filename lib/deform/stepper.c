/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "stepper.h"

/* In seconds. A step that starts just as a frame ends belongs to the next, however times round. */
#define SLACK 1e-7

static gboolean
is_due (const FxStepper *stepper, const FxDeformer *deformer)
{
  const FxVec none = { 0 };

  return stepper->awake || !fx_stimulus_touches_alike (&stepper->seen, &deformer->stimulus)
         || !fx_vec_equal (stepper->impulse, none)
         || !fx_vec_equal (stepper->seen.acceleration, none)
         || !fx_vec_equal (deformer->stimulus.acceleration, none);
}

gboolean
fx_stepper_advance (FxStepper *stepper, FxDeformer *deformer, double seconds, FxStepFunc step)
{
  FxVec acceleration = deformer->stimulus.acceleration;
  double felt = 0, start = stepper->ahead;

  while (start < seconds - SLACK && is_due (stepper, deformer))
    {
      FxVec impulse = fx_vec_add (stepper->impulse, fx_vec_scale (acceleration, start - felt));

      stepper->seen = fx_deformer_get_stimulus (deformer, MAX (start, 0) / seconds);
      stepper->seen.acceleration = fx_vec_scale (impulse, 1 / FX_STEP);
      stepper->impulse = (FxVec){ 0 };
      stepper->awake = step (deformer, &stepper->seen);
      felt = start;
      start += FX_STEP;
    }
  stepper->impulse = fx_vec_add (stepper->impulse, fx_vec_scale (acceleration, seconds - felt));

  gboolean due = is_due (stepper, deformer);

  stepper->ahead = due ? start - seconds : 0;
  return due;
}
