/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-gl-painter-private.h"

#include "gtk-fx-gl-program-private.h"

#define N_RAMPS 4
G_STATIC_ASSERT (FX_FACET_MAX_SOFT_EDGES == N_RAMPS && FX_SHADOW_FADES == N_RAMPS);

typedef struct
{
  float position[2];
  float image_position[2];
  float color[4];
  float ramps[N_RAMPS];
} Vertex;

static const char *const attribute_names[] = { "position", "image_position", "color", "ramps",
                                               NULL };
static const int attribute_sizes[] = { 2, 2, 4, N_RAMPS };

static const char *const fragment_shaders[] = {
  [FX_OP_SURFACE] = "surface.frag",
  [FX_OP_SHADOW] = "shadow.frag",
};

#define N_PROGRAMS G_N_ELEMENTS (fragment_shaders)

struct GtkFxGLPainter
{
  GLuint programs[N_PROGRAMS];
  GLint size_uniforms[N_PROGRAMS];
  GLuint vertex_array, vertex_buffer;
  int max_size;
  double subpixel; /* the rasterizer's grid, in device pixels */

  GArray *vertices;
  GArray *op_ends; /* the number of vertices after each operation */
};

static void
create_buffers (GtkFxGLPainter *painter)
{
  gsize offset = 0;

  glGenVertexArrays (1, &painter->vertex_array);
  glGenBuffers (1, &painter->vertex_buffer);
  glBindVertexArray (painter->vertex_array);
  glBindBuffer (GL_ARRAY_BUFFER, painter->vertex_buffer);
  for (GLuint i = 0; i < G_N_ELEMENTS (attribute_sizes); i++)
    {
      glEnableVertexAttribArray (i);
      glVertexAttribPointer (i, attribute_sizes[i], GL_FLOAT, GL_FALSE, sizeof (Vertex),
                             GSIZE_TO_POINTER (offset));
      offset += attribute_sizes[i] * sizeof (float);
    }
}

GtkFxGLPainter *
gtk_fx_gl_painter_new (GError **error)
{
  if (epoxy_gl_version () < (epoxy_is_desktop_gl () ? 32 : 30))
    {
      g_set_error (error, GDK_GL_ERROR, GDK_GL_ERROR_UNSUPPORTED_PROFILE,
                   "GL 3.2 or GLES 3.0 is needed, and the driver has %s", glGetString (GL_VERSION));
      return NULL;
    }

  GtkFxGLPainter *painter = g_new0 (GtkFxGLPainter, 1);
  GLint subpixel_bits = 0;

  painter->vertices = g_array_new (FALSE, FALSE, sizeof (Vertex));
  painter->op_ends = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < N_PROGRAMS; i++)
    {
      painter->programs[i] =
          gtk_fx_gl_program_new ("polygon.vert", fragment_shaders[i], attribute_names, error);
      if (painter->programs[i] == 0)
        {
          gtk_fx_gl_painter_free (painter);
          return NULL;
        }
      painter->size_uniforms[i] = glGetUniformLocation (painter->programs[i], "size");
    }

  create_buffers (painter);
  glGetIntegerv (GL_MAX_TEXTURE_SIZE, &painter->max_size);

  glGetIntegerv (GL_SUBPIXEL_BITS, &subpixel_bits);
  painter->subpixel = ldexp (1, -MIN (subpixel_bits, 8));
  return painter;
}

void
gtk_fx_gl_painter_free (GtkFxGLPainter *painter)
{
  glUseProgram (0);
  for (guint i = 0; i < N_PROGRAMS; i++)
    glDeleteProgram (painter->programs[i]);
  glDeleteVertexArrays (1, &painter->vertex_array);
  glDeleteBuffers (1, &painter->vertex_buffer);
  g_array_unref (painter->vertices);
  g_array_unref (painter->op_ends);
  g_free (painter);
}

int
gtk_fx_gl_painter_get_max_size (const GtkFxGLPainter *painter)
{
  return painter->max_size;
}

void
gtk_fx_gl_painter_upload (FxImage *image)
{
  if (image->texture == 0)
    glGenTextures (1, &image->texture);

  glBindTexture (GL_TEXTURE_2D, image->texture);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexImage2D (GL_TEXTURE_2D, 0, GL_RGBA8, cairo_image_surface_get_width (image->pixels),
                cairo_image_surface_get_height (image->pixels), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                cairo_image_surface_get_data (image->pixels));
}

void
gtk_fx_gl_painter_release (FxImage *image)
{
  glDeleteTextures (1, &image->texture);
  image->texture = 0;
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
add_fan (GArray *vertices, const Vertex *corners, guint n_corners)
{
  for (guint i = 2; i < n_corners; i++)
    {
      g_array_append_vals (vertices, corners, 1);
      g_array_append_vals (vertices, corners + i - 1, 2);
    }
}

/* The rasterizer clips and rounds vertices but not what they carry, which blurs thin triangles.
 * Doing both first keeps the two together. */
static void
fit_to_raster (FxPolygon *polygon, const GtkFxCanvas *canvas, double subpixel)
{
  const FxLinear x = { { 1, 0 }, 0 }, y = { { 0, 1 }, 0 };
  FxVec grid = { subpixel * canvas->width / canvas->pixel_width,
                 subpixel * canvas->height / canvas->pixel_height };

  fx_polygon_clip (polygon, x, FALSE);
  fx_polygon_clip (polygon, y, FALSE);
  fx_polygon_clip (polygon, fx_linear_below (x, canvas->width), FALSE);
  fx_polygon_clip (polygon, fx_linear_below (y, canvas->height), FALSE);
  for (guint i = 0; i < polygon->n_points; i++)
    polygon->points[i] = (FxVec){ round (polygon->points[i].x / grid.x) * grid.x,
                                  round (polygon->points[i].y / grid.y) * grid.y };
}

/* Neighbouring facets share a line but not its ends, so they overlap by what rounding can open.
 * Coverage runs from 0 to 1 over the pixel that straddles each soft edge. */
static void
add_facet (GtkFxGLPainter *painter, const FxFacet *facet, const GtkFxCanvas *canvas)
{
  double pixel = gtk_fx_canvas_get_pixel (canvas);
  FxPolygon grown = fx_polygon_grow (&facet->outline, pixel / 2, painter->subpixel * pixel);
  Vertex corners[FX_POLYGON_MAX_POINTS];
  FxLinear coverage[N_RAMPS];
  guint n_ramps = 0;

  for (guint i = 0; i < facet->outline.n_points && n_ramps < N_RAMPS; i++)
    {
      FxLinear distance;

      if (facet->outline.soft[i] && fx_polygon_edge_distance (&facet->outline, i, &distance))
        coverage[n_ramps++] = fx_linear_between (distance, -pixel / 2, pixel / 2);
    }
  while (n_ramps < N_RAMPS)
    coverage[n_ramps++] = (FxLinear){ .offset = 1 };

  fit_to_raster (&grown, canvas, painter->subpixel);
  for (guint i = 0; i < grown.n_points; i++)
    {
      FxVec point = grown.points[i];

      corners[i] = vertex_at (point, fx_facet_wash_at (facet, point), coverage);
      corners[i].image_position[0] = (float) fx_linear_at (facet->u, point);
      corners[i].image_position[1] = (float) fx_linear_at (facet->v, point);
    }
  add_fan (painter->vertices, corners, grown.n_points);
}

static void
add_shadow (GtkFxGLPainter *painter, const FxShadow *shadow)
{
  Vertex corners[FX_POLYGON_MAX_POINTS];

  for (guint i = 0; i < shadow->outline.n_points; i++)
    corners[i] = vertex_at (shadow->outline.points[i], shadow->color, shadow->fades);
  add_fan (painter->vertices, corners, shadow->outline.n_points);
}

static void
upload_vertices (GtkFxGLPainter *painter, const FxDrawList *list, const GtkFxCanvas *canvas)
{
  g_array_set_size (painter->vertices, 0);
  g_array_set_size (painter->op_ends, list->ops->len);

  for (guint i = 0; i < list->ops->len; i++)
    {
      const FxOp *op = fx_draw_list_op (list, i);

      switch (op->kind)
        {
        case FX_OP_SURFACE:
          for (guint j = 0; j < op->count; j++)
            add_facet (painter, fx_draw_list_facet (list, op, j), canvas);
          break;
        case FX_OP_SHADOW:
          add_shadow (painter, fx_draw_list_shadow (list, op));
          break;
        }
      g_array_index (painter->op_ends, int, i) = (int) painter->vertices->len;
    }

  glBindVertexArray (painter->vertex_array);
  glBindBuffer (GL_ARRAY_BUFFER, painter->vertex_buffer);
  glBufferData (GL_ARRAY_BUFFER, (GLsizeiptr) (painter->vertices->len * sizeof (Vertex)),
                painter->vertices->data, GL_STREAM_DRAW);
}

void
gtk_fx_gl_painter_paint (GtkFxGLPainter *painter, const FxDrawList *list, const GtkFxCanvas *canvas)
{
  int first = 0;

  upload_vertices (painter, list, canvas);

  glClearColor (0, 0, 0, 0);
  glClear (GL_COLOR_BUFFER_BIT);
  glEnable (GL_BLEND);
  glBlendFunc (GL_ONE, GL_ONE_MINUS_SRC_ALPHA);

  for (guint i = 0; i < list->ops->len; i++)
    {
      const FxOp *op = fx_draw_list_op (list, i);
      int end = g_array_index (painter->op_ends, int, i);

      glUseProgram (painter->programs[op->kind]);
      glUniform2f (painter->size_uniforms[op->kind], (float) canvas->width, (float) canvas->height);
      glBindTexture (GL_TEXTURE_2D, op->image ? op->image->texture : 0);
      glDrawArrays (GL_TRIANGLES, first, end - first);
      first = end;
    }

  /* GTK 4.8 reads the result from another context without waiting for this one. */
  glFlush ();
}
