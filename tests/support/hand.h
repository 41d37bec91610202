/* Whole gestures for the compositor in input-seat.c, with any device. */
#pragma once

#include <gtk/gtk.h>

typedef enum
{
  FINGER,
  MOUSE,
  TOUCHPAD,
  WHEEL,
} Device;

void hand_down (GtkWidget *widget, Device device, int x, int y);

/* Sets out slowly, as a hand does, so that each widget sees it cross its own threshold. A touchpad or
 * a wheel scrolls the way that a finger would. */
void hand_move (GtkWidget *widget, Device device, int dx, int dy);

/* With the speed that it has. */
void hand_up (GtkWidget *widget, Device device);

void hand_swipe (GtkWidget *widget, Device device, int x, int y, int dx, int dy);
void hand_tap (GtkWidget *widget, Device device, int x, int y);

/* On both clocks, for longer than a long press. */
void hand_rest (void);

/* The first finger goes `lead` px to the left before the second lands, and then they part. */
void hand_pinch (GtkWidget *widget, int x, int y, int lead);
