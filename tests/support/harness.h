/* Starting a test program, and waiting for things to happen in it. */
#pragma once

#include <gtkfx.h>

/* Runs the main loop until the condition holds. The deadline only turns a hang into a failure. */
#define WAIT_UNTIL(condition)                                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    gint64 deadline = g_get_monotonic_time () + 60 * G_TIME_SPAN_SECOND;                           \
                                                                                                   \
    while (!(condition))                                                                           \
      harness_iterate (deadline, G_STRLOC ": " #condition);                                        \
  }                                                                                                \
  G_STMT_END

void harness_init (int *argc, char ***argv);
void harness_iterate (gint64 deadline, const char *awaited);

/* Waits until a frame that started after this call is on the screen. */
void harness_wait_for_frame (GtkWidget *widget);

/* Waits until the window has drawn no frame for a while, which never happens if anything ticks. */
void harness_wait_for_quiet (GtkWidget *widget);

/* Whether nothing is due and no timer is set. On Wayland a frame may still be awaited. */
gboolean harness_is_asleep (void);

/* The first widget of a type at or under `root`, or NULL. */
GtkWidget *harness_find (GtkWidget *root, GType type);

/* Counts the emissions of a signal. */
void harness_count (gpointer instance, const char *signal, guint *count);

/* Checks that each of a type's own properties starts at its default, and notifies once when it is
 * set twice to another value. Returns how many can be written. */
guint harness_check_properties (GType type);

/* Whether the tests were started with GL switched off. */
gboolean harness_expects_software (void);

/* A line of /proc/self/status, such as VmRSS, in MiB. */
double harness_read_memory (const char *field);
