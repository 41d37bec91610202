/* The wheel, the touchpad, and a mouse on the scrollbars. */
#include "area-fixture.h"
#include "touch.h"

#include <math.h>

#define NOTCH 71.14 /* 600^(2/3) */
#define SHIFT_MASK 1
#define CONTROL_MASK 4

static void
point_at (AreaFixture *f, int x, int y)
{
  touch_send (f->widget, "move %u %d %d", touch_time (1000), x, y);
}

static void
turn (AreaFixture *f, const char *notches)
{
  touch_send (f->widget, "wheel %u %s", touch_time (50), notches);
}

/* Puts a short area of its own at the top of the canvas. */
static GtkFxScrollArea *
nest_area (AreaFixture *f, GtkWidget *content)
{
  GtkWidget *inner = g_object_new (GTK_FX_TYPE_SCROLL_AREA, "child", content, "width-request", 700,
                                   "height-request", 512, NULL);

  gtk_fixed_put (GTK_FIXED (f->canvas), inner, 0, 0);
  harness_wait_for_frame (f->widget);
  point_at (f, 300, 300);
  return GTK_FX_SCROLL_AREA (inner);
}

static void
test_notch_goes_as_far_as_in_a_scrolled_window (AreaFixture *f, gconstpointer data)
{
  GtkWidget *stock =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", canvas_new (-1, CANVAS_LENGTH), NULL);
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (stock));

  point_at (f, 400, 300);
  turn (f, "1");
  area_wait_for_rest (f);

  double ours = area_value (f);

  gtk_window_set_child (f->window, stock);
  harness_wait_for_frame (stock);
  touch_send (stock, "move %u 400 310\nwheel %u 1", touch_time (0), touch_time (0));
  g_assert_cmpfloat_with_epsilon (ours, gtk_adjustment_get_value (adjustment), 1e-6);
}

static void
pin_to_end (GtkAdjustment *adjustment)
{
  double end = gtk_adjustment_get_upper (adjustment) - gtk_adjustment_get_page_size (adjustment);

  if (end - gtk_adjustment_get_value (adjustment) < 50)
    gtk_adjustment_set_value (adjustment, end);
}

/* The log pins itself as its range changes or between frames, in an area that can zoom or cannot. */
static void
test_notch_leaves_a_log_that_pins_itself_to_its_end (AreaFixture *f, gconstpointer data)
{
  GtkAdjustment *adjustment = gtk_fx_scroll_area_get_vadjustment (f->area);
  int length = CANVAS_LENGTH;

  point_at (f, 400, 300);
  for (guint way = 0; way < 4; way++)
    {
      gulong handler =
          way % 2 ? g_signal_connect (adjustment, "changed", G_CALLBACK (pin_to_end), NULL) : 0;

      gtk_fx_scroll_area_set_max_zoom (f->area, way < 2 ? 1 : 2);
      harness_wait_for_frame (f->widget);
      gtk_adjustment_set_value (adjustment, length);
      harness_wait_for_frame (f->widget);

      double start = area_value (f);

      turn (f, "-1");
      for (int line = 0; line < 8; line++)
        {
          gtk_widget_set_size_request (f->canvas, -1, length += 5);
          harness_wait_for_frame (f->widget);
          pin_to_end (adjustment);
        }
      assert_rests_at (f, start - NOTCH, 1);
      g_clear_signal_handler (&handler, adjustment);
    }
}

static void
note_scrolling (GtkFxScrollArea *area, GParamSpec *pspec, double *value_at_start)
{
  if (gtk_fx_scroll_area_get_scrolling (area) && isnan (*value_at_start))
    *value_at_start = gtk_adjustment_get_value (gtk_fx_scroll_area_get_vadjustment (area));
}

static void
test_notches_are_animated_and_add_up (AreaFixture *f, gconstpointer data)
{
  double value_at_start = NAN;

  g_signal_connect (f->area, "notify::scrolling", G_CALLBACK (note_scrolling), &value_at_start);
  point_at (f, 400, 300);
  for (int i = 0; i < 3; i++)
    turn (f, "1");
  for (int i = 0; i < 4; i++)
    turn (f, "0.25");
  assert_rests_at (f, 4 * NOTCH, 0.1);
  g_assert_cmpfloat (value_at_start, ==, 0);
  for (guint i = 1; i < f->frames->len; i++)
    g_assert_cmpfloat (area_frame (f, i).value, >, area_frame (f, i - 1).value - 0.5);
}

static void
test_notch_jumps_with_animations_off (AreaFixture *f, gconstpointer data)
{
  guint changes = 0;

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  harness_count (f->down, "value-changed", &changes);
  point_at (f, 400, 300);
  turn (f, "1");
  assert_rests_at (f, NOTCH, 0.1);
  g_assert_cmpuint (changes, ==, 1);
}

static void
test_shift_scrolls_sideways (AreaFixture *f, gconstpointer data)
{
  area_set_child (f, canvas_new (CANVAS_LENGTH, CANVAS_LENGTH));
  point_at (f, 400, 300);
  touch_send (f->widget, "modifiers %u %d", touch_time (10), SHIFT_MASK);
  turn (f, "1");
  touch_send (f->widget, "modifiers %u 0", touch_time (10));
  assert_rests_at (f, 0, 0);
  g_assert_cmpfloat_with_epsilon (gtk_adjustment_get_value (f->across), cbrt (800 * 800), 1e-6);
}

static void
test_notches_at_the_end_move_nothing (AreaFixture *f, gconstpointer data)
{
  guint overshots = 0, starts = 0;

  area_jump (f, CANVAS_LENGTH);
  point_at (f, 400, 300);
  harness_count (f->area, "edge-overshot", &overshots);
  harness_count (f->area, "notify::scrolling", &starts);
  for (int i = 0; i < 10; i++)
    turn (f, "1");
  harness_wait_for_quiet (f->widget);
  g_assert_cmpfloat (area_get_peak (f), ==, 0);
  g_assert_cmpuint (starts, ==, 0);
  g_assert_cmpuint (overshots, ==, 1);
}

static void
test_whole_notch_goes_to_the_next_snap_point (AreaFixture *f, gconstpointer data)
{
  gtk_fx_scroll_area_set_snap_interval (f->area, 600);
  point_at (f, 400, 300);
  turn (f, "1");
  for (int i = 0; i < 7; i++)
    turn (f, "0.25");
  assert_rests_at (f, 1200, 0);
}

static void
test_touchpad_follows_and_glides (AreaFixture *f, gconstpointer data)
{
  point_at (f, 400, 300);
  touch_send (f->widget, "finger %u 0 10", touch_time (10));
  touch_send (f->widget, "finger %u 1 30", touch_time (10));
  g_assert_cmpfloat (area_value (f), ==, 100);
  touch_send (f->widget, "stop %u", touch_time (100));
  assert_rests_at (f, 100, 0);

  touchpad_flick (f->widget, 0, 12);
  assert_rests_at (f, 400 + 3000 * GLIDE_REACH, 0);
}

static void
test_touchpad_pulls_the_rubber_band (AreaFixture *f, gconstpointer data)
{
  point_at (f, 400, 300);
  touch_send (f->widget, "finger %u 0 -120", touch_time (10));
  g_assert_cmpfloat_with_epsilon (area_overscroll (f), -108.8, 0.05);
  touch_send (f->widget, "stop %u", touch_time (100));
  assert_rests_at (f, 0, 0);
  g_assert_cmpfloat (area_overscroll (f), ==, 0);
}

static void
test_swipe_with_no_end_lets_go_when_the_pointer_moves (AreaFixture *f, gconstpointer data)
{
  point_at (f, 400, 300);
  touch_send (f->widget, "finger %u 0 -120", touch_time (10));
  point_at (f, 300, 300);
  assert_rests_at (f, 0, 0);
}

static void
test_sideways_swipe_on_an_upright_area_moves_only_the_outer (AreaFixture *f, gconstpointer data)
{
  area_set_child (f, canvas_new (CANVAS_LENGTH, -1));

  GtkFxScrollArea *inner = nest_area (f, canvas_new (-1, 5000));

  touchpad_flick (f->widget, 12, 3);
  area_wait_for_rest (f);
  g_assert_cmpfloat (gtk_adjustment_get_value (f->across), ==, 300 + 3000 * GLIDE_REACH);
  g_assert_cmpfloat (gtk_adjustment_get_value (gtk_fx_scroll_area_get_vadjustment (inner)), ==, 0);
}

static void
test_inner_area_passes_on_what_it_cannot_use (AreaFixture *f, gconstpointer data)
{
  GtkFxScrollArea *inner = nest_area (f, canvas_new (-1, 512 + 64));

  turn (f, "1");
  WAIT_UNTIL (!gtk_fx_scroll_area_get_scrolling (inner));
  g_assert_cmpfloat (area_value (f), ==, 0);
  turn (f, "1");
  assert_rests_at (f, NOTCH, 0.1);

  touch_send (f->widget, "finger %u 0 20", touch_time (1000));
  touch_send (f->widget, "stop %u", touch_time (100));
  assert_rests_at (f, NOTCH + 50, 0.5);
}

static void
test_turning_wheel_is_not_taken_by_what_comes_under_the_pointer (AreaFixture *f, gconstpointer data)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (-9, 9, 1);

  gtk_widget_set_size_request (spin, 700, 400);
  gtk_fixed_put (GTK_FIXED (f->canvas), spin, 0, 320);
  point_at (f, 300, 300);
  for (int i = 0; i < 4; i++)
    {
      turn (f, "1");
      area_wait_for_rest (f);
      touch_send (f->widget, "move %u 300 %d", touch_time (1), 301 - i % 2);
    }
  assert_rests_at (f, 4 * NOTCH, 0.1);
  g_assert_cmpfloat (gtk_spin_button_get_value (GTK_SPIN_BUTTON (spin)), ==, -9);
}

static void
test_overlaid_scrollbar_shows_widens_and_fades (AreaFixture *f, gconstpointer data)
{
  GtkWidget *scrollbar = gtk_fx_scroll_area_get_vscrollbar (f->area);

  g_assert_cmpfloat (gtk_widget_get_opacity (scrollbar), ==, 0);
  point_at (f, 797, 300);
  WAIT_UNTIL (gtk_widget_get_opacity (scrollbar) == 1);
  g_assert_true (gtk_widget_has_css_class (scrollbar, "hovering"));

  point_at (f, 400, 300);
  g_assert_false (gtk_widget_has_css_class (scrollbar, "hovering"));
  WAIT_UNTIL (gtk_widget_get_opacity (scrollbar) == 0);
  harness_wait_for_quiet (f->widget);
}

/* The mouse does not move after its release, so nothing else says that the drag is over. */
static void
test_released_scrollbar_stays_wide_only_under_the_mouse (AreaFixture *f, gconstpointer data)
{
  GtkWidget *scrollbar = gtk_fx_scroll_area_get_vscrollbar (f->area);
  const int ends[] = { 795, 400, 900 };

  /* GTK 4.8 leaks in the transition of the scrollbar's width. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  area_set_child (f, canvas_new (-1, 1800));
  for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      point_at (f, 795, 100);
      harness_wait_for_quiet (f->widget);
      touch_send (f->widget, "button %u 1", touch_time (10));
      point_at (f, ends[i], 105);
      g_assert_true (gtk_widget_has_css_class (scrollbar, "hovering"));
      touch_send (f->widget, "button %u 0", touch_time (10));
      g_assert_cmpint (gtk_widget_has_css_class (scrollbar, "hovering"), ==, i == 0);
    }
  WAIT_UNTIL (gtk_widget_get_opacity (scrollbar) == 0);
  WAIT_UNTIL (harness_is_asleep ());
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
}

static void
test_scrollbar_is_dragged_and_stops_a_glide (AreaFixture *f, gconstpointer data)
{
  area_set_child (f, canvas_new (-1, 1800));
  gtk_fx_scroll_area_set_overlay_scrolling (f->area, FALSE);
  harness_wait_for_quiet (f->widget);
  gtk_fx_scroll_area_set_friction (f->area, ENDLESS_FRICTION);
  gtk_fx_scroll_area_fling (f->area, 0, 5);
  harness_wait_for_frame (f->widget);
  touch_send (f->widget, "move %u 793 100\nbutton %u 1", touch_time (0), touch_time (0));
  g_assert_false (gtk_fx_scroll_area_get_scrolling (f->area));
  touch_send (f->widget, "move %u 793 300", touch_time (50));
  touch_send (f->widget, "button %u 0", touch_time (4));
  assert_rests_at (f, 610, 40);
}

static gboolean
zoom_with_control (GtkEventController *controller, double dx, double dy, guint *zooms)
{
  gboolean wanted =
      (gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK) != 0;

  *zooms += wanted;
  return wanted;
}

static void
test_control_hands_a_turning_wheel_to_the_child (AreaFixture *f, gconstpointer data)
{
  GtkEventController *zoom = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  guint zooms = 0;

  g_signal_connect (zoom, "scroll", G_CALLBACK (zoom_with_control), &zooms);
  gtk_widget_add_controller (f->canvas, zoom);
  point_at (f, 400, 300);
  turn (f, "1");
  touch_send (f->widget, "modifiers %u %d", touch_time (10), CONTROL_MASK);
  turn (f, "1");
  touch_send (f->widget, "modifiers %u 0", touch_time (10));
  assert_rests_at (f, NOTCH, 0.1);
  g_assert_cmpuint (zooms, ==, 1);
}

static void
test_swipe_is_let_go_by_a_notch_or_by_going_insensitive (AreaFixture *f, gconstpointer data)
{
  point_at (f, 400, 300);
  touch_send (f->widget, "finger %u 0 -120", touch_time (10));
  gtk_widget_set_sensitive (f->widget, FALSE);
  assert_rests_at (f, 0, 0);

  gtk_widget_set_sensitive (f->widget, TRUE);
  point_at (f, 400, 310);
  touch_send (f->widget, "finger %u 0 40", touch_time (10));
  turn (f, "1");
  assert_rests_at (f, 100 + NOTCH, 0.1);
}

int
main (int argc, char **argv)
{
  touch_start ();
  harness_init (&argc, &argv);
  area_add ("/scroll-area/wheel/notch-goes-as-far-as-in-a-scrolled-window",
            test_notch_goes_as_far_as_in_a_scrolled_window);
  area_add ("/scroll-area/wheel/notch-leaves-a-log-that-pins-itself-to-its-end",
            test_notch_leaves_a_log_that_pins_itself_to_its_end);
  area_add ("/scroll-area/wheel/notches-are-animated-and-add-up",
            test_notches_are_animated_and_add_up);
  area_add ("/scroll-area/wheel/notch-jumps-with-animations-off",
            test_notch_jumps_with_animations_off);
  area_add ("/scroll-area/wheel/shift-scrolls-sideways", test_shift_scrolls_sideways);
  area_add ("/scroll-area/wheel/notches-at-the-end-move-nothing",
            test_notches_at_the_end_move_nothing);
  area_add ("/scroll-area/wheel/whole-notch-goes-to-the-next-snap-point",
            test_whole_notch_goes_to_the_next_snap_point);
  area_add ("/scroll-area/wheel/touchpad-follows-and-glides", test_touchpad_follows_and_glides);
  area_add ("/scroll-area/wheel/touchpad-pulls-the-rubber-band",
            test_touchpad_pulls_the_rubber_band);
  area_add ("/scroll-area/wheel/swipe-with-no-end-lets-go-when-the-pointer-moves",
            test_swipe_with_no_end_lets_go_when_the_pointer_moves);
  area_add ("/scroll-area/wheel/sideways-swipe-on-an-upright-area-moves-only-the-outer",
            test_sideways_swipe_on_an_upright_area_moves_only_the_outer);
  area_add ("/scroll-area/wheel/inner-area-passes-on-what-it-cannot-use",
            test_inner_area_passes_on_what_it_cannot_use);
  area_add ("/scroll-area/wheel/turning-wheel-is-not-taken-by-what-comes-under-the-pointer",
            test_turning_wheel_is_not_taken_by_what_comes_under_the_pointer);
  area_add ("/scroll-area/wheel/overlaid-scrollbar-shows-widens-and-fades",
            test_overlaid_scrollbar_shows_widens_and_fades);
  area_add ("/scroll-area/wheel/released-scrollbar-stays-wide-only-under-the-mouse",
            test_released_scrollbar_stays_wide_only_under_the_mouse);
  area_add ("/scroll-area/wheel/scrollbar-is-dragged-and-stops-a-glide",
            test_scrollbar_is_dragged_and_stops_a_glide);
  area_add ("/scroll-area/wheel/control-hands-a-turning-wheel-to-the-child",
            test_control_hands_a_turning_wheel_to_the_child);
  area_add ("/scroll-area/wheel/swipe-is-let-go-by-a-notch-or-by-going-insensitive",
            test_swipe_is_let_go_by_a_notch_or_by_going_insensitive);

  int status = g_test_run ();

  touch_stop ();
  return status;
}
