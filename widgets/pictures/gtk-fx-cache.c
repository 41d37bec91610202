/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-cache-private.h"

#include <string.h>

typedef struct
{
  GList link; /* whose data is the entry */
  char *key;
  gpointer value;
  gsize bytes;
} Entry;

void
gtk_fx_cache_init (GtkFxCache *cache, gsize limit, GDestroyNotify free_value)
{
  *cache = (GtkFxCache){ g_hash_table_new (g_str_hash, g_str_equal), G_QUEUE_INIT, 0, limit,
                         free_value };
}

void
gtk_fx_cache_clear (GtkFxCache *cache)
{
  gtk_fx_cache_remove_all (cache);
  g_clear_pointer (&cache->entries, g_hash_table_unref);
}

static void
drop (GtkFxCache *cache, Entry *entry)
{
  g_hash_table_remove (cache->entries, entry->key);
  g_queue_unlink (&cache->order, &entry->link);
  cache->bytes -= entry->bytes;
  cache->free_value (entry->value);
  g_free (entry->key);
  g_free (entry);
}

void
gtk_fx_cache_insert (GtkFxCache *cache, const char *key, gpointer value, gsize bytes)
{
  bytes += sizeof (Entry) + strlen (key);
  gtk_fx_cache_remove (cache, key);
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
gtk_fx_cache_lookup (GtkFxCache *cache, const char *key)
{
  Entry *entry = g_hash_table_lookup (cache->entries, key);

  if (!entry)
    return NULL;

  g_queue_unlink (&cache->order, &entry->link);
  g_queue_push_head_link (&cache->order, &entry->link);
  return entry->value;
}

void
gtk_fx_cache_remove (GtkFxCache *cache, const char *key)
{
  Entry *entry = g_hash_table_lookup (cache->entries, key);

  if (entry)
    drop (cache, entry);
}

void
gtk_fx_cache_remove_all (GtkFxCache *cache)
{
  while (!g_queue_is_empty (&cache->order))
    drop (cache, g_queue_peek_tail (&cache->order));
}
