/* What an application does with a bin: a deformer of its own, a .ui file, a shake, a moved card. */
#include "bin-fixture.h"

/* Slides right by its progress times `reach`, and by as much as it is dragged. */
G_DECLARE_FINAL_TYPE (TestSlide, test_slide, TEST, SLIDE, GtkFxDeformer)

struct _TestSlide
{
  GtkFxDeformer parent_instance;
  double reach, dragged, shrunk;
  guint n_maps, n_releases;
};

G_DEFINE_FINAL_TYPE (TestSlide, test_slide, GTK_FX_TYPE_DEFORMER)

static void
slide_map (GtkFxDeformer *deformer, double x, double y, double *mapped_x, double *mapped_y)
{
  TestSlide *self = TEST_SLIDE (deformer);
  double progress = gtk_fx_deformer_get_progress (deformer);

  self->n_maps++;
  *mapped_x = (1 - self->shrunk) * x + self->dragged + (progress > 0 ? progress * self->reach : 0);
  *mapped_y = (1 - self->shrunk) * y;
}

static void
slide_drag (GtkFxDeformer *deformer, double rest_x, double rest_y, double x, double y)
{
  TEST_SLIDE (deformer)->dragged = x - rest_x;
}

static void
slide_release (GtkFxDeformer *deformer)
{
  TEST_SLIDE (deformer)->n_releases++;
}

static void
test_slide_class_init (TestSlideClass *klass)
{
  GTK_FX_DEFORMER_CLASS (klass)->map = slide_map;
  GTK_FX_DEFORMER_CLASS (klass)->drag = slide_drag;
  GTK_FX_DEFORMER_CLASS (klass)->release = slide_release;
}

static void
test_slide_init (TestSlide *self)
{
  self->reach = 100;
}

static TestSlide *
use_slide (BinFixture *f)
{
  return bin_use (f, g_object_new (test_slide_get_type (), NULL));
}

static void
assert_shifted (BinFixture *f, const Shot *flat, int shift)
{
  g_autoptr (Shot) shot = shot_take (f->widget);

  for (int x = BIN_LEFT + 10; x < BIN_LEFT + BIN_WIDTH; x += RAMP_PERIOD)
    g_assert_cmpint (rgb_difference (shot_at (shot, x + shift, 205), shot_at (flat, x, 205)), <=,
                     1);
}

static void
test_own_deformer_follows_its_progress_and_is_sampled_sparsely (BinFixture *f, gconstpointer data)
{
  g_autoptr (Shot) flat = shot_take (f->widget);
  TestSlide *slide = use_slide (f);

  slide->n_maps = 0;
  g_object_set (slide, "progress", 0.5, NULL);
  assert_shifted (f, flat, 50);
  harness_wait_for_quiet (f->widget);
  g_assert_cmpuint (slide->n_maps, <, 1200);

  mouse_click (f->widget, 640, 425, GDK_BUTTON_PRIMARY);
  g_assert_cmpuint (f->clicks, ==, 1);

  slide->reach = 60;
  gtk_fx_deformer_changed (GTK_FX_DEFORMER (slide));
  assert_shifted (f, flat, 30);
}

static void
test_own_deformer_takes_drags (BinFixture *f, gconstpointer data)
{
  g_autoptr (Shot) flat = shot_take (f->widget);
  TestSlide *slide = use_slide (f);

  mouse_drag (f->widget, 300, 250, 370, 250);
  assert_shifted (f, flat, 70);
  mouse_release (f->widget);
  g_assert_cmpuint (slide->n_releases, ==, 1);
}

static void
test_wild_answer_costs_one_warning_and_the_child_shows (BinFixture *f, gconstpointer data)
{
  static const double answers[] = { NAN, INFINITY, 1e30 };
  g_autoptr (Shot) flat = shot_take (f->widget);

  for (guint i = 0; i < G_N_ELEMENTS (answers); i++)
    {
      TestSlide *slide = use_slide (f);

      slide->reach = answers[i];
      g_test_expect_message ("GtkFx", G_LOG_LEVEL_WARNING, "TestSlide maps *");
      for (int step = 1; step <= 3; step++)
        {
          g_object_set (slide, "progress", step / 3.0, NULL);
          assert_shifted (f, flat, 0);
        }
      g_test_assert_expected_messages ();
    }
}

static void
test_shrinking_into_the_corner_is_no_failure (BinFixture *f, gconstpointer data)
{
  TestSlide *slide = use_slide (f);

  harness_wait_for_quiet (f->widget);
  for (int shrunk = 1; shrunk >= 0; shrunk--)
    {
      slide->shrunk = shrunk;
      gtk_fx_deformer_changed (GTK_FX_DEFORMER (slide));
      g_assert_cmpint (screen_shows (f->widget, 400, 300, (Rgb){ 255, 255, 255 }), ==, shrunk);
    }
}

static GtkBuilder *
build (const char *class, const char *inside, GError **error)
{
  g_autofree char *text = g_strdup_printf (
      "<interface><object class='%s' id='it'>%s</object></interface>", class, inside);
  GtkBuilder *builder = gtk_builder_new ();

  gtk_builder_add_from_string (builder, text, -1, error);
  return builder;
}

static GtkFxDeformer *
use_built (BinFixture *f, const char *class, const char *inside)
{
  g_autoptr (GtkBuilder) builder = build (class, inside, NULL);

  return bin_use (f, GTK_FX_DEFORMER (g_object_ref (gtk_builder_get_object (builder, "it"))));
}

static void
test_ui_file_holds_key_frames_bones_and_pins (BinFixture *f, gconstpointer data)
{
  g_object_set (
      use_built (f, "GtkFxLatticeDeformer",
                 "<keyframes><keyframe time='0'>0 0 1 0 0 1 1 1</keyframe>"
                 "<keyframe time='2'>0.5,0  1.5,0\r\n0.5,1  1.5,1</keyframe></keyframes>"
                 "<property name='columns'>1</property><property name='rows'>1</property>"),
      "progress", 1.0, NULL);
  g_assert_cmpfloat_with_epsilon (bin_get_shift (f, 100, 100), BIN_WIDTH / 2.0, 0.01);

  g_object_set (use_built (f, "GtkFxArmatureDeformer",
                           "<bones><bone parent='-1' x0='0.5' y0='1' x1='0.5' y1='0'/></bones>"
                           "<keyframes><keyframe bone='0' time='0' degrees='0'/>"
                           "<keyframe bone='0' time='1' degrees='30'/></keyframes>"),
                "progress", 1.0, NULL);
  g_assert_cmpfloat_with_epsilon (fabs (bin_get_shift (f, 200, 0)), BIN_HEIGHT / 2.0, 0.5);

  use_built (f, "GtkFxElasticDeformer",
             "<pins><pin x='0' y='0' width='0.1' height='1'/></pins>"
             "<loads><load x='1' y='0.5' fx='1000' fy='0'/></loads>");
  bin_wait_for_rest (f);
  g_assert_cmpfloat_with_epsilon (bin_get_shift (f, 0, 150), 0, 0.01);
  g_assert_cmpfloat (bin_get_shift (f, 400, 150), >, 1);
}

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

/* GtkBuilder leaks its own records of the tags that are open when any custom tag has an error. */
static void
build_faulty (const char *class, const char *inside, GError **error)
{
#ifdef __SANITIZE_ADDRESS__
  __lsan_disable ();
#endif
  g_object_unref (build (class, inside, error));
#ifdef __SANITIZE_ADDRESS__
  __lsan_enable ();
#endif
}

static void
test_mistake_in_a_ui_file_is_named (BinFixture *f, gconstpointer data)
{
  static const char *const cases[][3] = {
    { "GtkFxLatticeDeformer", "<keyframes><keyframe time='soon'/></keyframes>", "soon" },
    { "GtkFxElasticDeformer", "<pins><pin x='0' y='0' width='1'/></pins>", "height" },
    { "GtkFxArmatureDeformer", "<bones><joint/></bones>", "joint" },
    { "GtkFxMorph", "<lines><pair source='0 0 1' target='0 0 1 1'/></lines>", "source" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      build_faulty (cases[i][0], cases[i][1], &error);
      g_assert_nonnull (error);
      g_assert_nonnull (strstr (error->message, cases[i][2]));
    }
}

static int
find_left_edge (BinFixture *f)
{
  g_autoptr (Shot) shot = shot_take (f->widget);
  int x = 0;

  while (rgb_difference (shot_at (shot, x, 205), (Rgb){ 255, 255, 255 }) == 0)
    x++;
  return x;
}

static void
test_shake_swings_both_ways_and_ends_in_place (BinFixture *f, gconstpointer data)
{
  int least = BIN_LEFT, most = BIN_LEFT;

  gtk_fx_deform_bin_shake (f->bin);
  for (int frame = 0; frame < 10; frame++)
    {
      int edge = find_left_edge (f);

      least = MIN (least, edge);
      most = MAX (most, edge);
    }
  g_assert_cmpint (least, <, BIN_LEFT - 4);
  g_assert_cmpint (most, >, BIN_LEFT + 4);
  harness_wait_for_quiet (f->widget);
  g_assert_cmpint (find_left_edge (f), ==, BIN_LEFT);

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  gtk_fx_deform_bin_shake (f->bin);
  for (int frame = 0; frame < 3; frame++)
    g_assert_cmpint (find_left_edge (f), ==, BIN_LEFT);
}

static double
move_right (BinFixture *f, int from)
{
  gint64 start = g_get_monotonic_time ();
  double lag = 0;

  /* At 600 px/s, however long a frame takes. */
  for (int x = from; x < from + 90;)
    {
      x = from + (int) MIN ((g_get_monotonic_time () - start) * 600 / G_USEC_PER_SEC, 90);
      g_object_set (f->bin, "margin-start", BIN_LEFT + x, "margin-end", BIN_LEFT - x, NULL);
      harness_wait_for_frame (f->widget);
      lag = MIN (lag, bin_get_shift (f, 200, 150));
    }
  return lag;
}

static void
test_moved_card_lags_only_if_it_follows_motion (BinFixture *f, gconstpointer data)
{
  bin_use (f, g_object_new (GTK_FX_TYPE_JELLY_DEFORMER, NULL));
  g_assert_cmpfloat (move_right (f, 0), ==, 0);
  gtk_fx_deform_bin_set_follow_motion (f->bin, TRUE);
  g_assert_cmpfloat (move_right (f, 100), <, -3);
  bin_wait_for_rest (f);
  g_assert_cmpfloat (bin_get_shift (f, 200, 150), ==, 0);
}

static void
test_row_of_a_list_is_activated_through_a_bin (BinFixture *f, gconstpointer data)
{
  g_autoptr (GtkFxDeformer) jelly = g_object_new (GTK_FX_TYPE_JELLY_DEFORMER, NULL);
  GtkWidget *list = gtk_list_box_new ();
  guint activations = 0;

  gtk_list_box_append (GTK_LIST_BOX (list),
                       g_object_new (GTK_FX_TYPE_DEFORM_BIN, "deformer", jelly, "child",
                                     gtk_label_new ("Row"), "height-request", 100, NULL));
  harness_count (list, "row-activated", &activations);
  gtk_fx_deform_bin_set_child (f->bin, list);
  harness_wait_for_frame (f->widget);
  mouse_click (f->widget, 400, 200, GDK_BUTTON_PRIMARY);
  g_assert_cmpuint (activations, ==, 1);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  bin_add ("/deformers-in-apps/own-deformer-follows-its-progress-and-is-sampled-sparsely",
           test_own_deformer_follows_its_progress_and_is_sampled_sparsely);
  bin_add ("/deformers-in-apps/own-deformer-takes-drags", test_own_deformer_takes_drags);
  bin_add ("/deformers-in-apps/wild-answer-costs-one-warning-and-the-child-shows",
           test_wild_answer_costs_one_warning_and_the_child_shows);
  bin_add ("/deformers-in-apps/ui-file-holds-key-frames-bones-and-pins",
           test_ui_file_holds_key_frames_bones_and_pins);
  bin_add ("/deformers-in-apps/mistake-in-a-ui-file-is-named", test_mistake_in_a_ui_file_is_named);
  bin_add ("/deformers-in-apps/shake-swings-both-ways-and-ends-in-place",
           test_shake_swings_both_ways_and_ends_in_place);
  bin_add ("/deformers-in-apps/moved-card-lags-only-if-it-follows-motion",
           test_moved_card_lags_only_if_it_follows_motion);
  bin_add ("/deformers-in-apps/row-of-a-list-is-activated-through-a-bin",
           test_row_of_a_list_is_activated_through_a_bin);
  bin_add ("/deformers-in-apps/shrinking-into-the-corner-is-no-failure",
           test_shrinking_into_the_corner_is_no_failure);
  return g_test_run ();
}
