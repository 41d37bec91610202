/* Skinning, on a limb of two bones along the middle of 400 x 100. */
#include "deform/armature.h"
#include "seed.h"

static const FxVec joint = { 200, 50 };

static void
set_up (FxArmature *armature, gconstpointer data)
{
  fx_armature_init (armature);
  fx_deformer_set_shape (&armature->base, (FxVec){ 400, 100 }, NULL);
  fx_armature_add_bone (armature, -1, (FxVec){ 0, 0.5 }, (FxVec){ 0.5, 0.5 });
  fx_armature_add_bone (armature, 0, (FxVec){ 0.5, 0.5 }, (FxVec){ 1, 0.5 });
}

static void
tear_down (FxArmature *armature, gconstpointer data)
{
  fx_armature_clear (armature);
}

static void
assert_maps (FxArmature *armature, FxVec point, FxVec expected)
{
  g_assert_cmpfloat (fx_vec_distance (fx_deformer_map (&armature->base, point), expected), <, 1e-9);
}

static void
test_equal_transforms_give_that_transform (FxArmature *armature, gconstpointer data)
{
  fx_armature_add_keyframe (armature, 0, 0, 90);
  for (int i = 0; i < 1000; i++)
    {
      FxVec point = { g_test_rand_double_range (-50, 450), g_test_rand_double_range (-50, 150) };

      assert_maps (armature, point, (FxVec){ 50 - point.y, 50 + point.x });
    }
}

static void
test_far_from_a_joint_only_one_bone_counts (FxArmature *armature, gconstpointer data)
{
  fx_armature_add_keyframe (armature, 1, 0, 90);
  assert_maps (armature, (FxVec){ 100, 0 }, (FxVec){ 100, 0 });
  assert_maps (armature, (FxVec){ 300, 0 }, (FxVec){ 250, 150 });

  fx_armature_add_keyframe (armature, 0, 0, -90);
  assert_maps (armature, (FxVec){ 400, 50 }, (FxVec){ 200, -150 });
}

static void
test_even_blend_scales_the_radius_by_the_cosine_of_half_the_angle (FxArmature *armature,
                                                                   gconstpointer data)
{
  for (int degrees = -170; degrees < 180; degrees += 20)
    {
      fx_armature_add_keyframe (armature, 1, 0, degrees);
      g_assert_cmpfloat_with_epsilon (
          fx_vec_distance (fx_deformer_map (&armature->base, (FxVec){ 200, 80 }), joint),
          30 * cos (degrees * G_PI / 360), 1e-9);
    }
}

static void
test_skin_does_not_tear_among_many_bones (FxArmature *armature, gconstpointer data)
{
  for (int bone = 2; bone < 12; bone++)
    {
      FxVec head = { g_test_rand_double (), g_test_rand_double () };

      fx_armature_add_bone (armature, g_test_rand_int_range (-1, bone), head,
                            (FxVec){ head.x + 0.1, g_test_rand_double () });
      fx_armature_add_keyframe (armature, bone, 0, g_test_rand_double_range (-30, 30));
    }

  FxVec last = fx_deformer_map (&armature->base, (FxVec){ 0, 30 });

  for (int i = 1; i <= 200000; i++)
    {
      FxVec next = fx_deformer_map (&armature->base, (FxVec){ i / 500.0, 30 });

      g_assert_cmpfloat (fx_vec_distance (last, next), <, 0.5);
      last = next;
    }
}

static void
test_net_equals_the_map_through_a_play_a_new_bone_and_a_resize (FxArmature *armature,
                                                                gconstpointer data)
{
  const FxNet net = { { .size = { 400, 100 } }, 20, 4 };
  FxVec mapped[21 * 5];

  fx_armature_add_keyframe (armature, 1, 0, 0);
  fx_armature_add_keyframe (armature, 1, 2, 120);
  fx_playback_play (&armature->playback);
  fx_deformer_advance (&armature->base, 1.5);
  assert_maps (armature, (FxVec){ 400, 50 }, (FxVec){ 200, 250 });
  for (int change = 0; change < 3; change++)
    {
      if (change == 1)
        fx_armature_add_bone (armature, -1, (FxVec){ 0.8, 0 }, (FxVec){ 1, 0 });
      if (change == 2)
        fx_deformer_set_shape (&armature->base, (FxVec){ 300, 200 }, NULL);
      fx_deformer_map_net (&armature->base, NULL, net, mapped);
      for (guint i = 0; i < G_N_ELEMENTS (mapped); i++)
        assert_maps (armature, fx_net_at (net, i % 21, i / 21), mapped[i]);
    }
  assert_maps (armature, (FxVec){ 300, 100 }, (FxVec){ 150, 250 });
}

#define ADD(name, test) g_test_add ("/armature/" name, FxArmature, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  ADD ("equal-transforms-give-that-transform", test_equal_transforms_give_that_transform);
  ADD ("far-from-a-joint-only-one-bone-counts", test_far_from_a_joint_only_one_bone_counts);
  ADD ("even-blend-scales-the-radius-by-the-cosine-of-half-the-angle",
       test_even_blend_scales_the_radius_by_the_cosine_of_half_the_angle);
  ADD ("skin-does-not-tear-among-many-bones", test_skin_does_not_tear_among_many_bones);
  ADD ("net-equals-the-map-through-a-play-a-new-bone-and-a-resize",
       test_net_equals_the_map_through_a_play_a_new_bone_and_a_resize);
  return g_test_run ();
}
