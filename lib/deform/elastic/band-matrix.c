/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "band-matrix.h"

#include <math.h>
#include <string.h>

void
fx_band_matrix_init (FxBandMatrix *matrix, guint size, guint reach)
{
  *matrix = (FxBandMatrix){ size, reach, g_new0 (double, (gsize) size *(reach + 1)) };
}

void
fx_band_matrix_clear (FxBandMatrix *matrix)
{
  g_clear_pointer (&matrix->values, g_free);
}

void
fx_band_matrix_zero (FxBandMatrix *matrix)
{
  memset (matrix->values, 0, sizeof (double) * matrix->size * (matrix->reach + 1));
}

/* Four sums do not wait for each other. */
static inline double
dot (const double *a, const double *b, guint count)
{
  double sums[4] = { 0 };
  guint i = 0;

  for (; i + 4 <= count; i += 4)
    {
      sums[0] += a[i] * b[i];
      sums[1] += a[i + 1] * b[i + 1];
      sums[2] += a[i + 2] * b[i + 2];
      sums[3] += a[i + 3] * b[i + 3];
    }
  for (; i < count; i++)
    sums[0] += a[i] * b[i];
  return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

static guint
get_first_column (const FxBandMatrix *matrix, guint row)
{
  return row - MIN (row, matrix->reach);
}

/* The diagonal is left as its reciprocal. */
gboolean
fx_band_matrix_factor (FxBandMatrix *matrix)
{
  for (guint row = 0; row < matrix->size; row++)
    {
      guint first = get_first_column (matrix, row);
      double *own = fx_band_matrix_at (matrix, row, first);

      for (guint count = 0; first + count < row; count++)
        {
          const double *other = fx_band_matrix_at (matrix, first + count, first);

          own[count] = (own[count] - dot (own, other, count)) * other[count];
        }

      double pivot = own[row - first] - dot (own, own, row - first);

      if (!(pivot > 0))
        return FALSE;
      own[row - first] = 1 / sqrt (pivot);
    }
  return TRUE;
}

void
fx_band_matrix_solve (const FxBandMatrix *matrix, double *vector)
{
  for (guint row = 0; row < matrix->size; row++)
    {
      guint first = get_first_column (matrix, row);

      vector[row] =
          (vector[row] - dot (fx_band_matrix_at (matrix, row, first), vector + first, row - first))
          * *fx_band_matrix_at (matrix, row, row);
    }

  for (guint row = matrix->size; row-- > 0;)
    {
      double value = vector[row] *= *fx_band_matrix_at (matrix, row, row);

      for (guint column = get_first_column (matrix, row); column < row; column++)
        vector[column] -= *fx_band_matrix_at (matrix, row, column) * value;
    }
}
