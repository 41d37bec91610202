/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include "gtk-fx-deformer.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/**
 * GtkFxTransition:
 * @GTK_FX_TRANSITION_CURL: The old picture is turned like a page; going back, the new one is turned back.
 * @GTK_FX_TRANSITION_FOLD: The same with a flat crease.
 * @GTK_FX_TRANSITION_ZOOM: The new content flies from the origin; going back, the old flies to it.
 * @GTK_FX_TRANSITION_GENIE: The new content pours out of the origin; going back, the old pours into it.
 * @GTK_FX_TRANSITION_SCATTER: The old picture swims off as a shoal; going back, the other way.
 * @GTK_FX_TRANSITION_CUSTOM: The bin's deformer takes the old picture away; going back, it brings the new.
 *
 * How a [class@TransitionBin] goes from one picture to the next.
 *
 * Since: 0.2
 */
typedef enum
{
  GTK_FX_TRANSITION_CURL,
  GTK_FX_TRANSITION_FOLD,
  GTK_FX_TRANSITION_ZOOM,
  GTK_FX_TRANSITION_GENIE,
  GTK_FX_TRANSITION_SCATTER,
  GTK_FX_TRANSITION_CUSTOM,
} GtkFxTransition;

#define GTK_FX_TYPE_TRANSITION_BIN (gtk_fx_transition_bin_get_type ())

GTK_FX_EXPORT
G_DECLARE_FINAL_TYPE (GtkFxTransitionBin, gtk_fx_transition_bin, GTK_FX, TRANSITION_BIN, GtkWidget)

GTK_FX_EXPORT
GtkWidget *gtk_fx_transition_bin_new (void);

GTK_FX_EXPORT
GtkWidget *gtk_fx_transition_bin_get_child (GtkFxTransitionBin *self);
GTK_FX_EXPORT
void gtk_fx_transition_bin_set_child (GtkFxTransitionBin *self, GtkWidget *child);

GTK_FX_EXPORT
GtkFxTransition gtk_fx_transition_bin_get_transition (GtkFxTransitionBin *self);
GTK_FX_EXPORT
void gtk_fx_transition_bin_set_transition (GtkFxTransitionBin *self, GtkFxTransition transition);

GTK_FX_EXPORT
GtkFxDeformer *gtk_fx_transition_bin_get_deformer (GtkFxTransitionBin *self);
GTK_FX_EXPORT
void gtk_fx_transition_bin_set_deformer (GtkFxTransitionBin *self, GtkFxDeformer *deformer);

GTK_FX_EXPORT
guint gtk_fx_transition_bin_get_duration (GtkFxTransitionBin *self);
GTK_FX_EXPORT
void gtk_fx_transition_bin_set_duration (GtkFxTransitionBin *self, guint duration);

GTK_FX_EXPORT
double gtk_fx_transition_bin_get_progress (GtkFxTransitionBin *self);
GTK_FX_EXPORT
void gtk_fx_transition_bin_set_progress (GtkFxTransitionBin *self, double progress);

GTK_FX_EXPORT
gboolean gtk_fx_transition_bin_get_running (GtkFxTransitionBin *self);

GTK_FX_EXPORT
void gtk_fx_transition_bin_set_origin (GtkFxTransitionBin *self, const GdkRectangle *origin);

GTK_FX_EXPORT
void gtk_fx_transition_bin_begin (GtkFxTransitionBin *self, gboolean forward);
GTK_FX_EXPORT
void gtk_fx_transition_bin_finish (GtkFxTransitionBin *self);
GTK_FX_EXPORT
void gtk_fx_transition_bin_cancel (GtkFxTransitionBin *self);

G_END_DECLS
