/* The compositor makes the window 800 x 600. */
#include "fixture.h"
#include "touch.h"

static guint now = 1000;

/* Puts a finger down and moves it sideways in five even steps. */
static void
swipe (Fixture *f, int from_x, int to_x, guint milliseconds)
{
  now += 1000;
  touch_send (f->widget, "down %u %d 400 0", now, from_x);
  for (int step = 1; step <= 5; step++)
    {
      now += milliseconds / 5;
      touch_send (f->widget, "motion %u %d 400 0", now, from_x + (to_x - from_x) * step / 5);
    }
}

static void
lift (Fixture *f, guint delay)
{
  now += delay;
  touch_send (f->widget, "up %u 0", now);
}

static void
assert_rests_on (Fixture *f, guint page)
{
  fixture_wait_for_rest (f);
  g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, page);
}

static void
test_leaf_follows_a_finger (Fixture *f, gconstpointer data)
{
  gtk_page_flip_set_easing (f->book, GTK_FX_EASING_LINEAR);
  swipe (f, 790, 316, 1000);

  /* The crease lies half way between the finger and where it went down. */
  g_assert_cmpfloat_with_epsilon (gtk_page_flip_get_progress (f->book), 0.3, 1e-3);
  lift (f, 200);
  assert_rests_on (f, 1);
}

static void
test_flick_turns_and_slow_drag_falls_back (Fixture *f, gconstpointer data)
{
  swipe (f, 790, 750, 40);
  lift (f, 4);
  assert_rests_on (f, 1);

  swipe (f, 790, 750, 1000);
  g_assert_true (gtk_page_flip_get_turning (f->book));
  lift (f, 4);
  assert_rests_on (f, 1);

  swipe (f, 400, 440, 40);
  lift (f, 4);
  assert_rests_on (f, 0);
}

static void
test_flick_that_stopped_falls_back (Fixture *f, gconstpointer data)
{
  swipe (f, 790, 700, 40);
  g_assert_true (gtk_page_flip_get_turning (f->book));
  lift (f, 150);
  assert_rests_on (f, 0);
}

static void
test_cancelled_turn_falls_back (Fixture *f, gconstpointer data)
{
  swipe (f, 790, 50, 100);
  g_assert_true (gtk_page_flip_get_turning (f->book));
  touch_send (f->widget, "cancel %u", now);
  assert_rests_on (f, 0);

  swipe (f, 790, 50, 100);
  lift (f, 4);
  assert_rests_on (f, 1);
}

static void
test_second_finger_is_ignored (Fixture *f, gconstpointer data)
{
  swipe (f, 790, 600, 500);
  double progress = gtk_page_flip_get_progress (f->book);

  touch_send (f->widget, "down %u 300 200 1", now);
  touch_send (f->widget, "motion %u 100 200 1", now += 50);
  touch_send (f->widget, "up %u 1", now);
  harness_wait_for_quiet (f->widget);
  g_assert_cmpfloat (progress, >, 0);
  g_assert_cmpfloat (gtk_page_flip_get_progress (f->book), ==, progress);

  touch_send (f->widget, "motion %u 100 400 0", now += 500);
  lift (f, 200);
  assert_rests_on (f, 1);
}

static void
test_mouse_flick_within_one_frame (Fixture *f, gconstpointer data)
{
  now += 1000;
  touch_send (f->widget, "move %u 790 400", now);
  touch_send (f->widget, "button %u 1", now);
  touch_send (f->widget,
              "move %u 780 400\nmove %u 770 400\nmove %u 760 400\nmove %u 750 400\nbutton %u 0",
              now + 300, now + 310, now + 320, now + 330, now + 334);
  WAIT_UNTIL (gtk_page_flip_get_turning (f->book) || gtk_page_flip_get_page (f->book) == 1);
  assert_rests_on (f, 1);
}

int
main (int argc, char **argv)
{
  touch_start ();
  harness_init (&argc, &argv);
  fixture_add ("/page-flip/touch/leaf-follows-a-finger", test_leaf_follows_a_finger);
  fixture_add ("/page-flip/touch/flick-turns-and-slow-drag-falls-back",
               test_flick_turns_and_slow_drag_falls_back);
  fixture_add ("/page-flip/touch/flick-that-stopped-falls-back",
               test_flick_that_stopped_falls_back);
  fixture_add ("/page-flip/touch/cancelled-turn-falls-back", test_cancelled_turn_falls_back);
  fixture_add ("/page-flip/touch/second-finger-is-ignored", test_second_finger_is_ignored);
  fixture_add ("/page-flip/touch/mouse-flick-within-one-frame", test_mouse_flick_within_one_frame);

  int status = g_test_run ();

  touch_stop ();
  return status;
}
