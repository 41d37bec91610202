/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-style-private.h"

#define PROVIDER_KEY "gtk-fx-style-provider"

void
gtk_fx_style_ensure (GtkWidget *widget)
{
  GdkDisplay *display = gtk_widget_get_display (widget);

  if (g_object_get_data (G_OBJECT (display), PROVIDER_KEY))
    return;

  GtkCssProvider *provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (provider, "/org/gtkfx/gtkfx.css");
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_FALLBACK);
  g_object_set_data_full (G_OBJECT (display), PROVIDER_KEY, provider, g_object_unref);
}

void
gtk_fx_style_set_class (GtkWidget *widget, const char *name, gboolean wanted)
{
  if (wanted)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
gtk_fx_style_set_state (GtkWidget *widget, GtkStateFlags flag, gboolean wanted)
{
  if (wanted)
    gtk_widget_set_state_flags (widget, flag, FALSE);
  else
    gtk_widget_unset_state_flags (widget, flag);
}

void
gtk_fx_style_clip_for_a_while (GtkWidget *widget, gboolean clip, gboolean *is_clipped)
{
  if (clip == *is_clipped || (clip && gtk_widget_get_overflow (widget) == GTK_OVERFLOW_HIDDEN))
    return;

  *is_clipped = clip;
  gtk_widget_set_overflow (widget, clip ? GTK_OVERFLOW_HIDDEN : GTK_OVERFLOW_VISIBLE);
}
