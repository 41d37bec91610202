/* A CSS node for something that its parent draws, such as a shadow or a selection.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtk/gtk.h>

#define GTK_FX_TYPE_STYLE_NODE (gtk_fx_style_node_get_type ())
G_DECLARE_FINAL_TYPE (GtkFxStyleNode, gtk_fx_style_node, GTK_FX, STYLE_NODE, GtkWidget)

/* It emits "restyled" when its style may have changed. */
GtkWidget *gtk_fx_style_node_new (const char *css_name);
