/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include <gtk/gtk.h>

/* Adds the library's style sheet to the widget's display, once. */
void gtk_fx_style_ensure (GtkWidget *widget);

void gtk_fx_style_set_class (GtkWidget *widget, const char *name, gboolean wanted);
void gtk_fx_style_set_state (GtkWidget *widget, GtkStateFlags flag, gboolean wanted);

/* Hides a widget's overflow, and shows it again unless the application had hidden it. */
void gtk_fx_style_clip_for_a_while (GtkWidget *widget, gboolean clip, gboolean *is_clipped);
