#include "zooming.h"

#include "touch.h"

#define CONTROL_MASK 4

static void
send_both (GtkWidget *widget, const char *command, guint time, Point centre, double spread)
{
  touch_send (widget, "%s %u %g %g 0\n%s %u %g %g 1", command, time, centre.x - spread / 2,
              centre.y, command, time, centre.x + spread / 2, centre.y);
}

void
pinch_down (GtkWidget *widget, Point centre, double spread)
{
  send_both (widget, "down", touch_time (1000), centre, spread);
}

void
pinch_move (GtkWidget *widget, Point centre, double spread)
{
  send_both (widget, "motion", touch_time (16), centre, spread);
}

void
pinch_up (GtkWidget *widget)
{
  guint time = touch_time (200);

  touch_send (widget, "up %u 0\nup %u 1", time, time);
}

void
hold_control (GtkWidget *widget, gboolean down)
{
  touch_send (widget, "modifiers %u %d", touch_time (10), down ? CONTROL_MASK : 0);
}

void
tap_twice (GtkWidget *widget, gboolean by_finger, int x, int y)
{
  touch_time (1000);
  if (!by_finger)
    touch_send (widget, "move %u %d %d", touch_time (10), x, y);
  for (int tap = 0; tap < 2; tap++)
    {
      guint time = touch_time (100);

      if (by_finger)
        touch_send (widget, "down %u %d %d 0\nup %u 0", time, x, y, touch_time (50));
      else
        touch_send (widget, "button %u 1\nbutton %u 0", time, touch_time (50));
    }
}

double
zoom_of (gpointer widget)
{
  double zoom;

  g_object_get (widget, "zoom", &zoom, NULL);
  return zoom;
}

static Point
carry (GtkWidget *from, GtkWidget *to, Point point)
{
  graphene_point_t found;

  g_assert_true (
      gtk_widget_compute_point (from, to, &GRAPHENE_POINT_INIT (point.x, point.y), &found));
  return (Point){ found.x, found.y };
}

Point
point_in (GtkWidget *widget, Point in_window)
{
  return carry (GTK_WIDGET (gtk_widget_get_root (widget)), widget, in_window);
}

Point
point_of (GtkWidget *widget, Point in_widget)
{
  return carry (widget, GTK_WIDGET (gtk_widget_get_root (widget)), in_widget);
}
