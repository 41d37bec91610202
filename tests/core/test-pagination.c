#include "page/placement.h"
#include "seed.h"

/* Such as "-0 12 3-": the verso and recto of each opening. */
static char *
spell (FxPagination pagination)
{
  GString *text = g_string_new (NULL);

  for (guint opening = 0; opening < fx_pagination_count_openings (&pagination); opening++)
    {
      for (FxSide side = 0; side < FX_N_SIDES; side++)
        {
          guint page = fx_pagination_page_at (&pagination, opening, side);

          g_string_append_c (text, page == FX_NO_PAGE ? '-' : (char) ('0' + page));
          g_assert_true (page == FX_NO_PAGE
                         || (fx_pagination_opening_of (&pagination, page) == opening
                             && (fx_pagination_side_of (&pagination, page) == side
                                 || fx_pagination_is_wide (&pagination, page))));
        }
      g_string_append_c (text, ' ');
    }
  return g_strchomp (g_string_free (text, FALSE));
}

static void
test_pages_pair_up (void)
{
  static const struct
  {
    FxPagination pagination;
    const char *openings;
  } rows[] = {
    { { 0, TRUE, TRUE }, "" },
    { { 3, FALSE, TRUE }, "-0 -1 -2" },
    { { 1, TRUE, FALSE }, "0-" },
    { { 1, TRUE, TRUE }, "-0" },
    { { 2, TRUE, TRUE }, "-0 1-" },
    { { 5, TRUE, FALSE }, "01 23 4-" },
    { { 5, TRUE, TRUE }, "-0 12 34" },
    { { 6, TRUE, FALSE }, "01 23 45" },
    { { 6, TRUE, TRUE }, "-0 12 34 5-" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *openings = spell (rows[i].pagination);

      g_assert_cmpstr (openings, ==, rows[i].openings);
    }
}

static void
test_longest_book_does_not_overflow (void)
{
  FxPagination pagination = { G_MAXUINT, TRUE, TRUE };
  guint last = fx_pagination_count_openings (&pagination) - 1;

  g_assert_cmpuint (fx_pagination_first_page (&pagination, last), ==, G_MAXUINT - 2);
  g_assert_cmpuint (fx_pagination_last_page (&pagination, last), ==, G_MAXUINT - 1);
}

static void
test_only_leaves_with_an_outer_page_are_stiff (void)
{
  FxPagination even = { 6, TRUE, TRUE, TRUE }, odd = { 7, TRUE, TRUE, TRUE };
  FxPagination single = { 6, FALSE, FALSE, TRUE }, soft = { 6, TRUE, TRUE, FALSE };

  g_assert_true (fx_pagination_is_stiff (&even, 0, 1));
  g_assert_false (fx_pagination_is_stiff (&even, 1, 2));
  g_assert_true (fx_pagination_is_stiff (&even, 2, 3));
  g_assert_true (fx_pagination_is_stiff (&even, 1, 3));
  g_assert_false (fx_pagination_is_stiff (&odd, 2, 3));
  g_assert_true (fx_pagination_is_stiff (&single, 0, 1));
  g_assert_false (fx_pagination_is_stiff (&single, 4, 5));
  g_assert_false (fx_pagination_is_stiff (&soft, 0, 1));
}

static void
assert_rect (FxRect actual, FxRect expected)
{
  g_assert_cmpfloat (fx_vec_distance (actual.origin, expected.origin), ==, 0);
  g_assert_cmpfloat (fx_vec_distance (actual.size, expected.size), ==, 0);
}

static void
test_pages_fill_the_view (void)
{
  FxPlacement left = { { 801, 600 }, TRUE }, right = { { 801, 600 }, TRUE, .right_to_left = TRUE };
  FxPlacement top = { { 400, 600 }, TRUE, .vertical = TRUE };

  assert_rect (fx_placement_page_rect (&left, FX_VERSO), (FxRect){ { 0, 0 }, { 401, 600 } });
  assert_rect (fx_placement_page_rect (&left, FX_RECTO), (FxRect){ { 401, 0 }, { 401, 600 } });
  assert_rect (fx_placement_page_rect (&right, FX_RECTO), (FxRect){ { 0, 0 }, { 401, 600 } });
  assert_rect (fx_placement_page_rect (&top, FX_RECTO), (FxRect){ { 0, 300 }, { 400, 300 } });
}

static void
test_leaf_of_a_single_page_stops_at_the_spine (void)
{
  FxRect padded = { { -10, -10 }, { 420, 620 } };
  FxPlacement right = { { 400, 600 }, .right_to_left = TRUE },
              top = { { 400, 600 }, .vertical = TRUE };

  assert_rect (fx_placement_leaf_room (&right, padded), (FxRect){ { -10, -10 }, { 410, 620 } });
  assert_rect (fx_placement_leaf_room (&top, padded), (FxRect){ { -10, 0 }, { 420, 610 } });
}

static void
test_wide_page_and_blanks (void)
{
  FxMark wide[] = { { 3, FX_PLACE_WIDE } }, late[] = { { 2, FX_PLACE_WIDE } };
  FxMark sides[] = { { 1, FX_PLACE_RECTO }, { 3, FX_PLACE_VERSO } };
  FxPagination books[] = { { 8, TRUE, TRUE, FALSE, wide, 1 },
                           { 5, TRUE, TRUE, FALSE, late, 1 },
                           { 5, TRUE, TRUE, FALSE, sides, 2 },
                           { 5, FALSE, TRUE, FALSE, wide, 1 } };
  static const char *const expected[] = { "-0 12 33 45 67", "-0 1- 22 34", "-0 -1 2- 34",
                                          "-0 -1 -2 -3 -4" };

  for (guint i = 0; i < G_N_ELEMENTS (books); i++)
    {
      fx_pagination_lay_marks (&books[i], 0);
      g_autofree char *openings = spell (books[i]);

      g_assert_cmpstr (openings, ==, expected[i]);
    }
}

#define NO_PLACE (FX_PLACE_WIDE + 1)
#define MOST_PAGES 24

static void
check_opening (const FxPagination *book, const guint *places, guint opening, guint *next)
{
  guint verso = fx_pagination_page_at (book, opening, FX_VERSO);
  guint recto = fx_pagination_page_at (book, opening, FX_RECTO);

  g_assert_true (verso != FX_NO_PAGE || recto != FX_NO_PAGE);
  g_assert_cmpuint (fx_pagination_first_page (book, opening), ==, *next);
  for (FxSide side = 0; side < FX_N_SIDES; side++)
    {
      guint page = side == FX_VERSO ? verso : recto;

      /* A side is empty only for a reason. */
      if (page == FX_NO_PAGE)
        g_assert_true (*next == book->n_pages || (*next == 0 && book->has_cover)
                       || (places[*next] != NO_PLACE && places[*next] != side));
      else if (side == FX_VERSO || recto != verso)
        {
          g_assert_cmpuint (page, ==, (*next)++);
          g_assert_cmpuint (fx_pagination_opening_of (book, page), ==, opening);
          g_assert_cmpint (verso == recto, ==, places[page] == FX_PLACE_WIDE);
          g_assert_true (places[page] >= FX_PLACE_WIDE || places[page] == side);
        }
    }
  g_assert_cmpuint (fx_pagination_last_page (book, opening), ==, *next - 1);
}

static void
test_each_page_appears_once_and_in_order (void)
{
  for (int round = 0; round < 20000; round++)
    {
      FxMark marks[MOST_PAGES];
      guint places[MOST_PAGES], next = 0;
      FxPagination book = { g_test_rand_int_range (0, MOST_PAGES + 1), TRUE, g_test_rand_bit (),
                            FALSE, marks };
      double share_placed = g_test_rand_double ();

      for (guint page = 0; page < book.n_pages; page++)
        {
          places[page] =
              g_test_rand_double () < share_placed ? g_test_rand_int_range (0, NO_PLACE) : NO_PLACE;
          if (places[page] != NO_PLACE)
            marks[book.n_marks++] = (FxMark){ page, places[page] };
        }
      fx_pagination_lay_marks (&book, 0);
      for (guint opening = 0; opening < fx_pagination_count_openings (&book); opening++)
        check_opening (&book, places, opening, &next);
      g_assert_cmpuint (next, ==, book.n_pages);
    }
}

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  g_test_add_func ("/pagination/pages-pair-up", test_pages_pair_up);
  g_test_add_func ("/pagination/longest-book-does-not-overflow",
                   test_longest_book_does_not_overflow);
  g_test_add_func ("/pagination/only-leaves-with-an-outer-page-are-stiff",
                   test_only_leaves_with_an_outer_page_are_stiff);
  g_test_add_func ("/pagination/pages-fill-the-view", test_pages_fill_the_view);
  g_test_add_func ("/pagination/leaf-of-a-single-page-stops-at-the-spine",
                   test_leaf_of_a_single_page_stops_at_the_spine);
  g_test_add_func ("/pagination/wide-page-and-blanks", test_wide_page_and_blanks);
  g_test_add_func ("/pagination/each-page-appears-once-and-in-order",
                   test_each_page_appears_once_and_in_order);
  return g_test_run ();
}
