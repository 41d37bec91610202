/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-playback-private.h"

void
gtk_fx_playback_report (GtkFxPlayback *playback)
{
  GObject *owner = G_OBJECT (playback->owner);

  g_object_freeze_notify (owner);
  if (playback->notified.time != playback->core->time)
    g_object_notify (owner, playback->time_property);
  if (playback->notified.playing != playback->core->playing)
    g_object_notify (owner, "playing");
  if (playback->notified.loop != playback->core->loop)
    g_object_notify (owner, "loop");
  playback->notified = *playback->core;
  g_object_thaw_notify (owner);
}

static void
update (GtkFxPlayback *playback)
{
  g_autoptr (GObject) owner = g_object_ref (playback->owner);

  playback->changed (owner);
  gtk_fx_playback_report (playback);
}

gboolean
gtk_fx_playback_check_time (GtkFxPlayback *playback, double time)
{
  if (time >= 0 && time <= FX_MAX_KEYFRAME_TIME)
    return TRUE;

  g_warning ("%s cannot take the time %g: it must be from 0 to %.0f seconds",
             G_OBJECT_TYPE_NAME (playback->owner), time, FX_MAX_KEYFRAME_TIME);
  return FALSE;
}

void
gtk_fx_playback_set_time (GtkFxPlayback *playback, double time)
{
  if (!gtk_fx_playback_check_time (playback, time) || playback->core->time == time)
    return;

  playback->core->time = time;
  update (playback);
}

void
gtk_fx_playback_set_playing (GtkFxPlayback *playback, gboolean playing)
{
  if (playback->core->playing == !!playing)
    return;

  if (playing)
    fx_playback_play (playback->core);
  else
    playback->core->playing = FALSE;
  update (playback);
}

void
gtk_fx_playback_set_loop (GtkFxPlayback *playback, gboolean loop)
{
  if (playback->core->loop == !!loop)
    return;

  playback->core->loop = !!loop;
  update (playback);
}
