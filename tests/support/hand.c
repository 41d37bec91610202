#include "hand.h"

#include "touch.h"
#include "waiting.h"

#include <math.h>

#define TOUCHPAD_GAIN 2.5
#define REST_MS 900

static graphene_point_t place;

void
hand_down (GtkWidget *widget, Device device, int x, int y)
{
  place = GRAPHENE_POINT_INIT (x, y);
  if (device == FINGER)
    touch_send (widget, "down %u %d %d 0", touch_time (1000), x, y);
  else
    touch_send (widget, "move %u %d %d", touch_time (1000), x, y);
  if (device == MOUSE)
    touch_send (widget, "button %u 1", touch_time (10));
}

static void
step (GtkWidget *widget, Device device, double dx, double dy)
{
  place.x += (float) dx;
  place.y += (float) dy;
  if (device == TOUCHPAD)
    touch_send (widget, "finger %u %ld %ld", touch_time (16), lround (-dx / TOUCHPAD_GAIN),
                lround (-dy / TOUCHPAD_GAIN));
  else if (device == FINGER)
    touch_send (widget, "motion %u %ld %ld 0", touch_time (16), lroundf (place.x),
                lroundf (place.y));
  else
    touch_send (widget, "move %u %ld %ld", touch_time (16), lroundf (place.x), lroundf (place.y));
}

void
hand_move (GtkWidget *widget, Device device, int dx, int dy)
{
  static const double reaches[] = { 6, 12, 20, 36, 80, 200, 370, INFINITY };
  double length = hypot (dx, dy), done = 0;

  if (device == WHEEL)
    touch_send (widget, "wheel %u %d", touch_time (10), dy < 0 ? 1 : -1);
  for (const double *reach = reaches; device != WHEEL && done < length; reach++)
    {
      double share = (MIN (*reach, length) - done) / length;

      step (widget, device, dx * share, dy * share);
      done = MIN (*reach, length);
    }
}

void
hand_up (GtkWidget *widget, Device device)
{
  if (device == FINGER)
    touch_send (widget, "up %u 0", touch_time (4));
  else if (device == MOUSE)
    touch_send (widget, "button %u 0", touch_time (4));
  else if (device == TOUCHPAD)
    touch_send (widget, "stop %u", touch_time (4));
}

void
hand_swipe (GtkWidget *widget, Device device, int x, int y, int dx, int dy)
{
  hand_down (widget, device, x, y);
  hand_move (widget, device, dx, dy);
  hand_up (widget, device);
}

void
hand_tap (GtkWidget *widget, Device device, int x, int y)
{
  hand_swipe (widget, device, x, y, 0, 0);
}

void
hand_rest (void)
{
  touch_time (REST_MS);
  harness_wait (REST_MS);
}

void
hand_pinch (GtkWidget *widget, int x, int y, int lead)
{
  hand_down (widget, FINGER, x, y);
  hand_move (widget, FINGER, -lead, 0);
  touch_send (widget, "down %u %d %d 1", touch_time (10), x + 60, y);
  for (int apart = 20; apart <= 260; apart += 80)
    {
      guint time = touch_time (16);

      touch_send (widget, "motion %u %d %d 0\nmotion %u %d %d 1", time, x - lead - apart, y, time,
                  x + 60 + apart, y);
    }
  touch_send (widget, "up %u 0", touch_time (4));
  touch_send (widget, "up %u 1", touch_time (4));
}
