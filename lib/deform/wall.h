/* Rectangles as a deformer has bent them: what to draw, and which of them is under a point.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/draw-list.h"
#include "deformer.h"

/* In px: how far what is drawn may be from the deformer's map. */
#define FX_WALL_TOLERANCE 0.5

typedef struct
{
  guint id;
  FxRect frame; /* at rest, all that its picture shows */
  FxRect body;  /* the part of that which can be picked */

  gboolean moved;      /* or shaded */
  gboolean folded;     /* some of it lies face down */
  guint columns, rows; /* of the patches that it is cut into */
  guint first;         /* of their corners, which lie in rows */
  double error;        /* px from the patches to the map, at most */
  FxRect bounds;       /* of the frame, as drawn */
} FxWallTile;

typedef struct
{
  GArray *tiles, *points, *washes;
  GArray *probes; /* the map, more finely, while a tile is cut */
  GArray *tree;   /* the bounds of all tiles, of each half, and so on; empty until the first pick */
  guint n_tests;  /* of bounds and of outlines, in the last pick */
} FxWall;

void fx_wall_init (FxWall *wall);
void fx_wall_clear (FxWall *wall);
void fx_wall_reset (FxWall *wall);

/* Adds a cell of the mesh, best in order of rows. With a NULL deformer it stays where it is. */
void fx_wall_add (FxWall *wall, FxDeformer *deformer, FxCell cell, FxWallTile tile);

static inline const FxWallTile *
fx_wall_tile (const FxWall *wall, guint index)
{
  return &g_array_index (wall->tiles, FxWallTile, index);
}

/* Where a point of a tile is drawn, and the point of it that is drawn at another. */
FxVec fx_wall_map (const FxWall *wall, const FxWallTile *tile, FxVec point);
FxVec fx_wall_unmap (const FxWall *wall, const FxWallTile *tile, FxVec point);

/* FALSE unless a tile is unshaded, and so little bent or turned that one affine map draws it to
 * within so many px. */
gboolean
fx_wall_get_slant (const FxWall *wall, const FxWallTile *tile, double tolerance, FxAffine *map);

/* The topmost tile whose body is drawn over a point, or NULL. Those that have moved are on top. */
const FxWallTile *fx_wall_pick (FxWall *wall, FxVec point);

/* Adds a tile's patches to the list, with `origin` moved to (0, 0). The image shows `pictured`. */
void fx_wall_draw_tile (const FxWall *wall,
                        const FxWallTile *tile,
                        FxImage *image,
                        FxRect pictured,
                        FxVec origin,
                        FxDrawList *list);
