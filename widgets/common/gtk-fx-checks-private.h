/* Checks of the bones, key frames, pins and lines that a program adds.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <glib-object.h>

/* Wide enough for what lies outside the widget, and narrow enough to catch most pixels. */
#define GTK_FX_MAX_FRACTION 10

/* FALSE, with a warning that names `what` and the number, unless all are in range. */
gboolean
gtk_fx_check_fractions (gpointer owner, const char *what, const double *numbers, gsize count);

/* The same for x0, y0, x1 and y1, which must also be two points. */
gboolean gtk_fx_check_line (gpointer owner, const char *what, const double ends[4]);

void gtk_fx_warn_of_limit (gpointer owner, const char *things, guint most);

/* FALSE, with that warning, if `count` of `things` is already the most. */
gboolean gtk_fx_check_room (gpointer owner, const char *things, guint count, guint most);
