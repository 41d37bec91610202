/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "pagination.h"

/* Counts the sides of a spread from the first verso, which a cover leaves empty. */
static guint64
slot_of (const FxPagination *pagination, guint page)
{
  return (guint64) page + (pagination->has_cover ? 1 : 0);
}

guint
fx_pagination_count_openings (const FxPagination *pagination)
{
  guint n_pages = pagination->n_pages;

  return n_pages > 0 ? fx_pagination_opening_of (pagination, n_pages - 1) + 1 : 0;
}

guint
fx_pagination_opening_of (const FxPagination *pagination, guint page)
{
  return pagination->spread ? (guint) (slot_of (pagination, page) / 2) : page;
}

FxSide
fx_pagination_side_of (const FxPagination *pagination, guint page)
{
  return pagination->spread && slot_of (pagination, page) % 2 == 0 ? FX_VERSO : FX_RECTO;
}

guint
fx_pagination_page_at (const FxPagination *pagination, guint opening, FxSide side)
{
  gint64 page = side == FX_RECTO ? (gint64) opening : -1;

  if (pagination->spread)
    page = 2 * (gint64) opening + (side == FX_RECTO) - (gint64) slot_of (pagination, 0);
  return page >= 0 && page < pagination->n_pages ? (guint) page : FX_NO_PAGE;
}

static guint
page_preferring (const FxPagination *pagination, guint opening, FxSide side)
{
  guint page = fx_pagination_page_at (pagination, opening, side);

  if (page == FX_NO_PAGE)
    page = fx_pagination_page_at (pagination, opening, side == FX_RECTO ? FX_VERSO : FX_RECTO);
  return page == FX_NO_PAGE ? 0 : page;
}

guint
fx_pagination_first_page (const FxPagination *pagination, guint opening)
{
  return page_preferring (pagination, opening, FX_VERSO);
}

guint
fx_pagination_last_page (const FxPagination *pagination, guint opening)
{
  return page_preferring (pagination, opening, FX_RECTO);
}

gboolean
fx_pagination_is_stiff (const FxPagination *pagination, guint before, guint after)
{
  return pagination->hard_covers
         && (fx_pagination_page_at (pagination, before, FX_RECTO) == 0
             || fx_pagination_page_at (pagination, after, FX_VERSO) == pagination->n_pages - 1);
}
