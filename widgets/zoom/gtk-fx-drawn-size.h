/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include "gtk-fx-version.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

GTK_FX_EXPORT
gboolean
gtk_fx_get_drawn_size (GdkPaintable *paintable, int *width, int *height, GdkRectangle *visible);

G_END_DECLS
