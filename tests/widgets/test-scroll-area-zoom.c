/* Each kind of child, the adjustments and the scrollbars under a zoom. */
#include "area-fixture.h"
#include "hand.h"
#include "screen.h"
#include "touch.h"
#include "zooming.h"

#include <linux/input-event-codes.h>
#include <math.h>

static const Point middle = { 400, 300 };

static void
set_zoom (AreaFixture *f, double zoom)
{
  g_object_set (f->area, "min-zoom", 0.1, "max-zoom", 16.0, "zoom", zoom, NULL);
  area_wait_for_rest (f);
}

static GtkWidget *
label_at (AreaFixture *f, Point point)
{
  GtkWidget *picked = gtk_widget_pick (f->widget, point.x, point.y, GTK_PICK_DEFAULT);
  GtkWidget *label = picked ? harness_find (picked, GTK_TYPE_LABEL) : NULL;

  g_assert_nonnull (label);
  return label;
}

static int
row_at (AreaFixture *f, Point point)
{
  return (int) g_ascii_strtoll (gtk_label_get_text (GTK_LABEL (label_at (f, point))), NULL, 10);
}

static guint
count_children (GtkWidget *widget)
{
  g_autoptr (GListModel) children = gtk_widget_observe_children (widget);

  return g_list_model_get_n_items (children);
}

static void
test_adjustments_count_in_pixels_of_the_view (AreaFixture *f, gconstpointer data)
{
  guint edges = 0;

  area_jump (f, 1000);
  set_zoom (f, 2);
  g_assert_true (gtk_fx_scroll_area_get_vadjustment (f->area) == f->down);
  g_assert_cmpfloat (gtk_adjustment_get_upper (f->down), ==, 2 * CANVAS_LENGTH);
  g_assert_cmpfloat (gtk_adjustment_get_page_size (f->down), ==, 600);
  g_assert_cmpfloat (area_value (f), ==, 2300);
  g_assert_cmpfloat (gtk_adjustment_get_upper (f->across), ==, 1600);
  g_assert_cmpfloat (gtk_adjustment_get_value (f->across), ==, 400);
  g_assert_true (gtk_widget_get_mapped (gtk_fx_scroll_area_get_hscrollbar (f->area)));

  gtk_adjustment_set_value (f->across, 101);
  area_jump (f, 5001);
  assert_point (point_of (f->canvas, (Point){ 0 }), -101, -5001, 0.01);

  harness_count (f->area, "edge-reached", &edges);
  gtk_fx_scroll_area_scroll_to (f->area, 300, G_MAXDOUBLE);
  assert_rests_at (f, 2 * CANVAS_LENGTH - 600, 0);
  assert_point (point_of (f->canvas, (Point){ 0, CANVAS_LENGTH }), -300, 600, 0.1);
  g_assert_cmpuint (edges, ==, 1);
  g_signal_handlers_disconnect_by_data (f->area, &edges);

  area_jump (f, 2300);
  g_object_set (f->area, "min-zoom", 1.0, "max-zoom", 1.0, NULL);
  assert_rests_at (f, 1000, 0);
  g_assert_cmpfloat (gtk_adjustment_get_upper (f->down), ==, CANVAS_LENGTH);
  g_assert_true (
      gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (gtk_fx_scroll_area_get_child (f->area)))
      == f->down);
  g_assert_false (gtk_widget_get_mapped (gtk_fx_scroll_area_get_hscrollbar (f->area)));
}

static void
test_small_content_is_centred (AreaFixture *f, gconstpointer data)
{
  area_set_child (f, canvas_new (2000, 3000));
  set_zoom (f, 0.25);
  g_assert_cmpfloat (gtk_adjustment_get_upper (f->down), ==, 750);
  g_assert_cmpfloat (gtk_adjustment_get_value (f->across), ==, 0);
  area_jump (f, 150);
  assert_point (point_of (f->canvas, (Point){ 2000, 3000 }), 650, 600, 0.01);
  g_assert_true (gtk_widget_pick (f->widget, 645, 590, GTK_PICK_DEFAULT) == f->canvas);

  set_zoom (f, 0.1);
  assert_point (point_of (f->canvas, (Point){ 0 }), 300, 150, 0.01);
  g_assert_false (gtk_widget_get_mapped (gtk_fx_scroll_area_get_vscrollbar (f->area)));

  gtk_widget_set_size_request (f->canvas, 1000, 1000);
  harness_wait_for_frame (f->widget);
  assert_point (point_of (f->canvas, (Point){ 0 }), 350, 250, 0.01);
}

static void
test_bars_beside_a_picture_are_not_panned_to (AreaFixture *f, gconstpointer data)
{
  g_autoptr (GdkTexture) portrait = ramp_texture_new (100, 300);

  area_set_child (f, gtk_picture_new_for_paintable (GDK_PAINTABLE (portrait)));
  set_zoom (f, 1);
  gtk_fx_scroll_area_zoom_to (f->area, 2, 320, 0);
  area_wait_for_rest (f);
  assert_point (point_of (f->canvas, (Point){ 400, 0 }), 400, 0, 0.01);

  set_zoom (f, 8);
  g_assert_cmpfloat (gtk_adjustment_get_upper (f->across), ==, 1600);
  gtk_fx_scroll_area_scroll_to (f->area, 0, 0);
  area_wait_for_rest (f);
  assert_point (point_of (f->canvas, (Point){ 300, 0 }), 0, 0, 0.01);
}

static void
test_list_stays_virtual_and_under_the_fingers (AreaFixture *f, gconstpointer data)
{
  static const double spreads[] = { 260, 450, 700, 500, 210, 150, 70, 110, 400 };

  area_set_child (f, gtk_list_view_new (numbered_rows_new (100000), row_factory_new (70)));
  gtk_fx_scroll_area_set_policy (f->area, GTK_POLICY_NEVER, GTK_POLICY_AUTOMATIC);
  set_zoom (f, 1);
  area_jump (f, 1000000);
  area_jump (f, area_value (f) + 500);

  GtkWidget *label = label_at (f, middle);
  int row = row_at (f, middle);
  Point held = point_in (label, middle);

  pinch_down (f->widget, middle, 200);
  for (guint i = 0; i < G_N_ELEMENTS (spreads); i++)
    {
      pinch_move (f->widget, middle, spreads[i]);
      g_assert_cmpint (row_at (f, middle), ==, row);
      g_assert_cmpfloat_with_epsilon (point_of (label, held).y, 300, 1);
      label_at (f, (Point){ 400, 8 });
      label_at (f, (Point){ 400, 585 });
    }
  pinch_up (f->widget);
  area_wait_for_rest (f);
  assert_point (point_of (label, held), 400, 300, 1);
  g_assert_cmpuint (count_children (f->canvas), <, 300);

  /* With no scrollbar for it, it is panned sideways all the same. */
  touch_down (f->widget, 400, 300);
  touch_move (f->widget, 500, 270, 200);
  assert_point (point_of (label, held), 500, 270, 1);
  touch_up (f->widget, 100);
}

static GtkWidget *
text_new (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  GtkWidget *view = g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD, NULL);

  for (int word = 0; word < 2400; word++)
    g_string_append_printf (text, "word%d%c", word, word % 200 == 199 ? '\n' : ' ');
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), text->str, -1);
  return view;
}

static Point
cursor_of (GtkWidget *view)
{
  GdkRectangle cursor;

  gtk_text_view_get_cursor_locations (GTK_TEXT_VIEW (view), NULL, &cursor, NULL);
  gtk_text_view_buffer_to_window_coords (GTK_TEXT_VIEW (view), GTK_TEXT_WINDOW_WIDGET, cursor.x,
                                         cursor.y + cursor.height / 2, &cursor.x, &cursor.y);
  return point_of (view, (Point){ cursor.x, cursor.y });
}

static void
test_text_keeps_its_lines_and_pages_by_what_is_seen (AreaFixture *f, gconstpointer data)
{
  area_set_child (f, text_new ());
  harness_wait (500);

  double length = gtk_adjustment_get_upper (f->down);

  set_zoom (f, 3);
  g_assert_cmpfloat (gtk_adjustment_get_upper (f->down), ==, 3 * length);
  hand_tap (f->widget, MOUSE, 300, 200);
  assert_point (cursor_of (f->canvas), 300, 200, 30);

  double before = area_value (f);

  key_press (f->widget, KEY_PAGEDOWN);
  harness_wait (1000);
  g_assert_cmpfloat_with_epsilon (area_value (f) - before, 570, 45);

  key_press (f->widget, KEY_HOME);
  harness_wait (1000);
  g_assert_cmpfloat_with_epsilon (cursor_of (f->canvas).x, 0, 30);

  hold_control (f->widget, TRUE);
  key_press (f->widget, KEY_END);
  hold_control (f->widget, FALSE);
  harness_wait (1000);
  g_assert_cmpfloat_with_epsilon (cursor_of (f->canvas).y, 570, 30);
}

static void
test_classic_scrollbars_move_nothing_as_they_come (AreaFixture *f, gconstpointer data)
{
  gtk_fx_scroll_area_set_overlay_scrolling (f->area, FALSE);
  for (GtkCornerType corner = 0; corner <= GTK_CORNER_BOTTOM_RIGHT;
       corner += GTK_CORNER_BOTTOM_RIGHT)
    for (int height = -1; height < 3000; height += 2000)
      {
        gtk_fx_scroll_area_set_placement (f->area, corner);
        set_zoom (f, 1);
        area_set_child (f, canvas_new (-1, height));

        Point held = point_in (f->canvas, (Point){ 600, 100 });
        int width = gtk_widget_get_width (f->canvas);
        graphene_rect_t bar;

        gtk_fx_scroll_area_zoom_to (f->area, 3, 600, 100);
        area_wait_for_rest (f);
        assert_point (point_of (f->canvas, held), 600, 100, 1);
        g_assert_cmpint (gtk_widget_get_width (f->canvas), ==, width);

        gtk_fx_scroll_area_scroll_to (f->area, corner == 0 ? G_MAXDOUBLE : 0, 0);
        area_wait_for_rest (f);
        g_assert_true (gtk_widget_compute_bounds (gtk_fx_scroll_area_get_vscrollbar (f->area),
                                                  f->widget, &bar));
        g_assert_cmpfloat_with_epsilon (
            point_of (f->canvas, (Point){ corner == 0 ? width : 0, 0 }).x,
            corner == 0 ? bar.origin.x : bar.size.width, 0.01);
      }
}

static void
test_scrollbar_drags_zoomed_content (AreaFixture *f, gconstpointer data)
{
  gtk_fx_scroll_area_set_overlay_scrolling (f->area, FALSE);
  area_set_child (f, canvas_new (-1, -1));
  set_zoom (f, 4);
  hand_swipe (f->widget, MOUSE, 393, 593, 100, 0);
  area_wait_for_rest (f);
  g_assert_cmpfloat_with_epsilon (gtk_adjustment_get_value (f->across), 1200 + 410, 25);
  g_assert_cmpfloat_with_epsilon (point_of (f->canvas, (Point){ 0 }).x,
                                  -gtk_adjustment_get_value (f->across), 0.01);
}

static void
test_pan_glides_and_bounces_as_at_one (AreaFixture *f, gconstpointer data)
{
  set_zoom (f, 4);
  area_jump (f, MIDDLE);
  gtk_fx_scroll_area_fling (f->area, 0, 1800);
  assert_rests_at (f, MIDDLE + 570, 0);

  area_jump (f, 0);
  touch_down (f->widget, 400, 100);
  touch_move (f->widget, 400, 400, 200);
  g_assert_cmpfloat (point_of (f->canvas, (Point){ 0 }).y, ==, 109);
  touch_up (f->widget, 100);
  assert_rests_at (f, 0, 0);

  gtk_fx_scroll_area_set_snap_interval (f->area, 100);
  gtk_fx_scroll_area_fling (f->area, 0, 1000);
  assert_rests_at (f, 400, 0);
}

static void
test_adopted_scroller_zooms (AreaFixture *f, gconstpointer data)
{
  GtkWidget *canvas = canvas_new (-1, 3000);
  GtkWidget *window = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", canvas, NULL);

  set_zoom (f, 1);
  gtk_fx_scroll_area_set_adopt_scroller (f->area, TRUE);
  area_set_child (f, g_object_new (GTK_TYPE_OVERLAY, "child", window, NULL));
  pinch_down (f->widget, middle, 100);
  pinch_move (f->widget, middle, 200);
  pinch_up (f->widget);
  area_wait_for_rest (f);
  assert_point (point_of (canvas, middle), 400, 300, 1);

  gtk_fx_scroll_area_scroll_to (f->area, 0, G_MAXDOUBLE);
  area_wait_for_rest (f);
  assert_point (point_of (canvas, (Point){ 0, 3000 }), 0, 600, 0.1);
}

static void
test_double_click_zooms_with_mouse_drag_off (AreaFixture *f, gconstpointer data)
{
  set_zoom (f, 1);
  gtk_fx_scroll_area_set_mouse_drag (f->area, FALSE);
  tap_twice (f->widget, FALSE, 400, 300);
  assert_rests_at (f, 450, 0);
  hand_swipe (f->widget, MOUSE, 400, 400, 0, -200);
  assert_rests_at (f, 450, 0);
}

int
main (int argc, char **argv)
{
  touch_start ();
  harness_init (&argc, &argv);
  area_add ("/scroll-area/zoom/adjustments-count-in-pixels-of-the-view",
            test_adjustments_count_in_pixels_of_the_view);
  area_add ("/scroll-area/zoom/small-content-is-centred", test_small_content_is_centred);
  area_add ("/scroll-area/zoom/bars-beside-a-picture-are-not-panned-to",
            test_bars_beside_a_picture_are_not_panned_to);
  area_add ("/scroll-area/zoom/list-stays-virtual-and-under-the-fingers",
            test_list_stays_virtual_and_under_the_fingers);
  area_add ("/scroll-area/zoom/text-keeps-its-lines-and-pages-by-what-is-seen",
            test_text_keeps_its_lines_and_pages_by_what_is_seen);
  area_add ("/scroll-area/zoom/classic-scrollbars-move-nothing-as-they-come",
            test_classic_scrollbars_move_nothing_as_they_come);
  area_add ("/scroll-area/zoom/scrollbar-drags-zoomed-content",
            test_scrollbar_drags_zoomed_content);
  area_add ("/scroll-area/zoom/pan-glides-and-bounces-as-at-one",
            test_pan_glides_and_bounces_as_at_one);
  area_add ("/scroll-area/zoom/adopted-scroller-zooms", test_adopted_scroller_zooms);
  area_add ("/scroll-area/zoom/double-click-zooms-with-mouse-drag-off",
            test_double_click_zooms_with_mouse_drag_off);

  int status = g_test_run ();

  touch_stop ();
  return status;
}
