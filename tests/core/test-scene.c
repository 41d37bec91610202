#include "page/board.h"
#include "page/scene.h"
#include "seed.h"

static const FxVec size = { 400, 600 };

/* The core never looks into an image, so any address will do. */
static char leaf_image, beneath_image;

static FxBook
held_book (double progress, double radius)
{
  FxBook book = { .tuning = { size, radius, 1, FX_EASING_SQRT }, .pagination = { 2 } };

  fx_book_hold (&book, progress);
  return book;
}

static FxDrawList
draw (const FxBook *book, double pixel, double shadow_opacity)
{
  FxPageLook look = {
    .faces = { [0][FX_RECTO] = { (FxImage *) &leaf_image, { 1, 1, 1, 1 } },
               [1][FX_RECTO] = { (FxImage *) &beneath_image } },
    .to_canvas = { { { 1, 0 }, 0 }, { { 0, 1 }, 0 } },
    .canvas_size = size,
    .shadow = { 0, 0, 0, shadow_opacity },
    .pixel = pixel,
  };
  FxDrawList list;

  fx_draw_list_init (&list);
  fx_page_scene_draw (book, &look, &list);
  return list;
}

/* The leaf's facets follow the one facet of the page beneath. */
static const FxFacet *
leaf_facet (const FxDrawList *list, guint index)
{
  return index + 1 < list->facets->len ? &g_array_index (list->facets, FxFacet, index + 1) : NULL;
}

static FxVec
on_paper (const FxFacet *facet, FxVec point)
{
  return (FxVec){ fx_linear_at (facet->u, point) * size.x,
                  fx_linear_at (facet->v, point) * size.y };
}

static double
largest_deviation (const FxDrawList *list, const FxCurl *curl)
{
  const FxFacet *facet;
  double largest = 0;

  for (guint i = 0; (facet = leaf_facet (list, i)); i++)
    for (guint j = 0; j < facet->outline.n_points; j++)
      for (int step = 0; step <= 8; step++)
        {
          FxVec point =
              fx_vec_lerp (facet->outline.points[0], facet->outline.points[j], step / 8.0);

          largest = MAX (
              largest, fx_vec_distance (point, fx_curl_map (curl, on_paper (facet, point), NULL)));
        }
  return largest;
}

static void
test_slices_stay_within_a_quarter_pixel (void)
{
  static const double radii[] = { 3, 12, 40, 150 };

  for (guint i = 0; i < G_N_ELEMENTS (radii); i++)
    for (int scale = 1; scale <= 2; scale++)
      for (int percent = 1; percent < 99; percent += 3)
        {
          FxBook book = held_book (percent / 100.0, radii[i]);
          FxCurl curl = fx_leaf_get_curl (book.leaves, &book.tuning);
          FxDrawList list = draw (&book, 1.0 / scale, 0);

          g_assert_cmpuint (list.facets->len, >, 4);
          g_assert_cmpfloat (largest_deviation (&list, &curl) * scale, <, 0.25);
          fx_draw_list_clear (&list);
        }
}

static void
test_fold_is_exact (void)
{
  FxBook book = held_book (0.25, 0);
  FxCurl fold = fx_leaf_get_curl (book.leaves, &book.tuning);
  FxDrawList list = draw (&book, 1, 0);

  g_assert_cmpuint (list.facets->len, >, 2);
  g_assert_cmpfloat (largest_deviation (&list, &fold), <, 1e-6);
  fx_draw_list_clear (&list);
}

static void
test_facets_hold_the_whole_page_once (void)
{
  for (int radius = 0; radius <= 80; radius += 40)
    {
      FxBook book = held_book (0.2, radius);
      FxDrawList list = draw (&book, 1e-6 + radius * 1e-5, 0);
      const FxFacet *facet;
      double area = 0;

      for (guint i = 0; (facet = leaf_facet (&list, i)); i++)
        {
          FxPolygon paper = facet->outline;

          for (guint j = 0; j < paper.n_points; j++)
            paper.points[j] = on_paper (facet, paper.points[j]);
          area += fabs (fx_polygon_signed_area (&paper));
        }
      g_assert_cmpfloat_with_epsilon (area / (size.x * size.y), 1, 1e-3);
      fx_draw_list_clear (&list);
    }
}

static void
test_any_drag_suits_the_painters (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 3000; i++)
    {
      FxBook book = held_book (0.5, i % 3 == 0 ? 0 : g_rand_double_range (random, 0, 200));
      FxVec grip = { g_rand_double_range (random, 320, 400), g_rand_double_range (random, 0, 600) };
      FxVec tip = { g_rand_double_range (random, -500, 500),
                    g_rand_double_range (random, -99, 699) };

      fx_leaf_drag (book.leaves, &book.tuning, grip, tip);
      FxDrawList list = draw (&book, 1, 0.5);
      const FxFacet *facet;

      for (guint j = 0; (facet = leaf_facet (&list, j)); j++)
        {
          guint n_soft = 0;

          for (guint k = 0; k < facet->outline.n_points; k++)
            {
              FxVec point = facet->outline.points[k], paper = on_paper (facet, point);
              FxColor wash = fx_facet_wash_at (facet, point);
              FxLinear distance;

              n_soft += facet->outline.soft[k]
                        && fx_polygon_edge_distance (&facet->outline, k, &distance);
              g_assert_true (paper.x > -1e-3 && paper.x < size.x + 1e-3);
              g_assert_true (paper.y > -1e-3 && paper.y < size.y + 1e-3);
              g_assert_true (wash.alpha >= 0 && wash.alpha <= 1 && isfinite (wash.red));
            }
          g_assert_cmpuint (n_soft, <=, FX_FACET_MAX_SOFT_EDGES);
        }
      fx_draw_list_clear (&list);
    }
}

static guint
count_shadows (double progress, double opacity)
{
  FxBook book = held_book (progress, 40);
  FxDrawList list = draw (&book, 1, opacity);
  guint count = list.shadows->len;

  fx_draw_list_clear (&list);
  return count;
}

static void
test_only_a_lifted_leaf_casts_shadows (void)
{
  g_assert_cmpuint (count_shadows (0.2, 0.5), ==, 2);
  g_assert_cmpuint (count_shadows (0.2, 0), ==, 0);
  g_assert_cmpuint (count_shadows (1e-9, 0.5), ==, 0);
  g_assert_cmpuint (count_shadows (1, 0.5), ==, 0);
}

static void
test_board_cells_stay_within_a_quarter_pixel (void)
{
  for (int scale = 1; scale <= 2; scale++)
    for (int degrees = 1; degrees < 180; degrees += 7)
      {
        FxAffine identity = { { { 1, 0 }, 0 }, { { 0, 1 }, 0 } };
        FxPrint print = { { (FxImage *) &leaf_image },
                          fx_print_map_image (size, FX_RECTO, identity),
                          identity,
                          1.0 / scale };
        double angle = degrees * G_PI / 180;
        FxDrawList list;

        fx_draw_list_init (&list);
        fx_board_draw (size, angle, 1, &print, &list);
        g_assert_cmpuint (list.facets->len, >, 0);
        for (guint i = 0; i < list.facets->len; i++)
          {
            const FxFacet *cell = &g_array_index (list.facets, FxFacet, i);

            for (guint j = 0; j < cell->outline.n_points; j++)
              for (int step = 0; step <= 2; step++)
                {
                  FxVec point =
                      fx_vec_lerp (cell->outline.points[0], cell->outline.points[j], step / 2.0);

                  g_assert_cmpfloat (
                      fx_vec_distance (point, fx_board_map (size, angle, 1, on_paper (cell, point)))
                          * scale,
                      <, 0.25);
                }
          }
        fx_draw_list_clear (&list);
      }
}

/* Perspective keeps a line straight, and makes what is nearer larger. */
static void
test_board_is_in_perspective (void)
{
  FxVec from = fx_board_map (size, 1, 1, (FxVec){ 0, 0 }), to = fx_board_map (size, 1, 1, size);
  FxVec middle = fx_board_map (size, 1, 1, fx_vec_scale (size, 0.5));

  g_assert_cmpfloat_with_epsilon (
      fx_vec_dot (fx_vec_perpendicular (fx_vec_sub (to, from)), fx_vec_sub (middle, from)), 0,
      1e-6);
  g_assert_cmpfloat (fx_vec_length (from), ==, 0);
  g_assert_cmpfloat (to.y, >, size.y + 30);
  g_assert_cmpfloat (middle.x, <, to.x / 2 - 5);
}

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  g_test_add_func ("/scene/slices-stay-within-a-quarter-pixel",
                   test_slices_stay_within_a_quarter_pixel);
  g_test_add_func ("/scene/fold-is-exact", test_fold_is_exact);
  g_test_add_func ("/scene/facets-hold-the-whole-page-once", test_facets_hold_the_whole_page_once);
  g_test_add_func ("/scene/any-drag-suits-the-painters", test_any_drag_suits_the_painters);
  g_test_add_func ("/scene/only-a-lifted-leaf-casts-shadows",
                   test_only_a_lifted_leaf_casts_shadows);
  g_test_add_func ("/scene/board-cells-stay-within-a-quarter-pixel",
                   test_board_cells_stay_within_a_quarter_pixel);
  g_test_add_func ("/scene/board-is-in-perspective", test_board_is_in_perspective);
  return g_test_run ();
}
