/* The overlay as a program sees it: properties, its own points, a followed widget, and its life. */
#include "trail-fixture.h"

#include <math.h>

static void
draw_line (TrailFixture *f, guint id, double y)
{
  gtk_fx_trail_overlay_add_point (f->overlay, id, 100, y);
  gtk_fx_trail_overlay_add_point (f->overlay, id, 700, y);
}

/* Its centre is at (100, 100). */
static GtkWidget *
follow_sprite (TrailFixture *f)
{
  GtkWidget *sprite = g_object_new (GTK_TYPE_BOX, "width-request", 40, "height-request", 40, NULL);

  gtk_fixed_put (f->board, sprite, 80, 80);
  gtk_fx_trail_overlay_set_follow (f->overlay, sprite);
  harness_wait_for_frame (f->widget);
  return sprite;
}

static void
move_sprite (TrailFixture *f, GtkWidget *sprite, double x, double y)
{
  gtk_fixed_move (f->board, sprite, x - 20, y - 20);
  harness_wait_for_frame (f->widget);
}

static void
test_each_property_starts_at_its_default_and_notifies_once (TrailFixture *f, gconstpointer data)
{
  g_assert_cmpuint (harness_check_properties (GTK_FX_TYPE_TRAIL_OVERLAY), ==, 16);
}

static void
test_ui_file_sets_it_up (TrailFixture *f, gconstpointer data)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_string ("<interface><object class='GtkFxTrailOverlay' id='overlay'>"
                                   "  <property name='trigger'>hover</property>"
                                   "  <property name='smoothing'>cubic</property>"
                                   "  <property name='head-color'>red</property>"
                                   "  <property name='follow'>label</property>"
                                   "  <child><object class='GtkLabel' id='label'/></child>"
                                   "</object></interface>",
                                   -1);
  GtkFxTrailOverlay *overlay = GTK_FX_TRAIL_OVERLAY (gtk_builder_get_object (builder, "overlay"));
  GtkWidget *label = GTK_WIDGET (gtk_builder_get_object (builder, "label"));

  g_assert_cmpint (gtk_fx_trail_overlay_get_trigger (overlay), ==, GTK_FX_TRAIL_TRIGGER_HOVER);
  g_assert_cmpint (gtk_fx_trail_overlay_get_smoothing (overlay), ==, GTK_FX_TRAIL_SMOOTHING_CUBIC);
  g_assert_cmpfloat (gtk_fx_trail_overlay_get_head_color (overlay)->red, ==, 1);
  g_assert_true (gtk_fx_trail_overlay_get_child (overlay) == label);
  g_assert_true (gtk_fx_trail_overlay_get_follow (overlay) == label);
}

static void
test_has_the_size_of_its_child_and_takes_no_focus (TrailFixture *f, gconstpointer data)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "vexpand", TRUE, NULL);
  int ours[2], theirs[2];

  draw_line (f, 0, 300);
  harness_wait_for_frame (f->widget);
  g_assert_false (gtk_widget_child_focus (GTK_WIDGET (f->window), GTK_DIR_TAB_FORWARD));

  gtk_fx_trail_overlay_set_child (f->overlay, entry);
  gtk_widget_measure (f->widget, GTK_ORIENTATION_VERTICAL, -1, ours, ours + 1, NULL, NULL);
  gtk_widget_measure (entry, GTK_ORIENTATION_VERTICAL, -1, theirs, theirs + 1, NULL, NULL);
  g_assert_cmpmem (ours, sizeof ours, theirs, sizeof theirs);
  g_assert_true (gtk_widget_compute_expand (f->widget, GTK_ORIENTATION_VERTICAL));
  g_assert_true (gtk_widget_child_focus (GTK_WIDGET (f->window), GTK_DIR_TAB_FORWARD));
  g_assert_true (gtk_widget_is_ancestor (gtk_window_get_focus (f->window), entry));
}

static void
test_ids_are_separate_and_end_breaks_a_trail (TrailFixture *f, gconstpointer data)
{
  draw_line (f, 0, 100);
  draw_line (f, G_MAXUINT, 300);
  gtk_fx_trail_overlay_end (f->overlay, 0);
  gtk_fx_trail_overlay_end (f->overlay, 12345);
  draw_line (f, 0, 500);

  g_autoptr (Shot) shot = trail_shoot (f);

  g_assert_cmpfloat_with_epsilon (shot_measure_cut (shot, 250, 0, 250, 599), 3 * TRAIL_WIDTH, 0.5);
}

static void
test_active_is_notified_and_clear_stops_everything (TrailFixture *f, gconstpointer data)
{
  guint notifies = 0;

  harness_count (f->overlay, "notify::active", &notifies);
  draw_line (f, 0, 300);
  g_assert_true (gtk_fx_trail_overlay_get_active (f->overlay));
  g_assert_true (trail_covers (f, 400, 300));

  gtk_fx_trail_overlay_clear (f->overlay);
  g_assert_false (gtk_fx_trail_overlay_get_active (f->overlay));
  g_assert_false (trail_covers (f, 400, 300));
  harness_wait_for_quiet (f->widget);
  g_assert_cmpuint (notifies, ==, 2);
}

static void
test_point_that_is_not_finite_is_refused (TrailFixture *f, gconstpointer data)
{
  draw_line (f, 3, 300);

  g_autoptr (Shot) before = trail_shoot (f);

  g_test_expect_message ("GtkFx", G_LOG_LEVEL_WARNING, "Trail 3 *nan*must be finite");
  gtk_fx_trail_overlay_add_point (f->overlay, 3, NAN, 1);
  g_test_expect_message ("GtkFx", G_LOG_LEVEL_WARNING, "Trail 4 *-inf*must be finite");
  gtk_fx_trail_overlay_add_point (f->overlay, 4, 1, -INFINITY);
  g_test_expect_message ("GtkFx", G_LOG_LEVEL_CRITICAL, "*trail_width*");
  gtk_fx_trail_overlay_set_trail_width (f->overlay, NAN);
  g_test_assert_expected_messages ();

  g_autoptr (Shot) after = trail_shoot (f);

  g_assert_cmpint (shot_count_differences (before, after, 0), ==, 0);
}

static void
test_thousands_of_ids_show_the_newest (TrailFixture *f, gconstpointer data)
{
  for (guint id = 0; id < 10000; id++)
    gtk_fx_trail_overlay_add_point (f->overlay, id, id < 10000 - 128 ? 100 : 700, id % 600);

  g_autoptr (Shot) shot = trail_shoot (f);

  assert_black (shot, 100, 300);
  assert_white (shot, 700, 9999 % 600);
}

static void
test_any_texture_and_width_can_be_drawn (TrailFixture *f, gconstpointer data)
{
  static const int sizes[] = { 0, 1, 100000 };

  draw_line (f, 0, 300);
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (int width = 0; width <= 1000; width += 500)
      {
        GtkSnapshot *snapshot = gtk_snapshot_new ();

        gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 1, 1, 1, 1 },
                                   &GRAPHENE_RECT_INIT (0, 0, sizes[i], 1));

        g_autoptr (GdkPaintable) texture =
            sizes[i] > 0 ? gtk_snapshot_to_paintable (snapshot, &GRAPHENE_SIZE_INIT (sizes[i], 1))
                         : gdk_paintable_new_empty (0, 0);

        g_object_unref (snapshot);
        g_object_set (f->overlay, "texture", texture, "trail-width", (double) width, NULL);
        g_assert_cmpint (trail_covers (f, 400, 300), ==, sizes[i] > 0 && width > 0);
      }
}

static void
test_followed_widget_trails_from_its_centre_in_the_same_frame (TrailFixture *f, gconstpointer data)
{
  GtkWidget *sprite = follow_sprite (f);

  harness_wait_for_quiet (f->widget);
  g_assert_false (gtk_fx_trail_overlay_get_active (f->overlay));
  move_sprite (f, sprite, 200, 100);
  for (int x = 300; x <= 500; x += 100)
    {
      gtk_fixed_move (f->board, sprite, x - 20, 80);

      g_autoptr (Shot) shot = trail_shoot (f);

      g_assert_cmpfloat_with_epsilon (shot_measure_cut (shot, 0, 100, 799, 100),
                                      x - 100 + TRAIL_WIDTH, 0.5);
    }

  gtk_fx_trail_overlay_set_lifetime (f->overlay, 50);
  harness_wait_for_quiet (f->widget);
  g_assert_false (gtk_fx_trail_overlay_get_active (f->overlay));
}

static void
test_hiding_the_followed_widget_breaks_its_trail (TrailFixture *f, gconstpointer data)
{
  GtkWidget *sprite = follow_sprite (f);

  move_sprite (f, sprite, 300, 100);
  gtk_widget_set_visible (sprite, FALSE);
  gtk_fixed_move (f->board, sprite, 280, 480);
  gtk_widget_set_visible (sprite, TRUE);
  harness_wait_for_frame (f->widget);
  move_sprite (f, sprite, 100, 500);

  g_autoptr (Shot) shot = trail_shoot (f);

  assert_white (shot, 200, 100);
  assert_white (shot, 200, 500);
  g_assert_cmpfloat (shot_measure_cut (shot, 0, 300, 799, 300), ==, 0);
}

static void
test_destroying_the_followed_widget_unsets_it (TrailFixture *f, gconstpointer data)
{
  GtkWidget *sprite = follow_sprite (f);
  guint notifies = 0;

  move_sprite (f, sprite, 300, 100);
  harness_count (f->overlay, "notify::follow", &notifies);
  gtk_fixed_remove (f->board, sprite);
  g_assert_null (gtk_fx_trail_overlay_get_follow (f->overlay));
  g_assert_cmpuint (notifies, ==, 1);
  g_assert_true (trail_covers (f, 200, 100));
}

static void
test_followed_widget_leaves_nothing_with_animations_off (TrailFixture *f, gconstpointer data)
{
  GtkWidget *sprite = follow_sprite (f);

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  move_sprite (f, sprite, 300, 100);
  g_assert_false (gtk_fx_trail_overlay_get_active (f->overlay));
}

static void
test_hidden_overlay_keeps_only_what_the_program_holds (TrailFixture *f, gconstpointer data)
{
  draw_line (f, 0, 100);
  gtk_widget_set_visible (f->widget, FALSE);
  draw_line (f, 1, 200);
  g_assert_false (gtk_fx_trail_overlay_get_active (f->overlay));

  gtk_fx_trail_overlay_set_hold (f->overlay, TRUE);
  draw_line (f, 2, 300);
  gtk_widget_set_visible (f->widget, TRUE);
  harness_wait_for_quiet (f->widget);

  g_autoptr (Shot) shot = trail_shoot (f);

  g_assert_cmpfloat_with_epsilon (shot_measure_cut (shot, 400, 0, 400, 599), TRAIL_WIDTH, 0.5);
}

static void
test_held_trail_survives_a_resize_and_another_window (TrailFixture *f, gconstpointer data)
{
  g_autoptr (GtkWidget) overlay = g_object_ref (f->widget);
  g_autoptr (GdkPaintable) texture = gdk_paintable_new_empty (8, 8);

  g_object_set (f->overlay, "hold", TRUE, "texture", texture, NULL);
  gtk_fx_trail_overlay_add_point (f->overlay, 0, 100, 300);
  gtk_fx_trail_overlay_add_point (f->overlay, 0, 1200, 300);
  harness_wait_for_quiet (f->widget);
  gtk_window_set_child (f->window, NULL);
  gtk_window_destroy (f->window);
  WAIT_UNTIL (!f->window);

  g_set_weak_pointer (&f->window,
                      g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "child", overlay, NULL));
  gtk_window_present (f->window);
  harness_wait_for_quiet (f->widget);
  gtk_fx_trail_overlay_set_texture (f->overlay, NULL);
  harness_wait_for_quiet (f->widget);
  gtk_widget_set_size_request (overlay, 1000, -1);
  WAIT_UNTIL (gtk_widget_get_width (overlay) == 1000);
  harness_wait_for_quiet (f->widget);
  g_assert_true (trail_covers (f, 950, 300));
}

static void
close_window (TrailFixture *f)
{
  g_signal_handlers_disconnect_by_data (f->overlay, f);
  gtk_window_destroy (f->window);
}

static void
test_handler_may_close_the_window_when_a_trail_ends (TrailFixture *f, gconstpointer data)
{
  draw_line (f, 0, 300);
  g_signal_connect_swapped (f->overlay, "notify::active", G_CALLBACK (close_window), f);
  gtk_fx_trail_overlay_set_lifetime (f->overlay, 100);
  WAIT_UNTIL (!f->overlay);
}

static void
test_handler_may_remove_the_overlay_when_a_followed_widget_moves (TrailFixture *f,
                                                                  gconstpointer data)
{
  GtkWidget *sprite = follow_sprite (f);

  g_signal_connect_swapped (f->overlay, "notify::active", G_CALLBACK (trail_remove_overlay), f);
  gtk_fixed_move (f->board, sprite, 300, 300);
  WAIT_UNTIL (!f->overlay);
}

static void
test_handler_may_remove_the_overlay_when_hiding_ends_its_trail (TrailFixture *f, gconstpointer data)
{
  draw_line (f, 0, 300);
  harness_wait_for_frame (f->widget);
  g_signal_connect_swapped (f->overlay, "notify::active", G_CALLBACK (trail_remove_overlay), f);
  gtk_widget_set_visible (GTK_WIDGET (f->window), FALSE);
  g_assert_nonnull (gtk_window_get_child (f->window));
  g_assert_false (gtk_fx_trail_overlay_get_active (f->overlay));
  WAIT_UNTIL (!f->overlay);
}

static void
test_new_or_teleported_widget_leaves_no_streak (TrailFixture *f, gconstpointer data)
{
  GtkWidget *button = gtk_button_new ();

  gtk_fixed_put (f->board, button, 600, 400);
  gtk_fx_trail_overlay_set_follow (f->overlay, button);
  harness_wait_for_quiet (f->widget);
  gtk_fixed_move (f->board, button, 100, 100);
  gtk_fx_trail_overlay_clear (f->overlay);
  harness_wait_for_quiet (f->widget);
  g_assert_false (gtk_fx_trail_overlay_get_active (f->overlay));

  gtk_fixed_move (f->board, button, 300, 100);
  WAIT_UNTIL (gtk_fx_trail_overlay_get_active (f->overlay));
}

static void
test_dying_widget_cannot_be_followed_again (TrailFixture *f, gconstpointer data)
{
  GtkWidget *sprite = follow_sprite (f);

  g_signal_connect_swapped (sprite, "destroy", G_CALLBACK (gtk_fx_trail_overlay_set_follow),
                            f->overlay);
  gtk_fixed_remove (f->board, sprite);
  g_assert_null (gtk_fx_trail_overlay_get_follow (f->overlay));
}

static void
test_held_trail_pans_only_in_view_and_with_animations (TrailFixture *f, gconstpointer data)
{
  g_autoptr (GdkPaintable) texture = gdk_paintable_new_empty (8, 8);
  guint frames = 0;

  g_object_set (f->overlay, "hold", TRUE, "texture", texture, "pan-speed", 64.0, NULL);
  draw_line (f, 0, -300);
  harness_wait_for_quiet (f->widget);

  harness_count (gtk_widget_get_frame_clock (f->widget), "after-paint", &frames);
  draw_line (f, 1, 300);
  for (int round = 0; round < 2; round++)
    {
      frames = 0;
      g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
      WAIT_UNTIL (frames > 20);
      g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
      harness_wait_for_quiet (f->widget);
    }
  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (f->widget), &frames);
}

static void
add_point_in_layout (GtkDrawingArea *area, int width, int height, GtkFxTrailOverlay *overlay)
{
  gtk_fx_trail_overlay_add_point (overlay, 0, 400, 300);
}

static void
add_point_in_drawing (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer overlay)
{
  if (!gtk_fx_trail_overlay_get_active (overlay))
    gtk_fx_trail_overlay_add_point (overlay, 1, 200, 300);
}

static void
test_points_may_be_added_during_layout_and_drawing (TrailFixture *f, gconstpointer data)
{
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 10, "content-height", 10, NULL);

  g_signal_connect (area, "resize", G_CALLBACK (add_point_in_layout), f->overlay);
  gtk_fixed_put (f->board, area, 0, 0);
  WAIT_UNTIL (trail_covers (f, 400, 300));

  gtk_fx_trail_overlay_clear (f->overlay);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), add_point_in_drawing, f->overlay, NULL);
  WAIT_UNTIL (trail_covers (f, 200, 300));
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  trail_add ("/trail-overlay/api/each-property-starts-at-its-default-and-notifies-once",
             test_each_property_starts_at_its_default_and_notifies_once);
  trail_add ("/trail-overlay/api/ui-file-sets-it-up", test_ui_file_sets_it_up);
  trail_add ("/trail-overlay/api/has-the-size-of-its-child-and-takes-no-focus",
             test_has_the_size_of_its_child_and_takes_no_focus);
  trail_add ("/trail-overlay/api/ids-are-separate-and-end-breaks-a-trail",
             test_ids_are_separate_and_end_breaks_a_trail);
  trail_add ("/trail-overlay/api/active-is-notified-and-clear-stops-everything",
             test_active_is_notified_and_clear_stops_everything);
  trail_add ("/trail-overlay/api/point-that-is-not-finite-is-refused",
             test_point_that_is_not_finite_is_refused);
  trail_add ("/trail-overlay/api/thousands-of-ids-show-the-newest",
             test_thousands_of_ids_show_the_newest);
  trail_add ("/trail-overlay/api/any-texture-and-width-can-be-drawn",
             test_any_texture_and_width_can_be_drawn);
  trail_add ("/trail-overlay/api/followed-widget-trails-from-its-centre-in-the-same-frame",
             test_followed_widget_trails_from_its_centre_in_the_same_frame);
  trail_add ("/trail-overlay/api/hiding-the-followed-widget-breaks-its-trail",
             test_hiding_the_followed_widget_breaks_its_trail);
  trail_add ("/trail-overlay/api/destroying-the-followed-widget-unsets-it",
             test_destroying_the_followed_widget_unsets_it);
  trail_add ("/trail-overlay/api/followed-widget-leaves-nothing-with-animations-off",
             test_followed_widget_leaves_nothing_with_animations_off);
  trail_add ("/trail-overlay/api/hidden-overlay-keeps-only-what-the-program-holds",
             test_hidden_overlay_keeps_only_what_the_program_holds);
  trail_add ("/trail-overlay/api/held-trail-survives-a-resize-and-another-window",
             test_held_trail_survives_a_resize_and_another_window);
  trail_add ("/trail-overlay/api/handler-may-close-the-window-when-a-trail-ends",
             test_handler_may_close_the_window_when_a_trail_ends);
  trail_add ("/trail-overlay/api/handler-may-remove-the-overlay-when-a-followed-widget-moves",
             test_handler_may_remove_the_overlay_when_a_followed_widget_moves);
  trail_add ("/trail-overlay/api/handler-may-remove-the-overlay-when-hiding-ends-its-trail",
             test_handler_may_remove_the_overlay_when_hiding_ends_its_trail);
  trail_add ("/trail-overlay/api/new-or-teleported-widget-leaves-no-streak",
             test_new_or_teleported_widget_leaves_no_streak);
  trail_add ("/trail-overlay/api/dying-widget-cannot-be-followed-again",
             test_dying_widget_cannot_be_followed_again);
  trail_add ("/trail-overlay/api/held-trail-pans-only-in-view-and-with-animations",
             test_held_trail_pans_only_in_view_and_with_animations);
  trail_add ("/trail-overlay/api/points-may-be-added-during-layout-and-drawing",
             test_points_may_be_added_during_layout_and_drawing);
  return g_test_run ();
}
