#include "fixture.h"

#include <math.h>

static void
assert_rests_on (Fixture *f, guint page, Rgb color)
{
  fixture_wait_for_rest (f);
  g_autoptr (Shot) shot = shot_take (f->widget);

  g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, page);
  for (int x = 0; x < PAGE_WIDTH; x += 7)
    g_assert_cmpint (rgb_difference (shot_at (shot, x, 550), color), <=, 1);
}

static void
test_dragging_a_corner_turns_the_page (Fixture *f, gconstpointer data)
{
  mouse_drag (f->widget, 398, 598, 150, 500);
  g_autoptr (Shot) shot = shot_take (f->widget);
  Rgb back = shot_at (shot, 170, 495);

  g_assert_true (gtk_page_flip_get_turning (f->book));
  g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, 0);
  assert_rgb (shot_at (shot, 20, 20), 255, 0, 0);
  assert_rgb (shot_at (shot, 398, 598), 0, 255, 0);
  g_assert_true (back.red > back.blue && back.blue > 180);

  mouse_release (f->widget);
  g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, 1);
  assert_rests_on (f, 1, (Rgb){ 0, 255, 0 });
}

static void
test_short_drag_falls_back_without_a_jump (Fixture *f, gconstpointer data)
{
  mouse_drag (f->widget, 398, 598, 290, 560);
  g_autoptr (Shot) held = shot_take (f->widget);

  gtk_page_flip_set_duration (f->book, ENDLESS_DURATION);
  mouse_release (f->widget);
  g_autoptr (Shot) released = shot_take (f->widget);

  g_assert_true (gtk_page_flip_get_turning (f->book));
  g_assert_cmpint (shot_count_differences (held, released, 8), ==, 0);

  gtk_page_flip_set_duration (f->book, 0);
  assert_rests_on (f, 0, (Rgb){ 255, 0, 0 });
}

/* Puts a dot on the page where it was pressed, and finds that dot on the screen. */
static void
assert_grip_under_pointer (Fixture *f, int from_x, int from_y, int to_x, int to_y)
{
  GtkWidget *page = plain_page_new ("white");
  double weight = 0, sum_x = 0, sum_y = 0;

  fixture_replace_page (f, 0, page);
  mouse_drag (f->widget, from_x, from_y, to_x, to_y);
  g_autoptr (Shot) blank = shot_take (f->widget);

  plain_page_set_dot (page, from_x, from_y);
  harness_wait_for_quiet (f->widget);
  g_autoptr (Shot) dotted = shot_take (f->widget);

  for (int y = 0; y < blank->height; y++)
    for (int x = 0; x < blank->width; x++)
      {
        int darkening = shot_pixel (blank, x, y).red - shot_pixel (dotted, x, y).red;

        weight += darkening;
        sum_x += darkening * (x + 0.5);
        sum_y += darkening * (y + 0.5);
      }
  g_assert_cmpfloat (weight, >, 1000);
  g_assert_cmpfloat (hypot (sum_x / weight - to_x, sum_y / weight - to_y), <, 0.5);

  gtk_page_flip_set_progress (f->book, 0);
  mouse_release (f->widget);
}

static void
test_grabbed_point_stays_under_the_pointer (Fixture *f, gconstpointer data)
{
  assert_grip_under_pointer (f, 393, 8, 160, 140);
  assert_grip_under_pointer (f, 390, 300, 120, 260);
  assert_grip_under_pointer (f, 350, 560, 40, 420);
  gtk_page_flip_set_turn_style (f->book, GTK_FX_TURN_STYLE_FOLD);
  assert_grip_under_pointer (f, 390, 420, 200, 330);
}

static void
test_dragging_from_the_spine_turns_back (Fixture *f, gconstpointer data)
{
  gtk_page_flip_set_page (f->book, 2);
  mouse_drag (f->widget, 4, 300, 260, 300);
  g_autoptr (Shot) shot = shot_take (f->widget);

  g_assert_cmpfloat (gtk_page_flip_get_progress (f->book), <, 0);
  assert_rgb (shot_at (shot, 10, 300), 0, 255, 0);
  assert_rgb (shot_at (shot, 398, 300), 0, 0, 255);

  mouse_release (f->widget);
  assert_rests_on (f, 1, (Rgb){ 0, 255, 0 });
}

static void
test_no_turn_when_not_interactive (Fixture *f, gconstpointer data)
{
  mouse_drag (f->widget, 398, 598, 50, 500);
  gtk_page_flip_set_interactive (f->book, FALSE);
  mouse_release (f->widget);
  assert_rests_on (f, 0, (Rgb){ 255, 0, 0 });

  mouse_drag (f->widget, 398, 598, 50, 500);
  g_assert_false (gtk_page_flip_get_turning (f->book));
  mouse_release (f->widget);

  gtk_page_flip_next (f->book);
  assert_rests_on (f, 1, (Rgb){ 0, 255, 0 });
}

static void
test_slider_keeps_its_drag (Fixture *f, gconstpointer data)
{
  GtkWidget *slider = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 100, 1);

  gtk_range_set_value (GTK_RANGE (slider), 100);
  fixture_replace_page (f, 0, slider);
  mouse_drag (f->widget, 386, 300, 100, 300);
  g_assert_false (gtk_page_flip_get_turning (f->book));
  mouse_release (f->widget);
  g_assert_cmpfloat (gtk_range_get_value (GTK_RANGE (slider)), <, 40);
}

static void
test_button_takes_a_click_but_not_a_drag (Fixture *f, gconstpointer data)
{
  GtkWidget *button = gtk_button_new ();
  guint clicks = 0;

  harness_count (button, "clicked", &clicks);
  fixture_replace_page (f, 0, button);
  mouse_drag (f->widget, 380, 300, 378, 300);
  mouse_release (f->widget);
  g_assert_cmpuint (clicks, ==, 1);

  mouse_drag (f->widget, 380, 400, 50, 400);
  mouse_release (f->widget);
  assert_rests_on (f, 1, (Rgb){ 0, 255, 0 });
  g_assert_cmpuint (clicks, ==, 1);
}

static void
test_hovering_prepares_a_turn_and_then_rests (Fixture *f, gconstpointer data)
{
  GtkWidget *next = gtk_page_flip_get_nth_page (f->book, 1);

  mouse_move (f->widget, 200, 300);
  harness_wait_for_quiet (f->widget);
  g_assert_false (gtk_widget_get_mapped (next));

  mouse_move (f->widget, 390, 300);
  harness_wait_for_quiet (f->widget);
  g_assert_true (gtk_widget_get_mapped (next));
  g_assert_null (harness_find (f->widget, GTK_TYPE_GL_AREA));
  assert_rests_on (f, 0, (Rgb){ 255, 0, 0 });

  /* What was captured ahead must not be shown once it is stale. */
  plain_page_set_color (next, "#0ff");
  gtk_page_flip_set_progress (f->book, 0.9);
  g_autoptr (Shot) shot = shot_take (f->widget);

  assert_rgb (shot_at (shot, 390, 300), 0, 255, 255);

  gtk_page_flip_set_progress (f->book, 0);
  mouse_leave ();
  WAIT_UNTIL (!gtk_widget_get_mapped (next));
}

static void
test_window_destroyed_in_mid_drag (Fixture *f, gconstpointer data)
{
  mouse_drag (f->widget, 398, 598, 50, 500);
  g_assert_true (gtk_page_flip_get_turning (f->book));
  gtk_window_destroy (f->window);
  mouse_leave ();
}

static const Rgb red = { 255, 0, 0 };

/* Whether the red page has left a point near its corner, once everything is still. */
static gboolean
corner_is_up (Fixture *f, int y)
{
  harness_wait_for_quiet (f->widget);
  g_autoptr (Shot) shot = shot_take (f->widget);

  assert_rgb (shot_at (shot, 250, y), 255, 0, 0);
  return shot_at (shot, 398, y).green > 150;
}

static void
test_corner_lifts_under_the_pointer (Fixture *f, gconstpointer data)
{
  guint notified = 0;

  harness_count (f->book, "notify::turning", &notified);
  harness_count (f->book, "notify::progress", &notified);
  mouse_move (f->widget, 200, 300);
  mouse_move (f->widget, 380, 580);
  g_assert_true (corner_is_up (f, 598) && !corner_is_up (f, 1));
  mouse_move (f->widget, 380, 20);
  g_assert_true (corner_is_up (f, 1) && !corner_is_up (f, 598));

  gtk_page_flip_set_peek (f->book, FALSE);
  g_assert_false (corner_is_up (f, 1));
  gtk_page_flip_set_peek (f->book, TRUE);
  g_assert_true (corner_is_up (f, 1));
  mouse_leave ();
  WAIT_UNTIL (screen_shows (f->widget, 398, 1, red));
  g_assert_cmpuint (notified, ==, 0);
}

static void
test_corner_stays_down_under_a_button (Fixture *f, gconstpointer data)
{
  fixture_replace_page (f, 0, gtk_button_new ());
  mouse_move (f->widget, 200, 300);
  mouse_move (f->widget, 380, 580);
  harness_wait_for_quiet (f->widget);
  g_autoptr (Shot) shot = shot_take (f->widget);

  g_assert_cmpint (shot_at (shot, 392, 592).red, >, 150);
}

static void
test_go_to_wins_over_a_peek (Fixture *f, gconstpointer data)
{
  fixture_use_model (f, 41);
  mouse_move (f->widget, 200, 300);
  mouse_move (f->widget, 380, 580);
  WAIT_UNTIL (!screen_shows (f->widget, 398, 598, numbered_color (0)));
  gtk_page_flip_go_to (f->book, 40);
  assert_rests_on (f, 40, numbered_color (40));
}

static void
test_click_on_a_margin_turns (Fixture *f, gconstpointer data)
{
  gtk_page_flip_set_duration (f->book, ENDLESS_DURATION);
  for (int i = 0; i < 3; i++)
    mouse_click (f->widget, 390, 590, 1);
  assert_rests_on_page (f, 3);
  mouse_click (f->widget, 200, 300, 1);
  mouse_click (f->widget, 10, 300, 3);
  assert_rests_on_page (f, 3);
  mouse_click (f->widget, 10, 300, 1);
  assert_rests_on_page (f, 2);

  g_object_set (f->book, "page-layout", GTK_FX_PAGE_LAYOUT_SPREAD, "reading-direction",
                GTK_TEXT_DIR_RTL, NULL);
  mouse_click (f->widget, 210, 300, 1);
  assert_rests_on_page (f, 2);
  mouse_click (f->widget, 390, 300, 1);
  assert_rests_on_page (f, 0);
}

static void
test_wheel_buttons_turn (Fixture *f, gconstpointer data)
{
  static const guint buttons[] = { 5, 7, 5, 4, 6 }, pages[] = { 1, 2, 3, 2, 1 };

  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      mouse_click (f->widget, 200, 300, buttons[i]);
      g_assert_cmpuint (gtk_page_flip_get_page (f->book), ==, pages[i]);
    }
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  fixture_add ("/page-flip/mouse/dragging-a-corner-turns-the-page",
               test_dragging_a_corner_turns_the_page);
  fixture_add ("/page-flip/mouse/short-drag-falls-back-without-a-jump",
               test_short_drag_falls_back_without_a_jump);
  fixture_add ("/page-flip/mouse/grabbed-point-stays-under-the-pointer",
               test_grabbed_point_stays_under_the_pointer);
  fixture_add ("/page-flip/mouse/dragging-from-the-spine-turns-back",
               test_dragging_from_the_spine_turns_back);
  fixture_add ("/page-flip/mouse/no-turn-when-not-interactive", test_no_turn_when_not_interactive);
  fixture_add ("/page-flip/mouse/slider-keeps-its-drag", test_slider_keeps_its_drag);
  fixture_add ("/page-flip/mouse/button-takes-a-click-but-not-a-drag",
               test_button_takes_a_click_but_not_a_drag);
  fixture_add ("/page-flip/mouse/hovering-prepares-a-turn-and-then-rests",
               test_hovering_prepares_a_turn_and_then_rests);
  fixture_add ("/page-flip/mouse/window-destroyed-in-mid-drag", test_window_destroyed_in_mid_drag);
  fixture_add ("/page-flip/mouse/corner-lifts-under-the-pointer",
               test_corner_lifts_under_the_pointer);
  fixture_add ("/page-flip/mouse/corner-stays-down-under-a-button",
               test_corner_stays_down_under_a_button);
  fixture_add ("/page-flip/mouse/go-to-wins-over-a-peek", test_go_to_wins_over_a_peek);
  fixture_add ("/page-flip/mouse/click-on-a-margin-turns", test_click_on_a_margin_turns);
  fixture_add ("/page-flip/mouse/wheel-buttons-turn", test_wheel_buttons_turn);
  return g_test_run ();
}
