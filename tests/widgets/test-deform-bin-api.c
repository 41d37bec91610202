/* The bin as a program sees it: properties, playing, animations off, and its life. */
#include "bin-fixture.h"

static gboolean
is_playing (gpointer deformer)
{
  gboolean playing;

  g_object_get (deformer, "playing", &playing, NULL);
  return playing;
}

static void
test_each_property_starts_at_its_default_and_notifies_once (BinFixture *f, gconstpointer data)
{
  g_assert_cmpuint (harness_check_properties (GTK_FX_TYPE_DEFORM_BIN), ==, 4);
  g_assert_true (GTK_FX_IS_JELLY_DEFORMER (gtk_fx_deform_bin_get_deformer (f->bin)));
}

static void
test_ui_file_sets_it_up_and_it_has_the_size_of_its_child (BinFixture *f, gconstpointer data)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (
      "<interface><object class='GtkFxDeformBin' id='bin'>"
      "  <property name='deformer'><object class='GtkFxJellyDeformer' id='jelly'>"
      "    <property name='interpolation'>bezier</property></object></property>"
      "  <child><object class='GtkBox'><property name='width-request'>77</property>"
      "    <property name='vexpand'>true</property></object></child>"
      "</object></interface>",
      -1);
  GtkWidget *bin = GTK_WIDGET (gtk_builder_get_object (builder, "bin"));
  int width;

  gtk_widget_measure (bin, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint (width, ==, 77);
  g_assert_true (gtk_widget_compute_expand (bin, GTK_ORIENTATION_VERTICAL));
  g_assert_cmpint (gtk_fx_jelly_deformer_get_interpolation (GTK_FX_JELLY_DEFORMER (
                       gtk_fx_deform_bin_get_deformer (GTK_FX_DEFORM_BIN (bin)))),
                   ==, GTK_FX_INTERPOLATION_BEZIER);
}

static void
test_at_rest_there_is_no_tick_and_no_gl (BinFixture *f, gconstpointer data)
{
  harness_wait_for_quiet (f->widget);
  g_assert_null (harness_find (f->widget, GTK_TYPE_GL_AREA));
}

static void
test_it_plays_key_frames_and_then_holds_the_pose_with_no_tick (BinFixture *f, gconstpointer data)
{
  GtkFxDeformer *slide = bin_use (f, slide_new (0.25, 0.5));

  g_object_set (slide, "playing", TRUE, NULL);
  WAIT_UNTIL (!is_playing (slide));
  harness_wait_for_quiet (f->widget);
  g_assert_cmpfloat (bin_get_shift (f, 0, 0), ==, 100);
  g_assert_true (screen_shows (f->widget, 250, 200, (Rgb){ 255, 255, 255 }));
  g_assert_false (screen_shows (f->widget, 650, 200, (Rgb){ 255, 255, 255 }));
}

static void
test_deformer_serves_one_widget_and_keeps_its_pose_for_the_next (BinFixture *f, gconstpointer data)
{
  g_autoptr (GtkFxDeformBin) other =
      GTK_FX_DEFORM_BIN (g_object_ref_sink (gtk_fx_deform_bin_new ()));
  g_autoptr (GtkFxDeformer) slide = g_object_ref (bin_use (f, slide_new (0.25, 1000)));

  g_test_expect_message ("GtkFx", G_LOG_LEVEL_WARNING, "*already serves a GtkFxDeformBin*");
  gtk_fx_deform_bin_set_deformer (other, slide);
  g_test_assert_expected_messages ();

  g_object_set (slide, "time", 500.0, "playing", TRUE, NULL);
  WAIT_UNTIL (screen_shows (f->widget, 220, 200, (Rgb){ 255, 255, 255 }));
  gtk_fx_deform_bin_set_deformer (f->bin, NULL);
  g_assert_false (screen_shows (f->widget, 220, 200, (Rgb){ 255, 255, 255 }));
  harness_wait_for_quiet (f->widget);
  gtk_fx_deform_bin_set_deformer (other, slide);
  g_assert_true (is_playing (slide));
}

static void
test_with_animations_off_a_play_ends_and_a_loop_stands (BinFixture *f, gconstpointer data)
{
  GtkFxDeformer *slide = bin_use (f, slide_new (0.25, 1000));
  guint plays = 0;

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  harness_count (slide, "notify::playing", &plays);
  g_object_set (slide, "playing", TRUE, NULL);
  WAIT_UNTIL (plays == 2);
  g_assert_true (screen_shows (f->widget, 290, 200, (Rgb){ 255, 255, 255 }));

  g_object_set (slide, "loop", TRUE, "time", 500.0, "playing", TRUE, NULL);
  harness_wait_for_quiet (f->widget);
  g_assert_cmpfloat (bin_get_shift (f, 0, 0), ==, 50);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  WAIT_UNTIL (bin_get_shift (f, 0, 0) > 50);
  g_signal_handlers_disconnect_by_data (slide, &plays);
}

static void
test_with_animations_off_a_load_ends_where_it_would_have (BinFixture *f, gconstpointer data)
{
  double shifts[2];

  for (guint run = 0; run < 2; run++)
    {
      GtkFxElasticDeformer *sheet = bin_use (f, gtk_fx_elastic_deformer_new ());

      g_object_set (gtk_settings_get_default (), "gtk-enable-animations", run == 0, NULL);
      gtk_fx_elastic_deformer_pin (sheet, 0, 1, 1, 0);
      gtk_fx_elastic_deformer_add_load (sheet, 0.5, 0.1, 8000, 0);
      bin_wait_for_rest (f);
      shifts[run] = bin_get_shift (f, 0, 0);
      g_assert_true (screen_shows (f->widget, 210, 170, (Rgb){ 255, 255, 255 }));
    }
  g_assert_cmpfloat_with_epsilon (shifts[0], shifts[1], 0.1);
}

static void
test_hiding_ends_a_play_and_one_that_is_not_yet_shown_waits (BinFixture *f, gconstpointer data)
{
  GtkFxDeformer *slide = bin_use (f, slide_new (0.25, 1000));
  guint plays = 0;

  g_object_set (slide, "playing", TRUE, NULL);
  harness_count (slide, "notify::playing", &plays);
  gtk_widget_set_visible (f->widget, FALSE);
  WAIT_UNTIL (plays == 1);
  g_assert_cmpfloat (bin_get_shift (f, 0, 0), ==, 100);

  g_object_set (slide, "playing", TRUE, NULL);
  harness_wait_for_quiet (GTK_WIDGET (f->window));
  g_assert_cmpfloat (bin_get_shift (f, 0, 0), ==, 0);
  gtk_widget_set_visible (f->widget, TRUE);
  WAIT_UNTIL (bin_get_shift (f, 0, 0) > 0);
  g_assert_true (is_playing (slide));
  g_signal_handlers_disconnect_by_data (slide, &plays);
}

static void
remove_bin (BinFixture *f)
{
  gtk_window_set_child (f->window, NULL);
}

static void
test_handler_may_destroy_it_when_a_play_ends (BinFixture *f, gconstpointer data)
{
  GtkFxDeformer *slide = bin_use (f, slide_new (0.25, 0.3));

  g_object_set (slide, "playing", TRUE, NULL);
  g_signal_connect_swapped (slide, "notify::playing", G_CALLBACK (remove_bin), f);
  WAIT_UNTIL (!f->bin);
}

static void
swap_in_jelly (GtkFxDeformBin *bin)
{
  g_autoptr (GtkFxDeformer) jelly = gtk_fx_jelly_deformer_new ();

  g_assert_nonnull (gtk_fx_deform_bin_get_child (bin));
  gtk_fx_deform_bin_set_deformer (bin, jelly);
}

static void
test_end_of_a_play_is_told_only_after_the_bin_has_gone (BinFixture *f, gconstpointer data)
{
  g_autoptr (GtkFxDeformer) slide = g_object_ref (bin_use (f, slide_new (0.25, 1000)));
  guint plays = 0;

  g_object_set (slide, "playing", TRUE, NULL);
  g_signal_connect_object (slide, "notify::playing", G_CALLBACK (swap_in_jelly), f->bin,
                           G_CONNECT_SWAPPED);
  harness_count (slide, "notify::playing", &plays);
  remove_bin (f);
  g_assert_null (f->bin);
  g_assert_cmpuint (plays, ==, 0);
  WAIT_UNTIL (plays == 1);
}

static void
drop_deformer (BinFixture *f)
{
  gtk_fx_deform_bin_set_deformer (f->bin, NULL);
}

static void
test_handler_may_drop_the_deformer_as_it_is_disturbed (BinFixture *f, gconstpointer data)
{
  g_signal_connect_swapped (gtk_fx_deform_bin_get_deformer (f->bin), "changed",
                            G_CALLBACK (drop_deformer), f);
  mouse_drag (f->widget, 300, 300, 400, 300);
  mouse_release (f->widget);
  g_assert_null (gtk_fx_deform_bin_get_deformer (f->bin));
  harness_wait_for_quiet (f->widget);
}

static void
test_child_size_and_deformer_may_change_in_mid_effect (BinFixture *f, gconstpointer data)
{
  const GType types[] = { GTK_FX_TYPE_FLOCK_DEFORMER, GTK_FX_TYPE_JELLY_DEFORMER,
                          GTK_FX_TYPE_REPEL_DEFORMER, GTK_FX_TYPE_ELASTIC_DEFORMER };

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    {
      gtk_fx_deformer_drag (bin_use (f, g_object_new (types[i], NULL)), 150, 150, 220, 170);
      WAIT_UNTIL (bin_get_shift (f, 150, 150) > 5);
      for (int change = 0; change < 4; change++)
        {
          gtk_widget_set_margin_end (f->widget, change == 0 ? 600 : BIN_LEFT);
          gtk_fx_deform_bin_set_child (f->bin, change % 2 == 0 ? NULL : gtk_label_new ("Another"));
          harness_wait_for_frame (f->widget);
        }
      gtk_fx_deformer_release (gtk_fx_deform_bin_get_deformer (f->bin));
      bin_wait_for_rest (f);
      g_assert_cmpfloat (bin_get_shift (f, 150, 150), ==, 0);
    }
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  bin_add ("/deform-bin/api/each-property-starts-at-its-default-and-notifies-once",
           test_each_property_starts_at_its_default_and_notifies_once);
  bin_add ("/deform-bin/api/ui-file-sets-it-up-and-it-has-the-size-of-its-child",
           test_ui_file_sets_it_up_and_it_has_the_size_of_its_child);
  bin_add ("/deform-bin/api/at-rest-there-is-no-tick-and-no-gl",
           test_at_rest_there_is_no_tick_and_no_gl);
  bin_add ("/deform-bin/api/it-plays-key-frames-and-then-holds-the-pose-with-no-tick",
           test_it_plays_key_frames_and_then_holds_the_pose_with_no_tick);
  bin_add ("/deform-bin/api/deformer-serves-one-widget-and-keeps-its-pose-for-the-next",
           test_deformer_serves_one_widget_and_keeps_its_pose_for_the_next);
  bin_add ("/deform-bin/api/with-animations-off-a-play-ends-and-a-loop-stands",
           test_with_animations_off_a_play_ends_and_a_loop_stands);
  bin_add ("/deform-bin/api/with-animations-off-a-load-ends-where-it-would-have",
           test_with_animations_off_a_load_ends_where_it_would_have);
  bin_add ("/deform-bin/api/hiding-ends-a-play-and-one-that-is-not-yet-shown-waits",
           test_hiding_ends_a_play_and_one_that_is_not_yet_shown_waits);
  bin_add ("/deform-bin/api/handler-may-destroy-it-when-a-play-ends",
           test_handler_may_destroy_it_when_a_play_ends);
  bin_add ("/deform-bin/api/end-of-a-play-is-told-only-after-the-bin-has-gone",
           test_end_of_a_play_is_told_only_after_the_bin_has_gone);
  bin_add ("/deform-bin/api/handler-may-drop-the-deformer-as-it-is-disturbed",
           test_handler_may_drop_the_deformer_as_it_is_disturbed);
  bin_add ("/deform-bin/api/child-size-and-deformer-may-change-in-mid-effect",
           test_child_size_and_deformer_may_change_in_mid_effect);
  return g_test_run ();
}
