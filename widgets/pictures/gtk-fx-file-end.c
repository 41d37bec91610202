/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-file-end-private.h"

#include <string.h>

#define JPEG_MARK 0xff
#define JPEG_FIRST_RESTART 0xd0
#define JPEG_END 0xd9
#define PNG_CHECKSUM_BYTES 4

/* The header has the length of the file after `uncounted` bytes. Writers differ on a last byte of
 * padding, and some leave the length at 0. */
static void
await_length (GtkFxFileEnd *end, guint offset, guint uncounted)
{
  guint32 length;

  memcpy (&length, end->head + offset, sizeof length);

  gint64 rest = (gint64) GUINT32_FROM_LE (length) + uncounted - (gint64) sizeof end->head - 1;

  end->has_length = rest > 0;
  end->skip = MAX (rest, 0);
  end->state = end->has_length ? GTK_FX_FILE_END_AWAITED : GTK_FX_FILE_END_UNKNOWN;
}

static void
read_signature (GtkFxFileEnd *end)
{
  end->is_jpeg = end->n_head == 2 && memcmp (end->head, "\xff\xd8", 2) == 0;
  if (!end->is_jpeg && end->n_head < sizeof end->head)
    return;

  if (end->is_jpeg || memcmp (end->head, "\x89PNG\r\n\x1a\n", 8) == 0)
    end->state = GTK_FX_FILE_END_AWAITED;
  else if (memcmp (end->head, "RIFF", 4) == 0)
    await_length (end, 4, sizeof end->head);
  else if (memcmp (end->head, "BM", 2) == 0)
    await_length (end, 2, 0);
  end->started = TRUE;
  end->n_head = 0;
}

/* Segments are skipped by their length, since an EXIF thumbnail has an end mark of its own. In the
 * coded data that follows them, a mark is a restart, or has a zero after it. */
static void
read_jpeg_header (GtkFxFileEnd *end)
{
  guchar kind = end->head[1];

  if (end->head[0] != JPEG_MARK)
    end->n_head = 0;
  else if (end->n_head == 2 && kind == JPEG_MARK)
    end->n_head = 1;
  else if (end->n_head == 2 && (kind <= 1 || (kind >= JPEG_FIRST_RESTART && kind <= JPEG_END)))
    {
      end->state = kind == JPEG_END ? GTK_FX_FILE_END_SEEN : end->state;
      end->n_head = 0;
    }
  else if (end->n_head == 4)
    {
      end->skip = MAX (end->head[2] << 8 | end->head[3], 2) - 2;
      end->n_head = 0;
    }
}

static void
read_png_header (GtkFxFileEnd *end)
{
  guint32 length;

  if (end->n_head < sizeof end->head)
    return;

  memcpy (&length, end->head, sizeof length);
  end->skip = (guint64) GUINT32_FROM_BE (length) + PNG_CHECKSUM_BYTES;
  end->n_head = 0;
  if (memcmp (end->head + sizeof length, "IEND", 4) == 0)
    end->state = GTK_FX_FILE_END_SEEN;
}

void
gtk_fx_file_end_feed (GtkFxFileEnd *end, const guchar *bytes, gsize length)
{
  for (gsize at = 0; at < length && (!end->started || end->state == GTK_FX_FILE_END_AWAITED);)
    {
      gsize skipped = MIN (end->skip, length - at);

      end->skip -= skipped;
      at += skipped;
      if (end->has_length)
        {
          end->state = end->skip > 0 ? GTK_FX_FILE_END_AWAITED : GTK_FX_FILE_END_UNKNOWN;
          return;
        }
      if (end->is_jpeg && end->n_head == 0)
        {
          const guchar *mark = memchr (bytes + at, JPEG_MARK, length - at);

          at = mark ? (gsize) (mark - bytes) : length;
        }
      if (at == length)
        return;

      end->head[end->n_head++] = bytes[at++];
      if (!end->started)
        read_signature (end);
      else if (end->is_jpeg)
        read_jpeg_header (end);
      else
        read_png_header (end);
    }
}
