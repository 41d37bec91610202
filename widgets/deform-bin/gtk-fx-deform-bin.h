/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include "gtk-fx-deformer.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define GTK_FX_TYPE_DEFORM_BIN (gtk_fx_deform_bin_get_type ())

GTK_FX_EXPORT
G_DECLARE_FINAL_TYPE (GtkFxDeformBin, gtk_fx_deform_bin, GTK_FX, DEFORM_BIN, GtkWidget)

GTK_FX_EXPORT
GtkWidget *gtk_fx_deform_bin_new (void);

GTK_FX_EXPORT
GtkWidget *gtk_fx_deform_bin_get_child (GtkFxDeformBin *self);
GTK_FX_EXPORT
void gtk_fx_deform_bin_set_child (GtkFxDeformBin *self, GtkWidget *child);

GTK_FX_EXPORT
GtkFxDeformer *gtk_fx_deform_bin_get_deformer (GtkFxDeformBin *self);
GTK_FX_EXPORT
void gtk_fx_deform_bin_set_deformer (GtkFxDeformBin *self, GtkFxDeformer *deformer);

GTK_FX_EXPORT
gboolean gtk_fx_deform_bin_get_interactive (GtkFxDeformBin *self);
GTK_FX_EXPORT
void gtk_fx_deform_bin_set_interactive (GtkFxDeformBin *self, gboolean interactive);

GTK_FX_EXPORT
gboolean gtk_fx_deform_bin_get_follow_motion (GtkFxDeformBin *self);
GTK_FX_EXPORT
void gtk_fx_deform_bin_set_follow_motion (GtkFxDeformBin *self, gboolean follow_motion);

GTK_FX_EXPORT
void gtk_fx_deform_bin_shake (GtkFxDeformBin *self);

G_END_DECLS
