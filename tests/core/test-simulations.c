/* What every stepped deformer promises, on its own mesh and on a gallery's. */
#include "deform/elastic/elastic.h"
#include "deform/flock/flock.h"
#include "deform/jelly/jelly.h"
#include "grid/tiling.h"
#include "seed.h"

#define ACROSS 16
#define N_PROBES (ACROSS * ACROSS)

typedef struct
{
  const char *name;
  gsize size;
  void (*init) (gpointer deformer);
  void (*clear) (gpointer deformer);

  /* Sets each setting to its least or its most, by a bit. */
  void (*take_corner) (gpointer deformer, guint bits);
  guint n_settings;
} Kind;

typedef struct
{
  const Kind *kind;
  FxDeformer *deformer;
} Fixture;

static const FxVec size = { 1000, 700 };

static void
tune_jelly (gpointer deformer, guint bits)
{
  const FxJellyTuning ends[] = { FX_JELLY_LEAST, FX_JELLY_MOST };
  FxJelly *jelly = deformer;

  /* The parities give each interpolation a quarter of the corners. */
  jelly->tuning = (FxJellyTuning){ { ends[bits & 1].cells[0], ends[bits >> 1 & 1].cells[1],
                                     ends[bits >> 2 & 1].cells[2] },
                                   ends[bits >> 3 & 1].frequency,
                                   ends[bits >> 4 & 1].damping,
                                   (bits ^ bits >> 2 ^ bits >> 3) & 3 };
  fx_jelly_retune (jelly);
}

static void
tune_elastic (gpointer deformer, guint bits)
{
  const FxElasticTuning ends[] = { FX_ELASTIC_LEAST, FX_ELASTIC_MOST };
  FxElastic *elastic = deformer;

  elastic->tuning =
      (FxElasticTuning){ ends[bits & 1].modulus, ends[bits >> 1 & 1].poisson,
                         ends[bits >> 2 & 1].damping, ends[bits >> 3 & 1].resolution };
  fx_elastic_retune (elastic);
}

static void
tune_flock (gpointer deformer, guint bits)
{
  FxFlock *flock = deformer;

  flock->speed = bits & 1 ? FX_FLOCK_MOST_SPEED : FX_FLOCK_LEAST_SPEED;
  flock->seed = bits & 2 ? G_MAXUINT32 : 0;
  fx_flock_set_playing (flock, (bits & 4) != 0);
}

static void
init_playing_flock (gpointer flock)
{
  fx_flock_init (flock);
  fx_flock_set_playing (flock, TRUE);
}

#define KIND(name, Type, prefix)                                                                   \
#name, sizeof(Type), (GDestroyNotify) prefix##_init, (GDestroyNotify) prefix##_clear, tune_##name

static const Kind kinds[] = {
  { KIND (jelly, FxJelly, fx_jelly), 5 },
  { KIND (elastic, FxElastic, fx_elastic), 4 },
  { KIND (flock, FxFlock, fx_flock), 3 },
};

static const Kind playing_flock = { "playing-flock", sizeof (FxFlock), init_playing_flock,
                                    (GDestroyNotify) fx_flock_clear };

static void
lay_out (Fixture *f, gboolean framed)
{
  FxMesh mesh;

  fx_mesh_init (&mesh);
  fx_tiling_build_mesh (&(FxTiling){ (int) size.x, 160, 4, TRUE, FALSE, 100000 }, 500, size.y, 160,
                        &mesh);
  fx_deformer_set_shape (f->deformer, size, framed ? &mesh : NULL);
  fx_deformer_reset (f->deformer);
  fx_mesh_clear (&mesh);
}

static void
set_up (Fixture *f, gconstpointer kind)
{
  f->kind = kind;
  f->deformer = g_malloc (f->kind->size);
  f->kind->init (f->deformer);
  lay_out (f, FALSE);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  f->kind->clear (f->deformer);
  g_free (f->deformer);
}

static FxVec
get_offset (Fixture *f, guint probe)
{
  FxVec point = fx_net_at ((FxNet){ { .size = size }, ACROSS - 1, ACROSS - 1 }, probe % ACROSS,
                           probe / ACROSS);

  return fx_vec_sub (fx_deformer_map (f->deformer, point), point);
}

static double
get_swing (Fixture *f)
{
  double most = 0;

  for (guint probe = 0; probe < N_PROBES; probe++)
    {
      g_assert_true (isfinite (fx_vec_length (get_offset (f, probe))));
      most = MAX (most, fx_vec_length (get_offset (f, probe)));
    }
  return most;
}

/* Returns the widest swing on the way. */
static double
settle (Fixture *f, double frame)
{
  double widest = 0;

  for (int frames = 1; fx_deformer_advance (f->deformer, frame); frames++)
    {
      g_assert_cmpfloat (frames * MIN (frame, FX_DEFORMER_MAX_ADVANCE), <, 10);
      widest = MAX (widest, get_swing (f));
    }
  return widest;
}

/* A pointer at about 900 px/s for two seconds, in one of three ways, and then nothing. */
static FxStimulus
get_stimulus (guint way, double time)
{
  FxVec point = { 500 + 300 * sin (3 * time), 350 + 200 * sin (4 * time) };

  if (time > 2 + 1e-6)
    return (FxStimulus){ 0 };
  return (FxStimulus){ way == 0,     way == 1, point,
                       { 500, 350 }, point,    { 0, way == 2 && time < 0.5 + 1e-6 ? 9000 : 0 } };
}

/* The offsets at each twelfth of a second, which every rate has a frame at. */
static GArray *
follow_path (Fixture *f, guint way, int rate)
{
  GArray *offsets = g_array_new (FALSE, FALSE, sizeof (FxVec));

  fx_deformer_reset (f->deformer);
  f->deformer->stimulus = f->deformer->last_stimulus = get_stimulus (way, 0);
  for (int frame = 1; frame <= 3 * rate; frame++)
    {
      f->deformer->stimulus = get_stimulus (way, (double) frame / rate);
      fx_deformer_advance (f->deformer, 1.0 / rate);
      for (guint probe = 0; frame % (rate / 12) == 0 && probe < N_PROBES; probe++)
        g_array_append_vals (offsets, (FxVec[]){ get_offset (f, probe) }, 1);
    }
  return offsets;
}

static void
test_g1_one_path_gives_one_motion_at_any_rate (Fixture *f, gconstpointer data)
{
  /* A drag would end a play. */
  for (guint run = 0; run < 6; run += f->kind == &playing_flock ? 3 : 1)
    {
      lay_out (f, run >= 3);

      g_autoptr (GArray) slow = follow_path (f, run % 3, 60);
      double worst = 0, widest = 0;

      for (int rate = 144; rate <= 240; rate += 96)
        {
          g_autoptr (GArray) fast = follow_path (f, run % 3, rate);

          for (guint i = 0; i < slow->len; i++)
            {
              worst = MAX (worst, fx_vec_distance (g_array_index (slow, FxVec, i),
                                                   g_array_index (fast, FxVec, i)));
              widest = MAX (widest, fx_vec_length (g_array_index (slow, FxVec, i)));
            }
        }
      g_test_message ("run %u: %.3f px apart in a swing of %.0f", run, worst, widest);
      g_assert_cmpfloat (worst, <, 0.5);
      g_assert_cmpfloat (widest, >, 10);
    }
}

/* At points that the deformers' own checks do not use. */
static void
assert_no_fold (Fixture *f)
{
  for (int i = 0; i < 300; i++)
    {
      FxVec point = { g_test_rand_double_range (0, size.x - 1),
                      g_test_rand_double_range (0, size.y - 1) };
      FxCell cell = fx_mesh_find_cell (&f->deformer->mesh, point);
      FxVec at = f->deformer->klass->map (f->deformer, cell, point);
      FxVec across =
          f->deformer->klass->map (f->deformer, cell, (FxVec){ point.x + 1e-4, point.y });
      FxVec down = f->deformer->klass->map (f->deformer, cell, (FxVec){ point.x, point.y + 1e-4 });

      g_assert_cmpfloat (fx_vec_cross (fx_vec_sub (across, at), fx_vec_sub (down, at)), >, 0);
    }
}

/* Presses come only in the second half, since they end a play. */
static void
shake (Fixture *f, int frames)
{
  for (int frame = 0; frame < frames; frame++)
    {
      FxStimulus *stimulus = &f->deformer->stimulus;
      FxVec place = { g_test_rand_double_range (-100, 1100), g_test_rand_double_range (-100, 800) };

      if (frame % 4 == 0)
        *stimulus =
            (FxStimulus){ TRUE,  frame > frames / 2 && (g_test_rand_bit () || frame % 8 == 0),
                          place, stimulus->pointer,
                          place, fx_vec_scale (fx_vec_sub (place, stimulus->pointer), 1000) };
      fx_deformer_advance (f->deformer, 0.1);
      assert_no_fold (f);
      g_assert_cmpfloat (get_swing (f), <, 2 * size.x);
    }
}

static void
test_g2_every_corner_of_the_settings_is_bounded_unfolded_and_rests (Fixture *f, gconstpointer data)
{
  for (guint bits = 0; bits < 1U << f->kind->n_settings; bits++)
    {
      g_test_message ("corner %u", bits);
      lay_out (f, g_test_rand_bit ());
      f->kind->take_corner (f->deformer, bits);
      shake (f, g_test_thorough () ? 100 : 24);
      f->deformer->stimulus = (FxStimulus){ 0 };
      settle (f, 0.1);
      g_assert_cmpfloat (get_swing (f), ==, 0);
      g_assert_true (f->deformer->klass->is_flat (f->deformer));
    }
}

static void
test_g3_steady_drag_moves_every_frame (Fixture *f, gconstpointer data)
{
  const FxVec grip = { 450, 300 };

  for (int frame = 1; frame <= 144; frame++)
    {
      FxVec before = fx_deformer_map (f->deformer, grip);

      f->deformer->stimulus =
          (FxStimulus){ .dragging = TRUE, .grip = grip, .hand = { grip.x + frame, grip.y } };
      g_assert_true (fx_deformer_advance (f->deformer, 1.0 / 144));

      /* Once it has caught up, it keeps pace. */
      double step = fx_vec_distance (fx_deformer_map (f->deformer, grip), before);

      g_assert_cmpfloat (step, >, frame > 72 ? 0.5 : 0.001);
    }
}

static void
test_held_point_comes_to_the_hand_and_rests_there (Fixture *f, gconstpointer data)
{
  const FxVec grips[] = { { 500, 350 }, { 990, 10 }, { 130, 500 } }, pull = { 80, -60 };

  for (guint i = 0; i < G_N_ELEMENTS (grips); i++)
    {
      f->deformer->stimulus =
          (FxStimulus){ .dragging = TRUE, .grip = grips[i], .hand = fx_vec_add (grips[i], pull) };
      settle (f, 1.0 / 60);

      double miss =
          fx_vec_distance (fx_deformer_map (f->deformer, grips[i]), f->deformer->stimulus.hand);

      g_test_message ("%.1f px from the hand", miss);
      g_assert_cmpfloat (miss, <, 12);
    }
}

static double
swing_once (Fixture *f, double frame)
{
  f->deformer->stimulus =
      (FxStimulus){ .dragging = TRUE, .grip = { 700, 300 }, .hand = { 820, 380 } };

  double widest = settle (f, frame);

  f->deformer->stimulus.dragging = FALSE;
  widest = MAX (widest, settle (f, frame));
  g_assert_cmpfloat (get_swing (f), ==, 0);
  return widest;
}

static void
test_g4_slow_frames_swing_no_farther_and_still_settle (Fixture *f, gconstpointer data)
{
  double smooth = swing_once (f, 1.0 / 240), capped = 0;

  g_assert_cmpfloat (swing_once (f, 0.1), <=, smooth + 1e-3);
  g_assert_cmpfloat (swing_once (f, 5), <=, smooth + 1e-3);

  /* The work is bounded because the time is. */
  for (guint run = 0; run < 2; run++)
    {
      fx_deformer_reset (f->deformer);
      f->deformer->stimulus = get_stimulus (1, 0.2);
      fx_deformer_advance (f->deformer, run == 0 ? FX_DEFORMER_MAX_ADVANCE : 1e12);
      capped = run == 0 ? get_swing (f) : capped;
    }
  g_assert_cmpfloat (get_swing (f), ==, capped);
}

static void
test_gallery_bows_under_acceleration_and_its_sides_stay (Fixture *f, gconstpointer data)
{
  lay_out (f, TRUE);
  for (int frame = 0; frame < 12; frame++)
    {
      f->deformer->stimulus.acceleration = (FxVec){ 0, -8000 };
      g_assert_true (fx_deformer_advance (f->deformer, 1.0 / 60));
    }

  double middle = get_offset (f, N_PROBES / 2 + ACROSS / 2).y;

  g_assert_cmpfloat (middle, >, 10);
  g_assert_cmpfloat (get_offset (f, N_PROBES / 2).y, <, middle / 2);
  g_assert_cmpfloat_with_epsilon (get_offset (f, N_PROBES / 2).x, 0, 0.01);
}

static void
test_it_rests_under_a_still_pointer_and_survives_any_resize (Fixture *f, gconstpointer data)
{
  const FxVec sizes[] = { { 0, 0 }, { 1e6, 3 }, { 40, 900 }, { 1e6, 1e6 }, size };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      f->deformer->stimulus = get_stimulus (i % 2, 0.3);
      fx_deformer_advance (f->deformer, 0.2);
      fx_deformer_set_shape (f->deformer, sizes[i], NULL);
      fx_deformer_advance (f->deformer, 0.2);
      g_assert_cmpfloat (get_swing (f), <, 1e7);
    }
  settle (f, 1.0 / 60);
  g_assert_false (fx_deformer_advance (f->deformer, 0));
}

static void
test_net_equals_the_map (Fixture *f, gconstpointer data)
{
  const FxNet net = { { { -150, -90 }, { 1300, 900 } }, 53, 17 };
  const FxCell cell = { 6, 4 };
  FxVec points[54 * 18];

  f->deformer->stimulus = get_stimulus (1, 0.1);
  fx_deformer_advance (f->deformer, 0.2);
  fx_deformer_map_net (f->deformer, &cell, net, points);
  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    g_assert_cmpfloat (
        fx_vec_distance (points[i], f->deformer->klass->map (f->deformer, cell,
                                                             fx_net_at (net, i % 54, i / 54))),
        <, 1e-9);
}

static void
add (const Kind *kind, const char *name, void (*test) (Fixture *, gconstpointer))
{
  g_autofree char *path = g_strdup_printf ("/simulations/%s/%s", kind->name, name);

  g_test_add (path, Fixture, kind, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  add (&playing_flock, "g1", test_g1_one_path_gives_one_motion_at_any_rate);
  for (const Kind *kind = kinds; kind < kinds + G_N_ELEMENTS (kinds); kind++)
    {
      add (kind, "g1", test_g1_one_path_gives_one_motion_at_any_rate);
      add (kind, "g2", test_g2_every_corner_of_the_settings_is_bounded_unfolded_and_rests);
      add (kind, "g3", test_g3_steady_drag_moves_every_frame);
      add (kind, "g4", test_g4_slow_frames_swing_no_farther_and_still_settle);
      add (kind, "hand", test_held_point_comes_to_the_hand_and_rests_there);
      add (kind, "acceleration", test_gallery_bows_under_acceleration_and_its_sides_stay);
      add (kind, "net", test_net_equals_the_map);
      add (kind, "resize", test_it_rests_under_a_still_pointer_and_survives_any_resize);
    }
  return g_test_run ();
}
