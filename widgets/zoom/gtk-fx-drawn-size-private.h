/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include "base/geometry.h"
#include "gtk-fx-drawn-size.h"

/* The part of a widget that it paints: that of its paintable for a GtkPicture, and else all. */
FxRect gtk_fx_get_painted_rect (GtkWidget *widget);

/* Has each GtkPicture at or under a widget ask its paintable again, unless that is a texture. */
void gtk_fx_redraw_paintables (GtkWidget *widget);
