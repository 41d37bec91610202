/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "keyframes.h"

void
fx_keyframes_init (FxKeyframes *keyframes)
{
  keyframes->times = g_array_new (FALSE, FALSE, sizeof (double));
  keyframes->values = g_array_new (FALSE, FALSE, sizeof (double));
}

void
fx_keyframes_clear (FxKeyframes *keyframes)
{
  g_clear_pointer (&keyframes->times, g_array_unref);
  g_clear_pointer (&keyframes->values, g_array_unref);
}

void
fx_keyframes_remove_all (FxKeyframes *keyframes)
{
  g_array_set_size (keyframes->times, 0);
  g_array_set_size (keyframes->values, 0);
}

static double
get_time (const FxKeyframes *keyframes, guint index)
{
  return g_array_index (keyframes->times, double, index);
}

static guint
count_earlier (const FxKeyframes *keyframes, double time)
{
  guint low = 0, high = keyframes->times->len;

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (get_time (keyframes, middle) < time)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

gboolean
fx_keyframes_add (FxKeyframes *keyframes, double time, const double *values, guint count)
{
  guint index = count_earlier (keyframes, time);

  if (index < keyframes->times->len && get_time (keyframes, index) == time)
    g_array_remove_range (keyframes->values, index * count, count);
  else if (keyframes->times->len < FX_MAX_KEYFRAMES)
    g_array_insert_val (keyframes->times, index, time);
  else
    return FALSE;

  g_array_insert_vals (keyframes->values, index * count, values, count);
  return TRUE;
}

gboolean
fx_keyframes_sample (const FxKeyframes *keyframes, double time, double *values)
{
  if (keyframes->times->len == 0)
    return FALSE;

  gsize count = keyframes->values->len / keyframes->times->len;
  guint next = MIN (count_earlier (keyframes, time), keyframes->times->len - 1),
        last = MAX (next, 1) - 1;
  const double *from = &g_array_index (keyframes->values, double, last *count);
  const double *to = &g_array_index (keyframes->values, double, next *count);
  double start = get_time (keyframes, last);
  double share =
      next > last ? fx_clamp ((time - start) / (get_time (keyframes, next) - start), 0, 1) : 0;

  for (gsize i = 0; i < count; i++)
    values[i] = from[i] * (1 - share) + to[i] * share;
  return TRUE;
}
