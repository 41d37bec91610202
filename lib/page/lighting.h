/* The light on a curled leaf, and the shadows that it casts.
 *
 * A soft light hangs over the book. It is tuned by eye, within one rule: every effect of it fades
 * out as the leaf comes to rest on either side.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "curl.h"
#include "draw-list.h"

typedef struct
{
  FxCurl curl;
  FxVec size;
  double lifted;   /* how far the paper goes past the axis, px */
  double presence; /* 0 at rest on either side, 1 in the air */
  double bend;     /* the radius that is shaded: even a flat fold is a little round */
} FxLighting;

FxLighting fx_lighting_for_curl (FxCurl curl, FxVec size);

/* The washes at `depth` px in from the outer edge of the roll. Past the extent they are constant. */
FxColor fx_lighting_front_wash (const FxLighting *lighting, FxColor paper, double depth);
FxColor fx_lighting_back_wash (const FxLighting *lighting, FxColor paper, double depth);
double fx_lighting_back_extent (const FxLighting *lighting);

/* What the roll casts on the page beneath, and what the turned flap casts on its own leaf. */
void fx_lighting_add_roll_shadow (const FxLighting *lighting, double opacity, FxDrawList *list);
void fx_lighting_add_flap_shadow (const FxLighting *lighting, double opacity, FxDrawList *list);
