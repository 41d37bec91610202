/* Strokes without GL, by the formulas of gl/shaders/stroke.frag.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-software-painter-private.h"

#include "gtk-fx-scan-private.h"

#define TINY 1e-4
#define MAX_TAPS 8

/* Where red, green, blue and alpha are in a pixel. */
static const guint shifts[] = { 16, 8, 0, 24 };

typedef struct
{
  GtkFxPixels target, image;
  float colors[2][4];
  double pixel;
} Brush;

static void
add_texel (float sum[4], guint32 texel, double weight)
{
  for (guint c = 0; c < 4; c++)
    sum[c] += (float) (texel >> shifts[c] & 255) * (float) weight;
}

/* The image spans the stroke, so a tapered part squeezes many rows into a pixel. They are averaged,
 * or thin lines would sparkle there. The sum is 0 to 255. */
static void
sample_across (const Brush *brush, double u, double offset, double radius, float sum[4])
{
  const GtkFxPixels *image = &brush->image;
  double per_px = 0.5 / MAX (radius, TINY);
  int taps = (int) fx_clamp (image->height * per_px * brush->pixel + 0.5, 1, MAX_TAPS);

  /* One copy further on, so that it is not negative. */
  double x = (u - floor (u) + 1) * image->width - 0.5, across = x - (int) x;
  int left = (int) x % image->width, right = (left + 1) % image->width;

  for (int tap = 0; tap < taps; tap++)
    {
      double v = 0.5 + (offset + ((tap + 0.5) / taps - 0.5) * brush->pixel) * per_px;
      double y = fx_clamp (v * image->height - 0.5, 0, image->height - 1), down = y - (int) y;
      const guint32 *top = gtk_fx_pixels_get_row (image, (int) y);
      const guint32 *bottom = gtk_fx_pixels_get_row (image, MIN ((int) y + 1, image->height - 1));

      add_texel (sum, top[left], (1 - across) * (1 - down) / taps);
      add_texel (sum, top[right], across * (1 - down) / taps);
      add_texel (sum, bottom[left], (1 - across) * down / taps);
      add_texel (sum, bottom[right], across * down / taps);
    }
}

/* The share of the way between the two mitres is the same on both sides of a joint, so the gradient
 * and the image bend around it unbroken. A stroke that is thinner than a pixel covers only its width. */
static guint32
shade (const Brush *brush, const FxSegment *segment, FxVec place, guint32 below)
{
  const FxSegmentEnd *ends = segment->ends;
  double from = ends[0].slant * place.y, to = ends[1].slant * place.y;
  double share = fx_clamp ((place.x - from) / MAX (segment->length + to - from, TINY), 0, 1);
  double radius = ends[0].radius + (ends[1].radius - ends[0].radius) * share;
  double beyond = place.x - fx_clamp (place.x, 0, segment->length);
  double offset = sqrt (beyond * beyond + place.y * place.y);
  double coverage = MIN (radius - offset + brush->pixel / 2, 2 * radius) / brush->pixel;

  if (coverage <= 0)
    return below;

  double along = place.x - (from + (to - from) * share);
  float blend = (float) fx_clamp (segment->blend + segment->blend_rate * along, 0, 1);
  float strength = (float) (MIN (coverage, 1) * segment->opacity);
  float texel[4] = { 0 };
  guint32 result = 0;

  if (brush->image.data)
    sample_across (brush, segment->u + segment->u_rate * along, copysign (offset, place.y), radius,
                   texel);
  else
    add_texel (texel, G_MAXUINT32, 1);

  for (guint c = 0; c < 4; c++)
    {
      float color = brush->colors[0][c] + (brush->colors[1][c] - brush->colors[0][c]) * blend;
      guint32 level = (guint32) (color * strength * texel[c] + 0.499F);

      result |= MAX (level, below >> shifts[c] & 255) << shifts[c];
    }
  return result;
}

static void
paint_segment (const Brush *brush, const FxSegment *segment, const GtkFxCanvas *canvas)
{
  const GtkFxPixels *target = &brush->target;
  FxAffine to_pixels = gtk_fx_canvas_to_pixels (canvas);
  FxAffine frame = fx_affine_after (fx_segment_get_frame (segment), fx_affine_invert (to_pixels));
  FxPolygon outline =
      fx_segment_get_outline (segment, gtk_fx_canvas_get_rect (canvas), brush->pixel);
  GtkFxScan scan;

  fx_polygon_map (&outline, to_pixels);
  gtk_fx_scan_init (&scan, outline.points, outline.n_points, target->width, target->height);
  for (int y = scan.first_row, start, end; y < scan.end_row; y++)
    {
      guint32 *row = gtk_fx_pixels_get_row (target, y);

      gtk_fx_scan_get_span (&scan, y, &start, &end);
      for (int x = start; x < end; x++)
        row[x] =
            shade (brush, segment, fx_affine_point (frame, (FxVec){ x + 0.5, y + 0.5 }), row[x]);
    }
}

void
gtk_fx_software_stroke (GtkFxPixels target,
                        const FxDrawList *list,
                        const FxOp *op,
                        const GtkFxCanvas *canvas)
{
  Brush brush = { .target = target, .pixel = gtk_fx_canvas_get_pixel (canvas) };

  if (op->image)
    brush.image = op->image->pixels;
  for (guint i = 0; i < 2; i++)
    fx_color_premultiply (op->colors[i], brush.colors[i]);
  for (guint i = 0; i < op->count; i++)
    paint_segment (&brush, fx_draw_list_segment (list, op, i), canvas);
}
