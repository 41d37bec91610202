/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "shrink.h"

#include "base/vectorize.h"

#include <string.h>

#define LOBES 3

/* In pixels. Less is the rounding of a part that was given in shares. */
#define SLIP 1e-6

static double
lanczos (double x)
{
  double angle = G_PI * x;

  return fabs (x) < SLIP ? 1 : LOBES * sin (angle) * sin (angle / LOBES) / (angle * angle);
}

/* Taps that would fall outside the picture are left out, and the rest count for more. */
static FxTaps
find_taps (double middle, double step, double reach, int length, float *weights)
{
  int first = (int) fx_clamp (ceil (middle - reach), 0, length - 1);
  int count = (int) fx_clamp (floor (middle + reach), first, length - 1) - first + 1;
  double sum = 0;

  for (int i = 0; i < count; i++)
    sum += weights[i] = (float) lanczos ((first + i - middle) / step);
  for (int i = 0; i < count; i++)
    weights[i] = (float) (weights[i] / sum);
  return (FxTaps){ first, count, weights };
}

static void
plan_axis (FxShrink *shrink, guint axis, FxVec size, FxRect part, int count)
{
  double start = fx_vec_along (part.origin, axis), step = fx_vec_along (part.size, axis) / count;
  gboolean is_copy = fabs (step - 1) * count < SLIP && fabs (start - round (start)) < SLIP;
  double reach = is_copy ? 0.5 : LOBES * MAX (step, 1);
  gsize most = (gsize) ceil (2 * reach) + 1;

  shrink->taps[axis] = g_new (FxTaps, count);
  shrink->weights[axis] = g_new (float, most *count);
  for (int i = 0; i < count; i++)
    shrink->taps[axis][i] =
        find_taps (start + (i + 0.5) * step - 0.5, MAX (step, 1), reach,
                   (int) fx_vec_along (size, axis), shrink->weights[axis] + most * i);
  if (axis == 1)
    shrink->n_sums = (int) MIN (count, ceil ((2 * reach + 1) / step) + 1);
}

static int
get_end (const FxTaps *taps)
{
  return taps->first + taps->count;
}

void
fx_shrink_init (FxShrink *shrink, FxVec size, FxRect part, int width, int height)
{
  g_assert (width > 0 && height > 0);

  *shrink = (FxShrink){ width, height };
  plan_axis (shrink, 0, size, part, width);
  plan_axis (shrink, 1, size, part, height);
  shrink->first_column = shrink->taps[0][0].first;
  shrink->n_columns = get_end (&shrink->taps[0][width - 1]) - shrink->first_column;
  shrink->sums = g_new0 (float, (gsize) 4 * shrink->n_columns * shrink->n_sums);
  shrink->result = g_new (float, (gsize) 4 * width);
}

void
fx_shrink_clear (FxShrink *shrink)
{
  for (guint axis = 0; axis < 2; axis++)
    {
      g_free (shrink->taps[axis]);
      g_free (shrink->weights[axis]);
    }
  g_free (shrink->sums);
  g_free (shrink->result);
  *shrink = (FxShrink){ 0 };
}

gboolean
fx_shrink_needs_next_row (const FxShrink *shrink)
{
  return shrink->n_taken < shrink->height
         && shrink->n_added >= shrink->taps[1][shrink->n_taken].first;
}

static float *
get_sum (const FxShrink *shrink, int row)
{
  return shrink->sums + (gsize) 4 * shrink->n_columns * (row % shrink->n_sums);
}

FX_VECTORIZED static void
add_weighted (float *restrict sum, const float *restrict row, float weight, int count)
{
#pragma omp simd
  for (int i = 0; i < count; i++)
    sum[i] += weight * row[i];
}

/* Rows are combined first, since that runs along memory, and leaves few to be narrowed. */
void
fx_shrink_add_row (FxShrink *shrink, const float *row)
{
  const FxTaps *taps = shrink->taps[1];
  int y = shrink->n_added++;

  while (shrink->n_begun < shrink->height && taps[shrink->n_begun].first <= y)
    shrink->n_begun++;
  for (int i = shrink->n_taken; i < shrink->n_begun; i++)
    add_weighted (get_sum (shrink, i), row, taps[i].weights[y - taps[i].first],
                  4 * shrink->n_columns);
}

FX_VECTORIZED static void
narrow (const FxShrink *shrink, const float *sum)
{
  typedef float Pixel __attribute__ ((vector_size (16), aligned (4), may_alias));

  for (int x = 0; x < shrink->width; x++)
    {
      const FxTaps *taps = &shrink->taps[0][x];
      const Pixel *pixels = (const Pixel *) sum + (taps->first - shrink->first_column);
      Pixel total = { 0 };

      for (int i = 0; i < taps->count; i++)
        total += taps->weights[i] * pixels[i];
      ((Pixel *) shrink->result)[x] = total;
    }
}

float *
fx_shrink_take_row (FxShrink *shrink)
{
  if (shrink->n_taken == shrink->n_begun
      || get_end (&shrink->taps[1][shrink->n_taken]) > shrink->n_added)
    return NULL;

  float *sum = get_sum (shrink, shrink->n_taken++);

  narrow (shrink, sum);
  memset (sum, 0, sizeof (float) * 4 * shrink->n_columns);
  return shrink->result;
}
