/* That the picture in an effect is as good as the one at rest. */
#include "bin-fixture.h"
#include "fixture.h"
#include "slow-captures.h"

#define SMALL_WIDTH 200
#define SMALL_HEIGHT 300
#define SUPERSAMPLING 4

#define TALL 40000
#define SLIDE 40 /* px */

/* Strokes one px wide, as of small print, with each texel made a square of several. */
static GtkWidget *
print_new (int zoom)
{
  int width = zoom * SMALL_WIDTH, height = zoom * SMALL_HEIGHT;
  guint8 *pixels = g_malloc ((gsize) 3 * width * height);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, (gsize) 3 * width * height);

  for (int i = 0; i < 3 * width * height; i++)
    pixels[i] = (i / 3 % width / zoom + i / 3 / width / zoom / 9) % 3 == 0 ? 0 : 255;

  g_autoptr (GdkTexture) texture =
      gdk_memory_texture_new (width, height, GDK_MEMORY_R8G8B8, bytes, (gsize) 3 * width);

  return g_object_new (GTK_TYPE_PICTURE, "paintable", texture, "content-fit", GTK_CONTENT_FIT_FILL,
                       NULL);
}

static Shot *
shoot_print (Fixture *f, int zoom, double progress)
{
  gtk_page_flip_set_progress (f->book, 0);
  fixture_replace_page (f, 0, print_new (zoom));
  if (gtk_page_flip_get_has_cover (f->book))
    fixture_replace_page (f, 1, print_new (zoom));
  gtk_page_flip_set_page (f->book, 0);
  fixture_resize (f, (gtk_page_flip_get_has_cover (f->book) ? 2 : 1) * zoom * SMALL_WIDTH,
                  zoom * SMALL_HEIGHT);
  g_object_set (f->book, "shadow-opacity", 0.0, "easing", GTK_FX_EASING_LINEAR, "curl-radius",
                zoom * 20.0, "progress", progress, NULL);
  return shot_take (f->widget);
}

/* The pixels that are far from the mean of those that a larger picture has for them. */
static int
count_specks (Fixture *f, double progress)
{
  g_autoptr (Shot) small = shoot_print (f, 1, progress);
  g_autoptr (Shot) large = shoot_print (f, SUPERSAMPLING, progress);
  int specks = 0, n_printed = 0;

  for (int i = 0; i < small->width * small->height; i++)
    {
      int x = i % small->width, y = i / small->width, sum = 0;

      for (int j = 0; j < SUPERSAMPLING * SUPERSAMPLING; j++)
        sum += shot_pixel (large, SUPERSAMPLING * x + j % SUPERSAMPLING,
                           SUPERSAMPLING * y + j / SUPERSAMPLING)
                   .red;
      specks += ABS (sum / (SUPERSAMPLING * SUPERSAMPLING) - small->pixels[i].red) > 56;
      n_printed += sum > 0;
    }
  g_test_message ("%d of %d printed pixels are specks", specks, n_printed);
  g_assert_cmpint (n_printed, >, 5000);
  return specks;
}

static gboolean
skip_if_scaled (Fixture *f)
{
  if (gtk_widget_get_scale_factor (f->widget) > 1)
    g_test_skip ("The larger picture would not fit the screen");
  return gtk_widget_get_scale_factor (f->widget) > 1;
}

static void
test_print_on_a_standing_cover_is_filtered (Fixture *f, gconstpointer data)
{
  gtk_page_flip_set_hard_covers (f->book, TRUE);
  if (!skip_if_scaled (f))
    g_assert_cmpint (count_specks (f, 0.85), <, 50);
}

static void
test_print_on_the_roll_is_filtered (Fixture *f, gconstpointer data)
{
  g_object_set (f->book, "page-layout", GTK_FX_PAGE_LAYOUT_SPREAD, "has-cover", TRUE, NULL);
  if (!skip_if_scaled (f))
    g_assert_cmpint (count_specks (f, 0.4), <, 50);
}

static void
cast_blue_shadows (Fixture *f)
{
  fixture_set_css (f, "window { background: white; } pageflip { padding: 30px; }"
                      "pageflip > page { box-shadow: 0 0 0 20px #00f; }");
}

static void
test_page_keeps_its_box_shadow_in_a_turn (Fixture *f, gconstpointer data)
{
  const graphene_point_t around[] = { { 20, 300 }, { 380, 100 }, { 100, 20 }, { 100, 580 } };

  cast_blue_shadows (f);
  for (guint i = 0; i < 3 * G_N_ELEMENTS (around); i++)
    {
      g_object_set (f->book, "page-layout",
                    i < 8 ? GTK_FX_PAGE_LAYOUT_SINGLE : GTK_FX_PAGE_LAYOUT_SPREAD, "progress",
                    i < 4 ? 0.0 : 0.01, NULL);
      g_assert_true (
          screen_shows (f->widget, around[i % 4].x, around[i % 4].y, (Rgb){ 0, 0, 255 }));
    }
}

static void
test_neither_page_of_a_spread_shades_the_other (Fixture *f, gconstpointer data)
{
  cast_blue_shadows (f);
  g_object_set (f->book, "page-layout", GTK_FX_PAGE_LAYOUT_SPREAD, "shadow-opacity", 0.0, NULL);
  g_assert_true (screen_shows (f->widget, 190, 100, (Rgb){ 255, 0, 0 }));
  g_assert_true (screen_shows (f->widget, 210, 100, (Rgb){ 0, 255, 0 }));
}

static void
test_box_shadow_comes_with_the_page_that_fills_an_empty_side (Fixture *f, gconstpointer data)
{
  cast_blue_shadows (f);
  g_object_set (f->book, "page-layout", GTK_FX_PAGE_LAYOUT_SPREAD, "has-cover", TRUE,
                "shadow-opacity", 0.0, "progress", 0.1, NULL);
  g_assert_true (screen_shows (f->widget, 20, 300, (Rgb){ 255, 255, 255 }));
  gtk_page_flip_set_progress (f->book, 0.999);
  g_assert_true (screen_shows (f->widget, 20, 300, (Rgb){ 0, 0, 255 }));
}

/* Returns the share of the page that was captured for it. */
static double
change_label_in_mid_turn (Fixture *f, GtkWidget *page, GtkWidget *label)
{
  fixture_replace_page (f, 0, page);
  gtk_page_flip_set_page (f->book, 0);
  gtk_page_flip_set_progress (f->book, 0.001);
  harness_wait_for_quiet (f->widget);
  captures = (Captures){ 0 };
  gtk_label_set_text (GTK_LABEL (label), "Changed");
  harness_wait_for_quiet (f->widget);

  g_autoptr (Shot) patched = shot_take (f->widget);
  double share = captures.pixels / patched->width / patched->height;

  /* Unmapping drops the pictures. */
  gtk_widget_set_visible (f->widget, FALSE);
  gtk_widget_set_visible (f->widget, TRUE);
  gtk_page_flip_set_progress (f->book, 0.001);

  g_autoptr (Shot) whole = shot_take (f->widget);

  g_assert_cmpfloat (captures.pixels, >, (1 + share) * whole->width * whole->height);
  g_assert_cmpint (shot_count_differences (patched, whole, 1), ==, 0);
  return share;
}

static void
test_small_change_is_captured_alone (Fixture *f, gconstpointer data)
{
  GtkWidget *page = busy_page_new ();

  g_assert_cmpfloat (change_label_in_mid_turn (f, page, gtk_widget_get_last_child (page)), <, 0.1);
}

static void
test_change_under_frosted_glass_spreads (Fixture *f, gconstpointer data)
{
  if (gtk_get_minor_version () < 22)
    {
      g_test_skip ("This GTK has no backdrop filter");
      return;
    }

  GtkWidget *label = gtk_label_new ("Under glass");
  GtkWidget *page = g_object_new (GTK_TYPE_OVERLAY, "child", label, NULL);

  fixture_set_css (f,
                   "overlay > fixed { backdrop-filter: blur(12px); } label { font-size: 40px; }");
  gtk_overlay_add_overlay (GTK_OVERLAY (page), gtk_fixed_new ());
  change_label_in_mid_turn (f, page, label);
}

static void
test_window_is_whole_when_resized_after_captures_ahead (Fixture *f, gconstpointer data)
{
  captures = (Captures){ 0 };
  harness_wait_for_quiet (f->widget);
  g_assert_cmpuint (captures.count, >, 0);
  fixture_resize (f, 800, 600);
  g_assert_true (screen_shows (f->widget, 700, 300, (Rgb){ 255, 0, 0 }));
}

/* Returns the scroller's adjustment. */
static GtkAdjustment *
make_tall (BinFixture *f)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy", GTK_POLICY_EXTERNAL, NULL);
  g_autoptr (GtkWidget) bin = g_object_ref (f->widget);

  for (int top = 0; top < TALL; top += 200)
    {
      g_autofree char *text = g_strdup_printf ("Illimitable lilies at %d", top);

      gtk_box_append (GTK_BOX (column),
                      g_object_new (GTK_TYPE_LABEL, "label", text, "height-request", 200, NULL));
    }
  gtk_fx_deform_bin_set_child (f->bin, column);
  g_object_set (bin, "margin-top", 0, "margin-bottom", 0, NULL);
  gtk_window_set_child (f->window, scroller);
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (scroller), bin);
  harness_wait_for_frame (bin);
  return gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
}

static void
assert_is_slid (const Shot *rest, const Shot *slid)
{
  int n_inked = 0, by = SLIDE * rest->scale;

  for (int y = 0; y < rest->height; y++)
    for (int x = 0; x + by < rest->width; x++)
      {
        n_inked += shot_pixel (rest, x, y).red < 128;
        g_assert_cmpint (rgb_difference (shot_pixel (rest, x, y), shot_pixel (slid, x + by, y)), <=,
                         6);
      }
  g_assert_cmpint (n_inked, >, 300);
}

static void
test_tall_bin_is_sharp_wherever_it_is_scrolled (BinFixture *f, gconstpointer data)
{
  const double places[] = { 0, 70, 900, 23456, TALL };
  GtkAdjustment *adjustment = make_tall (f);
  Shot *at_rest[G_N_ELEMENTS (places)];

  /* Cairo smooths text by subpixels, which needs a background in the same picture. */
  gtk_widget_add_css_class (gtk_fx_deform_bin_get_child (f->bin), "view");
  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      gtk_adjustment_set_value (adjustment, places[i]);
      at_rest[i] = shot_take (f->widget);
    }

  g_object_set (bin_use (f, slide_new ((double) SLIDE / BIN_WIDTH, 1)), "time", 1.0, NULL);
  harness_wait_for_quiet (f->widget);
  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      captures = (Captures){ 0 };
      gtk_adjustment_set_value (adjustment, places[i]);

      g_autoptr (Shot) rest = at_rest[i];
      g_autoptr (Shot) slid = shot_take (f->widget);

      assert_is_slid (rest, slid);
      g_assert_cmpfloat (captures.pixels, <=, 1.2 * rest->width * rest->height);
    }
}

static void
test_tall_bin_shows_what_any_deformer_brings_into_view (BinFixture *f, gconstpointer data)
{
  GtkAdjustment *adjustment = make_tall (f);
  const GType types[] = { GTK_FX_TYPE_JELLY_DEFORMER, GTK_FX_TYPE_REPEL_DEFORMER,
                          GTK_FX_TYPE_ELASTIC_DEFORMER };

  gtk_widget_add_css_class (gtk_fx_deform_bin_get_child (f->bin), "filled");
  gtk_adjustment_set_value (adjustment, TALL / 2.0);
  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    {
      gtk_fx_deformer_drag (bin_use (f, g_object_new (types[i], NULL)), 200, TALL / 2.0, 200,
                            TALL / 2.0 + 300);
      harness_wait (300);

      g_autoptr (Shot) shot = shot_take (f->widget);

      for (int y = 0; y < 600; y += 10)
        g_assert_cmpint (shot_at (shot, 380, y).red, <, 200);
    }
}

static void
test_dent_in_white_is_tinted_and_never_grey (BinFixture *f, gconstpointer data)
{
  int n_tinted = 0;

  gtk_fx_deform_bin_set_child (f->bin, plain_page_new ("white"));
  gtk_fx_deformer_drag (gtk_fx_deform_bin_get_deformer (f->bin), 200, 150, 200, 150);
  harness_wait (400);

  g_autoptr (Shot) shot = shot_take (f->widget);

  for (int i = 0; i < shot->width * shot->height; i++)
    {
      n_tinted += shot->pixels[i].red < 240;
      g_assert_cmpint (shot->pixels[i].blue, >=, 245);
      g_assert_cmpint (shot->pixels[i].red, >=, 210);
    }
  g_assert_cmpint (n_tinted, >, 2000);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  fixture_add ("/stage/picture/print-on-a-standing-cover-is-filtered",
               test_print_on_a_standing_cover_is_filtered);
  fixture_add ("/stage/picture/print-on-the-roll-is-filtered", test_print_on_the_roll_is_filtered);
  fixture_add ("/stage/picture/page-keeps-its-box-shadow-in-a-turn",
               test_page_keeps_its_box_shadow_in_a_turn);
  fixture_add ("/stage/picture/neither-page-of-a-spread-shades-the-other",
               test_neither_page_of_a_spread_shades_the_other);
  fixture_add ("/stage/picture/box-shadow-comes-with-the-page-that-fills-an-empty-side",
               test_box_shadow_comes_with_the_page_that_fills_an_empty_side);
  fixture_add ("/stage/picture/small-change-is-captured-alone",
               test_small_change_is_captured_alone);
  fixture_add ("/stage/picture/window-is-whole-when-resized-after-captures-ahead",
               test_window_is_whole_when_resized_after_captures_ahead);
  fixture_add ("/stage/picture/change-under-frosted-glass-spreads",
               test_change_under_frosted_glass_spreads);
  bin_add ("/stage/picture/tall-bin-is-sharp-wherever-it-is-scrolled",
           test_tall_bin_is_sharp_wherever_it_is_scrolled);
  bin_add ("/stage/picture/tall-bin-shows-what-any-deformer-brings-into-view",
           test_tall_bin_shows_what_any_deformer_brings_into_view);
  bin_add ("/stage/picture/dent-in-white-is-tinted-and-never-grey",
           test_dent_in_white_is_tinted_and_never_grey);
  return g_test_run ();
}
