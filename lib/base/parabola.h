/* The parabola that is nearest to some samples, by least squares.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <glib.h>

/* value + slope x + bend x^2 */
typedef struct
{
  double value, slope, bend;
} FxParabola;

/* `weights` may be NULL for equal ones. With only two distinct x the parabola is a line, and with one
 * it is level. */
FxParabola fx_parabola_fit (const double *x, const double *y, const double *weights, guint count);

static inline double
fx_parabola_at (FxParabola parabola, double x)
{
  return parabola.value + (parabola.slope + parabola.bend * x) * x;
}
