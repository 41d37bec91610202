/* Where a pointer really was. A mouse reports whole pixels, and a curve through those has waves.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"

/* The neighbours on each side that can move a point. */
#define FX_DENOISE_REACH 6

/* Moves one of the points by less than a pixel, onto the curve that its neighbours lie on. At a
 * corner there is no such curve, and it stays. */
FxVec fx_denoise (const FxVec *points, guint count, guint index);
