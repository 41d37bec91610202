/* One motion of each widget on the system's clock, where frames come late and unevenly. Each ends
 * where it does on the stepped clock, and no sooner than it should. A slow machine cannot fail that. */
#include "area-fixture.h"
#include "bin-fixture.h"
#include "fixture.h"
#include "grid-fixture.h"
#include "stepped-clock.h"
#include "trail-fixture.h"

#define DURATION_MS 400

/* A motion is timed by the frame clock, which may be this far from the system's at either end. */
#define FRAME_SLACK_MS 50

static void
assert_took_its_duration (gint64 start)
{
  g_assert_cmpint ((real_clock_read () - start) / 1000, >=, DURATION_MS - 2 * FRAME_SLACK_MS);
}

static void
test_page_turns (Fixture *f, gconstpointer data)
{
  gint64 start = real_clock_read ();

  gtk_page_flip_set_duration (f->book, DURATION_MS);
  gtk_page_flip_next (f->book);
  fixture_wait_for_rest (f);
  assert_took_its_duration (start);
  g_assert_true (screen_shows (f->widget, 200, 300, (Rgb){ 0, 255, 0 }));

  mouse_drag (f->widget, 395, 590, 40, 500);
  g_assert_true (gtk_page_flip_get_turning (f->book));
  mouse_release (f->widget);
  fixture_wait_for_rest (f);
  g_assert_true (screen_shows (f->widget, 200, 300, (Rgb){ 0, 0, 255 }));
  harness_wait_for_quiet (f->widget);
}

static void
test_glide_goes_its_reach (AreaFixture *f, gconstpointer data)
{
  area_jump (f, MIDDLE);
  gtk_fx_scroll_area_fling (f->area, 0, 600);
  assert_rests_at (f, MIDDLE + 600 * GLIDE_REACH, 3);
  harness_wait_for_quiet (f->widget);
}

static void
test_trail_fades (TrailFixture *f, gconstpointer data)
{
  gtk_fx_trail_overlay_add_point (f->overlay, 0, 100, 100);
  gtk_fx_trail_overlay_add_point (f->overlay, 0, 300, 100);
  gtk_fx_trail_overlay_end (f->overlay, 0);
  g_assert_true (trail_covers (f, 200, 100));

  g_object_set (f->overlay, "lifetime", DURATION_MS, NULL);
  WAIT_UNTIL (!trail_covers (f, 200, 100));
  harness_wait_for_quiet (f->widget);
}

static void
test_gallery_swells_and_flattens (GridFixture *f, gconstpointer data)
{
  mouse_move (f->widget, 400, 300);
  WAIT_UNTIL (grid_get_shift (f, 450, 300) > 5);
  mouse_leave ();
  WAIT_UNTIL (grid_get_shift (f, 450, 300) == 0);
  harness_wait_for_quiet (f->widget);
}

static void
test_key_frames_play (BinFixture *f, gconstpointer data)
{
  GtkFxLatticeDeformer *lattice = bin_use (f, slide_new (0.25, DURATION_MS / 1000.0));
  gint64 start = real_clock_read ();

  gtk_fx_lattice_deformer_set_playing (lattice, TRUE);
  WAIT_UNTIL (!gtk_fx_lattice_deformer_get_playing (lattice));
  assert_took_its_duration (start);
  g_assert_cmpfloat_with_epsilon (bin_get_shift (f, 100, 100), 0.25 * BIN_WIDTH, 1e-6);
  harness_wait_for_quiet (f->widget);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_assert_false (stepped_clock_is_on ());
  fixture_add ("/real-clock/page-turns", test_page_turns);
  area_add ("/real-clock/glide-goes-its-reach", test_glide_goes_its_reach);
  trail_add ("/real-clock/trail-fades", test_trail_fades);
  grid_add ("/real-clock/gallery-swells-and-flattens", test_gallery_swells_and_flattens);
  bin_add ("/real-clock/key-frames-play", test_key_frames_play);
  return g_test_run ();
}
