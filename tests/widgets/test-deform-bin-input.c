/* The mouse on the deformer of a bin. */
#include "bin-fixture.h"

#include <math.h>

static void
click_in_place (BinFixture *f)
{
  mouse_press (f->widget);
  mouse_release (f->widget);
}

static void
test_at_rest_a_button_is_clicked_and_nothing_moves (BinFixture *f, gconstpointer data)
{
  guint changes = 0;

  harness_count (gtk_fx_deform_bin_get_deformer (f->bin), "changed", &changes);
  mouse_click (f->widget, ON_BUTTON, 1);
  harness_wait_for_quiet (f->widget);
  g_assert_cmpuint (f->clicks, ==, 1);
  g_assert_cmpuint (changes, ==, 0);
}

static void
test_briefest_click_pokes_it (BinFixture *f, gconstpointer data)
{
  mouse_click (f->widget, 300, 300, 1);
  WAIT_UNTIL (fabs (bin_get_shift (f, 140, 150)) > 0.3);
  bin_wait_for_rest (f);
  g_assert_cmpfloat (bin_get_shift (f, 140, 150), ==, 0);
}

static void
test_drag_pulls_the_point_that_was_pressed (BinFixture *f, gconstpointer data)
{
  mouse_drag (f->widget, 300, 300, 370, 300);
  bin_wait_for_rest (f);
  g_assert_cmpfloat_with_epsilon (bin_get_shift (f, 100, 150), 70, 4);
  mouse_release (f->widget);
  WAIT_UNTIL (bin_get_shift (f, 100, 150) < -5);
}

static void
test_drag_that_starts_on_a_button_does_not_click_it (BinFixture *f, gconstpointer data)
{
  mouse_drag (f->widget, ON_BUTTON, 580, 425);
  WAIT_UNTIL (bin_get_shift (f, 350, 275) > 20);
  mouse_release (f->widget);
  bin_wait_for_rest (f);
  g_assert_cmpuint (f->clicks, ==, 0);
}

static void
test_picture_can_be_taken_where_it_reaches_beyond_the_bin (BinFixture *f, gconstpointer data)
{
  GtkFxElasticDeformer *sheet = bin_use (f, gtk_fx_elastic_deformer_new ());

  for (int i = 0; i < 10; i++)
    gtk_fx_elastic_deformer_add_load (sheet, 0.05 + 0.1 * i, 0.5, 14000, 0);
  bin_wait_for_rest (f);

  double before = bin_get_shift (f, 380, 150);
  int x = (int) (BIN_LEFT + 380 + before);

  g_assert_cmpint (x, >, BIN_LEFT + BIN_WIDTH + 20);
  mouse_drag (f->widget, x, 300, x + 50, 300);
  bin_wait_for_rest (f);
  g_assert_cmpfloat_with_epsilon (bin_get_shift (f, 380, 150), before + 50, 10);
  mouse_release (f->widget);
}

static void
test_press_that_outlasts_the_bend_leaves_nothing_active (BinFixture *f, gconstpointer data)
{
  mouse_drag (f->widget, 300, 300, 370, 300);
  mouse_release (f->widget);
  WAIT_UNTIL (bin_get_shift (f, 100, 150) < -5);
  mouse_press (f->widget);
  gtk_fx_deform_bin_set_deformer (f->bin, NULL);
  harness_wait_for_frame (f->widget);
  mouse_release (f->widget);
  g_assert_false (gtk_widget_get_state_flags (f->widget) & GTK_STATE_FLAG_ACTIVE);
  mouse_click (f->widget, ON_BUTTON, 1);
  g_assert_cmpuint (f->clicks, ==, 1);
}

static void
test_button_under_a_lens_works_while_the_rest_still_swings (BinFixture *f, gconstpointer data)
{
  bin_use (f, g_object_new (GTK_FX_TYPE_REPEL_DEFORMER, "frequency", 1.0, "damping", 0.2, NULL));
  mouse_move (f->widget, ON_BUTTON);
  WAIT_UNTIL (bin_get_shift (f, 250, 275) < -10);
  click_in_place (f);
  g_assert_cmpuint (f->clicks, ==, 1);
}

static void
test_with_animations_off_a_book_around_it_takes_the_drag (BinFixture *f, gconstpointer data)
{
  g_autoptr (GtkWidget) bin = g_object_ref (f->widget);
  GtkPageFlip *book = GTK_PAGE_FLIP (gtk_page_flip_new ());

  gtk_window_set_child (f->window, GTK_WIDGET (book));
  g_object_set (bin, "margin-start", 0, "margin-end", 0, NULL);
  gtk_page_flip_append (book, bin);
  gtk_page_flip_append (book, gtk_label_new ("Next"));
  harness_wait_for_frame (bin);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  mouse_drag (GTK_WIDGET (book), 650, 250, 50, 250);
  mouse_release (GTK_WIDGET (book));
  g_assert_cmpuint (gtk_page_flip_get_page (book), ==, 1);
}

static void
test_slider_keeps_its_own_drag (BinFixture *f, gconstpointer data)
{
  GtkWidget *slider = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 100, 1);

  gtk_fx_deform_bin_set_child (f->bin, slider);
  harness_wait_for_frame (f->widget);
  mouse_drag (f->widget, 300, 300, 500, 300);
  harness_wait_for_quiet (f->widget);
  g_assert_cmpfloat (gtk_range_get_value (GTK_RANGE (slider)), >, 70);
  g_assert_cmpfloat (bin_get_shift (f, 100, 150), ==, 0);
  mouse_release (f->widget);
}

static void
test_hover_moves_a_lens_but_no_jelly (BinFixture *f, gconstpointer data)
{
  mouse_move (f->widget, 300, 300);
  harness_wait_for_quiet (f->widget);
  g_assert_cmpfloat (bin_get_shift (f, 150, 150), ==, 0);

  bin_use (f, gtk_fx_repel_deformer_new ());
  WAIT_UNTIL (bin_get_shift (f, 150, 150) > 20);
  mouse_leave ();
  WAIT_UNTIL (bin_get_shift (f, 150, 150) == 0);
}

static void
test_it_lets_go_when_it_stops_being_interactive (BinFixture *f, gconstpointer data)
{
  mouse_drag (f->widget, 300, 300, 370, 300);
  WAIT_UNTIL (bin_get_shift (f, 100, 150) > 30);
  gtk_fx_deform_bin_set_interactive (f->bin, FALSE);
  WAIT_UNTIL (bin_get_shift (f, 100, 150) == 0);
  mouse_release (f->widget);

  mouse_drag (f->widget, 300, 300, 370, 300);
  harness_wait_for_quiet (f->widget);
  g_assert_cmpfloat (bin_get_shift (f, 100, 150), ==, 0);
  mouse_release (f->widget);
}

static void
test_with_animations_off_it_ignores_a_drag (BinFixture *f, gconstpointer data)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  mouse_drag (f->widget, ON_BUTTON, 580, 425);
  harness_wait_for_quiet (f->widget);
  g_assert_cmpfloat (bin_get_shift (f, 350, 275), ==, 0);
  mouse_release (f->widget);
  g_assert_cmpuint (f->clicks, ==, 1);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  bin_add ("/deform-bin/input/at-rest-a-button-is-clicked-and-nothing-moves",
           test_at_rest_a_button_is_clicked_and_nothing_moves);
  bin_add ("/deform-bin/input/briefest-click-pokes-it", test_briefest_click_pokes_it);
  bin_add ("/deform-bin/input/drag-pulls-the-point-that-was-pressed",
           test_drag_pulls_the_point_that_was_pressed);
  bin_add ("/deform-bin/input/drag-that-starts-on-a-button-does-not-click-it",
           test_drag_that_starts_on_a_button_does_not_click_it);
  bin_add ("/deform-bin/input/picture-can-be-taken-where-it-reaches-beyond-the-bin",
           test_picture_can_be_taken_where_it_reaches_beyond_the_bin);
  bin_add ("/deform-bin/input/press-that-outlasts-the-bend-leaves-nothing-active",
           test_press_that_outlasts_the_bend_leaves_nothing_active);
  bin_add ("/deform-bin/input/button-under-a-lens-works-while-the-rest-still-swings",
           test_button_under_a_lens_works_while_the_rest_still_swings);
  bin_add ("/deform-bin/input/with-animations-off-a-book-around-it-takes-the-drag",
           test_with_animations_off_a_book_around_it_takes_the_drag);
  bin_add ("/deform-bin/input/slider-keeps-its-own-drag", test_slider_keeps_its_own_drag);
  bin_add ("/deform-bin/input/hover-moves-a-lens-but-no-jelly",
           test_hover_moves_a_lens_but_no_jelly);
  bin_add ("/deform-bin/input/it-lets-go-when-it-stops-being-interactive",
           test_it_lets_go_when_it_stops_being_interactive);
  bin_add ("/deform-bin/input/with-animations-off-it-ignores-a-drag",
           test_with_animations_off_it_ignores_a_drag);
  return g_test_run ();
}
