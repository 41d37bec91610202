/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include "gtk-fx-deformer.h"

G_BEGIN_DECLS

#define GTK_FX_TYPE_ELASTIC_DEFORMER (gtk_fx_elastic_deformer_get_type ())

GTK_FX_EXPORT
G_DECLARE_FINAL_TYPE (
    GtkFxElasticDeformer, gtk_fx_elastic_deformer, GTK_FX, ELASTIC_DEFORMER, GtkFxDeformer)

GTK_FX_EXPORT
GtkFxDeformer *gtk_fx_elastic_deformer_new (void);

GTK_FX_EXPORT
double gtk_fx_elastic_deformer_get_youngs_modulus (GtkFxElasticDeformer *self);
GTK_FX_EXPORT
void gtk_fx_elastic_deformer_set_youngs_modulus (GtkFxElasticDeformer *self, double youngs_modulus);

GTK_FX_EXPORT
double gtk_fx_elastic_deformer_get_poisson_ratio (GtkFxElasticDeformer *self);
GTK_FX_EXPORT
void gtk_fx_elastic_deformer_set_poisson_ratio (GtkFxElasticDeformer *self, double poisson_ratio);

GTK_FX_EXPORT
double gtk_fx_elastic_deformer_get_damping (GtkFxElasticDeformer *self);
GTK_FX_EXPORT
void gtk_fx_elastic_deformer_set_damping (GtkFxElasticDeformer *self, double damping);

GTK_FX_EXPORT
guint gtk_fx_elastic_deformer_get_resolution (GtkFxElasticDeformer *self);
GTK_FX_EXPORT
void gtk_fx_elastic_deformer_set_resolution (GtkFxElasticDeformer *self, guint resolution);

GTK_FX_EXPORT
double gtk_fx_elastic_deformer_get_stress_scale (GtkFxElasticDeformer *self);
GTK_FX_EXPORT
void gtk_fx_elastic_deformer_set_stress_scale (GtkFxElasticDeformer *self, double stress_scale);

GTK_FX_EXPORT
void gtk_fx_elastic_deformer_pin (
    GtkFxElasticDeformer *self, double x, double y, double width, double height);
GTK_FX_EXPORT
void gtk_fx_elastic_deformer_add_load (
    GtkFxElasticDeformer *self, double x, double y, double fx, double fy);
GTK_FX_EXPORT
void gtk_fx_elastic_deformer_clear (GtkFxElasticDeformer *self);

G_END_DECLS
