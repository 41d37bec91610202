/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "fish.h"

/* A fish's length and depth as shares of its cell, and its tail's swing for that depth. */
#define LENGTH 0.62
#define DEPTH 0.3
#define TAIL_SWING 0.3
#define BODY_WAVES 4.0 /* radians from nose to tail */

/* The depth of a fish from its tail, at -1, to its nose, at 1: a fin, a waist, a body and a snout. */
static double
get_outline (double along)
{
  return 0.9 + along * (1.1 + along * (-0.3 - 1.5 * along));
}

void
fx_fish_map_net (FxFishPose pose, FxRect rect, FxNet net, FxVec *points)
{
  FxVec home = fx_rect_at (rect, (FxVec){ 0.5, 0.5 }),
        turn = { cos (pose.angle), sin (pose.angle) };

  for (guint column = 0; column <= net.columns; column++)
    {
      double x = fx_net_at (net, column, 0).x - home.x,
             along = fx_clamp (2 * x / rect.size.x, -1, 1);
      double swing = TAIL_SWING * rect.size.y * along * (along - 0.5) / 1.5
                     * sin (pose.beat + BODY_WAVES / 2 * along);

      for (guint row = 0; row <= net.rows; row++)
        {
          FxVec point = fx_net_at (net, column, row), arm = fx_vec_sub (point, home);
          FxVec swimming = { LENGTH * arm.x, DEPTH * (arm.y * get_outline (along) + swing) };
          FxVec bent = fx_vec_turn (fx_vec_lerp (arm, swimming, pose.shape), turn);

          points[row * (net.columns + 1) + column] =
              fx_vec_add (point, fx_vec_add (pose.offset, fx_vec_sub (bent, arm)));
        }
    }
}
