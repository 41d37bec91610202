/* The shape of a leaf: flat up to an axis, half a turn around a cylinder, then flat again.
 *
 * The page runs from (0, 0) to `size`, with its spine at x = 0.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"

typedef struct
{
  FxLinear past_axis; /* distance past the line where the paper leaves the book */
  double radius;      /* 0 is a flat fold */
} FxCurl;

FxCurl fx_curl_flat (FxVec size);

/* Where a point of the page appears, and how high above the book. `height` may be NULL. */
FxVec fx_curl_map (const FxCurl *curl, FxVec point, double *height);

/* How far past the axis the paper goes; not positive when the leaf lies flat. */
double fx_curl_lifted_length (const FxCurl *curl, FxVec size);

/* Whether some part of the leaf is seen at a point. The roll counts as if it were pressed flat. */
gboolean fx_curl_covers (const FxCurl *curl, FxVec size, FxVec point);

/* The nearest point to `target` to which `grip` can be carried without tearing the spine. */
FxVec fx_curl_reach (FxVec size, FxVec grip, FxVec target);

/* The curl that carries `grip` to `target`, or as near as it reaches. The radius is less than
 * `radius` where too little paper is left for the roll. */
FxCurl fx_curl_from_grip (FxVec size, FxVec grip, FxVec target, double radius);
