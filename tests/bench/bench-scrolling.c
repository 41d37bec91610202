/* The frames of a glide, beside those of GtkScrolledWindow on the same uneven list. */
#include "area-fixture.h"
#include "scene.h"

#define SPEED 1800 /* px/s */

static GtkWidget *
scroller_new (GType type, guint n_rows)
{
  return g_object_new (type, "child",
                       gtk_list_view_new (numbered_rows_new (n_rows), row_factory_new (70)), NULL);
}

static GtkWidget *
area_new (guint n_rows)
{
  return scroller_new (GTK_FX_TYPE_SCROLL_AREA, n_rows);
}

static void
fling (GtkWidget *area)
{
  gtk_fx_scroll_area_set_friction (GTK_FX_SCROLL_AREA (area), ENDLESS_FRICTION);
  gtk_fx_scroll_area_fling (GTK_FX_SCROLL_AREA (area), 0, SPEED);
}

static GtkWidget *
stock_new (guint n_rows)
{
  return scroller_new (GTK_TYPE_SCROLLED_WINDOW, n_rows);
}

/* By steps, since a list of uneven rows shifts its own value. */
static void
scroll_by_hand (GtkWidget *stock, double time)
{
  static double last_time;
  GtkAdjustment *down = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (stock));

  gtk_adjustment_set_value (down, gtk_adjustment_get_value (down)
                                      + SPEED * (time > last_time ? time - last_time : time));
  last_time = time;
}

int
main (int argc, char **argv)
{
  const Scene glide = { "A glide through 1,000,000 rows", area_new, 1000000, NULL, fling };

  harness_init (&argc, &argv);
  scene_compare (glide, (Scene){ "GtkScrolledWindow", stock_new, 1000000, .move = scroll_by_hand });
  scene_compare (glide, (Scene){ "100,000", area_new, 100000, NULL, fling });
  return 0;
}
