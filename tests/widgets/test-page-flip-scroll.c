/* The wheel and the touchpad. The compositor makes the window 800 x 600. */
#include "fixture.h"
#include "touch.h"

#define XKB_CONTROL 4

static void
point_at_book (Fixture *f)
{
  touch_send (f->widget, "move %u 400 300", touch_time (1000));
}

static void
wheel (Fixture *f, double notches)
{
  touch_send (f->widget, "wheel %u %g", touch_time (50), notches);
}

/* Scrolls by a distance in four even steps. */
static void
swipe (Fixture *f, int dx, int dy, guint milliseconds)
{
  for (int i = 0; i < 4; i++)
    touch_send (f->widget, "finger %u %d %d", touch_time (milliseconds / 4), dx / 4, dy / 4);
}

static void
stop (Fixture *f, guint delay)
{
  touch_send (f->widget, "stop %u", touch_time (delay));
}

static void
test_wheel_turns_a_page_a_notch (Fixture *f, gconstpointer data)
{
  fixture_use_model (f, 20);
  point_at_book (f);
  gtk_page_flip_set_duration (f->book, ENDLESS_DURATION);
  for (int i = 0; i < 3; i++)
    wheel (f, 1);
  wheel (f, 2);
  assert_rests_on_page (f, 5);
  wheel (f, -1);
  assert_rests_on_page (f, 4);

  gtk_page_flip_set_reading_direction (f->book, GTK_TEXT_DIR_RTL);
  wheel (f, 100);
  assert_rests_on_page (f, 19);
  wheel (f, -1);
  assert_rests_on_page (f, 18);
}

static void
test_fine_wheel_adds_up_to_notches (Fixture *f, gconstpointer data)
{
  point_at_book (f);
  for (int i = 1; i <= 9; i++)
    {
      wheel (f, 0.25);
      g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, i / 4);
    }
}

static void
test_wheel_with_control_is_left_alone (Fixture *f, gconstpointer data)
{
  point_at_book (f);
  touch_send (f->widget, "modifiers %u %d", touch_time (10), XKB_CONTROL);
  wheel (f, 1);
  touch_send (f->widget, "modifiers %u 0", touch_time (10));
  assert_rests_on_page (f, 0);
}

static void
test_leaf_follows_the_touchpad (Fixture *f, gconstpointer data)
{
  point_at_book (f);
  gtk_page_flip_set_easing (f->book, GTK_FX_EASING_LINEAR);
  swipe (f, 80, 0, 800);
  harness_wait_for_quiet (f->widget);
  double near = gtk_page_flip_get_progress (f->book);

  swipe (f, 120, 0, 800);
  double far = gtk_page_flip_get_progress (f->book);

  /* The corner goes 2.5 times as far as the fingers, and the crease a little over half of that. */
  g_assert_cmpfloat_with_epsilon (near, 200 / 1600.0, 0.025);
  g_assert_cmpfloat_with_epsilon (far, 500 / 1600.0, 0.025);

  swipe (f, -120, 0, 800);
  g_assert_cmpfloat_with_epsilon (gtk_page_flip_get_progress (f->book), near, 1e-6);
  stop (f, 200);
  assert_rests_on_page (f, 0);

  swipe (f, 200, 0, 2000);
  stop (f, 200);
  assert_rests_on_page (f, 1);
  swipe (f, -200, 0, 2000);
  g_assert_cmpfloat (gtk_page_flip_get_progress (f->book), <, 0);
  stop (f, 200);
  assert_rests_on_page (f, 0);
}

static void
test_touchpad_flick_turns_one_page (Fixture *f, gconstpointer data)
{
  point_at_book (f);
  swipe (f, 24, 0, 40);
  stop (f, 4);
  assert_rests_on_page (f, 1);

  swipe (f, 4000, 0, 100);
  stop (f, 4);
  assert_rests_on_page (f, 2);
}

static void
test_touchpad_flick_within_one_frame (Fixture *f, gconstpointer data)
{
  guint now = touch_time (1000);

  point_at_book (f);
  touch_send (f->widget, "finger %u 6 0\nfinger %u 6 0\nfinger %u 6 0\nfinger %u 6 0\nstop %u", now,
              now + 10, now + 20, now + 30, now + 34);
  assert_rests_on_page (f, 1);
}

static void
test_touchpad_follows_the_binding (Fixture *f, gconstpointer data)
{
  point_at_book (f);
  for (int way = 1; way >= -1; way -= 2)
    {
      swipe (f, 8, 200 * way, 100);
      stop (f, 4);
      assert_rests_on_page (f, way > 0 ? 1 : 0);
    }

  gtk_page_flip_set_reading_direction (f->book, GTK_TEXT_DIR_RTL);
  swipe (f, -200, 0, 100);
  stop (f, 4);
  assert_rests_on_page (f, 1);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (f->book), GTK_ORIENTATION_VERTICAL);
  swipe (f, 0, 200, 100);
  stop (f, 4);
  assert_rests_on_page (f, 2);
}

static void
test_swipe_without_a_stop_ends_when_the_pointer_moves (Fixture *f, gconstpointer data)
{
  point_at_book (f);
  swipe (f, 40, 0, 400);
  g_assert_true (gtk_page_flip_get_turning (f->book));
  touch_send (f->widget, "move %u 450 300", touch_time (100));
  assert_rests_on_page (f, 0);
}

int
main (int argc, char **argv)
{
  touch_start ();
  harness_init (&argc, &argv);
  fixture_add ("/page-flip/scroll/wheel-turns-a-page-a-notch", test_wheel_turns_a_page_a_notch);
  fixture_add ("/page-flip/scroll/fine-wheel-adds-up-to-notches",
               test_fine_wheel_adds_up_to_notches);
  fixture_add ("/page-flip/scroll/wheel-with-control-is-left-alone",
               test_wheel_with_control_is_left_alone);
  fixture_add ("/page-flip/scroll/leaf-follows-the-touchpad", test_leaf_follows_the_touchpad);
  fixture_add ("/page-flip/scroll/touchpad-flick-turns-one-page",
               test_touchpad_flick_turns_one_page);
  fixture_add ("/page-flip/scroll/touchpad-flick-within-one-frame",
               test_touchpad_flick_within_one_frame);
  fixture_add ("/page-flip/scroll/touchpad-follows-the-binding", test_touchpad_follows_the_binding);
  fixture_add ("/page-flip/scroll/swipe-without-a-stop-ends-when-the-pointer-moves",
               test_swipe_without_a_stop_ends_when_the_pointer_moves);

  int status = g_test_run ();

  touch_stop ();
  return status;
}
