/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-memory-private.h"

#include "gtk-fx-cache-private.h"

#define MOST_BYTES (64 << 20)

/* A larger one would push out too many others. */
#define MOST_RENDITION_BYTES (MOST_BYTES / GTK_FX_MEMORY_RENDITIONS)

static GtkFxCache cache;
static guint n_holders, emptying_source;

static void
memory_free (gpointer data)
{
  GtkFxMemory *memory = data;

  for (guint i = 0; i < GTK_FX_MEMORY_RENDITIONS; i++)
    g_clear_object (&memory->renditions[i].texture);
  g_free (memory->stamp);
  g_free (memory);
}

void
gtk_fx_memory_hold (void)
{
  n_holders++;
  g_clear_handle_id (&emptying_source, g_source_remove);
  if (!cache.entries)
    gtk_fx_cache_init (&cache, MOST_BYTES, memory_free);
}

static gboolean
empty (gpointer unused)
{
  emptying_source = 0;
  gtk_fx_cache_clear (&cache);
  return G_SOURCE_REMOVE;
}

/* A list that jumps drops all of its photos before it makes the next. */
void
gtk_fx_memory_release (void)
{
  if (--n_holders == 0)
    emptying_source = g_idle_add (empty, NULL);
}

/* What came from a thumbnail is no good to a photo that has none. */
static char *
get_key (const GtkFxSource *source)
{
  g_autofree char *uri = source->file ? g_file_get_uri (source->file) : NULL;

  return uri ? g_strjoin (" ", uri, source->thumbnail ? g_file_peek_path (source->thumbnail) : NULL,
                          NULL)
             : NULL;
}

const GtkFxMemory *
gtk_fx_memory_recall (const GtkFxSource *source)
{
  g_autofree char *key = get_key (source);

  return key ? gtk_fx_cache_lookup (&cache, key) : NULL;
}

static gsize
count_bytes (GdkTexture *texture)
{
  return texture ? (gsize) 4 * gdk_texture_get_width (texture) * gdk_texture_get_height (texture)
                 : 0;
}

void
gtk_fx_memory_keep (const GtkFxSource *source, FxRoom room, const GtkFxDecoded *decoded)
{
  g_autofree char *key = get_key (source);

  if (!key || !decoded->texture || !fx_rect_is_empty (room.window)
      || count_bytes (decoded->texture) > MOST_RENDITION_BYTES)
    return;

  const GtkFxMemory *old = gtk_fx_cache_lookup (&cache, key);
  GtkFxMemory *memory = g_new (GtkFxMemory, 1);
  gsize bytes = sizeof *memory;

  *memory = (GtkFxMemory){ g_strdup (decoded->stamp),
                           decoded->shape,
                           { { decoded->texture, room, decoded->part } } };
  for (guint i = 1; old && g_str_equal (old->stamp, memory->stamp) && i < GTK_FX_MEMORY_RENDITIONS;
       i++)
    memory->renditions[i] = old->renditions[i - 1];
  for (guint i = 0; i < GTK_FX_MEMORY_RENDITIONS && memory->renditions[i].texture; i++)
    bytes += count_bytes (g_object_ref (memory->renditions[i].texture));
  gtk_fx_cache_insert (&cache, key, memory, bytes);
}

void
gtk_fx_memory_forget (const GtkFxSource *source)
{
  g_autofree char *key = get_key (source);

  if (key)
    gtk_fx_cache_remove (&cache, key);
}
