/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "atlas.h"

void
fx_atlas_init (FxAtlas *atlas)
{
  *atlas = (FxAtlas){ .slots = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, g_free) };
}

void
fx_atlas_clear (FxAtlas *atlas)
{
  g_clear_pointer (&atlas->slots, g_hash_table_unref);
}

void
fx_atlas_reset (FxAtlas *atlas, int side)
{
  g_hash_table_remove_all (atlas->slots);
  *atlas = (FxAtlas){ side, atlas->slots };
}

void
fx_atlas_begin_batch (FxAtlas *atlas)
{
  atlas->batch++;
}

const FxAtlasSlot *
fx_atlas_find (FxAtlas *atlas, guint64 key)
{
  FxAtlasSlot *slot = g_hash_table_lookup (atlas->slots, &key);

  if (slot)
    slot->last_batch = atlas->batch;
  return slot;
}

static FxAtlasSlot *
take_from_shelf (FxAtlas *atlas, int width, int height)
{
  gboolean full = atlas->shelf_x + width > atlas->side;
  FxAtlasSlot slot = { 0, full ? 0 : atlas->shelf_x,
                       atlas->shelf_y + (full ? atlas->shelf_height : 0), width, height };

  if (width > atlas->side || slot.y + height > atlas->side)
    return NULL;

  atlas->shelf_x = slot.x + width;
  atlas->shelf_y = slot.y;
  atlas->shelf_height = full ? height : MAX (atlas->shelf_height, height);
  return g_memdup2 (&slot, sizeof slot);
}

static gboolean
is_better (const FxAtlasSlot *slot, const FxAtlasSlot *best)
{
  int waste = slot->width * slot->height - best->width * best->height;

  return waste < 0 || (waste == 0 && slot->last_batch < best->last_batch);
}

/* The smallest that fits, and of those the one that has been out of use longest. */
static FxAtlasSlot *
take_from_another (FxAtlas *atlas, int width, int height)
{
  FxAtlasSlot *slot, *best = NULL;
  GHashTableIter iter;

  g_hash_table_iter_init (&iter, atlas->slots);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &slot))
    if (slot->last_batch != atlas->batch && slot->width >= width && slot->height >= height
        && (!best || is_better (slot, best)))
      best = slot;
  if (best)
    g_hash_table_steal (atlas->slots, &best->key);
  return best;
}

const FxAtlasSlot *
fx_atlas_place (FxAtlas *atlas, guint64 key, int width, int height)
{
  FxAtlasSlot *slot = take_from_shelf (atlas, width, height);

  if (!slot)
    slot = take_from_another (atlas, width, height);
  if (!slot)
    return NULL;

  slot->key = key;
  slot->last_batch = atlas->batch;
  g_hash_table_replace (atlas->slots, &slot->key, slot);
  return slot;
}
