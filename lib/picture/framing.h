/* Which part of a picture is wanted, at what size, and where a file stores that part.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"

/* As GtkContentFit. */
typedef enum
{
  FX_FIT_FILL,
  FX_FIT_CONTAIN,
  FX_FIT_COVER,
  FX_FIT_SCALE_DOWN,
} FxFit;

/* The room for a picture, in device pixels. */
typedef struct
{
  int width, height;
  FxFit fit;
  FxRect window; /* of a room that is filled: the only pixels that are wanted; empty for all */
} FxRoom;

typedef struct
{
  FxRect part; /* in shares of the picture */
  int width, height;
} FxFraming;

/* The scale at which a picture fills the room, or fits in it. */
double fx_room_get_scale (FxRoom room, FxVec size);

/* It is never larger than the picture. What `cover` hides is left out. */
FxFraming fx_room_frame (FxRoom room, FxVec size);

/* An orientation is EXIF's number from 1 to 8. This turns a stored size upright, or back. */
FxVec fx_orientation_turn_size (guint orientation, FxVec size);

/* Where an upright framing lies in the file. */
FxFraming fx_orientation_find_stored (guint orientation, FxFraming upright);

/* Where stored pixels go among upright ones, in bytes. */
typedef struct
{
  gssize start, across, down;
} FxWalk;

FxWalk fx_orientation_get_walk (guint orientation, FxFraming upright, gssize pixel, gssize row);
