/* The moves that a program asks for, and content that changes while it moves. */
#include "area-fixture.h"

#include <math.h>

static void
set_length (AreaFixture *f, int length)
{
  gtk_widget_set_size_request (f->canvas, -1, length);
}

static void
set_animations (gboolean on)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", on, NULL);
}

static gboolean
change_length (GtkWidget *canvas, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_set_size_request (
      canvas, -1, CANVAS_LENGTH + (int) (gdk_frame_clock_get_frame_counter (clock) % 7) * 311);
  return G_SOURCE_CONTINUE;
}

static void
test_glide_keeps_to_the_clock_across_a_stall (AreaFixture *f, gconstpointer data)
{
  gtk_fx_scroll_area_fling (f->area, 0, 4800);
  harness_wait_for_frame (f->widget);
  area_record (f);
  WAIT_UNTIL (f->frames->len > 3);
  harness_stall (400);
  assert_rests_at (f, 1520, 0);

  Frame first = area_frame (f, 0);

  for (guint i = 1; i < f->frames->len; i++)
    g_assert_cmpfloat_with_epsilon (
        1520 - area_frame (f, i).value,
        (1520 - first.value) * pow (0.95, 60 * (area_frame (f, i).time - first.time)), 1.1);
}

static void
test_friction_sets_the_reach (AreaFixture *f, gconstpointer data)
{
  gtk_fx_scroll_area_set_friction (f->area, -60 * log (0.8));
  gtk_fx_scroll_area_fling (f->area, 0, 6000);
  assert_rests_at (f, 400, 0);
}

static void
test_bounce_is_notified_and_leaves_the_adjustment_in_range (AreaFixture *f, gconstpointer data)
{
  guint overscrolls = 0, scrollings = 0;

  harness_count (f->area, "notify::overscroll-y", &overscrolls);
  harness_count (f->area, "notify::scrolling", &scrollings);
  area_record (f);
  gtk_fx_scroll_area_fling (f->area, 0, -5000);
  assert_rests_at (f, 0, 0);

  for (guint i = 0; i < f->frames->len; i++)
    {
      g_assert_cmpfloat (area_frame (f, i).value, ==, 0);
      g_assert_cmpfloat (area_frame (f, i).overscroll, <=, 0);
    }
  g_assert_cmpfloat_with_epsilon (area_get_peak (f), 29, 28.5);
  g_assert_cmpuint (overscrolls, >=, 2);
  g_assert_cmpuint (scrollings, ==, 2);
}

static void
test_growing_in_mid_bounce_never_moves_backward (AreaFixture *f, gconstpointer data)
{
  set_length (f, 1600);
  harness_wait_for_frame (f->widget);
  area_jump (f, 1000);
  gtk_fx_scroll_area_fling (f->area, 0, 3000);
  WAIT_UNTIL (area_overscroll (f) > 0);
  set_length (f, 5000);
  area_record (f);
  area_wait_for_rest (f);

  g_assert_cmpfloat (area_value (f), >, 1000);
  for (guint i = 1; i < f->frames->len; i++)
    g_assert_cmpfloat (area_frame (f, i).value + area_frame (f, i).overscroll, >,
                       area_frame (f, i - 1).value + area_frame (f, i - 1).overscroll - 0.501);
}

static void
test_shrinking_in_mid_bounce_rests_at_the_new_end (AreaFixture *f, gconstpointer data)
{
  area_jump (f, CANVAS_LENGTH);
  gtk_fx_scroll_area_fling (f->area, 0, 3000);
  WAIT_UNTIL (area_overscroll (f) > 0);
  set_length (f, CANVAS_LENGTH - 900);
  assert_rests_at (f, CANVAS_LENGTH - 1500, 0);
  g_assert_cmpfloat (area_get_peak (f), <, 58);
}

static void
test_removing_rows_at_the_end_clamps_at_once (AreaFixture *f, gconstpointer data)
{
  GtkSelectionModel *rows = numbered_rows_new (100);
  guint scrollings = 0;

  area_set_child (f, gtk_list_view_new (rows, row_factory_new (0)));
  area_jump (f, CANVAS_LENGTH);

  double end = area_value (f);

  harness_count (f->area, "notify::scrolling", &scrollings);
  gtk_string_list_splice (
      GTK_STRING_LIST (gtk_multi_selection_get_model (GTK_MULTI_SELECTION (rows))), 60, 40, NULL);
  harness_wait_for_frame (f->widget);
  g_assert_cmpfloat (area_value (f), <, end - 1000);
  g_assert_cmpfloat (area_value (f), ==, adjustment_get_end (f->down));
  harness_wait_for_quiet (f->widget);
  g_assert_cmpfloat (area_get_peak (f), ==, 0);
  g_assert_cmpuint (scrollings, ==, 0);
}

static void
test_changing_the_far_end_leaves_the_landing_alone (AreaFixture *f, gconstpointer data)
{
  gtk_widget_add_tick_callback (f->canvas, change_length, NULL, NULL);
  gtk_fx_scroll_area_fling (f->area, 0, 1800);
  assert_rests_at (f, 570, 0);
}

static void
test_adjustment_that_is_set_in_mid_glide_stays (AreaFixture *f, gconstpointer data)
{
  gtk_widget_add_tick_callback (f->canvas, change_length, NULL, NULL);
  gtk_fx_scroll_area_set_friction (f->area, ENDLESS_FRICTION);
  gtk_fx_scroll_area_fling (f->area, 0, 600);
  WAIT_UNTIL (area_value (f) > 20);
  gtk_adjustment_set_value (f->down, 7);
  g_assert_false (gtk_fx_scroll_area_get_scrolling (f->area));
  assert_rests_at (f, 7, 0);
}

static void
keep_under_100 (GtkAdjustment *adjustment)
{
  gtk_adjustment_set_value (adjustment, MIN (gtk_adjustment_get_value (adjustment), 100));
}

static void
test_handler_may_overrule_a_glide (AreaFixture *f, gconstpointer data)
{
  g_signal_connect (f->down, "value-changed", G_CALLBACK (keep_under_100), NULL);
  gtk_fx_scroll_area_set_friction (f->area, ENDLESS_FRICTION);
  gtk_fx_scroll_area_fling (f->area, 0, 600);
  assert_rests_at (f, 100, 0);
}

static void
test_scroll_to_is_animated_and_clamped (AreaFixture *f, gconstpointer data)
{
  gtk_fx_scroll_area_scroll_to (f->area, 0, 1234.5);
  g_assert_true (gtk_fx_scroll_area_get_scrolling (f->area));
  g_assert_cmpfloat (area_value (f), ==, 0);
  assert_rests_at (f, 1234.5, 0);

  gtk_fx_scroll_area_scroll_to (f->area, -G_MAXDOUBLE, G_MAXDOUBLE);
  assert_rests_at (f, CANVAS_LENGTH - 600, 0);
  g_assert_cmpfloat (area_get_peak (f), ==, 0);
}

static void
test_scroll_to_waits_for_content_that_is_not_laid_out (AreaFixture *f, gconstpointer data)
{
  for (int animated = 0; animated < 2; animated++)
    {
      set_animations (animated);
      area_set_child (f, canvas_new (-1, 700));
      set_length (f, 9000);
      gtk_fx_scroll_area_scroll_to (f->area, 0, 3000);
      harness_wait_for_frame (f->widget);
      assert_rests_at (f, 3000, 0);
    }
}

static void
test_new_area_opens_at_the_place_it_was_sent_to (AreaFixture *f, gconstpointer data)
{
  GtkWidget *canvas = canvas_new (-1, 9000);
  GtkWidget *area = g_object_new (GTK_FX_TYPE_SCROLL_AREA, "child", canvas, NULL);

  gtk_fx_scroll_area_scroll_to (GTK_FX_SCROLL_AREA (area), 0, 3000);
  gtk_window_set_child (f->window, area);
  WAIT_UNTIL (gtk_widget_get_width (area) > 0);
  g_assert_cmpfloat (corner_of (canvas).y, ==, -3000);
}

static void
test_stop_ends_a_glide_and_a_bounce (AreaFixture *f, gconstpointer data)
{
  gtk_fx_scroll_area_set_friction (f->area, ENDLESS_FRICTION);
  gtk_fx_scroll_area_fling (f->area, 0, -600);
  WAIT_UNTIL (area_overscroll (f) < 0);
  gtk_fx_scroll_area_stop (f->area);
  g_assert_cmpfloat (area_overscroll (f), ==, 0);

  gtk_fx_scroll_area_fling (f->area, 0, 600);
  WAIT_UNTIL (area_value (f) > 20);

  double stopped = area_value (f);

  gtk_fx_scroll_area_stop (f->area);
  harness_wait_for_quiet (f->widget);
  assert_rests_at (f, stopped, 0);
}

static void
test_moves_are_instant_with_animations_off (AreaFixture *f, gconstpointer data)
{
  set_animations (FALSE);
  gtk_fx_scroll_area_scroll_to (f->area, 0, 1000);
  g_assert_cmpfloat (area_value (f), ==, 1000);
  gtk_fx_scroll_area_fling (f->area, 0, 1800);
  g_assert_cmpfloat (area_value (f), ==, 1570);
  gtk_fx_scroll_area_fling (f->area, 0, -G_MAXDOUBLE);
  g_assert_cmpfloat (area_value (f) + area_overscroll (f), ==, 0);
  g_assert_false (gtk_fx_scroll_area_get_scrolling (f->area));
}

static void
test_numbers_that_are_not_finite_change_nothing (AreaFixture *f, gconstpointer data)
{
  static const double bad[] = { NAN, INFINITY, -INFINITY };

  gtk_fx_scroll_area_fling (f->area, 0, 600);
  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      g_test_expect_message ("GtkFx", G_LOG_LEVEL_CRITICAL, "*scroll_to*isfinite*");
      g_test_expect_message ("GtkFx", G_LOG_LEVEL_CRITICAL, "*fling*isfinite*");
      g_test_expect_message ("GtkFx", G_LOG_LEVEL_CRITICAL, "*set_friction*");
      g_test_expect_message ("GtkFx", G_LOG_LEVEL_CRITICAL, "*set_snap_interval*");
      gtk_fx_scroll_area_scroll_to (f->area, bad[i], 5000);
      gtk_fx_scroll_area_fling (f->area, 0, bad[i]);
      gtk_fx_scroll_area_set_friction (f->area, bad[i]);
      gtk_fx_scroll_area_set_snap_interval (f->area, bad[i]);
      g_test_assert_expected_messages ();
    }
  assert_rests_at (f, 190, 0);
}

static void
remove_area (GtkWindow *window)
{
  gtk_window_set_child (window, NULL);
}

static void
test_handler_may_destroy_it_in_mid_glide (AreaFixture *f, gconstpointer data)
{
  area_jump (f, 50);
  g_signal_connect_swapped (f->area, "edge-reached", G_CALLBACK (remove_area), f->window);
  gtk_fx_scroll_area_fling (f->area, 0, -3000);
  WAIT_UNTIL (!f->area);
  harness_wait_for_quiet (GTK_WIDGET (f->window));
}

static void
test_two_areas_may_share_an_adjustment (AreaFixture *f, gconstpointer data)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL),
            *canvas = canvas_new (-1, CANVAS_LENGTH);
  g_autoptr (GtkWidget) held = g_object_ref (f->widget);

  gtk_window_set_child (f->window, box);
  gtk_box_append (GTK_BOX (box), held);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_FX_TYPE_SCROLL_AREA, "child", canvas,
                                               "vadjustment", f->down, NULL));
  harness_wait_for_frame (box);
  gtk_fx_scroll_area_fling (f->area, 0, 1800);
  assert_rests_at (f, 570, 0);
  g_assert_cmpfloat (corner_of (canvas).y, ==, -570);
}

static void
test_scroll_to_an_end_includes_rows_that_were_just_added (AreaFixture *f, gconstpointer data)
{
  GtkSelectionModel *rows = numbered_rows_new (100);
  GtkStringList *strings =
      GTK_STRING_LIST (gtk_multi_selection_get_model (GTK_MULTI_SELECTION (rows)));
  const char *const more[] = { "", "", "", NULL };

  area_set_child (f, gtk_list_view_new (rows, row_factory_new (0)));
  gtk_string_list_splice (strings, 0, 0, more);
  gtk_fx_scroll_area_scroll_to (f->area, 0, 0);
  harness_wait_for_frame (f->widget);
  assert_rests_at (f, 0, 0);

  area_jump (f, CANVAS_LENGTH);
  gtk_string_list_splice (strings, 103, 0, more);
  gtk_fx_scroll_area_scroll_to (f->area, 0, gtk_adjustment_get_upper (f->down));
  harness_wait_for_frame (f->widget);
  assert_rests_at (f, adjustment_get_end (f->down), 0);
}

static void
follow_in_proportion (GtkAdjustment *leader, GtkAdjustment *follower)
{
  static gboolean following;

  if (following)
    return;

  following = TRUE;
  gtk_adjustment_set_value (follower, gtk_adjustment_get_value (leader)
                                          / adjustment_get_end (leader)
                                          * adjustment_get_end (follower));
  following = FALSE;
}

/* The list rounds the value in its layout, and that comes back. It is laid out first, since GTK loses
 * what a viewport asks for once its turn is over. */
static void
test_pane_that_is_linked_both_ways_still_glides (AreaFixture *f, gconstpointer data)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  GtkWidget *list = gtk_list_view_new (numbered_rows_new (1000), row_factory_new (0));
  g_autoptr (GtkWidget) held = g_object_ref (f->widget);

  gtk_window_set_child (f->window, box);
  gtk_box_append (GTK_BOX (box), held);
  gtk_box_prepend (GTK_BOX (box), g_object_new (GTK_FX_TYPE_SCROLL_AREA, "child", list, NULL));
  harness_wait_for_quiet (box);

  GtkAdjustment *other = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list));

  g_signal_connect_object (f->down, "value-changed", G_CALLBACK (follow_in_proportion), other, 0);
  g_signal_connect_object (other, "value-changed", G_CALLBACK (follow_in_proportion), f->down, 0);
  gtk_fx_scroll_area_fling (f->area, 0, 1800);
  assert_rests_at (f, 570, 4);
}

static void
show_placeholder (GtkFxScrollArea *area)
{
  g_signal_handlers_disconnect_by_func (area, show_placeholder, NULL);
  gtk_fx_scroll_area_set_child (area, gtk_text_view_new ());
}

static void
test_handler_may_replace_a_child_that_shrank_to_an_edge (AreaFixture *f, gconstpointer data)
{
  area_jump (f, MIDDLE);
  g_signal_connect (f->area, "edge-reached", G_CALLBACK (show_placeholder), NULL);
  set_length (f, 100);
  harness_wait_for_quiet (f->widget);
  g_assert_cmpint (gtk_widget_get_height (gtk_fx_scroll_area_get_child (f->area)), ==, 600);
  g_assert_true (GTK_IS_TEXT_VIEW (gtk_fx_scroll_area_get_child (f->area)));
}

/* As a tree view does, between layouts, when it has measured rows above. */
static gboolean
correct_range_and_value (gpointer data)
{
  AreaFixture *f = data;

  set_length (f, CANVAS_LENGTH + 1000);
  gtk_adjustment_set_upper (f->down, CANVAS_LENGTH + 1000);
  gtk_adjustment_set_value (f->down, area_value (f) + 1000);
  return G_SOURCE_REMOVE;
}

static void
test_value_that_is_set_with_a_new_range_only_shifts_a_glide (AreaFixture *f, gconstpointer data)
{
  gtk_fx_scroll_area_fling (f->area, 0, 1800);
  g_idle_add_full (G_PRIORITY_HIGH, correct_range_and_value, f, NULL);
  assert_rests_at (f, 1570, 0);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  area_add ("/scroll-area/motion/glide-keeps-to-the-clock-across-a-stall",
            test_glide_keeps_to_the_clock_across_a_stall);
  area_add ("/scroll-area/motion/friction-sets-the-reach", test_friction_sets_the_reach);
  area_add ("/scroll-area/motion/bounce-is-notified-and-leaves-the-adjustment-in-range",
            test_bounce_is_notified_and_leaves_the_adjustment_in_range);
  area_add ("/scroll-area/motion/growing-in-mid-bounce-never-moves-backward",
            test_growing_in_mid_bounce_never_moves_backward);
  area_add ("/scroll-area/motion/shrinking-in-mid-bounce-rests-at-the-new-end",
            test_shrinking_in_mid_bounce_rests_at_the_new_end);
  area_add ("/scroll-area/motion/removing-rows-at-the-end-clamps-at-once",
            test_removing_rows_at_the_end_clamps_at_once);
  area_add ("/scroll-area/motion/changing-the-far-end-leaves-the-landing-alone",
            test_changing_the_far_end_leaves_the_landing_alone);
  area_add ("/scroll-area/motion/adjustment-that-is-set-in-mid-glide-stays",
            test_adjustment_that_is_set_in_mid_glide_stays);
  area_add ("/scroll-area/motion/handler-may-overrule-a-glide", test_handler_may_overrule_a_glide);
  area_add ("/scroll-area/motion/scroll-to-is-animated-and-clamped",
            test_scroll_to_is_animated_and_clamped);
  area_add ("/scroll-area/motion/scroll-to-waits-for-content-that-is-not-laid-out",
            test_scroll_to_waits_for_content_that_is_not_laid_out);
  area_add ("/scroll-area/motion/new-area-opens-at-the-place-it-was-sent-to",
            test_new_area_opens_at_the_place_it_was_sent_to);
  area_add ("/scroll-area/motion/stop-ends-a-glide-and-a-bounce",
            test_stop_ends_a_glide_and_a_bounce);
  area_add ("/scroll-area/motion/moves-are-instant-with-animations-off",
            test_moves_are_instant_with_animations_off);
  area_add ("/scroll-area/motion/numbers-that-are-not-finite-change-nothing",
            test_numbers_that_are_not_finite_change_nothing);
  area_add ("/scroll-area/motion/handler-may-destroy-it-in-mid-glide",
            test_handler_may_destroy_it_in_mid_glide);
  area_add ("/scroll-area/motion/two-areas-may-share-an-adjustment",
            test_two_areas_may_share_an_adjustment);
  area_add ("/scroll-area/motion/scroll-to-an-end-includes-rows-that-were-just-added",
            test_scroll_to_an_end_includes_rows_that_were_just_added);
  area_add ("/scroll-area/motion/pane-that-is-linked-both-ways-still-glides",
            test_pane_that_is_linked_both_ways_still_glides);
  area_add ("/scroll-area/motion/handler-may-replace-a-child-that-shrank-to-an-edge",
            test_handler_may_replace_a_child_that_shrank_to_an_edge);
  area_add ("/scroll-area/motion/value-that-is-set-with-a-new-range-only-shifts-a-glide",
            test_value_that_is_set_with_a_new_range_only_shifts_a_glide);
  return g_test_run ();
}
