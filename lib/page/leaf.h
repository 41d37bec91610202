/* One leaf that is off the book, and how it moves.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "curl.h"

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
} FxTurnTuning;

typedef enum
{
  FX_LEAF_HELD,     /* still, on the timed path */
  FX_LEAF_TIMED,    /* moving along the timed path */
  FX_LEAF_DRAGGED,  /* following a pointer */
  FX_LEAF_SETTLING, /* on its way down from wherever it was let go */
} FxLeafMotion;

typedef struct
{
  guint page;
  gboolean forward; /* it was lifted from the unread side */
  FxLeafMotion motion;
  double time; /* 0 to 1, through the timed path or the settling */

  /* Off the timed path. Points are fractions of the page, so they survive a resize. */
  FxVec grip; /* the point of the paper that leads */
  FxVec tip;  /* where that was dragged to */

  gboolean settles_turned;
  double settle_duration; /* s */
  double settle_speed;    /* at the start, in whole distances per duration */
} FxLeaf;

/* The point of the paper that leads, and where it is now, in px. */
void fx_leaf_get_grip (const FxLeaf *leaf, const FxTurnTuning *tuning, FxVec *grip, FxVec *tip);

FxCurl fx_leaf_get_curl (const FxLeaf *leaf, const FxTurnTuning *tuning);

/* The time, negative backward, at which the timed path has come as far as this leaf. */
double fx_leaf_get_progress (const FxLeaf *leaf, const FxTurnTuning *tuning);

void fx_leaf_drag (FxLeaf *leaf, const FxTurnTuning *tuning, FxVec grip, FxVec target);

/* Sends the leaf to one side from where it is. `velocity` is that of a dragged tip, in px/s. */
void fx_leaf_send (FxLeaf *leaf, const FxTurnTuning *tuning, gboolean turned, FxVec velocity);

gboolean fx_leaf_is_flying (const FxLeaf *leaf);

/* Returns whether the leaf has landed. */
gboolean fx_leaf_advance (FxLeaf *leaf, const FxTurnTuning *tuning, double seconds);
