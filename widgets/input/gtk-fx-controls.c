/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-controls-private.h"

#include "gtk-fx-scroll-area.h"
#include "gtk-page-flip.h"

GtkEventController *
gtk_fx_controls_find (GtkWidget *widget, GtkFxControllerTest test)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (gtk_event_controller_get_propagation_phase (controller) != GTK_PHASE_NONE
          && test (controller))
        return controller;
    }
  return NULL;
}

/* A scrolled window's own drag is for touch only, and denies what it cannot use. */
gboolean
gtk_fx_controls_is_drag (GtkEventController *controller)
{
  return (GTK_IS_GESTURE_DRAG (controller) || GTK_IS_DRAG_SOURCE (controller))
         && !gtk_gesture_single_get_touch_only (GTK_GESTURE_SINGLE (controller))
         && gtk_gesture_single_get_button (GTK_GESTURE_SINGLE (controller)) <= GDK_BUTTON_PRIMARY;
}

gboolean
gtk_fx_controls_is_click (GtkEventController *controller)
{
  return GTK_IS_GESTURE_CLICK (controller)
         && gtk_gesture_single_get_button (GTK_GESTURE_SINGLE (controller)) <= GDK_BUTTON_PRIMARY;
}

gboolean
gtk_fx_controls_claims_for_itself (GtkWidget *widget)
{
  return GTK_IS_PAGE_FLIP (widget) || GTK_FX_IS_SCROLL_AREA (widget) || GTK_IS_PANED (widget)
         || (GTK_IS_LABEL (widget) && !gtk_label_get_selectable (GTK_LABEL (widget)));
}

GtkAdjustment *
gtk_fx_controls_get_adjustment (GtkWidget *widget, GtkOrientation axis)
{
  g_autoptr (GtkAdjustment) adjustment = NULL;

  if (GTK_IS_SCROLLED_WINDOW (widget) || GTK_FX_IS_SCROLL_AREA (widget))
    g_object_get (widget, axis == GTK_ORIENTATION_HORIZONTAL ? "hadjustment" : "vadjustment",
                  &adjustment, NULL);
  return adjustment;
}

gboolean
gtk_fx_controls_has_room (GtkAdjustment *adjustment, double direction)
{
  if (!adjustment)
    return FALSE;

  double value = gtk_adjustment_get_value (adjustment);
  double end = gtk_adjustment_get_upper (adjustment) - gtk_adjustment_get_page_size (adjustment);

  return (direction <= 0 && value > gtk_adjustment_get_lower (adjustment))
         || (direction >= 0 && value < end);
}

gboolean
gtk_fx_controls_can_scroll (GtkWidget *widget, GtkOrientation axis, double direction)
{
  return gtk_fx_controls_has_room (gtk_fx_controls_get_adjustment (widget, axis), direction);
}

void
gtk_fx_controls_reset_gestures (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_GESTURE (controller))
        gtk_event_controller_reset (controller);
    }
}
