/* Draws a curled leaf as flat bands parallel to its axis.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "lighting.h"
#include "print.h"

typedef enum
{
  FX_BANDS_FRONT,      /* the flat part, and the lower half of the roll */
  FX_BANDS_BACK,       /* the upper half of the roll, and the flap */
  FX_BANDS_BLANK_BACK, /* the same, with the print of the front showing faintly through */
} FxBandsPart;

void fx_bands_draw (const FxLighting *lighting,
                    const FxPrint *print,
                    FxBandsPart part,
                    FxDrawList *list);
