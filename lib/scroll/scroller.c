/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "scroller.h"

/* With less than this left to go, in px, content looks still enough to aim at. */
#define CATCH_DISTANCE 10

/* The tangent of the widest angle from an axis that locks to it. */
#define LOCK_SLOPE 0.5

/* A flick adds to the glide that it caught if it comes this soon, in ms, and is not much slower. */
#define REPEAT_TIME 400
#define REPEAT_SPEED_SHARE 0.25

gboolean
fx_scroller_is_moving (const FxScroller *scroller)
{
  return fx_axis_is_moving (&scroller->axes[0]) || fx_axis_is_moving (&scroller->axes[1]);
}

gboolean
fx_scroller_is_catchable (const FxScroller *scroller)
{
  return hypot (fx_axis_get_momentum (&scroller->axes[0], &scroller->tuning),
                fx_axis_get_momentum (&scroller->axes[1], &scroller->tuning))
         > CATCH_DISTANCE;
}

void
fx_scroller_set_elastic (FxScroller *scroller, gboolean elastic)
{
  scroller->tuning.elastic = elastic;
  for (FxAxis *axis = scroller->axes; !elastic && axis < scroller->axes + 2; axis++)
    if (axis->state == FX_AXIS_BOUNCING)
      fx_axis_jump (axis, axis->position);
    else
      axis->position -= fx_axis_get_overscroll (axis);
}

static double
get_glide_velocity (const FxAxis *axis)
{
  return axis->state == FX_AXIS_GLIDING ? axis->velocity : 0;
}

/* On a touchpad the fingers stop a glide first, and begin to scroll a moment later. */
void
fx_scroller_hold (FxScroller *scroller, guint32 time)
{
  if (fx_scroller_is_moving (scroller))
    {
      scroller->caught_velocity = (FxVec){ get_glide_velocity (&scroller->axes[0]),
                                           get_glide_velocity (&scroller->axes[1]) };
      scroller->catch_time = time;
    }

  scroller->held = TRUE;
  scroller->travel = (FxVec){ 0 };
  for (guint i = 0; i < 2; i++)
    {
      scroller->follows[i] = FALSE;
      fx_axis_hold (&scroller->axes[i]);
    }
}

void
fx_scroller_aim (FxScroller *scroller, FxVec travel, gboolean scrolls_x, gboolean scrolls_y)
{
  scroller->follows[0] =
      scrolls_x && !(scrolls_y && fabs (travel.x) < LOCK_SLOPE * fabs (travel.y));
  scroller->follows[1] =
      scrolls_y && !(scrolls_x && fabs (travel.y) < LOCK_SLOPE * fabs (travel.x));
}

void
fx_scroller_drag (FxScroller *scroller, FxVec travel)
{
  for (guint i = 0; i < 2; i++)
    if (scroller->held && scroller->follows[i])
      fx_axis_drag (&scroller->axes[i], &scroller->tuning,
                    fx_vec_along (fx_vec_sub (travel, scroller->travel), i));
  scroller->travel = travel;
}

/* What the caught glide would have had left by now. */
static double
get_carried_velocity (const FxScroller *scroller, guint axis, double velocity, guint32 time)
{
  guint32 age = time - scroller->catch_time;
  double carried = fx_vec_along (scroller->caught_velocity, axis)
                   * exp (-scroller->tuning.friction * age / 1000);

  return age <= REPEAT_TIME && carried != 0 && velocity / carried >= REPEAT_SPEED_SHARE ? carried
                                                                                        : 0;
}

void
fx_scroller_release (FxScroller *scroller, const FxVelocity *samples, guint32 time)
{
  FxVec fling = samples ? fx_fling_get_velocity (samples, scroller->filter, time) : (FxVec){ 0 };

  if (!scroller->held)
    return;

  scroller->held = FALSE;
  for (guint i = 0; i < 2; i++)
    {
      FxAxis *axis = &scroller->axes[i];
      double velocity = scroller->follows[i] ? fx_vec_along (fling, i) : 0;

      /* A fraction that the hold kept out of sight stays out of sight. */
      if (fx_axis_get_overscroll (axis) == 0)
        axis->position = fx_axis_get_value (axis);
      fx_axis_release (axis, &scroller->tuning,
                       velocity + get_carried_velocity (scroller, i, velocity, time));
    }
}

void
fx_scroller_advance (FxScroller *scroller, double seconds)
{
  for (guint i = 0; i < 2; i++)
    fx_axis_advance (&scroller->axes[i], &scroller->tuning, seconds);
}
