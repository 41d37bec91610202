/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-lost-press-private.h"

#include "common/gtk-fx-defer-private.h"
#include "gtk-fx-controllers-private.h"
#include "gtk-fx-events-private.h"

#define WATCH "gtk-fx-press-watch"

typedef struct
{
  GtkEventController *on_window; /* weak; it sees each event before any widget can take it */
  gboolean missed;               /* the latest event has not reached the gesture */
} Watch;

static void
reset_if_missed (gpointer gesture)
{
  Watch *watch = g_object_get_data (gesture, WATCH);

  if (watch && watch->missed)
    gtk_event_controller_reset (gesture);
}

static gboolean
is_of_the_press (GtkGestureSingle *gesture, GdkEvent *event)
{
  if (gdk_event_get_device (event) != gtk_gesture_get_device (GTK_GESTURE (gesture))
      || gdk_event_get_event_sequence (event) != gtk_gesture_single_get_current_sequence (gesture))
    return FALSE;
  if (gdk_event_get_event_type (event) == GDK_BUTTON_RELEASE)
    return gdk_button_event_get_button (event) == gtk_gesture_single_get_current_button (gesture);
  return gtk_fx_event_is_motion (event) || gtk_fx_event_is_release (event)
         || gdk_event_get_event_type (event) == GDK_TOUCH_CANCEL;
}

static gboolean
expect_event (GtkGestureSingle *gesture, GdkEvent *event)
{
  if (is_of_the_press (gesture, event))
    {
      ((Watch *) g_object_get_data (G_OBJECT (gesture), WATCH))->missed = TRUE;
      gtk_fx_defer (gesture, reset_if_missed);
    }
  return GDK_EVENT_PROPAGATE;
}

static void
event_arrived (GObject *gesture)
{
  Watch *watch = g_object_get_data (gesture, WATCH);

  if (watch)
    watch->missed = FALSE;
}

static void
watch_free (gpointer data)
{
  Watch *watch = data;
  GtkEventController *controller = watch->on_window;

  g_clear_weak_pointer (&watch->on_window);
  if (controller)
    gtk_fx_controller_remove (controller);
  g_free (watch);
}

static void
start_watching (GtkEventController *gesture)
{
  GtkWidget *widget = gtk_event_controller_get_widget (gesture);
  GtkNative *native = widget ? gtk_widget_get_native (widget) : NULL;

  if (!native)
    return;

  Watch *watch = g_new0 (Watch, 1);

  g_set_weak_pointer (&watch->on_window, gtk_event_controller_legacy_new ());
  gtk_event_controller_set_propagation_phase (watch->on_window, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (watch->on_window, "event", G_CALLBACK (expect_event), gesture);
  gtk_widget_add_controller (GTK_WIDGET (native), watch->on_window);
  g_object_set_data_full (G_OBJECT (gesture), WATCH, watch, watch_free);
}

static void
stop_watching (GObject *gesture)
{
  g_object_set_data (gesture, WATCH, NULL);
}

void
gtk_fx_gesture_reset_when_press_is_lost (GtkGestureSingle *gesture)
{
  g_object_connect (gesture, "signal::begin", start_watching, NULL, "signal::update", event_arrived,
                    NULL, "signal::end", stop_watching, NULL, NULL);
}
