/* Cells as fishes, after Tu and Terzopoulos: each perceives, picks an intention, and steers by it.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/playback.h"
#include "deform/stepper.h"
#include "fish.h"

/* In px/s. */
#define FX_FLOCK_LEAST_SPEED 10.0
#define FX_FLOCK_MOST_SPEED 2000.0
#define FX_FLOCK_DEFAULT_SPEED 360.0

/* In 1/s: the most force, for the top speed. */
#define FX_FLOCK_AGILITY 6

/* A fish looks about once in this many steps. */
#define FX_FLOCK_GLANCE_STEPS 10

typedef enum
{
  FX_INTENTION_HOME,
  FX_INTENTION_SCHOOL,
  FX_INTENTION_FLEE,
} FxIntention;

/* All zero is at home. */
typedef struct
{
  FxFishPose pose, before; /* after the last step, and the one before */
  FxVec velocity;

  FxIntention intention;
  gboolean roams; /* it follows `wish`, and otherwise makes for `refuge` */
  FxVec wish;     /* a velocity */
  FxVec refuge;   /* an offset */
} FxFish;

typedef struct
{
  FxDeformer base;
  double speed;
  guint32 seed;
  FxPlayback playback; /* it has no end */

  FxStepper stepper;
  GArray *fishes; /* one for each cell, by rows */
  guint steps;    /* since it last rested or began to play */

  gboolean touched;    /* in the last step */
  FxStimulus glimpsed; /* at the last glance */
  double alarm;        /* from 0 to 1: how lately and fast the pointer has moved */
  GArray *pools; /* the first fish in each square of a grid, and then the next after each fish */
} FxFlock;

void fx_flock_init (FxFlock *flock);
void fx_flock_clear (FxFlock *flock);

void fx_flock_set_playing (FxFlock *flock, gboolean playing);

/* In px/s. It is the speed, but a way home never takes more than a few seconds. */
double fx_flock_get_top_speed (const FxFlock *flock, const FxFish *fish);

/* Every fish perceives, and picks its intention. */
void fx_flock_glance (FxFlock *flock, const FxStimulus *stimulus);

static inline FxFish *
fx_flock_fish (const FxFlock *flock, guint index)
{
  return &g_array_index (flock->fishes, FxFish, index);
}

static inline FxRect
fx_flock_get_cell (const FxFlock *flock, guint index)
{
  guint columns = fx_mesh_count_lines (&flock->base.mesh, 0) - 1;

  return fx_mesh_get_cell_rect (&flock->base.mesh, (FxCell){ index % columns, index / columns });
}

static inline FxVec
fx_flock_get_home (const FxFlock *flock, guint index)
{
  return fx_rect_at (fx_flock_get_cell (flock, index), (FxVec){ 0.5, 0.5 });
}
