/* A step of the spring lattice, beside the same masses and damped springs in Chipmunk. */
#include "compare.h"
#include "deform/jelly/slab.h"

#include <chipmunk/chipmunk.h>

#define SPACING 20.0
#define STIFFNESS 900.0
#define VISCOSITY 2.0
#define STEP (1.0 / 240)
#define N_STEPS 120
#define ROUNDS 9

/* The truth is the same half second in this many times as many steps. */
#define REFINEMENT 32

typedef struct
{
  guint side; /* in nodes */
  int refinement, iterations;
  FxVec *ends; /* where each node has gone, afterward */
} Trial;

static FxVec
get_home (guint side, guint node)
{
  guint row = node / side;

  return (FxVec){ SPACING * (node % side), SPACING * row };
}

static FxVec
get_first_velocity (guint side, guint node)
{
  FxVec home = get_home (side, node);

  return (FxVec){ 100 * sin (home.y / 50), 100 * cos (home.x / 40) };
}

/* Each returns the µs of a step. */
static double
run_slab (gconstpointer data)
{
  const Trial *trial = data;
  FxSlab slab;

  fx_slab_init (&slab, (guint[]){ trial->side - 1, trial->side - 1, 0 },
                (FxVec3){ SPACING, SPACING, SPACING });
  slab.stiffness = STIFFNESS;
  slab.viscosity = VISCOSITY;
  for (guint node = 0; node < slab.n_nodes; node++)
    {
      FxVec velocity = get_first_velocity (trial->side, node);

      slab.velocities[node] = (FxVec3){ velocity.x, velocity.y };
    }

  double start = bench_get_cpu_time ();

  for (int step = 0; step < N_STEPS * trial->refinement; step++)
    fx_slab_step (&slab, STEP / trial->refinement);

  double cost = bench_get_cpu_time () - start;

  for (guint node = 0; node < slab.n_nodes; node++)
    trial->ends[node] = fx_vec_add (get_home (trial->side, node),
                                    (FxVec){ slab.offsets[node].x, slab.offsets[node].y });
  fx_slab_clear (&slab);
  return 1000 * cost / N_STEPS;
}

static void
join (cpSpace *space, GPtrArray *springs, cpBody *a, cpBody *b)
{
  cpConstraint *spring = cpDampedSpringNew (a, b, cpvzero, cpvzero,
                                            cpvdist (cpBodyGetPosition (a), cpBodyGetPosition (b)),
                                            STIFFNESS, VISCOSITY);

  g_ptr_array_add (springs, cpSpaceAddConstraint (space, spring));
}

static double
run_chipmunk (gconstpointer data)
{
  const Trial *trial = data;
  guint side = trial->side;
  g_autoptr (GPtrArray) bodies = g_ptr_array_new_with_free_func ((GDestroyNotify) cpBodyFree);
  g_autoptr (GPtrArray) springs =
      g_ptr_array_new_with_free_func ((GDestroyNotify) cpConstraintFree);
  cpSpace *space = cpSpaceNew ();

  cpSpaceSetIterations (space, trial->iterations);
  for (guint node = 0; node < side * side; node++)
    {
      guint column = node % side;
      cpBody *body = cpSpaceAddBody (space, cpBodyNew (1, INFINITY));
      FxVec home = get_home (side, node), velocity = get_first_velocity (side, node);

      cpBodySetPosition (body, cpv (home.x, home.y));
      cpBodySetVelocity (body, cpv (velocity.x, velocity.y));
      g_ptr_array_add (bodies, body);
      if (column > 0)
        join (space, springs, bodies->pdata[node - 1], body);
      for (int across = -1; across <= 1 && node >= side; across++)
        if (column + across < side)
          join (space, springs, bodies->pdata[node - side + across], body);
    }

  double start = bench_get_cpu_time ();

  for (int step = 0; step < N_STEPS; step++)
    cpSpaceStep (space, STEP);

  double cost = bench_get_cpu_time () - start;

  for (guint node = 0; node < side * side; node++)
    trial->ends[node] = (FxVec){ cpBodyGetPosition (bodies->pdata[node]).x,
                                 cpBodyGetPosition (bodies->pdata[node]).y };
  cpSpaceFree (space);
  return 1000 * cost / N_STEPS;
}

static double
get_error (const Trial *trial, const Trial *truth)
{
  double worst = 0;

  for (guint node = 0; node < trial->side * trial->side; node++)
    worst = MAX (worst, fx_vec_distance (trial->ends[node], truth->ends[node]));
  return worst;
}

static void
compare (guint side, int iterations)
{
  gsize count = (gsize) side * side;
  g_autofree FxVec *ends = g_new (FxVec, 3 * count);
  g_autofree char *name =
      g_strdup_printf ("%u x %u, Chipmunk at %d iterations", side, side, iterations);
  Trial truth = { side, REFINEMENT, 0, ends }, ours = { side, 1, 0, ends + count },
        peer = { side, 1, iterations, ends + 2 * count };

  run_slab (&truth);
  bench_compare ("us", ROUNDS, (Contender){ name, run_chipmunk, &peer },
                 (Contender){ "GtkFx", run_slab, &ours });
  g_print ("  The worst node is off by %.3f px, against %.3f\n", get_error (&peer, &truth),
           get_error (&ours, &truth));
}

int
main (void)
{
  for (guint side = 16; side <= 64; side *= 2)
    {
      compare (side, 10);
      compare (side, 1);
    }
  return 0;
}
