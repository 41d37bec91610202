/* The strip of segments along a trail's path.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/segment.h"
#include "path.h"

typedef struct
{
  double period; /* px of path for one copy of the image */
  double pan;    /* copies by which the image has slid toward the tail */
} FxStripTexture;

/* Appends segments from the head back. A path of one vertex is a dot. */
void fx_strip_build (GArray *segments,
                     const GArray *path,
                     const FxTrailStyle *style,
                     FxStripTexture texture,
                     double opacity);
