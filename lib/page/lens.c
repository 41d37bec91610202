/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "lens.h"

/* A page has been seen once it has this share of the width that it could have in the view. */
#define SEEN_SHARE 0.75

/* A closed book stays put while its cover is this share of the way from rest, as in a peek. */
#define DRIFT_DELAY 0.12

/* What is smaller than the view keeps the share of the room on each side that it has at a zoom of 1. */
static FxSpan
span_of (const FxLens *lens, FxRect rect, guint axis)
{
  double start = fx_vec_along (rect.origin, axis), length = fx_vec_along (rect.size, axis);
  double view_start = fx_vec_along (lens->view.origin, axis);
  double view_length = fx_vec_along (lens->view.size, axis);

  return (FxSpan){ start, start + length, view_start, view_start + view_length,
                   view_length > length ? (start - view_start) / (view_length - length) : 0.5 };
}

static FxRect
get_whole (const FxLens *lens)
{
  return (FxRect){ lens->placement->origin, lens->placement->view_size };
}

FxPlacement
fx_lens_get_frame (const FxLens *lens)
{
  FxPlacement frame = *lens->placement;
  double starts[2], lengths[2];

  for (guint axis = 0; axis < 2; axis++)
    {
      FxSpan span = span_of (lens, get_whole (lens), axis);
      FxAxisRange range = fx_span_get_range (&span, lens->scale);

      starts[axis] = round (span.start * lens->scale - range.min);
      lengths[axis] = MAX (1, round (MIN ((span.end - span.start) * lens->scale, range.extent)));
    }
  frame.origin = (FxVec){ starts[0], starts[1] };
  frame.view_size = (FxVec){ lengths[0], lengths[1] };
  return frame;
}

static FxRect
get_flat_rect (const FxLens *lens, guint page)
{
  FxRect rect =
      fx_placement_page_rect (lens->placement, fx_pagination_side_of (lens->pagination, page));

  return lens->pagination->spread && fx_pagination_is_wide (lens->pagination, page)
             ? fx_rect_union (rect, fx_placement_page_rect (lens->placement, FX_RECTO))
             : rect;
}

FxSpan
fx_lens_get_span (const FxLens *lens, guint opening, guint axis)
{
  FxSpan whole = span_of (lens, get_whole (lens), axis);

  if (fx_pagination_has_paper (lens->pagination, opening, FX_VERSO)
      == fx_pagination_has_paper (lens->pagination, opening, FX_RECTO))
    return whole;

  FxRect page = get_flat_rect (lens, fx_pagination_first_page (lens->pagination, opening));
  FxSpan span = span_of (lens, fx_rect_get_pixels (page, get_whole (lens)), axis);
  double slack = (span.view_end - span.view_start) - (span.end - span.start);

  if (lens->centres && slack > 0)
    span.align =
        (floor ((whole.start + whole.end - (span.end - span.start)) / 2) - span.view_start) / slack;
  return span;
}

static FxRect
get_ranges (const FxLens *lens, guint opening)
{
  FxSpan spans[] = { fx_lens_get_span (lens, opening, 0), fx_lens_get_span (lens, opening, 1) };
  FxAxisRange x = fx_span_get_range (&spans[0], lens->scale);
  FxAxisRange y = fx_span_get_range (&spans[1], lens->scale);

  return (FxRect){ { x.min, y.min }, { x.max - x.min, y.max - y.min } };
}

FxVec
fx_lens_get_corner (const FxLens *lens, guint page, gboolean end)
{
  FxRect rect = fx_lens_get_page_rect (lens, page, (FxVec){ 0 });
  FxVec pan = fx_vec_sub (rect.origin, lens->view.origin);
  FxVec excess = fx_vec_sub (rect.size, lens->view.size);

  pan.x += end != lens->placement->right_to_left ? excess.x : 0;
  pan.y += end ? excess.y : 0;
  return fx_rect_clamp (get_ranges (lens, fx_pagination_opening_of (lens->pagination, page)), pan);
}

FxVec
fx_lens_share_to_pan (const FxLens *lens, guint opening, FxVec share)
{
  FxRect ranges = get_ranges (lens, opening);

  return fx_vec_add (ranges.origin, (FxVec){ share.x * ranges.size.x, share.y * ranges.size.y });
}

FxVec
fx_lens_get_drift (const FxLens *lens, const FxBook *book)
{
  FxVec pan = get_ranges (lens, fx_book_shown_opening (book, 0)).origin;

  for (guint i = 0; i < book->n_leaves; i++)
    pan = fx_vec_lerp (
        pan, get_ranges (lens, fx_book_shown_opening (book, i + 1)).origin,
        fx_smoothstep ((fx_leaf_get_turned (&book->leaves[i], &book->tuning) - DRIFT_DELAY)
                       / (1 - 2 * DRIFT_DELAY)));
  return (FxVec){ round (pan.x), round (pan.y) };
}

static FxRect
to_view (const FxLens *lens, FxRect rect, FxVec pan)
{
  return (FxRect){ fx_vec_sub (fx_vec_scale (rect.origin, lens->scale), pan),
                   fx_vec_scale (rect.size, lens->scale) };
}

FxRect
fx_lens_get_side_rect (const FxLens *lens, FxSide side, FxVec pan)
{
  return to_view (lens, fx_placement_page_rect (lens->placement, side), pan);
}

FxRect
fx_lens_get_page_rect (const FxLens *lens, guint page, FxVec pan)
{
  return to_view (lens, get_flat_rect (lens, page), pan);
}

/* The pages of a vertical spread lie one under the other, so the reader scrolls through both. */
guint
fx_lens_find_unseen_page (const FxLens *lens, guint opening, FxVec pan, gboolean forward)
{
  guint first = fx_pagination_first_page (lens->pagination, opening);
  guint last = fx_pagination_last_page (lens->pagination, opening), page = forward ? last : first;
  FxRect rect = fx_lens_get_page_rect (lens, page, pan);
  double seen = fx_rect_get_pixels (rect, lens->view).size.x;

  return first != last && !lens->placement->vertical
                 && seen < SEEN_SHARE * MIN (rect.size.x, lens->view.size.x)
             ? page
             : FX_NO_PAGE;
}
