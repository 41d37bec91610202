/* One picture turning into another along pairs of lines, after Beier and Neely.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/draw-list.h"

#define FX_MAX_LINE_PAIRS 256

/* As shares of the picture: a line in the source, and the same feature in the target. */
typedef struct
{
  FxVec starts[2], ends[2];
} FxLinePair;

typedef struct
{
  const FxLinePair *pairs;
  guint n_pairs;
  FxVec size;      /* to which both pictures are stretched; not empty */
  double progress; /* 0 is the source, and 1 the target */
} FxMorph;

/* The points of the source and of the target that are shown at a point, all in px. */
void fx_morph_look_up (const FxMorph *morph, FxVec point, FxVec found[2]);

/* An image may be NULL, which is clear. */
void fx_morph_draw (const FxMorph *morph, FxImage *const images[2], FxDrawList *list);
