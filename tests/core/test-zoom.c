#include "page/lens.h"
#include "scroll/refresh.h"
#include "seed.h"

typedef struct
{
  FxScroller scroller;
  FxZoom zoom;
} View;

/* Content of 800 x 6000 in a view of 800 x 600. */
static void
view_init (View *view, double min, double max)
{
  view->scroller = (FxScroller){ .tuning = { FX_SCROLL_DEFAULT_FRICTION, 0, TRUE } };
  fx_zoom_init (&view->zoom, &view->scroller);
  view->zoom.elastic = view->zoom.glued = TRUE;
  view->zoom.spans[0] = (FxSpan){ 0, 800, 0, 800, 0.5 };
  view->zoom.spans[1] = (FxSpan){ 0, 6000, 0, 600, 0.5 };
  for (guint axis = 0; axis < 2; axis++)
    view->scroller.axes[axis].range = fx_span_get_range (&view->zoom.spans[axis], 1);
  view->scroller.axes[1].position = 2000;
  fx_zoom_set_limits (&view->zoom, min, max);
}

static FxVec
content_at (const View *view, FxVec point)
{
  FxVec pan = { view->scroller.axes[0].position, view->scroller.axes[1].position };

  return fx_vec_scale (fx_vec_add (point, pan), 1 / view->zoom.scale);
}

static void
run (View *view, double seconds, int steps)
{
  for (int i = 0; i < steps; i++)
    {
      fx_zoom_advance (&view->zoom, seconds / steps);
      fx_scroller_advance (&view->scroller, seconds / steps);
    }
}

static void
pinch (View *view, double factor, FxVec focus)
{
  fx_scroller_hold (&view->scroller, 0);
  fx_zoom_hold (&view->zoom);
  fx_zoom_pinch (&view->zoom, factor, focus);
}

static void
let_go (View *view)
{
  fx_zoom_release (&view->zoom);
  fx_scroller_release (&view->scroller, NULL, 0);
}

static void
test_focus_keeps_its_content_all_the_way (void)
{
  for (int round = 0; round < 50; round++)
    {
      FxVec focus = { g_test_rand_double_range (0, 800), g_test_rand_double_range (0, 600) };
      double target = g_test_rand_double_range (1.1, 64);
      View view;

      view_init (&view, 1, 64);
      fx_zoom_seek (&view.zoom, target, focus);
      for (int frame = 0; frame < 13; frame++)
        {
          run (&view, 1.0 / 60, 1);
          g_assert_cmpfloat (
              fx_vec_distance (content_at (&view, focus), (FxVec){ focus.x, focus.y + 2000 }), <,
              1e-6);
        }
      g_assert_cmpfloat (view.zoom.scale, ==, target);
      g_assert_cmpint (view.zoom.state, ==, FX_ZOOM_RESTING);
    }
}

static void
test_excess_is_raised_to_the_power_of_resistance (void)
{
  View view;

  view_init (&view, 1, 4);
  pinch (&view, 8, (FxVec){ 100, 100 });
  g_assert_cmpfloat_with_epsilon (view.zoom.scale, 4 * pow (2, 0.3), 1e-9);
  fx_zoom_pinch (&view.zoom, 1.0 / 16, (FxVec){ 100, 100 });
  g_assert_cmpfloat_with_epsilon (view.zoom.scale, pow (0.5, 0.3), 1e-9);
  g_assert_cmpfloat (
      fx_vec_distance (content_at (&view, (FxVec){ 100, 100 }), (FxVec){ 100, 2100 }), <, 1e-6);

  let_go (&view);
  run (&view, INFINITY, 1);
  g_assert_cmpfloat (view.zoom.scale, ==, 1);
  g_assert_cmpfloat (view.scroller.axes[0].position, ==, 0);
}

static void
test_pinch_catches_the_way_back_with_no_jump (void)
{
  View view;

  view_init (&view, 1, 4);
  pinch (&view, 20, (FxVec){ 100, 100 });
  let_go (&view);
  run (&view, 0.05, 1);

  double scale = view.zoom.scale;

  g_assert_cmpfloat (scale, >, 4.2);
  pinch (&view, 1, (FxVec){ 300, 300 });
  g_assert_cmpfloat_with_epsilon (view.zoom.scale, scale, 1e-9);
}

static void
test_rigid_pinch_stops_at_the_limits (void)
{
  View view;

  view_init (&view, 1, 4);
  view.zoom.elastic = view.zoom.glued = FALSE;
  pinch (&view, 8, (FxVec){ 100, 100 });
  g_assert_cmpfloat (view.zoom.scale, ==, 4);
  fx_zoom_pinch (&view.zoom, 0.5, (FxVec){ 700, 100 });
  g_assert_cmpfloat (view.zoom.scale, ==, 2);
  g_assert_cmpfloat (view.scroller.axes[0].position, ==, 0);
}

/* From centred content out to where the focus is free, and back from past a limit and an edge. */
static void
test_any_frame_rate_gives_one_motion (void)
{
  for (int scene = 0; scene < 2; scene++)
    {
      View views[3];

      for (int i = 0; i < 3; i++)
        {
          view_init (&views[i], 0.5, 4);
          if (scene == 0)
            {
              fx_zoom_jump (&views[i].zoom, 0.5, (FxVec){ 0 });
              fx_zoom_seek (&views[i].zoom, 4, (FxVec){ 250, 100 });
            }
          else
            {
              pinch (&views[i], 0.2, (FxVec){ 50, 100 });
              let_go (&views[i]);
            }
          run (&views[i], 0.125, (int[]){ 1, 4, 30 }[i]);
          g_assert_cmpfloat_with_epsilon (views[i].zoom.scale, views[0].zoom.scale, 1e-9);
          g_assert_cmpfloat (fx_vec_distance (content_at (&views[i], (FxVec){ 0 }),
                                              content_at (&views[0], (FxVec){ 0 })),
                             <, 1e-6);
        }
      g_assert_cmpint (views[0].zoom.state, ==, FX_ZOOM_MOVING);
    }
}

static void
test_steps_up_and_down_end_at_exactly_one (void)
{
  View view;

  view_init (&view, 0.1, 64);
  for (int step = 0; step < 14; step++)
    fx_zoom_jump (&view.zoom, view.zoom.scale * pow (FX_ZOOM_STEP, step < 7 ? 1 : -1),
                  (FxVec){ 13.3, 17.7 * step });
  g_assert_cmpfloat (view.zoom.scale, ==, 1);
  g_assert_cmpfloat (view.scroller.axes[1].position, ==, round (view.scroller.axes[1].position));
}

static void
test_frame_of_a_book_grows_into_its_padding (void)
{
  FxPlacement placement = { { 800, 600 }, .spread = TRUE };
  FxPagination pagination = { 5, TRUE, TRUE };
  FxLens lens = { &placement, &pagination, { { -100, -20 }, { 1000, 640 } }, 1 };

  g_assert_true (
      fx_rect_equal (fx_placement_page_rect (&placement, FX_RECTO),
                     fx_lens_get_page_rect (&lens, 0, fx_lens_get_corner (&lens, 0, FALSE))));

  lens.scale = 1.1;

  FxPlacement frame = fx_lens_get_frame (&lens);

  g_assert_true (fx_rect_equal ((FxRect){ frame.origin, frame.view_size },
                                (FxRect){ { -40, -20 }, { 880, 640 } }));

  lens.scale = 8;
  frame = fx_lens_get_frame (&lens);
  g_assert_true (fx_rect_equal ((FxRect){ frame.origin, frame.view_size }, lens.view));
  g_assert_true (
      fx_vec_equal (fx_lens_get_page_rect (&lens, 0, fx_lens_get_corner (&lens, 0, FALSE)).origin,
                    lens.view.origin));
}

static void
test_indicator_leaves_alike_at_any_frame_rate (void)
{
  FxRefresh coarse = { .pull = 2 * FX_REFRESH_PULL };

  fx_refresh_advance (&coarse, 0);
  g_assert_cmpfloat (coarse.depth, >, 1);
  coarse.pull = 0;

  FxRefresh fine = coarse;

  fx_refresh_advance (&coarse, 0.1);
  for (int i = 0; i < 24; i++)
    fx_refresh_advance (&fine, 0.1 / 24);
  g_assert_cmpfloat_with_epsilon (fine.depth, coarse.depth, 1e-9);
  g_assert_true (fx_refresh_is_moving (&fine));
  fx_refresh_advance (&fine, 1);
  g_assert_false (fx_refresh_is_moving (&fine));
}

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  g_test_add_func ("/zoom/focus-keeps-its-content-all-the-way",
                   test_focus_keeps_its_content_all_the_way);
  g_test_add_func ("/zoom/excess-is-raised-to-the-power-of-resistance",
                   test_excess_is_raised_to_the_power_of_resistance);
  g_test_add_func ("/zoom/pinch-catches-the-way-back-with-no-jump",
                   test_pinch_catches_the_way_back_with_no_jump);
  g_test_add_func ("/zoom/rigid-pinch-stops-at-the-limits", test_rigid_pinch_stops_at_the_limits);
  g_test_add_func ("/zoom/any-frame-rate-gives-one-motion", test_any_frame_rate_gives_one_motion);
  g_test_add_func ("/zoom/steps-up-and-down-end-at-exactly-one",
                   test_steps_up_and_down_end_at_exactly_one);
  g_test_add_func ("/zoom/frame-of-a-book-grows-into-its-padding",
                   test_frame_of_a_book_grows_into_its_padding);
  g_test_add_func ("/zoom/indicator-leaves-alike-at-any-frame-rate",
                   test_indicator_leaves_alike_at_any_frame_rate);
  return g_test_run ();
}
