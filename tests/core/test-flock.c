/* The behaviour of a shoal of 12 x 9 cells. */
#include "deform/flock/flock.h"
#include "seed.h"

static const FxVec size = { 960, 720 };

static void
set_up (FxFlock *flock, gconstpointer data)
{
  fx_flock_init (flock);
  fx_deformer_set_shape (&flock->base, size, NULL);
  flock->seed = g_test_rand_int ();
}

static void
tear_down (FxFlock *flock, gconstpointer data)
{
  fx_flock_clear (flock);
}

static void
swim (FxFlock *flock, double seconds)
{
  for (int step = 0; step < seconds / FX_STEP; step++)
    fx_deformer_advance (&flock->base, FX_STEP);
}

static void
settle (FxFlock *flock)
{
  for (int frame = 0; fx_deformer_advance (&flock->base, 1.0 / 60); frame++)
    g_assert_cmpint (frame, <, 600);
}

static FxVec
get_position (const FxFlock *flock, guint index)
{
  return fx_deformer_map (&flock->base, fx_flock_get_home (flock, index));
}

static void
test_speed_and_force_stay_capped (FxFlock *flock, gconstpointer data)
{
  FxVec before[108] = { 0 };
  double fastest = 0;

  fx_flock_set_playing (flock, TRUE);
  for (int step = 0; step < 1500; step++)
    {
      flock->base.stimulus =
          (FxStimulus){ TRUE,       step > 1100,  { 480 + 400 * cos (step / 40.0), 360 },
                        { 30, 30 }, { 900, 700 }, { 1e6, 0 } };
      fx_deformer_advance (&flock->base, FX_STEP);
      for (guint i = 0; i < G_N_ELEMENTS (before); i++)
        {
          FxVec velocity = fx_flock_fish (flock, i)->velocity;

          fastest = MAX (fastest, fx_vec_length (velocity));
          g_assert_cmpfloat (fx_vec_distance (velocity, before[i]) / FX_STEP, <=,
                             FX_FLOCK_AGILITY * flock->speed + 1e-6);
          before[i] = velocity;
        }
    }
  g_assert_cmpfloat (fastest, <=, flock->speed + 1e-9);
  g_assert_cmpfloat (fastest, >, 0.95 * flock->speed);
}

/* The mean cosine between each fish's heading and those of the others within 120 px. */
static double
get_alignment (const FxFlock *flock)
{
  double sum = 0;
  guint pairs = 0;

  for (guint a = 0; a < flock->fishes->len; a++)
    for (guint b = 0; b < a; b++)
      if (fx_vec_distance (get_position (flock, a), get_position (flock, b)) < 120)
        {
          sum += cos (fx_flock_fish (flock, a)->pose.angle - fx_flock_fish (flock, b)->pose.angle);
          pairs++;
        }
  return sum / pairs;
}

static void
test_headings_align_and_the_school_stays_in_view (FxFlock *flock, gconstpointer data)
{
  double alignment = 0;

  fx_flock_set_playing (flock, TRUE);
  swim (flock, 5);
  for (int sample = 0; sample < 40; sample++)
    {
      swim (flock, 0.5);
      alignment += get_alignment (flock) / 40;
      for (guint i = 0; i < flock->fishes->len; i++)
        {
          g_assert_cmpint (fx_flock_fish (flock, i)->intention, ==, FX_INTENTION_SCHOOL);
          g_assert_true (
              fx_rect_contains ((FxRect){ { -80, -80 }, { 1120, 880 } }, get_position (flock, i)));
        }
    }
  g_test_message ("alignment: %.2f", alignment);
  g_assert_cmpfloat (alignment, >, 0.6);
}

static void
test_one_seed_gives_one_run (FxFlock *flock, gconstpointer data)
{
  FxVec ends[3];

  for (guint run = 0; run < 3; run++)
    {
      flock->seed += run == 2;
      fx_flock_set_playing (flock, TRUE);
      swim (flock, 6);
      ends[run] = fx_vec_add (get_position (flock, 40), get_position (flock, 7));
      fx_flock_set_playing (flock, FALSE);
      settle (flock);
    }
  g_assert_true (fx_vec_equal (ends[0], ends[1]));
  g_assert_cmpfloat (fx_vec_distance (ends[0], ends[2]), >, 0.5);
}

static void
test_fish_near_the_pointer_flees (FxFlock *flock, gconstpointer data)
{
  fx_flock_set_playing (flock, TRUE);
  swim (flock, 4);

  guint nearest = 0;
  const FxVec middle = fx_vec_scale (size, 0.5);

  for (guint i = 0; i < flock->fishes->len; i++)
    if (fx_vec_distance (get_position (flock, i), middle)
        < fx_vec_distance (get_position (flock, nearest), middle))
      nearest = i;
  flock->base.stimulus = (FxStimulus){ TRUE, FALSE, get_position (flock, nearest) };
  swim (flock, 0.1);
  g_assert_cmpint (fx_flock_fish (flock, nearest)->intention, ==, FX_INTENTION_FLEE);
  swim (flock, 1);
  for (guint i = 0; i < flock->fishes->len; i++)
    g_assert_cmpfloat (fx_vec_distance (get_position (flock, i), flock->base.stimulus.pointer), >,
                       40);
}

static void
test_touch_calls_all_home_even_under_a_pointer (FxFlock *flock, gconstpointer data)
{
  fx_flock_set_playing (flock, TRUE);
  swim (flock, 8);
  flock->base.stimulus = (FxStimulus){ TRUE, TRUE, { 300, 300 }, { 300, 300 }, { 300, 300 } };
  swim (flock, 0.02);
  g_assert_false (flock->playback.playing);
  flock->base.stimulus.dragging = FALSE;
  settle (flock);
  g_assert_true (flock->base.klass->is_flat (&flock->base));
}

static void
test_one_cell_can_be_dragged_off (FxFlock *flock, gconstpointer data)
{
  flock->base.stimulus =
      (FxStimulus){ .dragging = TRUE, .grip = { 100, 100 }, .hand = { 500, 400 } };
  settle (flock);
  g_assert_true (
      fx_vec_equal (fx_deformer_map (&flock->base, (FxVec){ 150, 150 }), (FxVec){ 550, 450 }));
  g_assert_true (
      fx_vec_equal (fx_deformer_map (&flock->base, (FxVec){ 170, 150 }), (FxVec){ 170, 150 }));
}

#define ADD(name, test) g_test_add ("/flock/" name, FxFlock, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  ADD ("speed-and-force-stay-capped", test_speed_and_force_stay_capped);
  ADD ("headings-align-and-the-school-stays-in-view",
       test_headings_align_and_the_school_stays_in_view);
  ADD ("one-seed-gives-one-run", test_one_seed_gives_one_run);
  ADD ("fish-near-the-pointer-flees", test_fish_near_the_pointer_flees);
  ADD ("touch-calls-all-home-even-under-a-pointer", test_touch_calls_all_home_even_under_a_pointer);
  ADD ("one-cell-can-be-dragged-off", test_one_cell_can_be_dragged_off);
  return g_test_run ();
}
