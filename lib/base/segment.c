/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "segment.h"

/* Neighbours overlap by this many device pixels, so that rounding opens no seam. */
#define SEAM_OVERLAP (1.0 / 16)

FxAffine
fx_segment_get_frame (const FxSegment *segment)
{
  FxVec along = segment->direction, across = fx_vec_perpendicular (along);

  return (FxAffine){ { along, -fx_vec_dot (along, segment->start) },
                     { across, -fx_vec_dot (across, segment->start) } };
}

FxPolygon
fx_segment_get_outline (const FxSegment *segment, FxRect view, double pixel)
{
  const FxSegmentEnd *ends = segment->ends;
  double reach = MAX (ends[0].radius, ends[1].radius) + pixel / 2, overlap = SEAM_OVERLAP * pixel;
  FxPolygon outline = fx_polygon_rectangle ((FxVec){ -reach, -reach },
                                            (FxVec){ segment->length + reach, reach }, FALSE);

  if (ends[0].mitred)
    fx_polygon_clip (&outline, (FxLinear){ { 1, -ends[0].slant }, overlap }, FALSE);
  if (ends[1].mitred)
    fx_polygon_clip (&outline, (FxLinear){ { -1, ends[1].slant }, segment->length + overlap },
                     FALSE);

  fx_polygon_map (&outline, fx_affine_invert (fx_segment_get_frame (segment)));
  fx_polygon_clip_to_rect (&outline, view);
  return outline;
}
