/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-formats-private.h"

#include "gtk-fx-headers-private.h"

#define CHUNK_BYTES 65536

typedef struct
{
  GtkFxDecoding *decoding;
  GdkPixbufLoader *loader;
  gboolean has_enough;    /* the header was all that was wanted */
  int first_row, end_row; /* of those that the loader has written */
  gboolean may_lack_rows;
} Reader;

static void
size_drawing (Reader *reader, FxVec size)
{
  GtkFxDecoding *decoding = reader->decoding;
  double scale = MIN (
      fx_room_get_scale (decoding->room, size),
      decoding->room.fit == FX_FIT_SCALE_DOWN ? 1 : GTK_FX_LONGEST_DRAWING / MAX (size.x, size.y));

  decoding->drawing_size = decoding->size = size;
  gdk_pixbuf_loader_set_size (reader->loader, (int) ceil (size.x * scale),
                              (int) ceil (size.y * scale));
}

static void
size_prepared (GdkPixbufLoader *loader, int width, int height, Reader *reader)
{
  GtkFxDecoding *decoding = reader->decoding;
  GdkPixbufFormat *format = gdk_pixbuf_loader_get_format (loader);

  if (width < 1 || height < 1)
    return;

  reader->has_enough = !gtk_fx_decoding_wants_pixels (decoding);
  if (format && gdk_pixbuf_format_is_scalable (format))
    size_drawing (reader, (FxVec){ width, height });
  else if (!gtk_fx_decoding_set_size (decoding, width, height)
           || (!reader->has_enough && !gtk_fx_decoding_reserve (decoding, (double) width * height)))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static void
area_updated (GdkPixbufLoader *loader, int x, int y, int width, int height, Reader *reader)
{
  reader->first_row = MIN (reader->first_row, y);
  reader->end_row = MAX (reader->end_row, y + height);
}

/* These loaders write rows as they come, and say nothing when the rest never does. */
static gboolean
lacks_rows (Reader *reader)
{
  GdkPixbufFormat *format = gdk_pixbuf_loader_get_format (reader->loader);
  g_autofree char *name = format ? gdk_pixbuf_format_get_name (format) : NULL;

  return name && g_strv_contains ((const char *[]){ "bmp", "pnm", "tga", NULL }, name)
         && !reader->may_lack_rows && reader->decoding->size.y > 0
         && (reader->first_row > 0 || reader->end_row < reader->decoding->size.y);
}

static gboolean
read_start (Reader *reader, guchar *start, gsize length)
{
  GtkFxDecoding *decoding = reader->decoding;
  FxVec size = gtk_fx_peek_size (start, length);

  gtk_fx_decoding_offer_profile (decoding,
                                 gtk_fx_take_bmp_profile (&decoding->input, start, length));
  reader->may_lack_rows = gtk_fx_is_whole_run_length_bmp (&decoding->input, start, length);
  if (size.x * size.y == 0)
    return TRUE;
  if (!gtk_fx_decoding_set_size (decoding, size.x, size.y)
      || (gtk_fx_decoding_wants_pixels (decoding)
          && !gtk_fx_decoding_reserve (decoding, size.x * size.y)))
    return FALSE;

  /* The loader has the last word, since it may turn or crop the picture. */
  decoding->size = (FxVec){ 0 };
  return TRUE;
}

static void
feed (Reader *reader)
{
  GtkFxInput *input = &reader->decoding->input;
  g_autoptr (GError) error = NULL;
  guchar chunk[CHUNK_BYTES];
  gsize length = gtk_fx_input_read (input, chunk, sizeof chunk);

  if (read_start (reader, chunk, length))
    while (length > 0 && gdk_pixbuf_loader_write (reader->loader, chunk, length, &error)
           && !reader->has_enough)
      length = gtk_fx_input_read (input, chunk, sizeof chunk);

  gboolean was_fed = !error;

  gdk_pixbuf_loader_close (reader->loader, error ? NULL : &error);
  if (was_fed && !reader->has_enough && lacks_rows (reader))
    gtk_fx_input_fail_to_decode (input, "");
  else if (error && !reader->has_enough)
    gtk_fx_input_fail (input, error->domain, error->code, "%s", error->message);
}

/* A loader that has turned or converted the picture itself leaves out these options. */
static void
read_statements (GtkFxDecoding *decoding, GdkPixbuf *picture)
{
  const char *orientation = gdk_pixbuf_get_option (picture, "orientation");
  const char *profile = gdk_pixbuf_get_option (picture, "icc-profile");
  gsize length = 0;
  g_autofree guchar *icc = profile ? g_base64_decode (profile, &length) : NULL;

  gtk_fx_decoding_offer_profile (decoding, gtk_fx_profile_from_icc (icc, length));
  if (orientation)
    gtk_fx_decoding_set_orientation (decoding, (guint) g_ascii_strtoull (orientation, NULL, 10));
}

static void
read_rows (GtkFxDecoding *decoding, GdkPixbuf *picture)
{
  if (!gtk_fx_decoding_set_size (decoding, picture ? gdk_pixbuf_get_width (picture) : 0,
                                 picture ? gdk_pixbuf_get_height (picture) : 0))
    return;

  FxSamples samples = { 3, gdk_pixbuf_get_n_channels (picture), 1,
                        gdk_pixbuf_get_has_alpha (picture) ? FX_ALPHA_STRAIGHT : FX_ALPHA_NONE };

  read_statements (decoding, picture);
  if (gtk_fx_decoding_begin (decoding, samples, 1))
    gtk_fx_decoding_add_rows (decoding, gdk_pixbuf_read_pixels (picture),
                              gdk_pixbuf_get_rowstride (picture), gdk_pixbuf_get_height (picture));
}

void
gtk_fx_read_pixbuf (GtkFxDecoding *decoding)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  Reader reader = { decoding, loader, .first_row = G_MAXINT };

  g_signal_connect (loader, "size-prepared", G_CALLBACK (size_prepared), &reader);
  g_signal_connect (loader, "area-updated", G_CALLBACK (area_updated), &reader);
  feed (&reader);
  if (!decoding->input.error && !reader.has_enough)
    read_rows (decoding, gdk_pixbuf_loader_get_pixbuf (loader));
}
