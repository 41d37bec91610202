/* Asks the widgets under a pointer what they would do with it, where GTK's own propagation does not
 * tell: many take a click without claiming it, and a scrolled window swallows every scroll.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

/* The widgets from the one at a point up to its page. */
#define FOR_EACH_WIDGET_AT(self, point, widget)                                                    \
  for (GtkWidget *widget =                                                                         \
           gtk_widget_pick (GTK_WIDGET (self), (point).x, (point).y, GTK_PICK_DEFAULT);            \
       widget && widget != GTK_WIDGET (self); widget = gtk_widget_get_parent (widget))

static gboolean
has_controller (GtkWidget *widget, gboolean (*matches) (GtkEventController *controller))
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (gtk_event_controller_get_propagation_phase (controller) != GTK_PHASE_NONE
          && matches (controller))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_primary_click (GtkEventController *controller)
{
  return GTK_IS_GESTURE_CLICK (controller)
         && gtk_gesture_single_get_button (GTK_GESTURE_SINGLE (controller)) <= GDK_BUTTON_PRIMARY;
}

static gboolean
is_scroll (GtkEventController *controller)
{
  return GTK_IS_EVENT_CONTROLLER_SCROLL (controller);
}

gboolean
gtk_page_flip_controls_take_click (GtkPageFlip *self, FxVec point)
{
  FOR_EACH_WIDGET_AT (self, point, widget)
    if (has_controller (widget, is_primary_click))
      return TRUE;
  return FALSE;
}

static gboolean
can_scroll (GtkScrolledWindow *window, GtkOrientation axis)
{
  GtkAdjustment *adjustment = axis == GTK_ORIENTATION_HORIZONTAL
                                  ? gtk_scrolled_window_get_hadjustment (window)
                                  : gtk_scrolled_window_get_vadjustment (window);

  return gtk_adjustment_get_upper (adjustment) - gtk_adjustment_get_lower (adjustment)
         > gtk_adjustment_get_page_size (adjustment);
}

GtkPageFlipScrollFate
gtk_page_flip_controls_scroll_fate (GtkPageFlip *self, FxVec point, GtkOrientation axis)
{
  gboolean swallowed = FALSE, wanted = FALSE;

  FOR_EACH_WIDGET_AT (self, point, widget)
    {
      if (!GTK_IS_SCROLLED_WINDOW (widget))
        wanted |= GTK_IS_PAGE_FLIP (widget) || has_controller (widget, is_scroll);
      else if (can_scroll (GTK_SCROLLED_WINDOW (widget), axis))
        return GTK_PAGE_FLIP_SCROLL_TAKEN;
      else
        swallowed = TRUE;
    }
  return swallowed && !wanted ? GTK_PAGE_FLIP_SCROLL_WASTED : GTK_PAGE_FLIP_SCROLL_PASSES;
}
