/* A map of the plane that changes with time. Each technique embeds this, and fills in a class.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "mesh.h"

/* One advance simulates at most this many seconds, and drops the rest. */
#define FX_DEFORMER_MAX_ADVANCE 0.25

typedef struct FxDeformer FxDeformer;

/* What is being done to a deformer. */
typedef struct
{
  gboolean hovering, dragging;
  FxVec pointer;
  FxVec grip, hand;   /* the point that is dragged, at rest, and where it is pulled to */
  FxVec acceleration; /* of the whole, in px/s^2 */
} FxStimulus;

typedef struct
{
  /* The mesh has changed from `old`. */
  void (*remesh) (FxDeformer *deformer, const FxMesh *old);

  /* Returns whether it still moves. `seconds` may be 0. */
  gboolean (*advance) (FxDeformer *deformer, double seconds);

  /* Where a point of a cell goes. Cells may part, so a point on a line has an answer for each. */
  FxVec (*map) (const FxDeformer *deformer, FxCell cell, FxVec point);

  /* Whether no point is moved, which saves asking for each. */
  gboolean (*is_flat) (const FxDeformer *deformer);

  /* Jumps to how it would rest if it were left alone. */
  void (*reset) (FxDeformer *deformer);
} FxDeformerClass;

struct FxDeformer
{
  const FxDeformerClass *klass;
  FxVec size;  /* of the viewport */
  FxMesh mesh; /* the widget's own, or an even one */
  FxMesh old_mesh;
  FxStimulus stimulus, last_stimulus; /* now, and as of the last advance */
};

/* With a NULL class it moves nothing. */
void fx_deformer_init (FxDeformer *deformer, const FxDeformerClass *klass);
void fx_deformer_clear (FxDeformer *deformer);

/* `mesh` may be NULL for an even one. Returns whether anything changed. */
gboolean fx_deformer_set_shape (FxDeformer *deformer, FxVec size, const FxMesh *mesh);

/* An acceleration lasts for one advance. */
gboolean fx_deformer_advance (FxDeformer *deformer, double seconds);

/* Drops the stimulus, and any motion. */
void fx_deformer_reset (FxDeformer *deformer);

/* For a class, a share of the way through an advance. A pointer goes evenly from its last place to
 * its new one, so that one path gives one motion at any frame rate. */
FxStimulus fx_deformer_get_stimulus (const FxDeformer *deformer, double share);

static inline FxVec
fx_deformer_map (const FxDeformer *deformer, FxVec point)
{
  return deformer->klass->map (deformer, fx_mesh_find_cell (&deformer->mesh, point), point);
}
