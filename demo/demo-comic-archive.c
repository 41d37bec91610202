/* An archive's pages are all read into memory at once. A solid one could give a page again only by
 * unpacking all that come before it.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "demo-comic.h"

#include <archive.h>
#include <archive_entry.h>

#define MAX_ARCHIVE_ENTRIES 10000
#define MAX_MEBIBYTES 2048
#define MAX_BYTES ((gint64) MAX_MEBIBYTES << 20)

#define BLOCK_BYTES 65536

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_read_free)

typedef struct
{
  Archive *archive;
  DemoComic *comic; /* NULL while only the headers are read */
  guint n_entries;
  gint64 n_bytes;
  GCancellable *cancellable;
  GError **error;
} Pass;

G_GNUC_PRINTF (2, 3)
static gboolean
refuse (const Pass *pass, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (pass->error,
                     g_error_new_valist (G_IO_ERROR, G_IO_ERROR_FAILED, format, arguments));
  va_end (arguments);
  return FALSE;
}

static gboolean
refuse_as_locked (const Pass *pass)
{
  return refuse (pass, "The archive is locked with a password.");
}

/* The reader of RAR 5 tells of a password only in its message. */
static gboolean
refuse_as_unreadable (const Pass *pass)
{
  const char *complaint = archive_error_string (pass->archive);
  g_autofree char *cause = g_utf8_make_valid (complaint ? complaint : "it ends early", -1);
  gboolean has_format = archive_format (pass->archive) != 0;

  if (!has_format && strstr (cause, "Unrecognized"))
    return refuse (pass, "The file is not a ZIP, RAR, 7z or tar archive.");

  /* With no format, libarchive crashes if it is asked this. */
  if (strstr (cause, "ncrypt")
      || (has_format && archive_read_has_encrypted_entries (pass->archive) > 0))
    return refuse_as_locked (pass);
  return refuse (pass, "The archive is damaged or incomplete: %s.", g_strchomp (cause));
}

static gboolean
count_bytes (Pass *pass, gint64 count)
{
  pass->n_bytes += CLAMP (count, 0, MAX_BYTES + 1);
  return pass->n_bytes <= MAX_BYTES
         || refuse (pass, "The archive unpacks to over %d MiB, which is more than the demo holds.",
                    MAX_MEBIBYTES);
}

/* A header may leave out the size, or lie. */
static GBytes *
read_data (Pass *pass)
{
  g_autoptr (GByteArray) data = g_byte_array_new ();
  guint8 block[BLOCK_BYTES];
  la_ssize_t length;

  while ((length = archive_read_data (pass->archive, block, sizeof block)) > 0)
    {
      if (!count_bytes (pass, length)
          || g_cancellable_set_error_if_cancelled (pass->cancellable, pass->error))
        return NULL;
      g_byte_array_append (data, block, (guint) length);
    }
  if (length == 0)
    return g_bytes_new (data->data, data->len);

  refuse_as_unreadable (pass);
  return NULL;
}

static gboolean
read_entry (Pass *pass, struct archive_entry *entry)
{
  const char *path = archive_entry_pathname (entry) ? archive_entry_pathname (entry)
                                                    : archive_entry_pathname_utf8 (entry);
  DemoEntryKind kind = path && archive_entry_filetype (entry) == AE_IFREG
                           ? demo_comic_get_kind (path)
                           : DEMO_ENTRY_JUNK;

  if (++pass->n_entries > MAX_ARCHIVE_ENTRIES)
    return refuse (pass, "The archive holds over %d files, which is more than the demo searches.",
                   MAX_ARCHIVE_ENTRIES);
  if (!path)
    return refuse (pass, "A name in the archive cannot be written in this system's character set.");
  if (kind != DEMO_ENTRY_JUNK && archive_entry_is_encrypted (entry))
    return refuse_as_locked (pass);
  if (!pass->comic || kind == DEMO_ENTRY_JUNK)
    return count_bytes (pass, archive_entry_size (entry));

  g_autoptr (GBytes) bytes = read_data (pass);

  if (bytes && kind == DEMO_ENTRY_PAGE)
    demo_comic_add_page (pass->comic, path, NULL, bytes);
  else if (bytes)
    demo_comic_add_info (pass->comic, path, bytes);
  return bytes != NULL;
}

static gboolean
run_pass (Pass pass, const char *path)
{
  g_autoptr (Archive) archive = archive_read_new ();
  struct archive_entry *entry;

  pass.archive = archive;
  archive_read_support_format_7zip (archive);
  archive_read_support_format_rar (archive);
  archive_read_support_format_rar5 (archive);
  archive_read_support_format_tar (archive);
  archive_read_support_format_zip (archive);
  archive_read_support_filter_gzip (archive);

  int status = archive_read_open_filename (archive, path, BLOCK_BYTES);

  while (status == ARCHIVE_OK || status == ARCHIVE_WARN)
    {
      status = archive_read_next_header (archive, &entry);
      if (g_cancellable_set_error_if_cancelled (pass.cancellable, pass.error)
          || ((status == ARCHIVE_OK || status == ARCHIVE_WARN) && !read_entry (&pass, entry)))
        return FALSE;
    }
  return status == ARCHIVE_EOF || refuse_as_unreadable (&pass);
}

/* The headers come first, so that an archive past a limit is refused before it is unpacked. */
gboolean
demo_comic_read_archive (DemoComic *comic, GFile *file, GCancellable *cancellable, GError **error)
{
  Pass pass = { .cancellable = cancellable, .error = error };
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, "standard::type,standard::size,access::can-read",
                         G_FILE_QUERY_INFO_NONE, cancellable, &cause);

  if (!info)
    return refuse (&pass, "%s", demo_explain_io_error (cause));
  if (g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR || !g_file_peek_path (file))
    return refuse (&pass, "It is not a regular file on this computer.");
  if (!g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_ACCESS_CAN_READ))
    return refuse (&pass, "You do not have permission to read it.");
  if (g_file_info_get_size (info) == 0)
    return refuse (&pass, "The file is empty.");
  if (!run_pass (pass, g_file_peek_path (file)))
    return FALSE;

  pass.comic = comic;
  return run_pass (pass, g_file_peek_path (file));
}
