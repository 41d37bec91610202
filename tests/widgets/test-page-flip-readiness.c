/* What a book does ahead of a turn, what it puts off until after one, and that it then stops. */
#include "fixture.h"
#include "slow-captures.h"

#define N_BOOKS 12

static void
use_text_pages (Fixture *f)
{
  for (guint i = 0; i < N_PAGES; i++)
    fixture_replace_page (f, i, busy_page_new ());
  gtk_page_flip_set_page (f->book, 1);
}

/* Longer than any wait of the book's. */
static void
rest (void)
{
  harness_wait (5000);
  g_assert_true (harness_is_asleep ());
}

static void
assert_turn_captures_nothing (Fixture *f, void (*turn) (GtkPageFlip *book))
{
  guint page = gtk_page_flip_get_page (f->book);

  captures = (Captures){ 0 };
  turn (f->book);
  WAIT_UNTIL (!gtk_page_flip_get_turning (f->book));
  g_assert_cmpuint (gtk_page_flip_get_page (f->book), !=, page);
  g_assert_cmpuint (captures.count, ==, 0);
}

static void
test_rested_book_turns_either_way_with_no_capture (Fixture *f, gconstpointer data)
{
  use_text_pages (f);
  rest ();
  for (guint i = 0; i < N_PAGES; i++)
    g_assert_cmpint (gtk_widget_get_mapped (gtk_page_flip_get_nth_page (f->book, i)), ==, i == 1);

  assert_turn_captures_nothing (f, gtk_page_flip_next);
  rest ();
  assert_turn_captures_nothing (f, gtk_page_flip_next);
  rest ();
  assert_turn_captures_nothing (f, gtk_page_flip_previous);
}

static void
test_book_gets_ready_again_after_a_new_size_or_style (Fixture *f, gconstpointer data)
{
  use_text_pages (f);
  rest ();
  fixture_resize (f, 500, 640);
  rest ();
  assert_turn_captures_nothing (f, gtk_page_flip_next);
  rest ();
  fixture_set_css (f, "pageflip > page { background: #fea; }");
  rest ();
  assert_turn_captures_nothing (f, gtk_page_flip_previous);
}

static void
test_page_that_changed_unseen_is_not_shown_stale (Fixture *f, gconstpointer data)
{
  rest ();
  plain_page_set_color (gtk_page_flip_get_nth_page (f->book, 1), "#0ff");
  gtk_page_flip_set_progress (f->book, 0.9);
  g_assert_true (screen_shows (f->widget, 390, 300, (Rgb){ 0, 255, 255 }));
}

static void
test_video_is_not_mapped_ahead (Fixture *f, gconstpointer data)
{
  GtkWidget *video = gtk_video_new ();
  guint maps = 0;

  harness_count (video, "map", &maps);
  fixture_replace_page (f, 1, video);
  rest ();
  g_assert_cmpuint (maps, ==, 0);
  g_signal_handlers_disconnect_by_data (video, &maps);
}

static void
test_nothing_is_got_ready_with_animations_off (Fixture *f, gconstpointer data)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  captures = (Captures){ 0 };
  use_text_pages (f);
  rest ();
  g_assert_cmpuint (captures.count, ==, 0);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
}

static void
test_few_of_many_books_get_ready_and_the_focused_one_does (Fixture *f, gconstpointer data)
{
  GtkWidget *shelf = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  guint maps[N_BOOKS] = { 0 }, n_ready = 0;
  GtkWidget *unready = NULL;

  for (guint i = 0; i < N_BOOKS; i++)
    {
      GtkPageFlip *book = g_object_new (GTK_TYPE_PAGE_FLIP, "vexpand", TRUE, NULL);

      gtk_page_flip_append (book, gtk_label_new ("First"));
      gtk_page_flip_append (book, gtk_label_new ("Second"));
      harness_count (gtk_page_flip_get_nth_page (book, 1), "map", &maps[i]);
      gtk_box_append (GTK_BOX (shelf), GTK_WIDGET (book));
    }
  gtk_window_set_child (f->window, shelf);
  rest ();

  GtkWidget *book = gtk_widget_get_first_child (shelf);
  guint *unready_maps = NULL;

  for (guint i = 0; i < N_BOOKS; i++, book = gtk_widget_get_next_sibling (book))
    if (maps[i] > 0)
      n_ready++;
    else
      {
        unready = book;
        unready_maps = &maps[i];
      }
  g_assert_cmpuint (n_ready, ==, 4);

  gtk_widget_grab_focus (unready);
  rest ();
  g_assert_cmpuint (*unready_maps, ==, 1);
  gtk_window_set_child (f->window, NULL);
}

static void
test_unseen_spinner_stops_under_a_resting_pointer (Fixture *f, gconstpointer data)
{
  GtkWidget *spinner = g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, "halign", GTK_ALIGN_CENTER,
                                     "valign", GTK_ALIGN_CENTER, NULL);

  fixture_set_css (f, "pageflip > page { background: #0ff; }");
  fixture_replace_page (f, 1, spinner);
  rest ();
  mouse_move (f->widget, 390, 300);
  rest ();

  /* The lifted corner goes on showing that page. */
  mouse_move (f->widget, 395, 595);
  rest ();

  g_autoptr (Shot) shot = shot_take (f->widget);

  g_assert_cmpint (shot_at (shot, 398, 598).red, ==, 0);
  g_assert_cmpint (shot_at (shot, 398, 598).blue, >, 100);

  gtk_page_flip_set_progress (f->book, 0.9);
  g_assert_true (gtk_widget_get_mapped (spinner));
  gtk_page_flip_set_progress (f->book, 0);
  mouse_leave ();
  rest ();
}

static gboolean
keep_ticking (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  return G_SOURCE_CONTINUE;
}

static void
test_tick_callback_of_a_page_runs_only_while_it_shows (Fixture *f, gconstpointer data)
{
  gtk_widget_add_tick_callback (gtk_page_flip_get_nth_page (f->book, 1), keep_ticking, NULL, NULL);
  rest ();
  gtk_page_flip_set_page (f->book, 1);
  harness_wait (3000);
  g_assert_false (harness_is_asleep ());
  gtk_page_flip_set_page (f->book, 2);
  rest ();
}

typedef struct
{
  guint made, made_before, most_in_a_frame;
} Tally;

static GtkWidget *
count_page (GtkPageFlip *book, GtkStringObject *item, Tally *tally)
{
  tally->made++;
  return numbered_page_new (book, item);
}

static void
close_frame (Tally *tally)
{
  tally->most_in_a_frame = MAX (tally->most_in_a_frame, tally->made - tally->made_before);
  tally->made_before = tally->made;
}

static void
use_counted_model (Fixture *f, Tally *tally)
{
  fixture_use_model (f, 100);
  g_signal_handlers_disconnect_by_func (f->book, numbered_page_new, NULL);
  g_signal_connect (f->book, "create-page", G_CALLBACK (count_page), tally);
  rest ();
  *tally = (Tally){ 0 };
}

static void
test_far_turn_makes_what_it_shows_and_then_a_page_a_frame (Fixture *f, gconstpointer data)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (f->widget);
  Tally tally = { 0 };

  use_counted_model (f, &tally);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (close_frame), &tally);
  gtk_page_flip_go_to (f->book, 50);
  WAIT_UNTIL (!gtk_page_flip_get_turning (f->book));
  g_assert_cmpuint (tally.made, ==, 1);

  rest ();
  g_assert_cmpuint (tally.made, ==, 7);
  g_assert_cmpuint (tally.most_in_a_frame, ==, 1);
  g_signal_handlers_disconnect_by_data (clock, &tally);
}

static void
test_skimming_keeps_the_next_pages_made (Fixture *f, gconstpointer data)
{
  Tally tally = { 0 };

  use_counted_model (f, &tally);
  gtk_page_flip_set_duration (f->book, ENDLESS_DURATION);
  for (guint i = 0; i < 5; i++)
    gtk_page_flip_next (f->book);
  g_assert_nonnull (gtk_page_flip_get_nth_page (f->book, 8));
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  fixture_add ("/page-flip/readiness/rested-book-turns-either-way-with-no-capture",
               test_rested_book_turns_either_way_with_no_capture);
  fixture_add ("/page-flip/readiness/book-gets-ready-again-after-a-new-size-or-style",
               test_book_gets_ready_again_after_a_new_size_or_style);
  fixture_add ("/page-flip/readiness/page-that-changed-unseen-is-not-shown-stale",
               test_page_that_changed_unseen_is_not_shown_stale);
  fixture_add ("/page-flip/readiness/video-is-not-mapped-ahead", test_video_is_not_mapped_ahead);
  fixture_add ("/page-flip/readiness/nothing-is-got-ready-with-animations-off",
               test_nothing_is_got_ready_with_animations_off);
  fixture_add ("/page-flip/readiness/few-of-many-books-get-ready-and-the-focused-one-does",
               test_few_of_many_books_get_ready_and_the_focused_one_does);
  fixture_add ("/page-flip/readiness/unseen-spinner-stops-under-a-resting-pointer",
               test_unseen_spinner_stops_under_a_resting_pointer);
  fixture_add ("/page-flip/readiness/tick-callback-of-a-page-runs-only-while-it-shows",
               test_tick_callback_of_a_page_runs_only_while_it_shows);
  fixture_add ("/page-flip/readiness/far-turn-makes-what-it-shows-and-then-a-page-a-frame",
               test_far_turn_makes_what_it_shows_and_then_a_page_a_frame);
  fixture_add ("/page-flip/readiness/skimming-keeps-the-next-pages-made",
               test_skimming_keeps_the_next_pages_made);
  return g_test_run ();
}
