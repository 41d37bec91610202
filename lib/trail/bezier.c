/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "bezier.h"

#define LENGTH_STEPS 8

FxBezier
fx_bezier_line (FxVec from, FxVec to)
{
  return fx_bezier_quadratic (from, fx_vec_lerp (from, to, 0.5), to);
}

FxBezier
fx_bezier_quadratic (FxVec from, FxVec control, FxVec to)
{
  return (FxBezier){ { from, fx_vec_lerp (from, control, 2.0 / 3),
                       fx_vec_lerp (to, control, 2.0 / 3), to } };
}

/* With knots a = sqrt |in| and b = sqrt |out| apart, the tangent is (in b / a + out a / b) / (a + b),
 * and the handle lies b / 3 along it. */
static FxVec
spline_handle (FxVec before, FxVec point, FxVec next)
{
  FxVec in = fx_vec_sub (point, before), out = fx_vec_sub (next, point);
  double a = sqrt (fx_vec_length (in)), b = sqrt (fx_vec_length (out));
  FxVec sum = fx_vec_add (fx_vec_scale (in, b * b), fx_vec_scale (out, a * a));

  return fx_vec_add (point, fx_vec_scale (sum, 1 / (3 * a * (a + b))));
}

/* A free end has no curvature, which puts its handle half way to the other one. */
FxBezier
fx_bezier_spline (const FxVec *before, FxVec from, FxVec to, const FxVec *after)
{
  FxBezier bezier = fx_bezier_line (from, to);

  if (before)
    bezier.points[1] = spline_handle (*before, from, to);
  bezier.points[2] =
      after ? spline_handle (*after, to, from) : fx_vec_lerp (to, bezier.points[1], 0.5);
  if (!before)
    bezier.points[1] = fx_vec_lerp (from, bezier.points[2], 0.5);
  return bezier;
}

/* De Casteljau's construction. */
FxVec
fx_bezier_at (const FxBezier *bezier, double t)
{
  FxBezier work = *bezier;

  for (guint count = 3; count > 0; count--)
    for (guint i = 0; i < count; i++)
      work.points[i] = fx_vec_lerp (work.points[i], work.points[i + 1], t);
  return work.points[0];
}

double
fx_bezier_get_length (const FxBezier *bezier)
{
  FxVec last = bezier->points[0];
  double length = 0;

  for (guint i = 1; i <= LENGTH_STEPS; i++)
    {
      FxVec next = fx_bezier_at (bezier, (double) i / LENGTH_STEPS);

      length += fx_vec_distance (last, next);
      last = next;
    }
  return length;
}

/* Wang's bound: n steps stray at most 3/4 of the largest second difference over n^2. */
guint
fx_bezier_count_steps (const FxBezier *bezier, double tolerance, guint most)
{
  const FxVec *p = bezier->points;
  double bend = 2
                * MAX (fx_vec_distance (fx_vec_lerp (p[0], p[2], 0.5), p[1]),
                       fx_vec_distance (fx_vec_lerp (p[1], p[3], 0.5), p[2]));

  return (guint) fx_clamp (ceil (sqrt (0.75 * bend / tolerance)), 1, most);
}

gboolean
fx_bezier_may_touch (const FxBezier *bezier, FxRect rect)
{
  for (guint axis = 0; axis < 2; axis++)
    {
      guint below = 0, above = 0;

      for (guint i = 0; i < 4; i++)
        {
          double inside = fx_vec_along (fx_vec_sub (bezier->points[i], rect.origin), axis);

          below += inside < 0;
          above += inside > fx_vec_along (rect.size, axis);
        }
      if (below == 4 || above == 4)
        return FALSE;
    }
  return TRUE;
}
