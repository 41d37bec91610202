/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-formats-private.h"

#include <webp/decode.h>
#include <webp/demux.h>

#define HEADER_BYTES 64

/* Between two of these, the decoding can be cancelled. */
#define PIECE_BYTES 32768

static void
read_statements (GtkFxDecoding *decoding, const WebPDemuxer *chunks)
{
  WebPChunkIterator found;

  if (WebPDemuxGetChunk (chunks, "ICCP", 1, &found))
    gtk_fx_decoding_offer_profile (decoding,
                                   gtk_fx_profile_from_icc (found.chunk.bytes, found.chunk.size));
  WebPDemuxReleaseChunkIterator (&found);
  if (WebPDemuxGetChunk (chunks, "EXIF", 1, &found))
    gtk_fx_decoding_read_exif (decoding, found.chunk.bytes, found.chunk.size);
  WebPDemuxReleaseChunkIterator (&found);
}

/* The first frame of an animation may be smaller than its canvas. */
static void
read_frame (GtkFxDecoding *decoding, const WebPIterator *frame)
{
  FxVec size = decoding->size;
  gsize stride = 4 * (gsize) size.x, start = stride * frame->y_offset + (gsize) 4 * frame->x_offset;
  gboolean is_opaque = !frame->has_alpha && frame->width == size.x && frame->height == size.y;
  g_autofree guchar *canvas = gtk_fx_decoding_allocate (decoding, size.x * size.y, 4);
  VP8StatusCode status = VP8_STATUS_SUSPENDED;

  if (!canvas)
    return;

  WebPIDecoder *decoder =
      WebPINewRGB (MODE_RGBA, canvas + start, stride * (gsize) size.y - start, (int) stride);

  for (gsize fed = 0; status == VP8_STATUS_SUSPENDED && fed < frame->fragment.size
                      && gtk_fx_input_is_good (&decoding->input);)
    {
      fed = MIN (fed + PIECE_BYTES, frame->fragment.size);
      status = WebPIUpdate (decoder, frame->fragment.bytes, fed);
    }
  WebPIDelete (decoder);

  if (status != VP8_STATUS_OK)
    gtk_fx_input_fail_to_decode (&decoding->input, "bad WebP data");
  else if (gtk_fx_decoding_begin (
               decoding, (FxSamples){ 3, 4, 1, is_opaque ? FX_ALPHA_NONE : FX_ALPHA_STRAIGHT }, 1))
    gtk_fx_decoding_add_rows (decoding, canvas, stride, (guint) size.y);
}

/* The orientation comes last, so even the size needs the whole file. */
static void
read_file (GtkFxDecoding *decoding)
{
  GtkFxInput *input = &decoding->input;
  gsize length = MIN (gtk_fx_input_get_length (input), GTK_FX_INPUT_MAX_MEBIBYTES << 20);
  g_autofree guchar *bytes = g_malloc (length);
  WebPData file = { bytes, gtk_fx_input_read (input, bytes, length) };
  WebPDemuxState state;
  WebPDemuxer *chunks = WebPDemuxPartial (&file, &state);
  WebPIterator frame = { 0 };

  input->ran_dry = state == WEBP_DEMUX_PARSING_HEADER || state == WEBP_DEMUX_PARSED_HEADER;
  if (!chunks || !WebPDemuxGetFrame (chunks, 1, &frame) || !frame.complete)
    gtk_fx_input_fail_to_decode (input, "bad WebP chunks");
  else if (gtk_fx_decoding_set_size (decoding, WebPDemuxGetI (chunks, WEBP_FF_CANVAS_WIDTH),
                                     WebPDemuxGetI (chunks, WEBP_FF_CANVAS_HEIGHT)))
    read_statements (decoding, chunks);
  if (!input->error && gtk_fx_decoding_wants_pixels (decoding))
    read_frame (decoding, &frame);
  WebPDemuxReleaseIterator (&frame);
  WebPDemuxDelete (chunks);
}

void
gtk_fx_read_webp (GtkFxDecoding *decoding)
{
  guchar header[HEADER_BYTES];
  gsize length = gtk_fx_input_read (&decoding->input, header, sizeof header);
  int width, height;

  gtk_fx_input_seek (&decoding->input, 0, G_SEEK_SET);
  if (!WebPGetInfo (header, length, &width, &height)
      || gtk_fx_decoding_set_size (decoding, width, height))
    read_file (decoding);
}
