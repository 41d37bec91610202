/* Pictures of hills over a lake, painted in code so that the demo needs no files.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtk/gtk.h>

/* Paints it in `area`. `evening` runs from 0, in the afternoon, to 1, at nightfall. */
void demo_landscape_attach (GtkDrawingArea *area, GtkAdjustment *evening);

/* Each number is another view. These may be called from any thread. */
void demo_landscape_paint (guint number, cairo_t *cr, int width, int height);
char *demo_landscape_get_title (guint number);
