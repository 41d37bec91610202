/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "playback.h"

double
fx_playback_move_share (double share, double seconds, double duration)
{
  return duration != 0 ? fx_clamp (share + MAX (0, seconds) / duration, 0, 1) : 1;
}

void
fx_playback_play (FxPlayback *playback)
{
  playback->playing = TRUE;
  if (playback->end > 0 && playback->time >= playback->end)
    playback->time = 0;
}

gboolean
fx_playback_advance (FxPlayback *playback, double seconds)
{
  if (!playback->playing || playback->end == 0)
    return FALSE;

  playback->time += seconds;
  if (playback->loop)
    playback->time = fmod (playback->time, playback->end);
  else if (playback->time >= playback->end)
    fx_playback_finish (playback);
  return playback->playing;
}

void
fx_playback_finish (FxPlayback *playback)
{
  if (!playback->playing || playback->loop || playback->end == 0)
    return;

  playback->time = playback->end;
  playback->playing = FALSE;
}
