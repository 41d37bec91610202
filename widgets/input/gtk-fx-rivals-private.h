/* Takes a press from the gestures of the other widgets on its way. GTK's own claim does too much, in
 * that it ends a pinch, and too little: it leaves gestures further out waiting for the release.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtk/gtk.h>

/* The gestures of contenders have this name, and are left alone. */
#define GTK_FX_SENTINEL_NAME "gtk-fx-sentinel"

/* Each ends the gestures of a type. This takes those from `target` up to `winner`, without that. */
void gtk_fx_rivals_cancel_inside (GtkWidget *target, GtkWidget *winner, GType type);

/* And this those on and around the winner. Those that capture further out go on watching. */
void gtk_fx_rivals_cancel_around (GtkWidget *winner, GType type, GdkEventSequence *sequence);

/* Turns off what is inside the catcher, and the gestures of a type on and around it. */
void gtk_fx_rivals_mute (GtkWidget *target, GtkWidget *catcher, GType type, GSList **muted);
