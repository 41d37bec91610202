/* Swipes that go back in libadwaita's navigation, and those that must not. */
#include "area-fixture.h"
#include "hand.h"
#include "neighbours.h"
#include "touch.h"
#include "zooming.h"

#include <math.h>

static GtkWindow *window;

/* Returns the view around it. */
static GtkWidget *
show_inside (GtkWidget *(*around) (GtkWidget *child), GtkWidget *child)
{
  GtkWidget *view = around (child);

  gtk_window_set_child (window, view);
  harness_skip_to_quiet (GTK_WIDGET (window));
  neighbour_forget_answers (view);
  return view;
}

static gboolean
has_gone_back (GtkWidget *view)
{
  harness_skip_to_quiet (view);
  return neighbour_count_answers (view) > 0;
}

static GtkFxScrollArea *
list_new (void)
{
  GtkWidget *list = gtk_list_view_new (numbered_rows_new (100), row_factory_new (0));

  return g_object_new (GTK_FX_TYPE_SCROLL_AREA, "child", list, NULL);
}

static double
offset_of (GtkFxScrollArea *area)
{
  return gtk_adjustment_get_value (gtk_fx_scroll_area_get_vadjustment (area));
}

static void
test_slanted_swipe_over_a_list_goes_back (void)
{
  for (int degrees = 3; degrees <= 25; degrees += 11)
    {
      GtkFxScrollArea *area = list_new ();
      g_autoptr (GtkWidget) held = g_object_ref_sink (GTK_WIDGET (area));
      GtkWidget *view = show_inside (navigation_around, held);

      hand_swipe (view, FINGER, 100, 400, 550, (int) (-550 * tan (degrees * G_PI / 180)));
      g_assert_true (has_gone_back (view));
      g_assert_cmpfloat (offset_of (area), ==, 0);
    }
}

static void
test_touchpad_swipe_that_curls_at_its_end_goes_back (void)
{
  GtkFxScrollArea *area = list_new ();
  g_autoptr (GtkWidget) held = g_object_ref_sink (GTK_WIDGET (area));
  GtkWidget *view = show_inside (navigation_around, held);

  hand_down (view, TOUCHPAD, 100, 300);
  hand_move (view, TOUCHPAD, 900, 0);
  hand_move (view, TOUCHPAD, 0, -20);
  hand_up (view, TOUCHPAD);
  g_assert_true (has_gone_back (view));
  g_assert_cmpfloat (offset_of (area), ==, 0);
}

static void
test_swipe_after_one_that_was_passed_on_scrolls (void)
{
  GtkFxScrollArea *area = list_new ();
  GtkWidget *view = show_inside (carousel_around, GTK_WIDGET (area));

  hand_swipe (view, TOUCHPAD, 100, 300, -100, 0);
  hand_swipe (view, TOUCHPAD, 100, 300, 0, -100);
  g_assert_false (has_gone_back (view));
  g_assert_cmpfloat (offset_of (area), >=, 95);
}

static GtkPageFlip *
book_new (GtkTextDirection direction, guint page)
{
  GtkPageFlip *book = g_object_new (GTK_TYPE_PAGE_FLIP, "reading-direction", direction, NULL);

  for (guint i = 0; i < 2; i++)
    gtk_page_flip_append (book, canvas_new (-1, -1));
  gtk_page_flip_set_page (book, page);
  return book;
}

static void
test_right_to_left_book_stays_open_on_its_last_page (void)
{
  for (Device device = FINGER; device <= TOUCHPAD; device++)
    {
      GtkPageFlip *book = book_new (GTK_TEXT_DIR_RTL, 0);
      GtkWidget *view = show_inside (navigation_around, GTK_WIDGET (book));

      for (guint swipes = 0; swipes < 2; swipes++)
        {
          hand_swipe (view, device, 100, 300, 550, -30);
          g_assert_false (has_gone_back (view));
          g_assert_cmpuint (gtk_page_flip_get_page (book), ==, 1);
        }
    }
}

static void
test_book_is_left_only_from_its_first_page (void)
{
  for (Device device = FINGER; device <= TOUCHPAD; device += TOUCHPAD)
    {
      GtkWidget *view =
          show_inside (navigation_around, GTK_WIDGET (book_new (GTK_TEXT_DIR_LTR, 1)));

      hand_swipe (view, device, 100, 300, 550, -30);
      g_assert_false (has_gone_back (view));
      hand_swipe (view, device, 100, 300, 550, -30);
      g_assert_true (has_gone_back (view));
    }
}

static void
test_pinch_that_drifts_sideways_only_zooms (void)
{
  GtkWidget *(*arounds[]) (GtkWidget *) = { navigation_around, carousel_around, strip_around,
                                            book_around };

  for (guint i = 0; i < G_N_ELEMENTS (arounds); i++)
    {
      g_autoptr (GtkWidget) inner = g_object_ref_sink (
          i % 2 == 0 ? GTK_WIDGET (list_new ()) : GTK_WIDGET (book_new (GTK_TEXT_DIR_LTR, 0)));
      GtkWidget *view = show_inside (arounds[i], inner);

      g_object_set (inner, "max-zoom", 8.0, NULL);
      pinch_down (view, (Point){ 150, 300 }, 100);
      for (int step = 1; step <= 5; step++)
        pinch_move (view, (Point){ 150 + 90 * step, 300 }, 100 + 20 * step);
      pinch_up (view);
      g_assert_false (has_gone_back (view));
      g_assert_cmpfloat_with_epsilon (zoom_of (inner), 2, 1e-6);

      g_object_set (inner, "zoom", 1.0, NULL);
      hand_swipe (view, FINGER, 100, 300, 550, 0);
      g_assert_true (has_gone_back (view));
    }
}

static void
test_second_finger_in_a_back_swipe_zooms_nothing (void)
{
  g_autoptr (GtkWidget) area = g_object_ref_sink (GTK_WIDGET (list_new ()));
  GtkWidget *view = show_inside (carousel_around, area);

  g_object_set (area, "max-zoom", 8.0, NULL);
  hand_down (view, FINGER, 100, 300);
  hand_move (view, FINGER, 300, 0);
  touch_send (view, "down %u 500 300 1", touch_time (10));
  touch_send (view, "motion %u 700 300 1", touch_time (10));
  g_assert_cmpfloat (zoom_of (area), ==, 1);
  pinch_up (view);
}

int
main (int argc, char **argv)
{
  touch_start ();
  harness_init (&argc, &argv);
  adw_init ();
  window = GTK_WINDOW (gtk_window_new ());
  gtk_window_present (window);
  g_test_add_func ("/back-swipes/slanted-swipe-over-a-list-goes-back",
                   test_slanted_swipe_over_a_list_goes_back);
  g_test_add_func ("/back-swipes/touchpad-swipe-that-curls-at-its-end-goes-back",
                   test_touchpad_swipe_that_curls_at_its_end_goes_back);
  g_test_add_func ("/back-swipes/swipe-after-one-that-was-passed-on-scrolls",
                   test_swipe_after_one_that_was_passed_on_scrolls);
  g_test_add_func ("/back-swipes/right-to-left-book-stays-open-on-its-last-page",
                   test_right_to_left_book_stays_open_on_its_last_page);
  g_test_add_func ("/back-swipes/book-is-left-only-from-its-first-page",
                   test_book_is_left_only_from_its_first_page);
  g_test_add_func ("/back-swipes/pinch-that-drifts-sideways-only-zooms",
                   test_pinch_that_drifts_sideways_only_zooms);
  g_test_add_func ("/back-swipes/second-finger-in-a-back-swipe-zooms-nothing",
                   test_second_finger_in_a_back_swipe_zooms_nothing);

  int status = g_test_run ();

  gtk_window_destroy (window);
  touch_stop ();
  return status;
}
