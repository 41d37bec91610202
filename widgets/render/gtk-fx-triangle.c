/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-triangle-private.h"

/* Two channels of a pixel, with room to multiply each by up to ONE. */
#define PAIR 0x00ff00ffu
#define HALVES 0x00800080u
#define ONE 256

/* What varies over a triangle. */
enum
{
  U,
  V,
  RED,
  GREEN,
  BLUE,
  ALPHA,
  N_VALUES,
};

typedef struct
{
  FxLinear values[N_VALUES]; /* the place in 256ths of a texel, and the wash in 256ths */
  gboolean washed;
} Shading;

static inline guint32
mix (guint32 a, guint32 b, guint32 share)
{
  guint32 even = (a & PAIR) * (ONE - share) + (b & PAIR) * share + HALVES;
  guint32 odd = (a >> 8 & PAIR) * (ONE - share) + (b >> 8 & PAIR) * share + HALVES;

  return (even >> 8 & PAIR) | (odd & ~PAIR);
}

static inline guint32
add_pair (guint32 a, guint32 b)
{
  guint32 sum = (a & PAIR) + (b & PAIR);

  return (sum | (sum >> 8 & PAIR) * 0xff) & PAIR;
}

/* Each channel stops at its top. */
static inline guint32
add (guint32 a, guint32 b)
{
  return add_pair (a, b) | add_pair (a >> 8, b >> 8) << 8;
}

static inline guint32
to_share (guint32 alpha)
{
  return alpha + (alpha >> 7);
}

static inline guint32
round_into (float value, float most)
{
  value = value > 0 ? value : 0;
  return (guint32) (int) ((value < most ? value : most) + 0.5f);
}

static inline guint32
sample (const GtkFxPixels *image, float u, float v)
{
  guint32 x = round_into (u, (float) (ONE * (image->width - 1))),
          y = round_into (v, (float) (ONE * (image->height - 1)));
  const guint32 *upper = image->data + (gsize) (y / ONE) * image->stride + x / ONE;
  const guint32 *lower = y % ONE > 0 ? upper + image->stride : upper;
  guint next = x % ONE > 0;

  if (upper[0] == upper[next] && lower[0] == lower[next] && upper[0] == lower[0])
    return upper[0];
  return mix (mix (upper[0], upper[next], x % ONE), mix (lower[0], lower[next], x % ONE), y % ONE);
}

static inline guint32
wash (guint32 texel, const float values[N_VALUES])
{
  guint32 tint = round_into (values[RED], 255) << 16 | round_into (values[GREEN], 255) << 8
                 | round_into (values[BLUE], 255);
  guint32 rest = mix (texel, 0, round_into (values[ALPHA], ONE)) & 0xffffff;

  return add (rest, mix (0, tint, to_share (texel >> 24))) | (texel & 0xff000000);
}

static inline guint32
blend (GtkFxBlend kind, guint32 paint, guint32 pixel)
{
  guint32 alpha = paint >> 24, room = 255 - (pixel >> 24);

  if (pixel == 0 || (kind == GTK_FX_BLEND_OVER && alpha == 255))
    return paint;
  if (kind == GTK_FX_BLEND_OVER)
    pixel = mix (pixel, 0, to_share (alpha));
  else if (kind == GTK_FX_BLEND_FILL_UP && alpha > room)
    paint = mix (0, paint, (room * ONE + alpha / 2) / alpha);
  return add (paint, pixel);
}

/* As in shaders/patch.frag. */
static double
get_coverage (const FxLinear edges[4], FxVec point)
{
  double inside[4];

  for (guint i = 0; i < 4; i++)
    inside[i] = fx_clamp (fx_linear_at (edges[i], point), 0, 1);
  return MAX (0, inside[0] + inside[2] - 1) * MAX (0, inside[1] + inside[3] - 1);
}

/* Narrows a row to the pixels that lie wholly inside every edge. */
static void
find_core (const FxLinear edges[4], double y, double *from, double *to)
{
  for (const FxLinear *edge = edges; edge < edges + 4; edge++)
    {
      double lack = 1 - fx_linear_at (*edge, (FxVec){ 0.5, y });

      if (edge->slope.x > 0)
        *from = MAX (*from, lack / edge->slope.x);
      else if (edge->slope.x < 0)
        *to = MIN (*to, lack / edge->slope.x);
      else if (lack > 0)
        *to = -1;
    }
}

static void
paint_span (const GtkFxBrush *brush, const Shading *shading, int y, int start, int end)
{
  guint32 *row = brush->target.data + (gsize) y * brush->target.stride;
  guint32 opacity = round_into ((float) brush->opacity * ONE, ONE);
  const GtkFxPixels image = brush->image;
  float firsts[N_VALUES], steps[N_VALUES];
  double core_from = start, core_to = end;

  if (brush->edges)
    find_core (brush->edges, y + 0.5, &core_from, &core_to);
  for (guint i = 0; i < N_VALUES; i++)
    {
      firsts[i] = (float) fx_linear_at (shading->values[i], (FxVec){ start + 0.5, y + 0.5 });
      steps[i] = (float) shading->values[i].slope.x;
    }

  for (int x = start; x < end; x++)
    {
      float along = (float) (x - start);
      guint32 paint = sample (&image, firsts[U] + along * steps[U], firsts[V] + along * steps[V]);

      if (paint == 0)
        continue;
      if (shading->washed)
        {
          float values[N_VALUES];

          for (guint i = RED; i < N_VALUES; i++)
            values[i] = (firsts[i] + along * steps[i]) * (float) (paint >> 24) * (1.0f / 255);
          paint = wash (paint, values);
        }
      if (x < core_from || x > core_to)
        paint = mix (
            0, paint,
            round_into ((float) (ONE * get_coverage (brush->edges, (FxVec){ x + 0.5, y + 0.5 })),
                        ONE));
      if (opacity < ONE)
        paint = mix (0, paint, opacity);
      row[x] = blend (brush->blend, paint, row[x]);
    }
}

static double
get_value (const GtkFxBrush *brush, const FxVertex *vertex, guint which)
{
  const double values[] = { ONE * ((double) vertex->u * brush->image.width - 0.5),
                            ONE * ((double) vertex->v * brush->image.height - 0.5),
                            255.0 * vertex->wash.red,
                            255.0 * vertex->wash.green,
                            255.0 * vertex->wash.blue,
                            (double) ONE * vertex->wash.alpha };

  return values[which];
}

/* FALSE if the triangle has no area. */
static gboolean
fit_shading (const GtkFxBrush *brush,
             const FxVertex *a,
             const FxVertex *b,
             const FxVertex *c,
             Shading *shading)
{
  FxVec origin = { a->x, a->y }, to_b = fx_vec_sub ((FxVec){ b->x, b->y }, origin),
        to_c = fx_vec_sub ((FxVec){ c->x, c->y }, origin);
  double area = fx_vec_cross (to_b, to_c);

  if (!(fabs (area) > 1e-9))
    return FALSE;

  *shading = (Shading){ .washed = a->wash.alpha > 0 || b->wash.alpha > 0 || c->wash.alpha > 0 };
  for (guint i = 0; i < (shading->washed ? N_VALUES : RED); i++)
    {
      double at_a = get_value (brush, a, i), rise_b = get_value (brush, b, i) - at_a,
             rise_c = get_value (brush, c, i) - at_a;
      FxVec slope = fx_vec_scale (
          (FxVec){ rise_b * to_c.y - rise_c * to_b.y, rise_c * to_b.x - rise_b * to_c.x },
          1 / area);

      shading->values[i] = (FxLinear){ slope, at_a - fx_vec_dot (slope, origin) };
    }
  return TRUE;
}

/* The first pixel whose centre is not before a place. */
static int
find_pixel (double place, int count)
{
  return count - (int) (count - fx_clamp (place - 0.5, 0, count));
}

/* An edge is always followed downward, so both of its triangles find the same place. */
static double
cross_row (const FxVertex *upper, const FxVertex *lower, double y)
{
  return upper->x
         + ((double) lower->x - upper->x) * (y - upper->y) / ((double) lower->y - upper->y);
}

static void
order (const FxVertex **upper, const FxVertex **lower)
{
  const FxVertex *first = *upper;

  if (first->y > (*lower)->y)
    {
      *upper = *lower;
      *lower = first;
    }
}

void
gtk_fx_paint_triangle (const GtkFxBrush *brush,
                       const FxVertex *a,
                       const FxVertex *b,
                       const FxVertex *c)
{
  Shading shading;

  order (&a, &b);
  order (&b, &c);
  order (&a, &b);
  if (!brush->target.data || !brush->image.data || !fit_shading (brush, a, b, c, &shading))
    return;

  for (int y = find_pixel (a->y, brush->target.height),
           end = find_pixel (c->y, brush->target.height);
       y < end; y++)
    {
      double centre = y + 0.5;
      int one = find_pixel (cross_row (a, c, centre), brush->target.width);
      int other = find_pixel (centre < b->y ? cross_row (a, b, centre) : cross_row (b, c, centre),
                              brush->target.width);

      if (one != other)
        paint_span (brush, &shading, y, MIN (one, other), MAX (one, other));
    }
}
