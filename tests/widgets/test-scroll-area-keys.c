/* Keys and the focus. A step is a tenth of the view, and a page nine tenths. */
#include "area-fixture.h"
#include "touch.h"

#include <linux/input-event-codes.h>

#define CONTROL_MASK 4

static void
press_with_control (AreaFixture *f, int code)
{
  touch_send (f->widget, "modifiers %u %d", touch_time (10), CONTROL_MASK);
  key_press (f->widget, code);
  touch_send (f->widget, "modifiers %u 0", touch_time (10));
}

static GtkWidget *
put_button (AreaFixture *f, int y)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "height-request", 100, NULL);

  gtk_fixed_put (GTK_FIXED (f->canvas), button, 0, y);
  harness_wait_for_frame (f->widget);
  return button;
}

static void
test_keys_scroll_content_that_cannot_have_the_focus (AreaFixture *f, gconstpointer data)
{
  g_assert_true (gtk_widget_is_focus (f->widget));
  key_press (f->widget, KEY_PAGEDOWN);
  key_press (f->widget, KEY_PAGEDOWN);
  key_press (f->widget, KEY_DOWN);
  assert_rests_at (f, 1140, 0);
  key_press (f->widget, KEY_END);
  assert_rests_at (f, CANVAS_LENGTH - 600, 0);
  key_press (f->widget, KEY_KP9);
  assert_rests_at (f, CANVAS_LENGTH - 1140, 0);
  key_press (f->widget, KEY_HOME);
  assert_rests_at (f, 0, 0);
  g_assert_cmpfloat (area_get_peak (f), ==, 0);
}

static void
test_control_scrolls_sideways_and_by_steps (AreaFixture *f, gconstpointer data)
{
  area_set_child (f, canvas_new (CANVAS_LENGTH, CANVAS_LENGTH));
  gtk_widget_grab_focus (put_button (f, 0));
  press_with_control (f, KEY_PAGEDOWN);
  press_with_control (f, KEY_LEFT);
  press_with_control (f, KEY_DOWN);
  key_press (f->widget, KEY_DOWN);
  assert_rests_at (f, 60, 0);
  g_assert_cmpfloat (gtk_adjustment_get_value (f->across), ==, 720 - 80);
}

static void
test_focus_is_scrolled_to_smoothly (AreaFixture *f, gconstpointer data)
{
  GtkWidget *near = put_button (f, 0), *far = put_button (f, 3000);

  gtk_widget_grab_focus (near);
  key_press (f->widget, KEY_TAB);
  g_assert_true (gtk_widget_is_focus (far));
  assert_rests_at (f, 2500, 0);

  gtk_widget_grab_focus (near);
  g_assert_cmpfloat (area_value (f), ==, 2500);
  assert_rests_at (f, 0, 0);
}

static void
test_control_tab_leaves_the_area (AreaFixture *f, gconstpointer data)
{
  GtkWidget *first = put_button (f, 0), *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *outside = gtk_button_new ();
  g_autoptr (GtkWidget) held = g_object_ref (f->widget);

  put_button (f, 200);
  gtk_window_set_child (f->window, box);
  gtk_box_append (GTK_BOX (box), held);
  gtk_box_append (GTK_BOX (box), outside);
  gtk_widget_grab_focus (first);
  press_with_control (f, KEY_TAB);
  g_assert_true (gtk_widget_is_focus (outside));
}

static void
test_list_keeps_its_own_keys (AreaFixture *f, gconstpointer data)
{
  area_set_child (f, gtk_list_view_new (numbered_rows_new (1000), row_factory_new (60)));
  gtk_widget_child_focus (f->canvas, GTK_DIR_TAB_FORWARD);
  key_press (f->widget, KEY_END);
  area_wait_for_rest (f);
  g_assert_true (
      gtk_selection_model_is_selected (gtk_list_view_get_model (GTK_LIST_VIEW (f->canvas)), 999));
  g_assert_cmpfloat_with_epsilon (area_value (f), adjustment_get_end (f->down),
                                  row_height (999, 60));
}

static void
test_new_focus_in_view_ends_the_move_to_the_old (AreaFixture *f, gconstpointer data)
{
  GtkWidget *near = put_button (f, 0), *far = put_button (f, 3000);

  gtk_widget_grab_focus (far);
  gtk_widget_grab_focus (near);
  assert_rests_at (f, 0, 0);
}

static void
load_more_near_the_end (GtkAdjustment *adjustment, GtkWidget *canvas)
{
  if (gtk_adjustment_get_value (adjustment) > adjustment_get_end (adjustment) - 300)
    gtk_widget_set_size_request (canvas, -1, (int) gtk_adjustment_get_upper (adjustment) + 2000);
}

static void
test_end_does_not_chase_content_that_keeps_loading (AreaFixture *f, gconstpointer data)
{
  g_signal_connect_object (f->down, "value-changed", G_CALLBACK (load_more_near_the_end), f->canvas,
                           0);
  key_press (f->widget, KEY_END);
  assert_rests_at (f, CANVAS_LENGTH - 600, 0);
}

static void
test_key_that_the_child_takes_stops_a_glide (AreaFixture *f, gconstpointer data)
{
  area_set_child (f, gtk_list_view_new (numbered_rows_new (1000), row_factory_new (0)));
  gtk_widget_child_focus (f->canvas, GTK_DIR_TAB_FORWARD);
  gtk_fx_scroll_area_set_friction (f->area, ENDLESS_FRICTION);
  gtk_fx_scroll_area_fling (f->area, 0, 300);
  WAIT_UNTIL (area_value (f) > 100);
  key_press (f->widget, KEY_DOWN);
  g_assert_false (gtk_fx_scroll_area_get_scrolling (f->area));
}

int
main (int argc, char **argv)
{
  touch_start ();
  harness_init (&argc, &argv);
  area_add ("/scroll-area/keys/keys-scroll-content-that-cannot-have-the-focus",
            test_keys_scroll_content_that_cannot_have_the_focus);
  area_add ("/scroll-area/keys/control-scrolls-sideways-and-by-steps",
            test_control_scrolls_sideways_and_by_steps);
  area_add ("/scroll-area/keys/focus-is-scrolled-to-smoothly", test_focus_is_scrolled_to_smoothly);
  area_add ("/scroll-area/keys/control-tab-leaves-the-area", test_control_tab_leaves_the_area);
  area_add ("/scroll-area/keys/list-keeps-its-own-keys", test_list_keeps_its_own_keys);
  area_add ("/scroll-area/keys/new-focus-in-view-ends-the-move-to-the-old",
            test_new_focus_in_view_ends_the_move_to_the_old);
  area_add ("/scroll-area/keys/end-does-not-chase-content-that-keeps-loading",
            test_end_does_not_chase_content_that_keeps_loading);
  area_add ("/scroll-area/keys/key-that-the-child-takes-stops-a-glide",
            test_key_that_the_child_takes_stops_a_glide);

  int status = g_test_run ();

  touch_stop ();
  return status;
}
