/* The formulas are those of the shaders.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-brush-private.h"

#include "gtk-fx-lanes-private.h"
#include "gtk-fx-scan-private.h"
#include "render/gtk-fx-taps-private.h"

G_STATIC_ASSERT (LANES <= GTK_FX_SPARE_PIXELS);

/* Memory is asked for this early. */
#define ROWS_AHEAD 8

/* What varies over a polygon. A place is in shares of a texel, from the centre of the first. */
enum
{
  U,
  V,
  RED,
  GREEN,
  BLUE,
  ALPHA,
  RAMPS,
  N_VALUES = RAMPS + GTK_FX_BRUSH_RAMPS,
};

typedef struct
{
  double at_origin[N_VALUES], across[N_VALUES], down[N_VALUES];
  float steps[N_VALUES];
  float firsts[N_VALUES]; /* at the start of the span */
  gssize texels_ahead;    /* to what a pixel ROWS_AHEAD further down shows */
  GtkFxTaps taps[2];
} Values;

static const Ints lane_numbers = { 0, 1, 2, 3, 4, 5, 6, 7 };

FX_INLINE void
set_value (Values *values, guint which, FxLinear value)
{
  values->at_origin[which] = fx_linear_at (value, (FxVec){ 0.5, 0.5 });
  values->across[which] = value.slope.x;
  values->down[which] = value.slope.y;
  values->steps[which] = (float) value.slope.x;
}

FX_INLINE void
set_values (Values *values, const GtkFxBrush *brush)
{
  set_value (values, U,
             fx_linear_above (fx_linear_scale (brush->u, WHOLE * brush->image.width), WHOLE / 2.0));
  set_value (
      values, V,
      fx_linear_above (fx_linear_scale (brush->v, WHOLE * brush->image.height), WHOLE / 2.0));
  for (guint i = 0; i < 4; i++)
    set_value (values, RED + i, brush->wash[i]);
  for (guint i = 0; i < GTK_FX_BRUSH_RAMPS; i++)
    set_value (values, RAMPS + i, brush->ramps[i]);

  FxVec ahead = fx_vec_limit (
      fx_vec_scale ((FxVec){ values->down[U], values->down[V] }, (double) ROWS_AHEAD / WHOLE),
      2 * ROWS_AHEAD);

  values->texels_ahead = (gssize) ahead.y * brush->image.width + (gssize) ahead.x;
  values->taps[0] =
      gtk_fx_taps_along ((FxVec){ values->across[U] / WHOLE, values->across[V] / WHOLE });
  values->taps[1] = gtk_fx_taps_along ((FxVec){ values->down[U] / WHOLE, values->down[V] / WHOLE });
}

FX_INLINE Floats
get_value (const Values *values, guint which, Floats along)
{
  return values->firsts[which] + along * values->steps[which];
}

/* The image's own row, if the span lies on it texel for pixel, and otherwise NULL. */
FX_INLINE const guint32 *
find_straight_run (const GtkFxPixels *image, const Values *values, int length)
{
  const float slip = 0.25F, u = values->firsts[U] + slip, v = values->firsts[V] + slip;

  if (values->taps[1].gaps > 0
      || !((fabsf (values->steps[U] - WHOLE) + fabsf (values->steps[V])) * (float) length < slip
           && u >= 0 && u < (float) (WHOLE * (image->width - length + 1)) && v >= 0
           && v < (float) (WHOLE * image->height)))
    return NULL;
  if ((int) u % WHOLE != 0 || (int) v % WHOLE != 0)
    return NULL;
  return gtk_fx_pixels_get_row (image, (int) v / WHOLE) + (int) u / WHOLE;
}

/* Neighbours in a row are fetched together. One beyond its end has no share. */
FX_INLINE Words
sample_rows (const GtkFxPixels *image, Words starts, Words share)
{
  typedef guint64 Pairs __attribute__ ((vector_size (sizeof (Words))));
  guint64 pairs[LANES];

#pragma GCC unroll 8
  for (guint i = 0; i < LANES; i++)
    memcpy (&pairs[i], image->data + starts[i], sizeof *pairs);

  Floats low = (Floats) (Pairs){ pairs[0], pairs[1], pairs[4], pairs[5] },
         high = (Floats) (Pairs){ pairs[2], pairs[3], pairs[6], pairs[7] };

  return lanes_mix (
      (Words) (Floats){ low[0], low[2], high[0], high[2], low[4], low[6], high[4], high[6] },
      (Words) (Floats){ low[1], low[3], high[1], high[3], low[5], low[7], high[5], high[7] },
      share);
}

FX_INLINE Words
tap (const GtkFxPixels *image, const Values *values, Floats u, Floats v)
{
  Words x = lanes_round (u, (float) (WHOLE * (image->width - 1))),
        y = lanes_round (v, (float) (WHOLE * (image->height - 1)));
  Words upper = y / WHOLE * (guint) image->width + x / WHOLE;
  Words lower = upper + ((Words) (-(Ints) (y % WHOLE) >> 31) & (guint) image->width);

  /* A slanted span crosses a row of the image at every step, which the processor cannot foresee. */
  __builtin_prefetch (image->data + upper[0] + values->texels_ahead);
  __builtin_prefetch (image->data + upper[LANES / 2] + values->texels_ahead);
  return lanes_mix (sample_rows (image, upper, x % WHOLE), sample_rows (image, lower, x % WHOLE),
                    y % WHOLE);
}

FX_INLINE Words
sample (const GtkFxPixels *image, const Values *values, Floats along)
{
  const GtkFxTaps *taps = values->taps;
  const guint count = (taps[0].gaps + 1) * (taps[1].gaps + 1);
  Floats u = get_value (values, U, along), v = get_value (values, V, along);
  Halves even = { 0 }, odd = { 0 };

  if (count == 1)
    return tap (image, values, u, v);

  for (guint row = 0; row <= taps[1].gaps; row++)
    for (guint column = 0; column <= taps[0].gaps; column++)
      {
        FxVec offset =
            fx_vec_add (fx_vec_scale (taps[0].step, WHOLE * (column - taps[0].gaps / 2.0)),
                        fx_vec_scale (taps[1].step, WHOLE * (row - taps[1].gaps / 2.0)));
        Halves texels = (Halves) tap (image, values, u + (float) offset.x, v + (float) offset.y);

        even += texels & 255;
        odd += texels >> 8;
      }
  return lanes_divide ((Words) even, count) | lanes_divide ((Words) odd, count) << 8;
}

FX_INLINE Words
wash (GtkFxWashKind kind, Words texels, const Values *values, Floats along)
{
  Floats opaque = lanes_to_floats (texels >> 24), alpha = get_value (values, ALPHA, along);
  Floats weight = opaque * (kind == GTK_FX_WASH_OF_FACET ? alpha : opaque * (1.0F / 255));
  Words tint = lanes_round (get_value (values, RED, along) * weight, 255) << 16
               | lanes_round (get_value (values, GREEN, along) * weight, 255) << 8
               | lanes_round (get_value (values, BLUE, along) * weight, 255);

  if (kind == GTK_FX_WASH_OF_VERTEX)
    alpha *= opaque * (1.0F / 255);
  return lanes_add (lanes_scale (texels & 0xffffff, lanes_round ((1 - alpha) * WHOLE, WHOLE)), tint)
         | (texels & 0xff000000);
}

FX_INLINE Floats
get_coverage (GtkFxRampKind kind, const Values *values, Floats along)
{
  Floats ramps[GTK_FX_BRUSH_RAMPS];

#pragma GCC unroll 4
  for (guint i = 0; i < GTK_FX_BRUSH_RAMPS; i++)
    {
      ramps[i] = lanes_clamp (get_value (values, RAMPS + i, along), 1);
      if (kind == GTK_FX_RAMPS_FADES)
        ramps[i] *= ramps[i] * (3 - 2 * ramps[i]);
    }
  if (kind == GTK_FX_RAMPS_SIDES)
    return lanes_clamp (ramps[0] + ramps[2] - 1, 1) * lanes_clamp (ramps[1] + ramps[3] - 1, 1);
  return ramps[0] * ramps[1] * ramps[2] * ramps[3];
}

/* Whether the ramps leave all of a stretch of the span. */
FX_INLINE gboolean
is_covered (const Values *values, int first, int last)
{
  gboolean covered = TRUE;

#pragma GCC unroll 4
  for (guint i = RAMPS; i < N_VALUES; i++)
    covered &= values->firsts[i] + values->steps[i] * (float) (values->steps[i] < 0 ? last : first)
               > 1 - 0.25F / WHOLE;
  return covered;
}

FX_INLINE Words
blend (GtkFxBlend kind, Words paint, Words pixels)
{
  if (kind == GTK_FX_BLEND_OVER)
    pixels = lanes_scale (pixels, WHOLE - lanes_get_alpha_share (paint));
  else if (kind == GTK_FX_BLEND_FILL_UP)
    paint = lanes_scale (paint, lanes_round (lanes_to_floats (~pixels >> 24) * WHOLE
                                                 / (lanes_to_floats (paint >> 24) + G_MINFLOAT),
                                             WHOLE));
  return lanes_add (paint, pixels);
}

/* Lanes beyond the end get no paint, which leaves a pixel as it is in every blend. */
FX_INLINE void
paint_span (const GtkFxBrush *brush, const Values *values, guint32 *pixels, int length)
{
  const guint32 *run = brush->image.data ? find_straight_run (&brush->image, values, length) : NULL;
  const float opacity = (float) (WHOLE * brush->opacity);
  const gboolean all_whole =
      brush->ramp_kind == GTK_FX_RAMPS_NONE || is_covered (values, 0, length - 1);
  const gboolean hides =
      brush->image.opaque && brush->blend == GTK_FX_BLEND_OVER && opacity >= WHOLE;

  if (run && hides && all_whole && brush->wash_kind == GTK_FX_WASH_NONE)
    {
      memcpy (pixels, run, length * sizeof *pixels);
      return;
    }

  for (int done = 0; done < length; done += LANES)
    {
      gboolean whole = all_whole || is_covered (values, done, done + LANES - 1);
      Floats along = lanes_to_floats ((Words) (lane_numbers + done));
      Words paint = run                 ? lanes_load (run + done)
                    : brush->image.data ? sample (&brush->image, values, along)
                                        : (Words){ 0 } + brush->color;

      if (brush->wash_kind != GTK_FX_WASH_NONE)
        paint = wash (brush->wash_kind, paint, values, along);
      if (!whole)
        paint = lanes_scale (
            paint, lanes_round (get_coverage (brush->ramp_kind, values, along) * opacity, WHOLE));
      else if (opacity < WHOLE)
        paint = lanes_scale (paint, lanes_round ((Floats){ 0 } + opacity, WHOLE));

      if (!(hides && whole && done + LANES <= length))
        paint = blend (brush->blend, paint & (Words) ((lane_numbers + done - length) >> 31),
                       lanes_load (pixels + done));
      memcpy (pixels + done, &paint, sizeof paint);
    }
}

FX_INLINE void
paint_rows (const GtkFxBrush *shared, const FxVec *corners, guint n_corners)
{
  /* A copy cannot be changed by a store to the pixels, so it stays in registers. */
  const GtkFxBrush brush = *shared;
  GtkFxScan scan;
  Values values;

  gtk_fx_scan_init (&scan, corners, n_corners, brush.target.width, brush.target.height);
  set_values (&values, &brush);
  for (int y = scan.first_row, start, end; y < scan.end_row; y++)
    {
      gtk_fx_scan_get_span (&scan, y, &start, &end);
      if (start >= end)
        continue;

#pragma omp simd
      for (guint i = 0; i < N_VALUES; i++)
        values.firsts[i] =
            (float) (values.at_origin[i] + values.across[i] * start + values.down[i] * y);
      __builtin_prefetch (gtk_fx_pixels_get_row (&brush.target, y + ROWS_AHEAD) + start);
      paint_span (&brush, &values, gtk_fx_pixels_get_row (&brush.target, y) + start, end - start);
    }
}

FX_VECTORIZED static void
fill (const GtkFxBrush *brush, const FxVec *corners, guint n_corners)
{
  paint_rows (brush, corners, n_corners);
}

void
gtk_fx_brush_fill (const GtkFxBrush *brush, const FxVec *corners, guint n_corners)
{
  fill (brush, corners, n_corners);
}
