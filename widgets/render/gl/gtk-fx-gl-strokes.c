/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-gl-ops-private.h"

typedef struct
{
  float position[2];
  float place[2]; /* along and across */
  float ends[4];  /* the two radii, and the two slants */
  float ramps[4]; /* blend and u, and their rates */
  float length, opacity;
} Vertex;

static void
add_segment (GtkFxGLProgram *program, const FxSegment *segment, const GtkFxCanvas *canvas)
{
  const FxSegmentEnd *ends = segment->ends;
  FxAffine frame = fx_segment_get_frame (segment);
  FxPolygon outline = fx_segment_get_outline (segment, gtk_fx_canvas_get_rect (canvas),
                                              gtk_fx_canvas_get_pixel (canvas));
  Vertex corners[FX_POLYGON_MAX_POINTS];

  gtk_fx_gl_program_fit_to_raster (program, &outline, canvas);
  for (guint i = 0; i < outline.n_points; i++)
    {
      FxVec point = outline.points[i], place = fx_affine_point (frame, point);

      corners[i] = (Vertex){
        { (float) point.x, (float) point.y },
        { (float) place.x, (float) place.y },
        { (float) ends[0].radius, (float) ends[1].radius, (float) ends[0].slant,
          (float) ends[1].slant },
        { (float) segment->blend, (float) segment->u, (float) segment->blend_rate,
          (float) segment->u_rate },
        (float) segment->length,
        (float) segment->opacity,
      };
    }
  gtk_fx_gl_program_add_fan (program, corners, outline.n_points);
}

static void
paint_stroke (GtkFxGLProgram *program,
              const FxDrawList *list,
              const FxOp *op,
              const GtkFxCanvas *canvas)
{
  float colors[2][4];

  for (guint i = 0; i < 2; i++)
    fx_color_premultiply (op->colors[i], colors[i]);
  glUniform4fv (glGetUniformLocation (program->id, "colors"), 2, colors[0]);
  glUniform1f (glGetUniformLocation (program->id, "pixel"),
               (float) gtk_fx_canvas_get_pixel (canvas));
  glUniform1f (glGetUniformLocation (program->id, "image_rows"),
               op->image ? (float) op->image->pixels.height : 0);
  if (op->image)
    glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);

  for (guint i = 0; i < op->count; i++)
    add_segment (program, fx_draw_list_segment (list, op, i), canvas);
  glBlendEquation (GL_MAX);
  gtk_fx_gl_program_draw (program);
  glBlendEquation (GL_FUNC_ADD);
}

const GtkFxGLOp gtk_fx_gl_stroke = {
  { "stroke.vert",
    "stroke.frag",
    { { "position", 2 },
      { "place", 2 },
      { "ends", 4 },
      { "ramps", 4 },
      { "extent", 1 },
      { "opacity", 1 } } },
  paint_stroke,
};
