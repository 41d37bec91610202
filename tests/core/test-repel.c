/* The repel deformer on the mesh of a gallery. */
#include "base/quad.h"
#include "deform/repel/repel.h"
#include "grid/tiling.h"
#include "seed.h"

static const FxVec size = { 1000, 700 };

static void
lay_out (FxRepel *repel, int tile_size, double top)
{
  FxMesh mesh;

  fx_mesh_init (&mesh);
  fx_tiling_build_mesh (&(FxTiling){ (int) size.x, tile_size, 4, TRUE, FALSE, 100000 }, top, size.y,
                        160, &mesh);
  fx_deformer_set_shape (&repel->base, size, &mesh);
  fx_mesh_clear (&mesh);
}

static void
set_up (FxRepel *repel, gconstpointer data)
{
  fx_repel_init (repel);
  lay_out (repel, 160, 0);
}

static void
tear_down (FxRepel *repel, gconstpointer data)
{
  fx_repel_clear (repel);
}

static gboolean
hover (FxRepel *repel, FxVec pointer, double seconds)
{
  repel->base.stimulus.hovering = TRUE;
  repel->base.stimulus.pointer = pointer;
  return fx_deformer_advance (&repel->base, seconds);
}

/* Returns the seconds that it took. */
static double
settle (FxRepel *repel, double frame)
{
  int frames = 0;

  while (fx_deformer_advance (&repel->base, frame))
    g_assert_cmpfloat (++frames * MIN (frame, FX_DEFORMER_MAX_ADVANCE), <, 10);
  return frames * frame;
}

static guint
count_nodes (const FxRepel *repel)
{
  return repel->particles->len;
}

static FxVec
get_offset (const FxRepel *repel, guint node)
{
  guint columns = fx_mesh_count_lines (&repel->base.mesh, 0);
  FxVec anchor = fx_mesh_node (&repel->base.mesh, node % columns, node / columns);

  return fx_vec_sub (fx_deformer_map (&repel->base, anchor), anchor);
}

static double
get_swing (const FxRepel *repel)
{
  double most = 0;

  for (guint node = 0; node < count_nodes (repel); node++)
    most = fmax (most, fx_vec_length (get_offset (repel, node)));
  return most;
}

static FxQuad
map_cell (const FxRepel *repel, FxCell cell)
{
  static const FxVec shares[] = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 } };
  FxQuad quad;

  for (guint i = 0; i < 4; i++)
    quad.corners[i] = repel->base.klass->map (
        &repel->base, cell,
        fx_rect_at (fx_mesh_get_cell_rect (&repel->base.mesh, cell), shares[i]));
  return quad;
}

static double
get_growth (const FxRepel *repel, FxCell cell)
{
  FxQuad quad = map_cell (repel, cell);
  FxVec rest = fx_mesh_get_cell_rect (&repel->base.mesh, cell).size;

  return fx_vec_cross (fx_vec_sub (quad.corners[2], quad.corners[0]),
                       fx_vec_sub (quad.corners[3], quad.corners[1]))
         / 2 / (rest.x * rest.y);
}

static void
assert_no_fold (const FxRepel *repel)
{
  for (guint row = 0; row + 1 < fx_mesh_count_lines (&repel->base.mesh, 1); row++)
    for (guint column = 0; column + 1 < fx_mesh_count_lines (&repel->base.mesh, 0); column++)
      {
        FxQuad quad = map_cell (repel, (FxCell){ column, row });

        g_assert_true (fx_quad_is_convex (&quad));
      }
}

static FxVec
get_centre (const FxRepel *repel, FxCell cell)
{
  return fx_rect_at (fx_mesh_get_cell_rect (&repel->base.mesh, cell), (FxVec){ 0.5, 0.5 });
}

static void
test_tile_swells_and_its_neighbours_give_way_and_all_come_home (FxRepel *repel, gconstpointer data)
{
  hover (repel, get_centre (repel, (FxCell){ 2, 2 }), 0.01);
  settle (repel, 1.0 / 60);
  g_assert_cmpfloat (get_growth (repel, (FxCell){ 2, 2 }), >, 1.8);
  g_assert_cmpfloat (get_growth (repel, (FxCell){ 1, 1 }), <, 1);
  g_assert_cmpfloat (get_growth (repel, (FxCell){ 3, 3 }), <, 1);

  repel->base.stimulus.hovering = FALSE;
  settle (repel, 1.0 / 60);
  g_assert_cmpfloat (get_swing (repel), ==, 0);
  g_assert_true (repel->base.klass->is_flat (&repel->base));
}

static void
test_tile_in_a_corner_swells_inward (FxRepel *repel, gconstpointer data)
{
  hover (repel, get_centre (repel, (FxCell){ 0, 0 }), 0.01);
  settle (repel, 1.0 / 60);
  g_assert_cmpfloat (fx_vec_length (get_offset (repel, 0)), ==, 0);
  g_assert_cmpfloat (get_growth (repel, (FxCell){ 0, 0 }), >, 1.3);
}

/* Returns the peak of the swing, as a share of where it ends. */
static double
measure_overshoot (FxRepel *repel, double frame)
{
  double peak = 0;

  fx_deformer_reset (&repel->base);
  while (hover (repel, (FxVec){ 430, 390 }, frame))
    peak = fmax (peak, get_swing (repel));
  return peak / get_swing (repel);
}

static void
test_rk4_is_springy_and_verlet_never_overshoots (FxRepel *repel, gconstpointer data)
{
  repel->tuning.damping = 0.5;
  g_assert_cmpfloat_with_epsilon (measure_overshoot (repel, 1.0 / 240), 1.163, 0.002);
  repel->tuning.integrator = FX_INTEGRATOR_VERLET;
  for (int frequency = 1; frequency <= 12; frequency++)
    {
      repel->tuning.frequency = frequency;
      g_assert_cmpfloat (measure_overshoot (repel, 1.0 / 60), <=, 1);
    }
}

/* About 900 px/s. */
static FxVec
get_path_point (double time)
{
  return (FxVec){ 500 + 300 * cos (3 * time), 350 + 200 * sin (4 * time) };
}

/* The offsets at each twelfth of a second, which every rate has a frame at. */
static GArray *
follow_path (FxRepel *repel, int rate)
{
  GArray *offsets = g_array_new (FALSE, FALSE, sizeof (FxVec));

  fx_deformer_reset (&repel->base);
  hover (repel, get_path_point (0), 1e-9);
  for (int frame = 1; frame <= 3 * rate; frame++)
    {
      hover (repel, get_path_point ((double) frame / rate), 1.0 / rate);
      for (guint node = 0; frame % (rate / 12) == 0 && node < count_nodes (repel); node++)
        g_array_append_vals (offsets, (FxVec[]){ get_offset (repel, node) }, 1);
    }
  return offsets;
}

static void
test_g1_one_path_gives_one_motion_at_any_rate (FxRepel *repel, gconstpointer data)
{
  for (guint bits = 0; bits < 4; bits++)
    {
      repel->tuning.integrator = bits & 1;
      repel->tuning.frequency = bits & 2 ? FX_REPEL_MOST.frequency : FX_REPEL_DEFAULT.frequency;

      g_autoptr (GArray) slow = follow_path (repel, 60);

      for (int rate = 144; rate <= 240; rate += 96)
        {
          g_autoptr (GArray) fast = follow_path (repel, rate);

          g_assert_cmpuint (fast->len, ==, slow->len);
          for (guint i = 0; i < fast->len; i++)
            g_assert_cmpfloat (
                fx_vec_distance (g_array_index (slow, FxVec, i), g_array_index (fast, FxVec, i)), <,
                0.5);
        }
    }
}

static void
shake (FxRepel *repel, int frames)
{
  for (int frame = 0; frame < frames; frame++)
    {
      FxStimulus *stimulus = &repel->base.stimulus;
      FxVec place = { g_test_rand_double_range (-100, 1100), g_test_rand_double_range (-100, 800) };

      if (frame % 10 == 0)
        *stimulus = (FxStimulus){ TRUE,  g_test_rand_bit (),        place, stimulus->pointer,
                                  place, fx_vec_scale (place, 1000) };
      fx_deformer_advance (&repel->base, 1.0 / 30);
      assert_no_fold (repel);
      g_assert_cmpfloat (get_swing (repel), <, 2 * size.x);
    }
}

static void
test_g2_every_corner_of_the_settings_is_bounded_unfolded_and_rests (FxRepel *repel,
                                                                    gconstpointer data)
{
  const FxRepelTuning ends[] = { FX_REPEL_LEAST, FX_REPEL_MOST };

  for (guint bits = 0; bits < 64; bits++)
    {
      repel->tuning = (FxRepelTuning){ ends[bits & 1].strength, ends[bits >> 1 & 1].radius,
                                       ends[bits >> 2 & 1].frequency, ends[bits >> 3 & 1].damping,
                                       ends[bits >> 4 & 1].integrator };
      lay_out (repel, bits >> 5 ? 64 : 300, 0);
      shake (repel, 300);
      repel->base.stimulus = (FxStimulus){ 0 };
      settle (repel, 1.0 / 30);
      g_assert_cmpfloat (get_swing (repel), ==, 0);
    }
}

static void
test_g3_steady_drag_moves_every_frame (FxRepel *repel, gconstpointer data)
{
  for (FxIntegrator integrator = 0; integrator <= FX_INTEGRATOR_VERLET; integrator++)
    {
      repel->tuning.integrator = integrator;
      for (int frame = 0; frame < 288; frame++)
        {
          FxVec before = fx_deformer_map (&repel->base, (FxVec){ 500, 300 });

          g_assert_true (hover (repel, (FxVec){ 350 + frame, 400 }, 1.0 / 144));
          g_assert_cmpfloat (
              fx_vec_distance (fx_deformer_map (&repel->base, (FxVec){ 500, 300 }), before), >,
              0.01);
        }
    }
}

static void
test_g4_slow_frames_swing_no_farther_and_still_settle (FxRepel *repel, gconstpointer data)
{
  double smooth = measure_overshoot (repel, 1.0 / 240);

  g_assert_cmpfloat (measure_overshoot (repel, 0.1), <=, smooth + 1e-3);
  g_assert_cmpfloat (measure_overshoot (repel, 5), <=, smooth + 1e-3);

  /* The work is bounded because the time is. */
  fx_deformer_reset (&repel->base);
  hover (repel, (FxVec){ 430, 390 }, FX_DEFORMER_MAX_ADVANCE);

  double capped = get_swing (repel);

  fx_deformer_reset (&repel->base);
  hover (repel, (FxVec){ 430, 390 }, 1e12);
  g_assert_cmpfloat (get_swing (repel), ==, capped);
}

static void
test_bulge_scrolls_with_its_tiles (FxRepel *repel, gconstpointer data)
{
  lay_out (repel, 160, 5000);
  hover (repel, (FxVec){ 430, 390 }, 0.2);

  FxVec before = fx_deformer_map (&repel->base, (FxVec){ 500, 450 });

  lay_out (repel, 160, 5300);
  g_assert_cmpfloat (fx_vec_distance (before, (FxVec){ 500, 450 }), >, 10);
  g_assert_cmpfloat (fx_vec_distance (fx_deformer_map (&repel->base, (FxVec){ 500, 150 }),
                                      (FxVec){ before.x, before.y - 300 }),
                     <, 1e-9);
}

#define ADD(name, test) g_test_add ("/repel/" name, FxRepel, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  ADD ("tile-swells-and-its-neighbours-give-way-and-all-come-home",
       test_tile_swells_and_its_neighbours_give_way_and_all_come_home);
  ADD ("tile-in-a-corner-swells-inward", test_tile_in_a_corner_swells_inward);
  ADD ("rk4-is-springy-and-verlet-never-overshoots",
       test_rk4_is_springy_and_verlet_never_overshoots);
  ADD ("g1-one-path-gives-one-motion-at-any-rate", test_g1_one_path_gives_one_motion_at_any_rate);
  ADD ("g2-every-corner-of-the-settings-is-bounded-unfolded-and-rests",
       test_g2_every_corner_of_the_settings_is_bounded_unfolded_and_rests);
  ADD ("g3-steady-drag-moves-every-frame", test_g3_steady_drag_moves_every_frame);
  ADD ("g4-slow-frames-swing-no-farther-and-still-settle",
       test_g4_slow_frames_swing_no_farther_and_still_settle);
  ADD ("bulge-scrolls-with-its-tiles", test_bulge_scrolls_with_its_tiles);
  return g_test_run ();
}
