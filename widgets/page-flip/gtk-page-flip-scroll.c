/* The wheel, and a swipe on a touchpad.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "input/gtk-fx-arbiter-private.h"
#include "input/gtk-fx-events-private.h"

/* X11 reports a touchpad in wheel notches, of about this many pixels. */
#define NOTCH_PIXELS 15.0

/* A touchpad is less tall than wide. */
#define DOWNWARD_GAIN 2.0

static gboolean
is_downward (FxVec onward)
{
  return fabs (onward.y) >= fabs (onward.x);
}

/* Down is forward in any book, and sideways is as the book reads. */
static double
get_forward (GtkPageFlip *self, FxVec onward)
{
  if (is_downward (onward))
    return onward.y;
  return self->placement.right_to_left ? -onward.x : onward.x;
}

/* At its end the book leaves a swipe to the widgets around, to which it means the same. If it reads
 * the other way than they do, "forward" would take the reader back out of it. */
GtkFxWish
gtk_page_flip_get_turn_wish (GtkPageFlip *self, gboolean forward)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));

  if (fx_book_can_step (&self->book, forward))
    return GTK_FX_WISH_ROOM;
  return parent && !self->placement.vertical
                 && self->placement.right_to_left
                        != (gtk_widget_get_direction (parent) == GTK_TEXT_DIR_RTL)
             ? GTK_FX_WISH_AT_END
             : GTK_FX_WISH_NONE;
}

static gboolean
is_wanted_around (GtkPageFlip *self, const GtkFxIntent *intent)
{
  GtkFxVerdict verdict = gtk_fx_arbiter_decide (gtk_fx_get_outer (GTK_WIDGET (self)), intent, NULL);

  return verdict.winner || verdict.listened;
}

/* Shift swaps a wheel's axes. A spin stops at the foot of a page, even with another beside it. */
static FxVec
find_pan (GtkPageFlip *self, const GtkFxIntent *intent)
{
  gboolean swapped = intent->modifiers == GDK_SHIFT_MASK && intent->device == GTK_FX_DEVICE_WHEEL;
  FxVec onward = swapped ? (FxVec){ intent->onward.y, intent->onward.x } : intent->onward;
  gboolean spins =
      intent->device == GTK_FX_DEVICE_WHEEL && fx_vec_dot (self->scroll.spin, intent->onward) > 0;

  return (intent->modifiers == 0 || swapped)
                 && (spins ? gtk_page_flip_pan_has_room : gtk_page_flip_pan_can_scroll) (self,
                                                                                         onward)
             ? onward
             : (FxVec){ 0 };
}

/* With a modifier, scrolling usually means something else, such as zooming. A spin that has scrolled
 * a page to its end must not go on to turn it. */
GtkFxWish
gtk_page_flip_scroll_get_wish (GtkPageFlip *self, const GtkFxIntent *intent)
{
  double forward = get_forward (self, intent->onward);

  if (fx_vec_length (find_pan (self, intent)) > 0)
    return GTK_FX_WISH_ROOM;
  if (intent->modifiers != 0 || forward == 0)
    return GTK_FX_WISH_NONE;
  if (intent->device == GTK_FX_DEVICE_TOUCHPAD
      && is_downward (intent->onward) == self->placement.vertical)
    return gtk_page_flip_get_turn_wish (self, forward > 0);

  gboolean is_free = intent->device == GTK_FX_DEVICE_WHEEL
                         ? fx_vec_dot (self->scroll.spin, intent->onward) <= 0
                         : !self->placement.vertical && !is_wanted_around (self, intent);

  return is_free && fx_book_can_step (&self->book, forward > 0) ? GTK_FX_WISH_ROOM
                                                                : GTK_FX_WISH_NONE;
}

/* In the capture phase a scrolled window on the page would swallow what it cannot use. By the time
 * that the event bubbles, the page has had its turn. */
static GtkFxVerdict
ask_arbiter (GtkPageFlip *self, const GtkFxIntent *intent, gboolean capturing)
{
  GtkWidget *widget = GTK_WIDGET (self), *target = NULL;

  if (capturing && self->pointer.hovering)
    target =
        gtk_widget_pick (widget, self->pointer.hover.x, self->pointer.hover.y, GTK_PICK_DEFAULT);
  return gtk_fx_arbiter_decide (target ? target : widget, intent, NULL);
}

static gboolean
is_for_a_page (GtkPageFlip *self, GtkFxVerdict verdict)
{
  return verdict.wish == GTK_FX_WISH_ROOM
         && gtk_widget_is_ancestor (verdict.winner, GTK_WIDGET (self));
}

/* Until a leaf has landed, the pointer may still be on the page that it came from. */
static GtkWidget *
find_arriving_scroller (GtkPageFlip *self, const GtkFxIntent *intent)
{
  return (fx_book_is_turning (&self->book) || self->entry != 0) && intent->modifiers == 0
                 && intent->onward.y != 0 && is_downward (intent->onward)
             ? gtk_page_flip_find_scroller (self, intent->onward.y > 0)
             : NULL;
}

static void
scroll_by (GtkWidget *scroller, double pixels, double notches)
{
  g_autoptr (GtkAdjustment) adjustment = NULL;

  g_object_get (scroller, "vadjustment", &adjustment, NULL);
  gtk_adjustment_set_value (
      adjustment, gtk_adjustment_get_value (adjustment) + pixels
                      + notches * gtk_fx_get_notch (gtk_adjustment_get_page_size (adjustment)));
}

static void
turn_by_wheel (GtkPageFlip *self, FxVec onward)
{
  double *notches = &self->scroll.notches, forward = get_forward (self, onward);

  *notches = forward + (*notches * forward > 0 ? *notches : 0);
  while (fabs (*notches) >= 1 - GTK_FX_NOTCH_SLACK && fx_book_can_step (&self->book, forward > 0))
    {
      *notches -= copysign (1, forward);
      if (!is_downward (onward))
        fx_book_step (&self->book, forward > 0);
      else
        gtk_page_flip_read_on (self, forward > 0);
      if (is_downward (onward) && gtk_page_flip_find_scroller (self, forward > 0))
        *notches = 0;
    }
  *notches = fmod (*notches, 1);
  gtk_page_flip_sync (self);
}

static void
pan_by_wheel (GtkPageFlip *self, FxVec notches)
{
  FxVec view = self->pan.view.size;

  gtk_page_flip_pan_scroll (self, (FxVec){ notches.x * gtk_fx_get_notch (view.x),
                                           notches.y * gtk_fx_get_notch (view.y) });
  gtk_page_flip_sync_next_frame (self);
}

/* The event goes on as it would. Whatever else can move with it was what the reader meant. */
static void
watch_for_edge (GtkPageFlip *self, const GtkFxIntent *intent, GtkFxVerdict verdict)
{
  double forward = get_forward (self, intent->onward);

  if (self->scroll.met_edge || intent->modifiers != 0 || forward == 0)
    return;

  self->scroll.met_edge = TRUE;
  if (verdict.wish != GTK_FX_WISH_ROOM && gtk_page_flip_meet_edge (self, forward > 0))
    gtk_page_flip_notify_later (self);
}

static gboolean
take_notch (GtkPageFlip *self, GdkEvent *event, gboolean capturing)
{
  GtkPageFlipScroll *scroll = &self->scroll;
  GtkFxIntent intent = gtk_fx_event_get_scroll_intent (event, gtk_fx_event_get_deltas (event));
  GtkWidget *arriving = find_arriving_scroller (self, &intent);

  scroll->met_edge &= gdk_event_get_time (event) - scroll->spin_time < GTK_FX_SPIN_GAP;
  if (gdk_event_get_time (event) - scroll->spin_time >= GTK_FX_SPIN_GAP
      || fx_vec_dot (scroll->spin, intent.onward) <= 0)
    scroll->spin = (FxVec){ 0 };
  scroll->spin_time = gdk_event_get_time (event);

  GtkFxVerdict verdict = ask_arbiter (self, &intent, capturing);
  FxVec pan = verdict.winner == GTK_WIDGET (self) ? find_pan (self, &intent) : (FxVec){ 0 };

  /* A spin that has scrolled a page to its end is no attempt to turn it. */
  if (capturing && verdict.wish != GTK_FX_WISH_ROOM && !arriving
      && fx_vec_length (scroll->spin) == 0)
    watch_for_edge (self, &intent, verdict);
  if (arriving || is_for_a_page (self, verdict) || fx_vec_length (pan) > 0)
    scroll->spin = intent.onward;
  if (arriving)
    scroll_by (arriving, 0, intent.onward.y);
  else if (fx_vec_length (pan) > 0)
    pan_by_wheel (self, pan);
  else if (verdict.winner == GTK_WIDGET (self))
    turn_by_wheel (self, intent.onward);
  return arriving || verdict.winner == GTK_WIDGET (self);
}

/* In book space. The paper moves with the fingers, which is against the scroll. */
static double
get_paper_motion (GtkPageFlip *self, FxVec onward)
{
  if (self->scroll.along_spine)
    return -DOWNWARD_GAIN * onward.y;
  return -fx_affine_vector (gtk_page_flip_to_book (self), onward).x;
}

static void
grab_by_swipe (GtkPageFlip *self)
{
  GtkPageFlipScroll *scroll = &self->scroll;
  guint opening = fx_book_get_opening (&self->book);

  scroll->along_spine = is_downward (scroll->travel) && !self->placement.vertical;

  double distance = get_paper_motion (self, scroll->travel);

  if (!fx_hand_begin_swipe (&self->hand, &self->book, (FxVec){ distance, 0 }))
    {
      scroll->swipe = GTK_PAGE_FLIP_SWIPE_AT_END;
      return;
    }

  scroll->swipe = GTK_PAGE_FLIP_SWIPE_TURNING;
  if (is_downward (scroll->travel))
    gtk_page_flip_enter_pages (self, distance < 0 ? opening + 1 : opening - 1, distance < 0);
}

static void
pan_by_swipe (GtkPageFlip *self, guint32 time)
{
  GtkPageFlipScroll *scroll = &self->scroll;

  if (gtk_page_flip_pan_has_room (self, scroll->travel) && !self->pan.scroller.held)
    {
      scroll->swipe = GTK_PAGE_FLIP_SWIPE_PANNING;
      gtk_page_flip_pan_hold (self, time);
      return;
    }

  scroll->swipe = GTK_PAGE_FLIP_SWIPE_AT_END;
  gtk_page_flip_pan_scroll (self, scroll->travel);
  gtk_page_flip_sync_next_frame (self);
}

/* Returns whether the book keeps the event. Its first pixels may point any way, so the page gets
 * those, but nothing further out does. */
static gboolean
decide_swipe (GtkPageFlip *self, GdkEvent *event, gboolean capturing)
{
  GtkPageFlipScroll *scroll = &self->scroll;
  GtkFxIntent intent = gtk_fx_event_get_scroll_intent (event, scroll->travel);
  GtkFxVerdict verdict = ask_arbiter (self, &intent, capturing);
  gboolean won = verdict.winner == GTK_WIDGET (self);

  if (!gtk_fx_is_past_drag_threshold (GTK_WIDGET (self), scroll->travel))
    return won && !capturing;

  watch_for_edge (self, &intent, verdict);
  if (find_arriving_scroller (self, &intent))
    scroll->swipe = GTK_PAGE_FLIP_SWIPE_SCROLLING;
  else if (won && gtk_page_flip_pan_can_scroll (self, scroll->travel))
    pan_by_swipe (self, gdk_event_get_time (event));
  else if (won)
    grab_by_swipe (self);
  else if (verdict.winner || !capturing)
    scroll->swipe = GTK_PAGE_FLIP_SWIPE_REFUSED;
  return FALSE;
}

static void
throw_leaf (GtkPageFlip *self, guint32 time)
{
  GtkPageFlipScroll *scroll = &self->scroll;
  double speed =
      get_paper_motion (self, fx_fling_get_velocity (&scroll->velocity, FX_FLING_FIT, time));
  guint page = self->book.page;

  fx_hand_release (&self->hand, &self->book, (FxVec){ speed, 0 }, INFINITY);
  if (is_downward (scroll->travel) && self->book.page < page)
    gtk_page_flip_enter_pages (self, fx_book_get_opening (&self->book), FALSE);
}

/* A scrolled window that saw the first pixels of a swipe needs to see its end. */
static gboolean
take_swipe (GtkPageFlip *self, GdkEvent *event, gboolean capturing)
{
  GtkPageFlipScroll *scroll = &self->scroll;
  double gain = GTK_FX_SWIPE_GAIN
                * (gdk_scroll_event_get_unit (event) == GDK_SCROLL_UNIT_SURFACE ? 1 : NOTCH_PIXELS);
  gboolean ends = gdk_scroll_event_is_stop (event);

  if (capturing && scroll->swipe == GTK_PAGE_FLIP_SWIPE_NONE)
    *scroll = (GtkPageFlipScroll){ GTK_PAGE_FLIP_SWIPE_STARTING, self->pointer.hover };
  if (capturing)
    gtk_fx_event_sample_scroll (event, (FxAffine){ { { gain, 0 } }, { { 0, gain } } },
                                &scroll->travel, &scroll->velocity);

  gboolean kept =
      scroll->swipe == GTK_PAGE_FLIP_SWIPE_STARTING && decide_swipe (self, event, capturing);
  GtkPageFlipSwipe swipe = scroll->swipe;
  double down = gain * gtk_fx_event_get_deltas (event).y;
  GtkWidget *scroller =
      swipe == GTK_PAGE_FLIP_SWIPE_SCROLLING ? gtk_page_flip_find_scroller (self, down > 0) : NULL;

  if (ends)
    {
      scroll->swipe = GTK_PAGE_FLIP_SWIPE_NONE;
      scroll->met_edge = FALSE;
    }
  if (scroller)
    scroll_by (scroller, down, 0);
  if (swipe == GTK_PAGE_FLIP_SWIPE_PANNING)
    {
      fx_scroller_drag (&self->pan.scroller, scroll->travel);
      if (ends)
        fx_scroller_release (&self->pan.scroller, &scroll->velocity, gdk_event_get_time (event));
      gtk_page_flip_sync_next_frame (self);
    }
  if (swipe == GTK_PAGE_FLIP_SWIPE_TURNING)
    {
      fx_hand_swipe (&self->hand, &self->book, get_paper_motion (self, scroll->travel));
      if (ends)
        throw_leaf (self, gdk_event_get_time (event));
      gtk_page_flip_sync (self);
    }
  return !ends
         && (kept
             || (swipe > GTK_PAGE_FLIP_SWIPE_STARTING && swipe != GTK_PAGE_FLIP_SWIPE_REFUSED));
}

gboolean
gtk_page_flip_scroll_interrupt (GtkPageFlip *self)
{
  gboolean held_a_leaf = self->scroll.swipe == GTK_PAGE_FLIP_SWIPE_TURNING;

  if (held_a_leaf)
    fx_hand_release (&self->hand, &self->book, (FxVec){ 0, 0 }, INFINITY);
  if (self->scroll.swipe == GTK_PAGE_FLIP_SWIPE_PANNING)
    {
      fx_scroller_release (&self->pan.scroller, NULL, 0);
      gtk_page_flip_sync_next_frame (self);
    }
  self->scroll.swipe = GTK_PAGE_FLIP_SWIPE_NONE;
  return held_a_leaf;
}

static gboolean
take_scroll (GtkPageFlip *book, GdkEvent *event, gboolean capturing)
{
  if (gdk_event_get_event_type (event) != GDK_SCROLL || !book->interactive)
    return GDK_EVENT_PROPAGATE;

  g_autoptr (GtkPageFlip) self = g_object_ref (book);

  return (gtk_fx_event_is_swipe (event) ? take_swipe : take_notch) (self, event, capturing);
}

/* Fingers that come to rest on a touchpad stop a glide. */
static gboolean
scroll_captured (GtkPageFlip *self, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) == GDK_TOUCHPAD_HOLD
      && gdk_touchpad_event_get_gesture_phase (event) == GDK_TOUCHPAD_GESTURE_PHASE_BEGIN
      && fx_scroller_is_catchable (&self->pan.scroller))
    {
      gtk_page_flip_pan_hold (self, gdk_event_get_time (event));
      fx_scroller_release (&self->pan.scroller, NULL, 0);
    }
  return take_scroll (self, event, TRUE);
}

static gboolean
scroll_bubbled (GtkPageFlip *self, GdkEvent *event)
{
  return take_scroll (self, event, FALSE);
}

void
gtk_page_flip_scroll_init (GtkPageFlip *self)
{
  gtk_fx_add_event_handler (GTK_WIDGET (self), GTK_PHASE_CAPTURE, G_CALLBACK (scroll_captured));
  gtk_fx_add_event_handler (GTK_WIDGET (self), GTK_PHASE_BUBBLE, G_CALLBACK (scroll_bubbled));
}
