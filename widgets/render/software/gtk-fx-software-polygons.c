/* Surfaces and shadows without GL.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-software-painter-private.h"

#include "gtk-fx-brush-private.h"

G_STATIC_ASSERT (FX_FACET_MAX_SOFT_EDGES == GTK_FX_BRUSH_RAMPS
                 && FX_SHADOW_FADES == GTK_FX_BRUSH_RAMPS);

/* Neighbouring facets share a line but not its ends, so rounding could leave the pixels that lie just
 * on it to both or to neither. In device pixels, this moves a line off any round place. */
static const FxVec nudge = { G_PI / 4096, G_E / 4096 };

static FxLinear
blend_linearly (FxLinear position, double from, double to)
{
  return fx_linear_above (fx_linear_scale (position, to - from), -from);
}

static void
set_wash (GtkFxBrush *brush, const FxFacet *facet)
{
  FxColor from = facet->wash_from, to = facet->wash_to;

  brush->wash_kind = from.alpha > 0 || to.alpha > 0 ? GTK_FX_WASH_OF_FACET : GTK_FX_WASH_NONE;
  brush->wash[0] = blend_linearly (facet->wash_position, from.red, to.red);
  brush->wash[1] = blend_linearly (facet->wash_position, from.green, to.green);
  brush->wash[2] = blend_linearly (facet->wash_position, from.blue, to.blue);
  brush->wash[3] = blend_linearly (facet->wash_position, from.alpha, to.alpha);
}

void
gtk_fx_software_surface (GtkFxPixels target,
                         const FxDrawList *list,
                         const FxOp *op,
                         const GtkFxCanvas *canvas)
{
  for (guint i = 0; i < op->count; i++)
    {
      FxFacet facet = *fx_draw_list_facet (list, op, i);

      fx_facet_map (&facet, gtk_fx_canvas_to_pixels (canvas));

      GtkFxBrush brush = { target, .opacity = 1, .image = op->image->pixels, .u = facet.u,
                           .v = facet.v };
      FxPolygon grown = fx_polygon_grow (&facet.outline, 0.5, 0);

      if (fx_facet_get_coverage (&facet, 1, brush.ramps) > 0)
        brush.ramp_kind = GTK_FX_RAMPS_EDGES;
      set_wash (&brush, &facet);
      fx_polygon_map (&grown, fx_affine_shift (nudge));
      gtk_fx_brush_fill (&brush, grown.points, grown.n_points);
    }
}

void
gtk_fx_software_shadow (GtkFxPixels target,
                        const FxDrawList *list,
                        const FxOp *op,
                        const GtkFxCanvas *canvas)
{
  FxShadow shadow = *fx_draw_list_shadow (list, op);
  GtkFxBrush brush = {
    target,
    .opacity = shadow.color.alpha,
    .color = 0xff000000 | (guint32) lround (255 * fx_clamp (shadow.color.red, 0, 1)) << 16
             | (guint32) lround (255 * fx_clamp (shadow.color.green, 0, 1)) << 8
             | (guint32) lround (255 * fx_clamp (shadow.color.blue, 0, 1)),
    .ramp_kind = GTK_FX_RAMPS_FADES,
  };

  fx_shadow_map (&shadow, gtk_fx_canvas_to_pixels (canvas));
  memcpy (brush.ramps, shadow.fades, sizeof brush.ramps);
  gtk_fx_brush_fill (&brush, shadow.outline.points, shadow.outline.n_points);
}
