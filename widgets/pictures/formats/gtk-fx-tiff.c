/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-formats-private.h"

#include <tiffio.h>

/* More than lcms can pass over. */
#define MOST_SAMPLES 8

/* libtiff asks for what a damaged header says. */
#define MOST_BYTES ((tmsize_t) 2 << 30)

typedef struct
{
  GtkFxDecoding *decoding;
  TIFF *tiff;
  guint32 width, height;
  guint32 block_width, block_height; /* of a tile or a strip */
  char complaint[1024];
} Reader;

static tmsize_t
read_bytes (thandle_t input, void *buffer, tmsize_t count)
{
  return (tmsize_t) gtk_fx_input_read (input, buffer, count);
}

static tmsize_t
write_nothing (thandle_t input, void *buffer, tmsize_t count)
{
  return -1;
}

static toff_t
seek (thandle_t handle, toff_t offset, int from)
{
  GtkFxInput *input = handle;
  toff_t place = gtk_fx_input_seek (input, (goffset) offset,
                                    from == SEEK_SET   ? G_SEEK_SET
                                    : from == SEEK_CUR ? G_SEEK_CUR
                                                       : G_SEEK_END);

  input->ran_dry |= from == SEEK_SET && place < offset;
  return place;
}

static toff_t
get_length (thandle_t input)
{
  return gtk_fx_input_get_length (input);
}

static int
stay_open (thandle_t input)
{
  return 0;
}

/* Not every complaint is the end, so the last is kept until a call fails. */
G_GNUC_PRINTF (4, 0)
static int
note_complaint (TIFF *tiff, void *data, const char *module, const char *format, va_list arguments)
{
  Reader *reader = data;

  g_vsnprintf (reader->complaint, sizeof reader->complaint, format, arguments);
  return TRUE;
}

static gboolean
fail (Reader *reader)
{
  return gtk_fx_input_fail_to_decode (&reader->decoding->input, reader->complaint);
}

static int
get_short (Reader *reader, guint32 tag)
{
  guint16 value = G_MAXUINT16;

  TIFFGetFieldDefaulted (reader->tiff, tag, &value);
  return value;
}

/* An extra sample of no stated kind is a saved selection, or padding. */
static FxAlpha
get_alpha (Reader *reader)
{
  guint16 count = 0, *kinds = NULL;

  TIFFGetField (reader->tiff, TIFFTAG_EXTRASAMPLES, &count, &kinds);
  if (count == 0 || kinds[0] == EXTRASAMPLE_UNSPECIFIED)
    return FX_ALPHA_NONE;
  return kinds[0] == EXTRASAMPLE_ASSOCALPHA ? FX_ALPHA_PREMULTIPLIED : FX_ALPHA_STRAIGHT;
}

/* FALSE for palettes, bits, YCbCr and Lab, which libtiff is left to convert. */
static gboolean
find_plain_samples (Reader *reader, FxSamples *samples)
{
  int kind = get_short (reader, TIFFTAG_PHOTOMETRIC),
      bits = get_short (reader, TIFFTAG_BITSPERSAMPLE);
  int n_colors = kind == PHOTOMETRIC_RGB ? 3 : kind == PHOTOMETRIC_SEPARATED ? 4 : 1;
  int n_samples = get_short (reader, TIFFTAG_SAMPLESPERPIXEL);

  *samples = (FxSamples){ n_colors, n_samples, bits / 8,
                          n_samples > n_colors ? get_alpha (reader) : FX_ALPHA_NONE,
                          kind == PHOTOMETRIC_MINISWHITE };
  return (n_colors > 1 || kind == PHOTOMETRIC_MINISWHITE || kind == PHOTOMETRIC_MINISBLACK)
         && (bits == 8 || bits == 16) && n_samples >= n_colors && n_samples <= MOST_SAMPLES
         && get_short (reader, TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_UINT
         && get_short (reader, TIFFTAG_COMPRESSION) != COMPRESSION_OJPEG;
}

static void
read_scanlines (Reader *reader, FxSamples samples)
{
  g_autofree guchar *row = g_malloc (fx_samples_get_bytes (samples, (int) reader->width));

  for (guint32 y = 0; y < reader->height; y++)
    if (TIFFReadScanline (reader->tiff, row, y, 0) < 0
            ? !fail (reader)
            : !gtk_fx_decoding_add_row (reader->decoding, row))
      return;
}

static gboolean
read_block (Reader *reader, guint32 x, guint32 y, guint16 plane, guchar *block)
{
  TIFF *tiff = reader->tiff;

  return (TIFFIsTiled (tiff)
              ? TIFFReadTile (tiff, block, x, y, 0, plane)
              : TIFFReadEncodedStrip (tiff, TIFFComputeStrip (tiff, y, plane), block, -1))
             >= 0
         || fail (reader);
}

/* A band is the rows of the picture that one row of blocks holds, with the planes put together. */
static gboolean
read_band (Reader *reader, FxSamples samples, guint32 y, guchar *block, guchar *band)
{
  gboolean has_planes = get_short (reader, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
  gsize pixel = fx_samples_get_bytes (samples, 1),
        piece = has_planes ? (gsize) samples.depth : pixel;

  for (guint16 plane = 0; plane < (guint16) (pixel / piece); plane++)
    for (guint32 x = 0; x < reader->width; x += reader->block_width)
      {
        if (!read_block (reader, x, y, plane, block))
          return FALSE;
        for (gsize row = 0; row < MIN (reader->block_height, reader->height - y); row++)
          for (gsize column = 0; column < MIN (reader->block_width, reader->width - x); column++)
            memcpy (band + (row * reader->width + x + column) * pixel + plane * piece,
                    block + (row * reader->block_width + column) * piece, piece);
      }
  return TRUE;
}

static void
read_blocks (Reader *reader, FxSamples samples)
{
  gsize pixel = fx_samples_get_bytes (samples, 1);
  g_autofree guchar *block = gtk_fx_decoding_allocate (
      reader->decoding, (double) reader->block_width * reader->block_height, pixel);
  g_autofree guchar *band = gtk_fx_decoding_allocate (
      reader->decoding, (double) reader->width * MIN (reader->block_height, reader->height), pixel);

  for (guint32 y = 0; block && band && y < reader->height; y += reader->block_height)
    if (!read_band (reader, samples, y, block, band)
        || !gtk_fx_decoding_add_rows (reader->decoding, band, pixel * reader->width,
                                      MIN (reader->block_height, reader->height - y)))
      return;
}

static void
read_converted_bands (Reader *reader, TIFFRGBAImage *image, guint32 *band)
{
  for (guint32 y = 0; y < reader->height; y += reader->block_height)
    {
      guint32 n_rows = MIN (reader->block_height, reader->height - y);

      image->row_offset = (int) y;
      if (!TIFFRGBAImageGet (image, band, reader->width, n_rows) && !fail (reader))
        return;
      for (gsize i = 0; i < (gsize) reader->width * n_rows; i++)
        band[i] = GUINT32_TO_LE (band[i]);
      if (!gtk_fx_decoding_add_rows (reader->decoding, band, sizeof *band * reader->width, n_rows))
        return;
    }
}

static void
read_converted (Reader *reader)
{
  TIFFRGBAImage image;

  if (!TIFFRGBAImageBegin (&image, reader->tiff, TRUE, reader->complaint))
    {
      fail (reader);
      return;
    }

  FxSamples samples = { 3, 4, 1, image.alpha ? FX_ALPHA_PREMULTIPLIED : FX_ALPHA_NONE };
  g_autofree guint32 *band = gtk_fx_decoding_allocate (
      reader->decoding, (double) reader->width * MIN (reader->block_height, reader->height), 4);

  /* It would mirror the rows by the orientation, but not turn them. */
  image.req_orientation = image.orientation = ORIENTATION_TOPLEFT;
  if (band && gtk_fx_decoding_begin (reader->decoding, samples, 1))
    read_converted_bands (reader, &image, band);
  TIFFRGBAImageEnd (&image);
}

static gboolean
read_header (Reader *reader)
{
  TIFF *tiff = reader->tiff;
  guint32 length = 0;
  void *icc = NULL;

  TIFFGetField (tiff, TIFFTAG_IMAGEWIDTH, &reader->width);
  TIFFGetField (tiff, TIFFTAG_IMAGELENGTH, &reader->height);
  TIFFGetField (tiff, TIFFTAG_ICCPROFILE, &length, &icc);
  gtk_fx_decoding_offer_profile (reader->decoding, gtk_fx_profile_from_icc (icc, length));
  gtk_fx_decoding_set_orientation (reader->decoding, get_short (reader, TIFFTAG_ORIENTATION));

  if (!TIFFGetField (tiff, TIFFTAG_TILEWIDTH, &reader->block_width)
      || !TIFFGetField (tiff, TIFFTAG_TILELENGTH, &reader->block_height))
    {
      TIFFGetFieldDefaulted (tiff, TIFFTAG_ROWSPERSTRIP, &reader->block_height);
      reader->block_width = reader->width;
      reader->block_height = CLAMP (reader->block_height, 1, reader->height);
    }
  return gtk_fx_decoding_set_size (reader->decoding, MAX (reader->width, reader->block_width),
                                   MAX (reader->height, reader->block_height))
         && gtk_fx_decoding_set_size (reader->decoding, reader->width, reader->height);
}

static void
read_pixels (Reader *reader)
{
  FxSamples samples;

  if (!find_plain_samples (reader, &samples))
    read_converted (reader);
  else if (!gtk_fx_decoding_begin (reader->decoding, samples, 1))
    return;
  else if (TIFFIsTiled (reader->tiff)
           || get_short (reader, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE)
    read_blocks (reader, samples);
  else
    read_scanlines (reader, samples);
}

void
gtk_fx_read_tiff (GtkFxDecoding *decoding)
{
  Reader reader = { decoding };
  TIFFOpenOptions *options = TIFFOpenOptionsAlloc ();

  TIFFOpenOptionsSetMaxSingleMemAlloc (options, MOST_BYTES - 1);
  TIFFOpenOptionsSetErrorHandlerExtR (options, note_complaint, &reader);
  TIFFOpenOptionsSetWarningHandlerExtR (options, note_complaint, &reader);
  reader.tiff = TIFFClientOpenExt ("", "rm", &decoding->input, read_bytes, write_nothing, seek,
                                   stay_open, get_length, NULL, NULL, options);
  TIFFOpenOptionsFree (options);
  if (!reader.tiff)
    fail (&reader);
  else if (read_header (&reader) && gtk_fx_decoding_wants_pixels (decoding))
    read_pixels (&reader);
  g_clear_pointer (&reader.tiff, TIFFClose);
}
