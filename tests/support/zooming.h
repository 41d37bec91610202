/* Pinches for the compositor in input-seat.c, and where zoomed content has gone. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  double x, y;
} Point;

/* Two fingers side by side, numbered 0 and 1. */
void pinch_down (GtkWidget *widget, Point centre, double spread);
void pinch_move (GtkWidget *widget, Point centre, double spread);

/* After they have been still. */
void pinch_up (GtkWidget *widget);

void hold_control (GtkWidget *widget, gboolean down);

/* The second comes 150 ms after the first. */
void tap_twice (GtkWidget *widget, gboolean by_finger, int x, int y);

double zoom_of (gpointer widget);

/* Between the window and a widget in it. */
Point point_in (GtkWidget *widget, Point in_window);
Point point_of (GtkWidget *widget, Point in_widget);

#define assert_point(actual, expected_x, expected_y, tolerance)                                    \
  G_STMT_START                                                                                     \
  {                                                                                                \
    Point found = (actual);                                                                        \
                                                                                                   \
    g_assert_cmpfloat_with_epsilon (found.x, expected_x, tolerance);                               \
    g_assert_cmpfloat_with_epsilon (found.y, expected_y, tolerance);                               \
  }                                                                                                \
  G_STMT_END
