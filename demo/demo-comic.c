/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-comic.h"

#include <math.h>

/* An unpacked archive often has a folder for the volume, and one in that for each chapter. */
#define MAX_DEPTH 8
#define MAX_ENTRIES (2 * DEMO_MAX_PAGES)
#define MAX_PIXELS 100000000

/* The shape of the book comes from the first of this many pages that can be read. */
#define ASPECT_TRIES 5
#define ASPECT_PIXELS 400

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

typedef struct
{
  int width, height;
  gboolean too_large;
} Fit;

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

/* The picture may yet be turned by its EXIF orientation, so it is decoded to fit either way. A JPEG
 * is halved for nothing. */
static void
size_prepared (GdkPixbufLoader *loader, int width, int height, Fit *fit)
{
  double needed = (double) MAX (fit->width, fit->height) / MAX (width, height);
  double scale = exp2 (ceil (log2 (needed)));

  fit->too_large = (gint64) width * height > MAX_PIXELS;
  if (fit->too_large)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else if (scale < 1)
    gdk_pixbuf_loader_set_size (loader, (int) ceil (scale * width), (int) ceil (scale * height));
}

/* Returns why the picture cannot be had, or NULL. */
static char *
decode (GFile *file, Fit *fit, GdkPixbuf **picture)
{
  g_autoptr (GError) error = NULL;
  guchar buffer[16384];
  gssize length;

  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_SPECIAL)
    return g_strdup ("It is a pipe or a device.");

  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, &error);

  if (!stream)
    return g_strdup (demo_explain_io_error (error));

  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();

  g_signal_connect (loader, "size-prepared", G_CALLBACK (size_prepared), fit);
  do
    length = g_input_stream_read (G_INPUT_STREAM (stream), buffer, sizeof buffer, NULL, &error);
  while (length > 0 && gdk_pixbuf_loader_write (loader, buffer, length, &error) && !fit->too_large);
  gdk_pixbuf_loader_close (loader, error ? NULL : &error);

  if (fit->too_large)
    return g_strdup_printf ("It has over %d million pixels.", MAX_PIXELS / 1000000);
  if (g_error_matches (error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE))
    return g_strdup ("It is empty, or in a format that this system cannot decode.");
  if (error || !gdk_pixbuf_loader_get_pixbuf (loader))
    return g_strdup (error ? error->message : "It holds no picture.");

  *picture = gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
  return *picture ? NULL : g_strdup ("There is not enough memory.");
}

/* The book's size is rounded, which would leave a line of white paper beside a dark picture. */
static int
fill_sliver (double length, int room)
{
  return room - length < 2.5 ? room : MAX (1, (int) round (length));
}

static GdkTexture *
render (gpointer pages, guint index, int width, int height, GError **error)
{
  GFile *file = g_ptr_array_index ((GPtrArray *) pages, index);
  g_autoptr (GdkPixbuf) picture = NULL;
  g_autofree char *cause = decode (file, &(Fit){ width, height }, &picture);

  if (!picture)
    {
      g_autofree char *name = display_name (file);

      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "Cannot show “%s”. %s", name, cause);
      return NULL;
    }

  double full_width = gdk_pixbuf_get_width (picture), full_height = gdk_pixbuf_get_height (picture);
  double scale = MIN (width / full_width, height / full_height);
  g_autoptr (GdkPixbuf) fitted =
      gdk_pixbuf_scale_simple (picture, fill_sliver (full_width * scale, width),
                               fill_sliver (full_height * scale, height), GDK_INTERP_BILINEAR);

  return gdk_texture_new_for_pixbuf (fitted ? fitted : picture);
}

static double
typical_aspect (GPtrArray *pages)
{
  for (guint i = 0; i < MIN (pages->len, ASPECT_TRIES); i++)
    {
      g_autoptr (GdkTexture) texture = render (pages, i, ASPECT_PIXELS, ASPECT_PIXELS, NULL);

      if (texture)
        return (double) gdk_texture_get_width (texture) / gdk_texture_get_height (texture);
    }
  return 0;
}

DemoSource
demo_comic_from_files (GPtrArray *files, double aspect)
{
  return (DemoSource){ files->len, aspect, render, g_ptr_array_ref (files),
                       (GDestroyNotify) g_ptr_array_unref };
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
      *source = demo_comic_from_files (pages, typical_aspect (pages));
      return TRUE;
    }
  return FALSE;
}
