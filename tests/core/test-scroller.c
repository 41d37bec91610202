#include "scroll/scroller.h"
#include "seed.h"

#define MIDDLE 50000

static FxScroller
scroller_new (void)
{
  FxAxis axis = { .range = { 0, 2 * MIDDLE, 600 }, .position = MIDDLE };

  return (FxScroller){ .tuning = { FX_SCROLL_DEFAULT_FRICTION, 0, TRUE }, .axes = { axis, axis } };
}

/* Ten steps, from `start` to 100 ms later. */
static void
flick (FxScroller *scroller, guint32 start, FxVec velocity, gboolean scrolls_x)
{
  FxVelocity samples = { 0 };

  fx_scroller_hold (scroller, start);
  fx_scroller_aim (scroller, velocity, scrolls_x, TRUE);
  for (int i = 0; i <= 10; i++)
    {
      fx_velocity_add (&samples, start + 10 * i, fx_vec_scale (velocity, i / 100.0));
      fx_scroller_drag (scroller, fx_vec_scale (velocity, i / 100.0));
    }
  fx_scroller_release (scroller, &samples, start + 100);
}

static void
assert_travel (FxVec velocity, gboolean scrolls_x, double x, double y)
{
  FxScroller scroller = scroller_new ();

  flick (&scroller, 0, velocity, scrolls_x);
  fx_scroller_advance (&scroller, INFINITY);
  g_assert_cmpfloat (scroller.axes[0].position - MIDDLE, ==, x);
  g_assert_cmpfloat (scroller.axes[1].position - MIDDLE, ==, y);
}

static double
speed_of_second_flick (guint32 hold_time, double velocity)
{
  FxScroller scroller = scroller_new ();

  flick (&scroller, 0, (FxVec){ 0, 3000 }, FALSE);
  fx_scroller_hold (&scroller, 1000);
  flick (&scroller, 1000 + hold_time, (FxVec){ 0, velocity }, FALSE);
  return scroller.axes[1].velocity;
}

static void
test_flick_near_an_axis_is_locked_to_it (void)
{
  assert_travel ((FxVec){ 600, 1800 }, TRUE, 0, 750);
  assert_travel ((FxVec){ -1800, 600 }, TRUE, -750, 0);
  assert_travel ((FxVec){ 1800, -1800 }, TRUE, 750, -750);
}

static void
test_slant_takes_nothing_from_the_only_axis (void)
{
  assert_travel ((FxVec){ 4800, 1800 }, FALSE, 0, 750);
}

static void
test_quick_flick_the_same_way_adds_to_the_glide (void)
{
  g_assert_cmpfloat_with_epsilon (speed_of_second_flick (0, 3000), 3000 * (1 + pow (0.95, 6)), 1);
}

static void
test_late_slow_or_opposite_flick_does_not (void)
{
  g_assert_cmpfloat_with_epsilon (speed_of_second_flick (500, 3000), 3000, 1e-6);
  g_assert_cmpfloat_with_epsilon (speed_of_second_flick (0, 300), 300, 1e-6);
  g_assert_cmpfloat_with_epsilon (speed_of_second_flick (0, -3000), -3000, 1e-6);
  g_assert_cmpfloat (speed_of_second_flick (0, 0), ==, 0);
}

static void
test_only_plain_motion_is_caught (void)
{
  FxScroller scroller = scroller_new ();

  scroller.axes[1].position = 0;
  fx_axis_release (&scroller.axes[1], &scroller.tuning, -2000);
  while (fx_axis_get_overscroll (&scroller.axes[1]) < -12 || scroller.axes[1].velocity < 0)
    {
      g_assert_true (fx_scroller_is_catchable (&scroller));
      fx_scroller_advance (&scroller, 0.001);
    }
  while (fx_axis_get_overscroll (&scroller.axes[1]) < -2)
    fx_scroller_advance (&scroller, 0.001);
  g_assert_true (fx_scroller_is_moving (&scroller));
  g_assert_false (fx_scroller_is_catchable (&scroller));
}

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  g_test_add_func ("/scroller/flick-near-an-axis-is-locked-to-it",
                   test_flick_near_an_axis_is_locked_to_it);
  g_test_add_func ("/scroller/slant-takes-nothing-from-the-only-axis",
                   test_slant_takes_nothing_from_the_only_axis);
  g_test_add_func ("/scroller/quick-flick-the-same-way-adds-to-the-glide",
                   test_quick_flick_the_same_way_adds_to_the_glide);
  g_test_add_func ("/scroller/late-slow-or-opposite-flick-does-not",
                   test_late_slow_or_opposite_flick_does_not);
  g_test_add_func ("/scroller/only-plain-motion-is-caught", test_only_plain_motion_is_caught);
  return g_test_run ();
}
