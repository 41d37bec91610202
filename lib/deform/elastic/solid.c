/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "solid.h"

#include <string.h>

#define INVERSE_ITERATIONS 12
#define MOST_HALVINGS 12

/* The share of an energy that may be rounding, which must not refuse the last small steps. */
#define ROUNDING 1e-12

void
fx_solid_init (FxSolid *solid, guint columns, guint rows, const FxVec *homes, double poisson)
{
  guint n_nodes = (columns + 1) * (rows + 1), n_elements = columns * rows;

  *solid = (FxSolid){ columns,
                      rows,
                      n_nodes,
                      n_elements,
                      g_new0 (FxSolidNode, n_nodes),
                      g_new (FxElement, n_elements),
                      .strains = g_new0 (FxStrain, n_elements),
                      .forces = g_new (double, (gsize) 2 * n_nodes),
                      .solution = g_new (double, (gsize) 2 * n_nodes) };
  fx_band_matrix_init (&solid->matrix, 2 * n_nodes, 2 * (MIN (columns, rows) + 2) + 1);
  for (guint element = 0; element < n_elements; element++)
    {
      FxQuad corners;

      for (guint i = 0; i < 4; i++)
        corners.corners[i] = homes[fx_solid_get_corner (solid, element, i)];
      fx_element_init (&solid->elements[element], &corners, poisson);
      for (guint i = 0; i < 4; i++)
        solid->nodes[fx_solid_get_corner (solid, element, i)].area +=
            solid->elements[element].area / 4;
    }
}

void
fx_solid_clear (FxSolid *solid)
{
  g_clear_pointer (&solid->nodes, g_free);
  g_clear_pointer (&solid->elements, g_free);
  g_clear_pointer (&solid->strains, g_free);
  g_clear_pointer (&solid->forces, g_free);
  g_clear_pointer (&solid->solution, g_free);
  fx_band_matrix_clear (&solid->matrix);
}

/* Equations run across the shorter side first, which keeps the matrix's band narrow. */
static guint
get_equation (const FxSolid *solid, guint node)
{
  guint row_length = solid->columns + 1;

  return 2
         * (solid->columns <= solid->rows
                ? node
                : node % row_length * (solid->rows + 1) + node / row_length);
}

static FxVec
read_pair (const FxSolid *solid, const double *vector, guint node)
{
  const double *pair = vector + get_equation (solid, node);

  return (FxVec){ pair[0], pair[1] };
}

static void
add_pair (const FxSolid *solid, double *vector, guint node, FxVec value)
{
  double *pair = vector + get_equation (solid, node);

  if (solid->nodes[node].pinned)
    return;

  pair[0] += value.x;
  pair[1] += value.y;
}

FxStrain
fx_solid_strain (const FxSolid *solid, guint element)
{
  FxVec offsets[4];

  for (guint i = 0; i < 4; i++)
    offsets[i] = solid->nodes[fx_solid_get_corner (solid, element, i)].offset;
  return fx_element_strain (&solid->elements[element], offsets);
}

/* The linear stiffness times `gain`, turned with the element, and that of its tension against a turn. */
static void
add_element (FxSolid *solid, guint index, const FxStrain *strain, double gain, double tension)
{
  const FxElement *element = &solid->elements[index];
  guint equations[4];
  gboolean pinned[4];

  for (guint i = 0; i < 4; i++)
    {
      equations[i] = get_equation (solid, fx_solid_get_corner (solid, index, i));
      pinned[i] = solid->nodes[fx_solid_get_corner (solid, index, i)].pinned;
    }

  for (gsize a = 0; a < 4; a++)
    for (gsize b = 0; b < 4; b++)
      if (equations[b] <= equations[a] && !pinned[a] && !pinned[b])
        {
          const double *x = &element->stiffness[2 * a][2 * b],
                       *y = &element->stiffness[2 * a + 1][2 * b];
          FxVec upper = fx_vec_turn ((FxVec){ x[0], x[1] }, strain->turn),
                lower = fx_vec_turn ((FxVec){ y[0], y[1] }, strain->turn);
          FxVec spin = fx_vec_scale (strain->spins[a], tension),
                turn = fx_vec_scale (strain->turn, gain);
          FxVec left = fx_vec_add (fx_vec_turn ((FxVec){ upper.x, lower.x }, turn),
                                   fx_vec_scale (spin, strain->spins[b].x));
          FxVec right = fx_vec_add (fx_vec_turn ((FxVec){ upper.y, lower.y }, turn),
                                    fx_vec_scale (spin, strain->spins[b].y));

          *fx_band_matrix_at (&solid->matrix, equations[a], equations[b]) += left.x;
          *fx_band_matrix_at (&solid->matrix, equations[a] + 1, equations[b]) += left.y;
          *fx_band_matrix_at (&solid->matrix, equations[a] + 1, equations[b] + 1) += right.y;
          if (a != b)
            *fx_band_matrix_at (&solid->matrix, equations[a], equations[b] + 1) += right.x;
        }
}

/* What resists a node's own change, with `inertia` for each unit of its area. */
static double
get_diagonal (const FxSolidNode *node, double inertia)
{
  return node->pinned ? 1 : node->anchoring + inertia * node->area;
}

static void
begin_matrix (FxSolid *solid, double inertia)
{
  fx_band_matrix_zero (&solid->matrix);
  for (guint node = 0; node < solid->n_nodes; node++)
    for (guint equation = get_equation (solid, node), end = equation + 2; equation < end;
         equation++)
      *fx_band_matrix_at (&solid->matrix, equation, equation) =
          get_diagonal (&solid->nodes[node], inertia);
}

/* Inverse iteration, from a shape that has a part in any sway or turn. */
double
fx_solid_find_softest (FxSolid *solid)
{
  gsize size = solid->matrix.size * sizeof (double);
  double softest = 0;

  begin_matrix (solid, 0);
  for (guint element = 0; element < solid->n_elements; element++)
    add_element (solid, element, &(FxStrain){ .turn = { 1, 0 } }, 1, 0);
  if (!fx_band_matrix_factor (&solid->matrix))
    return 0;

  for (guint i = 0; i < solid->matrix.size; i++)
    solid->solution[i] = 1 + (double) i / solid->matrix.size;
  for (guint round = 0; round < INVERSE_ITERATIONS; round++)
    {
      double work = 0, mass = 0;

      memset (solid->forces, 0, size);
      for (guint node = 0; node < solid->n_nodes; node++)
        add_pair (solid, solid->forces, node,
                  fx_vec_scale (read_pair (solid, solid->solution, node),
                                solid->nodes[node].area * (round > 0 ? softest : 1)));
      memcpy (solid->solution, solid->forces, size);
      fx_band_matrix_solve (&solid->matrix, solid->solution);
      for (guint node = 0; node < solid->n_nodes; node++)
        {
          FxVec shape = read_pair (solid, solid->solution, node);

          work += fx_vec_dot (shape, read_pair (solid, solid->forces, node));
          mass += fx_vec_dot (shape, shape) * solid->nodes[node].area;
        }
      softest = mass > 0 ? work / mass : 0;
    }
  return softest;
}

static double
get_inertia (const FxSolid *solid, double step)
{
  return solid->density * (1 / step + solid->drag) / step;
}

/* All but the elements' forces, with the node's momentum as one. */
static FxVec
get_outer_force (const FxSolid *solid, const FxSolidNode *node, double step)
{
  return fx_vec_add (fx_vec_sub (node->load, fx_vec_scale (node->offset, node->anchoring)),
                     fx_vec_scale (node->velocity, solid->density * node->area / step));
}

/* Where it would buckle, the true matrix is not positive. Leaving out compression makes it so. */
static gboolean
factor (FxSolid *solid, double step)
{
  for (guint attempt = 0; attempt < 2; attempt++)
    {
      begin_matrix (solid, get_inertia (solid, step));
      for (guint element = 0; element < solid->n_elements; element++)
        {
          const FxStrain *strain = &solid->strains[element];

          add_element (solid, element, strain, 1 + solid->viscosity / step,
                       attempt == 0 ? strain->tension : MAX (0, strain->tension));
        }
      if (fx_band_matrix_factor (&solid->matrix))
        return TRUE;
    }
  return FALSE;
}

/* Backward Euler seeks the least of one potential. This is what the nodes' changes add to it. */
static double
measure_gain (const FxSolid *solid, double step)
{
  double gain = 0;

  for (const FxSolidNode *node = solid->nodes; node < solid->nodes + solid->n_nodes; node++)
    gain +=
        get_diagonal (node, get_inertia (solid, step)) * fx_vec_dot (node->change, node->change) / 2
        - fx_vec_dot (get_outer_force (solid, node, step), node->change);

  for (guint element = 0; element < solid->n_elements; element++)
    {
      const FxStrain *start = &solid->strains[element];
      FxVec offsets[4], changes[4];

      for (guint i = 0; i < 4; i++)
        {
          const FxSolidNode *node = &solid->nodes[fx_solid_get_corner (solid, element, i)];

          offsets[i] = fx_vec_add (node->offset, node->change);
          changes[i] = fx_vec_turn (node->change, (FxVec){ start->turn.x, -start->turn.y });
        }
      gain +=
          fx_element_strain (&solid->elements[element], offsets).energy
          - (1 + ROUNDING) * start->energy
          + solid->viscosity / (2 * step) * fx_element_measure (&solid->elements[element], changes);
    }
  return gain;
}

static void
take_share (FxSolid *solid, double share)
{
  for (guint node = 0; node < solid->n_nodes; node++)
    solid->nodes[node].change =
        share > 0 ? fx_vec_scale (read_pair (solid, solid->solution, node), share) : (FxVec){ 0 };
}

/* One step of Newton's method, cut short until it lowers the potential. */
void
fx_solid_step (FxSolid *solid, double step)
{
  guint halvings = 0;

  memset (solid->solution, 0, solid->matrix.size * sizeof (double));
  for (guint node = 0; node < solid->n_nodes; node++)
    add_pair (solid, solid->solution, node, get_outer_force (solid, &solid->nodes[node], step));
  for (guint element = 0; element < solid->n_elements; element++)
    {
      solid->strains[element] = fx_solid_strain (solid, element);
      for (guint i = 0; i < 4; i++)
        add_pair (solid, solid->solution, fx_solid_get_corner (solid, element, i),
                  solid->strains[element].forces[i]);
    }

  if (factor (solid, step))
    fx_band_matrix_solve (&solid->matrix, solid->solution);
  else
    halvings = MOST_HALVINGS;
  for (; halvings <= MOST_HALVINGS; halvings++)
    {
      take_share (solid, halvings < MOST_HALVINGS ? ldexp (1, -(int) halvings) : 0);
      if (measure_gain (solid, step) <= 0)
        break;
    }

  for (FxSolidNode *node = solid->nodes; node < solid->nodes + solid->n_nodes; node++)
    {
      node->offset = fx_vec_add (node->offset, node->change);
      node->velocity = fx_vec_scale (node->change, 1 / step);
    }
}
