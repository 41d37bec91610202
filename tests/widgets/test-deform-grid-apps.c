/* What a photo application asks of the grid. */
#include "grid-fixture.h"
#include "pictures.h"

#include <math.h>

#define ITEM_KEY "item"

static const Rgb red = { 255, 0, 0 }, green = { 0, 255, 0 };

typedef struct
{
  guint n_made, n_bound;
} Recycling;

static void
renew_tiles (GridFixture *f)
{
  gtk_fx_deform_grid_set_model (f->grid, NULL);
  gtk_fx_deform_grid_set_model (f->grid, G_LIST_MODEL (f->selection));
  harness_wait_for_frame (f->widget);
}

static void
press_key (GridFixture *f, guint keyval)
{
  keyboard_set_down (f->widget, keyval, TRUE);
  keyboard_set_down (f->widget, keyval, FALSE);
}

static GtkWidget *
set_up_tile (Recycling *counts)
{
  counts->n_made++;
  return g_object_new (GTK_TYPE_PICTURE, "content-fit", GTK_CONTENT_FIT_FILL, NULL);
}

static void
bind_tile (GtkFxDeformGrid *grid, GtkPicture *picture, GdkPaintable *item, Recycling *counts)
{
  g_assert_null (gtk_picture_get_paintable (picture));
  gtk_picture_set_paintable (picture, item);
  counts->n_bound++;
}

static void
unbind_tile (GtkFxDeformGrid *grid, GtkPicture *picture, GdkPaintable *item, Recycling *counts)
{
  g_assert_true (gtk_picture_get_paintable (picture) == item);
  gtk_picture_set_paintable (picture, NULL);
  counts->n_bound--;
}

static void
test_tiles_are_recycled_and_each_is_unbound (GridFixture *f, gconstpointer data)
{
  Recycling counts = { 0 };

  g_object_connect (f->grid, "swapped-signal::setup-tile", set_up_tile, &counts,
                    "signal::bind-tile", bind_tile, &counts, "signal::unbind-tile", unbind_tile,
                    &counts, NULL);
  renew_tiles (f);
  for (guint row = 0; row < 16; row += 3)
    {
      gtk_adjustment_set_value (f->down, row * TILE);
      g_assert_true (screen_shows (f->widget, 240, 240, item_color (COLUMNS * row + 6)));
      g_assert_cmpuint (counts.n_bound, ==, grid_count_tiles (f));
    }
  g_list_store_remove (f->items, 81);
  g_assert_true (screen_shows (f->widget, 240, 240, item_color (82)));

  /* Six rows, and the tile with the focus. */
  g_assert_cmpuint (counts.n_made, ==, 6 * COLUMNS + 1);

  gtk_window_destroy (f->window);
  WAIT_UNTIL (!f->grid);
  g_assert_cmpuint (counts.n_bound, ==, 0);
}

static GtkWidget *
create_badge (GtkFxDeformGrid *grid, GObject *item, guint *n_clicks)
{
  GtkWidget *badge = g_object_new (GTK_TYPE_BUTTON, "label", "Star", "halign", GTK_ALIGN_END,
                                   "valign", GTK_ALIGN_START, NULL);

  harness_count (badge, "clicked", n_clicks);
  return badge;
}

static void
test_an_overlay_lies_on_the_picture_and_takes_its_own_clicks (GridFixture *f, gconstpointer data)
{
  guint n_clicks = 0;

  gtk_fx_deform_grid_set_deformer (f->grid, NULL);
  g_signal_connect (f->grid, "create-overlay", G_CALLBACK (create_badge), &n_clicks);
  renew_tiles (f);
  g_assert_true (screen_shows (f->widget, 240, 240, item_color (6)));
  g_assert_false (screen_shows (f->widget, 312, 170, item_color (6)));

  mouse_click (f->widget, 300, 175, 1);
  g_assert_cmpuint (n_clicks, ==, 1);
  grid_assert_selected (f, "");
  mouse_click (f->widget, 400, 240, 1);
  grid_assert_selected (f, "7");
  press_key (f, GDK_KEY_Tab);
  g_assert_true (GTK_IS_BUTTON (gtk_window_get_focus (f->window)));
  g_assert_cmpuint (gtk_fx_deform_grid_get_focused (f->grid), ==, 7);
}

static void
test_an_item_has_bounds_and_a_picture_while_it_is_in_view (GridFixture *f, gconstpointer data)
{
  GdkRectangle bounds;

  gtk_fx_deform_grid_set_spacing (f->grid, 10);
  gtk_adjustment_set_value (f->down, 100);
  harness_wait_for_frame (f->widget);
  g_assert_true (gtk_fx_deform_grid_get_item_bounds (f->grid, 5, &bounds));
  g_assert_true (gdk_rectangle_equal (&bounds, &(GdkRectangle){ 203, 70, 192, 160 }));
  g_assert_false (gtk_fx_deform_grid_get_item_bounds (f->grid, 20, &bounds));
  g_assert_null (gtk_fx_deform_grid_get_item_paintable (f->grid, 20));
  g_assert_null (gtk_fx_deform_grid_get_item_paintable (f->grid, NO_ITEM));

  mouse_click (f->widget, 300, 150, 1);
  harness_wait_for_quiet (f->widget);
  g_assert_true (gtk_fx_deform_grid_get_item_bounds (f->grid, 5, &bounds));
  g_assert_cmpint (bounds.width, >, 200);
  g_assert_cmpuint (gtk_fx_deform_grid_item_at (f->grid, bounds.x + 4, 150), ==, 5);
  g_assert_cmpuint (gtk_fx_deform_grid_item_at (f->grid, bounds.x - 4, 150), !=, 5);

  g_autoptr (GdkPaintable) still = gtk_fx_deform_grid_get_item_paintable (f->grid, 5);
  g_autoptr (Shot) shot = paintable_shot (still, 192, 160);

  g_assert_cmpint (gdk_paintable_get_intrinsic_width (still), ==, 192);
  g_assert_cmpint (item_of_color (shot_pixel (shot, 1, 1)), ==, 5);
}

static void
test_focused_follows_the_item_and_outlasts_a_menu (GridFixture *f, gconstpointer data)
{
  GtkWidget *menu = g_object_new (GTK_TYPE_POPOVER, "child", gtk_button_new (), NULL);
  guint n_notifies = 0;

  gtk_widget_set_parent (menu, f->widget);
  mouse_click (f->widget, 240, 240, 1);
  harness_count (f->grid, "notify::focused", &n_notifies);
  press_key (f, GDK_KEY_Right);
  g_list_store_remove (f->items, 0);
  harness_wait_for_frame (f->widget);
  g_assert_cmpuint (gtk_fx_deform_grid_get_focused (f->grid), ==, 6);
  g_assert_cmpuint (n_notifies, ==, 2);

  gtk_popover_popup (GTK_POPOVER (menu));
  harness_wait_for_frame (f->widget);
  g_assert_true (gtk_widget_is_ancestor (gtk_window_get_focus (f->window), menu));
  g_assert_cmpuint (gtk_fx_deform_grid_get_focused (f->grid), ==, 6);
  gtk_popover_popdown (GTK_POPOVER (menu));
  harness_wait_for_frame (f->widget);
  harness_wait_for_frame (f->widget);
  press_key (f, GDK_KEY_Right);
  g_assert_cmpuint (gtk_fx_deform_grid_get_focused (f->grid), ==, 7);

  n_notifies = 0;
  gtk_window_set_focus (f->window, NULL);
  WAIT_UNTIL (n_notifies == 1);
  g_assert_cmpuint (gtk_fx_deform_grid_get_focused (f->grid), ==, NO_ITEM);
}

static void
drag_band (GridFixture *f, guint modifier, int from_x, int from_y, int to_x, int to_y)
{
  if (modifier)
    keyboard_set_down (f->widget, modifier, TRUE);
  mouse_move (f->widget, from_x, from_y);
  harness_wait_for_quiet (f->widget);
  mouse_press (f->widget);
  for (int i = 1; i <= 4; i++)
    {
      harness_wait (60);
      mouse_move (f->widget, from_x + (to_x - from_x) * i / 4, from_y + (to_y - from_y) * i / 4);
    }
  mouse_release (f->widget);
  if (modifier)
    keyboard_set_down (f->widget, modifier, FALSE);
}

static void
test_a_rubber_band_replaces_adds_and_takes_away (GridFixture *f, gconstpointer data)
{
  gtk_fx_deform_grid_set_enable_rubberband (f->grid, TRUE);
  drag_band (f, 0, 400, 400, 200, 200);
  grid_assert_selected (f, "6 7 11 12");
  g_assert_cmpfloat (gtk_adjustment_get_value (f->down), ==, 0);
  drag_band (f, GDK_KEY_Control_L, 560, 80, 720, 80);
  grid_assert_selected (f, "3 4 6 7 11 12");
  drag_band (f, GDK_KEY_Shift_L, 400, 240, 560, 80);
  grid_assert_selected (f, "4 6 11 12");

  gtk_widget_set_direction (f->widget, GTK_TEXT_DIR_RTL);
  drag_band (f, 0, 80, 80, 240, 80);
  grid_assert_selected (f, "3 4");
  mouse_click (f->widget, 720, 240, 1);
  grid_assert_selected (f, "5");
  g_assert_cmpuint (f->activated->len, ==, 0);
}

static void
test_a_rubber_band_scrolls_at_the_edge_and_ends_with_its_items (GridFixture *f, gconstpointer data)
{
  gtk_fx_deform_grid_set_enable_rubberband (f->grid, TRUE);
  mouse_drag (f->widget, 80, 400, 90, 640);
  WAIT_UNTIL (gtk_selection_model_is_selected (f->selection, 95));
  grid_assert_selected (f, "10 15 20 25 30 35 40 45 50 55 60 65 70 75 80 85 90 95");

  g_list_store_remove (f->items, 99);
  mouse_move (f->widget, 700, 100);
  g_assert_false (gtk_selection_model_is_selected (f->selection, 11));
  mouse_release (f->widget);
  harness_skip_to_quiet (f->widget);
}

static GdkContentProvider *
drag_selected (GtkDragSource *source, double x, double y, GridFixture *f)
{
  return gtk_selection_model_is_selected (f->selection, gtk_fx_deform_grid_item_at (f->grid, x, y))
             ? gdk_content_provider_new_typed (G_TYPE_STRING, "photo")
             : NULL;
}

static void
test_a_drag_source_comes_before_the_band (GridFixture *f, gconstpointer data)
{
  GtkDragSource *source = gtk_drag_source_new ();
  guint n_drags = 0, n_ends = 0;

  g_signal_connect (source, "prepare", G_CALLBACK (drag_selected), f);
  harness_count (source, "drag-begin", &n_drags);
  harness_count (source, "drag-end", &n_ends);
  gtk_widget_add_controller (f->widget, GTK_EVENT_CONTROLLER (source));
  gtk_fx_deform_grid_set_enable_rubberband (f->grid, TRUE);
  drag_band (f, 0, 240, 240, 400, 240);
  grid_assert_selected (f, "6 7");
  g_assert_cmpuint (n_drags, ==, 0);

  mouse_move (f->widget, 240, 240);
  mouse_press (f->widget);
  for (int y = 250; n_drags == 0 && y < 500; y += 10)
    {
      mouse_warp (240, y);
      harness_wait (60);
    }
  mouse_post_button (1, FALSE);
  WAIT_UNTIL (n_ends == 1);
  grid_assert_selected (f, "6 7");
}

static void
test_the_usual_bulge_swells_a_tile_and_hardly_slants_any (GridFixture *f, gconstpointer data)
{
  g_autoptr (GtkWidget) usual = g_object_ref_sink (gtk_fx_deform_grid_new ());
  g_autoptr (GtkFxDeformer) deformer =
      g_object_ref (gtk_fx_deform_grid_get_deformer (GTK_FX_DEFORM_GRID (usual)));
  GdkRectangle bounds;

  gtk_fx_deform_grid_set_deformer (GTK_FX_DEFORM_GRID (usual), NULL);
  gtk_fx_deform_grid_set_deformer (f->grid, deformer);
  gtk_adjustment_set_value (f->down, 5 * TILE);
  mouse_move (f->widget, 400, 240);
  harness_wait_for_quiet (f->widget);
  g_assert_true (gtk_fx_deform_grid_get_item_bounds (f->grid, 32, &bounds));
  g_assert_cmpint (bounds.width, >, 1.2 * TILE);

  for (int y = 0; y < 600; y += TILE)
    for (int x = 0; x < 800; x += TILE)
      {
        double left[2], right[2];

        gtk_fx_deformer_map (deformer, x, y, &left[0], &left[1]);
        gtk_fx_deformer_map (deformer, x + TILE, y, &right[0], &right[1]);
        g_assert_cmpfloat (fabs (atan2 (right[1] - left[1], right[0] - left[0])) * 180 / G_PI, <,
                           6);
      }
}

static gboolean
is_in_view (GridFixture *f, guint position)
{
  GdkRectangle bounds;

  harness_wait_for_frame (f->widget);
  return gtk_fx_deform_grid_get_item_bounds (f->grid, position, &bounds) && bounds.y >= 0
         && bounds.y + bounds.height <= gtk_widget_get_height (f->widget);
}

static void
check_place_holds (GridFixture *f, guint position)
{
  static const int sizes[][3] = { { 300, 800, 600 },  { 60, 800, 600 },  { 160, 340, 600 },
                                  { 160, 1200, 600 }, { 160, 800, 200 }, { 160, 800, 600 } };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      gtk_fx_deform_grid_set_tile_size (f->grid, sizes[i][0]);
      gtk_window_set_default_size (f->window, sizes[i][1], sizes[i][2]);
      WAIT_UNTIL (gtk_widget_get_width (f->widget) == sizes[i][1]
                  && gtk_widget_get_height (f->widget) == sizes[i][2]);
      g_assert_true (is_in_view (f, position));
    }
}

static void
test_the_focused_or_selected_item_stays_in_view (GridFixture *f, gconstpointer data)
{
  gtk_fx_deform_grid_set_deformer (f->grid, NULL);
  gtk_adjustment_set_value (f->down, 1000);
  harness_wait_for_frame (f->widget);
  mouse_click (f->widget, 720, 500, 1);
  gtk_selection_model_unselect_all (f->selection);
  check_place_holds (f, 49);

  gtk_window_set_focus (f->window, NULL);
  gtk_selection_model_select_item (f->selection, 14, TRUE);
  gtk_adjustment_set_value (f->down, 0);
  harness_wait_for_frame (f->widget);
  check_place_holds (f, 14);
}

static gboolean
keeps_item (gpointer item, gpointer first_kept)
{
  guint number = GPOINTER_TO_UINT (g_object_get_data (item, ITEM_KEY));

  return number >= *(guint *) first_kept || number % 1000 == 0;
}

static GObject *
numbered_item_new (guint number)
{
  GObject *item = g_object_new (G_TYPE_OBJECT, NULL);

  g_object_set_data (item, ITEM_KEY, GUINT_TO_POINTER (number));
  return item;
}

static GObject *
lasting_item_new (guint number)
{
  static GObject *near[400], *far[2];
  gboolean is_near = number >= 699800 && number < 700200;
  GObject **item = is_near ? &near[number - 699800] : &far[number >= 600000];

  if (!*item)
    *item = numbered_item_new (is_near ? number : number >= 600000 ? 600001 : 1);
  return g_object_ref (*item);
}

static GtkWidget *
create_blank (void)
{
  return gtk_fixed_new ();
}

static guint
get_top_number (GridFixture *f)
{
  harness_wait_for_frame (f->widget);

  g_autoptr (GObject) item = g_list_model_get_item (gtk_fx_deform_grid_get_model (f->grid),
                                                    gtk_fx_deform_grid_item_at (f->grid, 80, 80));

  return GPOINTER_TO_UINT (g_object_get_data (item, ITEM_KEY));
}

static void
test_the_place_holds_through_a_filter_of_a_million (GridFixture *f, gconstpointer data)
{
  guint first_kept = 0;
  GtkCustomFilter *filter = gtk_custom_filter_new (NULL, NULL, NULL);
  g_autoptr (GtkFilterListModel) model = gtk_filter_list_model_new (
      endless_model_new (1000000, lasting_item_new), GTK_FILTER (filter));

  g_signal_connect (f->grid, "create-tile", G_CALLBACK (create_blank), NULL);
  gtk_window_set_focus (f->window, NULL);
  gtk_fx_deform_grid_set_model (f->grid, G_LIST_MODEL (model));
  harness_wait_for_frame (f->widget);
  gtk_adjustment_set_value (f->down, 699995.0 / COLUMNS * TILE);
  g_assert_cmpuint (get_top_number (f), ==, 699995);

  first_kept = 600000;
  gtk_custom_filter_set_filter_func (filter, keeps_item, &first_kept, NULL);
  g_assert_cmpuint (get_top_number (f), ==, 699995);
  gtk_custom_filter_set_filter_func (filter, NULL, NULL, NULL);
  g_assert_cmpuint (get_top_number (f), ==, 699995);
}

static gboolean
is_odd (gpointer item, gpointer unused)
{
  return GPOINTER_TO_UINT (g_object_get_data (item, ITEM_KEY)) % 2 == 1;
}

static void
test_items_that_cannot_be_found_again_keep_their_share (GridFixture *f, gconstpointer data)
{
  g_autoptr (GtkFilterListModel) model =
      gtk_filter_list_model_new (endless_model_new (10000, numbered_item_new), NULL);
  g_autoptr (GtkCustomFilter) filter = gtk_custom_filter_new (is_odd, NULL, NULL);

  g_signal_connect (f->grid, "create-tile", G_CALLBACK (create_blank), NULL);
  gtk_fx_deform_grid_set_model (f->grid, G_LIST_MODEL (model));
  harness_wait_for_frame (f->widget);
  gtk_adjustment_set_value (f->down, 7000.0 / COLUMNS * TILE);
  harness_wait_for_frame (f->widget);
  gtk_filter_list_model_set_filter (model, GTK_FILTER (filter));
  g_assert_cmpfloat_with_epsilon (get_top_number (f), 7000, 2 * COLUMNS + 1);
}

static void
test_a_subfolder_has_the_icon_of_a_folder (GridFixture *f, gconstpointer data)
{
  g_autoptr (GBytes) contents = picture_encode ("png", 4, 4, red);
  g_autoptr (GFile) inner = picture_write ("album/holiday/1.png", contents),
                    folder = picture_file ("album");
  g_autoptr (GtkDirectoryList) list = gtk_directory_list_new ("standard::*", folder);

  g_assert_nonnull (inner);
  gtk_fx_deform_grid_set_model (f->grid, G_LIST_MODEL (list));
  WAIT_UNTIL (!gtk_directory_list_is_loading (list));
  grid_wait_for_pictures (f);

  GtkWidget *tile = grid_find_tile (f, 80, 80);
  g_autofree char *icon =
      g_icon_to_string (gtk_image_get_gicon (GTK_IMAGE (harness_find (tile, GTK_TYPE_IMAGE))));

  g_assert_nonnull (strstr (icon, "folder"));
  g_assert_cmpstr (tile_get_caption (tile), ==, "holiday");
  g_assert_false (gtk_widget_has_css_class (tile, "failed"));
  g_assert_cmpuint (f->failures->len, ==, 0);
}

static void
test_a_tile_heals_and_follows_its_file (GridFixture *f, gconstpointer data)
{
  g_autoptr (GBytes) first = picture_encode ("jpeg", 400, 400, (Rgb){ 254, 0, 0 });
  g_autoptr (GBytes) half = g_bytes_new_from_bytes (first, 0, g_bytes_get_size (first) / 2);
  g_autoptr (GBytes) second = picture_encode ("png", 400, 400, green);

  grid_show_only (f, picture_write ("growing.jpg", half));
  g_assert_cmpuint (f->failures->len, ==, 1);
  g_object_unref (picture_write ("growing.jpg", first));
  WAIT_UNTIL (screen_shows (f->widget, 80, 80, red));
  g_assert_false (gtk_widget_has_css_class (grid_find_tile (f, 80, 80), "failed"));
  g_object_unref (picture_write ("growing.jpg", second));
  WAIT_UNTIL (screen_shows (f->widget, 80, 80, green));
  g_assert_cmpuint (f->failures->len, ==, 1);
}

static void
test_a_photo_is_an_item_like_a_file (GridFixture *f, gconstpointer data)
{
  g_autoptr (GBytes) contents = picture_encode ("png", 400, 400, green);
  g_autoptr (GFile) missing = picture_file ("missing.png");
  GtkFxPhoto *failed = gtk_fx_photo_new (missing);

  grid_show_only (f, gtk_fx_photo_new_for_bytes (contents));
  WAIT_UNTIL (screen_shows (f->widget, 80, 80, green));
  WAIT_UNTIL (gtk_fx_photo_get_error (failed));
  grid_show_only (f, failed);
  WAIT_UNTIL (f->failures->len == 1);
  g_assert_true (gtk_widget_has_css_class (grid_find_tile (f, 80, 80), "failed"));
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  grid_add ("/deform-grid/apps/tiles-are-recycled-and-each-is-unbound",
            test_tiles_are_recycled_and_each_is_unbound);
  grid_add ("/deform-grid/apps/an-overlay-lies-on-the-picture-and-takes-its-own-clicks",
            test_an_overlay_lies_on_the_picture_and_takes_its_own_clicks);
  grid_add ("/deform-grid/apps/an-item-has-bounds-and-a-picture-while-it-is-in-view",
            test_an_item_has_bounds_and_a_picture_while_it_is_in_view);
  grid_add ("/deform-grid/apps/focused-follows-the-item-and-outlasts-a-menu",
            test_focused_follows_the_item_and_outlasts_a_menu);
  grid_add ("/deform-grid/apps/a-rubber-band-replaces-adds-and-takes-away",
            test_a_rubber_band_replaces_adds_and_takes_away);
  grid_add ("/deform-grid/apps/a-rubber-band-scrolls-at-the-edge-and-ends-with-its-items",
            test_a_rubber_band_scrolls_at_the_edge_and_ends_with_its_items);
  grid_add ("/deform-grid/apps/a-drag-source-comes-before-the-band",
            test_a_drag_source_comes_before_the_band);
  grid_add ("/deform-grid/apps/the-usual-bulge-swells-a-tile-and-hardly-slants-any",
            test_the_usual_bulge_swells_a_tile_and_hardly_slants_any);
  grid_add ("/deform-grid/apps/the-focused-or-selected-item-stays-in-view",
            test_the_focused_or_selected_item_stays_in_view);
  grid_add ("/deform-grid/apps/the-place-holds-through-a-filter-of-a-million",
            test_the_place_holds_through_a_filter_of_a_million);
  grid_add ("/deform-grid/apps/items-that-cannot-be-found-again-keep-their-share",
            test_items_that_cannot_be_found_again_keep_their_share);
  grid_add ("/deform-grid/apps/a-subfolder-has-the-icon-of-a-folder",
            test_a_subfolder_has_the_icon_of_a_folder);
  grid_add ("/deform-grid/apps/a-tile-heals-and-follows-its-file",
            test_a_tile_heals_and_follows_its_file);
  grid_add ("/deform-grid/apps/a-photo-is-an-item-like-a-file",
            test_a_photo_is_an_item_like_a_file);
  return g_test_run ();
}
