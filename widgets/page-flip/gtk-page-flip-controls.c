/* Asks the widgets under a pointer what they would do with it, where GTK's own propagation does not
 * tell: many take a click or a drag without claiming it, and a scrolled window swallows every scroll.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "gtk-fx-scroll-area.h"
#include "input/gtk-fx-controls-private.h"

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
is_scroll (GtkEventController *controller)
{
  return GTK_IS_EVENT_CONTROLLER_SCROLL (controller);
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
  GtkWidget *widget = widget_at (self, point);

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
         && gtk_fx_controls_find (widget, gtk_fx_controls_is_drag);
}

gboolean
gtk_page_flip_controls_take_click (GtkPageFlip *self, FxVec point)
{
  if (gtk_page_flip_controls_is_beside_text (self, point))
    return FALSE;

  for (GtkWidget *widget = widget_at (self, point); widget; widget = widget_above (self, widget))
    if (!is_bare_label (widget) && gtk_fx_controls_find (widget, gtk_fx_controls_is_click))
      return TRUE;
  return FALSE;
}

/* A finger that crosses text which is only there to be read means to turn the page. */
gboolean
gtk_page_flip_controls_take_drag (GtkPageFlip *self, FxVec point, gboolean by_touch)
{
  if (gtk_page_flip_controls_is_beside_text (self, point))
    return FALSE;

  for (GtkWidget *widget = widget_at (self, point); widget; widget = widget_above (self, widget))
    if (!gtk_fx_controls_claims_for_itself (widget) && !(by_touch && is_read_only_text (widget))
        && gtk_fx_controls_find (widget, gtk_fx_controls_is_drag))
      return TRUE;
  return FALSE;
}

GtkTextView *
gtk_page_flip_controls_get_still_text_in_focus (GtkPageFlip *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

  return is_read_only_text (focus)
                 && !gtk_fx_controls_has_room (
                     gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (focus)), 0)
             ? GTK_TEXT_VIEW (focus)
             : NULL;
}

gboolean
gtk_page_flip_controls_are_gliding (GtkPageFlip *self, FxVec point)
{
  for (GtkWidget *widget = widget_at (self, point); widget; widget = widget_above (self, widget))
    if (GTK_FX_IS_SCROLL_AREA (widget)
        && gtk_fx_scroll_area_get_scrolling (GTK_FX_SCROLL_AREA (widget))
        && !gtk_fx_controls_can_scroll (widget, self->orientation, 0))
      return TRUE;
  return FALSE;
}

gboolean
gtk_page_flip_controls_scroll_along_spine (GtkPageFlip *self, FxVec point)
{
  GtkOrientation axis = 1 - self->orientation;

  for (GtkWidget *around = GTK_WIDGET (self); around; around = gtk_widget_get_parent (around))
    if (gtk_fx_controls_can_scroll (around, axis, 0))
      return TRUE;
  return gtk_page_flip_controls_scroll_fate (self, point, axis) == GTK_PAGE_FLIP_SCROLL_TAKEN;
}

GtkPageFlipScrollFate
gtk_page_flip_controls_scroll_fate (GtkPageFlip *self, FxVec point, GtkOrientation axis)
{
  gboolean swallowed = FALSE, wanted = FALSE;

  for (GtkWidget *widget = widget_at (self, point); widget; widget = widget_above (self, widget))
    {
      if (gtk_fx_controls_can_scroll (widget, axis, 0))
        return GTK_PAGE_FLIP_SCROLL_TAKEN;
      if (GTK_IS_SCROLLED_WINDOW (widget))
        swallowed = TRUE;
      else
        wanted |= GTK_IS_PAGE_FLIP (widget) || gtk_fx_controls_find (widget, is_scroll);
    }
  return swallowed && !wanted ? GTK_PAGE_FLIP_SCROLL_WASTED : GTK_PAGE_FLIP_SCROLL_PASSES;
}
