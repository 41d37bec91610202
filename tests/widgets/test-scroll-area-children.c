/* GTK's own scrollable widgets, judged by where their content is and not by the adjustment. */
#include "area-fixture.h"
#include "touch.h"

#include <math.h>

#define UNEVEN 70

/* How far the content has moved, from the row that is in the middle of the view. */
typedef struct
{
  GtkWidget *view;
  GArray *times, *places;
  guint unevenness, columns;
  int padding; /* of each row */
  gint64 first_row;
} Track;

static GtkWidget *
label_near (GtkWidget *view, int y)
{
  GtkWidget *label = NULL;

  for (; !label; y += 7)
    {
      GtkWidget *picked = gtk_widget_pick (view, 30, y, GTK_PICK_DEFAULT);

      g_assert_nonnull (picked);
      label = GTK_IS_LABEL (picked) ? picked : NULL;
    }
  return label;
}

static gint64
row_of (GtkWidget *label)
{
  return g_ascii_strtoll (gtk_label_get_text (GTK_LABEL (label)), NULL, 10);
}

static double
get_place (const Track *track)
{
  GtkWidget *label = label_near (track->view, 300);
  double place = -corner_of (label).y;

  for (gint64 row = MIN (track->first_row, row_of (label));
       row < MAX (track->first_row, row_of (label)); row += track->columns)
    place +=
        (row < track->first_row ? -1 : 1) * (row_height (row, track->unevenness) + track->padding);
  return place;
}

static void
record_place (GdkFrameClock *clock, Track *track)
{
  double time = (double) gdk_frame_clock_get_frame_time (clock) / G_USEC_PER_SEC,
         place = get_place (track);

  g_array_append_val (track->times, time);
  g_array_append_val (track->places, place);
}

/* In each frame the share of the glide that is left has to have decayed by the time that passed. */
static void
assert_smooth_glide (AreaFixture *f, guint unevenness, guint columns, double velocity)
{
  GtkWidget *label = label_near (f->canvas, 300);
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double)),
                     places = g_array_new (FALSE, FALSE, sizeof (double));
  int padding = gtk_widget_get_allocated_height (gtk_widget_get_parent (label))
                - gtk_widget_get_allocated_height (label);
  Track track = { f->canvas, times, places, unevenness, columns, padding, row_of (label) };
  GdkFrameClock *clock = gtk_widget_get_frame_clock (f->widget);
  double landing = get_place (&track) + velocity * (0.1 + GLIDE_REACH);

  touch_flick (f->widget, 300, 300, 0, -velocity);
  g_signal_connect (clock, "after-paint", G_CALLBACK (record_place), &track);
  area_wait_for_rest (f);
  g_signal_handlers_disconnect_by_data (clock, &track);

  g_assert_cmpfloat_with_epsilon (get_place (&track), landing, 1.1);
  for (guint i = 1; i < times->len; i++)
    {
      double decay =
          exp (-3.078 * (g_array_index (times, double, i) - g_array_index (times, double, i - 1)));

      g_assert_cmpfloat_with_epsilon (landing - g_array_index (places, double, i),
                                      (landing - g_array_index (places, double, i - 1)) * decay,
                                      2.5);
    }
}

static void
use_list (AreaFixture *f, guint n_rows)
{
  area_set_child (f, gtk_list_view_new (numbered_rows_new (n_rows), row_factory_new (UNEVEN)));
  area_jump (f, adjustment_get_end (f->down) / 2);
  harness_wait_for_frame (f->widget);
}

static void
test_million_uneven_rows_glide_without_a_jump (AreaFixture *f, gconstpointer data)
{
  static guint corrections;

  use_list (f, 1000000);
  harness_count (f->down, "notify::upper", &corrections);
  assert_smooth_glide (f, UNEVEN, 1, 9000);
  assert_smooth_glide (f, UNEVEN, 1, -12000);
  g_assert_cmpuint (corrections, >, 0);
}

static void
test_uneven_rows_stay_under_the_finger (AreaFixture *f, gconstpointer data)
{
  use_list (f, 1000000);

  GtkWidget *label = label_near (f->canvas, 450);
  double start = corner_of (label).y;

  touch_down (f->widget, 300, 450);
  for (int y = 400; y > 50; y -= 83)
    {
      touch_move (f->widget, 300, y, 200);
      g_assert_cmpfloat_with_epsilon (corner_of (label).y, start + y - 450, 1.1);
    }
  touch_up (f->widget, 100);
}

static void
test_uneven_list_is_scrolled_right_to_its_ends (AreaFixture *f, gconstpointer data)
{
  use_list (f, 1000000);
  gtk_fx_scroll_area_scroll_to (f->area, 0, gtk_adjustment_get_upper (f->down));
  area_wait_for_rest (f);
  g_assert_cmpint (row_of (label_near (f->canvas, 585)), ==, 999999);

  gtk_fx_scroll_area_scroll_to (f->area, 0, 0);
  assert_rests_at (f, 0, 0);
}

static void
test_list_that_is_sent_to_a_row_stops_gliding (AreaFixture *f, gconstpointer data)
{
  area_set_child (f, gtk_list_view_new (numbered_rows_new (10000), row_factory_new (0)));
  gtk_fx_scroll_area_set_friction (f->area, ENDLESS_FRICTION);
  gtk_fx_scroll_area_fling (f->area, 0, 300);
  gtk_widget_activate_action (f->canvas, "list.scroll-to-item", "u", 5000);
  area_wait_for_rest (f);
  g_assert_cmpint (row_of (label_near (f->canvas, 585)), ==, 5000);
}

static void
test_grid_glides_without_a_jump (AreaFixture *f, gconstpointer data)
{
  area_set_child (f, g_object_new (GTK_TYPE_GRID_VIEW, "min-columns", 4, "max-columns", 4, NULL));

  g_autoptr (GtkSelectionModel) rows = numbered_rows_new (100000);
  g_autoptr (GtkListItemFactory) factory = row_factory_new (0);

  g_object_set (f->canvas, "model", rows, "factory", factory, NULL);
  harness_wait_for_frame (f->widget);
  area_jump (f, MIDDLE);
  assert_smooth_glide (f, 0, 4, 6000);
}

static void
test_columns_glide_without_a_jump (AreaFixture *f, gconstpointer data)
{
  GtkWidget *view = gtk_column_view_new (numbered_rows_new (100000));
  g_autoptr (GtkColumnViewColumn) column =
      gtk_column_view_column_new ("Row", row_factory_new (UNEVEN));

  gtk_column_view_column_set_expand (column, TRUE);
  gtk_column_view_append_column (GTK_COLUMN_VIEW (view), column);
  area_set_child (f, view);
  area_jump (f, 20 * MIDDLE);
  assert_smooth_glide (f, UNEVEN, 1, -6000);
}

/* Each change to the text above moves the adjustment from an idle, by the height that it adds. */
static void
test_text_that_grows_above_does_not_stop_a_glide (AreaFixture *f, gconstpointer data)
{
  GtkTextView *view = GTK_TEXT_VIEW (gtk_text_view_new ());
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);
  g_autofree char *lines = g_strnfill (3000, '\n');
  GtkTextIter start, before, after;
  GdkRectangle visible;

  gtk_text_buffer_set_text (buffer, lines, -1);
  area_set_child (f, GTK_WIDGET (view));
  harness_wait_for_quiet (f->widget);
  area_jump (f, 20000);
  gtk_text_view_get_line_at_y (view, &before, 20000 + 1520, NULL);

  int landing_line = gtk_text_iter_get_line (&before);

  gtk_fx_scroll_area_fling (f->area, 0, 4800);
  for (int i = 0; i < 5; i++)
    {
      gtk_text_buffer_get_start_iter (buffer, &start);
      gtk_text_buffer_insert (buffer, &start, lines, 40);
      harness_wait_for_frame (f->widget);
    }
  area_wait_for_rest (f);
  harness_wait_for_quiet (f->widget);

  gtk_text_view_get_visible_rect (view, &visible);
  gtk_text_view_get_line_at_y (view, &after, visible.y, NULL);
  g_assert_cmpint (gtk_text_iter_get_line (&after), ==, landing_line + 200);
}

static void
test_right_to_left_starts_at_the_right_and_follows_the_finger (AreaFixture *f, gconstpointer data)
{
  GtkWidget *view = gtk_list_view_new (numbered_rows_new (10000), row_factory_new (0));

  gtk_orientable_set_orientation (GTK_ORIENTABLE (view), GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_direction (view, GTK_TEXT_DIR_RTL);
  gtk_widget_set_direction (f->widget, GTK_TEXT_DIR_RTL);
  area_set_child (f, view);

  GtkWidget *first = harness_find (view, GTK_TYPE_LABEL);
  double start = corner_of (first).x;

  g_assert_cmpfloat (start, >, 750);
  touch_down (f->widget, 400, 300);
  touch_move (f->widget, 300, 300, 200);
  g_assert_cmpfloat (corner_of (first).x, ==, start - 39);
  touch_move (f->widget, 405, 300, 200);
  g_assert_cmpfloat_with_epsilon (corner_of (first).x, start + 5, 1.1);
  touch_move (f->widget, 550, 300, 200);
  g_assert_cmpfloat_with_epsilon (gtk_adjustment_get_value (f->across),
                                  adjustment_get_end (f->across) - 150, 1.1);
  touch_up (f->widget, 100);
}

static int
get_top_row (GtkWidget *view)
{
  g_autoptr (GtkTreePath) path = NULL;

  g_assert_true (gtk_tree_view_get_visible_range (GTK_TREE_VIEW (view), &path, NULL));
  return gtk_tree_path_get_indices (path)[0];
}

/* A tree view measures new rows between layouts, and then moves the adjustment by their height. */
static void
test_tree_that_grows_above_does_not_stop_a_glide (AreaFixture *f, gconstpointer data)
{
  g_autoptr (GtkListStore) store = gtk_list_store_new (1, G_TYPE_INT);
  GtkWidget *view = gtk_tree_view_new_with_model (GTK_TREE_MODEL (store));

  for (int i = 0; i < 500; i++)
    gtk_list_store_insert_with_values (store, NULL, -1, 0, i, -1);
  gtk_tree_view_insert_column_with_attributes (GTK_TREE_VIEW (view), 0, "Row",
                                               gtk_cell_renderer_text_new (), "text", 0, NULL);
  area_set_child (f, view);
  harness_wait_for_quiet (f->widget);
  area_jump (f, 3000 + 1520);

  int landing_row = get_top_row (view);

  area_jump (f, 3000);
  gtk_fx_scroll_area_fling (f->area, 0, 4800);
  for (int i = 0; i < 5; i++)
    {
      for (int j = 0; j < 8; j++)
        gtk_list_store_insert_with_values (store, NULL, 0, 0, j, -1);
      harness_wait_for_frame (f->widget);
    }
  area_wait_for_rest (f);
  harness_wait_for_quiet (f->widget);
  g_assert_cmpint (get_top_row (view), ==, landing_row + 40);
}

static void
test_far_move_in_an_uneven_list_arrives_near_its_row (AreaFixture *f, gconstpointer data)
{
  use_list (f, 1000000);

  double mean_height = gtk_adjustment_get_upper (f->down) / 1000000;

  gtk_fx_scroll_area_scroll_to (f->area, 0, 300 * mean_height);
  area_wait_for_rest (f);
  g_assert_cmpint (ABS (row_of (label_near (f->canvas, 5)) - 300), <, 30);
}

int
main (int argc, char **argv)
{
  touch_start ();
  harness_init (&argc, &argv);
  area_add ("/scroll-area/children/million-uneven-rows-glide-without-a-jump",
            test_million_uneven_rows_glide_without_a_jump);
  area_add ("/scroll-area/children/uneven-rows-stay-under-the-finger",
            test_uneven_rows_stay_under_the_finger);
  area_add ("/scroll-area/children/uneven-list-is-scrolled-right-to-its-ends",
            test_uneven_list_is_scrolled_right_to_its_ends);
  area_add ("/scroll-area/children/list-that-is-sent-to-a-row-stops-gliding",
            test_list_that_is_sent_to_a_row_stops_gliding);
  area_add ("/scroll-area/children/grid-glides-without-a-jump", test_grid_glides_without_a_jump);
  area_add ("/scroll-area/children/columns-glide-without-a-jump",
            test_columns_glide_without_a_jump);
  area_add ("/scroll-area/children/text-that-grows-above-does-not-stop-a-glide",
            test_text_that_grows_above_does_not_stop_a_glide);
  area_add ("/scroll-area/children/right-to-left-starts-at-the-right-and-follows-the-finger",
            test_right_to_left_starts_at_the_right_and_follows_the_finger);
  area_add ("/scroll-area/children/tree-that-grows-above-does-not-stop-a-glide",
            test_tree_that_grows_above_does_not_stop_a_glide);
  area_add ("/scroll-area/children/far-move-in-an-uneven-list-arrives-near-its-row",
            test_far_move_in_an_uneven_list_arrives_near_its_row);

  int status = g_test_run ();

  touch_stop ();
  return status;
}
