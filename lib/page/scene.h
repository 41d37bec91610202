/* Turns a book into a draw list: each leaf is cut into bands parallel to its axis.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "book.h"
#include "draw-list.h"

typedef struct
{
  FxImage *image;
  FxColor paper;
} FxPageFace;

typedef struct
{
  FxPageFace leaves[FX_BOOK_MAX_LEAVES]; /* in the book's order */
  FxImage *beneath;
  double shadow_opacity; /* 0 to 1 */
  double pixel;          /* the size of a device pixel, px */
} FxPageLook;

void fx_page_scene_draw (const FxBook *book, const FxPageLook *look, FxDrawList *list);
