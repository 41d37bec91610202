/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include "gtk-fx-version.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define GTK_FX_TYPE_TEXT_PAGE (gtk_fx_text_page_get_type ())

GTK_FX_EXPORT
G_DECLARE_FINAL_TYPE (GtkFxTextPage, gtk_fx_text_page, GTK_FX, TEXT_PAGE, GObject)

GTK_FX_EXPORT
int gtk_fx_text_page_get_start (GtkFxTextPage *self);
GTK_FX_EXPORT
int gtk_fx_text_page_get_end (GtkFxTextPage *self);

GTK_FX_EXPORT
GtkWidget *gtk_fx_text_page_create_widget (GtkFxTextPage *self);

G_END_DECLS
