/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-gl-program-private.h"

#define GL_HEADER "#version 150\n"
#define GLES_HEADER "#version 300 es\nprecision highp float;\n"

static GBytes *
read_shader (const char *name, GError **error)
{
  g_autofree char *path = g_strconcat ("/org/gtkfx/shaders/", name, NULL);

  return g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
}

static gboolean
attach_shader (GLuint program, GLenum type, const char *name, const char *defines, GError **error)
{
  g_autoptr (GBytes) sampling = read_shader ("sample.glsl", error);
  g_autoptr (GBytes) body = sampling ? read_shader (name, error) : NULL;

  if (!body)
    return FALSE;

  const char *source[] = {
    gdk_gl_context_get_use_es (gdk_gl_context_get_current ()) ? GLES_HEADER : GL_HEADER,
    defines,
    type == GL_FRAGMENT_SHADER ? g_bytes_get_data (sampling, NULL) : "",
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
      glEnableVertexAttribArray (i);
      glVertexAttribPointer (i, recipe->attributes[i].size, GL_FLOAT, GL_FALSE, (GLsizei) stride,
                             GSIZE_TO_POINTER (offset));
      offset += recipe->attributes[i].size * sizeof (float);
    }
}

static gboolean
build (GLuint *id, const GtkFxGLRecipe *recipe, const char *defines, GError **error)
{
  *id = glCreateProgram ();
  for (GLuint i = 0; i < GTK_FX_GL_MAX_ATTRIBUTES && recipe->attributes[i].name; i++)
    glBindAttribLocation (*id, i, recipe->attributes[i].name);
  return attach_shader (*id, GL_VERTEX_SHADER, recipe->vertex_shader, defines, error)
         && attach_shader (*id, GL_FRAGMENT_SHADER, recipe->fragment_shader, defines, error)
         && link_program (*id, error);
}

gboolean
gtk_fx_gl_program_init (GtkFxGLProgram *program,
                        const GtkFxGLRecipe *recipe,
                        gboolean in_software,
                        GError **error)
{
  GLint subpixel_bits = 0;

  glGetIntegerv (GL_SUBPIXEL_BITS, &subpixel_bits);
  program->subpixel = ldexp (1, -MIN (subpixel_bits, 8));
  program->in_software = in_software;
  create_buffers (program, recipe);
  return build (&program->full, recipe, "", error)
         && (!in_software || !recipe->filters
             || build (&program->one_tap, recipe, "#define ONE_TAP\n", error));
}

static void
drop_data (GtkFxGLProgram *program)
{
  if (program->data)
    program->free_data (g_steal_pointer (&program->data));
}

void
gtk_fx_gl_program_trim (GtkFxGLProgram *program)
{
  drop_data (program);
  g_free (g_array_steal (program->vertices, NULL));
  gtk_fx_gl_program_upload (program, NULL, 0);

  /* A deleted buffer lives on while the vertex array has it. */
  glBindBuffer (GL_ELEMENT_ARRAY_BUFFER, 0);
}

void
gtk_fx_gl_program_clear (GtkFxGLProgram *program)
{
  drop_data (program);
  glDeleteProgram (program->full);
  glDeleteProgram (program->one_tap);
  glDeleteVertexArrays (1, &program->vertex_array);
  glDeleteBuffers (1, &program->vertex_buffer);
  g_clear_pointer (&program->vertices, g_array_unref);
}

static void
use (GtkFxGLProgram *program, GLuint id, const GtkFxCanvas *canvas)
{
  program->id = id;
  glUseProgram (id);
  glUniform4f (glGetUniformLocation (id, "canvas"), (float) canvas->origin.x,
               (float) canvas->origin.y, (float) canvas->width, (float) canvas->height);
}

void
gtk_fx_gl_program_begin (GtkFxGLProgram *program, const GtkFxCanvas *canvas)
{
  use (program, program->full, canvas);
  if (program->one_tap != 0)
    use (program, program->one_tap, canvas);
}

void
gtk_fx_gl_program_set_filtering (GtkFxGLProgram *program, gboolean filtering)
{
  GLuint id = filtering || program->one_tap == 0 ? program->full : program->one_tap;

  if (id == program->id)
    return;

  if (program->vertices->len > 0)
    gtk_fx_gl_program_draw (program);
  program->id = id;
  glUseProgram (id);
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
    {
      FxVec place = fx_vec_sub (polygon->points[i], canvas->origin);

      polygon->points[i] =
          fx_vec_add (canvas->origin, (FxVec){ round (place.x / grid.x) * grid.x,
                                               round (place.y / grid.y) * grid.y });
    }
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
  g_array_set_size (program->vertices, 0);
}
