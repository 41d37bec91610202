/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "cache.h"

#include <string.h>

typedef struct
{
  GList link; /* whose data is the entry */
  char *key;
  gpointer value;
  gsize bytes;
} Entry;

void
fx_cache_init (FxCache *cache, gsize limit, GDestroyNotify free_value)
{
  *cache =
      (FxCache){ g_hash_table_new (g_str_hash, g_str_equal), G_QUEUE_INIT, 0, limit, free_value };
}

void
fx_cache_clear (FxCache *cache)
{
  fx_cache_remove_all (cache);
  g_clear_pointer (&cache->entries, g_hash_table_unref);
}

static void
drop (FxCache *cache, Entry *entry)
{
  g_hash_table_remove (cache->entries, entry->key);
  g_queue_unlink (&cache->order, &entry->link);
  cache->bytes -= entry->bytes;
  cache->free_value (entry->value);
  g_free (entry->key);
  g_free (entry);
}

void
fx_cache_insert (FxCache *cache, const char *key, gpointer value, gsize bytes)
{
  bytes += sizeof (Entry) + strlen (key);
  fx_cache_remove (cache, key);
  if (bytes > cache->limit)
    {
      cache->free_value (value);
      return;
    }
  while (cache->bytes + bytes > cache->limit)
    drop (cache, g_queue_peek_tail (&cache->order));

  Entry *entry = g_new (Entry, 1);

  *entry = (Entry){ { entry }, g_strdup (key), value, bytes };
  g_hash_table_insert (cache->entries, entry->key, entry);
  g_queue_push_head_link (&cache->order, &entry->link);
  cache->bytes += bytes;
}

gpointer
fx_cache_lookup (FxCache *cache, const char *key)
{
  Entry *entry = g_hash_table_lookup (cache->entries, key);

  if (!entry)
    return NULL;

  g_queue_unlink (&cache->order, &entry->link);
  g_queue_push_head_link (&cache->order, &entry->link);
  return entry->value;
}

void
fx_cache_remove (FxCache *cache, const char *key)
{
  Entry *entry = g_hash_table_lookup (cache->entries, key);

  if (entry)
    drop (cache, entry);
}

void
fx_cache_remove_all (FxCache *cache)
{
  while (!g_queue_is_empty (&cache->order))
    drop (cache, g_queue_peek_tail (&cache->order));
}
