/* Free-form deformation in two and three dimensions, and its key frames. */
#include "deform/lattice.h"
#include "seed.h"

static const FxVec size = { 600, 300 };

static void
set_up (FxLattice *lattice, gconstpointer data)
{
  fx_lattice_init (lattice);
  fx_deformer_set_shape (&lattice->base, size, NULL);
}

static void
tear_down (FxLattice *lattice, gconstpointer data)
{
  fx_lattice_clear (lattice);
}

static GArray *
lay_points (const FxLattice *lattice, FxAffine map)
{
  FxNet net = { { .size = { 1, 1 } }, lattice->cage.cells[0], lattice->cage.cells[1] };
  GArray *points = g_array_new (FALSE, FALSE, sizeof (FxVec));

  for (guint i = 0; i < fx_net_count_points (net); i++)
    g_array_append_vals (points,
                         (FxVec[]){ fx_affine_point (
                             map, fx_net_at (net, i % (net.columns + 1), i / (net.columns + 1))) },
                         1);
  return points;
}

static FxAffine
shift_by (double x)
{
  return (FxAffine){ { { 1, 0 }, x }, { { 0, 1 }, 0 } };
}

static gboolean
add_affine (FxLattice *lattice, double time, FxAffine map)
{
  g_autoptr (GArray) points = lay_points (lattice, map);

  return fx_lattice_add_keyframe (lattice, time, (double *) points->data);
}

static void
test_rest_is_the_identity_and_an_affine_lattice_is_that_map (FxLattice *lattice, gconstpointer data)
{
  const FxAffine maps[] = { shift_by (0), { { { 0.8, 0.3 }, 0.1 }, { { -0.4, 1.2 }, -0.2 } } };
  const FxNet net = { { { -60, -30 }, { 720, 360 } }, 24, 12 };
  const guint shapes[][2] = { { 1, 1 }, { 2, 1 }, { 3, 3 }, { 7, 4 }, { 32, 32 } };

  for (guint run = 0; run < 8 * G_N_ELEMENTS (shapes); run++)
    {
      fx_lattice_remove_keyframes (lattice);
      lattice->cage = (FxCage){ { shapes[run / 8][0], shapes[run / 8][1] }, run % 4 };
      add_affine (lattice, 0, maps[run / 4 % 2]);
      g_assert_cmpint (lattice->flat, ==, run / 4 % 2 == 0);
      for (guint i = 0; i < fx_net_count_points (net); i++)
        {
          FxRect rect = { .size = size };
          FxVec point = fx_net_at (net, i % 25, i / 25);
          FxVec expected = fx_rect_at (
              rect, fx_affine_point (maps[run / 4 % 2], fx_rect_get_share (rect, point)));

          g_assert_cmpfloat (fx_vec_distance (fx_deformer_map (&lattice->base, point), expected), <,
                             1e-9);
        }
    }
}

/* Moves point (1, 1) by a tenth of the width, and returns the part of that which a place follows. */
static double
get_pull (FxLattice *lattice, FxInterpolation interpolation, double x, double y)
{
  g_autoptr (GArray) points = lay_points (lattice, shift_by (0));
  FxVec point = { x * size.x, y * size.y };

  g_array_index (points, FxVec, lattice->cage.cells[0] + 2).x += 0.1;
  lattice->cage.interpolation = interpolation;
  fx_lattice_add_keyframe (lattice, 0, (double *) points->data);
  return (fx_deformer_map (&lattice->base, point).x - point.x) / (0.1 * size.x);
}

static void
test_each_interpolation_has_its_own_weights (FxLattice *lattice, gconstpointer data)
{
  const double third = 1.0 / 3;

  g_assert_cmpfloat_with_epsilon (get_pull (lattice, FX_INTERPOLATION_BEZIER, third, third),
                                  16.0 / 81, 1e-12);
  g_assert_cmpfloat_with_epsilon (get_pull (lattice, FX_INTERPOLATION_BSPLINE, third, third),
                                  4.0 / 9, 1e-12);
  g_assert_cmpfloat_with_epsilon (get_pull (lattice, FX_INTERPOLATION_LINEAR, third, third), 1,
                                  1e-12);
  g_assert_cmpfloat_with_epsilon (get_pull (lattice, FX_INTERPOLATION_LINEAR, 0.5, 0.5), 0.25,
                                  1e-12);
  g_assert_cmpfloat_with_epsilon (get_pull (lattice, FX_INTERPOLATION_BARYCENTRIC, 0.5, 0.5), 0.5,
                                  1e-12);
  g_assert_cmpfloat_with_epsilon (get_pull (lattice, FX_INTERPOLATION_BARYCENTRIC, 0.6, 0.1), 0,
                                  1e-12);
}

static FxVec3
skew (FxVec3 p)
{
  return (FxVec3){ 2 * p.x - p.z + 1, p.y + 3 * p.z, p.x - p.y + p.z / 2 };
}

static void
test_three_dimensions_are_affine_too_and_a_tetrahedron_has_four_corners (FxLattice *lattice,
                                                                         gconstpointer data)
{
  FxVec3 values[4 * 3 * 3], *value = values, lone[8] = { [3] = { 1 } };

  for (int z = 0; z <= 2; z++)
    for (int y = 0; y <= 2; y++)
      for (int x = 0; x <= 3; x++)
        *value++ = skew ((FxVec3){ x / 3.0, y / 2.0, z / 2.0 });
  for (guint i = 0; i < 4000; i++)
    {
      FxVec3 share = { g_test_rand_int_range (0, 31) / 30.0, g_test_rand_int_range (0, 31) / 30.0,
                       g_test_rand_int_range (0, 31) / 30.0 };
      FxVec3 miss = fx_vec3_add_scaled (fx_cage_at (&(FxCage){ { 3, 2, 2 }, i % 4, values }, share),
                                        skew (share), -1);

      g_assert_cmpfloat (fx_vec3_dot (miss, miss), <, 1e-24);

      /* The corner (1, 1, 0) belongs to the two tetrahedra in which z is least. */
      g_assert_cmpfloat_with_epsilon (
          fx_cage_at (&(FxCage){ { 1, 1, 1 }, FX_INTERPOLATION_BARYCENTRIC, lone }, share).x,
          MAX (0, MIN (share.x, share.y) - share.z), 1e-12);
    }
}

static void
test_net_is_embedded_once_and_equals_the_map (FxLattice *lattice, gconstpointer data)
{
  const FxNet net = { { .size = size }, 10, 6 };
  FxVec mapped[11 * 7];

  for (guint run = 0; run < 8; run++)
    {
      g_autoptr (GArray) points = lay_points (lattice, shift_by (0));

      for (guint i = 0; i < points->len; i++)
        g_array_index (points, FxVec, i).y += g_test_rand_double_range (-0.2, 0.2);
      lattice->cage.interpolation = run / 2;
      fx_lattice_add_keyframe (lattice, 0, (double *) points->data);

      /* Embedding again would overwrite this mark. */
      lattice->embedding.shape.values = NULL;
      fx_deformer_map_net (&lattice->base, NULL, net, mapped);
      g_assert_cmpint (lattice->embedding.shape.values == NULL, ==, run % 2);
      for (guint i = 0; i < G_N_ELEMENTS (mapped); i++)
        g_assert_cmpfloat (
            fx_vec_distance (mapped[i],
                             fx_deformer_map (&lattice->base, fx_net_at (net, i % 11, i / 11))),
            <, 1e-9);
    }
}

static double
get_shift (FxLattice *lattice, double seconds)
{
  fx_deformer_advance (&lattice->base, seconds);
  return fx_deformer_map (&lattice->base, (FxVec){ 0 }).x / size.x;
}

static void
test_key_frames_are_sorted_replaced_and_held_at_both_ends (FxLattice *lattice, gconstpointer data)
{
  add_affine (lattice, 4, shift_by (0.5));
  add_affine (lattice, 1, shift_by (0.1));
  add_affine (lattice, 2, shift_by (9));
  add_affine (lattice, 2, shift_by (0.3));
  g_assert_cmpfloat_with_epsilon (get_shift (lattice, 1), 0.1, 1e-12);

  fx_playback_play (&lattice->playback);
  g_assert_cmpfloat_with_epsilon (get_shift (lattice, 1.25), 0.15, 1e-12);
  g_assert_cmpfloat_with_epsilon (get_shift (lattice, 1.75), 0.4, 1e-12);
  g_assert_cmpfloat_with_epsilon (get_shift (lattice, 60), 0.5, 1e-12);
  g_assert_false (lattice->playback.playing);
  g_assert_cmpfloat (lattice->playback.time, ==, 4);

  lattice->playback.loop = TRUE;
  fx_playback_play (&lattice->playback);
  g_assert_cmpfloat_with_epsilon (get_shift (lattice, 41.5), 0.2, 1e-12);
  g_assert_true (fx_deformer_advance (&lattice->base, 0));
}

static void
test_key_frames_have_a_limit (FxLattice *lattice, gconstpointer data)
{
  for (guint i = 0; i < FX_MAX_KEYFRAMES; i++)
    g_assert_true (add_affine (lattice, i, shift_by (0)));
  g_assert_false (add_affine (lattice, 5000, shift_by (1)));
  g_assert_cmpfloat (lattice->playback.end, ==, FX_MAX_KEYFRAMES - 1);
  g_assert_true (add_affine (lattice, 7, shift_by (1)));
}

#define ADD(name, test) g_test_add ("/lattice/" name, FxLattice, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  ADD ("rest-is-the-identity-and-an-affine-lattice-is-that-map",
       test_rest_is_the_identity_and_an_affine_lattice_is_that_map);
  ADD ("each-interpolation-has-its-own-weights", test_each_interpolation_has_its_own_weights);
  ADD ("three-dimensions-are-affine-too-and-a-tetrahedron-has-four-corners",
       test_three_dimensions_are_affine_too_and_a_tetrahedron_has_four_corners);
  ADD ("net-is-embedded-once-and-equals-the-map", test_net_is_embedded_once_and_equals_the_map);
  ADD ("key-frames-are-sorted-replaced-and-held-at-both-ends",
       test_key_frames_are_sorted_replaced_and_held_at_both_ends);
  ADD ("key-frames-have-a-limit", test_key_frames_have_a_limit);
  return g_test_run ();
}
