/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-formats-private.h"

#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>

/* The numbers of the messages depend on the version that the header above defines. */
#include <jerror.h>

#define EXIF_MARKER (JPEG_APP0 + 1)
#define ICC_MARKER (JPEG_APP0 + 2)

/* A JPEG can be decoded at a half, a quarter or an eighth of its size. That only averages blocks, so
 * this much of the shrinking is left to the filter, or fine patterns would show moiré. */
#define MOST_DIVISOR 8
#define LEAST_FILTERING 2.3

/* Real files have about ten, and each takes a pass over the whole picture. */
#define MOST_SCANS 500

typedef struct
{
  struct jpeg_decompress_struct jpeg;
  struct jpeg_error_mgr errors;
  struct jpeg_source_mgr source;
  struct jpeg_progress_mgr progress;
  jmp_buf escape;

  GtkFxDecoding *decoding;
  JOCTET buffer[16384];
} Reader;

static void
escape (Reader *reader)
{
  longjmp (reader->escape, 1); /* NOLINT(cert-err52-cpp): libjpeg has no other way out */
}

static void
fail (j_common_ptr jpeg)
{
  Reader *reader = jpeg->client_data;
  char complaint[JMSG_LENGTH_MAX];

  jpeg->err->format_message (jpeg, complaint);
  gtk_fx_input_fail_to_decode (&reader->decoding->input, complaint);
  escape (reader);
}

/* libjpeg only warns when the data ends early, and goes on in grey. */
static void
warn (j_common_ptr jpeg, int level)
{
  Reader *reader = jpeg->client_data;
  int code = jpeg->err->msg_code;

  if ((code == JWRN_HIT_MARKER || code == JWRN_MUST_RESYNC)
      && reader->jpeg.unread_marker == JPEG_EOI)
    {
      reader->decoding->input.ran_dry = TRUE;
      fail (jpeg);
    }
}

static void
check_progress (j_common_ptr jpeg)
{
  Reader *reader = jpeg->client_data;

  if (reader->jpeg.input_scan_number > MOST_SCANS)
    gtk_fx_input_fail_to_decode (&reader->decoding->input, "too many scans");
  if (!gtk_fx_input_is_good (&reader->decoding->input))
    escape (reader);
}

/* Some phones write no end mark, so there is always one after the last byte. */
static boolean
fill_buffer (j_decompress_ptr jpeg)
{
  static const JOCTET end_mark[] = { 0xff, JPEG_EOI };
  Reader *reader = jpeg->client_data;
  GtkFxInput *input = &reader->decoding->input;
  gsize length = gtk_fx_input_read (input, reader->buffer, sizeof reader->buffer);

  if (input->error)
    escape (reader);
  input->ran_dry = length == 0;
  reader->source.next_input_byte = length > 0 ? reader->buffer : end_mark;
  reader->source.bytes_in_buffer = length > 0 ? length : sizeof end_mark;
  return TRUE;
}

static void
skip_bytes (j_decompress_ptr jpeg, long count)
{
  Reader *reader = jpeg->client_data;
  long buffered = CLAMP (count, 0, (long) reader->source.bytes_in_buffer);

  reader->source.next_input_byte += buffered;
  reader->source.bytes_in_buffer -= buffered;
  if (count > buffered)
    gtk_fx_input_seek (&reader->decoding->input, count - buffered, G_SEEK_CUR);
}

static void
do_nothing (j_decompress_ptr jpeg)
{
}

static void
read_statements (Reader *reader)
{
  JOCTET *icc = NULL;
  unsigned int length = 0;

  if (jpeg_read_icc_profile (&reader->jpeg, &icc, &length))
    gtk_fx_decoding_offer_profile (reader->decoding, gtk_fx_profile_from_icc (icc, length));
  free (icc);

  for (jpeg_saved_marker_ptr marker = reader->jpeg.marker_list; marker; marker = marker->next)
    if (marker->marker == EXIF_MARKER && marker->data_length > 4
        && memcmp (marker->data, "Exif", 4) == 0)
      gtk_fx_decoding_read_exif (reader->decoding, marker->data, marker->data_length);
}

/* A file that ends between two scans gets no warning, and nor does an arithmetic code. */
static gboolean
lacks_data (Reader *reader)
{
  const struct jpeg_decompress_struct *jpeg = &reader->jpeg;
  gboolean lacks = jpeg->arith_code;

  for (int i = 0; i < jpeg->num_components; i++)
    {
      lacks |= !jpeg->comp_info[i].quant_table;
      for (int k = 0; jpeg->progressive_mode && k < DCTSIZE2; k++)
        lacks |= jpeg->coef_bits[i][k] != 0;
    }
  return lacks && reader->decoding->input.ran_dry;
}

static void
read_rows (Reader *reader)
{
  struct jpeg_decompress_struct *jpeg = &reader->jpeg;
  GtkFxDecoding *decoding = reader->decoding;
  double reduction = gtk_fx_decoding_get_reduction (decoding);

  while (jpeg->scale_denom < MOST_DIVISOR && 2 * jpeg->scale_denom * LEAST_FILTERING <= reduction)
    jpeg->scale_denom *= 2;
  if (jpeg->out_color_space == JCS_UNKNOWN)
    ERREXIT (jpeg, JERR_BAD_J_COLORSPACE);
  if (jpeg_has_multiple_scans (jpeg)
      && !gtk_fx_decoding_reserve (decoding, decoding->size.x * decoding->size.y))
    return;

  jpeg_start_decompress (jpeg);

  /* Everyone stores inks as Photoshop does, inverted. */
  int n_colors = jpeg->output_components;
  FxSamples samples = { n_colors, n_colors, 1, FX_ALPHA_NONE, n_colors == 4 };
  JSAMPARRAY row =
      jpeg->mem->alloc_sarray ((j_common_ptr) jpeg, JPOOL_IMAGE, jpeg->output_width * n_colors, 1);
  gboolean is_good = gtk_fx_decoding_begin (decoding, samples, 1.0 / jpeg->scale_denom);

  while (is_good && jpeg->output_scanline < jpeg->output_height)
    is_good = jpeg_read_scanlines (jpeg, row, 1) == 1 && gtk_fx_decoding_add_row (decoding, *row);
  if (lacks_data (reader))
    gtk_fx_input_fail_to_decode (&decoding->input, "");
}

static void
read_file (Reader *reader)
{
  struct jpeg_decompress_struct *jpeg = &reader->jpeg;

  if (setjmp (reader->escape)) /* NOLINT(cert-err52-cpp) */
    return;

  jpeg_create_decompress (jpeg);
  jpeg->src = &reader->source;
  jpeg->progress = &reader->progress;
  jpeg_save_markers (jpeg, EXIF_MARKER, G_MAXUINT16);
  jpeg_save_markers (jpeg, ICC_MARKER, G_MAXUINT16);
  jpeg_read_header (jpeg, TRUE);
  read_statements (reader);
  if (gtk_fx_decoding_set_size (reader->decoding, jpeg->image_width, jpeg->image_height)
      && gtk_fx_decoding_wants_pixels (reader->decoding))
    read_rows (reader);
}

void
gtk_fx_read_jpeg (GtkFxDecoding *decoding)
{
  Reader reader = { .source = { .init_source = do_nothing,
                                .fill_input_buffer = fill_buffer,
                                .skip_input_data = skip_bytes,
                                .resync_to_restart = jpeg_resync_to_restart,
                                .term_source = do_nothing },
                    .progress = { check_progress },
                    .decoding = decoding };

  reader.jpeg.err = jpeg_std_error (&reader.errors);
  reader.jpeg.client_data = &reader;
  reader.errors.error_exit = fail;
  reader.errors.emit_message = warn;
  read_file (&reader);
  jpeg_destroy_decompress (&reader.jpeg);
}
