/* One file to one small texture. This blocks, and is for a worker thread.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtk/gtk.h>

#define GTK_FX_DECODE_MAX_MEGAPIXELS 256
#define GTK_FX_DECODE_MAX_MEBIBYTES 1024

/* The room for a picture. */
typedef struct
{
  int width, height; /* device pixels */
  GtkContentFit fit;
} GtkFxRoom;

/* The picture is upright, and no larger than it or the room. What `cover` hides is cut off. A
 * thumbnail, which may be NULL, is used instead unless it is far too small. An error names the file. */
GdkTexture *gtk_fx_decode (
    GFile *file, GFile *thumbnail, GtkFxRoom room, GCancellable *cancellable, GError **error);
