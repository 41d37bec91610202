/* What a fish perceives, and what it then means to do.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "flock.h"

/* Lengths are in mean cells. */
#define SIGHT 1.5
#define ELBOW_ROOM 0.7
#define FRIGHT 1.6
#define SHY_STEP 0.45 /* how far from home a fish dodges when it is not playing */
#define SHORE 0.9     /* how far from the edge it starts to turn */

/* How much each urge counts against keeping its own heading. */
#define ALIGNMENT 1.6
#define COHESION 0.5
#define SEPARATION 2.6
#define WANDERLUST 0.3
#define HOMELAND 2.2

/* A school turns from the edge at this slant, or it would meet it head on and flatten into a line. */
#define SWERVE ((FxVec){ 0.85, 0.53 })

/* A school swims at this share of the speed, give or take a part of it for each fish. */
#define CRUISE 0.55
#define VARIETY 0.15

/* In seconds: each fish sets off within this time. */
#define LONGEST_DELAY 0.9

/* Only so many are noticed, however crowded it is. */
#define MOST_NEIGHBOURS 24

/* A pointer at this many px/s gives the whole alarm, which then fades by a part at each glance. */
#define ALARMING_SPEED 500
#define CALMING 0.6
#define LEAST_ALARM 0.03

#define NO_FISH G_MAXUINT

typedef struct
{
  FxFlock *flock;
  double cell;     /* px */
  guint counts[2]; /* of squares */
  guint *firsts, *nexts;
} Pool;

typedef struct
{
  FxVec heading, centre; /* the means of its neighbours; the second is from itself */
  FxVec crowding;
} Percept;

/* From 0 to 1, and fixed by the seed, the fish and the question. It is SplitMix64's finisher. */
static double
get_trait (const FxFlock *flock, guint index, guint question)
{
  guint64 bits = ((guint64) flock->seed << 32 | index << 4 | question) + 0x9e3779b97f4a7c15;

  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return ldexp ((double) ((bits ^ bits >> 31) >> 11), -53);
}

static FxVec
get_position (const FxFlock *flock, guint index)
{
  return fx_vec_add (fx_flock_get_home (flock, index), fx_flock_fish (flock, index)->pose.offset);
}

static FxVec
get_direction (FxVec vector)
{
  double length = sqrt (fx_vec_dot (vector, vector));

  return length > 0 ? fx_vec_scale (vector, 1 / length) : vector;
}

static FxCell
find_square (const Pool *pool, FxVec point)
{
  return (FxCell){ (guint) fx_clamp (point.x / (SIGHT * pool->cell), 0, pool->counts[0] - 1),
                   (guint) fx_clamp (point.y / (SIGHT * pool->cell), 0, pool->counts[1] - 1) };
}

/* Sorts the fishes that swim into squares as wide as they can see. */
static Pool
fill_pool (FxFlock *flock)
{
  const FxMesh *mesh = &flock->base.mesh;
  guint columns = fx_mesh_count_lines (mesh, 0) - 1, rows = fx_mesh_count_lines (mesh, 1) - 1,
        count = columns * rows;
  FxVec size = fx_vec_sub (fx_mesh_node (mesh, columns, rows), fx_mesh_node (mesh, 0, 0));
  Pool pool = { flock, sqrt (size.x * size.y / count), { columns, rows } };

  g_array_set_size (flock->pools, 2 * count);
  pool.firsts = (guint *) flock->pools->data;
  pool.nexts = pool.firsts + count;
  for (guint square = 0; square < count; square++)
    pool.firsts[square] = NO_FISH;
  for (guint index = 0; index < count; index++)
    if (fx_flock_fish (flock, index)->roams)
      {
        FxCell square = find_square (&pool, get_position (flock, index));

        pool.nexts[index] = pool.firsts[square.row * columns + square.column];
        pool.firsts[square.row * columns + square.column] = index;
      }
  return pool;
}

static Percept
perceive (const Pool *pool, guint index)
{
  FxVec position = get_position (pool->flock, index);
  FxCell own = find_square (pool, position);
  Percept sum = { 0 };
  guint seen = 0;

  /* Its own square comes first. */
  for (guint i = 4; i < 13; i++)
    {
      guint column = own.column + i % 3 - 1, row = own.row + i / 3 % 3 - 1;

      for (guint other = column < pool->counts[0] && row < pool->counts[1]
                             ? pool->firsts[row * pool->counts[0] + column]
                             : NO_FISH;
           other != NO_FISH && seen < MOST_NEIGHBOURS; other = pool->nexts[other])
        {
          FxVec toward = fx_vec_scale (fx_vec_sub (get_position (pool->flock, other), position),
                                       1 / pool->cell);
          double distance = sqrt (fx_vec_dot (toward, toward));

          if (other == index || distance > SIGHT)
            continue;
          seen++;
          sum.heading = fx_vec_add (sum.heading,
                                    get_direction (fx_flock_fish (pool->flock, other)->velocity));
          sum.centre = fx_vec_add (sum.centre, toward);
          sum.crowding =
              fx_vec_sub (sum.crowding, fx_vec_scale (get_direction (toward),
                                                      MAX (0, 1 - distance / ELBOW_ROOM)));
        }
    }
  return (Percept){ fx_vec_scale (sum.heading, 1.0 / MAX (seen, 1)),
                    fx_vec_scale (sum.centre, 1.0 / MAX (seen, 1)), sum.crowding };
}

/* It grows toward the edge of the view and beyond. */
static FxVec
get_inward_urge (const Pool *pool, FxVec position)
{
  FxVec size = fx_deformer_get_rect (&pool->flock->base).size;
  double shore =
      MIN (SHORE * pool->cell + pool->flock->speed / FX_FLOCK_AGILITY, MIN (size.x, size.y) / 3);
  FxRect deep = { { shore, shore }, { size.x - 2 * shore, size.y - 2 * shore } };

  return fx_vec_scale (fx_vec_sub (fx_rect_clamp (deep, position), position), HOMELAND / shore);
}

static FxVec
wish_to_school (const Pool *pool, guint index)
{
  const FxFlock *flock = pool->flock;
  Percept percept = perceive (pool, index);
  double whim = 2 * G_PI * get_trait (flock, index, 0)
                + 3 * (get_trait (flock, index, 1) - 0.5) * flock->steps * FX_STEP;
  const FxVec urges[] = {
    get_direction (fx_flock_fish (flock, index)->velocity),
    fx_vec_scale (percept.heading, ALIGNMENT),
    fx_vec_scale (percept.centre, COHESION),
    fx_vec_scale (percept.crowding, SEPARATION),
    { WANDERLUST * cos (whim), WANDERLUST * sin (whim) },
    fx_vec_turn (get_inward_urge (pool, get_position (flock, index)), SWERVE),
  };
  FxVec sum = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (urges); i++)
    sum = fx_vec_add (sum, urges[i]);
  return fx_vec_scale (get_direction (sum),
                       flock->speed * CRUISE
                           * (1 + VARIETY * (2 * get_trait (flock, index, 2) - 1)));
}

/* Fear comes first, then the school, then home. A fish that is not playing fears only a pointer that
 * moves near its home, so that the wall can be used. */
static void
decide (const Pool *pool, guint index, const FxStimulus *stimulus)
{
  const FxFlock *flock = pool->flock;
  FxFish *fish = fx_flock_fish (flock, index);

  fish->roams = flock->playback.playing
                && (fish->pose.shape > 0.5
                    || flock->steps * FX_STEP >= LONGEST_DELAY * get_trait (flock, index, 3));

  FxVec position = fish->roams ? get_position (flock, index) : fx_flock_get_home (flock, index);
  FxVec away = fx_vec_sub (position, stimulus->pointer);
  double fear = stimulus->hovering * (fish->roams ? 1 : flock->alarm)
                * fx_smoothstep (1 - fx_vec_length (away) / (FRIGHT * pool->cell));

  fish->intention = fear > 0      ? FX_INTENTION_FLEE
                    : fish->roams ? FX_INTENTION_SCHOOL
                                  : FX_INTENTION_HOME;
  fish->refuge =
      fx_vec_scale (get_direction (away), fish->roams ? 0 : fear * SHY_STEP * pool->cell);
  if (fish->roams)
    fish->wish = fx_vec_lerp (
        wish_to_school (pool, index),
        fx_vec_scale (get_direction (fx_vec_add (
                          get_direction (away),
                          fx_vec_scale (get_inward_urge (pool, position), 1 / HOMELAND))),
                      flock->speed),
        MIN (1, 4 * fear));
}

static void
update_alarm (FxFlock *flock, const FxStimulus *stimulus)
{
  double speed = fx_vec_distance (stimulus->pointer, flock->glimpsed.pointer)
                 / (FX_FLOCK_GLANCE_STEPS * FX_STEP);
  double lasting = flock->alarm > LEAST_ALARM ? CALMING * flock->alarm : 0;

  flock->alarm = !stimulus->hovering         ? 0
                 : !flock->glimpsed.hovering ? 1
                                             : fx_clamp (speed / ALARMING_SPEED, lasting, 1);
  flock->glimpsed = *stimulus;
}

void
fx_flock_glance (FxFlock *flock, const FxStimulus *stimulus)
{
  Pool pool = fill_pool (flock);

  update_alarm (flock, stimulus);
  for (guint index = 0; index < flock->fishes->len; index++)
    decide (&pool, index, stimulus);
}
