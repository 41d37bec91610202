/* How a book lies in its view.
 *
 * Everything else works in book space, as if the book read from left to right: the spine is at
 * x = 0, the recto runs from there to x = W and the verso to x = -W.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"
#include "pagination.h"

typedef struct
{
  FxVec view_size; /* whole pixels, and never 0 */
  gboolean spread;
  gboolean vertical;
  gboolean right_to_left;
  FxVec origin; /* of the view */
} FxPlacement;

/* In book space. Both pages of a spread have one size, so one may overhang the view by a pixel. */
FxVec fx_placement_page_size (const FxPlacement *placement);

FxAffine fx_placement_to_view (const FxPlacement *placement);

/* In the view. */
FxRect fx_placement_page_rect (const FxPlacement *placement, FxSide side);

/* The part of `bounds` in which a leaf may be seen. It stops at the spine of a single page. */
FxRect fx_placement_leaf_room (const FxPlacement *placement, FxRect bounds);

/* Sets the view to the largest that fits in the middle of a room, with a margin at each outer edge.
 * `aspect` is a page's width over its height, or 0 for any. */
void fx_placement_fit (FxPlacement *placement, FxVec room, double aspect, double margin);

/* Whether two pages would be nearly as large as one. For any shape, that is when the room is longer
 * across the spine than along it. */
gboolean fx_placement_suits_a_spread (const FxPlacement *placement, FxVec room, double aspect);

/* A page in book space. */
FxRect fx_page_rect (FxVec size, FxSide side);
