/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "peel.h"

#include "page/placement.h"
#include "page/scene.h"

/* In px: for antialiasing, and for a finer cut of the roll. */
#define MARGIN 2

void
fx_peel_draw (const FxPeel *peel, FxPageFace face, FxRect canvas, double pixel, FxDrawList *list)
{
  FxPlacement placement = { peel->sheet.size, .right_to_left = peel->right_to_left,
                            .origin = fx_vec_sub (peel->sheet.origin, canvas.origin) };
  FxBook book = { { peel->sheet.size, peel->folds ? 0 : FX_LEAF_DEFAULT_RADIUS, 1, FX_EASING_SQRT },
                  { 2 },
                  peel->progress < 0 };
  FxPageLook look = { { { [FX_RECTO] = face } },
                      fx_placement_to_view (&placement),
                      canvas.size,
                      { .alpha = FX_LEAF_DEFAULT_SHADOW },
                      pixel };

  fx_book_hold (&book, peel->progress);
  fx_page_scene_draw (&book, &look, list);
}

typedef struct
{
  double near, far; /* from the spine */
} Span;

static void
take_in (const FxPeel *peel, const FxPolygon *outline, gboolean is_plain, Span *span)
{
  FxVec size = peel->sheet.size;

  for (guint i = 0; i < outline->n_points; i++)
    {
      FxVec point = outline->points[i];
      double distance = peel->right_to_left ? size.x - point.x : point.x;

      if (is_plain && fabs (distance) < 1e-6
          && MIN (fabs (point.y), fabs (point.y - size.y)) < 1e-6)
        continue;
      *span = (Span){ MIN (span->near, distance), MAX (span->far, distance) };
    }
}

/* Every corner of what is drawn lies in it, but for the two that the flat paper has at the spine. */
FxRect
fx_peel_find_band (const FxPeel *peel, FxDrawList *list)
{
  FxRect sheet = peel->sheet;
  Span span = { INFINITY, 0 };

  fx_draw_list_reset (list);
  fx_peel_draw (peel, (FxPageFace){ (FxImage *) list, { 1, 1, 1, 1 } }, sheet, 1, list);
  for (guint i = 0; i < list->shadows->len; i++)
    take_in (peel, &g_array_index (list->shadows, FxShadow, i).outline, FALSE, &span);
  for (guint i = 0; i < list->facets->len; i++)
    {
      const FxFacet *facet = &g_array_index (list->facets, FxFacet, i);

      take_in (peel, &facet->outline, facet->wash_from.alpha + facet->wash_to.alpha == 0, &span);
    }

  double far = MIN (ceil (span.far + MARGIN), sheet.size.x);
  double near = isinf (span.near) ? 0 : fx_clamp (floor (span.near - MARGIN), 0, far);

  return (FxRect){ { sheet.origin.x + (peel->right_to_left ? sheet.size.x - far : near),
                     sheet.origin.y },
                   { far - near, sheet.size.y } };
}
