/* The compositor makes the window 800 x 600. */
#include "fixture.h"
#include "touch.h"

static void
swipe (Fixture *f, int from_x, int to_x, guint milliseconds)
{
  touch_down (f->widget, from_x, 400);
  touch_move (f->widget, to_x, 400, milliseconds);
}

static void
test_leaf_follows_a_finger (Fixture *f, gconstpointer data)
{
  gtk_page_flip_set_easing (f->book, GTK_FX_EASING_LINEAR);
  swipe (f, 790, 316, 1000);

  /* The crease lies half way between the finger and where it went down. */
  g_assert_cmpfloat_with_epsilon (gtk_page_flip_get_progress (f->book), 0.3, 1e-3);
  touch_up (f->widget, 200);
  assert_rests_on_page (f, 1);
}

static void
test_flick_turns_and_slow_drag_falls_back (Fixture *f, gconstpointer data)
{
  swipe (f, 790, 750, 40);
  touch_up (f->widget, 4);
  assert_rests_on_page (f, 1);

  swipe (f, 790, 750, 1000);
  g_assert_true (gtk_page_flip_get_turning (f->book));
  touch_up (f->widget, 4);
  assert_rests_on_page (f, 1);

  swipe (f, 400, 440, 40);
  touch_up (f->widget, 4);
  assert_rests_on_page (f, 0);
}

static void
test_flick_that_stopped_falls_back (Fixture *f, gconstpointer data)
{
  swipe (f, 790, 700, 40);
  g_assert_true (gtk_page_flip_get_turning (f->book));
  touch_up (f->widget, 150);
  assert_rests_on_page (f, 0);
}

static void
test_cancelled_turn_falls_back (Fixture *f, gconstpointer data)
{
  swipe (f, 790, 50, 100);
  g_assert_true (gtk_page_flip_get_turning (f->book));
  touch_send (f->widget, "cancel %u", touch_time (0));
  assert_rests_on_page (f, 0);

  swipe (f, 790, 50, 100);
  touch_up (f->widget, 4);
  assert_rests_on_page (f, 1);
}

static void
test_second_finger_is_ignored (Fixture *f, gconstpointer data)
{
  swipe (f, 790, 600, 500);
  double progress = gtk_page_flip_get_progress (f->book);

  touch_send (f->widget, "down %u 300 200 1", touch_time (0));
  touch_send (f->widget, "motion %u 100 200 1", touch_time (50));
  touch_send (f->widget, "up %u 1", touch_time (0));
  harness_wait_for_quiet (f->widget);
  g_assert_cmpfloat (progress, >, 0);
  g_assert_cmpfloat (gtk_page_flip_get_progress (f->book), ==, progress);

  touch_send (f->widget, "motion %u 100 400 0", touch_time (500));
  touch_up (f->widget, 200);
  assert_rests_on_page (f, 1);
}

static void
test_mouse_flick_within_one_frame (Fixture *f, gconstpointer data)
{
  guint now = touch_time (1000);

  touch_send (f->widget, "move %u 790 400", now);
  touch_send (f->widget, "button %u 1", now);
  touch_send (f->widget,
              "move %u 780 400\nmove %u 770 400\nmove %u 760 400\nmove %u 750 400\nbutton %u 0",
              now + 300, now + 310, now + 320, now + 330, now + 334);
  WAIT_UNTIL (gtk_page_flip_get_turning (f->book) || gtk_page_flip_get_page (f->book) == 1);
  assert_rests_on_page (f, 1);
}

static double
progress_of (Fixture *f)
{
  return gtk_page_flip_get_progress (f->book);
}

static void
test_curl_shows_on_the_next_frame (Fixture *f, gconstpointer data)
{
  touch_down (f->widget, 790, 400);
  g_assert_false (gtk_page_flip_get_turning (f->book));
  touch_send (f->widget, "motion %u 778 400 0", touch_time (8));
  g_assert_cmpfloat (progress_of (f), >, 0);
  touch_up (f->widget, 200);
  assert_rests_on_page (f, 0);
}

static void
test_leaf_is_caught_in_flight (Fixture *f, gconstpointer data)
{
  guint notified = 0;

  harness_count (f->book, "notify::page", &notified);
  g_object_set (f->book, "easing", GTK_FX_EASING_LINEAR, "duration", ENDLESS_DURATION, NULL);
  swipe (f, 790, 316, 1000);
  double let_go = progress_of (f);

  touch_up (f->widget, 200);
  g_assert_cmpfloat_with_epsilon (progress_of (f), let_go, 1e-3);

  /* Held, it asks for no frames. */
  touch_down (f->widget, 400, 400);
  harness_wait_for_quiet (f->widget);
  g_assert_cmpfloat_with_epsilon (progress_of (f), let_go, 1e-3);

  touch_move (f->widget, 321, 400, 1000);
  g_assert_cmpfloat_with_epsilon (progress_of (f), let_go + 0.05, 2e-3);
  touch_up (f->widget, 200);
  g_assert_cmpfloat_with_epsilon (progress_of (f), let_go + 0.05, 2e-3);
  assert_rests_on_page (f, 1);
  g_assert_cmpuint (notified, ==, 1);
}

static void
test_caught_leaf_can_be_put_back (Fixture *f, gconstpointer data)
{
  GtkWidget *button = gtk_button_new ();
  guint clicks = 0;

  harness_count (button, "clicked", &clicks);
  fixture_replace_page (f, 1, button);
  g_object_set (f->book, "duration", ENDLESS_DURATION, "progress", 0.2, NULL);
  gtk_page_flip_next (f->book);

  /* A tap neither changes its way nor reaches the page under it. */
  touch_tap (f->widget, 300, 400);
  g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, 1);
  g_assert_cmpuint (clicks, ==, 0);

  swipe (f, 300, 750, 1000);
  touch_up (f->widget, 200);
  assert_rests_on_page (f, 0);
}

static void
test_quick_flicks_all_count (Fixture *f, gconstpointer data)
{
  fixture_use_model (f, 20);
  gtk_page_flip_set_duration (f->book, ENDLESS_DURATION);
  for (int i = 0; i < 6; i++)
    {
      swipe (f, i < 3 ? 780 : 400, i < 3 ? 700 : 320, 50);
      touch_up (f->widget, 4);
    }
  g_assert_true (gtk_widget_get_mapped (gtk_page_flip_get_nth_page (f->book, 0)));
  assert_rests_on_page (f, 6);
}

static void
test_first_of_two_fingers_is_cancelled (Fixture *f, gconstpointer data)
{
  swipe (f, 790, 100, 500);
  touch_send (f->widget, "down %u 700 200 1", touch_time (10));
  touch_send (f->widget, "cancel %u", touch_time (10));
  assert_rests_on_page (f, 0);

  swipe (f, 790, 100, 500);
  touch_up (f->widget, 200);
  assert_rests_on_page (f, 1);
}

static void
test_go_to_wins_over_a_drag_and_a_settle (Fixture *f, gconstpointer data)
{
  fixture_use_model (f, 100);
  swipe (f, 790, 300, 500);
  gtk_page_flip_go_to (f->book, 40);
  touch_move (f->widget, 50, 400, 50);
  touch_up (f->widget, 4);
  assert_rests_on_page (f, 40);

  gtk_page_flip_set_page (f->book, 60);
  gtk_page_flip_set_duration (f->book, ENDLESS_DURATION);
  swipe (f, 790, 300, 500);
  touch_up (f->widget, 200);
  g_assert_true (gtk_page_flip_get_turning (f->book));
  gtk_page_flip_go_to (f->book, 40);
  assert_rests_on_page (f, 40);
}

static void
test_nothing_happens_outward_of_the_ends (Fixture *f, gconstpointer data)
{
  static const guint counts[] = { 4, 1, 0 };
  GtkStringList *model = fixture_use_model (f, 4);
  guint notified = 0;

  harness_count (f->book, "notify::turning", &notified);
  for (guint i = 0; i < 2 * G_N_ELEMENTS (counts); i++)
    {
      guint count = counts[i / 2], last = MAX (count, 1) - 1;

      gtk_string_list_splice (model, count, gtk_page_flip_get_n_pages (f->book) - count, NULL);
      g_object_set (f->book, "page-layout", i % 2, "page", 0, NULL);
      swipe (f, 10, 700, 100);
      touch_up (f->widget, 4);
      touch_tap (f->widget, 10, 300);
      assert_rests_on_page (f, 0);

      gtk_page_flip_set_page (f->book, last);
      swipe (f, 790, 100, 100);
      touch_up (f->widget, 4);
      touch_tap (f->widget, 790, 300);
      assert_rests_on_page (f, last);
    }
  g_assert_cmpuint (notified, ==, 0);
}

static void
test_tap_on_a_margin_turns_but_a_resting_thumb_does_not (Fixture *f, gconstpointer data)
{
  touch_tap (f->widget, 780, 300);
  touch_tap (f->widget, 780, 590);
  assert_rests_on_page (f, 2);
  touch_tap (f->widget, 400, 300);
  assert_rests_on_page (f, 2);
  touch_tap (f->widget, 20, 300);
  assert_rests_on_page (f, 1);

  touch_down (f->widget, 780, 300);
  touch_up (f->widget, 2000);
  assert_rests_on_page (f, 1);
}

static void
test_drags_follow_the_binding (Fixture *f, gconstpointer data)
{
  gtk_page_flip_set_reading_direction (f->book, GTK_TEXT_DIR_RTL);
  swipe (f, 10, 600, 500);
  touch_up (f->widget, 200);
  assert_rests_on_page (f, 1);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (f->book), GTK_ORIENTATION_VERTICAL);
  swipe (f, 10, 600, 500);
  g_assert_false (gtk_page_flip_get_turning (f->book));
  touch_up (f->widget, 200);

  touch_down (f->widget, 400, 590);
  touch_move (f->widget, 400, 100, 500);
  touch_up (f->widget, 200);
  assert_rests_on_page (f, 2);
}

static void
test_drag_survives_changes_to_the_model (Fixture *f, gconstpointer data)
{
  GtkStringList *model = fixture_use_model (f, 10);

  gtk_page_flip_set_page (f->book, 4);
  swipe (f, 790, 600, 500);
  gtk_string_list_splice (model, 0, 2, NULL);
  gtk_string_list_splice (model, 2, 2, (const char *[]){ "20", "21", NULL });
  touch_move (f->widget, 100, 400, 500);
  touch_up (f->widget, 200);
  assert_rests_on_page (f, 3);
}

/* The pressed widget takes GTK's grab with it, so the book does not hear the finger lift. */
static void
test_book_recovers_when_the_pressed_page_is_replaced (Fixture *f, gconstpointer data)
{
  GtkStringList *model = fixture_use_model (f, 10);

  gtk_widget_set_margin_start (f->widget, 200);
  harness_wait_for_frame (f->widget);
  swipe (f, 790, 600, 500);
  gtk_string_list_splice (model, 0, 1, (const char *[]){ "20", NULL });
  touch_move (f->widget, 500, 400, 500);
  touch_move (f->widget, 50, 400, 500);
  touch_up (f->widget, 200);

  touch_send (f->widget, "down %u 790 400 1", touch_time (1000));
  touch_send (f->widget, "up %u 1", touch_time (50));
  fixture_wait_for_rest (f);
  g_assert_cmpuint (gtk_page_flip_get_page (f->book), >, 0);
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
  fixture_add ("/page-flip/touch/curl-shows-on-the-next-frame", test_curl_shows_on_the_next_frame);
  fixture_add ("/page-flip/touch/leaf-is-caught-in-flight", test_leaf_is_caught_in_flight);
  fixture_add ("/page-flip/touch/caught-leaf-can-be-put-back", test_caught_leaf_can_be_put_back);
  fixture_add ("/page-flip/touch/quick-flicks-all-count", test_quick_flicks_all_count);
  fixture_add ("/page-flip/touch/first-of-two-fingers-is-cancelled",
               test_first_of_two_fingers_is_cancelled);
  fixture_add ("/page-flip/touch/go-to-wins-over-a-drag-and-a-settle",
               test_go_to_wins_over_a_drag_and_a_settle);
  fixture_add ("/page-flip/touch/nothing-happens-outward-of-the-ends",
               test_nothing_happens_outward_of_the_ends);
  fixture_add ("/page-flip/touch/tap-on-a-margin-turns-but-a-resting-thumb-does-not",
               test_tap_on_a_margin_turns_but_a_resting_thumb_does_not);
  fixture_add ("/page-flip/touch/drags-follow-the-binding", test_drags_follow_the_binding);
  fixture_add ("/page-flip/touch/drag-survives-changes-to-the-model",
               test_drag_survives_changes_to_the_model);
  fixture_add ("/page-flip/touch/book-recovers-when-the-pressed-page-is-replaced",
               test_book_recovers_when_the_pressed_page_is_replaced);

  int status = g_test_run ();

  touch_stop ();
  return status;
}
