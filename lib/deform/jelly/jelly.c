/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "jelly.h"

#include <string.h>

/* Stiffnesses are multiples of w^2, and lengths are shares of the side of a square as large. */

/* Of a spring, for each cell of the face. So the material is the same at any resolution, and its
 * first shapes swing about twice as fast as the whole. */
#define SPRING 0.1

/* In radians of the whole's swing: a spring's viscosity for its stiffness, which stills ripples. */
#define VISCOSITY 0.04

/* Anchors hold the back more than the face, and the middle more than the rim. */
#define BACK_BIAS 0.3
#define MIDDLE_BIAS 0.8
#define DEPTH_ANCHOR 2
#define FRAME_ANCHOR 1e6

/* The hand pulls on all that is near its grip, this many times as hard as all the anchors. */
#define HAND 30
#define HAND_RADIUS 0.34
#define LONGEST_PULL 0.55
#define WIDEST_MISS 0.03 /* beyond this the hand pulls no harder */

/* A finger shapes the face through a spring. */
#define FINGER 25
#define DENT 0.1
#define SWELL 0.075
#define SWELL_RADIUS 0.32
#define SWELL_SPREAD 1.0
#define SWELL_GRIP 3 /* for spreading it, which takes the whole thickness along */

/* Anything smaller than this many cells could slip between the nodes. */
#define LEAST_RADIUS 1.5

static double
get_omega (const FxJelly *jelly)
{
  return 2 * G_PI * jelly->tuning.frequency;
}

static double
get_side (const FxJelly *jelly)
{
  FxVec size = fx_deformer_get_rect (&jelly->base).size;

  return sqrt (size.x * size.y);
}

static FxVec
get_home (const FxJelly *jelly, FxVec3 place)
{
  return (FxVec){ place.x * jelly->spacing.x, place.y * jelly->spacing.y };
}

/* 1 at the centre, and 0 from the radius on. */
static double
get_nearness (const FxJelly *jelly, FxVec away, double radius)
{
  FxVec share = { away.x / MAX (radius, LEAST_RADIUS * jelly->spacing.x),
                  away.y / MAX (radius, LEAST_RADIUS * jelly->spacing.y) };

  return fx_smoothstep (1 - sqrt (fx_vec_dot (share, share)));
}

/* Springs a node to a target along one axis. */
static void
tie (double *anchoring, double *load, double stiffness, double target)
{
  *anchoring += stiffness;
  *load += stiffness * target;
}

static void
anchor_node (FxJelly *jelly, guint node, FxVec sway)
{
  FxSlab *slab = &jelly->slab;
  FxVec3 place = fx_slab_get_place (slab, node);
  FxVec out = { 2 * place.x / slab->cells[0] - 1, 2 * place.y / slab->cells[1] - 1 };
  double square = get_omega (jelly) * get_omega (jelly);
  double hold = square * (1 + BACK_BIAS * (2 * place.z / slab->cells[2] - 1));
  double flat = jelly->base.framed
                    ? (fabs (out.x) == 1 && slab->cells[0] > 1 ? FRAME_ANCHOR * square : hold)
                    : hold * (1 + MIDDLE_BIAS * (1 - fx_vec_dot (out, out) / 2));

  slab->anchorings[node] = (FxVec3){ flat, flat, DEPTH_ANCHOR * hold };
  slab->loads[node] = (FxVec3){ square * sway.x, square * sway.y };
}

/* A pointer draws the face up and spreads it, and a hand presses it in. */
static void
touch_node (FxJelly *jelly, guint node, const FxStimulus *stimulus)
{
  FxSlab *slab = &jelly->slab;
  FxVec3 place = fx_slab_get_place (slab, node), *anchoring = &slab->anchorings[node],
         *load = &slab->loads[node];
  FxVec away = fx_vec_sub (get_home (jelly, place), stimulus->pointer);
  FxVec grip = fx_rect_clamp (fx_deformer_get_rect (&jelly->base), stimulus->grip);
  double side = get_side (jelly), finger = FINGER * get_omega (jelly) * get_omega (jelly);
  double near = stimulus->hovering ? get_nearness (jelly, away, SWELL_RADIUS * side) : 0;
  double held =
      stimulus->dragging
          ? get_nearness (jelly, fx_vec_sub (get_home (jelly, place), grip), HAND_RADIUS * side)
          : 0;

  jelly->grips[node] = held;
  if (place.z > 0)
    return;

  tie (&anchoring->x, &load->x, SWELL_GRIP * finger * near * (1 - held),
       SWELL_SPREAD * near * away.x);
  tie (&anchoring->y, &load->y, SWELL_GRIP * finger * near * (1 - held),
       SWELL_SPREAD * near * away.y);
  tie (&anchoring->z, &load->z, finger * near * (1 - held), -SWELL * side * near);
  tie (&anchoring->z, &load->z, finger * held * held, DENT * side * held);
}

/* Every node that is held is sent the same way, so the hand pulls and does not pinch. */
static void
drag_nodes (FxJelly *jelly, const FxStimulus *stimulus)
{
  FxSlab *slab = &jelly->slab;
  FxVec pull = fx_vec_ease_off (fx_vec_sub (stimulus->hand, stimulus->grip),
                                LONGEST_PULL * get_side (jelly));
  FxVec miss = fx_vec_ease_off (fx_vec_sub (pull, fx_jelly_get_offset (jelly, stimulus->grip)),
                                WIDEST_MISS * get_side (jelly));
  double total = 0;

  for (guint node = 0; node < slab->n_nodes; node++)
    total += jelly->grips[node];

  double stiffness = HAND * get_omega (jelly) * get_omega (jelly) * slab->n_nodes / total;

  for (guint node = 0; node < slab->n_nodes; node++)
    {
      FxVec3 *anchoring = &slab->anchorings[node], *load = &slab->loads[node];

      tie (&anchoring->x, &load->x, stiffness * jelly->grips[node], slab->offsets[node].x + miss.x);
      tie (&anchoring->y, &load->y, stiffness * jelly->grips[node], slab->offsets[node].y + miss.y);
    }
}

static void
go_home (FxJelly *jelly)
{
  gsize size = jelly->slab.n_nodes * sizeof (FxVec3);

  memset (jelly->slab.offsets, 0, size);
  memset (jelly->slab.velocities, 0, size);
  memset (jelly->before, 0, size);
}

/* A swing is slow at its ends too, but there its mean speed over the step is not its last. */
static gboolean
is_moving (const FxJelly *jelly)
{
  double omega = get_omega (jelly), slow = FX_DEFORMER_REST * omega;

  for (guint node = 0; node < jelly->slab.n_nodes; node++)
    {
      FxVec3 velocity = jelly->slab.velocities[node];
      FxVec3 travel = fx_vec3_add_scaled (jelly->slab.offsets[node], jelly->before[node], -1);
      FxVec3 gain = fx_vec3_add_scaled (velocity, travel, -1 / FX_STEP);

      if (fx_vec3_dot (velocity, velocity) > slow * slow
          || fx_vec3_dot (gain, gain) > pow (slow * omega * FX_STEP / 4, 2))
        return TRUE;
    }
  return FALSE;
}

static gboolean
step (FxDeformer *deformer, const FxStimulus *stimulus)
{
  FxJelly *jelly = (FxJelly *) deformer;
  FxSlab *slab = &jelly->slab;
  FxVec sway = fx_deformer_get_sway (deformer, stimulus->acceleration, get_omega (jelly));
  guint parts = (guint) MAX (2, ceil (FX_STEP / fx_slab_get_longest_step (slab)));

  memcpy (jelly->before, slab->offsets, slab->n_nodes * sizeof (FxVec3));
  for (guint part = 0; part < parts; part++)
    {
      for (guint node = 0; (part == 0 || stimulus->dragging) && node < slab->n_nodes; node++)
        {
          anchor_node (jelly, node, sway);
          touch_node (jelly, node, stimulus);
        }
      if (stimulus->dragging)
        drag_nodes (jelly, stimulus);
      fx_slab_step (slab, FX_STEP / parts);
    }

  if (is_moving (jelly))
    return TRUE;
  if (fx_stimulus_is_none (stimulus))
    go_home (jelly);
  return FALSE;
}

static gboolean
advance (FxDeformer *deformer, double seconds)
{
  FxJelly *jelly = (FxJelly *) deformer;
  gboolean moving = fx_stepper_advance (&jelly->stepper, deformer, seconds, step);

  fx_jelly_look (jelly);
  return moving;
}

static gboolean
is_flat (const FxDeformer *deformer)
{
  return ((const FxJelly *) deformer)->flat;
}

static void
reset (FxDeformer *deformer)
{
  FxJelly *jelly = (FxJelly *) deformer;

  jelly->stepper = (FxStepper){ 0 };
  go_home (jelly);
  fx_jelly_look (jelly);
}

static void
free_nodes (FxJelly *jelly)
{
  fx_slab_clear (&jelly->slab);
  g_clear_pointer (&jelly->before, g_free);
  g_clear_pointer (&jelly->grips, g_free);
  g_clear_pointer (&jelly->offsets, g_free);
  g_clear_pointer (&jelly->relief, g_free);
}

void
fx_jelly_retune (FxJelly *jelly)
{
  const guint *cells = jelly->tuning.cells;
  FxSlab *slab = &jelly->slab;
  FxVec size = fx_deformer_get_rect (&jelly->base).size;
  FxVec3 spacing = { size.x / cells[0], size.y / cells[1],
                     get_side (jelly) / sqrt (cells[0] * cells[1]) };
  double omega = get_omega (jelly);

  if (memcmp (cells, slab->cells, sizeof slab->cells) != 0)
    {
      free_nodes (jelly);
      fx_slab_init (slab, cells, spacing);
      jelly->before = g_new0 (FxVec3, slab->n_nodes);
      jelly->grips = g_new0 (double, slab->n_nodes);
      jelly->offsets = g_new0 (FxVec3, slab->n_nodes);
      jelly->relief = g_new0 (FxVec3, slab->n_nodes);
    }
  else if (spacing.x != jelly->spacing.x || spacing.y != jelly->spacing.y)
    fx_slab_set_spacing (slab, spacing);

  jelly->spacing = spacing;
  slab->stiffness = SPRING * omega * omega * cells[0] * cells[1];
  slab->viscosity = VISCOSITY * slab->stiffness / omega;
  slab->drag = 2 * jelly->tuning.damping * omega;
  jelly->stepper.awake |= !jelly->flat;
  fx_jelly_look (jelly);
}

static void
remesh (FxDeformer *deformer, const FxMesh *old)
{
  fx_jelly_retune ((FxJelly *) deformer);
}

void
fx_jelly_init (FxJelly *jelly)
{
  static const FxDeformerClass klass = { remesh, advance,          fx_jelly_map,      is_flat,
                                         reset,  fx_jelly_map_net, fx_jelly_shade_net };

  *jelly = (FxJelly){ .tuning = FX_JELLY_DEFAULT, .flat = TRUE };
  fx_deformer_init (&jelly->base, &klass);
  fx_embedding_init (&jelly->embedding, TRUE);
  fx_embedding_init (&jelly->probes, TRUE);
  fx_mesh_init (&jelly->probe_mesh);
  fx_jelly_retune (jelly);
}

void
fx_jelly_clear (FxJelly *jelly)
{
  fx_deformer_clear (&jelly->base);
  free_nodes (jelly);
  fx_embedding_clear (&jelly->embedding);
  fx_embedding_clear (&jelly->probes);
  fx_mesh_clear (&jelly->probe_mesh);
}
