/* Draws a stiff leaf in perspective, as a grid of flat cells.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "print.h"

/* Where a point of the paper appears when the leaf has swung by `angle`. */
FxVec fx_board_map (FxVec size, double angle, FxVec point);

void fx_board_draw (FxVec size, double angle, const FxPrint *print, FxDrawList *list);
