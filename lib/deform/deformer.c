/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "deformer.h"

#define EVEN_MESH_CELLS 48

static void
remesh_nothing (FxDeformer *deformer, const FxMesh *old)
{
}

static gboolean
advance_nothing (FxDeformer *deformer, double seconds)
{
  return FALSE;
}

static FxVec
map_to_itself (const FxDeformer *deformer, FxCell cell, FxVec point)
{
  return point;
}

static gboolean
is_always_flat (const FxDeformer *deformer)
{
  return TRUE;
}

static void
reset_nothing (FxDeformer *deformer)
{
}

void
fx_deformer_init (FxDeformer *deformer, const FxDeformerClass *klass)
{
  static const FxDeformerClass still = { remesh_nothing, advance_nothing, map_to_itself,
                                         is_always_flat, reset_nothing };

  *deformer = (FxDeformer){ klass ? klass : &still };
  fx_mesh_init (&deformer->mesh);
  fx_mesh_init (&deformer->old_mesh);
}

void
fx_deformer_clear (FxDeformer *deformer)
{
  fx_mesh_clear (&deformer->mesh);
  fx_mesh_clear (&deformer->old_mesh);
}

gboolean
fx_deformer_set_shape (FxDeformer *deformer, FxVec size, const FxMesh *mesh)
{
  gboolean resized = fx_vec_distance (size, deformer->size) > 0;

  deformer->size = size;
  fx_mesh_copy (&deformer->old_mesh, &deformer->mesh);
  if (mesh)
    fx_mesh_copy (&deformer->mesh, mesh);
  else
    fx_mesh_set_even (&deformer->mesh, size, EVEN_MESH_CELLS);
  if (!resized && fx_mesh_equal (&deformer->mesh, &deformer->old_mesh))
    return FALSE;

  deformer->klass->remesh (deformer, &deformer->old_mesh);
  return TRUE;
}

gboolean
fx_deformer_advance (FxDeformer *deformer, double seconds)
{
  gboolean pushed = fx_vec_length (deformer->stimulus.acceleration) > 0;
  gboolean moving =
      deformer->klass->advance (deformer, fx_clamp (seconds, 0, FX_DEFORMER_MAX_ADVANCE));

  if (seconds > 0)
    {
      deformer->stimulus.acceleration = (FxVec){ 0 };
      deformer->last_stimulus = deformer->stimulus;
    }
  return moving || pushed;
}

void
fx_deformer_reset (FxDeformer *deformer)
{
  deformer->stimulus = deformer->last_stimulus = (FxStimulus){ 0 };
  deformer->klass->reset (deformer);
}

FxStimulus
fx_deformer_get_stimulus (const FxDeformer *deformer, double share)
{
  const FxStimulus *last = &deformer->last_stimulus;
  FxStimulus now = deformer->stimulus;

  if (last->hovering)
    now.pointer = fx_vec_lerp (now.pointer, last->pointer, 1 - share);
  if (last->dragging && fx_vec_distance (last->grip, now.grip) == 0)
    now.hand = fx_vec_lerp (now.hand, last->hand, 1 - share);
  return now;
}
