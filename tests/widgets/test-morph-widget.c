/* GtkFxMorph, filling a window of 400 x 300. Each picture has a bar 20 px wide: the source's is red
 * at x = 100, and the target's green at x = 300. Both are black elsewhere. */
#include "harness.h"
#include "screen.h"

#include <math.h>

typedef struct
{
  GtkWindow *window;
  GtkFxMorph *morph;
  GtkWidget *widget; /* the morph again */
} Fixture;

static void
set_picture (Fixture *f, const char *property, float width, float bar, GdkRGBA color)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0, 0, 0, 1 },
                             &GRAPHENE_RECT_INIT (0, 0, width, 300));
  gtk_snapshot_append_color (snapshot, &color, &GRAPHENE_RECT_INIT (bar - 10, 0, 20, 300));

  g_autoptr (GdkPaintable) picture =
      gtk_snapshot_free_to_paintable (snapshot, &GRAPHENE_SIZE_INIT (width, 300));

  g_object_set (f->morph, property, picture, NULL);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  mouse_leave ();
  f->widget = gtk_fx_morph_new ();
  g_set_weak_pointer (&f->morph, GTK_FX_MORPH (f->widget));
  set_picture (f, "source", 400, 100, (GdkRGBA){ 1, 0, 0, 1 });
  set_picture (f, "target", 400, 300, (GdkRGBA){ 0, 1, 0, 1 });
  gtk_fx_morph_add_line_pair (f->morph, 0.25, 0, 0.25, 1, 0.75, 0, 0.75, 1);
  f->window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "child", f->widget, NULL);
  gtk_window_present (f->window);
  WAIT_UNTIL (gtk_widget_get_width (f->widget) > 0);
  harness_wait_for_frame (f->widget);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  gtk_window_destroy (f->window);
  WAIT_UNTIL (!f->morph);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
}

static Shot *
shoot_at (Fixture *f, double progress)
{
  gtk_fx_morph_set_progress (f->morph, progress);
  return shot_take (f->widget);
}

static void
test_properties_and_natural_size (Fixture *f, gconstpointer data)
{
  g_assert_cmpuint (harness_check_properties (GTK_FX_TYPE_MORPH), ==, 4);
  g_assert_cmpint (gtk_widget_get_width (f->widget), ==, 400);
  g_assert_cmpint (gtk_widget_get_height (f->widget), ==, 300);
}

static void
test_ends_are_the_two_pictures_with_no_gl_and_the_first_step_is_no_jump (Fixture *f,
                                                                         gconstpointer data)
{
  g_autoptr (Shot) source = shoot_at (f, 0), target = shoot_at (f, 1);

  assert_rgb (shot_at (source, 100, 150), 255, 0, 0);
  assert_rgb (shot_at (target, 300, 150), 0, 255, 0);
  g_assert_null (harness_find (f->widget, GTK_TYPE_GL_AREA));

  g_autoptr (Shot) early = shoot_at (f, 1e-6), late = shoot_at (f, 1 - 1e-6);

  g_assert_cmpint (harness_find (f->widget, GTK_TYPE_GL_AREA) == NULL, ==,
                   harness_expects_software ());
  g_assert_cmpint (shot_count_differences (source, early, 1), ==, 0);
  g_assert_cmpint (shot_count_differences (target, late, 1), ==, 0);
}

static void
test_feature_is_one_and_lies_on_its_line (Fixture *f, gconstpointer data)
{
  gtk_fx_morph_add_line_pair (f->morph, 0, 0, 0, 1, 0, 0, 0, 1);
  gtk_fx_morph_add_line_pair (f->morph, 1, 0, 1, 1, 1, 0, 1, 1);

  g_autoptr (Shot) shot = shoot_at (f, 0.25);

  assert_rgb (shot_at (shot, 142, 150), 191, 64, 0);
  assert_rgb (shot_at (shot, 157, 150), 191, 64, 0);
  for (int x = 0; x < 400; x++)
    if (abs (x - 150) > 12)
      assert_rgb (shot_at (shot, x, 150), 0, 0, 0);
  harness_wait_for_quiet (f->widget);
}

static void
test_with_no_lines_it_dissolves_and_a_missing_picture_is_clear (Fixture *f, gconstpointer data)
{
  gtk_fx_morph_clear (f->morph);

  g_autoptr (Shot) shot = shoot_at (f, 0.5);

  assert_rgb (shot_at (shot, 100, 150), 128, 0, 0);
  assert_rgb (shot_at (shot, 300, 150), 0, 128, 0);

  gtk_fx_morph_set_target (f->morph, NULL);

  g_autoptr (Shot) half = shot_take (f->widget), none = shoot_at (f, 1);

  g_assert_cmpint (abs (2 * shot_at (half, 300, 150).blue - shot_at (none, 300, 150).blue), <=, 3);
}

static void
test_frame_goes_from_one_shape_to_the_other (Fixture *f, gconstpointer data)
{
  set_picture (f, "target", 200, 150, (GdkRGBA){ 0, 1, 0, 1 });

  g_autoptr (Shot) shot = shoot_at (f, 0.5);

  g_assert_cmpint (shot_at (shot, 49, 150).blue, >, 200);
  assert_rgb (shot_at (shot, 50, 150), 0, 0, 0);
  assert_rgb (shot_at (shot, 200, 150), 128, 128, 0);
}

static void
test_picture_that_changes_is_shown_anew (Fixture *f, gconstpointer data)
{
  g_autoptr (GdkPaintable) inner = g_object_ref (gtk_fx_morph_get_target (f->morph));
  GtkWidget *picture = gtk_picture_new (),
            *other = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", 400,
                                   "default-height", 300, "child", picture, NULL);
  g_autoptr (GdkPaintable) live = gtk_widget_paintable_new (picture);

  gtk_window_present (GTK_WINDOW (other));
  harness_wait_for_frame (other);
  gtk_widget_set_visible (GTK_WIDGET (f->window), FALSE);
  gtk_window_present (f->window);
  g_object_set (f->morph, "target", live, "progress", 0.5, NULL);
  WAIT_UNTIL (!screen_shows (f->widget, 200, 150, (Rgb){ 128, 128, 0 }));
  gtk_picture_set_paintable (GTK_PICTURE (picture), inner);
  WAIT_UNTIL (screen_shows (f->widget, 200, 150, (Rgb){ 128, 128, 0 }));
  gtk_window_destroy (GTK_WINDOW (other));
}

static void
test_play_goes_on_from_where_it_is_and_again_from_the_start (Fixture *f, gconstpointer data)
{
  g_object_set (f->morph, "progress", 0.3, "duration", 3600000, NULL);
  gtk_fx_morph_play (f->morph);
  WAIT_UNTIL (gtk_fx_morph_get_progress (f->morph) > 0.3 + 1e-9);
  g_assert_cmpfloat (gtk_fx_morph_get_progress (f->morph), <, 0.33);

  gtk_fx_morph_set_duration (f->morph, 200);
  WAIT_UNTIL (!gtk_fx_morph_get_playing (f->morph));
  g_assert_true (screen_shows (f->widget, 300, 150, (Rgb){ 0, 255, 0 }));

  gtk_fx_morph_play (f->morph);
  g_assert_cmpfloat (gtk_fx_morph_get_progress (f->morph), ==, 0);
  gtk_fx_morph_set_progress (f->morph, 0.5);
  harness_wait_for_quiet (f->widget);
  g_assert_cmpfloat (gtk_fx_morph_get_progress (f->morph), ==, 0.5);
}

static void
test_play_ends_when_hidden_or_with_animations_off (Fixture *f, gconstpointer data)
{
  guint plays = 0;

  gtk_fx_morph_set_duration (f->morph, 3600000);
  gtk_fx_morph_play (f->morph);
  harness_wait_for_frame (f->widget);
  harness_count (f->morph, "notify::playing", &plays);
  gtk_widget_set_visible (f->widget, FALSE);
  WAIT_UNTIL (plays == 1);
  g_assert_cmpfloat (gtk_fx_morph_get_progress (f->morph), ==, 1);

  gtk_widget_set_visible (f->widget, TRUE);
  gtk_fx_morph_play (f->morph);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  WAIT_UNTIL (plays == 3);
  gtk_fx_morph_set_progress (f->morph, 0);
  gtk_fx_morph_play (f->morph);
  g_assert_cmpfloat (gtk_fx_morph_get_progress (f->morph), ==, 1);
}

static void
test_bad_line_is_named_and_changes_nothing (Fixture *f, gconstpointer data)
{
  g_autoptr (Shot) before = shoot_at (f, 0.5);

  g_test_expect_message ("GtkFx", G_LOG_LEVEL_WARNING, "*source line at (0.5, 0.5)*zero length");
  gtk_fx_morph_add_line_pair (f->morph, 0.5, 0.5, 0.5, 0.5, 0, 0, 1, 1);
  g_test_expect_message ("GtkFx", G_LOG_LEVEL_WARNING, "*target line*number 2 is nan*");
  gtk_fx_morph_add_line_pair (f->morph, 0, 0, 1, 1, 0, NAN, 1, 1);
  for (int i = 1; i < 256; i++)
    gtk_fx_morph_add_line_pair (f->morph, 0.25, 0, 0.25, 1, 0.75, 0, 0.75, 1);
  g_test_expect_message ("GtkFx", G_LOG_LEVEL_WARNING, "*more than 256 line pairs");
  gtk_fx_morph_add_line_pair (f->morph, 0.5, 0, 0.5, 1, 0, 0, 1, 1);
  g_test_assert_expected_messages ();

  g_autoptr (Shot) after = shot_take (f->widget);

  g_assert_cmpint (shot_count_differences (before, after, 1), ==, 0);
}

#define ADD(name, test) g_test_add ("/morph/" name, Fixture, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  ADD ("properties-and-natural-size", test_properties_and_natural_size);
  ADD ("ends-are-the-two-pictures-with-no-gl-and-the-first-step-is-no-jump",
       test_ends_are_the_two_pictures_with_no_gl_and_the_first_step_is_no_jump);
  ADD ("feature-is-one-and-lies-on-its-line", test_feature_is_one_and_lies_on_its_line);
  ADD ("with-no-lines-it-dissolves-and-a-missing-picture-is-clear",
       test_with_no_lines_it_dissolves_and_a_missing_picture_is_clear);
  ADD ("frame-goes-from-one-shape-to-the-other", test_frame_goes_from_one_shape_to_the_other);
  ADD ("picture-that-changes-is-shown-anew", test_picture_that_changes_is_shown_anew);
  ADD ("play-goes-on-from-where-it-is-and-again-from-the-start",
       test_play_goes_on_from_where_it_is_and_again_from_the_start);
  ADD ("play-ends-when-hidden-or-with-animations-off",
       test_play_ends_when_hidden_or_with_animations_off);
  ADD ("bad-line-is-named-and-changes-nothing", test_bad_line_is_named_and_changes_nothing);
  return g_test_run ();
}
