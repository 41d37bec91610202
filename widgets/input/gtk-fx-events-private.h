/* What the widgets read from GDK's events.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/velocity.h"
#include "gtk-fx-intent-private.h"

#include <gtk/gtk.h>

/* How far GtkScrolledWindow moves its content for each pixel of a touchpad swipe. */
#define GTK_FX_SWIPE_GAIN 2.5

/* Notches that are closer than this, in ms, are one spin of the wheel. */
#define GTK_FX_SPIN_GAP 500

/* A fine wheel's fractions of a notch may add up to this much short of one. */
#define GTK_FX_NOTCH_SLACK 1e-3

/* How far GtkScrolledWindow goes for a notch: 71 px in a view of 600. */
static inline double
gtk_fx_get_notch (double extent)
{
  return pow (extent, 2.0 / 3);
}

/* Of a finger or a button. The event may be NULL, and a cancel is no release. */
gboolean gtk_fx_event_is_press (GdkEvent *event);
gboolean gtk_fx_event_is_motion (GdkEvent *event);
gboolean gtk_fx_event_is_release (GdkEvent *event);

/* Whether a scroll event comes from fingers, and not from a wheel. */
gboolean gtk_fx_event_is_swipe (GdkEvent *event);

/* In the unit of the scroll event: notches or pixels. */
FxVec gtk_fx_event_get_deltas (GdkEvent *event);

GtkFxIntent gtk_fx_event_get_scroll_intent (GdkEvent *event, FxVec onward);

/* GTK merges the input of one frame into one event. These add a sample for each of its parts. */

/* `travel` is where the event's position lies; each step to there is multiplied by `gain`. */
void gtk_fx_event_sample_motion (GdkEvent *event, FxVec travel, double gain, FxVelocity *samples);

/* Adds each part's deltas, mapped, to `travel`. */
void gtk_fx_event_sample_scroll (GdkEvent *event, FxAffine map, FxVec *travel, FxVelocity *samples);

/* Maps an event's position to a widget on its surface. FALSE if the widget is flattened. */
gboolean gtk_fx_point_from_surface (GtkWidget *widget, FxVec on_surface, FxVec *point);
gboolean gtk_fx_point_to_surface (GtkWidget *widget, FxVec point, FxVec *on_surface);

/* The widget itself, one inside it, or NULL. */
GtkWidget *gtk_fx_pick_on_surface (GtkWidget *widget, FxVec on_surface);

/* For a motion controller's `enter` and `motion`: whether that is no finger's. */
gboolean gtk_fx_is_mouse_at (GtkEventController *motion, FxVec point);

gboolean gtk_fx_is_touch (GtkEventController *controller);
gboolean gtk_fx_is_past_drag_threshold (GtkWidget *widget, FxVec travel);
gboolean gtk_fx_is_long_press (GtkWidget *widget, guint32 milliseconds);

/* Hands a widget its raw events, which GTK's own controllers merge or leave out. The handler takes
 * the widget and the event. Of two in one phase, the later runs first. */
void gtk_fx_add_event_handler (GtkWidget *widget, GtkPropagationPhase phase, GCallback handler);

/* Tells a widget where the pointer is, whatever its children do with the motion. The first two may be
 * NULL, and take the widget, x, y and the controller. `left` takes the widget. */
void
gtk_fx_add_hover_handlers (GtkWidget *widget, GCallback entered, GCallback moved, GCallback left);
