/* Meshes and patches without GL, as triangles.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-software-painter-private.h"

#include "gtk-fx-brush-private.h"

/* As a share of a patch: the widest fringe that one thinner than a pixel gets. */
#define WIDEST_FRINGE 2

typedef struct
{
  FxVec first, to_second, to_third;
} Triangle;

/* The function that has a value at each corner. The sides are divided by twice the area. */
static FxLinear
fit (const Triangle *triangle, double first, double second, double third)
{
  FxVec slope =
      fx_vec_perpendicular (fx_vec_sub (fx_vec_scale (triangle->to_second, third - first),
                                        fx_vec_scale (triangle->to_third, second - first)));

  return (FxLinear){ slope, first - fx_vec_dot (slope, triangle->first) };
}

/* The corners are in device pixels. */
static void
paint_triangle (GtkFxBrush *brush, const FxVertex *a, const FxVertex *b, const FxVertex *c)
{
  FxVec corners[] = { { a->x, a->y }, { b->x, b->y }, { c->x, c->y } };
  FxVec to_b = fx_vec_sub (corners[1], corners[0]), to_c = fx_vec_sub (corners[2], corners[0]);
  double area = fx_vec_cross (to_b, to_c);
  Triangle triangle = { corners[0], fx_vec_scale (to_b, 1 / area), fx_vec_scale (to_c, 1 / area) };

  if (!(fabs (area) > 1e-9))
    return;

  brush->u = fit (&triangle, a->u, b->u, c->u);
  brush->v = fit (&triangle, a->v, b->v, c->v);
  brush->wash_kind = GTK_FX_WASH_NONE;
  if (a->wash.alpha > 0 || b->wash.alpha > 0 || c->wash.alpha > 0)
    {
      brush->wash_kind = GTK_FX_WASH_OF_VERTEX;
      brush->wash[0] = fit (&triangle, a->wash.red, b->wash.red, c->wash.red);
      brush->wash[1] = fit (&triangle, a->wash.green, b->wash.green, c->wash.green);
      brush->wash[2] = fit (&triangle, a->wash.blue, b->wash.blue, c->wash.blue);
      brush->wash[3] = fit (&triangle, a->wash.alpha, b->wash.alpha, c->wash.alpha);
    }
  gtk_fx_brush_fill (brush, corners, G_N_ELEMENTS (corners));
}

void
gtk_fx_software_mesh (GtkFxPixels target,
                      const FxDrawList *list,
                      const FxOp *op,
                      const GtkFxCanvas *canvas)
{
  GtkFxBrush brush = { target, op->adds ? GTK_FX_BLEND_ADD : GTK_FX_BLEND_OVER, op->opacity,
                       op->image->pixels };
  FxAffine to_pixels = gtk_fx_canvas_to_pixels (canvas);

  for (guint first = 0; first + op->row_length < op->count; first++)
    if ((first + 1) % op->row_length != 0)
      {
        FxVertex corners[4];

        for (guint i = 0; i < 4; i++)
          {
            corners[i] = *fx_draw_list_vertex (list, op, first + i % 2 + i / 2 * op->row_length);

            FxVec place = fx_affine_point (to_pixels, (FxVec){ corners[i].x, corners[i].y });

            corners[i].x = (float) place.x;
            corners[i].y = (float) place.y;
          }
        paint_triangle (&brush, &corners[0], &corners[1], &corners[3]);
        paint_triangle (&brush, &corners[0], &corners[3], &corners[2]);
      }
}

/* The shares of a quad that reach a pixel beyond its edges, which run from 0 to 1 over a pixel. */
static FxRect
add_fringe (const FxQuad *quad, const FxLinear edges[4])
{
  double fringes[4];

  for (guint i = 0; i < 4; i++)
    {
      double width = MIN (fx_linear_at (edges[i], quad->corners[(i + 2) % 4]),
                          fx_linear_at (edges[i], quad->corners[(i + 3) % 4]))
                     - 0.5;

      fringes[i] = 0.5 / MAX (width, 0.5 / WIDEST_FRINGE);
    }
  return (FxRect){ { -fringes[3], -fringes[0] },
                   { 1 + fringes[3] + fringes[1], 1 + fringes[0] + fringes[2] } };
}

/* Only the outline of the triangles is antialiased. */
static void
paint_patch (GtkFxPixels target, const FxPatch *patch, FxAffine to_pixels)
{
  GtkFxBrush brush = { target, GTK_FX_BLEND_FILL_UP, 1, patch->image->pixels,
                       .ramp_kind = GTK_FX_RAMPS_SIDES };
  FxLinear *edges = brush.ramps;
  guint steps = fx_quad_count_steps (&patch->quad, patch->tolerance);
  FxPolygon outline = { 4 };
  FxQuad quad;

  for (guint i = 0; i < 4; i++)
    outline.points[i] = quad.corners[i] = fx_affine_point (to_pixels, patch->quad.corners[i]);
  for (guint i = 0; i < 4; i++)
    {
      if (!fx_polygon_edge_distance (&outline, i, &edges[i]))
        return;
      edges[i].offset += 0.5;
    }

  FxRect fringed = add_fringe (&quad, edges);

  for (guint triangle = 0; triangle < 2 * steps * steps; triangle++)
    {
      FxVec shares[3];
      FxVertex corners[3];

      fx_quad_get_triangle (steps, triangle, shares);
      for (guint i = 0; i < 3; i++)
        {
          FxVec share = fx_rect_at (fringed, shares[i]), point = fx_quad_at (&quad, share),
                place = fx_rect_at (patch->source, share);

          corners[i] = (FxVertex){ (float) point.x, (float) point.y, (float) place.x,
                                   (float) place.y, fx_patch_wash_at (patch, share) };
        }
      paint_triangle (&brush, &corners[0], &corners[1], &corners[2]);
    }
}

void
gtk_fx_software_patches (GtkFxPixels target,
                         const FxDrawList *list,
                         const FxOp *op,
                         const GtkFxCanvas *canvas)
{
  for (guint i = op->count; i-- > 0;)
    paint_patch (target, fx_draw_list_patch (list, op, i), gtk_fx_canvas_to_pixels (canvas));
}
