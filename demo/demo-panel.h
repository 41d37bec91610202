/* Controls for the properties of a widget and its deformer. Each is named after its property.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtkfx.h>

GtkWidget *demo_panel_new (GtkWidget *subject);
