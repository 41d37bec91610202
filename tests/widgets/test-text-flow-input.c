/* Selecting a flow's text, following its links, and turning its pages. */
#include "hand.h"
#include "prose.h"
#include "touch.h"

#include <linux/input-event-codes.h>

#define SHIFT 1
#define CONTROL 4

static Range
get_selection (Reader *r)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_selection_bounds (r->buffer, &start, &end);
  return (Range){ gtk_text_iter_get_offset (&start), gtk_text_iter_get_offset (&end) };
}

/* Just inside a character's leading edge. */
static graphene_point_t
before (Reader *r, int offset)
{
  graphene_rect_t bounds = reader_get_bounds (r, offset);

  return GRAPHENE_POINT_INIT (bounds.origin.x + bounds.size.width / 5,
                              bounds.origin.y + bounds.size.height / 2);
}

/* A character in the middle of a page's width, clear of the tap zones. */
static int
find_character (Reader *r, int x, int y)
{
  int offset = -1;

  for (; offset < 0; y += 5)
    offset = gtk_fx_text_flow_get_offset_at_point (r->flow, x, y);
  return offset;
}

static void
point_at (Reader *r, graphene_point_t point)
{
  touch_send (r->widget, "move %u %g %g", touch_time (20), point.x, point.y);
}

static void
set_button (Reader *r, gboolean down)
{
  touch_send (r->widget, "button %u %d", touch_time (20), down);
}

static void
click (Reader *r, graphene_point_t point, int count)
{
  hand_rest ();
  point_at (r, point);
  for (int i = 0; i < 2 * count; i++)
    set_button (r, i % 2 == 0);
}

static void
press (Reader *r, int modifiers, int code, int count)
{
  touch_send (r->widget, "modifiers %u %d", touch_time (10), modifiers);
  for (int i = 0; i < count; i++)
    key_press (r->widget, code);
  touch_send (r->widget, "modifiers %u 0", touch_time (10));
}

static void
assert_lands_on (Reader *r, guint page)
{
  harness_skip_to_quiet (r->widget);
  g_assert_cmpuint (gtk_page_flip_get_first_visible_page (r->book), ==, page);
}

static void
take_text (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static void
assert_copied (Reader *r, Range range)
{
  g_autofree char *all = prose_new (range.end, 1), *copied = NULL;

  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (r->widget), NULL, take_text,
                                 (gpointer) &copied);
  WAIT_UNTIL (copied);
  g_assert_cmpstr (copied, ==, all + range.start);
}

static void
test_mouse_selects_across_the_spine_and_copies (Reader *r, gconstpointer data)
{
  int start = find_character (r, 200, 300), end = find_character (r, 600, 200);

  point_at (r, before (r, start));
  set_button (r, TRUE);
  point_at (r, GRAPHENE_POINT_INIT (300, 300));
  point_at (r, before (r, end));
  set_button (r, FALSE);
  assert_lands_on (r, 0);
  assert_range (get_selection (r), start, end);
  press (r, CONTROL, KEY_C, 1);
  assert_copied (r, (Range){ start, end });

  /* The first click on a margin is for the selection. */
  click (r, GRAPHENE_POINT_INIT (790, 300), 1);
  assert_lands_on (r, 0);
  g_assert_false (gtk_text_buffer_get_has_selection (r->buffer));
}

static void
test_clicks_select_a_word_and_a_paragraph (Reader *r, gconstpointer data)
{
  gtk_text_buffer_set_text (r->buffer, "First one.\nA somewhat longer paragraph here.\nLast.", -1);
  gtk_page_flip_set_max_zoom (r->book, 4);
  harness_wait_for_frame (r->widget);
  click (r, before (r, 31), 2);
  assert_range (get_selection (r), 29, 38);
  click (r, before (r, 31), 3);
  assert_range (get_selection (r), 11, 44);
  g_assert_cmpfloat (gtk_page_flip_get_zoom (r->book), ==, 1);
}

static void
test_shift_click_extends_over_a_turn (Reader *r, gconstpointer data)
{
  int start = find_character (r, 200, 300);

  click (r, before (r, start), 1);
  press (r, 0, KEY_PAGEDOWN, 2);
  assert_lands_on (r, 4);

  int end = find_character (r, 600, 300);

  touch_send (r->widget, "modifiers %u %d", touch_time (10), SHIFT);
  click (r, before (r, end), 1);
  press (r, CONTROL, KEY_C, 1);
  assert_copied (r, (Range){ start, end });
}

static void
test_drag_that_dwells_below_the_text_turns_and_goes_on (Reader *r, gconstpointer data)
{
  int start = find_character (r, 600, 400);

  point_at (r, before (r, start));
  set_button (r, TRUE);
  point_at (r, GRAPHENE_POINT_INIT (600, 590));
  WAIT_UNTIL (gtk_page_flip_get_page (r->book) == 6);
  point_at (r, GRAPHENE_POINT_INIT (200, 300));
  assert_lands_on (r, 6);

  int end = find_character (r, 200, 200);

  point_at (r, before (r, end));
  set_button (r, FALSE);
  assert_lands_on (r, 6);
  assert_range (get_selection (r), start, end);
}

static void
test_finger_selects_after_a_rest_and_drags_a_handle (Reader *r, gconstpointer data)
{
  int first = find_character (r, 200, 300), second = find_character (r, 600, 200);
  graphene_point_t from = before (r, first), to = before (r, second);

  touch_down (r->widget, (int) from.x + 1, (int) from.y);
  hand_rest ();
  g_assert_true (get_selection (r).start <= first && first < get_selection (r).end);
  touch_move (r->widget, (int) to.x + 1, (int) to.y, 200);
  touch_up (r->widget, 100);
  assert_lands_on (r, 0);

  Range selected = get_selection (r);
  GtkWidget *menu = harness_find (r->widget, GTK_TYPE_POPOVER);

  g_assert_true (selected.start <= first && second < selected.end && selected.end < second + 10);
  g_assert_true (gtk_widget_get_visible (menu));
  gtk_widget_activate_action (menu, "clipboard.copy", NULL);
  assert_copied (r, selected);

  /* The end's handle hangs below its line and to the right. It goes leftward, as a turn would. */
  graphene_rect_t last = reader_get_bounds (r, selected.end - 1);
  int end = find_character (r, 200, 450);

  to = before (r, end);
  touch_down (r->widget, (int) (last.origin.x + last.size.width) + 10,
              (int) (last.origin.y + last.size.height) + 10);
  touch_move (r->widget, (int) to.x + 10, (int) (to.y + last.size.height / 2) + 10, 200);
  touch_up (r->widget, 100);
  assert_lands_on (r, 0);
  assert_range (get_selection (r), selected.start, end);

  hand_rest ();
  touch_tap (r->widget, 600, 100);
  g_assert_false (gtk_text_buffer_get_has_selection (r->buffer));
  g_assert_false (gtk_widget_get_visible (harness_find (r->widget, GTK_TYPE_POPOVER)));
}

static void
test_keys_select_across_pages (Reader *r, gconstpointer data)
{
  gtk_page_flip_set_page (r->book, 2);
  harness_wait_for_frame (r->widget);

  Range open = reader_get_open (r);

  press (r, SHIFT, KEY_RIGHT, 3);
  assert_range (get_selection (r), open.start, open.start + 3);
  press (r, SHIFT, KEY_PAGEDOWN, 2);
  assert_range (get_selection (r), open.start, open.end);
  assert_lands_on (r, 2);
  press (r, SHIFT, KEY_DOWN, 1);
  assert_lands_on (r, 4);
  g_assert_cmpfloat (before (r, get_selection (r).end).y, >, before (r, open.end).y);
  press (r, CONTROL, KEY_C, 1);
  assert_copied (r, get_selection (r));

  press (r, CONTROL, KEY_A, 1);
  assert_range (get_selection (r), 0, 20000);
  press (r, 0, KEY_ESC, 1);
  g_assert_false (gtk_text_buffer_get_has_selection (r->buffer));
  press (r, 0, KEY_RIGHT, 1);
  assert_lands_on (r, 6);
}

static gboolean
note_link (GtkFxTextFlow *flow, const char *uri, GString *followed)
{
  g_string_append (followed, uri);
  return TRUE;
}

static void
test_links_are_followed_even_in_a_tap_zone (Reader *r, gconstpointer data)
{
  g_autoptr (GString) followed = g_string_new (NULL);
  int offset = find_character (r, 740, 300);
  graphene_point_t point = before (r, offset);

  gtk_fx_text_flow_add_link (r->flow, offset - 3, offset + 3, "a");
  gtk_fx_text_flow_add_link (r->flow, 2, 6, "b");
  g_signal_connect (r->flow, "activate-link", G_CALLBACK (note_link), followed);
  click (r, point, 1);
  hand_rest ();
  touch_tap (r->widget, (int) point.x, (int) point.y);
  assert_lands_on (r, 0);

  press (r, 0, KEY_F7, 1);
  press (r, CONTROL, KEY_HOME, 1);
  press (r, 0, KEY_ENTER, 1);
  press (r, 0, KEY_RIGHT, 2);
  press (r, 0, KEY_ENTER, 1);
  g_assert_cmpstr (followed->str, ==, "aab");
}

static void
test_taps_and_swipes_on_the_text_turn (Reader *r, gconstpointer data)
{
  guint n_taps = 0;

  harness_count (r->book, "tapped", &n_taps);
  click (r, before (r, find_character (r, 740, 300)), 1);
  assert_lands_on (r, 2);
  touch_tap (r->widget, 740, 300);
  assert_lands_on (r, 4);
  hand_swipe (r->widget, FINGER, 700, 300, -400, 0);
  assert_lands_on (r, 6);
  hand_swipe (r->widget, MOUSE, 10, 300, 500, 0);
  assert_lands_on (r, 4);
  hand_swipe (r->widget, WHEEL, 600, 300, 0, -10);
  harness_skip_to_quiet (r->widget);
  g_assert_cmpuint (gtk_page_flip_get_page (r->book), >, 5);

  touch_tap (r->widget, 500, 300);
  harness_wait_for_quiet (r->widget);
  g_assert_cmpuint (n_taps, ==, 1);
  g_assert_false (gtk_text_buffer_get_has_selection (r->buffer));
}

static void
test_focus_on_the_text_goes_on_with_a_turn (Reader *r, gconstpointer data)
{
  press (r, 0, KEY_TAB, 1);
  press (r, 0, KEY_PAGEDOWN, 1);
  assert_lands_on (r, 2);

  Range page = reader_get_page (r, 2);
  g_autofree char *text = g_strchomp (prose_new (page.end, 1));

  g_assert_cmpstr (gtk_inscription_get_text (GTK_INSCRIPTION (gtk_window_get_focus (r->window))),
                   ==, text + page.start);
}

static void
test_book_that_reflows_as_it_is_removed_leaves_no_focus (Reader *r, gconstpointer data)
{
  g_autoptr (GtkWidget) book = g_object_ref (r->widget);
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (book));

  gtk_widget_grab_focus (book);
  g_assert_true (gtk_widget_child_focus (book, GTK_DIR_TAB_FORWARD));
  gtk_text_buffer_set_text (r->buffer, "Other text", -1);
  gtk_window_set_child (window, NULL);
  g_assert_null (gtk_widget_get_focus_child (GTK_WIDGET (window)));
  gtk_window_set_child (window, book);
}

int
main (int argc, char **argv)
{
  touch_start ();
  harness_init (&argc, &argv);
  reader_add ("/text-flow/input/mouse-selects-across-the-spine-and-copies",
              test_mouse_selects_across_the_spine_and_copies);
  reader_add ("/text-flow/input/clicks-select-a-word-and-a-paragraph",
              test_clicks_select_a_word_and_a_paragraph);
  reader_add ("/text-flow/input/shift-click-extends-over-a-turn",
              test_shift_click_extends_over_a_turn);
  reader_add ("/text-flow/input/drag-that-dwells-below-the-text-turns-and-goes-on",
              test_drag_that_dwells_below_the_text_turns_and_goes_on);
  reader_add ("/text-flow/input/finger-selects-after-a-rest-and-drags-a-handle",
              test_finger_selects_after_a_rest_and_drags_a_handle);
  reader_add ("/text-flow/input/keys-select-across-pages", test_keys_select_across_pages);
  reader_add ("/text-flow/input/links-are-followed-even-in-a-tap-zone",
              test_links_are_followed_even_in_a_tap_zone);
  reader_add ("/text-flow/input/taps-and-swipes-on-the-text-turn",
              test_taps_and_swipes_on_the_text_turn);
  reader_add ("/text-flow/input/focus-on-the-text-goes-on-with-a-turn",
              test_focus_on_the_text_goes_on_with_a_turn);
  reader_add ("/text-flow/input/book-that-reflows-as-it-is-removed-leaves-no-focus",
              test_book_that_reflows_as_it_is_removed_leaves_no_focus);

  int status = g_test_run ();

  touch_stop ();
  return status;
}
