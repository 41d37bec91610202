/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "placement.h"

/* The view's size across the spine, and along it. */
static FxVec
upright_size (const FxPlacement *placement)
{
  FxVec size = placement->view_size;

  return placement->vertical ? (FxVec){ size.y, size.x } : size;
}

FxVec
fx_placement_page_size (const FxPlacement *placement)
{
  FxVec size = upright_size (placement);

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

gboolean
fx_placement_suits_a_spread (const FxPlacement *placement)
{
  FxVec size = upright_size (placement);

  return size.x > size.y;
}

FxRect
fx_page_rect (FxVec size, FxSide side)
{
  return (FxRect){ { side == FX_RECTO ? 0 : -size.x, 0 }, size };
}
