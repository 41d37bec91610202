/* Draws a curled leaf as flat slices parallel to its axis.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "lighting.h"
#include "print.h"

typedef enum
{
  FX_SLICES_FRONT,      /* the flat part, and the lower half of the roll */
  FX_SLICES_BACK,       /* the upper half of the roll, and the flap */
  FX_SLICES_BLANK_BACK, /* the same, with the print of the front showing faintly through */
} FxSlicesPart;

void fx_slices_draw (const FxLighting *lighting,
                     const FxPrint *print,
                     FxSlicesPart part,
                     FxDrawList *list);
