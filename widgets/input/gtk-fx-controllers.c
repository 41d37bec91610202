/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-controllers-private.h"

#include "common/gtk-fx-defer-private.h"

typedef struct
{
  GtkEventController *controller;
  GtkPropagationPhase phase;
} Muted;

GPtrArray *
gtk_fx_controllers_list (GtkWidget *widget, GType type)
{
  g_autoptr (GListModel) all = gtk_widget_observe_controllers (widget);
  GPtrArray *found = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (all); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (all, i);

      if (G_TYPE_CHECK_INSTANCE_TYPE (controller, type)
          && gtk_event_controller_get_propagation_phase (controller) != GTK_PHASE_NONE)
        g_ptr_array_add (found, g_steal_pointer (&controller));
    }
  return found;
}

gboolean
gtk_fx_controllers_include (GtkWidget *widget, GType type)
{
  g_autoptr (GPtrArray) found = gtk_fx_controllers_list (widget, type);

  return found->len > 0;
}

void
gtk_fx_controllers_reset_gestures (GtkWidget *widget)
{
  g_autoptr (GPtrArray) gestures = gtk_fx_controllers_list (widget, GTK_TYPE_GESTURE);

  for (guint i = 0; i < gestures->len; i++)
    gtk_event_controller_reset (gestures->pdata[i]);
}

void
gtk_fx_controller_mute (GtkEventController *controller, GSList **muted)
{
  Muted note = { g_object_ref (controller),
                 gtk_event_controller_get_propagation_phase (controller) };

  *muted = g_slist_prepend (*muted, g_memdup2 (&note, sizeof note));
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
}

static void
unmute (gpointer data)
{
  g_autofree Muted *note = data;

  if (gtk_event_controller_get_propagation_phase (note->controller) == GTK_PHASE_NONE)
    gtk_event_controller_set_propagation_phase (note->controller, note->phase);
  g_object_unref (note->controller);
}

void
gtk_fx_controllers_unmute (GSList **muted)
{
  g_slist_free_full (g_steal_pointer (muted), unmute);
}

static void
take_off_widget (gpointer controller)
{
  GtkWidget *widget = gtk_event_controller_get_widget (controller);

  if (widget)
    gtk_widget_remove_controller (widget, controller);
}

void
gtk_fx_controller_remove (GtkEventController *controller)
{
  gtk_fx_defer (controller, take_off_widget);
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
}
