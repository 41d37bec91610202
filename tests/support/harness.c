#include "harness.h"

/* Many frames long. A slow machine can make quiet come early, but never keep it away. */
#define QUIET_TIME (300 * G_TIME_SPAN_MILLISECOND)

void
harness_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
  gtk_init ();
  gtk_fx_init ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, "gtk-cursor-blink",
                FALSE, NULL);
}

void
harness_iterate (gint64 deadline, const char *awaited)
{
  if (g_get_monotonic_time () > deadline)
    g_error ("Gave up waiting at %s", awaited);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (500);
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

static gboolean
is_quiet (GdkFrameClock *clock, gint64 *frame, gint64 *since)
{
  if (gdk_frame_clock_get_frame_counter (clock) != *frame)
    {
      *frame = gdk_frame_clock_get_frame_counter (clock);
      *since = g_get_monotonic_time ();
    }
  return g_get_monotonic_time () - *since > QUIET_TIME && !g_main_context_pending (NULL);
}

void
harness_wait_for_quiet (GtkWidget *widget)
{
  gint64 frame = -1, since = 0;

  WAIT_UNTIL (is_quiet (gtk_widget_get_frame_clock (widget), &frame, &since));
}

GtkWidget *
harness_find (GtkWidget *root, GType type)
{
  GtkWidget *found = g_type_is_a (G_OBJECT_TYPE (root), type) ? root : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (root); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = harness_find (child, type);
  return found;
}

gboolean
harness_expects_cairo (void)
{
  return g_strcmp0 (g_getenv ("TEST_PAINTER"), "cairo") == 0;
}

double
harness_read_memory (const char *field)
{
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/status", &status, NULL, NULL));
  return g_ascii_strtod (strstr (status, field) + strlen (field) + 1, NULL) / 1024;
}
