/* What only a compositor can do to a window: a fractional scale, and showing a child itself. */
#include "bin-fixture.h"
#include "fixture.h"
#include "touch.h"

static gboolean
skip_before_4_14 (void)
{
  if (gtk_get_minor_version () < 14)
    g_test_skip ("This GTK has neither");
  return gtk_get_minor_version () < 14;
}

static Shot *
shoot_at_scale (GtkWidget *widget, double scale)
{
  touch_send (widget, "scale 0 %d", (int) (120 * scale));
  harness_wait_for_quiet (widget);

  Shot *shot = shot_read_compositor (widget);

  g_assert_cmpint (shot->width, ==, 800 * scale);
  return shot;
}

/* Above a row, and inside a margin, in px. */
static void
assert_alike (const Shot *rest, const Shot *moved, int margin, int last_row)
{
  int n_inked = 0, worst = 0, edge = margin * rest->width / 800;

  for (int y = edge; y < last_row * rest->width / 800; y++)
    for (int x = edge; x < rest->width - edge; x++)
      {
        n_inked += shot_pixel (rest, x, y).red < 128;
        worst = MAX (worst, rgb_difference (shot_pixel (rest, x, y), shot_pixel (moved, x, y)));
      }
  g_assert_cmpint (n_inked, >, 1000);
  g_assert_cmpint (worst, <=, 8);
}

static void
test_flat_page_is_as_sharp_as_at_rest (Fixture *f, gconstpointer data)
{
  const double scales[] = { 1.25, 1.5, 1.75 };

  if (skip_before_4_14 ())
    return;

  /* Both put the page between device pixels. */
  fixture_set_css (f, "pageflip { padding: 6px; }");
  g_object_set (f->book, "margin-start", 7, "margin-top", 3, NULL);
  fixture_replace_page (f, 0, busy_page_new ());
  gtk_page_flip_set_page (f->book, 0);
  for (guint i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      gtk_page_flip_set_progress (f->book, 0);

      g_autoptr (Shot) rest = shoot_at_scale (f->widget, scales[i]);

      gtk_page_flip_set_progress (f->book, 0.002);

      g_autoptr (Shot) turning = shot_read_compositor (f->widget);
      GtkWidget *area = harness_find (f->widget, GTK_TYPE_GL_AREA);

      g_assert_cmpint (shot_count_differences (rest, turning, 64), >, 20);
      assert_alike (rest, turning, 16, 400);
      g_assert_cmpint (area == NULL, ==, harness_expects_software ());
      if (area)
        g_assert_cmpfloat_with_epsilon (
            gtk_widget_get_width (area) * gtk_widget_get_scale_factor (area), 787 * scales[i], 3);
    }
}

static void
test_unbent_part_of_a_bin_is_as_sharp_as_at_rest (BinFixture *f, gconstpointer data)
{
  if (skip_before_4_14 ())
    return;

  gtk_fx_deform_bin_set_child (f->bin, busy_page_new ());
  g_object_set (f->bin, "margin-start", 101, "margin-top", 33, "margin-bottom", 20, NULL);

  g_autoptr (Shot) rest = shoot_at_scale (f->widget, 1.25);
  GtkFxDeformer *deformer =
      bin_use (f, g_object_new (GTK_FX_TYPE_REPEL_DEFORMER, "radius", 80.0, NULL));

  gtk_fx_deformer_hover (deformer, 250, 420);
  harness_wait_for_quiet (f->widget);

  g_autoptr (Shot) bent = shot_read_compositor (f->widget);

  g_assert_cmpint (shot_count_differences (rest, bent, 64), >, 20);
  assert_alike (rest, bent, 16, 250);
}

static void
test_offloaded_child_shows_in_a_turn (Fixture *f, gconstpointer data)
{
  const Rgb magenta = { 255, 0, 255 };

  if (skip_before_4_14 ())
    return;

  g_autoptr (GBytes) bytes = g_bytes_new_static ("\xff\0\xff\xff", 4);
  g_autoptr (GdkTexture) frame = gdk_memory_texture_new (1, 1, GDK_MEMORY_DEFAULT, bytes, 4);

  fixture_replace_page (f, 0,
                        g_object_new (g_type_from_name ("GtkGraphicsOffload"), "child",
                                      g_object_new (GTK_TYPE_PICTURE, "paintable", frame,
                                                    "content-fit", GTK_CONTENT_FIT_FILL, NULL),
                                      NULL));
  gtk_page_flip_set_page (f->book, 0);

  g_autoptr (Shot) rest = shoot_at_scale (f->widget, 1);

  /* The window itself has a hole there, unless Cairo draws it. */
  if (!harness_expects_software ())
    g_assert_cmpint (rgb_difference (shot_pixel (rest, 100, 100), magenta), >, 100);

  gtk_page_flip_set_progress (f->book, 0.05);

  g_autoptr (Shot) turning = shot_read_compositor (f->widget);

  g_assert_cmpint (rgb_difference (shot_pixel (turning, 100, 100), magenta), <=, 1);
  assert_rgb (shot_pixel (turning, 795, 595), 0, 255, 0);
}

int
main (int argc, char **argv)
{
  g_autofree char *screen = g_build_filename (g_get_user_runtime_dir (), "screen", NULL);

  g_setenv ("TEST_SCREEN", screen, TRUE);
  if (gtk_get_minor_version () >= 14)
    g_setenv ("GDK_DEBUG", "force-offload", TRUE);
  touch_start ();
  harness_init (&argc, &argv);
  gtk_test_register_all_types ();
  fixture_add ("/stage/wayland/flat-page-is-as-sharp-as-at-rest",
               test_flat_page_is_as_sharp_as_at_rest);
  bin_add ("/stage/wayland/unbent-part-of-a-bin-is-as-sharp-as-at-rest",
           test_unbent_part_of_a_bin_is_as_sharp_as_at_rest);
  fixture_add ("/stage/wayland/offloaded-child-shows-in-a-turn",
               test_offloaded_child_shows_in_a_turn);

  int status = g_test_run ();

  touch_stop ();
  return status;
}
