/* What an EXIF block says about how to show its picture.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <glib.h>

typedef struct
{
  guint orientation; /* 0 if it has none */
  gboolean is_adobe_rgb;
} GtkFxExif;

/* With or without the "Exif" that JPEG puts before it. */
GtkFxExif gtk_fx_exif_read (const guchar *block, gsize length);
