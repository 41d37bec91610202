/* One straight piece of a stroke: everything within a radius of a line.
 *
 * A painter works in the segment's own frame, `along` from its start and `across` to its right.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "geometry.h"

typedef struct
{
  double radius;

  /* A mitred end stops at a line that it shares with its neighbour, and any other is round. */
  gboolean mitred;
  double slant; /* how far along that line goes for each px across */
} FxSegmentEnd;

typedef struct
{
  FxVec start, direction; /* a unit vector */
  double length;
  FxSegmentEnd ends[2];

  /* At the start, and the change for each px along. */
  double blend, blend_rate; /* 0 is the stroke's first colour and 1 its second */
  double u, u_rate;         /* position along the image, which repeats after 1 */

  double opacity;
} FxSegment;

/* The map from the plane to (along, across). */
FxAffine fx_segment_get_frame (const FxSegment *segment);

/* The part of `view` that holds the segment's paint, for device pixels of this size. */
FxPolygon fx_segment_get_outline (const FxSegment *segment, FxRect view, double pixel);
