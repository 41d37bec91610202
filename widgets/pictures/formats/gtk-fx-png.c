/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-formats-private.h"

#include <png.h>

#define CICP_BYTES 4

typedef struct
{
  GtkFxDecoding *decoding;
  png_structp png;
  png_infop info;
  guchar *rows;
  gboolean has_all_rows; /* after which nothing is an error */
} Reader;

static void
fail (png_structp png, const char *complaint)
{
  Reader *reader = png_get_error_ptr (png);

  if (!reader->has_all_rows)
    gtk_fx_input_fail_to_decode (&reader->decoding->input, complaint);
  png_longjmp (png, 1);
}

static void
ignore_warning (png_structp png, const char *complaint)
{
}

static void
read_bytes (png_structp png, png_bytep buffer, size_t count)
{
  if (gtk_fx_input_read (png_get_io_ptr (png), buffer, count) < count)
    png_error (png, "");
}

static cmsHPROFILE
read_gamma (png_structp png, png_infop info)
{
  GtkFxPrimaries own = { { .Y = 1 }, { { .Y = 1 }, { .Y = 1 }, { .Y = 1 } } };
  double root = 0;
  gboolean has_primaries =
      png_get_cHRM (png, info, &own.white.x, &own.white.y, &own.colors.Red.x, &own.colors.Red.y,
                    &own.colors.Green.x, &own.colors.Green.y, &own.colors.Blue.x,
                    &own.colors.Blue.y)
      != 0;

  png_get_gAMA (png, info, &root);
  return gtk_fx_profile_from_gamma (root > 0 ? 1 / root : 0, has_primaries ? &own : NULL);
}

/* In the standard's order of precedence. */
static void
read_colors (Reader *reader)
{
  png_unknown_chunkp chunks;
  png_charp name;
  png_bytep icc;
  png_uint_32 length;
  int compression;

  if (png_get_unknown_chunks (reader->png, reader->info, &chunks) > 0 && chunks->size == CICP_BYTES)
    gtk_fx_decoding_offer_profile (reader->decoding, gtk_fx_profile_from_cicp (chunks->data));
  if (png_get_iCCP (reader->png, reader->info, &name, &compression, &icc, &length))
    gtk_fx_decoding_offer_profile (reader->decoding, gtk_fx_profile_from_icc (icc, length));
  if (!png_get_valid (reader->png, reader->info, PNG_INFO_sRGB))
    gtk_fx_decoding_offer_profile (reader->decoding, read_gamma (reader->png, reader->info));
}

/* As ImageMagick and Exiv2 write it: a name, a length and hexadecimal digits, on lines of their own. */
static void
read_exif_text (Reader *reader, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text + strspn (text, "\n"), "\n", 3);
  g_autoptr (GByteArray) block = g_byte_array_new ();

  for (const char *at = g_strv_length (lines) == 3 ? lines[2] : ""; at[0] && at[1]; at++)
    if (g_ascii_isxdigit (*at))
      {
        guint8 byte = 16 * g_ascii_xdigit_value (at[0]) + g_ascii_xdigit_value (at[1]);

        g_byte_array_append (block, &byte, 1);
        at++;
      }
  gtk_fx_decoding_read_exif (reader->decoding, block->data, block->len);
}

static void
read_exif (Reader *reader)
{
  png_textp texts;
  png_bytep block;
  png_uint_32 length;
  int n_texts = png_get_text (reader->png, reader->info, &texts, NULL);

  if (png_get_eXIf_1 (reader->png, reader->info, &length, &block))
    gtk_fx_decoding_read_exif (reader->decoding, block, length);
  for (int i = 0; i < n_texts; i++)
    if (g_str_equal (texts[i].key, "Raw profile type exif")
        || g_str_equal (texts[i].key, "Raw profile type APP1"))
      read_exif_text (reader, texts[i].text);
}

/* An interlaced picture is whole only after its last pass. */
static gboolean
read_rows (Reader *reader)
{
  GtkFxDecoding *decoding = reader->decoding;
  png_structp png = reader->png;
  int n_passes = png_set_interlace_handling (png);

  png_set_expand (png);
  if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
    png_set_swap (png);
  png_read_update_info (png, reader->info);

  int n_samples = png_get_channels (png, reader->info), height = (int) decoding->size.y;
  FxSamples samples = { n_samples < 3 ? 1 : 3, n_samples, png_get_bit_depth (png, reader->info) / 8,
                        n_samples % 2 == 0 ? FX_ALPHA_STRAIGHT : FX_ALPHA_NONE };
  gsize stride = n_passes > 1 ? png_get_rowbytes (png, reader->info) : 0;

  reader->rows = gtk_fx_decoding_allocate (decoding, decoding->size.x * (n_passes > 1 ? height : 1),
                                           fx_samples_get_bytes (samples, 1));
  if (!reader->rows || !gtk_fx_decoding_begin (decoding, samples, 1))
    return FALSE;

  for (int pass = 1; pass <= n_passes; pass++)
    for (int y = 0; y < height; y++)
      {
        png_read_row (png, reader->rows + stride * y, NULL);
        if (pass == n_passes ? !gtk_fx_decoding_add_row (decoding, reader->rows + stride * y)
                             : !gtk_fx_input_is_good (&decoding->input))
          return FALSE;
      }
  return TRUE;
}

static void
read_chunks (Reader *reader)
{
  png_structp png = reader->png;

  if (setjmp (png_jmpbuf (png))) /* NOLINT(cert-err52-cpp): libpng has no other way out */
    return;

  png_set_read_fn (png, &reader->decoding->input, read_bytes);
  png_set_user_limits (png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  png_set_keep_unknown_chunks (png, PNG_HANDLE_CHUNK_ALWAYS, (png_const_bytep) "cICP", 1);
  png_read_info (png, reader->info);
  read_colors (reader);
  read_exif (reader);
  if (!gtk_fx_decoding_set_size (reader->decoding, png_get_image_width (png, reader->info),
                                 png_get_image_height (png, reader->info))
      || !gtk_fx_decoding_wants_pixels (reader->decoding))
    return;

  reader->has_all_rows = read_rows (reader);
  if (reader->has_all_rows)
    png_read_end (png, reader->info);
}

/* Returns whether an orientation came after the pixels. */
static gboolean
read_file (GtkFxDecoding *decoding)
{
  Reader reader = { decoding };

  reader.png = png_create_read_struct (PNG_LIBPNG_VER_STRING, &reader, fail, ignore_warning);
  reader.info = png_create_info_struct (reader.png);
  read_chunks (&reader);

  guint used = MAX (decoding->orientation, 1);

  if (reader.has_all_rows)
    read_exif (&reader);
  png_destroy_read_struct (&reader.png, &reader.info, NULL);
  g_free (reader.rows);
  return MAX (decoding->orientation, 1) != used;
}

void
gtk_fx_read_png (GtkFxDecoding *decoding)
{
  if (read_file (decoding))
    {
      gtk_fx_input_seek (&decoding->input, 0, G_SEEK_SET);
      read_file (decoding);
    }
}
