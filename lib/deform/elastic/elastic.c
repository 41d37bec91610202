/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "elastic.h"

/* Forces are in units of the modulus, and lengths are shares of the side of a square as large. */

/* The hand pulls on all that is near its grip, this many times as hard as the slowest swing resists. */
#define HAND 25
#define HAND_RADIUS 0.3
#define LONGEST_PULL 0.9 /* of the longer side */
#define STRONGEST_PULL 0.5

/* The material swells under a pointer. */
#define SWELL 0.55
#define SWELL_RADIUS 0.3

/* Anything smaller than this many cells could slip between the nodes. */
#define LEAST_RADIUS 1.0

/* Of the shorter side. A load that stretches it to double is beyond what linear elements mean. */
#define HEAVIEST_LOAD 1.0

/* Elements that were wound round each other can balance in a knot. A sheet that is still folded this
 * many seconds after a hand left it is drawn flat, over about this many, and starts again. */
#define PATIENCE 1.0
#define SMOOTHING_TIME 0.08

/* Balance is sought in steps of this many radians of the slowest swing. */
#define LEAP 6
#define MOST_LEAPS 200

static double
get_side (const FxElastic *elastic)
{
  FxVec size = fx_deformer_get_rect (&elastic->base).size;

  return sqrt (size.x * size.y);
}

/* 1 at a point in px, and 0 from the radius on. */
static double
get_nearness (const FxElastic *elastic, FxVec place, FxVec point, double radius)
{
  FxRect rect = fx_deformer_get_rect (&elastic->base);
  FxVec away = fx_vec_sub (fx_rect_at (rect, place), point);

  radius *= get_side (elastic);
  away = (FxVec){ away.x / MAX (radius, LEAST_RADIUS * rect.size.x / elastic->solid.columns),
                  away.y / MAX (radius, LEAST_RADIUS * rect.size.y / elastic->solid.rows) };
  return fx_smoothstep (1 - sqrt (fx_vec_dot (away, away)));
}

/* The corners of the element at a place, and their shares of it. */
static void
find_corners (const FxElastic *elastic, FxVec place, FxSolidNode *corners[4], double parts[4])
{
  const FxSolid *solid = &elastic->solid;
  FxCell cell = fx_mesh_find_cell (&elastic->lines, place);
  FxVec share = fx_rect_get_share (fx_mesh_get_cell_rect (&elastic->lines, cell), place);

  for (guint i = 0; i < 4; i++)
    {
      corners[i] =
          &solid->nodes[fx_solid_get_corner (solid, cell.row * solid->columns + cell.column, i)];
      parts[i] = (i == 1 || i == 2 ? share.x : 1 - share.x) * (i >= 2 ? share.y : 1 - share.y);
    }
}

static void
apply_load (FxElastic *elastic, FxLoad load)
{
  FxVec size = fx_deformer_get_rect (&elastic->base).size;
  FxVec force = fx_vec_limit (fx_vec_scale (load.force, 1 / elastic->tuning.modulus),
                              HEAVIEST_LOAD * MIN (size.x, size.y));
  FxSolidNode *corners[4];
  double parts[4];

  find_corners (elastic, load.place, corners, parts);
  for (guint i = 0; i < 4; i++)
    corners[i]->load = fx_vec_add (corners[i]->load, fx_vec_scale (force, parts[i]));
}

/* From the point that is held to where the hand wants it. */
static FxVec
get_miss (const FxElastic *elastic, const FxStimulus *stimulus)
{
  FxRect rect = fx_deformer_get_rect (&elastic->base);
  FxVec miss = fx_vec_ease_off (fx_vec_sub (stimulus->hand, stimulus->grip),
                                LONGEST_PULL * MAX (rect.size.x, rect.size.y));
  FxSolidNode *corners[4];
  double parts[4];

  find_corners (elastic, fx_rect_get_share (rect, fx_rect_clamp (rect, stimulus->grip)), corners,
                parts);
  for (guint i = 0; i < 4; i++)
    miss = fx_vec_sub (miss, fx_vec_scale (corners[i]->offset, parts[i]));
  return miss;
}

static double
get_grip (const FxElastic *elastic, const FxStimulus *stimulus, guint node)
{
  FxVec grip = fx_rect_clamp (fx_deformer_get_rect (&elastic->base), stimulus->grip);

  return elastic->solid.nodes[node].area
         * get_nearness (elastic, fx_elastic_get_place (elastic, node), grip, HAND_RADIUS);
}

/* Every node that is held is sent the same way, so the hand pulls, and leaves it free to turn. */
static void
apply_hand (FxElastic *elastic, const FxStimulus *stimulus)
{
  FxSolid *solid = &elastic->solid;
  FxVec size = fx_deformer_get_rect (&elastic->base).size, miss = get_miss (elastic, stimulus);
  double total = 0;

  for (guint node = 0; node < solid->n_nodes; node++)
    total += get_grip (elastic, stimulus, node);
  if (total == 0)
    return;

  double stiffness = HAND * elastic->softest * size.x * size.y;

  /* A hand that is at its strongest is as a softer spring. */
  stiffness /= hypot (1, stiffness * fx_vec_length (miss) / (STRONGEST_PULL * get_side (elastic)));
  for (guint i = 0; i < solid->n_nodes; i++)
    {
      FxSolidNode *node = &solid->nodes[i];
      double spring = stiffness * get_grip (elastic, stimulus, i) / total;

      node->anchoring += spring;
      node->load = fx_vec_add (node->load, fx_vec_scale (fx_vec_add (node->offset, miss), spring));
    }
}

static void
apply (FxElastic *elastic, const FxStimulus *stimulus)
{
  FxSolid *solid = &elastic->solid;
  FxVec sway =
      fx_deformer_get_sway (&elastic->base, stimulus->acceleration, fx_elastic_get_omega (elastic));

  for (guint node = 0; node < solid->n_nodes; node++)
    {
      solid->nodes[node].anchoring = fx_elastic_get_anchoring (elastic, node);
      solid->nodes[node].load = fx_vec_scale (sway, elastic->softest * solid->nodes[node].area);
    }
  for (guint element = 0; element < solid->n_elements; element++)
    {
      FxRect cell = fx_mesh_get_cell_rect (
          &elastic->lines, (FxCell){ element % solid->columns, element / solid->columns });

      solid->elements[element].swell =
          stimulus->hovering ? SWELL
                                   * get_nearness (elastic, fx_rect_at (cell, (FxVec){ 0.5, 0.5 }),
                                                   stimulus->pointer, SWELL_RADIUS)
                             : 0;
    }
  for (guint i = 0; i < elastic->loads->len; i++)
    apply_load (elastic, g_array_index (elastic->loads, FxLoad, i));
  if (stimulus->dragging)
    apply_hand (elastic, stimulus);
}

static double
get_top_speed (const FxSolid *solid)
{
  double most = 0;

  for (const FxSolidNode *node = solid->nodes; node < solid->nodes + solid->n_nodes; node++)
    most = MAX (most, fx_vec_dot (node->velocity, node->velocity));
  return sqrt (most);
}

static void
halt (FxElastic *elastic, gboolean at_home)
{
  for (guint i = 0; i < elastic->solid.n_nodes; i++)
    {
      FxSolidNode *node = &elastic->solid.nodes[i];

      node->velocity = node->change = (FxVec){ 0 };
      if (at_home)
        node->offset = (FxVec){ 0 };
    }
}

static gboolean
is_left_alone (const FxElastic *elastic, const FxStimulus *stimulus)
{
  return elastic->loads->len == 0 && fx_stimulus_is_none (stimulus);
}

static double
get_farthest (const FxSolid *solid)
{
  double most = 0;

  for (const FxSolidNode *node = solid->nodes; node < solid->nodes + solid->n_nodes; node++)
    most = MAX (most, fx_vec_dot (node->offset, node->offset));
  return sqrt (most);
}

/* The picture depends on the frames, so this asks the elements. */
static gboolean
has_inverted_element (const FxSolid *solid)
{
  for (guint element = 0; element < solid->n_elements; element++)
    {
      FxQuad quad;

      for (guint i = 0; i < 4; i++)
        quad.corners[i] = fx_vec_add (solid->elements[element].arms[i],
                                      solid->nodes[fx_solid_get_corner (solid, element, i)].offset);
      if (!fx_quad_is_convex (&quad))
        return TRUE;
    }
  return FALSE;
}

/* Returns whether that takes the place of a step. */
static gboolean
smooth_out (FxElastic *elastic, const FxStimulus *stimulus)
{
  FxSolid *solid = &elastic->solid;
  gboolean was_waiting = elastic->patience > 0;

  elastic->patience = stimulus->dragging ? PATIENCE : MAX (0, elastic->patience - FX_STEP);
  if (was_waiting && elastic->patience == 0)
    elastic->smoothing = has_inverted_element (solid);
  elastic->smoothing &= !stimulus->dragging && get_farthest (solid) > 1;
  for (FxSolidNode *node = solid->nodes; elastic->smoothing && node < solid->nodes + solid->n_nodes;
       node++)
    {
      node->change = fx_vec_scale (node->offset, -FX_STEP / SMOOTHING_TIME);
      node->offset = fx_vec_add (node->offset, node->change);
      node->velocity = (FxVec){ 0 };
    }
  return elastic->smoothing;
}

/* A swing is slow at its ends too, but not for long. */
static gboolean
step (FxDeformer *deformer, const FxStimulus *stimulus)
{
  FxElastic *elastic = (FxElastic *) deformer;
  double omega = fx_elastic_get_omega (elastic);

  if (elastic->flat && elastic->stale && is_left_alone (elastic, stimulus))
    return FALSE;
  if (elastic->stale)
    fx_elastic_build (elastic);

  if (smooth_out (elastic, stimulus))
    return TRUE;

  apply (elastic, stimulus);
  fx_solid_step (&elastic->solid, FX_STEP);
  elastic->slow_time =
      get_top_speed (&elastic->solid) > FX_DEFORMER_REST * omega ? 0 : elastic->slow_time + FX_STEP;
  if (elastic->slow_time * omega < 1)
    return TRUE;

  elastic->slow_time = 0;
  elastic->smoothing = is_left_alone (elastic, stimulus) && get_farthest (&elastic->solid) > 1;
  if (elastic->smoothing || (elastic->patience > 0 && !stimulus->dragging))
    return TRUE;

  halt (elastic, is_left_alone (elastic, stimulus));
  return FALSE;
}

static gboolean
advance (FxDeformer *deformer, double seconds)
{
  FxElastic *elastic = (FxElastic *) deformer;
  gboolean moving = fx_stepper_advance (&elastic->stepper, deformer, seconds, step);

  fx_elastic_look (elastic);
  return moving;
}

static gboolean
is_flat (const FxDeformer *deformer)
{
  return ((const FxElastic *) deformer)->flat;
}

static void
find_balance (FxElastic *elastic)
{
  double leap = LEAP / fx_elastic_get_omega (elastic);

  if (elastic->stale)
    fx_elastic_build (elastic);
  apply (elastic, &(FxStimulus){ 0 });
  halt (elastic, TRUE);
  for (guint i = 0; i < MOST_LEAPS; i++)
    {
      halt (elastic, FALSE);
      fx_solid_step (&elastic->solid, leap);
      if (get_top_speed (&elastic->solid) * leap < FX_DEFORMER_REST / 10)
        break;
    }
}

static void
reset (FxDeformer *deformer)
{
  FxElastic *elastic = (FxElastic *) deformer;

  if (elastic->loads->len > 0
      && (elastic->stepper.awake || !fx_stimulus_is_none (&elastic->stepper.seen)))
    find_balance (elastic);
  halt (elastic, elastic->loads->len == 0);
  elastic->stepper = (FxStepper){ 0 };
  elastic->slow_time = elastic->patience = 0;
  elastic->smoothing = FALSE;
  fx_elastic_look (elastic);
}

void
fx_elastic_retune (FxElastic *elastic)
{
  elastic->stale = TRUE;
  elastic->stepper.awake |= !elastic->flat || elastic->loads->len > 0;
}

/* A widget's mesh changes whenever it scrolls, and the sheet does not depend on that. */
static void
remesh (FxDeformer *deformer, const FxMesh *old)
{
  FxElastic *elastic = (FxElastic *) deformer;

  if (!fx_vec_equal (deformer->size, elastic->known_size)
      || deformer->framed != elastic->known_framed)
    fx_elastic_retune (elastic);
  elastic->known_size = deformer->size;
  elastic->known_framed = deformer->framed;
}

void
fx_elastic_init (FxElastic *elastic)
{
  static const FxDeformerClass klass = {
    remesh, advance, fx_elastic_map, is_flat, reset, fx_elastic_map_net, fx_elastic_shade_net
  };

  *elastic = (FxElastic){ .tuning = FX_ELASTIC_DEFAULT,
                          .pins = g_array_new (FALSE, FALSE, sizeof (FxRect)),
                          .loads = g_array_new (FALSE, FALSE, sizeof (FxLoad)),
                          .stale = TRUE,
                          .flat = TRUE,
                          .probes = g_array_new (FALSE, FALSE, sizeof (FxVec)) };
  fx_deformer_init (&elastic->base, &klass);
  fx_mesh_init (&elastic->lines);
  fx_mesh_init (&elastic->probe_mesh);
}

void
fx_elastic_clear (FxElastic *elastic)
{
  fx_deformer_clear (&elastic->base);
  fx_solid_clear (&elastic->solid);
  fx_mesh_clear (&elastic->lines);
  fx_mesh_clear (&elastic->probe_mesh);
  g_clear_pointer (&elastic->pins, g_array_unref);
  g_clear_pointer (&elastic->loads, g_array_unref);
  g_clear_pointer (&elastic->probes, g_array_unref);
  g_clear_pointer (&elastic->knots, g_free);
}
