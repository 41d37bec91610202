/* The worker threads that every gallery shares, and the pictures that wait for them.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "gtk-fx-decode-private.h"

typedef struct GtkFxDecodeJob GtkFxDecodeJob;

/* It has a texture or an error, both borrowed. The job is over, and may not be used again. */
typedef void (*GtkFxDecodedFunc) (gpointer data, GdkTexture *texture, const GError *error);

/* The lowest rank goes first. `decoded` is called later, in this thread. */
GtkFxDecodeJob *gtk_fx_decode_job_start (GFile *file,
                                         GFile *thumbnail,
                                         GtkFxRoom room,
                                         double rank,
                                         GtkFxDecodedFunc decoded,
                                         gpointer data);

void gtk_fx_decode_job_set_rank (GtkFxDecodeJob *job, double rank);

/* Ends the job without waiting for it. `decoded` is not called. */
void gtk_fx_decode_job_cancel (GtkFxDecodeJob *job);
