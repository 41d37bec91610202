/* What the window round a book uses: its slider, its signals and its actions. The book is 800 x 600. */
#include "fixture.h"
#include "hand.h"
#include "touch.h"
#include "zooming.h"

#include <linux/input-event-codes.h>

static void
note_tap (GString *log, double x, double y)
{
  g_string_append_printf (log, "%.0f,%.0f ", x, y);
}

static void
note_edge (GString *log, gboolean forward)
{
  g_string_append (log, forward ? "end " : "start ");
}

static void
free_log (gpointer log)
{
  g_string_free (log, TRUE);
}

static GString *
listen_to (Fixture *f)
{
  GString *log = g_string_new (NULL);

  g_object_set_data_full (G_OBJECT (f->book), "log", log, free_log);
  g_object_connect (f->book, "swapped-signal::tapped", note_tap, log,
                    "swapped-signal::edge-reached", note_edge, log, NULL);
  return log;
}

#define assert_heard(f, log, expected)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    touch_time (1000);                                                                             \
    harness_wait (1000);                                                                           \
    g_assert_cmpstr (g_strchomp ((log)->str), ==, expected);                                       \
    g_string_truncate (log, 0);                                                                    \
  }                                                                                                \
  G_STMT_END

static void
test_tap_outside_the_zones_is_reported (Fixture *f, gconstpointer data)
{
  GString *log = listen_to (f);

  for (Device device = FINGER; device <= MOUSE; device++)
    {
      g_object_set (f->book, "tap-zone", 0.2, "page", 0, NULL);
      hand_tap (f->widget, device, 600, 200);
      assert_heard (f, log, "600,200");
      gtk_page_flip_set_tap_zone (f->book, 0.3);
      hand_tap (f->widget, device, 600, 200);
      assert_heard (f, log, "");
      assert_rests_on_page (f, 1);
      gtk_page_flip_set_tap_zone (f->book, 0);
      hand_tap (f->widget, device, 795, 200);
      assert_heard (f, log, "795,200");
      hand_swipe (f->widget, device, 700, 300, -500, 0);
      assert_heard (f, log, "");
      assert_rests_on_page (f, 2);
    }
}

static void
test_neither_a_button_nor_a_double_tap_is_reported (Fixture *f, gconstpointer data)
{
  GString *log = listen_to (f);

  fixture_replace_page (f, 0, gtk_button_new ());
  hand_tap (f->widget, FINGER, 400, 300);
  assert_heard (f, log, "");

  g_object_set (f->book, "max-zoom", 4.0, "page", 1, NULL);
  harness_wait_for_frame (f->widget);
  hand_tap (f->widget, FINGER, 400, 300);
  assert_heard (f, log, "400,300");
  tap_twice (f->widget, TRUE, 400, 300);
  assert_heard (f, log, "");
  g_assert_cmpfloat (zoom_of (f->book), >, 1);
}

static void
test_each_try_past_an_end_is_reported_once (Fixture *f, gconstpointer data)
{
  GString *log = listen_to (f);

  gtk_widget_grab_focus (f->widget);
  for (int forward = FALSE; forward <= TRUE; forward++)
    {
      const char *end = forward ? "end" : "start";
      int reach = forward ? -300 : 300;

      gtk_page_flip_set_page (f->book, forward * (N_PAGES - 1));
      (forward ? gtk_page_flip_next : gtk_page_flip_previous) (f->book);
      assert_heard (f, log, "");
      hand_tap (f->widget, FINGER, forward ? 780 : 20, 300);
      assert_heard (f, log, end);
      key_press (f->widget, forward ? KEY_RIGHT : KEY_LEFT);
      assert_heard (f, log, end);
      for (Device device = FINGER; device <= WHEEL; device++)
        {
          g_test_message ("device %d", device);
          hand_swipe (f->widget, device, 400, 300, reach, device == WHEEL ? reach : 0);
          assert_heard (f, log, end);
        }
    }
}

static void
test_adjustment_and_page_follow_each_other (Fixture *f, gconstpointer data)
{
  GtkAdjustment *place = gtk_page_flip_get_adjustment (f->book);

  g_assert_cmpfloat (gtk_adjustment_get_upper (place), ==, N_PAGES - 1);
  gtk_adjustment_set_value (place, 1.6);
  g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, 2);
  gtk_page_flip_next (f->book);
  g_assert_cmpfloat (gtk_adjustment_get_value (place), ==, 3);
  gtk_page_flip_remove (f->book, gtk_page_flip_get_nth_page (f->book, 0));
  g_assert_cmpfloat (gtk_adjustment_get_value (place), ==, 2);
  g_assert_cmpfloat (gtk_adjustment_get_upper (place), ==, 2);
}

typedef struct
{
  guint n_made;
  GHashTable *items; /* by page */
} Ledger;

static GtkWidget *
make_page (GtkPageFlip *book, GtkStringObject *item, Ledger *ledger)
{
  GtkWidget *page = numbered_page_new (book, item);

  ledger->n_made++;
  g_hash_table_insert (ledger->items, page, item);
  return page;
}

static void
drop_page (GtkPageFlip *book, GObject *item, GtkWidget *page, Ledger *ledger)
{
  g_assert_null (gtk_widget_get_parent (page));
  g_assert_true (g_hash_table_lookup (ledger->items, page) == item);
  g_hash_table_remove (ledger->items, page);
}

static void
test_scrubbing_makes_only_what_is_seen_and_drops_the_rest (Fixture *f, gconstpointer data)
{
  g_autoptr (GHashTable) items = g_hash_table_new (NULL, NULL);
  GtkAdjustment *place = gtk_page_flip_get_adjustment (f->book);
  Ledger ledger = { 0, items };

  g_object_connect (f->book, "signal::create-page", make_page, &ledger, NULL);
  g_signal_connect (f->book, "drop-page", G_CALLBACK (drop_page), &ledger);
  fixture_use_model (f, 1000);
  harness_wait_for_quiet (f->widget);

  ledger.n_made = 0;
  for (int step = 1; step <= 25; step++)
    {
      gtk_adjustment_set_value (place, 30 * step - 10);
      gtk_adjustment_set_value (place, 30 * step);
      harness_wait_for_frame (f->widget);
      g_assert_true (gtk_widget_get_mapped (gtk_page_flip_get_nth_page (f->book, 30 * step)));
    }
  g_assert_cmpuint (ledger.n_made, ==, 25);
  WAIT_UNTIL (g_hash_table_size (items) == 7);
  gtk_window_destroy (f->window);
  WAIT_UNTIL (!f->book);
  g_assert_cmpuint (g_hash_table_size (items), ==, 0);
}

static GtkWidget *
add_button (GtkWidget *bar, const char *action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "action-name", action, NULL);

  gtk_header_bar_pack_start (GTK_HEADER_BAR (bar), button);
  return button;
}

static void
test_header_bar_reaches_the_book_that_shows (Fixture *f, gconstpointer data)
{
  GtkWidget *bar = gtk_header_bar_new (), *stack = gtk_stack_new (), *empty = gtk_label_new (NULL);
  GtkWidget *next = add_button (bar, "page.next"), *previous = add_button (bar, "page.previous");
  GtkWidget *closer = add_button (bar, "zoom.in");
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "titlebar", bar, "child", stack, NULL);
  GtkPageFlip *books[2];

  for (int i = 0; i < 2; i++)
    {
      books[i] = g_object_new (GTK_TYPE_PAGE_FLIP, "max-zoom", 1.0 + i, NULL);
      gtk_page_flip_append (books[i], plain_page_new ("red"));
      gtk_page_flip_append (books[i], plain_page_new ("blue"));
      gtk_stack_add_child (GTK_STACK (stack), GTK_WIDGET (books[i]));
    }
  gtk_stack_add_child (GTK_STACK (stack), empty);
  gtk_window_present (window);
  for (int i = 0; i < 2; i++)
    {
      gtk_stack_set_visible_child (GTK_STACK (stack), GTK_WIDGET (books[i]));
      harness_wait_for_quiet (stack);
      g_assert_true (gtk_widget_get_sensitive (next) && !gtk_widget_get_sensitive (previous));
      g_assert_cmpint (gtk_widget_get_sensitive (closer), ==, i == 1);
      g_signal_emit_by_name (next, "clicked");
      g_assert_cmpuint (gtk_page_flip_get_page (books[i]), ==, 1);
      g_assert_true (!gtk_widget_get_sensitive (next) && gtk_widget_get_sensitive (previous));
    }
  gtk_stack_set_visible_child (GTK_STACK (stack), empty);
  harness_wait_for_quiet (stack);
  g_assert_false (gtk_widget_get_sensitive (previous));

  gtk_widget_insert_action_group (bar, "first", gtk_page_flip_get_actions (books[0]));
  gtk_widget_activate_action (next, "first.go-to", "u", 0);
  g_assert_cmpuint (gtk_page_flip_get_page (books[0]), ==, 0);
  gtk_window_destroy (window);
}

static void
test_window_keeps_its_own_actions_of_the_same_names (Fixture *f, gconstpointer data)
{
  GtkWidget *bar = gtk_header_bar_new ();
  GtkWidget *next = add_button (bar, "page.next"), *closer = add_button (bar, "zoom.in");
  GtkPageFlip *book = g_object_new (GTK_TYPE_PAGE_FLIP, "max-zoom", 2.0, NULL);
  GtkWidget *window = g_object_new (GTK_TYPE_WINDOW, "titlebar", bar, "child", book, NULL);
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) own = g_simple_action_new ("next", NULL);
  guint activations = 0;

  gtk_page_flip_append (book, plain_page_new ("red"));
  gtk_page_flip_append (book, plain_page_new ("blue"));
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (own));
  harness_count (own, "activate", &activations);
  gtk_widget_insert_action_group (window, "page", G_ACTION_GROUP (group));
  gtk_window_present (GTK_WINDOW (window));
  harness_wait_for_quiet (GTK_WIDGET (book));

  g_signal_emit_by_name (next, "clicked");
  g_assert_cmpuint (activations, ==, 1);
  g_assert_cmpuint (gtk_page_flip_get_page (book), ==, 0);
  g_assert_true (gtk_widget_get_sensitive (closer));
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  touch_start ();
  harness_init (&argc, &argv);
  fixture_add ("/page-flip/window/tap-outside-the-zones-is-reported",
               test_tap_outside_the_zones_is_reported);
  fixture_add ("/page-flip/window/neither-a-button-nor-a-double-tap-is-reported",
               test_neither_a_button_nor_a_double_tap_is_reported);
  fixture_add ("/page-flip/window/each-try-past-an-end-is-reported-once",
               test_each_try_past_an_end_is_reported_once);
  fixture_add ("/page-flip/window/adjustment-and-page-follow-each-other",
               test_adjustment_and_page_follow_each_other);
  fixture_add ("/page-flip/window/scrubbing-makes-only-what-is-seen-and-drops-the-rest",
               test_scrubbing_makes_only_what_is_seen_and_drops_the_rest);
  fixture_add ("/page-flip/window/header-bar-reaches-the-book-that-shows",
               test_header_bar_reaches_the_book_that_shows);
  fixture_add ("/page-flip/window/window-keeps-its-own-actions-of-the-same-names",
               test_window_keeps_its_own_actions_of_the_same_names);

  int status = g_test_run ();

  touch_stop ();
  return status;
}
