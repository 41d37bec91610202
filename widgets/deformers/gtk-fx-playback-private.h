/* What the key-framed deformers share: `time`, `playing` and `loop`.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "deform/keyframes.h"
#include "gtk-fx-deformer-private.h"

typedef struct
{
  GtkFxDeformer *owner;
  FxPlayback *core;
  void (*pose) (GtkFxDeformer *owner); /* for the time that it has now */
  FxPlayback notified;
} GtkFxPlayback;

/* Notifies whichever of the three has changed. */
void gtk_fx_playback_report (GtkFxPlayback *playback);

void gtk_fx_playback_set_time (GtkFxPlayback *playback, double time);
void gtk_fx_playback_set_playing (GtkFxPlayback *playback, gboolean playing);
void gtk_fx_playback_set_loop (GtkFxPlayback *playback, gboolean loop);

/* FALSE, with a warning, for a time that no key frame can have. */
gboolean gtk_fx_playback_check_time (GtkFxPlayback *playback, double time);
