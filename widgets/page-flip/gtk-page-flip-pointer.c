/* Mouse and touch: hovering, dragging, catching, and a click on a margin.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "common/gtk-fx-defer-private.h"
#include "input/gtk-fx-events-private.h"

static FxVec
point_in_book (GtkPageFlip *self, FxVec point)
{
  return fx_affine_point (gtk_page_flip_to_book (self), point);
}

static FxVec
vector_in_book (GtkPageFlip *self, FxVec vector)
{
  return fx_affine_vector (gtk_page_flip_to_book (self), vector);
}

/* Returns whether that changes anything: a pointer that merely moves must not cause frames. */
static gboolean
set_hover (GtkPageFlip *self, gboolean hovering, FxVec point, gboolean by_mouse)
{
  GtkPageFlipPointer *pointer = &self->pointer;
  int old_margin = gtk_page_flip_view_get_margin (self),
      old_corner = gtk_page_flip_view_get_peek (self);
  gboolean swipe_ended = (!hovering
                          || gtk_fx_is_past_drag_threshold (
                              GTK_WIDGET (self), fx_vec_sub (point, self->scroll.pointer)))
                         && gtk_page_flip_scroll_interrupt (self);

  pointer->hovering = hovering;
  pointer->hover = point;
  pointer->hover_may_peek = by_mouse
                            && fx_hand_is_at_corner (&self->book, point_in_book (self, point))
                            && !gtk_page_flip_controls_take_click (self, point);
  return swipe_ended || gtk_page_flip_view_get_margin (self) != old_margin
         || gtk_page_flip_view_get_peek (self) != old_corner;
}

/* Entering does not say by which device, and a finger enters too. Motion follows from a mouse.
 * A crossing may come in mid-layout, when a widget under the pointer is hidden. */
static void
hover_entered (GtkPageFlip *self, double x, double y)
{
  if (set_hover (self, TRUE, (FxVec){ x, y }, FALSE))
    gtk_page_flip_sync_later (self);
}

/* With a button down, the pointer is busy with whatever it pressed. */
static void
hover_moved (GtkPageFlip *self, double x, double y, GtkEventController *controller)
{
  gboolean busy =
      (gtk_event_controller_get_current_event_state (controller) & GDK_BUTTON1_MASK) != 0;
  gboolean undecided =
      self->pointer.drag == GTK_PAGE_FLIP_DRAG_PRESSED && self->pointer.hover_may_peek;

  if (set_hover (self, TRUE, (FxVec){ x, y },
                 !gtk_fx_is_touch (controller) && (!busy || undecided)))
    gtk_page_flip_sync (self);
}

static void
hover_left (GtkPageFlip *self)
{
  if (set_hover (self, FALSE, self->pointer.hover, FALSE))
    gtk_page_flip_sync_later (self);
}

static guint32
event_time (GtkGesture *gesture)
{
  return gtk_event_controller_get_current_event_time (GTK_EVENT_CONTROLLER (gesture));
}

static void
start_drag (GtkPageFlip *self, GtkGesture *gesture, GtkPageFlipDragState state, FxVec press)
{
  GtkPageFlipPointer *pointer = &self->pointer;

  pointer->gesture = gesture;
  pointer->drag = state;
  pointer->press = press;
  pointer->grab_lost = FALSE;
  pointer->press_time = event_time (gesture);
  pointer->press_takes_click = gtk_page_flip_controls_take_click (self, press);
  pointer->press_takes_drag = gtk_page_flip_controls_take_drag (
      self, press, gtk_fx_is_touch (GTK_EVENT_CONTROLLER (gesture)));
  pointer->velocity = (FxVelocity){ 0 };
  fx_velocity_add (&pointer->velocity, pointer->press_time, (FxVec){ 0, 0 });
}

static void
early_drag_begin (GtkPageFlip *self, double x, double y, GtkGesture *gesture)
{
  FxVec press = { x, y };
  gboolean swipe_ended = gtk_page_flip_scroll_interrupt (self);
  gboolean caught =
      self->interactive && fx_hand_catch (&self->hand, &self->book, point_in_book (self, press));

  /* A text view would claim a press on its blank margin, so that is taken before it gets there. */
  gboolean claimed = caught
                     || (self->interactive && !fx_book_is_dragged (&self->book)
                         && gtk_page_flip_controls_is_beside_text (self, press));

  /* A press that stops a glide never bubbles, so it is watched from here in case it goes on to turn. */
  gboolean watched = !claimed && self->interactive && !fx_book_is_dragged (&self->book)
                     && gtk_page_flip_controls_are_gliding (self, press);

  if (claimed || watched)
    start_drag (self, gesture, caught ? GTK_PAGE_FLIP_DRAG_CAUGHT : GTK_PAGE_FLIP_DRAG_PRESSED,
                press);
  if (watched)
    self->pointer.press_takes_click = TRUE;
  else
    gtk_gesture_set_state (gesture,
                           claimed ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
  if (claimed || swipe_ended)
    gtk_page_flip_sync (self);
}

static void
drag_begin (GtkPageFlip *self, double x, double y, GtkGesture *gesture)
{
  int old_margin = gtk_page_flip_view_get_margin (self);

  if (!self->interactive || fx_book_is_dragged (&self->book))
    {
      gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
      return;
    }

  start_drag (self, gesture, GTK_PAGE_FLIP_DRAG_PRESSED, (FxVec){ x, y });
  if (gtk_page_flip_view_get_margin (self) != old_margin)
    gtk_page_flip_sync (self);
}

/* After the reader has touched the book, its keys should work. */
static void
take_focus (GtkPageFlip *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (gtk_widget_get_focus_on_click (widget) && !gtk_widget_get_focus_child (widget))
    gtk_widget_grab_focus (widget);
}

/* A steep drag from a margin would lift a corner, but not where it can scroll instead. */
static gboolean
grab_leaf (GtkPageFlip *self, FxVec travel)
{
  const GtkPageFlipPointer *pointer = &self->pointer;

  if (pointer->press_takes_drag
      || (fabs (travel.y) > fabs (travel.x)
          && gtk_page_flip_controls_scroll_along_spine (self, pointer->press))
      || !fx_hand_grab (&self->hand, &self->book, point_in_book (self, pointer->press), travel))
    return FALSE;

  /* The first pixels of a swipe have begun to select. */
  if (pointer->press_takes_click)
    gtk_page_flip_controls_unselect_text (self, pointer->press);
  return TRUE;
}

static void
decide_drag (GtkPageFlip *self, FxVec travel)
{
  GtkPageFlipPointer *pointer = &self->pointer;
  gboolean claimed = pointer->drag == GTK_PAGE_FLIP_DRAG_CAUGHT || grab_leaf (self, travel);

  pointer->drag = claimed ? GTK_PAGE_FLIP_DRAG_CLAIMED : GTK_PAGE_FLIP_DRAG_REFUSED;
  gtk_gesture_set_state (pointer->gesture,
                         claimed ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
  if (claimed)
    take_focus (self);
}

static void
drag_update (GtkPageFlip *self, double x, double y, GtkGesture *gesture)
{
  GtkPageFlipPointer *pointer = &self->pointer;
  FxVec travel = vector_in_book (self, (FxVec){ x, y });

  if (gesture != pointer->gesture || pointer->drag == GTK_PAGE_FLIP_DRAG_NONE)
    return;

  gtk_fx_event_sample_motion (
      gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture)), (FxVec){ x, y }, 1,
      &pointer->velocity);
  if ((pointer->drag == GTK_PAGE_FLIP_DRAG_PRESSED || pointer->drag == GTK_PAGE_FLIP_DRAG_CAUGHT)
      && gtk_fx_is_past_drag_threshold (GTK_WIDGET (self), travel))
    decide_drag (self, travel);
  else if (pointer->drag == GTK_PAGE_FLIP_DRAG_PRESSED)
    return;

  if (pointer->drag == GTK_PAGE_FLIP_DRAG_CLAIMED || pointer->drag == GTK_PAGE_FLIP_DRAG_CAUGHT)
    fx_hand_move (&self->hand, &self->book, travel);
  gtk_page_flip_sync (self);
}

/* A thumb that rests on the margin is not a tap. */
static void
click (GtkPageFlip *self, guint32 age)
{
  GtkPageFlipPointer *pointer = &self->pointer;
  int margin = fx_hand_margin_at (&self->book, point_in_book (self, pointer->press));

  if (pointer->press_takes_click
      || (gtk_fx_is_touch (GTK_EVENT_CONTROLLER (pointer->gesture))
          && gtk_fx_is_long_press (GTK_WIDGET (self), age)))
    return;

  if (margin != 0)
    {
      fx_book_step (&self->book, margin > 0);
      gtk_gesture_set_state (pointer->gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    }
  take_focus (self);
}

/* A drag also ends when it is cancelled or another gesture takes it, and that must not turn a page. */
static void
drag_end (GtkPageFlip *self, double x, double y, GtkGesture *gesture)
{
  GtkPageFlipPointer *pointer = &self->pointer;
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  gboolean released = gtk_fx_event_is_release (event);
  GtkPageFlipDragState state = pointer->drag;
  guint32 time = event_time (gesture);

  if (gesture != pointer->gesture || state == GTK_PAGE_FLIP_DRAG_NONE)
    return;

  pointer->drag = GTK_PAGE_FLIP_DRAG_NONE;
  if (released && state == GTK_PAGE_FLIP_DRAG_CLAIMED)
    fx_hand_release (
        &self->hand, &self->book,
        vector_in_book (self, fx_fling_get_velocity (&pointer->velocity, FX_FLING_FIT, time)),
        (time - pointer->press_time) / 1000.0);
  else if (released && state == GTK_PAGE_FLIP_DRAG_PRESSED)
    click (self, time - pointer->press_time);
  else
    fx_hand_cancel (&self->book);
  gtk_page_flip_sync (self);
}

static gboolean
holds_a_leaf (GtkPageFlip *self)
{
  return self->pointer.drag == GTK_PAGE_FLIP_DRAG_CLAIMED
         || self->pointer.drag == GTK_PAGE_FLIP_DRAG_CAUGHT;
}

/* When a widget on the page claims a press that had already bubbled up, the rest of it never
 * arrives, and the gesture would take the next press for more of the same. */
static void
forget_old_press (gpointer data)
{
  GtkPageFlip *self = data;

  if (!holds_a_leaf (self))
    gtk_event_controller_reset (self->pointer.bubbling);
}

/* GtkGestureDrag would end at a second touch, so it is not shown one while it holds a leaf. */
static gboolean
filter_event (GtkPageFlip *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  gboolean ends = gtk_fx_event_is_release (event) || type == GDK_TOUCH_CANCEL;

  if (gtk_fx_event_is_press (event) && holds_a_leaf (self) && self->pointer.grab_lost)
    {
      gtk_event_controller_reset (self->pointer.capturing);
      gtk_event_controller_reset (self->pointer.bubbling);
    }
  if (ends && self->stage)
    gtk_fx_defer (self, forget_old_press);
  return type == GDK_TOUCH_BEGIN && holds_a_leaf (self);
}

static GtkEventController *
add_drag (GtkPageFlip *self, GtkPropagationPhase phase, GCallback begin)
{
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());

  gtk_event_controller_set_propagation_phase (drag, phase);
  g_signal_connect_swapped (drag, "drag-begin", begin, self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end), self);
  gtk_widget_add_controller (GTK_WIDGET (self), drag);
  return drag;
}

void
gtk_page_flip_pointer_init (GtkPageFlip *self)
{
  gtk_fx_add_hover_handlers (GTK_WIDGET (self), G_CALLBACK (hover_entered),
                             G_CALLBACK (hover_moved), G_CALLBACK (hover_left));

  /* A leaf in the air lies over the page's widgets. Otherwise they have the first claim. */
  self->pointer.capturing = add_drag (self, GTK_PHASE_CAPTURE, G_CALLBACK (early_drag_begin));
  self->pointer.bubbling = add_drag (self, GTK_PHASE_BUBBLE, G_CALLBACK (drag_begin));
  gtk_fx_add_event_handler (GTK_WIDGET (self), GTK_PHASE_CAPTURE, G_CALLBACK (filter_event));
}
