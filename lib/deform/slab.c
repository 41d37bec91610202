/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "slab.h"

/* A cube that is pushed through itself has every spring at its length again, and would stay so.
 * So a spring that reaches less than this share of its length along its own direction is also
 * pushed out along that. */
#define LEAST_REACH 0.4
#define BUMPER 2

/* No motion has a node feel more than this many springs' worth, with their bumpers. */
#define STIFFEST_MODE (12.0 * (1 + BUMPER))

/* Half of a node's neighbours; it is that to the other half. */
static const int neighbours[][3] = {
  { 1, 0, 0 }, { 0, 1, 0 },  { 0, 0, 1 }, { 1, 1, 0 },  { -1, 1, 0 },
  { 1, 0, 1 }, { -1, 0, 1 }, { 0, 1, 1 }, { 0, -1, 1 },
};

void
fx_slab_init (FxSlab *slab, const guint cells[3], FxVec3 spacing)
{
  guint count = (cells[0] + 1) * (cells[1] + 1) * (cells[2] + 1);

  *slab = (FxSlab){ { cells[0], cells[1], cells[2] },
                    count,
                    g_array_new (FALSE, FALSE, sizeof (FxSlabSpring)),
                    g_new0 (FxVec3, count),
                    g_new0 (FxVec3, count),
                    g_new0 (FxVec3, count),
                    g_new0 (FxVec3, count),
                    g_new0 (FxVec3, count) };
  fx_slab_set_spacing (slab, spacing);
}

void
fx_slab_clear (FxSlab *slab)
{
  g_clear_pointer (&slab->springs, g_array_unref);
  g_clear_pointer (&slab->offsets, g_free);
  g_clear_pointer (&slab->velocities, g_free);
  g_clear_pointer (&slab->forces, g_free);
  g_clear_pointer (&slab->loads, g_free);
  g_clear_pointer (&slab->anchorings, g_free);
}

static FxVec3
get_span (const FxSlabSpring *spring, FxVec3 stretch)
{
  return fx_vec3_add_scaled (stretch, spring->direction, spring->length);
}

void
fx_slab_set_spacing (FxSlab *slab, FxVec3 spacing)
{
  g_array_set_size (slab->springs, 0);
  for (guint node = 0; node < slab->n_nodes; node++)
    for (guint i = 0; i < G_N_ELEMENTS (neighbours); i++)
      {
        const int *step = neighbours[i];
        FxVec3 to = fx_vec3_add_scaled (fx_slab_get_place (slab, node),
                                        (FxVec3){ step[0], step[1], step[2] }, 1);
        FxVec3 span = { step[0] * spacing.x, step[1] * spacing.y, step[2] * spacing.z };
        double length = sqrt (fx_vec3_dot (span, span));

        if (to.x < 0 || to.y < 0 || to.x > slab->cells[0] || to.y > slab->cells[1]
            || to.z > slab->cells[2])
          continue;

        FxSlabSpring spring = {
          node, (guint) (to.x + (slab->cells[0] + 1) * (to.y + (slab->cells[1] + 1) * to.z)),
          fx_vec3_add_scaled ((FxVec3){ 0 }, span, 1 / length), length
        };

        g_array_append_val (slab->springs, spring);
      }
}

/* Symplectic Euler needs k h^2 + 2 c h < 4 in the stiffest mode. This keeps it under 3. */
double
fx_slab_get_longest_step (const FxSlab *slab)
{
  double k = STIFFEST_MODE * slab->stiffness, c = STIFFEST_MODE / (1 + BUMPER) * slab->viscosity;

  return 3 / (c + sqrt (c * c + 3 * k));
}

/* The force on the first node. The extension is (l^2 - L^2) / (l + L), which is exact at rest. */
static FxVec3
pull (const FxSlab *slab, const FxSlabSpring *spring)
{
  FxVec3 stretch = fx_vec3_add_scaled (slab->offsets[spring->to], slab->offsets[spring->from], -1);
  FxVec3 parting =
      fx_vec3_add_scaled (slab->velocities[spring->to], slab->velocities[spring->from], -1);
  FxVec3 span = get_span (spring, stretch);
  double along = fx_vec3_dot (stretch, spring->direction);
  double length = sqrt (fx_vec3_dot (span, span)), inverse = 1 / MAX (length, 1e-9);
  double extension =
      (fx_vec3_dot (stretch, stretch) + 2 * along * spring->length) / (length + spring->length);
  double tension =
      slab->stiffness * extension + slab->viscosity * fx_vec3_dot (parting, span) * inverse;
  double reach = MIN (0, along + (1 - LEAST_REACH) * spring->length);

  return fx_vec3_add_scaled (fx_vec3_add_scaled ((FxVec3){ 0 }, span, tension * inverse),
                             spring->direction, BUMPER * slab->stiffness * reach);
}

/* Drag and anchoring are taken at the end of the step. */
static double
kick (
    const FxSlab *slab, double velocity, double force, double anchoring, double offset, double step)
{
  return (velocity + step * (force - anchoring * offset))
         / (1 + step * (slab->drag + step * anchoring));
}

void
fx_slab_step (FxSlab *slab, double step)
{
  for (guint node = 0; node < slab->n_nodes; node++)
    slab->forces[node] = (FxVec3){ 0 };

  for (guint i = 0; i < slab->springs->len; i++)
    {
      const FxSlabSpring *spring = &g_array_index (slab->springs, FxSlabSpring, i);
      FxVec3 force = pull (slab, spring);

      slab->forces[spring->from] = fx_vec3_add_scaled (slab->forces[spring->from], force, 1);
      slab->forces[spring->to] = fx_vec3_add_scaled (slab->forces[spring->to], force, -1);
    }

  for (guint node = 0; node < slab->n_nodes; node++)
    {
      FxVec3 force = fx_vec3_add_scaled (slab->forces[node], slab->loads[node], 1);
      FxVec3 velocity = slab->velocities[node], anchoring = slab->anchorings[node],
             offset = slab->offsets[node];

      slab->velocities[node] =
          (FxVec3){ kick (slab, velocity.x, force.x, anchoring.x, offset.x, step),
                    kick (slab, velocity.y, force.y, anchoring.y, offset.y, step),
                    kick (slab, velocity.z, force.z, anchoring.z, offset.z, step) };
      slab->offsets[node] = fx_vec3_add_scaled (offset, slab->velocities[node], step);
    }
}
