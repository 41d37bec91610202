/* A slab on springs with the content set into it, lit by the shape of its face. Layer 0 is the face,
 * and z runs away from the viewer.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "deform/stepper.h"
#include "slab.h"

typedef struct
{
  guint cells[3];
  double frequency; /* Hz, of the whole on its anchors */
  double damping;   /* 1 is critical */
  FxInterpolation interpolation;
} FxJellyTuning;

/* The slowest of these comes to rest within ten seconds. */
#define FX_JELLY_LEAST ((FxJellyTuning){ { 1, 1, 1 }, 1, 0.2, FX_INTERPOLATION_LINEAR })
#define FX_JELLY_MOST ((FxJellyTuning){ { 24, 24, 4 }, 8, 2, FX_INTERPOLATION_BSPLINE })
#define FX_JELLY_DEFAULT ((FxJellyTuning){ { 10, 8, 2 }, 2.2, 0.2, FX_INTERPOLATION_BSPLINE })

typedef struct
{
  FxDeformer base;
  FxJellyTuning tuning;
  FxStepper stepper;
  FxSlab slab;
  FxVec3 spacing; /* of the nodes at rest */
  FxVec3 *before; /* the offsets a step earlier */
  double *grips;  /* how much of the hand each node feels */

  /* The picture. */
  gboolean flat;
  FxVec3 *offsets; /* as seen */
  FxVec3 *relief;  /* of the face: its slope across and down */
  double shown;    /* the share of each offset that folds nothing */
  FxEmbedding embedding;
  FxEmbedding probes; /* where it is checked for folds */
  FxMesh probe_mesh;
} FxJelly;

void fx_jelly_init (FxJelly *jelly);
void fx_jelly_clear (FxJelly *jelly);

/* Due after a change to the tuning. Other cells start at rest. */
void fx_jelly_retune (FxJelly *jelly);

/* Works out the picture from the slab. */
void fx_jelly_look (FxJelly *jelly);

/* How far a point of the content is seen to have gone as of the last step, folded or not. */
FxVec fx_jelly_get_offset (const FxJelly *jelly, FxVec point);

/* The class's view of the picture. */
FxVec fx_jelly_map (const FxDeformer *deformer, FxCell cell, FxVec point);
void fx_jelly_map_net (FxDeformer *deformer, const FxCell *cell, FxNet net, FxVec *points);
gboolean fx_jelly_shade_net (FxDeformer *deformer, FxNet net, FxWash *washes);
