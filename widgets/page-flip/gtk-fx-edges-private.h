/* The edges of the pages that lie under an open one.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/draw-list.h"

#include <gtk/gtk.h>

/* `outward` is a unit vector along an axis, away from the spine. */
void gtk_fx_edges_snapshot (
    FxRect page, FxVec outward, double width, FxColor paper, GtkSnapshot *snapshot);
