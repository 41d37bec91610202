/* Turns a book into a draw list: its pages, leaves and shadows in painter's order.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "book.h"
#include "print.h"

typedef struct
{
  /* The pages of each opening that shows, as fx_book_shown_opening () counts them. Every side that
   * has a page needs an image. */
  FxPageFace faces[FX_BOOK_MAX_LEAVES + 1][FX_N_SIDES];

  FxAffine to_canvas; /* from book space */
  FxVec canvas_size;
  FxColor shadow;  /* at its darkest */
  double pixel;    /* the size of a device pixel, px */
  double headroom; /* px beyond each end of the spine, into which a stiff leaf can grow */
} FxPageLook;

/* A stiff leaf that has too little headroom gets it from the book, which seems to lean back. This is the
 * map of book space that does so, for the caller to put before `to_canvas`. */
FxAffine fx_page_scene_get_lean (const FxBook *book, double headroom);

void fx_page_scene_draw (const FxBook *book, const FxPageLook *look, FxDrawList *list);
