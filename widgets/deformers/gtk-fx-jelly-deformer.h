/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include "gtk-fx-deformer.h"

G_BEGIN_DECLS

#define GTK_FX_TYPE_JELLY_DEFORMER (gtk_fx_jelly_deformer_get_type ())

GTK_FX_EXPORT
G_DECLARE_FINAL_TYPE (
    GtkFxJellyDeformer, gtk_fx_jelly_deformer, GTK_FX, JELLY_DEFORMER, GtkFxDeformer)

GTK_FX_EXPORT
GtkFxDeformer *gtk_fx_jelly_deformer_new (void);

GTK_FX_EXPORT
guint gtk_fx_jelly_deformer_get_columns (GtkFxJellyDeformer *self);
GTK_FX_EXPORT
void gtk_fx_jelly_deformer_set_columns (GtkFxJellyDeformer *self, guint columns);

GTK_FX_EXPORT
guint gtk_fx_jelly_deformer_get_rows (GtkFxJellyDeformer *self);
GTK_FX_EXPORT
void gtk_fx_jelly_deformer_set_rows (GtkFxJellyDeformer *self, guint rows);

GTK_FX_EXPORT
guint gtk_fx_jelly_deformer_get_layers (GtkFxJellyDeformer *self);
GTK_FX_EXPORT
void gtk_fx_jelly_deformer_set_layers (GtkFxJellyDeformer *self, guint layers);

GTK_FX_EXPORT
double gtk_fx_jelly_deformer_get_frequency (GtkFxJellyDeformer *self);
GTK_FX_EXPORT
void gtk_fx_jelly_deformer_set_frequency (GtkFxJellyDeformer *self, double frequency);

GTK_FX_EXPORT
double gtk_fx_jelly_deformer_get_damping (GtkFxJellyDeformer *self);
GTK_FX_EXPORT
void gtk_fx_jelly_deformer_set_damping (GtkFxJellyDeformer *self, double damping);

GTK_FX_EXPORT
GtkFxInterpolation gtk_fx_jelly_deformer_get_interpolation (GtkFxJellyDeformer *self);
GTK_FX_EXPORT
void gtk_fx_jelly_deformer_set_interpolation (GtkFxJellyDeformer *self,
                                              GtkFxInterpolation interpolation);

G_END_DECLS
