/* A particle on each node of the mesh, sprung to it and pushed away by the pointer.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "deform/deformer.h"
#include "spring.h"

typedef enum
{
  FX_INTEGRATOR_RK4,
  FX_INTEGRATOR_VERLET, /* critically damped, at twice the frequency */
} FxIntegrator;

typedef struct
{
  double strength;  /* what is added to the scale at the pointer */
  double radius;    /* px */
  double frequency; /* Hz */
  double damping;   /* 1 is critical */
  FxIntegrator integrator;
} FxRepelTuning;

/* The slowest of these comes to rest within ten seconds. */
#define FX_REPEL_LEAST ((FxRepelTuning){ 0, 1, 1, 0.2, FX_INTEGRATOR_RK4 })
#define FX_REPEL_MOST ((FxRepelTuning){ 4, 2000, 12, 2, FX_INTEGRATOR_VERLET })
#define FX_REPEL_DEFAULT ((FxRepelTuning){ 1.5, 420, 2.5, 0.4, FX_INTEGRATOR_RK4 })

typedef struct
{
  FxDeformer base;
  FxRepelTuning tuning;
  GArray *particles; /* relative to their anchors */
  double shown;      /* the share of each offset that folds no cell */
  gboolean flat;
} FxRepel;

void fx_repel_init (FxRepel *repel);
void fx_repel_clear (FxRepel *repel);
