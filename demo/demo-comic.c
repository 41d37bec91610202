/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-comic.h"

/* An unpacked archive often has a folder for the volume, and one in that for each chapter. */
#define MAX_DEPTH 8
#define MAX_ENTRIES (2 * DEMO_MAX_PAGES)

#define ATTRIBUTES G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE

typedef struct
{
  GFile *file;
  gboolean is_folder;
  char *sort_key;
} Entry;

typedef struct
{
  GPtrArray *pages; /* of GFile */
  guint n_entries;
  GCancellable *cancellable;
} Search;

static char *
display_name (GFile *file)
{
  g_autofree char *basename = g_file_get_basename (file);

  return g_filename_display_name (basename);
}

/* By name, so that a picture that cannot be decoded is still a page, which says so. */
gboolean
demo_is_picture_name (const char *name)
{
  static const char *const endings[] = { ".avif", ".bmp",  ".gif",  ".heic", ".jfif",
                                         ".jpe",  ".jpeg", ".jpg",  ".jxl",  ".png",
                                         ".svg",  ".tif",  ".tiff", ".webp", NULL };
  const char *ending = strrchr (name, '.');
  g_autofree char *lower = g_ascii_strdown (ending ? ending : "", -1);

  return g_strv_contains (endings, lower);
}

static void
clear_entry (gpointer data)
{
  Entry *entry = data;

  g_object_unref (entry->file);
  g_free (entry->sort_key);
}

char *
demo_get_sort_key (const char *name)
{
  g_autofree char *text = g_filename_display_name (name);
  g_autofree char *folded = g_utf8_casefold (text, -1);

  return g_utf8_collate_key_for_filename (folded, -1);
}

/* A cover beside the chapters comes before them. */
static int
compare_entries (gconstpointer a, gconstpointer b)
{
  const Entry *first = a, *second = b;

  if (first->is_folder != second->is_folder)
    return first->is_folder ? 1 : -1;
  return strcmp (first->sort_key, second->sort_key);
}

static gboolean
list_folder (Search *search, GFile *folder, GArray *entries, GError **error)
{
  g_autoptr (GError) io_error = NULL;
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, search->cancellable, &io_error);
  GFileInfo *info;
  GFile *child;

  while (children
         && g_file_enumerator_iterate (children, &info, &child, search->cancellable, &io_error)
         && info)
    {
      const char *name = g_file_info_get_name (info);
      GFileType type = g_file_info_get_file_type (info);
      gboolean is_folder = type == G_FILE_TYPE_DIRECTORY;

      if (++search->n_entries > MAX_ENTRIES)
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                       "The folder holds over %d files, which is more than the demo searches.",
                       MAX_ENTRIES);
          return FALSE;
        }

      /* Hidden files include the "._" twins that macOS gives every picture. */
      if (name[0] != '.' && type != G_FILE_TYPE_SPECIAL
          && (is_folder || demo_is_picture_name (name)))
        {
          Entry entry = { g_object_ref (child), is_folder, demo_get_sort_key (name) };

          g_array_append_val (entries, entry);
        }
    }

  if (io_error)
    {
      g_autofree char *name = display_name (folder);

      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "The folder “%s” cannot be listed. %s",
                   name, demo_explain_io_error (io_error));
    }
  return !io_error;
}

static gboolean
find_pages (Search *search, GFile *folder, guint depth, GError **error)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));

  if (depth > MAX_DEPTH)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                   "Its folders are nested over %d deep, or a link leads in a circle.", MAX_DEPTH);
      return FALSE;
    }

  g_array_set_clear_func (entries, clear_entry);
  if (!list_folder (search, folder, entries, error))
    return FALSE;

  g_array_sort (entries, compare_entries);
  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);

      if (!entry->is_folder)
        g_ptr_array_add (search->pages, g_object_ref (entry->file));
      else if (!find_pages (search, entry->file, depth + 1, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
demo_comic_read (GFile *folder, GCancellable *cancellable, DemoSource *source, GError **error)
{
  g_autoptr (GPtrArray) pages = g_ptr_array_new_with_free_func (g_object_unref);

  if (!find_pages (&(Search){ pages, 0, cancellable }, folder, 0, error))
    return FALSE;

  if (pages->len == 0)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, "The folder has no pictures.");
  else if (pages->len > DEMO_MAX_PAGES)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                 "The folder has %u pictures, and the demo shows at most %d.", pages->len,
                 DEMO_MAX_PAGES);
  else
    {
      *source = (DemoSource){ pages->len, .files = g_ptr_array_ref (pages) };
      return TRUE;
    }
  return FALSE;
}
