/* What a frame of scrolling costs beside one of GtkScrolledWindow, on the same uneven list. */
#include "area-fixture.h"

#define ROUNDS 7
#define FRAMES 60
#define SPEED 1800 /* px/s */

static gboolean
scroll_by_hand (GtkWidget *window, GdkFrameClock *clock, gpointer last_time)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (window));
  gint64 elapsed = gdk_frame_clock_get_frame_time (clock) - *(gint64 *) last_time;

  *(gint64 *) last_time += elapsed;
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment)
                                            + SPEED * (double) elapsed / G_USEC_PER_SEC);
  return G_SOURCE_CONTINUE;
}

/* Processor time, because the wait for the next frame would hide any difference. */
static double
measure (GtkWindow *window, GType type, GtkSelectionModel *rows)
{
  GtkWidget *list = gtk_list_view_new (g_object_ref (rows), row_factory_new (70));
  GtkWidget *scroller = g_object_new (type, "child", list, NULL);
  gint64 last_time;
  guint frames = 0;

  gtk_window_set_child (window, scroller);
  harness_wait_for_quiet (GTK_WIDGET (window));
  last_time = g_get_monotonic_time ();
  if (type == GTK_TYPE_SCROLLED_WINDOW)
    gtk_widget_add_tick_callback (scroller, scroll_by_hand, &last_time, NULL);
  else
    {
      gtk_fx_scroll_area_set_friction (GTK_FX_SCROLL_AREA (scroller), ENDLESS_FRICTION);
      gtk_fx_scroll_area_fling (GTK_FX_SCROLL_AREA (scroller), 0, SPEED);
    }

  GdkFrameClock *frame_clock = gtk_widget_get_frame_clock (scroller);
  clock_t start = clock ();

  harness_count (frame_clock, "after-paint", &frames);
  while (frames < FRAMES)
    g_main_context_iteration (NULL, TRUE);

  double cost = 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC / FRAMES;

  g_signal_handlers_disconnect_by_data (frame_clock, &frames);
  gtk_window_set_child (window, NULL);
  return cost;
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);

  GtkWindow *window =
      g_object_new (GTK_TYPE_WINDOW, "default-width", 800, "default-height", 600, NULL);
  g_autoptr (GtkSelectionModel) rows = numbered_rows_new (1000000);
  double ours = G_MAXDOUBLE, stock = G_MAXDOUBLE;

  gtk_window_present (window);
  for (int round = 0; round < ROUNDS; round++)
    {
      double costs[] = { measure (window, GTK_FX_TYPE_SCROLL_AREA, rows),
                         measure (window, GTK_TYPE_SCROLLED_WINDOW, rows) };

      ours = MIN (ours, costs[0]);
      stock = MIN (stock, costs[1]);
    }
  g_print ("A frame of a glide: %.1f ms, against %.1f ms in GtkScrolledWindow: %.2f times\n", ours,
           stock, ours / stock);
  gtk_window_destroy (window);
  return 0;
}
