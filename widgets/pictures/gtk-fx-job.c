/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-job-private.h"

/* The jobs that may use a processor at once. */
#define LEAST_WORKERS 2
#define MOST_WORKERS 4

/* With those that hang. */
#define MOST_THREADS 256

/* In ms: how long a job may wait in all and keep its place, and how often that is checked. */
#define PATIENCE 100
#define CHECK_INTERVAL 50

struct GtkFxJob
{
  const GtkFxJobClass *klass;
  gpointer owner, data;
  char *uri;
  GTask *task; /* owns the job */

  GtkFxRank rank;
  guint64 serial;
  GSequenceIter *place; /* NULL once it runs */
  gint64 waited, waiting_since;
  gboolean is_stalled;
  gboolean is_abandoned; /* it was cancelled, and runs on in a loader that cannot stop */
};

/* The lock guards these, and the second group of each job's fields. */
static GMutex lock;
static GSequence *waiting;
static GPtrArray *running;

static GThreadPool *threads;
static guint checking_source;

static void
job_free (gpointer data)
{
  GtkFxJob *job = data;

  job->klass->free_data (job->data);
  g_free (job->uri);
  g_free (job);
}

GCancellable *
gtk_fx_job_get_cancellable (GtkFxJob *job)
{
  return g_task_get_cancellable (job->task);
}

static gboolean
is_cancelled (GtkFxJob *job)
{
  return g_cancellable_is_cancelled (gtk_fx_job_get_cancellable (job));
}

static int
compare_jobs (gconstpointer a, gconstpointer b, gpointer unused)
{
  const GtkFxJob *first = a, *second = b;

  if (first->rank != second->rank)
    return first->rank < second->rank ? -1 : 1;
  return (first->serial > second->serial) - (first->serial < second->serial);
}

/* Abandoned jobs still use processors, so they make room for only as many again. */
static gboolean
has_free_place (void)
{
  guint workers = CLAMP (g_get_num_processors (), LEAST_WORKERS, MOST_WORKERS);
  guint busy = 0, abandoned = 0;

  for (guint i = 0; i < running->len; i++)
    {
      const GtkFxJob *job = g_ptr_array_index (running, i);

      busy += !job->is_stalled;
      abandoned += !job->is_stalled && job->is_abandoned;
    }
  return running->len < MOST_THREADS && busy < workers + MIN (abandoned, workers);
}

/* Otherwise a file that hangs would take another thread each time that it came into view. */
static gboolean
would_hang_again (const GtkFxJob *job)
{
  for (guint i = 0; i < running->len && job->uri; i++)
    {
      const GtkFxJob *other = g_ptr_array_index (running, i);

      if (other->is_stalled && other->is_abandoned && g_strcmp0 (other->uri, job->uri) == 0)
        return TRUE;
    }
  return FALSE;
}

static GtkFxJob *
take_job (void)
{
  GSequenceIter *place = g_sequence_get_begin_iter (waiting);

  if (!has_free_place ())
    return NULL;
  while (!g_sequence_iter_is_end (place) && would_hang_again (g_sequence_get (place)))
    place = g_sequence_iter_next (place);
  if (g_sequence_iter_is_end (place))
    return NULL;

  GtkFxJob *job = g_sequence_get (place);

  g_clear_pointer (&job->place, g_sequence_remove);
  g_ptr_array_add (running, job);
  return job;
}

static void
hand_out_jobs (void)
{
  for (GtkFxJob *job; (job = take_job ());)
    g_thread_pool_push (threads, job, NULL);
}

static void
work (gpointer first, gpointer unused)
{
  for (GtkFxJob *job = first; job;)
    {
      g_autoptr (GTask) task = job->task;

      job->klass->work (job, job->data);

      g_mutex_lock (&lock);
      g_ptr_array_remove_fast (running, job);
      job = take_job ();
      hand_out_jobs ();
      g_mutex_unlock (&lock);
      g_task_return_boolean (task, TRUE);
    }
}

static gboolean
check_running_jobs (gpointer unused)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  gint64 now = g_get_monotonic_time ();
  gboolean may_change = FALSE;

  for (guint i = 0; i < running->len; i++)
    {
      GtkFxJob *job = g_ptr_array_index (running, i);

      job->is_abandoned = is_cancelled (job);
      job->is_stalled = job->waited + (job->waiting_since ? now - job->waiting_since : 0)
                        > PATIENCE * G_TIME_SPAN_MILLISECOND;
    }
  hand_out_jobs ();

  for (guint i = 0; i < running->len; i++)
    may_change |= !((GtkFxJob *) g_ptr_array_index (running, i))->is_stalled;
  if (may_change && !g_sequence_is_empty (waiting))
    return G_SOURCE_CONTINUE;

  checking_source = 0;
  return G_SOURCE_REMOVE;
}

static void
deliver (GObject *source, GAsyncResult *result, gpointer unused)
{
  GtkFxJob *job = g_task_get_task_data (G_TASK (result));

  if (!is_cancelled (job))
    job->klass->finish (job->owner, job->data);
}

GtkFxJob *
gtk_fx_job_start (
    const GtkFxJobClass *klass, gpointer owner, gpointer data, const char *uri, GtkFxRank rank)
{
  static guint64 last_serial;
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GtkFxJob *job = g_new (GtkFxJob, 1);

  *job = (GtkFxJob){ .klass = klass,
                     .owner = owner,
                     .data = data,
                     .uri = g_strdup (uri),
                     .task = g_task_new (NULL, cancellable, deliver, NULL),
                     .rank = rank,
                     .serial = ++last_serial };
  g_task_set_task_data (job->task, job, job_free);

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  if (!threads)
    {
      waiting = g_sequence_new (NULL);
      running = g_ptr_array_new ();
      threads = g_thread_pool_new (work, NULL, -1, FALSE, NULL);
    }
  job->place = g_sequence_insert_sorted (waiting, job, compare_jobs, NULL);
  hand_out_jobs ();
  if (job->place && checking_source == 0)
    checking_source = g_timeout_add (CHECK_INTERVAL, check_running_jobs, NULL);
  return job;
}

void
gtk_fx_job_set_rank (GtkFxJob *job, GtkFxRank rank)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  if (!job->place || job->rank == rank)
    return;

  job->rank = rank;
  g_sequence_sort_changed (job->place, compare_jobs, NULL);
}

void
gtk_fx_job_cancel (GtkFxJob *job)
{
  g_mutex_lock (&lock);
  gboolean was_waiting = job->place != NULL;
  g_clear_pointer (&job->place, g_sequence_remove);
  g_mutex_unlock (&lock);

  g_cancellable_cancel (gtk_fx_job_get_cancellable (job));
  if (was_waiting)
    {
      g_autoptr (GTask) task = job->task;

      g_task_return_error_if_cancelled (task);
    }
}

void
gtk_fx_job_begin_wait (GtkFxJob *job)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  job->waiting_since = g_get_monotonic_time ();
}

void
gtk_fx_job_end_wait (GtkFxJob *job)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  job->waited += g_get_monotonic_time () - job->waiting_since;
  job->waiting_since = 0;
}
