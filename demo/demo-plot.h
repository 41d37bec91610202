/* Position against time, for the latest motion of each of two things.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtk/gtk.h>

#define DEMO_PLOT_N_SERIES 2

#define DEMO_TYPE_PLOT (demo_plot_get_type ())
G_DECLARE_FINAL_TYPE (DemoPlot, demo_plot, DEMO, PLOT, GtkWidget)

/* A move after a pause starts the series again. */
void demo_plot_add (DemoPlot *self, guint series, double seconds, double position);

/* From the first point of a series to its last, in px. */
double demo_plot_get_travel (DemoPlot *self, guint series);
