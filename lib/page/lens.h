/* What a zoom shows of a book.
 *
 * The leaf that turns is not the whole enlarged page, but the part of it that is in view. So it follows
 * a hand as at any zoom, and costs as much.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "book.h"
#include "placement.h"
#include "zoom/zoom.h"

typedef struct
{
  const FxPlacement *placement; /* at a zoom of 1 */
  const FxPagination *pagination;
  FxRect view; /* the book and the room round it, into which it grows */
  double scale;
  gboolean centres; /* a closed book lies in the middle */
} FxLens;

/* Where the leaves lie. */
FxPlacement fx_lens_get_frame (const FxLens *lens);

FxSpan fx_lens_get_span (const FxLens *lens, guint opening, guint axis);

/* A pan is the position of a scroller. This one shows the corner at which a page begins, or ends. */
FxVec fx_lens_get_corner (const FxLens *lens, guint page, gboolean end);

/* From a share of the range, which outlasts a change of the zoom or the size. */
FxVec fx_lens_share_to_pan (const FxLens *lens, guint opening, FxVec share);

/* The pan of all openings at a zoom of 1. A closed book slides over as its cover is turned. */
FxVec fx_lens_get_drift (const FxLens *lens, const FxBook *book);

/* Where a page lies in the view, or one side of any opening. */
FxRect fx_lens_get_side_rect (const FxLens *lens, FxSide side, FxVec pan);
FxRect fx_lens_get_page_rect (const FxLens *lens, guint page, FxVec pan);

/* The page of a spread that a reader who goes on, or back, has yet to see; or FX_NO_PAGE. */
guint fx_lens_find_unseen_page (const FxLens *lens, guint opening, FxVec pan, gboolean forward);
