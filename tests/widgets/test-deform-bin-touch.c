/* A finger on a bin, and a bin in a scroller. */
#include "bin-fixture.h"
#include "touch.h"

static void
test_tap_clicks_a_button (BinFixture *f, gconstpointer data)
{
  touch_tap (f->widget, ON_BUTTON);
  g_assert_cmpuint (f->clicks, ==, 1);
}

static void
test_finger_pulls_and_a_cancel_lets_go (BinFixture *f, gconstpointer data)
{
  touch_down (f->widget, 300, 300);
  touch_move (f->widget, 370, 300, 200);
  WAIT_UNTIL (bin_get_shift (f, 100, 150) > 60);
  touch_send (f->widget, "cancel %u", touch_time (10));
  WAIT_UNTIL (bin_get_shift (f, 100, 150) == 0);
  touch_tap (f->widget, ON_BUTTON);
  g_assert_cmpuint (f->clicks, ==, 1);
}

static void
test_second_finger_leaves_the_first_its_hold (BinFixture *f, gconstpointer data)
{
  touch_down (f->widget, 300, 300);
  touch_move (f->widget, 370, 300, 200);
  touch_send (f->widget, "down %u 450 200 1", touch_time (10));
  touch_send (f->widget, "up %u 1", touch_time (50));
  bin_wait_for_rest (f);
  g_assert_cmpfloat (bin_get_shift (f, 100, 150), >, 60);
  touch_up (f->widget, 100);
  WAIT_UNTIL (bin_get_shift (f, 100, 150) == 0);
}

static void
test_tap_reaches_the_pinned_part_of_a_loaded_sheet (BinFixture *f, gconstpointer data)
{
  GtkFxElasticDeformer *sheet = bin_use (f, gtk_fx_elastic_deformer_new ());

  gtk_fx_elastic_deformer_pin (sheet, 0.7, 0, 0.3, 1);
  gtk_fx_elastic_deformer_add_load (sheet, 0.1, 0.5, 9000, 0);
  bin_wait_for_rest (f);
  g_assert_cmpfloat (bin_get_shift (f, 40, 150), >, 5);
  touch_tap (f->widget, ON_BUTTON);
  g_assert_cmpuint (f->clicks, ==, 1);
}

static void
test_lens_follows_a_finger_until_it_lifts (BinFixture *f, gconstpointer data)
{
  bin_use (f, gtk_fx_repel_deformer_new ());
  touch_down (f->widget, 300, 300);
  WAIT_UNTIL (bin_get_shift (f, 150, 150) > 20);
  touch_up (f->widget, 100);
  WAIT_UNTIL (bin_get_shift (f, 150, 150) == 0);
}

static void
test_in_a_scroll_area_a_finger_scrolls_along_it_and_pulls_across_it (BinFixture *f,
                                                                     gconstpointer data)
{
  g_autoptr (GtkWidget) bin = g_object_ref (f->widget);
  GtkWidget *area =
      g_object_new (GTK_FX_TYPE_SCROLL_AREA, "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
  GtkAdjustment *down = gtk_fx_scroll_area_get_vadjustment (GTK_FX_SCROLL_AREA (area));

  gtk_window_set_child (f->window, area);
  g_object_set (bin, "margin-bottom", 2000, "height-request", BIN_HEIGHT, NULL);
  g_object_set (area, "child", bin, NULL);
  harness_wait_for_frame (bin);

  touch_down (bin, 300, 300);
  touch_move (bin, 370, 300, 200);
  WAIT_UNTIL (bin_get_shift (f, 100, 150) > 60);
  touch_up (bin, 200);
  bin_wait_for_rest (f);

  touch_down (bin, 300, 300);
  touch_move (bin, 300, 200, 200);
  WAIT_UNTIL (gtk_adjustment_get_value (down) > 50);
  WAIT_UNTIL (bin_get_shift (f, 140, 150) == 0);
  touch_up (bin, 200);
}

static void
test_it_lets_go_of_a_finger_that_a_scroller_in_it_takes (BinFixture *f, gconstpointer data)
{
  const GType scrollers[] = { GTK_TYPE_SCROLLED_WINDOW, GTK_FX_TYPE_SCROLL_AREA };

  for (guint i = 0; i < G_N_ELEMENTS (scrollers); i++)
    {
      GtkWidget *content = g_object_new (GTK_TYPE_LABEL, "height-request", 2000, NULL);
      GtkWidget *scroller = g_object_new (scrollers[i], "child", content, NULL);
      GtkScrollable *viewport = GTK_SCROLLABLE (gtk_widget_get_parent (content));

      gtk_fx_deform_bin_set_child (f->bin, scroller);
      harness_wait_for_frame (f->widget);
      touch_down (f->widget, 300, 400);
      touch_move (f->widget, 300, 200, 200);
      bin_wait_for_rest (f);
      g_assert_cmpfloat (gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (viewport)), >,
                         150);
      g_assert_cmpfloat (bin_get_shift (f, 140, 250), ==, 0);
      touch_up (f->widget, 500);
    }
}

/* GTK picks again where a finger last was. Its motion controller takes that finger's leaving for the
 * mouse's, and then reports no other. */
static void
test_lens_loses_a_mouse_that_leaves_after_a_finger (BinFixture *f, gconstpointer data)
{
  bin_use (f, gtk_fx_repel_deformer_new ());
  touch_tap (f->widget, ON_BUTTON);
  bin_wait_for_rest (f);
  gtk_widget_set_margin_bottom (f->widget, gtk_widget_get_margin_bottom (f->widget) + 150);
  touch_send (f->widget, "move %u 400 250", touch_time (100));
  gtk_widget_set_visible (f->button, FALSE);
  touch_send (f->widget, "move %u 350 250", touch_time (100));
  bin_wait_for_rest (f);
  g_assert_cmpfloat (bin_get_shift (f, 200, 100), >, 1);

  touch_send (f->widget, "move %u 50 300", touch_time (100));
  bin_wait_for_rest (f);
  g_assert_cmpfloat (bin_get_shift (f, 200, 100), ==, 0);
  g_assert_false (gtk_widget_get_state_flags (f->widget) & GTK_STATE_FLAG_PRELIGHT);
}

int
main (int argc, char **argv)
{
  touch_start ();
  harness_init (&argc, &argv);
  bin_add ("/deform-bin/touch/tap-clicks-a-button", test_tap_clicks_a_button);
  bin_add ("/deform-bin/touch/finger-pulls-and-a-cancel-lets-go",
           test_finger_pulls_and_a_cancel_lets_go);
  bin_add ("/deform-bin/touch/second-finger-leaves-the-first-its-hold",
           test_second_finger_leaves_the_first_its_hold);
  bin_add ("/deform-bin/touch/tap-reaches-the-pinned-part-of-a-loaded-sheet",
           test_tap_reaches_the_pinned_part_of_a_loaded_sheet);
  bin_add ("/deform-bin/touch/lens-follows-a-finger-until-it-lifts",
           test_lens_follows_a_finger_until_it_lifts);
  bin_add ("/deform-bin/touch/in-a-scroll-area-a-finger-scrolls-along-it-and-pulls-across-it",
           test_in_a_scroll_area_a_finger_scrolls_along_it_and_pulls_across_it);
  bin_add ("/deform-bin/touch/it-lets-go-of-a-finger-that-a-scroller-in-it-takes",
           test_it_lets_go_of_a_finger_that_a_scroller_in_it_takes);
  bin_add ("/deform-bin/touch/lens-loses-a-mouse-that-leaves-after-a-finger",
           test_lens_loses_a_mouse_that_leaves_after_a_finger);

  int status = g_test_run ();

  touch_stop ();
  return status;
}
