/* Trails from fingers and a pen, and from events with exact times. */
#include "area-fixture.h"
#include "touch.h"
#include "trail-fixture.h"

static void
test_ten_fingers_leave_ten_trails (TrailFixture *f, gconstpointer data)
{
  for (int step = 0; step <= 3; step++)
    {
      g_autoptr (GString) script = g_string_new (NULL);
      guint time = touch_time (16);

      for (int finger = 0; finger < 10; finger++)
        g_string_append_printf (script, "%s%s %u %d %d %d", finger > 0 ? "\n" : "",
                                step == 0 ? "down" : "motion", time, 50 + 70 * finger,
                                100 + 100 * step, finger);
      touch_send (f->widget, "%s", script->str);
    }

  g_autoptr (Shot) shot = trail_shoot (f);

  for (int finger = 0; finger < 10; finger++)
    {
      int x = 50 + 70 * finger;

      g_assert_cmpfloat_with_epsilon (shot_measure_cut (shot, x, 0, x, 599), 320, 0.5);
      g_assert_cmpfloat (shot_measure_cut (shot, x + 35, 0, x + 35, 599), ==, 0);
      touch_send (f->widget, "up %u %d", touch_time (1), finger);
    }
}

static void
test_t7_lifting_and_touching_elsewhere_draws_no_line (TrailFixture *f, gconstpointer data)
{
  touch_flick (f->widget, 100, 100, 1000, 0);
  touch_flick (f->widget, 200, 500, 1000, 0);

  g_autoptr (Shot) shot = trail_shoot (f);

  assert_white (shot, 150, 100);
  assert_white (shot, 250, 500);
  g_assert_cmpfloat (shot_measure_cut (shot, 0, 300, 799, 300), ==, 0);
}

static void
test_cancel_releases_a_held_trail (TrailFixture *f, gconstpointer data)
{
  g_object_set (f->overlay, "hold", TRUE, "lifetime", 50, NULL);
  touch_down (f->widget, 100, 100);
  touch_move (f->widget, 300, 100, 500);
  harness_wait_for_quiet (f->widget);
  g_assert_true (trail_covers (f, 100, 100));

  touch_send (f->widget, "cancel %u", touch_time (10));
  WAIT_UNTIL (!gtk_fx_trail_overlay_get_active (f->overlay));
}

static gboolean
hold_at_700 (GtkEventController *controller, GdkEvent *event, GtkFxTrailOverlay *overlay)
{
  double x, y;

  if (gdk_event_get_position (event, &x, &y) && x == 700)
    gtk_fx_trail_overlay_set_hold (overlay, TRUE);
  return GDK_EVENT_PROPAGATE;
}

static void
sweep_at_1000_px_a_second (TrailFixture *f, gboolean mouse, int period)
{
  g_autoptr (GString) script = g_string_new (NULL);
  guint start = touch_time (1000);

  if (mouse)
    g_string_printf (script, "move %u 100 300\nbutton %u 1", start, start);
  else
    g_string_printf (script, "down %u 100 300 0", start);
  for (int x = 100 + period; x <= 700; x += period)
    g_string_append_printf (script, "\n%s %u %d 300 0", mouse ? "move" : "motion",
                            touch_time (period), x);
  touch_send (f->widget, "%s", script->str);
}

/* Holding the trail at its last point keeps it as it was then. */
static void
test_t1_length_is_the_same_for_any_device (TrailFixture *f, gconstpointer data)
{
  static const int periods[] = { 1, 8, 15 }; /* ms */
  GtkEventController *watcher = gtk_event_controller_legacy_new ();

  g_signal_connect (watcher, "event", G_CALLBACK (hold_at_700), f->overlay);
  gtk_widget_add_controller (GTK_WIDGET (f->board), watcher);
  for (gboolean mouse = FALSE; mouse <= TRUE; mouse++)
    for (guint i = 0; i < G_N_ELEMENTS (periods); i++)
      {
        g_object_set (f->overlay, "lifetime", 300, "hold", FALSE, NULL);
        gtk_fx_trail_overlay_clear (f->overlay);
        sweep_at_1000_px_a_second (f, mouse, periods[i]);

        g_autoptr (Shot) shot = trail_shoot (f);

        g_assert_cmpfloat_with_epsilon (shot_measure_cut (shot, 0, 300, 799, 300),
                                        300 + TRAIL_WIDTH, 2);
        g_assert_cmpfloat_with_epsilon (shot_measure_cut (shot, 550, 250, 550, 350), TRAIL_WIDTH,
                                        0.2);
        touch_send (f->widget, "%s %u 0", mouse ? "button" : "up", touch_time (1));
      }
}

static void
test_merged_mouse_motion_keeps_its_corner (TrailFixture *f, gconstpointer data)
{
  guint time = touch_time (1000);

  g_object_set (f->overlay, "smoothing", GTK_FX_TRAIL_SMOOTHING_NONE, NULL);
  touch_send (f->widget, "move %u 100 100\nbutton %u 1", time, time);
  touch_send (f->widget, "move %u 300 100\nmove %u 500 100\nmove %u 500 300\nmove %u 500 500",
              time + 1, time + 2, time + 3, time + 4);
  g_assert_true (trail_covers (f, 500, 100));
  touch_send (f->widget, "button %u 0", touch_time (10));
}

static void
test_pen_pressure_sets_the_width (TrailFixture *f, gconstpointer data)
{
  touch_send (f->widget, "pen %u 50 300 0", touch_time (1000));
  g_assert_false (gtk_fx_trail_overlay_get_active (f->overlay));
  for (int x = 100; x <= 700; x += 100)
    touch_send (f->widget, "pen %u %d 300 0.%d", touch_time (10), x, 1 + x / 100);

  g_autoptr (Shot) shot = trail_shoot (f);

  for (int x = 100; x <= 650; x += 50)
    g_assert_cmpfloat_with_epsilon (shot_measure_cut (shot, x, 280, x, 320),
                                    TRAIL_WIDTH * (100 + x) / 1000.0, 0.2);
  touch_send (f->widget, "pen %u 700 300 0", touch_time (10));
  touch_send (f->widget, "pen %u 700 500 0", touch_time (10));
  g_assert_false (trail_covers (f, 700, 400));
  touch_send (f->widget, "pen-away %u", touch_time (10));
}

static void
test_hovering_pen_draws_at_full_width_until_it_leaves (TrailFixture *f, gconstpointer data)
{
  gtk_fx_trail_overlay_set_trigger (f->overlay, GTK_FX_TRAIL_TRIGGER_HOVER);
  for (int y = 100; y <= 500; y += 400)
    {
      for (int x = 100; x <= 400; x += 100)
        touch_send (f->widget, "pen %u %d %d 0", touch_time (10), x, y);
      touch_send (f->widget, "pen-away %u", touch_time (10));
    }

  g_autoptr (Shot) shot = trail_shoot (f);

  g_assert_cmpfloat_with_epsilon (shot_measure_cut (shot, 250, 0, 250, 599), 2 * TRAIL_WIDTH, 0.5);
}

static void
test_hovering_pen_that_lands_lightly_draws_a_tenth_of_the_width (TrailFixture *f,
                                                                 gconstpointer data)
{
  gtk_fx_trail_overlay_set_trigger (f->overlay, GTK_FX_TRAIL_TRIGGER_HOVER);
  for (int x = 100; x <= 600; x += 100)
    touch_send (f->widget, "pen %u %d 300 %s", touch_time (10), x, x < 300 ? "0" : "0.01");

  g_autoptr (Shot) shot = trail_shoot (f);

  g_assert_cmpfloat_with_epsilon (shot_measure_cut (shot, 500, 280, 500, 320), TRAIL_WIDTH / 10.0,
                                  0.2);
  touch_send (f->widget, "pen %u 600 300 0\npen-away %u", touch_time (0), touch_time (0));
}

/* A slope of 1 in 20 in whole pixels is a stair, which strays half a pixel each way. */
static void
test_stair_of_a_mouse_is_drawn_as_a_slope (TrailFixture *f, gconstpointer data)
{
  g_autoptr (GString) script = g_string_new (NULL);

  g_string_printf (script, "move %u 100 300\nbutton %u 1", touch_time (0), touch_time (0));
  for (int x = 101; x <= 700; x++)
    g_string_append_printf (script, "\nmove %u %d %d", touch_time (1), x, 300 + (x - 90) / 20);
  touch_send (f->widget, "%s\nbutton %u 0", script->str, touch_time (0));

  g_autoptr (Shot) shot = trail_shoot (f);

  for (int x = 150; x < 480; x++)
    g_assert_cmpfloat_with_epsilon (shot_measure_cut (shot, x, 310, x, 360), (x - 99) / 20.0, 0.25);
}

static void
test_trail_goes_on_while_a_child_scrolls (TrailFixture *f, gconstpointer data)
{
  GType types[] = { GTK_TYPE_SCROLLED_WINDOW, GTK_FX_TYPE_SCROLL_AREA };

  trail_set_colors (f, (GdkRGBA){ 1, 0, 0, 1 }, (GdkRGBA){ 1, 0, 0, 1 });
  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    {
      g_autoptr (GtkAdjustment) down = g_object_ref_sink (gtk_adjustment_new (0, 0, 0, 0, 0, 0));

      gtk_fx_trail_overlay_clear (f->overlay);
      gtk_fx_trail_overlay_set_child (
          f->overlay,
          g_object_new (types[i], "vadjustment", down, "child", canvas_new (-1, 5000), NULL));
      harness_wait_for_frame (f->widget);
      touch_down (f->widget, 400, 500);
      touch_move (f->widget, 400, 100, 500);

      g_autoptr (Shot) shot = trail_shoot (f);

      g_assert_cmpfloat (gtk_adjustment_get_value (down), >, 300);
      for (int y = 100; y <= 500; y += 20)
        assert_rgb (shot_at (shot, 400, y), 255, 0, 0);
      touch_up (f->widget, 500);
    }
}

static void
test_trail_ends_with_a_drag_that_an_ancestor_claimed (TrailFixture *f, gconstpointer data)
{
  GtkWidget *scroller = gtk_scrolled_window_new ();

  g_object_set (f->overlay, "hold", TRUE, "lifetime", 50, "height-request", 5000, NULL);
  trail_wrap (f, scroller);
  touch_down (f->widget, 100, 500);
  touch_move (f->widget, 100, 300, 500);
  touch_move (f->widget, 500, 300, 500);
  g_assert_cmpfloat (gtk_adjustment_get_value (
                         gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller))),
                     >, 100);
  g_assert_true (trail_covers (f, 400, 300));

  touch_up (f->widget, 500);
  WAIT_UNTIL (!gtk_fx_trail_overlay_get_active (f->overlay));
}

static void
test_tap_reaches_the_child (TrailFixture *f, gconstpointer data)
{
  GtkWidget *button = gtk_button_new_with_label ("Press");
  guint clicks = 0;

  gtk_fixed_put (f->board, button, 100, 100);
  harness_count (button, "clicked", &clicks);
  harness_wait_for_frame (f->widget);
  touch_tap (f->widget, 110, 110);
  touch_tap (f->widget, 110, 110);
  g_assert_cmpuint (clicks, ==, 2);
  g_assert_true (gtk_fx_trail_overlay_get_active (f->overlay));
}

int
main (int argc, char **argv)
{
  touch_start ();
  harness_init (&argc, &argv);
  trail_add ("/trail-overlay/touch/ten-fingers-leave-ten-trails",
             test_ten_fingers_leave_ten_trails);
  trail_add ("/trail-overlay/touch/t7-lifting-and-touching-elsewhere-draws-no-line",
             test_t7_lifting_and_touching_elsewhere_draws_no_line);
  trail_add ("/trail-overlay/touch/cancel-releases-a-held-trail",
             test_cancel_releases_a_held_trail);
  trail_add ("/trail-overlay/touch/t1-length-is-the-same-for-any-device",
             test_t1_length_is_the_same_for_any_device);
  trail_add ("/trail-overlay/touch/merged-mouse-motion-keeps-its-corner",
             test_merged_mouse_motion_keeps_its_corner);
  trail_add ("/trail-overlay/touch/pen-pressure-sets-the-width", test_pen_pressure_sets_the_width);
  trail_add ("/trail-overlay/touch/hovering-pen-draws-at-full-width-until-it-leaves",
             test_hovering_pen_draws_at_full_width_until_it_leaves);
  trail_add ("/trail-overlay/touch/hovering-pen-that-lands-lightly-draws-a-tenth-of-the-width",
             test_hovering_pen_that_lands_lightly_draws_a_tenth_of_the_width);
  trail_add ("/trail-overlay/touch/stair-of-a-mouse-is-drawn-as-a-slope",
             test_stair_of_a_mouse_is_drawn_as_a_slope);
  trail_add ("/trail-overlay/touch/trail-goes-on-while-a-child-scrolls",
             test_trail_goes_on_while_a_child_scrolls);
  trail_add ("/trail-overlay/touch/trail-ends-with-a-drag-that-an-ancestor-claimed",
             test_trail_ends_with_a_drag_that_an_ancestor_claimed);
  trail_add ("/trail-overlay/touch/tap-reaches-the-child", test_tap_reaches_the_child);

  int status = g_test_run ();

  touch_stop ();
  return status;
}
