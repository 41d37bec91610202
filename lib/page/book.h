/* Which page is current, and which leaves are in the air.
 *
 * A leaf that nothing holds always heads for its own side: those before the current opening are
 * turned, the others are not. So any command is valid in any state.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "leaf.h"
#include "pagination.h"

/* Past this many, the outermost leaf lands at once. */
#define FX_BOOK_MAX_LEAVES 12

typedef struct
{
  FxTurnTuning tuning; /* the owner's to change at any time; the size is never 0 */
  FxPagination pagination;

  guint page;    /* current */
  guint beneath; /* the opening whose recto lies under the leaves */

  FxLeaf leaves[FX_BOOK_MAX_LEAVES]; /* by opening */
  guint n_leaves;
  guint lead; /* the opening of the leaf that was last handled */
} FxBook;

/* The one that holds the current page. */
guint fx_book_get_opening (const FxBook *book);

/* The openings that show, in order, for `index` from 0 to n_leaves. Leaf i lies between i and
 * i + 1, which a far turn sets many openings apart. */
guint fx_book_shown_opening (const FxBook *book, guint index);

gboolean fx_book_can_step (const FxBook *book, gboolean forward);

/* Pairs the pages anew, around the current one. Only a turn that is held survives a change. */
void fx_book_set_layout (FxBook *book, gboolean spread, gboolean has_cover, gboolean hard_covers);

/* The pages of each opening that shows. */
typedef struct
{
  guint pages[FX_BOOK_MAX_LEAVES + 1][FX_N_SIDES];
} FxShownPages;

FxShownPages fx_book_get_shown_pages (const FxBook *book);

/* For after a change of the marks. A turn goes on if its pages still lie together as they did. */
void fx_book_follow_marks (FxBook *book, const FxShownPages *before);

/* Lifts a leaf that is held anew, and lands any other. For a change of how leaves move. */
void fx_book_restart_turn (FxBook *book);

/* How many of the leaves in the air are turned, with the share of each that is on its way. */
double fx_book_count_turned (const FxBook *book);

/* Replaces `removed` pages at `position` by `added` new ones. The reader keeps their place, and a
 * turn goes on unless pages come or go among those that it shows. */
void fx_book_splice (FxBook *book, guint position, guint removed, guint added);

/* For a change after which the current page is known to be `page`. A turn moves along with it. */
void fx_book_renumber (FxBook *book, guint n_pages, guint page);

/* The same for any change: takes the turn from a copy of the book, whose current opening was `opening`. */
void fx_book_resume_turn (FxBook *book, const FxBook *before, guint opening);

void fx_book_jump (FxBook *book, guint page);
void fx_book_turn_to (FxBook *book, guint page);

/* Turns to the first page of the next or the previous opening, if there is one. */
void fx_book_step (FxBook *book, gboolean forward);

/* Holds a leaf on the timed path. At 0, or with no page that way, the book lies flat. */
void fx_book_hold (FxBook *book, double progress);

void fx_book_advance (FxBook *book, double seconds);

/* Lands every leaf that nothing holds. */
void fx_book_land (FxBook *book);

gboolean fx_book_is_flying (const FxBook *book);
gboolean fx_book_is_dragged (const FxBook *book);

/* A peek is not a turn, and has no progress. */
gboolean fx_book_is_turning (const FxBook *book);
double fx_book_get_progress (const FxBook *book);

/* Whether the current page on one side lies where it does at rest. */
gboolean fx_book_side_is_flat (const FxBook *book, FxSide side);

/* The rest is for whatever moves leaves by hand. */

/* The leaf that was last handled, or NULL once it has landed. */
FxLeaf *fx_book_get_lead (FxBook *book);

/* The leaf next to the current opening, lifted unless it is in the air. It becomes the lead. */
FxLeaf *fx_book_take_leaf (FxBook *book, gboolean forward);

/* Sends every leaf to its side. `velocity` is that of a dragged tip, in book space. */
void fx_book_release (FxBook *book, FxVec velocity);

static inline guint
fx_book_get_first_open_page (const FxBook *book)
{
  return fx_pagination_first_page (&book->pagination, fx_book_get_opening (book));
}

static inline guint
fx_book_get_last_open_page (const FxBook *book)
{
  return fx_pagination_last_page (&book->pagination, fx_book_get_opening (book));
}
