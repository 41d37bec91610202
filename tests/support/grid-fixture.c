#include "grid-fixture.h"

#include <math.h>

G_DECLARE_FINAL_TYPE (EndlessModel, endless_model, ENDLESS, MODEL, GObject)

struct _EndlessModel
{
  GObject parent_instance;

  guint n_items;
  GObject *(*item_new) (guint position);
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return ENDLESS_MODEL (model)->n_items;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? ENDLESS_MODEL (model)->item_new (position) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (EndlessModel,
                               endless_model,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
endless_model_class_init (EndlessModelClass *klass)
{
}

static void
endless_model_init (EndlessModel *self)
{
}

GListModel *
endless_model_new (guint n_items, GObject *(*item_new) (guint position))
{
  EndlessModel *model = g_object_new (endless_model_get_type (), NULL);

  model->n_items = n_items;
  model->item_new = item_new;
  return G_LIST_MODEL (model);
}

Rgb
item_color (guint position)
{
  return (Rgb){ 30 + 50 * (int) (position % 5), 30 + 50 * (int) (position / 5 % 5),
                30 + 50 * (int) (position / 25 % 5) };
}

int
item_of_color (Rgb color)
{
  for (int position = 0; position < N_ITEMS; position++)
    if (rgb_difference (color, item_color (position)) <= 2)
      return position;
  return -1;
}

GdkPaintable *
color_new (Rgb color)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gtk_snapshot_append_color (
      snapshot,
      &(GdkRGBA){ (float) color.red / 255, (float) color.green / 255, (float) color.blue / 255, 1 },
      &GRAPHENE_RECT_INIT (0, 0, 8, 8));
  return gtk_snapshot_free_to_paintable (snapshot, &GRAPHENE_SIZE_INIT (8, 8));
}

static void
record_activation (GridFixture *fixture, guint position)
{
  g_array_append_val (fixture->activated, position);
}

static void
record_failure (GridFixture *fixture, guint position, const GError *error)
{
  g_ptr_array_add (fixture->failures, g_strdup_printf ("%u: %s", position, error->message));
}

static void
set_up (GridFixture *fixture, gconstpointer data)
{
  mouse_leave ();
  fixture->activated = g_array_new (FALSE, FALSE, sizeof (guint));
  fixture->failures = g_ptr_array_new_with_free_func (g_free);
  fixture->items = g_list_store_new (G_TYPE_OBJECT);
  for (guint position = 0; position < N_ITEMS; position++)
    {
      g_autoptr (GdkPaintable) color = color_new (item_color (position));

      g_list_store_append (fixture->items, color);
    }

  fixture->selection =
      GTK_SELECTION_MODEL (gtk_multi_selection_new (G_LIST_MODEL (fixture->items)));
  fixture->widget =
      g_object_new (GTK_FX_TYPE_DEFORM_GRID, "model", fixture->selection, "spacing", 0, NULL);
  g_set_weak_pointer (&fixture->grid, GTK_FX_DEFORM_GRID (fixture->widget));
  g_object_set (gtk_fx_deform_grid_get_deformer (fixture->grid), "strength", 1.5, "radius", 420.0,
                NULL);
  g_object_connect (fixture->grid, "swapped-signal::activate", record_activation, fixture,
                    "swapped-signal::load-failed", record_failure, fixture, NULL);

  GtkWidget *area = g_object_new (GTK_FX_TYPE_SCROLL_AREA, "child", fixture->grid,
                                  "vscrollbar-policy", GTK_POLICY_EXTERNAL, NULL);

  fixture->down = gtk_fx_scroll_area_get_vadjustment (GTK_FX_SCROLL_AREA (area));
  g_set_weak_pointer (&fixture->window,
                      g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", 800,
                                    "default-height", 600, "child", area, NULL));
  gtk_window_present (fixture->window);
  WAIT_UNTIL (gtk_widget_get_width (fixture->widget) > 0);
  harness_wait_for_frame (fixture->widget);
}

static void
tear_down (GridFixture *fixture, gconstpointer data)
{
  if (fixture->window)
    gtk_window_destroy (fixture->window);
  WAIT_UNTIL (!fixture->window && !fixture->grid);

  /* The cache of pictures goes when the program is next idle. */
  harness_wait (1);
  g_object_unref (fixture->selection);
  g_array_unref (fixture->activated);
  g_ptr_array_unref (fixture->failures);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
}

void
grid_add (const char *path, GridTest test)
{
  g_test_add (path, GridFixture, NULL, set_up, test, tear_down);
}

void
grid_show_only (GridFixture *fixture, gpointer item)
{
  g_list_store_splice (fixture->items, 0, g_list_model_get_n_items (G_LIST_MODEL (fixture->items)),
                       &item, 1);
  g_object_unref (item);
  grid_wait_for_pictures (fixture);
}

void
grid_wait_for_pictures (GridFixture *fixture)
{
  harness_wait_for_frame (fixture->widget);
  WAIT_UNTIL (!gtk_fx_deform_grid_get_loading (fixture->grid));
}

static gboolean
is_tile (GtkWidget *child)
{
  return g_str_equal (gtk_widget_get_css_name (child), "tile");
}

GtkWidget *
grid_find_tile (GridFixture *fixture, double x, double y)
{
  graphene_rect_t bounds;

  for (GtkWidget *child = gtk_widget_get_first_child (fixture->widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (is_tile (child) && gtk_widget_compute_bounds (child, fixture->widget, &bounds)
        && graphene_rect_contains_point (&bounds, &GRAPHENE_POINT_INIT (x, y)))
      return child;
  return NULL;
}

guint
grid_count_tiles (GridFixture *fixture)
{
  guint count = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (fixture->widget); child;
       child = gtk_widget_get_next_sibling (child))
    count += is_tile (child);
  return count;
}

const char *
tile_get_caption (GtkWidget *tile)
{
  GtkWidget *label = harness_find (tile, GTK_TYPE_LABEL);

  return label ? gtk_label_get_text (GTK_LABEL (label)) : NULL;
}

double
grid_get_shift (GridFixture *fixture, double x, double y)
{
  double mapped_x, mapped_y;

  gtk_fx_deformer_map (gtk_fx_deform_grid_get_deformer (fixture->grid), x, y, &mapped_x, &mapped_y);
  return hypot (mapped_x - x, mapped_y - y);
}

void
grid_assert_selected (GridFixture *fixture, const char *expected)
{
  g_autoptr (GString) selected = g_string_new (NULL);

  for (guint position = 0; position < N_ITEMS; position++)
    if (gtk_selection_model_is_selected (fixture->selection, position))
      g_string_append_printf (selected, "%s%u", selected->len > 0 ? " " : "", position);
  g_assert_cmpstr (selected->str, ==, expected);
}
