/* What is let go never gains energy, whatever its settings and its frames. The seeds are fixed. The
 * jelly's case is in test-jelly.c, which knows its springs. */
#include "deform/elastic/elastic.h"
#include "deform/repel/repel.h"
#include "scroll/axis.h"
#include "seed.h"

static GRand *dice;

static double
between (double low, double high)
{
  return g_rand_double_range (dice, low, high);
}

static FxVec
any_point (FxVec size)
{
  return (FxVec){ between (0, size.x), between (0, size.y) };
}

/* Returns the number of frames until rest. */
static guint
assert_loses_energy (FxDeformer *deformer, double (*get_energy) (const FxDeformer *deformer))
{
  FxVec size = { between (20, 1500), between (20, 1500) }, grip = any_point (size);
  guint frames = 0;

  fx_deformer_set_shape (deformer, size, NULL);
  for (int frame = g_rand_int_range (dice, 1, 20); frame > 0; frame--)
    {
      deformer->stimulus = (FxStimulus){ FALSE, TRUE, .grip = grip,
                                         .hand = fx_vec_lerp (grip, any_point (size), 0.5) };
      fx_deformer_advance (deformer, 1.0 / 60);
    }

  /* The hand is felt until the end of the next step. */
  deformer->stimulus = (FxStimulus){ 0 };
  fx_deformer_advance (deformer, 2 * FX_STEP);
  for (double last = get_energy (deformer); fx_deformer_advance (deformer, between (0, 0.1));
       last = get_energy (deformer), frames++)
    g_assert_cmpfloat (get_energy (deformer), <=, last * (1 + 1e-9));
  return frames;
}

static double
get_repel_energy (const FxDeformer *deformer)
{
  const FxRepel *repel = (const FxRepel *) deformer;
  double omega = 2 * G_PI * repel->tuning.frequency
                 * (repel->tuning.integrator == FX_INTEGRATOR_VERLET ? 2 : 1);
  double twice = 0;

  for (guint i = 0; i < repel->particles->len; i++)
    {
      FxParticle particle = g_array_index (repel->particles, FxParticle, i);

      twice += fx_vec_dot (particle.velocity, particle.velocity)
               + omega * omega * fx_vec_dot (particle.position, particle.position);
    }
  return twice / 2;
}

static void
test_springs (void)
{
  const FxRepelTuning least = FX_REPEL_LEAST, most = FX_REPEL_MOST;
  guint frames = 0;

  for (int trial = 0; trial < 60; trial++)
    {
      FxRepel repel;

      fx_repel_init (&repel);
      repel.tuning = (FxRepelTuning){ 1, between (least.radius, most.radius),
                                      between (least.frequency, most.frequency),
                                      between (least.damping, most.damping), trial % 2 };
      frames += assert_loses_energy (&repel.base, get_repel_energy);
      fx_repel_clear (&repel);
    }
  g_assert_cmpuint (frames, >, 300);
}

static double
get_elastic_energy (const FxDeformer *deformer)
{
  const FxSolid *solid = &((const FxElastic *) deformer)->solid;
  double energy = 0;

  for (guint element = 0; element < solid->n_elements; element++)
    energy += fx_solid_strain (solid, element).energy;
  for (const FxSolidNode *node = solid->nodes; node < solid->nodes + solid->n_nodes; node++)
    energy += (solid->density * node->area * fx_vec_dot (node->velocity, node->velocity)
               + node->anchoring * fx_vec_dot (node->offset, node->offset))
              / 2;
  return energy;
}

static void
test_rubber (void)
{
  const FxElasticTuning least = FX_ELASTIC_LEAST, most = FX_ELASTIC_MOST;
  guint frames = 0;

  for (int trial = 0; trial < 60; trial++)
    {
      FxElastic elastic;

      fx_elastic_init (&elastic);
      elastic.tuning =
          (FxElasticTuning){ pow (10, between (2, 5)), between (least.poisson, most.poisson),
                             between (least.damping, most.damping),
                             g_rand_int_range (dice, 2, 12) };
      fx_elastic_retune (&elastic);
      frames += assert_loses_energy (&elastic.base, get_elastic_energy);
      fx_elastic_clear (&elastic);
    }
  g_assert_cmpuint (frames, >, 300);
}

/* Content comes back from an edge no faster than it went out. */
static void
test_glide (void)
{
  guint n_bounces = 0;

  for (int trial = 0; trial < 2000; trial++)
    {
      FxScrollTuning tuning = { pow (10, between (-1, 2)), 0, TRUE };
      FxAxis axis = { .range = { 0, 2000, between (1, 1000) }, .position = between (0, 2000) };

      fx_axis_release (&axis, &tuning, between (-20000, 20000));
      for (double most = fabs (axis.velocity); fx_axis_is_moving (&axis);)
        {
          fx_axis_advance (&axis, &tuning, between (0, 0.1));
          g_assert_cmpfloat (fabs (axis.velocity), <=, most);
          most = axis.state == FX_AXIS_GLIDING ? fabs (axis.velocity) : most;
          n_bounces += axis.state == FX_AXIS_BOUNCING;
        }
    }
  g_assert_cmpuint (n_bounces, >, 1000);
}

static void
run_seeded (gconstpointer test)
{
  dice = g_rand_new_with_seed (1);
  ((GTestFunc) test) ();
  g_rand_free (dice);
}

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  g_test_add_data_func ("/energy/springs", test_springs, run_seeded);
  g_test_add_data_func ("/energy/rubber", test_rubber, run_seeded);
  g_test_add_data_func ("/energy/glide", test_glide, run_seeded);
  return g_test_run ();
}
