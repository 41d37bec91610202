/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "paging.h"

/* Once time is no object, so many pages share the room that is spare before a seam. */
#define SHARING_PAGES 32

/* The pages that one turn brings into view. */
#define TURN 2

typedef struct
{
  guint first, after; /* pages */
  int start, end;     /* offsets */
} Gap;

/* Filled pages, one after the other. */
typedef struct
{
  GArray *pages;
  int start, end;
} Run;

void
fx_paging_init (FxPaging *paging)
{
  *paging = (FxPaging){ g_array_new (FALSE, FALSE, sizeof (FxPageStart)) };
  g_array_append_vals (paging->pages, &(FxPageStart){ 0, TRUE }, 1);
}

void
fx_paging_clear (FxPaging *paging)
{
  g_clear_pointer (&paging->pages, g_array_unref);
}

guint
fx_paging_find (const FxPaging *paging, int offset)
{
  guint low = 0, high = paging->pages->len - 1;

  while (low < high)
    {
      guint middle = high - (high - low) / 2;

      if (fx_paging_get_page (paging, middle).start <= offset)
        low = middle;
      else
        high = middle - 1;
    }
  return low;
}

static gboolean
is_guess (const FxPaging *paging, guint index)
{
  return index < paging->pages->len && fx_paging_get_page (paging, index).is_guess;
}

guint
fx_paging_find_first_guess (const FxPaging *paging)
{
  guint index = 0;

  while (index < paging->pages->len && !is_guess (paging, index))
    index++;
  return index;
}

static Gap
find_gap (const FxPaging *paging, guint index)
{
  Gap gap = { index, index + 1 };

  while (is_guess (paging, gap.first - 1))
    gap.first--;
  while (is_guess (paging, gap.after))
    gap.after++;
  gap.start = fx_paging_get_page (paging, gap.first).start;
  gap.end = fx_paging_get_end (paging, gap.after - 1);
  return gap;
}

/* The count stays as it was while that is at all likely, so that page numbers do not flicker. */
static void
add_guesses (const FxPaging *paging, int start, int end, gint64 count, GArray *pages)
{
  gint64 span = end - start;
  gint64 likely =
      paging->capacity > 0 ? (span + paging->capacity - 1) / paging->capacity : span > 0;

  if (2 * count <= likely || count > MIN (2 * likely, span))
    count = likely;
  for (gint64 i = 0; i < count; i++)
    g_array_append_vals (pages, &(FxPageStart){ (int) (start + span * i / count), TRUE }, 1);
}

static FxPagingChange
replace (FxPaging *paging, Gap gap, const GArray *pages)
{
  g_array_remove_range (paging->pages, gap.first, gap.after - gap.first);
  g_array_insert_vals (paging->pages, gap.first, pages->data, pages->len);
  return (FxPagingChange){ gap.first, gap.after - gap.first, pages->len };
}

/* Uses up the run. `n_before` is how many guesses are wanted before it. */
static FxPagingChange
put_run (FxPaging *paging, Gap gap, Run run, gint64 n_before)
{
  g_autoptr (GArray) pages = g_array_new (FALSE, FALSE, sizeof (FxPageStart));

  add_guesses (paging, gap.start, run.start, n_before, pages);
  g_array_append_vals (pages, run.pages->data, run.pages->len);
  add_guesses (paging, run.end, gap.end, (gint64) gap.after - gap.first - pages->len, pages);
  g_array_unref (run.pages);
  return replace (paging, gap, pages);
}

FxPagingChange
fx_paging_forget (FxPaging *paging, const FxText *text, int offset)
{
  g_autoptr (GArray) pages = g_array_new (FALSE, FALSE, sizeof (FxPageStart));

  /* The break before a page depends on its first lines. */
  guint first = MAX (fx_paging_find (paging, MIN (offset, text->length - 1)), 1) - 1;
  int start = fx_paging_get_page (paging, first).start;

  add_guesses (paging, start, MAX (text->length, 1), 0, pages);
  paging->length = text->length;
  return replace (paging, (Gap){ first, paging->pages->len }, pages);
}

static Run
run_new (int start)
{
  return (Run){ g_array_new (FALSE, FALSE, sizeof (FxPageStart)), start, start };
}

static void
add_page (Run *run, int end)
{
  g_array_append_vals (run->pages, &(FxPageStart){ run->end, FALSE }, 1);
  run->end = end;
}

static guint
count_pages (const FxText *text, int start, int end, int height)
{
  guint count = 0;

  for (; start < end; count++)
    start = fx_text_fill_forward (text, start, end, height);
  return count;
}

/* The least height at which the lines take no more than so many pages. */
static int
find_even_height (const FxText *text, int start, int end, guint count)
{
  int low = 1, high = text->page_height;

  while (low < high)
    {
      int middle = low + (high - low) / 2;

      if (count_pages (text, start, end, middle) <= count)
        high = middle;
      else
        low = middle + 1;
    }
  return high;
}

/* One height for all would leave what is still spare to the last page, so it is found again whenever
 * half of the pages are done. */
static void
fill_evenly (const FxText *text, Run *run, int seam)
{
  while (run->end < seam)
    {
      guint count = count_pages (text, run->end, seam, text->page_height);
      int height = find_even_height (text, run->end, seam, count);

      for (guint i = 0; i < MAX (count / 2, 1) && run->end < seam; i++)
        add_page (run, fx_text_fill_forward (text, run->end, seam, height));
    }
}

/* Fills pages from `start` until one holds `place`. A seam within `reach` is closed. */
static Run
fill (const FxText *text, Gap gap, int start, int place, gint64 reach)
{
  Run run = run_new (start);

  do
    if (gap.end - run.end <= reach && fx_text_get_section_end (text, run.end) > gap.end)
      fill_evenly (text, &run, gap.end);
    else
      add_page (&run, fx_text_fill_forward (text, run.end, gap.end, text->page_height));
  while (run.end <= place && run.end < gap.end);
  return run;
}

static int
get_known_start (const FxText *text, Gap gap, int offset)
{
  return MAX (gap.start, fx_text_get_section_start (text, offset));
}

static int
find_start (const FxText *text, Gap gap, int top, int place)
{
  int known = get_known_start (text, gap, place);

  if (top - known <= FX_PAGING_NEAR && place - known <= 2 * FX_PAGING_NEAR)
    return known;

  int start = text->line_at (text->data, MAX (top, known))->start;

  return fx_text_fill_forward (text, start, gap.end, text->page_height) > place
             ? start
             : text->line_at (text->data, place)->start;
}

FxPagingChange
fx_paging_open (FxPaging *paging, const FxText *text, int top, int place)
{
  place = MAX (MIN (place, text->length - 1), 0);

  guint index = fx_paging_find (paging, place);
  Gap gap = find_gap (paging, index);
  Run run =
      fill (text, gap, find_start (text, gap, MIN (top, place), place), place, FX_PAGING_NEAR);
  FxPagingChange change =
      put_run (paging, gap, run, (gint64) index - gap.first + 1 - run.pages->len);

  change.shift = (int) fx_paging_find (paging, place) - (int) index;
  return change;
}

gboolean
fx_paging_is_by_edge (const FxPaging *paging, guint index)
{
  Gap gap = find_gap (paging, index);

  return index - gap.first < TURN || gap.after - index <= TURN;
}

static Run
fill_to_end (const FxText *text, Gap gap)
{
  int known = get_known_start (text, gap, gap.end - 1);

  if (gap.end - known <= FX_PAGING_NEAR)
    return fill (text, gap, known, gap.end, FX_PAGING_NEAR);

  Run run = run_new (fx_text_fill_backward (text, known, gap.end));

  add_page (&run, gap.end);
  return run;
}

FxPagingChange
fx_paging_step (FxPaging *paging, const FxText *text, guint index, int place)
{
  Gap gap = find_gap (paging, index);

  if (gap.after - index > TURN || (index - gap.first < TURN && place < gap.end))
    return put_run (paging, gap, fill (text, gap, gap.start, gap.start, FX_PAGING_NEAR), 0);

  Run run = fill_to_end (text, gap);
  FxPagingChange change =
      put_run (paging, gap, run, (gint64) gap.after - gap.first - run.pages->len);

  change.shift = (int) change.added - (int) change.removed;
  return change;
}

FxPagingChange
fx_paging_count (FxPaging *paging, const FxText *text, int amount)
{
  Gap gap = find_gap (paging, fx_paging_find_first_guess (paging));
  int place = gap.start + MIN (amount, gap.end - gap.start);
  gint64 reach = MAX (FX_PAGING_NEAR, (gint64) SHARING_PAGES * paging->capacity);

  return put_run (paging, gap, fill (text, gap, gap.start, place, reach), 0);
}
