/* One leaf of a book of single pages, on its timed path. Only a band of it is bent, and the caller draws what
 * lies flat on each side of that.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "page/print.h"

typedef struct
{
  FxRect sheet;
  double progress; /* negative for a leaf that comes back */
  gboolean folds, right_to_left;
} FxPeel;

/* In whole px, and as high as the sheet. Toward the spine the leaf lies flat, and beyond it has gone.
 * The list is scratch. */
FxRect fx_peel_find_band (const FxPeel *peel, FxDrawList *list);

/* The face shows the sheet. `canvas` goes to (0, 0). */
void
fx_peel_draw (const FxPeel *peel, FxPageFace face, FxRect canvas, double pixel, FxDrawList *list);
