/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-gl-texture-private.h"

#include <epoxy/gl.h>

void
gtk_fx_gl_texture_define (int width, int height)
{
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexImage2D (GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0,
                epoxy_is_desktop_gl () ? GL_BGRA : GL_RGBA, GL_UNSIGNED_BYTE, NULL);
}

/* GLES cannot be relied on to take Cairo's order of channels. */
static void
write_reordered (int x, int y, GtkFxPixels pixels)
{
  const gsize count = (gsize) pixels.width * pixels.height;
  guint32 *bytes = g_new (guint32, count);

#pragma omp simd
  for (gsize i = 0; i < count; i++)
    {
      guint32 pixel = pixels.data[i];

      bytes[i] = GUINT32_TO_LE ((pixel & 0xff00ff00) | (pixel >> 16 & 0xff) | (pixel & 0xff) << 16);
    }
  glTexSubImage2D (GL_TEXTURE_2D, 0, x, y, pixels.width, pixels.height, GL_RGBA, GL_UNSIGNED_BYTE,
                   bytes);
  g_free (bytes);
}

void
gtk_fx_gl_texture_write (int x, int y, GtkFxPixels pixels)
{
  if (epoxy_is_desktop_gl ())
    glTexSubImage2D (GL_TEXTURE_2D, 0, x, y, pixels.width, pixels.height, GL_BGRA,
                     GL_UNSIGNED_INT_8_8_8_8_REV, pixels.data);
  else
    write_reordered (x, y, pixels);
}
