/* Running the main loop until something has happened.
 *
 * On the stepped clock, work takes no time. Once the main loop, the display server and every other
 * thread are idle, the clock jumps to the next timer. So no frame is dropped and nothing sleeps, and
 * a test sees the same frames on any machine.
 */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  gint64 time, real_time;
} Deadline;

/* Runs the main loop until the condition holds. The deadline only turns a hang into a failure. */
#define WAIT_UNTIL(condition)                                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    Deadline deadline = harness_get_deadline ();                                                   \
                                                                                                   \
    while (!(condition))                                                                           \
      harness_iterate (&deadline, G_STRLOC ": " #condition);                                       \
  }                                                                                                \
  G_STMT_END

Deadline harness_get_deadline (void);
void harness_iterate (Deadline *deadline, const char *awaited);

/* Runs one pass of the main loop, if anything is due. */
gboolean harness_dispatch (void);

/* Runs the main loop for a time. */
void harness_wait (guint milliseconds);

/* Lets time pass while the main loop does not run, as in a program that is busy. */
void harness_stall (guint milliseconds);

/* Makes every frame stall the stepped clock, so that an effect has as few as on a slow machine. */
void harness_set_frame_cost (guint milliseconds);

/* Waits until a frame that started after this call is on the screen. */
void harness_wait_for_frame (GtkWidget *widget);

/* Waits until the window has drawn no frame for a while, which never happens if anything ticks. */
void harness_wait_for_quiet (GtkWidget *widget);

/* The same at a few frames a second, where only the end of a long motion matters. */
void harness_skip_to_quiet (GtkWidget *widget);

/* Keeps the widget's window to that rate, for some other wait. */
typedef GdkFrameClock Skipping;
Skipping *harness_skip_frames (GtkWidget *widget);
void harness_stop_skipping (Skipping *skipping);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Skipping, harness_stop_skipping)

/* Whether nothing is due, no timer is set and no other thread has handed in work. */
gboolean harness_is_asleep (void);

/* Counts the emissions of a signal. */
void harness_count (gpointer instance, const char *signal, guint *count);
