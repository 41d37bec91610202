/* What another widget would do with input, where GTK's own propagation does not tell.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtk/gtk.h>

typedef gboolean (*GtkFxControllerTest) (GtkEventController *controller);

/* The first of a widget's working controllers that passes the test, or NULL. */
GtkEventController *gtk_fx_controls_find (GtkWidget *widget, GtkFxControllerTest test);

/* Whether it follows a drag of the primary mouse button. */
gboolean gtk_fx_controls_is_drag (GtkEventController *controller);

/* The same for a click. */
gboolean gtk_fx_controls_is_click (GtkEventController *controller);

/* These watch every drag inside them, and claim the ones that they want. */
gboolean gtk_fx_controls_claims_for_itself (GtkWidget *widget);

/* That of a scrolled window or a scroll area; NULL for any other widget. */
GtkAdjustment *gtk_fx_controls_get_adjustment (GtkWidget *widget, GtkOrientation axis);

/* Whether an adjustment, which may be NULL, can go the way of `direction`; for 0, either way. */
gboolean gtk_fx_controls_has_room (GtkAdjustment *adjustment, double direction);

/* The same for any widget, which has room only if it is a scroller. */
gboolean gtk_fx_controls_can_scroll (GtkWidget *widget, GtkOrientation axis, double direction);

/* Ends whatever press they follow. A gesture holds the widget that was pressed, which may be its own,
 * so one that is unmapped without this may never be freed. */
void gtk_fx_controls_reset_gestures (GtkWidget *widget);
