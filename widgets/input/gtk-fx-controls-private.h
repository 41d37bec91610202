/* What a widget of GTK or of the application would do with input, where GTK's own propagation does
 * not tell: many take a click or a drag without claiming it, and some claim what they cannot use.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "gtk-fx-intent-private.h"

/* The set of uses for which a widget further out may take the input. */
guint gtk_fx_controls_yield (GtkWidget *widget, const GtkFxIntent *intent);

/* Whether one of its gestures has claimed the press, if only in case. */
gboolean gtk_fx_controls_hold_press (GtkWidget *widget, const GtkFxIntent *intent);

/* Whether one of its gestures has claimed the drag for good. */
gboolean gtk_fx_controls_have_claimed (GtkWidget *widget, const GtkFxIntent *intent);

/* Whether it has acted on the long press with which the drag began. */
gboolean gtk_fx_controls_have_long_press (GtkWidget *widget, const GtkFxIntent *intent);

/* Whether it still listens to the drag or the swipe, and may yet act on it. */
gboolean gtk_fx_controls_listen (GtkWidget *widget, const GtkFxIntent *intent);

/* Whether it would act on a click or a tap at the intent's press. */
gboolean gtk_fx_controls_take_click (GtkWidget *widget, const GtkFxIntent *intent);

/* Whether it would follow a mouse that was pressed at a point of the surface. */
gboolean gtk_fx_controls_take_mouse_drag (GtkWidget *widget, FxVec on_surface);

/* That of a GtkScrolledWindow; none for any other widget. */
GtkFxWish gtk_fx_controls_get_wish (GtkWidget *widget, const GtkFxIntent *intent);

/* Whether an adjustment, which may be NULL, can go the way of `direction`; for 0, either way. */
gboolean gtk_fx_controls_has_room (GtkAdjustment *adjustment, double direction);

/* Whether it has a shortcut for a key event, or listens to all keys. */
gboolean gtk_fx_controls_take_key (GtkWidget *widget, GdkEvent *event);
