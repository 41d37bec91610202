/* Which page is current, which leaves are in the air, and what a pointer does to them.
 *
 * A leaf that nothing holds always heads for its own side: pages before the current one are
 * turned, the others are not. So any command is valid in any state.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "leaf.h"

/* Past this many, the leaf nearest to landing lands at once. */
#define FX_BOOK_MAX_LEAVES 12

typedef struct
{
  gboolean forward;
  FxVec press;
  FxVec first_tip;
  FxVec travel;
} FxBookDrag;

typedef struct
{
  FxTurnTuning tuning; /* the owner's to change at any time; the size is never 0 */

  guint n_pages;
  guint page;    /* current */
  guint beneath; /* the page that lies open under the leaves */

  FxLeaf leaves[FX_BOOK_MAX_LEAVES]; /* by page */
  guint n_leaves;
  guint lead_page; /* of the leaf that was last handled */

  FxBookDrag drag;
} FxBook;

/* Replaces `removed` pages at `position` by `added` new ones. The reader keeps their place, and a
 * turn goes on unless the change falls among the pages that it shows. */
void fx_book_splice (FxBook *book, guint position, guint removed, guint added);

void fx_book_jump (FxBook *book, guint page);
void fx_book_turn_to (FxBook *book, guint page);

/* Holds a leaf on the timed path. At 0, or with no page that way, the book lies flat. */
void fx_book_hold (FxBook *book, double progress);

void fx_book_advance (FxBook *book, double seconds);

/* Lands every leaf that nothing holds. */
void fx_book_land (FxBook *book);

gboolean fx_book_is_flying (const FxBook *book);
gboolean fx_book_is_dragged (const FxBook *book);
double fx_book_get_progress (const FxBook *book);

/* 1 by the free edge and -1 by the spine, if there is a page that way; otherwise 0. */
int fx_book_edge_at (const FxBook *book, FxVec point);

/* Takes hold of a leaf, if a pointer that has moved by `travel` since `press` means to turn one. */
gboolean fx_book_drag_begin (FxBook *book, FxVec press, FxVec travel);

/* These do nothing when a command has taken the leaf out of the pointer's hand. */
void fx_book_drag_update (FxBook *book, FxVec travel);
void fx_book_drag_end (FxBook *book, FxVec velocity);
void fx_book_drag_cancel (FxBook *book);
