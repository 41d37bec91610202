/* Follows a JPEG or a PNG to its end mark, and a WebP or a BMP to its length. Their decoders fill in
 * what a truncated file lacks, and report no error.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <glib.h>

typedef enum
{
  GTK_FX_FILE_END_UNKNOWN, /* nothing more can be told */
  GTK_FX_FILE_END_AWAITED,
  GTK_FX_FILE_END_SEEN,
} GtkFxFileEndState;

/* Starts as all zeros. */
typedef struct
{
  GtkFxFileEndState state;
  guint64 skip;   /* bytes until the next header */
  guchar head[8]; /* of the file, a segment or a chunk */
  guint n_head;
  gboolean started, is_jpeg, has_length;
} GtkFxFileEnd;

/* The file may come in pieces of any size. */
void gtk_fx_file_end_feed (GtkFxFileEnd *end, const guchar *bytes, gsize length);
