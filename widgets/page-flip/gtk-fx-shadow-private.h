/* A CSS node whose `color` some of a book's shading has. It draws nothing.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtk/gtk.h>

#define GTK_FX_TYPE_SHADOW (gtk_fx_shadow_get_type ())
G_DECLARE_FINAL_TYPE (GtkFxShadow, gtk_fx_shadow, GTK_FX, SHADOW, GtkWidget)

/* It emits "restyled" when its colour may have changed. */
GtkWidget *gtk_fx_shadow_new (const char *css_name);
