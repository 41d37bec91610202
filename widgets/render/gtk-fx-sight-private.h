/* How a widget lies on the screen: what of it can be seen, and where the device pixels are.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "gtk-fx-canvas-private.h"

#include <gtk/gtk.h>

typedef struct
{
  FxRect view;  /* in the widget: what its ancestors do not clip */
  FxVec offset; /* from the corner of a device pixel to the widget's origin, in px */
  double scale; /* device pixels to a px */
} GtkFxSight;

/* For a widget that has been allocated, or is being. */
GtkFxSight gtk_fx_sight_of (GtkWidget *widget);

/* By how much its ancestors enlarge it. */
double gtk_fx_sight_get_zoom (GtkWidget *widget);

/* The part of a rectangle that is worth drawing. It is cut only where it is longer than the view,
 * so that a small picture stays good while it scrolls. */
FxRect gtk_fx_sight_crop (const GtkFxSight *sight, FxRect rect);

/* The device pixels that a rectangle touches, in whole blocks, or those that lie wholly inside it.
 * Past the longest side, or the area of an 8K screen, they are larger than the screen's. */
GtkFxCanvas gtk_fx_sight_cover (const GtkFxSight *sight, FxRect rect, int block, int longest_side);
GtkFxCanvas gtk_fx_sight_fill (const GtkFxSight *sight, FxRect rect, int longest_side);
