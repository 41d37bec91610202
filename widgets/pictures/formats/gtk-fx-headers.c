/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-headers-private.h"

/* Places in a BMP. */
enum
{
  BMP_LENGTH = 2,
  BMP_INFO = 14,
  BMP_WIDTH = 18,
  BMP_HEIGHT = 22,
  BMP_COMPRESSION = 30,
  BMP_COLOR_SPACE = 70,
  BMP_PROFILE_PLACE = 126,
  BMP_PROFILE_LENGTH = 130,
  BMP_LONGEST_HEADER = 138,
};

#define MOST_PROFILE_BYTES (16 << 20)

static guint32
get_little_endian (const guchar *bytes)
{
  return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (guint32) bytes[3] << 24;
}

static guint32
get_big_endian (const guchar *bytes)
{
  return GUINT32_SWAP_LE_BE (get_little_endian (bytes));
}

static gboolean
has_bmp_field (const guchar *start, gsize length, guint place)
{
  return length >= place + 4 && memcmp (start, "BM", 2) == 0
         && get_little_endian (start + BMP_INFO) <= BMP_LONGEST_HEADER - BMP_INFO
         && get_little_endian (start + BMP_INFO) >= place + 4 - BMP_INFO;
}

static FxVec
peek_pnm_size (const guchar *start, gsize length)
{
  g_autoptr (GRegex) header =
      g_regex_new ("^P[1-6](?:\\s|#.*+)++(\\d++)(?:\\s|#.*+)++(\\d++)\\s", G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match_full (header, (const char *) start, (gssize) length, 0, 0, &match, NULL))
    return (FxVec){ 0 };

  g_autofree char *width = g_match_info_fetch (match, 1), *height = g_match_info_fetch (match, 2);

  return (FxVec){ g_ascii_strtod (width, NULL), g_ascii_strtod (height, NULL) };
}

/* Each picture, tile and thumbnail in it has a box of 20 bytes with its size. */
static FxVec
peek_heif_size (const guchar *start, gsize length)
{
  static const char box[] = "\0\0\0\x14ispe\0\0\0";
  FxVec largest = { 0 };

  for (const guchar *at = start; at + sizeof box + 8 <= start + length; at++)
    if (memcmp (at, box, sizeof box) == 0)
      {
        FxVec size = { get_big_endian (at + sizeof box), get_big_endian (at + sizeof box + 4) };

        largest = size.x * size.y > largest.x * largest.y ? size : largest;
      }
  return largest;
}

FxVec
gtk_fx_peek_size (const guchar *start, gsize length)
{
  if (length < 12)
    return (FxVec){ 0 };
  if (memcmp (start, "GIF8", 4) == 0)
    return (FxVec){ start[6] | start[7] << 8, start[8] | start[9] << 8 };
  if (has_bmp_field (start, length, BMP_HEIGHT))
    return (FxVec){ get_little_endian (start + BMP_WIDTH),
                    fabs ((double) (gint32) get_little_endian (start + BMP_HEIGHT)) };
  if (memcmp (start + 4, "ftyp", 4) == 0)
    return peek_heif_size (start, length);
  return start[0] == 'P' ? peek_pnm_size (start, length) : (FxVec){ 0 };
}

/* The names of colour spaces are stored backwards. */
cmsHPROFILE
gtk_fx_take_bmp_profile (GtkFxInput *input, guchar *start, gsize length)
{
  static const guchar embedded[] = { 'D', 'E', 'B', 'M' }, srgb[] = { 'B', 'G', 'R', 's' };

  if (!has_bmp_field (start, length, BMP_PROFILE_LENGTH)
      || memcmp (start + BMP_COLOR_SPACE, embedded, sizeof embedded) != 0)
    return NULL;

  gsize icc_length = MIN (get_little_endian (start + BMP_PROFILE_LENGTH), MOST_PROFILE_BYTES);
  g_autofree guchar *icc = g_malloc (icc_length);

  memcpy (start + BMP_COLOR_SPACE, srgb, sizeof srgb);
  gtk_fx_input_seek (input, (goffset) BMP_INFO + get_little_endian (start + BMP_PROFILE_PLACE),
                     G_SEEK_SET);
  icc_length = gtk_fx_input_read (input, icc, icc_length);
  gtk_fx_input_seek (input, (goffset) length, G_SEEK_SET);
  return gtk_fx_profile_from_icc (icc, icc_length);
}

gboolean
gtk_fx_is_whole_run_length_bmp (GtkFxInput *input, const guchar *start, gsize length)
{
  return has_bmp_field (start, length, BMP_COMPRESSION)
         && (start[BMP_COMPRESSION] == 1 || start[BMP_COMPRESSION] == 2)
         && get_little_endian (start + BMP_LENGTH) <= gtk_fx_input_get_length (input);
}
