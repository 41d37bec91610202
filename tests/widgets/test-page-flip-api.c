#include "fixture.h"

#include <math.h>

static void
expect_message (GLogLevelFlags level, const char *pattern)
{
  g_test_expect_message ("GtkFx", level, pattern);
}

static void
test_pages_keep_their_order (Fixture *f, gconstpointer data)
{
  GtkWidget *current = gtk_page_flip_get_nth_page (f->book, 0);
  GtkWidget *first = gtk_label_new ("first"), *middle = gtk_label_new ("middle");
  GtkWidget *last = gtk_label_new ("last");
  guint n_pages_notified = 0;

  harness_count (f->book, "notify::n-pages", &n_pages_notified);
  gtk_page_flip_prepend (f->book, first);
  gtk_page_flip_insert (f->book, middle, 3);
  gtk_page_flip_insert (f->book, last, 99);

  g_assert_cmpuint (gtk_page_flip_get_n_pages (f->book), ==, N_PAGES + 3);
  g_assert_cmpuint (n_pages_notified, ==, 3);
  g_assert_true (gtk_page_flip_get_nth_page (f->book, 0) == first);
  g_assert_true (gtk_page_flip_get_nth_page (f->book, 3) == middle);
  g_assert_true (gtk_page_flip_get_nth_page (f->book, N_PAGES + 2) == last);
  g_assert_null (gtk_page_flip_get_nth_page (f->book, N_PAGES + 3));
  g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, 1);
  g_assert_true (gtk_widget_get_mapped (current));
  g_assert_false (gtk_widget_get_mapped (first));
}

static void
test_removing_the_current_page_shows_a_neighbour (Fixture *f, gconstpointer data)
{
  GtkWidget *second = gtk_page_flip_get_nth_page (f->book, 1);
  GtkWidget *last = gtk_page_flip_get_nth_page (f->book, 3);
  g_autoptr (GtkWidget) removed = g_object_ref (gtk_page_flip_get_nth_page (f->book, 2));

  gtk_page_flip_set_page (f->book, 2);
  gtk_page_flip_remove (f->book, removed);
  g_assert_null (gtk_widget_get_parent (removed));
  g_assert_true (gtk_widget_get_mapped (last));

  gtk_page_flip_remove (f->book, last);
  g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, 1);
  g_assert_true (gtk_widget_get_mapped (second));
}

static void
test_removing_a_page_in_mid_turn (Fixture *f, gconstpointer data)
{
  gtk_page_flip_set_duration (f->book, ENDLESS_DURATION);
  gtk_page_flip_next (f->book);
  harness_wait_for_frame (f->widget);
  gtk_page_flip_remove (f->book, gtk_page_flip_get_nth_page (f->book, 0));
  g_autoptr (Shot) shot = shot_take (f->widget);

  g_assert_false (gtk_page_flip_get_turning (f->book));
  assert_rgb (shot_at (shot, 200, 300), 0, 255, 0);
}

static void
test_nothing_turns_past_the_ends (Fixture *f, gconstpointer data)
{
  gtk_page_flip_previous (f->book);
  g_assert_false (gtk_page_flip_get_turning (f->book));

  for (int left = N_PAGES - 1; left >= 0; left--)
    {
      gtk_page_flip_set_page (f->book, left);
      gtk_page_flip_remove (f->book, gtk_page_flip_get_nth_page (f->book, left));
      gtk_page_flip_next (f->book);
      gtk_page_flip_set_progress (f->book, 0.5);
      harness_wait_for_frame (f->widget);
      g_assert_false (gtk_page_flip_get_turning (f->book));
      g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, MAX (left - 1, 0));
    }
}

static void
test_page_changes_when_the_turn_is_committed (Fixture *f, gconstpointer data)
{
  guint page_notified = 0, turning_notified = 0, progress_notified = 0;

  harness_count (f->book, "notify::page", &page_notified);
  harness_count (f->book, "notify::turning", &turning_notified);
  harness_count (f->book, "notify::progress", &progress_notified);
  gtk_page_flip_set_duration (f->book, ENDLESS_DURATION);
  gtk_page_flip_next (f->book);
  g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, 1);
  WAIT_UNTIL (progress_notified > 2);
  g_assert_true (gtk_page_flip_get_turning (f->book));

  gtk_page_flip_set_duration (f->book, 100);
  fixture_wait_for_rest (f);
  g_assert_cmpuint (page_notified, ==, 1);
  g_assert_cmpuint (turning_notified, ==, 2);
  g_assert_cmpfloat (gtk_page_flip_get_progress (f->book), ==, 0);
}

static void
test_writing_page_jumps (Fixture *f, gconstpointer data)
{
  gtk_page_flip_next (f->book);
  g_object_set (f->book, "page", 3, NULL);
  g_assert_false (gtk_page_flip_get_turning (f->book));

  g_autoptr (Shot) shot = shot_take (f->widget);

  assert_rgb (shot_at (shot, 200, 300), 255, 255, 0);
}

static void
test_progress_holds_without_changing_page (Fixture *f, gconstpointer data)
{
  gtk_page_flip_set_page (f->book, 1);
  gtk_page_flip_set_progress (f->book, -0.3);
  harness_wait_for_quiet (f->widget);
  g_assert_true (gtk_page_flip_get_turning (f->book));
  g_assert_cmpfloat (gtk_page_flip_get_progress (f->book), ==, -0.3);

  gtk_page_flip_set_progress (f->book, 0);
  g_assert_false (gtk_page_flip_get_turning (f->book));
  gtk_page_flip_set_progress (f->book, 1);
  harness_wait_for_frame (f->widget);
  g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, 1);

  gtk_page_flip_set_progress (f->book, 0.6);
  gtk_page_flip_next (f->book);
  g_assert_cmpfloat (gtk_page_flip_get_progress (f->book), ==, 0.6);
  fixture_wait_for_rest (f);
  g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, 2);
}

static void
test_quick_turns_all_count (Fixture *f, gconstpointer data)
{
  for (int i = 0; i < 30; i++)
    gtk_page_flip_append (f->book, plain_page_new (i == 16 ? "#0ff" : "#888"));
  for (int i = 0; i < 20; i++)
    gtk_page_flip_next (f->book);
  fixture_wait_for_rest (f);

  g_autoptr (Shot) shot = shot_take (f->widget);

  g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, 20);
  assert_rgb (shot_at (shot, 200, 300), 0, 255, 255);
}

static void
test_no_frames_at_rest (Fixture *f, gconstpointer data)
{
  guint frames = 0;

  gtk_page_flip_next (f->book);
  fixture_wait_for_rest (f);
  harness_wait_for_quiet (f->widget);

  harness_count (gtk_widget_get_frame_clock (f->widget), "before-paint", &frames);
  harness_wait_for_quiet (f->widget);
  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (f->widget), &frames);
  g_assert_cmpuint (frames, ==, 0);
  g_assert_false (gtk_widget_get_mapped (gtk_page_flip_get_nth_page (f->book, 0)));
}

static void
test_motion_ends_with_animations_off_or_unmapped (Fixture *f, gconstpointer data)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  gtk_page_flip_next (f->book);
  g_assert_false (gtk_page_flip_get_turning (f->book));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);

  gtk_page_flip_next (f->book);
  g_assert_true (gtk_page_flip_get_turning (f->book));
  gtk_widget_set_visible (f->widget, FALSE);
  g_assert_false (gtk_page_flip_get_turning (f->book));
  g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, 2);
}

static void
test_bad_arguments_change_nothing (Fixture *f, gconstpointer data)
{
  g_autoptr (GtkWidget) stranger = g_object_ref_sink (gtk_label_new (""));
  guint notified = 0;

  harness_count (f->book, "notify", &notified);
  expect_message (G_LOG_LEVEL_WARNING, "*no page at index 4: n-pages is 4");
  gtk_page_flip_go_to (f->book, 4);
  expect_message (G_LOG_LEVEL_WARNING, "*no page at index 9*");
  gtk_page_flip_set_page (f->book, 9);
  expect_message (G_LOG_LEVEL_CRITICAL, "*GtkLabel that is not a page*");
  gtk_page_flip_remove (f->book, stranger);
  expect_message (G_LOG_LEVEL_CRITICAL, "*progress*");
  gtk_page_flip_set_progress (f->book, NAN);
  expect_message (G_LOG_LEVEL_CRITICAL, "*curl_radius*");
  gtk_page_flip_set_curl_radius (f->book, INFINITY);
  expect_message (G_LOG_LEVEL_CRITICAL, "*shadow_opacity*");
  gtk_page_flip_set_shadow_opacity (f->book, -1);
  g_test_assert_expected_messages ();

  g_assert_cmpuint (notified, ==, 0);
  g_signal_handlers_disconnect_by_data (f->book, &notified);
}

static void
test_properties_have_their_defaults_and_notify_once (Fixture *f, gconstpointer data)
{
  static const struct
  {
    const char *name, *value;
  } rows[] = {
    { "page", "2" },
    { "progress", "0.5" },
    { "turn-style", "fold" },
    { "easing", "linear" },
    { "duration", "50" },
    { "curl-radius", "7" },
    { "interactive", "0" },
    { "shadow-opacity", "1" },
    { "peek", "0" },
    { "page-layout", "spread" },
    { "has-cover", "1" },
    { "hard-covers", "1" },
    { "reading-direction", "rtl" },
    { "orientation", "vertical" },
  };
  g_autoptr (GtkBuilder) parser = gtk_builder_new ();

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      GObject *book = G_OBJECT (f->book);
      GParamSpec *pspec = g_object_class_find_property (G_OBJECT_GET_CLASS (book), rows[i].name);
      g_autofree char *signal = g_strconcat ("notify::", rows[i].name, NULL);
      g_auto (GValue) wanted = G_VALUE_INIT, actual = G_VALUE_INIT;
      guint notified = 0;

      g_object_get_property (book, rows[i].name, &actual);
      g_assert_true (g_param_value_defaults (pspec, &actual));

      g_assert_true (gtk_builder_value_from_string (parser, pspec, rows[i].value, &wanted, NULL));
      harness_count (book, signal, &notified);
      g_object_set_property (book, rows[i].name, &wanted);
      g_object_set_property (book, rows[i].name, &wanted);
      g_object_get_property (book, rows[i].name, &actual);
      g_assert_cmpint (g_param_values_cmp (pspec, &wanted, &actual), ==, 0);
      g_assert_cmpuint (notified, ==, 1);
      g_signal_handlers_disconnect_by_data (book, &notified);
    }
}

static void
test_ui_file_sets_page_after_its_children (Fixture *f, gconstpointer data)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_string ("<interface><object class='GtkPageFlip' id='book'>"
                                   "<property name='progress'>-0.25</property>"
                                   "<property name='page'>1</property>"
                                   "<property name='turn-style'>fold</property>"
                                   "<child><object class='GtkLabel'/></child>"
                                   "<child><object class='GtkGestureClick'/></child>"
                                   "<child><object class='GtkButton' id='second'/></child>"
                                   "</object></interface>",
                                   -1);
  GtkPageFlip *book = GTK_PAGE_FLIP (gtk_builder_get_object (builder, "book"));

  gtk_window_set_child (f->window, GTK_WIDGET (book));
  harness_wait_for_frame (GTK_WIDGET (book));

  g_assert_cmpuint (gtk_page_flip_get_n_pages (book), ==, 2);
  g_assert_cmpuint (gtk_page_flip_get_page (book), ==, 1);
  g_assert_cmpfloat (gtk_page_flip_get_progress (book), ==, -0.25);
  g_assert_cmpint (gtk_page_flip_get_turn_style (book), ==, GTK_FX_TURN_STYLE_FOLD);
  g_assert_true (G_OBJECT (gtk_page_flip_get_nth_page (book, 1))
                 == gtk_builder_get_object (builder, "second"));
}

static int
minimum_width (GtkWidget *widget)
{
  int minimum;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
  return minimum;
}

static void
test_size_is_that_of_the_largest_page (Fixture *f, gconstpointer data)
{
  GtkWidget *last = gtk_page_flip_get_nth_page (f->book, 3);

  gtk_widget_set_size_request (last, 321, -1);
  gtk_widget_set_hexpand (last, TRUE);
  g_assert_cmpint (minimum_width (f->widget), ==, 321);
  g_assert_true (gtk_widget_compute_expand (f->widget, GTK_ORIENTATION_HORIZONTAL));

  gtk_page_flip_remove (f->book, last);
  g_assert_cmpint (minimum_width (f->widget), ==, 0);
}

static void
remove_first_page (GtkPageFlip *book)
{
  gtk_page_flip_remove (book, gtk_page_flip_get_nth_page (book, 0));
}

static void
test_pages_may_change_the_book_as_they_appear (Fixture *f, gconstpointer data)
{
  g_signal_connect_swapped (gtk_page_flip_get_nth_page (f->book, 1), "map",
                            G_CALLBACK (gtk_page_flip_next), f->book);
  g_signal_connect_swapped (gtk_page_flip_get_nth_page (f->book, 2), "map",
                            G_CALLBACK (remove_first_page), f->book);
  gtk_page_flip_next (f->book);
  fixture_wait_for_rest (f);

  g_autoptr (Shot) shot = shot_take (f->widget);

  g_assert_cmpuint (gtk_page_flip_get_n_pages (f->book), ==, N_PAGES - 1);
  assert_rgb (shot_at (shot, 200, 300), 0, 0, 255);
}

static void
remove_own_page (GtkWidget *page, GtkPageFlip *book)
{
  gtk_page_flip_remove (book, page);
}

static void
test_page_may_remove_itself_as_it_appears (Fixture *f, gconstpointer data)
{
  g_signal_connect (gtk_page_flip_get_nth_page (f->book, 1), "map", G_CALLBACK (remove_own_page),
                    f->book);
  gtk_page_flip_next (f->book);
  fixture_wait_for_rest (f);

  g_autoptr (Shot) shot = shot_take (f->widget);

  assert_rgb (shot_at (shot, 200, 300), 0, 0, 255);
}

static void
test_version_macros (Fixture *f, gconstpointer data)
{
  g_autofree char *version = g_strdup_printf ("%d.%d.%d", GTK_FX_MAJOR_VERSION,
                                              GTK_FX_MINOR_VERSION, GTK_FX_MICRO_VERSION);

  g_assert_cmpstr (version, ==, GTK_FX_VERSION_S);
  g_assert_true (GTK_FX_CHECK_VERSION (0, 0, 99));
  g_assert_true (GTK_FX_CHECK_VERSION (0, 1, 0));
  g_assert_false (GTK_FX_CHECK_VERSION (GTK_FX_MAJOR_VERSION + 1, 0, 0));
}

static void
test_window_opens_with_the_focus_on_the_page (Fixture *f, gconstpointer data)
{
  GtkWidget *book = gtk_page_flip_new (), *entry = gtk_entry_new ();
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", book, NULL);

  gtk_page_flip_append (GTK_PAGE_FLIP (book), entry);
  gtk_window_present (window);
  WAIT_UNTIL (gtk_window_get_focus (window));
  g_assert_true (gtk_widget_is_ancestor (gtk_window_get_focus (window), entry));
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  fixture_add ("/page-flip/api/pages-keep-their-order", test_pages_keep_their_order);
  fixture_add ("/page-flip/api/removing-the-current-page-shows-a-neighbour",
               test_removing_the_current_page_shows_a_neighbour);
  fixture_add ("/page-flip/api/removing-a-page-in-mid-turn", test_removing_a_page_in_mid_turn);
  fixture_add ("/page-flip/api/nothing-turns-past-the-ends", test_nothing_turns_past_the_ends);
  fixture_add ("/page-flip/api/page-changes-when-the-turn-is-committed",
               test_page_changes_when_the_turn_is_committed);
  fixture_add ("/page-flip/api/writing-page-jumps", test_writing_page_jumps);
  fixture_add ("/page-flip/api/progress-holds-without-changing-page",
               test_progress_holds_without_changing_page);
  fixture_add ("/page-flip/api/quick-turns-all-count", test_quick_turns_all_count);
  fixture_add ("/page-flip/api/no-frames-at-rest", test_no_frames_at_rest);
  fixture_add ("/page-flip/api/motion-ends-with-animations-off-or-unmapped",
               test_motion_ends_with_animations_off_or_unmapped);
  fixture_add ("/page-flip/api/bad-arguments-change-nothing", test_bad_arguments_change_nothing);
  fixture_add ("/page-flip/api/properties-have-their-defaults-and-notify-once",
               test_properties_have_their_defaults_and_notify_once);
  fixture_add ("/page-flip/api/ui-file-sets-page-after-its-children",
               test_ui_file_sets_page_after_its_children);
  fixture_add ("/page-flip/api/size-is-that-of-the-largest-page",
               test_size_is_that_of_the_largest_page);
  fixture_add ("/page-flip/api/pages-may-change-the-book-as-they-appear",
               test_pages_may_change_the_book_as_they_appear);
  fixture_add ("/page-flip/api/page-may-remove-itself-as-it-appears",
               test_page_may_remove_itself_as_it_appears);
  fixture_add ("/page-flip/api/version-macros", test_version_macros);
  fixture_add ("/page-flip/api/window-opens-with-the-focus-on-the-page",
               test_window_opens_with_the_focus_on_the_page);
  return g_test_run ();
}
