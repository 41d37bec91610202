#include "fixture.h"

static guint n_made, n_alive;

static void
page_freed (gpointer data, GObject *page)
{
  n_alive--;
}

static GtkWidget *
counted_page_new (GtkPageFlip *book, GtkStringObject *item)
{
  GtkWidget *page = numbered_page_new (book, item);

  n_made++;
  n_alive++;
  g_object_weak_ref (G_OBJECT (page), page_freed, NULL);

  /* Language bindings return a full reference, and C usually a floating one. */
  return n_made % 2 == 0 ? g_object_ref_sink (page) : page;
}

static gpointer
count_read (gpointer item, gpointer count)
{
  (*(guint *) count)++;
  return item;
}

static GListModel *
numbers_new (guint count)
{
  GtkStringList *numbers = gtk_string_list_new (NULL);

  for (guint i = 0; i < count; i++)
    gtk_string_list_take (numbers, g_strdup_printf ("%u", i));
  return G_LIST_MODEL (numbers);
}

static void
give_model (Fixture *f, GListModel *model)
{
  gtk_page_flip_set_model (f->book, model);
  g_object_unref (model);
}

static void
assert_shows_item (Fixture *f, guint number)
{
  fixture_land (f);
  g_assert_true (screen_shows (f->widget, 200, 300, numbered_color (number)));
}

static void
test_long_book_does_the_work_of_a_short_one (Fixture *f, gconstpointer data)
{
  guint reads[2] = { 0 }, made[2];

  g_signal_connect (f->book, "create-page", G_CALLBACK (counted_page_new), NULL);
  for (guint i = 0; i < 2; i++)
    {
      n_made = 0;
      give_model (f, G_LIST_MODEL (gtk_map_list_model_new (numbers_new (i ? 100000 : 10),
                                                           count_read, &reads[i], NULL)));
      gtk_page_flip_set_page (f->book, i ? 70000 : 5);
      g_assert_cmpuint (n_made, ==, 0);
      assert_shows_item (f, i ? 70000 : 5);
      made[i] = n_made;
    }
  g_assert_cmpuint (made[0], ==, 7);
  g_assert_cmpuint (made[1], ==, 7);
  g_assert_cmpuint (reads[1], ==, reads[0]);
  g_assert_null (gtk_page_flip_get_nth_page (f->book, 0));
}

static guint
count_children (GtkWidget *widget)
{
  g_autoptr (GListModel) children = gtk_widget_observe_children (widget);

  return g_list_model_get_n_items (children);
}

static void
test_thousand_turns_keep_few_pages (Fixture *f, gconstpointer data)
{
  give_model (f, numbers_new (10000));
  g_signal_connect (f->book, "create-page", G_CALLBACK (counted_page_new), NULL);
  gtk_page_flip_set_duration (f->book, ENDLESS_DURATION);

  for (guint turn = 1; turn <= 1000; turn++)
    {
      gtk_page_flip_next (f->book);
      g_assert_cmpuint (n_alive, <=, 32);
      if (turn % 100 != 0)
        continue;

      harness_wait_for_frame (f->widget);
      fixture_land (f);
      g_assert_cmpuint (n_alive, <=, 8);

      /* Beside the pages there are the shadow and the GL area. */
      g_assert_cmpuint (count_children (f->widget), <=, n_alive + 2);
      if (turn == 500)
        gtk_page_flip_set_page_layout (f->book, GTK_FX_PAGE_LAYOUT_SPREAD);
    }
  g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, 1500);

  gtk_page_flip_set_model (f->book, NULL);
  g_assert_cmpuint (n_alive, ==, 0);
}

static void
test_ten_quick_turns_are_all_in_the_air (Fixture *f, gconstpointer data)
{
  fixture_use_model (f, 100);
  gtk_page_flip_set_duration (f->book, ENDLESS_DURATION);
  for (int i = 0; i < 10; i++)
    gtk_page_flip_next (f->book);
  harness_wait_for_frame (f->widget);
  for (guint i = 0; i <= 10; i++)
    g_assert_true (gtk_widget_get_mapped (gtk_page_flip_get_nth_page (f->book, i)));
  assert_shows_item (f, 10);
}

static void
test_reader_keeps_their_place_in_mid_turn (Fixture *f, gconstpointer data)
{
  GtkStringList *model = fixture_use_model (f, 20);

  g_object_set (f->book, "page", 9, "duration", ENDLESS_DURATION, "progress", 0.3, NULL);
  gtk_page_flip_next (f->book);
  GtkWidget *current = gtk_page_flip_get_nth_page (f->book, 10);

  gtk_string_list_splice (model, 0, 1, (const char *[]){ "50", "51", "52", "53", NULL });
  gtk_string_list_splice (model, 16, 7, NULL);
  g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, 13);
  g_assert_true (gtk_page_flip_get_nth_page (f->book, 13) == current);
  g_assert_true (screen_shows (f->widget, 2, 2, numbered_color (9)));
  g_assert_true (screen_shows (f->widget, 398, 598, numbered_color (10)));

  /* The page under the leaf is replaced, and then removed. */
  gtk_string_list_splice (model, 13, 1, (const char *[]){ "77", NULL });
  g_assert_true (screen_shows (f->widget, 398, 598, numbered_color (77)));
  g_assert_true (gtk_page_flip_get_turning (f->book));
  gtk_string_list_remove (model, 13);
  assert_shows_item (f, 11);

  gtk_page_flip_previous (f->book);
  gtk_string_list_splice (model, 0, gtk_page_flip_get_n_pages (f->book), NULL);
  harness_wait_for_frame (f->widget);
  gtk_string_list_append (model, "5");
  assert_shows_item (f, 5);
}

static int
compare_descending (gconstpointer a, gconstpointer b, gpointer data)
{
  return strcmp (gtk_string_object_get_string ((gpointer) b),
                 gtk_string_object_get_string ((gpointer) a));
}

static void
test_reader_keeps_their_place_through_a_sort (Fixture *f, gconstpointer data)
{
  GtkSortListModel *sorted = gtk_sort_list_model_new (numbers_new (10), NULL);
  g_autoptr (GtkSorter) sorter =
      GTK_SORTER (gtk_custom_sorter_new (compare_descending, NULL, NULL));

  give_model (f, G_LIST_MODEL (sorted));
  g_signal_connect (f->book, "create-page", G_CALLBACK (numbered_page_new), NULL);
  gtk_page_flip_set_page (f->book, 2);
  assert_shows_item (f, 2);

  gtk_sort_list_model_set_sorter (sorted, sorter);
  g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, 7);
  assert_shows_item (f, 2);
}

static void
test_late_content_shows_on_both_sides_of_the_leaf (Fixture *f, gconstpointer data)
{
  fixture_use_model (f, 10);
  g_object_set (f->book, "page-layout", GTK_FX_PAGE_LAYOUT_SPREAD, "shadow-opacity", 0.0,
                "progress", 0.1, NULL);
  harness_wait_for_frame (f->widget);
  plain_page_set_color (gtk_page_flip_get_nth_page (f->book, 1), "#0ff");
  WAIT_UNTIL (screen_shows (f->widget, 205, 3, (Rgb){ 0, 255, 255 }));

  gtk_page_flip_set_progress (f->book, 0.9999);
  for (int i = 0; i < 4; i++)
    {
      plain_page_set_color (gtk_page_flip_get_nth_page (f->book, 2), i % 2 ? "#f0f" : "#ff0");
      WAIT_UNTIL (
          screen_shows (f->widget, 100, 300, (Rgb){ 255, i % 2 ? 0 : 255, i % 2 ? 255 : 0 }));
    }
}

static GtkWidget *
no_even_page (GtkPageFlip *book, GtkStringObject *item)
{
  return gtk_string_object_get_string (item)[0] % 2 == 0 ? NULL : numbered_page_new (book, item);
}

static void
test_missing_page_warns_once_and_is_blank (Fixture *f, gconstpointer data)
{
  give_model (f, numbers_new (10));
  g_signal_connect (f->book, "create-page", G_CALLBACK (no_even_page), NULL);
  g_test_expect_message ("GtkFx", G_LOG_LEVEL_WARNING, "*create-page*item 0*returned NULL");
  g_assert_true (screen_shows (f->widget, 200, 300, (Rgb){ 255, 255, 255 }));
  g_test_assert_expected_messages ();

  g_assert_null (gtk_page_flip_get_nth_page (f->book, 0));
  gtk_page_flip_go_to (f->book, 7);
  assert_shows_item (f, 7);
}

static GtkWidget *
the_book_itself (GtkPageFlip *book)
{
  return g_object_ref (GTK_WIDGET (book));
}

static void
test_other_misuse_is_named (Fixture *f, gconstpointer data)
{
  g_autoptr (GtkWidget) label = g_object_ref_sink (gtk_label_new (""));

  give_model (f, numbers_new (10));
  g_test_expect_message ("GtkFx", G_LOG_LEVEL_WARNING, "*no handler is connected");
  harness_wait_for_frame (f->widget);

  give_model (f, numbers_new (10));
  g_signal_connect (f->book, "create-page", G_CALLBACK (the_book_itself), NULL);
  g_test_expect_message ("GtkFx", G_LOG_LEVEL_WARNING, "*already has a parent");
  harness_wait_for_frame (f->widget);

  g_test_expect_message ("GtkFx", G_LOG_LEVEL_CRITICAL, "*has a model*");
  gtk_page_flip_append (f->book, label);
  g_test_expect_message ("GtkFx", G_LOG_LEVEL_WARNING, "*no page at index 10*");
  gtk_widget_activate_action (f->widget, "page.go-to", "u", 10);
  g_test_assert_expected_messages ();
  g_assert_cmpuint (gtk_page_flip_get_n_pages (f->book), ==, 10);
}

static void
test_first_handler_makes_the_page (Fixture *f, gconstpointer data)
{
  fixture_use_model (f, 20);
  g_signal_connect (f->book, "create-page", G_CALLBACK (counted_page_new), NULL);
  n_made = 0;
  gtk_page_flip_go_to (f->book, 15);
  assert_shows_item (f, 15);
  g_assert_cmpuint (n_made, ==, 0);
}

/* An endless book: making its last page fetches five more. */
static GtkWidget *
fetch_more (GtkPageFlip *book, GtkStringObject *item)
{
  guint count = gtk_page_flip_get_n_pages (book);

  if (g_ascii_strtoull (gtk_string_object_get_string (item), NULL, 10) == count - 1)
    for (guint i = count; i < count + 5; i++)
      gtk_string_list_take (GTK_STRING_LIST (gtk_page_flip_get_model (book)),
                            g_strdup_printf ("%u", i));
  return numbered_page_new (book, item);
}

static void
test_handler_may_grow_the_model (Fixture *f, gconstpointer data)
{
  give_model (f, numbers_new (2));
  g_signal_connect (f->book, "create-page", G_CALLBACK (fetch_more), NULL);
  assert_shows_item (f, 0);
  for (int i = 0; i < 20; i++)
    gtk_page_flip_next (f->book);
  assert_shows_item (f, 20);
}

static GtkWidget *
destroy_window (Fixture *f)
{
  g_signal_handlers_disconnect_by_data (f->book, f);
  gtk_window_destroy (f->window);
  return gtk_label_new ("");
}

static void
test_handler_may_destroy_the_window (Fixture *f, gconstpointer data)
{
  fixture_use_model (f, 20);
  g_signal_handlers_disconnect_by_func (f->book, numbered_page_new, NULL);
  g_signal_connect_swapped (f->book, "create-page", G_CALLBACK (destroy_window), f);
  gtk_page_flip_next (f->book);
  WAIT_UNTIL (!f->book);
}

static void
test_destroyed_in_mid_turn_it_falls_silent (Fixture *f, gconstpointer data)
{
  g_autoptr (GListModel) model = numbers_new (20);
  guint notified = 0;

  gtk_page_flip_set_model (f->book, model);
  g_signal_connect (f->book, "create-page", G_CALLBACK (counted_page_new), NULL);
  gtk_page_flip_set_duration (f->book, ENDLESS_DURATION);
  gtk_page_flip_next (f->book);
  harness_wait_for_frame (f->widget);

  g_autoptr (GObject) book = g_object_ref (G_OBJECT (f->book));

  gtk_window_destroy (f->window);
  harness_count (book, "notify", &notified);
  g_object_run_dispose (book);
  n_made = 0;
  gtk_string_list_remove (GTK_STRING_LIST (model), 0);
  WAIT_UNTIL (!g_main_context_pending (NULL));
  g_assert_cmpuint (notified + n_made + n_alive, ==, 0);
}

static GtkWidget *
sized_page_new (GtkPageFlip *book, GtkStringObject *item)
{
  GtkWidget *page = numbered_page_new (book, item);

  gtk_widget_set_size_request (
      page, g_str_equal (gtk_string_object_get_string (item), "50") ? 500 : 210, 330);
  return page;
}

static void
test_window_opens_at_the_size_of_the_pages (Fixture *f, gconstpointer data)
{
  g_autoptr (GListModel) model = numbers_new (100);
  GtkWidget *book = g_object_new (GTK_TYPE_PAGE_FLIP, "page", 20, "model", model, "page-layout",
                                  GTK_FX_PAGE_LAYOUT_SPREAD, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "child", book, NULL);

  g_signal_connect (book, "create-page", G_CALLBACK (sized_page_new), NULL);
  gtk_window_present (window);
  WAIT_UNTIL (gtk_widget_get_width (book) > 0);
  g_assert_cmpint (gtk_widget_get_width (book), ==, 420);
  g_assert_cmpint (gtk_widget_get_height (book), ==, 330);
  g_assert_cmpuint (gtk_page_flip_get_page (GTK_PAGE_FLIP (book)), ==, 20);

  gtk_page_flip_go_to (GTK_PAGE_FLIP (book), 50);
  WAIT_UNTIL (gtk_widget_get_width (book) == 1000);
  gtk_window_destroy (window);
}

static void
test_model_in_a_ui_file (Fixture *f, gconstpointer data)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (
      "<interface><object class='GtkPageFlip' id='book'>"
      "<property name='page'>2</property><property name='model'>items</property>"
      "<property name='page-layout'>auto</property><property name='orientation'>vertical</property>"
      "</object><object class='GtkStringList' id='items'>"
      "<items><item>0</item><item>1</item><item>2</item><item>3</item></items>"
      "</object></interface>",
      -1);
  GtkWidget *book = GTK_WIDGET (gtk_builder_get_object (builder, "book"));

  g_signal_connect (book, "create-page", G_CALLBACK (numbered_page_new), NULL);
  gtk_window_set_child (f->window, book);
  g_assert_true (screen_shows (book, 200, 100, numbered_color (2)));
  g_assert_true (screen_shows (book, 200, 500, numbered_color (3)));
}

static gboolean
is_even (gpointer item, gpointer data)
{
  return g_ascii_strtoull (gtk_string_object_get_string (item), NULL, 10) % 2 == 0;
}

static void
filter_at (Fixture *f, guint page, gboolean incremental)
{
  GtkFilterListModel *filtered = gtk_filter_list_model_new (numbers_new (5000), NULL);

  gtk_filter_list_model_set_incremental (filtered, incremental);
  give_model (f, G_LIST_MODEL (filtered));
  gtk_page_flip_set_page (f->book, page);
  assert_shows_item (f, page);
}

static void
keep_even_items (Fixture *f)
{
  GtkFilterListModel *filtered = GTK_FILTER_LIST_MODEL (gtk_page_flip_get_model (f->book));
  g_autoptr (GtkFilter) filter = GTK_FILTER (gtk_custom_filter_new (is_even, NULL, NULL));

  gtk_filter_list_model_set_filter (filtered, filter);
  WAIT_UNTIL (gtk_filter_list_model_get_pending (filtered) == 0);
}

static void
test_reader_keeps_their_place_through_a_filter (Fixture *f, gconstpointer data)
{
  g_signal_connect (f->book, "create-page", G_CALLBACK (numbered_page_new), NULL);
  filter_at (f, 3000, FALSE);
  g_autoptr (GtkWidget) page = g_object_ref (gtk_page_flip_get_nth_page (f->book, 3000));

  gtk_page_flip_set_progress (f->book, 0.3);
  keep_even_items (f);
  g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, 1500);
  g_assert_true (gtk_page_flip_get_nth_page (f->book, 1500) == page);
  g_assert_true (screen_shows (f->widget, 398, 598, numbered_color (3002)));

  filter_at (f, 101, FALSE);
  keep_even_items (f);
  g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, 51);

  filter_at (f, 3000, TRUE);
  keep_even_items (f);
  g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, 1500);
  assert_shows_item (f, 3000);
}

static void
test_item_replaced_by_itself_is_made_again (Fixture *f, gconstpointer data)
{
  GListModel *model = G_LIST_MODEL (fixture_use_model (f, 5));
  g_autoptr (GtkWidget) page = g_object_ref (gtk_page_flip_get_nth_page (f->book, 0));

  g_list_model_items_changed (model, 0, 1, 1);
  g_assert_null (gtk_widget_get_parent (page));
  assert_shows_item (f, 0);
}

static void
test_automatic_layout_does_not_swing_with_the_pages (Fixture *f, gconstpointer data)
{
  give_model (f, numbers_new (100));
  g_signal_connect (f->book, "create-page", G_CALLBACK (sized_page_new), NULL);
  gtk_page_flip_set_page_layout (f->book, GTK_FX_PAGE_LAYOUT_AUTO);
  fixture_resize (f, 800, 600);
  g_assert_cmpuint (gtk_page_flip_get_last_visible_page (f->book), ==, 1);

  for (guint page = 50; page <= 60; page += 10)
    {
      gtk_page_flip_set_page (f->book, page);
      harness_wait_for_quiet (f->widget);
      g_assert_cmpuint (gtk_page_flip_get_last_visible_page (f->book), ==, page);
    }
  fixture_resize (f, 810, 600);
  g_assert_cmpuint (gtk_page_flip_get_last_visible_page (f->book), ==, 61);
}

static void
jump_to_the_end (GtkPageFlip *book)
{
  gtk_page_flip_set_page (book, gtk_page_flip_get_n_pages (book) - 1);
}

/* Hiding takes the pointer off a page, and that must not drop pages that GTK is still visiting. */
static void
test_hiding_under_the_pointer_in_mid_turn_lands_the_leaf (Fixture *f, gconstpointer data)
{
  fixture_use_model (f, 100);
  gtk_page_flip_set_page_layout (f->book, GTK_FX_PAGE_LAYOUT_SPREAD);
  gtk_page_flip_set_duration (f->book, ENDLESS_DURATION);
  gtk_page_flip_go_to (f->book, 50);
  harness_wait_for_frame (f->widget);
  mouse_move (f->widget, 390, 300);

  g_signal_connect (f->book, "notify::turning", G_CALLBACK (jump_to_the_end), NULL);
  gtk_widget_set_child_visible (f->widget, FALSE);
  g_assert_false (gtk_page_flip_get_turning (f->book));
  gtk_widget_set_child_visible (f->widget, TRUE);
  assert_rests_on_page (f, 99);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  fixture_add ("/page-flip/model/long-book-does-the-work-of-a-short-one",
               test_long_book_does_the_work_of_a_short_one);
  fixture_add ("/page-flip/model/thousand-turns-keep-few-pages",
               test_thousand_turns_keep_few_pages);
  fixture_add ("/page-flip/model/ten-quick-turns-are-all-in-the-air",
               test_ten_quick_turns_are_all_in_the_air);
  fixture_add ("/page-flip/model/reader-keeps-their-place-in-mid-turn",
               test_reader_keeps_their_place_in_mid_turn);
  fixture_add ("/page-flip/model/reader-keeps-their-place-through-a-sort",
               test_reader_keeps_their_place_through_a_sort);
  fixture_add ("/page-flip/model/late-content-shows-on-both-sides-of-the-leaf",
               test_late_content_shows_on_both_sides_of_the_leaf);
  fixture_add ("/page-flip/model/missing-page-warns-once-and-is-blank",
               test_missing_page_warns_once_and_is_blank);
  fixture_add ("/page-flip/model/other-misuse-is-named", test_other_misuse_is_named);
  fixture_add ("/page-flip/model/first-handler-makes-the-page", test_first_handler_makes_the_page);
  fixture_add ("/page-flip/model/handler-may-grow-the-model", test_handler_may_grow_the_model);
  fixture_add ("/page-flip/model/handler-may-destroy-the-window",
               test_handler_may_destroy_the_window);
  fixture_add ("/page-flip/model/destroyed-in-mid-turn-it-falls-silent",
               test_destroyed_in_mid_turn_it_falls_silent);
  fixture_add ("/page-flip/model/window-opens-at-the-size-of-the-pages",
               test_window_opens_at_the_size_of_the_pages);
  fixture_add ("/page-flip/model/model-in-a-ui-file", test_model_in_a_ui_file);
  fixture_add ("/page-flip/model/reader-keeps-their-place-through-a-filter",
               test_reader_keeps_their_place_through_a_filter);
  fixture_add ("/page-flip/model/item-replaced-by-itself-is-made-again",
               test_item_replaced_by_itself_is_made_again);
  fixture_add ("/page-flip/model/automatic-layout-does-not-swing-with-the-pages",
               test_automatic_layout_does_not_swing_with_the_pages);
  fixture_add ("/page-flip/model/hiding-under-the-pointer-in-mid-turn-lands-the-leaf",
               test_hiding_under_the_pointer_in_mid_turn_lands_the_leaf);
  return g_test_run ();
}
