/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "flock.h"

#define EVEN_CELLS 12

/* In seconds: how soon a fish takes up the velocity that it wants. */
#define SWIM_LAG 0.22
#define HOME_LAG 0.07

/* In 1/s: the speed for each px from home. With the lag that is a spring, a little underdamped. */
#define HOMING 7.0

/* In seconds, for the diagonal. */
#define LONGEST_WAY_HOME 4

/* In 1/s. */
#define TURNING 11.0
#define SHAPING 6.0

/* Nearer home than this many cells, a fish becomes its cell again. */
#define DOORSTEP 1.2

/* Of the tail: radians a second at rest, and for each cell that it swims. */
#define IDLE_BEAT 4.0
#define STROKE 6.0
#define FASTEST_BEAT 30.0

double
fx_flock_get_top_speed (const FxFlock *flock, const FxFish *fish)
{
  return fish->roams ? flock->speed
                     : MAX (flock->speed, fx_vec_length (flock->base.size) / LONGEST_WAY_HOME);
}

static guint
get_index (const FxFlock *flock, FxCell cell)
{
  return cell.row * (fx_mesh_count_lines (&flock->base.mesh, 0) - 1) + cell.column;
}

static void
steer (const FxFlock *flock, FxFish *fish, FxVec goal)
{
  double top = fx_flock_get_top_speed (flock, fish);
  FxVec wish =
      fish->roams ? fish->wish : fx_vec_scale (fx_vec_sub (goal, fish->pose.offset), HOMING);
  FxVec force = fx_vec_scale (fx_vec_sub (fx_vec_limit (wish, top), fish->velocity),
                              1 / (fish->roams ? SWIM_LAG : HOME_LAG));

  fish->velocity = fx_vec_limit (
      fx_vec_add (fish->velocity,
                  fx_vec_scale (fx_vec_limit (force, FX_FLOCK_AGILITY * top), FX_STEP)),
      top);
  fish->pose.offset = fx_vec_add (fish->pose.offset, fx_vec_scale (fish->velocity, FX_STEP));
}

/* It faces its way while it is a fish, and turns upright as it stops being one. */
static void
take_shape (FxFish *fish, double cell)
{
  FxFishPose *pose = &fish->pose;
  double distance = fx_vec_length (pose->offset) / cell,
         speed = fx_vec_length (fish->velocity) / cell;
  double shape =
      fish->roams
          ? 1
          : MIN (pose->shape,
                 fx_smoothstep ((distance - fx_vec_length (fish->refuge) / cell) / DOORSTEP));
  double angle = shape > 0.5 ? atan2 (fish->velocity.y, fish->velocity.x) : 0;
  double turns = 2 * G_PI * round (pose->angle / (2 * G_PI));

  fish->before.angle -= turns;
  pose->angle -= turns;
  pose->angle += remainder (angle - pose->angle, 2 * G_PI) * TURNING * FX_STEP;
  pose->shape += (shape - pose->shape) * SHAPING * FX_STEP;
  pose->beat += pose->shape * MIN (IDLE_BEAT + STROKE * speed, FASTEST_BEAT) * FX_STEP;
}

/* Returns whether it still moves. */
static gboolean
move_fish (FxFlock *flock, guint index, FxVec goal)
{
  FxFish *fish = fx_flock_fish (flock, index);
  double cell = fx_vec_length (fx_flock_get_cell (flock, index).size) / G_SQRT2;

  fish->before = fish->pose;
  steer (flock, fish, goal);
  take_shape (fish, cell);
  if (fish->roams || fx_vec_distance (fish->pose.offset, goal) > FX_DEFORMER_REST
      || fx_vec_length (fish->velocity) > FX_DEFORMER_REST / HOME_LAG
      || (fabs (fish->pose.angle) + fish->pose.shape) * cell > FX_DEFORMER_REST)
    return TRUE;

  fish->pose = (FxFishPose){ goal };
  fish->velocity = (FxVec){ 0 };
  return FALSE;
}

/* A touch calls them home, but not the one whose click set them off. */
static gboolean
step (FxDeformer *deformer, const FxStimulus *stimulus)
{
  FxFlock *flock = (FxFlock *) deformer;
  FxVec sway = fx_deformer_get_sway (deformer, stimulus->acceleration, sqrt (HOMING / HOME_LAG));
  guint held = stimulus->dragging
                   ? get_index (flock, fx_mesh_find_cell (&deformer->mesh, stimulus->grip))
                   : G_MAXUINT;

  if (stimulus->dragging && !flock->touched)
    flock->playback.playing = FALSE;
  flock->touched = stimulus->dragging;
  if (flock->steps % FX_FLOCK_GLANCE_STEPS == 0)
    fx_flock_glance (flock, stimulus);
  flock->steps++;

  gboolean moving =
      flock->playback.playing || flock->alarm > 0 || stimulus->hovering != flock->glimpsed.hovering
      || (stimulus->hovering && !fx_vec_equal (stimulus->pointer, flock->glimpsed.pointer));

  for (guint index = 0; index < flock->fishes->len; index++)
    moving |= move_fish (
        flock, index,
        index == held
            ? fx_vec_limit (fx_vec_sub (stimulus->hand, stimulus->grip),
                            fx_vec_length (deformer->size))
            : fx_vec_add (fx_flock_fish (flock, index)->refuge,
                          fx_deformer_bow (deformer, sway, fx_flock_get_home (flock, index))));
  if (!moving)
    flock->steps = 0;
  return moving;
}

static FxFishPose
get_pose (const FxFlock *flock, guint index)
{
  const FxFish *fish = fx_flock_fish (flock, index);
  FxFishPose from = fish->before, to = fish->pose;
  double blend = fx_stepper_get_blend (&flock->stepper);

  return (FxFishPose){
    fx_vec_add (fx_vec_scale (from.offset, 1 - blend), fx_vec_scale (to.offset, blend)),
    from.angle * (1 - blend) + to.angle * blend, from.shape * (1 - blend) + to.shape * blend,
    from.beat * (1 - blend) + to.beat * blend
  };
}

static gboolean
is_at_home (FxFishPose pose)
{
  return fx_vec_equal (pose.offset, (FxVec){ 0 }) && pose.angle == 0 && pose.shape == 0;
}

static gboolean
advance (FxDeformer *deformer, double seconds)
{
  return fx_stepper_advance (&((FxFlock *) deformer)->stepper, deformer, seconds, step);
}

static void
map_columns (const FxFlock *flock, FxCell cell, FxNet net, FxVec *points)
{
  fx_fish_map_net (get_pose (flock, get_index (flock, cell)),
                   fx_mesh_get_cell_rect (&flock->base.mesh, cell), net, points);
}

static void
map_net (FxDeformer *deformer, const FxCell *cell, FxNet net, FxVec *points)
{
  map_columns ((FxFlock *) deformer, *cell, net, points);
}

static FxVec
map (const FxDeformer *deformer, FxCell cell, FxVec point)
{
  FxVec corners[4];

  map_columns ((const FxFlock *) deformer, cell, (FxNet){ { point }, 1, 1 }, corners);
  return corners[0];
}

static gboolean
is_flat (const FxDeformer *deformer)
{
  const FxFlock *flock = (const FxFlock *) deformer;

  for (guint index = 0; index < flock->fishes->len; index++)
    if (!is_at_home (get_pose (flock, index)))
      return FALSE;
  return TRUE;
}

/* One that is playing sets off again when it is next advanced. */
static void
reset (FxDeformer *deformer)
{
  FxFlock *flock = (FxFlock *) deformer;

  for (guint index = 0; index < flock->fishes->len; index++)
    *fx_flock_fish (flock, index) = (FxFish){ 0 };
  flock->stepper = (FxStepper){ .awake = flock->playback.playing };
  flock->glimpsed = (FxStimulus){ 0 };
  flock->touched = FALSE;
  flock->alarm = 0;
  flock->steps = 0;
}

static void
remesh (FxDeformer *deformer, const FxMesh *old)
{
  FxFlock *flock = (FxFlock *) deformer;

  fx_mesh_carry (&deformer->mesh, old, FALSE, flock->fishes);

  /* After a shrink, the way home is no longer than it could have become at the new size. */
  double longest = fx_vec_distance (fx_flock_get_home (flock, 0),
                                    fx_flock_get_home (flock, flock->fishes->len - 1))
                   + fx_vec_length (deformer->size);

  for (guint index = 0; index < flock->fishes->len; index++)
    {
      FxFishPose *pose = &fx_flock_fish (flock, index)->pose;

      pose->offset = fx_vec_limit (pose->offset, longest);
    }
  flock->stepper.awake |= deformer->stimulus.dragging;
}

void
fx_flock_set_playing (FxFlock *flock, gboolean playing)
{
  flock->playback.playing = playing;
  flock->touched |= playing;
  flock->steps = 0;
  flock->stepper.awake = TRUE;
}

void
fx_flock_init (FxFlock *flock)
{
  static const FxDeformerClass klass = {
    remesh,        advance,        map, is_flat, reset, map_net, .even_cells = EVEN_CELLS,
    .parts = TRUE, .watches = TRUE
  };

  *flock = (FxFlock){ .speed = FX_FLOCK_DEFAULT_SPEED,
                      .fishes = g_array_new (FALSE, TRUE, sizeof (FxFish)),
                      .pools = g_array_new (FALSE, FALSE, sizeof (guint)) };
  fx_deformer_init (&flock->base, &klass);
  g_array_set_size (flock->fishes, 1);
}

void
fx_flock_clear (FxFlock *flock)
{
  fx_deformer_clear (&flock->base);
  g_clear_pointer (&flock->fishes, g_array_unref);
  g_clear_pointer (&flock->pools, g_array_unref);
}
