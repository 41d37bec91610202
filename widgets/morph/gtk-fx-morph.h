/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include "gtk-fx-version.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define GTK_FX_TYPE_MORPH (gtk_fx_morph_get_type ())

GTK_FX_EXPORT
G_DECLARE_FINAL_TYPE (GtkFxMorph, gtk_fx_morph, GTK_FX, MORPH, GtkWidget)

GTK_FX_EXPORT
GtkWidget *gtk_fx_morph_new (void);

GTK_FX_EXPORT
GdkPaintable *gtk_fx_morph_get_source (GtkFxMorph *self);
GTK_FX_EXPORT
void gtk_fx_morph_set_source (GtkFxMorph *self, GdkPaintable *source);

GTK_FX_EXPORT
GdkPaintable *gtk_fx_morph_get_target (GtkFxMorph *self);
GTK_FX_EXPORT
void gtk_fx_morph_set_target (GtkFxMorph *self, GdkPaintable *target);

GTK_FX_EXPORT
double gtk_fx_morph_get_progress (GtkFxMorph *self);
GTK_FX_EXPORT
void gtk_fx_morph_set_progress (GtkFxMorph *self, double progress);

GTK_FX_EXPORT
guint gtk_fx_morph_get_duration (GtkFxMorph *self);
GTK_FX_EXPORT
void gtk_fx_morph_set_duration (GtkFxMorph *self, guint duration);

GTK_FX_EXPORT
gboolean gtk_fx_morph_get_playing (GtkFxMorph *self);

GTK_FX_EXPORT
void gtk_fx_morph_add_line_pair (GtkFxMorph *self,
                                 double x0,
                                 double y0,
                                 double x1,
                                 double y1,
                                 double x2,
                                 double y2,
                                 double x3,
                                 double y3);
GTK_FX_EXPORT
void gtk_fx_morph_clear (GtkFxMorph *self);
GTK_FX_EXPORT
void gtk_fx_morph_play (GtkFxMorph *self);

G_END_DECLS
