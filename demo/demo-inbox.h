/* A long list of notes, which differ in height.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtk/gtk.h>

void demo_inbox_fill (GtkStringList *inbox);

/* Puts a few new notes at the top. */
void demo_inbox_receive (GtkStringList *inbox);

GtkWidget *demo_inbox_view_new (GtkStringList *inbox);

/* How far a view is down the list, from where its rows are: its adjustment is only an estimate.
 * FALSE when it shows no row. */
gboolean demo_inbox_view_get_position (GtkWidget *view, double *position);
