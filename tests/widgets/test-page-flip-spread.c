/* Spreads, directions and covers, as they appear on the screen. */
#include "fixture.h"

#define DESK ((Rgb){ 0, 0, 0 })

static void
open_spread (Fixture *f, guint n_pages, guint page)
{
  fixture_set_css (f, "window { background: black; }");
  fixture_use_model (f, n_pages);
  g_object_set (f->book, "page-layout", GTK_FX_PAGE_LAYOUT_SPREAD, "page", page, NULL);
  fixture_resize (f, 2 * PAGE_WIDTH, PAGE_HEIGHT);
}

static Shot *
shot_at_progress (Fixture *f, double progress)
{
  gtk_page_flip_set_progress (f->book, progress);
  return shot_take (f->widget);
}

static void
add_dot (Fixture *f, guint page, int x, int y)
{
  plain_page_set_dot (gtk_page_flip_get_nth_page (f->book, page), x, y);
}

/* A leaf in the air is a little shaded. */
#define assert_page_at(shot, x, y, number)                                                         \
  g_assert_cmpint (rgb_difference (shot_at (shot, x, y), numbered_color (number)), <, 25)
#define assert_dark_at(shot, x, y)                                                                 \
  g_assert_cmpint (rgb_difference (shot_at (shot, x, y), DESK), <, 40)

static void
test_next_page_is_on_the_back_of_the_leaf (Fixture *f, gconstpointer data)
{
  open_spread (f, 8, 2);
  gtk_page_flip_set_turn_style (f->book, GTK_FX_TURN_STYLE_FOLD);

  /* This is behind (357, 456) of the front, which the fold at 0.25 carries to (97.8, 413.0). */
  add_dot (f, 4, PAGE_WIDTH - 357, 456);
  g_autoptr (Shot) shot = shot_at_progress (f, 0.25);

  assert_page_at (shot, 200, 300, 2);
  assert_page_at (shot, 480, 20, 3);
  assert_page_at (shot, 540, 413, 4);
  assert_dark_at (shot, 497.8, 413);
  assert_page_at (shot, 780, 500, 5);

  gtk_page_flip_next (f->book);
  assert_rests_on_page (f, 4);
}

static void
test_turning_back_is_the_mirror_image (Fixture *f, gconstpointer data)
{
  open_spread (f, 8, 4);
  gtk_page_flip_set_turn_style (f->book, GTK_FX_TURN_STYLE_FOLD);
  add_dot (f, 3, 357, 456);
  g_autoptr (Shot) shot = shot_at_progress (f, -0.25);

  assert_page_at (shot, 600, 300, 5);
  assert_page_at (shot, 320, 20, 4);
  assert_page_at (shot, 260, 413, 3);
  assert_dark_at (shot, 302.2, 413);
  assert_page_at (shot, 20, 500, 2);
}

/* Pages of text, in every binding, on a book of odd size with padding. */
static void
test_turn_starts_and_ends_on_the_picture_at_rest (Fixture *f, gconstpointer data)
{
  fixture_set_css (f, "pageflip { padding: 7px 10px 4px 5px; } window { background: blue; }");
  for (guint i = 0; i < N_PAGES; i++)
    {
      GtkWidget *text = g_object_new (GTK_TYPE_LABEL, "label", "Thin strokes\nshow any blur",
                                      "xalign", 0.1 * i, "yalign", 0.2 * i, NULL);

      fixture_replace_page (f, i, text);
    }

  for (guint binding = 0; binding < 16; binding++)
    {
      g_object_set (f->book, "page-layout", binding & 1, "orientation", binding >> 1 & 1,
                    "reading-direction", binding & 4 ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR,
                    "hard-covers", binding >= 8, "has-cover", TRUE, "page", 0, NULL);
      g_autoptr (Shot) closed = shot_at_progress (f, 0);
      g_autoptr (Shot) lifting = shot_at_progress (f, 1e-12);
      g_autoptr (Shot) landing = shot_at_progress (f, 1);

      gtk_page_flip_set_page (f->book, 1);
      g_autoptr (Shot) open = shot_take (f->widget);
      g_autoptr (Shot) lifting_back = shot_at_progress (f, -1e-12);
      g_autoptr (Shot) landing_back = shot_at_progress (f, -1);

      g_test_message ("binding %u", binding);
      g_assert_cmpint (shot_count_differences (closed, open, 1), >, 100);
      g_assert_cmpint (shot_count_differences (closed, lifting, 1), ==, 0);
      g_assert_cmpint (shot_count_differences (open, landing, 1), ==, 0);
      g_assert_cmpint (shot_count_differences (open, lifting_back, 1), ==, 0);
      g_assert_cmpint (shot_count_differences (closed, landing_back, 1), ==, 0);
    }
}

static void
test_right_to_left_mirrors_the_leaf_but_not_the_print (Fixture *f, gconstpointer data)
{
  open_spread (f, 8, 2);
  add_dot (f, 2, 300, 100);
  add_dot (f, 3, 30, 30);
  g_autoptr (Shot) usual = shot_at_progress (f, 0.1);

  /* The dots move to the other side of their pages, so the two pictures are mirror images. */
  gtk_page_flip_set_reading_direction (f->book, GTK_TEXT_DIR_RTL);
  add_dot (f, 2, PAGE_WIDTH - 300, 100);
  add_dot (f, 3, PAGE_WIDTH - 30, 30);
  harness_wait_for_quiet (f->widget);
  g_autoptr (Shot) mirrored = shot_take (f->widget);
  int differing = 0;

  for (int y = 0; y < usual->height; y++)
    for (int x = 0; x < usual->width; x++)
      differing +=
          rgb_difference (shot_pixel (usual, x, y), shot_pixel (mirrored, usual->width - 1 - x, y))
          > 16;
  g_assert_cmpint (differing, <, 10);
  assert_dark_at (mirrored, 370, 30);
  assert_page_at (mirrored, 2, 598, 5);
  g_assert_cmpint (gtk_widget_get_direction (gtk_page_flip_get_nth_page (f->book, 3)), ==,
                   GTK_TEXT_DIR_LTR);

  gtk_page_flip_next (f->book);
  assert_rests_on_page (f, 4);
}

static void
test_vertical_book_turns_up_like_a_notepad (Fixture *f, gconstpointer data)
{
  fixture_use_model (f, 4);
  add_dot (f, 0, 30, 100);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (f->book), GTK_ORIENTATION_VERTICAL);
  g_autoptr (Shot) shot = shot_at_progress (f, 0.1);

  assert_dark_at (shot, 30, 100);
  assert_page_at (shot, 398, 2, 0);
  assert_page_at (shot, 398, 598, 1);
  assert_page_at (shot, 100, 598, 1);
}

static void
test_lone_pages_leave_the_other_side_empty (Fixture *f, gconstpointer data)
{
  open_spread (f, 5, 4);
  g_autoptr (Shot) odd_end = shot_take (f->widget);

  g_object_set (f->book, "has-cover", TRUE, "page", 0, NULL);
  g_autoptr (Shot) cover = shot_take (f->widget);

  g_assert_cmpint (rgb_difference (shot_at (odd_end, 399, 300), numbered_color (4)), <=, 1);
  assert_dark_at (odd_end, 400, 300);
  assert_dark_at (cover, 399, 300);
  g_assert_cmpint (rgb_difference (shot_at (cover, 400, 300), numbered_color (0)), <=, 1);

  gtk_page_flip_next (f->book);
  g_assert_cmpuint (gtk_page_flip_get_first_visible_page (f->book), ==, 1);
  g_assert_cmpuint (gtk_page_flip_get_last_visible_page (f->book), ==, 2);
  fixture_land (f);

  /* The other page of the spread is already there. */
  gtk_page_flip_go_to (f->book, 2);
  g_assert_false (gtk_page_flip_get_turning (f->book));
  gtk_page_flip_previous (f->book);
  assert_rests_on_page (f, 0);
}

static int
column_height (const Shot *shot, double x)
{
  int height = 0;

  for (int y = 0; y < shot->height; y++)
    height += rgb_difference (shot_pixel (shot, (int) (x * shot->scale), y), DESK) > 20;
  return height / shot->scale;
}

/* At 120 degrees the free edge is 200 px past the spine, and 1 / (1 - 346 / 2000) times as tall. That is
 * 605 px, so the book leans until it is 600. */
static void
test_hard_cover_swings_in_perspective (Fixture *f, gconstpointer data)
{
  open_spread (f, 6, 0);
  fixture_set_css (f, "pageflip { padding: 50px 0; } window { background: black; }");
  g_object_set (f->book, "has-cover", TRUE, "hard-covers", TRUE, "easing", GTK_FX_EASING_LINEAR,
                NULL);
  g_autoptr (Shot) shot = shot_at_progress (f, 0.61304);

  g_assert_cmpint (column_height (shot, 198), ==, 0);
  g_assert_cmpfloat_with_epsilon (column_height (shot, 201), 599.5, 0.6);
  g_assert_cmpfloat_with_epsilon (column_height (shot, 230), 584, 2);
  g_assert_cmpfloat_with_epsilon (column_height (shot, 300), 548, 2);
  g_assert_cmpfloat_with_epsilon (column_height (shot, 398), 497, 2);
  g_assert_cmpint (rgb_difference (shot_at (shot, 210, 300), numbered_color (1)), <, 30);
  assert_page_at (shot, 780, 300, 2);

  /* The leaves inside still curl, which leaves the top of the recto flat. */
  gtk_page_flip_set_page (f->book, 1);
  g_autoptr (Shot) inner = shot_at_progress (f, 0.3);

  assert_page_at (inner, 725, 52, 2);
  assert_page_at (inner, 798, 548, 4);
}

static void
test_gutter_and_shadows_follow_css (Fixture *f, gconstpointer data)
{
  open_spread (f, 8, 0);
  for (guint i = 0; i < 4; i++)
    plain_page_set_color (gtk_page_flip_get_nth_page (f->book, i), "white");
  g_autoptr (Shot) plain = shot_take (f->widget);

  g_assert_cmpint (shot_at (plain, 400, 300).red, <, 220);
  for (int x = 0; x < 60; x++)
    {
      g_assert_cmpint (
          rgb_difference (shot_at (plain, 400 + x, 300), shot_at (plain, 399 - x, 300)), <=, 2);
      g_assert_cmpint (shot_at (plain, 401 + x, 300).red, >=, shot_at (plain, 400 + x, 300).red);
    }
  assert_rgb (shot_at (plain, 460, 300), 255, 255, 255);

  fixture_set_css (f, "pageflip > shadow { color: red; }");
  harness_wait_for_quiet (f->widget);
  g_autoptr (Shot) at_rest = shot_take (f->widget);
  g_autoptr (Shot) turning = shot_at_progress (f, 0.16);

  g_assert_true (shot_at (at_rest, 400, 300).red == 255 && shot_at (at_rest, 400, 300).blue < 220);
  g_assert_true (shot_at (turning, 662, 400).red == 255 && shot_at (turning, 662, 400).blue < 180);

  gtk_page_flip_set_shadow_opacity (f->book, 0);
  g_autoptr (Shot) unshaded = shot_at_progress (f, 0);

  assert_rgb (shot_at (unshaded, 400, 300), 255, 255, 255);
}

static void
test_current_page_stays_in_view_through_a_resize (Fixture *f, gconstpointer data)
{
  static const guint counts[] = { 6, 5, 2, 1 };
  GtkStringList *model = fixture_use_model (f, 6);

  g_object_set (f->book, "page-layout", GTK_FX_PAGE_LAYOUT_AUTO, "duration", ENDLESS_DURATION,
                NULL);
  for (guint i = 0; i < 2 * G_N_ELEMENTS (counts); i++)
    {
      guint count = counts[i / 2], page = count - 1, cover = i % 2;

      gtk_string_list_splice (model, count, gtk_page_flip_get_n_pages (f->book) - count, NULL);
      g_object_set (f->book, "has-cover", cover, "page", 0, NULL);
      gtk_page_flip_go_to (f->book, page);
      g_assert_true (gtk_page_flip_get_turning (f->book) == (count > 1));
      fixture_resize (f, 800, 600);
      g_assert_true (
          screen_shows (f->widget, (page + cover) % 2 ? 600 : 200, 300, numbered_color (page)));
      g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, page);

      gtk_page_flip_previous (f->book);
      page = gtk_page_flip_get_page (f->book);
      fixture_resize (f, 400, 600);
      g_assert_true (screen_shows (f->widget, 5, 300, numbered_color (page)));
      g_assert_true (screen_shows (f->widget, 395, 300, numbered_color (page)));
      g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, page);
    }
}

static void
test_automatic_spread_needs_room_for_two_pages (Fixture *f, gconstpointer data)
{
  guint notified = 0;

  harness_count (f->book, "notify::last-visible-page", &notified);
  gtk_widget_set_size_request (gtk_page_flip_get_nth_page (f->book, 3), 380, -1);
  g_object_set (f->book, "page-layout", GTK_FX_PAGE_LAYOUT_AUTO, "progress", 0.2, NULL);
  fixture_resize (f, 700, 600);
  g_assert_cmpuint (gtk_page_flip_get_last_visible_page (f->book), ==, 0);

  fixture_resize (f, 780, 600);
  g_assert_cmpuint (gtk_page_flip_get_last_visible_page (f->book), ==, 1);
  g_assert_cmpfloat (gtk_page_flip_get_progress (f->book), ==, 0.2);
  WAIT_UNTIL (notified == 1);
}

static GtkWidget *
text_page_new (void)
{
  return g_object_new (GTK_TYPE_LABEL, "label", "Thin strokes show any blur", "yalign", 0.05, NULL);
}

/* Every frame of a real turn is looked at, on pages that have never been drawn. */
static void
test_dark_theme_has_no_bright_frame (Fixture *f, gconstpointer data)
{
  g_autoptr (GtkStringList) model =
      gtk_string_list_new ((const char *[]){ "", "", "", "", "", "", "", "", NULL });

  gtk_css_provider_load_from_data (f->css, "* { transition: none; }", -1);
  g_object_set (gtk_settings_get_default (), "gtk-theme-name", "Default",
                "gtk-application-prefer-dark-theme", TRUE, NULL);
  g_object_set (f->book, "model", model, "page-layout", GTK_FX_PAGE_LAYOUT_SPREAD, NULL);
  g_signal_connect (f->book, "create-page", G_CALLBACK (text_page_new), NULL);
  harness_wait_for_quiet (f->widget);
  g_autoptr (Shot) rest = shot_take (f->widget);
  g_autoptr (Shot) held = shot_at_progress (f, 0.02);
  int ink = 0;

  for (int y = 0; y < rest->height / 4; y++)
    for (int x = 0; x < rest->width; x++)
      {
        g_assert_cmpint (rgb_difference (shot_pixel (rest, x, y), shot_pixel (held, x, y)), <=, 1);
        ink += shot_pixel (rest, x, y).red > 128;
      }
  g_assert_cmpint (ink, >, 200);

  gtk_page_flip_go_to (f->book, 6);
  do
    {
      g_autoptr (Shot) frame = shot_take (f->widget);

      for (int x = 0; x < frame->width; x++)
        g_assert_cmpint (shot_pixel (frame, x, frame->height / 2).red, <, 110);
    }
  while (gtk_page_flip_get_turning (f->book));
  g_object_set (gtk_settings_get_default (), "gtk-application-prefer-dark-theme", FALSE, NULL);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  fixture_add ("/page-flip/spread/next-page-is-on-the-back-of-the-leaf",
               test_next_page_is_on_the_back_of_the_leaf);
  fixture_add ("/page-flip/spread/turning-back-is-the-mirror-image",
               test_turning_back_is_the_mirror_image);
  fixture_add ("/page-flip/spread/turn-starts-and-ends-on-the-picture-at-rest",
               test_turn_starts_and_ends_on_the_picture_at_rest);
  fixture_add ("/page-flip/spread/right-to-left-mirrors-the-leaf-but-not-the-print",
               test_right_to_left_mirrors_the_leaf_but_not_the_print);
  fixture_add ("/page-flip/spread/vertical-book-turns-up-like-a-notepad",
               test_vertical_book_turns_up_like_a_notepad);
  fixture_add ("/page-flip/spread/lone-pages-leave-the-other-side-empty",
               test_lone_pages_leave_the_other_side_empty);
  fixture_add ("/page-flip/spread/hard-cover-swings-in-perspective",
               test_hard_cover_swings_in_perspective);
  fixture_add ("/page-flip/spread/gutter-and-shadows-follow-css",
               test_gutter_and_shadows_follow_css);
  fixture_add ("/page-flip/spread/current-page-stays-in-view-through-a-resize",
               test_current_page_stays_in_view_through_a_resize);
  fixture_add ("/page-flip/spread/automatic-spread-needs-room-for-two-pages",
               test_automatic_spread_needs_room_for_two_pages);
  fixture_add ("/page-flip/spread/dark-theme-has-no-bright-frame",
               test_dark_theme_has_no_bright_frame);
  return g_test_run ();
}
