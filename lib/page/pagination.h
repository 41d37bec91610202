/* Which pages lie open together.
 *
 * An opening is what the reader sees between two turns: one page, or a spread of two. The recto is
 * on the side that is still to be read, and is the only page of a single opening.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <glib.h>

#define FX_NO_PAGE G_MAXUINT

typedef enum
{
  FX_VERSO,
  FX_RECTO,
} FxSide;

#define FX_N_SIDES 2

static inline FxSide
fx_side_get_other (FxSide side)
{
  return side == FX_RECTO ? FX_VERSO : FX_RECTO;
}

/* Where in a spread a page must lie. */
typedef enum
{
  FX_PLACE_VERSO,
  FX_PLACE_RECTO,
  FX_PLACE_WIDE, /* across both sides */
} FxPlace;

/* A page that has a place. The others follow on from it. */
typedef struct
{
  guint page;
  FxPlace place;
  guint64 slot; /* the sides before it, from the first verso */
} FxMark;

typedef struct
{
  guint n_pages;
  gboolean spread;
  gboolean has_cover;   /* the first page of a spread is a recto, and so stands alone */
  gboolean hard_covers; /* a leaf that carries the first or the last page is stiff */
  FxMark *marks;        /* the owner's, by page */
  guint n_marks;
} FxPagination;

/* Works out the slots of the marks from an index on. Due after any change to them or to the cover. */
void fx_pagination_lay_marks (FxPagination *pagination, guint first);

/* The index of the first mark at or after a page. */
guint fx_pagination_find_mark (const FxPagination *pagination, guint page);

/* Whether a page takes both sides of a spread. Its side is then the verso. */
gboolean fx_pagination_is_wide (const FxPagination *pagination, guint page);

/* FALSE beside a book's first or last page that stands alone. Any other side with no page is blank. */
gboolean fx_pagination_has_paper (const FxPagination *pagination, guint opening, FxSide side);

guint fx_pagination_count_openings (const FxPagination *pagination);
guint fx_pagination_opening_of (const FxPagination *pagination, guint page);
FxSide fx_pagination_side_of (const FxPagination *pagination, guint page);

/* FX_NO_PAGE where that side is empty. */
guint fx_pagination_page_at (const FxPagination *pagination, guint opening, FxSide side);

/* Both are 0 in an empty book. */
guint fx_pagination_first_page (const FxPagination *pagination, guint opening);
guint fx_pagination_last_page (const FxPagination *pagination, guint opening);

/* Whether the leaf between two openings is stiff. */
gboolean fx_pagination_is_stiff (const FxPagination *pagination, guint before, guint after);
