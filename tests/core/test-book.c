#include "page/hand.h"
#include "seed.h"

static const FxVec still = { 0, 0 };
static FxHand hand;

static FxBook
book_at (guint page)
{
  FxBook book = { .tuning = { { 400, 600 }, 40, 0.6, FX_EASING_SQRT }, .pagination = { 50 } };

  fx_book_jump (&book, page);
  return book;
}

static FxVec
tip_of (const FxBook *book, guint index)
{
  FxVec grip, tip;

  g_assert_cmpuint (index, <, book->n_leaves);
  fx_leaf_get_grip (&book->leaves[index], &book->tuning, &grip, &tip);
  return tip;
}

static void
assert_lands_on (FxBook *book, guint page)
{
  g_assert_cmpuint (book->page, ==, page);
  fx_book_advance (book, book->tuning.duration);
  g_assert_cmpuint (book->n_leaves, ==, 0);
  g_assert_cmpuint (book->beneath, ==, fx_pagination_opening_of (&book->pagination, page));
}

static void
drag (FxBook *book, double press_x, double travel_x)
{
  g_assert_true (fx_hand_grab (&hand, book, (FxVec){ press_x, 500 }, (FxVec){ travel_x, 0 }));
}

static void
test_turn_is_the_same_at_any_frame_rate (void)
{
  FxBook slow = book_at (3), fast = book_at (3);

  fx_book_turn_to (&slow, 4);
  fx_book_turn_to (&fast, 4);
  fx_book_advance (&slow, 0.3);
  for (int i = 0; i < 72; i++)
    fx_book_advance (&fast, 1.0 / 240);

  g_assert_cmpfloat_with_epsilon (fx_book_get_progress (&slow), 0.5, 1e-9);
  g_assert_cmpfloat (fx_vec_distance (tip_of (&slow, 0), tip_of (&fast, 0)), <, 1e-6);
}

static void
test_far_turn_moves_one_leaf (void)
{
  FxBook book = book_at (40);

  fx_book_turn_to (&book, 3);
  g_assert_cmpuint (book.n_leaves, ==, 1);
  g_assert_cmpuint (book.leaves[0].opening, ==, 3);
  g_assert_cmpuint (book.beneath, ==, 40);
  assert_lands_on (&book, 3);
}

static void
test_held_turn_goes_on_from_there (void)
{
  for (int way = -1; way <= 1; way += 2)
    {
      FxBook book = book_at (3);

      fx_book_hold (&book, 0.4 * way);
      fx_book_advance (&book, 10);
      g_assert_cmpuint (book.page, ==, 3);
      g_assert_false (fx_book_is_flying (&book));

      fx_book_turn_to (&book, 3 + way);
      fx_book_advance (&book, 0.06);
      g_assert_cmpfloat_with_epsilon (fx_book_get_progress (&book), 0.5 * way, 1e-9);
      assert_lands_on (&book, 3 + way);
    }
}

static void
test_reversal_does_not_jump (void)
{
  FxBook book = book_at (3);

  fx_book_turn_to (&book, 4);
  fx_book_advance (&book, 0.2);
  FxVec tip = tip_of (&book, 0);
  double progress = fx_book_get_progress (&book);

  fx_book_turn_to (&book, 3);
  g_assert_cmpfloat (fx_vec_distance (tip_of (&book, 0), tip), <, 1e-6);
  g_assert_cmpfloat_with_epsilon (fx_book_get_progress (&book), progress, 1e-6);
  assert_lands_on (&book, 3);
}

static void
test_release_decides_by_position_and_speed (void)
{
  static const struct
  {
    double press, travel, speed;
    guint page;
  } rows[] = {
    { 395, -40, 0, 3 },    { 395, -180, 0, 3 },    { 395, -240, 0, 4 }, { 395, -40, -1000, 4 },
    { 395, -300, 800, 3 }, { 395, -180, -200, 4 }, { 150, -120, 0, 4 }, { 150, -40, 0, 3 },
    { 5, 40, 0, 3 },       { 5, 240, 0, 2 },       { 5, 40, 1000, 2 },  { 5, 300, -800, 3 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      FxBook book = book_at (3);

      drag (&book, rows[i].press, rows[i].travel);
      g_assert_cmpuint (book.page, ==, 3);
      fx_hand_release (&hand, &book, (FxVec){ rows[i].speed, 0 }, 1);
      assert_lands_on (&book, rows[i].page);
    }
}

static void
test_release_keeps_position_and_speed (void)
{
  FxBook book = book_at (3);

  drag (&book, 395, -100);
  fx_hand_release (&hand, &book, (FxVec){ -900, 0 }, 1);
  g_assert_cmpfloat (fx_vec_distance (tip_of (&book, 0), (FxVec){ 295, 500 }), <, 1e-6);

  fx_book_advance (&book, 1e-5);
  g_assert_cmpfloat_with_epsilon ((tip_of (&book, 0).x - 295) / 1e-5, -900, 1);
}

static void
test_hard_flick_does_not_overshoot (void)
{
  FxBook book = book_at (3);
  double x = 295;

  drag (&book, 395, -100);
  fx_hand_release (&hand, &book, (FxVec){ -36000, 0 }, 1);
  for (; book.n_leaves > 0; fx_book_advance (&book, 0.001))
    {
      g_assert_cmpfloat (tip_of (&book, 0).x, <=, x + 1e-9);
      x = tip_of (&book, 0).x;
    }
  g_assert_cmpfloat_with_epsilon (x, -395, 0.1);
}

static void
test_flying_leaf_is_caught_where_it_is (void)
{
  FxBook book = book_at (3);

  fx_book_turn_to (&book, 4);
  fx_book_advance (&book, 0.1);
  FxVec tip = tip_of (&book, 0);

  drag (&book, 200, 0.01);
  g_assert_cmpuint (book.n_leaves, ==, 1);
  g_assert_cmpfloat (fx_vec_distance (tip_of (&book, 0), tip), <, 0.1);
  fx_hand_release (&hand, &book, still, 1);
  assert_lands_on (&book, 3);
}

static void
test_command_takes_the_leaf_from_the_pointer (void)
{
  FxBook book = book_at (3);

  drag (&book, 395, -300);
  fx_book_turn_to (&book, 40);
  fx_hand_move (&hand, &book, (FxVec){ -390, 0 });
  fx_hand_release (&hand, &book, (FxVec){ -1000, 0 }, 1);
  assert_lands_on (&book, 40);
}

static void
test_only_a_sideways_drag_toward_a_page_turns (void)
{
  FxBook first = book_at (0), last = book_at (49);

  g_assert_false (fx_hand_grab (&hand, &first, (FxVec){ 5, 300 }, (FxVec){ 20, 0 }));
  g_assert_false (fx_hand_grab (&hand, &last, (FxVec){ 395, 300 }, (FxVec){ -20, 0 }));
  g_assert_false (fx_hand_grab (&hand, &first, (FxVec){ 200, 300 }, (FxVec){ -10, 20 }));
  g_assert_false (fx_hand_grab (&hand, &first, (FxVec){ 395, 300 }, (FxVec){ -1, 20 }));
  g_assert_true (fx_hand_grab (&hand, &first, (FxVec){ 395, 595 }, (FxVec){ -10, -20 }));
}

static void
test_splice_elsewhere_leaves_a_drag_alone (void)
{
  FxBook book = book_at (3);

  drag (&book, 395, -300);
  fx_book_splice (&book, 50, 0, 1);
  fx_book_splice (&book, 0, 2, 0);
  g_assert_true (fx_book_is_dragged (&book));
  fx_hand_release (&hand, &book, still, 1);
  assert_lands_on (&book, 2);
}

static void
do_something (FxBook *book, GRand *random)
{
  guint page = g_rand_int_range (random, 0, (int) MAX (book->pagination.n_pages, 1));
  FxVec vector = { g_rand_double_range (random, -400, 400), g_rand_double_range (random, -99, 99) };

  switch (g_rand_int_range (random, 0, 32))
    {
    case 9:
      fx_book_set_layout (book, book->pagination.spread != (vector.x > 300), vector.y > 0,
                          page % 2 == 0);
      break;
    case 10:
      fx_hand_catch (&hand, book, (FxVec){ vector.x, 300 });
      break;
    case 11:
      fx_hand_hover (book, vector.y > 0 ? &(FxVec){ copysign (400, vector.x), 0 } : NULL);
      break;
    case 12:
    case 13:
      fx_book_step (book, vector.x > 0);
      break;
    case 0:
      fx_book_hold (book, vector.x / 400);
      break;
    case 1:
      fx_book_splice (book, page, MIN (book->pagination.n_pages - page, 2),
                      g_rand_int_range (random, 0, 5));
      break;
    case 2:
      fx_hand_cancel (book);
      break;
    case 3:
    case 4:
      fx_hand_grab (&hand, book, (FxVec){ 200 - vector.x / 2, 300 }, vector);
      break;
    case 5:
      fx_hand_move (&hand, book, vector);
      break;
    case 6:
      fx_hand_release (&hand, book, fx_vec_scale (vector, 5), 1);
      break;
    case 7:
    case 8:
      fx_book_advance (book, g_rand_double_range (random, -0.1, 0.4));
      break;
    default:
      fx_book_turn_to (book, page);
    }
}

static void
test_any_command_is_valid_in_any_state (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  FxBook book = book_at (0);
  guint most_leaves = 0;

  for (int i = 0; i < 100000; i++)
    {
      if (i % 500 == 0)
        {
          book = book_at (0);
          book.pagination.n_pages = i % 1500 == 0 ? 2 : 50;
        }
      do_something (&book, random);
      most_leaves = MAX (most_leaves, book.n_leaves);

      gboolean page_is_shown = fx_book_get_opening (&book) == book.beneath;

      for (guint j = 0; j < book.n_leaves; j++)
        {
          g_assert_cmpuint (book.leaves[j].opening, <,
                            j + 1 < book.n_leaves ? book.leaves[j + 1].opening : book.beneath);
          page_is_shown |= book.leaves[j].opening == fx_book_get_opening (&book);
        }
      g_assert_true (page_is_shown);
      g_assert_cmpuint (book.beneath, <, MAX (fx_pagination_count_openings (&book.pagination), 1));
      g_assert_cmpuint (book.page, <, MAX (book.pagination.n_pages, 1));
      g_assert_cmpfloat (fabs (fx_book_get_progress (&book)), <=, 1);

      FxBook let_go = book;

      fx_book_turn_to (&let_go, book.page);
      assert_lands_on (&let_go, book.page);
    }
  g_assert_cmpuint (most_leaves, ==, FX_BOOK_MAX_LEAVES);
}

static void
test_splice_keeps_the_place (void)
{
  static const struct
  {
    guint position, removed, added, page;
    gboolean turn_goes_on;
  } rows[] = {
    { 0, 0, 1, 22, TRUE },   { 0, 5, 0, 16, TRUE },    { 30, 20, 0, 21, TRUE },
    { 0, 50, 50, 21, TRUE }, { 21, 1, 0, 21, FALSE },  { 10, 20, 0, 10, FALSE },
    { 10, 40, 0, 9, FALSE }, { 0, 50, 30, 21, FALSE }, { 0, 50, 3, 2, FALSE },
    { 0, 50, 0, 0, FALSE },
  };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (rows); i++)
    {
      FxBook book = book_at (19);

      fx_book_set_layout (&book, i % 2 == 1, TRUE, FALSE);
      fx_book_turn_to (&book, 21);
      fx_book_splice (&book, rows[i / 2].position, rows[i / 2].removed, rows[i / 2].added);
      g_assert_cmpint (fx_book_is_turning (&book), ==, rows[i / 2].turn_goes_on);
      assert_lands_on (&book, rows[i / 2].page);
    }
}

static void
test_overtaken_leaf_does_not_vanish (void)
{
  FxBook book = book_at (3);

  fx_book_step (&book, TRUE);
  drag (&book, 395, -300);
  fx_hand_release (&hand, &book, (FxVec){ -30000, 0 }, 1);
  fx_book_advance (&book, 0.3);
  g_assert_true (fx_leaf_is_down (&book.leaves[1]));
  g_assert_cmpuint (book.n_leaves, ==, 2);
  assert_lands_on (&book, 5);
}

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  g_test_add_func ("/book/turn-is-the-same-at-any-frame-rate",
                   test_turn_is_the_same_at_any_frame_rate);
  g_test_add_func ("/book/far-turn-moves-one-leaf", test_far_turn_moves_one_leaf);
  g_test_add_func ("/book/held-turn-goes-on-from-there", test_held_turn_goes_on_from_there);
  g_test_add_func ("/book/reversal-does-not-jump", test_reversal_does_not_jump);
  g_test_add_func ("/book/release-decides-by-position-and-speed",
                   test_release_decides_by_position_and_speed);
  g_test_add_func ("/book/release-keeps-position-and-speed", test_release_keeps_position_and_speed);
  g_test_add_func ("/book/hard-flick-does-not-overshoot", test_hard_flick_does_not_overshoot);
  g_test_add_func ("/book/flying-leaf-is-caught-where-it-is",
                   test_flying_leaf_is_caught_where_it_is);
  g_test_add_func ("/book/command-takes-the-leaf-from-the-pointer",
                   test_command_takes_the_leaf_from_the_pointer);
  g_test_add_func ("/book/only-a-sideways-drag-toward-a-page-turns",
                   test_only_a_sideways_drag_toward_a_page_turns);
  g_test_add_func ("/book/splice-elsewhere-leaves-a-drag-alone",
                   test_splice_elsewhere_leaves_a_drag_alone);
  g_test_add_func ("/book/any-command-is-valid-in-any-state",
                   test_any_command_is_valid_in_any_state);
  g_test_add_func ("/book/splice-keeps-the-place", test_splice_keeps_the_place);
  g_test_add_func ("/book/overtaken-leaf-does-not-vanish", test_overtaken_leaf_does_not_vanish);
  return g_test_run ();
}
