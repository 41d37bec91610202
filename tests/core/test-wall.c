/* Subdivision and picking, under maps that bend tiles and that part them. */
#include "deform/wall.h"
#include "seed.h"

#define SIDE 100
#define GAP 6

typedef struct
{
  FxDeformer deformer;
  FxWall wall;
  FxDrawList list;
} Fixture;

static FxVec
ripple (const FxDeformer *deformer, FxCell cell, FxVec point)
{
  return (FxVec){ point.x + 14 * sin (point.y / 45),
                  point.y + 18 * sin (point.x / 70 + point.y / 110) };
}

static FxVec
twist (const FxDeformer *deformer, FxCell cell, FxVec point)
{
  return (FxVec){ point.x * (1 + point.y / 300), point.y };
}

/* Each cell turns and swims off by itself, over its neighbours. */
static FxVec
scatter (const FxDeformer *deformer, FxCell cell, FxVec point)
{
  FxVec centre = { (cell.column + 0.5) * SIDE, (cell.row + 0.5) * SIDE },
        arm = fx_vec_sub (point, centre);
  double angle = cell.column * 1.7 + cell.row * 2.3;

  return fx_vec_add (fx_vec_add (centre, (FxVec){ 60 * sin (3 * angle), 60 * cos (5 * angle) }),
                     fx_vec_add (fx_vec_scale (arm, cos (angle)),
                                 fx_vec_scale (fx_vec_perpendicular (arm), sin (angle))));
}

static FxVec
stay (const FxDeformer *deformer, FxCell cell, FxVec point)
{
  return point;
}

static FxVec
bow (const FxDeformer *deformer, FxCell cell, FxVec point)
{
  return (FxVec){ point.x, point.y + point.x * (400 - point.x) / 200 };
}

static const FxDeformerClass maps[] = {
  { .map = ripple }, { .map = twist }, { .map = scatter }, { .map = stay }, { .map = bow }
};

static void
set_up (Fixture *f, gconstpointer data)
{
  fx_wall_init (&f->wall);
  fx_draw_list_init (&f->list);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  fx_wall_clear (&f->wall);
  fx_draw_list_clear (&f->list);
}

static void
build (Fixture *f, const FxDeformerClass *map, guint across, double gap)
{
  f->deformer.klass = map;
  fx_wall_reset (&f->wall);
  for (guint i = 0; i < across * across; i++)
    {
      FxCell cell = { i % across, i / across };
      FxVec corner = { cell.column * SIDE, cell.row * SIDE };

      fx_wall_add (&f->wall, &f->deformer, cell,
                   (FxWallTile){ i,
                                 { corner, { SIDE, SIDE } },
                                 { { corner.x + gap, corner.y + gap },
                                   { SIDE - 2 * gap, SIDE - 2 * gap } } });
    }
}

static const FxOp *
draw (Fixture *f, const FxWallTile *tile)
{
  fx_draw_list_reset (&f->list);
  fx_wall_draw_tile (&f->wall, tile, NULL, tile->frame, (FxVec){ 0 }, &f->list);
  return fx_draw_list_op (&f->list, 0);
}

static FxVec
random_share (void)
{
  return (FxVec){ g_test_rand_double (), g_test_rand_double () };
}

static void
check_triangles (Fixture *f, const FxWallTile *tile, const FxPatch *patch)
{
  guint steps = fx_quad_count_steps (&patch->quad, patch->tolerance);

  for (guint i = 0; i < 2 * steps * steps; i++)
    {
      FxVec shares[3], corners[3];

      fx_quad_get_triangle (steps, i, shares);
      for (guint corner = 0; corner < 3; corner++)
        corners[corner] = fx_quad_at (&patch->quad, shares[corner]);
      for (int sample = 0; sample < 8; sample++)
        {
          FxVec mix = sample == 0 ? (FxVec){ 0.5, 0 } : random_share ();
          FxVec drawn =
              fx_vec_lerp (fx_vec_lerp (corners[1], corners[2], mix.x), corners[0], mix.y);
          FxVec share = fx_vec_lerp (fx_vec_lerp (shares[1], shares[2], mix.x), shares[0], mix.y);
          FxVec rest = fx_rect_at (tile->frame, fx_rect_at (patch->source, share));

          g_assert_cmpfloat (
              fx_vec_distance (
                  drawn, f->deformer.klass->map (&f->deformer,
                                                 (FxCell){ tile->id % 4, tile->id / 4 }, rest)),
              <=, 0.5);
        }
    }
}

static void
test_no_point_of_a_triangle_is_half_a_pixel_from_the_map (Fixture *f, gconstpointer data)
{
  for (const FxDeformerClass *map = maps; map < maps + G_N_ELEMENTS (maps); map++)
    {
      build (f, map, 4, GAP);
      for (guint i = 0; i < f->wall.tiles->len; i++)
        {
          const FxWallTile *tile = fx_wall_tile (&f->wall, i);
          const FxOp *op = draw (f, tile);

          g_assert_cmpuint (op->count, ==, (guint64) tile->columns * tile->rows);
          for (guint patch = 0; patch < op->count; patch++)
            check_triangles (f, tile, fx_draw_list_patch (&f->list, op, patch));
        }
    }
}

static guint
count_triangles (Fixture *f, const FxDeformerClass *map)
{
  build (f, map, 1, GAP);

  const FxOp *op = draw (f, fx_wall_tile (&f->wall, 0));
  const FxPatch *patch = fx_draw_list_patch (&f->list, op, 0);
  guint steps = fx_quad_count_steps (&patch->quad, patch->tolerance);

  return op->count * 2 * steps * steps;
}

static void
test_tile_is_divided_only_as_far_as_it_is_bent (Fixture *f, gconstpointer data)
{
  g_assert_cmpuint (count_triangles (f, &maps[3]), ==, 2);
  g_assert_false (fx_wall_tile (&f->wall, 0)->moved);
  g_assert_cmpuint (count_triangles (f, &maps[2]), ==, 2);

  /* A twist of 33 px needs five steps, and straight edges need one patch. */
  g_assert_cmpuint (count_triangles (f, &maps[1]), ==, 50);
  g_assert_cmpuint (f->list.patches->len, ==, 1);

  /* A bow along x alone needs no second row. */
  count_triangles (f, &maps[4]);
  g_assert_cmpuint (fx_wall_tile (&f->wall, 0)->columns, ==, 8);
  g_assert_cmpuint (fx_wall_tile (&f->wall, 0)->rows, ==, 1);
}

static gboolean
ray_test (const FxQuad *quad, FxVec point)
{
  guint crossings = 0;

  for (guint i = 0; i < 4; i++)
    {
      FxVec a = quad->corners[i], b = quad->corners[(i + 1) % 4];

      crossings += (a.x < point.x) != (b.x < point.x)
                   && a.y + (b.y - a.y) * (point.x - a.x) / (b.x - a.x) > point.y;
    }
  return crossings % 2 == 1;
}

static const FxWallTile *
pick_slowly (Fixture *f, FxVec point)
{
  for (guint i = f->wall.tiles->len; i-- > 0;)
    {
      const FxOp *op = draw (f, fx_wall_tile (&f->wall, i));

      for (guint patch = 0; patch < op->count; patch++)
        if (ray_test (&fx_draw_list_patch (&f->list, op, patch)->quad, point))
          return fx_wall_tile (&f->wall, i);
    }
  return NULL;
}

static void
test_picking_equals_a_ray_test_over_all_that_is_drawn (Fixture *f, gconstpointer data)
{
  for (const FxDeformerClass *map = maps; map < maps + G_N_ELEMENTS (maps); map++)
    {
      build (f, map, 5, 0);
      for (int i = 0; i < 2000; i++)
        {
          FxVec point = fx_rect_at ((FxRect){ { -80, -80 }, { 660, 660 } }, random_share ());

          g_assert_true (fx_wall_pick (&f->wall, point) == pick_slowly (f, point));
        }
    }
}

static void
test_gaps_pick_nothing_and_a_pick_knows_its_point_at_rest (Fixture *f, gconstpointer data)
{
  build (f, &maps[0], 3, GAP);

  const FxWallTile *tile = fx_wall_tile (&f->wall, 4);

  for (int i = 0; i < 5000; i++)
    {
      FxVec rest = fx_rect_at (tile->frame, random_share ()),
            drawn = fx_wall_map (&f->wall, tile, rest);

      g_assert_true (fx_wall_pick (&f->wall, drawn)
                     == (fx_rect_contains (tile->body, rest) ? tile : NULL));
      g_assert_cmpfloat (fx_vec_distance (fx_wall_unmap (&f->wall, tile, drawn), rest), <, 0.25);
    }
}

static void
test_tests_of_a_pick_grow_as_the_logarithm_of_the_tiles (Fixture *f, gconstpointer data)
{
  double means[4] = { 0 };

  for (guint size = 0, across = 5; size < G_N_ELEMENTS (means); size++, across *= 3)
    {

      build (f, &maps[2], across, GAP);
      for (int i = 0; i < 10000; i++)
        {
          fx_wall_pick (&f->wall, fx_vec_scale (random_share (), across * SIDE));
          means[size] += f->wall.n_tests / 10000.0;
        }
      g_test_message ("%u tiles: %.1f tests", across * across, means[size]);
    }

  /* Nine times the tiles always add the same. A square root would add nine times as much at the end. */
  g_assert_cmpfloat (means[3] - means[2], <, 1.25 * (means[1] - means[0]));
}

/* A shear, with a twist of 2 px in each tile. */
static FxVec
lean (const FxDeformer *deformer, FxCell cell, FxVec point)
{
  return (FxVec){ point.x + 7, point.y + point.x / 10 + 2 * point.x * point.y / (SIDE * SIDE) };
}

static void
test_slant_keeps_within_its_tolerance_or_is_refused (Fixture *f, gconstpointer data)
{
  static const FxDeformerClass leaning = { .map = lean };
  FxAffine slant;

  build (f, &leaning, 3, 0);
  for (guint i = 0; i < 9; i++)
    {
      const FxWallTile *tile = fx_wall_tile (&f->wall, i);
      FxNet net = { tile->frame, 4, 4 };

      g_assert_false (fx_wall_get_slant (&f->wall, tile, 0.49, &slant));
      g_assert_true (fx_wall_get_slant (&f->wall, tile, 0.51, &slant));
      for (guint j = 0; j < fx_net_count_points (net); j++)
        {
          FxVec point = fx_net_at (net, j % 5, j / 5);

          g_assert_cmpfloat (
              fx_vec_distance (fx_affine_point (slant, point), lean (NULL, (FxCell){ 0 }, point)),
              <, 0.51);
        }
    }

  /* One is bent, and the other turned too far. */
  build (f, &maps[0], 3, 0);
  g_assert_false (fx_wall_get_slant (&f->wall, fx_wall_tile (&f->wall, 4), 2, &slant));
  build (f, &maps[2], 3, 0);
  g_assert_false (fx_wall_get_slant (&f->wall, fx_wall_tile (&f->wall, 1), 2, &slant));
}

#define ADD(name, test) g_test_add ("/wall/" name, Fixture, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  ADD ("no-point-of-a-triangle-is-half-a-pixel-from-the-map",
       test_no_point_of_a_triangle_is_half_a_pixel_from_the_map);
  ADD ("tile-is-divided-only-as-far-as-it-is-bent", test_tile_is_divided_only_as_far_as_it_is_bent);
  ADD ("picking-equals-a-ray-test-over-all-that-is-drawn",
       test_picking_equals_a_ray_test_over_all_that_is_drawn);
  ADD ("gaps-pick-nothing-and-a-pick-knows-its-point-at-rest",
       test_gaps_pick_nothing_and_a_pick_knows_its_point_at_rest);
  ADD ("tests-of-a-pick-grow-as-the-logarithm-of-the-tiles",
       test_tests_of_a_pick_grow_as_the_logarithm_of_the_tiles);
  ADD ("slant-keeps-within-its-tolerance-or-is-refused",
       test_slant_keeps_within_its_tolerance_or_is_refused);
  return g_test_run ();
}
