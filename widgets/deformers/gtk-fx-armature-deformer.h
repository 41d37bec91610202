/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include "gtk-fx-deformer.h"

G_BEGIN_DECLS

#define GTK_FX_TYPE_ARMATURE_DEFORMER (gtk_fx_armature_deformer_get_type ())

GTK_FX_EXPORT
G_DECLARE_FINAL_TYPE (
    GtkFxArmatureDeformer, gtk_fx_armature_deformer, GTK_FX, ARMATURE_DEFORMER, GtkFxDeformer)

GTK_FX_EXPORT
GtkFxDeformer *gtk_fx_armature_deformer_new (void);

GTK_FX_EXPORT
double gtk_fx_armature_deformer_get_time (GtkFxArmatureDeformer *self);
GTK_FX_EXPORT
void gtk_fx_armature_deformer_set_time (GtkFxArmatureDeformer *self, double time);

GTK_FX_EXPORT
gboolean gtk_fx_armature_deformer_get_playing (GtkFxArmatureDeformer *self);
GTK_FX_EXPORT
void gtk_fx_armature_deformer_set_playing (GtkFxArmatureDeformer *self, gboolean playing);

GTK_FX_EXPORT
gboolean gtk_fx_armature_deformer_get_loop (GtkFxArmatureDeformer *self);
GTK_FX_EXPORT
void gtk_fx_armature_deformer_set_loop (GtkFxArmatureDeformer *self, gboolean loop);

GTK_FX_EXPORT
int gtk_fx_armature_deformer_add_bone (
    GtkFxArmatureDeformer *self, int parent, double x0, double y0, double x1, double y1);
GTK_FX_EXPORT
void gtk_fx_armature_deformer_add_keyframe (GtkFxArmatureDeformer *self,
                                            int bone,
                                            double time,
                                            double degrees);
GTK_FX_EXPORT
void gtk_fx_armature_deformer_clear (GtkFxArmatureDeformer *self);

G_END_DECLS
