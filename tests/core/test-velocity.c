#include "base/fling.h"
#include "seed.h"

/* Twenty samples at 125 Hz, moving by (-1000, 500) px/s. Returns the time of the last. */
static guint32
add_steady_motion (FxVelocity *velocity, guint32 start)
{
  for (int i = 0; i < 20; i++)
    fx_velocity_add (velocity, start + 8 * i, (FxVec){ -8.0 * i, 4.0 * i });
  return start + 8 * 19;
}

static void
assert_velocity (const FxVelocity *velocity, guint32 time, double x, double y)
{
  g_assert_cmpfloat (
      fx_vec_distance (fx_fling_get_velocity (velocity, FX_FLING_FIT, time), (FxVec){ x, y }), <,
      1e-6);
}

static void
test_steady_motion (void)
{
  FxVelocity velocity = { 0 };

  assert_velocity (&velocity, add_steady_motion (&velocity, 1000) + 8, -1000, 500);
}

static void
test_time_wraps (void)
{
  FxVelocity velocity = { 0 };

  assert_velocity (&velocity, add_steady_motion (&velocity, G_MAXUINT32 - 100), -1000, 500);
}

static void
test_pause_before_release (void)
{
  FxVelocity velocity = { 0 };

  assert_velocity (&velocity, add_steady_motion (&velocity, 1000) + 100, 0, 0);
}

static void
test_only_recent_motion_counts (void)
{
  FxVelocity velocity = { 0 };

  for (int i = 0; i < 200; i++)
    fx_velocity_add (&velocity, 8 * i, (FxVec){ 3.0 * (i - 200), 0 });
  assert_velocity (&velocity, add_steady_motion (&velocity, 1600), -1000, 500);
}

static void
test_no_time_between_samples (void)
{
  FxVelocity velocity = { 0 };

  assert_velocity (&velocity, 5, 0, 0);
  fx_velocity_add (&velocity, 5, (FxVec){ 0, 0 });
  fx_velocity_add (&velocity, 5, (FxVec){ 50, 0 });
  assert_velocity (&velocity, 5, 0, 0);
}

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  g_test_add_func ("/velocity/steady-motion", test_steady_motion);
  g_test_add_func ("/velocity/time-wraps", test_time_wraps);
  g_test_add_func ("/velocity/pause-before-release", test_pause_before_release);
  g_test_add_func ("/velocity/only-recent-motion-counts", test_only_recent_motion_counts);
  g_test_add_func ("/velocity/no-time-between-samples", test_no_time_between_samples);
  return g_test_run ();
}
