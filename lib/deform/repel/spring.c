/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "spring.h"

/* The rate of change of a particle. */
static FxParticle
derive (FxSpring spring, FxParticle particle, FxVec target)
{
  FxVec pull = fx_vec_scale (fx_vec_sub (target, particle.position), spring.omega * spring.omega);
  FxVec drag = fx_vec_scale (particle.velocity, 2 * spring.damping * spring.omega);

  return (FxParticle){ particle.velocity, fx_vec_sub (pull, drag) };
}

static FxParticle
go (FxParticle particle, FxParticle rate, double time)
{
  return (FxParticle){ fx_vec_add (particle.position, fx_vec_scale (rate.position, time)),
                       fx_vec_add (particle.velocity, fx_vec_scale (rate.velocity, time)) };
}

void
fx_spring_step_rk4 (FxSpring spring, FxParticle *particle, const FxVec targets[3], double step)
{
  FxParticle k1 = derive (spring, *particle, targets[0]);
  FxParticle k2 = derive (spring, go (*particle, k1, step / 2), targets[1]);
  FxParticle k3 = derive (spring, go (*particle, k2, step / 2), targets[1]);
  FxParticle k4 = derive (spring, go (*particle, k3, step), targets[2]);

  *particle = go (go (go (go (*particle, k1, step / 6), k2, step / 3), k3, step / 3), k4, step / 6);
}

/* The velocity form, which allows steps of any length. The second half solves for the drag at its
 * own end. */
void
fx_spring_step_verlet (FxSpring spring, FxParticle *particle, const FxVec targets[3], double step)
{
  FxVec half = go (*particle, derive (spring, *particle, targets[0]), step / 2).velocity;
  FxVec position = fx_vec_add (particle->position, fx_vec_scale (half, step));
  FxVec pull = derive (spring, (FxParticle){ position }, targets[2]).velocity;

  particle->position = position;
  particle->velocity = fx_vec_scale (fx_vec_add (half, fx_vec_scale (pull, step / 2)),
                                     1 / (1 + spring.damping * spring.omega * step));
}
