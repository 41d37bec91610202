/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "quad.h"

#define MAX_STEPS 64

gboolean
fx_quad_is_convex (const FxQuad *quad)
{
  for (guint i = 0; i < 4; i++)
    {
      FxVec corner = quad->corners[i];

      if (!(fx_vec_cross (fx_vec_sub (quad->corners[(i + 1) % 4], corner),
                          fx_vec_sub (quad->corners[(i + 3) % 4], corner))
            > 0))
        return FALSE;
    }
  return TRUE;
}

/* Crossing h = u e + v f + u v g with e + v g leaves a quadratic in v. This form of its root holds
 * when there is no twist too. */
FxVec
fx_quad_invert (const FxQuad *quad, FxVec point)
{
  FxVec e = fx_vec_sub (quad->corners[1], quad->corners[0]);
  FxVec f = fx_vec_sub (quad->corners[3], quad->corners[0]);
  FxVec g = fx_quad_get_twist (quad), h = fx_vec_sub (point, quad->corners[0]);
  double linear = fx_vec_cross (e, f) + fx_vec_cross (h, g), constant = fx_vec_cross (e, h);
  double v = 2 * constant
             / (linear + sqrt (MAX (0, linear * linear + 4 * constant * fx_vec_cross (g, f))));
  FxVec across = fx_vec_add (e, fx_vec_scale (g, v));

  return (FxVec){
    fx_vec_dot (fx_vec_sub (h, fx_vec_scale (f, v)), across) / fx_vec_dot (across, across), v
  };
}

/* Two triangles are farthest out in the middle, by a quarter of the twist. */
guint
fx_quad_count_steps (const FxQuad *quad, double tolerance)
{
  return (guint) fx_clamp (ceil (sqrt (fx_vec_length (fx_quad_get_twist (quad)) / (4 * tolerance))),
                           1, MAX_STEPS);
}

/* The upper triangle of a part has its right angle at the top left, and the lower at the bottom
 * right. */
FxPolygon
fx_quad_get_triangle (const FxQuad *quad, guint steps, guint index, FxAffine *to_share)
{
  guint lower = index % 2, column = index / 2 % steps, row = index / 2 / steps;
  FxVec corner = { (double) (column + lower) / steps, (double) (row + lower) / steps };
  FxVec other = { (double) (column + 1 - lower) / steps, (double) (row + 1 - lower) / steps };
  FxPolygon triangle = { 3,
                         { fx_quad_at (quad, corner),
                           fx_quad_at (quad, (FxVec){ other.x, corner.y }),
                           fx_quad_at (quad, (FxVec){ corner.x, other.y }) } };
  gboolean at_edge = MIN (column, row) == 0 || MAX (column, row) == steps - 1;
  FxVec start = triangle.points[0];
  FxVec across = fx_vec_scale (fx_vec_sub (triangle.points[1], start), 1 / (other.x - corner.x));
  FxVec down = fx_vec_scale (fx_vec_sub (triangle.points[2], start), 1 / (other.y - corner.y));

  triangle.soft[0] = triangle.soft[1] = triangle.soft[2] = at_edge;
  *to_share = fx_affine_invert (
      (FxAffine){ { { across.x, down.x }, start.x }, { { across.y, down.y }, start.y } });
  to_share->x.offset += corner.x;
  to_share->y.offset += corner.y;
  return triangle;
}
