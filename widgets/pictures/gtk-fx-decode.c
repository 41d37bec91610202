/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-decode-private.h"

#include "formats/gtk-fx-formats-private.h"

#include <glib/gi18n-lib.h>

/* A thumbnail may be enlarged by this much. */
#define MOST_THUMBNAIL_ZOOM 2.5

GtkFxSource
gtk_fx_source_copy (const GtkFxSource *source)
{
  return (GtkFxSource){ source->file ? g_object_ref (source->file) : NULL,
                        source->bytes ? g_bytes_ref (source->bytes) : NULL, g_strdup (source->name),
                        source->thumbnail ? g_object_ref (source->thumbnail) : NULL,
                        source->thumbnail_time };
}

void
gtk_fx_source_clear (GtkFxSource *source)
{
  g_clear_object (&source->file);
  g_clear_pointer (&source->bytes, g_bytes_unref);
  g_clear_pointer (&source->name, g_free);
  g_clear_object (&source->thumbnail);
}

void
gtk_fx_decoded_clear (GtkFxDecoded *decoded)
{
  g_clear_pointer (&decoded->stamp, g_free);
  g_clear_error (&decoded->error);
  g_clear_object (&decoded->texture);
}

/* By its content, since names lie. */
static void
read_any_format (GtkFxDecoding *decoding)
{
  guchar start[12] = { 0 };
  gsize length = gtk_fx_input_read (&decoding->input, start, sizeof start);

  gtk_fx_input_seek (&decoding->input, 0, G_SEEK_SET);
  if (length == 0)
    gtk_fx_input_fail (&decoding->input, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                       _ ("The file is empty"));
  else if (memcmp (start, "\xff\xd8", 2) == 0)
    gtk_fx_read_jpeg (decoding);
  else if (memcmp (start, "\x89PNG", 4) == 0)
    gtk_fx_read_png (decoding);
  else if ((memcmp (start, "II", 2) == 0 && (start[2] == '*' || start[2] == '+') && start[3] == 0)
           || (memcmp (start, "MM\0", 3) == 0 && (start[3] == '*' || start[3] == '+')))
    gtk_fx_read_tiff (decoding);
  else if (memcmp (start, "RIFF", 4) == 0 && memcmp (start + 8, "WEBP", 4) == 0)
    gtk_fx_read_webp (decoding);
  else
    gtk_fx_read_pixbuf (decoding);
}

static GtkFxDecoded
decode_one (GtkFxJob *job, GFile *file, GFileInfo *info, GBytes *bytes, FxRoom room)
{
  GtkFxDecoding decoding = { { job }, room };
  GtkFxDecoded decoded = { 0 };

  if (file ? gtk_fx_input_open_file (&decoding.input, file, info)
           : gtk_fx_input_open_bytes (&decoding.input, bytes))
    read_any_format (&decoding);

  decoded.error = g_steal_pointer (&decoding.input.error);
  if (!decoded.error)
    {
      gboolean is_drawing = decoding.drawing_size.x > 0;

      decoded.shape =
          (GtkFxShape){ is_drawing ? decoding.drawing_size
                                   : fx_orientation_turn_size (decoding.orientation, decoding.size),
                        is_drawing, decoding.samples.alpha == FX_ALPHA_NONE };
      decoded.part = decoding.framing.part;
      decoded.texture = decoding.pixels ? gtk_fx_decoding_take_texture (&decoding) : NULL;
    }
  gtk_fx_decoding_clear (&decoding);
  return decoded;
}

static GtkFxDecoded
decode_thumbnail (GtkFxJob *job, const GtkFxSource *source, GFileInfo *original, FxRoom room)
{
  gboolean is_stale = original && source->thumbnail_time != 0
                      && g_file_info_get_attribute_uint64 (original, G_FILE_ATTRIBUTE_TIME_MODIFIED)
                             != source->thumbnail_time;
  g_autoptr (GFileInfo) info =
      source->thumbnail && !is_stale ? gtk_fx_query_file (job, source->thumbnail, NULL) : NULL;

  return info ? decode_one (job, source->thumbnail, info, NULL, room) : (GtkFxDecoded){ 0 };
}

/* GIO's own message would repeat the name, in bytes that may not be text. */
static const char *
explain (const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return _ ("The file does not exist");
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    return _ ("Permission to read it was denied");
  return error->message;
}

static char *
get_name (const GtkFxSource *source)
{
  if (source->name || !source->file)
    return source->name ? g_utf8_make_valid (source->name, -1) : NULL;
  return g_file_is_native (source->file) ? g_filename_display_name (g_file_peek_path (source->file))
                                         : g_file_get_parse_name (source->file);
}

static GError *
name_the_file (const GtkFxSource *source, const GError *cause)
{
  g_autofree char *text = g_utf8_make_valid (explain (cause), -1), *name = get_name (source);

  if (!name)
    return g_error_new (cause->domain, cause->code, _ ("Cannot show the picture: %s"), text);

  /* Translators: the name of a file, and the cause. */
  return g_error_new (cause->domain, cause->code, _ ("Cannot show “%s”: %s"), name, text);
}

GtkFxDecoded
gtk_fx_decode (GtkFxJob *job, const GtkFxSource *source, FxRoom room)
{
  GtkFxDecoded decoded = { 0 };
  g_autoptr (GFileInfo) info =
      source->file ? gtk_fx_query_file (job, source->file, &decoded.error) : NULL;
  GtkFxDecoded preview = decode_thumbnail (job, source, info, room);

  if (!decoded.error
      && (!preview.texture || fx_room_get_scale (room, preview.shape.size) > MOST_THUMBNAIL_ZOOM))
    decoded = decode_one (job, source->file, info, source->bytes, room);

  if (preview.texture && !decoded.texture)
    {
      gtk_fx_decoded_clear (&decoded);
      decoded = preview;
    }
  else
    gtk_fx_decoded_clear (&preview);

  g_autoptr (GError) cause = decoded.error;

  decoded.error = cause ? name_the_file (source, cause) : NULL;
  decoded.stamp = gtk_fx_get_file_stamp (info);
  return decoded;
}
