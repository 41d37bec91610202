/* A sheet that pours through a funnel into a rectangle.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/draw-list.h"

typedef struct
{
  FxRect sheet, lamp;
  double gone; /* 0 while it lies flat, and 1 when it is in the lamp */
} FxGenie;

FxVec fx_genie_map (const FxGenie *genie, FxVec point);
FxRect fx_genie_get_bounds (const FxGenie *genie, FxRect pictured);

/* The image shows `pictured`, which has a clear rim round the sheet. `origin` goes to (0, 0). */
void fx_genie_draw (
    const FxGenie *genie, FxImage *image, FxRect pictured, FxVec origin, FxDrawList *list);
