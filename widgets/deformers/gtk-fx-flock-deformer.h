/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include "gtk-fx-deformer.h"

G_BEGIN_DECLS

#define GTK_FX_TYPE_FLOCK_DEFORMER (gtk_fx_flock_deformer_get_type ())
#ifndef __GI_SCANNER__
#define GTK_FX_FLOCK_DEFORMER(object)                                                              \
  (G_TYPE_CHECK_INSTANCE_CAST (object, GTK_FX_TYPE_FLOCK_DEFORMER, GtkFxFlockDeformer))
#define GTK_FX_IS_FLOCK_DEFORMER(object)                                                           \
  (G_TYPE_CHECK_INSTANCE_TYPE (object, GTK_FX_TYPE_FLOCK_DEFORMER))
#endif

typedef struct _GtkFxFlockDeformer GtkFxFlockDeformer;
typedef struct _GtkFxFlockDeformerClass GtkFxFlockDeformerClass;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GtkFxFlockDeformer, g_object_unref)

GTK_FX_EXPORT
GType gtk_fx_flock_deformer_get_type (void);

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
