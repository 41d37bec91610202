#include "waiting.h"

#include "stepped-clock.h"

#include <unistd.h>

#define PATIENCE (60 * G_TIME_SPAN_SECOND)

/* Many frames long. On the real clock a slow machine can make quiet come early, but never keep it
 * away. */
#define QUIET_MS 300

/* Less than the most that a simulation advances in one frame. */
#define SKIP_MS 120

/* In µs, between two looks at what runs on the real clock. */
#define NAP 200

/* Until the next timer, as of the last pass of the main loop; or -1. */
static int timeout_ms;

static int
poll_without_waiting (GPollFD *fds, guint count, int timeout)
{
  timeout_ms = timeout;
  return g_poll (fds, count, 0);
}

/* Only a pass that may block works out when the next timer is due. */
static gboolean
run_one_pass (void)
{
  g_main_context_set_poll_func (NULL, poll_without_waiting);

  gboolean dispatched = g_main_context_iteration (NULL, TRUE);

  g_main_context_set_poll_func (NULL, NULL);

  /* As on any real clock, no two passes have the same time. */
  stepped_clock_advance (dispatched);
  return dispatched;
}

static gboolean
is_thread_working (const char *id)
{
  g_autofree char *path = g_build_filename ("/proc/self/task", id, "stat", NULL);
  g_autofree char *stat = NULL;

  /* After the name comes the state: running, or waiting for a disk. */
  return g_file_get_contents (path, &stat, NULL, NULL) && strrchr (stat, ')')
         && strchr ("RD", strrchr (stat, ')')[2]);
}

static gboolean
is_other_thread_working (void)
{
  g_autoptr (GDir) threads = g_dir_open ("/proc/self/task", 0, NULL);

  for (const char *id; (id = g_dir_read_name (threads));)
    if (g_ascii_strtoll (id, NULL, 10) != getpid () && is_thread_working (id))
      return TRUE;
  return FALSE;
}

static void
wait_for_other_threads (void)
{
  while (is_other_thread_working ())
    g_usleep (NAP);
}

/* Every event that earlier requests have caused is then in, and all that threads hand in, so that
 * nothing comes in one pass or another by chance. */
gboolean
harness_dispatch (void)
{
  if (stepped_clock_is_on ())
    {
      wait_for_other_threads ();
      gdk_display_sync (gdk_display_get_default ());
    }
  return run_one_pass ();
}

Deadline
harness_get_deadline (void)
{
  return (Deadline){ g_get_monotonic_time () + PATIENCE, real_clock_read () + PATIENCE };
}

void
harness_iterate (Deadline *deadline, const char *awaited)
{
  if (g_get_monotonic_time () > deadline->time || real_clock_read () > deadline->real_time)
    g_error ("Gave up waiting at %s", awaited);
  if (harness_dispatch ())
    return;

  gboolean may_step = stepped_clock_is_on () && timeout_ms >= 0 && !is_other_thread_working ();

  /* A thread may just have handed in its work. */
  if (may_step && run_one_pass ())
    return;

  if (may_step && timeout_ms >= 0)
    {
      stepped_clock_advance (timeout_ms * G_TIME_SPAN_MILLISECOND);
      deadline->real_time = harness_get_deadline ().real_time;
    }
  else
    g_usleep (NAP);
}

static void
increment (guint *count)
{
  (*count)++;
}

void
harness_count (gpointer instance, const char *signal, guint *count)
{
  g_signal_connect_swapped (instance, signal, G_CALLBACK (increment), count);
}

/* It rings only when nothing else is due. */
typedef struct
{
  guint source;
  gboolean rung;
} Alarm;

static gboolean
ring (gpointer alarm)
{
  *(Alarm *) alarm = (Alarm){ .rung = TRUE };
  return G_SOURCE_REMOVE;
}

static void
set_alarm (Alarm *alarm, guint milliseconds)
{
  g_clear_handle_id (&alarm->source, g_source_remove);
  alarm->source = g_timeout_add_full (G_MAXINT, milliseconds, ring, alarm, NULL);
}

void
harness_wait (guint milliseconds)
{
  Alarm alarm = { 0 };

  set_alarm (&alarm, milliseconds);
  WAIT_UNTIL (alarm.rung);
}

void
harness_stall (guint milliseconds)
{
  if (stepped_clock_is_on ())
    stepped_clock_advance (milliseconds * G_TIME_SPAN_MILLISECOND);
  else
    g_usleep (milliseconds * G_TIME_SPAN_MILLISECOND);
}

/* No time passes while a thread works, or its work would seem to take ages. */
static gboolean
spend_frame (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer cost)
{
  wait_for_other_threads ();
  harness_stall (GPOINTER_TO_UINT (cost));
  return TRUE;
}

void
harness_set_frame_cost (guint milliseconds)
{
  if (!stepped_clock_is_on ())
    return;

  g_test_message ("TEST_FRAME_MS=%u", milliseconds);
  g_type_class_ref (GDK_TYPE_FRAME_CLOCK);
  g_signal_add_emission_hook (g_signal_lookup ("paint", GDK_TYPE_FRAME_CLOCK), 0, spend_frame,
                              GUINT_TO_POINTER (milliseconds), NULL);
}

/* A frame that is already due may be painted before GDK lets go of the events that it holds back. */
static void
count_frames_after_flush (GdkFrameClock *clock, guint *frames)
{
  harness_count (clock, "after-paint", frames);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
}

void
harness_wait_for_frame (GtkWidget *widget)
{
  WAIT_UNTIL (gtk_widget_get_mapped (widget));

  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (widget));
  guint frames = 0;

  g_signal_connect (clock, "flush-events", G_CALLBACK (count_frames_after_flush), &frames);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS);
  WAIT_UNTIL (frames > 0);
  g_signal_handlers_disconnect_by_data (clock, &frames);
  gdk_display_sync (gdk_display_get_default ());
}

static void
put_off_quiet (Alarm *quiet)
{
  set_alarm (quiet, QUIET_MS);
}

void
harness_wait_for_quiet (GtkWidget *widget)
{
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (widget));
  Alarm quiet = { 0 };

  put_off_quiet (&quiet);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (put_off_quiet), &quiet);
  WAIT_UNTIL (quiet.rung);
  g_signal_handlers_disconnect_by_data (clock, &quiet);
}

static void
skip_frames (void)
{
  harness_stall (SKIP_MS);
}

Skipping *
harness_skip_frames (GtkWidget *widget)
{
  GdkFrameClock *clock = g_object_ref (gtk_widget_get_frame_clock (widget));

  g_signal_connect (clock, "paint", skip_frames, NULL);
  return clock;
}

void
harness_stop_skipping (Skipping *clock)
{
  g_signal_handlers_disconnect_by_func (clock, skip_frames, NULL);
  g_object_unref (clock);
}

void
harness_skip_to_quiet (GtkWidget *widget)
{
  G_GNUC_UNUSED g_autoptr (Skipping) skipping = harness_skip_frames (widget);

  harness_wait_for_quiet (widget);
}

gboolean
harness_is_asleep (void)
{
  gdk_display_sync (gdk_display_get_default ());
  if (run_one_pass () || timeout_ms >= 0)
    return FALSE;

  /* A thread of a pool wakes by the real clock, so whether one is running is a matter of chance. */
  wait_for_other_threads ();
  return !run_one_pass ();
}
