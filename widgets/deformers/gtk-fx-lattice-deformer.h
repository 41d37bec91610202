/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include "gtk-fx-deformer.h"

G_BEGIN_DECLS

#define GTK_FX_TYPE_LATTICE_DEFORMER (gtk_fx_lattice_deformer_get_type ())

GTK_FX_EXPORT
G_DECLARE_FINAL_TYPE (
    GtkFxLatticeDeformer, gtk_fx_lattice_deformer, GTK_FX, LATTICE_DEFORMER, GtkFxDeformer)

GTK_FX_EXPORT
GtkFxDeformer *gtk_fx_lattice_deformer_new (void);

GTK_FX_EXPORT
guint gtk_fx_lattice_deformer_get_columns (GtkFxLatticeDeformer *self);
GTK_FX_EXPORT
void gtk_fx_lattice_deformer_set_columns (GtkFxLatticeDeformer *self, guint columns);

GTK_FX_EXPORT
guint gtk_fx_lattice_deformer_get_rows (GtkFxLatticeDeformer *self);
GTK_FX_EXPORT
void gtk_fx_lattice_deformer_set_rows (GtkFxLatticeDeformer *self, guint rows);

GTK_FX_EXPORT
GtkFxInterpolation gtk_fx_lattice_deformer_get_interpolation (GtkFxLatticeDeformer *self);
GTK_FX_EXPORT
void gtk_fx_lattice_deformer_set_interpolation (GtkFxLatticeDeformer *self,
                                                GtkFxInterpolation interpolation);

GTK_FX_EXPORT
double gtk_fx_lattice_deformer_get_time (GtkFxLatticeDeformer *self);
GTK_FX_EXPORT
void gtk_fx_lattice_deformer_set_time (GtkFxLatticeDeformer *self, double time);

GTK_FX_EXPORT
gboolean gtk_fx_lattice_deformer_get_playing (GtkFxLatticeDeformer *self);
GTK_FX_EXPORT
void gtk_fx_lattice_deformer_set_playing (GtkFxLatticeDeformer *self, gboolean playing);

GTK_FX_EXPORT
gboolean gtk_fx_lattice_deformer_get_loop (GtkFxLatticeDeformer *self);
GTK_FX_EXPORT
void gtk_fx_lattice_deformer_set_loop (GtkFxLatticeDeformer *self, gboolean loop);

GTK_FX_EXPORT
void gtk_fx_lattice_deformer_add_keyframe (GtkFxLatticeDeformer *self,
                                           double time,
                                           const double *points,
                                           gsize n_points);
GTK_FX_EXPORT
void gtk_fx_lattice_deformer_clear (GtkFxLatticeDeformer *self);

G_END_DECLS
