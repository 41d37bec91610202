#include "deform/repel/spring.h"
#include "seed.h"

static const FxVec home[3] = { 0 };

static double
solve (FxSpring spring, double time)
{
  double root = sqrt (1 - spring.damping * spring.damping), angle = spring.omega * root * time;

  return exp (-spring.damping * spring.omega * time)
         * (cos (angle) + spring.damping / root * sin (angle));
}

static void
test_rk4_has_the_frequency_and_overshoot_of_its_damping (void)
{
  const double step = 1e-4;

  for (int tenths = 2; tenths <= 8; tenths += 3)
    {
      FxSpring spring = { 15, tenths / 10.0 };
      FxParticle particle = { { 1, 0 } };
      double root = sqrt (1 - spring.damping * spring.damping);
      int steps = 0;

      for (; particle.velocity.x <= 0; steps++)
        fx_spring_step_rk4 (spring, &particle, home, step);
      g_assert_cmpfloat_with_epsilon (steps * step, G_PI / (spring.omega * root), 1.01 * step);
      g_assert_cmpfloat_with_epsilon (-particle.position.x, exp (-G_PI * spring.damping / root),
                                      1e-5);
      if (tenths == 5)
        g_assert_cmpfloat_with_epsilon (-particle.position.x, 0.163, 0.0005);
    }
}

static double
measure_rk4_error (int steps)
{
  FxSpring spring = { 15, 0.5 };
  FxParticle particle = { { 1, 0 } };
  double worst = 0;

  for (int i = 1; i <= steps; i++)
    {
      fx_spring_step_rk4 (spring, &particle, home, 1.0 / steps);
      worst = fmax (worst, fabs (particle.position.x - solve (spring, (double) i / steps)));
    }
  return worst;
}

static void
test_halving_the_step_cuts_the_error_of_rk4_sixteen_times (void)
{
  g_assert_cmpfloat_with_epsilon (measure_rk4_error (120) / measure_rk4_error (240), 16, 1);
}

static void
test_verlet_follows_critical_damping_and_never_overshoots (void)
{
  FxSpring spring = { 30, 1 };
  FxParticle particle = { { 1, 0 } };

  for (int i = 1; i <= 120; i++)
    {
      double before = particle.position.x, angle = spring.omega * i / 120;

      fx_spring_step_verlet (spring, &particle, home, 1.0 / 120);
      g_assert_cmpfloat (particle.position.x, >, 0);
      g_assert_cmpfloat (particle.position.x, <, before);
      g_assert_cmpfloat_with_epsilon (particle.position.x, (1 + angle) * exp (-angle),
                                      pow (spring.omega / 120, 2) / 4);
    }
}

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  g_test_add_func ("/spring/rk4-has-the-frequency-and-overshoot-of-its-damping",
                   test_rk4_has_the_frequency_and_overshoot_of_its_damping);
  g_test_add_func ("/spring/halving-the-step-cuts-the-error-of-rk4-sixteen-times",
                   test_halving_the_step_cuts_the_error_of_rk4_sixteen_times);
  g_test_add_func ("/spring/verlet-follows-critical-damping-and-never-overshoots",
                   test_verlet_follows_critical_damping_and_never_overshoots);
  return g_test_run ();
}
