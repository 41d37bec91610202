/* GTK repaints all that lies under a transform which has changed. A plain background looks the same at
 * any zoom, so this takes it out from under that, and only what is on it is repainted.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"

#include <gtk/gtk.h>

/* Appends a node of which `view` is seen. */
void gtk_fx_backdrop_append (GtkSnapshot *snapshot, GskRenderNode *node, FxRect view);

/* Whether a node, which may be NULL, begins with an opaque color over all of the view. */
gboolean gtk_fx_backdrop_is_opaque (GskRenderNode *node, FxRect view);
