/* A scroll area drives the scrolled window that a widget of libadwaita keeps inside. */
#include "area-fixture.h"
#include "hand.h"
#include "screen.h"
#include "touch.h"

#include <adwaita.h>

static GtkWidget *
page_new (void)
{
  GtkWidget *page = adw_preferences_page_new (), *group = adw_preferences_group_new ();

  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), canvas_new (-1, 5000));
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), ADW_PREFERENCES_GROUP (group));
  return page;
}

static GtkScrolledWindow *
window_of (GtkWidget *page)
{
  return GTK_SCROLLED_WINDOW (harness_find (page, GTK_TYPE_SCROLLED_WINDOW));
}

static double
offset_of (GtkWidget *page)
{
  return gtk_adjustment_get_value (gtk_scrolled_window_get_vadjustment (window_of (page)));
}

static void
follow_adjustments (AreaFixture *f)
{
  f->across = gtk_fx_scroll_area_get_hadjustment (f->area);
  f->down = gtk_fx_scroll_area_get_vadjustment (f->area);
}

static void
adopt (AreaFixture *f, GtkWidget *host)
{
  g_signal_connect_swapped (f->area, "notify::vadjustment", G_CALLBACK (follow_adjustments), f);
  gtk_fx_scroll_area_set_adopt_scroller (f->area, TRUE);
  area_set_child (f, host);
}

static void
drag_and_rest (AreaFixture *f, Device device, int distance)
{
  hand_down (f->widget, device, 400, 300);
  hand_move (f->widget, device, 0, distance);
  touch_time (1000);
  hand_up (f->widget, device);
  area_wait_for_rest (f);
}

static void
test_each_device_scrolls_it_once (AreaFixture *f, gconstpointer data)
{
  GtkWidget *page = page_new ();

  adopt (f, page);
  g_assert_true (gtk_fx_scroll_area_get_child (f->area) == page);
  drag_and_rest (f, FINGER, -200);
  g_assert_cmpfloat (offset_of (page), ==, 200);
  drag_and_rest (f, MOUSE, -200);
  g_assert_cmpfloat (offset_of (page), ==, 400);
  drag_and_rest (f, WHEEL, -1);
  g_assert_cmpfloat_with_epsilon (offset_of (page), 471.14, 0.01);
  drag_and_rest (f, TOUCHPAD, -200);
  g_assert_cmpfloat_with_epsilon (offset_of (page), 671, 5);

  area_jump (f, 0);
  touch_flick (f->widget, 400, 400, 0, -1800);
  area_wait_for_rest (f);
  g_assert_cmpfloat_with_epsilon (offset_of (page), 180 + 1800 * GLIDE_REACH, 2);
}

static void
test_its_content_bounces_and_stretches (AreaFixture *f, gconstpointer data)
{
  adopt (f, page_new ());

  GtkWidget *group = harness_find (f->canvas, ADW_TYPE_PREFERENCES_GROUP);
  graphene_rect_t rest, pulled;

  g_assert_true (gtk_widget_compute_bounds (group, f->widget, &rest));
  for (int stretches = FALSE; stretches <= TRUE; stretches++)
    {
      gtk_fx_scroll_area_set_overscroll_style (f->area, stretches ? GTK_FX_OVERSCROLL_STYLE_STRETCH
                                                                  : GTK_FX_OVERSCROLL_STYLE_BOUNCE);
      hand_down (f->widget, FINGER, 400, 100);
      hand_move (f->widget, FINGER, 0, 300);
      gtk_widget_queue_resize (group);
      harness_wait_for_frame (f->widget);
      g_assert_true (gtk_widget_compute_bounds (group, f->widget, &pulled));
      g_assert_cmpfloat_with_epsilon (pulled.size.height / rest.size.height,
                                      stretches ? 1 + 109.0 / 1200 : 1, 0.001);
      g_assert_cmpfloat_with_epsilon (pulled.origin.y - rest.origin.y,
                                      stretches ? rest.origin.y * 109 / 1200 : 109, 0.5);
      hand_up (f->widget, FINGER);
      area_wait_for_rest (f);
      g_assert_true (gtk_widget_compute_bounds (group, f->widget, &pulled));
      g_assert_true (graphene_rect_equal (&pulled, &rest));
    }
}

/* Before libadwaita 1.3 the page has no method for it. */
static void
scroll_to_top (GtkWidget *page)
{
#if ADW_CHECK_VERSION(1, 3, 0)
  adw_preferences_page_scroll_to_top (ADW_PREFERENCES_PAGE (page));
#else
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (window_of (page)), 0);
#endif
}

static void
test_calls_of_the_host_go_on_working (AreaFixture *f, gconstpointer data)
{
  adopt (f, page_new ());
  gtk_fx_scroll_area_scroll_to (f->area, 0, 1000);
  assert_rests_at (f, 1000, 0);
  scroll_to_top (f->canvas);
  assert_rests_at (f, 0, 0);

  area_jump (f, 1000);
  gtk_fx_scroll_area_fling (f->area, 0, 3000);
  WAIT_UNTIL (area_value (f) > 1100);
  scroll_to_top (f->canvas);
  harness_wait (200);
  g_assert_cmpfloat (offset_of (f->canvas), ==, 0);
}

static void
test_it_follows_the_page_that_is_shown (AreaFixture *f, gconstpointer data)
{
  GtkWidget *stack = adw_view_stack_new (), *first = page_new (), *second = page_new ();

  adw_view_stack_add (ADW_VIEW_STACK (stack), first);
  adw_view_stack_add (ADW_VIEW_STACK (stack), second);
  adopt (f, stack);
  drag_and_rest (f, MOUSE, -200);
  adw_view_stack_set_visible_child (ADW_VIEW_STACK (stack), second);
  harness_wait_for_frame (f->widget);
  drag_and_rest (f, MOUSE, -100);
  g_assert_cmpfloat (offset_of (first), ==, 200);
  g_assert_cmpfloat (offset_of (second), ==, 100);
  g_assert_true (gtk_scrolled_window_get_kinetic_scrolling (window_of (first)));
}

static void
test_scroller_is_handed_back_whole (AreaFixture *f, gconstpointer data)
{
  g_autoptr (GtkWidget) page = g_object_ref_sink (page_new ());
  GtkWidget *window = GTK_WIDGET (f->window);

  adopt (f, page);
  drag_and_rest (f, MOUSE, -200);
  gtk_fx_scroll_area_set_child (f->area, NULL);
  gtk_window_set_child (f->window, page);
  harness_wait_for_frame (window);
  g_assert_cmpfloat (offset_of (page), ==, 200);

  hand_swipe (window, WHEEL, 400, 300, 0, -1);
  harness_skip_to_quiet (window);
  g_assert_cmpfloat_with_epsilon (offset_of (page), 271, 1);
  hand_swipe (window, FINGER, 400, 300, 0, -200);
  g_assert_cmpfloat (offset_of (page), >, 400);
}

static void
test_it_may_be_asked_for_after_the_child (AreaFixture *f, gconstpointer data)
{
  GtkWidget *page = page_new ();

  area_set_child (f, page);
  adopt (f, page);
  drag_and_rest (f, MOUSE, -200);
  g_assert_cmpfloat (offset_of (page), ==, 200);

  gtk_fx_scroll_area_set_adopt_scroller (f->area, FALSE);
  harness_wait_for_frame (f->widget);
  drag_and_rest (f, MOUSE, -200);
  g_assert_cmpfloat (offset_of (page), ==, 200);
}

static void
test_it_keeps_its_size_and_its_look (AreaFixture *f, gconstpointer data)
{
  GtkWidget *window = GTK_WIDGET (f->window);

  adopt (f, page_new ());
  touch_send (window, "move %u 0 0", touch_time (10));
  harness_wait (3000);

  g_autoptr (Shot) ours = shot_render (window);
  GtkRequisition our_size, stock_size;

  gtk_widget_get_preferred_size (f->widget, NULL, &our_size);
  gtk_window_set_child (f->window, page_new ());
  harness_wait (3000);

  g_autoptr (Shot) stock = shot_render (window);

  gtk_widget_get_preferred_size (gtk_window_get_child (f->window), NULL, &stock_size);
  g_assert_cmpmem (&our_size, sizeof our_size, &stock_size, sizeof stock_size);
  g_assert_cmpint (shot_count_differences (stock, ours, 0), ==, 0);
}

int
main (int argc, char **argv)
{
  touch_start ();
  harness_init (&argc, &argv);
  adw_init ();
  area_add ("/adoption/each-device-scrolls-it-once", test_each_device_scrolls_it_once);
  area_add ("/adoption/its-content-bounces-and-stretches", test_its_content_bounces_and_stretches);
  area_add ("/adoption/calls-of-the-host-go-on-working", test_calls_of_the_host_go_on_working);
  area_add ("/adoption/it-follows-the-page-that-is-shown", test_it_follows_the_page_that_is_shown);
  area_add ("/adoption/scroller-is-handed-back-whole", test_scroller_is_handed_back_whole);
  area_add ("/adoption/it-may-be-asked-for-after-the-child",
            test_it_may_be_asked_for_after_the_child);
  area_add ("/adoption/it-keeps-its-size-and-its-look", test_it_keeps_its_size_and_its_look);

  int status = g_test_run ();

  touch_stop ();
  return status;
}
