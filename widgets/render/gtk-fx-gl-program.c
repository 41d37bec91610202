/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-gl-program-private.h"

#define GL_HEADER "#version 150\n"
#define GLES_HEADER "#version 300 es\nprecision highp float;\n"

/* Cairo's pixels are uploaded as they are, because GLES cannot be relied on to take BGRA. */
#if G_BYTE_ORDER == G_LITTLE_ENDIAN
#define CHANNELS_HEADER "#define CAIRO_CHANNELS bgra\n"
#else
#define CHANNELS_HEADER "#define CAIRO_CHANNELS gbar\n"
#endif

static gboolean
attach_shader (GLuint program, GLenum type, const char *name, GError **error)
{
  g_autofree char *path = g_strconcat ("/org/gtkfx/shaders/", name, NULL);
  g_autoptr (GBytes) body = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);

  if (!body)
    return FALSE;

  const char *source[] = {
    gdk_gl_context_get_use_es (gdk_gl_context_get_current ()) ? GLES_HEADER : GL_HEADER,
    CHANNELS_HEADER,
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
link_program (GLuint program, const char *const *attributes, GError **error)
{
  GLint linked = GL_FALSE;

  for (GLuint i = 0; attributes[i]; i++)
    glBindAttribLocation (program, i, attributes[i]);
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

GLuint
gtk_fx_gl_program_new (const char *vertex_shader,
                       const char *fragment_shader,
                       const char *const *attributes,
                       GError **error)
{
  GLuint program = glCreateProgram ();

  if (attach_shader (program, GL_VERTEX_SHADER, vertex_shader, error)
      && attach_shader (program, GL_FRAGMENT_SHADER, fragment_shader, error)
      && link_program (program, attributes, error))
    return program;

  glDeleteProgram (program);
  return 0;
}
