/* What holds for any input, however odd. The seeds are fixed. */
#include "deform/elastic/elastic.h"
#include "deform/flock/flock.h"
#include "deform/jelly/jelly.h"
#include "deform/repel/repel.h"
#include "page/hand.h"
#include "page/scene.h"
#include "scroll/scroller.h"
#include "seed.h"
#include "trail/trails.h"

static GRand *dice;

static int
roll (int sides)
{
  return g_rand_int_range (dice, 0, sides);
}

static double
between (double low, double high)
{
  return g_rand_double_range (dice, low, high);
}

/* Whole px, from `least` to far more than any screen. */
static FxVec
any_size (double least)
{
  const double sides[] = { least, 1, 2, 40, 600, 1280, 30000, 1e6 };

  return (FxVec){ sides[roll (G_N_ELEMENTS (sides))], sides[roll (G_N_ELEMENTS (sides))] };
}

static FxVec
any_point (FxVec size)
{
  if (roll (4) == 0)
    return (FxVec){ size.x * roll (2), size.y * roll (2) };
  return (FxVec){ size.x * between (-1.5, 1.5), size.y * between (-0.5, 1.5) };
}

static double
any_step (void)
{
  const double odd[] = { 0, 1e-9, 5, 1e6 };

  return roll (6) == 0 ? odd[roll (G_N_ELEMENTS (odd))] : between (0, 0.05);
}

/* An event's time stands still, runs on, steps back or leaps. */
static guint32
any_time_after (guint32 time)
{
  const guint32 odd[] = { 0, 0, (guint32) -1, (guint32) -5000, 1U << 31 };

  return time + (roll (4) == 0 ? odd[roll (G_N_ELEMENTS (odd))] : (guint32) roll (20));
}

static void
assert_finite (FxVec vector)
{
  g_assert_true (isfinite (vector.x) && isfinite (vector.y));
}

static void
assert_facet_is_finite (const FxFacet *facet)
{
  for (guint i = 0; i < facet->outline.n_points; i++)
    {
      FxVec point = facet->outline.points[i];

      assert_finite (point);
      assert_finite ((FxVec){ fx_linear_at (facet->u, point), fx_linear_at (facet->v, point) });
      g_assert_true (isfinite (fx_facet_wash_at (facet, point).alpha));
    }
}

static FxBook
any_book (void)
{
  FxBook book = { .tuning = { any_size (1), roll (4) == 0 ? 1000 * roll (2) : between (0, 80),
                              between (0.05, 2), roll (3) },
                  .pagination = { 8 } };

  fx_book_set_layout (&book, roll (2), roll (2), roll (2));
  fx_book_jump (&book, roll (8));
  return book;
}

static void
handle_book (FxBook *book, FxHand *hand)
{
  FxVec point = any_point (book->tuning.size);
  int kind = roll (8);

  if (kind == 0)
    fx_hand_grab (hand, book, any_point (book->tuning.size), point);
  else if (kind < 3)
    fx_hand_move (hand, book, point);
  else if (kind == 3)
    fx_hand_release (hand, book, fx_vec_scale (point, between (0, 100)), any_step ());
  else if (kind == 4)
    fx_book_step (book, roll (2));
  else if (kind == 5)
    fx_hand_hover (book, &point);
  else
    fx_book_advance (book, any_step ());
}

static void
test_book_of_any_size_is_drawn_finite_and_unstretched (void)
{
  guint n_facets = 0;
  FxDrawList list;

  fx_draw_list_init (&list);
  for (int trial = 0; trial < 1000; trial++)
    {
      FxBook book = any_book ();
      FxVec size = book.tuning.size;
      FxPageLook look = { .to_canvas = fx_affine_shift ((FxVec){ size.x, 0 }),
                          .canvas_size = { 2 * size.x, size.y },
                          .shadow = { .alpha = 0.5 },
                          .pixel = 1 };
      FxHand hand = { 0 };

      for (guint i = 0; i < 2 * G_N_ELEMENTS (look.faces); i++)
        look.faces[i / 2][i % 2] = (FxPageFace){ (FxImage *) &look, { 1, 1, 1, 1 } };
      for (int step = 0; step < 20; step++)
        {
          handle_book (&book, &hand);
          fx_draw_list_reset (&list);
          fx_page_scene_draw (&book, &look, &list);
          n_facets += list.facets->len;
          for (guint i = 0; i < list.facets->len; i++)
            assert_facet_is_finite (&g_array_index (list.facets, FxFacet, i));

          for (const FxLeaf *leaf = book.leaves; leaf < book.leaves + book.n_leaves; leaf++)
            {
              FxCurl curl = fx_leaf_get_curl (leaf, &book.tuning);
              FxVec a = { between (0, size.x), between (0, size.y) },
                    b = { 0, between (0, size.y) };
              double height_a, height_b;
              double apart = fx_vec_distance (fx_curl_map (&curl, a, &height_a),
                                              fx_curl_map (&curl, b, &height_b));

              g_assert_cmpfloat (hypot (apart, height_a - height_b), <=,
                                 fx_vec_distance (a, b) + 1e-6);
            }
        }
    }
  g_assert_cmpuint (n_facets, >, 100000);
  fx_draw_list_clear (&list);
}

/* Hands over a stretch of time in random pieces. */
static double
take_piece (double *left)
{
  double piece = roll (5) == 0 ? 0 : between (0, 0.04);

  piece = MIN (piece, *left);
  *left -= piece;
  return piece;
}

static void
test_book_moves_alike_however_time_is_cut (void)
{
  for (int trial = 0; trial < 2000; trial++)
    {
      FxBook whole = any_book ();
      FxHand hand = { 0 };
      double left = between (0, 1);

      for (int step = 0; step < 6; step++)
        handle_book (&whole, &hand);

      FxBook cut = whole;

      fx_book_advance (&whole, left);
      while (left > 0)
        fx_book_advance (&cut, take_piece (&left));
      g_assert_cmpuint (cut.n_leaves, ==, whole.n_leaves);
      g_assert_cmpfloat_with_epsilon (fx_book_get_progress (&cut), fx_book_get_progress (&whole),
                                      1e-6);
    }
}

static FxScroller
any_thrown_scroller (void)
{
  FxVec view = any_size (0), content = any_size (0), travel = { 0 };
  FxScroller scroller = { { between (0.5, 20), roll (3) == 0 ? between (1, 500) : 0, roll (4) > 0 },
                          roll (2) };
  FxVelocity samples = { 0 };
  guint32 time = G_MAXUINT32 - roll (200);

  for (guint axis = 0; axis < 2; axis++)
    fx_axis_reframe (&scroller.axes[axis],
                     (FxAxisRange){ 0, fx_vec_along (content, axis), fx_vec_along (view, axis) },
                     0);
  fx_scroller_hold (&scroller, time);
  fx_scroller_aim (&scroller, (FxVec){ 1, 1 }, TRUE, TRUE);
  for (int count = roll (30); count > 0; count--)
    {
      travel = fx_vec_add (travel, any_point ((FxVec){ 100, roll (20) == 0 ? 1e5 : 100 }));
      fx_velocity_add (&samples, time = any_time_after (time), travel);
      fx_scroller_drag (&scroller, travel);
    }
  time = any_time_after (time);
  assert_finite (fx_fling_get_velocity (&samples, scroller.filter, time));
  fx_scroller_release (&scroller, &samples, time);
  return scroller;
}

static void
test_any_throw_is_bounded_and_alike_however_time_is_cut (void)
{
  const double farthest_bounce = 58;
  guint n_bounces = 0;

  for (int trial = 0; trial < 5000; trial++)
    {
      FxScroller whole = any_thrown_scroller (), cut = whole;
      const double pulled = fabs (fx_axis_get_overscroll (&whole.axes[1]));
      double left = between (0, 1.5);

      g_assert_cmpfloat (pulled, <=, MAX (whole.axes[1].range.extent, 1));
      fx_scroller_advance (&whole, left);
      while (left > 0)
        {
          fx_scroller_advance (&cut, take_piece (&left));
          g_assert_cmpfloat (fabs (fx_axis_get_overscroll (&cut.axes[1])), <=,
                             pulled + farthest_bounce);
          n_bounces += cut.axes[1].state == FX_AXIS_BOUNCING;
        }

      /* Each stops within half a pixel of its end, and goes there. */
      g_assert_cmpfloat_with_epsilon (cut.axes[1].position, whole.axes[1].position, 1);
      fx_scroller_advance (&cut, 60);
      g_assert_false (fx_scroller_is_moving (&cut));
      g_assert_cmpfloat (fx_axis_get_overscroll (&cut.axes[1]), ==, 0);
    }
  g_assert_cmpuint (n_bounces, >, 1000);
}

static void
test_trail_on_any_clock_stays_in_view_and_goes (void)
{
  for (int trial = 0; trial < 300; trial++)
    {
      FxRect view = { .size = any_size (0) };
      guint32 time = G_MAXUINT32 - roll (200);
      FxTrails trails;

      fx_trails_init (&trails);
      trails.style = (FxTrailStyle){ between (0, 1),   roll (3) * roll (10), FALSE,
                                     between (0, 100), between (0, 1),       roll (4) };
      for (int step = 0; step < 40; step++)
        {
          time = any_time_after (time);
          fx_trails_add (
              &trails, roll (2),
              (FxTrailSample){ any_point (view.size), between (0, 1), time / 1000.0, roll (2) });
          fx_trails_advance (&trails, any_step (), 0);

          FxRect painted = fx_trails_build (&trails, view);

          g_assert_true (
              fx_rect_is_empty (painted)
              || (fx_rect_contains (view, painted.origin)
                  && fx_rect_contains (view, fx_vec_add (painted.origin, painted.size))));
        }
      for (int frame = 0; frame < 120; frame++)
        fx_trails_advance (&trails, 1.0 / 60, 0);
      g_assert_true (fx_trails_is_empty (&trails));
      fx_trails_clear (&trails);
    }
}

static void
abuse_deformer (FxDeformer *deformer)
{
  for (int step = 0; step < 300; step++)
    {
      if (step % 15 == 0)
        fx_deformer_set_shape (deformer, any_size (0), NULL);

      FxVec size = deformer->size;

      deformer->stimulus =
          (FxStimulus){ roll (2),         roll (2),         any_point (size),
                        any_point (size), any_point (size), any_point ((FxVec){ 1e5, 1e5 }) };
      fx_deformer_advance (deformer, any_step ());
      assert_finite (fx_deformer_map (deformer, any_point (size)));
    }

  deformer->stimulus = (FxStimulus){ 0 };
  fx_deformer_set_shape (deformer, (FxVec){ 600, 400 }, NULL);
  for (int frames = 0; fx_deformer_advance (deformer, 1.0 / 60); frames++)
    g_assert_cmpint (frames, <, 1200);
  g_assert_true (deformer->klass->is_flat (deformer));
}

static void
test_deformer_of_any_size_stays_finite_and_comes_to_rest (void)
{
  FxRepel repel;
  FxJelly jelly;
  FxElastic elastic;
  FxFlock flock;

  fx_repel_init (&repel);
  fx_jelly_init (&jelly);
  fx_elastic_init (&elastic);
  fx_flock_init (&flock);
  for (int trial = 0; trial < 3; trial++)
    {
      abuse_deformer (&repel.base);
      abuse_deformer (&jelly.base);
      abuse_deformer (&elastic.base);
      abuse_deformer (&flock.base);
    }
  fx_repel_clear (&repel);
  fx_jelly_clear (&jelly);
  fx_elastic_clear (&elastic);
  fx_flock_clear (&flock);
}

static void
run_seeded (gconstpointer test)
{
  dice = g_rand_new_with_seed (1);
  ((GTestFunc) test) ();
  g_rand_free (dice);
}

#define ADD(name, test) g_test_add_data_func ("/properties/" name, test, run_seeded)

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  ADD ("book-of-any-size-is-drawn-finite-and-unstretched",
       test_book_of_any_size_is_drawn_finite_and_unstretched);
  ADD ("book-moves-alike-however-time-is-cut", test_book_moves_alike_however_time_is_cut);
  ADD ("any-throw-is-bounded-and-alike-however-time-is-cut",
       test_any_throw_is_bounded_and_alike_however_time_is_cut);
  ADD ("trail-on-any-clock-stays-in-view-and-goes", test_trail_on_any_clock_stays_in_view_and_goes);
  ADD ("deformer-of-any-size-stays-finite-and-comes-to-rest",
       test_deformer_of_any_size_stays_finite_and_comes_to_rest);
  return g_test_run ();
}
