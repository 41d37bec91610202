/* Paints a draw list without GL.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "render/gtk-fx-image-private.h"

GtkFxPixels gtk_fx_software_paint (const FxDrawList *list, const GtkFxCanvas *canvas);

/* One operation of that. */
typedef void GtkFxSoftwareOp (GtkFxPixels target,
                              const FxDrawList *list,
                              const FxOp *op,
                              const GtkFxCanvas *canvas);

GtkFxSoftwareOp gtk_fx_software_surface, gtk_fx_software_shadow, gtk_fx_software_stroke,
    gtk_fx_software_patches, gtk_fx_software_mesh;
