/* The bilinear map from the unit square to four corners.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "geometry.h"

/* Where the top left, top right, bottom right and bottom left go. */
typedef struct
{
  FxVec corners[4];
} FxQuad;

static inline FxVec
fx_quad_at (const FxQuad *quad, FxVec share)
{
  return fx_vec_lerp (fx_vec_lerp (quad->corners[0], quad->corners[1], share.x),
                      fx_vec_lerp (quad->corners[3], quad->corners[2], share.x), share.y);
}

/* The factor of u v in the map; nothing for a parallelogram. */
static inline FxVec
fx_quad_get_twist (const FxQuad *quad)
{
  return fx_vec_sub (fx_vec_add (quad->corners[0], quad->corners[2]),
                     fx_vec_add (quad->corners[1], quad->corners[3]));
}

/* FALSE if it is folded, mirrored or has no area. */
gboolean fx_quad_is_convex (const FxQuad *quad);

/* The share that goes to a point. The quad must be convex. */
FxVec fx_quad_invert (const FxQuad *quad, FxVec point);

/* The same for a quad of any shape, taken as two triangles. FALSE if the point is in neither. */
gboolean fx_quad_find (const FxQuad *quad, FxVec point, FxVec *share);

/* Into how many parts each side must be cut for triangles to stay within `tolerance` px of the map. */
guint fx_quad_count_steps (const FxQuad *quad, double tolerance);

/* The shares at the corners of one of the 2 steps^2 triangles. */
void fx_quad_get_triangle (guint steps, guint index, FxVec shares[3]);
