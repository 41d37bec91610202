/* Text files. */
#include "demo-support.h"
#include "demo-text.h"
#include "harness.h"

#include <unistd.h>

#define NOVEL                                                                                      \
  "The paper bends and does not stretch, so a corner that\n"                                       \
  "is pulled across the book rolls over, and the next page\n"                                      \
  "shows.\n"                                                                                       \
  "\n"                                                                                             \
  "A <b>second</b> paragraph follows after one blank line,\n"                                      \
  "and it too is wrapped.\n"                                                                       \
  "\n\n\n"                                                                                         \
  "Chapter 2\n"                                                                                    \
  "\n\n"                                                                                           \
  "  A line of verse,\n"                                                                           \
  "  and its rhyme.\n"                                                                             \
  "\n"                                                                                             \
  "紙は曲がりますが伸びません。だから角を引くとページは丸\n"            \
  "くなります。\n"

#define JOINED                                                                                     \
  "The paper bends and does not stretch, so a corner that is pulled across the book rolls over, "  \
  "and the next page shows.\n"                                                                     \
  "A <b>second</b> paragraph follows after one blank line, and it too is wrapped.\n"               \
  "Chapter 2\n"                                                                                    \
  "A line of verse,\nand its rhyme.\n\n"                                                           \
  "紙は曲がりますが伸びません。だから角を引くとページは丸くなります。\n"

static void
assert_reads_as (const char *contents, const char *expected)
{
  g_autofree char *path = scratch_path ("a.txt");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  write_file ("a.txt", contents, -1);

  g_autoptr (DemoText) text = demo_text_read (file, NULL, NULL);

  g_assert_cmpstr (text->paragraphs->str, ==, expected);
}

static void
test_wrapped_lines_are_joined_however_the_file_was_saved (void)
{
  static const char *const line_ends[] = { "\n", "\r\n", "\r", " \t\n" };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (line_ends); i++)
    {
      g_autoptr (GString) saved = g_string_new (i % 2 ? "\xef\xbb\xbf" NOVEL : NOVEL);

      g_string_replace (saved, "\n", line_ends[i / 2], 0);
      assert_reads_as (saved->str, JOINED);
    }
}

static void
test_other_lines_stay_apart (void)
{
  g_autofree char *line = g_strnfill (150, 'a'), *lines = g_strdup_printf ("%s\n%s\n", line, line);

  assert_reads_as (lines, lines);
  assert_reads_as ("eggs\nmilk\nflour", "eggs\nmilk\nflour\n");
  assert_reads_as (
      "  The first paragraph is indented, and has no blank line\n"
      "after it, though its last line is full to the very end.\n"
      "  So is the second.\n",
      "The first paragraph is indented, and has no blank line after it, though its last "
      "line is full to the very end.\nSo is the second.\n");
  assert_reads_as ("", "");
}

static void
test_window_shows_its_chapters_as_pages (void)
{
  g_autofree char *path = scratch_path ("NOVEL.TXT");

  write_file ("NOVEL.TXT", NOVEL, -1);

  GtkWidget *window = open_window (path);

  wait_for_book (window);
  WAIT_UNTIL (shows_text (window, "1–2 of 2"));
  close_window (window);
}

static void
test_bad_file_gets_its_cause (void)
{
  g_autofree char *path = scratch_path ("large.txt");

  write_file ("latin.txt", "one\ntwo\ncaf\xe9\n", -1);
  assert_refused ("latin.txt", "latin.txt", "Line 3 is not UTF-8*");
  write_file ("wide.txt", "\xff\xfeo\0n\0e\0", 8);
  assert_refused ("wide.txt", "wide.txt", "Line 1 is not UTF-8*");
  write_file ("large.txt", "", 0);
  g_assert_cmpint (truncate (path, (DEMO_MAX_TEXT_MIB << 20) + 1), ==, 0);
  assert_refused ("large.txt", "large.txt", "*larger than 64 MiB*");
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/demo/text/wrapped-lines-are-joined-however-the-file-was-saved",
                   test_wrapped_lines_are_joined_however_the_file_was_saved);
  g_test_add_func ("/demo/text/other-lines-stay-apart", test_other_lines_stay_apart);
  g_test_add_func ("/demo/text/window-shows-its-chapters-as-pages",
                   test_window_shows_its_chapters_as_pages);
  g_test_add_func ("/demo/text/bad-file-gets-its-cause", test_bad_file_gets_its_cause);
  return g_test_run ();
}
