/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "parabola.h"

static double
weight_at (const double *weights, guint index)
{
  return weights ? weights[index] : 1;
}

/* With l and q as x and x^2 less their means, two unknowns are left. */
FxParabola
fx_parabola_fit (const double *x, const double *y, const double *weights, guint count)
{
  double total = 0, sum_x = 0, sum_square = 0, sum_y = 0, ll = 0, lq = 0, qq = 0, ly = 0, qy = 0;
  FxParabola fit = { 0 };

  for (guint i = 0; i < count; i++)
    {
      double weight = weight_at (weights, i);

      total += weight;
      sum_x += weight * x[i];
      sum_square += weight * x[i] * x[i];
      sum_y += weight * y[i];
    }
  if (total == 0)
    return fit;

  for (guint i = 0; i < count; i++)
    {
      double weight = weight_at (weights, i);
      double l = x[i] - sum_x / total, q = x[i] * x[i] - sum_square / total;

      ll += weight * l * l;
      lq += weight * l * q;
      qq += weight * q * q;
      ly += weight * l * y[i];
      qy += weight * q * y[i];
    }

  double determinant = ll * qq - lq * lq;

  if (determinant > 1e-9 * ll * qq)
    {
      fit.slope = (ly * qq - qy * lq) / determinant;
      fit.bend = (qy * ll - ly * lq) / determinant;
    }
  else if (ll > 0)
    fit.slope = ly / ll;
  fit.value = (sum_y - fit.slope * sum_x - fit.bend * sum_square) / total;
  return fit;
}
