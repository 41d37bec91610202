/* One co-rotational finite element: a quadrilateral in plane stress, 1 thick, with a Young's modulus
 * of 1. It is linear in a frame that turns with it.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/quad.h"

typedef struct
{
  double stiffness[8][8]; /* by corner, x and then y */
  FxVec arms[4];          /* from the middle to each corner */
  FxVec slopes[4];        /* of each corner's shape function, in the middle */
  double area, poisson;
  double swell; /* what is added to the scale at which it rests */
} FxElement;

typedef struct
{
  FxVec turn;      /* the cosine and sine of its frame */
  FxVec spins[4];  /* how that angle changes as each corner moves */
  FxVec shifts[4]; /* of the corners from rest, in its frame */
  FxVec forces[4]; /* on the corners */
  double tension;  /* how much those forces resist a turn */
  double energy;
} FxStrain;

typedef struct
{
  double xx, yy, xy;
} FxStress;

/* The corners run clockwise. */
void fx_element_init (FxElement *element, const FxQuad *corners, double poisson);

FxStrain fx_element_strain (const FxElement *element, const FxVec offsets[4]);

/* Twice the energy that the linear element has with these shifts, in its frame. */
double fx_element_measure (const FxElement *element, const FxVec shifts[4]);

/* In the middle, in its frame. */
FxStress fx_element_get_stress (const FxElement *element, const FxStrain *strain);

static inline double
fx_stress_get_von_mises (FxStress s)
{
  return sqrt (s.xx * s.xx - s.xx * s.yy + s.yy * s.yy + 3 * s.xy * s.xy);
}
