/* How GL paints each kind of operation. The program has begun, and the image is bound.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "gtk-fx-gl-program-private.h"

typedef struct
{
  GtkFxGLRecipe recipe;
  void (*paint) (GtkFxGLProgram *program,
                 const FxDrawList *list,
                 const FxOp *op,
                 const GtkFxCanvas *canvas);
} GtkFxGLOp;

extern const GtkFxGLOp gtk_fx_gl_surface, gtk_fx_gl_shadow, gtk_fx_gl_stroke, gtk_fx_gl_patches,
    gtk_fx_gl_mesh;
