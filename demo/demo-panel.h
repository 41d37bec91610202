/* Controls for the properties of a widget and its deformer, beside the code for them. Each
 * control is named after its property.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtkfx.h>

/* It shows while the toggle is active. */
GtkWidget *demo_panel_new (GtkWidget *subject, GtkWidget *toggle);
