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

static void
add_piece (GtkFxGLProgram *program,
           const FxFacet *facet,
           FxPolygon piece,
           const GtkFxCanvas *canvas)
{
  Vertex corners[FX_POLYGON_MAX_POINTS];
  FxLinear coverage[N_RAMPS];

  fx_facet_get_coverage (facet, gtk_fx_canvas_get_pixel (canvas), coverage);
  gtk_fx_gl_program_fit_to_raster (program, &piece, canvas);
  for (guint i = 0; i < piece.n_points; i++)
    {
      FxVec point = piece.points[i];

      corners[i] = vertex_at (point, fx_facet_wash_at (facet, point), coverage);
      corners[i].image_position[0] = (float) fx_linear_at (facet->u, point);
      corners[i].image_position[1] = (float) fx_linear_at (facet->v, point);
    }
  gtk_fx_gl_program_add_fan (program, corners, piece.n_points);
}

/* Whether the facet only shows an opaque image, texel for pixel. `shift` leads from one to the other. */
static gboolean
is_copy (const FxFacet *facet, const FxImage *image, const GtkFxCanvas *canvas, FxVec *shift)
{
  const double slip = 1.0 / 512;
  FxAffine to_pixels = gtk_fx_canvas_to_pixels (canvas);
  FxAffine to_texels = { fx_linear_scale (facet->u, image->pixels.width),
                         fx_linear_scale (facet->v, image->pixels.height) };

  *shift = (FxVec){ round (to_texels.x.offset - to_pixels.x.offset),
                    round (to_texels.y.offset - to_pixels.y.offset) };
  if (!image->pixels.opaque || facet->wash_from.alpha > 0 || facet->wash_to.alpha > 0)
    return FALSE;

  for (const FxVec *point = facet->outline.points;
       point < facet->outline.points + facet->outline.n_points; point++)
    if (!(fx_vec_distance (fx_affine_point (to_texels, *point),
                           fx_vec_add (fx_affine_point (to_pixels, *point), *shift))
          < slip))
      return FALSE;
  return TRUE;
}

static void
delete_framebuffer (gpointer name)
{
  glDeleteFramebuffers (1, &(GLuint){ GPOINTER_TO_UINT (name) });
}

/* In device pixels. */
static void
copy_rect (GtkFxGLProgram *program, const FxImage *image, FxRect rect, FxVec shift)
{
  GLint x = (GLint) rect.origin.x, y = (GLint) rect.origin.y, width = (GLint) rect.size.x,
        height = (GLint) rect.size.y, from_x = x + (GLint) shift.x, from_y = y + (GLint) shift.y;
  GLuint framebuffer = GPOINTER_TO_UINT (program->data);
  GLint target;

  if (framebuffer == 0)
    {
      glGenFramebuffers (1, &framebuffer);
      program->data = GUINT_TO_POINTER (framebuffer);
      program->free_data = delete_framebuffer;
    }

  /* An attached texture would outlive its deletion. */
  glGetIntegerv (GL_READ_FRAMEBUFFER_BINDING, &target);
  glBindFramebuffer (GL_READ_FRAMEBUFFER, framebuffer);
  glFramebufferTexture2D (GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, image->texture,
                          0);
  glBlitFramebuffer (from_x, from_y, from_x + width, from_y + height, x, y, x + width, y + height,
                     GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glFramebufferTexture2D (GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 0, 0);
  glBindFramebuffer (GL_READ_FRAMEBUFFER, target);
}

/* Most of a book lies flat, and software GL copies far faster than it shades. So a staircase
 * inside such a facet is copied, and only the rest is shaded. Not on a GPU, where a blit may split
 * the render pass. */
static void
copy_facet (GtkFxGLProgram *program,
            const FxFacet *facet,
            const FxPolygon *grown,
            const FxImage *image,
            FxVec shift,
            const GtkFxCanvas *canvas)
{
  FxAffine to_pixels = gtk_fx_canvas_to_pixels (canvas);
  FxPolygon outline = facet->outline;
  FxRect stairs[FX_MAX_STAIRS];

  fx_polygon_map (&outline, to_pixels);
  fx_polygon_clip_to_rect (&outline,
                           (FxRect){ .size = { canvas->pixel_width, canvas->pixel_height } });
  fx_polygon_clip_to_rect (&outline, (FxRect){ fx_vec_scale (shift, -1),
                                               { image->pixels.width, image->pixels.height } });

  FxPolygon rest = *grown;

  for (guint i = 0, count = fx_polygon_get_stairs (&outline, stairs); i < count; i++)
    {
      FxVec start = stairs[i].origin, end = fx_vec_add (start, stairs[i].size);

      copy_rect (program, image, stairs[i], shift);
      add_piece (program, facet, fx_polygon_split (&rest, fx_linear_below (to_pixels.y, start.y)),
                 canvas);

      FxPolygon strip = fx_polygon_split (&rest, fx_linear_below (to_pixels.y, end.y));

      add_piece (program, facet, fx_polygon_split (&strip, fx_linear_below (to_pixels.x, start.x)),
                 canvas);
      add_piece (program, facet, fx_polygon_split (&strip, fx_linear_above (to_pixels.x, end.x)),
                 canvas);
    }
  add_piece (program, facet, rest, canvas);
}

static gboolean
is_shrunk (const FxFacet *facet, const FxImage *image, double pixel)
{
  FxVec u = fx_vec_scale (facet->u.slope, pixel * image->pixels.width),
        v = fx_vec_scale (facet->v.slope, pixel * image->pixels.height);

  return gtk_fx_taps_along ((FxVec){ u.x, v.x }).gaps + gtk_fx_taps_along ((FxVec){ u.y, v.y }).gaps
         > 0;
}

/* Neighbouring facets share a line but not its ends, so they overlap by what rounding can open. */
static void
paint_surface (GtkFxGLProgram *program,
               const FxDrawList *list,
               const FxOp *op,
               const GtkFxCanvas *canvas)
{
  double pixel = gtk_fx_canvas_get_pixel (canvas);

  for (guint i = 0; i < op->count; i++)
    {
      const FxFacet *facet = fx_draw_list_facet (list, op, i);
      FxPolygon grown = fx_polygon_grow (&facet->outline, pixel / 2, program->subpixel * pixel);
      FxVec shift;

      gtk_fx_gl_program_set_filtering (program,
                                       program->in_software && is_shrunk (facet, op->image, pixel));
      if (program->in_software && is_copy (facet, op->image, canvas, &shift))
        copy_facet (program, facet, &grown, op->image, shift, canvas);
      else
        add_piece (program, facet, grown, canvas);
    }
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

const GtkFxGLOp gtk_fx_gl_surface = { { "polygon.vert", "surface.frag", ATTRIBUTES, TRUE },
                                      paint_surface };
const GtkFxGLOp gtk_fx_gl_shadow = { { "polygon.vert", "shadow.frag", ATTRIBUTES }, paint_shadow };
