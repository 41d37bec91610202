/* Pictures as pages, and the sides on which pages lie. A spread is 800 x 600. */
#include "fixture.h"
#include "grid-fixture.h"
#include "pictures.h"

#define WHITE ((Rgb){ 255, 255, 255 })
#define DESK ((Rgb){ 0, 0, 0 })

static guint n_made;

static GFile *
scan_new (guint number, gboolean is_wide)
{
  g_autofree char *name = g_strdup_printf ("%s %u.png", is_wide ? "wide" : "upright", number);
  g_autoptr (GBytes) contents =
      picture_encode ("png", is_wide ? 80 : 40, 60, numbered_color (number));

  return picture_write (name, contents);
}

static void
open_model (Fixture *f, GListModel *model)
{
  fixture_set_css (f, "window { background: black; }");
  g_object_set (f->book, "model", model, "page-layout", GTK_FX_PAGE_LAYOUT_SPREAD, "has-cover",
                TRUE, "easing", GTK_FX_EASING_LINEAR, NULL);
  fixture_resize (f, 2 * PAGE_WIDTH, PAGE_HEIGHT);
  harness_wait_for_quiet (f->widget);
}

/* Such as "uuwu": upright and wide pictures. */
static GListStore *
open_scans (Fixture *f, const char *shapes)
{
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_OBJECT);

  for (guint i = 0; shapes[i]; i++)
    {
      g_autoptr (GFile) file = scan_new (i, shapes[i] == 'w');

      g_list_store_append (files, file);
    }
  open_model (f, G_LIST_MODEL (files));
  return files;
}

static char
name_color (Rgb color)
{
  for (guint i = 0; i < 10; i++)
    if (rgb_difference (color, numbered_color (i)) <= 1)
      return (char) ('0' + i);
  if (rgb_difference (color, WHITE) <= 1)
    return '_';
  return (char) (rgb_difference (color, DESK) <= 1 ? '-' : '?');
}

/* What the screen shows on the left and the right of each opening: a page, `_` for a blank or `-`. */
static void
assert_reads_as (Fixture *f, const char *expected)
{
  g_autoptr (GString) seen = g_string_new (NULL);

  gtk_page_flip_set_page (f->book, 0);
  for (gboolean is_last = FALSE; !is_last; fixture_land (f))
    {
      harness_wait_for_quiet (f->widget);
      g_autoptr (Shot) shot = shot_take (f->widget);

      g_string_append_printf (seen, "%c%c ", name_color (shot_at (shot, 200, 20)),
                              name_color (shot_at (shot, 600, 20)));
      is_last =
          gtk_page_flip_get_last_visible_page (f->book) == gtk_page_flip_get_n_pages (f->book) - 1;
      gtk_page_flip_next (f->book);
    }
  g_assert_cmpstr (g_strchomp (seen->str), ==, expected);
}

static void
test_wide_picture_is_found_in_both_directions (Fixture *f, gconstpointer data)
{
  open_scans (f, "uuuwuuuu");
  assert_reads_as (f, "-0 12 33 45 67");
  gtk_page_flip_set_reading_direction (f->book, GTK_TEXT_DIR_RTL);
  assert_reads_as (f, "0- 21 33 54 76");
  g_assert_cmpuint (gtk_page_flip_get_n_pages (f->book), ==, 8);
}

static void
test_album_of_wide_pictures_still_pairs (Fixture *f, gconstpointer data)
{
  open_scans (f, "wwwww");
  gtk_page_flip_set_page (f->book, 3);
  harness_wait_for_quiet (f->widget);
  g_assert_cmpuint (gtk_page_flip_get_first_visible_page (f->book), ==, 3);
  g_assert_cmpuint (gtk_page_flip_get_last_visible_page (f->book), ==, 4);
}

static void
test_sides_are_honoured_with_a_blank (Fixture *f, gconstpointer data)
{
  open_scans (f, "uuuuuu");
  gtk_page_flip_set_page_side (f->book, 1, GTK_FX_PAGE_SIDE_RIGHT);
  gtk_page_flip_set_page_side (f->book, 3, GTK_FX_PAGE_SIDE_LEFT);
  assert_reads_as (f, "-0 _1 2_ 34 5-");
  gtk_page_flip_set_reading_direction (f->book, GTK_TEXT_DIR_RTL);
  assert_reads_as (f, "0- 21 3_ 54");
}

static void
test_wide_page_has_no_gutter_and_turns_by_halves (Fixture *f, gconstpointer data)
{
  open_scans (f, "uuuwuuuu");
  gtk_page_flip_set_page (f->book, 1);
  harness_wait_for_quiet (f->widget);
  g_assert_false (screen_shows (f->widget, 401, 300, numbered_color (2)));

  gtk_page_flip_set_page (f->book, 3);
  harness_wait_for_quiet (f->widget);
  g_assert_true (screen_shows (f->widget, 401, 300, numbered_color (3)));

  g_object_set (f->book, "shadow-opacity", 0.0, "progress", 0.4, NULL);
  g_assert_true (screen_shows (f->widget, 20, 20, numbered_color (3)));
  g_assert_true (screen_shows (f->widget, 790, 590, numbered_color (5)));
  gtk_page_flip_set_progress (f->book, -0.4);
  g_assert_true (screen_shows (f->widget, 780, 20, numbered_color (3)));
  g_assert_true (screen_shows (f->widget, 10, 590, numbered_color (1)));
}

static void
test_wide_page_shows_whole_when_pages_are_single (Fixture *f, gconstpointer data)
{
  open_scans (f, "uuuwu");
  g_object_set (f->book, "page-layout", GTK_FX_PAGE_LAYOUT_SINGLE, "page", 3, NULL);
  fixture_resize (f, PAGE_WIDTH, PAGE_HEIGHT);
  harness_wait_for_quiet (f->widget);
  g_assert_true (screen_shows (f->widget, 398, 152, numbered_color (3)));
  g_assert_true (screen_shows (f->widget, 200, 148, WHITE));
}

static void
test_page_stays_in_view_when_a_wide_one_is_learnt_late (Fixture *f, gconstpointer data)
{
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);

  for (guint i = 0; i < 60; i++)
    {
      g_autoptr (GFile) file = scan_new (i % 8, i == 1);

      g_list_store_append (files, file);
    }
  open_scans (f, "u");
  g_object_set (f->book, "model", files, "page", 50, NULL);
  g_assert_cmpuint (gtk_page_flip_get_first_visible_page (f->book), ==, 49);
  harness_wait_for_quiet (f->widget);
  g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, 50);
  g_assert_cmpuint (gtk_page_flip_get_first_visible_page (f->book), ==, 50);
  g_assert_true (screen_shows (f->widget, 200, 20, numbered_color (2)));
}

static void
test_side_follows_its_page (Fixture *f, gconstpointer data)
{
  GListStore *files = open_scans (f, "uuuu");
  gpointer reversed[4];

  gtk_page_flip_set_page_side (f->book, 1, GTK_FX_PAGE_SIDE_WIDE);
  for (guint i = 0; i < 4; i++)
    reversed[3 - i] = g_list_model_get_item (G_LIST_MODEL (files), i);
  g_list_store_splice (files, 0, 4, reversed, 4);
  g_assert_cmpint (gtk_page_flip_get_page_side (f->book, 1), ==, GTK_FX_PAGE_SIDE_AUTO);
  g_assert_cmpint (gtk_page_flip_get_page_side (f->book, 2), ==, GTK_FX_PAGE_SIDE_WIDE);
  g_list_store_remove (files, 0);
  g_assert_cmpint (gtk_page_flip_get_page_side (f->book, 1), ==, GTK_FX_PAGE_SIDE_WIDE);
  for (guint i = 0; i < 4; i++)
    g_object_unref (reversed[i]);

  g_test_expect_message ("GtkFx", G_LOG_LEVEL_WARNING, "*3*");
  gtk_page_flip_set_page_side (f->book, 3, GTK_FX_PAGE_SIDE_LEFT);
  g_test_assert_expected_messages ();
}

static const char *
read_failure (Fixture *f, guint index)
{
  GtkWidget *label = harness_find (gtk_page_flip_get_nth_page (f->book, index), GTK_TYPE_LABEL);

  return label ? gtk_label_get_text (GTK_LABEL (label)) : "";
}

static void
test_each_kind_of_item_shows_and_a_bad_one_says_why (Fixture *f, gconstpointer data)
{
  g_autoptr (GListStore) items = g_list_store_new (G_TYPE_OBJECT);
  g_autoptr (GFile) file = scan_new (0, FALSE), missing = picture_file ("<b>gone & lost.png");
  g_autoptr (GFileInfo) info = g_file_info_new ();
  g_autoptr (GFile) second = scan_new (1, FALSE);
  g_autoptr (GdkTexture) plain = gdk_texture_new_from_file (second, NULL);
  g_autoptr (GBytes) junk = g_bytes_new_static ("Not found, says the server", 26);
  g_autoptr (GtkFxPhoto) named =
      g_object_new (GTK_FX_TYPE_PHOTO, "name", "p4.jpg", "bytes", junk, NULL);

  g_file_info_set_attribute_object (info, "standard::file", G_OBJECT (file));
  g_list_store_splice (items, 0, 0, (gpointer[]){ info, plain, missing, named }, 4);
  open_model (f, G_LIST_MODEL (items));
  assert_reads_as (f, "-0 1_ _-");
  g_assert_true (g_pattern_match_simple ("*<b>gone & lost.png*not exist*", read_failure (f, 2)));
  g_assert_true (g_pattern_match_simple ("*p4.jpg*format*", read_failure (f, 3)));
}

static GObject *
counted_file_new (guint position)
{
  n_made++;
  return G_OBJECT (picture_file (position == 3 ? "wide 3.png" : "upright 0.png"));
}

static void
test_long_book_looks_at_no_more_files_than_a_short_one (Fixture *f, gconstpointer data)
{
  g_autoptr (GListModel) few = endless_model_new (20, counted_file_new);
  g_autoptr (GListModel) many = endless_model_new (100000, counted_file_new);

  open_scans (f, "uuuw");
  n_made = 0;
  open_model (f, few);

  guint n_for_few = n_made;

  n_made = 0;
  open_model (f, many);
  g_assert_cmpuint (n_made, ==, n_for_few);
  gtk_page_flip_set_page (f->book, 4);
  g_assert_cmpuint (gtk_page_flip_get_first_visible_page (f->book), ==, 4);
}

static void
test_changes_never_walk_a_model_that_makes_its_items (Fixture *f, gconstpointer data)
{
  g_autoptr (GListModel) million = endless_model_new (1000000, counted_file_new);
  g_autoptr (GListModel) more = endless_model_new (500000, counted_file_new);
  g_autoptr (GListStore) parts = g_list_store_new (G_TYPE_LIST_MODEL);
  g_autoptr (GtkFlattenListModel) all =
      gtk_flatten_list_model_new (g_object_ref (G_LIST_MODEL (parts)));

  open_scans (f, "uuuw");
  g_list_store_append (parts, million);
  g_object_set (f->book, "model", all, "page-layout", GTK_FX_PAGE_LAYOUT_SINGLE, "page", 700000,
                NULL);
  gtk_page_flip_set_page_side (f->book, 900000, GTK_FX_PAGE_SIDE_WIDE);
  harness_wait_for_quiet (f->widget);

  n_made = 0;
  g_list_model_items_changed (million, 0, 1000000, 1000000);
  g_assert_cmpint (gtk_page_flip_get_page_side (f->book, 900000), ==, GTK_FX_PAGE_SIDE_WIDE);
  g_list_store_append (parts, more);
  harness_wait_for_quiet (f->widget);
  g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, 700000);
  g_list_store_remove_all (parts);
  g_list_store_append (parts, million);
  harness_wait_for_quiet (f->widget);
  g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, 700000);
  g_assert_cmpuint (n_made, <, 100);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  fixture_add ("/page-flip/pictures/wide-picture-is-found-in-both-directions",
               test_wide_picture_is_found_in_both_directions);
  fixture_add ("/page-flip/pictures/album-of-wide-pictures-still-pairs",
               test_album_of_wide_pictures_still_pairs);
  fixture_add ("/page-flip/pictures/sides-are-honoured-with-a-blank",
               test_sides_are_honoured_with_a_blank);
  fixture_add ("/page-flip/pictures/wide-page-has-no-gutter-and-turns-by-halves",
               test_wide_page_has_no_gutter_and_turns_by_halves);
  fixture_add ("/page-flip/pictures/wide-page-shows-whole-when-pages-are-single",
               test_wide_page_shows_whole_when_pages_are_single);
  fixture_add ("/page-flip/pictures/page-stays-in-view-when-a-wide-one-is-learnt-late",
               test_page_stays_in_view_when_a_wide_one_is_learnt_late);
  fixture_add ("/page-flip/pictures/side-follows-its-page", test_side_follows_its_page);
  fixture_add ("/page-flip/pictures/each-kind-of-item-shows-and-a-bad-one-says-why",
               test_each_kind_of_item_shows_and_a_bad_one_says_why);
  fixture_add ("/page-flip/pictures/long-book-looks-at-no-more-files-than-a-short-one",
               test_long_book_looks_at_no_more_files_than_a_short_one);
  fixture_add ("/page-flip/pictures/changes-never-walk-a-model-that-makes-its-items",
               test_changes_never_walk_a_model_that_makes_its_items);
  return g_test_run ();
}
