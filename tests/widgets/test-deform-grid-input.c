/* The mouse, fingers and keys. */
#include "grid-fixture.h"
#include "touch.h"

#include <linux/input-event-codes.h>

#define SHIFT 1
#define CONTROL 4

static void
point_at (GridFixture *f, int x, int y)
{
  touch_send (f->widget, "move %u %d %d", touch_time (1000), x, y);
}

static void
hold_modifiers (GridFixture *f, int mask)
{
  touch_send (f->widget, "modifiers %u %d", touch_time (10), mask);
}

static void
click (GridFixture *f, int times)
{
  g_autoptr (GString) script = g_string_new (NULL);

  for (int i = 0; i < 2 * times; i++)
    g_string_append_printf (script, "%sbutton %u %d", i > 0 ? "\n" : "", touch_time (20),
                            1 - i % 2);
  touch_send (f->widget, "%s", script->str);
}

static void
wait_for_rest (GridFixture *f)
{
  harness_wait_for_quiet (f->widget);
  WAIT_UNTIL (!gtk_fx_deformer_advance (gtk_fx_deform_grid_get_deformer (f->grid), 0));
}

static void
click_tile (GridFixture *f, guint position, int modifiers)
{
  hold_modifiers (f, modifiers);
  point_at (f, 80 + TILE * (int) (position % COLUMNS), 80 + TILE * (int) (position / COLUMNS));
  WAIT_UNTIL (gtk_fx_deform_grid_get_hovered (f->grid) == position);
  click (f, 1);
  hold_modifiers (f, 0);
}

static void
assert_activated (GridFixture *f, guint position)
{
  g_assert_cmpuint (f->activated->len, ==, 1);
  g_assert_cmpuint (g_array_index (f->activated, guint, 0), ==, position);
  g_array_set_size (f->activated, 0);
}

static void
test_pointer_bulges_the_wall_and_a_still_one_draws_no_frame (GridFixture *f, gconstpointer data)
{
  guint notifies = 0;

  harness_count (f->grid, "notify::hovered", &notifies);
  point_at (f, 400, 240);
  g_assert_cmpuint (gtk_fx_deform_grid_get_hovered (f->grid), ==, 7);
  wait_for_rest (f);
  g_assert_cmpuint (gtk_fx_deform_grid_item_at (f->grid, 500, 240), ==, 7);
  g_assert_cmpuint (notifies, ==, 1);

  gtk_widget_set_margin_start (f->widget, 500);
  point_at (f, 100, 240);
  wait_for_rest (f);
  g_assert_cmpuint (gtk_fx_deform_grid_get_hovered (f->grid), ==, NO_ITEM);
  g_assert_cmpfloat (grid_get_shift (f, 150, 160), ==, 0);
}

static void
test_click_is_on_the_tile_as_drawn (GridFixture *f, gconstpointer data)
{
  g_object_set (gtk_fx_deform_grid_get_deformer (f->grid), "frequency", 1.0, "damping", 2.0, NULL);
  point_at (f, 400, 240);
  WAIT_UNTIL (gtk_fx_deform_grid_item_at (f->grid, 510, 240) == 7);
  touch_send (f->widget, "move %u 485 240\nbutton %u 1\nbutton %u 0", touch_time (0),
              touch_time (0), touch_time (0));
  grid_assert_selected (f, "7");
}

static void
test_clicks_select_toggle_extend_and_activate (GridFixture *f, gconstpointer data)
{
  click_tile (f, 6, 0);
  grid_assert_selected (f, "6");
  click_tile (f, 9, SHIFT);
  grid_assert_selected (f, "6 7 8 9");
  click_tile (f, 7, CONTROL);
  click_tile (f, 12, CONTROL);
  grid_assert_selected (f, "6 8 9 12");
  g_assert_cmpuint (f->activated->len, ==, 0);

  point_at (f, 400, 400);
  touch_time (1000);
  harness_stall (500);
  harness_wait_for_frame (f->widget);
  click (f, 2);
  grid_assert_selected (f, "12");
  assert_activated (f, 12);
}

static void
test_click_follows_its_item_and_a_double_click_needs_one_item (GridFixture *f, gconstpointer data)
{
  gtk_fx_deform_grid_set_deformer (f->grid, NULL);
  point_at (f, 240, 240);
  touch_send (f->widget, "button %u 1", touch_time (10));
  g_list_store_remove (f->items, 0);
  touch_send (f->widget, "button %u 0", touch_time (10));
  grid_assert_selected (f, "5");

  guint time = touch_time (1000);

  touch_send (f->widget, "down %u 479 80 0\nup %u 0\ndown %u 481 80 0\nup %u 0", time, time + 40,
              time + 120, time + 160);
  grid_assert_selected (f, "3");
  g_assert_cmpuint (f->activated->len, ==, 0);
}

static void
test_single_click_activates_once_and_hover_selects (GridFixture *f, gconstpointer data)
{
  gtk_fx_deform_grid_set_single_click_activate (f->grid, TRUE);
  point_at (f, 240, 240);
  grid_assert_selected (f, "6");
  click (f, 2);
  assert_activated (f, 6);

  gtk_adjustment_set_value (f->down, 2 * TILE);
  wait_for_rest (f);
  point_at (f, 241, 240);
  grid_assert_selected (f, "16");
}

static void
test_mouse_that_is_dragged_out_leaves_no_bulge (GridFixture *f, gconstpointer data)
{
  GtkWidget *area = gtk_widget_get_parent (f->widget);

  g_object_set (area, "mouse-drag", FALSE, "margin-top", 100, NULL);
  point_at (f, 400, 200);
  touch_send (f->widget, "button %u 1", touch_time (10));
  for (int y = 120; y >= 80; y -= 10)
    touch_send (f->widget, "move %u 400 %d", touch_time (10), y);
  touch_send (f->widget, "button %u 0", touch_time (10));
  wait_for_rest (f);
  g_assert_cmpfloat (grid_get_shift (f, 480, 160), ==, 0);
}

static void
test_finger_bulges_without_hovering_and_taps_select (GridFixture *f, gconstpointer data)
{
  touch_down (f->widget, 400, 240);
  WAIT_UNTIL (grid_get_shift (f, 480, 320) > 30);
  g_assert_cmpuint (gtk_fx_deform_grid_get_hovered (f->grid), ==, NO_ITEM);
  touch_up (f->widget, 100);
  grid_assert_selected (f, "7");
  wait_for_rest (f);
  g_assert_cmpfloat (grid_get_shift (f, 480, 320), ==, 0);

  guint time = touch_time (1000);

  touch_send (f->widget, "down %u 80 80 0\nup %u 0\ndown %u 82 80 0\nup %u 0", time, time + 40,
              time + 120, time + 160);
  assert_activated (f, 0);
}

static void
test_finger_that_scrolls_or_is_cancelled_selects_nothing (GridFixture *f, gconstpointer data)
{
  for (int stock = 0; stock < 2; stock++)
    {
      touch_down (f->widget, 400, 500);
      touch_move (f->widget, 400, 200, 500);
      g_assert_cmpfloat (
          gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (f->grid))), >,
          200);
      WAIT_UNTIL (grid_get_shift (f, 480, 320) == 0);
      touch_up (f->widget, 500);

      touch_down (f->widget, 400, 240);
      touch_send (f->widget, "cancel %u", touch_time (10));
      wait_for_rest (f);
      g_assert_cmpfloat (grid_get_shift (f, 480, 320), ==, 0);
      grid_assert_selected (f, "");

      g_autoptr (GtkWidget) grid = g_object_ref (f->widget);

      g_object_set (gtk_widget_get_parent (grid), "child", NULL, NULL);
      gtk_window_set_child (f->window,
                            g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", grid, NULL));
      harness_wait_for_frame (grid);
    }
}

static void
test_keys_move_select_and_activate (GridFixture *f, gconstpointer data)
{
  static const struct
  {
    int modifiers, key;
    const char *selected;
  } steps[] = {
    { 0, KEY_SPACE, "0" },
    { 0, KEY_RIGHT, "1" },
    { 0, KEY_DOWN, "6" },
    { SHIFT, KEY_RIGHT, "6 7" },
    { SHIFT, KEY_UP, "2 3 4 5 6" },
    { CONTROL, KEY_LEFT, "2 3 4 5 6" },
    { CONTROL, KEY_SPACE, "1 2 3 4 5 6" },
    { 0, KEY_PAGEDOWN, "16" },
    { 0, KEY_END, "97" },
    { 0, KEY_UP, "92" },
    { 0, KEY_RIGHT, "93" },
    { 0, KEY_DOWN, "97" },
    { 0, KEY_DOWN, "97" },
    { 0, KEY_PAGEUP, "82" },
    { 0, KEY_HOME, "0" },
    { CONTROL | SHIFT, KEY_A, "" },
  };

  g_list_store_splice (f->items, 98, 2, NULL, 0);
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      hold_modifiers (f, steps[i].modifiers);
      key_press (f->widget, steps[i].key);
      grid_assert_selected (f, steps[i].selected);
    }

  hold_modifiers (f, CONTROL);
  key_press (f->widget, KEY_A);
  g_assert_true (gtk_selection_model_is_selected (f->selection, 97));
  hold_modifiers (f, 0);
  gtk_widget_set_direction (f->widget, GTK_TEXT_DIR_RTL);
  key_press (f->widget, KEY_SPACE);
  key_press (f->widget, KEY_LEFT);
  key_press (f->widget, KEY_ENTER);
  assert_activated (f, 1);
}

static void
test_bulge_and_view_follow_the_keyboard_until_the_pointer_moves (GridFixture *f, gconstpointer data)
{
  point_at (f, 790, 590);
  for (int i = 0; i < 6; i++)
    key_press (f->widget, KEY_DOWN);
  wait_for_rest (f);
  g_assert_cmpfloat (gtk_adjustment_get_value (f->down), ==, 7 * TILE - 600);
  g_assert_cmpuint (gtk_fx_deform_grid_item_at (f->grid, 180, 590), ==, 30);
  g_assert_cmpuint (gtk_fx_deform_grid_item_at (f->grid, 80, 420), ==, 30);
  g_assert_true (gtk_widget_get_state_flags (gtk_window_get_focus (f->window))
                 & GTK_STATE_FLAG_FOCUS_WITHIN);

  point_at (f, 780, 20);
  wait_for_rest (f);
  g_assert_cmpfloat (grid_get_shift (f, 160, 440), ==, 0);
}

static GtkWidget *
create_button (GtkFxDeformGrid *grid, GObject *item, guint *clicks)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "halign", GTK_ALIGN_START, "valign",
                                    GTK_ALIGN_START, "margin-start", 20, "margin-top", 20, NULL);

  harness_count (button, "clicked", clicks);
  return button;
}

static void
use_buttons (GridFixture *f, guint *clicks)
{
  g_signal_connect (f->grid, "create-tile", G_CALLBACK (create_button), clicks);
  gtk_fx_deform_grid_set_model (f->grid, NULL);
  gtk_fx_deform_grid_set_model (f->grid, G_LIST_MODEL (f->selection));
  harness_wait_for_frame (f->widget);
}

static void
test_tab_stops_on_one_tile_and_what_it_holds (GridFixture *f, gconstpointer data)
{
  g_autoptr (GtkWidget) area = g_object_ref (gtk_window_get_child (f->window));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0), *after = gtk_button_new ();
  guint clicks = 0;

  /* GTK 4.8 leaks a widget that loses the focus by removal, if another does before the next frame. */
  gtk_window_set_focus (f->window, NULL);
  gtk_window_set_child (f->window, box);
  gtk_widget_set_vexpand (area, TRUE);
  gtk_box_append (GTK_BOX (box), area);
  gtk_box_append (GTK_BOX (box), after);
  use_buttons (f, &clicks);
  gtk_widget_grab_focus (after);

  GtkWidget *tile = grid_find_tile (f, 80, 80);
  GtkWidget *stops[] = { tile, harness_find (tile, GTK_TYPE_BUTTON), after };

  for (guint i = 0; i < G_N_ELEMENTS (stops); i++)
    {
      key_press (f->widget, KEY_TAB);
      g_assert_true (gtk_window_get_focus (f->window) == stops[i]);
      WAIT_UNTIL ((grid_get_shift (f, 160, 160) > 0) == (i < 2));
    }
}

/* The button is at (340, 180) at rest. The bulge carries it toward the corner. */
static void
test_button_on_a_swollen_tile_is_where_it_is_drawn (GridFixture *f, gconstpointer data)
{
  GtkFxDeformer *deformer = gtk_fx_deform_grid_get_deformer (f->grid);
  guint clicks = 0;
  double x, y;

  use_buttons (f, &clicks);
  g_object_set (deformer, "frequency", 1.0, "damping", 2.0, NULL);
  point_at (f, 400, 240);
  WAIT_UNTIL (grid_get_shift (f, 320, 160) > 55);
  gtk_fx_deformer_map (deformer, 352, 192, &x, &y);
  g_assert_cmpfloat (x, <, 335);
  point_at (f, (int) x - 1, (int) y);
  point_at (f, (int) x, (int) y);
  click (f, 1);
  g_assert_cmpuint (clicks, ==, 1);
  grid_assert_selected (f, "");
}

static void
test_g7_focused_neighbour_stays_in_view_when_items_near_the_end_go (GridFixture *f,
                                                                    gconstpointer data)
{
  gtk_fx_deform_grid_set_deformer (f->grid, NULL);
  key_press (f->widget, KEY_END);
  key_press (f->widget, KEY_UP);
  for (guint last = N_ITEMS - 1; last > 70; last--)
    {
      guint focused = MIN (94, last);
      graphene_rect_t bounds;

      g_list_store_remove (f->items, focused);
      harness_wait_for_frame (f->widget);
      g_assert_true (
          gtk_widget_compute_bounds (gtk_window_get_focus (f->window), f->widget, &bounds));
      g_assert_cmpuint (
          gtk_fx_deform_grid_item_at (f->grid, bounds.origin.x + 1, bounds.origin.y + 1), ==,
          MIN (focused, last - 1));
      g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=, 600);
    }
}

static void
test_g8_hovered_tile_may_go_in_mid_wobble (GridFixture *f, gconstpointer data)
{
  point_at (f, 400, 240);
  for (guint count = N_ITEMS; count > 0; count--)
    {
      if (count % 7 == 0)
        touch_send (f->widget, "move %u %u 240\nbutton %u 1\nbutton %u 0", touch_time (1000),
                    390 + count % 2 * 20, touch_time (0), touch_time (0));
      g_list_store_remove (f->items, MIN (7, count - 1));
      g_assert_cmpuint (gtk_fx_deform_grid_get_hovered (f->grid), ==, count > 8 ? 7 : NO_ITEM);
    }
  wait_for_rest (f);
  g_assert_cmpuint (grid_count_tiles (f), ==, 0);
}

static void
count_ticks (GdkFrameClock *clock, guint *ticks)
{
  (*ticks)++;
}

static void
test_g9_with_animations_off_it_is_still_and_does_all_else (GridFixture *f, gconstpointer data)
{
  guint ticks = 0;

  point_at (f, 240, 240);
  WAIT_UNTIL (grid_get_shift (f, 320, 320) > 10);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  g_assert_cmpfloat (grid_get_shift (f, 320, 320), ==, 0);
  harness_wait_for_quiet (f->widget);

  /* A move within a tile changes nothing, so nothing asks for an update. */
  g_signal_connect (gtk_widget_get_frame_clock (f->widget), "update", G_CALLBACK (count_ticks),
                    &ticks);
  point_at (f, 250, 250);
  harness_wait_for_quiet (f->widget);
  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (f->widget), &ticks);
  g_assert_cmpuint (ticks, ==, 0);

  point_at (f, 325, 240);
  g_assert_cmpuint (gtk_fx_deform_grid_get_hovered (f->grid), ==, 7);
  click (f, 2);
  key_press (f->widget, KEY_DOWN);
  grid_assert_selected (f, "12");
  assert_activated (f, 7);
  g_assert_cmpfloat (grid_get_shift (f, 320, 320), ==, 0);
}

static void
close_window (GridFixture *f)
{
  gtk_window_destroy (f->window);
}

static void
test_handler_may_close_the_window_on_activation (GridFixture *f, gconstpointer data)
{
  GtkWidget *window = GTK_WIDGET (f->window);

  g_signal_connect_swapped (f->grid, "activate", G_CALLBACK (close_window), f);
  key_press (window, KEY_RIGHT);
  gtk_widget_activate_action (gtk_window_get_focus (f->window), "listitem.activate", NULL);
  assert_activated (f, 1);
  WAIT_UNTIL (!f->grid);
}

int
main (int argc, char **argv)
{
  touch_start ();
  harness_init (&argc, &argv);
  grid_add ("/deform-grid/input/pointer-bulges-the-wall-and-a-still-one-draws-no-frame",
            test_pointer_bulges_the_wall_and_a_still_one_draws_no_frame);
  grid_add ("/deform-grid/input/click-is-on-the-tile-as-drawn", test_click_is_on_the_tile_as_drawn);
  grid_add ("/deform-grid/input/clicks-select-toggle-extend-and-activate",
            test_clicks_select_toggle_extend_and_activate);
  grid_add ("/deform-grid/input/click-follows-its-item-and-a-double-click-needs-one-item",
            test_click_follows_its_item_and_a_double_click_needs_one_item);
  grid_add ("/deform-grid/input/single-click-activates-once-and-hover-selects",
            test_single_click_activates_once_and_hover_selects);
  grid_add ("/deform-grid/input/finger-bulges-without-hovering-and-taps-select",
            test_finger_bulges_without_hovering_and_taps_select);
  grid_add ("/deform-grid/input/finger-that-scrolls-or-is-cancelled-selects-nothing",
            test_finger_that_scrolls_or_is_cancelled_selects_nothing);
  grid_add ("/deform-grid/input/keys-move-select-and-activate", test_keys_move_select_and_activate);
  grid_add ("/deform-grid/input/bulge-and-view-follow-the-keyboard-until-the-pointer-moves",
            test_bulge_and_view_follow_the_keyboard_until_the_pointer_moves);
  grid_add ("/deform-grid/input/tab-stops-on-one-tile-and-what-it-holds",
            test_tab_stops_on_one_tile_and_what_it_holds);
  grid_add ("/deform-grid/input/button-on-a-swollen-tile-is-where-it-is-drawn",
            test_button_on_a_swollen_tile_is_where_it_is_drawn);
  grid_add ("/deform-grid/input/g7-focused-neighbour-stays-in-view-when-items-near-the-end-go",
            test_g7_focused_neighbour_stays_in_view_when_items_near_the_end_go);
  grid_add ("/deform-grid/input/mouse-that-is-dragged-out-leaves-no-bulge",
            test_mouse_that_is_dragged_out_leaves_no_bulge);
  grid_add ("/deform-grid/input/g8-hovered-tile-may-go-in-mid-wobble",
            test_g8_hovered_tile_may_go_in_mid_wobble);
  grid_add ("/deform-grid/input/g9-with-animations-off-it-is-still-and-does-all-else",
            test_g9_with_animations_off_it_is_still_and_does_all_else);
  grid_add ("/deform-grid/input/handler-may-close-the-window-on-activation",
            test_handler_may_close_the_window_on_activation);

  int status = g_test_run ();

  touch_stop ();
  return status;
}
