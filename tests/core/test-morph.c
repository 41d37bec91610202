/* Beier and Neely's warp. */
#include "morph/morph.h"
#include "seed.h"

static const FxRect frame = { .size = { 400, 300 } };

static const FxLinePair face[] = {
  { { { 0.2, 0.3 }, { 0.25, 0.45 } }, { { 0.4, 0.3 }, { 0.42, 0.35 } } },
  { { { 0.6, 0.3 }, { 0.58, 0.35 } }, { { 0.8, 0.3 }, { 0.9, 0.45 } } },
  { { { 0.3, 0.7 }, { 0.4, 0.85 } }, { { 0.7, 0.7 }, { 0.6, 0.8 } } },
};

static FxVec
random_point (void)
{
  return fx_rect_at (frame, (FxVec){ g_test_rand_double (), g_test_rand_double () });
}

static FxVec
look_up (const FxLinePair *pairs, guint n_pairs, double progress, FxVec point, guint picture)
{
  FxVec found[2];

  fx_morph_look_up (&(FxMorph){ pairs, n_pairs, frame.size, progress }, point, found);
  return found[picture];
}

static void
test_equal_lines_and_no_lines_give_the_identity (void)
{
  FxLinePair same[3];

  for (guint i = 0; i < 3; i++)
    same[i] = (FxLinePair){ { face[i].starts[1], face[i].starts[1] },
                            { face[i].ends[1], face[i].ends[1] } };
  for (guint i = 0; i < 1000; i++)
    {
      FxVec point = random_point ();

      g_assert_cmpfloat (
          fx_vec_distance (look_up (same, i % 4, g_test_rand_double (), point, i / 4 % 2), point),
          <, 1e-9);
    }
}

static void
test_each_end_is_its_picture_unbent (void)
{
  for (guint i = 0; i < 1000; i++)
    {
      FxVec point = random_point ();

      g_assert_cmpfloat (fx_vec_distance (look_up (face, 3, i % 2, point, i % 2), point), <, 1e-9);
    }
}

static void
test_feature_lies_on_its_interpolated_line (void)
{
  for (guint i = 0; i < 1200; i++)
    {
      const FxLinePair *pair = &face[i % 3];
      double progress = g_test_rand_double (), along = g_test_rand_double ();
      FxVec ends[2];

      for (guint end = 0; end < 2; end++)
        ends[end] = fx_rect_at (frame, fx_vec_lerp (pair->starts[end], pair->ends[end], along));
      g_assert_cmpfloat (fx_vec_distance (look_up (face, 3, progress,
                                                   fx_vec_lerp (ends[0], ends[1], progress), i % 2),
                                          ends[i % 2]),
                         <, 1e-3);
    }
}

/* The line doubles and turns a quarter: a share along it is kept, and so is a distance across. */
static void
test_one_line_carries_the_whole_picture (void)
{
  const FxLinePair pair = { { { 0.25, 0.5 }, { 0.5, 0 } }, { { 0.5, 0.5 }, { 0.5, 2.0 / 3 } } };

  g_assert_cmpfloat (
      fx_vec_distance (look_up (&pair, 1, 0, (FxVec){ 150, 180 }, 1), (FxVec){ 170, 100 }), <,
      1e-9);
}

static void
test_line_that_turns_right_round_stays_finite (void)
{
  const FxLinePair pair = { { { 0.25, 0.5 }, { 0.75, 0.5 } }, { { 0.75, 0.5 }, { 0.25, 0.5 } } };

  g_assert_cmpfloat (fx_vec_length (look_up (&pair, 1, 0.5, (FxVec){ 200, 150 }, 0)), ==, 250);
}

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  g_test_add_func ("/morph/equal-lines-and-no-lines-give-the-identity",
                   test_equal_lines_and_no_lines_give_the_identity);
  g_test_add_func ("/morph/each-end-is-its-picture-unbent", test_each_end_is_its_picture_unbent);
  g_test_add_func ("/morph/feature-lies-on-its-interpolated-line",
                   test_feature_lies_on_its_interpolated_line);
  g_test_add_func ("/morph/one-line-carries-the-whole-picture",
                   test_one_line_carries_the_whole_picture);
  g_test_add_func ("/morph/line-that-turns-right-round-stays-finite",
                   test_line_that_turns_right_round_stays_finite);
  return g_test_run ();
}
