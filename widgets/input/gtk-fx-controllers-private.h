/* The event controllers of any widget.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtk/gtk.h>

/* Those that work and are of a type, with a reference to each. */
GPtrArray *gtk_fx_controllers_list (GtkWidget *widget, GType type);
gboolean gtk_fx_controllers_include (GtkWidget *widget, GType type);

/* Ends whatever press they follow. A gesture holds the widget that was pressed, which may be its own,
 * so one that is unmapped without this may never be freed. */
void gtk_fx_controllers_reset_gestures (GtkWidget *widget);

/* Turns a controller off, and notes it in a list from which it can be turned on again. */
void gtk_fx_controller_mute (GtkEventController *controller, GSList **muted);
void gtk_fx_controllers_unmute (GSList **muted);

/* Turns a controller off at once, and takes it from its widget before the next event. GTK crashes if one
 * goes while an event is passed along that widget's controllers. */
void gtk_fx_controller_remove (GtkEventController *controller);
