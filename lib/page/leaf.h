/* One leaf that is off the book, and how it moves.
 *
 * Points are in leaf space, where the paper curls up from positive x and goes over to negative x.
 * That is book space, or its mirror image for a leaf that was lifted from the verso of a spread.
 *
 * Where pages slide, a stiff leaf that is never drawn keeps the state of the turn.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "curl.h"

/* In px, and the alpha at its darkest. */
#define FX_LEAF_DEFAULT_RADIUS 40.0
#define FX_LEAF_DEFAULT_SHADOW 0.5

typedef enum
{
  FX_EASING_SQRT,
  FX_EASING_LINEAR,
  FX_EASING_QUADRATIC,
} FxEasing;

typedef struct
{
  FxVec size;      /* of a page, px */
  double radius;   /* of the roll, px; 0 is a flat fold */
  double duration; /* of a whole timed turn, s */
  FxEasing easing;
  double stride; /* px from one opening to the next if they slide, and else 0 */
} FxTurnTuning;

typedef enum
{
  FX_LEAF_HELD,     /* still, on the timed path */
  FX_LEAF_TIMED,    /* moving along the timed path */
  FX_LEAF_PEEKING,  /* a little way along the timed path, as a hint */
  FX_LEAF_DRAGGED,  /* following a pointer */
  FX_LEAF_SETTLING, /* on its way down from wherever it was let go */
} FxLeafMotion;

typedef struct
{
  guint opening;     /* the one whose recto it carries */
  gboolean forward;  /* it was lifted from the unread side */
  gboolean mirrored; /* its space is the mirror image of the book's */
  gboolean from_top; /* the top corner leads on the timed path */
  double swing;      /* the angle through which a stiff leaf turns; 0 for one that curls */

  FxLeafMotion motion;
  double time; /* 0 to 1, through the timed path, the peek or the settling */

  gboolean peek_rises;

  /* Off the timed path. Points are fractions of the page, so they survive a resize. */
  FxVec grip; /* the point of the paper that leads */
  FxVec tip;  /* where that was dragged to */

  gboolean settles_turned;
  double settle_duration; /* s */
  double settle_speed;    /* at the start, in whole distances per duration */
} FxLeaf;

/* From book space to leaf space, and back. */
FxAffine fx_leaf_get_space (const FxLeaf *leaf);

/* The point of the paper that leads, and where it is now, in px. */
void fx_leaf_get_grip (const FxLeaf *leaf, const FxTurnTuning *tuning, FxVec *grip, FxVec *tip);

/* Where a grip lies when the leaf is down on one side. */
FxVec fx_leaf_resting_place (const FxLeaf *leaf, FxVec grip, gboolean turned);

/* The shape of a leaf that curls, and the angle of a stiff one. */
FxCurl fx_leaf_get_curl (const FxLeaf *leaf, const FxTurnTuning *tuning);
double fx_leaf_get_angle (const FxLeaf *leaf, const FxTurnTuning *tuning);

gboolean fx_leaf_covers (const FxLeaf *leaf, const FxTurnTuning *tuning, FxVec point);

/* From 0 on the unread side to 1 on the other, by where its tip is. */
double fx_leaf_get_turned (const FxLeaf *leaf, const FxTurnTuning *tuning);

/* The time, negative backward, at which the timed path has come as far as this leaf. */
double fx_leaf_get_progress (const FxLeaf *leaf, const FxTurnTuning *tuning);

void fx_leaf_drag (FxLeaf *leaf, const FxTurnTuning *tuning, FxVec grip, FxVec target);

/* Sends the leaf to one side from where it is. `velocity` is that of a dragged tip, in px/s. */
void fx_leaf_send (FxLeaf *leaf, const FxTurnTuning *tuning, gboolean turned, FxVec velocity);

/* Whether time moves it, and whether it has come down. */
gboolean fx_leaf_is_flying (const FxLeaf *leaf);
gboolean fx_leaf_is_down (const FxLeaf *leaf);

void fx_leaf_advance (FxLeaf *leaf, const FxTurnTuning *tuning, double seconds);
