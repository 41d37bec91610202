/* Values that are given at some times.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/playback.h"

#define FX_MAX_KEYFRAMES 1024

/* In seconds. */
#define FX_MAX_KEYFRAME_TIME 1e6

typedef struct
{
  GArray *times;  /* rising */
  GArray *values; /* as many for each */
} FxKeyframes;

void fx_keyframes_init (FxKeyframes *keyframes);
void fx_keyframes_clear (FxKeyframes *keyframes);
void fx_keyframes_remove_all (FxKeyframes *keyframes);

/* It replaces one at the same time. FALSE if there are too many. */
gboolean fx_keyframes_add (FxKeyframes *keyframes, double time, const double *values, guint count);

/* Goes evenly from each to the next, and holds the first and the last. FALSE if there is none. */
gboolean fx_keyframes_sample (const FxKeyframes *keyframes, double time, double *values);
