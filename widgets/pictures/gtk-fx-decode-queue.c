/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-decode-queue-private.h"

/* With two, one slow file does not hold up the rest. Each holds a whole picture in memory. */
#define LEAST_WORKERS 2
#define MOST_WORKERS 4

struct GtkFxDecodeJob
{
  GTask *task; /* owns the job */
  GFile *file, *thumbnail;
  GtkFxRoom room;
  double rank;
  GtkFxDecodedFunc decoded;
  gpointer data;
};

/* The lock guards the waiting jobs and their ranks. */
static GMutex lock;
static GPtrArray *waiting;
static GThreadPool *workers;

static void
job_free (gpointer data)
{
  GtkFxDecodeJob *job = data;

  g_object_unref (job->file);
  g_clear_object (&job->thumbnail);
  g_free (job);
}

static GtkFxDecodeJob *
take_job (void)
{
  GtkFxDecodeJob *best = NULL;

  g_mutex_lock (&lock);
  for (guint i = 0; i < waiting->len; i++)
    {
      GtkFxDecodeJob *job = g_ptr_array_index (waiting, i);

      best = !best || job->rank < best->rank ? job : best;
    }
  if (best)
    g_ptr_array_remove_fast (waiting, best);
  g_mutex_unlock (&lock);
  return best;
}

/* Ranks change while jobs wait, so the pool only wakes a worker, which picks for itself. */
static void
work (gpointer unused, gpointer also_unused)
{
  GtkFxDecodeJob *job;

  while ((job = take_job ()))
    {
      g_autoptr (GTask) task = job->task;
      GError *error = NULL;
      GdkTexture *texture = gtk_fx_decode (job->file, job->thumbnail, job->room,
                                           g_task_get_cancellable (task), &error);

      if (texture)
        g_task_return_pointer (task, texture, g_object_unref);
      else
        g_task_return_error (task, error);
    }
}

static void
deliver (GObject *source, GAsyncResult *result, gpointer unused)
{
  const GtkFxDecodeJob *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkTexture) texture = g_task_propagate_pointer (G_TASK (result), &error);

  if (!g_cancellable_is_cancelled (g_task_get_cancellable (job->task)))
    job->decoded (job->data, texture, error);
}

GtkFxDecodeJob *
gtk_fx_decode_job_start (GFile *file,
                         GFile *thumbnail,
                         GtkFxRoom room,
                         double rank,
                         GtkFxDecodedFunc decoded,
                         gpointer data)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GtkFxDecodeJob *job = g_new (GtkFxDecodeJob, 1);

  *job = (GtkFxDecodeJob){ g_task_new (NULL, cancellable, deliver, NULL),
                           g_object_ref (file),
                           thumbnail ? g_object_ref (thumbnail) : NULL,
                           room,
                           rank,
                           decoded,
                           data };
  g_task_set_task_data (job->task, job, job_free);

  g_mutex_lock (&lock);
  if (!waiting)
    {
      waiting = g_ptr_array_new ();
      workers = g_thread_pool_new (
          work, NULL, (int) CLAMP (g_get_num_processors (), LEAST_WORKERS, MOST_WORKERS), FALSE,
          NULL);
    }
  g_ptr_array_add (waiting, job);
  g_mutex_unlock (&lock);

  /* A call that waits already will see this job too. */
  if (g_thread_pool_unprocessed (workers) < MOST_WORKERS)
    g_thread_pool_push (workers, waiting, NULL);
  return job;
}

void
gtk_fx_decode_job_set_rank (GtkFxDecodeJob *job, double rank)
{
  g_mutex_lock (&lock);
  job->rank = rank;
  g_mutex_unlock (&lock);
}

void
gtk_fx_decode_job_cancel (GtkFxDecodeJob *job)
{
  g_mutex_lock (&lock);
  gboolean was_waiting = g_ptr_array_remove_fast (waiting, job);
  g_mutex_unlock (&lock);

  g_cancellable_cancel (g_task_get_cancellable (job->task));
  if (was_waiting)
    {
      g_autoptr (GTask) task = job->task;

      g_task_return_error_if_cancelled (task);
    }
}
