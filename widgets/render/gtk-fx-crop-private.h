/* GTK's old GL renderer paints all of a Cairo drawing at the scale at which it is shown, however little
 * of it is in view, and again at each new scale. This puts a picture of that part in its place.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"

#include <gtk/gtk.h>

/* The pictures of the last frame. All zero is empty. */
typedef struct
{
  GHashTable *pictures;
} GtkFxCrop;

/* For a widget in each frame. `scale` is device pixels to a px. While it moves, the pictures take in
 * more than the view, and are kept through some change of the scale. */
GskRenderNode *gtk_fx_crop_frame (
    GtkFxCrop *frames, GskRenderNode *node, FxRect view, double scale, gboolean moving);
void gtk_fx_crop_clear (GtkFxCrop *frames);

/* For a node that is rendered once, in device pixels. Only drawings far larger than the view change. */
GskRenderNode *gtk_fx_crop_once (GskRenderNode *node, FxRect view);
