/* A sheet of finite elements in rows, stepped by backward Euler.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "band-matrix.h"
#include "deform/mesh.h"
#include "element.h"

typedef struct
{
  FxVec offset, velocity;
  FxVec change; /* of the offset, in the last step */
  double area;
  gboolean pinned; /* it stays at its offset */

  /* From outside it feels its load less its anchoring times its offset. */
  FxVec load;
  double anchoring;
} FxSolidNode;

typedef struct
{
  guint columns, rows; /* of elements */
  guint n_nodes, n_elements;
  FxSolidNode *nodes;
  FxElement *elements;

  double density;
  double drag;      /* on the mass, in 1/s */
  double viscosity; /* of the material, in seconds */

  FxStrain *strains; /* at the start of the last step */
  FxBandMatrix matrix;
  double *forces, *solution;
} FxSolid;

/* `homes` are the nodes at rest, by rows. */
void fx_solid_init (FxSolid *solid, guint columns, guint rows, const FxVec *homes, double poisson);
void fx_solid_clear (FxSolid *solid);

/* Its corners run clockwise from the top left. */
static inline guint
fx_solid_get_corner (const FxSolid *solid, guint element, guint corner)
{
  return element + element / solid->columns + (corner == 1 || corner == 2)
         + (corner >= 2) * (solid->columns + 1);
}

FxStrain fx_solid_strain (const FxSolid *solid, guint element);

/* The stiffness for each unit of area of its softest swing about rest, which is w^2 times the
 * density. It is 0 if nothing holds it, or nothing is free. */
double fx_solid_find_softest (FxSolid *solid);

/* Stable at any step. With no density it is a step of Newton's method toward balance. */
void fx_solid_step (FxSolid *solid, double step);
