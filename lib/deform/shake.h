/* A shake of the head: sideways swings that die away.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"

/* In seconds. */
#define FX_SHAKE_DURATION 0.45

/* In px, with so many seconds left. */
static inline double
fx_shake_get_offset (double left)
{
  const double reach = 14, swings = 3;
  double share = left / FX_SHAKE_DURATION;

  return reach * share * sin (2 * G_PI * swings * share);
}
