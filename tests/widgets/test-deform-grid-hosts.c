/* A grid that is further inside a scroller. */
#include "grid-fixture.h"

#define HEADING 100
#define FOOTER 50

static GtkWidget *
space_new (int height)
{
  return g_object_new (GTK_TYPE_FIXED, "height-request", height, NULL);
}

static void
host_in (GridFixture *f, GType scroller_type, gboolean has_overlay)
{
  g_autoptr (GtkWidget) grid = g_object_ref (f->widget);
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_window_set_focus (f->window, NULL);
  if (GTK_IS_BOX (gtk_widget_get_parent (grid)))
    gtk_box_remove (GTK_BOX (gtk_widget_get_parent (grid)), grid);
  else
    g_object_set (gtk_widget_get_parent (grid), "child", NULL, NULL);
  gtk_box_append (GTK_BOX (column), space_new (HEADING));
  gtk_box_append (GTK_BOX (column), has_overlay
                                        ? g_object_new (GTK_FX_TYPE_TRAIL_OVERLAY, "child", grid,
                                                        "trigger", GTK_FX_TRAIL_TRIGGER_NONE, NULL)
                                        : grid);
  gtk_box_append (GTK_BOX (column), space_new (FOOTER));

  GtkWidget *scroller =
      g_object_new (scroller_type, "child", column, "vscrollbar-policy", GTK_POLICY_EXTERNAL, NULL);

  f->down = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (gtk_widget_get_parent (column)));
  gtk_window_set_child (f->window, scroller);
  harness_wait_for_quiet (grid);

  /* Where it was in its last scroller is nothing to this one. */
  g_assert_cmpfloat (gtk_adjustment_get_value (f->down), ==, 0);
}

static void
for_each_host (GridFixture *f, void (*check) (GridFixture *f))
{
  host_in (f, GTK_FX_TYPE_SCROLL_AREA, FALSE);
  check (f);
  host_in (f, GTK_TYPE_SCROLLED_WINDOW, TRUE);
  check (f);
}

static int
item_on_screen (GridFixture *f, int x, int y)
{
  g_autoptr (Shot) shot = shot_take (f->widget);

  return item_of_color (shot_at (shot, x, y));
}

/* In the window. */
static double
get_item_top (GridFixture *f, guint position)
{
  GdkRectangle bounds;

  harness_wait_for_quiet (f->widget);
  g_assert_true (gtk_fx_deform_grid_get_item_bounds (f->grid, position, &bounds));
  return HEADING + bounds.y - gtk_adjustment_get_value (f->down);
}

static void
check_reach (GridFixture *f)
{
  g_assert_cmpfloat (gtk_adjustment_get_upper (f->down), ==, HEADING + 20 * TILE + FOOTER);
  for (int value = 0; value <= 2750; value += 275)
    {
      gtk_adjustment_set_value (f->down, value);
      g_assert_cmpint (item_on_screen (f, 240, 540), ==,
                       (value + 540 - HEADING) / TILE * COLUMNS + 1);
      g_assert_cmpint (item_on_screen (f, 700, 101), ==,
                       (value + 101 - HEADING) / TILE * COLUMNS + 4);
      g_assert_cmpuint (grid_count_tiles (f), <=, 7L * COLUMNS);
    }
}

static void
test_every_item_is_reached_with_few_tiles (GridFixture *f, gconstpointer data)
{
  for_each_host (f, check_reach);
}

static void
check_pointer (GridFixture *f)
{
  gtk_adjustment_set_value (f->down, HEADING + 10 * TILE);
  mouse_move (f->widget, 400, 240);
  harness_wait_for_quiet (f->widget);
  g_assert_cmpuint (gtk_fx_deform_grid_get_hovered (f->grid), ==, 57);
  g_assert_cmpint (item_on_screen (f, 400, 155), !=, 52);
  g_assert_cmpint (item_on_screen (f, 400, 90), ==, 52);
  g_assert_cmpint (item_on_screen (f, 400, 400), ==, 62);

  mouse_click (f->widget, 400, 240, 1);
  grid_assert_selected (f, "57");
  gtk_selection_model_unselect_all (f->selection);
  mouse_leave ();
}

static void
test_the_bulge_and_a_click_are_under_the_pointer (GridFixture *f, gconstpointer data)
{
  for_each_host (f, check_pointer);
}

static void
press_key (GridFixture *f, guint keyval)
{
  keyboard_set_down (f->widget, keyval, TRUE);
  keyboard_set_down (f->widget, keyval, FALSE);
}

static void
check_keys (GridFixture *f)
{
  mouse_click (f->widget, 80, 180, 1);
  for (int row = 1; row <= 3; row++)
    press_key (f, GDK_KEY_Down);
  g_assert_cmpfloat (get_item_top (f, 15), ==, 600 - TILE);
  press_key (f, GDK_KEY_End);
  g_assert_cmpfloat (get_item_top (f, 99), ==, 600 - TILE);
  press_key (f, GDK_KEY_Page_Up);
  g_assert_cmpfloat (get_item_top (f, 84), ==, 0);
  gtk_fx_deform_grid_scroll_to (f->grid, 20);
  g_assert_cmpfloat (get_item_top (f, 20), ==, 0);
}

static void
test_keys_and_scroll_to_move_the_host (GridFixture *f, gconstpointer data)
{
  gtk_fx_deform_grid_set_deformer (f->grid, NULL);
  for_each_host (f, check_keys);
}

static void
check_place (GridFixture *f)
{
  g_autoptr (GdkPaintable) color = color_new ((Rgb){ 255, 255, 255 });

  gtk_adjustment_set_value (f->down, 2000);
  gtk_selection_model_select_item (f->selection, 67, TRUE);
  g_assert_cmpfloat (get_item_top (f, 67), ==, 180);
  for (int size = 260; size >= TILE; size -= 100)
    {
      gtk_fx_deform_grid_set_tile_size (f->grid, size);
      g_assert_cmpfloat (get_item_top (f, 67), ==, 180);
    }

  g_list_store_splice (f->items, 0, 0, (gpointer[]){ color, color, color, color, color }, COLUMNS);
  g_assert_cmpfloat (get_item_top (f, 72), ==, 180);
  g_list_store_splice (f->items, 0, COLUMNS, NULL, 0);
  g_assert_cmpfloat (get_item_top (f, 67), ==, 180);
}

static void
test_the_place_holds (GridFixture *f, gconstpointer data)
{
  for_each_host (f, check_place);
}

static void
test_a_grid_far_below_the_view_has_no_tiles (GridFixture *f, gconstpointer data)
{
  host_in (f, GTK_TYPE_SCROLLED_WINDOW, FALSE);
  gtk_widget_set_size_request (gtk_widget_get_prev_sibling (f->widget), -1, 2000);
  gtk_window_set_focus (f->window, NULL);
  harness_wait_for_quiet (f->widget);
  g_assert_cmpuint (grid_count_tiles (f), ==, 0);
  gtk_adjustment_set_value (f->down, 1500);
  g_assert_cmpint (item_on_screen (f, 240, 590), ==, 1);
  g_assert_cmpuint (grid_count_tiles (f), ==, 2L * COLUMNS);
}

static GObject *
color_item_new (guint position)
{
  return G_OBJECT (color_new (item_color (position % N_ITEMS)));
}

static void
check_million (GridFixture *f)
{
  gtk_adjustment_set_value (f->down, G_MAXINT);
  g_assert_cmpint (item_on_screen (f, 700, 600 - FOOTER - 2), ==, 99);
  g_assert_cmpint (item_on_screen (f, 700, 600 - FOOTER + 1), ==, -1);
  gtk_fx_deform_grid_scroll_to (f->grid, 777777);
  g_assert_cmpfloat (get_item_top (f, 777777), ==, 0);
  g_assert_cmpint (item_on_screen (f, 400, 1), ==, 77);
  g_assert_cmpint (item_on_screen (f, 400, TILE + 1), ==, 82);
  g_assert_cmpuint (grid_count_tiles (f), <=, 7L * COLUMNS);
}

static void
test_a_million_items_are_reached (GridFixture *f, gconstpointer data)
{
  g_autoptr (GListModel) model = endless_model_new (1000000, color_item_new);

  gtk_fx_deform_grid_set_model (f->grid, model);
  for_each_host (f, check_million);
}

static void
test_a_rubber_band_scrolls_the_host (GridFixture *f, gconstpointer data)
{
  gtk_fx_deform_grid_set_enable_rubberband (f->grid, TRUE);
  host_in (f, GTK_FX_TYPE_SCROLL_AREA, FALSE);
  mouse_drag (f->widget, 80, 500, 90, 640);
  WAIT_UNTIL (gtk_selection_model_is_selected (f->selection, 95));
  mouse_release (f->widget);
  grid_assert_selected (f, "10 15 20 25 30 35 40 45 50 55 60 65 70 75 80 85 90 95");
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  grid_add ("/deform-grid/hosts/every-item-is-reached-with-few-tiles",
            test_every_item_is_reached_with_few_tiles);
  grid_add ("/deform-grid/hosts/the-bulge-and-a-click-are-under-the-pointer",
            test_the_bulge_and_a_click_are_under_the_pointer);
  grid_add ("/deform-grid/hosts/keys-and-scroll-to-move-the-host",
            test_keys_and_scroll_to_move_the_host);
  grid_add ("/deform-grid/hosts/the-place-holds", test_the_place_holds);
  grid_add ("/deform-grid/hosts/a-grid-far-below-the-view-has-no-tiles",
            test_a_grid_far_below_the_view_has_no_tiles);
  grid_add ("/deform-grid/hosts/a-million-items-are-reached", test_a_million_items_are_reached);
  grid_add ("/deform-grid/hosts/a-rubber-band-scrolls-the-host",
            test_a_rubber_band_scrolls_the_host);
  return g_test_run ();
}
