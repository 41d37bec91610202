/* The other widgets that may want a drag or a swipe: those under it, and scrollers further out.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-scroll-area-private.h"

#include "common/gtk-fx-compat-private.h"
#include "gtk-page-flip.h"
#include "input/gtk-fx-controls-private.h"

static gboolean
is_any_drag (GtkEventController *controller)
{
  return GTK_IS_GESTURE_DRAG (controller);
}

static gboolean
is_claimed_drag (GtkEventController *controller)
{
  return (GTK_IS_GESTURE_DRAG (controller) || GTK_IS_GESTURE_STYLUS (controller))
         && gtk_gesture_get_sequence_state (
                GTK_GESTURE (controller),
                gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (controller)))
                == GTK_EVENT_SEQUENCE_CLAIMED;
}

static gboolean
is_pan (GtkEventController *controller)
{
  return GTK_IS_GESTURE_PAN (controller);
}

static gboolean
is_motion (GtkEventController *controller)
{
  return GTK_IS_EVENT_CONTROLLER_MOTION (controller);
}

static gboolean
is_another_drag_on_the_area (GtkEventController *controller)
{
  GtkFxScrollArea *area = GTK_FX_SCROLL_AREA (gtk_event_controller_get_widget (controller));

  return gtk_fx_controls_is_drag (controller) && GTK_GESTURE (controller) != area->drag.gesture;
}

/* Whether a widget moves along one axis only, and which. */
static gboolean
get_track (GtkWidget *widget, GtkOrientation *axis)
{
  GtkEventController *pan = gtk_fx_controls_find (widget, is_pan);

  if (GTK_IS_RANGE (widget)
      || (GTK_IS_PAGE_FLIP (widget) && gtk_page_flip_get_interactive (GTK_PAGE_FLIP (widget))))
    *axis = gtk_orientable_get_orientation (GTK_ORIENTABLE (widget));
  else if (pan && !GTK_IS_PANED (widget))
    *axis = gtk_gesture_pan_get_orientation (GTK_GESTURE_PAN (pan));
  else
    return FALSE;
  return TRUE;
}

/* These select or draw with a mouse, and with a finger only once it has rested. */
static gboolean
selects_by_dragging (GtkWidget *widget)
{
  if ((GTK_IS_DRAWING_AREA (widget) || GTK_IS_GL_AREA (widget))
      && gtk_fx_controls_find (widget, is_motion))
    return TRUE;
  if (GTK_IS_FLOW_BOX (widget) || GTK_IS_ICON_VIEW (widget))
    {
      GtkSelectionMode mode;

      g_object_get (widget, "selection-mode", &mode, NULL);
      return mode == GTK_SELECTION_MULTIPLE;
    }
  return !gtk_fx_controls_claims_for_itself (widget)
         && gtk_fx_controls_find (widget, gtk_fx_controls_is_drag);
}

/* They claim a touch as it lands, in case it turns out to select. */
static gboolean
claims_every_touch (GtkWidget *widget)
{
  return GTK_IS_EDITABLE (widget) || GTK_IS_LABEL (widget) || GTK_IS_TEXT_VIEW (widget)
         || GTK_IS_TREE_VIEW (widget);
}

static gboolean
control_wins (GtkFxScrollArea *self, GtkWidget *widget, GtkOrientation axis, gboolean long_press)
{
  gboolean by_touch = self->drag.by_touch;
  GtkOrientation track;

  /* A finger lands on a slider by chance, and a mouse on purpose. */
  if (get_track (widget, &track))
    return track == axis
           || (GTK_IS_RANGE (widget) ? !by_touch
                                     : gtk_fx_controls_find (widget, is_claimed_drag) != NULL);

  if (gtk_fx_controls_find (widget, is_claimed_drag) && !(by_touch && claims_every_touch (widget)))
    return TRUE;
  return selects_by_dragging (widget)
         && (!by_touch || long_press || !gtk_fx_scroll_area_scrolls (self, axis));
}

static gboolean
scrolls_by_dragging (GtkWidget *scroller, gboolean by_touch)
{
  if (GTK_FX_IS_SCROLL_AREA (scroller))
    return by_touch || GTK_FX_SCROLL_AREA (scroller)->mouse_drag;
  return by_touch && gtk_scrolled_window_get_kinetic_scrolling (GTK_SCROLLED_WINDOW (scroller));
}

/* An area that has only caught its own glide has no use for a drag across it. */
static gboolean
is_being_dragged (GtkWidget *scroller, GtkOrientation axis)
{
  if (!GTK_FX_IS_SCROLL_AREA (scroller))
    return gtk_fx_controls_find (scroller, is_claimed_drag) != NULL;

  GtkFxScrollArea *area = GTK_FX_SCROLL_AREA (scroller);

  return area->drag.state == GTK_FX_SCROLL_DRAG_SCROLLING
         || (area->drag.state == GTK_FX_SCROLL_DRAG_CAUGHT
             && gtk_fx_scroll_area_scrolls (area, axis));
}

static GtkFxRival
get_rival (GtkFxScrollArea *self, GtkWidget *widget, FxVec travel, gboolean long_press)
{
  GtkOrientation axis = fx_vec_get_main_axis (travel);
  GtkAdjustment *adjustment = gtk_fx_controls_get_adjustment (widget, axis);

  if (!adjustment)
    return control_wins (self, widget, axis, long_press) ? GTK_FX_RIVAL_WINS : GTK_FX_RIVAL_NONE;

  if (!scrolls_by_dragging (widget, self->drag.by_touch))
    return GTK_FX_RIVAL_NONE;
  if (is_being_dragged (widget, axis)
      || gtk_fx_controls_has_room (adjustment, fx_vec_along (travel, axis)))
    return GTK_FX_RIVAL_WINS;
  return gtk_fx_controls_has_room (adjustment, 0) ? GTK_FX_RIVAL_AT_ITS_EDGE : GTK_FX_RIVAL_NONE;
}

GtkFxRival
gtk_fx_scroll_area_find_inner_rival (GtkFxScrollArea *self, FxVec travel, gboolean long_press)
{
  GtkFxRival strongest = GTK_FX_RIVAL_NONE;

  if (!self->drag.by_touch && gtk_fx_controls_find (GTK_WIDGET (self), is_another_drag_on_the_area))
    return GTK_FX_RIVAL_WINS;

  for (GtkWidget *widget = self->drag.pressed; widget && widget != GTK_WIDGET (self);
       widget = gtk_widget_get_parent (widget))
    {
      GtkFxRival rival = get_rival (self, widget, travel, long_press);

      strongest = MAX (strongest, rival);
    }
  return strongest;
}

gboolean
gtk_fx_scroll_area_press_is_claimed_early (GtkFxScrollArea *self)
{
  for (GtkWidget *widget = self->drag.pressed; widget && widget != GTK_WIDGET (self);
       widget = gtk_widget_get_parent (widget))
    if (claims_every_touch (widget) || GTK_IS_RANGE (widget))
      return TRUE;
  return FALSE;
}

void
gtk_fx_scroll_area_cancel_press (GtkFxScrollArea *self)
{
  GtkWidget *end = gtk_widget_get_parent (GTK_WIDGET (self));

  for (GtkWidget *widget = self->drag.pressed; widget && widget != end;
       widget = gtk_widget_get_parent (widget))
    gtk_fx_controls_reset_gestures (widget);
}

/* Events do not leave a popover. */
static GtkWidget *
get_outer (GtkWidget *widget)
{
  return GTK_IS_NATIVE (widget) ? NULL : gtk_widget_get_parent (widget);
}

gboolean
gtk_fx_scroll_area_outer_has_room (GtkFxScrollArea *self, FxVec travel)
{
  GtkOrientation axis = fx_vec_get_main_axis (travel);

  for (GtkWidget *outer = get_outer (GTK_WIDGET (self)); outer; outer = get_outer (outer))
    if (gtk_fx_controls_can_scroll (outer, axis, fx_vec_along (travel, axis)))
      return TRUE;
  return FALSE;
}

static gboolean
covers (GtkFxScrollArea *self, GtkWidget *window, GtkOrientation axis)
{
  return gtk_fx_scroll_area_scrolls (self, axis) || !gtk_fx_controls_can_scroll (window, axis, 0);
}

/* A GtkScrolledWindow takes every touch along its axes, even from a scroller inside it. */
void
gtk_fx_scroll_area_deny_outer_windows (GtkFxScrollArea *self, GdkEventSequence *sequence)
{
  for (GtkWidget *outer = get_outer (GTK_WIDGET (self)); outer && sequence;
       outer = get_outer (outer))
    {
      GtkEventController *drag =
          GTK_IS_SCROLLED_WINDOW (outer) ? gtk_fx_controls_find (outer, is_any_drag) : NULL;

      if (drag && covers (self, outer, 0) && covers (self, outer, 1))
        gtk_fx_compat_deny_sequence (GTK_GESTURE (drag), sequence);
    }
}
