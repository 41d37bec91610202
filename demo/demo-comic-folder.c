/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-comic.h"

/* An unpacked archive often has a folder for the volume, and one in that for each chapter. */
#define MAX_DEPTH 8

#define ATTRIBUTES "standard::name,standard::type,standard::size"

typedef struct
{
  DemoComic *comic;
  GFile *top;
  guint n_entries;
  GCancellable *cancellable;
} Search;

static void
add_file (Search *search, GFile *file, GFileInfo *info)
{
  g_autofree char *path = g_file_get_relative_path (search->top, file);
  DemoEntryKind kind = demo_comic_get_kind (path);
  g_autoptr (GBytes) bytes =
      kind == DEMO_ENTRY_INFO && g_file_info_get_size (info) <= DEMO_MAX_INFO_BYTES
          ? g_file_load_bytes (file, search->cancellable, NULL, NULL)
          : NULL;

  if (kind == DEMO_ENTRY_PAGE)
    demo_comic_add_page (search->comic, path, file, NULL);
  else if (bytes)
    demo_comic_add_info (search->comic, path, bytes);
  else if (kind == DEMO_ENTRY_INFO)
    search->comic->notice = "ComicInfo.xml cannot be read.";
}

static gboolean
refuse_folder (GFile *folder, const GError *cause, GError **error)
{
  g_autofree char *basename = g_file_get_basename (folder),
                  *name = g_filename_display_name (basename);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "The folder “%s” cannot be listed. %s", name,
               demo_explain_io_error (cause));
  return FALSE;
}

static gboolean
find_pages (Search *search, GFile *folder, guint depth, GError **error)
{
  if (depth > MAX_DEPTH)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                   "Its folders are nested over %d deep, or a link leads in a circle.", MAX_DEPTH);
      return FALSE;
    }

  g_autoptr (GError) cause = NULL;
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, search->cancellable, &cause);
  GFileInfo *info;
  GFile *child;

  while (children
         && g_file_enumerator_iterate (children, &info, &child, search->cancellable, &cause)
         && info)
    {
      GFileType type = g_file_info_get_file_type (info);

      if (++search->n_entries > DEMO_MAX_ENTRIES)
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                       "The folder holds over %d files, which is more than the demo searches.",
                       DEMO_MAX_ENTRIES);
          return FALSE;
        }
      if (type == G_FILE_TYPE_SPECIAL || demo_is_hidden_name (g_file_info_get_name (info)))
        continue;
      if (type != G_FILE_TYPE_DIRECTORY)
        add_file (search, child, info);
      else if (!find_pages (search, child, depth + 1, error))
        return FALSE;
    }
  return !cause || refuse_folder (folder, cause, error);
}

gboolean
demo_comic_read_folder (DemoComic *comic, GFile *folder, GCancellable *cancellable, GError **error)
{
  return find_pages (&(Search){ comic, folder, 0, cancellable }, folder, 0, error);
}
