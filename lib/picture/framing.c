/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "framing.h"

/* What makes a stored picture upright: its axes are mirrored, and then swapped. */
static const struct
{
  gboolean mirrors_x, mirrors_y, swaps;
} turns[] = {
  [2] = { TRUE, FALSE, FALSE }, [3] = { TRUE, TRUE, FALSE }, [4] = { FALSE, TRUE, FALSE },
  [5] = { FALSE, FALSE, TRUE }, [6] = { FALSE, TRUE, TRUE }, [7] = { TRUE, TRUE, TRUE },
  [8] = { TRUE, FALSE, TRUE },
};

double
fx_room_get_scale (FxRoom room, FxVec size)
{
  double across = room.width / size.x, down = room.height / size.y;

  return room.fit == FX_FIT_COVER || room.fit == FX_FIT_FILL ? MAX (across, down)
                                                             : MIN (across, down);
}

static int
whole_pixels (double length)
{
  return MAX (1, (int) round (length));
}

/* The same whole pixels go from both ends, or a tiny picture would be off centre. */
static double
find_cut (double length, double wanted)
{
  return floor (MAX (0, length - wanted) / 2);
}

static FxFraming
frame_cover (FxRoom room, FxVec size)
{
  double scale = fx_room_get_scale (room, size);
  FxVec cut = { find_cut (size.x, room.width / scale), find_cut (size.y, room.height / scale) };
  FxVec shown = fx_vec_sub (size, fx_vec_scale (cut, 2));

  return (
      FxFraming){ { { cut.x / size.x, cut.y / size.y }, { shown.x / size.x, shown.y / size.y } },
                  whole_pixels (MIN (room.width, shown.x)),
                  whole_pixels (MIN (room.height, shown.y)) };
}

static FxFraming
frame_fill (FxRoom room, FxVec size)
{
  FxRect all = { .size = { MIN (room.width, size.x), MIN (room.height, size.y) } };
  FxAffine to_pixels = { { { all.size.x / room.width, 0 } }, { { 0, all.size.y / room.height } } };
  FxRect wanted = fx_rect_get_pixels (fx_affine_bounds (to_pixels, room.window), all);

  if (fx_rect_is_empty (room.window) || fx_rect_is_empty (wanted))
    wanted = all;
  return (
      FxFraming){ { fx_rect_get_share (all, wanted.origin), fx_rect_get_share (all, wanted.size) },
                  whole_pixels (wanted.size.x),
                  whole_pixels (wanted.size.y) };
}

FxFraming
fx_room_frame (FxRoom room, FxVec size)
{
  FxVec fitted = fx_vec_scale (size, MIN (1, fx_room_get_scale (room, size)));

  if (room.fit == FX_FIT_COVER)
    return frame_cover (room, size);
  if (room.fit == FX_FIT_FILL)
    return frame_fill (room, size);
  return (FxFraming){ { .size = { 1, 1 } }, whole_pixels (fitted.x), whole_pixels (fitted.y) };
}

FxVec
fx_orientation_turn_size (guint orientation, FxVec size)
{
  return turns[orientation].swaps ? (FxVec){ size.y, size.x } : size;
}

FxFraming
fx_orientation_find_stored (guint orientation, FxFraming upright)
{
  FxVec size = fx_orientation_turn_size (orientation, (FxVec){ upright.width, upright.height });
  FxRect part = { fx_orientation_turn_size (orientation, upright.part.origin),
                  fx_orientation_turn_size (orientation, upright.part.size) };

  if (turns[orientation].mirrors_x)
    part.origin.x = 1 - part.origin.x - part.size.x;
  if (turns[orientation].mirrors_y)
    part.origin.y = 1 - part.origin.y - part.size.y;
  return (FxFraming){ part, (int) size.x, (int) size.y };
}

FxWalk
fx_orientation_get_walk (guint orientation, FxFraming upright, gssize pixel, gssize row)
{
  FxFraming stored = fx_orientation_find_stored (orientation, upright);
  FxWalk walk = turns[orientation].swaps ? (FxWalk){ 0, row, pixel } : (FxWalk){ 0, pixel, row };

  if (turns[orientation].mirrors_x)
    walk = (FxWalk){ walk.across * (stored.width - 1), -walk.across, walk.down };
  if (turns[orientation].mirrors_y)
    walk = (FxWalk){ walk.start + walk.down * (stored.height - 1), walk.across, -walk.down };
  return walk;
}
