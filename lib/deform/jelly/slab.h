/* A box of unit masses, each sprung to its 6 neighbours along the axes and the 12 on the diagonals of
 * their planes.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "deform/cage.h"

#define FX_SLAB_FAMILIES 9

/* The springs that are parallel at rest. Each joins a node to the one that is `stride` further on. */
typedef struct
{
  guint stride;
  guint count;     /* no later node has one */
  FxVec3 span;     /* at rest */
  double *present; /* for each node, 1 if it has one and otherwise 0 */
} FxSlabFamily;

/* The arrays have an item for each node, in the order of a cage. */
typedef struct
{
  guint cells[3];
  guint n_nodes;
  FxSlabFamily families[FX_SLAB_FAMILIES];
  FxVec3 *offsets, *velocities;
  FxVec3 *forces; /* of the springs, in the last step */

  /* From outside, along each axis, a node feels its load less its anchoring times its offset. */
  FxVec3 *loads, *anchorings;

  double *planes; /* a step's working copies, with an array for each axis */

  double stiffness; /* of each spring, in 1/s^2 */
  double viscosity; /* of each spring, in 1/s */
  double drag;      /* on each node, in 1/s */
} FxSlab;

void fx_slab_init (FxSlab *slab, const guint cells[3], FxVec3 spacing);
void fx_slab_clear (FxSlab *slab);

/* Changes the size at rest, and keeps the motion. */
void fx_slab_set_spacing (FxSlab *slab, FxVec3 spacing);

/* In seconds. The springs are stable up to this step, and anchorings at any. */
double fx_slab_get_longest_step (const FxSlab *slab);

void fx_slab_step (FxSlab *slab, double step);

/* Where a node is, in cells. */
static inline FxVec3
fx_slab_get_place (const FxSlab *slab, guint node)
{
  guint line = node / (slab->cells[0] + 1), layer = line / (slab->cells[1] + 1);

  return (FxVec3){ node % (slab->cells[0] + 1), line % (slab->cells[1] + 1), layer };
}
