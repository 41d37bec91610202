#include "base/fling.h"
#include "seed.h"

typedef struct
{
  FxVelocity samples;
  guint32 time;
  double y;
} Finger;

static Finger
finger_down (guint32 time)
{
  Finger finger = { .time = time };

  fx_velocity_add (&finger.samples, time, (FxVec){ 0, 0 });
  return finger;
}

static void
move (Finger *finger, int n_steps, guint milliseconds, double step)
{
  for (int i = 0; i < n_steps; i++)
    {
      finger->time += milliseconds;
      finger->y += step;
      fx_velocity_add (&finger->samples, finger->time, (FxVec){ 0, finger->y });
    }
}

static double
lift (const Finger *finger, FxFlingFilter filter, guint delay)
{
  return fx_fling_get_velocity (&finger->samples, filter, finger->time + delay).y;
}

static void
assert_no_fling (const Finger *finger, guint delay)
{
  g_assert_cmpfloat (lift (finger, FX_FLING_FIT, delay), ==, 0);
  g_assert_cmpfloat (lift (finger, FX_FLING_SMOOTH, delay), ==, 0);
}

static void
test_steady_motion_at_any_rate_and_across_the_wrap (void)
{
  for (guint period = 1; period <= 16; period *= 2)
    {
      Finger finger = finger_down (G_MAXUINT32 - 150);

      move (&finger, 200 / (int) period, period, -1.5 * period);
      g_assert_cmpfloat_with_epsilon (lift (&finger, FX_FLING_FIT, 4), -1500, 1e-6);
      g_assert_cmpfloat_with_epsilon (lift (&finger, FX_FLING_SMOOTH, 4), -1500, 10);
    }
}

static void
test_fit_has_the_final_speed_of_a_finger_that_speeds_up (void)
{
  Finger finger = finger_down (0);

  /* y = 0.02 t^2 */
  for (int t = 8; t <= 96; t += 8)
    move (&finger, 1, 8, 0.02 * t * t - finger.y);
  g_assert_cmpfloat_with_epsilon (lift (&finger, FX_FLING_FIT, 0), 3840, 1e-6);
}

static void
test_smooth_is_the_running_filter (void)
{
  static const double steps[] = { 3, 9, 30, 14, 22, 40 };
  Finger finger = finger_down (0);
  double per_frame = 0;

  /* Three frames are 50 ms, so it is sampled at each ms along the same path. */
  for (int ms = 0; ms < 100; ms++)
    move (&finger, 1, 1, steps[(int) ((ms + 0.5) * 0.06)] * 0.06);
  for (guint frame = 0; frame < G_N_ELEMENTS (steps); frame++)
    per_frame = 0.25 * per_frame + 0.75 * steps[frame];
  g_assert_cmpfloat_with_epsilon (lift (&finger, FX_FLING_SMOOTH, 0), 60 * per_frame, 30);
  g_assert_cmpfloat_with_epsilon (lift (&finger, FX_FLING_SMOOTH, 20), 15 * per_frame, 8);
}

static void
test_pause_before_the_lift_throws_nothing (void)
{
  Finger finger = finger_down (0);

  move (&finger, 12, 8, 20);
  assert_no_fling (&finger, 41);
}

static void
test_slowing_to_a_stop_throws_nothing (void)
{
  Finger abrupt = finger_down (0), gentle = finger_down (0);

  move (&abrupt, 50, 1, 10);
  move (&abrupt, 10, 1, 0);
  g_assert_cmpfloat (lift (&abrupt, FX_FLING_FIT, 0), ==, 0);

  for (int i = 0; i < 12; i++)
    move (&gentle, 1, 8, 30 * pow (0.55, i));
  assert_no_fling (&gentle, 4);
}

static void
test_leap_of_a_lifting_fingertip_is_ignored (void)
{
  Finger light = finger_down (0), flick = finger_down (0);

  move (&light, 6, 8, 0.3);
  move (&light, 1, 8, 20);
  assert_no_fling (&light, 2);

  move (&flick, 12, 8, 4);
  move (&flick, 1, 8, -30);
  g_assert_cmpfloat_with_epsilon (lift (&flick, FX_FLING_FIT, 2), 500, 1e-6);
}

static void
test_reversal_throws_the_way_of_the_last_leg (void)
{
  for (int steps = 3; steps < 12; steps++)
    for (int back = 2; back <= 32; back *= 2)
      for (FxFlingFilter filter = FX_FLING_FIT; filter <= FX_FLING_SMOOTH; filter++)
        {
          Finger finger = finger_down (0);

          move (&finger, 15, 8, 16);
          move (&finger, steps, 8, -back);
          g_assert_cmpfloat (lift (&finger, filter, 2), <=, -100);
        }
}

static void
test_samples_with_no_time_between_throw_nothing (void)
{
  Finger finger = finger_down (5);

  assert_no_fling (&finger, 0);
  move (&finger, 3, 0, 100);
  assert_no_fling (&finger, 0);
}

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  g_test_add_func ("/fling/steady-motion-at-any-rate-and-across-the-wrap",
                   test_steady_motion_at_any_rate_and_across_the_wrap);
  g_test_add_func ("/fling/fit-has-the-final-speed-of-a-finger-that-speeds-up",
                   test_fit_has_the_final_speed_of_a_finger_that_speeds_up);
  g_test_add_func ("/fling/smooth-is-the-running-filter", test_smooth_is_the_running_filter);
  g_test_add_func ("/fling/pause-before-the-lift-throws-nothing",
                   test_pause_before_the_lift_throws_nothing);
  g_test_add_func ("/fling/slowing-to-a-stop-throws-nothing",
                   test_slowing_to_a_stop_throws_nothing);
  g_test_add_func ("/fling/leap-of-a-lifting-fingertip-is-ignored",
                   test_leap_of_a_lifting_fingertip_is_ignored);
  g_test_add_func ("/fling/reversal-throws-the-way-of-the-last-leg",
                   test_reversal_throws_the_way_of_the_last_leg);
  g_test_add_func ("/fling/samples-with-no-time-between-throw-nothing",
                   test_samples_with_no_time_between_throw_nothing);
  return g_test_run ();
}
