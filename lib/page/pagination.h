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

typedef struct
{
  guint n_pages;
  gboolean spread;
  gboolean has_cover;   /* the first page of a spread is a recto, and so stands alone */
  gboolean hard_covers; /* a leaf that carries the first or the last page is stiff */
} FxPagination;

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
