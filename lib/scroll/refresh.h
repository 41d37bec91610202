/* The indicator of a pull to refresh. It follows a pull, waits while there is work, and then leaves.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"

/* How far a hand pulls past the top to ask for a refresh, in px. */
#define FX_REFRESH_PULL 140.0

/* All zero is out of sight. */
typedef struct
{
  double pull; /* px; the owner's to change */
  gboolean busy;

  double depth; /* 0 above the view, and 1 where it waits */
  double spin;  /* in turns */
} FxRefresh;

/* An arc round the indicator's middle, in turns, clockwise from the top. */
typedef struct
{
  double start, length;
  double head; /* the size of an arrowhead at its end, from 0 to 1 */
} FxRefreshArc;

/* Whether letting go would ask for a refresh. */
gboolean fx_refresh_is_armed (const FxRefresh *refresh);

gboolean fx_refresh_is_moving (const FxRefresh *refresh);

/* Infinite time takes it to its depth, and does not spin it. */
void fx_refresh_advance (FxRefresh *refresh, double seconds);

FxRefreshArc fx_refresh_get_arc (const FxRefresh *refresh);
