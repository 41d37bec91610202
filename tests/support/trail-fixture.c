#include "trail-fixture.h"

#include <math.h>

#define CUT_STEPS 4000

static const GdkRGBA white = { 1, 1, 1, 1 };

static void
draw_black (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  cairo_paint (cr);
}

static GtkFixed *
board_new (void)
{
  GtkWidget *black =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 800, "content-height", 600, NULL);
  GtkFixed *board = GTK_FIXED (gtk_fixed_new ());

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (black), draw_black, NULL, NULL);
  gtk_fixed_put (board, black, 0, 0);
  return board;
}

static void
set_up (TrailFixture *fixture, gconstpointer data)
{
  mouse_leave ();
  fixture->board = board_new ();
  fixture->widget =
      g_object_new (GTK_FX_TYPE_TRAIL_OVERLAY, "child", fixture->board, "lifetime",
                    ENDLESS_LIFETIME, "trail-width", (double) TRAIL_WIDTH, "taper", 0.0, NULL);
  g_set_weak_pointer (&fixture->overlay, GTK_FX_TRAIL_OVERLAY (fixture->widget));
  trail_set_colors (fixture, white, white);

  g_set_weak_pointer (&fixture->window,
                      g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", 800,
                                    "default-height", 600, "child", fixture->widget, NULL));
  gtk_window_present (fixture->window);
  WAIT_UNTIL (gtk_widget_get_width (fixture->widget) > 0);
  harness_wait_for_frame (fixture->widget);
}

static void
tear_down (TrailFixture *fixture, gconstpointer data)
{
  if (fixture->window)
    gtk_window_destroy (fixture->window);
  WAIT_UNTIL (!fixture->window && !fixture->overlay);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
}

void
trail_add (const char *path, TrailTest test)
{
  g_test_add (path, TrailFixture, NULL, set_up, test, tear_down);
}

void
trail_set_colors (TrailFixture *fixture, GdkRGBA head, GdkRGBA tail)
{
  g_object_set (fixture->overlay, "head-color", &head, "tail-color", &tail, NULL);
}

void
trail_remove_overlay (TrailFixture *fixture)
{
  g_signal_handlers_disconnect_by_data (fixture->overlay, fixture);
  gtk_window_set_child (fixture->window, NULL);
}

void
trail_wrap (TrailFixture *fixture, GtkWidget *container)
{
  g_autoptr (GtkWidget) overlay = g_object_ref (fixture->widget);

  gtk_window_set_child (fixture->window, container);
  g_object_set (container, "child", overlay, NULL);
  harness_wait_for_frame (overlay);
}

Shot *
trail_shoot (TrailFixture *fixture)
{
  GtkWidget *window = GTK_WIDGET (fixture->window);

  return g_getenv ("WAYLAND_DISPLAY") ? shot_render (window) : shot_take (window);
}

gboolean
trail_covers (TrailFixture *fixture, double x, double y)
{
  Shot *shot = trail_shoot (fixture);
  Rgb shown = shot_at (shot, x, y);

  shot_free (shot);
  return rgb_difference (shown, (Rgb){ 255, 255, 255 }) <= 1;
}

double
shot_measure_cut (const Shot *shot, double from_x, double from_y, double to_x, double to_y)
{
  double sum = 0;

  for (int i = 0; i < CUT_STEPS; i++)
    {
      double share = (i + 0.5) / CUT_STEPS;

      sum += shot_at (shot, from_x + (to_x - from_x) * share, from_y + (to_y - from_y) * share).red;
    }
  return sum / 255 / CUT_STEPS * hypot (to_x - from_x, to_y - from_y);
}
