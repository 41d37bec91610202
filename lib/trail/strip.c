/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "strip.h"

/* The taper and the gradient take at least this many widths, so that a short trail is a drop and
 * then a dot, in the head's colour. */
#define SHORTEST_TAPER 2

/* A radius that changes faster than this along a segment bulges past a mitre. */
#define STEEPEST_MITRED_TAPER 0.5

static gboolean
is_gentle (const FxSegment *segment)
{
  return fabs (segment->ends[1].radius - segment->ends[0].radius)
         <= STEEPEST_MITRED_TAPER * segment->length;
}

/* Across a turn of t, a segment's paint reaches r sin t along its neighbour. If that is longer,
 * cutting both at the bisector loses nothing. Otherwise they overlap with round ends, so a hairpin
 * has no spike and no pinch. */
static void
join (FxSegment *before, FxSegment *after)
{
  double cosine = fx_vec_dot (before->direction, after->direction);
  double sine = fx_vec_cross (before->direction, after->direction);
  double reach = (after->ends[0].radius + 1) * fabs (sine);

  if (cosine < 0 || reach > MIN (before->length, after->length) || !is_gentle (before)
      || !is_gentle (after))
    return;

  before->ends[1].mitred = after->ends[0].mitred = TRUE;
  after->ends[0].slant = sine / (1 + cosine);
  before->ends[1].slant = -after->ends[0].slant;
}

void
fx_strip_build (GArray *segments,
                const GArray *path,
                const FxTrailStyle *style,
                FxStripTexture texture,
                double opacity)
{
  guint last = path->len - 1;
  double head = fx_path_vertex (path, 0)->distance;
  double span = MAX (head - fx_path_vertex (path, last)->distance, SHORTEST_TAPER * style->width);

  for (guint i = 0; i < MAX (last, 1); i++)
    {
      const FxPathVertex *ends[] = { fx_path_vertex (path, MIN (i + 1, last)),
                                     fx_path_vertex (path, i) };
      FxVec chord = fx_vec_sub (ends[1]->position, ends[0]->position);
      double length = fx_vec_length (chord);
      double stretch = last > 0 ? (ends[1]->distance - ends[0]->distance) / length : 1;
      FxSegment segment = {
        .start = ends[0]->position,
        .direction = last > 0 ? fx_vec_scale (chord, 1 / length) : (FxVec){ 1, 0 },
        .length = length,
        .blend = (head - ends[0]->distance) / span,
        .blend_rate = last > 0 ? -stretch / span : 0,
        .u = fmod (ends[0]->distance / texture.period + texture.pan, 1),
        .u_rate = stretch / texture.period,
        .opacity = opacity,
      };

      for (guint end = 0; end < 2; end++)
        segment.ends[end].radius = style->width / 2 * ends[end]->pressure
                                   * (1 - style->taper * (head - ends[end]->distance) / span);
      if (i > 0)
        join (&segment, &g_array_index (segments, FxSegment, segments->len - 1));
      g_array_append_val (segments, segment);
    }
}
