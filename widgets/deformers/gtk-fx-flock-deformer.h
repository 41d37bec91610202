/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include "gtk-fx-deformer.h"

G_BEGIN_DECLS

#define GTK_FX_TYPE_FLOCK_DEFORMER (gtk_fx_flock_deformer_get_type ())

GTK_FX_EXPORT
G_DECLARE_FINAL_TYPE (
    GtkFxFlockDeformer, gtk_fx_flock_deformer, GTK_FX, FLOCK_DEFORMER, GtkFxDeformer)

GTK_FX_EXPORT
GtkFxDeformer *gtk_fx_flock_deformer_new (void);

GTK_FX_EXPORT
double gtk_fx_flock_deformer_get_speed (GtkFxFlockDeformer *self);
GTK_FX_EXPORT
void gtk_fx_flock_deformer_set_speed (GtkFxFlockDeformer *self, double speed);

GTK_FX_EXPORT
guint gtk_fx_flock_deformer_get_seed (GtkFxFlockDeformer *self);
GTK_FX_EXPORT
void gtk_fx_flock_deformer_set_seed (GtkFxFlockDeformer *self, guint seed);

GTK_FX_EXPORT
gboolean gtk_fx_flock_deformer_get_playing (GtkFxFlockDeformer *self);
GTK_FX_EXPORT
void gtk_fx_flock_deformer_set_playing (GtkFxFlockDeformer *self, gboolean playing);

G_END_DECLS
