/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-rivals-private.h"

#include "common/gtk-fx-compat-private.h"
#include "gtk-fx-arbiter-private.h"
#include "gtk-fx-controllers-private.h"

/* All are found before any is touched, since a handler of one may remove widgets. */
static GPtrArray *
collect (GtkWidget *from, GtkWidget *until, GType type)
{
  GPtrArray *found = g_ptr_array_new_with_free_func (g_object_unref);

  for (GtkWidget *widget = from; widget && widget != until; widget = gtk_fx_get_outer (widget))
    {
      g_autoptr (GPtrArray) own = gtk_fx_controllers_list (widget, type);

      for (guint i = 0; i < own->len; i++)
        if (g_strcmp0 (gtk_event_controller_get_name (own->pdata[i]), GTK_FX_SENTINEL_NAME) != 0)
          g_ptr_array_add (found, g_object_ref (own->pdata[i]));
    }
  return found;
}

static gboolean
captures_around (GtkEventController *controller, GtkWidget *widget)
{
  return gtk_event_controller_get_widget (controller) != widget
         && gtk_event_controller_get_propagation_phase (controller) == GTK_PHASE_CAPTURE;
}

/* A gesture goes on using its widget after its handlers have run. */
static void
reset (GtkEventController *gesture)
{
  GtkWidget *widget = gtk_event_controller_get_widget (gesture);
  g_autoptr (GtkWidget) held = widget ? g_object_ref (widget) : NULL;

  if (held)
    gtk_event_controller_reset (gesture);
}

void
gtk_fx_rivals_cancel_inside (GtkWidget *target, GtkWidget *winner, GType type)
{
  g_autoptr (GPtrArray) gestures = collect (target, winner, type);

  /* GTK would have a row or a button look pressed until the release. */
  for (GtkWidget *widget = target; widget && widget != winner; widget = gtk_fx_get_outer (widget))
    gtk_widget_unset_state_flags (widget, GTK_STATE_FLAG_ACTIVE);
  for (guint i = 0; i < gestures->len; i++)
    reset (gestures->pdata[i]);
}

/* A GtkScrolledWindow captures, and would take every finger along its axes. */
void
gtk_fx_rivals_cancel_around (GtkWidget *winner, GType type, GdkEventSequence *sequence)
{
  g_autoptr (GPtrArray) gestures = collect (winner, NULL, type);

  for (guint i = 0; i < gestures->len; i++)
    if (!captures_around (gestures->pdata[i], winner))
      reset (gestures->pdata[i]);
    else if (GTK_IS_SCROLLED_WINDOW (gtk_event_controller_get_widget (gestures->pdata[i])))
      gtk_fx_compat_deny_sequence (gestures->pdata[i], sequence);
}

void
gtk_fx_rivals_mute (GtkWidget *target, GtkWidget *catcher, GType type, GSList **muted)
{
  g_autoptr (GPtrArray) inside = collect (target, catcher, GTK_TYPE_EVENT_CONTROLLER);
  g_autoptr (GPtrArray) around = collect (catcher, NULL, type);

  for (guint i = 0; i < inside->len; i++)
    if (GTK_IS_GESTURE_SINGLE (inside->pdata[i])
        || GTK_IS_EVENT_CONTROLLER_LEGACY (inside->pdata[i]))
      gtk_fx_controller_mute (inside->pdata[i], muted);
  for (guint i = 0; i < around->len; i++)
    if (!captures_around (around->pdata[i], catcher))
      gtk_fx_controller_mute (around->pdata[i], muted);
}
