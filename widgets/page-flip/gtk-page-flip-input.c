/* Mouse and touch.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

int
gtk_page_flip_input_get_edge (GtkPageFlip *self)
{
  const GtkPageFlipInput *input = &self->input;

  if (!self->interactive)
    return 0;
  if (input->state == GTK_PAGE_FLIP_DRAG_PRESSED)
    return fx_book_edge_at (&self->book, input->press);
  return input->hovering ? fx_book_edge_at (&self->book, input->hover) : 0;
}

/* A pointer that merely moves must not cause frames. */
static void
sync_if_edge_changed (GtkPageFlip *self, int old_edge)
{
  if (gtk_page_flip_input_get_edge (self) != old_edge)
    gtk_page_flip_sync (self);
}

static void
hover_moved (GtkPageFlip *self, double x, double y)
{
  int old_edge = gtk_page_flip_input_get_edge (self);

  self->input.hovering = TRUE;
  self->input.hover = (FxVec){ x, y };
  sync_if_edge_changed (self, old_edge);
}

static void
hover_left (GtkPageFlip *self)
{
  int old_edge = gtk_page_flip_input_get_edge (self);

  self->input.hovering = FALSE;
  sync_if_edge_changed (self, old_edge);
}

static guint32
event_time (GtkPageFlip *self)
{
  return gtk_event_controller_get_current_event_time (GTK_EVENT_CONTROLLER (self->input.gesture));
}

static void
drag_begin (GtkPageFlip *self, double x, double y)
{
  GtkPageFlipInput *input = &self->input;
  int old_edge = gtk_page_flip_input_get_edge (self);

  if (!self->interactive)
    {
      gtk_gesture_set_state (input->gesture, GTK_EVENT_SEQUENCE_DENIED);
      return;
    }

  input->state = GTK_PAGE_FLIP_DRAG_PRESSED;
  input->press = (FxVec){ x, y };
  input->velocity = (FxVelocity){ 0 };
  fx_velocity_add (&input->velocity, event_time (self), (FxVec){ 0, 0 });
  sync_if_edge_changed (self, old_edge);
}

/* GTK merges the mouse motion of one frame into one event, whose history has the rest. */
static void
record_motion (GtkPageFlip *self, FxVec travel)
{
  GtkPageFlipInput *input = &self->input;
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (input->gesture));
  g_autofree GdkTimeCoord *history = NULL;
  guint n_history = 0;
  FxVec now = { 0, 0 };

  if (event && gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY
      && gdk_event_get_position (event, &now.x, &now.y))
    history = gdk_event_get_history (event, &n_history);

  for (guint i = 0; i < n_history; i++)
    {
      FxVec then = { history[i].axes[GDK_AXIS_X], history[i].axes[GDK_AXIS_Y] };

      fx_velocity_add (&input->velocity, history[i].time,
                       fx_vec_add (travel, fx_vec_sub (then, now)));
    }
  fx_velocity_add (&input->velocity, event_time (self), travel);
}

static gboolean
is_past_threshold (GtkPageFlip *self, FxVec travel)
{
  int threshold;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-dnd-drag-threshold", &threshold,
                NULL);
  return fx_vec_length (travel) > threshold;
}

static void
drag_update (GtkPageFlip *self, double x, double y)
{
  GtkPageFlipInput *input = &self->input;
  FxVec travel = { x, y };

  record_motion (self, travel);

  if (input->state == GTK_PAGE_FLIP_DRAG_CLAIMED)
    fx_book_drag_update (&self->book, travel);
  else if (input->state != GTK_PAGE_FLIP_DRAG_PRESSED || !is_past_threshold (self, travel))
    return;
  else if (fx_book_drag_begin (&self->book, input->press, travel))
    {
      input->state = GTK_PAGE_FLIP_DRAG_CLAIMED;
      gtk_gesture_set_state (input->gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    }
  else
    gtk_gesture_set_state (input->gesture, GTK_EVENT_SEQUENCE_DENIED);

  gtk_page_flip_sync (self);
}

/* A drag also ends when it is cancelled or another gesture takes it, and that must not turn a page. */
static void
drag_end (GtkPageFlip *self)
{
  GtkPageFlipInput *input = &self->input;
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (input->gesture));
  GdkEventType type = event ? gdk_event_get_event_type (event) : GDK_TOUCH_CANCEL;

  if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END)
    fx_book_drag_end (&self->book, fx_velocity_at_release (&input->velocity, event_time (self)));
  else
    fx_book_drag_cancel (&self->book);
  input->state = GTK_PAGE_FLIP_DRAG_NONE;
  gtk_page_flip_sync (self);
}

/* GtkGestureDrag would end at a second touch, so it is not shown one while it holds a leaf. */
static gboolean
swallow_extra_touch (GtkPageFlip *self, GdkEvent *event)
{
  return self->input.state == GTK_PAGE_FLIP_DRAG_CLAIMED
         && gdk_event_get_event_type (event) == GDK_TOUCH_BEGIN;
}

void
gtk_page_flip_input_reset (GtkPageFlip *self)
{
  fx_book_drag_cancel (&self->book);
  self->input.state = GTK_PAGE_FLIP_DRAG_NONE;
  self->input.hovering = FALSE;
}

/* The gesture is in the bubble phase, so a slider or a selection on the page claims a drag first. */
void
gtk_page_flip_input_init (GtkPageFlip *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *filter = gtk_event_controller_legacy_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  gtk_event_controller_set_propagation_phase (filter, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (filter, "event", G_CALLBACK (swallow_extra_touch), self);
  gtk_widget_add_controller (GTK_WIDGET (self), filter);

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (hover_moved), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (hover_moved), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (hover_left), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  self->input.gesture = drag;
}
