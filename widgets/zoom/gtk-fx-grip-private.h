/* What holds content while it is pinched: fingers on a screen, or on a touchpad. The innermost widget
 * that zooms takes a pinch, and from then on follows it by a lookout.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "gtk-fx-zoomer-private.h"

/* gtk-fx-grip.c */
void gtk_fx_grip_take (GtkFxZoomer *zoomer, GtkFxGripKind kind, guint32 time);

/* Scales about where the centre was, and pans to where it is on the surface. */
void gtk_fx_grip_move (GtkFxZoomer *zoomer, double factor, FxVec centre, guint32 time);

/* Throws the content as the samples say, if there are any. */
void gtk_fx_grip_finish (GtkFxZoomer *zoomer, const FxVelocity *samples, guint32 time);

/* Due when fingers have come or gone. */
void gtk_fx_grip_update_lookout (GtkFxZoomer *zoomer);

/* Whether any widget under a point of the surface would rather have some input itself. */
typedef gboolean (*GtkFxGripRival) (GtkWidget *inner, GtkFxZoomer *outer);
gboolean gtk_fx_grip_is_wanted_inside (GtkFxZoomer *zoomer, FxVec on_surface, GtkFxGripRival wants);
gboolean gtk_fx_grip_wants_pinch (GtkWidget *inner, GtkFxZoomer *outer);

static inline gboolean
gtk_fx_widget_zooms (GtkWidget *widget)
{
  return gtk_fx_zoomer_of (widget) && gtk_fx_zoomer_takes_input (gtk_fx_zoomer_of (widget));
}

/* Each kind of device is shown every event by the lookout, and offered those that reach the widget.
 * It returns whether it takes one. */

/* gtk-fx-grip-fingers.c */
void gtk_fx_grip_see_fingers (GtkFxZoomer *zoomer, GdkEvent *event);
gboolean gtk_fx_grip_offer_fingers (GtkFxZoomer *zoomer, GdkEvent *event);

/* gtk-fx-grip-pointer.c */
void gtk_fx_grip_see_pointer (GtkFxZoomer *zoomer, GdkEvent *event);
gboolean gtk_fx_grip_offer_pointer (GtkFxZoomer *zoomer, GdkEvent *event, gboolean capturing);
