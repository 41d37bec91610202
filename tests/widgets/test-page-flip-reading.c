/* A book as a reader uses it: pages of text, pages that scroll, and a pinch. The window is 800 x 600. */
#include "area-fixture.h"
#include "fixture.h"
#include "hand.h"
#include "touch.h"

#include <linux/input-event-codes.h>

#define SHIFT_MASK 1
#define TALL_PAGE 900
#define PAGE_END (TALL_PAGE - 600)
#define LINE                                                                                       \
  "Words that fill a line of the page from one of its edges to the other, and then some more.\n"

static void
use_single_pages (Fixture *f)
{
  gtk_page_flip_set_page_layout (f->book, GTK_FX_PAGE_LAYOUT_SINGLE);
  harness_wait_for_frame (f->widget);
}

static char *
lines_new (guint count)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    g_string_append (text, LINE);
  return g_string_free (text, FALSE);
}

/* The text fills the upper half of the second page. */
static GtkTextBuffer *
open_text (Fixture *f)
{
  g_autofree char *text = lines_new (18);
  GtkWidget *view = g_object_new (GTK_TYPE_TEXT_VIEW, "editable", FALSE, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));

  gtk_text_buffer_set_text (buffer, text, -1);
  fixture_replace_page (f, 1, view);
  gtk_page_flip_set_page (f->book, 1);
  use_single_pages (f);
  return buffer;
}

static void
note_scale (double *largest, double scale)
{
  *largest = MAX (*largest, scale);
}

static void
test_early_second_finger_makes_a_pinch (Fixture *f, gconstpointer data)
{
  GtkGesture *zoom = gtk_gesture_zoom_new ();
  double scale;

  use_single_pages (f);
  gtk_page_flip_set_page (f->book, 1);
  g_signal_connect_swapped (zoom, "scale-changed", G_CALLBACK (note_scale), &scale);
  gtk_widget_add_controller (f->widget, GTK_EVENT_CONTROLLER (zoom));
  for (int lead = 0; lead <= 36; lead += 12)
    {
      scale = 0;
      hand_pinch (f->widget, 400, 300, lead);
      assert_rests_on_page (f, 1);
      g_assert_cmpfloat_with_epsilon (scale, (580.0 + lead) / (60 + lead), 0.01);
    }

  hand_swipe (f->widget, FINGER, 700, 300, -500, 0);
  assert_rests_on_page (f, 2);
}

static void
test_finger_that_rests_on_text_selects_it (Fixture *f, gconstpointer data)
{
  GtkTextBuffer *buffer = open_text (f);
  GtkTextIter start, end;

  hand_down (f->widget, FINGER, 500, 100);
  hand_rest ();
  hand_move (f->widget, FINGER, -400, 0);
  g_assert_false (gtk_page_flip_get_turning (f->book));
  hand_up (f->widget, FINGER);
  assert_rests_on_page (f, 1);
  gtk_text_buffer_get_selection_bounds (buffer, &start, &end);
  g_assert_cmpint (gtk_text_iter_get_offset (&end) - gtk_text_iter_get_offset (&start), >, 30);
}

static void
assert_turned_and_go_back (Fixture *f, guint page, GtkTextBuffer *buffer)
{
  assert_rests_on_page (f, page);
  g_assert_false (gtk_text_buffer_get_has_selection (buffer));
  gtk_page_flip_set_page (f->book, 1);
  harness_wait_for_frame (f->widget);
}

static void
test_finger_turns_a_page_of_text (Fixture *f, gconstpointer data)
{
  GtkTextBuffer *buffer = open_text (f);

  hand_tap (f->widget, FINGER, 740, 100);
  assert_turned_and_go_back (f, 2, buffer);
  hand_tap (f->widget, FINGER, 60, 100);
  assert_turned_and_go_back (f, 0, buffer);
  hand_swipe (f->widget, FINGER, 550, 100, -500, 20);
  assert_turned_and_go_back (f, 2, buffer);
}

static void
test_mouse_turns_by_blank_paper_below_text (Fixture *f, gconstpointer data)
{
  GtkTextBuffer *buffer = open_text (f);

  hand_tap (f->widget, MOUSE, 740, 520);
  assert_turned_and_go_back (f, 2, buffer);
  hand_swipe (f->widget, MOUSE, 550, 520, -500, -20);
  assert_turned_and_go_back (f, 2, buffer);

  hand_swipe (f->widget, MOUSE, 550, 100, -500, 20);
  assert_rests_on_page (f, 1);
  g_assert_true (gtk_text_buffer_get_has_selection (buffer));
}

static void
test_finger_turns_over_a_selectable_label (Fixture *f, gconstpointer data)
{
  g_autofree char *text = lines_new (30);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "selectable", TRUE, "can-focus", FALSE, NULL);

  fixture_replace_page (f, 0, label);
  use_single_pages (f);
  hand_swipe (f->widget, FINGER, 600, 300, -500, 20);
  assert_rests_on_page (f, 1);
  g_assert_false (gtk_label_get_selection_bounds (GTK_LABEL (label), NULL, NULL));
}

static void
press_with_shift (Fixture *f, int code)
{
  touch_send (f->widget, "modifiers %u %d", touch_time (10), SHIFT_MASK);
  key_press (f->widget, code);
  touch_send (f->widget, "modifiers %u 0", touch_time (10));
}

static void
test_reading_keys_turn_once (Fixture *f, gconstpointer data)
{
  use_single_pages (f);
  gtk_widget_grab_focus (f->widget);
  key_press (f->widget, KEY_SPACE);
  assert_rests_on_page (f, 1);
  key_press (f->widget, KEY_DOWN);
  assert_rests_on_page (f, 2);
  key_press (f->widget, KEY_SPACE);
  press_with_shift (f, KEY_SPACE);
  assert_rests_on_page (f, 2);
  key_press (f->widget, KEY_UP);
  assert_rests_on_page (f, 1);
  key_press (f->widget, KEY_BACKSPACE);
  assert_rests_on_page (f, 0);
}

static void
test_reading_keys_stay_with_a_widget_that_uses_them (Fixture *f, gconstpointer data)
{
  GtkWidget *entry = gtk_entry_new ();

  fixture_replace_page (f, 1, entry);
  gtk_page_flip_set_page (f->book, 1);
  use_single_pages (f);
  gtk_widget_grab_focus (entry);
  key_press (f->widget, KEY_SPACE);
  press_with_shift (f, KEY_SPACE);
  key_press (f->widget, KEY_BACKSPACE);
  assert_rests_on_page (f, 1);
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (entry)), ==, " ");
}

static void
test_two_fingers_down_turn_once (Fixture *f, gconstpointer data)
{
  use_single_pages (f);
  hand_swipe (f->widget, TOUCHPAD, 400, 300, 0, -2000);
  assert_rests_on_page (f, 1);
  hand_swipe (f->widget, TOUCHPAD, 400, 300, 0, 400);
  assert_rests_on_page (f, 0);
}

static double
get_offset (Fixture *f, guint page)
{
  g_autoptr (GtkAdjustment) adjustment = NULL;

  g_object_get (gtk_page_flip_get_nth_page (f->book, page), "vadjustment", &adjustment, NULL);
  return gtk_adjustment_get_value (adjustment);
}

static void
read_by_key (Fixture *f, gboolean down)
{
  key_press (f->widget, down ? KEY_PAGEDOWN : KEY_PAGEUP);
}

/* Far more notches than a page needs, in one spin. */
static void
read_by_wheel (Fixture *f, gboolean down)
{
  guint page = gtk_page_flip_get_page (f->book);

  hand_down (f->widget, WHEEL, 400, 300);
  for (int i = 0; i < 8 && gtk_page_flip_get_page (f->book) == page; i++)
    hand_move (f->widget, WHEEL, 0, down ? -1 : 1);
}

static void
read_by_touchpad (Fixture *f, gboolean down)
{
  hand_swipe (f->widget, TOUCHPAD, 400, 300, 0, down ? -500 : 500);
}

static void
assert_reads_to (
    Fixture *f, void (*read) (Fixture *, gboolean), gboolean down, guint page, int offset)
{
  read (f, down);
  harness_skip_to_quiet (f->widget);
  g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, page);
  g_assert_cmpfloat (get_offset (f, page), ==, offset);
}

static void
read_tall_pages (Fixture *f, void (*read) (Fixture *, gboolean))
{
  GType scrollers[] = { GTK_TYPE_SCROLLED_WINDOW, GTK_FX_TYPE_SCROLL_AREA };

  use_single_pages (f);
  for (guint kind = 0; kind < G_N_ELEMENTS (scrollers); kind++)
    {
      for (guint page = 0; page < 3; page++)
        fixture_replace_page (
            f, page, g_object_new (scrollers[kind], "child", canvas_new (-1, TALL_PAGE), NULL));
      gtk_page_flip_set_page (f->book, 0);
      harness_wait_for_frame (f->widget);
      gtk_widget_grab_focus (gtk_page_flip_get_nth_page (f->book, 0));

      assert_reads_to (f, read, TRUE, 0, PAGE_END);
      assert_reads_to (f, read, TRUE, 1, 0);
      assert_reads_to (f, read, TRUE, 1, PAGE_END);
      assert_reads_to (f, read, TRUE, 2, 0);
      assert_reads_to (f, read, FALSE, 1, PAGE_END);
      assert_reads_to (f, read, FALSE, 1, 0);

      /* Even a page that was left at its end is entered at its top. */
      gtk_page_flip_set_page (f->book, 2);
      harness_wait_for_frame (f->widget);
      assert_reads_to (f, read, FALSE, 1, PAGE_END);
      gtk_page_flip_set_page (f->book, 0);
      harness_wait_for_frame (f->widget);
      assert_reads_to (f, read, TRUE, 1, 0);
    }
}

static void
test_page_down_scrolls_and_then_turns (Fixture *f, gconstpointer data)
{
  read_tall_pages (f, read_by_key);
}

static void
test_fresh_notch_turns_at_the_end_of_a_page (Fixture *f, gconstpointer data)
{
  read_tall_pages (f, read_by_wheel);
}

static void
test_fresh_swipe_turns_at_the_end_of_a_page (Fixture *f, gconstpointer data)
{
  read_tall_pages (f, read_by_touchpad);
}

static const char *
get_cursor_at (Fixture *f, int x, int y)
{
  touch_send (f->widget, "move %u %d %d", touch_time (100), x, y);

  GdkCursor *cursor = gtk_widget_get_cursor (f->widget);

  return cursor ? gdk_cursor_get_name (cursor) : NULL;
}

static void
test_cursor_shows_where_paper_can_be_grabbed (Fixture *f, gconstpointer data)
{
  use_single_pages (f);
  g_assert_null (get_cursor_at (f, 400, 300));
  g_assert_null (get_cursor_at (f, 40, 300));
  g_assert_cmpstr (get_cursor_at (f, 760, 300), ==, "grab");

  hand_down (f->widget, MOUSE, 760, 300);
  g_assert_cmpstr (get_cursor_at (f, 700, 300), ==, "grabbing");
  touch_time (1000);
  hand_up (f->widget, MOUSE);
  assert_rests_on_page (f, 0);
  g_assert_null (get_cursor_at (f, 400, 300));

  fixture_replace_page (f, 0, gtk_button_new ());
  harness_wait_for_frame (f->widget);
  g_assert_null (get_cursor_at (f, 760, 300));
}

static void
test_cursor_of_the_application_stays (Fixture *f, gconstpointer data)
{
  use_single_pages (f);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (f->window), "none");
  g_assert_null (get_cursor_at (f, 760, 300));
  gtk_widget_set_cursor_from_name (f->widget, "wait");
  g_assert_cmpstr (get_cursor_at (f, 770, 300), ==, "wait");
  g_assert_cmpstr (get_cursor_at (f, 400, 300), ==, "wait");
}

int
main (int argc, char **argv)
{
  touch_start ();
  harness_init (&argc, &argv);
  fixture_add ("/page-flip/reading/early-second-finger-makes-a-pinch",
               test_early_second_finger_makes_a_pinch);
  fixture_add ("/page-flip/reading/finger-that-rests-on-text-selects-it",
               test_finger_that_rests_on_text_selects_it);
  fixture_add ("/page-flip/reading/finger-turns-a-page-of-text", test_finger_turns_a_page_of_text);
  fixture_add ("/page-flip/reading/mouse-turns-by-blank-paper-below-text",
               test_mouse_turns_by_blank_paper_below_text);
  fixture_add ("/page-flip/reading/finger-turns-over-a-selectable-label",
               test_finger_turns_over_a_selectable_label);
  fixture_add ("/page-flip/reading/reading-keys-turn-once", test_reading_keys_turn_once);
  fixture_add ("/page-flip/reading/reading-keys-stay-with-a-widget-that-uses-them",
               test_reading_keys_stay_with_a_widget_that_uses_them);
  fixture_add ("/page-flip/reading/two-fingers-down-turn-once", test_two_fingers_down_turn_once);
  fixture_add ("/page-flip/reading/page-down-scrolls-and-then-turns",
               test_page_down_scrolls_and_then_turns);
  fixture_add ("/page-flip/reading/fresh-notch-turns-at-the-end-of-a-page",
               test_fresh_notch_turns_at_the_end_of_a_page);
  fixture_add ("/page-flip/reading/fresh-swipe-turns-at-the-end-of-a-page",
               test_fresh_swipe_turns_at_the_end_of_a_page);
  fixture_add ("/page-flip/reading/cursor-shows-where-paper-can-be-grabbed",
               test_cursor_shows_where_paper_can_be_grabbed);
  fixture_add ("/page-flip/reading/cursor-of-the-application-stays",
               test_cursor_of_the_application_stays);

  int status = g_test_run ();

  touch_stop ();
  return status;
}
