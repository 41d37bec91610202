/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "deformer.h"

#include <string.h>

#define EVEN_MESH_CELLS 48

/* No acceleration shifts content by more than this many px, or this share of the shorter side. */
#define MOST_SWAY 48
#define MOST_SWAY_SHARE 0.15

void
fx_deformer_init (FxDeformer *deformer, const FxDeformerClass *klass)
{
  *deformer = (FxDeformer){ klass };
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
  gboolean resized =
      fx_vec_distance (size, deformer->size) > 0 || deformer->framed != (mesh != NULL);

  deformer->size = size;
  deformer->framed = mesh != NULL;
  fx_mesh_copy (&deformer->old_mesh, &deformer->mesh);
  if (mesh)
    fx_mesh_copy (&deformer->mesh, mesh);
  else
    fx_mesh_set_even (&deformer->mesh, size,
                      deformer->klass->even_cells > 0 ? deformer->klass->even_cells
                                                      : EVEN_MESH_CELLS);
  if (!resized && fx_mesh_equal (&deformer->mesh, &deformer->old_mesh))
    return FALSE;

  if (deformer->klass->remesh)
    deformer->klass->remesh (deformer, &deformer->old_mesh);
  return TRUE;
}

gboolean
fx_deformer_advance (FxDeformer *deformer, double seconds)
{
  gboolean scripted = deformer->klass->scripted;
  gboolean pushed = !scripted && fx_vec_length (deformer->stimulus.acceleration) > 0;
  gboolean moving = deformer->klass->advance (
      deformer, fx_clamp (seconds, 0, scripted ? INFINITY : FX_DEFORMER_MAX_ADVANCE));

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

void
fx_deformer_map_net (FxDeformer *deformer, const FxCell *cell, FxNet net, FxVec *points)
{
  if (deformer->klass->map_net && (cell || !deformer->klass->parts))
    {
      deformer->klass->map_net (deformer, cell, net, points);
      return;
    }

  for (guint row = 0; row <= net.rows; row++)
    for (guint column = 0; column <= net.columns; column++)
      {
        FxVec point = fx_net_at (net, column, row);

        *points++ = cell ? deformer->klass->map (deformer, *cell, point)
                         : fx_deformer_map (deformer, point);
      }
}

/* Each round probes what the last one has left. */
FxRect
fx_deformer_find_seen (FxDeformer *deformer, FxRect view)
{
  enum
  {
    ROUNDS = 3,
    STEPS = 12,
    STRIDE = STEPS + 1,
    SLACK = 16, /* px by which the map may bulge between the probes */
  };
  FxRect whole = fx_deformer_get_rect (deformer), seen = whole;
  FxVec points[STRIDE * STRIDE];

  view = fx_rect_grow (view, SLACK);
  for (guint round = 0; round < ROUNDS && !fx_rect_is_empty (seen); round++)
    {
      FxNet net = { seen, STEPS, STEPS };

      fx_deformer_map_net (deformer, NULL, net, points);
      seen = fx_rect_get_pixels (view, whole);
      for (guint i = 0; i < STEPS * STEPS; i++)
        {
          guint column = i % STEPS, row = i / STEPS, first = row * STRIDE + column;
          FxRect drawn = fx_rect_union (fx_rect_around (&points[first], 2),
                                        fx_rect_around (&points[first + STRIDE], 2));

          if (fx_rect_is_in_view (drawn, view))
            seen = fx_rect_join (seen, (FxRect){ fx_net_at (net, column, row),
                                                 fx_vec_scale (net.rect.size, 1.0 / STEPS) });
        }
    }
  return seen;
}

gboolean
fx_deformer_shade_net (FxDeformer *deformer, FxNet net, FxWash *washes)
{
  if (deformer->klass->shade_net && deformer->klass->shade_net (deformer, net, washes))
    return TRUE;

  memset (washes, 0, fx_net_count_points (net) * sizeof *washes);
  return FALSE;
}

FxVec
fx_deformer_get_sway (const FxDeformer *deformer, FxVec acceleration, double omega)
{
  FxVec size = fx_deformer_get_rect (deformer).size;
  double most = MIN (MOST_SWAY, MOST_SWAY_SHARE * MIN (size.x, size.y));

  return (FxVec){ fx_soften (-acceleration.x / (omega * omega), most),
                  fx_soften (-acceleration.y / (omega * omega), most) };
}

FxVec
fx_deformer_bow (const FxDeformer *deformer, FxVec sway, FxVec point)
{
  FxVec share = fx_rect_get_share (fx_deformer_get_rect (deformer), point);

  return (FxVec){ sway.x * MAX (0, 4 * share.y * (1 - share.y)),
                  sway.y * MAX (0, 4 * share.x * (1 - share.x)) };
}
