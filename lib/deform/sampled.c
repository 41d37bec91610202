/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "sampled.h"

/* As many as a script can give in a fraction of a frame. In px, no cell is narrower than the second. */
#define N_CELLS 500
#define NARROWEST_CELL 6

/* An answer is wild when it is this many times the longer side away, or of so many px if that is more. */
#define WILD_SIDES 10
#define LEAST_WILD_SIDE 1000

/* In px. */
#define LEAST_SHIFT 0.01

/* In cells: the neighbour of a point that goes to the origin is no further from there. */
#define LONGEST_STRIDE 4

/* The first and the last point are asked for this far inside, so that an answer of (0, 0) is rare. */
#define NUDGE 1e-9

/* Catmull-Rom's weights for four points in a row. Past an end the row goes on straight. */
typedef struct
{
  guint indices[4];
  double weights[4];
} Blend;

static Blend
find_blend (double share, guint n_cells)
{
  double place = fx_clamp (share, 0, 1) * n_cells;
  guint cell = MIN ((guint) place, n_cells - 1);
  double t = place - cell, s = 1 - t;
  Blend blend = { { MAX (cell, 1) - 1, cell, cell + 1, MIN (cell + 2, n_cells) },
                  { -t * s * s / 2, s * (1 + t - 1.5 * t * t), t * (1 + s - 1.5 * s * s),
                    -s * t * t / 2 } };
  double *weights = blend.weights;

  if (cell == 0)
    {
      weights[1] += weights[0];
      weights[2] -= weights[0];
    }
  if (cell + 1 == n_cells)
    {
      weights[2] += weights[3];
      weights[1] -= weights[3];
    }
  return blend;
}

static FxVec
blend_row (const FxVec *row, gsize stride, const Blend *blend)
{
  FxVec sum = { 0 };

  for (guint i = 0; i < 4; i++)
    sum = fx_vec_add (sum, fx_vec_scale (row[blend->indices[i] * stride], blend->weights[i]));
  return sum;
}

static gboolean
is_flat (const FxDeformer *deformer)
{
  return ((const FxSampled *) deformer)->shifts->len == 0;
}

/* The samples are taken to cover the present size, which may have changed since. */
static FxVec
map (const FxDeformer *deformer, FxCell cell, FxVec point)
{
  const FxSampled *sampled = (const FxSampled *) deformer;

  if (is_flat (deformer))
    return point;

  FxVec share = fx_rect_get_share (fx_deformer_get_rect (deformer), point);
  Blend across = find_blend (share.x, sampled->net.columns),
        down = find_blend (share.y, sampled->net.rows);
  gsize stride = sampled->net.columns + 1;

  for (guint i = 0; i < 4; i++)
    point = fx_vec_add (
        point, fx_vec_scale (blend_row ((FxVec *) sampled->shifts->data + down.indices[i] * stride,
                                        1, &across),
                             down.weights[i]));
  return point;
}

static void
map_net (FxDeformer *deformer, const FxCell *cell, FxNet net, FxVec *points)
{
  for (guint row = 0; row <= net.rows; row++)
    for (guint column = 0; column <= net.columns; column++)
      *points++ = map (deformer, (FxCell){ 0 }, fx_net_at (net, column, row));
}

static gboolean
advance_nothing (FxDeformer *deformer, double seconds)
{
  return FALSE;
}

static void
reset (FxDeformer *deformer)
{
  g_array_set_size (((FxSampled *) deformer)->shifts, 0);
}

void
fx_sampled_init (FxSampled *sampled)
{
  sampled->klass = (FxDeformerClass){ NULL, advance_nothing, map, is_flat, reset, map_net };
  sampled->shifts = g_array_new (FALSE, FALSE, sizeof (FxVec));
  fx_deformer_init (&sampled->base, &sampled->klass);
}

void
fx_sampled_clear (FxSampled *sampled)
{
  g_clear_pointer (&sampled->shifts, g_array_unref);
  fx_deformer_clear (&sampled->base);
}

gboolean
fx_sampled_is_wild (const FxSampled *sampled, FxVec answer)
{
  FxVec size = sampled->base.size;

  return !(fx_vec_length (answer) <= WILD_SIDES * MAX (LEAST_WILD_SIDE, MAX (size.x, size.y)));
}

static FxNet
get_net (FxRect rect)
{
  double cell = MAX (NARROWEST_CELL, sqrt (rect.size.x * rect.size.y / N_CELLS));
  double most = N_CELLS / 2.0;

  return (FxNet){ rect, (guint) fx_clamp (round (rect.size.x / cell), 1, most),
                  (guint) fx_clamp (round (rect.size.y / cell), 1, most) };
}

/* For a map that has worked, and now answers (0, 0). Arithmetic hands a NaN on, and a failure does not. */
static gboolean
has_shrunk_away (const FxSampled *sampled, FxSampleFunc ask, gpointer data)
{
  return sampled->net.columns > 0 && isnan (ask (data, (FxVec){ NAN, NAN }).x);
}

/* It goes from the far corner, so that a point's neighbour is known before the origin is near. The
 * function may do anything to the deformer, so that changes only at the end. */
FxSampling
fx_sampled_take (FxSampled *sampled, FxSampleFunc ask, gpointer data, FxVec *point, FxVec *answer)
{
  FxNet net = get_net (fx_deformer_get_rect (&sampled->base));
  guint count = fx_net_count_points (net), stride = net.columns + 1;
  double reach = LONGEST_STRIDE * (net.rect.size.x / net.columns + net.rect.size.y / net.rows);
  g_autoptr (GArray) answers = g_array_new (FALSE, FALSE, sizeof (FxVec));
  FxVec *points = &g_array_index (g_array_set_size (answers, count), FxVec, 0);
  gboolean is_moved = FALSE;

  for (guint i = count; i-- > 0;)
    {
      guint neighbour = i % stride < net.columns ? i + 1 : i + stride;

      *point = i > 0 ? fx_net_at (net, i % stride, i / stride) : (FxVec){ NUDGE, NUDGE };
      if (i == count - 1)
        *point = fx_vec_sub (*point, (FxVec){ NUDGE, NUDGE });
      *answer = points[i] = ask (data, *point);

      gboolean is_lost = answer->x == 0 && answer->y == 0
                         && (neighbour < count ? fx_vec_length (points[neighbour]) > reach
                                               : !has_shrunk_away (sampled, ask, data));

      if (is_lost || fx_sampled_is_wild (sampled, *answer))
        {
          reset (&sampled->base);
          return is_lost ? FX_SAMPLING_LOST : FX_SAMPLING_WILD;
        }
    }

  for (guint i = 0; i < count; i++)
    {
      points[i] = fx_vec_sub (points[i], fx_net_at (net, i % stride, i / stride));
      is_moved |= fx_vec_length (points[i]) > LEAST_SHIFT;
    }
  sampled->net = net;
  reset (&sampled->base);
  g_array_append_vals (sampled->shifts, points, is_moved ? count : 0);
  return FX_SAMPLING_DONE;
}
