/* Comics in archives. */
#include "demo-comic.h"
#include "demo-support.h"
#include "harness.h"
#include "pictures.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gstdio.h>

#include <unistd.h>

#define N_COMIC_PAGES 200

typedef struct archive Archive;

/* The ending of the name chooses the format. */
static Archive *
archive_start (const char *name, const char *options)
{
  g_autofree char *path = scratch_path (name);
  Archive *archive = archive_write_new ();

  archive_write_set_format_by_name (archive, g_str_has_suffix (name, ".cb7")   ? "7zip"
                                             : g_str_has_suffix (name, ".cbt") ? "pax"
                                                                               : "zip");
  g_assert_cmpint (archive_write_set_options (archive, options), ==, ARCHIVE_OK);
  archive_write_set_passphrase (archive, "secret");
  archive_write_set_bytes_per_block (archive, 0);
  g_assert_cmpint (archive_write_open_filename (archive, path), ==, ARCHIVE_OK);
  return archive;
}

static void
add_entry (Archive *archive, const char *name, gconstpointer data, gsize length)
{
  struct archive_entry *entry = archive_entry_new ();

  archive_entry_set_pathname (entry, name);
  archive_entry_set_mode (entry, AE_IFREG | 0644);
  archive_entry_set_size (entry, (la_int64_t) length);
  g_assert_cmpint (archive_write_header (archive, entry), ==, ARCHIVE_OK);
  if (data)
    archive_write_data (archive, data, length);
  archive_entry_free (entry);
}

static void
add_text (Archive *archive, const char *name, const char *text)
{
  add_entry (archive, name, text, strlen (text));
}

static DemoComic *
read_comic (const char *name)
{
  g_autofree char *path = scratch_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  DemoComic *comic = demo_comic_read (file, NULL, &error);

  g_assert_no_error (error);
  return comic;
}

/* Each page's contents, with a `+` if it is wide. */
static void
assert_pages (const DemoComic *comic, const char *expected)
{
  g_autoptr (GString) pages = g_string_new (NULL);

  for (guint i = 0; i < comic->pages->len; i++)
    {
      const DemoComicPage *page = comic->pages->pdata[i];

      g_string_append_len (pages, g_bytes_get_data (page->bytes, NULL),
                           (gssize) g_bytes_get_size (page->bytes));
      g_string_append (pages, page->is_wide ? "+" : "");
    }
  g_assert_cmpstr (pages->str, ==, expected);
}

static void
test_pages_are_sorted_as_people_number_and_junk_is_left_out (void)
{
  static const char *const names[] = { "a.cbz", "a.cb7", "a.cbt", "zip called.cbr" };
  static const char *const entries[][2] = {
    { "v1/p42.5.jpg", "d" },
    { "v1/P100.JPG", "e" },
    { "v10/p1.png", "g" },
    { "v1/p42.jpg", "c" },
    { "__MACOSX/v1/._p42.jpg", "!" },
    { "v1/Thumbs.db", "!" },
    { "v1/.DS_Store", "!" },
    { "v1/._p5.jpg", "!" },
    { "v1/p5.webp", "b" },
    { "v2/p01.jpeg", "f" },
    { "cover.jpg", "a" },
    { "release.nfo", "!" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      Archive *archive = archive_start (names[i], NULL);

      for (guint j = 0; j < G_N_ELEMENTS (entries); j++)
        add_text (archive, entries[j][0], entries[j][1]);
      archive_write_free (archive);
      g_autoptr (DemoComic) comic = read_comic (names[i]);

      assert_pages (comic, "abcdefg");
    }
}

static DemoComic *
read_with_info (const char *info, const char *encoding)
{
  Archive *archive = archive_start ("info.cbz", NULL);
  gsize length;
  g_autofree char *encoded = g_convert (info, -1, encoding, "UTF-8", NULL, &length, NULL);

  for (char page[] = "a", name[] = "a.png"; page[0] < 'f'; name[0] = ++page[0])
    add_text (archive, name, page);
  add_entry (archive, "comicinfo.xml", encoded, length);
  archive_write_free (archive);
  return read_comic ("info.cbz");
}

#define INFO_BODY                                                                                  \
  "<Manga>\r\n YesAndRightToLeft\r\n</Manga><Pages><Page Image='0' Type='Deleted'/>"               \
  "<Page Image='2' Type='FrontCover'/><Page Image='3' DoublePage='True'/>"                         \
  "<Page Image='4' DoublePage='false'/><Page Image='77' DoublePage='true'/></Pages></ComicInfo>"

static void
test_comic_info_is_honoured_however_it_was_saved (void)
{
  static const char *const files[][2] = {
    { "<ComicInfo>" INFO_BODY, "UTF-8" },
    { "\ufeff<?xml version='1.0'?>\r\n<!-- é --><ComicInfo xmlns='urn:x'>" INFO_BODY, "UTF-8" },
    { "<?xml version='1.0' encoding='utf-16'?><ComicInfo>" INFO_BODY, "UTF-16" },
    { "<?xml version='1.0' encoding='ISO-8859-1'?><ComicInfo><Title>é</Title>" INFO_BODY,
      "ISO-8859-1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (DemoComic) comic = read_with_info (files[i][0], files[i][1]);

      assert_pages (comic, "cbd+e");
      g_assert_true (comic->right_to_left);
      g_assert_null (comic->notice);
    }

  g_autoptr (DemoComic) damaged = read_with_info ("<ComicInfo><Manga>Yes", "UTF-8");

  assert_pages (damaged, "abcde");
  g_assert_false (damaged->right_to_left);
  g_assert_nonnull (strstr (damaged->notice, "ComicInfo.xml is damaged"));
}

static Rgb
page_color (guint page)
{
  return (Rgb){ 20 + (int) page, 250 - (int) page, 60 * (int) (page % 4) };
}

static gboolean
is_wide (guint page)
{
  return page % 23 == 3;
}

static void
write_comic (const char *name, gboolean right_to_left)
{
  Archive *archive = archive_start (name, NULL);

  for (guint page = N_COMIC_PAGES; page-- > 0;)
    {
      g_autofree char *entry = g_strdup_printf ("Page %u.png", page);
      g_autoptr (GBytes) picture =
          picture_encode ("png", is_wide (page) ? 140 : 70, 100, page_color (page));

      add_entry (archive, entry, g_bytes_get_data (picture, NULL), g_bytes_get_size (picture));
    }
  if (right_to_left)
    add_text (archive, "ComicInfo.xml", "<ComicInfo><Manga>YesAndRightToLeft</Manga></ComicInfo>");
  archive_write_free (archive);
}

static gboolean
shows_page (GtkWidget *book, double share, guint page)
{
  double x, y;

  gtk_widget_translate_coordinates (book, GTK_WIDGET (gtk_widget_get_root (book)),
                                    share * gtk_widget_get_width (book),
                                    gtk_widget_get_height (book) / 2.0, &x, &y);
  return screen_shows (book, x, y, page_color (page));
}

static void
read_through (GtkPageFlip *book, gboolean right_to_left)
{
  GtkWidget *widget = GTK_WIDGET (book);
  double earlier = right_to_left ? 0.7 : 0.3;

  for (guint page = 1; page < N_COMIC_PAGES - 1;
       page = gtk_page_flip_get_last_visible_page (book) + 1)
    {
      gboolean is_pair = !is_wide (page) && !is_wide (page + 1);

      gtk_page_flip_next (book);
      WAIT_UNTIL (shows_page (widget, earlier, page));
      g_assert_cmpuint (gtk_page_flip_get_first_visible_page (book), ==, page);
      g_assert_cmpuint (gtk_page_flip_get_last_visible_page (book), ==, page + is_pair);
      if (is_pair || is_wide (page))
        WAIT_UNTIL (shows_page (widget, 1 - earlier, page + is_pair));
    }
}

static void
test_long_comic_reads_in_both_directions_and_on_a_phone (void)
{
  g_autofree char *path = scratch_path ("long.cbz");

  for (int right_to_left = FALSE; right_to_left <= TRUE; right_to_left++)
    {
      write_comic ("long.cbz", right_to_left);

      GtkWidget *window = open_window (path);
      GtkPageFlip *book = wait_for_book (window);

      g_assert_cmpint (g_unlink (path), ==, 0);
      g_assert_cmpuint (gtk_page_flip_get_n_pages (book), ==, N_COMIC_PAGES);
      gtk_page_flip_set_duration (book, 0);
      WAIT_UNTIL (shows_page (GTK_WIDGET (book), 0.5, 0));
      read_through (book, right_to_left);

      gtk_page_flip_set_page (book, 26);
      gtk_window_set_default_size (GTK_WINDOW (window), 360, 700);
      harness_wait_for_quiet (window);
      g_assert_cmpint (gtk_widget_get_width (window), <=, 360);
      g_assert_false (gtk_page_flip_get_is_spread (book));
      WAIT_UNTIL (shows_page (GTK_WIDGET (book), 0.1, 26));
      gtk_page_flip_set_zoom (book, 3);
      gtk_page_flip_next (book);
      WAIT_UNTIL (shows_page (GTK_WIDGET (book), 0.5, 27));
      g_assert_cmpfloat (gtk_page_flip_get_zoom (book), ==, 3);
      close_window (window);
    }
}

static void
test_bad_archive_says_why (void)
{
  g_autofree char *path = scratch_path ("cut.cbz"), *contents = NULL;
  gsize length;

  write_file ("empty.cbz", "", 0);
  assert_refused ("empty.cbz", "empty.cbz", "The file is empty.");
  write_file ("page.cbr", "<html>Not found</html>", -1);
  assert_refused ("page.cbr", "page.cbr", "The file is not a ZIP, RAR, 7z or tar archive.");
  archive_write_free (archive_start ("bare.cbz", NULL));
  assert_refused ("bare.cbz", "bare.cbz", "The archive has no pictures.");

  Archive *locked = archive_start ("locked.cbz", "zip:encryption=zipcrypt");

  add_text (locked, "1.png", "hidden");
  archive_write_free (locked);
  assert_refused ("locked.cbz", "locked.cbz", "The archive is locked with a password.");

  write_comic ("cut.cbz", FALSE);
  g_assert_true (g_file_get_contents (path, &contents, &length, NULL));
  write_file ("cut.cbz", contents, (gssize) length / 2);
  assert_refused ("cut.cbz", "cut.cbz", "The archive is damaged or incomplete*");
}

static void
test_archive_past_a_limit_is_refused (void)
{
  Archive *crowded = archive_start ("crowded.cbt", NULL), *huge = archive_start ("huge.cbt", NULL);

  for (int i = 0; i <= 10000; i++)
    add_text (crowded, "1.png", "");
  archive_write_free (crowded);
  assert_refused ("crowded.cbt", "crowded.cbt", "*over 10000 files*");

  /* Only the header is written, and the rest is a hole. */
  g_autofree char *path = scratch_path ("huge.cbt");

  add_entry (huge, "1.png", NULL, 3UL << 30);
  archive_write_fail (huge);
  archive_write_free (huge);
  g_assert_cmpint (truncate (path, (3L << 30) + 4096), ==, 0);
  assert_refused ("huge.cbt", "huge.cbt", "*over 2048 MiB*");
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/demo/archives/pages-are-sorted-as-people-number-and-junk-is-left-out",
                   test_pages_are_sorted_as_people_number_and_junk_is_left_out);
  g_test_add_func ("/demo/archives/comic-info-is-honoured-however-it-was-saved",
                   test_comic_info_is_honoured_however_it_was_saved);
  g_test_add_func ("/demo/archives/long-comic-reads-in-both-directions-and-on-a-phone",
                   test_long_comic_reads_in_both_directions_and_on_a_phone);
  g_test_add_func ("/demo/archives/bad-archive-says-why", test_bad_archive_says_why);
  g_test_add_func ("/demo/archives/archive-past-a-limit-is-refused",
                   test_archive_past_a_limit_is_refused);
  return g_test_run ();
}
