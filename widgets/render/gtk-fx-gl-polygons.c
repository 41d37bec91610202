/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-gl-ops-private.h"

#define N_RAMPS 4
G_STATIC_ASSERT (FX_FACET_MAX_SOFT_EDGES == N_RAMPS && FX_SHADOW_FADES == N_RAMPS);

typedef struct
{
  float position[2];
  float image_position[2];
  float color[4];
  float ramps[N_RAMPS];
} Vertex;

#define ATTRIBUTES                                                                                 \
  {                                                                                                \
    { "position", 2 }, { "image_position", 2 }, { "color", 4 }, { "ramps", N_RAMPS }               \
  }

static Vertex
vertex_at (FxVec point, FxColor color, const FxLinear *ramps)
{
  Vertex vertex = {
    .position = { (float) point.x, (float) point.y },
    .color = { (float) color.red, (float) color.green, (float) color.blue, (float) color.alpha },
  };

  for (guint i = 0; i < N_RAMPS; i++)
    vertex.ramps[i] = (float) fx_linear_at (ramps[i], point);
  return vertex;
}

/* Neighbouring facets share a line but not its ends, so they overlap by what rounding can open. */
static void
add_facet (GtkFxGLProgram *program, const FxFacet *facet, const GtkFxCanvas *canvas)
{
  double pixel = gtk_fx_canvas_get_pixel (canvas);
  FxPolygon grown = fx_polygon_grow (&facet->outline, pixel / 2, program->subpixel * pixel);
  Vertex corners[FX_POLYGON_MAX_POINTS];
  FxLinear coverage[N_RAMPS];

  fx_facet_get_coverage (facet, pixel, coverage);
  gtk_fx_gl_program_fit_to_raster (program, &grown, canvas);
  for (guint i = 0; i < grown.n_points; i++)
    {
      FxVec point = grown.points[i];

      corners[i] = vertex_at (point, fx_facet_wash_at (facet, point), coverage);
      corners[i].image_position[0] = (float) fx_linear_at (facet->u, point);
      corners[i].image_position[1] = (float) fx_linear_at (facet->v, point);
    }
  gtk_fx_gl_program_add_fan (program, corners, grown.n_points);
}

static void
paint_surface (GtkFxGLProgram *program,
               const FxDrawList *list,
               const FxOp *op,
               const GtkFxCanvas *canvas)
{
  for (guint i = 0; i < op->count; i++)
    add_facet (program, fx_draw_list_facet (list, op, i), canvas);
  gtk_fx_gl_program_draw (program);
}

static void
paint_shadow (GtkFxGLProgram *program,
              const FxDrawList *list,
              const FxOp *op,
              const GtkFxCanvas *canvas)
{
  const FxShadow *shadow = fx_draw_list_shadow (list, op);
  Vertex corners[FX_POLYGON_MAX_POINTS];

  for (guint i = 0; i < shadow->outline.n_points; i++)
    corners[i] = vertex_at (shadow->outline.points[i], shadow->color, shadow->fades);
  gtk_fx_gl_program_add_fan (program, corners, shadow->outline.n_points);
  gtk_fx_gl_program_draw (program);
}

const GtkFxGLOp gtk_fx_gl_surface = { { "polygon.vert", "surface.frag", ATTRIBUTES },
                                      paint_surface };
const GtkFxGLOp gtk_fx_gl_shadow = { { "polygon.vert", "shadow.frag", ATTRIBUTES }, paint_shadow };
