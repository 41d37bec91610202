/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-gl-painter-private.h"

#include "gtk-fx-gl-ops-private.h"
#include "gtk-fx-gl-texture-private.h"

static const GtkFxGLOp *const ops[] = {
  [FX_OP_SURFACE] = &gtk_fx_gl_surface, [FX_OP_SHADOW] = &gtk_fx_gl_shadow,
  [FX_OP_STROKE] = &gtk_fx_gl_stroke,   [FX_OP_PATCHES] = &gtk_fx_gl_patches,
  [FX_OP_MESH] = &gtk_fx_gl_mesh,
};

struct GtkFxGLPainter
{
  GtkFxGLProgram programs[G_N_ELEMENTS (ops)];
  guint kinds;
  int max_size;
};

gboolean
gtk_fx_gl_is_software (void)
{
  static const char *const names[] = { "llvmpipe", "softpipe", "SwiftShader", "Software" };
  const char *renderer = (const char *) glGetString (GL_RENDERER);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (renderer && strstr (renderer, names[i]))
      return TRUE;
  return FALSE;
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
  GLint viewport[2];

  glGetIntegerv (GL_MAX_TEXTURE_SIZE, &painter->max_size);
  glGetIntegerv (GL_MAX_VIEWPORT_DIMS, viewport);
  painter->max_size = MIN (painter->max_size, MIN (viewport[0], viewport[1]));
  return painter;
}

void
gtk_fx_gl_painter_free (GtkFxGLPainter *painter)
{
  glUseProgram (0);
  for (guint i = 0; i < G_N_ELEMENTS (ops); i++)
    gtk_fx_gl_program_clear (&painter->programs[i]);
  g_free (painter);
}

gboolean
gtk_fx_gl_painter_add_kind (GtkFxGLPainter *painter, FxOpKind kind, GError **error)
{
  painter->kinds |= 1 << kind;
  if (!gtk_fx_gl_program_init (&painter->programs[kind], &ops[kind]->recipe,
                               gtk_fx_gl_is_software (), error))
    return FALSE;

  gtk_fx_gl_painter_rehearse (painter, kind);
  gtk_fx_gl_program_trim (&painter->programs[kind]);
  return TRUE;
}

guint
gtk_fx_gl_painter_get_kinds (const GtkFxGLPainter *painter)
{
  return painter->kinds;
}

void
gtk_fx_gl_painter_trim (GtkFxGLPainter *painter)
{
  for (guint i = 0; i < G_N_ELEMENTS (ops); i++)
    if ((painter->kinds & 1 << i) != 0)
      gtk_fx_gl_program_trim (&painter->programs[i]);
}

int
gtk_fx_gl_painter_get_max_size (const GtkFxGLPainter *painter)
{
  return painter->max_size;
}

void
gtk_fx_gl_painter_upload (FxImage *image)
{
  gboolean is_new = image->texture == 0;
  int top = is_new ? 0 : image->stale_top, foot = is_new ? image->pixels.height : image->stale_foot;

  if (is_new)
    glGenTextures (1, &image->texture);
  glBindTexture (GL_TEXTURE_2D, image->texture);
  if (is_new)
    gtk_fx_gl_texture_define (image->pixels.width, image->pixels.height);
  gtk_fx_gl_texture_write (0, top, gtk_fx_pixels_get_rows (&image->pixels, top, foot));
  image->stale_top = image->stale_foot = 0;
}

void
gtk_fx_gl_painter_release (FxImage *image)
{
  glDeleteTextures (1, &image->texture);
  image->texture = 0;
}

gboolean
gtk_fx_gl_painter_check_framebuffer (GError **error)
{
  GLenum status = glCheckFramebufferStatus (GL_FRAMEBUFFER);

  if (status != GL_FRAMEBUFFER_COMPLETE)
    g_set_error (error, GDK_GL_ERROR, GDK_GL_ERROR_UNSUPPORTED_FORMAT,
                 "The driver refuses the framebuffer, with the status 0x%x", status);
  return status == GL_FRAMEBUFFER_COMPLETE;
}

void
gtk_fx_gl_painter_paint (GtkFxGLPainter *painter, const FxDrawList *list, const GtkFxCanvas *canvas)
{
  /* An area sets this only when its own size changes. */
  glViewport (0, 0, canvas->pixel_width, canvas->pixel_height);
  glClearColor (0, 0, 0, 0);
  glClear (GL_COLOR_BUFFER_BIT);
  glEnable (GL_BLEND);
  glBlendFunc (GL_ONE, GL_ONE_MINUS_SRC_ALPHA);

  for (guint i = 0; i < list->ops->len; i++)
    {
      const FxOp *op = fx_draw_list_op (list, i);

      gtk_fx_gl_program_begin (&painter->programs[op->kind], canvas);
      glBindTexture (GL_TEXTURE_2D, op->image ? op->image->texture : 0);
      ops[op->kind]->paint (&painter->programs[op->kind], list, op, canvas);
    }

  /* A bound texture would outlive its deletion. */
  glBindTexture (GL_TEXTURE_2D, 0);
}
