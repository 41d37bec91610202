/* Two axes under one hand. Travel and velocity are positive where they raise a position, which is
 * against the motion of a finger. Times are event times.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "axis.h"
#include "base/fling.h"

/* All zero but the friction is at rest. */
typedef struct
{
  FxScrollTuning tuning;
  FxFlingFilter filter;
  FxAxis axes[2]; /* x and y */

  gboolean held;
  gboolean follows[2]; /* which axes go with the hand; neither until it is aimed */
  FxVec travel;        /* that the content has followed */

  FxVec caught_velocity;
  guint32 catch_time;
} FxScroller;

gboolean fx_scroller_is_moving (const FxScroller *scroller);

/* Whether it is so plainly in flight that a touch is meant to stop it, not for what is under it. */
gboolean fx_scroller_is_catchable (const FxScroller *scroller);

void fx_scroller_set_elastic (FxScroller *scroller, gboolean elastic);

void fx_scroller_hold (FxScroller *scroller, guint32 time);

/* Chooses among the axes that scroll. A hand that sets out near one of two is locked to it. */
void fx_scroller_aim (FxScroller *scroller, FxVec travel, gboolean scrolls_x, gboolean scrolls_y);

/* `travel` is all of it, since the hand came down. */
void fx_scroller_drag (FxScroller *scroller, FxVec travel);

/* Throws the content as the samples of travel say. With none it only lets go. */
void fx_scroller_release (FxScroller *scroller, const FxVelocity *samples, guint32 time);

void fx_scroller_advance (FxScroller *scroller, double seconds);
