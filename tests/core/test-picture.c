#include "picture/framing.h"
#include "picture/samples.h"
#include "picture/shrink.h"
#include "seed.h"

#include <string.h>

/* A slope is its own average, so each new pixel has the place of its middle. */
static void
test_a_ramp_keeps_its_place_in_any_part_at_any_size (void)
{
  for (int round = 0; round < 300; round++)
    {
      FxVec size = { g_test_rand_int_range (1, 200), g_test_rand_int_range (1, 200) };
      FxRect part = { fx_vec_scale (size, g_test_rand_double_range (0, 0.3)),
                      fx_vec_scale (size, g_test_rand_double_range (0.3, 0.7)) };
      int width = g_test_rand_int_range (1, (int) part.size.x + 2);
      int height = g_test_rand_int_range (1, (int) part.size.y + 2);
      FxVec step = { part.size.x / width, part.size.y / height };
      float row[200][4];
      FxShrink shrink;

      fx_shrink_init (&shrink, size, part, width, height);
      for (int y = 0; y < size.y; y++)
        {
          for (int x = 0; x < size.x; x++)
            memcpy (row[x], (float[]){ (float) x + 0.5F, (float) y + 0.5F, 0, 1 }, sizeof *row);
          fx_shrink_add_row (&shrink,
                             fx_shrink_needs_next_row (&shrink) ? row[shrink.first_column] : NULL);

          for (const float *small; (small = fx_shrink_take_row (&shrink));)
            for (int x = 0; x < width; x++, small += 4)
              {
                FxVec middle = fx_rect_at (
                    part, (FxVec){ (x + 0.5) / width, (shrink.n_taken - 0.5) / height });

                g_assert_cmpfloat_with_epsilon (small[3], 1, 1e-4);
                for (guint axis = 0; axis < 2; axis++)
                  {
                    double at = fx_vec_along (middle, axis),
                           pixel = MAX (1, fx_vec_along (step, axis));

                    if (at > 3 * pixel && at < fx_vec_along (size, axis) - 3 * pixel)
                      g_assert_cmpfloat_with_epsilon (small[axis], at, 0.03 * pixel);
                  }
              }
        }
      g_assert_cmpint (shrink.n_taken, ==, height);
      fx_shrink_clear (&shrink);
    }
}

static void
test_every_byte_survives_at_its_own_size (void)
{
  guchar stored[256][4], packed[256][4], shown[256][3];
  float pixels[256][4];
  FxShrink shrink;

  for (int i = 0; i < 256; i++)
    memcpy (stored[i], (guchar[]){ i, 255 - i, i % 2 * 255, 255 }, 4);
  fx_shrink_init (&shrink, (FxVec){ 256, 1 }, (FxRect){ .size = { 256, 1 } }, 256, 1);
  fx_samples_unpack ((FxSamples){ 3, 4, 1, FX_ALPHA_STRAIGHT }, stored, 256, *pixels);
  fx_shrink_add_row (&shrink, *pixels);
  fx_samples_pack (fx_shrink_take_row (&shrink), 256, 1, packed);
  fx_samples_store (packed, 256, 1, TRUE, *shown, 3);
  for (int i = 0; i < 256; i++)
    g_assert_cmpmem (shown[i], 3, stored[i], 3);
  fx_shrink_clear (&shrink);
}

/* What a stored pixel shows, by the framing, is where the walk puts it. */
static void
test_a_part_is_found_in_the_file_at_every_orientation (void)
{
  FxFraming upright =
      fx_room_frame ((FxRoom){ 40, 20, FX_FIT_FILL, { { 3, 2 }, { 7, 5 } } }, (FxVec){ 80, 40 });

  g_assert_cmpint (upright.width, ==, 7);
  g_assert_cmpint (upright.height, ==, 5);
  for (guint orientation = 1; orientation <= 8; orientation++)
    {
      FxFraming stored = fx_orientation_find_stored (orientation, upright);
      FxVec size = fx_orientation_turn_size (orientation, (FxVec){ 40, 20 });
      FxWalk whole =
          fx_orientation_get_walk (orientation, (FxFraming){ .width = 40, .height = 20 }, 1, 40);
      FxWalk part = fx_orientation_get_walk (orientation, upright, 1, 40);
      gssize corner = whole.start + lround (stored.part.origin.x * size.x) * whole.across
                      + lround (stored.part.origin.y * size.y) * whole.down;

      g_assert_cmpint (corner, ==, part.start + 3 + 2L * 40);
    }
}

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  g_test_add_func ("/picture/a-ramp-keeps-its-place-in-any-part-at-any-size",
                   test_a_ramp_keeps_its_place_in_any_part_at_any_size);
  g_test_add_func ("/picture/every-byte-survives-at-its-own-size",
                   test_every_byte_survives_at_its_own_size);
  g_test_add_func ("/picture/a-part-is-found-in-the-file-at-every-orientation",
                   test_a_part_is_found_in_the_file_at_every_orientation);
  return g_test_run ();
}
