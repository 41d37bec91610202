/* The centre line of a trail, smoothed and cut into chords.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "trail.h"

typedef struct
{
  FxVec position;
  double pressure;
  double distance; /* along the path, from where the trail began */
} FxPathVertex;

/* Fills `path` with distinct vertices from the head back, and stops early at about `most`. Only what
 * may touch `view` is smoothed. */
void
fx_path_build (GArray *path, const FxTrail *trail, FxSmoothing smoothing, FxRect view, guint most);

static inline FxPathVertex *
fx_path_vertex (const GArray *path, guint index)
{
  return &g_array_index (path, FxPathVertex, index);
}
