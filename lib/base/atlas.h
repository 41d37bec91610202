/* Finds room for pictures in one square texture, and remembers which are there.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <glib.h>

typedef struct
{
  guint64 key;
  int x, y, width, height; /* the picture may be smaller */
  guint64 last_batch;
} FxAtlasSlot;

typedef struct
{
  int side;
  GHashTable *slots;
  int shelf_x, shelf_y, shelf_height; /* the free end of the lowest row of slots */
  guint64 batch;
} FxAtlas;

void fx_atlas_init (FxAtlas *atlas);
void fx_atlas_clear (FxAtlas *atlas);

/* Empties it. */
void fx_atlas_reset (FxAtlas *atlas, int side);

/* From here on, what is found or placed keeps its slot, and any other picture may lose it. */
void fx_atlas_begin_batch (FxAtlas *atlas);

/* Each is NULL when there is none. */
const FxAtlasSlot *fx_atlas_find (FxAtlas *atlas, guint64 key);
const FxAtlasSlot *fx_atlas_place (FxAtlas *atlas, guint64 key, int width, int height);
