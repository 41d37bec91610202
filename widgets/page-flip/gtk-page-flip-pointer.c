/* Mouse and touch: hovering, dragging, catching, and a click on a margin.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "common/gtk-fx-defer-private.h"
#include "input/gtk-fx-arbiter-private.h"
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
  gboolean was_bare = pointer->hover_is_bare;
  gboolean swipe_ended = (!hovering
                          || gtk_fx_is_past_drag_threshold (
                              GTK_WIDGET (self), fx_vec_sub (point, self->scroll.pointer)))
                         && gtk_page_flip_scroll_interrupt (self);

  pointer->hovering = hovering;
  pointer->hover = point;
  pointer->hover_is_bare = by_mouse && gtk_fx_arbiter_is_bare (GTK_WIDGET (self), point);
  return swipe_ended || gtk_page_flip_view_get_margin (self) != old_margin
         || gtk_page_flip_view_get_peek (self) != old_corner
         || (old_margin != 0 && pointer->hover_is_bare != was_bare);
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
  gboolean undecided = self->pointer.pressed && self->pointer.hover_is_bare;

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

/* After the reader has touched the book, its keys should work. */
static void
take_focus (GtkPageFlip *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (gtk_widget_get_focus_on_click (widget) && !gtk_widget_get_focus_child (widget))
    gtk_widget_grab_focus (widget);
}

/* A steep drag from a margin lifts a corner. */
static GtkFxWish
get_wish (GtkWidget *widget, const GtkFxIntent *intent)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);
  const GtkFxDrag *drag = &self->pointer.contender.drag;
  FxVec travel = vector_in_book (self, drag->travel);

  if (!self->interactive || fx_book_is_dragged (&self->book) || intent->late)
    return GTK_FX_WISH_NONE;
  if (!gtk_fx_intent_is_drag (intent))
    return gtk_page_flip_scroll_get_wish (self, intent);
  if (fabs (travel.x) > fabs (travel.y))
    return gtk_page_flip_get_turn_wish (self, travel.x < 0);
  return fx_hand_can_grab (&self->book, point_in_book (self, drag->start), travel)
             ? GTK_FX_WISH_ASKEW
             : GTK_FX_WISH_NONE;
}

/* A leaf in the air lies over the page's widgets. */
static GtkFxPressAnswer
press (GtkWidget *widget, const GtkFxDrag *drag)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);
  GtkPageFlipPointer *pointer = &self->pointer;
  int old_margin = gtk_page_flip_view_get_margin (self);
  gboolean swipe_ended = gtk_page_flip_scroll_interrupt (self);

  if (!self->interactive)
    return GTK_FX_PRESS_IGNORED;

  pointer->holding = pointer->caught =
      fx_hand_catch (&self->hand, &self->book, point_in_book (self, drag->start));
  pointer->pressed = !pointer->caught;
  if (pointer->caught || swipe_ended || gtk_page_flip_view_get_margin (self) != old_margin)
    gtk_page_flip_sync (self);
  return pointer->caught ? GTK_FX_PRESS_SEIZED : GTK_FX_PRESS_WATCHED;
}

static void
begin (GtkWidget *widget, const GtkFxDrag *drag)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);

  self->pointer.pressed = FALSE;
  self->pointer.holding = fx_hand_grab (&self->hand, &self->book, point_in_book (self, drag->start),
                                        vector_in_book (self, drag->travel));
  take_focus (self);
}

static void
move (GtkWidget *widget, const GtkFxDrag *drag)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);

  if (!self->pointer.holding)
    return;

  fx_hand_move (&self->hand, &self->book, vector_in_book (self, drag->travel));
  if (self->pointer.caught && gtk_fx_is_past_drag_threshold (widget, drag->travel))
    {
      self->pointer.caught = FALSE;
      take_focus (self);
    }
  gtk_page_flip_sync (self);
}

/* 1 or -1 for the way that it turns. A thumb that rests on the margin is not a tap. */
static int
get_tapped_margin (GtkPageFlip *self, const GtkFxDrag *drag)
{
  if (drag->device == GTK_FX_DEVICE_FINGER
      && gtk_fx_is_long_press (GTK_WIDGET (self), drag->time - drag->start_time))
    return 0;
  return fx_hand_margin_at (&self->book, point_in_book (self, drag->start));
}

static gboolean
uses_tap (GtkWidget *widget, const GtkFxDrag *drag)
{
  return get_tapped_margin (GTK_PAGE_FLIP (widget), drag) != 0;
}

static void
throw_leaf (GtkPageFlip *self, const GtkFxDrag *drag)
{
  FxVec velocity =
      fx_vec_scale (fx_fling_get_velocity (&drag->samples, FX_FLING_FIT, drag->time), -1);

  fx_hand_release (&self->hand, &self->book, vector_in_book (self, velocity),
                   (drag->time - drag->start_time) / 1000.0);
}

static void
sync_deferred (gpointer self)
{
  gtk_page_flip_sync (self);
}

/* A tap on a leaf in the air lets it go on. */
static void
end (GtkWidget *widget, const GtkFxDrag *drag, GtkFxDragEnd how)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);
  gboolean held = self->pointer.holding;
  int old_margin = gtk_page_flip_view_get_margin (self);

  self->pointer.pressed = self->pointer.holding = FALSE;
  if (held && how == GTK_FX_DRAG_RELEASED && !self->pointer.caught)
    throw_leaf (self, drag);
  else if (held)
    fx_hand_cancel (&self->book);
  else if (how == GTK_FX_DRAG_TAPPED && uses_tap (widget, drag))
    fx_book_step (&self->book, get_tapped_margin (self, drag) > 0);

  if (how == GTK_FX_DRAG_TAPPED)
    take_focus (self);
  if (how != GTK_FX_DRAG_LOST)
    gtk_page_flip_sync (self);
  else if (held || gtk_page_flip_view_get_margin (self) != old_margin)
    gtk_fx_defer (self, sync_deferred);
}

void
gtk_page_flip_pointer_init (GtkPageFlip *self)
{
  static const GtkFxContenderClass klass = { GTK_FX_USE_TURN,     get_wish, press, begin, move, end,
                                             .uses_tap = uses_tap };

  gtk_fx_contender_init (&self->pointer.contender, GTK_WIDGET (self), &klass);
  gtk_fx_add_hover_handlers (GTK_WIDGET (self), G_CALLBACK (hover_entered),
                             G_CALLBACK (hover_moved), G_CALLBACK (hover_left));
}
