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
                             && fx_pagination_side_of (&pagination, page) == side));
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
  return g_test_run ();
}
