/* The properties of whatever plays: `playing`, and where it has them its time and `loop`.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "deform/keyframes.h"

#include <glib-object.h>

typedef struct
{
  gpointer owner;
  FxPlayback *core;
  void (*changed) (gpointer owner); /* a setter has changed the core */
  const char *time_property;
  FxPlayback notified;
} GtkFxPlayback;

/* Notifies whichever of the three has changed. */
void gtk_fx_playback_report (GtkFxPlayback *playback);

void gtk_fx_playback_set_time (GtkFxPlayback *playback, double time);
void gtk_fx_playback_set_playing (GtkFxPlayback *playback, gboolean playing);
void gtk_fx_playback_set_loop (GtkFxPlayback *playback, gboolean loop);

/* FALSE, with a warning, for a time that no key frame can have. */
gboolean gtk_fx_playback_check_time (GtkFxPlayback *playback, double time);
