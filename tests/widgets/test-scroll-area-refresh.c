/* Pull to refresh. */
#include "area-fixture.h"
#include "hand.h"
#include "touch.h"

#include <linux/input-event-codes.h>

static guint refreshes;

static void
allow_refresh (AreaFixture *f)
{
  refreshes = 0;
  gtk_fx_scroll_area_set_can_refresh (f->area, TRUE);
  harness_count (f->area, "refresh", &refreshes);
}

/* How far its foot is below the top, or 0 if it is not there. */
static double
get_indicator_depth (AreaFixture *f)
{
  GtkWidget *indicator = harness_find (f->widget, GTK_TYPE_DRAWING_AREA);
  graphene_rect_t bounds;

  return indicator && gtk_widget_get_mapped (indicator)
                 && gtk_widget_compute_bounds (indicator, f->widget, &bounds)
             ? bounds.origin.y + bounds.size.height
             : 0;
}

static void
pull (AreaFixture *f, Device device, int distance)
{
  hand_down (f->widget, device, 400, 100);
  hand_move (f->widget, device, 0, distance);
  touch_time (200);
  hand_up (f->widget, device);
}

static void
finish (AreaFixture *f)
{
  gtk_fx_scroll_area_set_refreshing (f->area, FALSE);
  harness_skip_to_quiet (f->widget);
  g_assert_cmpfloat (get_indicator_depth (f), ==, 0);
}

static void
test_pull_by_any_hand_emits_once (AreaFixture *f, gconstpointer data)
{
  allow_refresh (f);
  for (Device device = FINGER; device <= TOUCHPAD; device++)
    {
      hand_down (f->widget, device, 400, 100);
      hand_move (f->widget, device, 0, 80);

      double depth = get_indicator_depth (f);

      g_assert_cmpfloat (depth, >, 10);
      hand_move (f->widget, device, 0, 120);
      g_assert_cmpfloat (get_indicator_depth (f), >, depth + 20);
      g_assert_cmpuint (refreshes, ==, device);
      hand_up (f->widget, device);
      g_assert_cmpuint (refreshes, ==, device + 1);
      g_assert_true (gtk_fx_scroll_area_get_refreshing (f->area));

      pull (f, device, 300);
      area_wait_for_rest (f);
      g_assert_cmpuint (refreshes, ==, device + 1);
      g_assert_cmpfloat (get_indicator_depth (f), ==, 52);
      finish (f);
    }
}

static void
test_nothing_else_at_the_top_emits (AreaFixture *f, gconstpointer data)
{
  allow_refresh (f);
  pull (f, FINGER, 100);
  area_wait_for_rest (f);

  hand_down (f->widget, FINGER, 400, 100);
  hand_move (f->widget, FINGER, 0, 300);
  touch_send (f->widget, "cancel %u", touch_time (10));
  area_wait_for_rest (f);

  touch_down (f->widget, 400, 100);
  touch_move (f->widget, 400, 400, 200);
  touch_move (f->widget, 400, 150, 200);
  touch_up (f->widget, 100);

  area_jump (f, 500);
  gtk_fx_scroll_area_fling (f->area, 0, -20000);
  area_wait_for_rest (f);
  for (int notch = 0; notch < 5; notch++)
    hand_swipe (f->widget, WHEEL, 400, 100, 0, 1);

  gtk_fx_scroll_area_set_can_refresh (f->area, FALSE);
  pull (f, FINGER, 300);
  harness_skip_to_quiet (f->widget);
  g_assert_cmpuint (refreshes, ==, 0);
  g_assert_cmpfloat (get_indicator_depth (f), ==, 0);
}

static void
test_empty_list_can_be_pulled (AreaFixture *f, gconstpointer data)
{
  area_set_child (f, gtk_list_view_new (NULL, NULL));
  allow_refresh (f);
  pull (f, MOUSE, 200);
  g_assert_cmpuint (refreshes, ==, 1);
  g_assert_false (gtk_widget_get_mapped (gtk_fx_scroll_area_get_vscrollbar (f->area)));
}

static void
test_pull_outlasts_a_tremor_with_animations_off (AreaFixture *f, gconstpointer data)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  allow_refresh (f);
  touch_down (f->widget, 400, 100);
  touch_move (f->widget, 400, 400, 200);
  touch_move (f->widget, 400, 390, 200);
  g_assert_cmpfloat (area_value (f), ==, 0);
  touch_up (f->widget, 100);
  g_assert_cmpuint (refreshes, ==, 1);
  harness_wait_for_quiet (f->widget);
  g_assert_cmpfloat (get_indicator_depth (f), ==, 52);
}

static void
test_key_and_action_refresh (AreaFixture *f, gconstpointer data)
{
  gtk_widget_grab_focus (f->widget);
  harness_count (f->area, "refresh", &refreshes);
  refreshes = 0;
  key_press (f->widget, KEY_F5);
  g_assert_cmpuint (refreshes, ==, 0);

  gtk_fx_scroll_area_set_can_refresh (f->area, TRUE);
  key_press (f->widget, KEY_F5);
  key_press (f->widget, KEY_F5);
  g_assert_cmpuint (refreshes, ==, 1);
  finish (f);
  gtk_widget_activate_action (f->widget, "scroll.refresh", NULL);
  g_assert_cmpuint (refreshes, ==, 2);
  finish (f);

  gtk_fx_scroll_area_set_refreshing (f->area, TRUE);
  WAIT_UNTIL (get_indicator_depth (f) == 52);
  g_assert_cmpuint (refreshes, ==, 2);
}

static void
finish_at_once (GtkFxScrollArea *area)
{
  gtk_fx_scroll_area_set_refreshing (area, FALSE);
}

static void
test_handler_may_finish_at_once (AreaFixture *f, gconstpointer data)
{
  allow_refresh (f);
  g_signal_connect (f->area, "refresh", G_CALLBACK (finish_at_once), NULL);
  pull (f, FINGER, 300);
  harness_skip_to_quiet (f->widget);
  g_assert_cmpuint (refreshes, ==, 1);
  g_assert_cmpfloat (get_indicator_depth (f), ==, 0);
}

int
main (int argc, char **argv)
{
  touch_start ();
  harness_init (&argc, &argv);
  area_add ("/scroll-area/refresh/pull-by-any-hand-emits-once", test_pull_by_any_hand_emits_once);
  area_add ("/scroll-area/refresh/nothing-else-at-the-top-emits",
            test_nothing_else_at_the_top_emits);
  area_add ("/scroll-area/refresh/empty-list-can-be-pulled", test_empty_list_can_be_pulled);
  area_add ("/scroll-area/refresh/pull-outlasts-a-tremor-with-animations-off",
            test_pull_outlasts_a_tremor_with_animations_off);
  area_add ("/scroll-area/refresh/key-and-action-refresh", test_key_and_action_refresh);
  area_add ("/scroll-area/refresh/handler-may-finish-at-once", test_handler_may_finish_at_once);

  int status = g_test_run ();

  touch_stop ();
  return status;
}
