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

/* Triangles give the share only roughly, so it is worked out exactly where it has one answer. */
static FxVec
refine_share (const FxQuad *quad, FxVec point, FxVec rough)
{
  FxQuad reversed = { { quad->corners[1], quad->corners[0], quad->corners[3], quad->corners[2] } };

  if (fx_quad_is_convex (quad))
    return fx_quad_invert (quad, point);
  if (!fx_quad_is_convex (&reversed))
    return rough;

  FxVec share = fx_quad_invert (&reversed, point);

  return (FxVec){ 1 - share.x, share.y };
}

gboolean
fx_quad_find (const FxQuad *quad, FxVec point, FxVec *share)
{
  for (guint corner = 1; corner < 4; corner += 2)
    {
      FxVec start = quad->corners[corner], place = fx_vec_sub (point, start);
      FxVec back = fx_vec_sub (quad->corners[0], start), on = fx_vec_sub (quad->corners[2], start);
      double area = fx_vec_cross (back, on);
      double a = fx_vec_cross (place, on) / area, b = fx_vec_cross (back, place) / area;

      if (a >= 0 && b >= 0 && a + b <= 1)
        {
          *share =
              refine_share (quad, point, corner == 1 ? (FxVec){ 1 - a, b } : (FxVec){ b, 1 - a });
          return TRUE;
        }
    }
  return FALSE;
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
void
fx_quad_get_triangle (guint steps, guint index, FxVec shares[3])
{
  guint lower = index % 2, column = index / 2 % steps, row = index / 2 / steps;
  FxVec other = { (double) (column + 1 - lower) / steps, (double) (row + 1 - lower) / steps };

  shares[0] = (FxVec){ (double) (column + lower) / steps, (double) (row + lower) / steps };
  shares[1] = (FxVec){ other.x, shares[0].y };
  shares[2] = (FxVec){ shares[0].x, other.y };
}
