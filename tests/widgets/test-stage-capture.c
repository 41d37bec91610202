/* Taking pictures of widgets, seen through a GtkPageFlip. */
#include "fixture.h"
#include "slow-captures.h"

/* In ms on the stepped clock. */
#define CAPTURE_COST 100

static void
test_page_never_drawn_is_captured_and_updates (Fixture *f, gconstpointer data)
{
  gtk_page_flip_set_progress (f->book, 0.5);
  g_assert_true (screen_shows (f->widget, 390, 590, (Rgb){ 0, 255, 0 }));

  /* The second change comes too soon to be captured, and nothing but the stage asks for a frame. */
  plain_page_set_color (gtk_page_flip_get_nth_page (f->book, 1), "#00f");
  WAIT_UNTIL (screen_shows (f->widget, 390, 590, (Rgb){ 0, 0, 255 }));
  plain_page_set_color (gtk_page_flip_get_nth_page (f->book, 1), "#0ff");
  WAIT_UNTIL (screen_shows (f->widget, 390, 590, (Rgb){ 0, 255, 255 }));
}

static void
test_costly_capture_is_not_repeated_at_once (Fixture *f, gconstpointer data)
{
  gtk_page_flip_set_progress (f->book, 0.5);
  g_assert_true (screen_shows (f->widget, 390, 590, (Rgb){ 0, 255, 0 }));

  plain_page_set_color (gtk_page_flip_get_nth_page (f->book, 1), "#00f");
  g_assert_true (screen_shows (f->widget, 390, 590, (Rgb){ 0, 255, 0 }));

  /* Nothing but the stage asks for the frame that shows it. */
  harness_wait (5 * CAPTURE_COST);
  g_assert_true (screen_shows (f->widget, 390, 590, (Rgb){ 0, 0, 255 }));
}

static void
test_first_captures_take_nothing_from_a_turn (Fixture *f, gconstpointer data)
{
  gtk_page_flip_set_duration (f->book, 2 * CAPTURE_COST);
  gtk_page_flip_next (f->book);
  harness_wait_for_frame (f->widget);

  gint64 start = g_get_monotonic_time ();

  fixture_wait_for_rest (f);
  g_assert_cmpint (g_get_monotonic_time () - start, >, CAPTURE_COST * G_TIME_SPAN_MILLISECOND);
}

/* A page that is magenta until its pixel is changed behind GTK's back. Only a new capture can then
 * show the change, and only without GL, whose renderer keeps a copy. */
static void
add_page_of_one_pixel (Fixture *f, guchar *pixel)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (pixel, 3);
  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (1, 1, GDK_MEMORY_R8G8B8, bytes, 3);
  GtkWidget *picture = gtk_picture_new_for_paintable (GDK_PAINTABLE (texture));

  gtk_picture_set_content_fit (GTK_PICTURE (picture), GTK_CONTENT_FIT_FILL);
  fixture_replace_page (f, 1, picture);
}

static void
test_unchanged_page_is_captured_once (Fixture *f, gconstpointer data)
{
  static guchar pixel[] = { 255, 0, 255 };

  add_page_of_one_pixel (f, pixel);
  /* A margin makes GTK wrap the page in a new transform for each frame. */
  fixture_set_css (f, "pageflip > page { margin: 4px; }");
  gtk_page_flip_set_progress (f->book, 0.9);
  harness_wait_for_quiet (f->widget);

  pixel[0] = 0;
  gtk_page_flip_set_progress (f->book, 0.95);
  harness_wait_for_quiet (f->widget);
  g_assert_true (screen_shows (f->widget, 200, 300, (Rgb){ 255, 0, 255 }));
}

static void
test_hovering_captures_ahead (Fixture *f, gconstpointer data)
{
  static guchar pixel[] = { 255, 0, 255 };

  add_page_of_one_pixel (f, pixel);
  /* Entering the window activates it, which restyles every page. */
  mouse_move (f->widget, 200, 300);
  harness_wait_for_quiet (f->widget);
  mouse_move (f->widget, 390, 300);
  harness_wait_for_quiet (f->widget);

  pixel[0] = 0;
  gtk_page_flip_set_progress (f->book, 0.95);
  g_assert_true (screen_shows (f->widget, 200, 300, (Rgb){ 255, 0, 255 }));
}

static void
test_captured_page_takes_no_input (Fixture *f, gconstpointer data)
{
  GtkWidget *current = gtk_entry_new (), *hidden = gtk_entry_new ();

  fixture_replace_page (f, 0, current);
  fixture_replace_page (f, 1, hidden);
  gtk_page_flip_set_progress (f->book, 0.5);
  harness_wait_for_frame (f->widget);

  g_assert_true (gtk_widget_get_mapped (hidden));
  g_assert_true (gtk_widget_pick (f->widget, 390, 300, GTK_PICK_DEFAULT) == f->widget);
  gtk_test_accessible_assert_state (gtk_widget_get_parent (hidden), GTK_ACCESSIBLE_STATE_HIDDEN,
                                    TRUE);
  gtk_test_accessible_assert_state (gtk_widget_get_parent (current), GTK_ACCESSIBLE_STATE_HIDDEN,
                                    FALSE);
  g_assert_false (gtk_widget_grab_focus (hidden));
  g_assert_true (gtk_widget_grab_focus (current));
  g_assert_false (gtk_widget_child_focus (f->widget, GTK_DIR_TAB_FORWARD));

  gtk_page_flip_next (f->book);
  g_assert_false (gtk_widget_get_state_flags (current) & GTK_STATE_FLAG_FOCUS_WITHIN);
  g_assert_true (gtk_widget_grab_focus (hidden));
}

static void
test_stage_without_area (Fixture *f, gconstpointer data)
{
  gtk_page_flip_set_progress (f->book, 0.5);
  g_object_set (f->book, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START, NULL);
  harness_wait_for_frame (f->widget);
  g_assert_cmpint (gtk_widget_get_width (f->widget), ==, 0);

  gtk_widget_set_size_request (f->widget, 1, 1);
  harness_wait_for_frame (f->widget);
  g_assert_cmpint (gtk_widget_get_width (f->widget), ==, 1);

  g_object_set (f->book, "halign", GTK_ALIGN_FILL, "valign", GTK_ALIGN_FILL, NULL);
  g_assert_true (screen_shows (f->widget, 390, 590, (Rgb){ 0, 255, 0 }));
}

static void
test_page_that_draws_nothing (Fixture *f, gconstpointer data)
{
  fixture_set_css (f, "pageflip > page { opacity: 0; } window { background: #f0f; }");
  gtk_page_flip_set_progress (f->book, 0.5);
  g_assert_true (screen_shows (f->widget, 390, 590, (Rgb){ 255, 0, 255 }));
}

static void
test_translucent_pixels_keep_their_colour (Fixture *f, gconstpointer data)
{
  fixture_set_css (f, "pageflip > page { background: none; } window { background: black; }");
  plain_page_set_color (gtk_page_flip_get_nth_page (f->book, 0), "rgba(200, 100, 40, 0.5)");
  gtk_page_flip_set_progress (f->book, 0.01);
  g_assert_true (screen_shows (f->widget, 10, 10, (Rgb){ 100, 50, 20 }));
}

static void
test_wider_than_any_texture (Fixture *f, gconstpointer data)
{
  GtkWidget *scroller = gtk_scrolled_window_new ();

  fixture_set_css (f, "pageflip > page:first-child { background: #f00; }"
                      "pageflip > page:nth-child(2) { background: #0f0; }");
  fixture_replace_page (f, 0, gtk_label_new (""));
  fixture_replace_page (f, 1, gtk_label_new (""));
  g_object_ref (f->book);
  gtk_window_set_child (f->window, scroller);
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (scroller), f->widget);
  g_object_unref (f->book);
  gtk_widget_set_size_request (f->widget, 17000, -1);

  gtk_page_flip_set_progress (f->book, 0.01);
  g_assert_true (screen_shows (f->widget, 10, 10, (Rgb){ 255, 0, 0 }));
  g_assert_cmpint (gtk_widget_get_width (f->widget), ==, 17000);
  gtk_page_flip_set_progress (f->book, 0.999);
  g_assert_true (screen_shows (f->widget, 300, 300, (Rgb){ 0, 255, 0 }));
}

static void
test_book_inside_a_turning_page (Fixture *f, gconstpointer data)
{
  GtkPageFlip *inner = GTK_PAGE_FLIP (gtk_page_flip_new ());

  gtk_page_flip_append (inner, plain_page_new ("#f0f"));
  gtk_page_flip_append (inner, plain_page_new ("#0ff"));
  gtk_page_flip_set_progress (inner, 0.04);
  fixture_replace_page (f, 1, GTK_WIDGET (inner));
  gtk_page_flip_set_progress (f->book, 0.95);

  g_assert_true (screen_shows (f->widget, 150, 10, (Rgb){ 255, 0, 255 }));
  g_assert_true (screen_shows (f->widget, 399, 599, (Rgb){ 0, 255, 255 }));
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  captures_set_cost (CAPTURE_COST);
  fixture_add ("/stage/capture/page-never-drawn-is-captured-and-updates",
               test_page_never_drawn_is_captured_and_updates);
  fixture_add ("/stage/capture/costly-capture-is-not-repeated-at-once",
               test_costly_capture_is_not_repeated_at_once);
  fixture_add ("/stage/capture/first-captures-take-nothing-from-a-turn",
               test_first_captures_take_nothing_from_a_turn);
  fixture_add ("/stage/capture/unchanged-page-is-captured-once",
               test_unchanged_page_is_captured_once);
  fixture_add ("/stage/capture/hovering-captures-ahead", test_hovering_captures_ahead);
  fixture_add ("/stage/capture/captured-page-takes-no-input", test_captured_page_takes_no_input);
  fixture_add ("/stage/capture/stage-without-area", test_stage_without_area);
  fixture_add ("/stage/capture/page-that-draws-nothing", test_page_that_draws_nothing);
  fixture_add ("/stage/capture/translucent-pixels-keep-their-colour",
               test_translucent_pixels_keep_their_colour);
  fixture_add ("/stage/capture/wider-than-any-texture", test_wider_than_any_texture);
  fixture_add ("/stage/capture/book-inside-a-turning-page", test_book_inside_a_turning_page);
  return g_test_run ();
}
