/* What the length of a book costs: the time to its first frame, and memory over 1,000 turns. */
#include "compare.h"
#include "harness.h"

#define ROUNDS 21
#define SHORT_BOOK 10
#define LONG_BOOK 100000

static GtkWindow *window;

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
open_book (GListModel *model)
{
  GtkWidget *book = g_object_new (GTK_TYPE_PAGE_FLIP, "model", model, "page",
                                  g_list_model_get_n_items (model) / 2, "page-layout",
                                  GTK_FX_PAGE_LAYOUT_SPREAD, NULL);

  g_signal_connect (book, "create-page", G_CALLBACK (create_page), NULL);
  gtk_window_set_child (window, book);
  harness_wait_for_frame (book);
  return GTK_PAGE_FLIP (book);
}

static double
measure_opening (gconstpointer model)
{
  gtk_window_set_child (window, NULL);

  double start = bench_get_cpu_time ();

  open_book ((GListModel *) model);
  return bench_get_cpu_time () - start;
}

static void
measure_memory (GListModel *model)
{
  GtkPageFlip *book = open_book (model);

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

  window = g_object_new (GTK_TYPE_WINDOW, "default-width", 800, "default-height", 600, NULL);
  gtk_window_present (window);
  bench_compare ("ms", ROUNDS, (Contender){ "Opening 100,000 pages", measure_opening, long_book },
                 (Contender){ "10", measure_opening, short_book });
  measure_memory (long_book);
  gtk_window_destroy (window);
  return 0;
}
