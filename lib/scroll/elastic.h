/* What happens past an edge: rubber under a finger, and the bounce without one.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"

/* How far content goes past the edge of a view when a finger pulls it, and the inverse. */
double fx_rubber_get_stretch (double pull, double extent);
double fx_rubber_get_pull (double stretch, double extent);

/* The content's share of the finger's speed. */
double fx_rubber_get_slope (double stretch, double extent);

/* Both are positive away from the edge. */
typedef struct
{
  double distance, speed;
} FxBounce;

/* The speed that is left to content which arrives at an edge. */
double fx_bounce_get_launch (double speed, double extent);

/* How much further out a speed carries it. */
double fx_bounce_get_rise (double speed);

FxBounce fx_bounce_advance (FxBounce bounce, double seconds);
