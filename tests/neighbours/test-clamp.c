/* A grid in a clamp of libadwaita's, inside a scroller. */
#include "grid-fixture.h"

#include <adwaita.h>

/* Three columns, from x = 160. */
static void
test_last_item_is_reached_with_few_tiles (GridFixture *f, gconstpointer data)
{
  g_autoptr (GtkWidget) grid = g_object_ref (f->widget);

  gtk_window_set_focus (f->window, NULL);
  g_object_set (gtk_widget_get_parent (grid), "child", NULL, NULL);

  GtkWidget *clamp = g_object_new (ADW_TYPE_CLAMP, "child", grid, "maximum-size", 3 * TILE,
                                   "tightening-threshold", 3 * TILE, NULL);
  GtkScrolledWindow *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", clamp, NULL);
  GtkAdjustment *down = gtk_scrolled_window_get_vadjustment (scroller);

  gtk_window_set_child (f->window, GTK_WIDGET (scroller));
  harness_skip_to_quiet (grid);
  g_assert_cmpfloat (gtk_adjustment_get_upper (down), ==, 34 * TILE);
  gtk_adjustment_set_value (down, gtk_adjustment_get_upper (down));
  harness_skip_to_quiet (grid);
  g_assert_true (screen_shows (grid, 240, 520, item_color (N_ITEMS - 1)));
  g_assert_cmpuint (grid_count_tiles (f), <=, 21);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  adw_init ();
  grid_add ("/clamp/last-item-is-reached-with-few-tiles", test_last_item_is_reached_with_few_tiles);
  return g_test_run ();
}
