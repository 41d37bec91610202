/* The worker threads that all photos share, and the jobs that wait for them.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gio/gio.h>

typedef struct GtkFxJob GtkFxJob;

/* The lowest goes first, and among equals the one that was asked for first. */
typedef enum
{
  GTK_FX_RANK_URGENT_GLANCE, /* at a header or a date, which takes no time */
  GTK_FX_RANK_BLANK_IN_VIEW,
  GTK_FX_RANK_BETTER_IN_VIEW,
  GTK_FX_RANK_OUT_OF_VIEW,
  GTK_FX_RANK_IDLE,
} GtkFxRank;

typedef struct
{
  void (*work) (GtkFxJob *job, gpointer data);    /* in a worker thread */
  void (*finish) (gpointer owner, gpointer data); /* later, in the main one; the job is then over */
  GDestroyNotify free_data;                       /* in any */
} GtkFxJobClass;

/* `uri` is the file that the job reads, or NULL. */
GtkFxJob *gtk_fx_job_start (
    const GtkFxJobClass *klass, gpointer owner, gpointer data, const char *uri, GtkFxRank rank);

void gtk_fx_job_set_rank (GtkFxJob *job, GtkFxRank rank);

/* Ends the job without waiting for it. `finish` is not called. */
void gtk_fx_job_cancel (GtkFxJob *job);

GCancellable *gtk_fx_job_get_cancellable (GtkFxJob *job);

/* For `work`, around what can block. A job that waits much gives up its place to the next. */
void gtk_fx_job_begin_wait (GtkFxJob *job);
void gtk_fx_job_end_wait (GtkFxJob *job);
