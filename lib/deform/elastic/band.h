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
} FxBand;

void fx_band_init (FxBand *band, guint size, guint reach);
void fx_band_clear (FxBand *band);
void fx_band_zero (FxBand *band);

/* The column is at most the row, and within reach of it. */
static inline double *
fx_band_at (const FxBand *band, guint row, guint column)
{
  return &band->values[(gsize) (row + 1) * band->reach + column];
}

/* In place. FALSE, and the matrix is spoilt, unless it is positive definite. */
gboolean fx_band_factor (FxBand *band);

/* For a factored matrix. Replaces the right-hand side with the solution. */
void fx_band_solve (const FxBand *band, double *vector);
