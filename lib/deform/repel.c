/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "repel.h"

#include "quad.h"

/* A step is at most this many seconds, and this many radians of the spring. */
#define LONGEST_STEP (1.0 / 240)
#define WIDEST_STEP 0.25

/* In px: nearer than this to its target, and as slow, a particle has arrived. */
#define REST 0.02

/* The share of the way to the mesh's edge that a particle can be pushed. */
#define EDGE_ROOM 0.55

/* The least area at any corner of a cell, as a share of that at rest. */
#define LEAST_AREA 0.05

/* In px: no acceleration shifts the mesh farther. */
#define MOST_SWAY 48

static FxParticle *
particle_at (const FxRepel *repel, guint column, guint row)
{
  return &g_array_index (repel->particles, FxParticle,
                         row * fx_mesh_count_lines (&repel->base.mesh, 0) + column);
}

static double
soften (double value, double limit)
{
  return value == 0 ? 0 : value * limit / sqrt (limit * limit + value * value);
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
  FxVec sway = fx_vec_scale (stimulus->acceleration, -1 / (spring.omega * spring.omega));
  FxVec target = fx_vec_add (get_push (&repel->tuning, stimulus, anchor),
                             (FxVec){ soften (sway.x, MOST_SWAY), soften (sway.y, MOST_SWAY) });

  if (stimulus->dragging)
    target = fx_vec_add (
        target,
        fx_vec_scale (
            fx_vec_sub (stimulus->hand, stimulus->grip),
            fx_smoothstep (1 - fx_vec_distance (anchor, stimulus->grip) / repel->tuning.radius)));

  return (FxVec){
    soften (target.x, EDGE_ROOM * (target.x < 0 ? anchor.x - low.x : high.x - anchor.x)),
    soften (target.y, EDGE_ROOM * (target.y < 0 ? anchor.y - low.y : high.y - anchor.y)),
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

  if (fx_vec_distance (particle->position, targets[2]) > REST
      || fx_vec_length (particle->velocity) > REST * spring.omega)
    return TRUE;

  *particle = (FxParticle){ targets[2] };
  return FALSE;
}

/* With a share s of the offsets, the area at a corner is (1 + s a.x) (1 + s b.y) - s^2 a.y b.x of
 * that at rest, where a and b are the offsets' slopes along its two edges. Returns the first s at
 * which that falls to the least, or 1. */
static double
find_safe_share (FxVec a, FxVec b)
{
  double linear = a.x + b.y, square = fx_vec_cross (a, b), room = 1 - LEAST_AREA;
  double discriminant = linear * linear - 4 * square * room;

  if (discriminant < 0 || sqrt (discriminant) - linear <= 2 * room)
    return 1;
  return 2 * room / (sqrt (discriminant) - linear);
}

static FxQuad
get_offsets (const FxRepel *repel, FxCell cell)
{
  return (FxQuad){ { particle_at (repel, cell.column, cell.row)->position,
                     particle_at (repel, cell.column + 1, cell.row)->position,
                     particle_at (repel, cell.column + 1, cell.row + 1)->position,
                     particle_at (repel, cell.column, cell.row + 1)->position } };
}

/* Only the picture is held back, so the springs keep their own motion and their energy. */
static void
prevent_folds (FxRepel *repel)
{
  const FxMesh *mesh = &repel->base.mesh;

  repel->shown = 1;
  repel->flat = TRUE;
  for (guint row = 0; row + 1 < fx_mesh_count_lines (mesh, 1); row++)
    for (guint column = 0; column + 1 < fx_mesh_count_lines (mesh, 0); column++)
      {
        FxVec size = fx_mesh_get_cell_rect (mesh, (FxCell){ column, row }).size;
        FxQuad offsets = get_offsets (repel, (FxCell){ column, row });
        const FxVec *p = offsets.corners;
        FxVec across[] = { fx_vec_sub (p[1], p[0]), fx_vec_sub (p[2], p[3]) };
        FxVec down[] = { fx_vec_sub (p[3], p[0]), fx_vec_sub (p[2], p[1]) };

        for (guint i = 0; i < 4; i++)
          {
            repel->flat &= p[i].x == 0 && p[i].y == 0;
            repel->shown =
                fmin (repel->shown, find_safe_share (fx_vec_scale (across[i / 2], 1 / size.x),
                                                     fx_vec_scale (down[i % 2], 1 / size.y)));
          }
      }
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

/* Particles scroll with their content, and those that come into view start at rest. */
static void
remesh (FxDeformer *deformer, const FxMesh *old)
{
  FxRepel *repel = (FxRepel *) deformer;
  const FxMesh *mesh = &deformer->mesh;
  guint n_columns = fx_mesh_count_lines (mesh, 0);
  GArray *before = repel->particles;

  repel->particles = repel->old_particles;
  repel->old_particles = before;
  reset (deformer);
  if (n_columns != fx_mesh_count_lines (old, 0))
    return;

  for (guint row = 0; row < fx_mesh_count_lines (mesh, 1); row++)
    {
      gint64 old_row = row + mesh->first_row - old->first_row;

      for (guint column = 0;
           old_row >= 0 && old_row < fx_mesh_count_lines (old, 1) && column < n_columns; column++)
        *particle_at (repel, column, row) =
            g_array_index (before, FxParticle, old_row * n_columns + column);
    }
  prevent_folds (repel);
}

void
fx_repel_init (FxRepel *repel)
{
  static const FxDeformerClass klass = { remesh, advance, map, is_flat, reset };

  fx_deformer_init (&repel->base, &klass);
  repel->tuning = FX_REPEL_DEFAULT;
  repel->particles = g_array_new (FALSE, TRUE, sizeof (FxParticle));
  repel->old_particles = g_array_new (FALSE, TRUE, sizeof (FxParticle));
  reset (&repel->base);
}

void
fx_repel_clear (FxRepel *repel)
{
  fx_deformer_clear (&repel->base);
  g_clear_pointer (&repel->particles, g_array_unref);
  g_clear_pointer (&repel->old_particles, g_array_unref);
}
