#include "area-fixture.h"

#include "screen.h"

#include <math.h>

GtkWidget *
canvas_new (int width, int height)
{
  return g_object_new (GTK_TYPE_FIXED, "width-request", width, "height-request", height, NULL);
}

static void
record_frame (GdkFrameClock *clock, AreaFixture *fixture)
{
  if (!fixture->area)
    return;

  Frame frame = { (double) gdk_frame_clock_get_frame_time (clock) / G_USEC_PER_SEC,
                  area_value (fixture), area_overscroll (fixture) };

  g_array_append_val (fixture->frames, frame);
}

static void
set_up (AreaFixture *fixture, gconstpointer data)
{
  mouse_leave ();
  fixture->canvas = canvas_new (-1, CANVAS_LENGTH);
  fixture->widget = g_object_new (GTK_FX_TYPE_SCROLL_AREA, "child", fixture->canvas, NULL);
  g_set_weak_pointer (&fixture->area, GTK_FX_SCROLL_AREA (fixture->widget));
  fixture->across = gtk_fx_scroll_area_get_hadjustment (fixture->area);
  fixture->down = gtk_fx_scroll_area_get_vadjustment (fixture->area);
  fixture->frames = g_array_new (FALSE, FALSE, sizeof (Frame));

  g_set_weak_pointer (&fixture->window,
                      g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", 800,
                                    "default-height", 600, "child", fixture->area, NULL));
  gtk_window_present (fixture->window);
  WAIT_UNTIL (gtk_widget_get_width (fixture->widget) > 0);
  harness_wait_for_frame (fixture->widget);
  g_signal_connect (gtk_widget_get_frame_clock (fixture->widget), "after-paint",
                    G_CALLBACK (record_frame), fixture);
}

static void
tear_down (AreaFixture *fixture, gconstpointer data)
{
  GtkWidget *window = GTK_WIDGET (fixture->window);

  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (window), fixture);
  gtk_window_destroy (fixture->window);
  WAIT_UNTIL (!fixture->window && !fixture->area);
  g_array_unref (fixture->frames);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
}

void
area_add (const char *path, AreaTest test)
{
  g_test_add (path, AreaFixture, NULL, set_up, test, tear_down);
}

void
area_set_child (AreaFixture *fixture, GtkWidget *child)
{
  gtk_fx_scroll_area_set_child (fixture->area, child);
  fixture->canvas = child;
  harness_wait_for_frame (fixture->widget);
}

void
area_jump (AreaFixture *fixture, double value)
{
  gtk_fx_scroll_area_stop (fixture->area);
  gtk_adjustment_set_value (fixture->down, value);
  harness_wait_for_frame (fixture->widget);
}

void
area_wait_for_rest (AreaFixture *fixture)
{
  WAIT_UNTIL (!gtk_fx_scroll_area_get_scrolling (fixture->area));
  harness_wait_for_frame (fixture->widget);
}

void
area_record (AreaFixture *fixture)
{
  g_array_set_size (fixture->frames, 0);
}

double
adjustment_get_end (GtkAdjustment *adjustment)
{
  return gtk_adjustment_get_upper (adjustment) - gtk_adjustment_get_page_size (adjustment);
}

double
area_get_peak (AreaFixture *fixture)
{
  double peak = 0;

  for (guint i = 0; i < fixture->frames->len; i++)
    peak = MAX (peak, fabs (area_frame (fixture, i).overscroll));
  return peak;
}

graphene_point_t
corner_of (GtkWidget *widget)
{
  graphene_rect_t bounds;

  g_assert_true (
      gtk_widget_compute_bounds (widget, GTK_WIDGET (gtk_widget_get_root (widget)), &bounds));
  return bounds.origin;
}

GtkSelectionModel *
numbered_rows_new (guint n_rows)
{
  const char **blanks = g_new0 (const char *, n_rows + 1);

  for (guint i = 0; i < n_rows; i++)
    blanks[i] = "";

  GtkStringList *rows = gtk_string_list_new (blanks);

  g_free (blanks);
  return GTK_SELECTION_MODEL (gtk_multi_selection_new (G_LIST_MODEL (rows)));
}

int
row_height (guint row, guint unevenness)
{
  return 30 + (int) ((row * 2654435761U >> 16) % (unevenness + 1));
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *item, gpointer unevenness)
{
  guint row = gtk_list_item_get_position (item);
  g_autofree char *number = g_strdup_printf ("%u", row);

  if (!gtk_list_item_get_child (item))
    gtk_list_item_set_child (item, gtk_label_new (NULL));
  g_object_set (gtk_list_item_get_child (item), "label", number, "height-request",
                row_height (row, GPOINTER_TO_UINT (unevenness)), NULL);
}

GtkListItemFactory *
row_factory_new (guint unevenness)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "bind", G_CALLBACK (bind_row), GUINT_TO_POINTER (unevenness));
  return factory;
}
