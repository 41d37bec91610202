/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include "gtk-fx-deformer.h"

G_BEGIN_DECLS

/**
 * GtkFxIntegrator:
 * @GTK_FX_INTEGRATOR_RK4: Runge-Kutta, on springs that overshoot as their damping allows.
 * @GTK_FX_INTEGRATOR_VERLET: Verlet, on springs of twice the frequency that never overshoot.
 *
 * How a [class@RepelDeformer] moves.
 */
typedef enum
{
  GTK_FX_INTEGRATOR_RK4,
  GTK_FX_INTEGRATOR_VERLET,
} GtkFxIntegrator;

#define GTK_FX_TYPE_REPEL_DEFORMER (gtk_fx_repel_deformer_get_type ())

GTK_FX_EXPORT
G_DECLARE_FINAL_TYPE (
    GtkFxRepelDeformer, gtk_fx_repel_deformer, GTK_FX, REPEL_DEFORMER, GtkFxDeformer)

GTK_FX_EXPORT
GtkFxDeformer *gtk_fx_repel_deformer_new (void);

GTK_FX_EXPORT
double gtk_fx_repel_deformer_get_strength (GtkFxRepelDeformer *self);
GTK_FX_EXPORT
void gtk_fx_repel_deformer_set_strength (GtkFxRepelDeformer *self, double strength);

GTK_FX_EXPORT
double gtk_fx_repel_deformer_get_radius (GtkFxRepelDeformer *self);
GTK_FX_EXPORT
void gtk_fx_repel_deformer_set_radius (GtkFxRepelDeformer *self, double radius);

GTK_FX_EXPORT
double gtk_fx_repel_deformer_get_frequency (GtkFxRepelDeformer *self);
GTK_FX_EXPORT
void gtk_fx_repel_deformer_set_frequency (GtkFxRepelDeformer *self, double frequency);

GTK_FX_EXPORT
double gtk_fx_repel_deformer_get_damping (GtkFxRepelDeformer *self);
GTK_FX_EXPORT
void gtk_fx_repel_deformer_set_damping (GtkFxRepelDeformer *self, double damping);

GTK_FX_EXPORT
GtkFxIntegrator gtk_fx_repel_deformer_get_integrator (GtkFxRepelDeformer *self);
GTK_FX_EXPORT
void gtk_fx_repel_deformer_set_integrator (GtkFxRepelDeformer *self, GtkFxIntegrator integrator);

G_END_DECLS
