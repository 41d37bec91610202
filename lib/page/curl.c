/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "curl.h"

#define NEGLIGIBLE_PULL 1e-6

/* The share of a short pull that goes into the roll. Under 1, so the grip is always over the top. */
#define ROLL_SHARE 0.85

/* Paper beyond the grip peels up by this many pixels for each pixel of pull. */
#define PEEL_RATE 3.0

FxCurl
fx_curl_flat (FxVec size)
{
  return (FxCurl){ { { 1, 0 }, -size.x }, 0 };
}

FxVec
fx_curl_map (const FxCurl *curl, FxVec point, double *height)
{
  double s = fx_linear_at (curl->past_axis, point);
  double r = curl->radius;
  double offset = s, z = 0;

  if (s >= G_PI * r)
    {
      offset = G_PI * r - s;
      z = 2 * r;
    }
  else if (s > 0)
    {
      offset = r * sin (s / r);
      z = r * (1 - cos (s / r));
    }

  if (height)
    *height = z;
  return fx_vec_add (point, fx_vec_scale (curl->past_axis.slope, offset - s));
}

double
fx_curl_lifted_length (const FxCurl *curl, FxVec size)
{
  FxPolygon page = fx_polygon_rectangle ((FxVec){ 0, 0 }, size, FALSE);
  double least, greatest;

  fx_polygon_range (&page, curl->past_axis, &least, &greatest);
  return greatest;
}

gboolean
fx_curl_covers (const FxCurl *curl, FxVec size, FxVec point)
{
  FxRect page = { { 0, 0 }, size };
  double s = fx_linear_at (curl->past_axis, point);
  FxVec on_flap =
      fx_vec_add (point, fx_vec_scale (curl->past_axis.slope, G_PI * curl->radius - 2 * s));

  return s <= curl->radius && (fx_rect_contains (page, point) || fx_rect_contains (page, on_flap));
}

/* The grip is tethered to both ends of the spine, so it moves in the lens where two discs overlap.
 * The tips of that lens are the grip at rest and its mirror image. */
FxVec
fx_curl_reach (FxVec size, FxVec grip, FxVec target)
{
  const FxVec ends[] = { { 0, 0 }, { 0, size.y } };
  gboolean within = TRUE;

  for (guint i = 0; i < 2; i++)
    {
      FxVec end = ends[i], other = ends[1 - i];
      double tether = fx_vec_distance (grip, end);
      double distance = fx_vec_distance (target, end);

      if (distance <= tether)
        continue;

      FxVec taut = fx_vec_lerp (end, target, tether / distance);

      if (fx_vec_distance (taut, other) <= fx_vec_distance (grip, other))
        return taut;
      within = FALSE;
    }

  return within ? target : (FxVec){ copysign (grip.x, target.x), grip.y };
}

/* Grows with the pull and levels off at `radius`, so that a corner starts as a tight curl. */
static double
radius_for_pull (double pull, double radius)
{
  double rolled = ROLL_SHARE * pull / G_PI;

  return rolled >= 2 * radius ? radius : rolled - rolled * rolled / (4 * radius);
}

/* A grip s past the axis moves by 2 s - pi r, so s = (pull + pi r) / 2. */
FxCurl
fx_curl_from_grip (FxVec size, FxVec grip, FxVec target, double radius)
{
  FxVec pulled = fx_vec_sub (grip, fx_curl_reach (size, grip, target));
  double pull = fx_vec_length (pulled);

  if (pull < NEGLIGIBLE_PULL)
    return fx_curl_flat (size);

  FxVec normal = fx_vec_scale (pulled, 1 / pull);
  FxCurl curl = { { normal, -fx_vec_dot (normal, grip) }, 0 };
  double to_spine = -MAX (fx_linear_at (curl.past_axis, (FxVec){ 0, 0 }),
                          fx_linear_at (curl.past_axis, (FxVec){ 0, size.y }));

  /* An axis through a grip in mid-edge would flip a whole corner at the first slanting pixel of a
   * drag. The axis comes in from that corner instead, and is exact once it has caught up. */
  double held_back = MAX (0, fx_curl_lifted_length (&curl, size) - PEEL_RATE * pull);
  double spare_paper = MAX (0, 2 * (to_spine + held_back) - pull);

  curl.radius = MIN (radius_for_pull (pull, radius), spare_paper / G_PI);
  curl.past_axis.offset += (pull + G_PI * curl.radius) / 2 - held_back;
  return curl;
}
