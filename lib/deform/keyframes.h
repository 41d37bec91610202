/* Values that are given at some times, and the clock that plays them.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"

#define FX_MAX_KEYFRAMES 1024

/* In seconds. */
#define FX_MAX_KEYFRAME_TIME 1e6

typedef struct
{
  GArray *times;  /* rising */
  GArray *values; /* as many for each */
} FxKeyframes;

typedef struct
{
  double time, end; /* seconds; the end is the time of the last key frame */
  gboolean playing, loop;
} FxPlayback;

void fx_keyframes_init (FxKeyframes *keyframes);
void fx_keyframes_clear (FxKeyframes *keyframes);
void fx_keyframes_remove_all (FxKeyframes *keyframes);

/* It replaces one at the same time. FALSE if there are too many. */
gboolean fx_keyframes_add (FxKeyframes *keyframes, double time, const double *values, guint count);

/* Goes evenly from each to the next, and holds the first and the last. FALSE if there is none. */
gboolean fx_keyframes_sample (const FxKeyframes *keyframes, double time, double *values);

/* From the start, if it is at the end. */
void fx_playback_play (FxPlayback *playback);

/* Returns whether it still moves. With nothing to play it waits. */
gboolean fx_playback_advance (FxPlayback *playback, double seconds);

/* A loop has no end, and stays where it is. */
void fx_playback_finish (FxPlayback *playback);
