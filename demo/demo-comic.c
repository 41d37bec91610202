/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-comic.h"

/* Archives from Windows may have either. */
#define SEPARATORS "/\\"

static gboolean
has_ending (const char *name, const char *const *endings)
{
  const char *ending = strrchr (name, '.');
  g_autofree char *lower = g_ascii_strdown (ending ? ending : "", -1);

  return g_strv_contains (endings, lower);
}

/* By name, so that a picture that cannot be decoded is still a page, which says so. */
gboolean
demo_is_picture_name (const char *name)
{
  static const char *const endings[] = { ".avif", ".bmp",  ".gif",  ".heic", ".jfif",
                                         ".jpe",  ".jpeg", ".jpg",  ".jxl",  ".png",
                                         ".svg",  ".tif",  ".tiff", ".webp", NULL };

  return has_ending (name, endings);
}

gboolean
demo_is_archive_name (const char *name)
{
  static const char *const endings[] = { ".cb7", ".cbr", ".cbt", ".cbz", ".7z",
                                         ".rar", ".tar", ".zip", NULL };

  return has_ending (name, endings);
}

/* These include the "._" twins that macOS gives every picture, and the thumbnails of a NAS. */
gboolean
demo_is_hidden_name (const char *name)
{
  return (name[0] == '.' && !g_str_equal (name, ".")) || g_str_equal (name, "__MACOSX")
         || g_str_equal (name, "@eaDir");
}

DemoEntryKind
demo_comic_get_kind (const char *path)
{
  g_auto (GStrv) names = g_strsplit_set (path, SEPARATORS, -1);
  const char *last = "";

  for (guint i = 0; names[i]; i++)
    {
      if (demo_is_hidden_name (names[i]))
        return DEMO_ENTRY_JUNK;
      last = names[i];
    }
  if (g_ascii_strcasecmp (last, "ComicInfo.xml") == 0)
    return DEMO_ENTRY_INFO;
  return demo_is_picture_name (last) ? DEMO_ENTRY_PAGE : DEMO_ENTRY_JUNK;
}

/* With its ending, "p42.jpg" would come after "p42.5.jpg". */
char *
demo_get_sort_key (const char *name)
{
  g_autofree char *stem =
      demo_is_picture_name (name) ? g_strndup (name, strrchr (name, '.') - name) : g_strdup (name);
  g_autofree char *text = g_filename_display_name (stem);
  g_autofree char *folded = g_utf8_casefold (text, -1);

  return g_utf8_collate_key_for_filename (folded, -1);
}

void
demo_comic_add_page (DemoComic *comic, const char *path, GFile *file, GBytes *bytes)
{
  g_auto (GStrv) names = g_strsplit_set (path, SEPARATORS, -1);
  g_autoptr (GStrvBuilder) keys = g_strv_builder_new ();
  DemoComicPage *page = g_new (DemoComicPage, 1);

  for (guint i = 0; names[i]; i++)
    {
      g_autofree char *key = demo_get_sort_key (names[i]);

      g_strv_builder_add (keys, key);
    }
  *page = (DemoComicPage){ g_strdup (path), file ? g_object_ref (file) : NULL,
                           bytes ? g_bytes_ref (bytes) : NULL, g_strv_builder_end (keys) };
  g_ptr_array_add (comic->pages, page);
}

/* One for a single chapter says nothing of the whole. */
void
demo_comic_add_info (DemoComic *comic, const char *path, GBytes *bytes)
{
  g_auto (GStrv) names = g_strsplit_set (path, SEPARATORS, -1);

  if (comic->info && comic->info_depth <= g_strv_length (names))
    return;

  g_clear_pointer (&comic->info, g_bytes_unref);
  comic->info = g_bytes_ref (bytes);
  comic->info_depth = g_strv_length (names);
}

static void
page_free (gpointer data)
{
  DemoComicPage *page = data;

  g_free (page->path);
  g_clear_object (&page->file);
  g_clear_pointer (&page->bytes, g_bytes_unref);
  g_strfreev (page->sort_keys);
  g_free (page);
}

void
demo_comic_free (DemoComic *comic)
{
  g_ptr_array_unref (comic->pages);
  g_clear_pointer (&comic->info, g_bytes_unref);
  g_free (comic);
}

/* A cover beside the chapters comes before them. */
static int
compare_names (gconstpointer a, gconstpointer b)
{
  const DemoComicPage *first = *(DemoComicPage **) a, *second = *(DemoComicPage **) b;
  int order = 0;

  for (guint i = 0; order == 0 && first->sort_keys[i]; i++)
    {
      order = (first->sort_keys[i + 1] != NULL) - (second->sort_keys[i + 1] != NULL);
      order = order != 0 ? order : strcmp (first->sort_keys[i], second->sort_keys[i]);
    }
  return order != 0 ? order : strcmp (first->path, second->path);
}

static void
follow_info (DemoComic *comic)
{
  GPtrArray *pages = comic->pages;
  guint cover = 0;

  for (guint i = pages->len; i-- > 0;)
    if (((DemoComicPage *) pages->pdata[i])->is_deleted)
      g_ptr_array_remove_index (pages, i);

  while (cover < pages->len && !((DemoComicPage *) pages->pdata[cover])->is_cover)
    cover++;
  if (cover < pages->len)
    g_ptr_array_insert (pages, 0, g_ptr_array_steal_index (pages, cover));
}

DemoComic *
demo_comic_read (GFile *file, GCancellable *cancellable, GError **error)
{
  gboolean is_folder =
      g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, cancellable) == G_FILE_TYPE_DIRECTORY;
  const char *kind = is_folder ? "folder" : "archive";
  g_autoptr (DemoComic) comic = g_new0 (DemoComic, 1);

  comic->pages = g_ptr_array_new_with_free_func (page_free);
  if (!(is_folder ? demo_comic_read_folder : demo_comic_read_archive) (comic, file, cancellable,
                                                                       error))
    return NULL;

  g_ptr_array_sort (comic->pages, compare_names);
  demo_comic_read_info (comic);
  follow_info (comic);
  if (comic->pages->len == 0)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "The %s has no pictures.", kind);
  else if (comic->pages->len > DEMO_MAX_PAGES)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                 "The %s has %u pictures, and the demo shows at most %d.", kind, comic->pages->len,
                 DEMO_MAX_PAGES);
  else
    return g_steal_pointer (&comic);
  return NULL;
}
