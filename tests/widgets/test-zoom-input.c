/* What the scroll area and the book do alike as they are zoomed. */
#include "area-fixture.h"
#include "hand.h"
#include "touch.h"
#include "zooming.h"

#include <linux/input-event-codes.h>
#include <math.h>

/* The widget that zooms, and the one in it that fills it. */
typedef struct
{
  GtkWindow *window;
  GtkWidget *view, *content;
} Subject;

typedef void (*SubjectTest) (Subject *s, gconstpointer is_book);

static const Point middle = { 400, 300 };

static void
set_content (Subject *s, GtkWidget *content)
{
  if (GTK_IS_PAGE_FLIP (s->view))
    {
      gtk_page_flip_prepend (GTK_PAGE_FLIP (s->view), content);
      gtk_page_flip_set_page (GTK_PAGE_FLIP (s->view), 0);
    }
  else
    gtk_fx_scroll_area_set_child (GTK_FX_SCROLL_AREA (s->view), content);
  s->content = content;
  harness_wait_for_frame (s->view);
}

static void
set_up (Subject *s, gconstpointer is_book)
{
  g_set_weak_pointer (
      &s->view,
      g_object_new (is_book ? GTK_TYPE_PAGE_FLIP : GTK_FX_TYPE_SCROLL_AREA, "max-zoom", 8.0, NULL));
  if (is_book)
    gtk_page_flip_append (GTK_PAGE_FLIP (s->view), gtk_fixed_new ());
  s->window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "child", s->view, NULL);
  gtk_window_present (s->window);
  WAIT_UNTIL (gtk_widget_get_width (s->view) == 800);
  set_content (s, gtk_fixed_new ());
}

static void
tear_down (Subject *s, gconstpointer is_book)
{
  hold_control (s->view, FALSE);
  gtk_window_destroy (s->window);
  WAIT_UNTIL (!s->view);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
}

static void
add_for_both (const char *path, SubjectTest test)
{
  g_autofree char *area = g_strconcat (path, "/area", NULL),
                  *book = g_strconcat (path, "/book", NULL);

  g_test_add (area, Subject, NULL, set_up, test, tear_down);
  g_test_add (book, Subject, "book", set_up, test, tear_down);
}

static void
set_zoom (Subject *s, double zoom)
{
  g_object_set (s->view, "zoom", zoom, NULL);
  harness_wait_for_frame (s->view);
}

static void
zoom_to (Subject *s, double zoom, double x, double y)
{
  if (GTK_IS_PAGE_FLIP (s->view))
    gtk_page_flip_zoom_to (GTK_PAGE_FLIP (s->view), zoom, x, y);
  else
    gtk_fx_scroll_area_zoom_to (GTK_FX_SCROLL_AREA (s->view), zoom, x, y);
}

#define assert_settles_at(s, zoom)                                                                 \
  G_STMT_START                                                                                     \
  {                                                                                                \
    harness_skip_to_quiet ((s)->view);                                                             \
    g_assert_cmpfloat_with_epsilon (zoom_of ((s)->view), zoom, 1e-3);                              \
  }                                                                                                \
  G_STMT_END

static GtkWidget *
put (Subject *s, GtkWidget *widget, int x, int y)
{
  gtk_fixed_put (GTK_FIXED (s->content), widget, x, y);
  harness_wait_for_frame (s->view);
  return widget;
}

static void
test_content_stays_under_two_fingers_that_also_pan (Subject *s, gconstpointer is_book)
{
  Point centre = { 300, 250 };

  pinch_down (s->view, centre, 100);
  for (int spread = 140; spread <= 420; spread += 70)
    {
      centre = (Point){ centre.x + 17, centre.y - 11 };
      pinch_move (s->view, centre, spread);
      g_assert_cmpfloat_with_epsilon (zoom_of (s->view), spread / 100.0, 1e-6);
      assert_point (point_of (s->content, (Point){ 250, 250 }), centre.x - spread / 2.0, centre.y,
                    0.1);
    }
  pinch_up (s->view);
  assert_settles_at (s, 4.2);
  assert_point (point_of (s->content, (Point){ 300, 250 }), centre.x, centre.y, 1);
}

static void
test_finger_that_is_left_drags_on_with_no_jump (Subject *s, gconstpointer is_book)
{
  pinch_down (s->view, middle, 100);
  pinch_move (s->view, middle, 300);
  touch_send (s->view, "up %u 0", touch_time (16));
  assert_point (point_of (s->content, (Point){ 450, 300 }), 550, 300, 1);
  touch_send (s->view, "motion %u 547 302 1", touch_time (16));
  assert_point (point_of (s->content, (Point){ 450, 300 }), 547, 302, 1);

  touch_send (s->view, "down %u 447 302 2", touch_time (200));
  touch_send (s->view, "motion %u 347 302 2", touch_time (16));
  g_assert_cmpfloat_with_epsilon (zoom_of (s->view), 6, 1e-6);
  touch_send (s->view, "up %u 2", touch_time (200));
  for (int step = 1; step <= 8; step++)
    touch_post ("motion %u %d 302 1", touch_time (16), 547 - 16 * step);
  touch_send (s->view, "up %u 1", touch_time (4));
  assert_settles_at (s, 6);
  assert_point (point_of (s->content, (Point){ 450, 300 }), 547 - 128 - 1000 * GLIDE_REACH, 302, 2);
}

static void
test_last_finger_of_a_pinch_throws_nothing (Subject *s, gconstpointer is_book)
{
  pinch_down (s->view, middle, 100);
  for (int spread = 140; spread <= 300; spread += 40)
    pinch_move (s->view, middle, spread);
  touch_post ("up %u 0", touch_time (4));
  for (int step = 1; step <= 3; step++)
    touch_post ("motion %u %d 300 1", touch_time (12), 550 + 20 * step);
  touch_send (s->view, "up %u 1", touch_time (4));
  assert_settles_at (s, 3);
  assert_point (point_of (s->content, middle), 460, 300, 1);
}

static void
assert_pinch_takes_hold (Subject *s, Point centre)
{
  double zoom = zoom_of (s->view);
  Point held = point_in (s->content, centre);

  pinch_move (s->view, centre, 150);
  g_assert_cmpfloat_with_epsilon (zoom_of (s->view), 1.5 * zoom, 1e-6);
  assert_point (point_of (s->content, held), centre.x, centre.y, 1);
  pinch_up (s->view);
  assert_settles_at (s, 1.5 * zoom);
}

static void
test_pinch_begins_late_in_a_drag (Subject *s, gconstpointer is_book)
{
  set_zoom (s, 2);
  hand_down (s->view, FINGER, 500, 400);
  hand_move (s->view, FINGER, -150, -100);
  assert_point (point_of (s->content, (Point){ 450, 350 }), 350, 300, 1);
  touch_send (s->view, "down %u 450 300 1", touch_time (16));
  assert_point (point_of (s->content, (Point){ 450, 350 }), 350, 300, 1);
  assert_pinch_takes_hold (s, middle);
}

static void
test_pinch_begins_in_a_glide (Subject *s, gconstpointer is_book)
{
  set_zoom (s, 4);
  touch_flick (s->view, 400, 400, 0, -1500);
  harness_wait_for_frame (s->view);
  pinch_down (s->view, middle, 100);
  assert_pinch_takes_hold (s, middle);
}

static void
test_pinch_begins_in_a_bounce (Subject *s, gconstpointer is_book)
{
  set_zoom (s, 1.5);
  touch_down (s->view, 400, 50);
  touch_move (s->view, 400, 590, 200);
  touch_up (s->view, 100);
  pinch_down (s->view, middle, 100);
  g_assert_cmpfloat (point_of (s->content, (Point){ 0 }).y, >, 20);
  assert_pinch_takes_hold (s, middle);
}

static void
test_pinch_resists_past_each_limit_and_springs_back (Subject *s, gconstpointer is_book)
{
  pinch_down (s->view, (Point){ 250, 200 }, 400);
  pinch_move (s->view, (Point){ 250, 200 }, 200);
  g_assert_cmpfloat_with_epsilon (zoom_of (s->view), pow (0.5, 0.3), 1e-6);
  pinch_up (s->view);
  assert_settles_at (s, 1);
  assert_point (point_of (s->content, (Point){ 0 }), 0, 0, 1e-6);

  pinch_down (s->view, middle, 40);
  pinch_move (s->view, middle, 640);
  g_assert_cmpfloat_with_epsilon (zoom_of (s->view), 8 * pow (2, 0.3), 1e-6);
  touch_send (s->view, "cancel %u", touch_time (10));
  assert_settles_at (s, 8);
  assert_point (point_of (s->content, middle), middle.x, middle.y, 1);
}

static void
test_pinch_presses_nothing (Subject *s, gconstpointer is_book)
{
  guint clicks = 0;

  set_content (s, gtk_button_new ());
  harness_count (s->content, "clicked", &clicks);
  pinch_down (s->view, middle, 100);
  g_assert_false (gtk_widget_get_state_flags (s->content) & GTK_STATE_FLAG_ACTIVE);
  assert_pinch_takes_hold (s, middle);
  g_assert_cmpuint (clicks, ==, 0);
  g_assert_false (gtk_widget_get_state_flags (s->content) & GTK_STATE_FLAG_ACTIVE);
  touch_tap (s->view, 400, 300);
  g_assert_cmpuint (clicks, ==, 1);
}

static void
test_touchpad_pinches_and_pans (Subject *s, gconstpointer is_book)
{
  hand_down (s->view, TOUCHPAD, 200, 150);
  touch_send (s->view, "pinch-begin %u", touch_time (10));
  for (int step = 1; step <= 4; step++)
    {
      touch_send (s->view, "pinch %u %g 10 -5", touch_time (16), 1 + step / 2.0);
      g_assert_cmpfloat (zoom_of (s->view), ==, 1 + step / 2.0);
      assert_point (point_of (s->content, (Point){ 200, 150 }), 200 + 10 * step, 150 - 5 * step,
                    0.1);
    }
  touch_send (s->view, "pinch %u 16 0 0", touch_time (100));
  g_assert_cmpfloat_with_epsilon (zoom_of (s->view), 8 * pow (2, 0.3), 1e-6);
  touch_send (s->view, "pinch-end %u 0", touch_time (100));
  assert_settles_at (s, 8);
  assert_point (point_of (s->content, (Point){ 200, 150 }), 240, 130, 1);
}

static void
test_control_and_wheel_zoom_about_the_pointer (Subject *s, gconstpointer is_book)
{
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", canvas_new (-1, 5000), NULL);

  set_content (s, scroller);
  hand_down (s->view, WHEEL, 200, 150);
  hold_control (s->view, TRUE);
  for (int notch = 0; notch < 3; notch++)
    touch_send (s->view, "wheel %u -1", touch_time (10));
  g_assert_cmpfloat (zoom_of (s->view), <, pow (1.3, 3));
  assert_settles_at (s, pow (1.3, 3));
  touch_send (s->view, "wheel %u 1", touch_time (10));
  assert_settles_at (s, pow (1.3, 2));
  assert_point (point_of (s->content, (Point){ 200, 150 }), 200, 150, 1);

  touch_send (s->view, "finger %u 0 -30", touch_time (10));
  g_assert_cmpfloat_with_epsilon (zoom_of (s->view), pow (1.3, 3), 1e-6);
  touch_send (s->view, "finger %u 0 300", touch_time (10));
  g_assert_cmpfloat (zoom_of (s->view), <, 1);
  touch_send (s->view, "stop %u", touch_time (10));
  assert_settles_at (s, 1);
  g_assert_cmpfloat (gtk_adjustment_get_value (
                         gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller))),
                     ==, 0);
}

static void
test_two_taps_zoom_in_and_back (Subject *s, gconstpointer is_book)
{
  for (gboolean by_finger = FALSE; by_finger <= TRUE; by_finger++)
    {
      tap_twice (s->view, by_finger, 300, 200);
      assert_settles_at (s, 2.5);
      assert_point (point_of (s->content, (Point){ 300, 200 }), 300, 200, 1);
      tap_twice (s->view, by_finger, 500, 500);
      assert_settles_at (s, 1);
    }

  touch_tap (s->view, 300, 200);
  touch_tap (s->view, 300, 200);
  assert_settles_at (s, 1);
}

static void
test_two_taps_stay_with_what_has_a_use_for_them (Subject *s, gconstpointer is_book)
{
  GtkWidget *button = put (s, gtk_button_new_with_label ("Button"), 300, 100);
  GtkWidget *label = put (
      s,
      g_object_new (GTK_TYPE_LABEL, "label", "Several selectable words", "selectable", TRUE, NULL),
      300, 300);
  guint clicks = 0;

  harness_count (button, "clicked", &clicks);
  for (gboolean by_finger = FALSE; by_finger <= TRUE; by_finger++)
    {
      tap_twice (s->view, by_finger, 320, 115);
      harness_wait (1000);
      tap_twice (s->view, by_finger, 320, 308);
      g_assert_true (by_finger || gtk_label_get_selection_bounds (GTK_LABEL (label), NULL, NULL));
      gtk_label_select_region (GTK_LABEL (label), 0, 0);
      assert_settles_at (s, 1);
    }
  g_assert_cmpuint (clicks, ==, 4);
}

static void
test_keys_and_actions_step (Subject *s, gconstpointer is_book)
{
  GtkWidget *button =
      put (s, g_object_new (GTK_TYPE_BUTTON, "action-name", "zoom.out", NULL), 0, 0);

  g_assert_false (gtk_widget_get_sensitive (button));
  touch_tap (s->view, 400, 300);
  hold_control (s->view, TRUE);
  key_press (s->view, KEY_EQUAL);
  key_press (s->view, KEY_KPPLUS);
  g_assert_true (gtk_widget_activate_action (s->view, "zoom.in", NULL));
  key_press (s->view, KEY_MINUS);
  assert_settles_at (s, 1.69);
  g_assert_true (gtk_widget_get_sensitive (button));
  assert_point (point_of (s->content, middle), middle.x, middle.y, 1);
  key_press (s->view, KEY_0);
  assert_settles_at (s, 1);
}

static void
test_input_is_the_applications_while_it_is_off (Subject *s, gconstpointer is_book)
{
  GtkWidget *window = GTK_WIDGET (s->window);
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) action = g_simple_action_new ("in", NULL);
  guint pinches = 0, activations = 0;

  set_zoom (s, 3);
  g_object_set (s->view, "max-zoom", 1.0, NULL);
  g_assert_cmpfloat (zoom_of (s->view), ==, 1);

  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (pinch));
  harness_count (pinch, "end", &pinches);
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
  gtk_widget_insert_action_group (window, "zoom", G_ACTION_GROUP (group));
  harness_count (action, "activate", &activations);

  hand_pinch (s->view, 400, 300, 0);
  tap_twice (s->view, TRUE, 400, 300);
  gtk_widget_activate_action (s->content, "zoom.in", NULL);
  assert_settles_at (s, 1);
  assert_point (point_of (s->content, (Point){ 0 }), 0, 0, 1e-6);
  g_assert_cmpuint (pinches, ==, 1);
  g_assert_cmpuint (activations, ==, 1);
}

static void
test_innermost_widget_gets_the_pinch (Subject *s, gconstpointer is_book)
{
  set_content (
      s, g_object_new (GTK_FX_TYPE_SCROLL_AREA, "max-zoom", 4.0, "child", gtk_fixed_new (), NULL));
  pinch_down (s->view, middle, 100);
  pinch_move (s->view, middle, 200);
  pinch_up (s->view);
  tap_twice (s->view, TRUE, 400, 300);
  assert_settles_at (s, 1);
  g_assert_cmpfloat (zoom_of (s->content), ==, 1);

  hand_down (s->view, WHEEL, 400, 300);
  hold_control (s->view, TRUE);
  touch_send (s->view, "wheel %u -1", touch_time (10));
  assert_settles_at (s, 1);
  g_assert_cmpfloat (zoom_of (s->content), ==, 1.3);

  GtkGesture *own = gtk_gesture_zoom_new ();
  guint pinches = 0;

  set_content (s, gtk_fixed_new ());
  gtk_widget_add_controller (s->content, GTK_EVENT_CONTROLLER (own));
  harness_count (own, "end", &pinches);
  hand_pinch (s->view, 400, 300, 0);
  assert_settles_at (s, 1);
  g_assert_cmpuint (pinches, ==, 1);
}

static void
test_with_animations_off_it_jumps (Subject *s, gconstpointer is_book)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  zoom_to (s, 3, 100, 100);
  g_assert_cmpfloat (zoom_of (s->view), ==, 3);
  pinch_down (s->view, middle, 400);
  pinch_move (s->view, middle, 40);
  g_assert_cmpfloat (zoom_of (s->view), ==, 1);
  assert_point (point_of (s->content, (Point){ 0 }), 0, 0, 1e-6);
  pinch_up (s->view);
}

static void
test_bad_zoom_is_refused_or_clamped (Subject *s, gconstpointer is_book)
{
  guint notified = 0;

  set_zoom (s, 2);
  harness_count (s->view, "notify::zoom", &notified);
  for (int i = 0; i < 2; i++)
    {
      g_test_expect_message ("GtkFx", G_LOG_LEVEL_WARNING, "*not a finite number*");
      zoom_to (s, i == 0 ? NAN : INFINITY, 0, 0);
      g_test_assert_expected_messages ();
    }
  assert_settles_at (s, 2);
  g_assert_cmpuint (notified, ==, 0);

  set_zoom (s, 1e300);
  g_assert_cmpfloat (zoom_of (s->view), ==, 8);
  set_zoom (s, -3);
  set_zoom (s, 0);
  g_assert_cmpfloat (zoom_of (s->view), ==, 1);
  g_assert_cmpuint (notified, ==, 2);
  g_signal_handlers_disconnect_by_data (s->view, &notified);
}

static void
test_slider_bound_both_ways_does_not_stop_it (Subject *s, gconstpointer is_book)
{
  g_autoptr (GtkAdjustment) slider = g_object_ref_sink (gtk_adjustment_new (1, 1, 8, 0, 0, 0));

  g_object_bind_property (s->view, "zoom", slider, "value", G_BINDING_BIDIRECTIONAL);
  zoom_to (s, 4, 100, 100);
  assert_settles_at (s, 4);
  assert_point (point_of (s->content, (Point){ 100, 100 }), 100, 100, 1);
  gtk_adjustment_set_value (slider, 2);
  g_assert_cmpfloat (zoom_of (s->view), ==, 2);
}

static void
test_click_and_popover_land_where_things_are_drawn (Subject *s, gconstpointer is_book)
{
  GtkWidget *button = put (s,
                           g_object_new (GTK_TYPE_BUTTON, "width-request", 100, "height-request",
                                         60, "css-name", "plain", NULL),
                           350, 270);
  GtkWidget *popover = gtk_popover_new ();
  GdkRectangle pointing;
  guint clicks = 0;

  harness_count (button, "clicked", &clicks);
  set_zoom (s, 4);
  hand_tap (s->view, MOUSE, 210, 190);
  hand_tap (s->view, MOUSE, 190, 190);
  g_assert_cmpuint (clicks, ==, 1);

  gtk_widget_set_parent (popover, button);
  gtk_popover_set_pointing_to (GTK_POPOVER (popover), &(GdkRectangle){ 80, 50, 0, 0 });
  gtk_popover_popup (GTK_POPOVER (popover));
  harness_wait (100);

  /* The test compositor puts a popup's corner at its anchor. */
  GdkPopup *popup = GDK_POPUP (gtk_native_get_surface (GTK_NATIVE (popover)));

  g_assert_cmpfloat_with_epsilon (gdk_popup_get_position_x (popup), 520, 16);
  g_assert_cmpfloat_with_epsilon (gdk_popup_get_position_y (popup), 380, 16);
  gtk_popover_popdown (GTK_POPOVER (popover));
  g_assert_true (gtk_popover_get_pointing_to (GTK_POPOVER (popover), &pointing));
  g_assert_cmpint (pointing.x, ==, 80);
  gtk_widget_unparent (popover);
}

static void
test_focus_and_cursor_are_kept_in_view (Subject *s, gconstpointer is_book)
{
  GtkWidget *entry = put (s, g_object_new (GTK_TYPE_ENTRY, "width-request", 700, NULL), 20, 20);
  GtkWidget *button = put (s, gtk_button_new (), 700, 500);

  gtk_widget_grab_focus (s->view);
  set_zoom (s, 4);
  gtk_widget_grab_focus (button);
  harness_skip_to_quiet (s->view);

  Point corner = point_of (button, (Point){ 0 });

  g_assert_true (corner.x > 600 && corner.x < 800 && corner.y > 400 && corner.y < 600);

  gtk_widget_grab_focus (entry);
  harness_wait (1000);
  corner = point_of (entry, (Point){ 0 });
  g_assert_true (fabs (corner.x) < 40 && corner.y >= -40 && corner.y < 100);

  gtk_editable_set_text (GTK_EDITABLE (entry),
                         "A line that is a good deal longer than a quarter of the window");
  gtk_editable_set_position (GTK_EDITABLE (entry), -1);
  harness_wait (1000);
  g_assert_cmpfloat (point_of (entry, (Point){ 0 }).x, <, -500);
}

static void
test_hiding_in_mid_pinch_ends_it (Subject *s, gconstpointer is_book)
{
  pinch_down (s->view, middle, 40);
  pinch_move (s->view, middle, 640);
  gtk_widget_hide (s->view);
  pinch_up (GTK_WIDGET (s->window));
  g_assert_cmpfloat (zoom_of (s->view), ==, 8);
  gtk_widget_show (s->view);
  set_zoom (s, 2);
  pinch_down (s->view, middle, 100);
  assert_pinch_takes_hold (s, middle);
}

int
main (int argc, char **argv)
{
  touch_start ();
  harness_init (&argc, &argv);
  add_for_both ("/zoom/content-stays-under-two-fingers-that-also-pan",
                test_content_stays_under_two_fingers_that_also_pan);
  add_for_both ("/zoom/finger-that-is-left-drags-on-with-no-jump",
                test_finger_that_is_left_drags_on_with_no_jump);
  add_for_both ("/zoom/last-finger-of-a-pinch-throws-nothing",
                test_last_finger_of_a_pinch_throws_nothing);
  add_for_both ("/zoom/pinch-begins-late-in-a-drag", test_pinch_begins_late_in_a_drag);
  add_for_both ("/zoom/pinch-begins-in-a-glide", test_pinch_begins_in_a_glide);
  add_for_both ("/zoom/pinch-begins-in-a-bounce", test_pinch_begins_in_a_bounce);
  add_for_both ("/zoom/pinch-resists-past-each-limit-and-springs-back",
                test_pinch_resists_past_each_limit_and_springs_back);
  add_for_both ("/zoom/pinch-presses-nothing", test_pinch_presses_nothing);
  add_for_both ("/zoom/touchpad-pinches-and-pans", test_touchpad_pinches_and_pans);
  add_for_both ("/zoom/control-and-wheel-zoom-about-the-pointer",
                test_control_and_wheel_zoom_about_the_pointer);
  add_for_both ("/zoom/two-taps-zoom-in-and-back", test_two_taps_zoom_in_and_back);
  add_for_both ("/zoom/two-taps-stay-with-what-has-a-use-for-them",
                test_two_taps_stay_with_what_has_a_use_for_them);
  add_for_both ("/zoom/keys-and-actions-step", test_keys_and_actions_step);
  add_for_both ("/zoom/input-is-the-applications-while-it-is-off",
                test_input_is_the_applications_while_it_is_off);
  add_for_both ("/zoom/innermost-widget-gets-the-pinch", test_innermost_widget_gets_the_pinch);
  add_for_both ("/zoom/with-animations-off-it-jumps", test_with_animations_off_it_jumps);
  add_for_both ("/zoom/bad-zoom-is-refused-or-clamped", test_bad_zoom_is_refused_or_clamped);
  add_for_both ("/zoom/slider-bound-both-ways-does-not-stop-it",
                test_slider_bound_both_ways_does_not_stop_it);
  add_for_both ("/zoom/click-and-popover-land-where-things-are-drawn",
                test_click_and_popover_land_where_things_are_drawn);
  add_for_both ("/zoom/focus-and-cursor-are-kept-in-view", test_focus_and_cursor_are_kept_in_view);
  add_for_both ("/zoom/hiding-in-mid-pinch-ends-it", test_hiding_in_mid_pinch_ends_it);

  int status = g_test_run ();

  touch_stop ();
  return status;
}
