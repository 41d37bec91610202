/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-gl-program-private.h"

#define GL_HEADER "#version 150\n"
#define GLES_HEADER "#version 300 es\nprecision highp float;\n"

static gboolean
attach_shader (GLuint program, GLenum type, const char *name, GError **error)
{
  g_autofree char *path = g_strconcat ("/org/gtkfx/shaders/", name, NULL);
  g_autoptr (GBytes) body = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);

  if (!body)
    return FALSE;

  const char *source[] = {
    gdk_gl_context_get_use_es (gdk_gl_context_get_current ()) ? GLES_HEADER : GL_HEADER,
    g_bytes_get_data (body, NULL),
  };
  GLuint shader = glCreateShader (type);
  GLint compiled = GL_FALSE;

  glShaderSource (shader, G_N_ELEMENTS (source), source, NULL);
  glCompileShader (shader);
  glGetShaderiv (shader, GL_COMPILE_STATUS, &compiled);
  if (compiled)
    glAttachShader (program, shader);
  else
    {
      char log[512] = "";

      glGetShaderInfoLog (shader, sizeof log, NULL, log);
      g_set_error (error, GDK_GL_ERROR, GDK_GL_ERROR_COMPILATION_FAILED, "%s does not compile: %s",
                   name, g_strchomp (log));
    }

  /* An attached shader lives on until its program goes. */
  glDeleteShader (shader);
  return compiled;
}

static gboolean
link_program (GLuint program, GError **error)
{
  GLint linked = GL_FALSE;

  glLinkProgram (program);
  glGetProgramiv (program, GL_LINK_STATUS, &linked);
  if (!linked)
    {
      char log[512] = "";

      glGetProgramInfoLog (program, sizeof log, NULL, log);
      g_set_error (error, GDK_GL_ERROR, GDK_GL_ERROR_LINK_FAILED, "The shaders do not link: %s",
                   g_strchomp (log));
    }
  return linked;
}

static void
create_buffers (GtkFxGLProgram *program, const GtkFxGLRecipe *recipe)
{
  gsize stride = 0, offset = 0;

  for (GLuint i = 0; i < GTK_FX_GL_MAX_ATTRIBUTES; i++)
    stride += recipe->attributes[i].size * sizeof (float);
  program->vertices = g_array_new (FALSE, FALSE, stride);

  glGenVertexArrays (1, &program->vertex_array);
  glGenBuffers (1, &program->vertex_buffer);
  glBindVertexArray (program->vertex_array);
  glBindBuffer (GL_ARRAY_BUFFER, program->vertex_buffer);
  for (GLuint i = 0; offset < stride; i++)
    {
      glBindAttribLocation (program->id, i, recipe->attributes[i].name);
      glEnableVertexAttribArray (i);
      glVertexAttribPointer (i, recipe->attributes[i].size, GL_FLOAT, GL_FALSE, (GLsizei) stride,
                             GSIZE_TO_POINTER (offset));
      offset += recipe->attributes[i].size * sizeof (float);
    }
}

gboolean
gtk_fx_gl_program_init (GtkFxGLProgram *program, const GtkFxGLRecipe *recipe, GError **error)
{
  GLint subpixel_bits = 0;

  glGetIntegerv (GL_SUBPIXEL_BITS, &subpixel_bits);
  program->subpixel = ldexp (1, -MIN (subpixel_bits, 8));
  program->id = glCreateProgram ();
  create_buffers (program, recipe);
  return attach_shader (program->id, GL_VERTEX_SHADER, recipe->vertex_shader, error)
         && attach_shader (program->id, GL_FRAGMENT_SHADER, recipe->fragment_shader, error)
         && link_program (program->id, error);
}

void
gtk_fx_gl_program_clear (GtkFxGLProgram *program)
{
  if (program->data)
    program->free_data (g_steal_pointer (&program->data));
  glDeleteProgram (program->id);
  glDeleteVertexArrays (1, &program->vertex_array);
  glDeleteBuffers (1, &program->vertex_buffer);
  g_clear_pointer (&program->vertices, g_array_unref);
}

void
gtk_fx_gl_program_begin (GtkFxGLProgram *program, const GtkFxCanvas *canvas)
{
  glUseProgram (program->id);
  glUniform2f (glGetUniformLocation (program->id, "size"), (float) canvas->width,
               (float) canvas->height);
  g_array_set_size (program->vertices, 0);
}

void
gtk_fx_gl_program_fit_to_raster (const GtkFxGLProgram *program,
                                 FxPolygon *polygon,
                                 const GtkFxCanvas *canvas)
{
  FxVec grid = { program->subpixel * canvas->width / canvas->pixel_width,
                 program->subpixel * canvas->height / canvas->pixel_height };

  fx_polygon_clip_to_rect (polygon, gtk_fx_canvas_get_rect (canvas));
  for (guint i = 0; i < polygon->n_points; i++)
    polygon->points[i] = (FxVec){ round (polygon->points[i].x / grid.x) * grid.x,
                                  round (polygon->points[i].y / grid.y) * grid.y };
}

void
gtk_fx_gl_program_add_fan (GtkFxGLProgram *program, gconstpointer corners, guint n_corners)
{
  gsize stride = g_array_get_element_size (program->vertices);

  for (guint i = 2; i < n_corners; i++)
    {
      g_array_append_vals (program->vertices, corners, 1);
      g_array_append_vals (program->vertices, (const char *) corners + (i - 1) * stride, 2);
    }
}

void
gtk_fx_gl_program_upload (GtkFxGLProgram *program, gconstpointer vertices, guint count)
{
  glBindVertexArray (program->vertex_array);
  glBindBuffer (GL_ARRAY_BUFFER, program->vertex_buffer);
  glBufferData (GL_ARRAY_BUFFER, (GLsizeiptr) count * g_array_get_element_size (program->vertices),
                vertices, GL_STREAM_DRAW);
}

void
gtk_fx_gl_program_draw (GtkFxGLProgram *program)
{
  gtk_fx_gl_program_upload (program, program->vertices->data, program->vertices->len);
  glDrawArrays (GL_TRIANGLES, 0, (GLsizei) program->vertices->len);
}
