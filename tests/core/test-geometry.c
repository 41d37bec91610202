#include "geometry.h"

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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/geometry/clip-marks-only-the-new-edge", test_clip_marks_only_the_new_edge);
  g_test_add_func ("/geometry/clip-to-a-line-leaves-nothing", test_clip_to_a_line_leaves_nothing);
  g_test_add_func ("/geometry/grow-moves-edges-outward-in-either-winding",
                   test_grow_moves_edges_outward_in_either_winding);
  g_test_add_func ("/geometry/grow-makes-no-spike", test_grow_makes_no_spike);
  return g_test_run ();
}
