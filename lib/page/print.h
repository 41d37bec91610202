/* One side of a leaf as it is drawn: which image it shows, and how it gets onto the canvas.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/draw-list.h"
#include "pagination.h"

typedef struct
{
  FxImage *image; /* NULL where there is no page */
  FxColor paper;
} FxPageFace;

typedef struct
{
  FxPageFace face;
  FxAffine to_image;  /* from the paper, with the spine at x = 0 and the free edge at x = W */
  FxAffine to_canvas; /* from leaf space */
  double pixel;       /* the size of a device pixel, px */
} FxPrint;

/* An image is upright on the canvas when its page lies on its own side, so text is never mirrored. */
FxAffine fx_print_map_image (FxVec size, FxSide side, FxAffine book_to_canvas);

/* Adds a facet in leaf space to the current surface. `to_paper` says what each point of it shows. */
void fx_print_add_facet (const FxPrint *print, FxFacet *facet, FxAffine to_paper, FxDrawList *list);
