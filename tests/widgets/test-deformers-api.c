/* The deformers as a program sees them, with no widget: properties, playing, and bad input. */
#include "harness.h"

#include <math.h>

static const double square[] = { 0, 0, 1, 0, 0, 1, 1, 1 }, wide[] = { 0, 0, 2, 0, 0, 1, 2, 1 };

/* The call must warn, and must not disturb the deformer. */
#define assert_refused(deformer, call, pattern)                                                    \
  G_STMT_START                                                                                     \
  {                                                                                                \
    guint changes = 0;                                                                             \
                                                                                                   \
    harness_count (deformer, "changed", &changes);                                                 \
    g_test_expect_message ("GtkFx", G_LOG_LEVEL_WARNING, pattern);                                 \
    (call);                                                                                        \
    g_test_assert_expected_messages ();                                                            \
    g_assert_cmpuint (changes, ==, 0);                                                             \
    g_signal_handlers_disconnect_by_data (deformer, &changes);                                     \
  }                                                                                                \
  G_STMT_END

static gpointer
sized (GtkFxDeformer *deformer)
{
  gtk_fx_deformer_set_size (deformer, 400, 100);
  return deformer;
}

static double
map_x (gpointer deformer, double x, double y)
{
  gtk_fx_deformer_map (deformer, x, y, &x, NULL);
  return x;
}

static void
settle (gpointer deformer)
{
  for (int frame = 0; gtk_fx_deformer_advance (deformer, 1.0 / 60); frame++)
    g_assert_cmpint (frame, <, 600);
}

static GtkFxLatticeDeformer *
stretch_new (void)
{
  GtkFxLatticeDeformer *lattice =
      sized (g_object_new (GTK_FX_TYPE_LATTICE_DEFORMER, "columns", 1, "rows", 1, NULL));

  gtk_fx_lattice_deformer_add_keyframe (lattice, 0, square, 8);
  gtk_fx_lattice_deformer_add_keyframe (lattice, 2, wide, 8);
  return lattice;
}

static void
test_each_property_starts_at_its_default_and_notifies_once (void)
{
  g_assert_cmpuint (harness_check_properties (GTK_FX_TYPE_ARMATURE_DEFORMER), ==, 3);
  g_assert_cmpuint (harness_check_properties (GTK_FX_TYPE_ELASTIC_DEFORMER), ==, 5);
  g_assert_cmpuint (harness_check_properties (GTK_FX_TYPE_FLOCK_DEFORMER), ==, 3);
  g_assert_cmpuint (harness_check_properties (GTK_FX_TYPE_JELLY_DEFORMER), ==, 6);
  g_assert_cmpuint (harness_check_properties (GTK_FX_TYPE_LATTICE_DEFORMER), ==, 6);
}

static void
test_every_kind_is_the_identity_and_still_when_new (void)
{
  g_autofree GType *types = g_type_children (GTK_FX_TYPE_DEFORMER, NULL);
  guint count = 0;

  for (; types[count]; count++)
    {
      g_autoptr (GtkFxDeformer) deformer = g_object_new (types[count], NULL);

      g_assert_cmpfloat (map_x (deformer, 12, 34), ==, 12);
      g_assert_false (gtk_fx_deformer_advance (sized (deformer), 0.1));
      g_assert_cmpfloat (map_x (deformer, -50, 900), ==, -50);
    }
  g_assert_cmpuint (count, ==, 6);
}

static void
test_time_poses_at_once_and_playing_notifies_to_its_end (void)
{
  g_autoptr (GtkFxLatticeDeformer) lattice = stretch_new ();
  guint times = 0, plays = 0;

  gtk_fx_lattice_deformer_set_time (lattice, 0.5);
  g_assert_cmpfloat (map_x (lattice, 400, 0), ==, 500);

  harness_count (lattice, "notify::time", &times);
  harness_count (lattice, "notify::playing", &plays);
  gtk_fx_lattice_deformer_set_playing (lattice, TRUE);
  g_assert_true (gtk_fx_deformer_advance (GTK_FX_DEFORMER (lattice), 1));
  g_assert_false (gtk_fx_deformer_advance (GTK_FX_DEFORMER (lattice), 1));
  g_assert_cmpfloat (map_x (lattice, 400, 0), ==, 800);
  g_assert_cmpuint (times, ==, 2);
  g_assert_cmpuint (plays, ==, 2);

  gtk_fx_lattice_deformer_set_playing (lattice, TRUE);
  g_assert_cmpfloat (map_x (lattice, 400, 0), ==, 400);
  g_assert_cmpuint (times, ==, 3);
}

static void
test_bad_key_frame_is_named_and_changes_nothing (void)
{
  g_autoptr (GtkFxLatticeDeformer) lattice = stretch_new ();
  const double holed[] = { 0, 0, 1, NAN, 0, 1, 1, 1 },
               pixels[] = { 0, 0, 400, 0, 0, 100, 400, 100 };

  assert_refused (lattice, gtk_fx_lattice_deformer_add_keyframe (lattice, 2, square, 6),
                  "*key frame at 2 s*length is 6*need 8*");
  assert_refused (lattice, gtk_fx_lattice_deformer_add_keyframe (lattice, 2, NULL, 0),
                  "*length is 0*");
  assert_refused (lattice, gtk_fx_lattice_deformer_add_keyframe (lattice, 2, holed, 8),
                  "*key frame*number 4 is nan*");
  assert_refused (lattice, gtk_fx_lattice_deformer_add_keyframe (lattice, 2, pixels, 8),
                  "*number 3 is 400*fraction*");
  assert_refused (lattice, gtk_fx_lattice_deformer_add_keyframe (lattice, NAN, square, 8),
                  "*time nan*");
  assert_refused (lattice, gtk_fx_lattice_deformer_set_time (lattice, -1), "*time -1*");
  assert_refused (lattice, gtk_fx_lattice_deformer_set_rows (lattice, 5), "*rows*clear them first");
  gtk_fx_lattice_deformer_set_time (lattice, 2);
  g_assert_cmpfloat (map_x (lattice, 400, 0), ==, 800);

  for (int time = 3; time <= 1024; time++)
    gtk_fx_lattice_deformer_add_keyframe (lattice, time, square, 8);
  assert_refused (lattice, gtk_fx_lattice_deformer_add_keyframe (lattice, 1, square, 8),
                  "*more than 1024 key frames");

  gtk_fx_lattice_deformer_clear (lattice);
  gtk_fx_lattice_deformer_set_rows (lattice, 5);
  g_assert_cmpfloat (map_x (lattice, 400, 0), ==, 400);
}

static void
test_bad_bone_is_named_and_changes_nothing (void)
{
  g_autoptr (GtkFxArmatureDeformer) arm = sized (gtk_fx_armature_deformer_new ());

  assert_refused (arm, gtk_fx_armature_deformer_add_bone (arm, 0, 0, 0, 1, 1),
                  "*parent bone 0*unknown*");
  assert_refused (arm, gtk_fx_armature_deformer_add_bone (arm, -2, 0, 0, 1, 1),
                  "*parent bone -2*unknown*");
  assert_refused (arm, gtk_fx_armature_deformer_add_bone (arm, -1, 0.5, 1, 0.5, 1),
                  "*bone at (0.5, 1)*zero length");
  assert_refused (arm, gtk_fx_armature_deformer_add_bone (arm, -1, 0, 0, NAN, 1),
                  "*bone*number 3 is nan*");
  g_assert_cmpint (gtk_fx_armature_deformer_add_bone (arm, -1, 0, 0, 1, 0), ==, 0);

  assert_refused (arm, gtk_fx_armature_deformer_add_keyframe (arm, 1, 0, 90),
                  "*key frame for bone 1*unknown*");
  assert_refused (arm, gtk_fx_armature_deformer_add_keyframe (arm, 0, 0, NAN),
                  "*bone 0 by nan degrees*");
  assert_refused (arm, gtk_fx_armature_deformer_add_keyframe (arm, 0, INFINITY, 0), "*time inf*");
  gtk_fx_armature_deformer_add_keyframe (arm, 0, 0, 180);
  g_assert_cmpfloat_with_epsilon (map_x (arm, 400, 0), -400, 1e-9);

  for (int bone = 1; bone < 64; bone++)
    g_assert_cmpint (gtk_fx_armature_deformer_add_bone (arm, bone - 1, 0, 0, 1, 1), ==, bone);
  assert_refused (arm, gtk_fx_armature_deformer_add_bone (arm, -1, 0, 0, 1, 1),
                  "*more than 64 bones");

  gtk_fx_armature_deformer_clear (arm);
  g_assert_cmpfloat (map_x (arm, 400, 0), ==, 400);
  g_assert_cmpint (gtk_fx_armature_deformer_add_bone (arm, -1, 0, 0, 1, 0), ==, 0);
}

static void
test_bad_pin_or_load_is_named_and_changes_nothing (void)
{
  g_autoptr (GtkFxElasticDeformer) bar = sized (gtk_fx_elastic_deformer_new ());

  assert_refused (bar, gtk_fx_elastic_deformer_pin (bar, 0, NAN, 1, 1), "*pin*number 2 is nan*");
  assert_refused (bar, gtk_fx_elastic_deformer_pin (bar, 0, 0, -1, 1), "*pin*negative size");
  assert_refused (bar, gtk_fx_elastic_deformer_pin (bar, 2, 0, 1, 1), "*pin*off the sheet*");
  assert_refused (bar, gtk_fx_elastic_deformer_add_load (bar, 400, 50, 1, 0),
                  "*load at (400, 50)*0 to 1");
  assert_refused (bar, gtk_fx_elastic_deformer_add_load (bar, NAN, 0, 1, 0), "*load at (nan, 0)*");
  assert_refused (bar, gtk_fx_elastic_deformer_add_load (bar, 1, 0, INFINITY, 0),
                  "*load (inf, 0)*finite");

  for (int i = 0; i < 256; i++)
    {
      gtk_fx_elastic_deformer_pin (bar, -1, -1, 1, 3);
      gtk_fx_elastic_deformer_add_load (bar, 1, (i + 0.5) / 256, 10, 0);
    }
  assert_refused (bar, gtk_fx_elastic_deformer_pin (bar, 0, 0, 1, 1), "*more than 256 pins");
  assert_refused (bar, gtk_fx_elastic_deformer_add_load (bar, 1, 0, 1, 0), "*more than 256 loads");

  /* F L / (E A), and half of that for twice the modulus. */
  settle (bar);
  g_assert_cmpfloat_with_epsilon (map_x (bar, 400, 50), 410.24, 0.15);
  gtk_fx_elastic_deformer_set_youngs_modulus (bar, 2000);
  settle (bar);
  g_assert_cmpfloat_with_epsilon (map_x (bar, 400, 50), 405.12, 0.15);

  gtk_fx_elastic_deformer_clear (bar);
  g_assert_cmpfloat (map_x (bar, 400, 50), >, 405);
  settle (bar);
  g_assert_cmpfloat (map_x (bar, 400, 50), ==, 400);
}

static void
test_settings_may_change_in_mid_swing (void)
{
  g_autoptr (GtkFxDeformer) jelly = sized (gtk_fx_jelly_deformer_new ()),
                            sheet = sized (gtk_fx_elastic_deformer_new ());

  for (guint i = 0; i < 24; i++)
    {
      g_object_set (jelly, "columns", 1 + i, "rows", 24 - i, "layers", 1 + i % 4, "interpolation",
                    i / 6, NULL);
      g_object_set (sheet, "resolution", 2 + i * 7 % 31, "stress-scale", 10.0 * i, NULL);
      for (guint which = 0; which < 2; which++)
        {
          g_assert_true (isfinite (map_x (which ? sheet : jelly, 400, 100)));
          gtk_fx_deformer_drag (which ? sheet : jelly, 390, 50, 430, 50);
          gtk_fx_deformer_advance (which ? sheet : jelly, 0.1);
          g_assert_cmpfloat (map_x (which ? sheet : jelly, 390, 50), >, 395);
        }
    }
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/deformers/each-property-starts-at-its-default-and-notifies-once",
                   test_each_property_starts_at_its_default_and_notifies_once);
  g_test_add_func ("/deformers/every-kind-is-the-identity-and-still-when-new",
                   test_every_kind_is_the_identity_and_still_when_new);
  g_test_add_func ("/deformers/time-poses-at-once-and-playing-notifies-to-its-end",
                   test_time_poses_at_once_and_playing_notifies_to_its_end);
  g_test_add_func ("/deformers/bad-key-frame-is-named-and-changes-nothing",
                   test_bad_key_frame_is_named_and_changes_nothing);
  g_test_add_func ("/deformers/bad-bone-is-named-and-changes-nothing",
                   test_bad_bone_is_named_and_changes_nothing);
  g_test_add_func ("/deformers/bad-pin-or-load-is-named-and-changes-nothing",
                   test_bad_pin_or_load_is_named_and_changes_nothing);
  g_test_add_func ("/deformers/settings-may-change-in-mid-swing",
                   test_settings_may_change_in_mid_swing);
  return g_test_run ();
}
