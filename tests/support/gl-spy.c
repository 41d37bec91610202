#include "gl-spy.h"

#include "harness.h"

#include <epoxy/gl.h>

GLCounts gl_spy;

static GtkWidget *watched;

static gboolean
is_own (void)
{
  GtkWidget *area = harness_find (watched, GTK_TYPE_GL_AREA);

  return area && gdk_gl_context_get_current () == gtk_gl_area_get_context (GTK_GL_AREA (area));
}

static void
count_upload (GLsizei width, GLsizei height, const void *pixels)
{
  GLint buffer;

  glGetIntegerv (GL_PIXEL_UNPACK_BUFFER_BINDING, &buffer);
  if (pixels || buffer != 0)
    {
      gl_spy.own_texture_uploads += is_own ();
      gl_spy.texture_bytes += (gsize) 4 * width * height;
    }
}

/* Each is a name, its parameters, their names, and how it counts. */
#define CALLS(X)                                                                                   \
  X (glDrawArrays, (GLenum a, GLint b, GLsizei c), (a, b, c), gl_spy.draws += is_own ())           \
  X (glDrawElements, (GLenum a, GLsizei b, GLenum c, const void *d), (a, b, c, d),                 \
     gl_spy.draws += is_own ())                                                                    \
  X (glFinish, (void), (), gl_spy.finishes += is_own ())                                           \
  X (glBlitFramebuffer,                                                                            \
     (GLint a, GLint b, GLint c, GLint d, GLint e, GLint f, GLint g, GLint h, GLbitfield i,        \
      GLenum j),                                                                                   \
     (a, b, c, d, e, f, g, h, i, j), gl_spy.copies += is_own ())                                   \
  X (glBufferData, (GLenum a, GLsizeiptr size, const void *data, GLenum d), (a, size, data, d),    \
     (gl_spy.buffer_allocations += is_own (),                                                      \
      gl_spy.vertex_bytes += is_own () && data ? size : 0))                                        \
  X (glTexImage2D,                                                                                 \
     (GLenum a, GLint b, GLint c, GLsizei w, GLsizei h, GLint d, GLenum e, GLenum f,               \
      const void *pixels),                                                                         \
     (a, b, c, w, h, d, e, f, pixels),                                                             \
     (gl_spy.texture_allocations++, count_upload (w, h, pixels)))                                  \
  X (glTexSubImage2D,                                                                              \
     (GLenum a, GLint b, GLint x, GLint y, GLsizei w, GLsizei h, GLenum e, GLenum f,               \
      const void *pixels),                                                                         \
     (a, b, x, y, w, h, e, f, pixels), count_upload (w, h, pixels))                                \
  X (glReadPixels, (GLint x, GLint y, GLsizei w, GLsizei h, GLenum a, GLenum b, void *pixels),     \
     (x, y, w, h, a, b, pixels), gl_spy.readbacks++)                                               \
  X (glGetTexImage, (GLenum a, GLint b, GLenum c, GLenum d, void *pixels), (a, b, c, d, pixels),   \
     gl_spy.readbacks++)

/* Epoxy's first call looks the function up, and puts it where the spy was. */
#define DEFINE(name, parameters, arguments, counting)                                              \
  static __typeof__ (epoxy_##name) real_##name;                                                    \
  static void spy_on_##name parameters                                                             \
  {                                                                                                \
    (void) (counting);                                                                             \
    epoxy_##name = real_##name;                                                                    \
    epoxy_##name arguments;                                                                        \
    real_##name = epoxy_##name;                                                                    \
    epoxy_##name = spy_on_##name;                                                                  \
  }
#define START(name, ...)                                                                           \
  real_##name = epoxy_##name;                                                                      \
  epoxy_##name = spy_on_##name;
#define STOP(name, ...) epoxy_##name = real_##name;

CALLS (DEFINE)

static PFNGLGETSTRINGPROC real_glGetString;

static const GLubyte *
get_pretended_string (GLenum name)
{
  epoxy_glGetString = real_glGetString;

  const GLubyte *string = glGetString (name);

  real_glGetString = epoxy_glGetString;
  epoxy_glGetString = get_pretended_string;
  return name == GL_RENDERER ? (const GLubyte *) "Pretend GPU" : string;
}

void
gl_pretend_gpu (void)
{
  real_glGetString = epoxy_glGetString;
  epoxy_glGetString = get_pretended_string;
}

void
gl_spy_start (GtkWidget *root)
{
  watched = root;
  gl_spy = (GLCounts){ 0 };
  CALLS (START)
}

void
gl_spy_stop (void){ CALLS (STOP) }

/* A driver hands out either the next name or the least that is free. */
guint gl_count_objects (GdkGLContext *context)
{
  const GLuint margin = 4000;
  GLuint texture, buffer, program;
  guint count = 0;

  gdk_gl_context_make_current (context);
  glGenTextures (1, &texture);
  glGenBuffers (1, &buffer);
  program = glCreateProgram ();
  glDeleteTextures (1, &texture);
  glDeleteBuffers (1, &buffer);
  glDeleteProgram (program);
  for (GLuint name = 1; name <= margin + MAX (texture, MAX (buffer, program)); name++)
    count += glIsTexture (name) + glIsBuffer (name) + glIsProgram (name) + glIsShader (name);
  return count;
}
