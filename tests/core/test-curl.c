#include "page/leaf.h"
#include "seed.h"

static const FxVec size = { 400, 600 };
static const FxVec spine[] = { { 0, 0 }, { 0, 600 } };

#define assert_near(a, b, tolerance) g_assert_cmpfloat (fx_vec_distance (a, b), <=, tolerance)

static FxCurl
timed_curl (double progress, FxEasing easing, double radius)
{
  FxTurnTuning tuning = { size, radius, 1, easing };
  FxLeaf leaf = { .forward = TRUE, .motion = FX_LEAF_HELD, .time = progress };

  return fx_leaf_get_curl (&leaf, &tuning);
}

static double
crease_x (const FxCurl *curl, double y)
{
  return -fx_linear_at (curl->past_axis, (FxVec){ 0, y }) / curl->past_axis.slope.x;
}

static gboolean
can_reach (FxVec grip, FxVec target)
{
  return fx_vec_distance (target, spine[0]) <= fx_vec_distance (grip, spine[0]) + 1e-9
         && fx_vec_distance (target, spine[1]) <= fx_vec_distance (grip, spine[1]) + 1e-9;
}

static void
test_fold_follows_the_reference_table (void)
{
  static const struct
  {
    double progress, top, bottom;
    FxVec bottom_corner, top_corner;
  } rows[] = {
    { 0.04, 480, 320, { 250.62, 560.17 }, { 400, 0 } },
    { 0.25, 300, 200, { 10.81, 535.14 }, { 205.41, -32.43 } },
    { 0.64, 120, 80, { -237.17, 557.52 }, { -157.52, -37.17 } },
    { 1, 0, 0, { -400, 600 }, { -400, 0 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      FxCurl fold = timed_curl (rows[i].progress, FX_EASING_SQRT, 0);

      g_assert_cmpfloat_with_epsilon (crease_x (&fold, 0), rows[i].top, 0.01);
      g_assert_cmpfloat_with_epsilon (crease_x (&fold, 600), rows[i].bottom, 0.01);
      assert_near (fx_curl_map (&fold, size, NULL), rows[i].bottom_corner, 0.01);
      assert_near (fx_curl_map (&fold, (FxVec){ 400, 0 }, NULL), rows[i].top_corner, 0.01);
    }
}

static void
test_easings_time_the_crease (void)
{
  FxCurl linear = timed_curl (0.5, FX_EASING_LINEAR, 0);
  FxCurl quadratic = timed_curl (0.5, FX_EASING_QUADRATIC, 0);

  g_assert_cmpfloat_with_epsilon (crease_x (&linear, 600), 200, 1e-6);
  g_assert_cmpfloat_with_epsilon (crease_x (&quadratic, 600), 300, 1e-6);
}

static void
test_roll_has_the_reference_profile (void)
{
  const double r = 50;
  FxCurl curl = { { { 1, 0 }, -100 }, r };
  const struct
  {
    double past, offset, height;
  } rows[] = {
    { -30, -30, 0 },        { r * G_PI / 6, r / 2, r * (1 - sqrt (3) / 2) },
    { r * G_PI_2, r, r },   { r * G_PI * 5 / 6, r / 2, r * (1 + sqrt (3) / 2) },
    { r * G_PI, 0, 2 * r }, { r * G_PI + 70, -70, 2 * r },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      double height;
      FxVec expected = { 100 + rows[i].offset, 33 };

      assert_near (fx_curl_map (&curl, (FxVec){ 100 + rows[i].past, 33 }, &height), expected, 1e-9);
      g_assert_cmpfloat_with_epsilon (height, rows[i].height, 1e-9);
    }
}

static void
differentiate (const FxCurl *curl, FxVec point, FxVec step, FxVec *along, double *up)
{
  double before, after, length = 2 * fx_vec_length (step);
  FxVec change = fx_vec_sub (fx_curl_map (curl, fx_vec_add (point, step), &after),
                             fx_curl_map (curl, fx_vec_sub (point, step), &before));

  *along = fx_vec_scale (change, 1 / length);
  *up = (after - before) / length;
}

/* The singular values of the Jacobian are the roots of the eigenvalues of its Gram matrix. */
static void
test_paper_does_not_stretch (void)
{
  FxCurl curl = fx_curl_from_grip (size, size, (FxVec){ 60, 420 }, 40);

  g_assert_cmpfloat (curl.radius, ==, 40);
  for (int x = 0; x <= 400; x += 5)
    for (int y = 0; y <= 600; y += 5)
      {
        FxVec dx, dy;
        double dx_up, dy_up;

        differentiate (&curl, (FxVec){ x, y }, (FxVec){ 1e-3, 0 }, &dx, &dx_up);
        differentiate (&curl, (FxVec){ x, y }, (FxVec){ 0, 1e-3 }, &dy, &dy_up);

        double a = fx_vec_dot (dx, dx) + dx_up * dx_up, c = fx_vec_dot (dy, dy) + dy_up * dy_up;
        double spread = hypot ((a - c) / 2, fx_vec_dot (dx, dy) + dx_up * dy_up);

        g_assert_cmpfloat_with_epsilon (sqrt ((a + c) / 2 + spread), 1, 1e-3);
        g_assert_cmpfloat_with_epsilon (sqrt ((a + c) / 2 - spread), 1, 1e-3);
      }
}

typedef void (*DragCheck) (FxVec grip, FxVec target, double radius);

static void
for_every_drag (DragCheck check)
{
  static const double radii[] = { 0, 40, 1000 };

  for (guint i = 0; i < G_N_ELEMENTS (radii); i++)
    for (int height = 0; height <= 600; height += 100)
      for (int x = -800; x <= 800; x += 20)
        for (int y = -600; y <= 1200; y += 20)
          check ((FxVec){ 400, height }, (FxVec){ x, y }, radii[i]);
}

/* A short slanting pull is exempt while the far corner peels up: see test_no_jump_at_pickup. */
static void
check_grip_is_at_target (FxVec grip, FxVec target, double radius)
{
  FxVec pull = fx_vec_sub (grip, target);
  double to_corner = pull.y > 0 ? size.y - grip.y : grip.y;
  gboolean peeling = 3 * fx_vec_dot (pull, pull) < to_corner * fabs (pull.y);
  FxCurl curl = fx_curl_from_grip (size, grip, target, radius);

  if (can_reach (grip, target) && !peeling)
    assert_near (fx_curl_map (&curl, grip, NULL), target, 1e-3);
}

static void
test_grip_stays_under_the_pointer (void)
{
  for_every_drag (check_grip_is_at_target);
}

static void
check_spine_is_flat (FxVec grip, FxVec target, double radius)
{
  FxCurl curl = fx_curl_from_grip (size, grip, target, radius);

  g_assert_cmpfloat (fx_linear_at (curl.past_axis, spine[0]), <=, 1e-6);
  g_assert_cmpfloat (fx_linear_at (curl.past_axis, spine[1]), <=, 1e-6);
  g_assert_true (curl.radius >= 0 && curl.radius <= radius);
}

static void
test_spine_never_tears (void)
{
  for_every_drag (check_spine_is_flat);
}

static void
check_reach_is_nearest (FxVec grip, FxVec target, double radius)
{
  FxVec reached = fx_curl_reach (size, grip, target);

  g_assert_true (can_reach (grip, reached));
  for (int i = 0; i < 16; i++)
    {
      FxVec other = fx_vec_add (reached, (FxVec){ cos (i * G_PI / 8), sin (i * G_PI / 8) });

      if (can_reach (grip, other))
        g_assert_cmpfloat (fx_vec_distance (other, target), >=, fx_vec_distance (reached, target));
    }
}

static void
test_out_of_reach_goes_to_the_nearest_point (void)
{
  for_every_drag (check_reach_is_nearest);
}

static void
test_fold_is_the_perpendicular_bisector (void)
{
  FxVec grip = { 400, 450 }, target = { 130, 380 };
  FxCurl fold = fx_curl_from_grip (size, grip, target, 0);
  double half = fx_vec_distance (grip, target) / 2;

  g_assert_cmpfloat_with_epsilon (fx_linear_at (fold.past_axis, grip), half, 1e-9);
  g_assert_cmpfloat_with_epsilon (fx_linear_at (fold.past_axis, target), -half, 1e-9);
}

static void
test_roll_shrinks_to_nothing_at_the_limit (void)
{
  FxVec grip = { 400, 300 };

  g_assert_cmpfloat (fx_curl_from_grip (size, grip, (FxVec){ -100, 300 }, 40).radius, ==, 40);
  g_assert_cmpfloat_with_epsilon (fx_curl_from_grip (size, grip, (FxVec){ -390, 300 }, 40).radius,
                                  10 / G_PI, 1e-9);
  g_assert_cmpfloat (fx_curl_from_grip (size, grip, (FxVec){ -400, 300 }, 40).radius, <, 1e-9);
}

static void
test_no_jump_at_pickup (void)
{
  for (int degrees = -80; degrees <= 80; degrees += 10)
    {
      FxVec grip = { 370, 300 };
      FxVec pull = { cos (degrees * G_PI / 180), sin (degrees * G_PI / 180) };
      FxCurl curl = fx_curl_from_grip (size, grip, fx_vec_sub (grip, pull), 40);

      g_assert_cmpfloat (fx_curl_lifted_length (&curl, size), >, 0);
      g_assert_cmpfloat (fx_curl_lifted_length (&curl, size), <, 4);
    }
}

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  g_test_add_func ("/curl/fold-follows-the-reference-table", test_fold_follows_the_reference_table);
  g_test_add_func ("/curl/easings-time-the-crease", test_easings_time_the_crease);
  g_test_add_func ("/curl/roll-has-the-reference-profile", test_roll_has_the_reference_profile);
  g_test_add_func ("/curl/paper-does-not-stretch", test_paper_does_not_stretch);
  g_test_add_func ("/curl/grip-stays-under-the-pointer", test_grip_stays_under_the_pointer);
  g_test_add_func ("/curl/spine-never-tears", test_spine_never_tears);
  g_test_add_func ("/curl/out-of-reach-goes-to-the-nearest-point",
                   test_out_of_reach_goes_to_the_nearest_point);
  g_test_add_func ("/curl/fold-is-the-perpendicular-bisector",
                   test_fold_is_the_perpendicular_bisector);
  g_test_add_func ("/curl/roll-shrinks-to-nothing-at-the-limit",
                   test_roll_shrinks_to_nothing_at_the_limit);
  g_test_add_func ("/curl/no-jump-at-pickup", test_no_jump_at_pickup);
  return g_test_run ();
}
