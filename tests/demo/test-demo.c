#include "demo-window.h"
#include "harness.h"
#include "screen.h"

#include <cairo-pdf.h>
#include <glib/gstdio.h>

static char *
scratch_path (const char *name)
{
  return g_build_filename (g_get_user_runtime_dir (), name, NULL);
}

static GtkWidget *
open_window (const char *path)
{
  g_autoptr (GFile) file = path ? g_file_new_for_path (path) : NULL;
  GtkWindow *window = demo_window_new (NULL, file);

  mouse_leave ();
  gtk_window_present (window);
  harness_wait_for_frame (GTK_WIDGET (window));
  return GTK_WIDGET (window);
}

static void
close_window (GtkWidget *window)
{
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  gtk_window_destroy (GTK_WINDOW (window));
  WAIT_UNTIL (!window);
}

static GtkPageFlip *
wait_for_book (GtkWidget *window)
{
  WAIT_UNTIL (harness_find (window, GTK_TYPE_PAGE_FLIP));
  return GTK_PAGE_FLIP (harness_find (window, GTK_TYPE_PAGE_FLIP));
}

static gboolean
shows_text (GtkWidget *widget, const char *pattern)
{
  gboolean found = GTK_IS_LABEL (widget) && gtk_widget_get_mapped (widget)
                   && g_pattern_match_simple (pattern, gtk_label_get_text (GTK_LABEL (widget)));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = shows_text (child, pattern);
  return found;
}

static void
assert_refused (const char *name, const char *shown_name, const char *cause)
{
  g_autofree char *path = scratch_path (name);
  g_autofree char *title = g_strdup_printf ("Cannot open “%s”", shown_name);
  GtkWidget *window = open_window (path);

  WAIT_UNTIL (shows_text (window, title));
  g_assert_true (shows_text (window, cause));

  gtk_widget_activate_action (window, "book.sample", NULL);
  g_assert_true (shows_text (window, "The Turning Page"));
  close_window (window);
}

static void
test_sample_book_turns_and_obeys_its_controls (void)
{
  GtkWidget *window = open_window (NULL);
  GtkPageFlip *book = wait_for_book (window);
  GtkWidget *controls = gtk_page_flip_get_nth_page (book, 3);

  gtk_drop_down_set_selected (GTK_DROP_DOWN (harness_find (controls, GTK_TYPE_DROP_DOWN)), 1);
  gtk_range_set_value (GTK_RANGE (harness_find (controls, GTK_TYPE_SCALE)), 150);
  g_assert_cmpint (gtk_page_flip_get_turn_style (book), ==, GTK_FX_TURN_STYLE_FOLD);
  g_assert_cmpuint (gtk_page_flip_get_duration (book), ==, 150);

  for (guint page = 1; page < gtk_page_flip_get_n_pages (book); page++)
    {
      gtk_widget_activate_action (window, "book.next", NULL);
      WAIT_UNTIL (!gtk_page_flip_get_turning (book));
    }
  g_assert_true (shows_text (window, "The End"));
  g_assert_true (shows_text (window, "6 of 6"));
  close_window (window);
}

#if HAVE_PDF

/* The pages are red, green and blue in turn. */
static char *
write_pdf (const char *name, int n_pages)
{
  char *path = scratch_path (name);
  cairo_surface_t *surface = cairo_pdf_surface_create (path, 420, 595);
  cairo_t *cr = cairo_create (surface);

  for (int i = 0; i < n_pages; i++)
    {
      cairo_set_source_rgb (cr, i % 3 == 0, i % 3 == 1, i % 3 == 2);
      cairo_paint (cr);
      cairo_show_page (cr);
    }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return path;
}

static void
write_file (const char *name, const char *contents, gssize length)
{
  g_autofree char *path = scratch_path (name);

  g_assert_true (g_file_set_contents (path, contents, length, NULL));
}

static gboolean
shows_color (GtkWidget *window, int x, int y, Rgb color)
{
  g_autoptr (Shot) shot = shot_take (window);

  return rgb_difference (shot_at (shot, x, y), color) <= 1;
}

static void
test_pdf_pages_turn (void)
{
  g_autofree char *path = write_pdf ("Années & <more>.pdf", 300);
  GtkWidget *window = open_window (path);
  GtkPageFlip *book = wait_for_book (window);

  g_assert_cmpuint (gtk_page_flip_get_n_pages (book), ==, 300);
  WAIT_UNTIL (shows_color (window, 270, 400, (Rgb){ 255, 0, 0 }));

  mouse_drag (window, 500, 700, 150, 650);
  WAIT_UNTIL (shows_color (window, 490, 700, (Rgb){ 0, 255, 0 }));
  g_assert_true (shows_color (window, 60, 100, (Rgb){ 255, 0, 0 }));
  mouse_release (window);
  g_assert_true (shows_text (window, "2 of 300"));

  gtk_page_flip_go_to (book, 299);
  WAIT_UNTIL (shows_color (window, 270, 400, (Rgb){ 0, 0, 255 }));
  gtk_page_flip_set_page (book, 0);
  WAIT_UNTIL (shows_color (window, 270, 400, (Rgb){ 255, 0, 0 }));
  close_window (window);
}

static void
test_missing_file (void)
{
  assert_refused ("<b>Q&A.pdf", "<b>Q&A.pdf", "The file does not exist.");
  assert_refused ("caf\xe9.pdf", "caf*.pdf", "The file does not exist.");
}

static void
test_file_that_is_no_pdf (void)
{
  g_autofree char *folder = scratch_path ("folder");

  g_mkdir (folder, 0700);
  assert_refused ("folder", "folder", "It is a folder*");
  write_file ("empty.pdf", "", 0);
  assert_refused ("empty.pdf", "empty.pdf", "The file is empty.");
  write_file ("page.pdf", "<html>Not found</html>", -1);
  assert_refused ("page.pdf", "page.pdf", "The file is not a PDF.");
}

static void
test_damaged_pdf (void)
{
  g_autofree char *path = write_pdf ("cut.pdf", 3);
  g_autofree char *contents = NULL;
  gsize length;

  g_assert_true (g_file_get_contents (path, &contents, &length, NULL));
  write_file ("cut.pdf", contents, (gssize) length / 3);
  assert_refused ("cut.pdf", "cut.pdf", "The PDF is damaged*");
}

/* No password gives these hashes, the empty one included. */
static void
test_locked_pdf (void)
{
  write_file ("locked.pdf",
              "%PDF-1.4\n"
              "1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n"
              "2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj\n"
              "3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 9 9]>> endobj\n"
              "4 0 obj <</Filter/Standard/V 1/R 2/P -4/O(0123456789abcdef0123456789abcdef)"
              "/U(0123456789abcdef0123456789abcdef)>> endobj\n"
              "trailer <</Root 1 0 R/Encrypt 4 0 R/Size 5/ID[(a)(a)]>>\n%%EOF\n",
              -1);
  assert_refused ("locked.pdf", "locked.pdf", "The PDF is locked*");
}

static void
test_too_many_pages (void)
{
  g_free (write_pdf ("long.pdf", 10001));
  assert_refused ("long.pdf", "long.pdf", "*has 10001 pages*at most 10000.");
}

#else

static void
test_says_why_it_cannot_read_pdfs (void)
{
  assert_refused ("any.pdf", "any.pdf", "*built without poppler-glib*");
}

#endif

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/demo/sample-book", test_sample_book_turns_and_obeys_its_controls);
#if HAVE_PDF
  g_test_add_func ("/demo/pdf/pages-turn", test_pdf_pages_turn);
  g_test_add_func ("/demo/pdf/missing", test_missing_file);
  g_test_add_func ("/demo/pdf/no-pdf", test_file_that_is_no_pdf);
  g_test_add_func ("/demo/pdf/damaged", test_damaged_pdf);
  g_test_add_func ("/demo/pdf/locked", test_locked_pdf);
  g_test_add_func ("/demo/pdf/too-many-pages", test_too_many_pages);
#else
  g_test_add_func ("/demo/pdf/unavailable", test_says_why_it_cannot_read_pdfs);
#endif
  return g_test_run ();
}
