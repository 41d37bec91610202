/* Rows of pixels as files store them, and as four floats from 0 to 1 with the alpha multiplied in.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <glib.h>

typedef enum
{
  FX_ALPHA_NONE,
  FX_ALPHA_STRAIGHT,
  FX_ALPHA_PREMULTIPLIED,
} FxAlpha;

typedef struct
{
  int n_colors;  /* 1 for grey, 3 for RGB, or 4 for inks */
  int n_samples; /* with the alpha, which follows the colours, and any others */
  int depth;     /* 1 or 2 bytes for a sample, in this machine's order */
  FxAlpha alpha;
  gboolean inverted; /* 0 is white for grey, and full for an ink */
} FxSamples;

static inline gsize
fx_samples_get_bytes (FxSamples samples, int count)
{
  return (gsize) count * samples.n_samples * samples.depth;
}

/* Inks are mixed by the simplest formula, which is for a file that has no profile. */
void fx_samples_unpack (FxSamples samples, const void *row, int count, float *pixels);

/* To RGBA with straight alpha, at a depth. What overshoots is cut off. */
void fx_samples_pack (const float *pixels, int count, int depth, void *row);

/* From that to bytes, a step apart: three of RGB if it is opaque, and otherwise four with the alpha
 * multiplied in. */
void
fx_samples_store (const void *row, int count, int depth, gboolean opaque, guchar *to, gssize step);
