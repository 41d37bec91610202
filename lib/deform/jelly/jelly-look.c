/* What is seen of a jelly: where its content lies, and the light on its face.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "jelly.h"

#include "deform/folds.h"

/* It is seen a little from below, so that depth shows in the content too. */
#define TILT 0.3

/* The map is checked for folds at this many steps to a cell, with room for what lies between. The
 * content is set one such step deep, so that tetrahedra crease it only along those steps. */
#define PROBES 3
#define LEAST_AREA 0.15

/* The light is at the top left, so a face that gets deeper to the right or downward is turned away. */
#define LIGHT ((FxVec){ 0.55, 0.83 })

/* A slope mirrors the sky, which is paler toward the light. Black would look like dirt on white, and
 * a glint shows there only within some colour. Half of it is reached at this slope. */
#define NEAR_SKY ((FxWash){ 0.13F, 0.18F, 0.24F, 0.25F })
#define FAR_SKY ((FxWash){ 0.01F, 0.06F, 0.13F, 0.16F })
#define SKY_SLOPE 0.11

/* The face glints where it slopes this much toward the light, give or take its spread. */
#define GLINT_SLOPE 0.23
#define GLINT_SPREAD 0.19
#define GLINT 0.65

static FxCage
get_content_cage (const FxJelly *jelly)
{
  const guint *cells = jelly->slab.cells;

  return (FxCage){ { cells[0], cells[1], cells[2] }, jelly->tuning.interpolation, jelly->offsets };
}

static double
get_content_depth (const FxJelly *jelly)
{
  return 1.0 / (PROBES * jelly->slab.cells[2]);
}

static double
get_slope (const FxJelly *jelly, guint node, guint axis)
{
  FxVec3 place = fx_slab_get_place (&jelly->slab, node);
  guint index = (guint) (axis == 0 ? place.x : place.y),
        stride = axis == 0 ? 1 : jelly->slab.cells[0] + 1;
  guint back = index > 0, on = index < jelly->slab.cells[axis];

  /* A strip is as deep as a square of its area, and would be steep from end to end. */
  FxVec size = fx_deformer_get_rect (&jelly->base).size;
  double flattening = MIN (1, 2 * sqrt (MIN (size.x, size.y) / MAX (size.x, size.y)));

  return flattening
         * (jelly->offsets[node + on * stride].z - jelly->offsets[node - back * stride].z)
         / ((back + on) * (axis == 0 ? jelly->spacing.x : jelly->spacing.y));
}

static void
prevent_folds (FxJelly *jelly)
{
  FxCage cage = get_content_cage (jelly);
  FxRect rect = fx_deformer_get_rect (&jelly->base);
  FxNet net = { rect, PROBES * cage.cells[0], PROBES * cage.cells[1] };
  const FxVec3 *offsets = fx_embedding_evaluate (
      &jelly->probes, &cage, fx_net_get_shares (net, rect), get_content_depth (jelly));

  fx_mesh_set_net (&jelly->probe_mesh, net);
  jelly->shown = fx_folds_find_share (&jelly->probe_mesh, &offsets->x, sizeof *offsets, LEAST_AREA);
}

void
fx_jelly_look (FxJelly *jelly)
{
  const FxSlab *slab = &jelly->slab;
  FxInterpolation kind = jelly->tuning.interpolation;
  double blend = fx_stepper_get_blend (&jelly->stepper);

  for (guint axis = 0; axis < 2; axis++)
    jelly->base.creases[axis] =
        slab->cells[axis]
        * (kind == FX_INTERPOLATION_BARYCENTRIC ? PROBES : kind == FX_INTERPOLATION_LINEAR);

  jelly->flat = TRUE;
  for (guint node = 0; node < slab->n_nodes; node++)
    {
      FxVec3 offset = fx_vec3_add_scaled (
          jelly->before[node], fx_vec3_add_scaled (slab->offsets[node], jelly->before[node], -1),
          blend);

      jelly->flat &= fx_vec3_dot (offset, offset) == 0;
      jelly->offsets[node] = (FxVec3){ offset.x, offset.y + TILT * offset.z, offset.z };
    }
  if (jelly->flat)
    return;

  for (guint node = 0; node < slab->n_nodes / (slab->cells[2] + 1); node++)
    jelly->relief[node] = (FxVec3){ get_slope (jelly, node, 0), get_slope (jelly, node, 1) };
  prevent_folds (jelly);
}

FxVec
fx_jelly_get_offset (const FxJelly *jelly, FxVec point)
{
  FxCage cage = get_content_cage (jelly);
  FxRect rect = fx_deformer_get_rect (&jelly->base);
  FxVec share = fx_rect_get_share (rect, fx_rect_clamp (rect, point));

  cage.values = jelly->slab.offsets;

  FxVec3 offset = fx_cage_at (&cage, (FxVec3){ share.x, share.y, get_content_depth (jelly) });

  return (FxVec){ offset.x, offset.y + TILT * offset.z };
}

static FxVec
shift (const FxJelly *jelly, FxVec point, FxVec3 offset)
{
  return fx_vec_add (point, fx_vec_scale ((FxVec){ offset.x, offset.y }, jelly->shown));
}

FxVec
fx_jelly_map (const FxDeformer *deformer, FxCell cell, FxVec point)
{
  const FxJelly *jelly = (const FxJelly *) deformer;
  FxCage cage = get_content_cage (jelly);
  FxRect rect = fx_deformer_get_rect (deformer);
  FxVec share = fx_rect_get_share (rect, fx_rect_clamp (rect, point));

  return shift (jelly, point,
                fx_cage_at (&cage, (FxVec3){ share.x, share.y, get_content_depth (jelly) }));
}

void
fx_jelly_map_net (FxDeformer *deformer, const FxCell *cell, FxNet net, FxVec *points)
{
  FxJelly *jelly = (FxJelly *) deformer;
  FxCage cage = get_content_cage (jelly);
  const FxVec3 *offsets = fx_embedding_evaluate (
      &jelly->embedding, &cage, fx_net_get_shares (net, fx_deformer_get_rect (deformer)),
      get_content_depth (jelly));

  for (guint row = 0; row <= net.rows; row++)
    for (guint column = 0; column <= net.columns; column++)
      *points++ = shift (jelly, fx_net_at (net, column, row), *offsets++);
}

/* A flat face has none. */
static FxWash
get_light (FxVec3 relief)
{
  FxVec slope = { relief.x, relief.y },
        off_glint = fx_vec_add (slope, fx_vec_scale (LIGHT, GLINT_SLOPE));
  double steepness = fx_vec_dot (slope, slope);
  double near = MAX (0, 1 - fx_vec_dot (off_glint, off_glint) / (GLINT_SPREAD * GLINT_SPREAD));
  FxWash sky = fx_wash_mix (NEAR_SKY, FAR_SKY,
                            fx_smoothstep (0.5 + fx_vec_dot (slope, LIGHT) / SKY_SLOPE / 4));

  return fx_wash_mix (
      fx_wash_mix ((FxWash){ 0 }, sky, steepness / (steepness + SKY_SLOPE * SKY_SLOPE)),
      (FxWash){ 1, 1, 1, 1 }, GLINT * near * near);
}

gboolean
fx_jelly_shade_net (FxDeformer *deformer, FxNet net, FxWash *washes)
{
  FxJelly *jelly = (FxJelly *) deformer;
  FxCage face = { { jelly->slab.cells[0], jelly->slab.cells[1] },
                  jelly->tuning.interpolation,
                  jelly->relief };

  if (jelly->flat)
    return FALSE;

  const FxVec3 *relief = fx_embedding_evaluate (
      &jelly->embedding, &face, fx_net_get_shares (net, fx_deformer_get_rect (deformer)), 0);

  for (guint i = 0; i < fx_net_count_points (net); i++)
    washes[i] = get_light (relief[i]);
  return TRUE;
}
