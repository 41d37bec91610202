/* Shows a widget every event of every surface, before GTK routes it. An ancestor that claims a drag, a
 * popup or a child that goes would each keep the later events of a press from the widget.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtk/gtk.h>

/* It must run no handler of the application's, and may remove only its own lookout. */
typedef void (*GtkFxLookoutFunc) (GtkWidget *widget, GdkEvent *event);

/* A widget has one at most, and removes it by the time that it is unmapped. `see` is NULL to remove. */
void gtk_fx_lookout_set (GtkWidget *widget, GtkFxLookoutFunc see);
