/* How a trail ages, and the path that it makes of its points. */
#include "seed.h"
#include "trail/path.h"

typedef struct
{
  FxTrail trail;
  FxTrailStyle style;
  GArray *path;
} Fixture;

static const FxRect everywhere = { { -1e4, -1e4 }, { 2e4, 2e4 } };

static void
set_up (Fixture *f, gconstpointer data)
{
  fx_trail_init (&f->trail);
  f->style = (FxTrailStyle){ .lifetime = 0.3, .width = 12 };
  f->path = g_array_new (FALSE, FALSE, sizeof (FxPathVertex));
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  fx_trail_clear (&f->trail);
  g_array_unref (f->path);
}

static void
restart (Fixture *f)
{
  fx_trail_clear (&f->trail);
  fx_trail_init (&f->trail);
}

static void
add (Fixture *f, FxVec position, double time, gboolean noisy)
{
  fx_trail_add (&f->trail, &f->style, (FxTrailSample){ position, 1, time, noisy });
}

static void
add_all (Fixture *f, const FxVec *points, guint count)
{
  for (guint i = 0; i < count; i++)
    add (f, points[i], 0, FALSE);
}

static FxVec
vertex (Fixture *f, guint index)
{
  return fx_path_vertex (f->path, index)->position;
}

/* Builds the path, and returns its length. */
static double
build (Fixture *f)
{
  double length = 0;

  fx_path_build (f->path, &f->trail, f->style.smoothing, everywhere, G_MAXUINT);
  for (guint i = 1; i < f->path->len; i++)
    length += fx_vec_distance (vertex (f, i - 1), vertex (f, i));
  return length;
}

static double
distance_to_path (Fixture *f, FxVec point)
{
  double least = INFINITY;

  for (guint i = 1; i < f->path->len; i++)
    {
      FxVec from = vertex (f, i - 1), chord = fx_vec_sub (vertex (f, i), from);
      double share = fx_vec_dot (fx_vec_sub (point, from), chord) / fx_vec_dot (chord, chord);

      least =
          MIN (least,
               fx_vec_distance (point, fx_vec_lerp (from, vertex (f, i), fx_clamp (share, 0, 1))));
    }
  return least;
}

static void
add_random_points (Fixture *f, guint count)
{
  FxVec position = { 0 };

  for (guint i = 0; i < count; i++)
    {
      double reach = pow (10, g_test_rand_double_range (0, 3));
      double angle = g_test_rand_double_range (0, 2 * G_PI);

      position = fx_vec_add (position, (FxVec){ reach * cos (angle), reach * sin (angle) });
      add (f, position, 0, FALSE);
    }
}

/* A second at 1000 px/s round a wide bend. */
static void
check_rates (Fixture *f, int input_rate, int frame_rate, gboolean noisy)
{
  FxVec newest = { 0 };
  int sent = 0;

  restart (f);
  for (int frame = 0; frame < frame_rate; frame++)
    {
      for (; sent * frame_rate <= frame * input_rate; sent++)
        {
          double time = (double) sent / input_rate;

          newest = (FxVec){ 500 * cos (2 * time), 500 * sin (2 * time) };
          add (f, newest, time, noisy);
        }
      g_assert_true (fx_trail_advance (&f->trail, &f->style, 1.0 / frame_rate));

      double length = build (f);

      g_assert_cmpfloat (fx_vec_distance (vertex (f, 0), newest), ==, 0);
      g_assert_cmpfloat (fx_trail_get_opacity (&f->trail, &f->style), ==, 1);
      if (frame > frame_rate / 3)
        g_assert_cmpfloat_with_epsilon (length, 300, 2);
    }
}

static void
test_t1_length_is_speed_times_lifetime_at_any_rate (Fixture *f, gconstpointer data)
{
  static const int inputs[] = { 60, 90, 125, 240, 500, 1000 }, frames[] = { 30, 60, 75, 144, 240 };

  for (guint i = 0; i < G_N_ELEMENTS (inputs); i++)
    for (guint j = 0; j < G_N_ELEMENTS (frames); j++)
      {
        check_rates (f, inputs[i], frames[j], TRUE);
        check_rates (f, inputs[i], frames[j], FALSE);
      }
}

static void
test_t5_fades_and_shortens_over_its_lifetime_at_any_rate (Fixture *f, gconstpointer data)
{
  for (int rate = 30; rate <= 240; rate *= 2)
    {
      double length = INFINITY, opacity = 1;
      int frames = 0;

      restart (f);
      for (int i = 0; i <= 50; i++)
        add (f, (FxVec){ 10 * i, 0 }, i / 100.0, TRUE);
      fx_trail_end (&f->trail, &f->style);
      for (; fx_trail_advance (&f->trail, &f->style, 1.0 / rate); frames++)
        {
          g_assert_cmpfloat (build (f), <=, length);
          g_assert_cmpfloat (fx_trail_get_opacity (&f->trail, &f->style), <=, opacity);
          length = build (f);
          opacity = fx_trail_get_opacity (&f->trail, &f->style);
        }
      g_assert_cmpfloat_with_epsilon ((double) frames / rate, 0.3, 1.01 / rate);
      g_assert_cmpfloat (length, <, 40);
      g_assert_cmpfloat (opacity, <, 0.05);
    }
}

static void
test_rest_before_a_move_is_not_part_of_it (Fixture *f, gconstpointer data)
{
  add (f, (FxVec){ 0, 0 }, 0, TRUE);
  add (f, (FxVec){ 100, 0 }, 60, TRUE);
  g_assert_cmpfloat_with_epsilon (build (f), 100, 1e-6);
}

static void
test_slow_pointer_has_a_steady_length (Fixture *f, gconstpointer data)
{
  f->style.lifetime = 1;
  for (int i = 0; i < 200; i++)
    {
      add (f, (FxVec){ i, 0 }, i / 20.0, TRUE);
      g_assert_cmpfloat_with_epsilon (build (f), MIN (i, 20), 0.01);
    }
}

static void
test_held_trail_stays_whole_and_fades_whole (Fixture *f, gconstpointer data)
{
  f->style.hold = TRUE;
  for (int i = 0; i <= 50; i++)
    {
      add (f, (FxVec){ 10 * i, 0 }, i, TRUE);
      g_assert_true (fx_trail_advance (&f->trail, &f->style, 1));
      g_assert_true (fx_trail_advance (&f->trail, &f->style, 1));
    }
  fx_trail_end (&f->trail, &f->style);
  g_assert_true (fx_trail_advance (&f->trail, &f->style, 60));
  g_assert_true (fx_trail_advance (&f->trail, &f->style, 0.16));
  g_assert_cmpfloat_with_epsilon (build (f), 500, 1e-6);
  g_assert_cmpfloat_with_epsilon (fx_trail_get_opacity (&f->trail, &f->style), 0.5, 0.05);
  g_assert_false (fx_trail_advance (&f->trail, &f->style, 0.15));
}

static void
test_max_points_keeps_the_newest (Fixture *f, gconstpointer data)
{
  f->style.max_points = 5;
  for (int i = 0; i < 1000; i++)
    {
      add (f, (FxVec){ 10 * i, 0 }, 0, FALSE);
      g_assert_cmpfloat_with_epsilon (build (f), 10 * MIN (i, 4), 1e-6);
    }
}

static void
test_stroke_held_for_an_hour_is_bounded (Fixture *f, gconstpointer data)
{
  f->style.hold = TRUE;
  for (int i = 0; i < 3600 * 125; i++)
    {
      add (f, (FxVec){ 300 * cos (i / 30.0), 300 * sin (i / 30.0) }, i / 125.0, FALSE);
      g_assert_cmpuint (f->trail.points->len, <=, FX_TRAIL_MAX_POINTS * 3 / 2);
    }
  g_assert_cmpfloat_with_epsilon (build (f), 10 * (FX_TRAIL_MAX_POINTS - 1), 5);
}

static void
test_quadratic_passes_the_reference_point (Fixture *f, gconstpointer data)
{
  f->style.smoothing = FX_SMOOTHING_QUADRATIC;
  add_all (f, (FxVec[]){ { 0, 0 }, { 50, 0 }, { 100, 0 }, { 100, 50 }, { 100, 100 } }, 5);
  build (f);
  g_assert_cmpfloat (distance_to_path (f, (FxVec){ 75, 25 }), <, 0.25);
  for (int i = 0; i <= 100; i++)
    g_assert_cmpfloat (distance_to_path (f, (FxVec){ 2 * i - i * i / 100.0, i * i / 100.0 }), <,
                       0.25);
}

static void
test_cubic_takes_four_evenly_spaced_points (Fixture *f, gconstpointer data)
{
  f->style.smoothing = FX_SMOOTHING_CUBIC;
  add_all (
      f, (FxVec[]){ { 0, 0 }, { 7, 9 }, { 0, 100 }, { 3, 3 }, { 100, 100 }, { 9, 1 }, { 100, 0 } },
      7);
  build (f);
  for (int i = 0; i <= 100; i++)
    {
      double t = i / 100.0;

      g_assert_cmpfloat (
          distance_to_path (f, (FxVec){ 100 * t * t * (3 - 2 * t), 300 * t * (1 - t) }), <, 0.25);
    }
}

/* Eight directions at 60 frames a second, as keys steer. */
static void
test_one_curve_makes_keyboard_movement_glide (Fixture *f, gconstpointer data)
{
  for (f->style.smoothing = FX_SMOOTHING_QUADRATIC; f->style.smoothing <= FX_SMOOTHING_CUBIC;
       f->style.smoothing++)
    {
      FxVec position = { 0 };

      restart (f);
      for (int frame = 0; frame < 200; frame++)
        {
          double course = floor (frame / 12.0) * G_PI / 4;

          position = fx_vec_add (position, (FxVec){ 8 * cos (course), 8 * sin (course) });
          add (f, position, frame / 60.0, TRUE);
          build (f);
          for (guint i = 2; i < f->path->len; i++)
            {
              FxVec in = fx_vec_sub (vertex (f, i - 1), vertex (f, i - 2));
              FxVec out = fx_vec_sub (vertex (f, i), vertex (f, i - 1));

              g_assert_cmpfloat (fx_vec_dot (in, out) / fx_vec_length (in) / fx_vec_length (out), >,
                                 cos (G_PI / 12));
            }
        }
    }
}

static void
test_no_smoothing_is_the_points_themselves (Fixture *f, gconstpointer data)
{
  f->style.smoothing = FX_SMOOTHING_NONE;
  add_all (f, (FxVec[]){ { 0, 0 }, { 100, 0 }, { 100, 0 }, { 100, 100 } }, 4);
  g_assert_cmpfloat_with_epsilon (build (f), 200, 1e-9);
  g_assert_cmpuint (f->path->len, ==, 3);
}

static void
test_spline_has_one_tangent_at_each_point_and_no_cusp (Fixture *f, gconstpointer data)
{
  add_random_points (f, 2000);
  for (guint i = 0; i + 2 < f->trail.points->len; i++)
    {
      FxBezier piece = fx_trail_get_piece (&f->trail, i, FX_SMOOTHING_SPLINE);
      FxBezier next = fx_trail_get_piece (&f->trail, i + 1, FX_SMOOTHING_SPLINE);
      FxVec in = fx_vec_sub (piece.points[3], piece.points[2]);
      FxVec out = fx_vec_sub (next.points[1], next.points[0]);
      FxVec chord = fx_vec_sub (piece.points[3], piece.points[0]);

      g_assert_cmpfloat_with_epsilon (
          fx_vec_dot (in, out) / fx_vec_length (in) / fx_vec_length (out), 1, 1e-6);

      /* A piece that keeps going along its chord cannot stop or loop. */
      for (int step = 0; step < 50; step++)
        g_assert_cmpfloat (fx_vec_dot (chord, fx_vec_sub (fx_bezier_at (&piece, (step + 1) / 50.0),
                                                          fx_bezier_at (&piece, step / 50.0))),
                           >, 0);
    }
}

static void
test_spline_is_flattened_within_a_quarter_pixel (Fixture *f, gconstpointer data)
{
  add_random_points (f, 40);
  build (f);
  for (guint i = 0; i + 1 < f->trail.points->len; i++)
    {
      FxBezier piece = fx_trail_get_piece (&f->trail, i, FX_SMOOTHING_SPLINE);

      g_assert_cmpfloat (distance_to_path (f, fx_trail_point (&f->trail, i)->reported), <, 1e-6);
      for (int step = 1; step < 97; step++)
        g_assert_cmpfloat (distance_to_path (f, fx_bezier_at (&piece, step / 97.0)), <, 0.25 / 2);
    }
}

static void
test_t2_twelve_samples_make_a_circle (Fixture *f, gconstpointer data)
{
  for (int i = -1; i <= 13; i++)
    add (f, (FxVec){ 100 * cos (i * G_PI / 6), 100 * sin (i * G_PI / 6) }, 0, FALSE);
  build (f);
  for (int i = 0; i < 360; i++)
    g_assert_cmpfloat (
        distance_to_path (f, (FxVec){ 100 * cos (i * G_PI / 180), 100 * sin (i * G_PI / 180) }), <,
        0.3);
}

/* The root mean square of how far a circle in whole pixels is from being round. */
static double
measure_wobble (Fixture *f, double radius, double step, gboolean noisy)
{
  double sum = 0;

  restart (f);
  for (int i = 0; i * step < 6 * radius; i++)
    add (f,
         (FxVec){ round (radius * cos (i * step / radius)),
                  round (radius * sin (i * step / radius)) },
         0, noisy);
  build (f);
  for (guint i = 0; i < f->path->len; i++)
    sum += pow (fx_vec_length (vertex (f, i)) - radius, 2);
  return sqrt (sum / f->path->len);
}

static void
test_whole_pixels_of_a_mouse_do_not_show (Fixture *f, gconstpointer data)
{
  for (int step = 1; step <= 8; step *= 2)
    g_assert_cmpfloat (measure_wobble (f, 250, step, TRUE), <,
                       0.65 * measure_wobble (f, 250, step, FALSE));
}

static void
test_t3_tip_of_a_hairpin_stays (Fixture *f, gconstpointer data)
{
  for (int i = 0; i <= 203; i++)
    for (int repeat = 0; repeat < 3; repeat++)
      add (f, (FxVec){ 200 - abs (200 - i), 0 }, i / 1000.0, TRUE);
  g_assert_cmpfloat_with_epsilon (build (f), 203, 1);
  g_assert_cmpfloat (distance_to_path (f, (FxVec){ 200, 0 }), <, 0.5);
}

static void
test_any_samples_make_a_finite_path (Fixture *f, gconstpointer data)
{
  static const double scales[] = { 0, 1e-4, 1e-3, 1, 3, 1e3, 1e300 };

  for (int run = 0; run < 400; run++)
    {
      double scale = scales[run % G_N_ELEMENTS (scales)];

      restart (f);
      f->style.lifetime = g_test_rand_int_range (0, 3) / 10.0;
      f->style.max_points = g_test_rand_int_range (0, 4);
      for (int i = 0; i < 100; i++)
        {
          f->style.smoothing = g_test_rand_int_range (0, 4);
          add (f,
               (FxVec){ scale * g_test_rand_int_range (-2, 3),
                        scale * g_test_rand_int_range (-2, 3) },
               (i + g_test_rand_int_range (-3, 3)) / 100.0, run % 2);
          fx_trail_advance (&f->trail, &f->style, 0.01);
          g_assert_true (isfinite (build (f)));
          g_assert_true (isfinite (fx_path_vertex (f->path, f->path->len - 1)->distance));
        }
    }
}

#define ADD(name, test) g_test_add ("/trail/" name, Fixture, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  ADD ("t1-length-is-speed-times-lifetime-at-any-rate",
       test_t1_length_is_speed_times_lifetime_at_any_rate);
  ADD ("t5-fades-and-shortens-over-its-lifetime-at-any-rate",
       test_t5_fades_and_shortens_over_its_lifetime_at_any_rate);
  ADD ("rest-before-a-move-is-not-part-of-it", test_rest_before_a_move_is_not_part_of_it);
  ADD ("slow-pointer-has-a-steady-length", test_slow_pointer_has_a_steady_length);
  ADD ("held-trail-stays-whole-and-fades-whole", test_held_trail_stays_whole_and_fades_whole);
  ADD ("max-points-keeps-the-newest", test_max_points_keeps_the_newest);
  ADD ("stroke-held-for-an-hour-is-bounded", test_stroke_held_for_an_hour_is_bounded);
  ADD ("quadratic-passes-the-reference-point", test_quadratic_passes_the_reference_point);
  ADD ("cubic-takes-four-evenly-spaced-points", test_cubic_takes_four_evenly_spaced_points);
  ADD ("one-curve-makes-keyboard-movement-glide", test_one_curve_makes_keyboard_movement_glide);
  ADD ("no-smoothing-is-the-points-themselves", test_no_smoothing_is_the_points_themselves);
  ADD ("spline-has-one-tangent-at-each-point-and-no-cusp",
       test_spline_has_one_tangent_at_each_point_and_no_cusp);
  ADD ("spline-is-flattened-within-a-quarter-pixel",
       test_spline_is_flattened_within_a_quarter_pixel);
  ADD ("t2-twelve-samples-make-a-circle", test_t2_twelve_samples_make_a_circle);
  ADD ("whole-pixels-of-a-mouse-do-not-show", test_whole_pixels_of_a_mouse_do_not_show);
  ADD ("t3-tip-of-a-hairpin-stays", test_t3_tip_of_a_hairpin_stays);
  ADD ("any-samples-make-a-finite-path", test_any_samples_make_a_finite_path);
  return g_test_run ();
}
