/* What the library's own deformers, and the widgets that show one, see of it.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "common/gtk-fx-playback-private.h"
#include "deform/deformer.h"
#include "gtk-fx-deformer.h"

#include <gtk/gtk.h>

/* For the init of a class that has a core of its own, which `map` and `advance` then go to. Widgets draw
 * straight from that, and from samples of any other class. `playback` may be NULL. */
void gtk_fx_deformer_use_core (GtkFxDeformer *self, FxDeformer *core, GtkFxPlayback *playback);
FxDeformer *gtk_fx_deformer_get_core (GtkFxDeformer *self);

/* For a property that was set, which it then notifies. */
void gtk_fx_deformer_tuned (GtkFxDeformer *self, const char *property);

/* FALSE, with a warning, if it serves another widget. `data` is for the widget's own use. */
gboolean gtk_fx_deformer_claim (GtkFxDeformer *self, GtkWidget *widget, gpointer data);
void gtk_fx_deformer_unclaim (GtkFxDeformer *self);

/* NULL unless it serves a widget. */
gpointer gtk_fx_deformer_get_claim (GtkFxDeformer *self);

/* The application's code runs in the rest. */

/* Moves on, and returns whether it still moves. */
gboolean gtk_fx_deformer_step (GtkFxDeformer *self, double seconds);

/* Brings the core up to date, to be drawn. */
void gtk_fx_deformer_sample (GtkFxDeformer *self);

/* Notifies what a widget or time has changed. */
void gtk_fx_deformer_report (GtkFxDeformer *self);
