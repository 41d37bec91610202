/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-exif-private.h"

#include <libexif/exif-data.h>

#include <string.h>

#define PREFIX "Exif\0"

/* Cameras state Adobe RGB with no profile, as DCF's "option file". A few use a number of their own. */
#define OPTION_FILE "R03"
#define UNCALIBRATED 0xffff
#define ADOBE_RGB 2

static guint
get_number (ExifData *exif, ExifIfd directory, ExifTag tag)
{
  const ExifEntry *entry = exif_content_get_entry (exif->ifd[directory], tag);
  ExifByteOrder order = exif_data_get_byte_order (exif);

  if (entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= sizeof (ExifShort))
    return exif_get_short (entry->data, order);
  if (entry && entry->format == EXIF_FORMAT_LONG && entry->size >= sizeof (ExifLong))
    return exif_get_long (entry->data, order);
  return 0;
}

static gboolean
is_adobe_rgb (ExifData *exif)
{
  const ExifEntry *index = exif_content_get_entry (exif->ifd[EXIF_IFD_INTEROPERABILITY],
                                                   EXIF_TAG_INTEROPERABILITY_INDEX);
  guint space = get_number (exif, EXIF_IFD_EXIF, EXIF_TAG_COLOR_SPACE);

  return space == ADOBE_RGB
         || (space == UNCALIBRATED && index && index->size >= strlen (OPTION_FILE)
             && memcmp (index->data, OPTION_FILE, strlen (OPTION_FILE)) == 0);
}

GtkFxExif
gtk_fx_exif_read (const guchar *block, gsize length)
{
  g_autoptr (GByteArray) prefixed = g_byte_array_new ();
  ExifData *exif = exif_data_new ();

  if (length < sizeof PREFIX || memcmp (block, PREFIX, sizeof PREFIX) != 0)
    g_byte_array_append (prefixed, (const guint8 *) PREFIX, sizeof PREFIX);
  g_byte_array_append (prefixed, block, (guint) length);

  /* It would make up the tags that are missing. */
  exif_data_unset_option (exif, EXIF_DATA_OPTION_FOLLOW_SPECIFICATION);
  exif_data_load_data (exif, prefixed->data, prefixed->len);

  GtkFxExif facts = { get_number (exif, EXIF_IFD_0, EXIF_TAG_ORIENTATION), is_adobe_rgb (exif) };

  exif_data_unref (exif);
  return facts;
}
