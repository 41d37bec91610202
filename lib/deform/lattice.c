/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "lattice.h"

/* As a share of the size. A key frame that is written as 0.333333 still means rest. */
#define LEAST_OFFSET 1e-6

guint
fx_lattice_count_values (const FxLattice *lattice)
{
  return 2 * (lattice->cage.cells[0] + 1) * (lattice->cage.cells[1] + 1);
}

void
fx_lattice_pose (FxLattice *lattice)
{
  FxNet rest = { { .size = { 1, 1 } }, lattice->cage.cells[0], lattice->cage.cells[1] };

  g_array_set_size (lattice->points, fx_lattice_count_values (lattice));
  g_array_set_size (lattice->offsets, fx_net_count_points (rest));

  double *points = (double *) lattice->points->data;
  FxVec3 *offsets = (FxVec3 *) lattice->offsets->data;
  gboolean posed = fx_keyframes_sample (&lattice->keyframes, lattice->playback.time, points);

  lattice->flat = TRUE;
  for (guint i = 0; i < lattice->offsets->len; i++, points += 2)
    {
      FxVec home = fx_net_at (rest, i % (rest.columns + 1), i / (rest.columns + 1));

      offsets[i] = posed ? (FxVec3){ points[0] - home.x, points[1] - home.y } : (FxVec3){ 0 };
      lattice->flat &= MAX (fabs (offsets[i].x), fabs (offsets[i].y)) < LEAST_OFFSET;
    }
  lattice->cage.values = offsets;
  for (guint axis = 0; axis < 2; axis++)
    lattice->base.creases[axis] =
        lattice->cage.interpolation <= FX_INTERPOLATION_BARYCENTRIC ? lattice->cage.cells[axis] : 0;
}

gboolean
fx_lattice_add_keyframe (FxLattice *lattice, double time, const double *points)
{
  if (!fx_keyframes_add (&lattice->keyframes, time, points, fx_lattice_count_values (lattice)))
    return FALSE;

  lattice->playback.end = MAX (lattice->playback.end, time);
  fx_lattice_pose (lattice);
  return TRUE;
}

void
fx_lattice_remove_keyframes (FxLattice *lattice)
{
  fx_keyframes_remove_all (&lattice->keyframes);
  lattice->playback.end = 0;
  fx_lattice_pose (lattice);
}

static gboolean
advance (FxDeformer *deformer, double seconds)
{
  FxLattice *lattice = (FxLattice *) deformer;
  gboolean moving = fx_playback_advance (&lattice->playback, seconds);

  fx_lattice_pose (lattice);
  return moving;
}

static FxVec
shift (FxRect rect, FxVec point, FxVec3 offset)
{
  return fx_vec_add (point, fx_rect_at (rect, (FxVec){ offset.x, offset.y }));
}

static FxVec
map (const FxDeformer *deformer, FxCell cell, FxVec point)
{
  FxRect rect = fx_deformer_get_rect (deformer);
  FxVec share = fx_rect_get_share (rect, point);

  return shift (rect, point,
                fx_cage_at (&((const FxLattice *) deformer)->cage, (FxVec3){ share.x, share.y }));
}

static void
map_net (FxDeformer *deformer, const FxCell *cell, FxNet net, FxVec *points)
{
  FxLattice *lattice = (FxLattice *) deformer;
  FxRect rect = fx_deformer_get_rect (deformer);
  const FxVec3 *offsets =
      fx_embedding_evaluate (&lattice->embedding, &lattice->cage, fx_net_get_shares (net, rect), 0);

  for (guint row = 0; row <= net.rows; row++)
    for (guint column = 0; column <= net.columns; column++)
      *points++ = shift (rect, fx_net_at (net, column, row), *offsets++);
}

static gboolean
is_flat (const FxDeformer *deformer)
{
  return ((const FxLattice *) deformer)->flat;
}

static void
reset (FxDeformer *deformer)
{
  fx_playback_finish (&((FxLattice *) deformer)->playback);
  fx_lattice_pose ((FxLattice *) deformer);
}

void
fx_lattice_init (FxLattice *lattice)
{
  static const FxDeformerClass klass = { NULL,    advance,         map, is_flat, reset,
                                         map_net, .scripted = TRUE };

  *lattice = (FxLattice){
    .cage = { { FX_LATTICE_DEFAULT_CELLS, FX_LATTICE_DEFAULT_CELLS }, FX_INTERPOLATION_BSPLINE },
    .points = g_array_new (FALSE, FALSE, sizeof (double)),
    .offsets = g_array_new (FALSE, FALSE, sizeof (FxVec3)),
  };
  fx_deformer_init (&lattice->base, &klass);
  fx_keyframes_init (&lattice->keyframes);
  fx_embedding_init (&lattice->embedding, FALSE);
  fx_lattice_pose (lattice);
}

void
fx_lattice_clear (FxLattice *lattice)
{
  fx_deformer_clear (&lattice->base);
  fx_keyframes_clear (&lattice->keyframes);
  fx_embedding_clear (&lattice->embedding);
  g_clear_pointer (&lattice->points, g_array_unref);
  g_clear_pointer (&lattice->offsets, g_array_unref);
}
