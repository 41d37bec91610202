/* The grid and its deformer as a program sees them. */
#include "grid-fixture.h"

#include <math.h>

static guint n_alive, most_alive;

static void
count_death (gpointer data, GObject *object)
{
  n_alive--;
}

static GObject *
counted_item_new (guint position)
{
  GObject *item = G_OBJECT (color_new (item_color (position % N_ITEMS)));

  most_alive = MAX (most_alive, n_alive + 1);
  n_alive++;
  g_object_weak_ref (item, count_death, NULL);
  return item;
}

static guint
first_in_view (GridFixture *f)
{
  harness_wait_for_frame (f->widget);
  return gtk_fx_deform_grid_item_at (f->grid, 1, 1);
}

static void
check_properties (GObject *object, guint n_changed)
{
  guint count, notifies = 0, expected = 0;
  g_autofree GParamSpec **specs =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (object), &count);

  harness_count (object, "notify", &notifies);
  for (guint i = 0; i < count; i++)
    {
      g_auto (GValue) value = G_VALUE_INIT, read = G_VALUE_INIT, number = G_VALUE_INIT;

      if (specs[i]->owner_type != G_OBJECT_TYPE (object) || G_IS_PARAM_SPEC_OBJECT (specs[i]))
        continue;
      g_object_get_property (object, specs[i]->name, &value);
      g_assert_true (g_param_value_defaults (specs[i], &value));
      if (!(specs[i]->flags & G_PARAM_WRITABLE))
        continue;

      g_value_set_int (g_value_init (&number, G_TYPE_INT), 1);
      g_assert_true (g_value_transform (&number, &value));
      g_param_value_validate (specs[i], &value);
      g_object_set_property (object, specs[i]->name, &value);
      g_object_set_property (object, specs[i]->name, &value);
      g_object_get_property (object, specs[i]->name, &read);
      g_assert_cmpint (g_param_values_cmp (specs[i], &value, &read), ==, 0);
      g_assert_cmpuint (notifies, ==, ++expected);
    }
  g_assert_cmpuint (expected, ==, n_changed);
}

static void
test_each_property_starts_at_its_default_and_notifies_once (GridFixture *f, gconstpointer data)
{
  g_autoptr (GtkWidget) grid = g_object_ref_sink (gtk_fx_deform_grid_new ());
  g_autoptr (GtkFxDeformer) deformer = gtk_fx_repel_deformer_new ();

  check_properties (G_OBJECT (grid), 8);
  check_properties (G_OBJECT (deformer), 5);
}

static void
test_ui_file_sets_it_up (GridFixture *f, gconstpointer data)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_string ("<interface><object class='GtkFxDeformGrid' id='grid'>"
                                   "  <property name='pattern'>irregular</property>"
                                   "  <property name='deformer'><object class='GtkFxRepelDeformer'>"
                                   "    <property name='integrator'>verlet</property>"
                                   "  </object></property>"
                                   "</object></interface>",
                                   -1);
  GtkFxDeformGrid *grid = GTK_FX_DEFORM_GRID (gtk_builder_get_object (builder, "grid"));

  g_assert_cmpint (gtk_fx_deform_grid_get_pattern (grid), ==, GTK_FX_GRID_PATTERN_IRREGULAR);
  g_assert_cmpint (gtk_fx_repel_deformer_get_integrator (
                       GTK_FX_REPEL_DEFORMER (gtk_fx_deform_grid_get_deformer (grid))),
                   ==, GTK_FX_INTEGRATOR_VERLET);
}

static void
test_minimum_is_one_tile_and_a_plain_window_stays_small (GridFixture *f, gconstpointer data)
{
  g_autoptr (GListModel) items = endless_model_new (G_MAXUINT, counted_item_new);
  GtkWidget *grid = g_object_new (GTK_FX_TYPE_DEFORM_GRID, "model", items, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", grid, NULL);
  GtkRequisition least;

  gtk_fx_deform_grid_scroll_to (GTK_FX_DEFORM_GRID (grid), G_MAXUINT - 1);
  gtk_window_present (window);
  harness_wait_for_quiet (grid);
  gtk_widget_get_preferred_size (grid, &least, NULL);
  g_assert_cmpint (least.width, ==, TILE);
  g_assert_cmpint (least.height, ==, TILE);
  g_assert_cmpint (gtk_widget_get_height (grid), ==, 4 * TILE + 3 * 4);
  g_assert_cmpuint (gtk_fx_deform_grid_item_at (GTK_FX_DEFORM_GRID (grid), 400, 600), ==,
                    G_MAXUINT - 1);
  gtk_window_destroy (window);
}

static void
test_g6_fling_and_resize_over_a_million_items_hold_only_the_viewport (GridFixture *f,
                                                                      gconstpointer data)
{
  g_autoptr (GListModel) items = endless_model_new (1000000, counted_item_new);
  GtkFxScrollArea *area = GTK_FX_SCROLL_AREA (gtk_widget_get_parent (f->widget));

  WAIT_UNTIL (n_alive == 0);
  most_alive = 0;
  gtk_fx_deform_grid_set_model (f->grid, items);
  mouse_move (f->widget, 200, 200);
  gtk_fx_scroll_area_set_friction (area, 0.01);
  gtk_fx_scroll_area_fling (area, 0, 20000);
  for (int frame = 0; frame < 60 || gtk_adjustment_get_value (f->down) < 20000; frame++)
    {
      gtk_widget_set_margin_end (GTK_WIDGET (area), frame % 20 * 15);
      harness_wait_for_frame (f->widget);
    }
  g_assert_true (gtk_fx_scroll_area_get_scrolling (area));

  /* Seven rows, and the tiles that have the focus and the pointer. */
  g_assert_cmpuint (most_alive, <=, 7 * COLUMNS + 2);

  gtk_fx_deform_grid_scroll_to (f->grid, 999999);
  WAIT_UNTIL (!gtk_fx_scroll_area_get_scrolling (area));
  gtk_fx_deform_grid_set_model (f->grid, NULL);
  mouse_move (f->widget, 300, 300);
  WAIT_UNTIL (n_alive == 0);
}

static void
test_place_is_kept_through_new_items_and_columns (GridFixture *f, gconstpointer data)
{
  g_autoptr (GdkPaintable) extra = color_new ((Rgb){ 0, 0, 0 });

  g_list_store_insert (f->items, 0, extra);
  g_assert_cmpuint (first_in_view (f), ==, 0);

  gtk_adjustment_set_value (f->down, 10 * TILE + 30);
  for (int i = 0; i < COLUMNS; i++)
    {
      g_list_store_insert (f->items, 0, extra);
      harness_wait_for_frame (f->widget);
    }
  g_assert_cmpfloat (gtk_adjustment_get_value (f->down), ==, 11 * TILE + 30);

  gtk_widget_set_margin_end (f->widget, 300);
  g_assert_cmpuint (first_in_view (f), ==, 54);
  gtk_widget_set_margin_end (f->widget, 0);
  g_assert_cmpuint (first_in_view (f), ==, 55);
}

static void
test_sorting_keeps_tiles_and_the_focus (GridFixture *f, gconstpointer data)
{
  gpointer reversed[N_ITEMS];
  GtkWidget *tile = grid_find_tile (f, 80, 80);

  gtk_widget_grab_focus (f->widget);
  for (guint i = 0; i < 10; i++)
    reversed[9 - i] = g_list_model_get_item (G_LIST_MODEL (f->items), i);
  g_list_store_splice (f->items, 0, 10, reversed, 10);
  for (guint i = 0; i < 10; i++)
    g_object_unref (reversed[i]);

  g_assert_true (screen_shows (f->widget, 720, 240, item_color (0)));
  g_assert_true (grid_find_tile (f, 720, 240) == tile);
  g_assert_true (gtk_window_get_focus (f->window) == tile);
}

static gboolean
is_odd (gpointer item, gpointer items)
{
  guint position = 0;

  return g_list_store_find (items, item, &position) && position % 2 == 1;
}

static void
test_filter_keeps_the_top_row_and_hands_the_focus_to_the_next (GridFixture *f, gconstpointer data)
{
  g_autoptr (GtkFilterListModel) shown =
      gtk_filter_list_model_new (g_object_ref (G_LIST_MODEL (f->items)), NULL);
  g_autoptr (GtkCustomFilter) odd = gtk_custom_filter_new (is_odd, f->items, NULL);

  gtk_fx_deform_grid_set_model (f->grid, G_LIST_MODEL (shown));
  harness_wait_for_frame (f->widget);
  gtk_adjustment_set_value (f->down, 6 * TILE);
  harness_wait_for_frame (f->widget);

  GtkWidget *next = grid_find_tile (f, 400, 240);

  gtk_widget_grab_focus (grid_find_tile (f, 240, 240));
  gtk_filter_list_model_set_filter (shown, GTK_FILTER (odd));
  g_assert_true (screen_shows (f->widget, 80, 80, item_color (31)));
  g_assert_true (gtk_window_get_focus (f->window) == next);
}

static void
test_new_item_does_not_pull_back_a_focus_that_is_half_scrolled_away (GridFixture *f,
                                                                     gconstpointer data)
{
  g_autoptr (GdkPaintable) extra = color_new ((Rgb){ 0, 0, 0 });

  gtk_widget_grab_focus (f->widget);
  gtk_adjustment_set_value (f->down, 150);
  harness_wait_for_frame (f->widget);
  g_list_store_append (f->items, extra);
  harness_wait_for_frame (f->widget);
  g_assert_cmpfloat (gtk_adjustment_get_value (f->down), ==, 150);
}

static void
test_hiding_ends_the_hover_and_the_bulge (GridFixture *f, gconstpointer data)
{
  mouse_move (f->widget, 400, 240);
  WAIT_UNTIL (grid_get_shift (f, 480, 320) > 10);
  gtk_widget_set_child_visible (f->widget, FALSE);
  g_assert_cmpuint (gtk_fx_deform_grid_get_hovered (f->grid), ==, NO_ITEM);
  g_assert_cmpfloat (grid_get_shift (f, 480, 320), ==, 0);
}

static void
test_scroll_to_goes_just_far_enough_and_refuses_a_bad_position (GridFixture *f, gconstpointer data)
{
  gtk_fx_deform_grid_scroll_to (f->grid, 52);
  g_assert_cmpuint (first_in_view (f), ==, 35);
  gtk_fx_deform_grid_scroll_to (f->grid, 45);
  g_test_expect_message ("GtkFx", G_LOG_LEVEL_WARNING, "*item 100: it has 100");
  gtk_fx_deform_grid_scroll_to (f->grid, N_ITEMS);
  g_test_assert_expected_messages ();
  harness_wait_for_frame (f->widget);
  g_assert_cmpfloat (gtk_adjustment_get_value (f->down), ==, 11 * TILE - 600);
  g_assert_cmpuint (gtk_fx_deform_grid_item_at (f->grid, NAN, 1), ==, NO_ITEM);
  g_assert_cmpuint (gtk_fx_deform_grid_item_at (f->grid, 1, -20), ==, NO_ITEM);
}

/* A GtkPicture has a paintable and a text among its properties. */
static void
test_properties_of_an_item_give_its_picture_and_a_plain_caption (GridFixture *f, gconstpointer data)
{
  g_autoptr (GdkPaintable) red = color_new ((Rgb){ 255, 0, 0 });
  GtkPicture *item = g_object_ref_sink (
      g_object_new (GTK_TYPE_PICTURE, "alternative-text", "<b>Q&A</b> _x", NULL));

  g_object_set (f->grid, "source-property", "paintable", "title-property", "alternative-text",
                NULL);
  grid_show_only (f, item);
  g_assert_cmpstr (tile_get_caption (grid_find_tile (f, 80, 80)), ==, "<b>Q&A</b> _x");

  g_object_set (item, "paintable", red, "alternative-text", "caf\xe9", NULL);
  g_assert_true (screen_shows (f->widget, 80, 40, (Rgb){ 255, 0, 0 }));
  g_assert_cmpstr (tile_get_caption (grid_find_tile (f, 80, 80)), ==, "caf\xef\xbf\xbd");

  g_object_set (f->grid, "source-property", "string", "title-property", NULL, NULL);
  grid_show_only (f, gtk_string_object_new ("/no such folder/a.png"));
  g_assert_cmpstr (f->failures->pdata[0], ==,
                   "0: Cannot show “/no such folder/a.png”: The file does not exist");
}

static void
test_item_that_cannot_be_read_gets_one_warning (GridFixture *f, gconstpointer data)
{
  g_autoptr (GtkStringList) words = gtk_string_list_new ((const char *[]){ "a", "b", "c", NULL });

  g_test_expect_message ("GtkFx", G_LOG_LEVEL_WARNING,
                         "*GtkStringObject*create-tile*source-property*");
  gtk_fx_deform_grid_set_model (f->grid, G_LIST_MODEL (words));
  harness_wait_for_frame (f->widget);
  g_test_expect_message ("GtkFx", G_LOG_LEVEL_WARNING, "*no readable property “pictur”");
  gtk_fx_deform_grid_set_source_property (f->grid, "pictur");
  harness_wait_for_frame (f->widget);
  g_test_assert_expected_messages ();
  g_assert_cmpuint (grid_count_tiles (f), ==, 3);
}

static GtkWidget *
create_and_meddle (GtkFxDeformGrid *grid, GObject *item, GListStore *items)
{
  if (g_list_model_get_n_items (G_LIST_MODEL (items)) > 12)
    g_list_store_remove (items, 0);
  return g_object_new (GTK_TYPE_LABEL, "label", "Too wide", "width-request", 500, NULL);
}

static void
test_create_tile_comes_at_layout_and_may_change_the_model (GridFixture *f, gconstpointer data)
{
  gtk_fx_deform_grid_set_model (f->grid, G_LIST_MODEL (f->items));
  g_list_store_splice (f->items, 0, 50, NULL, 0);
  g_signal_connect (f->grid, "create-tile", G_CALLBACK (create_and_meddle), f->items);
  WAIT_UNTIL (grid_count_tiles (f) == 12);
  harness_wait_for_quiet (f->widget);
  g_assert_cmpstr (tile_get_caption (grid_find_tile (f, 240, 400)), ==, "Too wide");
  g_assert_cmpint (gtk_widget_get_width (grid_find_tile (f, 240, 400)), ==, TILE);
}

static void
test_deformer_serves_one_widget_at_a_time (GridFixture *f, gconstpointer data)
{
  g_autoptr (GtkFxDeformer) deformer = g_object_ref (gtk_fx_deform_grid_get_deformer (f->grid));
  g_autoptr (GtkFxDeformGrid) other =
      g_object_ref_sink (g_object_new (GTK_FX_TYPE_DEFORM_GRID, NULL));

  g_test_expect_message ("GtkFx", G_LOG_LEVEL_WARNING, "*already serves a GtkFxDeformGrid*");
  gtk_fx_deform_grid_set_deformer (other, deformer);
  g_test_assert_expected_messages ();
  g_assert_true (gtk_fx_deform_grid_get_deformer (other) != deformer);

  mouse_move (f->widget, 400, 240);
  WAIT_UNTIL (gtk_fx_deform_grid_item_at (f->grid, 500, 240) == 7);
  gtk_fx_deform_grid_set_deformer (f->grid, NULL);
  gtk_fx_deform_grid_set_deformer (other, deformer);
  g_assert_true (gtk_fx_deform_grid_get_deformer (other) == deformer);
  harness_wait_for_quiet (f->widget);
  g_assert_cmpuint (gtk_fx_deform_grid_item_at (f->grid, 500, 240), ==, 8);
}

static double
settle_and_map_x (GtkFxDeformer *deformer, double x, double y)
{
  while (gtk_fx_deformer_advance (deformer, 1.0 / 60))
    ;
  gtk_fx_deformer_map (deformer, x, y, &x, NULL);
  return x;
}

static void
test_program_drives_a_deformer_with_no_widget (GridFixture *f, gconstpointer data)
{
  g_autoptr (GtkFxDeformer) deformer = gtk_fx_repel_deformer_new ();
  guint changes = 0;
  double x;

  harness_count (deformer, "changed", &changes);
  gtk_fx_deformer_set_size (deformer, 2400, 2400);
  gtk_fx_deformer_hover (deformer, 1200, 1200);
  g_assert_cmpfloat_with_epsilon (settle_and_map_x (deformer, 1300, 1200),
                                  1300 + 150 * pow (1 - 100 / 420.0, 3), 0.5);
  gtk_fx_deformer_leave (deformer);

  gtk_fx_deformer_drag (deformer, 1200, 1200, 1240, 1200);
  g_assert_cmpfloat_with_epsilon (settle_and_map_x (deformer, 1200, 1200), 1240, 0.5);
  gtk_fx_deformer_release (deformer);
  g_assert_cmpfloat (settle_and_map_x (deformer, 1200, 1200), ==, 1200);

  gtk_fx_deformer_accelerate (deformer, 5000, 0);
  g_assert_true (gtk_fx_deformer_advance (deformer, 0.1));
  gtk_fx_deformer_map (deformer, 1200, 1200, &x, NULL);
  g_assert_cmpfloat (x, <, 1195);
  g_assert_cmpfloat (settle_and_map_x (deformer, 1200, 1200), ==, 1200);
  g_assert_cmpuint (changes, ==, 6);
}

static void
test_deformer_refuses_what_is_not_finite_and_survives_the_rest (GridFixture *f, gconstpointer data)
{
  g_autoptr (GtkFxDeformer) deformer = gtk_fx_repel_deformer_new ();

  for (int i = 0; i < 4; i++)
    g_test_expect_message ("GtkFx", G_LOG_LEVEL_WARNING, "*must be finite*");
  gtk_fx_deformer_set_size (deformer, NAN, 100);
  gtk_fx_deformer_hover (deformer, 1, INFINITY);
  gtk_fx_deformer_drag (deformer, 1, 1, NAN, 1);
  g_assert_false (gtk_fx_deformer_advance (deformer, NAN));
  g_test_assert_expected_messages ();

  for (int huge = 0; huge < 2; huge++)
    {
      gtk_fx_deformer_set_size (deformer, huge ? G_MAXDOUBLE : 0, 0);
      gtk_fx_deformer_drag (deformer, 0, 0, G_MAXDOUBLE, -G_MAXDOUBLE);
      gtk_fx_deformer_accelerate (deformer, G_MAXDOUBLE, 1e-300);
      g_assert_true (isfinite (settle_and_map_x (deformer, 5, 5)));
    }
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  grid_add ("/deform-grid/api/each-property-starts-at-its-default-and-notifies-once",
            test_each_property_starts_at_its_default_and_notifies_once);
  grid_add ("/deform-grid/api/ui-file-sets-it-up", test_ui_file_sets_it_up);
  grid_add ("/deform-grid/api/minimum-is-one-tile-and-a-plain-window-stays-small",
            test_minimum_is_one_tile_and_a_plain_window_stays_small);
  grid_add ("/deform-grid/api/g6-fling-and-resize-over-a-million-items-hold-only-the-viewport",
            test_g6_fling_and_resize_over_a_million_items_hold_only_the_viewport);
  grid_add ("/deform-grid/api/place-is-kept-through-new-items-and-columns",
            test_place_is_kept_through_new_items_and_columns);
  grid_add ("/deform-grid/api/sorting-keeps-tiles-and-the-focus",
            test_sorting_keeps_tiles_and_the_focus);
  grid_add ("/deform-grid/api/filter-keeps-the-top-row-and-hands-the-focus-to-the-next",
            test_filter_keeps_the_top_row_and_hands_the_focus_to_the_next);
  grid_add ("/deform-grid/api/new-item-does-not-pull-back-a-focus-that-is-half-scrolled-away",
            test_new_item_does_not_pull_back_a_focus_that_is_half_scrolled_away);
  grid_add ("/deform-grid/api/hiding-ends-the-hover-and-the-bulge",
            test_hiding_ends_the_hover_and_the_bulge);
  grid_add ("/deform-grid/api/scroll-to-goes-just-far-enough-and-refuses-a-bad-position",
            test_scroll_to_goes_just_far_enough_and_refuses_a_bad_position);
  grid_add ("/deform-grid/api/properties-of-an-item-give-its-picture-and-a-plain-caption",
            test_properties_of_an_item_give_its_picture_and_a_plain_caption);
  grid_add ("/deform-grid/api/item-that-cannot-be-read-gets-one-warning",
            test_item_that_cannot_be_read_gets_one_warning);
  grid_add ("/deform-grid/api/create-tile-comes-at-layout-and-may-change-the-model",
            test_create_tile_comes_at_layout_and_may_change_the_model);
  grid_add ("/deform-grid/api/deformer-serves-one-widget-at-a-time",
            test_deformer_serves_one_widget_at_a_time);
  grid_add ("/deform-grid/api/program-drives-a-deformer-with-no-widget",
            test_program_drives_a_deformer_with_no_widget);
  grid_add ("/deform-grid/api/deformer-refuses-what-is-not-finite-and-survives-the-rest",
            test_deformer_refuses_what_is_not_finite_and_survives_the_rest);
  return g_test_run ();
}
