/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-watch-private.h"

#include "gtk-fx-input-private.h"

#include <stdlib.h>

/* The owner, the job and each monitor's handler hold a reference. */
struct GtkFxWatch
{
  GFile *file;
  char *stamp;
  gboolean differs;

  void (*changed) (gpointer owner); /* NULL once stopped */
  gpointer owner;
  GtkFxJob *job;
  GSList *monitors;
};

/* The job's own, until it is over. */
typedef struct
{
  GtkFxWatch *watch;
  GSList *monitors;
} Start;

static void
watch_clear (gpointer data)
{
  GtkFxWatch *watch = data;

  g_object_unref (watch->file);
  g_free (watch->stamp);
}

static void
watch_unref (gpointer watch, GClosure *unused)
{
  g_atomic_rc_box_release_full (watch, watch_clear);
}

static void
end_monitor (gpointer monitor)
{
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

/* A file that is still being written is left alone, and one that has gone keeps its picture. */
static void
file_changed (
    GFileMonitor *monitor, GFile *file, GFile *other, GFileMonitorEvent event, GtkFxWatch *watch)
{
  if (watch->changed
      && (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT
          || event == G_FILE_MONITOR_EVENT_ATTRIBUTE_CHANGED))
    watch->changed (watch->owner);
}

/* It reports in the main thread, since a worker has no context of its own. */
static void
add_monitor (Start *start, GFile *file)
{
  GFileMonitor *monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);

  if (!monitor)
    return;

  g_signal_connect_data (monitor, "changed", G_CALLBACK (file_changed),
                         g_atomic_rc_box_acquire (start->watch), watch_unref, 0);
  start->monitors = g_slist_prepend (start->monitors, monitor);
}

/* A link's monitor hears nothing of its target. */
static void
add_monitors (Start *start, GFile *file)
{
  const char *path = g_file_peek_path (file);
  char *target = g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? realpath (path, NULL) : NULL;
  g_autoptr (GFile) linked = target ? g_file_new_for_path (target) : NULL;

  add_monitor (start, file);
  if (linked)
    add_monitor (start, linked);
  free (target);
}

/* The comparison comes last, so that no change falls between the two. */
static void
begin (GtkFxJob *job, gpointer data)
{
  GtkFxWatch *watch = ((Start *) data)->watch;

  gtk_fx_job_begin_wait (job);
  if (g_file_is_native (watch->file) && g_file_peek_path (watch->file))
    add_monitors (data, watch->file);
  gtk_fx_job_end_wait (job);

  g_autoptr (GFileInfo) info = gtk_fx_query_file (job, watch->file, NULL);
  g_autofree char *stamp = gtk_fx_get_file_stamp (info);

  watch->differs = !g_str_equal (stamp, watch->stamp);
}

static void
begun (gpointer owner, gpointer data)
{
  Start *start = data;
  GtkFxWatch *watch = start->watch;

  watch->job = NULL;
  watch->monitors = g_steal_pointer (&start->monitors);
  if (watch->differs)
    watch->changed (owner);
}

static void
start_free (gpointer data)
{
  Start *start = data;

  g_slist_free_full (start->monitors, end_monitor);
  watch_unref (start->watch, NULL);
  g_free (start);
}

GtkFxWatch *
gtk_fx_watch_new (GFile *file, const char *stamp, void (*changed) (gpointer owner), gpointer owner)
{
  static const GtkFxJobClass beginning = { begin, begun, start_free };
  GtkFxWatch *watch = g_atomic_rc_box_new (GtkFxWatch);
  Start *start = g_new0 (Start, 1);
  g_autofree char *uri = g_file_get_uri (file);

  *watch = (GtkFxWatch){ g_object_ref (file), g_strdup (stamp), FALSE, changed, owner };
  start->watch = g_atomic_rc_box_acquire (watch);
  watch->job = gtk_fx_job_start (&beginning, owner, start, uri, GTK_FX_RANK_URGENT_GLANCE);
  return watch;
}

void
gtk_fx_watch_stop (GtkFxWatch *watch)
{
  watch->changed = NULL;
  g_clear_pointer (&watch->job, gtk_fx_job_cancel);
  g_clear_slist (&watch->monitors, end_monitor);
  watch_unref (watch, NULL);
}
