/* Drags that another widget may want: controls in the area, and scrollers in it or around it. */
#include "area-fixture.h"
#include "touch.h"

static GtkWidget *
put (AreaFixture *f, GtkWidget *widget)
{
  gtk_widget_set_size_request (widget, 700, 500);
  gtk_fixed_put (GTK_FIXED (f->canvas), widget, 0, 0);
  harness_wait_for_frame (f->widget);
  return widget;
}

static GtkWidget *
scroller_new (GType type, int width, int height)
{
  return g_object_new (type, "child", canvas_new (width, height), "vexpand", TRUE, NULL);
}

static double
value_of (GtkWidget *scroller, const char *name)
{
  g_autoptr (GtkAdjustment) adjustment = NULL;

  g_object_get (scroller, name, &adjustment, NULL);
  return gtk_adjustment_get_value (adjustment);
}

static void
drag_finger (AreaFixture *f, int from_x, int from_y, int to_x, int to_y)
{
  touch_down (f->widget, from_x, from_y);
  touch_move (f->widget, to_x, to_y, 200);
  touch_up (f->widget, 100);
}

/* Moves the area into a container that takes its place in the window. */
static void
wrap (AreaFixture *f, GtkWidget *outer, GtkWidget *fixed)
{
  g_autoptr (GtkWidget) held = g_object_ref (f->widget);

  if (GTK_IS_FIXED (gtk_widget_get_parent (held)))
    gtk_fixed_remove (GTK_FIXED (gtk_widget_get_parent (held)), held);
  gtk_window_set_child (f->window, outer);
  gtk_widget_set_size_request (held, 700, 500);
  gtk_fixed_put (GTK_FIXED (fixed), held, 0, 0);
  harness_wait_for_frame (held);
}

static GtkTextBuffer *
use_text (AreaFixture *f)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < 300; i++)
    g_string_append (text,
                     "A line of words that a mouse selects and that a finger only scrolls.\n");
  area_set_child (f, gtk_text_view_new ());
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (f->canvas)), text->str, -1);
  harness_wait_for_quiet (f->widget);
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (f->canvas));
}

static void
test_sideways_drag_on_an_upright_area_moves_only_the_outer (AreaFixture *f, gconstpointer data)
{
  area_set_child (f, canvas_new (CANVAS_LENGTH, -1));

  GtkWidget *inner = put (f, scroller_new (GTK_FX_TYPE_SCROLL_AREA, -1, 5000));

  drag_finger (f, 500, 400, 400, 360);
  g_assert_cmpfloat (gtk_adjustment_get_value (f->across), ==, 100);
  g_assert_cmpfloat (value_of (inner, "vadjustment"), ==, 0);

  touch_down (f->widget, 500, 400);
  touch_move (f->widget, 480, 300, 200);
  touch_move (f->widget, 100, 300, 200);
  touch_up (f->widget, 100);
  g_assert_cmpfloat (gtk_adjustment_get_value (f->across), ==, 100);
  g_assert_cmpfloat (value_of (inner, "vadjustment"), ==, 100);
}

static void
test_of_two_on_one_axis_the_one_with_room_moves (AreaFixture *f, gconstpointer data)
{
  GtkWidget *inner = put (f, scroller_new (GTK_FX_TYPE_SCROLL_AREA, -1, 600));

  touch_down (f->widget, 300, 100);
  touch_move (f->widget, 300, 200, 200);
  g_assert_cmpfloat (gtk_fx_scroll_area_get_overscroll_y (GTK_FX_SCROLL_AREA (inner)), <, -30);
  g_assert_cmpfloat (area_overscroll (f), ==, 0);
  touch_move (f->widget, 300, 0, 200);
  touch_up (f->widget, 100);
  g_assert_cmpfloat (value_of (inner, "vadjustment"), ==, 100);
  g_assert_cmpfloat (area_value (f), ==, 0);

  drag_finger (f, 300, 400, 300, 330);
  assert_rests_at (f, 70, 0);
}

static void
test_scrolled_window_inside_keeps_its_drags (AreaFixture *f, gconstpointer data)
{
  GtkWidget *inner = put (f, scroller_new (GTK_TYPE_SCROLLED_WINDOW, -1, 5000));

  drag_finger (f, 300, 400, 300, 300);
  g_assert_cmpfloat (value_of (inner, "vadjustment"), >=, 100);
  assert_rests_at (f, 0, 0);
}

static void
test_scrolled_window_outside_takes_only_the_other_axis (AreaFixture *f, gconstpointer data)
{
  for (int sideways = 0; sideways < 2; sideways++)
    {
      GtkWidget *fixed = sideways ? canvas_new (5000, -1) : canvas_new (-1, 5000);
      GtkWidget *outer = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", fixed, NULL);

      wrap (f, outer, fixed);
      area_jump (f, 0);
      drag_finger (f, 300, 400, 300, 300);
      drag_finger (f, 300, 400, 200, 400);
      assert_rests_at (f, 100, 0);
      g_assert_cmpfloat (value_of (outer, "vadjustment"), ==, 0);
      g_assert_cmpint (value_of (outer, "hadjustment") >= 100, ==, sideways);
    }
}

static void
test_mouse_selects_text_and_a_finger_scrolls_it (AreaFixture *f, gconstpointer data)
{
  GtkTextBuffer *buffer = use_text (f);

  drag_finger (f, 200, 400, 200, 300);
  assert_rests_at (f, 100, 0);
  g_assert_false (gtk_text_buffer_get_has_selection (buffer));

  mouse_flick (f->widget, 200, 400, 0, -1000);
  assert_rests_at (f, 100, 0);
  g_assert_true (gtk_text_buffer_get_has_selection (buffer));
}

static void
test_mouse_selects_a_label_only_if_it_is_selectable (AreaFixture *f, gconstpointer data)
{
  GtkWidget *label = put (f, g_object_new (GTK_TYPE_LABEL, "label", "a\nb\nc\nd\ne\nf\ng\nh",
                                           "selectable", TRUE, NULL));

  mouse_flick (f->widget, 350, 290, 0, -600);
  assert_rests_at (f, 0, 0);
  g_assert_true (gtk_label_get_selection_bounds (GTK_LABEL (label), NULL, NULL));

  g_object_set (label, "selectable", FALSE, "use-markup", TRUE, "label", "<a href='x:y'>link</a>",
                NULL);
  mouse_flick (f->widget, 100, 400, 0, -600);
  assert_rests_at (f, 250, 0);
}

static void
test_slider_keeps_the_mouse_and_a_finger_that_goes_along_it (AreaFixture *f, gconstpointer data)
{
  GtkWidget *scale = put (f, gtk_scale_new_with_range (GTK_ORIENTATION_VERTICAL, 0, 500, 1));

  mouse_flick (f->widget, 350, 400, 0, -1000);
  g_assert_cmpfloat_with_epsilon (gtk_range_get_value (GTK_RANGE (scale)), 300, 25);
  drag_finger (f, 350, 200, 350, 100);
  g_assert_cmpfloat_with_epsilon (gtk_range_get_value (GTK_RANGE (scale)), 100, 25);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (scale), GTK_ORIENTATION_HORIZONTAL);
  mouse_flick (f->widget, 350, 250, 0, -1000);
  assert_rests_at (f, 0, 0);
  drag_finger (f, 350, 250, 350, 150);
  assert_rests_at (f, 100, 0);
}

static void
test_drag_that_starts_on_a_button_scrolls_and_does_not_click (AreaFixture *f, gconstpointer data)
{
  guint clicks = 0;

  harness_count (put (f, gtk_button_new ()), "clicked", &clicks);
  mouse_flick (f->widget, 300, 400, 0, -300);
  assert_rests_at (f, 125, 0);
  g_assert_cmpuint (clicks, ==, 0);

  mouse_flick (f->widget, 300, 200, 0, -30);
  g_assert_cmpuint (clicks, ==, 1);
}

static void
test_rubber_band_wins_over_the_mouse (AreaFixture *f, gconstpointer data)
{
  GtkSelectionModel *rows = numbered_rows_new (1000);

  area_set_child (f, gtk_list_view_new (rows, row_factory_new (0)));
  gtk_list_view_set_enable_rubberband (GTK_LIST_VIEW (f->canvas), TRUE);
  touch_send (f->widget, "move %u 300 400\nbutton %u 1", touch_time (0), touch_time (0));
  for (int y = 380; y > 200; y -= 40)
    touch_send (f->widget, "move %u 320 %d", touch_time (20), y);
  touch_send (f->widget, "button %u 0", touch_time (4));
  assert_rests_at (f, 0, 0);

  g_autoptr (GtkBitset) selection = gtk_selection_model_get_selection (rows);

  g_assert_cmpuint (gtk_bitset_get_size (selection), >, 3);
  drag_finger (f, 300, 400, 300, 300);
  assert_rests_at (f, 100, 0);
}

static void
test_drag_source_wins_over_the_mouse (AreaFixture *f, gconstpointer data)
{
  gtk_widget_add_controller (f->canvas, GTK_EVENT_CONTROLLER (gtk_drag_source_new ()));
  mouse_flick (f->widget, 300, 400, 0, -1000);
  assert_rests_at (f, 0, 0);
  drag_finger (f, 300, 400, 300, 300);
  assert_rests_at (f, 100, 0);
}

static void
test_book_and_area_each_take_their_own_axis (AreaFixture *f, gconstpointer data)
{
  GtkPageFlip *book = GTK_PAGE_FLIP (gtk_page_flip_new ());
  GtkWidget *page = scroller_new (GTK_FX_TYPE_SCROLL_AREA, -1, 5000);

  gtk_page_flip_append (book, page);
  gtk_page_flip_append (book, canvas_new (1, 1));
  put (f, GTK_WIDGET (book));

  drag_finger (f, 650, 400, 640, 200);
  g_assert_cmpfloat (value_of (page, "vadjustment"), ==, 200);
  g_assert_false (gtk_page_flip_get_turning (book));

  drag_finger (f, 650, 400, 50, 300);
  WAIT_UNTIL (!gtk_page_flip_get_turning (book));
  g_assert_cmpuint (gtk_page_flip_get_page (book), ==, 1);
  g_assert_cmpfloat (value_of (page, "vadjustment"), ==, 200);

  drag_finger (f, 650, 400, 640, 300);
  assert_rests_at (f, 100, 0);
}

/* The scrollbar is hidden in mid-layout, where the book must not ask for another. */
static void
test_scrollbar_may_vanish_and_leave_the_pointer_on_a_book (AreaFixture *f, gconstpointer data)
{
  GtkPageFlip *book = GTK_PAGE_FLIP (gtk_page_flip_new ());
  GtkWidget *page = canvas_new (-1, 900);

  gtk_page_flip_append (book, page);
  gtk_page_flip_append (book, canvas_new (1, 1));
  area_set_child (f, GTK_WIDGET (book));
  touch_send (f->widget, "move %u 798 300", touch_time (0));
  gtk_widget_set_size_request (page, -1, 100);
  harness_wait_for_quiet (f->widget);
  g_assert_true (gtk_widget_get_mapped (gtk_page_flip_get_nth_page (book, 1)));
}

static void
test_finger_scrolls_from_controls_that_claim_it_as_it_lands (AreaFixture *f, gconstpointer data)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (0, 100, 1);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", "Words\nto\nselect\nby\nmouse",
                                   "selectable", TRUE, NULL);
  GtkWidget *controls[] = { gtk_entry_new (), label, spin, gtk_scale_new_with_range (0, 0, 9, 1) };

  for (guint i = 0; i < G_N_ELEMENTS (controls); i++)
    {
      area_jump (f, 0);
      put (f, controls[i]);
      for (int flicks = 1; flicks <= 2; flicks++)
        {
          touch_flick (f->widget, 350, 250, 0, -300);
          assert_rests_at (f, 125 * flicks, 0);
        }
    }
  g_assert_false (gtk_label_get_selection_bounds (GTK_LABEL (label), NULL, NULL));
  g_assert_cmpfloat (gtk_spin_button_get_value (GTK_SPIN_BUTTON (spin)), ==, 0);
}

static void
test_mouse_is_left_to_a_canvas_and_to_a_gesture_on_the_area (AreaFixture *f, gconstpointer data)
{
  GtkWidget *canvas = put (f, gtk_drawing_area_new ());

  gtk_widget_add_controller (canvas, gtk_event_controller_motion_new ());
  mouse_flick (f->widget, 300, 400, 0, -1000);
  assert_rests_at (f, 0, 0);

  gtk_widget_add_controller (f->widget, GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ()));
  mouse_flick (f->widget, 300, 580, 0, -1000);
  assert_rests_at (f, 0, 0);
}

static void
glide_endlessly (GtkWidget *area)
{
  gtk_fx_scroll_area_set_friction (GTK_FX_SCROLL_AREA (area), ENDLESS_FRICTION);
  gtk_fx_scroll_area_fling (GTK_FX_SCROLL_AREA (area), 0, 50);
}

static void
test_sideways_drag_that_catches_a_glide_moves_the_outer (AreaFixture *f, gconstpointer data)
{
  area_set_child (f, canvas_new (CANVAS_LENGTH, -1));

  GtkWidget *inner = put (f, scroller_new (GTK_FX_TYPE_SCROLL_AREA, -1, CANVAS_LENGTH));

  glide_endlessly (inner);
  drag_finger (f, 500, 400, 400, 390);
  g_assert_cmpfloat (gtk_adjustment_get_value (f->across), ==, 100);
  g_assert_false (gtk_fx_scroll_area_get_scrolling (GTK_FX_SCROLL_AREA (inner)));
}

static void
test_gliding_page_is_stopped_by_a_tap_and_turned_by_a_drag (AreaFixture *f, gconstpointer data)
{
  GtkPageFlip *book = GTK_PAGE_FLIP (gtk_page_flip_new ());
  GtkWidget *page = scroller_new (GTK_FX_TYPE_SCROLL_AREA, -1, CANVAS_LENGTH);

  gtk_page_flip_append (book, page);
  gtk_page_flip_append (book, canvas_new (1, 1));
  put (f, GTK_WIDGET (book));

  glide_endlessly (page);
  touch_tap (f->widget, 650, 400);
  g_assert_false (gtk_fx_scroll_area_get_scrolling (GTK_FX_SCROLL_AREA (page)));
  g_assert_cmpuint (gtk_page_flip_get_page (book), ==, 0);

  glide_endlessly (page);
  drag_finger (f, 650, 400, 50, 380);
  g_assert_cmpuint (gtk_page_flip_get_page (book), ==, 1);
}

static void
test_two_fingers_are_left_to_the_child (AreaFixture *f, gconstpointer data)
{
  touch_down (f->widget, 300, 400);
  touch_send (f->widget, "down %u 500 400 1", touch_time (10));
  touch_move (f->widget, 300, 300, 100);
  touch_send (f->widget, "up %u 1", touch_time (10));
  touch_move (f->widget, 300, 200, 100);
  touch_up (f->widget, 4);
  assert_rests_at (f, 0, 0);

  drag_finger (f, 300, 400, 300, 300);
  assert_rests_at (f, 100, 0);
}

int
main (int argc, char **argv)
{
  touch_start ();
  harness_init (&argc, &argv);
  area_add ("/scroll-area/rivals/sideways-drag-on-an-upright-area-moves-only-the-outer",
            test_sideways_drag_on_an_upright_area_moves_only_the_outer);
  area_add ("/scroll-area/rivals/of-two-on-one-axis-the-one-with-room-moves",
            test_of_two_on_one_axis_the_one_with_room_moves);
  area_add ("/scroll-area/rivals/scrolled-window-inside-keeps-its-drags",
            test_scrolled_window_inside_keeps_its_drags);
  area_add ("/scroll-area/rivals/scrolled-window-outside-takes-only-the-other-axis",
            test_scrolled_window_outside_takes_only_the_other_axis);
  area_add ("/scroll-area/rivals/mouse-selects-text-and-a-finger-scrolls-it",
            test_mouse_selects_text_and_a_finger_scrolls_it);
  area_add ("/scroll-area/rivals/mouse-selects-a-label-only-if-it-is-selectable",
            test_mouse_selects_a_label_only_if_it_is_selectable);
  area_add ("/scroll-area/rivals/slider-keeps-the-mouse-and-a-finger-that-goes-along-it",
            test_slider_keeps_the_mouse_and_a_finger_that_goes_along_it);
  area_add ("/scroll-area/rivals/drag-that-starts-on-a-button-scrolls-and-does-not-click",
            test_drag_that_starts_on_a_button_scrolls_and_does_not_click);
  area_add ("/scroll-area/rivals/rubber-band-wins-over-the-mouse",
            test_rubber_band_wins_over_the_mouse);
  area_add ("/scroll-area/rivals/drag-source-wins-over-the-mouse",
            test_drag_source_wins_over_the_mouse);
  area_add ("/scroll-area/rivals/book-and-area-each-take-their-own-axis",
            test_book_and_area_each_take_their_own_axis);
  area_add ("/scroll-area/rivals/scrollbar-may-vanish-and-leave-the-pointer-on-a-book",
            test_scrollbar_may_vanish_and_leave_the_pointer_on_a_book);
  area_add ("/scroll-area/rivals/finger-scrolls-from-controls-that-claim-it-as-it-lands",
            test_finger_scrolls_from_controls_that_claim_it_as_it_lands);
  area_add ("/scroll-area/rivals/mouse-is-left-to-a-canvas-and-to-a-gesture-on-the-area",
            test_mouse_is_left_to_a_canvas_and_to_a_gesture_on_the_area);
  area_add ("/scroll-area/rivals/sideways-drag-that-catches-a-glide-moves-the-outer",
            test_sideways_drag_that_catches_a_glide_moves_the_outer);
  area_add ("/scroll-area/rivals/gliding-page-is-stopped-by-a-tap-and-turned-by-a-drag",
            test_gliding_page_is_stopped_by_a_tap_and_turned_by_a_drag);
  area_add ("/scroll-area/rivals/two-fingers-are-left-to-the-child",
            test_two_fingers_are_left_to_the_child);

  int status = g_test_run ();

  touch_stop ();
  return status;
}
