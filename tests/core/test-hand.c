#include "page/hand.h"
#include "seed.h"

static const FxVec still = { 0, 0 };
static FxHand hand;

static FxBook
book_at (guint page, gboolean spread)
{
  FxBook book = { .tuning = { { 400, 600 }, 40, 0.6, FX_EASING_SQRT },
                  .pagination = { 50, spread, spread, TRUE } };

  fx_book_jump (&book, page);
  return book;
}

/* In book space. */
static FxVec
lead_tip (FxBook *book)
{
  FxVec grip, tip;

  fx_leaf_get_grip (fx_book_get_lead (book), &book->tuning, &grip, &tip);
  return fx_affine_point (fx_leaf_get_space (fx_book_get_lead (book)), tip);
}

static guint
landed_page (FxBook *book)
{
  fx_book_land (book);
  g_assert_cmpuint (book->n_leaves, ==, 0);
  return book->page;
}

static void
test_either_page_of_a_spread_stays_under_the_pointer (void)
{
  for (int way = -1; way <= 1; way += 2)
    {
      FxBook book = book_at (5, TRUE);
      FxVec press = { 380.0 * way, 500 }, pointer = { -100.0 * way, 420 };

      g_assert_true (fx_hand_grab (&hand, &book, press, fx_vec_sub (pointer, press)));

      FxAffine space = fx_leaf_get_space (book.leaves);
      FxCurl curl = fx_leaf_get_curl (book.leaves, &book.tuning);
      FxVec drawn =
          fx_affine_point (space, fx_curl_map (&curl, fx_affine_point (space, press), NULL));

      g_assert_cmpfloat (fx_vec_distance (drawn, pointer), <, 1e-6);
      fx_hand_release (&hand, &book, still, 1);
      g_assert_cmpuint (landed_page (&book), ==, 5 + 2 * way);
    }
}

static void
test_slow_drag_in_a_spread_must_cross_the_spine (void)
{
  for (int way = -1; way <= 1; way += 2)
    {
      FxBook book = book_at (5, TRUE);

      fx_hand_grab (&hand, &book, (FxVec){ 395.0 * way, 500 }, (FxVec){ -380.0 * way, 0 });
      fx_hand_release (&hand, &book, still, 1);
      g_assert_cmpuint (landed_page (&book), ==, 5);
    }
}

static void
test_stiff_cover_follows_the_pointer_both_ways (void)
{
  FxBook book = book_at (0, TRUE), single = book_at (1, FALSE);

  fx_hand_grab (&hand, &book, (FxVec){ 400, 300 }, (FxVec){ -200, 50 });
  g_assert_cmpfloat_with_epsilon (fx_leaf_get_angle (book.leaves, &book.tuning), G_PI / 3, 1e-9);

  /* Beside a single page it is in sight from the first pixel of a drag back. */
  fx_hand_grab (&hand, &single, (FxVec){ 0, 300 }, (FxVec){ 20, 0 });
  g_assert_cmpfloat_with_epsilon (lead_tip (&single).x, 20, 1e-9);
}

static void
test_press_catches_only_where_the_leaf_is (void)
{
  FxBook book = book_at (5, TRUE);

  g_assert_false (fx_hand_catch (&hand, &book, (FxVec){ 100, 300 }));
  fx_book_step (&book, TRUE);
  fx_book_advance (&book, 0.3);
  g_assert_false (fx_hand_catch (&hand, &book, (FxVec){ 250, 300 }));
  g_assert_false (fx_hand_catch (&hand, &book, (FxVec){ -300, 300 }));

  FxVec tip = lead_tip (&book);

  g_assert_true (fx_hand_catch (&hand, &book, (FxVec){ -50, 300 }));
  fx_book_advance (&book, 10);
  g_assert_cmpfloat (fx_vec_distance (lead_tip (&book), tip), <, 1e-6);

  fx_hand_move (&hand, &book, (FxVec){ 300, 0 });
  fx_hand_release (&hand, &book, still, 1);
  g_assert_cmpuint (landed_page (&book), ==, 5);
}

static void
test_caught_far_turn_goes_back_to_where_it_came_from (void)
{
  FxBook book = book_at (3, FALSE);

  fx_book_turn_to (&book, 40);
  fx_book_advance (&book, 0.05);
  g_assert_true (fx_hand_catch (&hand, &book, (FxVec){ 200, 300 }));
  fx_hand_release (&hand, &book, (FxVec){ 900, 0 }, 1);
  g_assert_cmpuint (landed_page (&book), ==, 3);
}

static void
test_quick_flick_that_meets_a_leaf_is_not_lost (void)
{
  for (int quick = 0; quick <= 1; quick++)
    {
      FxBook book = book_at (3, FALSE);

      fx_book_step (&book, TRUE);
      fx_book_advance (&book, 0.05);
      g_assert_true (fx_hand_catch (&hand, &book, (FxVec){ 200, 300 }));
      fx_hand_release (&hand, &book, (FxVec){ -900, 0 }, quick ? 0.1 : 1);
      g_assert_cmpuint (landed_page (&book), ==, 4 + quick);
    }
}

static FxBook
peeking_book (FxVec corner)
{
  FxBook book = book_at (5, TRUE);

  fx_hand_hover (&book, &corner);
  fx_book_advance (&book, 1);
  g_assert_false (fx_book_is_flying (&book));
  g_assert_false (fx_book_is_turning (&book));
  g_assert_cmpfloat (fx_book_get_progress (&book), ==, 0);
  return book;
}

static void
test_each_outer_corner_peeks_and_lies_down (void)
{
  for (int i = 0; i < 4; i++)
    {
      FxVec corner = { i % 2 ? 400 : -400, i / 2 ? 600 : 0 };
      FxBook book = peeking_book (corner);

      g_assert_cmpfloat_with_epsilon (fx_vec_distance (lead_tip (&book), corner), 70, 10);
      fx_hand_hover (&book, &(FxVec){ corner.x, 300 });
      g_assert_cmpuint (landed_page (&book), ==, 5);
    }
}

static void
test_peek_becomes_a_turn_or_a_drag_without_a_jump (void)
{
  FxVec press = { 370, 20 };
  FxBook turned = peeking_book (press), dragged = turned;
  FxVec tip = lead_tip (&turned);

  fx_book_step (&turned, TRUE);
  g_assert_cmpfloat (fx_vec_distance (lead_tip (&turned), tip), <, 1e-6);
  g_assert_cmpuint (landed_page (&turned), ==, 7);

  fx_hand_grab (&hand, &dragged, press, (FxVec){ -0.01, 0 });
  g_assert_cmpfloat (fx_vec_distance (lead_tip (&dragged), tip), <, 0.1);
  fx_hand_move (&hand, &dragged, (FxVec){ -80, 20 });
  g_assert_cmpfloat (fx_vec_distance (lead_tip (&dragged), (FxVec){ 290, 40 }), <, 1e-6);
}

static void
test_drag_after_a_far_turn_means_one_page (void)
{
  FxBook book = book_at (40, FALSE);

  fx_book_turn_to (&book, 3);
  fx_book_advance (&book, 0.5);
  fx_hand_grab (&hand, &book, (FxVec){ 395, 500 }, (FxVec){ -300, 0 });
  fx_hand_release (&hand, &book, still, 1);
  g_assert_cmpuint (landed_page (&book), ==, 4);
}

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  g_test_add_func ("/hand/either-page-of-a-spread-stays-under-the-pointer",
                   test_either_page_of_a_spread_stays_under_the_pointer);
  g_test_add_func ("/hand/slow-drag-in-a-spread-must-cross-the-spine",
                   test_slow_drag_in_a_spread_must_cross_the_spine);
  g_test_add_func ("/hand/stiff-cover-follows-the-pointer-both-ways",
                   test_stiff_cover_follows_the_pointer_both_ways);
  g_test_add_func ("/hand/press-catches-only-where-the-leaf-is",
                   test_press_catches_only_where_the_leaf_is);
  g_test_add_func ("/hand/caught-far-turn-goes-back-to-where-it-came-from",
                   test_caught_far_turn_goes_back_to_where_it_came_from);
  g_test_add_func ("/hand/quick-flick-that-meets-a-leaf-is-not-lost",
                   test_quick_flick_that_meets_a_leaf_is_not_lost);
  g_test_add_func ("/hand/each-outer-corner-peeks-and-lies-down",
                   test_each_outer_corner_peeks_and_lies_down);
  g_test_add_func ("/hand/peek-becomes-a-turn-or-a-drag-without-a-jump",
                   test_peek_becomes_a_turn_or_a_drag_without_a_jump);
  g_test_add_func ("/hand/drag-after-a-far-turn-means-one-page",
                   test_drag_after_a_far_turn_means_one_page);
  return g_test_run ();
}
