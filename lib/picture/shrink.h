/* Makes a picture smaller as its rows arrive, with Lanczos's filter of three lobes. That leaves no
 * moiré, where an average over each pixel does. A pixel is four floats.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"

/* The run of pixels along one side that makes one new pixel. */
typedef struct
{
  int first, count;
  const float *weights;
} FxTaps;

typedef struct
{
  int width, height;           /* of the result */
  int first_column, n_columns; /* of the picture: only these are read */

  FxTaps *taps[2];
  float *weights[2];
  int n_sums;
  float *sums, *result; /* a ring of the rows that are being added up, and the last one taken */
  int n_added, n_begun, n_taken;
} FxShrink;

/* `part` is in pixels of a picture of that size, and becomes `width` by `height`. */
void fx_shrink_init (FxShrink *shrink, FxVec size, FxRect part, int width, int height);
void fx_shrink_clear (FxShrink *shrink);

gboolean fx_shrink_needs_next_row (const FxShrink *shrink);

/* The row starts at `first_column`, and may be NULL if it is not needed. After each one, take all
 * the rows that are ready. */
void fx_shrink_add_row (FxShrink *shrink, const float *row);

/* The next row of the result, or NULL. Its values can overshoot those of the picture. */
float *fx_shrink_take_row (FxShrink *shrink);
