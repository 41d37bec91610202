/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "lighting.h"

/* Light fades in over this much lifted paper, and out over this much left before the spine; px. */
#define LIFT_FADE 24.0
#define LANDING_FADE 48.0

#define FOLD_BEND 16.0 /* px */

/* How much of the print shows through the back. */
#define SHOW_THROUGH 0.14

/* The back, across the roll. Positions and widths are in bends from its outer edge. */
#define RIM_SHADE 0.42
#define FLAP_SHADE 0.08
#define HIGHLIGHT_POSITION 0.72
#define HIGHLIGHT_WIDTH 0.42
#define HIGHLIGHT_GLOSS 0.11
#define FLAP_SHEEN 0.05 /* sets dark paper off from the page under it */
#define BACK_EXTENT 2.6

/* The front, where it climbs into the roll. */
#define HOLLOW_SHADE 0.66

/* Shadow widths are in bends, and strengths are shares of the opacity. */
#define ROLL_SHADOW_WIDTH 2.4
#define FLAP_SHADOW_WIDTH 1.0
#define FLAP_SHADOW_STRENGTH 0.75

/* A stiff leaf on edge. Its shadow is as wide as this share of its height above the book. */
#define BOARD_SPINE_SHADE 0.5
#define BOARD_EDGE_SHADE 0.22
#define BOARD_SHADOW_WIDTH 0.55

/* Where two pages dip into the spine. The width is in px, up to a share of the page. */
#define GUTTER_WIDTH 56.0
#define GUTTER_MAX_SHARE 0.12
#define GUTTER_STRENGTH 0.42

static FxColor
thinned (FxColor color, double share)
{
  color.alpha *= share;
  return color;
}

static FxColor
white (double alpha)
{
  return (FxColor){ 1, 1, 1, alpha };
}

/* Light in the shade has bounced off the paper many times, which deepens its hue. */
static FxColor
shade_of (FxColor paper, double alpha)
{
  const double bounces = 8, brightness = 0.3;

  return (FxColor){ brightness * pow (paper.red, bounces), brightness * pow (paper.green, bounces),
                    brightness * pow (paper.blue, bounces), alpha };
}

/* Dark paper has little light to lose, so a shadow is laid on it up to twice. */
FxColor
fx_lighting_shadow_on (FxColor paper, FxColor shadow)
{
  double luma = 0.2126 * paper.red + 0.7152 * paper.green + 0.0722 * paper.blue;

  shadow.alpha = 1 - pow (1 - shadow.alpha, 1 + fx_smoothstep (1 - luma / 0.6));
  return shadow;
}

double
fx_lighting_gutter_width (double page_width)
{
  return MIN (GUTTER_WIDTH, GUTTER_MAX_SHARE * page_width);
}

FxColor
fx_lighting_gutter (FxColor shadow, double across)
{
  return thinned (shadow,
                  GUTTER_STRENGTH * (0.6 * pow (1 - across, 2.2) + 0.4 * pow (1 - across, 9)));
}

FxLighting
fx_lighting_for_curl (FxCurl curl, FxVec size)
{
  double lifted = MAX (0, fx_curl_lifted_length (&curl, size));
  double unturned = curl.radius
                    - MIN (fx_linear_at (curl.past_axis, (FxVec){ 0, 0 }),
                           fx_linear_at (curl.past_axis, (FxVec){ 0, size.y }));

  return (FxLighting){
    .curl = curl,
    .size = size,
    .lifted = lifted,
    .presence = fx_smoothstep (lifted / LIFT_FADE) * fx_smoothstep (unturned / LANDING_FADE),
    .bend = MAX (curl.radius, fx_clamp (lifted / 5, 1, FOLD_BEND)),
  };
}

FxColor
fx_lighting_front_wash (const FxLighting *lighting, FxColor paper, double depth)
{
  double climb = depth < lighting->curl.radius ? 1 - depth / lighting->curl.radius : 0;

  return shade_of (paper, lighting->presence * HOLLOW_SHADE * pow (climb, 1.7));
}

FxColor
fx_lighting_back_wash (const FxLighting *lighting, FxColor paper, double depth)
{
  double bends = depth / lighting->bend;
  double off_peak = (bends - HIGHLIGHT_POSITION) / HIGHLIGHT_WIDTH;
  double highlight = exp (-off_peak * off_peak);
  double flap = fx_smoothstep ((bends - HIGHLIGHT_POSITION) / (BACK_EXTENT - HIGHLIGHT_POSITION));
  double tilt_sine = 1 - MIN (bends, 1);
  double rim = pow (1 - sqrt (1 - tilt_sine * tilt_sine), 0.75);
  double shade = RIM_SHADE * rim + FLAP_SHADE * flap;
  double gloss = FLAP_SHEEN + HIGHLIGHT_GLOSS * highlight;

  return fx_color_over (white (lighting->presence * gloss),
                        shade_of (paper, lighting->presence * shade));
}

FxColor
fx_lighting_blank_back (FxColor paper)
{
  paper.alpha = 1 - SHOW_THROUGH;
  return paper;
}

double
fx_lighting_back_extent (const FxLighting *lighting)
{
  return BACK_EXTENT * lighting->bend;
}

/* Where the outer edge of the roll starts and ends, measured by `along`. */
static gboolean
find_roll_ends (const FxLighting *lighting, FxLinear along, double *start, double *end)
{
  const FxCurl *curl = &lighting->curl;
  double upright = G_PI_2 * curl->radius;
  FxPolygon strip = fx_polygon_rectangle ((FxVec){ 0, 0 }, lighting->size, FALSE);

  fx_polygon_clip (&strip, fx_linear_above (curl->past_axis, upright - 0.5), FALSE);
  fx_polygon_clip (&strip, fx_linear_below (curl->past_axis, upright + 0.5), FALSE);
  fx_polygon_range (&strip, along, start, end);
  return strip.n_points > 0;
}

FxShadow
fx_lighting_roll_shadow (const FxLighting *lighting, FxColor color)
{
  FxLinear across = lighting->curl.past_axis;
  FxLinear along = { fx_vec_perpendicular (across.slope), 0 };
  double edge = lighting->curl.radius;
  double width = ROLL_SHADOW_WIDTH * lighting->bend;
  double start, end;

  if (!find_roll_ends (lighting, along, &start, &end))
    return (FxShadow){ 0 };

  /* The product of two fades is dense by the roll and has a long faint tail. */
  FxShadow shadow = {
    .outline = fx_polygon_rectangle ((FxVec){ 0, 0 }, lighting->size, FALSE),
    .fades = { fx_linear_between (across, edge + width, edge - 0.15 * width),
               fx_linear_between (across, edge + 1.2 * width, edge - 0.3 * width),
               fx_linear_between (along, start - 0.7 * width, start + 0.4 * width),
               fx_linear_between (along, end + 0.7 * width, end - 0.4 * width) },
    .color = thinned (color, lighting->presence),
  };

  fx_polygon_clip (&shadow.outline, fx_linear_above (across, -1), FALSE);
  return shadow;
}

/* The distance inward from an edge of the page, carried onto the plane of the flap. That plane
 * mirrors the page about a line half way round the roll. */
static FxLinear
on_flap (const FxCurl *curl, FxLinear edge)
{
  FxLinear mirror = fx_linear_above (curl->past_axis, G_PI_2 * curl->radius);
  FxLinear change = fx_linear_scale (mirror, -2 * fx_vec_dot (edge.slope, mirror.slope));

  return (FxLinear){ fx_vec_add (edge.slope, change.slope), edge.offset + change.offset };
}

FxShadow
fx_lighting_flap_shadow (const FxLighting *lighting, FxColor color, const FxPolygon *ground)
{
  const FxCurl *curl = &lighting->curl;
  const FxLinear free_edges[] = {
    { { 0, 1 }, 0 },
    { { -1, 0 }, lighting->size.x },
    { { 0, -1 }, lighting->size.y },
  };
  double width = FLAP_SHADOW_WIDTH * lighting->bend;
  FxShadow shadow = {
    .outline = *ground,
    .fades = { fx_linear_between (curl->past_axis, curl->radius, curl->radius - lighting->bend) },
    .color = thinned (color, lighting->presence * FLAP_SHADOW_STRENGTH),
  };

  for (guint i = 0; i < G_N_ELEMENTS (free_edges); i++)
    shadow.fades[i + 1] = fx_linear_between (on_flap (curl, free_edges[i]), -width, width);
  return shadow;
}

FxColor
fx_lighting_board_wash (FxColor paper, double angle, double across)
{
  double upright = 1 - fabs (cos (angle));

  return shade_of (paper,
                   upright * (BOARD_SPINE_SHADE + (BOARD_EDGE_SHADE - BOARD_SPINE_SHADE) * across));
}

/* It lies mostly on the side to which the leaf leans. */
FxShadow
fx_lighting_board_shadow (
    FxVec size, double angle, double swing, FxColor color, const FxPolygon *ground)
{
  const FxLinear x = { { 1, 0 }, 0 }, y = { { 0, 1 }, 0 };
  double edge = size.x * cos (angle);
  double width = MAX (1, BOARD_SHADOW_WIDTH * size.x * sin (angle));
  double narrow = MAX (1, width * pow (1 - fabs (cos (angle)), 2));
  double ahead = edge > 0 ? width : narrow, behind = edge > 0 ? narrow : width;
  double presence = fx_smoothstep (size.x * angle / (2 * LIFT_FADE))
                    * fx_smoothstep (size.x * (swing - angle) / (2 * LANDING_FADE));

  return (FxShadow){
    .outline = *ground,
    .fades = { fx_linear_between (x, MAX (edge, 0) + ahead, MAX (edge, 0) - 0.6 * ahead),
               fx_linear_between (x, MIN (edge, 0) - behind, MIN (edge, 0) + 0.6 * behind),
               fx_linear_between (y, -0.1 * width, 0.05 * width),
               fx_linear_between (y, size.y + 0.1 * width, size.y - 0.05 * width) },
    .color = thinned (color, presence),
  };
}
