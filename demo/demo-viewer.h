/* The page that zooms one photo. Until it is given a file, it shows a painting.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtk/gtk.h>

#define DEMO_TYPE_VIEWER (demo_viewer_get_type ())
G_DECLARE_FINAL_TYPE (DemoViewer, demo_viewer, DEMO, VIEWER, GtkBox)

DemoViewer *demo_viewer_new (GtkWidget *panel_toggle);
void demo_viewer_show (DemoViewer *self, GFile *file);
