/* Content that is pinned to the edge that it is pulled from, and stretches.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/draw-list.h"

/* Where a coordinate of a view that is `extent` long appears. */
double fx_stretch_map (double coordinate, double extent, double overscroll);

/* Draws a picture of the view, true to the map within a quarter of a device pixel. */
void fx_stretch_draw (FxDrawList *list, FxImage *image, FxVec size, FxVec overscroll, double pixel);
