/* The constants are UIScrollView's, as the article "Simulating UIScrollView in Cocos2D" gives them
 * for frames of 1/60 s.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "elastic.h"

#define RUBBER_SLOPE 0.4

#define MAX_LAUNCH 1020.0 /* px/s */
#define BRAKING 7920.0    /* px/s^2 */
#define RETURN_RATE 6.32  /* 1/s */

/* A frame brakes before it moves, which in continuous time is half a frame's braking at once. */
#define LAUNCH_LOSS (BRAKING / 120)

/* s = H (1 - exp (-0.4 u / H)) */
double
fx_rubber_get_stretch (double pull, double extent)
{
  return extent > 0 ? copysign (extent * -expm1 (-RUBBER_SLOPE * fabs (pull) / extent), pull) : 0;
}

/* A view that shrinks can leave more stretch than any pull gives. */
static double
share_of_view (double stretch, double extent)
{
  return extent > 0 ? MIN (fabs (stretch) / extent, 1 - 1e-9) : 0;
}

double
fx_rubber_get_pull (double stretch, double extent)
{
  return copysign (extent * -log1p (-share_of_view (stretch, extent)) / RUBBER_SLOPE, stretch);
}

double
fx_rubber_get_slope (double stretch, double extent)
{
  return RUBBER_SLOPE * (1 - share_of_view (stretch, extent));
}

/* In a small view it is also kept from going past half way. */
double
fx_bounce_get_launch (double speed, double extent)
{
  return fx_clamp (MIN (speed, MAX_LAUNCH) - LAUNCH_LOSS, 0, sqrt (BRAKING * extent));
}

double
fx_bounce_get_rise (double speed)
{
  return speed * speed / (2 * BRAKING);
}

/* It brakes evenly until v = -r x, and from there decays as exp (-r t), so it never crosses back. */
FxBounce
fx_bounce_advance (FxBounce bounce, double seconds)
{
  double excess = bounce.speed + RETURN_RATE * bounce.distance, braking_time = 0;

  if (excess > 0)
    {
      /* The positive root of (v - a t) + r (x + v t - a t^2 / 2). */
      double a = RETURN_RATE * BRAKING / 2, b = BRAKING - RETURN_RATE * bounce.speed;

      braking_time = MIN (seconds, (sqrt (b * b + 4 * a * excess) - b) / (2 * a));
      bounce.distance += (bounce.speed - BRAKING * braking_time / 2) * braking_time;
      bounce.speed -= BRAKING * braking_time;
    }
  if (seconds > braking_time)
    {
      bounce.distance *= exp (-RETURN_RATE * (seconds - braking_time));
      bounce.speed = -RETURN_RATE * bounce.distance;
    }
  return bounce;
}
