/* The page that puts a scroll area beside a scrolled window.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtk/gtk.h>

/* The toggle button shows the panel of properties. */
GtkWidget *demo_scrolling_new (GtkWidget *panel_toggle);
