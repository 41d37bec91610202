/* An empty space in which W, A, S and D, or the arrows, fly a paper plane in eight directions.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtk/gtk.h>

#define DEMO_TYPE_GLIDER (demo_glider_get_type ())
G_DECLARE_FINAL_TYPE (DemoGlider, demo_glider, DEMO, GLIDER, GtkWidget)

GtkWidget *demo_glider_get_sprite (DemoGlider *self);
