#include "base/geometry.h"
#include "seed.h"

static FxPolygon
square (void)
{
  return fx_polygon_rectangle ((FxVec){ 0, 0 }, (FxVec){ 10, 10 }, FALSE);
}

static void
test_clip_marks_only_the_new_edge (void)
{
  FxPolygon polygon = square ();
  guint n_soft = 0;

  fx_polygon_clip (&polygon, (FxLinear){ { -1, -1 }, 15 }, TRUE);

  g_assert_cmpuint (polygon.n_points, ==, 5);
  g_assert_cmpfloat_with_epsilon (fx_polygon_signed_area (&polygon), 87.5, 1e-9);
  for (guint i = 0; i < polygon.n_points; i++)
    if (polygon.soft[i])
      {
        FxLinear distance;

        n_soft++;
        g_assert_true (fx_polygon_edge_distance (&polygon, i, &distance));
        g_assert_cmpfloat_with_epsilon (fx_linear_at (distance, (FxVec){ 0, 0 }), 15 / G_SQRT2,
                                        1e-9);
      }
  g_assert_cmpuint (n_soft, ==, 1);
}

static void
test_clip_to_a_line_leaves_nothing (void)
{
  FxPolygon polygon = square ();

  fx_polygon_clip (&polygon, (FxLinear){ { 1, 0 }, -10 }, FALSE);
  g_assert_cmpuint (polygon.n_points, ==, 0);
}

static void
test_grow_moves_edges_outward_in_either_winding (void)
{
  FxPolygon windings[] = {
    square (),
    fx_polygon_rectangle ((FxVec){ 10, 0 }, (FxVec){ 0, 10 }, FALSE),
  };

  for (guint i = 0; i < G_N_ELEMENTS (windings); i++)
    {
      FxVec low, high;

      windings[i].soft[0] = TRUE;
      FxPolygon grown = fx_polygon_grow (&windings[i], 2, 0.5);

      fx_polygon_bounds (&grown, &low, &high);
      g_assert_cmpfloat (fx_vec_distance (low, (FxVec){ -0.5, -2 }), <, 1e-9);
      g_assert_cmpfloat (fx_vec_distance (high, (FxVec){ 10.5, 10.5 }), <, 1e-9);
    }
}

static void
test_grow_makes_no_spike (void)
{
  FxPolygon sliver = { 3, { { 0, 0 }, { 100, 0 }, { 100, 0.01 } }, { TRUE, TRUE, TRUE } };
  FxPolygon grown = fx_polygon_grow (&sliver, 1, 0);
  FxVec low, high;

  fx_polygon_bounds (&grown, &low, &high);
  g_assert_cmpfloat (low.x, >=, -2);
}

static void
test_stairs_lie_inside_and_fill_most (void)
{
  FxRect stairs[FX_MAX_STAIRS];
  FxPolygon page = fx_polygon_rectangle ((FxVec){ 0, 0 }, (FxVec){ 1280, 800 }, TRUE);

  g_assert_cmpuint (fx_polygon_get_stairs (&page, stairs), ==, 1);
  g_assert_true (fx_vec_equal (stairs[0].size, (FxVec){ 1280, 800 }));
  g_assert_cmpuint (fx_polygon_get_stairs (&(FxPolygon){ 0 }, stairs), ==, 0);

  for (int trial = 0; trial < 1000; trial++)
    {
      double angle = g_test_rand_double_range (0, 2 * G_PI), area = 0, reached = 0;
      FxLinear cut = { { cos (angle), sin (angle) } };
      FxPolygon part = page;

      cut = fx_linear_above (cut, fx_linear_at (cut, (FxVec){ 640, 400 })
                                      + g_test_rand_double_range (-300, 0));
      fx_polygon_clip (&part, cut, FALSE);
      for (guint i = 0, count = fx_polygon_get_stairs (&part, stairs); i < count; i++)
        {
          FxPolygon stair = fx_polygon_rectangle (
              stairs[i].origin, fx_vec_add (stairs[i].origin, stairs[i].size), FALSE);
          double least, greatest;

          fx_polygon_range (&stair, cut, &least, &greatest);
          g_assert_cmpfloat (least, >, -1e-5);
          g_assert_cmpfloat (stairs[i].origin.y, >=, reached);
          reached = stair.points[2].y;
          area += fx_polygon_signed_area (&stair);
        }
      g_assert_cmpfloat (area, >, 0.85 * fabs (fx_polygon_signed_area (&part)));
    }
}

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  g_test_add_func ("/geometry/clip-marks-only-the-new-edge", test_clip_marks_only_the_new_edge);
  g_test_add_func ("/geometry/clip-to-a-line-leaves-nothing", test_clip_to_a_line_leaves_nothing);
  g_test_add_func ("/geometry/grow-moves-edges-outward-in-either-winding",
                   test_grow_moves_edges_outward_in_either_winding);
  g_test_add_func ("/geometry/grow-makes-no-spike", test_grow_makes_no_spike);
  g_test_add_func ("/geometry/stairs-lie-inside-and-fill-most",
                   test_stairs_lie_inside_and_fill_most);
  return g_test_run ();
}
