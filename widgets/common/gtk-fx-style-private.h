/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include <gtk/gtk.h>

/* Adds the library's style sheet to the widget's display, once. */
void gtk_fx_style_ensure (GtkWidget *widget);

void gtk_fx_style_set_class (GtkWidget *widget, const char *name, gboolean wanted);
void gtk_fx_style_set_state (GtkWidget *widget, GtkStateFlags flag, gboolean wanted);
