/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "samples.h"

#include "base/vectorize.h"

FX_INLINE float
read_sample (const void *row, int depth, int index)
{
  return depth == 1 ? (float) ((const guint8 *) row)[index] * (1.0F / G_MAXUINT8)
                    : (float) ((const guint16 *) row)[index] * (1.0F / G_MAXUINT16);
}

FX_INLINE float
read_color (FxSamples samples, const void *row, int index)
{
  float value = read_sample (row, samples.depth, index);

  return samples.inverted != (samples.n_colors == 4) ? 1 - value : value;
}

FX_INLINE void
unpack (FxSamples samples, const void *restrict row, int count, float *restrict pixels)
{
#pragma omp simd
  for (int x = 0; x < count; x++)
    {
      int at = x * samples.n_samples, next = samples.n_colors > 1;
      float alpha = samples.alpha == FX_ALPHA_NONE
                        ? 1
                        : read_sample (row, samples.depth, at + samples.n_colors);
      float share = (samples.alpha == FX_ALPHA_STRAIGHT ? alpha : 1)
                    * (samples.n_colors == 4 ? read_color (samples, row, at + 3) : 1);
      float *pixel = pixels + (gsize) 4 * x;

      pixel[0] = share * read_color (samples, row, at);
      pixel[1] = share * read_color (samples, row, at + next);
      pixel[2] = share * read_color (samples, row, at + 2 * next);
      pixel[3] = alpha;
    }
}

FX_INLINE gboolean
is_usual (FxSamples samples, FxSamples usual)
{
  return samples.n_colors == usual.n_colors && samples.n_samples == usual.n_samples
         && samples.depth == usual.depth && samples.alpha == usual.alpha && !samples.inverted;
}

/* The usual kinds get loops of their own, with no branches. */
FX_VECTORIZED static void
unpack_any (FxSamples samples, const void *row, int count, float *pixels)
{
  const FxSamples grey = { 1, 1, 1 }, rgb = { 3, 3, 1 }, rgba = { 3, 4, 1, FX_ALPHA_STRAIGHT };

  if (is_usual (samples, rgb))
    unpack (rgb, row, count, pixels);
  else if (is_usual (samples, rgba))
    unpack (rgba, row, count, pixels);
  else if (is_usual (samples, grey))
    unpack (grey, row, count, pixels);
  else
    unpack (samples, row, count, pixels);
}

void
fx_samples_unpack (FxSamples samples, const void *row, int count, float *pixels)
{
  unpack_any (samples, row, count, pixels);
}

FX_INLINE void
pack (const float *restrict pixels, int count, int depth, void *restrict row)
{
  const float full = depth == 1 ? G_MAXUINT8 : G_MAXUINT16;

#pragma omp simd
  for (int x = 0; x < count; x++)
    {
      float alpha = pixels[4 * x + 3], scale = alpha > 1e-6F ? full / alpha : 0;

      for (int i = 4 * x; i < 4 * x + 4; i++)
        {
          float value = pixels[i] * (i == 4 * x + 3 ? full : scale) + 0.5F;
          int whole = (int) CLAMP (value, 0, full);

          if (depth == 1)
            ((guint8 *) row)[i] = (guint8) whole;
          else
            ((guint16 *) row)[i] = (guint16) whole;
        }
    }
}

FX_VECTORIZED static void
pack_any (const float *pixels, int count, int depth, void *row)
{
  if (depth == 1)
    pack (pixels, count, 1, row);
  else
    pack (pixels, count, 2, row);
}

void
fx_samples_pack (const float *pixels, int count, int depth, void *row)
{
  pack_any (pixels, count, depth, row);
}

static guint
read_byte (const void *row, int depth, int index)
{
  return depth == 1 ? ((const guint8 *) row)[index] : (((const guint16 *) row)[index] + 128) / 257;
}

void
fx_samples_store (const void *row, int count, int depth, gboolean opaque, guchar *to, gssize step)
{
  for (int x = 0; x < count; x++, to += step)
    {
      guint alpha = opaque ? 255 : read_byte (row, depth, 4 * x + 3);

      for (int i = 0; i < 3; i++)
        to[i] = (guchar) ((read_byte (row, depth, 4 * x + i) * alpha + 127) / 255);
      if (!opaque)
        to[3] = (guchar) alpha;
    }
}
