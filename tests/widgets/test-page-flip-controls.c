/* Widgets on a page keep their input. The compositor makes the window 800 x 600. */
#include "fixture.h"
#include "touch.h"

#include <linux/input-event-codes.h>

#define LONG_TEXT                                                                                  \
  "Words that run from one margin of the page all the way across to the other one, and so lie "    \
  "where a leaf is picked up"

static guint turns;

static void
show_control (Fixture *f, GtkWidget *control)
{
  fixture_replace_page (f, 1, control);
  gtk_page_flip_set_page (f->book, 1);
  harness_wait_for_frame (f->widget);
  turns = 0;
  harness_count (f->book, "notify::turning", &turns);
}

static void
drag_mouse (Fixture *f, int from_x, int to_x)
{
  touch_send (f->widget, "move %u %d 300", touch_time (1000), from_x);
  touch_send (f->widget, "button %u 1", touch_time (10));
  for (int step = 1; step <= 5 && from_x != to_x; step++)
    touch_send (f->widget, "move %u %d 300", touch_time (20), from_x + (to_x - from_x) * step / 5);
  touch_send (f->widget, "button %u 0", touch_time (10));
}

static void
drag_finger (Fixture *f, int from_x, int to_x)
{
  touch_down (f->widget, from_x, 300);
  touch_move (f->widget, to_x, 300, 100);
  touch_up (f->widget, 10);
}

static void
assert_unturned_and_go_round (Fixture *f)
{
  g_assert_cmpuint (turns, ==, 0);
  gtk_page_flip_next (f->book);
  assert_rests_on_page (f, 2);
  gtk_page_flip_previous (f->book);
  assert_rests_on_page (f, 1);
}

static void
test_entry (Fixture *f, gconstpointer data)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", "abc", NULL);

  show_control (f, entry);
  drag_mouse (f, 780, 2);
  g_assert_true (gtk_editable_get_selection_bounds (GTK_EDITABLE (entry), NULL, NULL));
  drag_mouse (f, 780, 780);
  key_press (f->widget, KEY_HOME);
  key_press (f->widget, KEY_LEFT);
  key_press (f->widget, KEY_RIGHT);
  key_press (f->widget, KEY_X);
  key_press (f->widget, KEY_END);
  key_press (f->widget, KEY_RIGHT);
  key_press (f->widget, KEY_Y);
  touch_tap (f->widget, 780, 300);
  drag_finger (f, 780, 100);

  assert_unturned_and_go_round (f);
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (entry)), ==, "axbcy");
}

static void
test_slider (Fixture *f, gconstpointer data)
{
  GtkRange *slider = GTK_RANGE (gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 100, 1));

  gtk_range_set_value (slider, 100);
  show_control (f, GTK_WIDGET (slider));
  drag_finger (f, 786, 14);
  g_assert_cmpfloat (gtk_range_get_value (slider), <, 5);
  drag_mouse (f, 14, 400);
  double dragged = gtk_range_get_value (slider);

  g_assert_cmpfloat_with_epsilon (dragged, 50, 5);
  key_press (f->widget, KEY_RIGHT);
  g_assert_cmpfloat (gtk_range_get_value (slider), >, dragged);
  dragged = gtk_range_get_value (slider);
  touch_send (f->widget, "wheel %u 1", touch_time (100));
  g_assert_cmpfloat (gtk_range_get_value (slider), !=, dragged);

  dragged = gtk_range_get_value (slider);
  assert_unturned_and_go_round (f);
  g_assert_cmpfloat (gtk_range_get_value (slider), ==, dragged);
}

static gboolean
count_link (guint *count)
{
  (*count)++;
  return TRUE;
}

static void
test_link (Fixture *f, gconstpointer data)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", "<a href='x:'>A link in the margin</a>",
                                   "use-markup", TRUE, "xalign", 1.0, NULL);
  guint followed = 0;

  g_signal_connect_swapped (label, "activate-link", G_CALLBACK (count_link), &followed);
  show_control (f, label);
  drag_mouse (f, 780, 780);
  g_assert_cmpuint (followed, ==, 1);
  touch_tap (f->widget, 760, 300);
  g_assert_cmpuint (followed, ==, 2);
  assert_unturned_and_go_round (f);
}

static void
test_selectable_text (Fixture *f, gconstpointer data)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "label", LONG_TEXT, "selectable", TRUE,
                                  "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  int start, end, start_after, end_after;

  show_control (f, GTK_WIDGET (label));
  drag_mouse (f, 780, 780);
  drag_mouse (f, 700, 100);
  g_assert_true (gtk_label_get_selection_bounds (label, &start, &end));
  g_assert_cmpint (end - start, >, 40);

  assert_unturned_and_go_round (f);
  g_assert_true (gtk_label_get_selection_bounds (label, &start_after, &end_after));
  g_assert_true (start_after == start && end_after == end);
}

/* It does not claim the click that it acts on. */
static void
test_calendar (Fixture *f, gconstpointer data)
{
  GtkWidget *calendar = gtk_calendar_new ();
  guint selected = 0;

  g_object_set (calendar, "day", 1, NULL);
  harness_count (calendar, "day-selected", &selected);
  show_control (f, calendar);
  drag_mouse (f, 740, 740);
  g_assert_cmpuint (selected, >, 0);
  assert_unturned_and_go_round (f);
}

static GtkAdjustment *
show_scroller (Fixture *f, int content_height)
{
  GtkWidget *content = plain_page_new ("white");
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", content, NULL);

  gtk_widget_set_size_request (content, -1, content_height);
  show_control (f, scroller);
  return gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
}

static void
claim (GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
test_book_still_turns_after_a_control_took_a_drag (Fixture *f, gconstpointer data)
{
  GtkWidget *canvas = g_object_new (GTK_TYPE_DRAWING_AREA, "margin-end", 300, NULL);
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect (drag, "drag-update", G_CALLBACK (claim), NULL);
  gtk_widget_add_controller (canvas, GTK_EVENT_CONTROLLER (drag));
  show_control (f, canvas);
  drag_mouse (f, 100, 400);
  g_assert_cmpuint (turns, ==, 0);
  drag_mouse (f, 780, 200);
  assert_rests_on_page (f, 2);
}

static void
test_finger_scrolls_down_and_turns_across (Fixture *f, gconstpointer data)
{
  GtkAdjustment *scrolled = show_scroller (f, 5000);

  for (int x = 400; x <= 740; x += 340)
    {
      gtk_adjustment_set_value (scrolled, 1000);
      touch_down (f->widget, x, 200);
      touch_move (f->widget, x - 10, 400, 1000);
      g_assert_cmpfloat_with_epsilon (gtk_adjustment_get_value (scrolled), 800, 1);
      touch_up (f->widget, 500);
    }
  g_assert_cmpuint (turns, ==, 0);

  drag_finger (f, 700, 100);
  assert_rests_on_page (f, 2);
}

static void
test_wheel_and_touchpad_scroll_down_and_swipe_across (Fixture *f, gconstpointer data)
{
  GtkAdjustment *scrolled = show_scroller (f, 700);

  touch_send (f->widget, "move %u 400 300", touch_time (1000));
  touch_send (f->widget, "finger %u 1 8", touch_time (10));
  touch_send (f->widget, "finger %u 1 8", touch_time (500));
  touch_send (f->widget, "stop %u", touch_time (500));
  g_assert_cmpfloat (gtk_adjustment_get_value (scrolled), >, 0);

  /* Scrolling on at the end of the page does not turn it by accident. */
  for (int i = 0; i < 5; i++)
    touch_send (f->widget, "wheel %u 1", touch_time (100));
  WAIT_UNTIL (gtk_adjustment_get_value (scrolled) == 100);
  g_assert_cmpuint (turns, ==, 0);

  for (int i = 0; i < 5; i++)
    touch_send (f->widget, "finger %u 40 1", touch_time (100));
  touch_send (f->widget, "stop %u", touch_time (500));
  assert_rests_on_page (f, 2);
}

/* Fingers that set off sideways and then go down are scrolling the page. */
static void
test_touchpad_that_starts_askew_still_scrolls (Fixture *f, gconstpointer data)
{
  GtkAdjustment *scrolled = show_scroller (f, 5000);

  touch_send (f->widget, "move %u 400 300", touch_time (1000));
  touch_send (f->widget, "finger %u 1 0", touch_time (10));
  for (int i = 0; i < 5; i++)
    touch_send (f->widget, "finger %u 0 10", touch_time (10));
  g_assert_cmpfloat (gtk_adjustment_get_value (scrolled), >=, 50);
  touch_send (f->widget, "stop %u", touch_time (500));
  g_assert_cmpuint (turns, ==, 0);
}

static void
test_wheel_turns_a_page_with_nothing_to_scroll (Fixture *f, gconstpointer data)
{
  show_scroller (f, 100);
  touch_send (f->widget, "move %u 400 300", touch_time (1000));
  touch_send (f->widget, "wheel %u 1", touch_time (100));
  assert_rests_on_page (f, 2);
}

static void
test_arrows_choose_among_radio_buttons (Fixture *f, gconstpointer data)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *first = gtk_check_button_new_with_label ("One");
  GtkWidget *second = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", "Two", "group", first, NULL);

  gtk_box_append (GTK_BOX (row), first);
  gtk_box_append (GTK_BOX (row), second);
  show_control (f, row);
  gtk_widget_grab_focus (first);
  key_press (f->widget, KEY_RIGHT);
  g_assert_true (gtk_check_button_get_active (GTK_CHECK_BUTTON (second)));
  g_assert_cmpuint (turns, ==, 0);
}

static GtkTextBuffer *
show_text (Fixture *f, gboolean editable)
{
  GtkTextView *view = g_object_new (GTK_TYPE_TEXT_VIEW, "editable", editable, "cursor-visible",
                                    editable, "wrap-mode", GTK_WRAP_CHAR, "left-margin", 60,
                                    "right-margin", 60, "top-margin", 292, NULL);

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (view), LONG_TEXT " " LONG_TEXT, -1);
  show_control (f, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, NULL));
  harness_wait_for_quiet (f->widget);
  return gtk_text_view_get_buffer (view);
}

static void
test_mouse_selects_in_a_text_view (Fixture *f, gconstpointer data)
{
  for (int editable = 0; editable <= 1; editable++)
    {
      GtkTextBuffer *text = show_text (f, editable);

      drag_mouse (f, 700, 100);
      g_assert_true (gtk_text_buffer_get_has_selection (text));
      assert_unturned_and_go_round (f);
      g_assert_true (gtk_text_buffer_get_has_selection (text));
    }
}

static void
assert_turned_and_go_back (Fixture *f)
{
  assert_rests_on_page (f, 2);
  gtk_page_flip_set_page (f->book, 1);
  harness_wait_for_frame (f->widget);
}

static void
test_page_of_text_to_read_can_be_turned (Fixture *f, gconstpointer data)
{
  GtkTextBuffer *text = show_text (f, FALSE);

  drag_mouse (f, 770, 770);
  assert_turned_and_go_back (f);
  drag_mouse (f, 770, 100);
  assert_turned_and_go_back (f);
  touch_tap (f->widget, 770, 300);
  assert_turned_and_go_back (f);

  touch_down (f->widget, 600, 300);
  touch_move (f->widget, 570, 300, 100);
  touch_move (f->widget, 100, 300, 100);
  touch_up (f->widget, 10);
  assert_turned_and_go_back (f);
  g_assert_false (gtk_text_buffer_get_has_selection (text));

  for (int i = 0; i < 2; i++)
    {
      drag_mouse (f, 400, 400);
      g_assert_true (GTK_IS_TEXT_VIEW (gtk_window_get_focus (f->window)));
      key_press (f->widget, i ? KEY_RIGHT : KEY_PAGEDOWN);
      assert_turned_and_go_back (f);
    }
}

static void
test_label_with_a_link_is_paper_elsewhere (Fixture *f, gconstpointer data)
{
  show_control (f, g_object_new (GTK_TYPE_LABEL, "label", "One <a href='x:'>link</a>", "use-markup",
                                 TRUE, NULL));
  drag_mouse (f, 770, 770);
  assert_turned_and_go_back (f);
  drag_finger (f, 700, 100);
  assert_turned_and_go_back (f);
}

static void
test_canvas_keeps_a_drag_that_it_does_not_claim (Fixture *f, gconstpointer data)
{
  GtkWidget *canvas = gtk_drawing_area_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();
  guint updates = 0;

  harness_count (drag, "drag-update", &updates);
  gtk_widget_add_controller (canvas, GTK_EVENT_CONTROLLER (drag));
  show_control (f, canvas);
  drag_mouse (f, 780, 100);
  drag_finger (f, 780, 100);
  g_assert_cmpuint (updates, >=, 10);
  g_assert_cmpuint (turns, ==, 0);
}

static void
test_thumb_scrolls_at_a_slant_in_the_margin (Fixture *f, gconstpointer data)
{
  GtkAdjustment *scrolled = show_scroller (f, 5000);

  touch_down (f->widget, 700, 500);
  touch_move (f->widget, 696, 492, 50);
  touch_move (f->widget, 620, 250, 500);
  g_assert_cmpfloat_with_epsilon (gtk_adjustment_get_value (scrolled), 250, 1);
  touch_up (f->widget, 500);
  g_assert_cmpuint (turns, ==, 0);
}

static void
test_mnemonics_work_during_a_peek (Fixture *f, gconstpointer data)
{
  const int alt = 8;
  guint clicks[N_PAGES] = { 0 };

  for (guint i = 0; i < N_PAGES; i++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", "_Delete", "use-underline", TRUE,
                                        "halign", GTK_ALIGN_START, NULL);

      harness_count (button, "mnemonic-activate", &clicks[i]);
      fixture_replace_page (f, i, button);
    }
  touch_send (f->widget, "move %u 790 590", touch_time (100));
  for (guint page = 0; page < 2; page++)
    {
      gtk_page_flip_set_page (f->book, page);
      g_assert_true (gtk_widget_get_mapped (gtk_page_flip_get_nth_page (f->book, page + 1)));
      touch_send (f->widget, "modifiers %u %d", touch_time (10), alt);
      key_press (f->widget, KEY_D);
      key_press (f->widget, KEY_D);
      touch_send (f->widget, "modifiers %u 0", touch_time (10));
      g_assert_cmpuint (clicks[page], ==, 2);
      g_assert_cmpuint (clicks[page + 1], ==, 0);
    }
}

int
main (int argc, char **argv)
{
  touch_start ();
  harness_init (&argc, &argv);
  fixture_add ("/page-flip/controls/entry", test_entry);
  fixture_add ("/page-flip/controls/slider", test_slider);
  fixture_add ("/page-flip/controls/link", test_link);
  fixture_add ("/page-flip/controls/selectable-text", test_selectable_text);
  fixture_add ("/page-flip/controls/calendar", test_calendar);
  fixture_add ("/page-flip/controls/book-still-turns-after-a-control-took-a-drag",
               test_book_still_turns_after_a_control_took_a_drag);
  fixture_add ("/page-flip/controls/finger-scrolls-down-and-turns-across",
               test_finger_scrolls_down_and_turns_across);
  fixture_add ("/page-flip/controls/wheel-and-touchpad-scroll-down-and-swipe-across",
               test_wheel_and_touchpad_scroll_down_and_swipe_across);
  fixture_add ("/page-flip/controls/touchpad-that-starts-askew-still-scrolls",
               test_touchpad_that_starts_askew_still_scrolls);
  fixture_add ("/page-flip/controls/wheel-turns-a-page-with-nothing-to-scroll",
               test_wheel_turns_a_page_with_nothing_to_scroll);
  fixture_add ("/page-flip/controls/arrows-choose-among-radio-buttons",
               test_arrows_choose_among_radio_buttons);
  fixture_add ("/page-flip/controls/mouse-selects-in-a-text-view",
               test_mouse_selects_in_a_text_view);
  fixture_add ("/page-flip/controls/page-of-text-to-read-can-be-turned",
               test_page_of_text_to_read_can_be_turned);
  fixture_add ("/page-flip/controls/label-with-a-link-is-paper-elsewhere",
               test_label_with_a_link_is_paper_elsewhere);
  fixture_add ("/page-flip/controls/canvas-keeps-a-drag-that-it-does-not-claim",
               test_canvas_keeps_a_drag_that_it_does_not_claim);
  fixture_add ("/page-flip/controls/thumb-scrolls-at-a-slant-in-the-margin",
               test_thumb_scrolls_at_a_slant_in_the_margin);
  fixture_add ("/page-flip/controls/mnemonics-work-during-a-peek",
               test_mnemonics_work_during_a_peek);

  int status = g_test_run ();

  touch_stop ();
  return status;
}
