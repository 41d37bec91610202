/* A damped spring whose rest point moves: x'' = w^2 (target - x) - 2 z w x'.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"

typedef struct
{
  double omega;   /* w, in radians a second */
  double damping; /* z; 1 is critical */
} FxSpring;

typedef struct
{
  FxVec position, velocity;
} FxParticle;

/* `targets` are those at the start, the middle and the end of the step. */
void
fx_spring_step_rk4 (FxSpring spring, FxParticle *particle, const FxVec targets[3], double step);

/* Critically damped, it never overshoots while w times the step is under 1. */
void
fx_spring_step_verlet (FxSpring spring, FxParticle *particle, const FxVec targets[3], double step);
