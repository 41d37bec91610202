/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "leaf.h"

/* The timed crease starts this many page widths from the spine at the top, and 1 at the bottom. */
#define CREASE_TOP_START 1.5

/* A cubic that starts faster than this overshoots its end. */
#define MAX_SETTLE_SPEED 3.0

/* The shortest settling, as a share of a whole turn. */
#define MIN_SETTLE_SHARE 0.25

/* Each easing is a power of time. */
static double
easing_power (FxEasing easing)
{
  static const double powers[] = {
    [FX_EASING_SQRT] = 0.5,
    [FX_EASING_LINEAR] = 1,
    [FX_EASING_QUADRATIC] = 2,
  };

  return powers[easing];
}

static FxVec
to_pixels (FxVec fraction, FxVec size)
{
  return (FxVec){ fraction.x * size.x, fraction.y * size.y };
}

static FxVec
to_fraction (FxVec pixels, FxVec size)
{
  return (FxVec){ pixels.x / size.x, pixels.y / size.y };
}

static FxVec
resting_place (FxVec grip, gboolean turned)
{
  return (FxVec){ turned ? -grip.x : grip.x, grip.y };
}

/* The bottom corner, reflected about a crease that sweeps to the spine as `turned` goes to 1. */
static FxVec
timed_corner (FxVec size, double turned)
{
  FxVec top = { CREASE_TOP_START * size.x * (1 - turned), 0 };
  FxVec bottom = { size.x * (1 - turned), size.y };
  FxVec across = fx_vec_perpendicular (fx_vec_sub (top, bottom));
  double beyond = fx_vec_dot (fx_vec_sub (size, bottom), across) / fx_vec_dot (across, across);

  return fx_vec_sub (size, fx_vec_scale (across, 2 * beyond));
}

static gboolean
is_on_timed_path (const FxLeaf *leaf)
{
  return leaf->motion == FX_LEAF_HELD || leaf->motion == FX_LEAF_TIMED;
}

void
fx_leaf_get_grip (const FxLeaf *leaf, const FxTurnTuning *tuning, FxVec *grip, FxVec *tip)
{
  double t = leaf->time;

  if (is_on_timed_path (leaf))
    {
      double eased = pow (t, easing_power (tuning->easing));

      *grip = tuning->size;
      *tip = timed_corner (tuning->size, leaf->forward ? eased : 1 - eased);
      return;
    }

  *grip = to_pixels (leaf->grip, tuning->size);
  *tip = to_pixels (leaf->tip, tuning->size);

  /* A Hermite cubic: it leaves at the speed of release and lands at rest. */
  if (leaf->motion == FX_LEAF_SETTLING)
    *tip = fx_vec_lerp (*tip, resting_place (*grip, leaf->settles_turned),
                        fx_smoothstep (t) + leaf->settle_speed * t * (1 - t) * (1 - t));
}

FxCurl
fx_leaf_get_curl (const FxLeaf *leaf, const FxTurnTuning *tuning)
{
  FxVec grip, tip;

  fx_leaf_get_grip (leaf, tuning, &grip, &tip);
  return fx_curl_from_grip (tuning->size, grip, tip, tuning->radius);
}

/* How much of the way to the spine the crease has come, at the height of the grip. */
static double
turned_share (FxVec grip, FxVec tip)
{
  FxVec pull = fx_vec_sub (grip, tip);

  if (pull.x <= 0)
    return 0;
  return fx_clamp (fx_vec_dot (pull, pull) / (2 * pull.x * grip.x), 0, 1);
}

double
fx_leaf_get_progress (const FxLeaf *leaf, const FxTurnTuning *tuning)
{
  double time = leaf->time;

  if (!is_on_timed_path (leaf))
    {
      FxVec grip, tip;

      fx_leaf_get_grip (leaf, tuning, &grip, &tip);
      double turned = turned_share (grip, tip);

      time = pow (leaf->forward ? turned : 1 - turned, 1 / easing_power (tuning->easing));
    }

  return leaf->forward ? time : 0 - time;
}

void
fx_leaf_drag (FxLeaf *leaf, const FxTurnTuning *tuning, FxVec grip, FxVec target)
{
  leaf->motion = FX_LEAF_DRAGGED;
  leaf->grip = to_fraction (grip, tuning->size);
  leaf->tip = to_fraction (fx_curl_reach (tuning->size, grip, target), tuning->size);
}

static void
start_settling (FxLeaf *leaf, const FxTurnTuning *tuning, gboolean turned, FxVec velocity)
{
  FxVec grip, tip;

  fx_leaf_get_grip (leaf, tuning, &grip, &tip);
  fx_leaf_drag (leaf, tuning, grip, tip);

  FxVec way = fx_vec_sub (resting_place (grip, turned), tip);
  double distance = fx_vec_length (way);
  double rate = distance > 0 ? fx_vec_dot (velocity, way) / (distance * distance) : 0;
  double duration = tuning->duration * sqrt (MIN (1, distance / (2 * grip.x)));

  if (rate * duration > MAX_SETTLE_SPEED)
    duration = MAX_SETTLE_SPEED / rate;

  leaf->motion = FX_LEAF_SETTLING;
  leaf->time = 0;
  leaf->settles_turned = turned;
  leaf->settle_duration = MAX (duration, MIN_SETTLE_SHARE * tuning->duration);
  leaf->settle_speed = fx_clamp (rate * leaf->settle_duration, -1, MAX_SETTLE_SPEED);
}

void
fx_leaf_send (FxLeaf *leaf, const FxTurnTuning *tuning, gboolean turned, FxVec velocity)
{
  if (is_on_timed_path (leaf) && leaf->forward == turned)
    leaf->motion = FX_LEAF_TIMED;
  else if (leaf->motion != FX_LEAF_SETTLING || leaf->settles_turned != turned)
    start_settling (leaf, tuning, turned, velocity);
}

gboolean
fx_leaf_is_flying (const FxLeaf *leaf)
{
  return leaf->motion == FX_LEAF_TIMED || leaf->motion == FX_LEAF_SETTLING;
}

gboolean
fx_leaf_advance (FxLeaf *leaf, const FxTurnTuning *tuning, double seconds)
{
  if (!fx_leaf_is_flying (leaf))
    return FALSE;

  double duration = leaf->motion == FX_LEAF_TIMED ? tuning->duration : leaf->settle_duration;

  leaf->time = duration > 0 ? MIN (1, leaf->time + MAX (0, seconds) / duration) : 1;
  return leaf->time >= 1;
}
