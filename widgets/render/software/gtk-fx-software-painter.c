/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-software-painter-private.h"

static GtkFxSoftwareOp *const ops[] = {
  [FX_OP_SURFACE] = gtk_fx_software_surface, [FX_OP_SHADOW] = gtk_fx_software_shadow,
  [FX_OP_STROKE] = gtk_fx_software_stroke,   [FX_OP_PATCHES] = gtk_fx_software_patches,
  [FX_OP_MESH] = gtk_fx_software_mesh,
};

GtkFxPixels
gtk_fx_software_paint (const FxDrawList *list, const GtkFxCanvas *canvas)
{
  GtkFxPixels target = gtk_fx_pixels_new (canvas->pixel_width, canvas->pixel_height);

  for (guint i = 0; i < list->ops->len; i++)
    ops[fx_draw_list_op (list, i)->kind](target, list, fx_draw_list_op (list, i), canvas);
  return target;
}
