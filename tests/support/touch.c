#include "touch.h"

#include "harness.h"

static GSubprocess *seat;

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
  g_setenv ("WAYLAND_DISPLAY", socket, TRUE);
  g_setenv ("GDK_BACKEND", "wayland", TRUE);
}

void
touch_stop (void)
{
  g_output_stream_close (g_subprocess_get_stdin_pipe (seat), NULL, NULL);
  g_subprocess_wait (seat, NULL, NULL);
  g_clear_object (&seat);
}

void
touch_send (GtkWidget *widget, const char *format, ...)
{
  GOutputStream *input = g_subprocess_get_stdin_pipe (seat);
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *command = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_assert_true (g_output_stream_printf (input, NULL, NULL, NULL, "%s\n", command));

  /* The compositor may answer the first round trip before it reads the command, but not both. */
  gdk_display_sync (gdk_display_get_default ());
  gdk_display_sync (gdk_display_get_default ());
  harness_wait_for_frame (widget);
}
