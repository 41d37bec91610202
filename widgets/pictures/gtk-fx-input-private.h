/* The bytes of a picture, for a decoder in a worker thread. The first error is kept, and nothing can
 * be read after it.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "gtk-fx-job-private.h"

#define GTK_FX_INPUT_MAX_MEBIBYTES 1024

typedef struct
{
  GtkFxJob *job;
  GInputStream *stream;
  GError *error;
  gboolean ran_dry; /* more was asked for than there is */
} GtkFxInput;

/* What is to be known of a file before it is opened. */
GFileInfo *gtk_fx_query_file (GtkFxJob *job, GFile *file, GError **error);

/* A text that changes when the file does. `info` is NULL for a file that could not be queried. */
char *gtk_fx_get_file_stamp (GFileInfo *info);

gboolean gtk_fx_input_open_file (GtkFxInput *input, GFile *file, GFileInfo *info);
gboolean gtk_fx_input_open_bytes (GtkFxInput *input, GBytes *bytes);
void gtk_fx_input_clear (GtkFxInput *input);

/* Fewer bytes come only at the end, or with an error. */
gsize gtk_fx_input_read (GtkFxInput *input, void *buffer, gsize count);

/* Returns the new place. Past the end is the end. */
goffset gtk_fx_input_seek (GtkFxInput *input, goffset offset, GSeekType from);
goffset gtk_fx_input_get_length (GtkFxInput *input);

/* Keeps the error unless there is one, and returns FALSE. */
G_GNUC_PRINTF (4, 5)
gboolean gtk_fx_input_fail (GtkFxInput *input, GQuark domain, int code, const char *format, ...);

/* For a decoder that gives up: the file is truncated if it ran dry, and otherwise damaged. */
gboolean gtk_fx_input_fail_to_decode (GtkFxInput *input, const char *complaint);

/* FALSE after an error, and once the job is cancelled. */
gboolean gtk_fx_input_is_good (GtkFxInput *input);
