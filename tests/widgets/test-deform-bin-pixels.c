/* A bent child on the screen, against its deformer's own map. */
#include "bin-fixture.h"

#include <math.h>

static const Rgb white = { 255, 255, 255 };

static Rgb
shot_at_mapped (BinFixture *f, const Shot *shot, double x, double y)
{
  gtk_fx_deformer_map (gtk_fx_deform_bin_get_deformer (f->bin), x, y, &x, &y);
  return shot_at (shot, BIN_LEFT + x, BIN_TOP + y);
}

/* A pixel's colour says which point of the child it shows, and the map must bring that point here. */
static void
assert_follows_the_map (BinFixture *f, double tolerance)
{
  GtkFxDeformer *deformer = gtk_fx_deform_bin_get_deformer (f->bin);
  double worst = 0, farthest = 0;

  bin_wait_for_rest (f);

  g_autoptr (Shot) shot = shot_take (f->widget);

  for (int rest_y = 5; rest_y < 240; rest_y += 10)
    for (int rest_x = 5; rest_x < BIN_WIDTH; rest_x += 10)
      {
        Rgb color = shot_at_mapped (f, shot, rest_x, rest_y);
        double x, y, found_x, found_y;

        gtk_fx_deformer_map (deformer, rest_x, rest_y, &x, &y);
        gtk_fx_deformer_map (deformer,
                             rest_x - rest_x % RAMP_PERIOD + 0.5 + (double) color.red / RAMP_STEP,
                             rest_y - rest_y % RAMP_PERIOD + 0.5 + (double) color.green / RAMP_STEP,
                             &found_x, &found_y);
        farthest = MAX (farthest, hypot (x - rest_x, y - rest_y));
        worst = MAX (worst, hypot (found_x - (floor (x * shot->scale) + 0.5) / shot->scale,
                                   found_y - (floor (y * shot->scale) + 0.5) / shot->scale));
      }
  g_test_message ("%s: worst %.2f px", G_OBJECT_TYPE_NAME (deformer), worst);
  g_assert_cmpfloat (worst, <, tolerance);
  g_assert_cmpfloat (farthest, >, 20);
}

/* Eight bits tell a place to a sixth of a px, which is added to the mesh's half. */
static void
test_every_pixel_follows_the_map (BinFixture *f, gconstpointer data)
{
  double points[32];

  for (gsize i = 0; i < 16; i++)
    {
      points[2 * i] = (double) (i % 4) / 3 + 0.09 * sin (2.0 * (double) i);
      points[2 * i + 1] = (double) (i >> 2) / 3 + 0.09 * cos (5.0 * (double) i);
    }
  for (GtkFxInterpolation kind = 0; kind <= GTK_FX_INTERPOLATION_BSPLINE; kind++)
    {
      gtk_fx_lattice_deformer_add_keyframe (
          bin_use (f, g_object_new (GTK_FX_TYPE_LATTICE_DEFORMER, "interpolation", kind, NULL)), 0,
          points, 32);
      assert_follows_the_map (f, 0.67);
    }

  GtkFxArmatureDeformer *arm = bin_use (f, gtk_fx_armature_deformer_new ());

  gtk_fx_armature_deformer_add_keyframe (
      arm, gtk_fx_armature_deformer_add_bone (arm, -1, 0, 0.5, 0.5, 0.5), 0, -8);
  gtk_fx_armature_deformer_add_keyframe (
      arm, gtk_fx_armature_deformer_add_bone (arm, 0, 0.5, 0.5, 1, 0.5), 0, 18);
  assert_follows_the_map (f, 0.67);

  gtk_fx_deformer_drag (bin_use (f, gtk_fx_elastic_deformer_new ()), 380, 20, 430, 0);
  assert_follows_the_map (f, 0.67);
  gtk_fx_deformer_hover (
      bin_use (f, g_object_new (GTK_FX_TYPE_REPEL_DEFORMER, "strength", 1.0, NULL)), 200, 150);
  assert_follows_the_map (f, 0.67);
}

static void
test_faintest_bend_looks_like_rest_shadow_and_all (BinFixture *f, gconstpointer data)
{
  gtk_widget_add_css_class (f->child, "shadowed");
  harness_wait_for_quiet (f->widget);

  g_autoptr (Shot) before = shot_take (f->widget);

  g_object_set (bin_use (f, slide_new (2e-6, 1)), "time", 1.0, NULL);

  g_autoptr (Shot) faint = shot_take (f->widget);

  assert_rgb (shot_at (faint, 190, 300), 0, 0, 255);
  g_assert_cmpint (harness_find (f->widget, GTK_TYPE_GL_AREA) == NULL, ==,
                   harness_expects_software ());
  g_assert_cmpint (shot_count_differences (before, faint, 2), ==, 0);

  gtk_fx_deformer_drag (bin_use (f, gtk_fx_jelly_deformer_new ()), 100, 100, 150, 100);
  WAIT_UNTIL (bin_get_shift (f, 100, 100) > 30);
  gtk_fx_deformer_release (gtk_fx_deform_bin_get_deformer (f->bin));
  bin_wait_for_rest (f);

  g_autoptr (Shot) after = shot_take (f->widget);

  g_assert_cmpint (shot_count_differences (before, after, 1), ==, 0);
}

/* The ramp has no blue, so blue is how much of the window shows. */
static void
test_edge_is_antialiased_and_the_inside_has_no_seam (BinFixture *f, gconstpointer data)
{
  GtkFxArmatureDeformer *arm = bin_use (f, gtk_fx_armature_deformer_new ());
  double covered = 0;
  guint partial = 0;

  gtk_widget_set_visible (f->button, FALSE);
  gtk_fx_armature_deformer_add_keyframe (
      arm, gtk_fx_armature_deformer_add_bone (arm, -1, 0.5, 0.5, 1, 0.5), 0, 20);

  g_autoptr (Shot) shot = shot_take (f->widget);

  for (int i = 0; i < shot->width * shot->height; i++)
    {
      covered += 1 - shot->pixels[i].blue / 255.0;
      partial += shot->pixels[i].blue % 255 != 0;
    }
  g_assert_cmpfloat_with_epsilon (covered / shot->scale / shot->scale, BIN_WIDTH * BIN_HEIGHT, 20);
  g_assert_cmpfloat_with_epsilon ((double) partial / shot->scale, 2 * (BIN_WIDTH + BIN_HEIGHT),
                                  100);
}

static void
test_child_stays_live_while_it_is_bent (BinFixture *f, gconstpointer data)
{
  g_object_set (bin_use (f, slide_new (0.25, 1)), "time", 1.0, NULL);
  bin_wait_for_rest (f);
  g_assert_true (screen_shows (f->widget, 290, 300, white));
  gtk_widget_add_css_class (f->child, "shadowed");
  WAIT_UNTIL (screen_shows (f->widget, 290, 300, (Rgb){ 0, 0, 255 }));
}

static void
test_mirrored_child_is_drawn (BinFixture *f, gconstpointer data)
{
  g_autoptr (Shot) before = shot_take (f->widget);

  gtk_fx_lattice_deformer_add_keyframe (bin_use (f, slide_new (0, 1)), 0,
                                        (double[]){ 1, 0, 0, 0, 1, 1, 0, 1 }, 8);

  g_autoptr (Shot) shot = shot_take (f->widget);

  for (int x = 0; x < shot->width; x++)
    g_assert_cmpint (rgb_difference (shot_pixel (shot, x, shot->height / 2),
                                     shot_pixel (before, shot->width - 1 - x, shot->height / 2)),
                     <=, 1);
}

static void
use_grey_child (BinFixture *f)
{
  g_autoptr (GBytes) grey = g_bytes_new ("\x80\x80\x80", 3);
  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (1, 1, GDK_MEMORY_R8G8B8, grey, 3);

  gtk_fx_deform_bin_set_child (f->bin, g_object_new (GTK_TYPE_PICTURE, "paintable", texture,
                                                     "content-fit", GTK_CONTENT_FIT_FILL, NULL));
}

static void
test_dent_in_jelly_has_a_blue_side_and_a_bright_one (BinFixture *f, gconstpointer data)
{
  use_grey_child (f);
  gtk_fx_deformer_drag (gtk_fx_deform_bin_get_deformer (f->bin), 200, 150, 200, 150);
  bin_wait_for_rest (f);

  g_autoptr (Shot) shot = shot_take (f->widget);

  g_assert_cmpint (shot_at_mapped (f, shot, 170, 115).red, <, 120);
  g_assert_cmpint (shot_at_mapped (f, shot, 170, 115).blue, >, 128);
  g_assert_cmpint (shot_at_mapped (f, shot, 230, 190).red, >, 160);
  g_assert_cmpint (rgb_difference (shot_at (shot, 100, 300), white), ==, 0);
}

static void
test_stress_is_hot_at_the_root_of_a_beam_and_clear_at_its_tip (BinFixture *f, gconstpointer data)
{
  GtkFxElasticDeformer *beam =
      bin_use (f, g_object_new (GTK_FX_TYPE_ELASTIC_DEFORMER, "stress-scale", 20.0, NULL));

  use_grey_child (f);
  gtk_fx_elastic_deformer_pin (beam, 0, 0, 0, 1);
  gtk_fx_elastic_deformer_add_load (beam, 0.7, 0.5, 0, 2000);
  bin_wait_for_rest (f);

  g_autoptr (Shot) shot = shot_take (f->widget);
  Rgb root = shot_at_mapped (f, shot, 10, 8);

  g_assert_cmpint (root.red, >, (gint64) 3 * MAX (root.green, root.blue));
  g_assert_cmpint (rgb_difference (shot_at_mapped (f, shot, 392, 8), (Rgb){ 128, 128, 128 }), <,
                   10);
}

static void
test_cell_that_is_dragged_off_lies_on_top_and_leaves_a_hole (BinFixture *f, gconstpointer data)
{
  g_autoptr (Shot) before = shot_take (f->widget);

  gtk_fx_deformer_drag (bin_use (f, gtk_fx_flock_deformer_new ()), 50, 50, 140, 110);
  bin_wait_for_rest (f);

  g_autoptr (Shot) shot = shot_take (f->widget);

  g_assert_cmpint (rgb_difference (shot_at (shot, 250, 200), white), ==, 0);
  g_assert_cmpint (rgb_difference (shot_at (shot, 340, 260), shot_at (before, 250, 200)), <=, 1);

  /* Below both cells, there are no seams. Four parts of one pixel are each rounded to eight bits. */
  int worst = 0;

  for (int i = 300 * shot->scale * shot->width; i < shot->width * shot->height; i++)
    worst = MAX (worst, rgb_difference (before->pixels[i], shot->pixels[i]));
  g_assert_cmpint (worst, <=, 4);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  bin_add ("/deform-bin/pixels/every-pixel-follows-the-map", test_every_pixel_follows_the_map);
  bin_add ("/deform-bin/pixels/faintest-bend-looks-like-rest-shadow-and-all",
           test_faintest_bend_looks_like_rest_shadow_and_all);
  bin_add ("/deform-bin/pixels/edge-is-antialiased-and-the-inside-has-no-seam",
           test_edge_is_antialiased_and_the_inside_has_no_seam);
  bin_add ("/deform-bin/pixels/child-stays-live-while-it-is-bent",
           test_child_stays_live_while_it_is_bent);
  bin_add ("/deform-bin/pixels/mirrored-child-is-drawn", test_mirrored_child_is_drawn);
  bin_add ("/deform-bin/pixels/dent-in-jelly-has-a-blue-side-and-a-bright-one",
           test_dent_in_jelly_has_a_blue_side_and_a_bright_one);
  bin_add ("/deform-bin/pixels/stress-is-hot-at-the-root-of-a-beam-and-clear-at-its-tip",
           test_stress_is_hot_at_the_root_of_a_beam_and_clear_at_its_tip);
  bin_add ("/deform-bin/pixels/cell-that-is-dragged-off-lies-on-top-and-leaves-a-hole",
           test_cell_that_is_dragged_off_lies_on_top_and_leaves_a_hole);
  return g_test_run ();
}
