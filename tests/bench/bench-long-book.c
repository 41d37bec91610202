/* What the length of a book costs: the time to its first frame, and memory over 1,000 turns. */
#include "harness.h"

#include <stdlib.h>

#define ROUNDS 21
#define SHORT_BOOK 10
#define LONG_BOOK 100000

static GListModel *
numbers_new (guint count)
{
  GtkStringList *numbers = gtk_string_list_new (NULL);

  for (guint i = 0; i < count; i++)
    gtk_string_list_take (numbers, g_strdup_printf ("Page %u", i + 1));
  return G_LIST_MODEL (numbers);
}

static GtkWidget *
create_page (GtkPageFlip *book, GtkStringObject *item)
{
  return gtk_label_new (gtk_string_object_get_string (item));
}

/* Opens a spread in the middle, and waits until it is on the screen. */
static GtkPageFlip *
open_book (GtkWindow *window, GListModel *model)
{
  GtkWidget *book = g_object_new (GTK_TYPE_PAGE_FLIP, "model", model, "page",
                                  g_list_model_get_n_items (model) / 2, "page-layout",
                                  GTK_FX_PAGE_LAYOUT_SPREAD, NULL);

  g_signal_connect (book, "create-page", G_CALLBACK (create_page), NULL);
  gtk_window_set_child (window, book);
  harness_wait_for_frame (book);
  return GTK_PAGE_FLIP (book);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const clock_t *) a > *(const clock_t *) b)
         - (*(const clock_t *) a < *(const clock_t *) b);
}

static double
median_ms (clock_t *times)
{
  qsort (times, ROUNDS, sizeof *times, compare_times);
  clock_t median = times[ROUNDS / 2];

  return 1000.0 * (double) median / CLOCKS_PER_SEC;
}

/* Processor time, because the wait for the next frame would hide any difference. */
static void
measure_opening (GtkWindow *window, GListModel *const *models)
{
  clock_t times[2][ROUNDS];

  for (int round = 0; round < ROUNDS; round++)
    for (int i = 0; i < 2; i++)
      {
        gtk_window_set_child (window, NULL);
        clock_t start = clock ();

        open_book (window, models[i]);
        times[i][round] = clock () - start;
      }

  double short_ms = median_ms (times[0]), long_ms = median_ms (times[1]);

  g_print ("Opening %d items takes %.2f times as long as %d (%.1f and %.1f ms)\n", LONG_BOOK,
           long_ms / short_ms, SHORT_BOOK, long_ms, short_ms);
}

static void
measure_memory (GtkWindow *window, GListModel *model)
{
  GtkPageFlip *book = open_book (window, model);

  /* Each turn is drawn once in the air and once at rest. */
  for (int turn = 1; turn <= 1000; turn++)
    {
      gtk_page_flip_set_progress (book, 0.3);
      harness_wait_for_frame (GTK_WIDGET (book));
      gtk_page_flip_set_page (book, gtk_page_flip_get_page (book) + 2);
      harness_wait_for_frame (GTK_WIDGET (book));
      if (turn % 250 == 0)
        g_print ("After %d turns, %.1f MiB are resident\n", turn, harness_read_memory ("VmRSS"));
    }
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);

  g_autoptr (GListModel) short_book = numbers_new (SHORT_BOOK);
  g_autoptr (GListModel) long_book = numbers_new (LONG_BOOK);
  GtkWindow *window =
      g_object_new (GTK_TYPE_WINDOW, "default-width", 800, "default-height", 600, NULL);

  gtk_window_present (window);
  measure_opening (window, (GListModel *[]){ short_book, long_book });
  measure_memory (window, long_book);
  gtk_window_destroy (window);
  return 0;
}
