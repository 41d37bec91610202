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
} GtkFxCache;

void gtk_fx_cache_init (GtkFxCache *cache, gsize limit, GDestroyNotify free_value);
void gtk_fx_cache_clear (GtkFxCache *cache);

/* Takes the value. One that is larger than the limit is freed at once. */
void gtk_fx_cache_insert (GtkFxCache *cache, const char *key, gpointer value, gsize bytes);
gpointer gtk_fx_cache_lookup (GtkFxCache *cache, const char *key);
void gtk_fx_cache_remove (GtkFxCache *cache, const char *key);
void gtk_fx_cache_remove_all (GtkFxCache *cache);
