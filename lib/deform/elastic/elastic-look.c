/* What is seen of an elastic sheet: a smooth surface through its nodes, and its stress as a tint.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "elastic.h"

#include "deform/folds.h"

#include <stddef.h>
#include <string.h>

/* The map is checked for folds at this many steps to an element, with room for what lies between. */
#define PROBES 3
#define LEAST_PROBES 12
#define LEAST_AREA 0.15

#define TINT_OPACITY 0.8

/* From no stress to the scale's. */
static const FxColor heat[] = {
  { 0.15, 0.35, 0.95, 0 }, { 0.05, 0.7, 0.85, 0.9 }, { 0.35, 0.82, 0.3, 1 },
  { 1, 0.82, 0.1, 1 },     { 0.9, 0.12, 0.1, 1 },
};

/* Of one member of the knots. It is 0 beside a pinned neighbour, so that a pinned area lies still. */
static FxVec
get_slope (const FxElastic *elastic, guint node, guint axis, gsize member)
{
  const FxSolid *solid = &elastic->solid;
  FxVec place = fx_elastic_get_place (elastic, node);
  guint stride = axis == 0 ? 1 : solid->columns + 1;
  guint back = node - (fx_vec_along (place, axis) > 0) * stride,
        on = node + (fx_vec_along (place, axis) < 1) * stride;

  if (solid->nodes[node].pinned
      && ((back != node && solid->nodes[back].pinned) || (on != node && solid->nodes[on].pinned)))
    return (FxVec){ 0 };

  return fx_vec_scale (fx_vec_sub (G_STRUCT_MEMBER (FxVec, &elastic->knots[on], member),
                                   G_STRUCT_MEMBER (FxVec, &elastic->knots[back], member)),
                       1
                           / fx_vec_along (fx_vec_sub (fx_elastic_get_place (elastic, on),
                                                       fx_elastic_get_place (elastic, back)),
                                           axis));
}

typedef struct
{
  const FxElasticKnot *corners[2][2]; /* by row */
  FxVec share;
  FxRect rect;
} Spot;

static Spot
find_spot (const FxElastic *elastic, FxVec place)
{
  FxCell cell = fx_mesh_find_cell (&elastic->lines, place);
  FxRect rect = fx_mesh_get_cell_rect (&elastic->lines, cell);
  gsize row_length = elastic->solid.columns + 1;
  const FxElasticKnot *first = &elastic->knots[cell.row * row_length + cell.column];

  return (Spot){ { { first, first + 1 }, { first + row_length, first + row_length + 1 } },
                 fx_rect_get_share (rect, fx_rect_clamp (rect, place)),
                 rect };
}

static inline FxVec
hermite (FxVec from, FxVec from_slope, FxVec to, FxVec to_slope, double t, double length)
{
  return fx_vec_add (fx_vec_lerp (from, to, t * t * (3 - 2 * t)),
                     fx_vec_scale (fx_vec_lerp (from_slope, fx_vec_scale (to_slope, -1), t),
                                   t * (1 - t) * length));
}

/* The surface where it crosses one of the lines that run down, at the height of a spot. */
static FxElasticKnot
cut_line (const Spot *spot, guint side)
{
  const FxElasticKnot *top = spot->corners[0][side], *foot = spot->corners[1][side];

  return (FxElasticKnot){
    hermite (top->offset, top->down, foot->offset, foot->down, spot->share.y, spot->rect.size.y),
    hermite (top->across, top->twist, foot->across, foot->twist, spot->share.y, spot->rect.size.y)
  };
}

/* The elements are bilinear, and their kinks would show. The net is in shares of the size. */
static void
sample_row (const FxElastic *elastic, FxNet net, guint row, FxVec *offsets)
{
  FxVec start = fx_rect_at (net.rect, (FxVec){ 0, (double) row / net.rows });
  double step = net.rect.size.x / MAX (net.columns, 1);

  for (guint column = 0; column <= net.columns;)
    {
      Spot spot = find_spot (elastic, (FxVec){ start.x + column * step, start.y });
      FxElasticKnot left = cut_line (&spot, 0), right = cut_line (&spot, 1);
      double share = spot.share.x;

      do
        {
          offsets[column++] = hermite (left.offset, left.across, right.offset, right.across, share,
                                       spot.rect.size.x);
          share = MAX (0, (start.x + column * step - spot.rect.origin.x) / spot.rect.size.x);
        }
      while (column <= net.columns && share <= 1);
    }
}

static void
sample_net (const FxElastic *elastic, FxNet net, FxVec *offsets)
{
  if (elastic->flat)
    memset (offsets, 0, fx_net_count_points (net) * sizeof *offsets);
  for (gsize row = 0; row <= net.rows && !elastic->flat; row++)
    sample_row (elastic, net, row, offsets + row * (net.columns + 1));
}

FxVec
fx_elastic_get_offset (const FxElastic *elastic, FxVec place)
{
  FxVec offset = { 0 };

  if (!elastic->flat)
    sample_row (elastic, (FxNet){ { place }, 0, 1 }, 0, &offset);
  return offset;
}

static void
prevent_folds (FxElastic *elastic)
{
  FxNet net = { fx_deformer_get_rect (&elastic->base),
                MAX (PROBES * elastic->solid.columns, LEAST_PROBES),
                MAX (PROBES * elastic->solid.rows, LEAST_PROBES) };

  fx_mesh_set_net (&elastic->probe_mesh, net);
  g_array_set_size (elastic->probes, fx_net_count_points (net));

  FxVec *probes = (FxVec *) elastic->probes->data;

  sample_net (elastic, fx_net_get_shares (net, net.rect), probes);
  elastic->shown =
      fx_folds_find_share (&elastic->probe_mesh, &probes->x, sizeof *probes, LEAST_AREA);
}

static FxStress
add_stress (FxStress sum, FxStress part, double share)
{
  return (FxStress){ sum.xx + part.xx * share, sum.yy + part.yy * share, sum.xy + part.xy * share };
}

/* A node has the mean of the elements around it, with their signs, so a neutral line stays cool. */
static void
gather_stress (FxElastic *elastic)
{
  const FxSolid *solid = &elastic->solid;

  for (guint element = 0; element < solid->n_elements; element++)
    {
      FxStrain strain = fx_solid_strain (solid, element);
      FxStress stress = fx_element_get_stress (&solid->elements[element], &strain);

      for (guint i = 0; i < 4; i++)
        {
          guint node = fx_solid_get_corner (solid, element, i);

          elastic->knots[node].stress =
              add_stress (elastic->knots[node].stress, stress,
                          solid->elements[element].area / 4 / solid->nodes[node].area);
        }
    }
}

void
fx_elastic_look (FxElastic *elastic)
{
  const FxSolid *solid = &elastic->solid;
  double behind = 1 - fx_stepper_get_blend (&elastic->stepper);

  elastic->flat = TRUE;
  for (guint node = 0; node < solid->n_nodes; node++)
    {
      FxVec offset =
          fx_vec_sub (solid->nodes[node].offset, fx_vec_scale (solid->nodes[node].change, behind));

      elastic->knots[node] = (FxElasticKnot){ offset };
      elastic->flat &= fx_vec_equal (offset, (FxVec){ 0 });
    }
  if (elastic->flat)
    return;

  for (guint node = 0; node < solid->n_nodes; node++)
    {
      elastic->knots[node].across = get_slope (elastic, node, 0, offsetof (FxElasticKnot, offset));
      elastic->knots[node].down = get_slope (elastic, node, 1, offsetof (FxElasticKnot, offset));
    }
  for (guint node = 0; node < solid->n_nodes; node++)
    elastic->knots[node].twist = get_slope (elastic, node, 1, offsetof (FxElasticKnot, across));
  if (elastic->tuning.stress_scale > 0)
    gather_stress (elastic);
  prevent_folds (elastic);
}

FxVec
fx_elastic_map (const FxDeformer *deformer, FxCell cell, FxVec point)
{
  const FxElastic *elastic = (const FxElastic *) deformer;
  FxVec offset =
      fx_elastic_get_offset (elastic, fx_rect_get_share (fx_deformer_get_rect (deformer), point));

  return fx_vec_add (point, fx_vec_scale (offset, elastic->shown));
}

void
fx_elastic_map_net (FxDeformer *deformer, const FxCell *cell, FxNet net, FxVec *points)
{
  const FxElastic *elastic = (const FxElastic *) deformer;

  sample_net (elastic, fx_net_get_shares (net, fx_deformer_get_rect (deformer)), points);
  for (guint row = 0; row <= net.rows; row++)
    for (guint column = 0; column <= net.columns; column++, points++)
      *points = fx_vec_add (fx_net_at (net, column, row), fx_vec_scale (*points, elastic->shown));
}

static FxWash
get_heat (guint index)
{
  FxColor color = heat[index];
  double alpha = TINT_OPACITY * color.alpha;

  return (FxWash){ (float) (color.red * alpha), (float) (color.green * alpha),
                   (float) (color.blue * alpha), (float) alpha };
}

static FxWash
get_tint (const FxElastic *elastic, FxVec place)
{
  const guint last = G_N_ELEMENTS (heat) - 1;
  Spot spot = find_spot (elastic, place);
  FxStress stress = { 0 };

  for (guint row = 0; row < 2; row++)
    for (guint column = 0; column < 2; column++)
      stress = add_stress (stress, spot.corners[row][column]->stress,
                           (column ? spot.share.x : 1 - spot.share.x)
                               * (row ? spot.share.y : 1 - spot.share.y));

  double level = last
                 * MIN (1, fx_stress_get_von_mises (stress) * elastic->tuning.modulus
                               / elastic->tuning.stress_scale);
  guint below = MIN ((guint) level, last - 1);

  return fx_wash_mix (get_heat (below), get_heat (below + 1), level - below);
}

gboolean
fx_elastic_shade_net (FxDeformer *deformer, FxNet net, FxWash *washes)
{
  const FxElastic *elastic = (const FxElastic *) deformer;

  if (elastic->flat || elastic->tuning.stress_scale == 0)
    return FALSE;

  for (guint row = 0; row <= net.rows; row++)
    for (guint column = 0; column <= net.columns; column++)
      *washes++ = get_tint (elastic, fx_rect_get_share (fx_deformer_get_rect (deformer),
                                                        fx_net_at (net, column, row)));
  return TRUE;
}
