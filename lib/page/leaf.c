/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "leaf.h"

#include "base/playback.h"

/* The timed crease starts this many page widths from the spine at the top, and 1 at the bottom. */
#define CREASE_TOP_START 1.5

/* A cubic that starts faster than this overshoots its end. */
#define MAX_SETTLE_SPEED 3.0

/* The shortest settling, as a share of a whole turn. */
#define MIN_SETTLE_SHARE 0.25

/* A peek moves the corner this far in px, and at most this share of the way over. */
#define PEEK_PULL 72.0
#define PEEK_MAX_SHARE 0.12
#define STIFF_PEEK_SHARE 0.18
#define PEEK_DURATION 0.22 /* s */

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

static gboolean
is_stiff (const FxLeaf *leaf)
{
  return leaf->swing > 0;
}

/* A backward leaf of a single page starts over the spine, out of sight. */
static gboolean
starts_over (const FxLeaf *leaf)
{
  return !leaf->forward && !leaf->mirrored;
}

FxAffine
fx_leaf_get_space (const FxLeaf *leaf)
{
  return (FxAffine){ { { leaf->mirrored ? -1 : 1, 0 }, 0 }, { { 0, 1 }, 0 } };
}

FxVec
fx_leaf_resting_place (const FxLeaf *leaf, FxVec grip, gboolean turned)
{
  if (turned != leaf->mirrored)
    grip.x *= is_stiff (leaf) ? cos (leaf->swing) : -1;
  return grip;
}

/* The bottom corner, reflected about a crease that sweeps to the spine as `over` goes to 1. */
static FxVec
timed_corner (FxVec size, double over)
{
  FxVec top = { CREASE_TOP_START * size.x * (1 - over), 0 };
  FxVec bottom = { size.x * (1 - over), size.y };
  FxVec across = fx_vec_perpendicular (fx_vec_sub (top, bottom));
  double beyond = fx_vec_dot (fx_vec_sub (size, bottom), across) / fx_vec_dot (across, across);

  return fx_vec_sub (size, fx_vec_scale (across, 2 * beyond));
}

static gboolean
is_on_timed_path (const FxLeaf *leaf)
{
  return leaf->motion != FX_LEAF_DRAGGED && leaf->motion != FX_LEAF_SETTLING;
}

/* How much of the timed path is behind the leaf. */
static double
path_share (const FxLeaf *leaf, const FxTurnTuning *tuning)
{
  if (leaf->motion != FX_LEAF_PEEKING)
    return pow (leaf->time, easing_power (tuning->easing));

  double peak = MIN (PEEK_PULL / (2 * tuning->size.x), PEEK_MAX_SHARE);

  return (is_stiff (leaf) ? STIFF_PEEK_SHARE : peak) * fx_smoothstep (leaf->time);
}

static void
get_timed_grip (const FxLeaf *leaf, const FxTurnTuning *tuning, FxVec *grip, FxVec *tip)
{
  FxVec size = tuning->size;
  double share = path_share (leaf, tuning);
  double over = starts_over (leaf) ? 1 - share : share;

  *grip = size;
  if (tuning->stride > 0)
    *tip = (FxVec){ size.x * (1 - 2 * fx_smoothstep (over)), size.y };
  else if (is_stiff (leaf))
    *tip = (FxVec){ size.x * cos (leaf->swing * fx_smoothstep (over)), size.y };
  else
    *tip = timed_corner (size, over);

  if (leaf->from_top)
    {
      grip->y = 0;
      tip->y = size.y - tip->y;
    }
}

void
fx_leaf_get_grip (const FxLeaf *leaf, const FxTurnTuning *tuning, FxVec *grip, FxVec *tip)
{
  double t = leaf->time;

  if (is_on_timed_path (leaf))
    {
      get_timed_grip (leaf, tuning, grip, tip);
      return;
    }

  *grip = to_pixels (leaf->grip, tuning->size);
  *tip = to_pixels (leaf->tip, tuning->size);

  /* A Hermite cubic: it leaves at the speed of release and lands at rest. */
  if (leaf->motion == FX_LEAF_SETTLING)
    *tip = fx_vec_lerp (*tip, fx_leaf_resting_place (leaf, *grip, leaf->settles_turned),
                        fx_smoothstep (t) + leaf->settle_speed * t * (1 - t) * (1 - t));
}

FxCurl
fx_leaf_get_curl (const FxLeaf *leaf, const FxTurnTuning *tuning)
{
  FxVec grip, tip;

  fx_leaf_get_grip (leaf, tuning, &grip, &tip);
  return fx_curl_from_grip (tuning->size, grip, tip, tuning->radius);
}

double
fx_leaf_get_angle (const FxLeaf *leaf, const FxTurnTuning *tuning)
{
  FxVec grip, tip;

  fx_leaf_get_grip (leaf, tuning, &grip, &tip);
  return MIN (acos (fx_clamp (tip.x / grip.x, -1, 1)), leaf->swing);
}

gboolean
fx_leaf_covers (const FxLeaf *leaf, const FxTurnTuning *tuning, FxVec point)
{
  if (tuning->stride > 0)
    return TRUE;
  if (is_stiff (leaf))
    return point.x * (tuning->size.x * cos (fx_leaf_get_angle (leaf, tuning)) - point.x) >= 0;

  FxCurl curl = fx_leaf_get_curl (leaf, tuning);

  return fx_curl_covers (&curl, tuning->size, point);
}

/* How much of its way from one resting place to the other a tip has come. */
static double
get_tip_share (const FxLeaf *leaf, const FxTurnTuning *tuning)
{
  FxVec grip, tip;

  fx_leaf_get_grip (leaf, tuning, &grip, &tip);
  return grip.x > 0 ? fx_clamp ((1 - tip.x / grip.x) / 2, 0, 1) : 0;
}

double
fx_leaf_get_turned (const FxLeaf *leaf, const FxTurnTuning *tuning)
{
  return leaf->mirrored ? 1 - get_tip_share (leaf, tuning) : get_tip_share (leaf, tuning);
}

/* How much of the way over a leaf is that has left the timed path. For one that curls, that is how
 * far the crease has come at the height of the grip. */
static double
share_over (const FxLeaf *leaf, const FxTurnTuning *tuning)
{
  FxVec grip, tip;

  /* The inverse of the smoothstep. */
  if (is_stiff (leaf))
    return 0.5
           - sin (
               asin (1
                     - 2
                           * (tuning->stride > 0 ? get_tip_share (leaf, tuning)
                                                 : fx_leaf_get_angle (leaf, tuning) / leaf->swing))
               / 3);

  fx_leaf_get_grip (leaf, tuning, &grip, &tip);
  FxVec pull = fx_vec_sub (grip, tip);

  return pull.x > 0 ? fx_vec_dot (pull, pull) / (2 * pull.x * grip.x) : 0;
}

static double
time_at_share (const FxTurnTuning *tuning, double share)
{
  return pow (fx_clamp (share, 0, 1), 1 / easing_power (tuning->easing));
}

double
fx_leaf_get_progress (const FxLeaf *leaf, const FxTurnTuning *tuning)
{
  double time = leaf->time;

  if (leaf->motion == FX_LEAF_PEEKING)
    return 0;

  if (!is_on_timed_path (leaf))
    {
      double over = share_over (leaf, tuning);

      time = time_at_share (tuning, starts_over (leaf) ? 1 - over : over);
    }

  return leaf->forward ? time : 0 - time;
}

void
fx_leaf_drag (FxLeaf *leaf, const FxTurnTuning *tuning, FxVec grip, FxVec target)
{
  FxVec tip = is_stiff (leaf)
                  ? (FxVec){ fx_clamp (target.x, grip.x * cos (leaf->swing), grip.x), grip.y }
                  : fx_curl_reach (tuning->size, grip, target);

  leaf->motion = FX_LEAF_DRAGGED;
  leaf->grip = to_fraction (grip, tuning->size);
  leaf->tip = to_fraction (tip, tuning->size);
}

static void
start_settling (FxLeaf *leaf, const FxTurnTuning *tuning, gboolean turned, FxVec velocity)
{
  FxVec grip, tip;

  fx_leaf_get_grip (leaf, tuning, &grip, &tip);
  fx_leaf_drag (leaf, tuning, grip, tip);

  FxVec way = fx_vec_sub (fx_leaf_resting_place (leaf, grip, turned), tip);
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
    {
      if (leaf->motion == FX_LEAF_PEEKING)
        leaf->time = time_at_share (tuning, path_share (leaf, tuning));
      leaf->motion = FX_LEAF_TIMED;
    }
  else if (leaf->motion == FX_LEAF_PEEKING)
    leaf->peek_rises = FALSE;
  else if (leaf->motion != FX_LEAF_SETTLING || leaf->settles_turned != turned)
    start_settling (leaf, tuning, turned, velocity);
}

gboolean
fx_leaf_is_flying (const FxLeaf *leaf)
{
  if (leaf->motion == FX_LEAF_PEEKING)
    return !leaf->peek_rises || leaf->time < 1;
  return leaf->motion == FX_LEAF_TIMED || leaf->motion == FX_LEAF_SETTLING;
}

gboolean
fx_leaf_is_down (const FxLeaf *leaf)
{
  if (leaf->motion == FX_LEAF_PEEKING)
    return !leaf->peek_rises && leaf->time <= 0;
  return fx_leaf_is_flying (leaf) && leaf->time >= 1;
}

void
fx_leaf_advance (FxLeaf *leaf, const FxTurnTuning *tuning, double seconds)
{
  if (!fx_leaf_is_flying (leaf))
    return;

  double duration = leaf->motion == FX_LEAF_TIMED ? tuning->duration : leaf->settle_duration;

  if (leaf->motion == FX_LEAF_PEEKING)
    duration = leaf->peek_rises ? PEEK_DURATION : -PEEK_DURATION;
  leaf->time = fx_playback_move_share (leaf->time, seconds, duration);
}
