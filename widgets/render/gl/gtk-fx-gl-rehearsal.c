/* A driver finishes a shader only when it first draws with it. So each kind of operation is painted
 * once on a few pixels, at full size and shrunk, before any frame depends on it.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-gl-painter-private.h"

#include "gtk-fx-gl-texture-private.h"

#include <epoxy/gl.h>

/* Some drivers have other code for a power of two. */
#define SIDE 12

static void
add_sample (FxDrawList *list, FxOpKind kind, FxImage *image, double side)
{
  const FxColor black = { .alpha = 1 };
  const FxLinear one = { .offset = 1 };
  FxPolygon square = fx_polygon_rectangle ((FxVec){ 0 }, (FxVec){ side, side }, TRUE);
  FxPatch patch = { { { { 0, 0 }, { side, 0 }, { side, side }, { 0, side } } },
                    { .size = { 1, 1 } },
                    image };
  FxVertex *vertices;

  switch (kind)
    {
    case FX_OP_SURFACE:
      fx_draw_list_begin_surface (list, image);
      fx_draw_list_add_facet (list, &(FxFacet){ square, { { 1 / side, 0 } }, { { 0, 1 / side } } });
      break;
    case FX_OP_SHADOW:
      fx_draw_list_add_shadow (list, &(FxShadow){ square, { one, one, one, one }, black });
      break;
    case FX_OP_STROKE:
      fx_draw_list_begin_stroke (list, NULL, black, black);
      fx_draw_list_add_segment (list, &(FxSegment){ .direction = { 1, 0 },
                                                    .length = side,
                                                    .ends = { { .radius = 2 }, { .radius = 2 } },
                                                    .opacity = 1 });
      break;
    case FX_OP_PATCHES:
      fx_draw_list_add_patch (list, &patch);
      break;
    case FX_OP_MESH:
      vertices = fx_draw_list_add_mesh (list, image, 2, 2, 1, FALSE);
      for (guint i = 0; i < 4; i++)
        {
          float u = (float) (i & 1), v = (float) (i >> 1);

          vertices[i] = (FxVertex){ u * (float) side, v * (float) side, u, v };
        }
      break;
    }
}

void
gtk_fx_gl_painter_rehearse (GtkFxGLPainter *painter, FxOpKind kind)
{
  const GtkFxCanvas canvas = { SIDE, SIDE, SIDE, SIDE };
  FxImage image = { 0 };
  FxDrawList list;
  GLuint framebuffer, target;

  gtk_fx_image_reset (&image, (FxVec){ SIDE, SIDE }, canvas);
  gtk_fx_gl_painter_upload (&image);
  fx_draw_list_init (&list);

  glGenTextures (1, &target);
  glBindTexture (GL_TEXTURE_2D, target);
  gtk_fx_gl_texture_define (SIDE, SIDE);
  glGenFramebuffers (1, &framebuffer);
  glBindFramebuffer (GL_FRAMEBUFFER, framebuffer);
  glFramebufferTexture2D (GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target, 0);

  /* Patches in one list would share one variant of their program. */
  for (int side = SIDE; side >= SIDE / 4 && gtk_fx_gl_painter_check_framebuffer (NULL); side /= 4)
    {
      fx_draw_list_reset (&list);
      add_sample (&list, kind, &image, side);
      gtk_fx_gl_painter_paint (painter, &list, &canvas);
    }
  glFlush ();

  glDeleteFramebuffers (1, &framebuffer);
  glDeleteTextures (1, &target);
  gtk_fx_gl_painter_release (&image);
  gtk_fx_image_clear (&image);
  fx_draw_list_clear (&list);
}
