/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "pagination.h"

guint
fx_pagination_find_mark (const FxPagination *pagination, guint page)
{
  guint low = 0, high = pagination->n_marks;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (pagination->marks[middle].page < page)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

static const FxMark *
get_mark (const FxPagination *pagination, guint page)
{
  guint index = fx_pagination_find_mark (pagination, page);

  return index < pagination->n_marks && pagination->marks[index].page == page
             ? &pagination->marks[index]
             : NULL;
}

/* A slot less its page, for the pages that follow so many marks. A cover leaves the first verso empty. */
static guint64
get_lead (const FxPagination *pagination, guint n_marks)
{
  if (n_marks == 0)
    return pagination->has_cover ? 1 : 0;

  const FxMark *mark = &pagination->marks[n_marks - 1];

  return mark->slot - mark->page + (mark->place == FX_PLACE_WIDE);
}

void
fx_pagination_lay_marks (FxPagination *pagination, guint first)
{
  for (guint i = first; i < pagination->n_marks; i++)
    {
      FxMark *mark = &pagination->marks[i];
      guint64 next = mark->page == 0 ? 0 : mark->page + get_lead (pagination, i);

      mark->slot = next + (next % 2 != (mark->place == FX_PLACE_RECTO));
    }
}

static guint64
slot_of (const FxPagination *pagination, guint page)
{
  const FxMark *mark = get_mark (pagination, page);

  return mark ? mark->slot
              : page + get_lead (pagination, fx_pagination_find_mark (pagination, page));
}

static guint64
find_page (const FxPagination *pagination, guint64 slot)
{
  guint n_before = 0;

  for (guint high = pagination->n_marks; n_before < high;)
    {
      guint middle = n_before + (high - n_before) / 2;

      if (pagination->marks[middle].slot <= slot)
        n_before = middle + 1;
      else
        high = middle;
    }

  if (n_before > 0 && slot == pagination->marks[n_before - 1].slot)
    return pagination->marks[n_before - 1].page;

  guint64 page = slot - get_lead (pagination, n_before);

  return n_before < pagination->n_marks && page >= pagination->marks[n_before].page ? FX_NO_PAGE
                                                                                    : page;
}

gboolean
fx_pagination_is_wide (const FxPagination *pagination, guint page)
{
  const FxMark *mark = get_mark (pagination, page);

  return mark && mark->place == FX_PLACE_WIDE;
}

gboolean
fx_pagination_has_paper (const FxPagination *pagination, guint opening, FxSide side)
{
  guint64 slot = 2 * (guint64) opening + side;
  guint last = pagination->n_pages - 1;

  if (!pagination->spread || pagination->n_pages == 0)
    return side == FX_RECTO && opening < pagination->n_pages;
  return slot >= slot_of (pagination, 0)
         && slot <= slot_of (pagination, last) + fx_pagination_is_wide (pagination, last);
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
  guint64 page = side == FX_RECTO ? opening : FX_NO_PAGE;

  if (pagination->spread)
    page = find_page (pagination, 2 * (guint64) opening + side);
  return page < pagination->n_pages ? (guint) page : FX_NO_PAGE;
}

static guint
page_preferring (const FxPagination *pagination, guint opening, FxSide side)
{
  guint page = fx_pagination_page_at (pagination, opening, side);

  if (page == FX_NO_PAGE)
    page = fx_pagination_page_at (pagination, opening, fx_side_get_other (side));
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
