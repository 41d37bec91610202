/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-decode-private.h"

#include "base/geometry.h"
#include "gtk-fx-file-end-private.h"

#include <glib/gi18n-lib.h>

#define CHUNK_BYTES 32768

/* Larger pictures are decoded one at a time, since each can take hundreds of megabytes. */
#define HEAVY_PIXELS 64e6

/* A JPEG can be decoded at a half, a quarter or an eighth of its size. */
#define JPEG_MOST_SHRINK 8

/* In pixels, for a drawing of any shape. */
#define LONGEST_DRAWING 4096

/* A thumbnail may be enlarged by this much. */
#define MOST_THUMBNAIL_ZOOM 2.5

/* From this EXIF orientation on, a picture is stored on its side. */
#define FIRST_SIDEWAYS_ORIENTATION 5

typedef struct
{
  GtkFxRoom room;
  GdkPixbufLoader *loader;
  GtkFxFileEnd end;
  FxVec size; /* from the header */
  gboolean too_large;
  GMutexLocker *heavy_turn;
} Reading;

static GMutex heavy_lock;

/* The scale at which a picture fills the room, or fits in it. */
static double
get_scale (GtkFxRoom room, FxVec size)
{
  double across = room.width / size.x, down = room.height / size.y;

  return room.fit == GTK_CONTENT_FIT_COVER || room.fit == GTK_CONTENT_FIT_FILL ? MAX (across, down)
                                                                               : MIN (across, down);
}

/* The orientation is not known yet, so the picture must do either way up. */
static void
size_prepared (GdkPixbufLoader *loader, int width, int height, Reading *reading)
{
  GdkPixbufFormat *format = gdk_pixbuf_loader_get_format (loader);
  g_autofree char *name = format ? gdk_pixbuf_format_get_name (format) : NULL;
  FxVec size = reading->size = (FxVec){ width, height };
  double needed =
      MAX (get_scale (reading->room, size), get_scale (reading->room, (FxVec){ height, width }));
  double scale = 1;

  if (format && gdk_pixbuf_format_is_scalable (format))
    scale = MIN (needed, reading->room.fit == GTK_CONTENT_FIT_SCALE_DOWN
                             ? 1
                             : LONGEST_DRAWING / MAX (size.x, size.y));
  else if (size.x * size.y > GTK_FX_DECODE_MAX_MEGAPIXELS * 1e6)
    {
      reading->too_large = TRUE;
      scale = 0;
    }
  else if (size.x * size.y > HEAVY_PIXELS && !reading->heavy_turn)
    reading->heavy_turn = g_mutex_locker_new (&heavy_lock);

  while (g_strcmp0 (name, "jpeg") == 0 && scale / 2 >= MAX (needed, 1.0 / JPEG_MOST_SHRINK))
    scale /= 2;
  if (scale != 1)
    gdk_pixbuf_loader_set_size (loader, (int) ceil (size.x * scale), (int) ceil (size.y * scale));
}

static void
refuse (GError **error, GIOErrorEnum code, const char *cause)
{
  g_set_error_literal (error, G_IO_ERROR, code, cause);
}

/* Opening a pipe would never return. */
static GInputStream *
open_file (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, cancellable, error);

  if (!info)
    return NULL;

  GFileType type = g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_STANDARD_TYPE);

  if (type == G_FILE_TYPE_DIRECTORY)
    refuse (error, G_IO_ERROR_IS_DIRECTORY, _ ("It is a folder"));
  else if (type == G_FILE_TYPE_SPECIAL)
    refuse (error, G_IO_ERROR_NOT_REGULAR_FILE, _ ("It is a pipe or a device, not a regular file"));
  else if (g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE)
           > (guint64) GTK_FX_DECODE_MAX_MEBIBYTES << 20)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                 _ ("The file is over the limit of %d MiB"), GTK_FX_DECODE_MAX_MEBIBYTES);
  else
    return G_INPUT_STREAM (g_file_read (file, cancellable, error));
  return NULL;
}

/* It stops at the picture's end, after which phones store whole videos. Returns the bytes read. */
static gsize
feed (Reading *reading, GInputStream *stream, GCancellable *cancellable, GError **error)
{
  guchar chunk[CHUNK_BYTES];
  gsize total = 0;
  gssize length;

  while (!reading->too_large && reading->end.state != GTK_FX_FILE_END_SEEN
         && (length = g_input_stream_read (stream, chunk, CHUNK_BYTES, cancellable, error)) > 0)
    {
      total += length;
      gtk_fx_file_end_feed (&reading->end, chunk, length);
      if (!gdk_pixbuf_loader_write (reading->loader, chunk, length, error))
        break;
    }
  return total;
}

static GdkPixbuf *
read_pixels (Reading *reading, GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) feed_error = NULL, close_error = NULL;
  gsize total = feed (reading, stream, cancellable, &feed_error);

  gdk_pixbuf_loader_close (reading->loader, &close_error);
  if (reading->too_large)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                 _ ("It has %.0f × %.0f pixels, which is over the limit of %d megapixels"),
                 reading->size.x, reading->size.y, GTK_FX_DECODE_MAX_MEGAPIXELS);
  else if (feed_error)
    g_propagate_error (error, g_steal_pointer (&feed_error));
  else if (total == 0)
    refuse (error, G_IO_ERROR_INVALID_DATA, _ ("The file is empty"));
  else if (reading->end.state == GTK_FX_FILE_END_AWAITED)
    refuse (error, G_IO_ERROR_PARTIAL_INPUT, _ ("The file is truncated"));
  else if (close_error)
    g_propagate_error (error, g_steal_pointer (&close_error));
  else if (!gdk_pixbuf_loader_get_pixbuf (reading->loader))
    refuse (error, G_IO_ERROR_INVALID_DATA, _ ("The file holds no picture"));
  else
    return gdk_pixbuf_loader_get_pixbuf (reading->loader);
  return NULL;
}

static int
whole_pixels (double length)
{
  return MAX (1, (int) round (length));
}

/* The same whole pixels go from both ends, or a tiny picture would be off centre. */
static double
crop (double length, double wanted)
{
  return length - 2 * floor (MAX (0, length - wanted) / 2);
}

/* It is turned upright last, when it is small. `zoom` is how much it must still be enlarged. */
static GdkPixbuf *
fit_to_room (GdkPixbuf *picture, GtkFxRoom room, double *zoom)
{
  const char *orientation = gdk_pixbuf_get_option (picture, "orientation");
  FxVec whole = { gdk_pixbuf_get_width (picture), gdk_pixbuf_get_height (picture) }, shown = whole;

  if (orientation && g_ascii_strtoll (orientation, NULL, 10) >= FIRST_SIDEWAYS_ORIENTATION)
    room = (GtkFxRoom){ room.height, room.width, room.fit };

  *zoom = get_scale (room, whole);
  if (room.fit == GTK_CONTENT_FIT_COVER)
    shown = (FxVec){ crop (whole.x, room.width / *zoom), crop (whole.y, room.height / *zoom) };

  FxVec size = room.fit == GTK_CONTENT_FIT_COVER || room.fit == GTK_CONTENT_FIT_FILL
                   ? (FxVec){ room.width, room.height }
                   : fx_vec_scale (whole, *zoom);
  g_autoptr (GdkPixbuf) part =
      gdk_pixbuf_new_subpixbuf (picture, (int) (whole.x - shown.x) / 2,
                                (int) (whole.y - shown.y) / 2, (int) shown.x, (int) shown.y);
  g_autoptr (GdkPixbuf) small =
      gdk_pixbuf_scale_simple (part, whole_pixels (MIN (size.x, shown.x)),
                               whole_pixels (MIN (size.y, shown.y)), GDK_INTERP_BILINEAR);

  if (small && orientation)
    gdk_pixbuf_set_option (small, "orientation", orientation);
  return small ? gdk_pixbuf_apply_embedded_orientation (small) : NULL;
}

static GdkTexture *
texture_from_pixbuf (GdkPixbuf *pixbuf)
{
  g_autoptr (GBytes) bytes = gdk_pixbuf_read_pixel_bytes (pixbuf);

  return gdk_memory_texture_new (gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf),
                                 gdk_pixbuf_get_has_alpha (pixbuf) ? GDK_MEMORY_R8G8B8A8
                                                                   : GDK_MEMORY_R8G8B8,
                                 bytes, gdk_pixbuf_get_rowstride (pixbuf));
}

static GdkTexture *
decode_file (GFile *file, GtkFxRoom room, double *zoom, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = open_file (file, cancellable, error);

  if (!stream)
    return NULL;

  Reading reading = { room, gdk_pixbuf_loader_new () };

  g_signal_connect (reading.loader, "size-prepared", G_CALLBACK (size_prepared), &reading);

  GdkPixbuf *picture = read_pixels (&reading, stream, cancellable, error);
  g_autoptr (GdkPixbuf) fitted = picture ? fit_to_room (picture, room, zoom) : NULL;

  if (picture && !fitted)
    refuse (error, G_IO_ERROR_NO_SPACE, _ ("There is not enough memory"));
  g_object_unref (reading.loader);
  g_clear_pointer (&reading.heavy_turn, g_mutex_locker_free);
  return fitted ? texture_from_pixbuf (fitted) : NULL;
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

GdkTexture *
gtk_fx_decode (
    GFile *file, GFile *thumbnail, GtkFxRoom room, GCancellable *cancellable, GError **error)
{
  double zoom = 0;
  g_autoptr (GError) cause = NULL;
  g_autoptr (GdkTexture) preview =
      thumbnail ? decode_file (thumbnail, room, &zoom, cancellable, NULL) : NULL;
  GdkTexture *texture = !preview || zoom > MOST_THUMBNAIL_ZOOM
                            ? decode_file (file, room, &zoom, cancellable, &cause)
                            : NULL;

  if (texture || preview)
    return texture ? texture : g_steal_pointer (&preview);

  g_autofree char *name = g_file_is_native (file)
                              ? g_filename_display_name (g_file_peek_path (file))
                              : g_file_get_parse_name (file);
  g_autofree char *text = g_utf8_make_valid (explain (cause), -1);

  /* Translators: the name of a file, and the cause. */
  g_set_error (error, cause->domain, cause->code, _ ("Cannot show “%s”: %s"), name, text);
  return NULL;
}
