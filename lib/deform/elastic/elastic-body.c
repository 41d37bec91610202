/* Makes the finite elements of an elastic sheet from its size, tuning and pins.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "elastic.h"

#define LEAST_CELLS 2

/* In cells. A line moves onto the edge of a pin unless that would leave an element thinner than this. */
#define THINNEST_CELL 0.15

/* With no pins, all the anchors together are this many times as stiff as the material, and they hold
 * the middle more than the rim. One pinned node could turn for ever, so it keeps a part of them. */
#define ANCHORS 1.0
#define MIDDLE_BIAS 0.8
#define PIVOT_SHARE 0.02

/* The mass is whatever gives the slowest swing this many Hz at the default modulus. A fixed density
 * would leave a long thin beam swinging for minutes. */
#define USUAL_FREQUENCY 2.0
#define LOWEST_FREQUENCY 1.2
#define HIGHEST_FREQUENCY 8.0

/* The share of the slowest swing's damping that is in the material, and so damps faster ones more. */
#define VISCOUS_SHARE 0.25

double
fx_elastic_get_omega (const FxElastic *elastic)
{
  return 2 * G_PI
         * fx_clamp (USUAL_FREQUENCY * sqrt (elastic->tuning.modulus / FX_ELASTIC_DEFAULT.modulus),
                     LOWEST_FREQUENCY, HIGHEST_FREQUENCY);
}

double
fx_elastic_get_anchoring (const FxElastic *elastic, guint node)
{
  FxVec out = fx_vec_sub (fx_elastic_get_place (elastic, node), (FxVec){ 0.5, 0.5 });

  return elastic->anchoring * elastic->solid.nodes[node].area
         * (1 + MIDDLE_BIAS * (1 - 2 * fx_vec_dot (out, out)));
}

static double *
line_at (FxMesh *mesh, guint axis, guint index)
{
  return &g_array_index (mesh->lines[axis], double, index);
}

static guint
find_nearest_line (FxMesh *mesh, guint axis, double place)
{
  FxCell cell = fx_mesh_find_cell (mesh, (FxVec){ place, place });
  guint index = axis == 0 ? cell.column : cell.row;

  return index + (2 * place > *line_at (mesh, axis, index) + *line_at (mesh, axis, index + 1));
}

/* Each line moves once, for the first pin that wants it. */
static void
move_line_to (FxMesh *mesh, guint axis, double place)
{
  guint cells = fx_mesh_count_lines (mesh, axis) - 1;
  guint index = CLAMP (find_nearest_line (mesh, axis, place), 1, cells - 1);
  double room =
      MIN (place - *line_at (mesh, axis, index - 1), *line_at (mesh, axis, index + 1) - place);

  if (*line_at (mesh, axis, index) == (double) index / cells && room >= THINNEST_CELL / cells)
    *line_at (mesh, axis, index) = place;
}

static void
lay_lines (const FxElastic *elastic, FxMesh *lines)
{
  FxVec size = fx_deformer_get_rect (&elastic->base).size;
  double cell = MAX (size.x, size.y) / elastic->tuning.resolution;

  fx_mesh_set_net (lines, (FxNet){ { .size = { 1, 1 } },
                                   (guint) MAX (LEAST_CELLS, round (size.x / cell)),
                                   (guint) MAX (LEAST_CELLS, round (size.y / cell)) });
  for (guint i = 0; i < elastic->pins->len; i++)
    for (guint axis = 0; axis < 2; axis++)
      {
        FxRect pin = g_array_index (elastic->pins, FxRect, i);

        move_line_to (lines, axis, fx_vec_along (pin.origin, axis));
        move_line_to (lines, axis, fx_vec_along (fx_vec_add (pin.origin, pin.size), axis));
      }
}

static void
pin_nodes (FxElastic *elastic, FxRect pin)
{
  FxMesh *lines = &elastic->lines;
  FxVec end = fx_vec_add (pin.origin, pin.size);

  for (guint row = find_nearest_line (lines, 1, pin.origin.y);
       row <= find_nearest_line (lines, 1, end.y); row++)
    for (guint column = find_nearest_line (lines, 0, pin.origin.x);
         column <= find_nearest_line (lines, 0, end.x); column++)
      elastic->solid.nodes[row * (elastic->solid.columns + 1) + column] =
          (FxSolidNode){ .area =
                             elastic->solid.nodes[row * (elastic->solid.columns + 1) + column].area,
                         .pinned = TRUE };
}

static void
hold (FxElastic *elastic)
{
  FxVec size = fx_deformer_get_rect (&elastic->base).size;
  FxSolid *solid = &elastic->solid;
  guint n_pinned = 0;

  for (guint i = 0; i < elastic->pins->len; i++)
    pin_nodes (elastic, g_array_index (elastic->pins, FxRect, i));
  for (guint node = 0; node < solid->n_nodes; node++)
    n_pinned += solid->nodes[node].pinned;
  for (guint side = 0; side < 2 && n_pinned == 0 && elastic->base.framed; side++)
    pin_nodes (elastic, (FxRect){ { side, 0 }, { 0, 1 } });

  elastic->anchoring = ANCHORS / (size.x * size.y)
                       * (n_pinned == 0   ? 1
                          : n_pinned == 1 ? PIVOT_SHARE
                                          : 0);
  for (guint node = 0; node < solid->n_nodes; node++)
    solid->nodes[node].anchoring = fx_elastic_get_anchoring (elastic, node);
}

static void
give_mass (FxElastic *elastic)
{
  FxSolid *solid = &elastic->solid;
  double omega = fx_elastic_get_omega (elastic), damping = elastic->tuning.damping;

  elastic->softest = fx_solid_find_softest (solid);
  solid->density = elastic->softest / (omega * omega);
  solid->drag = 2 * (1 - VISCOUS_SHARE) * damping * omega;
  solid->viscosity = 2 * VISCOUS_SHARE * damping / omega;
}

void
fx_elastic_build (FxElastic *elastic)
{
  FxRect rect = fx_deformer_get_rect (&elastic->base);
  FxMesh lines;

  fx_mesh_init (&lines);
  lay_lines (elastic, &lines);

  guint row_length = fx_mesh_count_lines (&lines, 0),
        count = row_length * fx_mesh_count_lines (&lines, 1);
  FxVec *homes = g_new (FxVec, count), *offsets = g_new (FxVec, count);
  gboolean same_nodes = fx_mesh_equal (&lines, &elastic->lines);
  FxSolid old = elastic->solid;

  for (guint node = 0; node < count; node++)
    {
      FxVec place = fx_mesh_node (&lines, node % row_length, node / row_length);

      homes[node] = fx_rect_at (rect, place);
      offsets[node] = fx_elastic_get_offset (elastic, place);
    }

  fx_solid_init (&elastic->solid, row_length - 1, count / row_length - 1, homes,
                 elastic->tuning.poisson);
  for (guint node = 0; node < count; node++)
    {
      elastic->solid.nodes[node].offset = offsets[node];
      elastic->solid.nodes[node].velocity = same_nodes ? old.nodes[node].velocity : (FxVec){ 0 };
    }
  g_free (homes);
  g_free (offsets);
  fx_solid_clear (&old);
  fx_mesh_clear (&elastic->lines);
  elastic->lines = lines;
  elastic->knots = g_renew (FxElasticKnot, elastic->knots, count);
  elastic->stale = FALSE;
  hold (elastic);
  give_mass (elastic);
  fx_elastic_look (elastic);
}
