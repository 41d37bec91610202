/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-input-private.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>

#define MAX_BYTES ((guint64) GTK_FX_INPUT_MAX_MEBIBYTES << 20)
#define BUFFER_BYTES 65536

/* The time of change also tells of new permissions, and of a copy that kept its date. */
#define STAMP_ATTRIBUTES                                                                           \
  "standard::size,time::modified,time::modified-usec,time::changed,time::changed-usec,unix::inode"

GFileInfo *
gtk_fx_query_file (GtkFxJob *job, GFile *file, GError **error)
{
  gtk_fx_job_begin_wait (job);

  GFileInfo *info =
      g_file_query_info (file, "standard::type," STAMP_ATTRIBUTES, G_FILE_QUERY_INFO_NONE,
                         gtk_fx_job_get_cancellable (job), error);

  gtk_fx_job_end_wait (job);
  return info;
}

char *
gtk_fx_get_file_stamp (GFileInfo *info)
{
  g_auto (GStrv) attributes = g_strsplit (STAMP_ATTRIBUTES, ",", -1);
  GString *stamp = g_string_new (NULL);

  for (guint i = 0; info && attributes[i]; i++)
    {
      g_autofree char *value = g_file_info_get_attribute_as_string (info, attributes[i]);

      g_string_append_printf (stamp, "%s ", value ? value : "");
    }
  return g_string_free (stamp, FALSE);
}

gboolean
gtk_fx_input_fail (GtkFxInput *input, GQuark domain, int code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (!input->error)
    input->error = g_error_new_valist (domain, code, format, arguments);
  va_end (arguments);
  return FALSE;
}

gboolean
gtk_fx_input_fail_to_decode (GtkFxInput *input, const char *complaint)
{
  if (input->ran_dry)
    return gtk_fx_input_fail (input, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT,
                              _ ("The file is truncated"));

  /* Translators: what a decoder said, in English. */
  return gtk_fx_input_fail (input, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_CORRUPT_IMAGE,
                            _ ("The file is damaged, or of a rare kind (%s)"), complaint);
}

gboolean
gtk_fx_input_is_good (GtkFxInput *input)
{
  return !input->error
         && !g_cancellable_set_error_if_cancelled (gtk_fx_job_get_cancellable (input->job),
                                                   &input->error);
}

static gboolean
check_length (GtkFxInput *input, guint64 length)
{
  return length <= MAX_BYTES
         || gtk_fx_input_fail (input, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                               _ ("The file is over the limit of %d MiB"),
                               GTK_FX_INPUT_MAX_MEBIBYTES);
}

gboolean
gtk_fx_input_open_bytes (GtkFxInput *input, GBytes *bytes)
{
  g_clear_object (&input->stream);
  input->stream = g_memory_input_stream_new_from_bytes (bytes);
  return check_length (input, g_bytes_get_size (bytes));
}

/* Decoders go back and forth, which some servers do not allow. */
static gboolean
make_seekable (GtkFxInput *input)
{
  GByteArray *all = g_byte_array_new ();
  guint8 chunk[BUFFER_BYTES];

  while (!input->ran_dry && !input->error && check_length (input, all->len))
    g_byte_array_append (all, chunk, (guint) gtk_fx_input_read (input, chunk, sizeof chunk));
  input->ran_dry = FALSE;

  g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (all);

  return !input->error && gtk_fx_input_open_bytes (input, bytes);
}

gboolean
gtk_fx_input_open_file (GtkFxInput *input, GFile *file, GFileInfo *info)
{
  GFileType type = g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_STANDARD_TYPE);

  if (type == G_FILE_TYPE_DIRECTORY)
    return gtk_fx_input_fail (input, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY, _ ("It is a folder"));

  /* Opening a pipe would never return. */
  if (type == G_FILE_TYPE_SPECIAL)
    return gtk_fx_input_fail (input, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                              _ ("It is a pipe or a device, not a regular file"));
  if (!check_length (input,
                     g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE)))
    return FALSE;

  gtk_fx_job_begin_wait (input->job);

  g_autoptr (GFileInputStream) stream =
      g_file_read (file, gtk_fx_job_get_cancellable (input->job), &input->error);

  gtk_fx_job_end_wait (input->job);
  if (!stream)
    return FALSE;

  input->stream = g_buffered_input_stream_new_sized (G_INPUT_STREAM (stream), BUFFER_BYTES);
  return g_seekable_can_seek (G_SEEKABLE (input->stream)) || make_seekable (input);
}

void
gtk_fx_input_clear (GtkFxInput *input)
{
  gtk_fx_job_begin_wait (input->job);
  g_clear_object (&input->stream);
  gtk_fx_job_end_wait (input->job);
  g_clear_error (&input->error);
}

gsize
gtk_fx_input_read (GtkFxInput *input, void *buffer, gsize count)
{
  gsize length = 0;

  if (count == 0 || !gtk_fx_input_is_good (input))
    return 0;

  gtk_fx_job_begin_wait (input->job);
  g_input_stream_read_all (input->stream, buffer, count, &length,
                           gtk_fx_job_get_cancellable (input->job), &input->error);
  gtk_fx_job_end_wait (input->job);
  input->ran_dry |= length < count;
  return length;
}

goffset
gtk_fx_input_seek (GtkFxInput *input, goffset offset, GSeekType from)
{
  GSeekable *stream = G_SEEKABLE (input->stream);
  GCancellable *cancellable = gtk_fx_job_get_cancellable (input->job);

  gtk_fx_job_begin_wait (input->job);
  if (!input->error && !g_seekable_seek (stream, offset, from, cancellable, NULL))
    g_seekable_seek (stream, 0, G_SEEK_END, cancellable, &input->error);
  gtk_fx_job_end_wait (input->job);
  return g_seekable_tell (stream);
}

goffset
gtk_fx_input_get_length (GtkFxInput *input)
{
  goffset place = g_seekable_tell (G_SEEKABLE (input->stream));
  goffset length = gtk_fx_input_seek (input, 0, G_SEEK_END);

  gtk_fx_input_seek (input, place, G_SEEK_SET);
  return length;
}
