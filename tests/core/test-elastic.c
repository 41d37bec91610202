/* Finite elements against their textbook answers. */
#include "deform/elastic/elastic.h"
#include "seed.h"

static FxSolid
solid_new (
    const FxQuad *shape, guint columns, guint rows, double poisson, double jitter, FxVec *homes)
{
  FxNet net = { { .size = { 1, 1 } }, columns, rows };
  FxSolid solid;

  for (guint node = 0; node < fx_net_count_points (net); node++)
    homes[node] = fx_vec_add (
        fx_quad_at (shape, fx_net_at (net, node % (columns + 1), node / (columns + 1))),
        fx_vec_scale ((FxVec){ g_test_rand_double_range (-1, 1), g_test_rand_double_range (-1, 1) },
                      jitter));
  fx_solid_init (&solid, columns, rows, homes, poisson);
  return solid;
}

static const FxQuad block = { { { 0, 0 }, { 100, 0 }, { 100, 80 }, { 0, 80 } } };

static void
test_patch_of_uneven_elements_has_an_even_stress (void)
{
  const FxAffine strain = { { { 0.01, 0.004 }, 3 }, { { 0.004, -0.02 }, -1 } };
  FxVec homes[6 * 5];
  FxSolid solid = solid_new (&block, 5, 4, 0.25, 4, homes);

  for (guint node = 0; node < solid.n_nodes; node++)
    {
      solid.nodes[node].pinned = node % 6 % 5 == 0 || node / 6 % 4 == 0;
      solid.nodes[node].offset =
          solid.nodes[node].pinned ? fx_affine_point (strain, homes[node]) : (FxVec){ 3, -1 };
    }
  for (int step = 0; step < 12; step++)
    fx_solid_step (&solid, 1);

  for (guint node = 0; node < solid.n_nodes; node++)
    g_assert_cmpfloat (
        fx_vec_distance (solid.nodes[node].offset, fx_affine_point (strain, homes[node])), <,
        1e-11);
  for (guint element = 0; element < solid.n_elements; element++)
    {
      FxStrain state = fx_solid_strain (&solid, element);
      FxStress stress = fx_element_get_stress (&solid.elements[element], &state);

      g_assert_cmpfloat_with_epsilon (stress.xx, (0.01 - 0.25 * 0.02) / 0.9375, 1e-12);
      g_assert_cmpfloat_with_epsilon (stress.yy, (0.25 * 0.01 - 0.02) / 0.9375, 1e-12);
      g_assert_cmpfloat_with_epsilon (stress.xy, 0.008 / 2.5, 1e-12);
    }
  fx_solid_clear (&solid);
}

static void
test_no_force_under_a_rigid_turn (void)
{
  FxVec homes[4];
  FxSolid solid = solid_new (&block, 1, 1, 0.4, 15, homes);

  for (int degrees = 0; degrees < 360; degrees += 15)
    {
      FxVec turn = { cos (degrees * G_PI / 180), sin (degrees * G_PI / 180) };

      for (guint node = 0; node < 4; node++)
        solid.nodes[node].offset = fx_vec_sub (fx_vec_turn (homes[node], turn), homes[node]);
      for (guint corner = 0; corner < 4; corner++)
        g_assert_cmpfloat (fx_vec_length (fx_solid_strain (&solid, 0).forces[corner]), <, 1e-12);
    }
  fx_solid_clear (&solid);
}

static void
test_forces_are_the_gradient_of_the_energy (void)
{
  FxVec homes[4];
  FxSolid solid = solid_new (&block, 1, 1, 0.4, 15, homes);

  for (guint node = 0; node < 4; node++)
    solid.nodes[node].offset =
        (FxVec){ g_test_rand_double_range (-30, 30), g_test_rand_double_range (-30, 30) };
  for (guint corner = 0; corner < 4; corner++)
    {
      FxStrain before = fx_solid_strain (&solid, 0);

      solid.nodes[fx_solid_get_corner (&solid, 0, corner)].offset.y += 1e-6;
      g_assert_cmpfloat_with_epsilon ((before.energy - fx_solid_strain (&solid, 0).energy) / 1e-6,
                                      before.forces[corner].y, 1e-4);
    }
  fx_solid_clear (&solid);
}

/* A millionth of the load keeps it linear. */
static void
test_cooks_membrane (void)
{
  const guint cells = 32;
  g_autofree FxVec *homes = g_new (FxVec, (gsize) (cells + 1) * (cells + 1));
  FxSolid solid = solid_new (&(FxQuad){ { { 0, 0 }, { 48, 44 }, { 48, 60 }, { 0, 44 } } }, cells,
                             cells, 1.0 / 3, 0, homes);
  guint probe = cells / 2 * (cells + 1) + cells;

  for (gsize row = 0; row <= cells; row++)
    {
      solid.nodes[row * (cells + 1)].pinned = TRUE;
      solid.nodes[row * (cells + 1) + cells].load.y = 1e-6 / cells / (row % cells == 0 ? 2 : 1);
    }
  fx_solid_step (&solid, 1);
  g_test_message ("tip: %.3f", solid.nodes[probe].offset.y * 1e6);
  g_assert_true (fx_vec_equal (homes[probe], (FxVec){ 48, 52 }));
  g_assert_cmpfloat_with_epsilon (solid.nodes[probe].offset.y * 1e6 / 23.96, 1, 0.005);
  fx_solid_clear (&solid);
}

static void
set_up (FxElastic *elastic, FxVec size)
{
  fx_elastic_init (elastic);
  fx_deformer_set_shape (&elastic->base, size, NULL);
}

static void
pin (FxElastic *elastic, FxRect rect)
{
  g_array_append_val (elastic->pins, rect);
  fx_elastic_retune (elastic);
}

static void
load (FxElastic *elastic, FxVec place, FxVec force)
{
  g_array_append_vals (elastic->loads, &(FxLoad){ place, force }, 1);
  fx_elastic_retune (elastic);
}

static void
settle (FxElastic *elastic)
{
  for (int frame = 0; fx_deformer_advance (&elastic->base, 1.0 / 60); frame++)
    g_assert_cmpint (frame, <, 600);
}

/* Both by swinging there, and by a jump as with animations off. */
static void
test_cantilever_at_large_deflections (void)
{
  const double loads[] = { 1, 2, 5 }, drops[] = { 0.3017, 0.4935, 0.7138 }, length = 600,
               depth = 20;

  for (guint run = 0; run < 12; run++)
    {
      FxElastic elastic;

      set_up (&elastic, (FxVec){ length, depth });
      elastic.tuning.resolution =
          run < 6 ? FX_ELASTIC_MOST.resolution : FX_ELASTIC_DEFAULT.resolution;
      pin (&elastic, (FxRect){ .size = { 0, 1 } });
      load (&elastic, (FxVec){ 1, 0.5 },
            (FxVec){ 0, loads[run % 3] * elastic.tuning.modulus * pow (depth, 3) / 12
                            / (length * length) });
      if (run % 6 < 3)
        settle (&elastic);
      else
        fx_deformer_reset (&elastic.base);

      double drop =
          (fx_deformer_map (&elastic.base, (FxVec){ length, depth / 2 }).y - depth / 2) / length;

      g_test_message ("%u elements along, load %g: %.4f", elastic.tuning.resolution, loads[run % 3],
                      drop);
      g_assert_cmpfloat_with_epsilon (drop / drops[run % 3], 1, 0.02);
      fx_elastic_clear (&elastic);
    }
}

static void
test_pulled_bar_narrows_by_poissons_ratio_and_is_tinted_by_its_stress (void)
{
  FxElastic elastic;
  FxWash washes[4];

  set_up (&elastic, (FxVec){ 800, 100 });
  elastic.tuning.stress_scale = 20;
  pin (&elastic, (FxRect){ .size = { 0, 1 } });
  load (&elastic, (FxVec){ 1, 0.5 }, (FxVec){ 2000, 0 });
  settle (&elastic);

  FxVec span = fx_vec_sub (fx_deformer_map (&elastic.base, (FxVec){ 450, 100 }),
                           fx_deformer_map (&elastic.base, (FxVec){ 350, 0 }));

  g_assert_cmpfloat_with_epsilon (span.x, 102, 0.01);
  g_assert_cmpfloat_with_epsilon (span.y, 100 - 2 * 0.35, 0.01);
  fx_deformer_shade_net (&elastic.base, (FxNet){ { { 350, 0 }, { 100, 100 } }, 1, 1 }, washes);
  g_assert_cmpfloat (washes[0].red, >, 5 * washes[0].green);
  fx_elastic_clear (&elastic);
}

static void
test_pinned_area_lies_still_wherever_its_edges_fall (void)
{
  const FxRect pinned = { { 0.13, 0.21 }, { 0.2, 0.4 } }, whole = { .size = { 500, 300 } };
  FxElastic elastic;

  set_up (&elastic, whole.size);
  pin (&elastic, pinned);
  elastic.base.stimulus =
      (FxStimulus){ .dragging = TRUE, .grip = { 480, 150 }, .hand = { 480, 250 } };
  settle (&elastic);
  g_assert_cmpfloat (fx_deformer_map (&elastic.base, (FxVec){ 480, 150 }).y, >, 220);
  for (int i = 0; i < 1000; i++)
    {
      FxVec point = fx_rect_at (
          whole, fx_rect_at (pinned, (FxVec){ g_test_rand_double (), g_test_rand_double () }));

      g_assert_cmpfloat (fx_vec_distance (fx_deformer_map (&elastic.base, point), point), <, 1e-9);
    }
  fx_elastic_clear (&elastic);
}

static double
get_farthest (const FxSolid *solid)
{
  double most = 0;

  for (guint node = 0; node < solid->n_nodes; node++)
    most = MAX (most, fx_vec_length (solid->nodes[node].offset));
  return most;
}

/* Mirrored, flattened, and scrambled; held by anchors, and by a pin. */
static void
test_inverted_elements_recover (void)
{
  for (guint run = 0; run < 12; run++)
    {
      FxElastic elastic;
      double last = 0;

      set_up (&elastic, (FxVec){ 400, 200 });
      if (run % 2)
        pin (&elastic, (FxRect){ .size = { 0, 1 } });
      fx_elastic_build (&elastic);
      for (guint node = 0; node < elastic.solid.n_nodes; node++)
        {
          FxVec place = fx_elastic_get_place (&elastic, node);
          FxVec scrambled = { g_test_rand_double_range (-150, 150),
                              g_test_rand_double_range (-150, 150) };

          if (!elastic.solid.nodes[node].pinned)
            elastic.solid.nodes[node].offset =
                run < 4 ? (FxVec){ (run < 2 ? -800 : -400) * place.x } : scrambled;
        }
      elastic.stepper.awake = TRUE;
      for (int step = 0; fx_deformer_advance (&elastic.base, FX_STEP); step++)
        {
          g_assert_cmpint (step, <, 1200);
          g_assert_false (elastic.smoothing);
          last = get_farthest (&elastic.solid);
        }

      /* It must get there by itself, and not by being put back once it has stuck. */
      g_assert_cmpfloat (last, <, 0.2);
      fx_elastic_clear (&elastic);
    }
}

static void
test_beam_that_is_wound_into_a_knot_comes_out_with_no_leap (void)
{
  const FxVec tip = { 400, 30 };
  guint knots = 0;

  for (guint run = 0; run < 12; run++)
    {
      FxElastic elastic;
      gboolean smoothed = FALSE;

      set_up (&elastic, (FxVec){ 400, 60 });
      pin (&elastic, (FxRect){ .size = { 0.1, 1 } });
      if (run % 2)
        load (&elastic, (FxVec){ 1, 0.5 }, (FxVec){ 0, 100 });
      settle (&elastic);

      FxVec balance = fx_deformer_map (&elastic.base, tip), last = balance;

      for (int frame = 0; frame <= 120; frame++)
        {
          double angle = (3.4 + 0.25 * run) * frame / 120;

          elastic.base.stimulus =
              (FxStimulus){ .dragging = TRUE,
                            .grip = tip,
                            .hand = { 40 + 360 * cos (angle), 30 + 360 * sin (angle) } };
          fx_deformer_advance (&elastic.base, 1.0 / 60);
        }
      elastic.base.stimulus.dragging = FALSE;
      for (int frame = 0; fx_deformer_advance (&elastic.base, 1.0 / 60); frame++)
        {
          g_assert_cmpint (frame, <, 600);
          last = fx_deformer_map (&elastic.base, tip);
          smoothed |= elastic.smoothing;
        }
      knots += smoothed;
      g_assert_cmpfloat (fx_vec_distance (last, balance), <, 0.5);
      fx_elastic_clear (&elastic);
    }
  g_assert_cmpuint (knots, >, 0);
}

static void
test_any_pins_loads_and_shapes_are_finite_and_rest (void)
{
  const FxVec sizes[] = { { 0, 0 }, { 3, 900 }, { 2000, 10 }, { 700, 60 }, { 400, 400 } };
  const FxRect pins[] = {
    { .size = { 1, 1 } }, { .origin = { 0.5, 0.5 } }, { .size = { 0.1, 1 } }, { .size = { 1, 0 } }
  };
  const double forces[] = { 3, 3000, 1e30 };

  for (guint run = 0; run < 60; run++)
    {
      FxElastic elastic;
      FxVec size = sizes[run % 5];

      g_test_message ("run %u", run);
      set_up (&elastic, size);
      elastic.tuning.resolution = 10;
      pin (&elastic, pins[run / 5 % 4]);
      load (&elastic, (FxVec){ 1, 0.9 }, (FxVec){ -forces[run / 20], forces[run / 20] / 3 });
      settle (&elastic);
      g_assert_cmpfloat (fx_vec_length (fx_deformer_map (&elastic.base, size)), <,
                         20 * (1 + fx_vec_length (size)));
      fx_elastic_clear (&elastic);
    }
}

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  g_test_add_func ("/elastic/patch-of-uneven-elements-has-an-even-stress",
                   test_patch_of_uneven_elements_has_an_even_stress);
  g_test_add_func ("/elastic/no-force-under-a-rigid-turn", test_no_force_under_a_rigid_turn);
  g_test_add_func ("/elastic/forces-are-the-gradient-of-the-energy",
                   test_forces_are_the_gradient_of_the_energy);
  g_test_add_func ("/elastic/cooks-membrane", test_cooks_membrane);
  g_test_add_func ("/elastic/cantilever-at-large-deflections",
                   test_cantilever_at_large_deflections);
  g_test_add_func ("/elastic/pulled-bar-narrows-by-poissons-ratio-and-is-tinted-by-its-stress",
                   test_pulled_bar_narrows_by_poissons_ratio_and_is_tinted_by_its_stress);
  g_test_add_func ("/elastic/pinned-area-lies-still-wherever-its-edges-fall",
                   test_pinned_area_lies_still_wherever_its_edges_fall);
  g_test_add_func ("/elastic/inverted-elements-recover", test_inverted_elements_recover);
  g_test_add_func ("/elastic/beam-that-is-wound-into-a-knot-comes-out-with-no-leap",
                   test_beam_that_is_wound_into_a_knot_comes_out_with_no_leap);
  g_test_add_func ("/elastic/any-pins-loads-and-shapes-are-finite-and-rest",
                   test_any_pins_loads_and_shapes_are_finite_and_rest);
  return g_test_run ();
}
