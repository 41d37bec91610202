/* The wheel, and a swipe on a touchpad.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "input/gtk-fx-events-private.h"

/* X11 reports a touchpad in wheel notches, of about this many pixels. */
#define NOTCH_PIXELS 15.0

/* Down is forward in any book, and sideways is as the book reads. */
static gboolean
turn_by_wheel (GtkPageFlip *self, FxVec deltas)
{
  double sideways = self->placement.right_to_left ? -deltas.x : deltas.x;
  double onward = fabs (deltas.x) > fabs (deltas.y) ? sideways : deltas.y;
  double *notches = &self->scroll.notches;
  gboolean forward = onward > 0;

  if (onward == 0 || fx_book_is_dragged (&self->book) || !fx_book_can_step (&self->book, forward))
    return FALSE;

  *notches = onward + (*notches * onward > 0 ? *notches : 0);
  while (fabs (*notches) >= 1 - GTK_FX_NOTCH_SLACK && fx_book_can_step (&self->book, forward))
    {
      fx_book_step (&self->book, forward);
      *notches -= forward ? 1 : -1;
    }
  *notches = fmod (*notches, 1);
  gtk_page_flip_sync (self);
  return TRUE;
}

/* The paper moves with the fingers, which is against the scroll. */
static void
record_swipe (GtkPageFlip *self, GdkEvent *event)
{
  double pixels = gdk_scroll_event_get_unit (event) == GDK_SCROLL_UNIT_SURFACE ? 1 : NOTCH_PIXELS;
  double gain = -GTK_FX_SWIPE_GAIN * pixels;
  FxAffine to_book = gtk_page_flip_to_book (self);
  FxAffine map = { fx_linear_scale (to_book.x, gain), fx_linear_scale (to_book.y, gain) };

  gtk_fx_event_sample_scroll (event, map, &self->scroll.travel, &self->scroll.velocity);
}

/* Returns whether the swipe holds a leaf. */
static gboolean
follow_swipe (GtkPageFlip *self, GdkEvent *event)
{
  GtkPageFlipScroll *scroll = &self->scroll;

  record_swipe (self, event);
  if (scroll->swipe == GTK_PAGE_FLIP_DRAG_PRESSED
      && gtk_fx_is_past_drag_threshold (GTK_WIDGET (self), scroll->travel))
    scroll->swipe = !fx_book_is_dragged (&self->book)
                            && fx_hand_begin_swipe (&self->hand, &self->book, scroll->travel)
                        ? GTK_PAGE_FLIP_DRAG_CLAIMED
                        : GTK_PAGE_FLIP_DRAG_REFUSED;
  if (scroll->swipe != GTK_PAGE_FLIP_DRAG_CLAIMED)
    return FALSE;

  fx_hand_swipe (&self->hand, &self->book, scroll->travel.x);
  if (gdk_scroll_event_is_stop (event))
    {
      FxVec velocity =
          fx_fling_get_velocity (&scroll->velocity, FX_FLING_FIT, gdk_event_get_time (event));

      fx_hand_release (&self->hand, &self->book, (FxVec){ velocity.x, 0 }, INFINITY);
      scroll->swipe = GTK_PAGE_FLIP_DRAG_NONE;
    }
  gtk_page_flip_sync (self);
  return TRUE;
}

gboolean
gtk_page_flip_scroll_interrupt (GtkPageFlip *self)
{
  gboolean held_a_leaf = self->scroll.swipe == GTK_PAGE_FLIP_DRAG_CLAIMED;

  if (held_a_leaf)
    fx_hand_release (&self->hand, &self->book, (FxVec){ 0, 0 }, INFINITY);
  self->scroll.swipe = GTK_PAGE_FLIP_DRAG_NONE;
  return held_a_leaf;
}

static GtkPageFlipScrollFate
fate_of (GtkPageFlip *self, GdkEvent *event)
{
  FxVec deltas = gtk_fx_event_get_deltas (event);
  GtkOrientation axis = fx_vec_get_main_axis (deltas);

  return gtk_page_flip_controls_scroll_fate (
      self, self->pointer.hover, gtk_fx_event_is_swipe (event) ? self->orientation : axis);
}

/* With a modifier, scrolling usually means something else, such as zooming. */
static gboolean
is_for_the_book (GtkPageFlip *self, GdkEvent *event)
{
  return self->interactive
         && !(gdk_event_get_modifier_state (event) & gtk_accelerator_get_default_mod_mask ());
}

static gboolean
take_scroll (GtkPageFlip *self, GdkEvent *event)
{
  GtkPageFlipScroll *scroll = &self->scroll;

  if (!gtk_fx_event_is_swipe (event))
    return turn_by_wheel (self, gtk_fx_event_get_deltas (event));

  if (scroll->swipe == GTK_PAGE_FLIP_DRAG_NONE)
    *scroll = (GtkPageFlipScroll){ GTK_PAGE_FLIP_DRAG_PRESSED, self->pointer.hover };

  g_autoptr (GtkPageFlip) held = g_object_ref (self);
  gboolean taken = follow_swipe (held, event);

  if (gdk_scroll_event_is_stop (event))
    scroll->swipe = GTK_PAGE_FLIP_DRAG_NONE;

  /* A scrolled window that saw the first pixels of the swipe needs to see its end. */
  return taken && !gdk_scroll_event_is_stop (event);
}

/* Once a swipe has reached the book it is followed from here, whatever comes under the pointer. */
static gboolean
scroll_captured (GtkPageFlip *self, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) != GDK_SCROLL)
    return FALSE;

  self->scroll_was_captured =
      (gtk_fx_event_is_swipe (event) && self->scroll.swipe != GTK_PAGE_FLIP_DRAG_NONE)
      || (is_for_the_book (self, event) && fate_of (self, event) == GTK_PAGE_FLIP_SCROLL_WASTED);
  return self->scroll_was_captured && take_scroll (self, event);
}

static gboolean
scroll_bubbled (GtkPageFlip *self, GdkEvent *event)
{
  return gdk_event_get_event_type (event) == GDK_SCROLL && !self->scroll_was_captured
         && is_for_the_book (self, event) && fate_of (self, event) == GTK_PAGE_FLIP_SCROLL_PASSES
         && take_scroll (self, event);
}

void
gtk_page_flip_scroll_init (GtkPageFlip *self)
{
  gtk_fx_add_event_handler (GTK_WIDGET (self), GTK_PHASE_CAPTURE, G_CALLBACK (scroll_captured));
  gtk_fx_add_event_handler (GTK_WIDGET (self), GTK_PHASE_BUBBLE, G_CALLBACK (scroll_bubbled));
}
