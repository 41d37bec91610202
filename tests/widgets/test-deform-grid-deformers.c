/* The gallery under each other deformer, and under a fling. */
#include "grid-fixture.h"

#include <math.h>

static gpointer
use (GridFixture *f, GtkFxDeformer *deformer)
{
  gtk_fx_deform_grid_set_deformer (f->grid, deformer);
  g_object_unref (deformer);
  harness_wait_for_frame (f->widget);
  return gtk_fx_deform_grid_get_deformer (f->grid);
}

static void
wait_for_rest (GridFixture *f)
{
  harness_wait_for_frame (f->widget);
  harness_skip_to_quiet (f->widget);
  g_assert_false (gtk_fx_deformer_advance (gtk_fx_deform_grid_get_deformer (f->grid), 0));
}

/* Light lays white over a colour, or the sky, whose green is nearly midway from its red to its blue. */
static gboolean
is_lit_color (Rgb shown, Rgb own)
{
  for (int percent = 30; percent <= 100; percent++)
    {
      Rgb lift = { shown.red - own.red * percent / 100, shown.green - own.green * percent / 100,
                   shown.blue - own.blue * percent / 100 };
      int sky = lift.blue - lift.red;

      if (lift.red >= -2 && sky >= -2 && sky <= 2 + 2 * (100 - percent)
          && ABS (lift.green - lift.red - sky * 43 / 100) <= 2)
        return TRUE;
    }
  return FALSE;
}

static void
assert_picks_what_is_drawn (GridFixture *f, gboolean lit)
{
  g_autoptr (Shot) shot = shot_take (f->widget);
  guint right = 0, elsewhere = 0, samples = 0;

  for (int y = 0; y < 600; y += 7)
    for (int x = 0; x < 800; x += 7, samples++)
      {
        guint found = gtk_fx_deform_grid_item_at (f->grid, x + 0.5, y + 0.5);
        Rgb color = shot_at (shot, x, y);

        elsewhere += found != (guint) (y / TILE * COLUMNS + x / TILE);
        right += found == NO_ITEM ? color.red > 240
                 : lit            ? is_lit_color (color, item_color (found))
                                  : item_of_color (color) == (int) found;
      }

  /* The rest are on a soft edge. */
  g_test_message ("%u of %u right, %u elsewhere", right, samples, elsewhere);
  g_assert_cmpfloat ((double) right / samples, >, 0.98);
  g_assert_cmpfloat ((double) elsewhere / samples, >, 0.025);
}

static void
test_picking_follows_a_lattice_even_in_a_mirror (GridFixture *f, gconstpointer data)
{
  GtkFxLatticeDeformer *lattice =
      use (f, g_object_new (GTK_FX_TYPE_LATTICE_DEFORMER, "columns", 2, "rows", 1, NULL));

  gtk_fx_lattice_deformer_add_keyframe (
      lattice, 0, (double[]){ 0.1, 0, 0.5, 0.3, 1, 0, 0, 1, 0.7, 1.2, 0.9, 0.9 }, 12);
  assert_picks_what_is_drawn (f, FALSE);
  gtk_fx_lattice_deformer_add_keyframe (lattice, 0,
                                        (double[]){ 1, 0, 0.5, 0.1, 0, 0, 1, 1, 0.5, 1, 0, 1 }, 12);
  assert_picks_what_is_drawn (f, FALSE);
  g_assert_cmpuint (gtk_fx_deform_grid_item_at (f->grid, 760, 80), ==, 0);
}

static void
test_picking_follows_an_armature_that_folds_the_wall (GridFixture *f, gconstpointer data)
{
  GtkFxArmatureDeformer *arm = use (f, gtk_fx_armature_deformer_new ());

  gtk_fx_armature_deformer_add_bone (arm, -1, 0, 0.5, 0.5, 0.5);
  gtk_fx_armature_deformer_add_keyframe (
      arm, gtk_fx_armature_deformer_add_bone (arm, 0, 0.5, 0.5, 1, 0.5), 0, -60);
  assert_picks_what_is_drawn (f, FALSE);
}

static void
test_pointer_swells_jelly_and_rubber_and_picking_follows (GridFixture *f, gconstpointer data)
{
  for (guint run = 0; run < 2; run++)
    {
      GtkFxDeformer *deformer =
          use (f, run == 0 ? gtk_fx_jelly_deformer_new () : gtk_fx_elastic_deformer_new ());

      mouse_move (f->widget, 400, 240);
      WAIT_UNTIL (grid_get_shift (f, 480, 240) > 15);
      mouse_leave ();
      WAIT_UNTIL (grid_get_shift (f, 480, 240) == 0);

      /* The mouse itself would highlight a tile. */
      gtk_fx_deformer_hover (deformer, 400, 240);
      wait_for_rest (f);
      assert_picks_what_is_drawn (f, run == 0);
    }
}

static void
test_tile_that_is_carried_off_lies_on_top (GridFixture *f, gconstpointer data)
{
  gtk_fx_deformer_drag (use (f, gtk_fx_flock_deformer_new ()), 80, 80, 330, 310);
  wait_for_rest (f);
  assert_picks_what_is_drawn (f, FALSE);
  g_assert_cmpuint (gtk_fx_deform_grid_item_at (f->grid, 330, 310), ==, 0);
}

static void
test_tiles_swim_off_and_a_click_calls_them_home (GridFixture *f, gconstpointer data)
{
  g_autoptr (Shot) before = shot_take (f->widget);
  GtkFxFlockDeformer *flock =
      use (f, g_object_new (GTK_FX_TYPE_FLOCK_DEFORMER, "playing", TRUE, NULL));
  guint plays = 0;

  WAIT_UNTIL (grid_get_shift (f, 80, 80) > 150 && grid_get_shift (f, 720, 80) > 150);
  harness_count (flock, "notify::playing", &plays);
  mouse_click (f->widget, 5, 5, 1);
  mouse_leave ();
  wait_for_rest (f);
  g_assert_false (gtk_fx_flock_deformer_get_playing (flock));
  g_assert_cmpuint (plays, ==, 1);

  gtk_selection_model_unselect_all (f->selection);
  gtk_root_set_focus (GTK_ROOT (f->window), NULL);
  harness_wait_for_quiet (f->widget);

  g_autoptr (Shot) after = shot_take (f->widget);

  g_assert_cmpint (shot_count_differences (before, after, 1), ==, 0);
}

static GtkWidget *
create_button (GtkFxDeformGrid *grid, GObject *item)
{
  return gtk_button_new ();
}

static void
test_control_of_a_tile_that_is_away_cannot_be_touched (GridFixture *f, gconstpointer data)
{
  g_signal_connect (f->grid, "create-tile", G_CALLBACK (create_button), NULL);
  gtk_fx_deform_grid_set_model (f->grid, G_LIST_MODEL (f->items));
  gtk_fx_deformer_drag (use (f, gtk_fx_flock_deformer_new ()), 80, 80, 330, 310);
  wait_for_rest (f);
  g_assert_true (gtk_widget_pick (f->widget, 80, 80, GTK_PICK_DEFAULT) == f->widget);
  g_assert_true (GTK_IS_BUTTON (gtk_widget_pick (f->widget, 720, 80, GTK_PICK_DEFAULT)));
}

static void
start_playing (GtkFxDeformGrid *grid)
{
  g_object_set (gtk_fx_deform_grid_get_deformer (grid), "playing", TRUE, NULL);
}

static void
test_click_that_starts_a_play_does_not_end_it (GridFixture *f, gconstpointer data)
{
  use (f, gtk_fx_flock_deformer_new ());
  gtk_fx_deform_grid_set_single_click_activate (f->grid, TRUE);
  g_signal_connect (f->grid, "activate", G_CALLBACK (start_playing), NULL);
  mouse_move (f->widget, 240, 240);
  wait_for_rest (f);
  mouse_click (f->widget, 240, 240, 1);
  WAIT_UNTIL (grid_get_shift (f, 720, 80) > 150);
}

static double
get_sag (GridFixture *f, double x)
{
  double y;

  gtk_fx_deformer_map (gtk_fx_deform_grid_get_deformer (f->grid), x, 300, NULL, &y);
  return y - 300;
}

static GtkFxScrollArea *
get_area (GridFixture *f)
{
  return GTK_FX_SCROLL_AREA (gtk_widget_get_parent (f->widget));
}

/* A slow machine's frames can step over the whole swing, so it gets a few flings from the top. */
static void
fling_until_sag_leaves (GridFixture *f, double speed, double least, double most)
{
  double sag = 0;

  for (int tries = 0; tries < 8 && sag >= least && sag <= most; tries++)
    {
      gtk_adjustment_set_value (f->down, 0);
      harness_wait_for_quiet (f->widget);
      gtk_fx_scroll_area_fling (get_area (f), 0, speed);
      WAIT_UNTIL ((sag = get_sag (f, 400)) < least || sag > most
                  || (sag == 0 && !gtk_fx_scroll_area_get_scrolling (get_area (f))));
    }
  g_assert_true (sag < least || sag > most);
}

static void
test_fling_bows_the_wall_behind_it_and_then_ahead (GridFixture *f, gconstpointer data)
{
  const GType types[] = { GTK_FX_TYPE_REPEL_DEFORMER, GTK_FX_TYPE_JELLY_DEFORMER,
                          GTK_FX_TYPE_ELASTIC_DEFORMER, GTK_FX_TYPE_FLOCK_DEFORMER };

  gtk_fx_scroll_area_set_friction (get_area (f), 1);
  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    {
      use (f, g_object_new (types[i], NULL));
      fling_until_sag_leaves (f, 2000, -INFINITY, 4);
      g_assert_cmpfloat (get_sag (f, 5), <, 0.7 * get_sag (f, 400));
      WAIT_UNTIL (get_sag (f, 400) < -1);
      gtk_fx_scroll_area_stop (get_area (f));
      wait_for_rest (f);
      g_assert_cmpfloat (get_sag (f, 400), ==, 0);
    }
}

static void
test_bounce_at_the_very_end_is_felt (GridFixture *f, gconstpointer data)
{
  fling_until_sag_leaves (f, -4000, -2, 2);
  g_assert_cmpfloat (gtk_adjustment_get_value (f->down), ==, 0);
}

static void
test_scrolling_to_a_place_leaves_the_wall_flat (GridFixture *f, gconstpointer data)
{
  guint changes = 0;

  harness_count (gtk_fx_deform_grid_get_deformer (f->grid), "changed", &changes);
  gtk_fx_scroll_area_scroll_to (get_area (f), 0, 1500);
  WAIT_UNTIL (!gtk_fx_scroll_area_get_scrolling (get_area (f)));
  g_assert_cmpuint (changes, ==, 0);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  grid_add ("/deform-grid/deformers/picking-follows-a-lattice-even-in-a-mirror",
            test_picking_follows_a_lattice_even_in_a_mirror);
  grid_add ("/deform-grid/deformers/picking-follows-an-armature-that-folds-the-wall",
            test_picking_follows_an_armature_that_folds_the_wall);
  grid_add ("/deform-grid/deformers/pointer-swells-jelly-and-rubber-and-picking-follows",
            test_pointer_swells_jelly_and_rubber_and_picking_follows);
  grid_add ("/deform-grid/deformers/tile-that-is-carried-off-lies-on-top",
            test_tile_that_is_carried_off_lies_on_top);
  grid_add ("/deform-grid/deformers/tiles-swim-off-and-a-click-calls-them-home",
            test_tiles_swim_off_and_a_click_calls_them_home);
  grid_add ("/deform-grid/deformers/control-of-a-tile-that-is-away-cannot-be-touched",
            test_control_of_a_tile_that_is_away_cannot_be_touched);
  grid_add ("/deform-grid/deformers/click-that-starts-a-play-does-not-end-it",
            test_click_that_starts_a_play_does_not_end_it);
  grid_add ("/deform-grid/deformers/fling-bows-the-wall-behind-it-and-then-ahead",
            test_fling_bows_the_wall_behind_it_and_then_ahead);
  grid_add ("/deform-grid/deformers/bounce-at-the-very-end-is-felt",
            test_bounce_at_the_very_end_is_felt);
  grid_add ("/deform-grid/deformers/scrolling-to-a-place-leaves-the-wall-flat",
            test_scrolling_to_a_place_leaves_the_wall_flat);
  return g_test_run ();
}
