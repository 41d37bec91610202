/* Pixels are compared with formulas and with other scenes, never with stored pictures. */
#include "fixture.h"

#include <math.h>

static Shot *
shot_at_progress (Fixture *f, double progress)
{
  gtk_page_flip_set_progress (f->book, progress);
  return shot_take (f->widget);
}

static void
paint_page (Fixture *f, guint index, const char *color)
{
  plain_page_set_color (gtk_page_flip_get_nth_page (f->book, index), color);
}

static void
test_the_expected_painter_draws (Fixture *f, gconstpointer data)
{
  g_autoptr (Shot) shot = shot_at_progress (f, 0.1);
  GtkWidget *area = harness_find (f->widget, GTK_TYPE_GL_AREA);
  const char *painter = "software";

  if (area && gtk_widget_get_mapped (area))
    painter =
        gdk_gl_context_get_use_es (gtk_gl_area_get_context (GTK_GL_AREA (area))) ? "gles" : "gl";

  g_assert_cmpstr (painter, ==, g_getenv ("TEST_PAINTER"));
  g_assert_cmpint (shot->scale, ==, g_ascii_strtoll (g_getenv ("GDK_SCALE"), NULL, 10));
  assert_rgb (shot_at (shot, 10, 10), 255, 0, 0);
}

static void
test_first_and_last_frames_equal_the_pages_at_rest (Fixture *f, gconstpointer data)
{
  fixture_set_css (f, "pageflip > page { background-color: #fed; } window { background: blue; }");
  fixture_replace_page (f, 0, busy_page_new ());
  g_autoptr (Shot) rest = shot_take (f->widget);
  g_autoptr (Shot) lifting = shot_at_progress (f, 1e-12);

  gtk_page_flip_set_page (f->book, 1);
  g_autoptr (Shot) next_rest = shot_take (f->widget);
  g_autoptr (Shot) landed = shot_at_progress (f, -1);
  g_autoptr (Shot) turned = shot_at_progress (f, -1e-12);

  assert_rgb (shot_at (lifting, 2, 590), 0xff, 0xee, 0xdd);
  g_assert_cmpint (shot_count_differences (rest, lifting, 1), ==, 0);
  g_assert_cmpint (shot_count_differences (rest, landed, 1), ==, 0);
  g_assert_cmpint (shot_count_differences (next_rest, turned, 1), ==, 0);
}

static void
test_flat_part_stays_sharp (Fixture *f, gconstpointer data)
{
  int ink = 0;

  fixture_replace_page (f, 0, busy_page_new ());
  g_autoptr (Shot) rest = shot_take (f->widget);
  g_autoptr (Shot) curled = shot_at_progress (f, 0.02);

  for (int y = 0; y < rest->height / 2; y++)
    for (int x = 0; x < rest->width / 2; x++)
      {
        g_assert_cmpint (rgb_difference (shot_pixel (rest, x, y), shot_pixel (curled, x, y)), <=,
                         1);
        ink += shot_pixel (rest, x, y).red < 128;
      }
  g_assert_cmpint (ink, >, 500);
}

/* Measures, to a fraction of a pixel, where each row crosses a straight edge that has black on one
 * side. `toward_paper` is 1 when the paper is on the right. */
static void
assert_edge (const Shot *shot, double top_x, double slope, int toward_paper)
{
  const int reach = 3;

  for (int y = 100 * shot->scale; y < 500 * shot->scale; y++)
    {
      double expected = top_x * shot->scale + slope * (y + 0.5);
      int centre = (int) expected, partial = 0;
      double black = 0;
      int paper = shot_pixel (shot, centre + toward_paper * reach, y).green;

      g_assert_cmpint (paper, >, 100);
      for (int x = centre - reach; x <= centre + reach; x++)
        {
          double share = 1 - MIN (1, (double) shot_pixel (shot, x, y).green / paper);

          black += share;
          partial += share > 0.2 && share < 0.8;
        }

      double found = toward_paper > 0 ? centre - reach + black : centre + reach + 1 - black;

      /* Without antialiasing the error would reach 0.5. Shade on the paper passes for some black. */
      g_assert_cmpfloat_with_epsilon (found, expected, toward_paper > 0 ? 0.12 : 0.35);
      g_assert_cmpint (partial, <=, 1);
    }
}

static void
test_fold_edges_are_exact_and_antialiased (Fixture *f, gconstpointer data)
{
  /* At 0.25 the free edge runs from (205.41, -32.43) to (10.81, 535.14). */
  double slope = (10.81 - 205.41) / (535.14 + 32.43);

  paint_page (f, 0, "black");
  paint_page (f, 1, "black");
  g_object_set (f->book, "turn-style", GTK_FX_TURN_STYLE_FOLD, "shadow-opacity", 0.0, NULL);
  g_autoptr (Shot) shot = shot_at_progress (f, 0.25);

  assert_edge (shot, 205.41 + slope * 32.43, slope, 1);
  assert_edge (shot, 300, (200.0 - 300) / 600, -1);
}

static void
test_nothing_shows_between_slices (Fixture *f, gconstpointer data)
{
  fixture_set_css (f, "pageflip > page { background-color: #0f0; } window { background: red; }");
  paint_page (f, 0, "#0f0");
  paint_page (f, 1, "#f00");
  gtk_page_flip_set_shadow_opacity (f->book, 0);

  for (int percent = 3; percent < 90; percent += 14)
    {
      g_autoptr (Shot) shot = shot_at_progress (f, percent / 100.0);

      /* A crack is a pixel that is less green than both of its neighbours. */
      for (int y = 0; y < shot->height * 3 / 4; y++)
        for (int x = 1; x < shot->width - 1; x++)
          {
            int red = shot_pixel (shot, x, y).red;

            g_assert_cmpint (
                red - MAX (shot_pixel (shot, x - 1, y).red, shot_pixel (shot, x + 1, y).red), <,
                24);
          }
    }
}

/* At 0.16, row 400 crosses the flap from x = 148 to the outer edge of the roll, near x = 257. */
static void
test_roll_is_lit (Fixture *f, gconstpointer data)
{
  int brightest = 0, brightest_x = 0;

  fixture_set_css (f, "pageflip > page { background-color: #ccc; }");
  paint_page (f, 0, "#ccc");
  g_autoptr (Shot) shot = shot_at_progress (f, 0.16);

  for (int x = 152; x < 255; x++)
    if (shot_at (shot, x, 400).red > brightest)
      {
        brightest = shot_at (shot, x, 400).red;
        brightest_x = x;
      }

  g_assert_cmpint (brightest, >, 0xcc + 4);
  g_assert_true (brightest_x > 200 && brightest_x < 245);
  g_assert_cmpint (shot_at (shot, 152, 400).red, <, brightest - 8);
  g_assert_cmpint (shot_at (shot, 254, 400).red, <, brightest - 20);
}

static void
test_shadows_fall_softly_on_both_pages (Fixture *f, gconstpointer data)
{
  g_autoptr (Shot) shot = shot_at_progress (f, 0.16);

  g_assert_cmpint (shot_at (shot, 262, 400).green, <, 180);
  for (int x = 262; x < 399; x++)
    {
      int step = shot_at (shot, x + 1, 400).green - shot_at (shot, x, 400).green;

      g_assert_true (step >= 0 && step <= 4);
    }
  assert_rgb (shot_at (shot, 399, 400), 0, 255, 0);

  g_assert_cmpint (shot_at (shot, 142, 400).red, <, 230);
  g_assert_cmpint (shot_at (shot, 142, 400).green, ==, 0);
  assert_rgb (shot_at (shot, 60, 400), 255, 0, 0);

  gtk_page_flip_set_shadow_opacity (f->book, 0);
  g_autoptr (Shot) unshadowed = shot_take (f->widget);

  assert_rgb (shot_at (unshadowed, 262, 400), 0, 255, 0);
  assert_rgb (shot_at (unshadowed, 142, 400), 255, 0, 0);
}

static void
test_print_shows_faintly_through_the_back (Fixture *f, gconstpointer data)
{
  paint_page (f, 0, "white");
  /* The fold at 0.25 carries this point to (97.8, 413.0). */
  plain_page_set_dot (gtk_page_flip_get_nth_page (f->book, 0), 357, 456);
  gtk_page_flip_set_turn_style (f->book, GTK_FX_TURN_STYLE_FOLD);
  g_autoptr (Shot) shot = shot_at_progress (f, 0.25);
  int contrast = shot_at (shot, 110, 413).red - shot_at (shot, 97.8, 413).red;

  g_assert_true (contrast > 15 && contrast < 60);
}

static void
test_back_is_the_colour_of_the_paper (Fixture *f, gconstpointer data)
{
  paint_page (f, 0, "rgba(0, 0, 0, 0)");
  g_autoptr (Shot) light = shot_at_progress (f, 0.16);

  fixture_set_css (f, "pageflip > page { background-color: #202060; }");
  harness_wait_for_quiet (f->widget);
  g_autoptr (Shot) dark = shot_take (f->widget);

  g_assert_cmpint (rgb_difference (shot_at (light, 160, 400), (Rgb){ 255, 255, 255 }), <, 20);
  g_assert_cmpint (rgb_difference (shot_at (dark, 160, 400), (Rgb){ 0x20, 0x20, 0x60 }), <, 20);
}

static void
test_theme_gives_opaque_paper (Fixture *f, gconstpointer data)
{
  gtk_css_provider_load_from_data (f->css, "window { background: red; }", -1);
  paint_page (f, 0, "rgba(0, 0, 0, 0)");
  g_object_set (gtk_settings_get_default (), "gtk-theme-name", "Default",
                "gtk-application-prefer-dark-theme", TRUE, NULL);
  gtk_page_flip_set_progress (f->book, 0.16);
  harness_wait_for_quiet (f->widget);
  g_autoptr (Shot) shot = shot_take (f->widget);

  g_object_set (gtk_settings_get_default (), "gtk-application-prefer-dark-theme", FALSE, NULL);
  g_assert_cmpint (rgb_difference (shot_at (shot, 10, 10), (Rgb){ 45, 45, 45 }), <, 25);
  g_assert_cmpint (rgb_difference (shot_at (shot, 160, 400), (Rgb){ 45, 45, 45 }), <, 25);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  fixture_add ("/page-flip/pixels/the-expected-painter-draws", test_the_expected_painter_draws);
  fixture_add ("/page-flip/pixels/first-and-last-frames-equal-the-pages-at-rest",
               test_first_and_last_frames_equal_the_pages_at_rest);
  fixture_add ("/page-flip/pixels/flat-part-stays-sharp", test_flat_part_stays_sharp);
  fixture_add ("/page-flip/pixels/fold-edges-are-exact-and-antialiased",
               test_fold_edges_are_exact_and_antialiased);
  fixture_add ("/page-flip/pixels/nothing-shows-between-slices", test_nothing_shows_between_slices);
  fixture_add ("/page-flip/pixels/roll-is-lit", test_roll_is_lit);
  fixture_add ("/page-flip/pixels/shadows-fall-softly-on-both-pages",
               test_shadows_fall_softly_on_both_pages);
  fixture_add ("/page-flip/pixels/print-shows-faintly-through-the-back",
               test_print_shows_faintly_through_the_back);
  fixture_add ("/page-flip/pixels/back-is-the-colour-of-the-paper",
               test_back_is_the_colour_of_the_paper);
  fixture_add ("/page-flip/pixels/theme-gives-opaque-paper", test_theme_gives_opaque_paper);
  return g_test_run ();
}
