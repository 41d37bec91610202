/* The shape of a cell that swims.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "deform/mesh.h"

typedef struct
{
  FxVec offset; /* of its middle, from home */
  double angle; /* radians */
  double shape; /* 0 is its cell, and 1 a fish */
  double beat;  /* of its tail, in radians */
} FxFishPose;

/* Where each point of a net in the cell `rect` goes. */
void fx_fish_map_net (FxFishPose pose, FxRect rect, FxNet net, FxVec *points);
