/* The wheel, and a swipe on a touchpad.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

/* How far the leaf goes for each pixel of a swipe: as far as a GtkScrolledWindow's content. */
#define SWIPE_GAIN 2.5

/* X11 reports a touchpad in wheel notches, of about this many pixels. */
#define NOTCH_PIXELS 15.0

/* A fine wheel's fractions of a notch may add up to just short of one. */
#define NOTCH_SLACK 1e-3

static gboolean
is_swipe (GdkEvent *event)
{
  return gdk_scroll_event_get_direction (event) == GDK_SCROLL_SMOOTH
         && (gdk_scroll_event_get_unit (event) == GDK_SCROLL_UNIT_SURFACE
             || gdk_device_get_source (gdk_event_get_device (event)) == GDK_SOURCE_TOUCHPAD);
}

static FxVec
get_deltas (GdkEvent *event)
{
  static const FxVec notches[] = {
    [GDK_SCROLL_UP] = { 0, -1 },
    [GDK_SCROLL_DOWN] = { 0, 1 },
    [GDK_SCROLL_LEFT] = { -1, 0 },
    [GDK_SCROLL_RIGHT] = { 1, 0 },
  };
  GdkScrollDirection direction = gdk_scroll_event_get_direction (event);
  FxVec deltas;

  /* Newer GTK gives a fraction of a notch a direction and deltas both. */
  gdk_scroll_event_get_deltas (event, &deltas.x, &deltas.y);
  return direction == GDK_SCROLL_SMOOTH || fx_vec_length (deltas) > 0 ? deltas : notches[direction];
}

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
  while (fabs (*notches) >= 1 - NOTCH_SLACK && fx_book_can_step (&self->book, forward))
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
add_travel (GtkPageFlip *self, GdkEvent *event, guint32 time, FxVec deltas)
{
  GtkPageFlipScroll *scroll = &self->scroll;
  double pixels = gdk_scroll_event_get_unit (event) == GDK_SCROLL_UNIT_SURFACE ? 1 : NOTCH_PIXELS;
  FxVec step = fx_vec_scale (deltas, -SWIPE_GAIN * pixels);

  if (fx_vec_length (step) == 0)
    return;

  scroll->travel =
      fx_vec_add (scroll->travel, fx_affine_vector (gtk_page_flip_layout_to_book (self), step));
  fx_velocity_add (&scroll->velocity, time, scroll->travel);
}

/* GTK merges the scrolling of one frame into one event, whose history has all of its parts. */
static void
record_swipe (GtkPageFlip *self, GdkEvent *event)
{
  guint n_history = 0;
  g_autofree GdkTimeCoord *history = gdk_event_get_history (event, &n_history);

  for (guint i = 0; i < n_history; i++)
    add_travel (self, event, history[i].time,
                (FxVec){ history[i].axes[GDK_AXIS_DELTA_X], history[i].axes[GDK_AXIS_DELTA_Y] });
  if (n_history == 0)
    add_travel (self, event, gdk_event_get_time (event), get_deltas (event));
}

/* Returns whether the swipe holds a leaf. */
static gboolean
follow_swipe (GtkPageFlip *self, GdkEvent *event)
{
  GtkPageFlipScroll *scroll = &self->scroll;

  record_swipe (self, event);
  if (scroll->swipe == GTK_PAGE_FLIP_DRAG_PRESSED
      && gtk_page_flip_is_past_drag_threshold (self, scroll->travel))
    scroll->swipe = !fx_book_is_dragged (&self->book)
                            && fx_hand_begin_swipe (&self->hand, &self->book, scroll->travel)
                        ? GTK_PAGE_FLIP_DRAG_CLAIMED
                        : GTK_PAGE_FLIP_DRAG_REFUSED;
  if (scroll->swipe != GTK_PAGE_FLIP_DRAG_CLAIMED)
    return FALSE;

  fx_hand_swipe (&self->hand, &self->book, scroll->travel.x);
  if (gdk_scroll_event_is_stop (event))
    {
      FxVec velocity = fx_velocity_at_release (&scroll->velocity, gdk_event_get_time (event));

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
  FxVec deltas = get_deltas (event);
  GtkOrientation axis =
      fabs (deltas.x) > fabs (deltas.y) ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;

  return gtk_page_flip_controls_scroll_fate (self, self->pointer.hover,
                                             is_swipe (event) ? self->orientation : axis);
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

  if (!is_swipe (event))
    return turn_by_wheel (self, get_deltas (event));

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
      (is_swipe (event) && self->scroll.swipe != GTK_PAGE_FLIP_DRAG_NONE)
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

static void
add_handler (GtkPageFlip *self, GtkPropagationPhase phase, GCallback handler)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, phase);
  g_signal_connect_swapped (controller, "event", handler, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

/* Raw events, because GtkEventControllerScroll hides the parts of a merged one. */
void
gtk_page_flip_scroll_init (GtkPageFlip *self)
{
  add_handler (self, GTK_PHASE_CAPTURE, G_CALLBACK (scroll_captured));
  add_handler (self, GTK_PHASE_BUBBLE, G_CALLBACK (scroll_bubbled));
}
