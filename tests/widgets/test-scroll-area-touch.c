/* A finger or a mouse on plain content. A flick drags for a tenth of a second before it throws. */
#include "area-fixture.h"
#include "touch.h"

#include <math.h>

#define FLICK_REACH (0.1 + GLIDE_REACH)

static void
record_edge (GtkFxScrollArea *area, GtkPositionType edge, GString *edges)
{
  g_string_append_c (edges, "LRTB"[edge]);
}

static void
start_endless_glide (AreaFixture *f)
{
  area_jump (f, 1000);
  gtk_fx_scroll_area_set_friction (f->area, ENDLESS_FRICTION);
  gtk_fx_scroll_area_fling (f->area, 0, 600);
  WAIT_UNTIL (area_value (f) > 1020);
}

static void
count_clicks (AreaFixture *f, guint *clicks)
{
  area_set_child (f, g_object_new (GTK_TYPE_BUTTON, "height-request", 30000, NULL));
  harness_count (f->canvas, "clicked", clicks);
}

static void
test_content_is_glued_to_the_finger (AreaFixture *f, gconstpointer data)
{
  area_jump (f, MIDDLE);
  touch_down (f->widget, 400, 500);
  for (int y = 480; y > -200; y -= 97)
    {
      touch_move (f->widget, 400, y, 200);
      g_assert_cmpfloat (corner_of (f->canvas).y, ==, y - 500 - MIDDLE);
      g_assert_true (gtk_fx_scroll_area_get_scrolling (f->area));
    }
  touch_up (f->widget, 100);
}

static void
test_flick_glides_as_far_as_the_table_says (AreaFixture *f, gconstpointer data)
{
  static const double table[][2] = { { 600, 190 }, { 1800, 570 }, { -4800, -1520 } };

  for (guint row = 0; row < G_N_ELEMENTS (table); row++)
    {
      area_jump (f, MIDDLE);
      touch_flick (f->widget, 400, 300, 0, -table[row][0]);
      assert_rests_at (f, MIDDLE + table[row][0] / 10 + table[row][1], 0);
    }
}

static void
test_smooth_filter_lags_a_finger_that_speeds_up (AreaFixture *f, gconstpointer data)
{
  double glides[2];

  for (GtkFxVelocityFilter filter = 0; filter < 2; filter++)
    {
      gtk_fx_scroll_area_set_velocity_filter (f->area, filter);
      area_jump (f, MIDDLE);
      touch_down (f->widget, 400, 500);
      for (int step = 1; step <= 10; step++)
        touch_send (f->widget, "motion %u 400 %d 0", touch_time (10), 500 - step * step);
      touch_up (f->widget, 0);
      area_wait_for_rest (f);
      glides[filter] = area_value (f) - MIDDLE - 100;
    }

  /* A running mean with these weights is 5/6 of a frame behind. */
  g_assert_cmpfloat_with_epsilon (glides[GTK_FX_VELOCITY_FILTER_FIT], 2000 * GLIDE_REACH, 1);
  g_assert_cmpfloat_with_epsilon (glides[GTK_FX_VELOCITY_FILTER_SMOOTH],
                                  (2000 - 20000 * 5 / 360.0) * GLIDE_REACH, 5);
}

static void
test_mouse_flick_uses_the_samples_that_gtk_merged (AreaFixture *f, gconstpointer data)
{
  area_jump (f, MIDDLE);
  mouse_flick (f->widget, 400, 500, 0, -1800);
  assert_rests_at (f, MIDDLE + 1800 * FLICK_REACH, 0);

  gtk_fx_scroll_area_set_mouse_drag (f->area, FALSE);
  area_jump (f, MIDDLE);
  mouse_flick (f->widget, 400, 500, 0, -1800);
  assert_rests_at (f, MIDDLE, 0);
}

static void
test_pull_past_the_edge_moves_the_content_as_the_table_says (AreaFixture *f, gconstpointer data)
{
  static const double table[][2] = { { 100, 38.7 }, { 300, 108.8 }, { 600, 197.8 }, { 100, 38.7 } };

  touch_down (f->widget, 400, 20);
  for (guint row = 0; row < G_N_ELEMENTS (table); row++)
    {
      touch_move (f->widget, 400, 20 + (int) table[row][0], 500);
      g_assert_cmpfloat_with_epsilon (area_overscroll (f), -table[row][1], 0.05);
      g_assert_cmpfloat (corner_of (f->canvas).y, ==, round (table[row][1]));
      g_assert_cmpfloat (area_value (f), ==, 0);
    }
  touch_up (f->widget, 100);
  assert_rests_at (f, 0, 0);
  g_assert_cmpfloat (corner_of (f->canvas).y, ==, 0);
}

static void
test_nothing_moves_after_release_without_kinetic_scrolling (AreaFixture *f, gconstpointer data)
{
  gtk_fx_scroll_area_set_kinetic_scrolling (f->area, FALSE);
  touch_flick (f->widget, 400, 500, 0, -2000);
  assert_rests_at (f, 200, 0);
  mouse_flick (f->widget, 400, 500, 0, -2000);
  assert_rests_at (f, 400, 0);
  touchpad_flick (f->widget, 0, 8);
  assert_rests_at (f, 600, 0);
}

static void
test_finger_that_had_stopped_throws_nothing (AreaFixture *f, gconstpointer data)
{
  touch_down (f->widget, 400, 500);
  touch_move (f->widget, 400, 300, 100);
  touch_up (f->widget, 100);
  assert_rests_at (f, 200, 0);

  touch_down (f->widget, 400, 500);
  for (int step = 1; step <= 12; step++)
    touch_send (f->widget, "motion %u 400 %d 0", touch_time (8), 372 + (128 >> step));
  touch_up (f->widget, 4);
  assert_rests_at (f, 328, 0);

  touch_down (f->widget, 400, 500);
  touch_move (f->widget, 400, 497, 40);
  touch_send (f->widget, "motion %u 400 477 0", touch_time (8));
  touch_up (f->widget, 2);
  assert_rests_at (f, 351, 0);
}

static void
test_glide_goes_the_way_of_the_last_leg (AreaFixture *f, gconstpointer data)
{
  area_jump (f, MIDDLE);
  touch_down (f->widget, 400, 500);
  touch_move (f->widget, 400, 400, 50);
  touch_move (f->widget, 400, 300, 50);
  touch_move (f->widget, 400, 330, 25);
  touch_up (f->widget, 2);
  area_wait_for_rest (f);
  g_assert_cmpfloat (area_value (f), <, MIDDLE + 170 - 100);
}

static void
test_tap_stops_a_glide_without_a_click (AreaFixture *f, gconstpointer data)
{
  guint clicks = 0;

  count_clicks (f, &clicks);
  start_endless_glide (f);
  touch_tap (f->widget, 400, 300);
  g_assert_false (gtk_fx_scroll_area_get_scrolling (f->area));
  g_assert_cmpuint (clicks, ==, 0);

  touch_tap (f->widget, 400, 300);
  g_assert_cmpuint (clicks, ==, 1);
}

static void
test_tap_at_the_end_of_a_bounce_clicks_once (AreaFixture *f, gconstpointer data)
{
  guint clicks = 0;

  count_clicks (f, &clicks);
  touch_down (f->widget, 400, 100);
  touch_move (f->widget, 400, 300, 200);
  touch_up (f->widget, 100);
  WAIT_UNTIL (area_overscroll (f) > -2);
  touch_tap (f->widget, 400, 300);
  area_wait_for_rest (f);
  g_assert_cmpuint (clicks, ==, 1);
}

static void
test_slanted_flick_goes_as_far_as_a_straight_one (AreaFixture *f, gconstpointer data)
{
  for (int vx = 0; vx <= 3600; vx += 1200)
    {
      area_jump (f, MIDDLE);
      touch_flick (f->widget, 100, 500, vx, -1200);
      assert_rests_at (f, MIDDLE + 1200 * FLICK_REACH, 0);
    }
}

static void
test_inward_flick_from_past_the_top_glides_on (AreaFixture *f, gconstpointer data)
{
  touch_down (f->widget, 400, 100);
  touch_move (f->widget, 400, 400, 500);
  touch_move (f->widget, 400, 310, 50);
  touch_move (f->widget, 400, 220, 50);

  double overscroll = area_overscroll (f);

  touch_up (f->widget, 4);
  g_assert_cmpfloat (overscroll, <, -40);
  assert_rests_at (f, overscroll + 570, 0.5);
}

static void
test_flick_after_a_long_hold_has_its_full_speed (AreaFixture *f, gconstpointer data)
{
  touch_down (f->widget, 400, 500);
  touch_send (f->widget, "motion %u 400 500 0", touch_time (1000));
  touch_move (f->widget, 400, 410, 50);
  touch_move (f->widget, 400, 320, 50);
  touch_up (f->widget, 4);
  assert_rests_at (f, 1800 * FLICK_REACH, 0);
}

static void
test_caught_glide_stays_under_the_finger (AreaFixture *f, gconstpointer data)
{
  start_endless_glide (f);
  touch_down (f->widget, 400, 300);

  double caught = area_value (f);

  harness_wait_for_frame (f->widget);
  g_assert_cmpfloat (area_value (f), ==, caught);
  touch_move (f->widget, 400, 350, 500);
  g_assert_cmpfloat (area_value (f), ==, caught - 50);
  touch_up (f->widget, 100);
  assert_rests_at (f, caught - 50, 0);
}

/* The second touch is sent with the lift, so that no frame comes between them. */
static void
test_caught_bounce_stays_where_it_was (AreaFixture *f, gconstpointer data)
{
  touch_down (f->widget, 400, 100);
  touch_move (f->widget, 400, 400, 500);

  guint time = touch_time (100);

  touch_send (f->widget, "up %u 0\ndown %u 400 200 0", time, touch_time (10));

  double caught = area_overscroll (f);

  touch_move (f->widget, 400, 220, 500);
  g_assert_cmpfloat (caught, <, -10);
  g_assert_cmpfloat_with_epsilon (area_overscroll (f), caught - 8 * (1 + caught / 600), 0.1);
  touch_up (f->widget, 100);
  area_wait_for_rest (f);
}

static void
test_repeated_flicks_add_up (AreaFixture *f, gconstpointer data)
{
  gtk_fx_scroll_area_set_friction (f->area, ENDLESS_FRICTION);
  touch_flick (f->widget, 400, 500, 0, -600);
  touch_flick (f->widget, 400, 500, 0, -600);
  area_record (f);
  WAIT_UNTIL (f->frames->len > 20);

  Frame first = area_frame (f, 0), last = area_frame (f, 20);

  g_assert_cmpfloat_with_epsilon ((last.value - first.value) / (last.time - first.time), 1200, 150);
}

static void
test_cancel_throws_nothing_and_a_second_finger_is_ignored (AreaFixture *f, gconstpointer data)
{
  touch_down (f->widget, 400, 500);
  touch_move (f->widget, 400, 400, 50);
  touch_send (f->widget, "down %u 100 100 1", touch_time (5));
  touch_send (f->widget, "motion %u 100 400 1", touch_time (5));
  touch_move (f->widget, 400, 300, 50);
  touch_send (f->widget, "cancel %u", touch_time (4));
  assert_rests_at (f, 200, 0);

  touch_flick (f->widget, 400, 500, 0, -600);
  assert_rests_at (f, 450, 0);
}

static void
test_two_axes_lock_near_one (AreaFixture *f, gconstpointer data)
{
  area_set_child (f, canvas_new (CANVAS_LENGTH, CANVAS_LENGTH));
  touch_flick (f->widget, 600, 500, -600, -1800);
  assert_rests_at (f, 750, 0);
  g_assert_cmpfloat (gtk_adjustment_get_value (f->across), ==, 0);

  touch_flick (f->widget, 600, 500, -1200, -1200);
  assert_rests_at (f, 1250, 0);
  g_assert_cmpfloat (gtk_adjustment_get_value (f->across), ==, 500);
}

static void
test_glide_and_drag_snap (AreaFixture *f, gconstpointer data)
{
  gtk_fx_scroll_area_set_snap_interval (f->area, 160);
  touch_flick (f->widget, 400, 500, 0, -1800);
  assert_rests_at (f, 800, 0);

  touch_down (f->widget, 400, 500);
  touch_move (f->widget, 400, 450, 500);
  touch_up (f->widget, 100);
  assert_rests_at (f, 800, 0);
}

static void
test_edges_are_reported_once_in_every_style (AreaFixture *f, gconstpointer data)
{
  g_autoptr (GString) reached = g_string_new (NULL), overshot = g_string_new (NULL);

  area_set_child (f, canvas_new (-1, 700));
  g_signal_connect (f->area, "edge-reached", G_CALLBACK (record_edge), reached);
  g_signal_connect (f->area, "edge-overshot", G_CALLBACK (record_edge), overshot);
  for (GtkFxOverscrollStyle style = 0; style <= GTK_FX_OVERSCROLL_STYLE_NONE; style++)
    {
      gtk_fx_scroll_area_set_overscroll_style (f->area, style);
      touch_flick (f->widget, 400, 500, 0, -900);
      assert_rests_at (f, 100, 0);
      touch_flick (f->widget, 400, 100, 0, 4000);
      assert_rests_at (f, 0, 0);
    }
  g_assert_cmpstr (reached->str, ==, "BTBTBT");
  g_assert_cmpstr (overshot->str, ==, "TTT");
}

static void
test_short_content_bounces_only_with_a_permanent_scrollbar (AreaFixture *f, gconstpointer data)
{
  area_set_child (f, canvas_new (-1, 100));
  for (int always = 0; always < 2; always++)
    {
      g_object_set (f->area, "vscrollbar-policy", always ? GTK_POLICY_ALWAYS : GTK_POLICY_AUTOMATIC,
                    NULL);
      touch_down (f->widget, 400, 100);
      touch_move (f->widget, 400, 200, 500);
      g_assert_cmpfloat_with_epsilon (area_overscroll (f), always * -38.7, 0.05);
      touch_up (f->widget, 100);
    }
}

static void
test_nothing_bounces_with_animations_off (AreaFixture *f, gconstpointer data)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  area_jump (f, 300);
  touch_flick (f->widget, 400, 100, 0, 1800);
  assert_rests_at (f, 0, 0);
  touch_down (f->widget, 400, 100);
  touch_move (f->widget, 400, 400, 500);
  touch_up (f->widget, 100);
  g_assert_cmpfloat (area_get_peak (f), ==, 0);
}

static void
test_program_takes_the_content_from_the_finger (AreaFixture *f, gconstpointer data)
{
  touch_down (f->widget, 400, 500);
  touch_move (f->widget, 400, 400, 50);
  gtk_fx_scroll_area_scroll_to (f->area, 0, 3000);
  touch_move (f->widget, 400, 100, 50);
  touch_up (f->widget, 4);
  assert_rests_at (f, 3000, 0);
}

static void
test_hiding_or_emptying_it_under_a_finger_leaves_it_usable (AreaFixture *f, gconstpointer data)
{
  for (int hide = 0; hide < 2; hide++)
    {
      touch_down (f->widget, 400, 100);
      touch_move (f->widget, 400, 300, 50);
      gtk_widget_set_visible (f->widget, !hide);
      if (!hide)
        gtk_fx_scroll_area_set_child (f->area, canvas_new (-1, CANVAS_LENGTH));
      g_assert_false (gtk_fx_scroll_area_get_scrolling (f->area));
      g_assert_cmpfloat (area_overscroll (f), ==, 0);
      touch_up (GTK_WIDGET (f->window), 4);

      gtk_widget_set_visible (f->widget, TRUE);
      harness_wait_for_frame (f->widget);
      touch_flick (f->widget, 400, 500, 0, -600);
      assert_rests_at (f, 250, 0);
      area_jump (f, 0);
    }
}

static void
test_hiding_it_for_an_instant_ends_the_overscroll (AreaFixture *f, gconstpointer data)
{
  touch_down (f->widget, 400, 100);
  touch_move (f->widget, 400, 300, 50);
  g_assert_cmpfloat (area_overscroll (f), <, 0);

  gtk_widget_set_child_visible (f->widget, FALSE);
  gtk_widget_set_child_visible (f->widget, TRUE);
  g_assert_cmpfloat (area_overscroll (f), ==, 0);
  touch_up (GTK_WIDGET (f->window), 4);
}

static void
test_each_pull_past_the_same_edge_is_reported (AreaFixture *f, gconstpointer data)
{
  g_autoptr (GString) overshot = g_string_new (NULL);

  g_signal_connect (f->area, "edge-overshot", G_CALLBACK (record_edge), overshot);
  for (int pull = 0; pull < 2; pull++)
    {
      touch_down (f->widget, 400, 100);
      touch_move (f->widget, 400, 300, 500);
      touch_up (f->widget, 100);
      area_wait_for_rest (f);
    }
  g_assert_cmpstr (overshot->str, ==, "TT");
}

int
main (int argc, char **argv)
{
  touch_start ();
  harness_init (&argc, &argv);
  area_add ("/scroll-area/touch/content-is-glued-to-the-finger",
            test_content_is_glued_to_the_finger);
  area_add ("/scroll-area/touch/flick-glides-as-far-as-the-table-says",
            test_flick_glides_as_far_as_the_table_says);
  area_add ("/scroll-area/touch/smooth-filter-lags-a-finger-that-speeds-up",
            test_smooth_filter_lags_a_finger_that_speeds_up);
  area_add ("/scroll-area/touch/mouse-flick-uses-the-samples-that-gtk-merged",
            test_mouse_flick_uses_the_samples_that_gtk_merged);
  area_add ("/scroll-area/touch/pull-past-the-edge-moves-the-content-as-the-table-says",
            test_pull_past_the_edge_moves_the_content_as_the_table_says);
  area_add ("/scroll-area/touch/nothing-moves-after-release-without-kinetic-scrolling",
            test_nothing_moves_after_release_without_kinetic_scrolling);
  area_add ("/scroll-area/touch/finger-that-had-stopped-throws-nothing",
            test_finger_that_had_stopped_throws_nothing);
  area_add ("/scroll-area/touch/glide-goes-the-way-of-the-last-leg",
            test_glide_goes_the_way_of_the_last_leg);
  area_add ("/scroll-area/touch/tap-stops-a-glide-without-a-click",
            test_tap_stops_a_glide_without_a_click);
  area_add ("/scroll-area/touch/tap-at-the-end-of-a-bounce-clicks-once",
            test_tap_at_the_end_of_a_bounce_clicks_once);
  area_add ("/scroll-area/touch/slanted-flick-goes-as-far-as-a-straight-one",
            test_slanted_flick_goes_as_far_as_a_straight_one);
  area_add ("/scroll-area/touch/inward-flick-from-past-the-top-glides-on",
            test_inward_flick_from_past_the_top_glides_on);
  area_add ("/scroll-area/touch/flick-after-a-long-hold-has-its-full-speed",
            test_flick_after_a_long_hold_has_its_full_speed);
  area_add ("/scroll-area/touch/caught-glide-stays-under-the-finger",
            test_caught_glide_stays_under_the_finger);
  area_add ("/scroll-area/touch/caught-bounce-stays-where-it-was",
            test_caught_bounce_stays_where_it_was);
  area_add ("/scroll-area/touch/repeated-flicks-add-up", test_repeated_flicks_add_up);
  area_add ("/scroll-area/touch/cancel-throws-nothing-and-a-second-finger-is-ignored",
            test_cancel_throws_nothing_and_a_second_finger_is_ignored);
  area_add ("/scroll-area/touch/two-axes-lock-near-one", test_two_axes_lock_near_one);
  area_add ("/scroll-area/touch/glide-and-drag-snap", test_glide_and_drag_snap);
  area_add ("/scroll-area/touch/edges-are-reported-once-in-every-style",
            test_edges_are_reported_once_in_every_style);
  area_add ("/scroll-area/touch/short-content-bounces-only-with-a-permanent-scrollbar",
            test_short_content_bounces_only_with_a_permanent_scrollbar);
  area_add ("/scroll-area/touch/nothing-bounces-with-animations-off",
            test_nothing_bounces_with_animations_off);
  area_add ("/scroll-area/touch/program-takes-the-content-from-the-finger",
            test_program_takes_the_content_from_the_finger);
  area_add ("/scroll-area/touch/hiding-or-emptying-it-under-a-finger-leaves-it-usable",
            test_hiding_or_emptying_it_under_a_finger_leaves_it_usable);
  area_add ("/scroll-area/touch/hiding-it-for-an-instant-ends-the-overscroll",
            test_hiding_it_for_an_instant_ends_the_overscroll);
  area_add ("/scroll-area/touch/each-pull-past-the-same-edge-is-reported",
            test_each_pull_past_the_same_edge_is_reported);

  int status = g_test_run ();

  touch_stop ();
  return status;
}
