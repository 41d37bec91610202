/* Page breaks, over lines of ten characters that need no typesetting. */
#include "seed.h"
#include "text/paging.h"

#define LINE 10
#define HEIGHT 20

typedef struct
{
  FxText text;
  GArray *lines;
  guint n_asked;
} Galley;

static const FxLine *
line_at (gpointer data, int offset)
{
  Galley *galley = data;

  g_assert_cmpint (offset, >=, 0);
  g_assert_cmpint (offset, <, galley->text.length);
  galley->n_asked++;
  return &g_array_index (galley->lines, FxLine, offset / LINE);
}

static void
galley_init (Galley *galley, int lines_to_a_page)
{
  *galley =
      (Galley){ { .page_height = lines_to_a_page * HEIGHT, .line_at = line_at, .data = galley },
                g_array_new (FALSE, FALSE, sizeof (FxLine)) };
}

/* A prominence of 0 makes a blank line. */
static void
add_paragraph (Galley *galley, int n_lines, float prominence)
{
  for (int i = 0; i < n_lines; i++, galley->text.length += LINE)
    {
      FxLine line = { galley->text.length,
                      galley->text.length + LINE,
                      HEIGHT,
                      .prominence = prominence,
                      .opens = i == 0,
                      .closes = i == n_lines - 1,
                      .is_blank = prominence == 0,
                      .is_short = n_lines <= 2 };

      g_array_append_val (galley->lines, line);
    }
}

static void
test_breaks_avoid_lone_lines_and_headings (void)
{
  /* A digit is a paragraph of so many lines, `h` a heading and `_` a blank line. A page holds ten. */
  static const struct
  {
    const char *text;
    int first_page, last_page;
  } rows[] = {
    { "555", 10, 10 }, { "95", 9, 10 },   { "565", 9, 9 },   { "835", 8, 10 },  { "9h5", 9, 10 },
    { "8h5", 8, 10 },  { "7h5", 10, 10 }, { "7hh5", 7, 10 }, { "8h_5", 8, 10 }, { "55_9", 11, 9 },
    { "915", 10, 10 }, { "8h9", 8, 10 },  { "9h_9", 9, 7 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      Galley galley;

      galley_init (&galley, 10);
      for (const char *kind = rows[i].text; *kind; kind++)
        add_paragraph (&galley, g_ascii_isdigit (*kind) ? *kind - '0' : 1,
                       *kind == 'h' ? 2.f : (float) (*kind != '_'));

      int length = galley.text.length;

      g_test_message ("%s", rows[i].text);
      g_assert_cmpint (fx_text_fill_forward (&galley.text, 0, length, 10 * HEIGHT) / LINE, ==,
                       rows[i].first_page);
      g_assert_cmpint ((length - fx_text_fill_backward (&galley.text, 0, length)) / LINE, ==,
                       rows[i].last_page);
      g_array_unref (galley.lines);
    }
}

static void
assert_covers (const FxPaging *paging, const FxText *text)
{
  g_assert_cmpint (fx_paging_get_page (paging, 0).start, ==, 0);
  g_assert_cmpint (paging->length, ==, text->length);
  for (guint i = 0; i < paging->pages->len; i++)
    {
      FxPageStart page = fx_paging_get_page (paging, i);
      int end = fx_paging_get_end (paging, i);

      g_assert_cmpint (page.start, <, end);
      if (page.is_guess)
        continue;

      g_assert_true (page.start % LINE == 0 && end % LINE == 0);
      g_assert_cmpint ((end - page.start) / LINE, <=, MAX (text->page_height / HEIGHT, 1));
      g_assert_cmpint (fx_text_get_section_end (text, page.start), >=, end);
    }
}

static void
fill_randomly (Galley *galley, int length)
{
  while (galley->text.length < length)
    add_paragraph (galley, g_test_rand_int_range (1, 12),
                   g_test_rand_int_range (0, 20) == 0 ? 2 : 1);
}

static void
start_paging (FxPaging *paging, const FxText *text, int capacity)
{
  fx_paging_init (paging);
  paging->capacity = capacity;
  fx_paging_forget (paging, text, 0);
}

static FxPagingChange
change_randomly (FxPaging *paging, const FxText *text)
{
  int place = g_test_rand_int_range (0, text->length), kind = g_test_rand_int_range (0, 12);
  guint index = fx_paging_find (paging, place);

  if (kind == 0 || !fx_paging_get_page (paging, index).is_guess)
    return fx_paging_forget (paging, text, place);
  if (kind == 1)
    return fx_paging_count (paging, text, 5000);
  if (kind < 6)
    {
      FxPagingChange change = fx_paging_open (paging, text, MAX (place - 50, 0), place);

      g_assert_cmpuint (fx_paging_find (paging, place), ==, index + change.shift);
      g_assert_false (fx_paging_get_page (paging, index + change.shift).is_guess);
      return change;
    }

  while (!fx_paging_is_by_edge (paging, index))
    index += kind % 2 ? 1 : -1;
  return fx_paging_step (paging, text, index, kind % 2 * text->length);
}

static void
test_pages_cover_the_text_after_any_steps (void)
{
  for (int round = 0; round < (g_test_thorough () ? 2000 : 150); round++)
    {
      Galley galley;
      FxPaging paging;
      int breaks[3];

      galley_init (&galley, g_test_rand_int_range (0, 40));
      fill_randomly (&galley, g_test_rand_int_range (1, 100000));
      for (int i = 0; i < 3; i++)
        breaks[i] = (i > 0 ? breaks[i - 1] : 0)
                    + g_test_rand_int_range (0, galley.text.length / 30 + 1) * LINE;
      galley.text.breaks = breaks;
      galley.text.n_breaks = round % 4;
      start_paging (&paging, &galley.text, g_test_rand_int_range (10, 1000));

      for (int step = 0; step < 20; step++)
        {
          g_autoptr (GArray) before = g_array_copy (paging.pages);
          FxPagingChange change = change_randomly (&paging, &galley.text);

          assert_covers (&paging, &galley.text);
          g_assert_cmpuint (paging.pages->len, ==, before->len - change.removed + change.added);
          for (guint i = 0; i < before->len; i++)
            if (i < change.position || i >= change.position + change.removed)
              g_assert_cmpint (g_array_index (before, FxPageStart, i).start, ==,
                               fx_paging_get_page (&paging, i < change.position
                                                                ? i
                                                                : i - change.removed + change.added)
                                   .start);
        }

      while (fx_paging_find_first_guess (&paging) < paging.pages->len)
        fx_paging_count (&paging, &galley.text, 5000);
      assert_covers (&paging, &galley.text);
      fx_paging_clear (&paging);
      g_array_unref (galley.lines);
    }
}

static void
test_seam_costs_one_page_and_leaves_none_short (void)
{
  for (int round = 0; round < 40; round++)
    {
      Galley galley;
      FxPaging paging;

      galley_init (&galley, 30);
      fill_randomly (&galley, 100000);
      start_paging (&paging, &galley.text, 300);

      int place = g_test_rand_int_range (2000, 8000) * LINE;

      fx_paging_open (&paging, &galley.text, place, place);
      g_assert_cmpuint (galley.n_asked, <, 150);
      while (fx_paging_find_first_guess (&paging) < paging.pages->len)
        fx_paging_count (&paging, &galley.text, 5000);

      g_assert_cmpint (fx_paging_get_page (&paging, fx_paging_find (&paging, place)).start, ==,
                       place);
      for (guint i = 0; i + 1 < paging.pages->len; i++)
        g_assert_cmpint (fx_paging_get_end (&paging, i) - fx_paging_get_page (&paging, i).start, >=,
                         (gint64) 23 * LINE);
      fx_paging_clear (&paging);
      g_array_unref (galley.lines);
    }
}

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  g_test_add_func ("/paging/breaks-avoid-lone-lines-and-headings",
                   test_breaks_avoid_lone_lines_and_headings);
  g_test_add_func ("/paging/pages-cover-the-text-after-any-steps",
                   test_pages_cover_the_text_after_any_steps);
  g_test_add_func ("/paging/seam-costs-one-page-and-leaves-none-short",
                   test_seam_costs_one_page_and_leaves_none_short);
  return g_test_run ();
}
