/* Meshes and patches without GL, as triangles.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-cairo-painter-private.h"

#include "gtk-fx-triangle-private.h"

/* As a share of a patch: the widest fringe that one thinner than a pixel gets. */
#define WIDEST_FRINGE 2

static FxVec
get_scale (const GtkFxCanvas *canvas)
{
  return (FxVec){ (double) canvas->pixel_width / canvas->width,
                  (double) canvas->pixel_height / canvas->height };
}

void
gtk_fx_cairo_paint_mesh (cairo_surface_t *target,
                         const FxDrawList *list,
                         const FxOp *op,
                         const GtkFxCanvas *canvas)
{
  GtkFxBrush brush = { gtk_fx_pixels_of (target), gtk_fx_pixels_of (op->image->pixels),
                       op->adds ? GTK_FX_BLEND_ADD : GTK_FX_BLEND_OVER, op->opacity };
  FxVec scale = get_scale (canvas);

  for (guint first = 0; first + op->row_length < op->count; first++)
    if ((first + 1) % op->row_length != 0)
      {
        FxVertex corners[4];

        for (guint i = 0; i < 4; i++)
          {
            corners[i] = *fx_draw_list_vertex (list, op, first + i % 2 + i / 2 * op->row_length);
            corners[i].x *= (float) scale.x;
            corners[i].y *= (float) scale.y;
          }
        gtk_fx_paint_triangle (&brush, &corners[0], &corners[1], &corners[3]);
        gtk_fx_paint_triangle (&brush, &corners[0], &corners[3], &corners[2]);
      }
  cairo_surface_mark_dirty (target);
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
paint_patch (GtkFxPixels target, const FxPatch *patch, FxVec scale)
{
  FxLinear edges[4];
  GtkFxBrush brush = { target, gtk_fx_pixels_of (patch->image->pixels), GTK_FX_BLEND_FILL_UP, 1,
                       edges };
  guint steps = fx_quad_count_steps (&patch->quad, patch->tolerance);
  FxPolygon outline = { 4 };
  FxQuad quad;

  for (guint i = 0; i < 4; i++)
    outline.points[i] = quad.corners[i] =
        fx_rect_at ((FxRect){ .size = scale }, patch->quad.corners[i]);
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
      gtk_fx_paint_triangle (&brush, &corners[0], &corners[1], &corners[2]);
    }
}

void
gtk_fx_cairo_paint_patches (cairo_surface_t *target,
                            const FxDrawList *list,
                            const FxOp *op,
                            const GtkFxCanvas *canvas)
{
  GtkFxPixels pixels = gtk_fx_pixels_of (target);

  for (guint i = op->count; i-- > 0;)
    paint_patch (pixels, fx_draw_list_patch (list, op, i), get_scale (canvas));
  cairo_surface_mark_dirty (target);
}
