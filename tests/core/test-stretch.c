#include "scroll/stretch.h"
#include "seed.h"

static const FxVec size = { 400, 600 };
static const FxVec pulls[] = { { 0, -1 }, { 0, -57 }, { 0, 590 }, { -120, 0 }, { 80, -200 } };

static void
test_edge_is_pinned_and_the_rest_follows_the_pull (void)
{
  g_assert_cmpfloat (fx_stretch_map (0, 600, -100), ==, 0);
  g_assert_cmpfloat (fx_stretch_map (300, 600, -100), ==, 337.5);
  g_assert_cmpfloat (fx_stretch_map (600, 600, 100), ==, 600);
  g_assert_cmpfloat (fx_stretch_map (300, 600, 100), ==, 262.5);
  g_assert_cmpfloat (fx_stretch_map (300, 600, 0), ==, 300);
}

static void
test_facets_fill_the_view_and_follow_the_map (void)
{
  FxDrawList list;

  fx_draw_list_init (&list);
  for (const FxVec *pull = pulls; pull < pulls + G_N_ELEMENTS (pulls); pull++)
    {
      double area = 0;

      fx_draw_list_reset (&list);
      fx_stretch_draw (&list, NULL, size, *pull, 0.5);
      for (guint i = 0; i < fx_draw_list_op (&list, 0)->count; i++)
        {
          const FxFacet *facet = fx_draw_list_facet (&list, fx_draw_list_op (&list, 0), i);
          FxVec middle = fx_vec_lerp (facet->outline.points[0], facet->outline.points[2], 0.5);
          FxVec exact = {
            fx_stretch_map (size.x * fx_linear_at (facet->u, middle), size.x, pull->x),
            fx_stretch_map (size.y * fx_linear_at (facet->v, middle), size.y, pull->y)
          };

          area += fabs (fx_polygon_signed_area (&facet->outline));
          g_assert_cmpfloat_with_epsilon (exact.x, middle.x, 0.125);
          g_assert_cmpfloat_with_epsilon (exact.y, middle.y, 0.125);
        }
      g_assert_cmpfloat_with_epsilon (area, size.x * size.y, 1e-6);
    }
  fx_draw_list_clear (&list);
}

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  g_test_add_func ("/stretch/edge-is-pinned-and-the-rest-follows-the-pull",
                   test_edge_is_pinned_and_the_rest_follows_the_pull);
  g_test_add_func ("/stretch/facets-fill-the-view-and-follow-the-map",
                   test_facets_fill_the_view_and_follow_the_map);
  return g_test_run ();
}
