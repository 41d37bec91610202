/* Where a text's pages start.
 *
 * The pages always cover the text. Those that have not been filled with lines are guesses, and a run of
 * them is a gap. So a page anywhere can be shown without typesetting all that comes before it. Its start
 * is then a seam, and the pages that later come up to that share their spare room.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "text.h"

/* In characters. A page that is this near to a known start follows on from that, with no seam. */
#define FX_PAGING_NEAR 12000

typedef struct
{
  int start;
  gboolean is_guess;
} FxPageStart;

typedef struct
{
  GArray *pages; /* never empty */
  int length;    /* of the text that they cover */
  int capacity;  /* the characters that a page is thought to hold; 0 if there is no telling */
} FxPaging;

typedef struct
{
  guint position, removed, added;
  int shift; /* from the index of a removed page to that of the one which stands for it */
} FxPagingChange;

void fx_paging_init (FxPaging *paging);
void fx_paging_clear (FxPaging *paging);

static inline FxPageStart
fx_paging_get_page (const FxPaging *paging, guint index)
{
  return g_array_index (paging->pages, FxPageStart, index);
}

static inline int
fx_paging_get_end (const FxPaging *paging, guint index)
{
  return index + 1 < paging->pages->len ? fx_paging_get_page (paging, index + 1).start
                                        : paging->length;
}

/* The page that holds an offset, or the nearest. */
guint fx_paging_find (const FxPaging *paging, int offset);

/* The number of pages if there is none. */
guint fx_paging_find_first_guess (const FxPaging *paging);

/* Makes guesses of the pages that may differ once the text has changed from an offset on. */
FxPagingChange fx_paging_forget (FxPaging *paging, const FxText *text, int offset);

/* Fills the page that holds `place`, which is a guess. If it needs a seam, that is at the line of `top`,
 * or failing that of `place`. */
FxPagingChange fx_paging_open (FxPaging *paging, const FxText *text, int top, int place);

/* Whether a guess is within a turn of a known page, or of an end. */
gboolean fx_paging_is_by_edge (const FxPaging *paging, guint index);

/* Fills at least a page at that edge of its gap. The reader comes from `place`. */
FxPagingChange fx_paging_step (FxPaging *paging, const FxText *text, guint index, int place);

/* Fills the first gap from its start, for about so many characters. */
FxPagingChange fx_paging_count (FxPaging *paging, const FxText *text, int amount);
