/* Paints a draw list without GL.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "gtk-fx-image-private.h"

GdkTexture *gtk_fx_cairo_paint (const FxDrawList *list, const GtkFxCanvas *canvas);

/* Each is one operation of that, straight onto the pixels of an image surface. */
void gtk_fx_cairo_paint_stroke (cairo_surface_t *target,
                                const FxDrawList *list,
                                const FxOp *op,
                                const GtkFxCanvas *canvas);
void gtk_fx_cairo_paint_patches (cairo_surface_t *target,
                                 const FxDrawList *list,
                                 const FxOp *op,
                                 const GtkFxCanvas *canvas);
void gtk_fx_cairo_paint_mesh (cairo_surface_t *target,
                              const FxDrawList *list,
                              const FxOp *op,
                              const GtkFxCanvas *canvas);
