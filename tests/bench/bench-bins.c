/* What bins cost by the hundred, and when one is far larger than the view. */
#include "scene.h"

#include <math.h>

#define COLUMNS 20
#define N_BINS 200
#define N_POKED 100
#define ROUNDS 5
#define VIEW_HEIGHT 600

static GtkWidget *
cards_new (guint in_bins)
{
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "row-homogeneous", TRUE, "column-homogeneous", TRUE, NULL);

  for (int i = 0; i < N_BINS; i++)
    {
      GtkWidget *card = gtk_frame_new ("Card");

      gtk_grid_attach (grid,
                       in_bins ? g_object_new (GTK_FX_TYPE_DEFORM_BIN, "child", card, NULL) : card,
                       i % COLUMNS, i / COLUMNS, 1, 1);
    }
  return GTK_WIDGET (grid);
}

static void
hover_over_cards (gboolean in_bins)
{
  GtkWidget *cards = cards_new (in_bins);

  gtk_window_set_child (scene_window_new (), cards);
  harness_wait_for_quiet (cards);

  double before = harness_read_memory ("VmRSS");

  for (int i = 0; i < N_BINS; i++)
    mouse_move (cards, i % COLUMNS * SCENE_WIDTH / COLUMNS + 30,
                i / COLUMNS * SCENE_HEIGHT * COLUMNS / N_BINS + 40);
  harness_wait_for_quiet (cards);
  g_print ("=%f %f\n", harness_read_memory ("VmRSS"), harness_read_memory ("VmRSS") - before);
}

static void
compare_memory (const char *program)
{
  double totals[2][ROUNDS], gains[2][ROUNDS];

  for (int round = 0; round < ROUNDS; round++)
    for (int i = 0; i < 2; i++)
      bench_run_program ((const char *[]){ program, i == 0 ? "bins" : "plain", NULL },
                         &totals[i][round], &gains[i][round]);
  bench_report ("Memory after hovering over 200 bins / plain cards", "MiB", totals[0], totals[1],
                ROUNDS);
  g_print ("Hovering added %.1f against %.1f MiB\n", bench_get_median (gains[0], ROUNDS),
           bench_get_median (gains[1], ROUNDS));
}

static void
pull_cards (GtkWidget *cards, double time)
{
  GtkWidget *bin = gtk_widget_get_first_child (cards);

  for (int i = 0; i < N_POKED; i++, bin = gtk_widget_get_next_sibling (bin))
    gtk_fx_deformer_drag (gtk_fx_deform_bin_get_deformer (GTK_FX_DEFORM_BIN (bin)), 10, 10,
                          10 + 20 * sin (7 * time), 20);
}

static GtkWidget *
tall_bin_new (guint height)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (guint top = 0; top < height; top += VIEW_HEIGHT)
    {
      GtkWidget *page = text_page_new (top);

      gtk_widget_set_size_request (page, -1, MIN (VIEW_HEIGHT, height - top));
      gtk_box_append (GTK_BOX (column), page);
    }
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "margin-bottom", SCENE_HEIGHT - VIEW_HEIGHT,
                       "child", g_object_new (GTK_FX_TYPE_DEFORM_BIN, "child", column, NULL), NULL);
}

static void
pull (GtkWidget *scroller, double time)
{
  GtkFxDeformBin *bin = GTK_FX_DEFORM_BIN (harness_find (scroller, GTK_FX_TYPE_DEFORM_BIN));

  gtk_fx_deformer_drag (gtk_fx_deform_bin_get_deformer (bin), 640, 300, 640 + 90 * sin (7 * time),
                        330);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  if (argc == 2)
    {
      hover_over_cards (g_str_equal (argv[1], "bins"));
      return 0;
    }

  compare_memory (argv[0]);
  scene_compare_slowest_frame (
      (Scene){ "100 bins pulled at once", cards_new, TRUE, .move = pull_cards });
  scene_compare ((Scene){ "A bin of 40,000 px", tall_bin_new, 40000, .move = pull },
                 (Scene){ "600 px", tall_bin_new, VIEW_HEIGHT, .move = pull });
  return 0;
}
