/* The tables are those of a model that is stepped at 60 Hz: the speed times 0.95, and then a move. */
#include "scroll/axis.h"
#include "seed.h"

#define END 100000.0
#define FRAME (1.0 / 60)

static const FxScrollTuning usual = { FX_SCROLL_DEFAULT_FRICTION, 0, TRUE };
static const FxScrollTuning rigid = { FX_SCROLL_DEFAULT_FRICTION, 0, FALSE };
static const FxScrollTuning paged = { FX_SCROLL_DEFAULT_FRICTION, 400, TRUE };
static const double rates[] = { 30, 60, 144, 240 };

static FxAxis
axis_at (double position)
{
  return (FxAxis){ .range = { 0, END, 600 }, .position = position };
}

static FxAxis
thrown (const FxScrollTuning *tuning, double position, double velocity)
{
  FxAxis axis = axis_at (position);

  fx_axis_release (&axis, tuning, velocity);
  return axis;
}

static double
position_after (FxAxis axis, const FxScrollTuning *tuning, double seconds, double rate)
{
  for (int i = 0; i < (int) round (seconds * rate); i++)
    fx_axis_advance (&axis, tuning, 1 / rate);
  return axis.position;
}

static double
landing (FxAxis axis, const FxScrollTuning *tuning)
{
  fx_axis_advance (&axis, tuning, INFINITY);
  g_assert_cmpint (axis.state, ==, FX_AXIS_RESTING);
  return axis.position;
}

static int
count_frames_to_rest (FxAxis axis, double *peak, int *peak_frame)
{
  int frame = 0;

  for (*peak = 0; fx_axis_is_moving (&axis); frame++)
    {
      fx_axis_advance (&axis, &usual, FRAME);
      g_assert_cmpfloat (axis.position, <=, 0);
      if (-axis.position > *peak)
        {
          *peak = -axis.position;
          *peak_frame = frame + 1;
        }
    }
  return frame;
}

static void
test_glide_matches_the_table (void)
{
  static const double table[][4] = { { 600, 149.2, 181.2, 190 },
                                     { 1800, 447.7, 543.7, 570 },
                                     { 4800, 1193.7, 1450.0, 1520 } };

  for (guint row = 0; row < G_N_ELEMENTS (table); row++)
    for (guint i = 0; i < G_N_ELEMENTS (rates); i++)
      {
        FxAxis axis = thrown (&usual, 0, table[row][0]);

        g_assert_cmpfloat_with_epsilon (position_after (axis, &usual, 0.5, rates[i]), table[row][1],
                                        0.3);
        g_assert_cmpfloat_with_epsilon (position_after (axis, &usual, 1, rates[i]), table[row][2],
                                        0.3);
        g_assert_cmpfloat (position_after (axis, &usual, 5, rates[i]), ==, table[row][3]);
      }
}

static void
test_run_past_the_edge_matches_the_table (void)
{
  static const struct
  {
    double speed, peak;
    int peak_frame, rest_frame;
  } table[] = {
    { 300, 3.4, 2, 21 }, { 600, 18.0, 4, 39 }, { 1020, 57.4, 7, 54 }, { 9000, 57.4, 7, 54 }
  };

  for (guint row = 0; row < G_N_ELEMENTS (table); row++)
    {
      double peak;
      int peak_frame = 0;
      int frames = count_frames_to_rest (thrown (&usual, 0, -table[row].speed), &peak, &peak_frame);

      g_assert_cmpfloat_with_epsilon (peak, table[row].peak, 0.2);
      g_assert_cmpint (peak_frame, ==, table[row].peak_frame);
      g_assert_cmpint (ABS (frames - table[row].rest_frame), <=, 1);
    }
}

static void
test_return_from_past_the_edge_matches_the_table (void)
{
  static const int table[][2] = { { 50, 45 }, { 100, 52 }, { 300, 66 } };

  for (guint row = 0; row < G_N_ELEMENTS (table); row++)
    {
      double peak;
      int peak_frame;

      g_assert_cmpint (
          ABS (count_frames_to_rest (thrown (&usual, -table[row][0], 0), &peak, &peak_frame)
               - table[row][1]),
          <=, 1);
      g_assert_cmpfloat (peak, <, table[row][0]);
    }
}

static void
test_drag_past_the_edge_matches_the_table_both_ways (void)
{
  static const double table[][2] = { { 100, 38.7 },  { 300, 108.8 }, { 600, 197.8 },
                                     { 300, 108.8 }, { 100, 38.7 },  { 0, 0 } };
  FxAxis axis = axis_at (END - 50);
  double pulled = -50;

  fx_axis_hold (&axis);
  for (guint row = 0; row < G_N_ELEMENTS (table); row++)
    {
      for (int step = 0; step < 7; step++)
        fx_axis_drag (&axis, &usual, (table[row][0] - pulled) / 7);
      pulled = table[row][0];
      g_assert_cmpfloat_with_epsilon (fx_axis_get_overscroll (&axis), table[row][1], 0.05);
      g_assert_cmpfloat (fx_axis_get_value (&axis), ==, END);
    }
}

static void
test_any_frame_rate_or_stall_gives_one_path (void)
{
  FxAxis sought = axis_at (0);

  fx_axis_seek (&sought, 5000);

  const FxAxis motions[] = { thrown (&usual, 0, 3000), thrown (&usual, 300, -2500),
                             thrown (&usual, -120, 0), thrown (&paged, 0, 700), sought };

  for (guint m = 0; m < G_N_ELEMENTS (motions); m++)
    for (guint i = 0; i < G_N_ELEMENTS (rates); i++)
      for (int sixths = 1; sixths < 12; sixths++)
        g_assert_cmpfloat_with_epsilon (
            position_after (motions[m], &usual, sixths / 6.0, rates[i]),
            position_after (motions[m], &usual, sixths / 6.0, 6.0 / sixths), 1e-6);
}

static void
test_caught_bounce_goes_on_from_where_it_was (void)
{
  FxAxis axis = thrown (&usual, 0, -2000);

  fx_axis_advance (&axis, &usual, 0.1);

  double caught = axis.position;

  fx_axis_hold (&axis);
  fx_axis_advance (&axis, &usual, 1);
  fx_axis_drag (&axis, &usual, -1);
  g_assert_cmpfloat (caught, <, -50);
  g_assert_cmpfloat_with_epsilon (axis.position, caught - 0.36, 0.01);
}

static void
test_growing_in_mid_bounce_never_moves_backward (void)
{
  for (int frames = 1; frames < 40; frames++)
    {
      FxAxis axis = thrown (&usual, END, 2000);

      fx_axis_advance (&axis, &usual, frames * FRAME);

      double before = axis.position;

      fx_axis_reframe (&axis, (FxAxisRange){ 0, END + 5000, 600 }, 0);
      g_assert_cmpfloat_with_epsilon (axis.position, before, 0.501);
      g_assert_cmpfloat (landing (axis, &usual), >=, before - 0.501);
    }
}

static void
test_shrinking_takes_the_content_along (void)
{
  FxAxis bouncing = thrown (&usual, END + 40, 0), resting = axis_at (END);

  fx_axis_reframe (&bouncing, (FxAxisRange){ 0, 700, 600 }, 0);
  g_assert_cmpfloat (fx_axis_get_overscroll (&bouncing), ==, 40);
  g_assert_cmpfloat (landing (bouncing, &usual), ==, 700);

  fx_axis_reframe (&resting, (FxAxisRange){ 0, 700, 600 }, 0);
  g_assert_cmpfloat (resting.position, ==, 700);
  g_assert_false (fx_axis_is_moving (&resting));
}

static void
test_inward_flick_glides_on_into_the_content (void)
{
  g_assert_cmpfloat (landing (thrown (&usual, -70, 1800), &usual), ==, 500);
  g_assert_cmpfloat (landing (thrown (&usual, -70, 200), &usual), ==, 0);
}

static void
test_rigid_content_stops_at_the_edge_and_comes_straight_back (void)
{
  FxAxis axis = thrown (&rigid, 100, -3000);

  fx_axis_advance (&axis, &rigid, 0.1);
  g_assert_cmpfloat (axis.position, ==, 0);
  g_assert_false (fx_axis_is_moving (&axis));

  fx_axis_hold (&axis);
  fx_axis_drag (&axis, &rigid, -80);
  fx_axis_drag (&axis, &rigid, -80);
  g_assert_cmpfloat (axis.push, ==, -160);
  fx_axis_drag (&axis, &rigid, 10);
  g_assert_cmpfloat (axis.position, ==, 10);
}

static void
test_snapping_lands_on_a_stop_ahead (void)
{
  for (int velocity = -9000; velocity <= 9000; velocity += 150)
    {
      double free = landing (thrown (&usual, 4130, velocity), &usual);
      double snapped = landing (thrown (&paged, 4130, velocity), &paged);

      g_assert_cmpfloat (fmod (snapped, 400), ==, 0);
      g_assert_cmpfloat (fabs (snapped - free), <, fabs (free - 4130)> 270 ? 201 : 400);
      g_assert_cmpfloat ((snapped - 4130) * velocity, >=, 0);
    }
}

static void
test_stops_may_be_counted_from_the_end (void)
{
  for (int velocity = -9000; velocity <= 9000; velocity += 150)
    {
      FxAxis onward = { .range = { 0, 2200, 800 }, .position = 950 };
      FxAxis mirrored = { .range = onward.range, .position = 1250, .snaps_from_max = TRUE };

      fx_axis_release (&onward, &paged, velocity);
      fx_axis_release (&mirrored, &paged, -velocity);
      g_assert_cmpfloat (landing (mirrored, &paged), ==, 2200 - landing (onward, &paged));
    }
}

static void
test_end_of_the_range_is_a_stop (void)
{
  FxAxis axis = { .range = { 0, 900, 600 }, .position = 880 };

  fx_axis_release (&axis, &paged, 0);
  g_assert_cmpfloat (landing (axis, &paged), ==, 900);
}

static void
test_nudges_add_up_and_stay_in_range (void)
{
  FxAxis axis = axis_at (100);

  for (int i = 0; i < 3; i++)
    {
      fx_axis_nudge (&axis, &usual, 71);
      fx_axis_advance (&axis, &usual, FRAME);
    }
  g_assert_cmpfloat (landing (axis, &usual), ==, 313);

  fx_axis_nudge (&axis, &usual, -1000);
  for (; fx_axis_is_moving (&axis); fx_axis_advance (&axis, &usual, FRAME))
    g_assert_cmpfloat (axis.position, >=, 0);
  g_assert_cmpfloat (axis.push, ==, -687);
}

static void
test_random_commands_stay_finite_and_come_to_rest (void)
{
  for (int run = 0; run < 300; run++)
    {
      FxScrollTuning tuning = { exp (g_test_rand_double_range (-4.6, 6.9)),
                                g_test_rand_int_range (0, 3) * 170.5, TRUE };
      FxAxis axis = { 0 };

      for (int step = 0; step < 100; step++)
        {
          double amount = g_test_rand_double_range (-1, 1) * pow (10, g_test_rand_int_range (0, 7));
          FxAxisRange range = { 0, g_test_rand_int_range (0, 3) * 900,
                                g_test_rand_int_range (0, 3) * 30 };

          switch (g_test_rand_int_range (0, 6))
            {
            case 0:
              fx_axis_reframe (&axis, range, amount);
              break;
            case 1:
              fx_axis_hold (&axis);
              fx_axis_drag (&axis, &tuning, amount);
              fx_axis_release (&axis, &tuning, g_test_rand_int_range (-1, 2) * amount);
              break;
            case 2:
              fx_axis_release (&axis, &tuning, amount);
              break;
            case 3:
              fx_axis_nudge (&axis, &tuning, amount);
              break;
            default:
              fx_axis_advance (&axis, &tuning, g_test_rand_double_range (0, 0.2));
            }
          g_assert_true (isfinite (axis.position) && isfinite (axis.velocity));

          double rest = landing (axis, &tuning);

          g_assert_true (rest >= 0 && rest <= axis.range.max);
        }
    }
}

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  g_test_add_func ("/axis/glide-matches-the-table", test_glide_matches_the_table);
  g_test_add_func ("/axis/run-past-the-edge-matches-the-table",
                   test_run_past_the_edge_matches_the_table);
  g_test_add_func ("/axis/return-from-past-the-edge-matches-the-table",
                   test_return_from_past_the_edge_matches_the_table);
  g_test_add_func ("/axis/drag-past-the-edge-matches-the-table-both-ways",
                   test_drag_past_the_edge_matches_the_table_both_ways);
  g_test_add_func ("/axis/any-frame-rate-or-stall-gives-one-path",
                   test_any_frame_rate_or_stall_gives_one_path);
  g_test_add_func ("/axis/caught-bounce-goes-on-from-where-it-was",
                   test_caught_bounce_goes_on_from_where_it_was);
  g_test_add_func ("/axis/growing-in-mid-bounce-never-moves-backward",
                   test_growing_in_mid_bounce_never_moves_backward);
  g_test_add_func ("/axis/shrinking-takes-the-content-along",
                   test_shrinking_takes_the_content_along);
  g_test_add_func ("/axis/inward-flick-glides-on-into-the-content",
                   test_inward_flick_glides_on_into_the_content);
  g_test_add_func ("/axis/rigid-content-stops-at-the-edge-and-comes-straight-back",
                   test_rigid_content_stops_at_the_edge_and_comes_straight_back);
  g_test_add_func ("/axis/snapping-lands-on-a-stop-ahead", test_snapping_lands_on_a_stop_ahead);
  g_test_add_func ("/axis/stops-may-be-counted-from-the-end",
                   test_stops_may_be_counted_from_the_end);
  g_test_add_func ("/axis/end-of-the-range-is-a-stop", test_end_of_the_range_is_a_stop);
  g_test_add_func ("/axis/nudges-add-up-and-stay-in-range", test_nudges_add_up_and_stay_in_range);
  g_test_add_func ("/axis/random-commands-stay-finite-and-come-to-rest",
                   test_random_commands_stay_finite_and_come_to_rest);
  return g_test_run ();
}
