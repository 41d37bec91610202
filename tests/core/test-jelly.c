/* The lattice of 18 springs a node, and the jelly that is made of it. */
#include "deform/jelly/jelly.h"
#include "seed.h"

#define STIFFNESS 900

static FxSlab
cube_new (guint nodes)
{
  FxSlab slab;

  fx_slab_init (&slab, (guint[]){ nodes - 1, nodes - 1, nodes - 1 }, (FxVec3){ 30, 30, 30 });
  slab.stiffness = STIFFNESS;
  return slab;
}

static FxVec3
random_vector (double most)
{
  return (FxVec3){ g_test_rand_double_range (-most, most), g_test_rand_double_range (-most, most),
                   g_test_rand_double_range (-most, most) };
}

typedef struct
{
  guint from, to;
  FxVec3 span;
  double length;
} Spring;

static GArray *
list_springs (const FxSlab *slab)
{
  GArray *springs = g_array_new (FALSE, FALSE, sizeof (Spring));

  for (const FxSlabFamily *each = slab->families; each < slab->families + FX_SLAB_FAMILIES; each++)
    for (guint node = 0; node < each->count; node++)
      {
        Spring spring = { node, node + each->stride, each->span,
                          sqrt (fx_vec3_dot (each->span, each->span)) };

        if (each->present[node] == 1)
          g_array_append_val (springs, spring);
      }
  return springs;
}

static void
test_inner_node_has_six_axial_and_twelve_diagonal_springs (void)
{
  for (guint n = 3; n < 7; n++)
    {
      FxSlab slab = cube_new (n);
      g_autoptr (GArray) springs = list_springs (&slab);
      guint inner = 1 + n + n * n, axial = 0, diagonal = 0,
            expected = 3 * n * n * (n - 1) + 6 * n * (n - 1) * (n - 1);

      g_assert_cmpuint (springs->len, ==, expected);
      for (guint i = 0; i < springs->len; i++)
        {
          Spring spring = g_array_index (springs, Spring, i);
          FxVec3 apart = fx_vec3_add_scaled (fx_slab_get_place (&slab, spring.to),
                                             fx_slab_get_place (&slab, spring.from), -1);
          gboolean touches = spring.from == inner || spring.to == inner;

          g_assert_cmpfloat_with_epsilon (spring.length, 30 * sqrt (fx_vec3_dot (apart, apart)),
                                          1e-12);
          axial += touches && fx_vec3_dot (apart, apart) == 1;
          diagonal += touches && fx_vec3_dot (apart, apart) == 2;
        }
      g_assert_cmpuint (axial, ==, 6);
      g_assert_cmpuint (diagonal, ==, 12);
      fx_slab_clear (&slab);
    }
}

static double
get_largest_force (FxSlab *slab)
{
  double most = 0;

  fx_slab_step (slab, 0);
  for (guint node = 0; node < slab->n_nodes; node++)
    most = MAX (most, sqrt (fx_vec3_dot (slab->forces[node], slab->forces[node])));
  return most;
}

static void
test_no_force_at_rest_or_when_turned_and_hookes_when_moved (void)
{
  FxSlab slab = cube_new (3);

  g_assert_cmpfloat (get_largest_force (&slab), ==, 0);

  /* Two axial springs, and half of each of eight diagonal ones. */
  slab.offsets[13].x = 1e-4;
  g_assert_cmpfloat_with_epsilon (get_largest_force (&slab), 6 * STIFFNESS * 1e-4, 1e-6);

  for (guint node = 0; node < slab.n_nodes; node++)
    {
      FxVec3 place = fx_slab_get_place (&slab, node);
      FxVec home = { 30 * place.x, 30 * place.z },
            offset = fx_vec_sub (fx_vec_turn (home, (FxVec){ cos (1), sin (1) }), home);

      slab.offsets[node] = (FxVec3){ offset.x, 0, offset.y };
    }
  g_assert_cmpfloat (get_largest_force (&slab), <, 1e-9);
  fx_slab_clear (&slab);
}

static FxVec3
get_momentum (const FxSlab *slab)
{
  FxVec3 sum = { 0 };

  for (guint node = 0; node < slab->n_nodes; node++)
    sum = fx_vec3_add_scaled (sum, slab->velocities[node], 1);
  return sum;
}

static void
test_unanchored_it_keeps_its_momentum (void)
{
  FxSlab slab = cube_new (4);

  slab.viscosity = 2;
  for (guint node = 0; node < slab.n_nodes; node++)
    slab.velocities[node] = fx_vec3_add_scaled (random_vector (900), (FxVec3){ 50, 0, 0 }, 1);

  FxVec3 before = get_momentum (&slab);

  for (int step = 0; step < 2000; step++)
    fx_slab_step (&slab, fx_slab_get_longest_step (&slab));

  FxVec3 drift = fx_vec3_add_scaled (get_momentum (&slab), before, -1);

  g_assert_cmpfloat (sqrt (fx_vec3_dot (drift, drift)), <, 1e-7);
  fx_slab_clear (&slab);
}

/* For springs that are not squeezed onto their bumpers. */
static double
get_energy (const FxSlab *slab)
{
  g_autoptr (GArray) springs = list_springs (slab);
  double twice = 0;

  for (guint node = 0; node < slab->n_nodes; node++)
    {
      FxVec3 offset = slab->offsets[node];

      twice +=
          fx_vec3_dot (slab->velocities[node], slab->velocities[node])
          + fx_vec3_dot (slab->anchorings[node],
                         (FxVec3){ offset.x * offset.x, offset.y * offset.y, offset.z * offset.z });
    }
  for (guint i = 0; i < springs->len; i++)
    {
      Spring spring = g_array_index (springs, Spring, i);
      FxVec3 span = fx_vec3_add_scaled (
          fx_vec3_add_scaled (slab->offsets[spring.to], slab->offsets[spring.from], -1),
          spring.span, 1);

      twice += slab->stiffness * pow (sqrt (fx_vec3_dot (span, span)) - spring.length, 2);
    }
  return twice / 2;
}

static void
set_up (FxJelly *jelly)
{
  fx_jelly_init (jelly);
  fx_deformer_set_shape (&jelly->base, (FxVec){ 500, 400 }, NULL);
}

static void
settle (FxJelly *jelly)
{
  for (int frame = 0; fx_deformer_advance (&jelly->base, 1.0 / 60); frame++)
    g_assert_cmpint (frame, <, 600);
}

static void
hold (FxJelly *jelly, FxVec grip, FxVec hand)
{
  jelly->base.stimulus = (FxStimulus){ .dragging = TRUE, .grip = grip, .hand = hand };
  settle (jelly);
}

/* Symplectic Euler trades a little between two steps, so each is held to the energy at the release. */
static void
test_no_jelly_gains_energy_once_it_is_let_go (void)
{
  const FxJellyTuning least = FX_JELLY_LEAST, most = FX_JELLY_MOST;
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  guint frames = 0;

  for (int trial = 0; trial < 40; trial++)
    {
      FxVec grip = { g_rand_double_range (dice, 0, 500), g_rand_double_range (dice, 0, 400) };
      FxJelly jelly;

      set_up (&jelly);
      jelly.tuning =
          (FxJellyTuning){ { g_rand_int_range (dice, 1, 12), g_rand_int_range (dice, 1, 12),
                             g_rand_int_range (dice, 1, 4) },
                           g_rand_double_range (dice, least.frequency, most.frequency),
                           g_rand_double_range (dice, least.damping, most.damping) };
      fx_jelly_retune (&jelly);
      hold (&jelly, grip, fx_vec_add (grip, (FxVec){ 30, g_rand_double_range (dice, -30, 30) }));
      jelly.base.stimulus.dragging = FALSE;
      fx_deformer_advance (&jelly.base, 2 * FX_STEP);
      for (double at_release = get_energy (&jelly.slab);
           fx_deformer_advance (&jelly.base, g_rand_double_range (dice, 0, 0.1)); frames++)
        g_assert_cmpfloat (get_energy (&jelly.slab), <=, at_release);
      fx_jelly_clear (&jelly);
    }
  g_assert_cmpuint (frames, >, 300);
}

static void
test_with_damping_energy_never_rises (void)
{
  FxJelly jelly;
  double last = INFINITY;
  guint steps = 0;

  set_up (&jelly);
  hold (&jelly, (FxVec){ 420, 90 }, (FxVec){ 480, 60 });
  jelly.base.stimulus.dragging = FALSE;
  for (; fx_deformer_advance (&jelly.base, FX_STEP); steps++)
    {
      g_assert_cmpfloat (get_energy (&jelly.slab), <, last);
      last = get_energy (&jelly.slab);
    }
  g_assert_cmpuint (steps, >, 120);
  fx_jelly_clear (&jelly);
}

static void
test_held_point_follows_the_hand_and_the_far_side_lags (void)
{
  FxJelly jelly;

  set_up (&jelly);
  hold (&jelly, (FxVec){ 400, 200 }, (FxVec){ 480, 200 });
  g_assert_cmpfloat_with_epsilon (fx_deformer_map (&jelly.base, (FxVec){ 400, 200 }).x, 480, 8);
  g_assert_cmpfloat (fx_deformer_map (&jelly.base, (FxVec){ 0, 200 }).x, <, 40);
  fx_jelly_clear (&jelly);
}

static void
test_dent_is_dark_toward_the_light_and_bright_away_from_it (void)
{
  FxJelly jelly;
  FxNet net = { { { 210, 160 }, { 80, 80 } }, 1, 1 };
  FxWash washes[4];

  set_up (&jelly);
  g_assert_false (fx_deformer_shade_net (&jelly.base, net, washes));
  hold (&jelly, (FxVec){ 250, 200 }, (FxVec){ 250, 200 });
  g_assert_true (fx_deformer_shade_net (&jelly.base, net, washes));
  g_assert_cmpfloat (washes[0].alpha - washes[0].red, >, 0.1);
  g_assert_cmpfloat (washes[0].red, <, 0.02);
  g_assert_cmpfloat (washes[3].red, >, 0.15);
  fx_jelly_clear (&jelly);
}

static void
test_lattice_that_is_scrambled_comes_home (void)
{
  FxJelly jelly;

  set_up (&jelly);
  for (int run = 0; run < 10; run++)
    {
      for (guint node = 0; node < jelly.slab.n_nodes; node++)
        jelly.slab.offsets[node] = random_vector (300);
      jelly.stepper.awake = TRUE;
      while (fx_deformer_advance (&jelly.base, FX_STEP) && get_energy (&jelly.slab) > 1e3)
        ;

      /* It must get there by itself, and not by being put back once it has stuck. */
      g_assert_true (jelly.stepper.awake);
    }
  fx_jelly_clear (&jelly);
}

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  g_test_add_func ("/jelly/inner-node-has-six-axial-and-twelve-diagonal-springs",
                   test_inner_node_has_six_axial_and_twelve_diagonal_springs);
  g_test_add_func ("/jelly/no-force-at-rest-or-when-turned-and-hookes-when-moved",
                   test_no_force_at_rest_or_when_turned_and_hookes_when_moved);
  g_test_add_func ("/jelly/unanchored-it-keeps-its-momentum",
                   test_unanchored_it_keeps_its_momentum);
  g_test_add_func ("/jelly/no-jelly-gains-energy-once-it-is-let-go",
                   test_no_jelly_gains_energy_once_it_is_let_go);
  g_test_add_func ("/jelly/with-damping-energy-never-rises", test_with_damping_energy_never_rises);
  g_test_add_func ("/jelly/held-point-follows-the-hand-and-the-far-side-lags",
                   test_held_point_follows_the_hand_and_the_far_side_lags);
  g_test_add_func ("/jelly/dent-is-dark-toward-the-light-and-bright-away-from-it",
                   test_dent_is_dark_toward_the_light_and_bright_away_from_it);
  g_test_add_func ("/jelly/lattice-that-is-scrambled-comes-home",
                   test_lattice_that_is_scrambled_comes_home);
  return g_test_run ();
}
