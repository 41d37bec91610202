/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "print.h"

#include "placement.h"

FxAffine
fx_print_map_image (FxVec size, FxSide side, FxAffine book_to_canvas)
{
  FxAffine laid_down = { { { side == FX_RECTO ? 1 : -1, 0 }, 0 }, { { 0, 1 }, 0 } };
  FxAffine on_canvas = fx_affine_after (book_to_canvas, laid_down);
  FxRect page = fx_affine_bounds (book_to_canvas, fx_page_rect (size, side));

  return (FxAffine){ fx_linear_between (on_canvas.x, page.origin.x, page.origin.x + page.size.x),
                     fx_linear_between (on_canvas.y, page.origin.y, page.origin.y + page.size.y) };
}

void
fx_print_add_facet (const FxPrint *print, FxFacet *facet, FxAffine to_paper, FxDrawList *list)
{
  facet->u = fx_linear_after (print->to_image.x, to_paper);
  facet->v = fx_linear_after (print->to_image.y, to_paper);
  fx_facet_map (facet, print->to_canvas);
  fx_draw_list_add_facet (list, facet);
}
