#include "touch.h"

#include "harness.h"

#include <gio/gfiledescriptorbased.h>
#include <glib-unix.h>

#define REFRESH_INTERVAL 16667 /* µs */
#define MOVE_STEPS 5
#define FLICK_STEPS 10

static GSubprocess *seat;
static guint request_source, refresh_source;
static int finger_x, finger_y;

static gboolean
refresh (gpointer unused)
{
  refresh_source = 0;
  touch_post ("refresh %u", (guint) (g_get_monotonic_time () / 1000));
  return G_SOURCE_REMOVE;
}

/* The compositor's screen keeps to the test's clock. */
static gboolean
schedule_refresh (int output, GIOCondition condition, gpointer unused)
{
  gint64 wait = REFRESH_INTERVAL - g_get_monotonic_time () % REFRESH_INTERVAL;
  char requests[256];

  g_assert_cmpint (read (output, requests, sizeof requests), >, 0);
  if (refresh_source == 0)
    refresh_source = g_timeout_add ((wait + 999) / 1000, refresh, NULL);
  return G_SOURCE_CONTINUE;
}

void
touch_start (void)
{
  g_autoptr (GError) error = NULL;

  seat = g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error,
                           g_getenv ("TEST_INPUT_SEAT"), NULL);
  g_assert_no_error (error);

  g_autoptr (GDataInputStream) output =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (seat));
  g_autofree char *socket = g_data_input_stream_read_line (output, NULL, NULL, &error);

  g_assert_nonnull (socket);
  g_filter_input_stream_set_close_base_stream (G_FILTER_INPUT_STREAM (output), FALSE);
  request_source = g_unix_fd_add (g_file_descriptor_based_get_fd (G_FILE_DESCRIPTOR_BASED (
                                      g_subprocess_get_stdout_pipe (seat))),
                                  G_IO_IN, schedule_refresh, NULL);
  g_setenv ("WAYLAND_DISPLAY", socket, TRUE);
  g_setenv ("GDK_BACKEND", "wayland", TRUE);
}

void
touch_stop (void)
{
  g_clear_handle_id (&request_source, g_source_remove);
  g_clear_handle_id (&refresh_source, g_source_remove);
  g_output_stream_close (g_subprocess_get_stdin_pipe (seat), NULL, NULL);
  g_subprocess_wait (seat, NULL, NULL);
  g_clear_object (&seat);
}

/* The compositor reads a line between any two round trips, and may answer the first before it. A
 * long script that was written at once would overflow the connection. */
G_GNUC_PRINTF (1, 0)
static void
post (const char *format, va_list arguments)
{
  GOutputStream *input = g_subprocess_get_stdin_pipe (seat);
  g_autofree char *command = g_strdup_vprintf (format, arguments);
  g_auto (GStrv) lines = g_strsplit (command, "\n", -1);

  for (char **line = lines; *line; line++)
    {
      g_assert_true (g_output_stream_printf (input, NULL, NULL, NULL, "%s\n", *line));
      gdk_display_sync (gdk_display_get_default ());
    }
  gdk_display_sync (gdk_display_get_default ());
}

void
touch_post (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  post (format, arguments);
  va_end (arguments);
}

void
touch_send (GtkWidget *widget, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  post (format, arguments);
  va_end (arguments);
  harness_wait_for_frame (widget);
}

guint
touch_time (guint milliseconds)
{
  static guint now = 1000;

  return now += milliseconds;
}

void
touch_down (GtkWidget *widget, int x, int y)
{
  finger_x = x;
  finger_y = y;
  touch_send (widget, "down %u %d %d 0", touch_time (1000), x, y);
}

void
touch_move (GtkWidget *widget, int x, int y, guint milliseconds)
{
  for (int step = 1; step <= MOVE_STEPS; step++)
    touch_send (widget, "motion %u %d %d 0", touch_time (milliseconds / MOVE_STEPS),
                finger_x + (x - finger_x) * step / MOVE_STEPS,
                finger_y + (y - finger_y) * step / MOVE_STEPS);
  finger_x = x;
  finger_y = y;
}

void
touch_up (GtkWidget *widget, guint delay)
{
  touch_send (widget, "up %u 0", touch_time (delay));
}

/* Sent together, so that a slow machine cannot make it a long press. */
void
touch_tap (GtkWidget *widget, int x, int y)
{
  guint time = touch_time (1000);

  touch_send (widget, "down %u %d %d 0\nup %u 0", time, x, y, touch_time (50));
}

void
key_press (GtkWidget *widget, int code)
{
  touch_send (widget, "key %u %d", touch_time (100), code);
}

void
touch_flick (GtkWidget *widget, int x, int y, double vx, double vy)
{
  g_autoptr (GString) script = g_string_new (NULL);

  g_string_append_printf (script, "down %u %d %d 0\n", touch_time (100), x, y);
  for (int i = 1; i <= FLICK_STEPS; i++)
    g_string_append_printf (script, "motion %u %d %d 0\n", touch_time (10),
                            x + (int) (vx * i / 100), y + (int) (vy * i / 100));
  touch_send (widget, "%sup %u 0", script->str, touch_time (4));
}

void
mouse_flick (GtkWidget *widget, int x, int y, double vx, double vy)
{
  g_autoptr (GString) script = g_string_new (NULL);

  touch_send (widget, "move %u %d %d", touch_time (1000), x, y);
  g_string_append_printf (script, "button %u 1\n", touch_time (100));
  for (int i = 1; i <= FLICK_STEPS; i++)
    g_string_append_printf (script, "move %u %d %d\n", touch_time (10), x + (int) (vx * i / 100),
                            y + (int) (vy * i / 100));
  touch_send (widget, "%sbutton %u 0", script->str, touch_time (4));
}

void
touchpad_flick (GtkWidget *widget, int step_x, int step_y)
{
  g_autoptr (GString) script = g_string_new (NULL);

  for (int i = 0; i < FLICK_STEPS; i++)
    g_string_append_printf (script, "finger %u %d %d\n", touch_time (10), step_x, step_y);
  touch_send (widget, "%sstop %u", script->str, touch_time (4));
}
