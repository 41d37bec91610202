/* Scripted input with exact times, from the compositor in input-seat.c. */
#pragma once

#include <gtk/gtk.h>

/* Starts the compositor and points GTK at it, so it comes before harness_init (). */
void touch_start (void);
void touch_stop (void);

/* Sends one of the compositor's commands, and waits until the window has the event. */
void touch_send (GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same, but it waits only until the compositor has it. */
void touch_post (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Moves the clock of the events on, and returns its time. */
guint touch_time (guint milliseconds);

/* A finger goes down, and moves in five even steps. */
void touch_down (GtkWidget *widget, int x, int y);
void touch_move (GtkWidget *widget, int x, int y, guint milliseconds);
void touch_up (GtkWidget *widget, guint delay);
void touch_tap (GtkWidget *widget, int x, int y);

/* Presses and releases a key, by its evdev code. */
void key_press (GtkWidget *widget, int code);

/* Ten even steps in 100 ms and a lift, all sent within one frame. Velocities are the hand's, in
 * px/s. A touchpad scrolls under the pointer, wherever that is. */
void touch_flick (GtkWidget *widget, int x, int y, double vx, double vy);
void mouse_flick (GtkWidget *widget, int x, int y, double vx, double vy);
void touchpad_flick (GtkWidget *widget, int step_x, int step_y);
