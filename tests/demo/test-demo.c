#include "demo-gallery.h"
#include "demo-plot.h"
#include "demo-support.h"
#include "demo-window.h"
#include "harness.h"
#include "screen.h"

#include <cairo-pdf.h>
#include <glib/gstdio.h>

#include <unistd.h>

static void
test_sample_book_turns_and_obeys_the_panel (void)
{
  GtkWidget *window = open_window (NULL);
  GtkPageFlip *book = wait_for_book (window);

  gtk_drop_down_set_selected (GTK_DROP_DOWN (find_named (window, "turn-style")), 1);
  gtk_range_set_value (GTK_RANGE (find_named (window, "duration")), 150);
  gtk_switch_set_active (GTK_SWITCH (find_named (window, "hard-covers")), FALSE);
  g_assert_cmpint (gtk_page_flip_get_turn_style (book), ==, GTK_FX_TURN_STYLE_FOLD);
  g_assert_cmpuint (gtk_page_flip_get_duration (book), ==, 150);
  g_assert_false (gtk_page_flip_get_hard_covers (book));

  mouse_click (window, 1000, 100, 1);
  g_assert_true (shows_text (window, "2–3 of 6"));
  gtk_drop_down_set_selected (GTK_DROP_DOWN (find_named (window, "page-layout")), 0);
  g_assert_true (shows_text (window, "2 of 6"));

  gtk_range_set_value (GTK_RANGE (find_named (window, "page")), 5);
  g_assert_true (shows_text (window, "The End"));
  g_assert_true (shows_text (window, "6 of 6"));
  close_window (window);
}

static void
test_scrolling_page_plots_and_refreshes (void)
{
  GtkWidget *window = open_window (NULL);
  GtkStack *pages = GTK_STACK (harness_find (window, GTK_TYPE_STACK));

  gtk_stack_set_visible_child_name (pages, "scrolling");
  harness_wait_for_quiet (window);

  GtkWidget *page = gtk_stack_get_visible_child (pages);
  GtkFxScrollArea *area = GTK_FX_SCROLL_AREA (harness_find (page, GTK_FX_TYPE_SCROLL_AREA));
  GtkSelectionModel *notes =
      gtk_list_view_get_model (GTK_LIST_VIEW (gtk_fx_scroll_area_get_child (area)));
  DemoPlot *plot = DEMO_PLOT (harness_find (page, DEMO_TYPE_PLOT));

  gtk_drop_down_set_selected (GTK_DROP_DOWN (find_named (page, "overscroll-style")), 1);
  g_assert_cmpint (gtk_fx_scroll_area_get_overscroll_style (area), ==,
                   GTK_FX_OVERSCROLL_STYLE_STRETCH);

  /* One jump, so that no pause can start the plot again. */
  gtk_adjustment_set_value (gtk_fx_scroll_area_get_vadjustment (area), 777);
  harness_wait_for_frame (window);
  g_assert_cmpfloat_with_epsilon (demo_plot_get_travel (plot, 0), 777, 1.1);
  g_assert_cmpfloat (demo_plot_get_travel (plot, 1), ==, 0);

  gtk_adjustment_set_value (gtk_fx_scroll_area_get_vadjustment (area), 0);
  harness_wait_for_frame (window);
  mouse_drag (window, 300, 180, 300, 480);
  mouse_release (window);
  WAIT_UNTIL (g_list_model_get_n_items (G_LIST_MODEL (notes)) == 100003);
  close_window (window);
}

static void
test_trails_page_has_three_looks (void)
{
  GtkWidget *window = open_window (NULL);
  GtkStack *pages = GTK_STACK (harness_find (window, GTK_TYPE_STACK));

  gtk_stack_set_visible_child_name (pages, "trails");
  harness_wait_for_quiet (window);

  GtkWidget *page = gtk_stack_get_visible_child (pages);
  GtkFxTrailOverlay *overlay =
      GTK_FX_TRAIL_OVERLAY (harness_find (page, GTK_FX_TYPE_TRAIL_OVERLAY));
  GtkStack *scenes = GTK_STACK (gtk_fx_trail_overlay_get_child (overlay));

  gtk_switch_set_active (GTK_SWITCH (find_named (page, "hold")), TRUE);
  mouse_drag (window, 200, 300, 600, 300);
  g_assert_true (screen_shows (window, 600, 300, (Rgb){ 255, 255, 255 }));
  mouse_release (window);

  gtk_stack_set_visible_child_name (scenes, "laser");
  g_assert_false (gtk_fx_trail_overlay_get_active (overlay));
  mouse_move (window, 600, 600);
  mouse_move (window, 300, 600);
  g_assert_true (gtk_fx_trail_overlay_get_active (overlay));

  gtk_stack_set_visible_child_name (scenes, "wind");
  harness_wait_for_quiet (window);
  g_assert_false (gtk_fx_trail_overlay_get_active (overlay));
  keyboard_set_down (window, GDK_KEY_d, TRUE);
  WAIT_UNTIL (gtk_fx_trail_overlay_get_active (overlay));
  keyboard_set_down (window, GDK_KEY_d, FALSE);

  gtk_drop_down_set_selected (GTK_DROP_DOWN (harness_find (page, GTK_TYPE_DROP_DOWN)), 1);
  g_assert_cmpint (gtk_fx_trail_overlay_get_smoothing (overlay), ==,
                   GTK_FX_TRAIL_SMOOTHING_QUADRATIC);
  close_window (window);
}

/* The middles of the two pages of a spread, and of a book that is closed. */
#define COVER 540, 400
#define LEFT_PAGE 300, 400
#define RIGHT_PAGE 780, 400

static const Rgb red = { 255, 0, 0 }, green = { 0, 255, 0 }, blue = { 0, 0, 255 };

static char *
make_room_for (const char *name)
{
  char *path = scratch_path (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  return path;
}

static GdkPixbuf *
picture_new (int width, int height, guint32 rgb)
{
  GdkPixbuf *picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);

  gdk_pixbuf_fill (picture, rgb << 8 | 0xff);
  return picture;
}

static void
write_picture (const char *name, guint32 rgb)
{
  g_autofree char *path = make_room_for (name);
  g_autoptr (GdkPixbuf) picture = picture_new (70, 100, rgb);

  g_assert_true (gdk_pixbuf_save (picture, path, "png", NULL, NULL));
}

static void
test_comic_as_people_save_it (void)
{
  write_picture ("comic/Vol 1/Chapter 10/1.png", 0x00ffff);
  write_picture ("comic/Vol 1/chapter 2/page10.PNG", 0xffff00);
  write_picture ("comic/Vol 1/chapter 2/Page2 caf\xe9.png", 0x0000ff);
  write_picture ("comic/Vol 1/chapter 2/page1.jpg", 0x00ff00);
  write_picture ("comic/Vol 1/front & <cover>.png", 0xff0000);
  write_picture ("comic/__MACOSX/Vol 1/._front.png", 0);
  write_file ("comic/Vol 1/Thumbs.db", "x", -1);
  write_file ("comic/ComicInfo.xml", "<ComicInfo/>", -1);

  g_autofree char *path = scratch_path ("comic");
  GtkWidget *window = open_window (path);
  GtkPageFlip *book = wait_for_book (window);

  g_assert_cmpuint (gtk_page_flip_get_n_pages (book), ==, 5);
  WAIT_UNTIL (screen_shows (window, COVER, red));
  gtk_page_flip_next (book);
  WAIT_UNTIL (screen_shows (window, LEFT_PAGE, green) && screen_shows (window, RIGHT_PAGE, blue));
  gtk_page_flip_next (book);
  WAIT_UNTIL (screen_shows (window, LEFT_PAGE, (Rgb){ 255, 255, 0 })
              && screen_shows (window, RIGHT_PAGE, (Rgb){ 0, 255, 255 }));
  close_window (window);
}

/* Stored on its side, with an EXIF block that says to turn it a quarter. */
static void
test_photographed_page_stands_upright (void)
{
  static const char exif[] = "\xff\xe1\0\x22"
                             "Exif\0\0"
                             "MM\0*\0\0\0\x08"
                             "\0\1\1\x12\0\3\0\0\0\1\0\6\0\0\0\0\0\0";
  g_autoptr (GdkPixbuf) picture = picture_new (200, 100, 0xff0000);
  g_autofree char *jpeg = NULL;
  gsize length;

  g_assert_true (gdk_pixbuf_save_to_buffer (picture, &jpeg, &length, "jpeg", NULL, NULL));
  g_autoptr (GString) file = g_string_new_len (jpeg, (gssize) length);

  g_string_insert_len (file, 2, exif, sizeof exif - 1);
  g_free (make_room_for ("photos/1.jpg"));
  write_file ("photos/1.jpg", file->str, (gssize) file->len);

  g_autofree char *path = scratch_path ("photos");
  GtkWidget *window = open_window (path);

  GtkPageFlip *book = wait_for_book (window);

  WAIT_UNTIL (gtk_page_flip_get_page_aspect_ratio (book) == 0.5);
  close_window (window);
}

static void
test_bad_picture_is_a_page_that_says_why (void)
{
  static const char *const causes[] = { "*/1.png”*empty", "*/2 <b>.jpg”*format*",
                                        "*/3.gif”*over the limit of 256 megapixels",
                                        "*/4.png”*does not exist" };
  static const char huge[] = "GIF89a\x20\x4e\x20\x4e\0\0\0;";
  g_autofree char *link = make_room_for ("bad/4.png");

  write_file ("bad/1.png", "", 0);
  write_file ("bad/2 <b>.jpg", "Not found, says the server", -1);
  write_file ("bad/3.gif", huge, sizeof huge - 1);
  g_assert_cmpint (symlink ("nowhere", link), ==, 0);
  write_picture ("bad/5.png", 0xff0000);

  g_autofree char *path = scratch_path ("bad");
  GtkWidget *window = open_window (path);
  GtkPageFlip *book = wait_for_book (window);

  g_assert_cmpuint (gtk_page_flip_get_n_pages (book), ==, 5);
  WAIT_UNTIL (gtk_page_flip_get_page_aspect_ratio (book) == 0.7);
  for (guint i = 0; i < G_N_ELEMENTS (causes); i++)
    {
      gtk_page_flip_set_page (book, i);
      WAIT_UNTIL (shows_text (window, causes[i]));
    }
  close_window (window);
}

static void
test_folder_that_is_no_comic (void)
{
  g_autofree char *link = make_room_for ("circle/again");

  g_free (make_room_for ("letters/a.txt"));
  write_file ("letters/a.txt", "Dear", -1);
  assert_refused ("letters", "letters", "The folder has no pictures.");
  g_assert_cmpint (symlink (".", link), ==, 0);
  assert_refused ("circle", "circle", "*a link leads in a circle.");
}

static void
test_sample_gallery_opens_a_picture_and_comes_back (void)
{
  GtkWidget *window = open_window (NULL);
  GtkWidget *grid = harness_find (window, GTK_FX_TYPE_DEFORM_GRID);

  gtk_widget_activate_action (window, "gallery.sample", NULL);
  WAIT_UNTIL (shows_text (grid, "Jade Ridge"));
  gtk_switch_set_active (GTK_SWITCH (find_named (window, "single-click-activate")), TRUE);
  mouse_click (window, 280, 140, 1);
  g_assert_true (shows_text (window, "Picture 2 of 143"));

  gtk_page_flip_set_page (GTK_PAGE_FLIP (gtk_window_get_focus (GTK_WINDOW (window))), 142);
  mouse_move (window, 700, 800);
  keyboard_set_down (window, GDK_KEY_Escape, TRUE);
  keyboard_set_down (window, GDK_KEY_Escape, FALSE);
  g_assert_true (shows_text (gtk_window_get_focus (GTK_WINDOW (window)), "Aurora Cove"));
  close_window (window);
}

static void
test_picture_is_pulled_down_to_its_tile (void)
{
  GtkWidget *window = open_window (NULL);
  GtkWidget *grid = harness_find (window, GTK_FX_TYPE_DEFORM_GRID);
  GtkFxTransitionBin *flight =
      GTK_FX_TRANSITION_BIN (gtk_widget_get_ancestor (grid, GTK_FX_TYPE_TRANSITION_BIN));

  gtk_widget_activate_action (window, "gallery.sample", NULL);
  WAIT_UNTIL (shows_text (grid, "Jade Ridge"));
  harness_wait_for_frame (window);
  g_signal_emit_by_name (grid, "activate", 1);
  g_assert_true (gtk_fx_transition_bin_get_running (flight));
  for (int pull = 50; pull <= 250; pull += 200)
    {
      WAIT_UNTIL (!gtk_fx_transition_bin_get_running (flight));
      g_assert_false (gtk_widget_get_mapped (grid));
      mouse_drag (window, 500, 300, 500, 300 + pull);
      g_assert_cmpfloat_with_epsilon (gtk_fx_transition_bin_get_progress (flight), pull / 700.0,
                                      0.03);
      mouse_release (window);
    }
  g_assert_true (gtk_widget_is_ancestor (gtk_window_get_focus (GTK_WINDOW (window)), grid));
  close_window (window);
}

static void
test_folder_is_browsed_by_name_and_says_what_is_wrong (void)
{
  write_picture ("album/10.png", 0x00ff00);
  write_picture ("album/2 has no ending", 0xff0000);
  write_picture ("album/.hidden.png", 0);
  write_file ("album/notes.txt", "Dear", -1);
  write_file ("album/empty.jpg", "", 0);

  g_autofree char *path = scratch_path ("album");
  GtkWidget *window = open_window_as (path, FALSE);
  DemoGallery *gallery = DEMO_GALLERY (harness_find (window, DEMO_TYPE_GALLERY));
  GtkWidget *grid = harness_find (window, GTK_FX_TYPE_DEFORM_GRID);

  WAIT_UNTIL (screen_shows (window, 80, 120, red) && screen_shows (window, 280, 120, green));
  WAIT_UNTIL (shows_text (window, "Cannot show *empty.jpg”: The file is empty"));
  gtk_widget_activate_action (grid, "list.activate-item", "u", 1);
  WAIT_UNTIL (screen_shows (window, 540, 400, green));
  g_assert_true (shows_text (window, "Picture 2 of 3"));

  g_autofree char *missing = make_room_for ("bare/gone");
  g_autoptr (GFile) gone = g_file_new_for_path (missing), bare = g_file_get_parent (gone);

  demo_gallery_browse (gallery, bare);
  WAIT_UNTIL (shows_text (window, "“bare” has no pictures."));
  demo_gallery_browse (gallery, gone);
  WAIT_UNTIL (shows_text (window, "Cannot list “gone”. The file does not exist."));
  close_window (window);
}

/* Between the darkest and the lightest pixel of a short line down the middle. */
static int
find_contrast (GtkWidget *window)
{
  g_autoptr (Shot) shot = shot_take (window);
  int low = 255, high = 0;

  for (int y = 390; y < 410; y++)
    {
      low = MIN (low, shot_at (shot, 540, y).green);
      high = MAX (high, shot_at (shot, 540, y).green);
    }
  return high - low;
}

/* Lines of one pixel, which are grey until the photo is at its own size. */
static void
test_large_photo_zooms_to_its_own_pixels (void)
{
  g_autofree char *path = scratch_path ("lines.png");
  g_autoptr (GdkPixbuf) picture = picture_new (4320, 2400, 0xffffff);

  for (int y = 0; y < 2400; y += 2)
    memset (gdk_pixbuf_get_pixels (picture) + (gsize) y * gdk_pixbuf_get_rowstride (picture), 0,
            (gsize) 3 * 4320);
  g_assert_true (gdk_pixbuf_save (picture, path, "png", NULL, "compression", "1", NULL));

  GtkWidget *window = open_window (path);

  WAIT_UNTIL (screen_shows (window, 540, 400, (Rgb){ 128, 128, 128 }));
  g_object_set (gtk_window_get_focus (GTK_WINDOW (window)), "zoom", 20.0, NULL);
  WAIT_UNTIL (find_contrast (window) > 200);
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
test_pdf_pages_turn (void)
{
  g_autofree char *path = write_pdf ("Années & <more>.pdf", 300);
  GtkWidget *window = open_window (path);
  GtkPageFlip *book = wait_for_book (window);

  g_assert_cmpuint (gtk_page_flip_get_n_pages (book), ==, 300);
  WAIT_UNTIL (screen_shows (window, COVER, red));

  mouse_drag (window, 760, 700, 160, 650);
  WAIT_UNTIL (screen_shows (window, 760, 700, blue));
  mouse_release (window);
  g_assert_true (shows_text (window, "2–3 of 300"));
  WAIT_UNTIL (screen_shows (window, LEFT_PAGE, green));

  gtk_page_flip_go_to (book, 299);
  WAIT_UNTIL (screen_shows (window, COVER, blue) && !gtk_page_flip_get_turning (book));
  gtk_page_flip_set_page (book, 0);
  WAIT_UNTIL (screen_shows (window, COVER, red));
  close_window (window);
}

static void
test_pdf_sharpens_after_a_zoom (void)
{
  g_autofree char *path = scratch_path ("lines.pdf");
  cairo_surface_t *surface = cairo_pdf_surface_create (path, 600, 400);
  cairo_t *cr = cairo_create (surface);

  for (int line = 0; line < 1000; line++)
    cairo_rectangle (cr, 0, 0.4 * line, 600, 0.2);
  cairo_fill (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  GtkWidget *window = open_window (path);
  GtkPageFlip *book = wait_for_book (window);

  WAIT_UNTIL (!screen_shows (window, 540, 400, (Rgb){ 255, 255, 255 }));
  g_assert_cmpint (find_contrast (window), <, 150);
  gtk_page_flip_set_zoom (book, 16);
  WAIT_UNTIL (find_contrast (window) > 240);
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
  g_free (write_pdf ("long.pdf", 100001));
  assert_refused ("long.pdf", "long.pdf", "*has 100001 pages*at most 100000.");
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

  g_test_add_func ("/demo/sample-book", test_sample_book_turns_and_obeys_the_panel);
  g_test_add_func ("/demo/scrolling", test_scrolling_page_plots_and_refreshes);
  g_test_add_func ("/demo/trails", test_trails_page_has_three_looks);
  g_test_add_func ("/demo/gallery/sample", test_sample_gallery_opens_a_picture_and_comes_back);
  g_test_add_func ("/demo/gallery/pull", test_picture_is_pulled_down_to_its_tile);
  g_test_add_func ("/demo/gallery/folder", test_folder_is_browsed_by_name_and_says_what_is_wrong);
  g_test_add_func ("/demo/comic/as-people-save-it", test_comic_as_people_save_it);
  g_test_add_func ("/demo/comic/photographed-page", test_photographed_page_stands_upright);
  g_test_add_func ("/demo/comic/bad-picture", test_bad_picture_is_a_page_that_says_why);
  g_test_add_func ("/demo/comic/no-comic", test_folder_that_is_no_comic);
  g_test_add_func ("/demo/photo", test_large_photo_zooms_to_its_own_pixels);
#if HAVE_PDF
  g_test_add_func ("/demo/pdf/sharpens", test_pdf_sharpens_after_a_zoom);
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
