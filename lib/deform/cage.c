/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "cage.h"

/* Along one axis: the control points that count at a place, and how much. */
typedef struct
{
  guint first, count;
  double weights[FX_CAGE_MAX_CELLS + 1];
} Span;

/* Bernstein's polynomials, raised one degree at a time. */
static void
weigh_bezier (Span *span, guint degree, double t)
{
  span->first = 0;
  span->weights[0] = 1;
  for (span->count = 1; span->count <= degree; span->count++)
    {
      double carried = 0;

      for (guint i = 0; i < span->count; i++)
        {
          double weight = span->weights[i];

          span->weights[i] = carried + (1 - t) * weight;
          carried = t * weight;
        }
      span->weights[span->count] = carried;
    }
}

/* The point beyond each end is taken as the mirror image of the one within. So the curve reaches
 * the ends, and evenly spaced points give the identity. */
static void
weigh_bspline (Span *span, guint cells, guint cell, double t)
{
  double s = 1 - t;
  double weights[] = { s * s * s / 6, 2.0 / 3 - t * t * (1 - t / 2), 2.0 / 3 - s * s * (1 - s / 2),
                       t * t * t / 6 };
  guint from = cell == 0, to = cell == cells - 1 ? 3 : 4;

  if (from == 1)
    {
      weights[1] += 2 * weights[0];
      weights[2] -= weights[0];
    }
  if (to == 3)
    {
      weights[2] += 2 * weights[3];
      weights[1] -= weights[3];
    }
  span->first = cell + from - 1;
  span->count = to - from;
  for (guint i = from; i < to; i++)
    span->weights[i - from] = weights[i];
}

/* Every kind leaves an end along its last cell, so linear weights continue all of them. */
static void
locate (const FxCage *cage, guint axis, double share, Span *span)
{
  guint cells = cage->cells[axis], cell = (guint) fx_clamp (share * cells, 0, MAX (cells, 1) - 1);
  double t = share * cells - cell;
  gboolean inside = cells > 0 && share >= 0 && share <= 1;

  if (inside && cage->interpolation == FX_INTERPOLATION_BEZIER)
    weigh_bezier (span, cells, share);
  else if (inside && cage->interpolation == FX_INTERPOLATION_BSPLINE)
    weigh_bspline (span, cells, cell, t);
  else
    {
      span->first = cell;
      span->count = cells > 0 ? 2 : 1;
      span->weights[0] = 1 - t;
      span->weights[1] = t;
    }
}

static gsize
get_stride (const FxCage *cage, guint axis)
{
  return axis == 0 ? 1 : (cage->cells[axis - 1] + 1) * get_stride (cage, axis - 1);
}

/* The simplex that holds a point is the path across its cell that takes the axes in the order of
 * their local coordinates, the largest first. */
static FxVec3
blend_simplex (const FxCage *cage, const Span *spans[3])
{
  const FxVec3 *corner = cage->values;
  guint order[] = { 0, 1, 2 }, n_axes = cage->cells[2] > 0 ? 3 : 2;

  for (guint axis = 0; axis < n_axes; axis++)
    {
      corner += spans[axis]->first * get_stride (cage, axis);
      for (guint i = axis; i > 0 && spans[axis]->weights[1] > spans[order[i - 1]]->weights[1]; i--)
        {
          order[i] = order[i - 1];
          order[i - 1] = axis;
        }
    }

  FxVec3 value = *corner;

  for (guint i = 0; i < n_axes; i++)
    {
      const FxVec3 *next = corner + get_stride (cage, order[i]);

      value = fx_vec3_add_scaled (value, fx_vec3_add_scaled (*next, *corner, -1),
                                  spans[order[i]]->weights[1]);
      corner = next;
    }
  return value;
}

/* The other kinds are products, so a row of a net needs the rows and layers blended only once. */
static void
blend_into_line (
    const FxCage *cage, const Span *down, const Span *in, guint first, guint end, FxVec3 *line)
{
  for (guint column = first; column < end; column++)
    line[column] = (FxVec3){ 0 };

  for (guint layer = 0; layer < in->count; layer++)
    for (guint row = 0; row < down->count; row++)
      {
        const FxVec3 *values = cage->values + (in->first + layer) * get_stride (cage, 2)
                               + (down->first + row) * get_stride (cage, 1);
        double weight = in->weights[layer] * down->weights[row];

        for (guint column = first; column < end; column++)
          line[column] = fx_vec3_add_scaled (line[column], values[column], weight);
      }
}

static void
blend_row (const FxCage *cage,
           const Span *across,
           guint count,
           const Span *down,
           const Span *in,
           FxVec3 *values)
{
  FxVec3 line[FX_CAGE_MAX_CELLS + 1] = { 0 };
  guint first = FX_CAGE_MAX_CELLS, end = 0;

  if (cage->interpolation == FX_INTERPOLATION_BARYCENTRIC)
    {
      for (guint i = 0; i < count; i++)
        values[i] = blend_simplex (cage, (const Span *[]){ &across[i], down, in });
      return;
    }

  for (guint i = 0; i < count; i++)
    {
      first = MIN (first, across[i].first);
      end = MAX (end, across[i].first + across[i].count);
    }
  blend_into_line (cage, down, in, first, end, line);
  for (guint i = 0; i < count; i++)
    {
      FxVec3 value = { 0 };

      for (guint k = 0; k < across[i].count; k++)
        value = fx_vec3_add_scaled (value, line[across[i].first + k], across[i].weights[k]);
      values[i] = value;
    }
}

FxVec3
fx_cage_at (const FxCage *cage, FxVec3 share)
{
  Span across, down, in;
  FxVec3 value;

  locate (cage, 0, share.x, &across);
  locate (cage, 1, share.y, &down);
  locate (cage, 2, share.z, &in);
  blend_row (cage, &across, 1, &down, &in, &value);
  return value;
}

void
fx_embedding_init (FxEmbedding *embedding, gboolean clamped)
{
  *embedding = (FxEmbedding){ .clamped = clamped,
                              .spans = g_array_new (FALSE, FALSE, sizeof (Span)),
                              .values = g_array_new (FALSE, FALSE, sizeof (FxVec3)) };
}

void
fx_embedding_clear (FxEmbedding *embedding)
{
  g_clear_pointer (&embedding->spans, g_array_unref);
  g_clear_pointer (&embedding->values, g_array_unref);
}

static void
embed (FxEmbedding *embedding, const FxCage *cage, FxNet net)
{
  embedding->net = net;
  embedding->shape = *cage;
  g_array_set_size (embedding->spans, net.columns + net.rows + 2);
  g_array_set_size (embedding->values, fx_net_count_points (net));
  for (guint i = 0; i < embedding->spans->len; i++)
    {
      guint axis = i > net.columns;
      double share =
          axis == 0 ? fx_net_at (net, i, 0).x : fx_net_at (net, 0, i - net.columns - 1).y;

      locate (cage, axis, embedding->clamped ? fx_clamp (share, 0, 1) : share,
              &g_array_index (embedding->spans, Span, i));
    }
}

const FxVec3 *
fx_embedding_evaluate (FxEmbedding *embedding, const FxCage *cage, FxNet net, double depth)
{
  const FxCage *known = &embedding->shape;
  Span in;

  if (!fx_net_equal (net, embedding->net) || cage->cells[0] != known->cells[0]
      || cage->cells[1] != known->cells[1] || cage->interpolation != known->interpolation)
    embed (embedding, cage, net);

  const Span *across = (Span *) embedding->spans->data, *down = across + net.columns + 1;
  FxVec3 *values = (FxVec3 *) embedding->values->data;

  locate (cage, 2, depth, &in);
  for (gsize row = 0; row <= net.rows; row++)
    blend_row (cage, across, net.columns + 1, &down[row], &in, values + row * (net.columns + 1));
  return values;
}
