/* Each transition between two pictures, and what a program does in the middle of one. */
#include "harness.h"
#include "screen.h"

#define WIDTH 320
#define HEIGHT 240
#define FOR_EACH_KIND(f)                                                                           \
  for (int kind = 0; kind <= GTK_FX_TRANSITION_CUSTOM && use_kind (f, kind); kind++)

static const Rgb red = { 255, 0, 0 }, green = { 0, 255, 0 }, blue = { 0, 0, 255 };

typedef struct
{
  GtkWindow *window;
  GtkFxTransitionBin *bin;
  GtkWidget *widget; /* the bin again */
  GtkStack *stack;
  guint n_done, clicks;
} Fixture;

static GtkWidget *
page_new (const char *color)
{
  return g_object_new (GTK_TYPE_LABEL, "label", color, "name", color, "yalign", 0.1, NULL);
}

static void
show (Fixture *f, const char *name)
{
  gtk_stack_set_visible_child_name (f->stack, name);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  g_autoptr (GtkFxLatticeDeformer) slide =
      g_object_new (GTK_FX_TYPE_LATTICE_DEFORMER, "columns", 1, "rows", 1, NULL);
  GtkWidget *button = gtk_button_new_with_label ("Press");

  gtk_fx_lattice_deformer_add_keyframe (slide, 0, (double[]){ 0, 0, 1, 0, 0, 1, 1, 1 }, 8);
  gtk_fx_lattice_deformer_add_keyframe (slide, 1, (double[]){ 1, 0, 2, 0, 1, 1, 2, 1 }, 8);
  mouse_leave ();
  f->stack = GTK_STACK (gtk_stack_new ());
  gtk_stack_add_named (f->stack, page_new ("red"), "red");
  gtk_stack_add_named (f->stack, page_new ("lime"), "lime");
  gtk_stack_add_named (f->stack, page_new ("blue"), "blue");
  gtk_stack_add_named (f->stack, button, "button");
  f->widget = g_object_new (GTK_FX_TYPE_TRANSITION_BIN, "child", f->stack, "deformer", slide,
                            "duration", 100, NULL);
  g_set_weak_pointer (&f->bin, GTK_FX_TRANSITION_BIN (f->widget));
  harness_count (f->bin, "done", &f->n_done);
  harness_count (button, "clicked", &f->clicks);
  f->window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", WIDTH,
                            "default-height", HEIGHT, "child", f->widget, NULL);
  gtk_window_present (f->window);
  WAIT_UNTIL (gtk_widget_get_width (f->widget) > 0);
  harness_wait_for_frame (f->widget);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  gtk_window_destroy (f->window);
  WAIT_UNTIL (!f->bin);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

static void
add_colors (void)
{
  g_autoptr (GtkCssProvider) css = gtk_css_provider_new ();

  gtk_css_provider_load_from_data (
      css, "#red { background: red; } #lime { background: lime; } #blue { background: blue; }", -1);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (css),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
wait_for_end (Fixture *f)
{
  WAIT_UNTIL (!gtk_fx_transition_bin_get_running (f->bin));
  harness_wait_for_frame (f->widget);
}

static gboolean
use_kind (Fixture *f, int kind)
{
  g_test_message ("transition %d", kind);
  gtk_fx_transition_bin_finish (f->bin);
  show (f, "red");
  gtk_fx_transition_bin_set_transition (f->bin, kind);
  wait_for_end (f);
  f->n_done = 0;
  return TRUE;
}

static void
begin_held (Fixture *f, gboolean forward, const char *name, double progress)
{
  gtk_fx_transition_bin_begin (f->bin, forward);
  show (f, name);
  gtk_fx_transition_bin_set_progress (f->bin, progress);
}

static Shot *
shoot_at (Fixture *f, double progress)
{
  gtk_fx_transition_bin_set_progress (f->bin, progress);
  return shot_take (f->widget);
}

static double
get_share (const Shot *shot, Rgb color)
{
  int count = 0;

  for (int i = 0; i < shot->width * shot->height; i++)
    count += rgb_difference (shot->pixels[i], color) < 100;
  return (double) count / (shot->width * shot->height);
}

static void
test_each_goes_from_the_old_picture_to_the_live_child (Fixture *f, gconstpointer data)
{
  for (int forward = 0; forward < 2; forward++)
    FOR_EACH_KIND (f)
    {
      g_autoptr (Shot) old = shot_take (f->widget);

      begin_held (f, forward, "blue", 0);

      g_autoptr (Shot) first = shot_take (f->widget);
      g_autoptr (Shot) middle = shoot_at (f, 0.4);
      g_autoptr (Shot) last = shoot_at (f, 1);

      gtk_fx_transition_bin_finish (f->bin);
      wait_for_end (f);

      g_autoptr (Shot) live = shot_take (f->widget);

      g_assert_cmpint (shot_count_differences (old, first, 1), ==, 0);
      g_assert_cmpint (shot_count_differences (live, last, 1), ==, 0);
      g_assert_cmpint (shot_count_differences (middle, old, 30), >, WIDTH * HEIGHT / 50);
      g_assert_cmpint (shot_count_differences (middle, live, 30), >, WIDTH * HEIGHT / 50);
      g_assert_cmpfloat (get_share (live, blue), >, 0.95);
      g_assert_cmpuint (f->n_done, ==, 1);
    }
}

static void
test_new_content_may_come_late (Fixture *f, gconstpointer data)
{
  FOR_EACH_KIND (f)
  {
    begin_held (f, TRUE, "red", 0.8);
    harness_wait_for_quiet (f->widget);
    show (f, "lime");
    harness_wait_for_quiet (f->widget);

    g_autoptr (Shot) shot = shot_take (f->widget);

    g_assert_cmpfloat (get_share (shot, green), >, 0.3);
  }
}

static void
test_second_begin_goes_on_from_the_screen (Fixture *f, gconstpointer data)
{
  FOR_EACH_KIND (f)
  {
    begin_held (f, TRUE, "blue", 0.4);

    g_autoptr (Shot) before = shot_take (f->widget);

    begin_held (f, TRUE, "lime", 0);

    g_autoptr (Shot) after = shot_take (f->widget);

    g_assert_cmpint (shot_count_differences (before, after, 1), ==, 0);
    gtk_fx_transition_bin_finish (f->bin);
    wait_for_end (f);
    g_assert_cmpuint (f->n_done, ==, 2);
  }
}

static void
test_cancel_goes_back_and_never_shows_the_wrong_page (Fixture *f, gconstpointer data)
{
  begin_held (f, TRUE, "blue", 0.9);
  harness_wait_for_frame (f->widget);
  gtk_fx_transition_bin_cancel (f->bin);
  show (f, "red");

  g_autoptr (Shot) shot = shot_take (f->widget);

  g_assert_cmpfloat (get_share (shot, blue), >, 0.2);
  wait_for_end (f);
  g_assert_true (screen_shows (f->widget, 300, 220, red));
  g_assert_cmpfloat (gtk_fx_transition_bin_get_progress (f->bin), ==, 0);
  g_assert_cmpuint (f->n_done, ==, 1);
}

static void
test_curl_leaves_from_the_side_where_reading_ends (Fixture *f, gconstpointer data)
{
  for (int rtl = 0; rtl < 2; rtl++)
    {
      use_kind (f, GTK_FX_TRANSITION_CURL);
      gtk_widget_set_direction (f->widget, rtl ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR);
      begin_held (f, TRUE, "blue", 0.3);

      g_autoptr (Shot) shot = shot_take (f->widget);

      g_assert_cmpint (rgb_difference (shot_at (shot, rtl ? 3 : WIDTH - 4, HEIGHT - 4), blue), <,
                       100);
      g_assert_cmpint (rgb_difference (shot_at (shot, rtl ? WIDTH - 4 : 3, HEIGHT - 4), red), <,
                       100);
    }
}

static void
test_zoom_and_genie_end_in_the_origin (Fixture *f, gconstpointer data)
{
  for (int kind = GTK_FX_TRANSITION_ZOOM; kind <= GTK_FX_TRANSITION_GENIE; kind++)
    {
      use_kind (f, kind);
      gtk_fx_transition_bin_set_origin (f->bin, &(GdkRectangle){ 240, 180, 60, 45 });
      begin_held (f, FALSE, "blue", 0.85);

      g_autoptr (Shot) shot = shot_take (f->widget);

      g_assert_cmpint (shot_at (shot, 265, 195).red, >, 100);
      g_assert_cmpint (shot_at (shot, 100, 100).red, ==, 0);
    }
}

static void
test_hidden_or_with_animations_off_it_ends_at_once (Fixture *f, gconstpointer data)
{
  gpointer objects[] = { gtk_settings_get_default (), f->bin };
  const char *properties[] = { "gtk-enable-animations", "visible" };

  for (guint i = 0; i < G_N_ELEMENTS (objects); i++)
    {
      g_object_set (objects[i], properties[i], FALSE, NULL);
      gtk_fx_transition_bin_begin (f->bin, TRUE);
      g_assert_false (gtk_fx_transition_bin_get_running (f->bin));
      WAIT_UNTIL (f->n_done == i + 1);
      g_object_set (objects[i], properties[i], TRUE, NULL);
    }
  harness_wait_for_frame (f->widget);
  begin_held (f, TRUE, "blue", 0.5);
  gtk_widget_set_visible (f->widget, FALSE);
  WAIT_UNTIL (f->n_done == 3);
}

static void
test_input_belongs_to_the_new_content_from_the_start (Fixture *f, gconstpointer data)
{
  begin_held (f, TRUE, "button", 0);
  harness_wait_for_frame (f->widget);
  mouse_click (f->widget, 100, 100, GDK_BUTTON_PRIMARY);
  g_assert_cmpuint (f->clicks, ==, 1);
  g_assert_true (gtk_window_get_focus (f->window) == gtk_stack_get_visible_child (f->stack));
  g_assert_true (screen_shows (f->widget, 100, 100, red));
}

static void
test_at_rest_it_has_no_area_and_no_frames (Fixture *f, gconstpointer data)
{
  g_assert_null (harness_find (f->widget, GTK_TYPE_GL_AREA));
  gtk_fx_transition_bin_begin (f->bin, TRUE);
  show (f, "blue");
  WAIT_UNTIL (f->n_done == 1 && !harness_find (f->widget, GTK_TYPE_GL_AREA));
  harness_wait_for_quiet (f->widget);
  g_assert_true (screen_shows (f->widget, 100, 100, blue));
}

static void
test_with_no_duration_it_ends_at_once (Fixture *f, gconstpointer data)
{
  g_object_set (f->bin, "transition", GTK_FX_TRANSITION_GENIE, "duration", 0, NULL);
  gtk_fx_transition_bin_begin (f->bin, TRUE);
  g_assert_false (gtk_fx_transition_bin_get_running (f->bin));
}

static void
test_old_picture_outlasts_a_gl_area_in_it (Fixture *f, gconstpointer data)
{
  GtkPageFlip *book = GTK_PAGE_FLIP (gtk_page_flip_new ());

  gtk_page_flip_append (book, page_new ("red"));
  gtk_page_flip_append (book, page_new ("blue"));
  gtk_fx_transition_bin_set_child (f->bin, GTK_WIDGET (book));
  harness_wait_for_frame (f->widget);
  gtk_page_flip_set_progress (book, 0.2);
  harness_wait_for_quiet (f->widget);

  g_autoptr (Shot) before = shot_take (f->widget);

  gtk_fx_transition_bin_begin (f->bin, TRUE);
  gtk_fx_transition_bin_set_child (f->bin, page_new ("lime"));
  gtk_fx_transition_bin_set_progress (f->bin, 0);
  harness_wait_for_frame (f->widget);

  g_autoptr (Shot) after = shot_take (f->widget);

  g_assert_cmpint (shot_count_differences (before, after, 1), ==, 0);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  add_colors ();
  add ("/transition-bin/each-goes-from-the-old-picture-to-the-live-child",
       test_each_goes_from_the_old_picture_to_the_live_child);
  add ("/transition-bin/old-picture-outlasts-a-gl-area-in-it",
       test_old_picture_outlasts_a_gl_area_in_it);
  add ("/transition-bin/new-content-may-come-late", test_new_content_may_come_late);
  add ("/transition-bin/second-begin-goes-on-from-the-screen",
       test_second_begin_goes_on_from_the_screen);
  add ("/transition-bin/cancel-goes-back-and-never-shows-the-wrong-page",
       test_cancel_goes_back_and_never_shows_the_wrong_page);
  add ("/transition-bin/curl-leaves-from-the-side-where-reading-ends",
       test_curl_leaves_from_the_side_where_reading_ends);
  add ("/transition-bin/zoom-and-genie-end-in-the-origin", test_zoom_and_genie_end_in_the_origin);
  add ("/transition-bin/hidden-or-with-animations-off-it-ends-at-once",
       test_hidden_or_with_animations_off_it_ends_at_once);
  add ("/transition-bin/input-belongs-to-the-new-content-from-the-start",
       test_input_belongs_to_the_new_content_from_the_start);
  add ("/transition-bin/at-rest-it-has-no-area-and-no-frames",
       test_at_rest_it_has_no_area_and_no_frames);
  add ("/transition-bin/with-no-duration-it-ends-at-once", test_with_no_duration_it_ends_at_once);
  return g_test_run ();
}
