/* Trails from a real mouse, and what the widgets around the overlay make of it. */
#include "trail-fixture.h"

static void
test_drag_leaves_a_trail_and_hover_does_not (TrailFixture *f, gconstpointer data)
{
  mouse_move (f->widget, 100, 100);
  mouse_move (f->widget, 200, 100);
  g_assert_false (gtk_fx_trail_overlay_get_active (f->overlay));

  mouse_drag (f->widget, 200, 300, 600, 300);
  mouse_release (f->widget);
  mouse_move (f->widget, 600, 500);

  g_autoptr (Shot) shot = trail_shoot (f);

  g_assert_cmpfloat_with_epsilon (shot_measure_cut (shot, 0, 300, 799, 300), 420, 1);
  assert_black (shot, 200, 200);
  assert_black (shot, 600, 400);
}

static void
test_trigger_none_ignores_the_mouse_and_makes_no_gl_area (TrailFixture *f, gconstpointer data)
{
  gtk_fx_trail_overlay_set_trigger (f->overlay, GTK_FX_TRAIL_TRIGGER_NONE);
  mouse_drag (f->widget, 200, 300, 600, 300);
  g_assert_false (gtk_fx_trail_overlay_get_active (f->overlay));
  g_assert_null (harness_find (f->widget, GTK_TYPE_GL_AREA));
  mouse_release (f->widget);
}

static void
test_t1_head_is_on_the_pointer_in_the_next_frame (TrailFixture *f, gconstpointer data)
{
  mouse_drag (f->widget, 100, 300, 200, 300);
  for (int x = 201; x < 212; x++)
    {
      mouse_move (f->widget, x, 300);

      g_autoptr (Shot) shot = trail_shoot (f);

      g_assert_cmpfloat_with_epsilon (shot_measure_cut (shot, 150, 300, 250, 300), x + 10 - 150,
                                      0.2);
    }
  mouse_release (f->widget);
}

static void
test_t5_release_fades_and_then_nothing_ticks (TrailFixture *f, gconstpointer data)
{
  g_autoptr (Shot) before = trail_shoot (f);
  int level = 255, levels = 0;

  g_object_set (f->overlay, "hold", TRUE, "lifetime", 2500, NULL);
  mouse_drag (f->widget, 200, 300, 600, 300);
  harness_wait_for_quiet (f->widget);
  g_assert_true (trail_covers (f, 200, 300));

  mouse_release (f->widget);
  while (gtk_fx_trail_overlay_get_active (f->overlay))
    {
      g_autoptr (Shot) shot = trail_shoot (f);

      g_assert_cmpint (shot_at (shot, 200, 300).red, <=, level);
      levels += shot_at (shot, 200, 300).red < level;
      level = shot_at (shot, 200, 300).red;
    }
  g_assert_cmpint (levels, >, 1);
  harness_wait_for_quiet (f->widget);

  g_autoptr (Shot) after = trail_shoot (f);

  g_assert_cmpint (shot_count_differences (before, after, 0), ==, 0);
}

static void
test_still_pointer_fades_and_goes_on_from_there (TrailFixture *f, gconstpointer data)
{
  gtk_fx_trail_overlay_set_lifetime (f->overlay, 100);
  mouse_drag (f->widget, 100, 300, 200, 300);
  harness_wait_for_quiet (f->widget);
  g_assert_false (gtk_fx_trail_overlay_get_active (f->overlay));

  gtk_fx_trail_overlay_set_lifetime (f->overlay, ENDLESS_LIFETIME);
  mouse_move (f->widget, 400, 300);
  g_assert_true (trail_covers (f, 250, 300));
  g_assert_false (trail_covers (f, 150, 300));
  mouse_release (f->widget);
}

static void
check_leaving (TrailFixture *f, int x, int y)
{
  gtk_fx_trail_overlay_clear (f->overlay);
  mouse_move (f->widget, 200, 100);
  mouse_move (f->widget, 300, 100);
  mouse_move (f->widget, x, y);
  mouse_move (f->widget, 300, 500);
  mouse_move (f->widget, 200, 500);

  g_autoptr (Shot) shot = trail_shoot (f);

  assert_white (shot, 280, 100);
  assert_white (shot, 250, 500);
  g_assert_cmpfloat (shot_measure_cut (shot, 0, 300, 799, 300), ==, 0);
  mouse_move (f->widget, x, y);
}

static void
test_t7_leaving_and_coming_back_draws_no_line (TrailFixture *f, gconstpointer data)
{
  g_object_set (f->overlay, "trigger", GTK_FX_TRAIL_TRIGGER_HOVER, "margin-end", 100, "smoothing",
                GTK_FX_TRAIL_SMOOTHING_NONE, NULL);
  harness_wait_for_quiet (f->widget);
  check_leaving (f, 1200, 100);
  check_leaving (f, 850, 100);
}

static void
test_hover_goes_on_through_a_click_and_over_children (TrailFixture *f, gconstpointer data)
{
  gtk_fixed_put (f->board, gtk_button_new_with_label ("A button"), 280, 290);
  gtk_fx_trail_overlay_set_trigger (f->overlay, GTK_FX_TRAIL_TRIGGER_HOVER);
  mouse_move (f->widget, 100, 300);
  mouse_click (f->widget, 300, 300, 1);
  mouse_move (f->widget, 500, 300);
  mouse_move (f->widget, 700, 300);

  g_autoptr (Shot) shot = trail_shoot (f);

  g_assert_cmpfloat_with_epsilon (shot_measure_cut (shot, 0, 300, 799, 300), 620, 1);
}

static void
test_with_animations_off_only_a_drag_draws (TrailFixture *f, gconstpointer data)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  gtk_fx_trail_overlay_set_trigger (f->overlay, GTK_FX_TRAIL_TRIGGER_HOVER);
  mouse_move (f->widget, 100, 100);
  mouse_move (f->widget, 200, 100);
  g_assert_false (gtk_fx_trail_overlay_get_active (f->overlay));

  mouse_drag (f->widget, 200, 300, 600, 300);
  g_assert_true (trail_covers (f, 400, 300));
  mouse_release (f->widget);
}

/* The overlay's corner ends up at (40 + 30, 20 + 200 - 150). */
static void
test_t8_head_and_clicks_land_in_a_scrolled_offset_parent (TrailFixture *f, gconstpointer data)
{
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "margin-start", 40, "margin-top", 20, NULL);
  GtkWidget *button = gtk_button_new_with_label ("Press");
  guint clicks = 0;

  g_object_set (f->overlay, "margin-start", 30, "margin-top", 200, NULL);
  gtk_fixed_put (f->board, button, 100, 100);
  harness_count (button, "clicked", &clicks);
  trail_wrap (f, scroller);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)),
                            150);
  mouse_drag (f->widget, 300, 400, 500, 400);
  mouse_release (f->widget);

  g_autoptr (Shot) shot = trail_shoot (f);

  g_assert_cmpfloat_with_epsilon (shot_measure_cut (shot, 500, 400, 550, 400), 10, 0.2);
  g_assert_cmpfloat_with_epsilon (shot_measure_cut (shot, 500, 400, 500, 450), 10, 0.2);

  /* The stage now lies over the button. */
  gtk_fx_trail_overlay_add_point (f->overlay, 0, 110, 110);
  mouse_click (f->widget, 180, 180, 1);
  g_assert_cmpuint (clicks, ==, 1);
}

static void
test_trail_goes_on_while_a_slider_is_dragged (TrailFixture *f, gconstpointer data)
{
  GtkWidget *slider = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 100, 1);

  gtk_widget_set_size_request (slider, 600, -1);
  gtk_fixed_put (f->board, slider, 100, 84);
  harness_wait_for_frame (f->widget);
  mouse_drag (f->widget, 112, 100, 512, 500);
  g_assert_cmpfloat (gtk_range_get_value (GTK_RANGE (slider)), >, 60);
  g_assert_true (trail_covers (f, 462, 450));
  mouse_release (f->widget);
}

static void
test_trail_goes_on_while_a_page_turns (TrailFixture *f, gconstpointer data)
{
  GtkPageFlip *book = GTK_PAGE_FLIP (gtk_page_flip_new ());

  gtk_page_flip_append (book, gtk_label_new ("One"));
  gtk_page_flip_append (book, gtk_label_new ("Two"));
  gtk_fx_trail_overlay_set_child (f->overlay, GTK_WIDGET (book));
  trail_set_colors (f, (GdkRGBA){ 1, 0, 0, 1 }, (GdkRGBA){ 1, 0, 0, 1 });
  harness_wait_for_frame (f->widget);
  mouse_drag (f->widget, 780, 500, 180, 500);

  g_autoptr (Shot) shot = trail_shoot (f);

  g_assert_true (gtk_page_flip_get_turning (book));
  for (int x = 180; x < 780; x += 10)
    assert_rgb (shot_at (shot, x, 500), 255, 0, 0);
  mouse_release (f->widget);
  g_assert_cmpuint (gtk_page_flip_get_page (book), ==, 1);
}

static void
test_release_is_seen_after_the_pressed_child_is_removed (TrailFixture *f, gconstpointer data)
{
  g_object_set (f->overlay, "hold", TRUE, "lifetime", 50, NULL);
  mouse_drag (f->widget, 100, 300, 200, 300);
  gtk_fx_trail_overlay_set_child (f->overlay, NULL);
  mouse_move (f->widget, 1000, 300);
  g_assert_true (gtk_fx_trail_overlay_get_active (f->overlay));
  mouse_release (f->widget);
  WAIT_UNTIL (!gtk_fx_trail_overlay_get_active (f->overlay));
}

static void
test_other_buttons_do_not_end_a_drag (TrailFixture *f, gconstpointer data)
{
  mouse_drag (f->widget, 100, 300, 200, 300);
  mouse_click (f->widget, 300, 300, 3);
  mouse_move (f->widget, 500, 300);
  g_assert_true (trail_covers (f, 400, 300));
  mouse_release (f->widget);
}

static void
test_hiding_insensitivity_or_another_trigger_ends_a_drag (TrailFixture *f, gconstpointer data)
{
  static const char *const properties[] = { "visible", "sensitive", "trigger" };

  for (guint i = 0; i < G_N_ELEMENTS (properties); i++)
    {
      GtkWidget *window = GTK_WIDGET (f->window);

      g_object_set (f->overlay, "hold", TRUE, "lifetime", 50, "visible", TRUE, "sensitive", TRUE,
                    NULL);
      harness_wait_for_frame (window);
      mouse_drag (window, 100, 300, 200, 300);
      g_assert_true (gtk_fx_trail_overlay_get_active (f->overlay));
      g_object_set (f->overlay, properties[i], i < 2 ? FALSE : GTK_FX_TRAIL_TRIGGER_NONE, NULL);
      mouse_move (window, 300, 300);
      WAIT_UNTIL (!gtk_fx_trail_overlay_get_active (f->overlay));
      mouse_release (window);
    }
}

static void
test_drag_goes_on_when_it_comes_back_into_a_popover (TrailFixture *f, gconstpointer data)
{
  GtkWidget *inner =
      g_object_new (GTK_FX_TYPE_TRAIL_OVERLAY, "hold", TRUE, "lifetime", 50, "width-request", 300,
                    "height-request", 200, "child", gtk_button_new (), NULL);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", inner, "pointing-to",
                                     &(GdkRectangle){ 400, 100, 1, 1 }, NULL);
  GtkWidget *anchor = g_object_new (GTK_TYPE_MENU_BUTTON, "popover", popover, NULL);

  gtk_fixed_put (f->board, anchor, 0, 0);
  harness_wait_for_frame (f->widget);
  gtk_popover_popup (GTK_POPOVER (popover));
  harness_wait_for_quiet (popover);
  mouse_drag (popover, 400, 200, 400, 500);
  harness_wait_for_quiet (f->widget);
  mouse_move (popover, 450, 200);
  harness_wait_for_quiet (popover);
  g_assert_true (gtk_fx_trail_overlay_get_active (GTK_FX_TRAIL_OVERLAY (inner)));
  mouse_release (popover);
  WAIT_UNTIL (!gtk_fx_trail_overlay_get_active (GTK_FX_TRAIL_OVERLAY (inner)));
  mouse_move (f->widget, 700, 550);
  gtk_popover_popdown (GTK_POPOVER (popover));
}

static void
test_window_may_close_in_mid_drag (TrailFixture *f, gconstpointer data)
{
  GtkWidget *other = gtk_window_new ();

  mouse_drag (f->widget, 100, 300, 200, 300);
  gtk_window_destroy (f->window);
  gtk_window_present (GTK_WINDOW (other));
  mouse_move (other, 50, 50);
  mouse_release (other);
  gtk_window_destroy (GTK_WINDOW (other));
  WAIT_UNTIL (!f->overlay);
}

static void
test_handler_may_remove_the_overlay_as_a_drag_goes_on (TrailFixture *f, gconstpointer data)
{
  GtkWidget *window = GTK_WIDGET (f->window);

  mouse_drag (window, 100, 300, 200, 300);
  gtk_fx_trail_overlay_clear (f->overlay);
  g_signal_connect_swapped (f->overlay, "notify::active", G_CALLBACK (trail_remove_overlay), f);
  mouse_move (window, 300, 300);
  mouse_move (window, 400, 300);
  mouse_release (window);
  WAIT_UNTIL (!f->overlay);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  trail_add ("/trail-overlay/mouse/drag-leaves-a-trail-and-hover-does-not",
             test_drag_leaves_a_trail_and_hover_does_not);
  trail_add ("/trail-overlay/mouse/trigger-none-ignores-the-mouse-and-makes-no-gl-area",
             test_trigger_none_ignores_the_mouse_and_makes_no_gl_area);
  trail_add ("/trail-overlay/mouse/t1-head-is-on-the-pointer-in-the-next-frame",
             test_t1_head_is_on_the_pointer_in_the_next_frame);
  trail_add ("/trail-overlay/mouse/t5-release-fades-and-then-nothing-ticks",
             test_t5_release_fades_and_then_nothing_ticks);
  trail_add ("/trail-overlay/mouse/still-pointer-fades-and-goes-on-from-there",
             test_still_pointer_fades_and_goes_on_from_there);
  trail_add ("/trail-overlay/mouse/t7-leaving-and-coming-back-draws-no-line",
             test_t7_leaving_and_coming_back_draws_no_line);
  trail_add ("/trail-overlay/mouse/hover-goes-on-through-a-click-and-over-children",
             test_hover_goes_on_through_a_click_and_over_children);
  trail_add ("/trail-overlay/mouse/with-animations-off-only-a-drag-draws",
             test_with_animations_off_only_a_drag_draws);
  trail_add ("/trail-overlay/mouse/t8-head-and-clicks-land-in-a-scrolled-offset-parent",
             test_t8_head_and_clicks_land_in_a_scrolled_offset_parent);
  trail_add ("/trail-overlay/mouse/trail-goes-on-while-a-slider-is-dragged",
             test_trail_goes_on_while_a_slider_is_dragged);
  trail_add ("/trail-overlay/mouse/trail-goes-on-while-a-page-turns",
             test_trail_goes_on_while_a_page_turns);
  trail_add ("/trail-overlay/mouse/release-is-seen-after-the-pressed-child-is-removed",
             test_release_is_seen_after_the_pressed_child_is_removed);
  trail_add ("/trail-overlay/mouse/other-buttons-do-not-end-a-drag",
             test_other_buttons_do_not_end_a_drag);
  trail_add ("/trail-overlay/mouse/hiding-insensitivity-or-another-trigger-ends-a-drag",
             test_hiding_insensitivity_or_another_trigger_ends_a_drag);
  trail_add ("/trail-overlay/mouse/drag-goes-on-when-it-comes-back-into-a-popover",
             test_drag_goes_on_when_it_comes_back_into_a_popover);
  trail_add ("/trail-overlay/mouse/window-may-close-in-mid-drag",
             test_window_may_close_in_mid_drag);
  trail_add ("/trail-overlay/mouse/handler-may-remove-the-overlay-as-a-drag-goes-on",
             test_handler_may_remove_the_overlay_as_a_drag_goes_on);
  return g_test_run ();
}
