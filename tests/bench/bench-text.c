/* What the length of a text costs a flow: its first page, a reflow, and the count. */
#include "compare.h"
#include "prose.h"

#include <malloc.h>

#define ROUNDS 15
#define GROWTH_ROUNDS 5
#define SHORT_TEXT 7000
#define NOVEL 700000

/* As in a novel, where it makes a reflow start from further back. */
#define CHAPTER 15000

static GtkWindow *window;

static GtkTextBuffer *
buffer_new (int length)
{
  g_autofree char *text = prose_new (length, 1);
  GtkTextBuffer *buffer = gtk_text_buffer_new (NULL);
  GtkTextIter start;

  gtk_text_buffer_get_start_iter (buffer, &start);
  gtk_text_buffer_insert_with_tags (buffer, &start, text, -1,
                                    gtk_text_buffer_create_tag (buffer, NULL, "justification",
                                                                GTK_JUSTIFY_FILL, "indent", 20,
                                                                NULL),
                                    NULL);
  return buffer;
}

static GtkWidget *
open_book (GtkTextBuffer *buffer, int position, int chapter)
{
  g_autoptr (GtkFxTextFlow) flow =
      g_object_new (GTK_FX_TYPE_TEXT_FLOW, "buffer", buffer, "position", position, NULL);
  GtkWidget *book = g_object_new (GTK_TYPE_PAGE_FLIP, "model", flow, "page-layout",
                                  GTK_FX_PAGE_LAYOUT_AUTO, NULL);

  for (int offset = chapter; chapter > 0 && offset < gtk_text_buffer_get_char_count (buffer);
       offset += chapter)
    gtk_fx_text_flow_add_break (flow, offset);
  gtk_window_set_child (window, book);
  return book;
}

static void
note_time (double *time)
{
  *time = bench_get_cpu_time ();
}

static double
time_next_frame (GtkWidget *book, double start)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (book);
  double painted = 0;

  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (note_time), &painted);
  while (painted == 0)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handlers_disconnect_by_data (clock, &painted);
  return painted - start;
}

static void
clear_window (void)
{
  gtk_window_set_child (window, NULL);
  harness_wait (100);
}

static double
measure_opening (gconstpointer buffer)
{
  clear_window ();

  double start = bench_get_cpu_time ();

  return time_next_frame (open_book ((GtkTextBuffer *) buffer, 0, 0), start);
}

static GtkFxTextFlow *
get_flow (GtkWidget *book)
{
  return GTK_FX_TEXT_FLOW (gtk_page_flip_get_model (GTK_PAGE_FLIP (book)));
}

static double
reflow (GtkTextBuffer *buffer, int position, int chapter)
{
  GtkWidget *book = open_book (buffer, position, chapter);

  WAIT_UNTIL (!gtk_fx_text_flow_get_paginating (get_flow (book)));
  harness_wait_for_quiet (book);
  gtk_widget_set_margin_end (book, 300);
  return time_next_frame (book, bench_get_cpu_time ());
}

static double
measure_reflow (gconstpointer data)
{
  GtkTextBuffer *buffer = (GtkTextBuffer *) data;

  return reflow (buffer, gtk_text_buffer_get_char_count (buffer) / 2, 0);
}

/* From as far into a chapter as is still set from its start. */
static double
measure_reflow_in_chapter (gconstpointer buffer)
{
  return reflow ((GtkTextBuffer *) buffer, 23 * CHAPTER + 11900, CHAPTER);
}

static double
get_heap (void)
{
  struct mallinfo2 heap = mallinfo2 ();

  return (double) (heap.uordblks + heap.hblkhd) / (1 << 20);
}

/* Each pass of the main loop that paints no frame is a slice. */
static void
count (GtkTextBuffer *buffer, double *time, double *memory, GArray *slices)
{
  clear_window ();

  GtkWidget *book = open_book (buffer, gtk_text_buffer_get_char_count (buffer) / 2, 0);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (book);

  /* The pictures that a curl keeps ready would drown the flow's memory. */
  gtk_page_flip_set_turn_style (GTK_PAGE_FLIP (book), GTK_FX_TURN_STYLE_NONE);

  double start = time_next_frame (book, 0), heap = get_heap ();

  while (gtk_fx_text_flow_get_paginating (get_flow (book)))
    {
      gint64 frame = gdk_frame_clock_get_frame_counter (clock);
      double slice = bench_get_cpu_time ();

      g_main_context_iteration (NULL, FALSE);
      slice = bench_get_cpu_time () - slice;
      if (frame == gdk_frame_clock_get_frame_counter (clock) && slice > 0.1)
        g_array_append_val (slices, slice);
    }
  *time = bench_get_cpu_time () - start;
  harness_wait (3000);
  *memory = get_heap () - heap;
  g_assert_true (harness_is_asleep ());
}

static void
compare_counts (GtkTextBuffer *novel)
{
  g_autoptr (GtkTextBuffer) shelf = buffer_new (10 * NOVEL);
  g_autoptr (GArray) slices = g_array_sized_new (FALSE, FALSE, sizeof (double), 100000);
  double times[2][GROWTH_ROUNDS], memories[2][GROWTH_ROUNDS];

  for (guint round = 0; round < GROWTH_ROUNDS; round++)
    for (guint i = 0; i < 2; i++)
      count (i == 0 ? shelf : novel, &times[i][round], &memories[i][round], slices);
  bench_report ("The count of 7,000,000 / 700,000", "ms", times[0], times[1], GROWTH_ROUNDS);
  bench_report ("The heap that it adds", "MiB", memories[0], memories[1], GROWTH_ROUNDS);

  double *sorted = (double *) slices->data, median = bench_get_median (sorted, slices->len);

  g_print ("Of %u slices the median took %.2f ms, one in 1,000 over %.2f, and the slowest %.2f\n",
           slices->len, median, sorted[slices->len - 1 - slices->len / 1000],
           sorted[slices->len - 1]);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);

  g_autoptr (GtkTextBuffer) story = buffer_new (SHORT_TEXT), novel = buffer_new (NOVEL);

  window = g_object_new (GTK_TYPE_WINDOW, "default-width", 1280, "default-height", 800, NULL);
  gtk_window_present (window);
  bench_compare ("ms", ROUNDS, (Contender){ "The first page of 700,000", measure_opening, novel },
                 (Contender){ "7,000", measure_opening, story });
  bench_compare ("ms", ROUNDS, (Contender){ "A reflow in 700,000", measure_reflow, novel },
                 (Contender){ "7,000", measure_reflow, story });
  bench_compare ("ms", ROUNDS,
                 (Contender){ "A reflow late in a chapter", measure_reflow_in_chapter, novel },
                 (Contender){ "7,000", measure_reflow, story });
  compare_counts (novel);
  gtk_window_destroy (window);
  return 0;
}
