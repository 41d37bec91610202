/* Trails on the screen, against the distance of each pixel from their centre line. */
#include "trail-fixture.h"

#include <math.h>

#define RADIUS (TRAIL_WIDTH / 2.0)
#define SPLINE_STEPS 200

typedef struct
{
  double x, y;
} Point;

static void
draw (TrailFixture *f, const Point *points, guint count)
{
  gtk_fx_trail_overlay_clear (f->overlay);
  for (guint i = 0; i < count; i++)
    gtk_fx_trail_overlay_add_point (f->overlay, 0, points[i].x, points[i].y);
}

static double
distance (Point a, Point b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

static Point
between (Point a, Point b, double share)
{
  return (Point){ a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share };
}

static double
distance_to_chord (Point p, Point a, Point b)
{
  double dot = (p.x - a.x) * (b.x - a.x) + (p.y - a.y) * (b.y - a.y);

  return distance (p, between (a, b, CLAMP (dot / MAX (pow (distance (a, b), 2), 1e-12), 0, 1)));
}

/* For each device pixel, in px, or infinity where that is over `reach`. */
static double *
measure_distances (const Shot *shot, const Point *line, guint count, double reach)
{
  double *distances = g_new (double, (gsize) shot->width * shot->height);

  for (int i = 0; i < shot->width * shot->height; i++)
    distances[i] = INFINITY;
  for (guint i = 0; i < count; i++)
    {
      Point a = line[i], b = line[MIN (i + 1, count - 1)];
      int left = (int) MAX (0, (MIN (a.x, b.x) - reach) * shot->scale);
      int right = (int) MIN (shot->width, (MAX (a.x, b.x) + reach) * shot->scale);
      int top = (int) MAX (0, (MIN (a.y, b.y) - reach) * shot->scale);
      int bottom = (int) MIN (shot->height, (MAX (a.y, b.y) + reach) * shot->scale);

      for (int y = top; y < bottom; y++)
        for (int x = left; x < right; x++)
          {
            Point centre = { (x + 0.5) / shot->scale, (y + 0.5) / shot->scale };
            double *least = &distances[y * shot->width + x];

            *least = fmin (*least, distance_to_chord (centre, a, b));
          }
    }
  return distances;
}

/* Every pixel has the white of an antialiased line of this alpha, whose edge may be `slack` px out. */
static void
assert_stroke (TrailFixture *f, const Point *line, guint count, double alpha, double slack)
{
  double radius = gtk_fx_trail_overlay_get_trail_width (f->overlay) / 2;
  g_autoptr (Shot) shot = trail_shoot (f);
  double *distances = measure_distances (shot, line, count, radius + 3);
  int covered = 0;

  for (int i = 0; i < shot->width * shot->height; i++)
    {
      double least =
          255 * alpha * CLAMP ((radius - distances[i] - slack) * shot->scale + 0.5, 0, 1);
      double most = 255 * alpha * CLAMP ((radius - distances[i] + slack) * shot->scale + 0.5, 0, 1);
      int level = shot->pixels[i].red;

      if (level < least - 2 || level > most + 2)
        g_error ("Pixel (%d, %d), %.2f px from the line, is %d and not %.0f to %.0f",
                 i % shot->width, i / shot->width, distances[i], level, least, most);
      covered += least > 0;
    }
  g_free (distances);
  g_assert_cmpint (covered, >, 0);
}

/* Centripetal Catmull-Rom by the pyramid of Barry and Goldman, without the first and last piece. */
static GArray *
spline_through (const Point *points, guint count)
{
  GArray *line = g_array_new (FALSE, FALSE, sizeof (Point));

  for (const Point *p = points; p + 3 < points + count; p++)
    for (int step = 0; step <= SPLINE_STEPS; step++)
      {
        double t1 = sqrt (distance (p[0], p[1])), t2 = t1 + sqrt (distance (p[1], p[2]));
        double t3 = t2 + sqrt (distance (p[2], p[3])), t = t1 + (t2 - t1) * step / SPLINE_STEPS;
        Point middle = between (p[1], p[2], (t - t1) / (t2 - t1));
        Point early = between (between (p[0], p[1], t / t1), middle, t / t2);
        Point late =
            between (middle, between (p[2], p[3], (t - t2) / (t3 - t2)), (t - t1) / (t3 - t1));
        Point point = between (early, late, (t - t1) / (t2 - t1));

        g_array_append_val (line, point);
      }
  return line;
}

/* The first and last two points are off the screen. */
static void
check_spline (TrailFixture *f, const Point *points, guint count, double alpha)
{
  g_autoptr (GArray) line = spline_through (points, count);

  g_object_set (f->overlay, "smoothing", GTK_FX_TRAIL_SMOOTHING_SPLINE, NULL);
  draw (f, points, count);
  assert_stroke (f, (Point *) line->data, line->len, alpha, 0.25);
}

static void
check_polyline (TrailFixture *f, const Point *points, guint count, double alpha)
{
  g_object_set (f->overlay, "smoothing", GTK_FX_TRAIL_SMOOTHING_NONE, NULL);
  draw (f, points, count);
  assert_stroke (f, points, count, alpha, 0.02);
}

/* Two colours side by side, or with `stacked` the first above the second. */
static GdkPaintable *
halves_new (float width, GdkRGBA first, GdkRGBA second, gboolean stacked)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  graphene_rect_t half = GRAPHENE_RECT_INIT (0, 0, stacked ? width : width / 2, stacked ? 4 : 8);

  gtk_snapshot_append_color (snapshot, &first, &half);
  graphene_rect_offset (&half, stacked ? 0 : width / 2, stacked ? 4 : 0);
  gtk_snapshot_append_color (snapshot, &second, &half);
  return gtk_snapshot_free_to_paintable (snapshot, &GRAPHENE_SIZE_INIT (width, 8));
}

static const GdkRGBA red = { 1, 0, 0, 1 }, blue = { 0, 0, 1, 1 }, white = { 1, 1, 1, 1 };
static const Point straight[] = { { 100, 300 }, { 700, 300 } };

static const Point zigzag[] = { { -200, 100 }, { -100, 300 }, { 60, 80 },   { 140, 520 },
                                { 230, 90 },   { 260, 500 },  { 500, 120 }, { 510, 480 },
                                { 520, 130 },  { 700, 400 },  { 900, 300 }, { 1000, 300 } };

static const Point hairpin_and_eight[] = {
  { -200, 60 }, { -100, 60 }, { 400, 60 },  { 405, 64 },   { 100, 68 },  { 100, 300 },
  { 200, 200 }, { 400, 400 }, { 500, 300 }, { 400, 200 },  { 200, 400 }, { 100, 300 },
  { 200, 200 }, { 400, 400 }, { 900, 500 }, { 1000, 500 },
};

static void
test_line_has_round_caps_and_soft_edges (TrailFixture *f, gconstpointer data)
{
  check_polyline (f, (Point[]){ { 100.3, 80.7 }, { 650.1, 420.4 } }, 2, 1);
}

static void
test_one_point_is_a_dot (TrailFixture *f, gconstpointer data)
{
  check_polyline (f, &(Point){ 400.5, 300.25 }, 1, 1);
}

static void
test_any_corner_at_any_width_is_within_half_a_width (TrailFixture *f, gconstpointer data)
{
  for (int width = 2; width <= 128; width *= 4)
    {
      Point points[60] = { { 400, 300 } };
      double course = 0;

      for (guint i = 1; i < G_N_ELEMENTS (points); i++)
        {
          double step = pow (10, g_test_rand_double_range (-1, 2));

          course += G_PI * pow (g_test_rand_double_range (-1, 1), 3);
          points[i] = (Point){ points[i - 1].x + step * cos (course),
                               points[i - 1].y + step * sin (course) };
        }
      gtk_fx_trail_overlay_set_trail_width (f->overlay, width);
      check_polyline (f, points, G_N_ELEMENTS (points), 1);
    }
}

static void
test_hairline_is_as_faint_as_it_is_thin (TrailFixture *f, gconstpointer data)
{
  gtk_fx_trail_overlay_set_trail_width (f->overlay, 0.25);
  draw (f, (Point[]){ { 100, 300.3 }, { 700, 300.3 } }, 2);

  g_autoptr (Shot) shot = trail_shoot (f);

  g_assert_cmpfloat_with_epsilon (shot_measure_cut (shot, 400, 295, 400, 305), 0.25, 0.02);
}

static void
test_t2_sparse_zigzag_has_no_holes_or_spikes (TrailFixture *f, gconstpointer data)
{
  check_polyline (f, zigzag, G_N_ELEMENTS (zigzag), 1);
  check_spline (f, zigzag, G_N_ELEMENTS (zigzag), 1);
}

static void
test_t2_circle_of_twelve_samples_keeps_its_width (TrailFixture *f, gconstpointer data)
{
  for (int i = 0; i <= 12; i++)
    gtk_fx_trail_overlay_add_point (f->overlay, 0, 400 + 150 * cos (i * G_PI / 6),
                                    300 + 150 * sin (i * G_PI / 6));

  g_autoptr (Shot) shot = trail_shoot (f);

  for (int degrees = 0; degrees < 360; degrees++)
    {
      double x = cos (degrees * G_PI / 180), y = sin (degrees * G_PI / 180);

      assert_white (shot, 400 + 150 * x, 300 + 150 * y);
      g_assert_cmpfloat_with_epsilon (
          shot_measure_cut (shot, 400, 300, 400 + 290 * x, 300 + 290 * y), TRAIL_WIDTH,
          TRAIL_WIDTH * 0.05);
    }
}

static void
test_t3_out_and_a_little_back_has_no_spike (TrailFixture *f, gconstpointer data)
{
  static const Point points[] = { { 300, 300 }, { 300, 300 }, { 500, 300 }, { 500, 300 },
                                  { 500, 300 }, { 497, 300 }, { 497, 300 } };

  check_polyline (f, points, G_N_ELEMENTS (points), 1);
  g_object_set (f->overlay, "smoothing", GTK_FX_TRAIL_SMOOTHING_SPLINE, NULL);
  assert_stroke (f, points, G_N_ELEMENTS (points), 1, 0.25);
}

static void
test_t4_alpha_is_even_where_it_crosses_itself (TrailFixture *f, gconstpointer data)
{
  trail_set_colors (f, (GdkRGBA){ 1, 1, 1, 0.5F }, (GdkRGBA){ 1, 1, 1, 0.5F });
  check_polyline (f, hairpin_and_eight, G_N_ELEMENTS (hairpin_and_eight), 0.5);
  check_spline (f, hairpin_and_eight, G_N_ELEMENTS (hairpin_and_eight), 0.5);
}

/* Each colour here has full red, so red on black is the alpha. */
static void
test_t4_alpha_is_even_with_a_gradient_and_a_texture (TrailFixture *f, gconstpointer data)
{
  g_autoptr (GdkPaintable) stripes = halves_new (32, white, red, FALSE);

  gtk_fx_trail_overlay_set_texture (f->overlay, stripes);
  trail_set_colors (f, (GdkRGBA){ 1, 1, 0, 0.5F }, (GdkRGBA){ 1, 0, 1, 0.5F });
  check_polyline (f, hairpin_and_eight, G_N_ELEMENTS (hairpin_and_eight), 0.5);
  check_spline (f, hairpin_and_eight, G_N_ELEMENTS (hairpin_and_eight), 0.5);
}

static void
test_taper_narrows_evenly_to_the_tail (TrailFixture *f, gconstpointer data)
{
  draw (f, straight, 2);
  for (int halves = 1; halves <= 2; halves++)
    {
      gtk_fx_trail_overlay_set_taper (f->overlay, halves / 2.0);

      g_autoptr (Shot) shot = trail_shoot (f);

      for (int x = 150; x < 700; x += 50)
        g_assert_cmpfloat_with_epsilon (shot_measure_cut (shot, x, 280, x, 320),
                                        TRAIL_WIDTH * (1 - halves / 2.0 * (700 - x) / 600), 0.1);
    }
}

static void
test_gradient_runs_from_head_to_tail (TrailFixture *f, gconstpointer data)
{
  trail_set_colors (f, red, blue);
  draw (f, (Point[]){ { 100, 300 }, { 110, 300 }, { 130, 300 }, { 700, 300 } }, 4);

  g_autoptr (Shot) shot = trail_shoot (f);

  for (int x = 100; x < 700; x++)
    {
      int level = (int) round (255 * (x + 0.5 / shot->scale - 100) / 600);

      assert_rgb (shot_at (shot, x, 304), level, 0, 255 - level);
    }
}

static void
test_unset_colours_are_the_css_colour_fading_out (TrailFixture *f, gconstpointer data)
{
  g_autoptr (GtkCssProvider) css = gtk_css_provider_new ();

  g_object_set (f->overlay, "head-color", NULL, "tail-color", NULL, NULL);
  draw (f, straight, 2);
  harness_wait_for_frame (f->widget);
  gtk_css_provider_load_from_data (css, "trailoverlay { color: #0f0; }", -1);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (css),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);

  g_autoptr (Shot) shot = trail_shoot (f);

  assert_rgb (shot_at (shot, 702, 300), 0, 255, 0);
  assert_rgb (shot_at (shot, 250, 300), 0, 64, 0);
  gtk_style_context_remove_provider_for_display (gdk_display_get_default (),
                                                 GTK_STYLE_PROVIDER (css));
}

static void
test_texture_keeps_its_colours_and_turns_with_the_trail (TrailFixture *f, gconstpointer data)
{
  g_autoptr (GdkPaintable) texture = halves_new (32, red, blue, TRUE);

  g_object_set (f->overlay, "head-color", NULL, "texture", texture, "smoothing",
                GTK_FX_TRAIL_SMOOTHING_NONE, NULL);
  draw (f, (Point[]){ { 100, 100 }, { 400, 100 }, { 400, 400 } }, 3);

  g_autoptr (Shot) shot = trail_shoot (f);

  assert_rgb (shot_at (shot, 200, 95), 255, 0, 0);
  assert_rgb (shot_at (shot, 200, 105), 0, 0, 255);
  assert_rgb (shot_at (shot, 405, 300), 255, 0, 0);
  assert_rgb (shot_at (shot, 395, 300), 0, 0, 255);
}

static void
test_texture_that_changes_is_redrawn (TrailFixture *f, gconstpointer data)
{
  GtkWidget *swatch =
      g_object_new (GTK_TYPE_PICTURE, "width-request", 32, "height-request", 8, NULL);
  g_autoptr (GdkPaintable) live = gtk_widget_paintable_new (swatch);

  gtk_fixed_put (f->board, swatch, 0, 0);
  g_object_set (f->overlay, "texture", live, "hold", TRUE, NULL);
  draw (f, straight, 2);
  for (int blues = 0; blues < 2; blues++)
    {
      g_autoptr (GdkPaintable) color =
          halves_new (32, blues ? blue : red, blues ? blue : red, TRUE);

      gtk_picture_set_paintable (GTK_PICTURE (swatch), color);
      WAIT_UNTIL (screen_shows (f->widget, 400, 300, (Rgb){ 255 - 255 * blues, 0, 255 * blues }));
      harness_wait_for_quiet (f->widget);
    }
}

/* Every fourth row is white, so a quarter of any width is. A height of four widths would meet a
 * fault of Cairo 1.16 at scale 2, which does not filter under a matrix of determinant 1. */
static void
test_thin_lines_of_a_squeezed_texture_are_averaged (TrailFixture *f, gconstpointer data)
{
  gtk_fx_trail_overlay_set_taper (f->overlay, 1);
  draw (f, straight, 2);
  for (int height = TRAIL_WIDTH; height <= 25 * TRAIL_WIDTH; height *= 5)
    {
      guint32 *rows = g_new0 (guint32, height);
      g_autoptr (GBytes) bytes = g_bytes_new_take (rows, height * sizeof *rows);

      for (int row = 1; row < height; row += 4)
        rows[row] = G_MAXUINT32;

      g_autoptr (GdkTexture) texture =
          gdk_memory_texture_new (1, height, GDK_MEMORY_DEFAULT, bytes, sizeof *rows);

      gtk_fx_trail_overlay_set_texture (f->overlay, GDK_PAINTABLE (texture));

      g_autoptr (Shot) shot = trail_shoot (f);

      g_test_message ("%d rows", height);
      for (int x = 250; x < 700; x += 10)
        g_assert_cmpfloat_with_epsilon (shot_measure_cut (shot, x, 280, x, 320),
                                        TRAIL_WIDTH * (x - 100) / 600.0 / 4, 0.5);
    }
}

/* Where red stripes of 32 px begin, from 0 to 32. They must all agree. */
static double
find_phase (const Shot *shot)
{
  double phases[8];

  for (int copy = 0; copy < 8; copy++)
    {
      double cosine = 0, sine = 0;

      for (int x = (320 + 32 * copy) * shot->scale; x < (352 + 32 * copy) * shot->scale; x++)
        {
          double angle = 2 * G_PI * (x + 0.5) / shot->scale / 32;

          cosine += shot_pixel (shot, x, 300 * shot->scale).red * cos (angle);
          sine += shot_pixel (shot, x, 300 * shot->scale).red * sin (angle);
        }
      g_assert_cmpfloat (hypot (cosine, sine), >, 2500 * shot->scale);
      phases[copy] = fmod (atan2 (sine, cosine) * 32 / (2 * G_PI) + 24, 32);
      g_assert_cmpfloat_with_epsilon (remainder (phases[copy] - phases[0], 32), 0, 0.1);
    }
  return phases[0];
}

static void
note_frame_time (GdkFrameClock *clock, gint64 *time)
{
  *time = gdk_frame_clock_get_frame_time (clock);
}

/* The cap on points makes the tail expire. The screen shows the frame of `painted`, because the main
 * loop does not run during a shot. */
static void
test_t6_stripes_pan_with_no_jump_as_the_tail_expires (TrailFixture *f, gconstpointer data)
{
  g_autoptr (GdkPaintable) stripes = halves_new (32, red, blue, FALSE);
  gint64 painted = 0;
  double start = 0;

  g_object_set (f->overlay, "texture", stripes, "pan-speed", 64.0, "max-points", 60, NULL);
  for (int i = 0; i < 60; i++)
    gtk_fx_trail_overlay_add_point (f->overlay, 0, 180 + 7 * i, 300);
  for (int i = 0; i < 3; i++)
    harness_wait_for_frame (f->widget);
  g_signal_connect (gtk_widget_get_frame_clock (f->widget), "after-paint",
                    G_CALLBACK (note_frame_time), &painted);
  for (int i = 60; i < 76; i++)
    {
      gtk_fx_trail_overlay_add_point (f->overlay, 0, 180 + 7 * i, 300);

      g_autoptr (Shot) shot = trail_shoot (f);
      double unpanned = find_phase (shot) + 64.0 * (double) painted / G_USEC_PER_SEC;

      start = i == 60 ? unpanned : start;
      g_assert_cmpfloat_with_epsilon (remainder (unpanned - start, 32), 0, 0.25);
      assert_black (shot, 180 + 7 * (i - 59) - RADIUS - 2, 300);
    }
  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (f->widget), &painted);
}

static void
test_texture_stays_where_it_was_laid_with_animations_off (TrailFixture *f, gconstpointer data)
{
  g_autoptr (GdkPaintable) stripes = halves_new (32, red, blue, FALSE);

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  g_object_set (f->overlay, "texture", stripes, "pan-speed", 64.0, "hold", TRUE, NULL);
  draw (f, straight, 2);
  harness_wait_for_quiet (f->widget);

  g_autoptr (Shot) shot = trail_shoot (f);

  g_assert_cmpfloat_with_epsilon (find_phase (shot), 100 % 32, 0.1);
}

static void
test_far_points_draw_the_part_in_view (TrailFixture *f, gconstpointer data)
{
  g_object_set (f->overlay, "smoothing", GTK_FX_TRAIL_SMOOTHING_NONE, NULL);
  draw (f, (Point[]){ { -1e300, 0 }, { 400, 300 }, { 400, G_MAXDOUBLE } }, 3);
  assert_stroke (f, (Point[]){ { -100, 300 }, { 400, 300 }, { 400, 700 } }, 3, 1, 0.25);
}

static void
test_gl_area_is_no_larger_than_the_trails_and_only_there_with_gl (TrailFixture *f,
                                                                  gconstpointer data)
{
  check_polyline (f, (Point[]){ { 300, 200 }, { 400, 200 } }, 2, 1);

  GtkWidget *area = harness_find (f->widget, GTK_TYPE_GL_AREA);

  g_assert_cmpint (area == NULL, ==, harness_expects_software ());
  if (!area)
    return;

  g_assert_cmpint (gtk_widget_get_width (area), ==, 100 + TRAIL_WIDTH + 2);
  g_assert_cmpint (gtk_widget_get_height (area), ==, TRAIL_WIDTH + 2);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  trail_add ("/trail-overlay/pixels/line-has-round-caps-and-soft-edges",
             test_line_has_round_caps_and_soft_edges);
  trail_add ("/trail-overlay/pixels/one-point-is-a-dot", test_one_point_is_a_dot);
  trail_add ("/trail-overlay/pixels/any-corner-at-any-width-is-within-half-a-width",
             test_any_corner_at_any_width_is_within_half_a_width);
  trail_add ("/trail-overlay/pixels/hairline-is-as-faint-as-it-is-thin",
             test_hairline_is_as_faint_as_it_is_thin);
  trail_add ("/trail-overlay/pixels/t2-sparse-zigzag-has-no-holes-or-spikes",
             test_t2_sparse_zigzag_has_no_holes_or_spikes);
  trail_add ("/trail-overlay/pixels/t2-circle-of-twelve-samples-keeps-its-width",
             test_t2_circle_of_twelve_samples_keeps_its_width);
  trail_add ("/trail-overlay/pixels/t3-out-and-a-little-back-has-no-spike",
             test_t3_out_and_a_little_back_has_no_spike);
  trail_add ("/trail-overlay/pixels/t4-alpha-is-even-where-it-crosses-itself",
             test_t4_alpha_is_even_where_it_crosses_itself);
  trail_add ("/trail-overlay/pixels/t4-alpha-is-even-with-a-gradient-and-a-texture",
             test_t4_alpha_is_even_with_a_gradient_and_a_texture);
  trail_add ("/trail-overlay/pixels/taper-narrows-evenly-to-the-tail",
             test_taper_narrows_evenly_to_the_tail);
  trail_add ("/trail-overlay/pixels/gradient-runs-from-head-to-tail",
             test_gradient_runs_from_head_to_tail);
  trail_add ("/trail-overlay/pixels/unset-colours-are-the-css-colour-fading-out",
             test_unset_colours_are_the_css_colour_fading_out);
  trail_add ("/trail-overlay/pixels/texture-keeps-its-colours-and-turns-with-the-trail",
             test_texture_keeps_its_colours_and_turns_with_the_trail);
  trail_add ("/trail-overlay/pixels/texture-that-changes-is-redrawn",
             test_texture_that_changes_is_redrawn);
  trail_add ("/trail-overlay/pixels/thin-lines-of-a-squeezed-texture-are-averaged",
             test_thin_lines_of_a_squeezed_texture_are_averaged);
  trail_add ("/trail-overlay/pixels/t6-stripes-pan-with-no-jump-as-the-tail-expires",
             test_t6_stripes_pan_with_no_jump_as_the_tail_expires);
  trail_add ("/trail-overlay/pixels/texture-stays-where-it-was-laid-with-animations-off",
             test_texture_stays_where_it_was_laid_with_animations_off);
  trail_add ("/trail-overlay/pixels/far-points-draw-the-part-in-view",
             test_far_points_draw_the_part_in_view);
  trail_add ("/trail-overlay/pixels/gl-area-is-no-larger-than-the-trails-and-only-there-with-gl",
             test_gl_area_is_no_larger_than_the_trails_and_only_there_with_gl);
  return g_test_run ();
}
