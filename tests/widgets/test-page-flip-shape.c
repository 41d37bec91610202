/* Where the paper lies in the book, and what makes it look like one. */
#include "fixture.h"

#define RED ((Rgb){ 255, 0, 0 })
#define GREEN ((Rgb){ 0, 255, 0 })
#define BLUE ((Rgb){ 0, 0, 255 })
#define DESK ((Rgb){ 0, 0, 0 })

/* Pages of 300 x 600 in a book of 800 x 600. */
static void
open_shaped_book (Fixture *f)
{
  fixture_set_css (f, "window { background: black; }");
  g_object_set (f->book, "page-aspect-ratio", 0.5, "page-layout", GTK_FX_PAGE_LAYOUT_AUTO,
                "shadow-opacity", 0.0, "easing", GTK_FX_EASING_LINEAR, NULL);
  fixture_resize (f, 800, 600);
}

static void
assert_paper_spans (Fixture *f, int y, int left, int right)
{
  g_autoptr (Shot) shot = shot_take (f->widget);
  int first = 0, last = shot->width / shot->scale;

  while (first < last && rgb_difference (shot_at (shot, first, y), DESK) < 10)
    first++;
  while (first < last && rgb_difference (shot_at (shot, last - 1, y), DESK) < 10)
    last--;
  g_assert_cmpint (first, ==, left);
  g_assert_cmpint (last, ==, right);
}

static GtkWidget *
note_geometry (GtkPageFlip *book, GObject *item, GString *seen)
{
  if (seen->len == 0)
    g_string_printf (seen, "%d x %d, %d", gtk_page_flip_get_page_width (book),
                     gtk_page_flip_get_page_height (book), gtk_page_flip_get_is_spread (book));
  return plain_page_new ("red");
}

static void
test_geometry_is_known_in_the_first_create_page (Fixture *f, gconstpointer data)
{
  for (int shaped = FALSE; shaped <= TRUE; shaped++)
    {
      g_autoptr (GtkStringList) items = gtk_string_list_new ((const char *[]){ "a", "b", NULL });
      g_autoptr (GString) seen = g_string_new (NULL);
      GtkWidget *book =
          g_object_new (GTK_TYPE_PAGE_FLIP, "model", items, "page-layout", GTK_FX_PAGE_LAYOUT_AUTO,
                        "page-aspect-ratio", shaped * 0.5, NULL);
      GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", 800,
                                        "default-height", 600, "child", book, NULL);

      g_signal_connect (book, "create-page", G_CALLBACK (note_geometry), seen);
      gtk_window_present (window);
      harness_wait_for_frame (book);
      g_assert_cmpstr (seen->str, ==, shaped ? "300 x 600, 1" : "400 x 600, 1");
      gtk_window_destroy (window);
    }
}

static void
test_paper_is_centred_and_a_click_beside_it_turns (Fixture *f, gconstpointer data)
{
  open_shaped_book (f);
  assert_paper_spans (f, 300, 100, 700);
  mouse_click (f->widget, 780, 300, 1);
  assert_rests_on_page (f, 2);
  mouse_drag (f->widget, 20, 300, 700, 300);
  mouse_release (f->widget);
  assert_rests_on_page (f, 0);
}

static void
test_book_shrinks_below_its_pages_and_says_so (Fixture *f, gconstpointer data)
{
  guint n_layouts = 0, n_widths = 0;

  open_shaped_book (f);
  gtk_widget_set_size_request (gtk_page_flip_get_nth_page (f->book, 0), 290, 580);
  harness_count (f->book, "notify::is-spread", &n_layouts);
  harness_count (f->book, "notify::page-width", &n_widths);
  fixture_resize (f, 240, 600);
  g_assert_cmpint (gtk_widget_get_width (f->widget), ==, 240);
  g_assert_false (gtk_page_flip_get_is_spread (f->book));
  g_assert_cmpint (gtk_page_flip_get_page_height (f->book), ==, 480);
  g_assert_cmpuint (n_layouts, ==, 1);
  g_assert_cmpuint (n_widths, ==, 1);
  g_assert_true (screen_shows (f->widget, 238, 538, RED));
  g_assert_true (screen_shows (f->widget, 238, 542, DESK));
  g_signal_handlers_disconnect_by_data (f->book, &n_layouts);
  g_signal_handlers_disconnect_by_data (f->book, &n_widths);
}

static void
test_closed_book_is_centred_and_slides_open (Fixture *f, gconstpointer data)
{
  open_shaped_book (f);
  gtk_page_flip_set_has_cover (f->book, TRUE);
  assert_paper_spans (f, 300, 250, 550);
  gtk_page_flip_set_progress (f->book, 0.6);
  g_assert_true (screen_shows (f->widget, 580, 590, BLUE));
  g_assert_true (screen_shows (f->widget, 695, 590, DESK));
  gtk_page_flip_set_progress (f->book, 1);
  assert_paper_spans (f, 300, 100, 700);
  gtk_page_flip_set_page (f->book, 3);
  assert_paper_spans (f, 300, 250, 550);
}

static void
test_edges_move_from_one_side_to_the_other (Fixture *f, gconstpointer data)
{
  open_shaped_book (f);
  fixture_use_model (f, 22);
  gtk_page_flip_set_thickness (f->book, 20);
  assert_paper_spans (f, 300, 100, 720);
  gtk_page_flip_set_page (f->book, 6);
  assert_paper_spans (f, 300, 94, 714);
  gtk_page_flip_set_progress (f->book, 1);
  assert_paper_spans (f, 300, 94, 712);
  g_object_set (f->book, "progress", 0.0, "reading-direction", GTK_TEXT_DIR_RTL, NULL);
  assert_paper_spans (f, 300, 86, 706);
}

/* A cover that was clipped would fill the top row from the spine to its free edge. */
static void
test_swinging_cover_is_not_clipped_flat (Fixture *f, gconstpointer data)
{
  open_shaped_book (f);
  g_object_set (f->book, "page-aspect-ratio", 0.0, "has-cover", TRUE, "hard-covers", TRUE,
                "progress", 0.35, NULL);
  g_autoptr (Shot) shot = shot_take (f->widget);
  int at_top = 0, at_middle = 0;

  for (int x = 0; x < 800; x++)
    {
      at_top += shot_at (shot, x, 0).red > 100;
      at_middle += shot_at (shot, x, 300).red > 100;
    }
  g_assert_cmpint (at_middle, >, 100);
  g_assert_cmpint (at_top, <, at_middle / 8);
}

static void
test_gutter_is_styled_apart_from_the_shadow (Fixture *f, gconstpointer data)
{
  open_shaped_book (f);
  gtk_page_flip_set_shadow_opacity (f->book, 0.5);
  g_assert_false (screen_shows (f->widget, 401, 20, GREEN));
  fixture_set_css (f, "pageflip > shadow > gutter { color: transparent; }");
  g_assert_true (screen_shows (f->widget, 401, 20, GREEN));

  gtk_page_flip_set_progress (f->book, 0.3);
  g_autoptr (Shot) shaded = shot_take (f->widget);

  gtk_page_flip_set_shadow_opacity (f->book, 0);
  g_autoptr (Shot) bare = shot_take (f->widget);

  g_assert_cmpint (shot_count_differences (shaded, bare, 10), >, 1000);
  fixture_set_css (f, "pageflip > shadow > gutter { color: blue; }");
  g_autoptr (Shot) blue = shot_take (f->widget);

  g_assert_cmpint (shot_at (blue, 398, 20).blue, >, 20);
}

static void
test_pages_slide_with_the_pointer (Fixture *f, gconstpointer data)
{
  gtk_page_flip_set_turn_style (f->book, GTK_FX_TURN_STYLE_SLIDE);
  mouse_drag (f->widget, 350, 300, 100, 340);
  g_assert_true (screen_shows (f->widget, 148, 5, RED));
  g_assert_true (screen_shows (f->widget, 148, 595, RED));
  g_assert_false (screen_shows (f->widget, 152, 5, RED));
  g_assert_true (screen_shows (f->widget, 200, 5, GREEN));
  mouse_release (f->widget);
  assert_rests_on_page (f, 1);
  g_assert_true (screen_shows (f->widget, 1, 5, GREEN));
}

static void
test_pages_change_at_once_with_no_style (Fixture *f, gconstpointer data)
{
  gtk_page_flip_set_turn_style (f->book, GTK_FX_TURN_STYLE_NONE);
  gtk_page_flip_next (f->book);
  g_assert_false (gtk_page_flip_get_turning (f->book));
  g_assert_true (screen_shows (f->widget, 200, 300, GREEN));
  mouse_drag (f->widget, 380, 580, 60, 580);
  g_assert_true (screen_shows (f->widget, 390, 590, GREEN));
  mouse_release (f->widget);
  g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, 2);
  g_assert_true (screen_shows (f->widget, 200, 300, BLUE));
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  fixture_add ("/page-flip/shape/geometry-is-known-in-the-first-create-page",
               test_geometry_is_known_in_the_first_create_page);
  fixture_add ("/page-flip/shape/paper-is-centred-and-a-click-beside-it-turns",
               test_paper_is_centred_and_a_click_beside_it_turns);
  fixture_add ("/page-flip/shape/book-shrinks-below-its-pages-and-says-so",
               test_book_shrinks_below_its_pages_and_says_so);
  fixture_add ("/page-flip/shape/closed-book-is-centred-and-slides-open",
               test_closed_book_is_centred_and_slides_open);
  fixture_add ("/page-flip/shape/edges-move-from-one-side-to-the-other",
               test_edges_move_from_one_side_to_the_other);
  fixture_add ("/page-flip/shape/swinging-cover-is-not-clipped-flat",
               test_swinging_cover_is_not_clipped_flat);
  fixture_add ("/page-flip/shape/gutter-is-styled-apart-from-the-shadow",
               test_gutter_is_styled_apart_from_the_shadow);
  fixture_add ("/page-flip/shape/pages-slide-with-the-pointer", test_pages_slide_with_the_pointer);
  fixture_add ("/page-flip/shape/pages-change-at-once-with-no-style",
               test_pages_change_at_once_with_no_style);
  return g_test_run ();
}
