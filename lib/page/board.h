/* Draws a stiff leaf in perspective, as a grid of flat cells.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "print.h"

/* Where a point of the paper appears when the leaf has swung by `angle`. `depth` is the strength of
 * the perspective, of which 1 is the usual. */
FxVec fx_board_map (FxVec size, double angle, double depth, FxVec point);

/* The depth at which an upright leaf outgrows the page's height by a share, or 1 if that is less. */
double fx_board_find_depth (FxVec size, double growth);

void fx_board_draw (FxVec size, double angle, double depth, const FxPrint *print, FxDrawList *list);
