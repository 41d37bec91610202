/* Panning and turning a zoomed book, which is 800 x 600. */
#include "fixture.h"
#include "hand.h"
#include "touch.h"
#include "zooming.h"

#include <linux/input-event-codes.h>

static void
zoom_to (Fixture *f, double zoom, double x, double y)
{
  g_object_set (f->book, "max-zoom", 8.0, "zoom", 1.0, NULL);
  gtk_page_flip_zoom_to (f->book, zoom, x, y);
  harness_skip_to_quiet (f->widget);
}

static Point
corner_of_page (Fixture *f, guint index)
{
  return point_of (gtk_page_flip_get_nth_page (f->book, index), (Point){ 0 });
}

#define assert_rests_with(f, index, x, y)                                                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    harness_skip_to_quiet ((f)->widget);                                                           \
    g_assert_cmpuint (gtk_page_flip_get_page ((f)->book), ==, index);                              \
    assert_point (corner_of_page (f, index), x, y, 0.01);                                          \
  }                                                                                                \
  G_STMT_END

static void
drag (Fixture *f, Device device, int x, int dx, int dy)
{
  hand_down (f->widget, device, x, 300);
  hand_move (f->widget, device, dx, dy);
  touch_time (200);
  hand_up (f->widget, device);
}

static void
test_drag_pans_and_only_a_fresh_one_turns (Fixture *f, gconstpointer data)
{
  for (Device device = FINGER; device <= TOUCHPAD; device++)
    {
      gtk_page_flip_set_page (f->book, 0);
      zoom_to (f, 2, 600, 300);
      drag (f, device, 700, -600, 0);
      assert_rests_with (f, 0, -800, -300);

      hand_swipe (f->widget, device, 700, 300, -600, 0);
      assert_rests_with (f, 1, 0, 0);
      g_assert_cmpfloat (gtk_page_flip_get_zoom (f->book), ==, 2);

      hand_swipe (f->widget, device, 100, 300, 600, 0);
      assert_rests_with (f, 0, -800, -600);
    }
}

static void
test_turn_that_is_taken_back_keeps_the_place (Fixture *f, gconstpointer data)
{
  zoom_to (f, 2, 800, 200);
  hand_down (f->widget, FINGER, 700, 300);
  hand_move (f->widget, FINGER, -100, 0);
  g_assert_true (gtk_page_flip_get_turning (f->book));
  assert_point (corner_of_page (f, 1), 0, 0, 0.01);
  touch_time (200);
  hand_up (f->widget, FINGER);
  assert_rests_with (f, 0, -800, -200);

  gtk_page_flip_next (f->book);
  harness_wait_for_frame (f->widget);
  assert_point (corner_of_page (f, 0), -800, -200, 0.01);
  gtk_page_flip_previous (f->book);
  assert_rests_with (f, 0, -800, -200);
}

static void
test_right_to_left_book_starts_at_the_top_right (Fixture *f, gconstpointer data)
{
  gtk_page_flip_set_reading_direction (f->book, GTK_TEXT_DIR_RTL);
  zoom_to (f, 3, 0, 600);
  hand_swipe (f->widget, FINGER, 100, 300, 600, 0);
  assert_rests_with (f, 1, -1600, 0);
  gtk_page_flip_previous (f->book);
  assert_rests_with (f, 0, 0, -1200);
  gtk_page_flip_go_to (f->book, 1);
  gtk_page_flip_set_page (f->book, 0);
  assert_rests_with (f, 0, -1600, 0);
}

static void
test_spin_stops_at_the_foot_and_a_fresh_notch_turns (Fixture *f, gconstpointer data)
{
  zoom_to (f, 2, 400, 450);
  hand_down (f->widget, WHEEL, 400, 300);
  for (int notch = 0; notch < 6; notch++)
    touch_send (f->widget, "wheel %u 1", touch_time (50));
  assert_rests_with (f, 0, -400, -600);
  touch_send (f->widget, "wheel %u 1", touch_time (1000));
  assert_rests_with (f, 1, 0, 0);
}

static void
test_held_key_stops_at_the_edge_and_a_fresh_one_turns (Fixture *f, gconstpointer data)
{
  gtk_widget_grab_focus (f->widget);
  zoom_to (f, 2, 700, 0);
  for (int repeat = 0; repeat < 5; repeat++)
    touch_send (f->widget, "hold %u %d 1", touch_time (30), KEY_RIGHT);
  touch_send (f->widget, "hold %u %d 0", touch_time (30), KEY_RIGHT);
  assert_rests_with (f, 0, -800, 0);
  key_press (f->widget, KEY_RIGHT);
  assert_rests_with (f, 1, 0, 0);

  key_press (f->widget, KEY_SPACE);
  assert_rests_with (f, 1, 0, -540);
  key_press (f->widget, KEY_SPACE);
  key_press (f->widget, KEY_SPACE);
  assert_rests_with (f, 2, 0, 0);
  key_press (f->widget, KEY_PAGEUP);
  assert_rests_with (f, 1, -800, -600);
  key_press (f->widget, KEY_HOME);
  assert_rests_with (f, 0, 0, 0);
}

static void
test_reader_of_a_spread_skips_no_page (Fixture *f, gconstpointer data)
{
  gtk_widget_grab_focus (f->widget);
  gtk_page_flip_set_page_layout (f->book, GTK_FX_PAGE_LAYOUT_SPREAD);
  harness_wait_for_frame (f->widget);
  zoom_to (f, 2, 0, 600);
  key_press (f->widget, KEY_PAGEDOWN);
  assert_rests_with (f, 0, -800, 0);
  assert_point (corner_of_page (f, 1), 0, 0, 0.01);
  for (int press = 0; press < 3; press++)
    key_press (f->widget, KEY_PAGEDOWN);
  assert_rests_with (f, 2, 0, 0);
}

static void
test_lone_cover_has_no_blank_side_to_pan_to (Fixture *f, gconstpointer data)
{
  g_object_set (f->book, "page-layout", GTK_FX_PAGE_LAYOUT_SPREAD, "has-cover", TRUE, NULL);
  harness_wait_for_frame (f->widget);
  zoom_to (f, 4, 500, 0);
  drag (f, FINGER, 100, 650, 0);
  assert_rests_with (f, 0, 0, 0);
}

static void
test_taps_in_a_zone_turn_at_once_and_never_zoom (Fixture *f, gconstpointer data)
{
  zoom_to (f, 2, 400, 300);
  touch_tap (f->widget, 750, 300);
  g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, 1);
  tap_twice (f->widget, TRUE, 750, 300);
  tap_twice (f->widget, TRUE, 750, 300);
  assert_rests_with (f, 3, 0, 0);
  g_assert_cmpfloat (gtk_page_flip_get_zoom (f->book), ==, 2);
}

static void
test_pinch_lays_a_dragged_leaf_back (Fixture *f, gconstpointer data)
{
  zoom_to (f, 1, 0, 0);
  hand_down (f->widget, FINGER, 750, 300);
  hand_move (f->widget, FINGER, -400, 0);
  touch_send (f->widget, "down %u 450 300 1", touch_time (16));
  pinch_move (f->widget, (Point){ 400, 300 }, 200);
  pinch_up (f->widget);
  assert_rests_with (f, 0, -400, -300);
}

static void
test_place_outlasts_new_pages_and_padding (Fixture *f, gconstpointer data)
{
  zoom_to (f, 2, 400, 300);
  gtk_page_flip_prepend (f->book, plain_page_new ("white"));
  assert_rests_with (f, 1, -400, -300);

  fixture_set_css (f, "pageflip { padding: 50px; }");
  assert_rests_with (f, 1, -300, -200);
  gtk_page_flip_next (f->book);
  assert_rests_with (f, 2, 0, 0);
  gtk_page_flip_set_zoom (f->book, 1);
  assert_rests_with (f, 2, 50, 50);
}

static void
test_finger_pans_over_an_entry (Fixture *f, gconstpointer data)
{
  fixture_replace_page (f, 0, gtk_text_new ());
  g_object_set (gtk_settings_get_default (), "gtk-cursor-blink", FALSE, NULL);
  zoom_to (f, 2, 400, 300);
  drag (f, FINGER, 400, 50, -200);
  assert_rests_with (f, 0, -350, -500);
}

static void
test_book_that_is_not_interactive_ignores_a_pinch (Fixture *f, gconstpointer data)
{
  gtk_page_flip_set_interactive (f->book, FALSE);
  zoom_to (f, 2, 0, 0);
  hand_pinch (f->widget, 400, 300, 0);
  assert_rests_with (f, 0, 0, 0);
  g_assert_cmpfloat (gtk_page_flip_get_zoom (f->book), ==, 2);
}

int
main (int argc, char **argv)
{
  touch_start ();
  harness_init (&argc, &argv);
  fixture_add ("/page-flip/zoom/drag-pans-and-only-a-fresh-one-turns",
               test_drag_pans_and_only_a_fresh_one_turns);
  fixture_add ("/page-flip/zoom/turn-that-is-taken-back-keeps-the-place",
               test_turn_that_is_taken_back_keeps_the_place);
  fixture_add ("/page-flip/zoom/right-to-left-book-starts-at-the-top-right",
               test_right_to_left_book_starts_at_the_top_right);
  fixture_add ("/page-flip/zoom/spin-stops-at-the-foot-and-a-fresh-notch-turns",
               test_spin_stops_at_the_foot_and_a_fresh_notch_turns);
  fixture_add ("/page-flip/zoom/held-key-stops-at-the-edge-and-a-fresh-one-turns",
               test_held_key_stops_at_the_edge_and_a_fresh_one_turns);
  fixture_add ("/page-flip/zoom/reader-of-a-spread-skips-no-page",
               test_reader_of_a_spread_skips_no_page);
  fixture_add ("/page-flip/zoom/lone-cover-has-no-blank-side-to-pan-to",
               test_lone_cover_has_no_blank_side_to_pan_to);
  fixture_add ("/page-flip/zoom/taps-in-a-zone-turn-at-once-and-never-zoom",
               test_taps_in_a_zone_turn_at_once_and_never_zoom);
  fixture_add ("/page-flip/zoom/pinch-lays-a-dragged-leaf-back",
               test_pinch_lays_a_dragged_leaf_back);
  fixture_add ("/page-flip/zoom/place-outlasts-new-pages-and-padding",
               test_place_outlasts_new_pages_and_padding);
  fixture_add ("/page-flip/zoom/finger-pans-over-an-entry", test_finger_pans_over_an_entry);
  fixture_add ("/page-flip/zoom/book-that-is-not-interactive-ignores-a-pinch",
               test_book_that_is_not_interactive_ignores_a_pinch);

  int status = g_test_run ();

  touch_stop ();
  return status;
}
