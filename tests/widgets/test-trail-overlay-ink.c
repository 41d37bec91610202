/* Trails for presenters: ink that stays or lingers, the laser's dot, and a mirror. */
#include "trail-fixture.h"

static const GdkRGBA red = { 1, 0, 0, 1 }, blue = { 0, 0, 1, 1 };

static void
draw_line (TrailFixture *f, double from_x, double from_y, double to_x, double to_y)
{
  gtk_fx_trail_overlay_add_point (f->overlay, 1, from_x, from_y);
  gtk_fx_trail_overlay_add_point (f->overlay, 1, to_x, to_y);
  gtk_fx_trail_overlay_end (f->overlay, 1);
}

static guint
count_frames (TrailFixture *f, guint milliseconds)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (f->widget);
  gint64 first = gdk_frame_clock_get_frame_counter (clock);

  harness_wait (milliseconds);
  return (guint) (gdk_frame_clock_get_frame_counter (clock) - first);
}

static void
test_each_stroke_keeps_its_look_until_it_is_cleared (TrailFixture *f, gconstpointer data)
{
  g_object_set (f->overlay, "persistent", TRUE, "lifetime", 50, NULL);
  trail_set_colors (f, red, red);
  draw_line (f, 100, 300, 700, 300);
  trail_set_colors (f, blue, blue);
  g_object_set (f->overlay, "trail-width", 60.0, NULL);
  draw_line (f, 400, 100, 400, 500);
  g_object_set (f->overlay, "persistent", FALSE, "trail-width", 2.0, "visible", FALSE, NULL);
  g_object_set (f->overlay, "visible", TRUE, NULL);
  harness_wait_for_quiet (f->widget);

  g_autoptr (Shot) shot = trail_shoot (f);

  assert_rgb (shot_at (shot, 110, 308), 255, 0, 0);
  assert_black (shot, 110, 312);
  assert_rgb (shot_at (shot, 428, 120), 0, 0, 255);
  assert_rgb (shot_at (shot, 400, 300), 0, 0, 255);
  g_assert_true (gtk_fx_trail_overlay_get_active (f->overlay));

  gtk_fx_trail_overlay_clear (f->overlay);
  g_assert_true (screen_shows (f->widget, 400, 300, (Rgb){ 0 }));
  g_assert_false (gtk_fx_trail_overlay_get_active (f->overlay));
}

static void
test_stroke_does_not_change_as_it_is_let_go (TrailFixture *f, gconstpointer data)
{
  g_autoptr (GdkTexture) ramp = ramp_texture_new (40, 20);

  g_object_set (f->overlay, "persistent", TRUE, "texture", ramp, "taper", 0.5, NULL);
  mouse_drag (f->widget, 100, 100, 500, 400);

  g_autoptr (Shot) wet = trail_shoot (f);

  mouse_release (f->widget);
  g_object_set (f->overlay, "texture", NULL, NULL);
  harness_wait_for_quiet (f->widget);

  g_autoptr (Shot) dry = trail_shoot (f);

  g_assert_cmpint (rgb_difference (shot_at (dry, 300, 250), (Rgb){ 0 }), >, 20);
  g_assert_cmpint (shot_count_differences (wet, dry, 4), ==, 0);
}

static void
test_no_limit_of_trails_or_points_loses_ink (TrailFixture *f, gconstpointer data)
{
  g_object_set (f->overlay, "persistent", TRUE, NULL);
  for (guint id = 0; id < 200; id++)
    gtk_fx_trail_overlay_add_point (f->overlay, id, 20 + 3 * id, 50);
  for (int i = 0; i < 6000; i++)
    gtk_fx_trail_overlay_add_point (f->overlay, 1000, 100 + i / 10.0, 300);

  g_autoptr (Shot) shot = trail_shoot (f);

  assert_white (shot, 15, 50);
  g_assert_cmpfloat_with_epsilon (shot_measure_cut (shot, 0, 300, 799, 300), 620, 1);
}

static void
test_ink_outside_shows_when_the_overlay_grows (TrailFixture *f, gconstpointer data)
{
  g_object_set (f->overlay, "persistent", TRUE, "child", NULL, "margin-end", 600, NULL);
  trail_set_colors (f, red, red);
  draw_line (f, 100, 300, 700, 300);
  g_assert_false (screen_shows (f->widget, 230, 300, (Rgb){ 255, 0, 0 }));
  g_object_set (f->overlay, "margin-end", 0, NULL);
  g_assert_true (screen_shows (f->widget, 690, 300, (Rgb){ 255, 0, 0 }));
}

static void
test_strokes_linger_until_the_drawing_stops (TrailFixture *f, gconstpointer data)
{
  g_object_set (f->overlay, "linger", 1000, "lifetime", 100, NULL);
  for (int y = 100; y <= 300; y += 100)
    {
      draw_line (f, 100, y, 700, y);
      harness_wait (100);
      g_assert_cmpuint (count_frames (f, 600), ==, 0);
      g_assert_true (trail_covers (f, 400, 100));
    }
  harness_wait (500);
  g_assert_false (gtk_fx_trail_overlay_get_active (f->overlay));
}

static void
test_slow_fade_draws_only_when_it_shows (TrailFixture *f, gconstpointer data)
{
  g_object_set (f->overlay, "hold", TRUE, "lifetime", 60000, NULL);
  draw_line (f, 100, 300, 700, 300);
  harness_wait (100);
  g_assert_cmpuint (count_frames (f, 1900), ==, 0);
  g_assert_cmpuint (count_frames (f, 28000), <, 2 * 128 + 20);

  g_autoptr (Shot) shot = trail_shoot (f);

  g_assert_cmpint (rgb_difference (shot_at (shot, 400, 300), (Rgb){ 128, 128, 128 }), <=, 2);
}

static void
test_dot_stays_at_a_resting_pointer (TrailFixture *f, gconstpointer data)
{
  g_object_set (f->overlay, "trigger", GTK_FX_TRAIL_TRIGGER_HOVER, "head-dot", TRUE, "lifetime",
                200, NULL);
  mouse_move (f->widget, 100, 300);
  mouse_move (f->widget, 400, 300);
  harness_wait_for_quiet (f->widget);

  g_autoptr (Shot) shot = trail_shoot (f);

  g_assert_cmpfloat_with_epsilon (shot_measure_cut (shot, 0, 300, 799, 300), TRAIL_WIDTH, 1);
  assert_white (shot, 400, 300);
  mouse_leave ();
  WAIT_UNTIL (!gtk_fx_trail_overlay_get_active (f->overlay));
}

static void
test_with_animations_off_a_laser_is_its_dot (TrailFixture *f, gconstpointer data)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  g_object_set (f->overlay, "trigger", GTK_FX_TRAIL_TRIGGER_HOVER, "head-dot", TRUE, NULL);
  mouse_move (f->widget, 100, 300);
  mouse_move (f->widget, 400, 300);

  g_autoptr (Shot) shot = trail_shoot (f);

  g_assert_cmpfloat_with_epsilon (shot_measure_cut (shot, 0, 300, 799, 300), TRAIL_WIDTH, 1);
  assert_white (shot, 400, 300);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
}

static void
test_secondary_button_draws_nothing (TrailFixture *f, gconstpointer data)
{
  mouse_click (f->widget, 300, 300, GDK_BUTTON_SECONDARY);
  g_assert_false (gtk_fx_trail_overlay_get_active (f->overlay));
  mouse_click (f->widget, 300, 300, GDK_BUTTON_PRIMARY);
  g_assert_true (gtk_fx_trail_overlay_get_active (f->overlay));
}

static void
mirror (GtkFxTrailOverlay *from, GtkFxTrailOverlay *to)
{
  g_signal_connect_object (from, "point-added", G_CALLBACK (gtk_fx_trail_overlay_add_point), to,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (from, "trail-ended", G_CALLBACK (gtk_fx_trail_overlay_end), to,
                           G_CONNECT_SWAPPED);
}

static void
test_two_overlays_mirror_each_other (TrailFixture *f, gconstpointer data)
{
  GtkFxTrailOverlay *other =
      g_object_new (GTK_FX_TYPE_TRAIL_OVERLAY, "trigger", GTK_FX_TRAIL_TRIGGER_NONE, "persistent",
                    TRUE, "taper", 0.0, "head-color", &red, "tail-color", &red, "width-request",
                    300, "height-request", 300, NULL);
  guint points = 0, echoes = 0, ends = 0;

  gtk_fixed_put (f->board, GTK_WIDGET (other), 400, 0);
  mirror (f->overlay, other);
  mirror (other, f->overlay);
  harness_count (f->overlay, "point-added", &points);
  harness_count (other, "point-added", &echoes);
  harness_count (other, "trail-ended", &ends);
  for (int y = 100; y <= 200; y += 100)
    {
      mouse_drag (f->widget, 50, y, 250, y);
      mouse_release (f->widget);
    }

  g_autoptr (Shot) shot = trail_shoot (f);

  assert_rgb (shot_at (shot, 550, 100), 255, 0, 0);
  assert_rgb (shot_at (shot, 550, 200), 255, 0, 0);
  assert_black (shot, 550, 150);
  g_assert_cmpuint (points, ==, echoes);
  g_assert_cmpuint (ends, ==, 2);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  trail_add ("/trail-overlay/ink/each-stroke-keeps-its-look-until-it-is-cleared",
             test_each_stroke_keeps_its_look_until_it_is_cleared);
  trail_add ("/trail-overlay/ink/stroke-does-not-change-as-it-is-let-go",
             test_stroke_does_not_change_as_it_is_let_go);
  trail_add ("/trail-overlay/ink/no-limit-of-trails-or-points-loses-ink",
             test_no_limit_of_trails_or_points_loses_ink);
  trail_add ("/trail-overlay/ink/ink-outside-shows-when-the-overlay-grows",
             test_ink_outside_shows_when_the_overlay_grows);
  trail_add ("/trail-overlay/ink/strokes-linger-until-the-drawing-stops",
             test_strokes_linger_until_the_drawing_stops);
  trail_add ("/trail-overlay/ink/slow-fade-draws-only-when-it-shows",
             test_slow_fade_draws_only_when_it_shows);
  trail_add ("/trail-overlay/ink/dot-stays-at-a-resting-pointer",
             test_dot_stays_at_a_resting_pointer);
  trail_add ("/trail-overlay/ink/with-animations-off-a-laser-is-its-dot",
             test_with_animations_off_a_laser_is_its_dot);
  trail_add ("/trail-overlay/ink/secondary-button-draws-nothing",
             test_secondary_button_draws_nothing);
  trail_add ("/trail-overlay/ink/two-overlays-mirror-each-other",
             test_two_overlays_mirror_each_other);
  return g_test_run ();
}
