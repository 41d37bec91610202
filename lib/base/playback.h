/* The clock of whatever plays: key frames, a morph, a flock or a turning leaf.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "geometry.h"

typedef struct
{
  double time, end; /* seconds, or shares of a duration; the end is 0 if there is none */
  gboolean playing, loop;
} FxPlayback;

/* Moves a share of a duration on, within 0 to 1. A negative duration runs backward. */
double fx_playback_move_share (double share, double seconds, double duration);

/* From the start, if it is at the end. */
void fx_playback_play (FxPlayback *playback);

/* Returns whether it still moves. With no end it waits. */
gboolean fx_playback_advance (FxPlayback *playback, double seconds);

/* A loop has no end, and stays where it is. */
void fx_playback_finish (FxPlayback *playback);
