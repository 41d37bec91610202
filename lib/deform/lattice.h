/* Space deformation: a flat cage that moves by key frames.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "cage.h"
#include "deformer.h"
#include "keyframes.h"

#define FX_LATTICE_DEFAULT_CELLS 3

typedef struct
{
  FxDeformer base;
  FxCage cage; /* of offsets, as shares of the size */
  FxKeyframes keyframes;
  FxPlayback playback;

  GArray *points, *offsets; /* now */
  FxEmbedding embedding;
  gboolean flat;
} FxLattice;

void fx_lattice_init (FxLattice *lattice);
void fx_lattice_clear (FxLattice *lattice);

/* How many numbers a key frame has. */
guint fx_lattice_count_values (const FxLattice *lattice);

/* FALSE if there are too many. */
gboolean fx_lattice_add_keyframe (FxLattice *lattice, double time, const double *points);
void fx_lattice_remove_keyframes (FxLattice *lattice);

/* Due after a change to the cage or the time. The cells may change only with no key frames. */
void fx_lattice_pose (FxLattice *lattice);
