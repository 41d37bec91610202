/* Values by name, within a limit of bytes. The one that was least recently used goes first.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <glib.h>

typedef struct
{
  GHashTable *entries;
  GQueue order; /* the most recently used is first */
  gsize bytes, limit;
  GDestroyNotify free_value;
} FxCache;

void fx_cache_init (FxCache *cache, gsize limit, GDestroyNotify free_value);
void fx_cache_clear (FxCache *cache);

/* Takes the value. One that is larger than the limit is freed at once. */
void fx_cache_insert (FxCache *cache, const char *key, gpointer value, gsize bytes);
gpointer fx_cache_lookup (FxCache *cache, const char *key);
void fx_cache_remove (FxCache *cache, const char *key);
void fx_cache_remove_all (FxCache *cache);
