/* One file to one texture of the size that is wanted. This blocks, and is for a worker thread.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "gtk-fx-job-private.h"
#include "picture/framing.h"

#include <gtk/gtk.h>

typedef struct
{
  GFile *file; /* or else the bytes */
  GBytes *bytes;
  char *name;             /* for an error, or NULL */
  GFile *thumbnail;       /* NULL, or used in the file's place unless it is far too small */
  guint64 thumbnail_time; /* the file's time of modification that it is good for; 0 for any */
} GtkFxSource;

GtkFxSource gtk_fx_source_copy (const GtkFxSource *source);
void gtk_fx_source_clear (GtkFxSource *source);

typedef struct
{
  FxVec size;          /* upright; none until it is known */
  gboolean is_drawing; /* it can be had at any size */
  gboolean is_opaque;
} GtkFxShape;

typedef struct
{
  char *stamp;   /* of the file before it was read */
  GError *error; /* it names the file */
  GtkFxShape shape;
  GdkTexture *texture;
  FxRect part; /* that the texture shows, in shares of the picture */
} GtkFxDecoded;

/* For a room with no width, only the header is read. */
GtkFxDecoded gtk_fx_decode (GtkFxJob *job, const GtkFxSource *source, FxRoom room);
void gtk_fx_decoded_clear (GtkFxDecoded *decoded);
