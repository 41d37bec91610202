/* A symmetric matrix that is zero away from its diagonal, and its Cholesky factor.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <glib.h>

typedef struct
{
  guint size;
  guint reach;    /* how far from the diagonal an entry can be */
  double *values; /* of each row, those up to the diagonal */
} FxBandMatrix;

void fx_band_matrix_init (FxBandMatrix *matrix, guint size, guint reach);
void fx_band_matrix_clear (FxBandMatrix *matrix);
void fx_band_matrix_zero (FxBandMatrix *matrix);

/* The column is at most the row, and within reach of it. */
static inline double *
fx_band_matrix_at (const FxBandMatrix *matrix, guint row, guint column)
{
  return &matrix->values[(gsize) (row + 1) * matrix->reach + column];
}

/* In place. FALSE, and the matrix is spoilt, unless it is positive definite. */
gboolean fx_band_matrix_factor (FxBandMatrix *matrix);

/* For a factored matrix. Replaces the right-hand side with the solution. */
void fx_band_matrix_solve (const FxBandMatrix *matrix, double *vector);
