/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "repel.h"

#include "deform/folds.h"

/* A step is at most this many seconds, and this many radians of the spring. */
#define LONGEST_STEP (1.0 / 240)
#define WIDEST_STEP 0.25

/* The share of the way to the mesh's edge that a particle can be pushed. */
#define EDGE_ROOM 0.55

/* The least area at any corner of a cell, as a share of that at rest. */
#define LEAST_AREA 0.05

static FxParticle *
particle_at (const FxRepel *repel, guint column, guint row)
{
  return &g_array_index (repel->particles, FxParticle,
                         row * fx_mesh_count_lines (&repel->base.mesh, 0) + column);
}

/* An offset r (1 - r / R)^3 is a lens: it has no pole at the pointer, it is largest at R / 4, and it
 * squeezes nothing by more than a quarter of the strength. */
static FxVec
get_push (const FxRepelTuning *tuning, const FxStimulus *stimulus, FxVec anchor)
{
  FxVec away = fx_vec_sub (anchor, stimulus->pointer);
  double near = MAX (0, 1 - sqrt (fx_vec_dot (away, away)) / tuning->radius);

  return stimulus->hovering ? fx_vec_scale (away, tuning->strength * near * near * near)
                            : (FxVec){ 0 };
}

/* The offset at which a particle's spring balances what is done to it. */
static FxVec
get_target (const FxRepel *repel, FxSpring spring, const FxStimulus *stimulus, FxVec anchor)
{
  const FxMesh *mesh = &repel->base.mesh;
  FxVec low = fx_mesh_node (mesh, 0, 0);
  FxVec high =
      fx_mesh_node (mesh, fx_mesh_count_lines (mesh, 0) - 1, fx_mesh_count_lines (mesh, 1) - 1);
  FxVec target = get_push (&repel->tuning, stimulus, anchor);

  if (!fx_vec_equal (stimulus->acceleration, (FxVec){ 0 }))
    target = fx_vec_add (
        target,
        fx_deformer_bow (&repel->base,
                         fx_deformer_get_sway (&repel->base, stimulus->acceleration, spring.omega),
                         anchor));
  if (stimulus->dragging)
    target = fx_vec_add (
        target,
        fx_vec_scale (
            fx_vec_sub (stimulus->hand, stimulus->grip),
            fx_smoothstep (1 - fx_vec_distance (anchor, stimulus->grip) / repel->tuning.radius)));

  return (FxVec){
    fx_soften (target.x, EDGE_ROOM * (target.x < 0 ? anchor.x - low.x : high.x - anchor.x)),
    fx_soften (target.y, EDGE_ROOM * (target.y < 0 ? anchor.y - low.y : high.y - anchor.y)),
  };
}

static FxSpring
get_spring (const FxRepelTuning *tuning)
{
  double omega = 2 * G_PI * tuning->frequency;

  return tuning->integrator == FX_INTEGRATOR_VERLET ? (FxSpring){ 2 * omega, 1 }
                                                    : (FxSpring){ omega, tuning->damping };
}

/* Returns whether the particle still moves. */
static gboolean
move_particle (const FxRepel *repel, FxParticle *particle, FxVec anchor, double seconds)
{
  FxSpring spring = get_spring (&repel->tuning);
  guint steps = (guint) ceil (seconds / MIN (LONGEST_STEP, WIDEST_STEP / spring.omega));
  FxStimulus stimulus = fx_deformer_get_stimulus (&repel->base, steps > 0 ? 0 : 1);
  FxVec targets[3] = { [2] = get_target (repel, spring, &stimulus, anchor) };

  for (guint step = 0; step < steps; step++)
    {
      targets[0] = targets[2];
      for (guint half = 1; half <= 2; half++)
        {
          stimulus = fx_deformer_get_stimulus (&repel->base, (step + half / 2.0) / steps);
          targets[half] = get_target (repel, spring, &stimulus, anchor);
        }
      if (repel->tuning.integrator == FX_INTEGRATOR_VERLET)
        fx_spring_step_verlet (spring, particle, targets, seconds / steps);
      else
        fx_spring_step_rk4 (spring, particle, targets, seconds / steps);
    }

  if (fx_vec_distance (particle->position, targets[2]) > FX_DEFORMER_REST
      || fx_vec_length (particle->velocity) > FX_DEFORMER_REST * spring.omega)
    return TRUE;

  *particle = (FxParticle){ targets[2] };
  return FALSE;
}

static FxQuad
get_offsets (const FxRepel *repel, FxCell cell)
{
  return (FxQuad){ { particle_at (repel, cell.column, cell.row)->position,
                     particle_at (repel, cell.column + 1, cell.row)->position,
                     particle_at (repel, cell.column + 1, cell.row + 1)->position,
                     particle_at (repel, cell.column, cell.row + 1)->position } };
}

static void
prevent_folds (FxRepel *repel)
{
  const FxParticle *particles = particle_at (repel, 0, 0);

  repel->shown = fx_folds_find_share (&repel->base.mesh, &particles->position.x, sizeof *particles,
                                      LEAST_AREA);
  repel->flat = TRUE;
  for (guint i = 0; i < repel->particles->len; i++)
    repel->flat &= fx_vec_equal (particles[i].position, (FxVec){ 0 });
}

static gboolean
advance (FxDeformer *deformer, double seconds)
{
  FxRepel *repel = (FxRepel *) deformer;
  gboolean moving = FALSE;

  for (guint row = 0; row < fx_mesh_count_lines (&deformer->mesh, 1); row++)
    for (guint column = 0; column < fx_mesh_count_lines (&deformer->mesh, 0); column++)
      moving |= move_particle (repel, particle_at (repel, column, row),
                               fx_mesh_node (&deformer->mesh, column, row), seconds);
  prevent_folds (repel);
  return moving;
}

static FxVec
map (const FxDeformer *deformer, FxCell cell, FxVec point)
{
  const FxRepel *repel = (const FxRepel *) deformer;
  FxVec share = fx_rect_get_share (fx_mesh_get_cell_rect (&deformer->mesh, cell), point);
  FxQuad offsets = get_offsets (repel, cell);
  FxVec offset =
      fx_quad_at (&offsets, (FxVec){ fx_clamp (share.x, 0, 1), fx_clamp (share.y, 0, 1) });

  return fx_vec_add (point, fx_vec_scale (offset, repel->shown));
}

static gboolean
is_flat (const FxDeformer *deformer)
{
  return ((const FxRepel *) deformer)->flat;
}

static void
reset (FxDeformer *deformer)
{
  FxRepel *repel = (FxRepel *) deformer;

  g_array_set_size (repel->particles, 0);
  g_array_set_size (repel->particles, fx_mesh_count_lines (&deformer->mesh, 0)
                                          * fx_mesh_count_lines (&deformer->mesh, 1));
  repel->shown = 1;
  repel->flat = TRUE;
}

static void
remesh (FxDeformer *deformer, const FxMesh *old)
{
  FxRepel *repel = (FxRepel *) deformer;

  for (guint axis = 0; axis < 2; axis++)
    deformer->creases[axis] = fx_mesh_count_lines (&deformer->mesh, axis) - 1;
  fx_mesh_carry (&deformer->mesh, old, TRUE, repel->particles);
  prevent_folds (repel);
}

void
fx_repel_init (FxRepel *repel)
{
  static const FxDeformerClass klass = { remesh, advance, map, is_flat, reset, .watches = TRUE };

  fx_deformer_init (&repel->base, &klass);
  repel->tuning = FX_REPEL_DEFAULT;
  repel->particles = g_array_new (FALSE, TRUE, sizeof (FxParticle));

  reset (&repel->base);
}

void
fx_repel_clear (FxRepel *repel)
{
  fx_deformer_clear (&repel->base);
  g_clear_pointer (&repel->particles, g_array_unref);
}
