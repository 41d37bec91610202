/* The page that shows GtkFxTrailOverlay as a blade, a laser pointer and wind.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtkfx.h>

/* The toggle button shows the panel of properties. */
GtkWidget *demo_trails_new (GtkWidget *panel_toggle);
