/* A sheet whose cells become fishes and swim off one side. Each follows a set course, so that it can be held
 * at any moment.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/draw-list.h"

typedef struct
{
  FxRect sheet;
  double gone; /* from 0 to 1 */
  gboolean leftward;
} FxScatter;

/* The part of the sheet that is still whole, which is left to the caller. It may be empty. */
FxRect fx_scatter_get_rest (const FxScatter *scatter);

/* The image shows the sheet. `origin` goes to (0, 0). */
void fx_scatter_draw (const FxScatter *scatter, FxImage *image, FxVec origin, FxDrawList *list);
