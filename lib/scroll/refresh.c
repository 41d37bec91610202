/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "refresh.h"

#define SETTLE_RATE 16.0 /* 1/s */
#define SETTLED 0.005
#define SPIN_SPEED 1.1 /* turns/s */

/* A pull may take it this much past where it waits. */
#define OVERRUN 0.6

#define FULL_ARC 0.78
#define PULL_SPIN 0.25

gboolean
fx_refresh_is_armed (const FxRefresh *refresh)
{
  return !refresh->busy && refresh->pull >= FX_REFRESH_PULL;
}

static gboolean
is_pulled (const FxRefresh *refresh)
{
  return !refresh->busy && refresh->pull > 0;
}

static double
get_goal (const FxRefresh *refresh)
{
  double share = refresh->pull / FX_REFRESH_PULL;

  if (refresh->busy)
    return 1;
  return share <= 1 ? share : 1 - OVERRUN * expm1 ((1 - share) / OVERRUN);
}

gboolean
fx_refresh_is_moving (const FxRefresh *refresh)
{
  return refresh->busy || refresh->depth != get_goal (refresh);
}

void
fx_refresh_advance (FxRefresh *refresh, double seconds)
{
  double goal = get_goal (refresh), left = (refresh->depth - goal) * exp (-SETTLE_RATE * seconds);

  refresh->depth = is_pulled (refresh) || fabs (left) < SETTLED ? goal : goal + left;
  if (refresh->depth == 0)
    refresh->spin = 0;
  else if (refresh->busy && isfinite (seconds))
    refresh->spin += SPIN_SPEED * seconds;
}

FxRefreshArc
fx_refresh_get_arc (const FxRefresh *refresh)
{
  gboolean has_spun = refresh->busy || refresh->spin > 0;
  double share = has_spun ? 1 : MIN (refresh->depth, 1);

  return (FxRefreshArc){ fmod (refresh->spin + PULL_SPIN * refresh->depth, 1), FULL_ARC * share,
                         has_spun ? 0 : share };
}
