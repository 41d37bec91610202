/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "slab.h"

#include "base/vectorize.h"

/* A cube that is pushed through itself has every spring at its length again, and would stay so.
 * So a spring that reaches less than this share of its length along its own direction is also
 * pushed out along that. */
#define LEAST_REACH 0.4
#define BUMPER 2

/* No motion has a node feel more than this many springs' worth, with their bumpers. */
#define STIFFEST_MODE (12.0 * (1 + BUMPER))

/* Half of a node's neighbours; it is that to the other half. */
static const int neighbours[FX_SLAB_FAMILIES][3] = {
  { 1, 0, 0 }, { 0, 1, 0 },  { 0, 0, 1 }, { 1, 1, 0 },  { -1, 1, 0 },
  { 1, 0, 1 }, { -1, 0, 1 }, { 0, 1, 1 }, { 0, -1, 1 },
};

/* Loops run on to a whole number of vectors, over nodes that have no springs. */
#define LANES 4

typedef enum
{
  OFFSETS,
  VELOCITIES,
  FORCES,
  PULLS, /* of one family, on the first node of each spring */
  N_FIELDS,
} Field;

typedef struct
{
  double *x, *y, *z;
} Planes;

static gsize
get_plane_length (const FxSlab *slab)
{
  return (gsize) LANES * (slab->n_nodes / LANES + 2);
}

static Planes
get_planes (const FxSlab *slab, Field field)
{
  gsize length = get_plane_length (slab);
  double *first = slab->planes + 3 * length * field;

  return (Planes){ first, first + length, first + 2 * length };
}

static FxSlabFamily
family_new (const FxSlab *slab, const int step[3])
{
  const guint *cells = slab->cells;
  FxSlabFamily family = { step[0] + (cells[0] + 1) * (step[1] + (cells[1] + 1) * step[2]),
                          .present = g_new0 (double, get_plane_length (slab)) };

  for (guint node = 0; node < slab->n_nodes; node++)
    {
      FxVec3 to = fx_vec3_add_scaled (fx_slab_get_place (slab, node),
                                      (FxVec3){ step[0], step[1], step[2] }, 1);

      if (to.x >= 0 && to.y >= 0 && to.x <= cells[0] && to.y <= cells[1] && to.z <= cells[2])
        {
          family.present[node] = 1;
          family.count = node + 1;
        }
    }
  return family;
}

void
fx_slab_init (FxSlab *slab, const guint cells[3], FxVec3 spacing)
{
  guint count = (cells[0] + 1) * (cells[1] + 1) * (cells[2] + 1);

  *slab = (FxSlab){ { cells[0], cells[1], cells[2] },    count,
                    .offsets = g_new0 (FxVec3, count),   .velocities = g_new0 (FxVec3, count),
                    .forces = g_new0 (FxVec3, count),    .loads = g_new0 (FxVec3, count),
                    .anchorings = g_new0 (FxVec3, count) };
  slab->planes = g_aligned_alloc0 (3 * get_plane_length (slab) * N_FIELDS, sizeof (double),
                                   LANES * sizeof (double));
  for (guint i = 0; i < FX_SLAB_FAMILIES; i++)
    slab->families[i] = family_new (slab, neighbours[i]);
  fx_slab_set_spacing (slab, spacing);
}

void
fx_slab_clear (FxSlab *slab)
{
  for (guint i = 0; i < FX_SLAB_FAMILIES; i++)
    g_clear_pointer (&slab->families[i].present, g_free);
  g_clear_pointer (&slab->offsets, g_free);
  g_clear_pointer (&slab->velocities, g_free);
  g_clear_pointer (&slab->forces, g_free);
  g_clear_pointer (&slab->loads, g_free);
  g_clear_pointer (&slab->anchorings, g_free);
  g_clear_pointer (&slab->planes, g_aligned_free);
}

void
fx_slab_set_spacing (FxSlab *slab, FxVec3 spacing)
{
  for (guint i = 0; i < FX_SLAB_FAMILIES; i++)
    slab->families[i].span = (FxVec3){ neighbours[i][0] * spacing.x, neighbours[i][1] * spacing.y,
                                       neighbours[i][2] * spacing.z };
}

/* Symplectic Euler needs k h^2 + 2 c h < 4 in the stiffest mode. This keeps it under 3. */
double
fx_slab_get_longest_step (const FxSlab *slab)
{
  double k = STIFFEST_MODE * slab->stiffness, c = STIFFEST_MODE / (1 + BUMPER) * slab->viscosity;

  return 3 / (c + sqrt (c * c + 3 * k));
}

FX_INLINE void
split (const FxVec3 *vectors, Planes planes, gsize count)
{
#pragma omp simd
  for (gsize i = 0; i < count; i++)
    {
      planes.x[i] = vectors[i].x;
      planes.y[i] = vectors[i].y;
      planes.z[i] = vectors[i].z;
    }
}

FX_INLINE void
join (Planes planes, FxVec3 *vectors, gsize count)
{
#pragma omp simd
  for (gsize i = 0; i < count; i++)
    {
      vectors[i].x = planes.x[i];
      vectors[i].y = planes.y[i];
      vectors[i].z = planes.z[i];
    }
}

/* A spring's length is found as that at rest was, so at rest it pulls exactly nothing. */
FX_INLINE void
pull (const FxSlab *slab, const FxSlabFamily *family)
{
  const Planes at = get_planes (slab, OFFSETS), speeds = get_planes (slab, VELOCITIES),
               forces = get_planes (slab, FORCES), pulls = get_planes (slab, PULLS);
  const FxVec3 rest = family->span;
  const double *present = family->present;
  const double stiffness = slab->stiffness, viscosity = slab->viscosity,
               square = fx_vec3_dot (rest, rest), rest_length = sqrt (square),
               bumper = BUMPER * stiffness / square;
  const gsize stride = family->stride, count = (gsize) (family->count + LANES - 1) / LANES * LANES;

#pragma omp simd
  for (gsize i = 0; i < count; i++)
    {
      double x = rest.x + (at.x[i + stride] - at.x[i]), y = rest.y + (at.y[i + stride] - at.y[i]),
             z = rest.z + (at.z[i + stride] - at.z[i]);
      double length = sqrt (x * x + y * y + z * z), inverse = present[i] / MAX (length, 1e-9);
      double parting = (speeds.x[i + stride] - speeds.x[i]) * x
                       + (speeds.y[i + stride] - speeds.y[i]) * y
                       + (speeds.z[i + stride] - speeds.z[i]) * z;
      double tension =
          (stiffness * (length - rest_length) + viscosity * parting * inverse) * inverse;
      double reach = x * rest.x + y * rest.y + z * rest.z - LEAST_REACH * square;
      double bump = MIN (reach, 0) * bumper * present[i];

      forces.x[i] += pulls.x[i] = x * tension + rest.x * bump;
      forces.y[i] += pulls.y[i] = y * tension + rest.y * bump;
      forces.z[i] += pulls.z[i] = z * tension + rest.z * bump;
    }

#pragma omp simd
  for (gsize i = 0; i < count; i++)
    {
      forces.x[i + stride] -= pulls.x[i];
      forces.y[i + stride] -= pulls.y[i];
      forces.z[i + stride] -= pulls.z[i];
    }
}

/* Every axis moves alike. Drag and anchoring are taken at the end of the step. */
FX_INLINE void
move (FxSlab *slab, double step)
{
  const double *forces = (double *) slab->forces, *loads = (double *) slab->loads,
               *anchorings = (double *) slab->anchorings;
  double *offsets = (double *) slab->offsets, *velocities = (double *) slab->velocities;
  const double drag = slab->drag;
  const gsize count = (gsize) 3 * slab->n_nodes;

#pragma omp simd
  for (gsize i = 0; i < count; i++)
    {
      velocities[i] = (velocities[i] + step * (forces[i] + loads[i] - anchorings[i] * offsets[i]))
                      / (1 + step * (drag + step * anchorings[i]));
      offsets[i] += step * velocities[i];
    }
}

FX_VECTORIZED static void
take_step (FxSlab *slab, double step)
{
  split (slab->offsets, get_planes (slab, OFFSETS), slab->n_nodes);
  split (slab->velocities, get_planes (slab, VELOCITIES), slab->n_nodes);
  memset (get_planes (slab, FORCES).x, 0, 3 * get_plane_length (slab) * sizeof (double));
  for (guint i = 0; i < FX_SLAB_FAMILIES; i++)
    pull (slab, &slab->families[i]);
  join (get_planes (slab, FORCES), slab->forces, slab->n_nodes);
  move (slab, step);
}

void
fx_slab_step (FxSlab *slab, double step)
{
  take_step (slab, step);
}
