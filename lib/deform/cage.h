/* Free-form deformation: a box of control points, and what it does to the space inside.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "mesh.h"

#define FX_CAGE_MAX_CELLS 32

typedef enum
{
  FX_INTERPOLATION_LINEAR,
  FX_INTERPOLATION_BARYCENTRIC, /* in two triangles to a square, or six tetrahedra to a cube */
  FX_INTERPOLATION_BEZIER,      /* one patch over the whole box, after Sederberg and Parry */
  FX_INTERPOLATION_BSPLINE,     /* uniform and cubic */
} FxInterpolation;

typedef struct
{
  double x, y, z;
} FxVec3;

typedef struct
{
  guint cells[3]; /* a flat cage has no layer of cells, and one of points */
  FxInterpolation interpolation;
  const FxVec3 *values; /* at the control points, by rows and then by layers */
} FxCage;

/* The cell and the local coordinates of each point of a net. They depend on the shape of a cage and
 * not on its values, so they are worked out again only when that or the net changes. */
typedef struct
{
  FxNet net;
  gboolean clamped; /* a point past the box has the value of the nearest on it */
  FxCage shape;
  GArray *spans; /* of each column, and then of each row */
  GArray *values;
} FxEmbedding;

static inline FxVec3
fx_vec3_add_scaled (FxVec3 a, FxVec3 b, double factor)
{
  return (FxVec3){ a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor };
}

static inline double
fx_vec3_dot (FxVec3 a, FxVec3 b)
{
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

/* The value at a share of the way across, down and in. Past the box it goes on in straight lines. */
FxVec3 fx_cage_at (const FxCage *cage, FxVec3 share);

void fx_embedding_init (FxEmbedding *embedding, gboolean clamped);
void fx_embedding_clear (FxEmbedding *embedding);

/* The same for each point of a net of shares at one depth, until the next call. */
const FxVec3 *
fx_embedding_evaluate (FxEmbedding *embedding, const FxCage *cage, FxNet net, double depth);
