/* Scripted input with exact times, from the compositor in input-seat.c. */
#pragma once

#include <gtk/gtk.h>

/* Starts the compositor and points GTK at it, so it comes before harness_init (). */
void touch_start (void);
void touch_stop (void);

/* Sends one of the compositor's commands, and waits until the window has the event. */
void touch_send (GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF (2, 3);
