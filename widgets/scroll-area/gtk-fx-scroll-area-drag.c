/* A finger or a mouse on the content.
 *
 * The gesture captures, so that it sees a drag before the child does, but it claims one only when
 * no widget under it has a better right.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-scroll-area-private.h"

#include "input/gtk-fx-events-private.h"

/* A drag across the area's axis is left to others for this many drag thresholds. */
#define SLANT_PATIENCE 3

static void
lose_grab (GtkFxScrollArea *self)
{
  self->drag.grab_lost = TRUE;
}

static void
end_press (GtkFxScrollArea *self)
{
  GtkFxScrollDrag *drag = &self->drag;

  drag->state = GTK_FX_SCROLL_DRAG_NONE;
  drag->grab_lost = drag->is_raw = FALSE;
  if (drag->pressed)
    g_signal_handlers_disconnect_by_func (drag->pressed, lose_grab, self);
  g_clear_weak_pointer (&drag->pressed);
}

static gboolean
holds_the_content (GtkFxScrollArea *self)
{
  return self->drag.state == GTK_FX_SCROLL_DRAG_CAUGHT
         || self->drag.state == GTK_FX_SCROLL_DRAG_SCROLLING;
}

/* A claimed gesture is left to run out, so that the child does not get the rest of the drag. */
void
gtk_fx_scroll_area_drag_forget (GtkFxScrollArea *self)
{
  gboolean stranded = self->drag.grab_lost || !gtk_widget_get_mapped (GTK_WIDGET (self))
                      || !gtk_widget_is_sensitive (GTK_WIDGET (self));

  end_press (self);
  if (stranded)
    gtk_event_controller_reset (GTK_EVENT_CONTROLLER (self->drag.gesture));
}

static void
take_hold (GtkFxScrollArea *self)
{
  self->drag.state = GTK_FX_SCROLL_DRAG_CAUGHT;
  self->wheel.swiping = FALSE;
  fx_scroller_hold (&self->scroller, self->drag.press_time);
}

static void
claim (GtkFxScrollArea *self)
{
  if (self->drag.is_raw)
    gtk_fx_scroll_area_cancel_press (self);
  else
    gtk_gesture_set_state (self->drag.gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static gboolean
is_on_a_scrollbar (GtkFxScrollArea *self, GtkWidget *pressed)
{
  GtkWidget *scrollbar = gtk_widget_get_ancestor (pressed, GTK_TYPE_SCROLLBAR);

  return scrollbar && gtk_widget_get_parent (scrollbar) == GTK_WIDGET (self);
}

static void
drag_begin (GtkFxScrollArea *self, double x, double y, GtkGesture *gesture)
{
  GtkFxScrollDrag *drag = &self->drag;
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  GtkWidget *pressed = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  gboolean by_touch = gtk_fx_is_touch (GTK_EVENT_CONTROLLER (gesture));
  gboolean in_flight = fx_scroller_is_catchable (&self->scroller);

  /* The gesture also begins when one of two fingers goes, and the other is not starting a drag. */
  if (!gtk_fx_event_is_press (event))
    return;

  end_press (self);
  gtk_fx_scroll_area_wheel_interrupt (self, NULL);
  if (!pressed || is_on_a_scrollbar (self, pressed) || !(by_touch || self->mouse_drag))
    {
      gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
      gtk_fx_scroll_area_brake (self, gdk_event_get_time (event));
      return;
    }

  *drag = (GtkFxScrollDrag){ gesture, GTK_FX_SCROLL_DRAG_PRESSED, .by_touch = by_touch,
                             .press_time = gdk_event_get_time (event) };
  drag->sequence = gdk_event_get_event_sequence (event);
  gdk_event_get_position (event, &drag->press.x, &drag->press.y);
  g_set_weak_pointer (&drag->pressed, pressed);
  g_signal_connect_swapped (pressed, "unmap", G_CALLBACK (lose_grab), self);
  fx_velocity_add (&drag->samples, drag->press_time, (FxVec){ 0, 0 });
  gtk_fx_scroll_area_deny_outer_windows (self, drag->sequence);
  if (in_flight)
    {
      take_hold (self);
      gtk_fx_scroll_area_sync_next_frame (self);
    }
}

/* A steep flick on a lone list should scroll it, but on one in a carousel it should not. */
static gboolean
is_slant_unwanted (GtkFxScrollArea *self, FxVec travel)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkOrientation other = 1 - fx_vec_get_main_axis (travel);
  gboolean was_offered = self->drag.was_offered;

  self->drag.was_offered =
      gtk_fx_is_past_drag_threshold (widget, fx_vec_scale (travel, 1.0 / SLANT_PATIENCE));
  return was_offered && gtk_fx_scroll_area_scrolls (self, other)
         && gtk_fx_is_past_drag_threshold (widget, (FxVec){ fx_vec_along (travel, other), 0 });
}

/* Of two scrollers, the one with room that way moves. If neither has any, the inner one bounces. */
static void
decide (GtkFxScrollArea *self, FxVec travel, guint32 time)
{
  GtkOrientation axis = fx_vec_get_main_axis (travel);
  gboolean long_press = gtk_fx_is_long_press (GTK_WIDGET (self), time - self->drag.press_time);
  GtkFxRival rival = gtk_fx_scroll_area_find_inner_rival (self, travel, long_press);
  gboolean scrolls = gtk_fx_scroll_area_scrolls (self, axis);
  gboolean has_room =
      scrolls && fx_axis_has_room (&self->scroller.axes[axis], fx_vec_along (travel, axis));

  if (rival == GTK_FX_RIVAL_WINS || (rival == GTK_FX_RIVAL_AT_ITS_EDGE && !has_room))
    {
      end_press (self);
      gtk_gesture_set_state (self->drag.gesture, GTK_EVENT_SEQUENCE_DENIED);
    }
  else if (scrolls || is_slant_unwanted (self, travel))
    {
      take_hold (self);
      claim (self);
    }
}

static void
follow (GtkFxScrollArea *self, GdkEvent *event, FxVec travel)
{
  GtkFxScrollDrag *drag = &self->drag;

  gtk_fx_event_sample_motion (event, travel, -1, &drag->samples);
  if (drag->state != GTK_FX_SCROLL_DRAG_SCROLLING
      && !gtk_fx_is_past_drag_threshold (GTK_WIDGET (self), travel))
    return;

  if (drag->state == GTK_FX_SCROLL_DRAG_PRESSED)
    decide (self, travel, gdk_event_get_time (event));
  if (drag->state == GTK_FX_SCROLL_DRAG_CAUGHT)
    {
      drag->state = GTK_FX_SCROLL_DRAG_SCROLLING;
      if (!drag->is_raw && gtk_fx_scroll_area_scrolls (self, fx_vec_get_main_axis (travel)))
        claim (self);
      fx_scroller_aim (&self->scroller, travel, gtk_fx_scroll_area_scrolls (self, 0),
                       gtk_fx_scroll_area_scrolls (self, 1));
    }
  if (drag->state == GTK_FX_SCROLL_DRAG_SCROLLING)
    {
      gtk_fx_scroll_area_update_elasticity (self);
      fx_scroller_drag (&self->scroller, travel);
      gtk_fx_scroll_area_sync_next_frame (self);
    }
}

/* A drag also ends when it is cancelled or another gesture takes it, and that must not throw. */
static void
finish (GtkFxScrollArea *self, GdkEvent *event)
{
  gboolean held = holds_the_content (self);

  end_press (self);
  if (!held)
    return;

  if (self->kinetic_scrolling && gtk_fx_event_is_release (event))
    fx_scroller_release (&self->scroller, &self->drag.samples, gdk_event_get_time (event));
  else
    fx_scroller_release (&self->scroller, NULL, 0);
  gtk_fx_scroll_area_sync_next_frame (self);
}

/* A release repeats the last position, which would look like a halt. */
static void
drag_update (GtkFxScrollArea *self, double x, double y, GtkEventController *gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (gesture);

  if (self->drag.state != GTK_FX_SCROLL_DRAG_NONE && !self->drag.is_raw
      && !gtk_fx_event_is_release (event))
    follow (self, event, (FxVec){ -x, -y });
}

/* Newer GTK ends this gesture, with no event, as soon as an entry or a label claims the press. */
static void
drag_end (GtkFxScrollArea *self, double x, double y, GtkEventController *gesture)
{
  GtkFxScrollDrag *drag = &self->drag;
  GdkEvent *event = gtk_event_controller_get_current_event (gesture);

  drag->is_raw |= !event && drag->state == GTK_FX_SCROLL_DRAG_PRESSED
                  && gtk_fx_scroll_area_press_is_claimed_early (self);
  if (!drag->is_raw)
    finish (self, event);
}

static gboolean
is_of_the_drag (GtkFxScrollArea *self, GdkEvent *event)
{
  return gdk_event_get_event_sequence (event) == self->drag.sequence
         && (gtk_fx_event_is_press (event) || gtk_fx_event_is_motion (event)
             || gtk_fx_event_is_release (event)
             || gdk_event_get_event_type (event) == GDK_TOUCH_CANCEL);
}

/* A mouse may have been released where this widget did not hear of it. */
static void
follow_raw (GtkFxScrollArea *self, GdkEvent *event)
{
  gboolean down =
      self->drag.by_touch || (gdk_event_get_modifier_state (event) & GDK_BUTTON1_MASK) != 0;
  FxVec position;

  if (gtk_fx_event_is_motion (event) && down
      && gdk_event_get_position (event, &position.x, &position.y))
    follow (self, event, fx_vec_sub (self->drag.press, position));
  else
    finish (self, event);
}

/* GtkGestureDrag would end at a second touch, so it is not shown one while it holds the content. */
static gboolean
before_gesture (GtkFxScrollArea *self, GdkEvent *event)
{
  GtkFxScrollDrag *drag = &self->drag;

  if (drag->is_raw && is_of_the_drag (self, event))
    follow_raw (self, event);
  if (gtk_fx_event_is_press (event) && drag->grab_lost)
    {
      finish (self, NULL);
      gtk_event_controller_reset (GTK_EVENT_CONTROLLER (drag->gesture));
    }
  return gdk_event_get_event_type (event) == GDK_TOUCH_BEGIN && holds_the_content (self);
}

/* Keeps a press that has caught a glide from the child. A claim would do that too, but would also
 * keep it from the widgets further out, which may want it if it goes sideways. */
static gboolean
after_gesture (GtkFxScrollArea *self, GdkEvent *event)
{
  return holds_the_content (self) && is_of_the_drag (self, event);
}

void
gtk_fx_scroll_area_drag_init (GtkFxScrollArea *self)
{
  GtkEventController *controller = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());

  self->drag.gesture = GTK_GESTURE (controller);
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_object_connect (controller, "swapped-signal::drag-begin", drag_begin, self,
                    "swapped-signal::drag-update", drag_update, self, "swapped-signal::drag-end",
                    drag_end, self, NULL);
  gtk_fx_add_event_handler (GTK_WIDGET (self), GTK_PHASE_CAPTURE, G_CALLBACK (after_gesture));
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  gtk_fx_add_event_handler (GTK_WIDGET (self), GTK_PHASE_CAPTURE, G_CALLBACK (before_gesture));
}
