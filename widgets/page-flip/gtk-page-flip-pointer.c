/* Mouse and touch: hovering, dragging, catching, and a click on a margin.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "input/gtk-fx-arbiter-private.h"
#include "input/gtk-fx-events-private.h"

/* Each round halves the error, or better. */
#define DRIFT_ROUNDS 10

/* In px: how far a drag goes before it counts as an attempt to turn past an end. */
#define EDGE_PULL 24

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

static gboolean
is_across_spine (GtkPageFlip *self, FxVec travel)
{
  return fx_vec_get_main_axis (vector_in_book (self, travel)) == GTK_ORIENTATION_HORIZONTAL;
}

/* Only one that sets out from the edge of zoomed pages turns them. */
static gboolean
drag_pans (GtkPageFlip *self, FxVec travel)
{
  return gtk_page_flip_pan_has_room (self, fx_vec_scale (travel, -1))
         || !is_across_spine (self, travel)
         || !fx_hand_can_grab (&self->book,
                               point_in_book (self, self->pointer.contender.drag.start),
                               vector_in_book (self, travel));
}

static GtkFxWish
get_zoomed_wish (GtkPageFlip *self, FxVec travel)
{
  FxAxisRange range = self->pan.scroller.axes[fx_vec_get_main_axis (travel)].range;

  if (gtk_page_flip_pan_has_room (self, fx_vec_scale (travel, -1)) || !drag_pans (self, travel))
    return GTK_FX_WISH_ROOM;
  return range.max > range.min ? GTK_FX_WISH_AT_END : GTK_FX_WISH_NONE;
}

/* A steep drag from a margin lifts a corner. */
static GtkFxWish
get_wish (GtkWidget *widget, const GtkFxIntent *intent)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);
  const GtkFxDrag *drag = &self->pointer.contender.drag;
  FxVec travel = vector_in_book (self, drag->travel);

  if (!self->interactive || fx_book_is_dragged (&self->book))
    return GTK_FX_WISH_NONE;
  if (gtk_fx_intent_is_drag (intent) && self->zoomer.core.scale > 1)
    return get_zoomed_wish (self, drag->travel);
  if (intent->late)
    return GTK_FX_WISH_NONE;
  if (!gtk_fx_intent_is_drag (intent))
    return gtk_page_flip_scroll_get_wish (self, intent);
  if (fabs (travel.x) > fabs (travel.y))
    return gtk_page_flip_get_turn_wish (self, travel.x < 0);
  return fx_hand_can_grab (&self->book, point_in_book (self, drag->start), travel)
             ? GTK_FX_WISH_ASKEW
             : GTK_FX_WISH_NONE;
}

/* 1 or -1 in the zone where a tap turns forward or back. */
static int
get_tap_side (GtkPageFlip *self, const GtkFxDrag *drag)
{
  return fx_hand_side_at (&self->book, point_in_book (self, drag->start), self->tap_zone);
}

/* A leaf in the air lies over the page's widgets. */
static GtkFxPressAnswer
press (GtkWidget *widget, const GtkFxDrag *drag)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);
  GtkPageFlipPointer *pointer = &self->pointer;
  int old_margin = gtk_page_flip_view_get_margin (self);
  gboolean swipe_ended = gtk_page_flip_scroll_interrupt (self);

  if (!self->interactive || self->zoomer.grip.kind != GTK_FX_GRIP_NONE)
    return GTK_FX_PRESS_IGNORED;

  pointer->met_edge = FALSE;
  pointer->held_origin = self->frame.origin;
  pointer->holding = pointer->caught =
      get_tap_side (self, drag) == 0
      && fx_hand_catch (&self->hand, &self->book, point_in_book (self, drag->start));
  pointer->pressed = !pointer->caught;
  pointer->panning = !pointer->caught && self->zoomer.core.scale > 1
                     && fx_scroller_is_catchable (&self->pan.scroller);
  if (pointer->panning)
    {
      gtk_page_flip_pan_hold (self, drag->start_time);
      return GTK_FX_PRESS_CAUGHT;
    }

  if (pointer->caught || swipe_ended || gtk_page_flip_view_get_margin (self) != old_margin)
    gtk_page_flip_sync (self);
  return pointer->caught ? GTK_FX_PRESS_SEIZED : GTK_FX_PRESS_WATCHED;
}

static void
begin (GtkWidget *widget, const GtkFxDrag *drag)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);
  GtkPageFlipPointer *pointer = &self->pointer;
  gboolean pans = self->zoomer.core.scale > 1 && drag_pans (self, drag->travel);

  if (pans && !pointer->panning)
    gtk_page_flip_pan_hold (self, drag->start_time);
  else if (!pans && pointer->panning)
    fx_scroller_release (&self->pan.scroller, NULL, 0);

  pointer->pressed = FALSE;
  pointer->panning = pans;
  pointer->began_at_edge = !gtk_page_flip_pan_has_room (self, fx_vec_scale (drag->travel, -1));
  pointer->held_origin = self->frame.origin;
  pointer->holding = !pans
                     && fx_hand_grab (&self->hand, &self->book, point_in_book (self, drag->start),
                                      vector_in_book (self, drag->travel));
  gtk_fx_zoomer_take_focus (&self->zoomer);
}

/* A closed book slides as its cover goes, and the cover must still stay under the pointer. */
static void
move_leaf (GtkPageFlip *self, FxVec travel)
{
  FxVec origin;
  guint rounds = 0;

  do
    {
      origin = self->frame.origin;
      fx_hand_move (
          &self->hand, &self->book,
          vector_in_book (self, gtk_page_flip_has_leaves (self) ? fx_vec_sub (
                                    travel, fx_vec_sub (origin, self->pointer.held_origin))
                                                                : travel));
      gtk_page_flip_pan_update_frame (self);
    }
  while (!fx_vec_equal (origin, self->frame.origin) && ++rounds < DRIFT_ROUNDS);
}

static void
watch_for_edge (GtkPageFlip *self, const GtkFxDrag *drag)
{
  GtkPageFlipPointer *pointer = &self->pointer;
  FxVec travel = vector_in_book (self, drag->travel);

  if (pointer->met_edge || fabs (travel.x) < MAX (EDGE_PULL, fabs (travel.y)))
    return;

  /* A pan that runs into the edge was not meant to turn. */
  pointer->met_edge = TRUE;
  if ((!pointer->panning || pointer->began_at_edge) && gtk_page_flip_meet_edge (self, travel.x < 0))
    gtk_page_flip_notify_later (self);
}

static void
move (GtkWidget *widget, const GtkFxDrag *drag)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);

  if (self->pointer.panning && drag->won)
    {
      fx_scroller_drag (&self->pan.scroller, fx_vec_scale (drag->travel, -1));
      gtk_page_flip_sync_next_frame (self);
    }
  if (!self->pointer.holding)
    {
      watch_for_edge (self, drag);
      return;
    }

  move_leaf (self, drag->travel);
  if (self->pointer.caught && gtk_fx_is_past_drag_threshold (widget, drag->travel))
    {
      self->pointer.caught = FALSE;
      gtk_fx_zoomer_take_focus (&self->zoomer);
    }
  gtk_page_flip_sync (self);
}

/* A thumb that rests is not a tap. */
static gboolean
is_tap (GtkPageFlip *self, const GtkFxDrag *drag)
{
  return drag->device != GTK_FX_DEVICE_FINGER
         || !gtk_fx_is_long_press (GTK_WIDGET (self), drag->time - drag->start_time);
}

/* A reader who taps on past the last page does not mean to zoom. */
static gboolean
may_tap_to_zoom (GtkPageFlip *self, const GtkFxDrag *drag)
{
  return get_tap_side (self, drag) == 0
         || fx_pagination_count_openings (&self->book.pagination) < 2;
}

static gboolean
uses_tap (GtkWidget *widget, const GtkFxDrag *drag)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);

  return may_tap_to_zoom (self, drag)
             ? gtk_fx_zoomer_uses_tap (&self->zoomer, drag)
             : is_tap (self, drag) && fx_book_can_step (&self->book, get_tap_side (self, drag) > 0);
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
take_tap (GtkPageFlip *self, const GtkFxDrag *drag, gboolean was_second)
{
  int side = get_tap_side (self, drag);

  if (side == 0 || was_second)
    gtk_page_flip_note_tap (self, drag->start, was_second);
  else if (!gtk_page_flip_meet_edge (self, side > 0))
    fx_book_step (&self->book, side > 0);
}

/* A tap on a leaf in the air lets it go on. */
static void
end (GtkWidget *widget, const GtkFxDrag *drag, GtkFxDragEnd how)
{
  g_autoptr (GtkPageFlip) self = g_object_ref (GTK_PAGE_FLIP (widget));
  gboolean held = self->pointer.holding;
  gboolean may_zoom = how == GTK_FX_DRAG_TAPPED && may_tap_to_zoom (self, drag);
  gboolean zooms = may_zoom && gtk_fx_zoomer_uses_tap (&self->zoomer, drag);
  int old_margin = gtk_page_flip_view_get_margin (self);

  if (self->pointer.panning)
    {
      fx_scroller_release (&self->pan.scroller, how == GTK_FX_DRAG_RELEASED ? &drag->samples : NULL,
                           drag->time);
      gtk_page_flip_sync_next_frame (self);
    }
  gtk_fx_zoomer_end_press (&self->zoomer, drag, may_zoom);
  self->pointer.pressed = self->pointer.holding = self->pointer.panning = FALSE;
  if (held && how == GTK_FX_DRAG_RELEASED && !self->pointer.caught)
    throw_leaf (self, drag);
  else if (held)
    fx_hand_cancel (&self->book);
  else if (how == GTK_FX_DRAG_TAPPED && is_tap (self, drag))
    take_tap (self, drag, zooms);

  if (how == GTK_FX_DRAG_TAPPED)
    gtk_fx_zoomer_take_focus (&self->zoomer);
  if (how != GTK_FX_DRAG_LOST)
    gtk_page_flip_sync (self);
  else if (held || gtk_page_flip_view_get_margin (self) != old_margin)
    gtk_page_flip_notify_later (self);
}

/* Zoomed pages are dragged over their controls as a scroller's content is. */
static const GtkFxContenderClass turning_class = {
  GTK_FX_USE_TURN, get_wish, press, begin, move, end, .uses_tap = uses_tap
};
static const GtkFxContenderClass panning_class = {
  GTK_FX_USE_TURN | GTK_FX_USE_SCROLL, get_wish, press, begin, move, end, .uses_tap = uses_tap
};

void
gtk_page_flip_pointer_update (GtkPageFlip *self)
{
  self->pointer.contender.klass = self->zoomer.core.scale > 1 ? &panning_class : &turning_class;
}

void
gtk_page_flip_pointer_init (GtkPageFlip *self)
{
  gtk_fx_contender_init (&self->pointer.contender, GTK_WIDGET (self), &turning_class);
  gtk_fx_add_hover_handlers (GTK_WIDGET (self), G_CALLBACK (hover_entered),
                             G_CALLBACK (hover_moved), G_CALLBACK (hover_left));
}
