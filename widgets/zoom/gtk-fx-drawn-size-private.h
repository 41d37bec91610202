/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include "base/geometry.h"
#include "gtk-fx-drawn-size.h"

/* The part of a widget that it paints: that of its paintable for a GtkPicture, and else all. */
FxRect gtk_fx_get_painted_rect (GtkWidget *widget);

/* How a GtkPicture's paintable lies on the screen. */
typedef struct
{
  FxVec size;     /* in device pixels */
  FxRect visible; /* the part of those that is in view */
  double scale;   /* device pixels to a px, with any zoom */
} GtkFxDrawn;

/* One that is hidden is taken as it last was, and with nothing in view. */
GtkFxDrawn gtk_fx_measure_picture (GtkWidget *picture);

/* For each GtkPicture with a paintable in any window, shown or not. */
typedef void (*GtkFxPictureFunc) (GtkWidget *picture, GdkPaintable *paintable, gpointer data);
void gtk_fx_foreach_picture (GtkFxPictureFunc function, gpointer data);

/* Has each GtkPicture at or under a widget ask its paintable again, unless that is a texture. */
void gtk_fx_redraw_paintables (GtkWidget *widget);
