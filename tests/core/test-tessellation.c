/* The mesh of a bent picture, against the deformer's own map. */
#include "deform/lattice.h"
#include "deform/tessellation.h"
#include "seed.h"

typedef struct
{
  FxLattice lattice;
  FxTessellation tessellation;
  FxDrawList list;
} Fixture;

static const FxRect rect = { .size = { 500, 320 } };

static void
set_up (Fixture *f, gconstpointer data)
{
  fx_lattice_init (&f->lattice);
  fx_deformer_set_shape (&f->lattice.base, rect.size, NULL);
  fx_tessellation_init (&f->tessellation);
  fx_draw_list_init (&f->list);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  fx_lattice_clear (&f->lattice);
  fx_tessellation_clear (&f->tessellation);
  fx_draw_list_clear (&f->list);
}

static void
bend (Fixture *f, FxInterpolation interpolation, double amount)
{
  FxNet net = { { .size = { 1, 1 } }, 9, 5 };
  FxVec points[10 * 6];

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    points[i] = fx_vec_add (fx_net_at (net, i % 10, i / 10),
                            (FxVec){ amount * sin (i * i), 2 * amount * cos (3 * i) });
  f->lattice.cage = (FxCage){ { 9, 5 }, interpolation };
  fx_lattice_add_keyframe (&f->lattice, 0, &points[0].x);
  fx_tessellation_reset (&f->tessellation);
  fx_tessellation_bend (&f->tessellation, &f->lattice.base,
                        fx_deformer_get_rect (&f->lattice.base));
}

static FxVec
get_position (const FxVertex *vertex)
{
  return (FxVec){ vertex->x, vertex->y };
}

static void
test_no_point_of_a_triangle_is_half_a_pixel_from_the_map (Fixture *f, gconstpointer data)
{
  const FxRect pictured = { { -7, -3 }, { 520, 330 } };

  for (guint run = 0; run < 8; run++)
    {
      bend (f, run % 4, run < 4 ? 0.01 : 0.06);
      fx_draw_list_reset (&f->list);
      fx_tessellation_draw (&f->tessellation, NULL, pictured, (FxVec){ 0 }, &f->list);

      const FxOp *op = fx_draw_list_op (&f->list, 0);
      FxRect bounds = fx_tessellation_get_bounds (&f->tessellation, 14);

      for (guint i = 0; i < op->count; i++)
        g_assert_true (
            fx_rect_contains (bounds, get_position (fx_draw_list_vertex (&f->list, op, i))));
      for (int sample = 0; sample < 5000; sample++)
        {
          guint first =
              g_test_rand_int_range (1, (int) f->tessellation.net.rows + 1) * op->row_length
              + g_test_rand_int_range (1, (int) f->tessellation.net.columns + 1);
          const FxVertex *a = fx_draw_list_vertex (&f->list, op, first),
                         *b = a + op->row_length + 1, *c = sample % 2 ? a + 1 : b - 1;
          double s = g_test_rand_double (), t = g_test_rand_double ();
          FxVec drawn = fx_vec_lerp (fx_vec_lerp (get_position (a), get_position (b), s),
                                     get_position (c), t);
          FxVec place = fx_vec_lerp (fx_vec_lerp ((FxVec){ a->u, a->v }, (FxVec){ b->u, b->v }, s),
                                     (FxVec){ c->u, c->v }, t);

          g_assert_cmpfloat (
              fx_vec_distance (drawn,
                               fx_deformer_map (&f->lattice.base, fx_rect_at (pictured, place))),
              <, 0.5);
        }
    }
}

static void
test_mesh_is_only_as_fine_as_the_bend_needs (Fixture *f, gconstpointer data)
{
  bend (f, FX_INTERPOLATION_BSPLINE, 0.001);
  g_assert_cmpuint (f->tessellation.net.columns, ==, 32);
  bend (f, FX_INTERPOLATION_BSPLINE, 0.06);
  g_assert_cmpuint (f->tessellation.net.columns, >, 32);
  bend (f, FX_INTERPOLATION_BARYCENTRIC, 0.06);
  g_assert_cmpuint (f->tessellation.net.columns, ==, 36);

  fx_deformer_set_shape (&f->lattice.base, (FxVec){ 1e6, 1e6 }, NULL);
  bend (f, FX_INTERPOLATION_BSPLINE, 0.06);
  g_assert_cmpuint (f->tessellation.points->len, <, 20000);
}

static void
test_point_under_a_pointer_is_found (Fixture *f, gconstpointer data)
{
  FxVec found;

  bend (f, FX_INTERPOLATION_BSPLINE, 0.03);
  for (int i = 0; i < 300; i++)
    {
      FxVec rest = fx_rect_at (rect, (FxVec){ g_test_rand_double_range (0.01, 0.99),
                                              g_test_rand_double_range (0.01, 0.99) });

      g_assert_true (fx_tessellation_unmap (&f->tessellation,
                                            fx_deformer_map (&f->lattice.base, rest), &found));
      g_assert_cmpfloat (fx_vec_distance (found, rest), <, 1);
    }
  g_assert_false (fx_tessellation_unmap (&f->tessellation, (FxVec){ 560, 100 }, &found));
}

#define ADD(name, test) g_test_add ("/tessellation/" name, Fixture, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  ADD ("no-point-of-a-triangle-is-half-a-pixel-from-the-map",
       test_no_point_of_a_triangle_is_half_a_pixel_from_the_map);
  ADD ("mesh-is-only-as-fine-as-the-bend-needs", test_mesh_is_only_as_fine_as_the_bend_needs);
  ADD ("point-under-a-pointer-is-found", test_point_under_a_pointer_is_found);
  return g_test_run ();
}
