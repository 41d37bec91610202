/* Arithmetic on eight pixels at once. It compares by sign bits, since a compiler takes a comparison
 * apart, lane by lane, where the processor's vectors are narrower than these.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/vectorize.h"

#include <glib.h>

#define LANES 8

typedef guint32 Words __attribute__ ((vector_size (4 * LANES)));
typedef gint32 Ints __attribute__ ((vector_size (4 * LANES)));
typedef guint16 Halves __attribute__ ((vector_size (4 * LANES)));
typedef float Floats __attribute__ ((vector_size (4 * LANES)));

/* The share that is all of a channel. */
#define WHOLE 256

FX_INLINE Words
lanes_load (const guint32 *pixels)
{
  Words words;

  memcpy (&words, pixels, sizeof words);
  return words;
}

FX_INLINE Ints
lanes_min (Ints a, Ints b)
{
  return b + ((a - b) & (a - b) >> 31);
}

/* Floats that are not negative are in the order of their bits. */
FX_INLINE Floats
lanes_clamp (Floats value, float most)
{
  return (Floats) lanes_min ((Ints) value & ~((Ints) value >> 31), (Ints) ((Floats){ 0 } + most));
}

FX_INLINE Words
lanes_round (Floats value, float most)
{
  return (Words) __builtin_convertvector(lanes_clamp (value, most) + 0.5F, Ints);
}

FX_INLINE Floats
lanes_to_floats (Words words)
{
  return __builtin_convertvector((Ints) words, Floats);
}

FX_INLINE Words
lanes_mix (Words a, Words b, Words share)
{
  Halves of_b = (Halves) (share | share << 16), of_a = WHOLE - of_b;
  Halves even = ((Halves) a & 255) * of_a + ((Halves) b & 255) * of_b + WHOLE / 2;
  Halves odd = ((Halves) a >> 8) * of_a + ((Halves) b >> 8) * of_b + WHOLE / 2;

  return (Words) (even >> 8 | (odd & 0xff00));
}

FX_INLINE Words
lanes_scale (Words pixels, Words share)
{
  return lanes_mix ((Words){ 0 }, pixels, share);
}

/* Both halves of each word, to the nearest. */
FX_INLINE Words
lanes_divide (Words sums, guint count)
{
  const float share = 1.0F / (float) count;

  return lanes_round (lanes_to_floats (sums & 0xffff) * share, 255)
         | lanes_round (lanes_to_floats (sums >> 16) * share, 255) << 16;
}

/* Each channel stops at its top. */
FX_INLINE Words
lanes_add (Words a, Words b)
{
  Halves even = ((Halves) a & 255) + ((Halves) b & 255);
  Halves odd = ((Halves) a >> 8) + ((Halves) b >> 8);

  return (Words) (((even | -(even >> 8)) & 255) | (odd | -(odd >> 8)) << 8);
}

FX_INLINE Words
lanes_get_alpha_share (Words pixels)
{
  return (pixels >> 24) + (pixels >> 31);
}
