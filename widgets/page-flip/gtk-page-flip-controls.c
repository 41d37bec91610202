/* Asks the widgets under a pointer what they would do with it, where GTK's own propagation does not
 * tell: many take a click or a drag without claiming it, and a scrolled window swallows every scroll.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

static GtkWidget *
widget_at (GtkPageFlip *self, FxVec point)
{
  GtkWidget *widget = gtk_widget_pick (GTK_WIDGET (self), point.x, point.y, GTK_PICK_DEFAULT);

  return widget != GTK_WIDGET (self) ? widget : NULL;
}

/* NULL above a page. */
static GtkWidget *
widget_above (GtkPageFlip *self, GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  return parent != GTK_WIDGET (self) ? parent : NULL;
}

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

/* A scrolled window's own drag is for touch only, and denies what it cannot use. */
static gboolean
is_primary_drag (GtkEventController *controller)
{
  return (GTK_IS_GESTURE_DRAG (controller) || GTK_IS_DRAG_SOURCE (controller))
         && !gtk_gesture_single_get_touch_only (GTK_GESTURE_SINGLE (controller))
         && gtk_gesture_single_get_button (GTK_GESTURE_SINGLE (controller)) <= GDK_BUTTON_PRIMARY;
}

static gboolean
is_read_only_text (GtkWidget *widget)
{
  return widget && GTK_IS_TEXT_VIEW (widget)
         && !gtk_text_view_get_editable (GTK_TEXT_VIEW (widget));
}

static GtkTextView *
read_only_text_at (GtkPageFlip *self, FxVec point)
{
  GtkWidget *widget = gtk_widget_pick (GTK_WIDGET (self), point.x, point.y, GTK_PICK_DEFAULT);

  return is_read_only_text (widget) ? GTK_TEXT_VIEW (widget) : NULL;
}

gboolean
gtk_page_flip_controls_is_beside_text (GtkPageFlip *self, FxVec point)
{
  GtkTextView *view = read_only_text_at (self, point);
  graphene_point_t inside;

  return view && gtk_text_view_get_wrap_mode (view) != GTK_WRAP_NONE
         && gtk_widget_compute_point (GTK_WIDGET (self), GTK_WIDGET (view),
                                      &GRAPHENE_POINT_INIT (point.x, point.y), &inside)
         && ((int) inside.x < gtk_text_view_get_left_margin (view)
             || (int) inside.x >= gtk_widget_get_width (GTK_WIDGET (view))
                                      - gtk_text_view_get_right_margin (view));
}

void
gtk_page_flip_controls_unselect_text (GtkPageFlip *self, FxVec point)
{
  GtkTextView *view = read_only_text_at (self, point);
  GtkTextIter start;

  if (view && gtk_text_buffer_get_selection_bounds (gtk_text_view_get_buffer (view), &start, NULL))
    gtk_text_buffer_place_cursor (gtk_text_view_get_buffer (view), &start);
}

/* A label with links has gestures all over, and claims a press only on a link. */
static gboolean
is_bare_label (GtkWidget *widget)
{
  return GTK_IS_LABEL (widget) && !gtk_label_get_selectable (GTK_LABEL (widget))
         && !gtk_label_get_current_uri (GTK_LABEL (widget))
         && has_controller (widget, is_primary_drag);
}

gboolean
gtk_page_flip_controls_take_click (GtkPageFlip *self, FxVec point)
{
  if (gtk_page_flip_controls_is_beside_text (self, point))
    return FALSE;

  for (GtkWidget *widget = widget_at (self, point); widget; widget = widget_above (self, widget))
    if (!is_bare_label (widget) && has_controller (widget, is_primary_click))
      return TRUE;
  return FALSE;
}

/* These watch every drag inside them, and claim the ones that they want. */
static gboolean
claims_for_itself (GtkWidget *widget)
{
  return GTK_IS_PAGE_FLIP (widget) || GTK_IS_PANED (widget) || is_bare_label (widget);
}

/* A finger that crosses text which is only there to be read means to turn the page. */
gboolean
gtk_page_flip_controls_take_drag (GtkPageFlip *self, FxVec point, gboolean by_touch)
{
  if (gtk_page_flip_controls_is_beside_text (self, point))
    return FALSE;

  for (GtkWidget *widget = widget_at (self, point); widget; widget = widget_above (self, widget))
    if (!claims_for_itself (widget) && !(by_touch && is_read_only_text (widget))
        && has_controller (widget, is_primary_drag))
      return TRUE;
  return FALSE;
}

static gboolean
has_room_to_scroll (GtkAdjustment *adjustment)
{
  return adjustment
         && gtk_adjustment_get_upper (adjustment) - gtk_adjustment_get_lower (adjustment)
                > gtk_adjustment_get_page_size (adjustment);
}

static gboolean
can_scroll (GtkScrolledWindow *window, GtkOrientation axis)
{
  return has_room_to_scroll (axis == GTK_ORIENTATION_HORIZONTAL
                                 ? gtk_scrolled_window_get_hadjustment (window)
                                 : gtk_scrolled_window_get_vadjustment (window));
}

GtkTextView *
gtk_page_flip_controls_get_still_text_in_focus (GtkPageFlip *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  return is_read_only_text (focus)
                 && !has_room_to_scroll (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (focus)))
             ? GTK_TEXT_VIEW (focus)
             : NULL;
}

gboolean
gtk_page_flip_controls_scroll_along_spine (GtkPageFlip *self, FxVec point)
{
  GtkWidget *around = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_SCROLLED_WINDOW);
  GtkOrientation axis = 1 - self->orientation;

  return (around && can_scroll (GTK_SCROLLED_WINDOW (around), axis))
         || gtk_page_flip_controls_scroll_fate (self, point, axis) == GTK_PAGE_FLIP_SCROLL_TAKEN;
}

GtkPageFlipScrollFate
gtk_page_flip_controls_scroll_fate (GtkPageFlip *self, FxVec point, GtkOrientation axis)
{
  gboolean swallowed = FALSE, wanted = FALSE;

  for (GtkWidget *widget = widget_at (self, point); widget; widget = widget_above (self, widget))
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
