/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include "gtk-fx-version.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define GTK_FX_TYPE_PHOTO (gtk_fx_photo_get_type ())

GTK_FX_EXPORT
G_DECLARE_FINAL_TYPE (GtkFxPhoto, gtk_fx_photo, GTK_FX, PHOTO, GObject)

GTK_FX_EXPORT
GtkFxPhoto *gtk_fx_photo_new (GFile *file);
GTK_FX_EXPORT
GtkFxPhoto *gtk_fx_photo_new_for_bytes (GBytes *bytes);

GTK_FX_EXPORT
GFile *gtk_fx_photo_get_file (GtkFxPhoto *self);
GTK_FX_EXPORT
void gtk_fx_photo_set_file (GtkFxPhoto *self, GFile *file);

GTK_FX_EXPORT
GBytes *gtk_fx_photo_get_bytes (GtkFxPhoto *self);
GTK_FX_EXPORT
void gtk_fx_photo_set_bytes (GtkFxPhoto *self, GBytes *bytes);

GTK_FX_EXPORT
const char *gtk_fx_photo_get_name (GtkFxPhoto *self);
GTK_FX_EXPORT
void gtk_fx_photo_set_name (GtkFxPhoto *self, const char *name);

GTK_FX_EXPORT
gboolean gtk_fx_photo_get_loading (GtkFxPhoto *self);

GTK_FX_EXPORT
const GError *gtk_fx_photo_get_error (GtkFxPhoto *self);

G_END_DECLS
