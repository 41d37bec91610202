/* What an application expects of a GtkScrolledWindow, and so of what takes its place. */
#include "area-fixture.h"
#include "hand.h"
#include "screen.h"
#include "touch.h"

#include <linux/input-event-codes.h>

#define TEST_TYPE_SHELF (test_shelf_get_type ())
G_DECLARE_FINAL_TYPE (TestShelf, test_shelf, TEST, SHELF, GtkFxScrollArea)

struct _TestShelf
{
  GtkFxScrollArea parent;
  GtkWidget *books;
};

G_DEFINE_FINAL_TYPE (TestShelf, test_shelf, GTK_FX_TYPE_SCROLL_AREA)

static void
test_shelf_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TEST_TYPE_SHELF);
  G_OBJECT_CLASS (test_shelf_parent_class)->dispose (object);
}

static void
test_shelf_class_init (TestShelfClass *klass)
{
  static const char ui[] = "<interface><template class='TestShelf' parent='GtkFxScrollArea'>"
                           "<property name='hscrollbar-policy'>never</property>"
                           "<child><object class='GtkBox' id='books'>"
                           "<property name='height-request'>2000</property>"
                           "</object></child></template></interface>";
  g_autoptr (GBytes) bytes = g_bytes_new_static (ui, sizeof ui - 1);

  G_OBJECT_CLASS (klass)->dispose = test_shelf_dispose;
  gtk_widget_class_set_template (GTK_WIDGET_CLASS (klass), bytes);
  gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (klass), TestShelf, books);
}

static void
test_shelf_init (TestShelf *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
test_subclass_with_a_template_scrolls (AreaFixture *f, gconstpointer data)
{
  TestShelf *shelf = g_object_new (TEST_TYPE_SHELF, NULL);
  GtkWidget *window = GTK_WIDGET (f->window), *books = shelf->books;

  g_object_add_weak_pointer (G_OBJECT (books), (gpointer *) &books);
  gtk_window_set_child (f->window, GTK_WIDGET (shelf));
  harness_wait_for_frame (window);
  hand_down (window, FINGER, 400, 400);
  hand_move (window, FINGER, 0, -200);
  g_assert_cmpfloat (corner_of (books).y, ==, -200);
  hand_up (window, FINGER);

  gtk_window_set_child (f->window, NULL);
  WAIT_UNTIL (!books);
}

static Shot *
shoot_card (AreaFixture *f, GType scroller)
{
  GtkWidget *card = gtk_text_view_new ();

  gtk_widget_add_css_class (card, "card");
  gtk_window_set_child (f->window, g_object_new (scroller, "child", card, "can-focus", FALSE,
                                                 "margin-start", 50, "margin-top", 50, NULL));
  return shot_render (GTK_WIDGET (f->window));
}

static void
test_shadow_of_the_child_is_not_clipped (AreaFixture *f, gconstpointer data)
{
  g_autoptr (GtkCssProvider) css = gtk_css_provider_new ();

  gtk_css_provider_load_from_data (css, ".card { box-shadow: 0 0 0 10px #f00; }", -1);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (css),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);

  g_autoptr (Shot) stock = shoot_card (f, GTK_TYPE_SCROLLED_WINDOW);
  g_autoptr (Shot) ours = shoot_card (f, GTK_FX_TYPE_SCROLL_AREA);

  assert_rgb (shot_at (ours, 45, 300), 255, 0, 0);
  g_assert_cmpint (shot_count_differences (stock, ours, 0), ==, 0);
  gtk_style_context_remove_provider_for_display (gdk_display_get_default (),
                                                 GTK_STYLE_PROVIDER (css));
}

static GtkTextView *
use_text (AreaFixture *f)
{
  area_set_child (f, g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD, NULL));
  return GTK_TEXT_VIEW (f->canvas);
}

/* Each wraps once. */
static void
append_lines (GtkTextView *view, guint count)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);
  g_autofree char *word = g_strnfill (60, 'm');
  g_autofree char *line = g_strdup_printf ("%s %s\n", word, word);
  GtkTextIter end;

  gtk_text_buffer_get_end_iter (buffer, &end);
  for (guint i = 0; i < count; i++)
    gtk_text_buffer_insert (buffer, &end, line, -1);
}

/* Since area_record (), it has gone down by way of at least one place in between. */
static void
assert_glides_down (AreaFixture *f, double from, double at_least)
{
  guint n_between = 0;

  harness_wait (600);
  g_assert_cmpfloat (area_value (f) - from, >=, at_least);
  for (guint i = 0; i < f->frames->len; i++)
    {
      n_between += area_frame (f, i).value > from && area_frame (f, i).value < area_value (f);
      g_assert_cmpfloat (area_frame (f, i).value, >=, i > 0 ? area_frame (f, i - 1).value : from);
    }
  g_assert_cmpuint (n_between, >=, 2);
}

static void
assert_key_glides (AreaFixture *f, int code, double at_least)
{
  double from = area_value (f);

  area_record (f);
  key_press (f->widget, code);
  assert_glides_down (f, from, at_least);
}

static void
test_keys_of_a_text_view_glide (AreaFixture *f, gconstpointer data)
{
  GtkTextView *view = use_text (f);
  GtkTextIter start;

  append_lines (view, 100);
  gtk_text_buffer_get_start_iter (gtk_text_view_get_buffer (view), &start);
  gtk_text_buffer_place_cursor (gtk_text_view_get_buffer (view), &start);
  gtk_widget_grab_focus (f->canvas);
  harness_wait (300);
  assert_key_glides (f, KEY_PAGEDOWN, 500);
}

static void
test_keys_of_a_list_box_glide (AreaFixture *f, gconstpointer data)
{
  GtkListBox *list = GTK_LIST_BOX (gtk_list_box_new ());
  guint arrivals = 0;

  for (guint i = 0; i < 40; i++)
    gtk_list_box_append (list, canvas_new (-1, 100));
  area_set_child (f, GTK_WIDGET (list));
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (list, 0)));
  harness_wait_for_frame (f->widget);
  assert_key_glides (f, KEY_PAGEDOWN, 400);
  harness_count (f->area, "edge-reached", &arrivals);
  assert_key_glides (f, KEY_END, 2000);
  area_wait_for_rest (f);
  g_assert_cmpuint (arrivals, ==, 1);
  g_assert_cmpfloat (area_value (f), ==, adjustment_get_end (f->down));
}

static void
test_click_in_the_trough_glides (AreaFixture *f, gconstpointer data)
{
  gtk_fx_scroll_area_set_overlay_scrolling (f->area, FALSE);
  g_object_set (gtk_settings_get_default (), "gtk-primary-button-warps-slider", FALSE, NULL);
  harness_skip_to_quiet (f->widget);
  area_record (f);
  hand_tap (f->widget, MOUSE, 793, 400);
  assert_glides_down (f, 0, 540);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-primary-button-warps-slider");
}

static void
test_hiding_ends_a_glide_from_the_trough (AreaFixture *f, gconstpointer data)
{
  GtkAdjustment *down = gtk_fx_scroll_area_get_vadjustment (f->area);

  gtk_fx_scroll_area_set_overlay_scrolling (f->area, FALSE);
  g_object_set (gtk_settings_get_default (), "gtk-primary-button-warps-slider", FALSE, NULL);
  harness_skip_to_quiet (f->widget);
  hand_tap (f->widget, MOUSE, 793, 400);

  /* The area must correct the target, but not while GTK is still setting it. */
  gtk_adjustment_set_upper (down, 1000);
  gtk_widget_set_visible (f->widget, FALSE);
  harness_wait (100);
  g_assert_cmpfloat (gtk_adjustment_get_value (down), ==, 400);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-primary-button-warps-slider");
}

static void
test_zoom_is_turned_off_in_a_glide_from_the_trough (AreaFixture *f, gconstpointer data)
{
  g_object_set (f->area, "overlay-scrolling", FALSE, "max-zoom", 2.0, NULL);
  g_object_set (gtk_settings_get_default (), "gtk-primary-button-warps-slider", FALSE, NULL);
  harness_skip_to_quiet (f->widget);
  hand_tap (f->widget, MOUSE, 793, 400);
  gtk_fx_scroll_area_set_max_zoom (f->area, 1);

  double reached = area_value (f);

  g_assert_cmpfloat (reached, <, 540);
  harness_wait (400);
  g_assert_cmpfloat_with_epsilon (area_value (f), reached, 1);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-primary-button-warps-slider");
}

static void
test_child_keeps_the_focus_as_adoption_changes (AreaFixture *f, gconstpointer data)
{
  GtkWidget *button = gtk_button_new ();

  gtk_fx_scroll_area_set_child (f->area, button);
  gtk_widget_grab_focus (button);
  gtk_fx_scroll_area_set_adopt_scroller (f->area, TRUE);
  gtk_fx_scroll_area_set_adopt_scroller (f->area, FALSE);
  g_assert_true (gtk_widget_get_focus_child (f->widget) == gtk_widget_get_parent (button));
  g_assert_true (gtk_widget_is_focus (button));
}

static void
test_finger_takes_over_from_a_key_of_the_child (AreaFixture *f, gconstpointer data)
{
  GtkTextView *view = use_text (f);
  GtkTextIter start;

  append_lines (view, 100);
  gtk_text_buffer_get_start_iter (gtk_text_view_get_buffer (view), &start);
  gtk_text_buffer_place_cursor (gtk_text_view_get_buffer (view), &start);
  gtk_widget_grab_focus (f->canvas);
  harness_wait (300);
  key_press (f->widget, KEY_PAGEDOWN);
  touch_send (f->widget, "down %u 400 400 0\nmotion %u 400 380 0", touch_time (0), touch_time (0));
  harness_wait_for_frame (f->widget);

  double held = area_value (f);

  g_assert_cmpfloat (held, <, 540);
  harness_wait (300);
  g_assert_cmpfloat (area_value (f), ==, held);
  touch_up (f->widget, 300);
}

static void
test_scroll_to_reaches_lines_that_were_just_added (AreaFixture *f, gconstpointer data)
{
  GtkTextView *view = use_text (f);
  GdkRectangle visible;
  GtkTextIter last;

  append_lines (view, 100);
  harness_wait (300);
  for (int animates = TRUE, n_lines = 600; animates >= FALSE; animates--, n_lines += 500)
    {
      g_object_set (gtk_settings_get_default (), "gtk-enable-animations", animates, NULL);
      append_lines (view, 500);
      gtk_fx_scroll_area_scroll_to (f->area, 0, G_MAXDOUBLE);
      harness_skip_to_quiet (f->widget);
      gtk_text_view_get_visible_rect (view, &visible);
      gtk_text_view_get_line_at_y (view, &last, visible.y + visible.height - 1, NULL);
      g_assert_cmpint (gtk_text_iter_get_line (&last), ==, n_lines);
      g_assert_cmpfloat (area_value (f), ==, adjustment_get_end (f->down));
    }
}

static void
test_mouse_that_slips_still_clicks (AreaFixture *f, gconstpointer data)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "width-request", 80, "height-request", 80, NULL);
  guint clicks = 0;

  harness_count (button, "clicked", &clicks);
  gtk_fixed_put (GTK_FIXED (f->canvas), button, 100, 300);
  harness_wait_for_frame (f->widget);
  hand_swipe (f->widget, MOUSE, 140, 340, 0, -15);
  assert_rests_at (f, 0, 0);
  g_assert_cmpuint (clicks, ==, 1);

  /* Further, or off the button, it scrolls. */
  for (int far = FALSE; far <= TRUE; far++)
    {
      hand_down (f->widget, MOUSE, 140, far ? 370 : 305);
      hand_move (f->widget, MOUSE, 0, far ? -40 : -15);
      g_assert_cmpfloat (area_value (f), ==, far ? 40 : 15);
      hand_up (f->widget, MOUSE);
      area_jump (f, 0);
    }
  g_assert_cmpuint (clicks, ==, 1);
}

static void
test_right_to_left_snaps_to_the_leading_card (AreaFixture *f, gconstpointer data)
{
  gtk_widget_set_direction (f->widget, GTK_TEXT_DIR_RTL);
  gtk_fx_scroll_area_set_snap_interval (f->area, 300);
  area_set_child (f, canvas_new (3000, -1));
  gtk_adjustment_set_value (f->across, 2200);
  for (int speed = -1000; speed <= 500; speed += 1500)
    {
      gtk_fx_scroll_area_fling (f->area, speed * 2, 0);
      area_wait_for_rest (f);
      g_assert_cmpfloat (corner_of (f->canvas).x + 3000 - 800, ==, speed < 0 ? 600 : 300);
    }
}

int
main (int argc, char **argv)
{
  touch_start ();
  harness_init (&argc, &argv);
  area_add ("/scroll-area/stand-in/subclass-with-a-template-scrolls",
            test_subclass_with_a_template_scrolls);
  area_add ("/scroll-area/stand-in/shadow-of-the-child-is-not-clipped",
            test_shadow_of_the_child_is_not_clipped);
  area_add ("/scroll-area/stand-in/keys-of-a-text-view-glide", test_keys_of_a_text_view_glide);
  area_add ("/scroll-area/stand-in/keys-of-a-list-box-glide", test_keys_of_a_list_box_glide);
  area_add ("/scroll-area/stand-in/click-in-the-trough-glides", test_click_in_the_trough_glides);
  area_add ("/scroll-area/stand-in/hiding-ends-a-glide-from-the-trough",
            test_hiding_ends_a_glide_from_the_trough);
  area_add ("/scroll-area/stand-in/zoom-is-turned-off-in-a-glide-from-the-trough",
            test_zoom_is_turned_off_in_a_glide_from_the_trough);
  area_add ("/scroll-area/stand-in/child-keeps-the-focus-as-adoption-changes",
            test_child_keeps_the_focus_as_adoption_changes);
  area_add ("/scroll-area/stand-in/finger-takes-over-from-a-key-of-the-child",
            test_finger_takes_over_from_a_key_of_the_child);
  area_add ("/scroll-area/stand-in/scroll-to-reaches-lines-that-were-just-added",
            test_scroll_to_reaches_lines_that_were_just_added);
  area_add ("/scroll-area/stand-in/mouse-that-slips-still-clicks",
            test_mouse_that_slips_still_clicks);
  area_add ("/scroll-area/stand-in/right-to-left-snaps-to-the-leading-card",
            test_right_to_left_snaps_to_the_leading_card);

  int status = g_test_run ();

  touch_stop ();
  return status;
}
