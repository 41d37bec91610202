/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "placement.h"

/* A size across the spine and along it, or the reverse. */
static FxVec
turn_upright (const FxPlacement *placement, FxVec size)
{
  return placement->vertical ? (FxVec){ size.y, size.x } : size;
}

FxVec
fx_placement_page_size (const FxPlacement *placement)
{
  FxVec size = turn_upright (placement, placement->view_size);

  return (FxVec){ placement->spread ? ceil (size.x / 2) : size.x, size.y };
}

/* A vertical book is bound at the top whichever way it reads. Only its leading corner changes. */
FxAffine
fx_placement_to_view (const FxPlacement *placement)
{
  FxVec page = fx_placement_page_size (placement);
  FxLinear across = { { 1, 0 }, placement->spread ? page.x : 0 };
  FxLinear along = { { 0, 1 }, 0 };
  FxAffine map = { placement->right_to_left ? (FxLinear){ { -1, 0 }, page.x } : across, along };

  if (placement->vertical)
    map = (FxAffine){ placement->right_to_left ? fx_linear_below (along, page.y) : along, across };
  return fx_affine_after (fx_affine_shift (placement->origin), map);
}

FxRect
fx_placement_page_rect (const FxPlacement *placement, FxSide side)
{
  return fx_affine_bounds (fx_placement_to_view (placement),
                           fx_page_rect (fx_placement_page_size (placement), side));
}

FxRect
fx_placement_leaf_room (const FxPlacement *placement, FxRect bounds)
{
  if (placement->spread)
    return bounds;

  FxAffine to_view = fx_placement_to_view (placement);
  FxRect room = fx_affine_bounds (fx_affine_invert (to_view), bounds);

  room.size.x += room.origin.x;
  room.origin.x = 0;
  return fx_affine_bounds (to_view, room);
}

void
fx_placement_fit (FxPlacement *placement, FxVec room, double aspect, double margin)
{
  FxVec size = turn_upright (placement, room);
  FxVec shape = turn_upright (placement, (FxVec){ aspect, 1 });
  int n_pages = placement->spread ? 2 : 1;

  size.x -= 2 * MIN (margin, floor (size.x / 4));
  if (aspect > 0)
    {
      double scale = MIN (floor (size.x / n_pages) / shape.x, size.y / shape.y);

      size =
          (FxVec){ n_pages * MAX (1, round (scale * shape.x)), MAX (1, round (scale * shape.y)) };
    }

  placement->view_size = turn_upright (placement, size);
  placement->origin = (FxVec){ floor ((room.x - placement->view_size.x) / 2),
                               floor ((room.y - placement->view_size.y) / 2) };
}

gboolean
fx_placement_suits_a_spread (const FxPlacement *placement, FxVec room, double aspect)
{
  FxVec size = turn_upright (placement, room);
  FxVec shape = aspect > 0 ? turn_upright (placement, (FxVec){ aspect, 1 }) : (FxVec){ 1, G_SQRT2 };

  return size.x * shape.y > G_SQRT2 * shape.x * size.y;
}

FxRect
fx_page_rect (FxVec size, FxSide side)
{
  return (FxRect){ { side == FX_RECTO ? 0 : -size.x, 0 }, size };
}
