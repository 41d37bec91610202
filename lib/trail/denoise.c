/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "denoise.h"

#include "base/parabola.h"

#define LEAST_REACH 2
#define MOST_POINTS (2 * FX_DENOISE_REACH + 1)

/* In px: a curve that misses a point by this much is not what the hand drew. */
#define NOISE 1.0

/* Fits each coordinate against the length along the points. Far ones count less, so that the result
 * does not jump as they come into reach. */
static gboolean
fit (const FxVec *points, guint count, guint index, guint reach, FxVec *fitted)
{
  guint first = index - MIN (index, reach), n = MIN (count, index + reach + 1) - first;
  double lengths[MOST_POINTS] = { 0 }, weights[MOST_POINTS] = { 0 };
  double x[MOST_POINTS] = { 0 }, y[MOST_POINTS] = { 0 };

  for (guint i = 0; i < n; i++)
    {
      const FxVec *point = &points[first + i];
      double away = ((double) (first + i) - index) / (reach + 1);

      lengths[i] = i > 0 ? lengths[i - 1] + fx_vec_distance (point[-1], *point) : 0;
      weights[i] = (1 - away * away) * (1 - away * away);
      x[i] = point->x - points[index].x;
      y[i] = point->y - points[index].y;
    }

  FxParabola across = fx_parabola_fit (lengths, x, weights, n);
  FxParabola down = fx_parabola_fit (lengths, y, weights, n);

  for (guint i = 0; i < n; i++)
    if (hypot (fx_parabola_at (across, lengths[i]) - x[i], fx_parabola_at (down, lengths[i]) - y[i])
        >= NOISE)
      return FALSE;

  *fitted = fx_vec_add (points[index], (FxVec){ fx_parabola_at (across, lengths[index - first]),
                                                fx_parabola_at (down, lengths[index - first]) });
  return TRUE;
}

FxVec
fx_denoise (const FxVec *points, guint count, guint index)
{
  FxVec fitted;

  for (guint reach = FX_DENOISE_REACH; reach >= LEAST_REACH; reach--)
    if (fit (points, count, index, reach, &fitted))
      return fitted;
  return points[index];
}
