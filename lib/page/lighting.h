/* The light on a leaf, and the shadows that it casts.
 *
 * A soft light hangs over the book. It is tuned by eye, within one rule: every effect of it fades
 * out as the leaf comes to rest on either side.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/draw-list.h"
#include "curl.h"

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

/* What hides most of the print when the back of a leaf has none of its own. */
FxColor fx_lighting_blank_back (FxColor paper);

/* What the roll casts on the page beneath, and what the turned flap casts on its own leaf and
 * whatever else is within `ground`. */
FxShadow fx_lighting_roll_shadow (const FxLighting *lighting, FxColor color);
FxShadow
fx_lighting_flap_shadow (const FxLighting *lighting, FxColor color, const FxPolygon *ground);

/* A stiff leaf that has come `angle` of its `swing`. `across` is 0 at the spine, 1 at the edge. */
FxColor fx_lighting_board_wash (FxColor paper, double angle, double across);
FxShadow fx_lighting_board_shadow (
    FxVec size, double angle, double swing, FxColor color, const FxPolygon *ground);

/* The colour of a shadow that looks as deep on this paper as `shadow` does on white. */
FxColor fx_lighting_shadow_on (FxColor paper, FxColor shadow);

/* The shade beside the spine of a spread. `across` is 0 at the spine, and 1 at its width. */
double fx_lighting_gutter_width (double page_width);
FxColor fx_lighting_gutter (FxColor shadow, double across);
