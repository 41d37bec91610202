/* Input goes to what is drawn under it, in a bin and in a grid. The window is 800 x 600. */
#include "bin-fixture.h"
#include "touch.h"

#define N_KEYS 48 /* in 8 columns, and 50 px square in the bin */

static GtkWidget *keys[N_KEYS];
static int clicked;

static void
note_click (gpointer index)
{
  clicked = GPOINTER_TO_INT (index);
}

static GtkWidget *
key_new (int index)
{
  GtkWidget *key = g_object_new (GTK_TYPE_BUTTON, "hexpand", TRUE, "vexpand", TRUE, NULL);

  g_signal_connect_swapped (key, "clicked", G_CALLBACK (note_click), GINT_TO_POINTER (index));
  return key;
}

static void
use_keyboard (BinFixture *f)
{
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "row-homogeneous", TRUE, "column-homogeneous", TRUE, NULL);

  for (int i = 0; i < N_KEYS; i++)
    gtk_grid_attach (grid, keys[i] = key_new (i), i % 8, i / 8, 1, 1);
  gtk_fx_deform_bin_set_child (f->bin, GTK_WIDGET (grid));
  harness_wait_for_frame (f->widget);
}

/* In the window. */
static graphene_point_t
find_drawn (BinFixture *f, double x, double y)
{
  gtk_fx_deformer_map (gtk_fx_deform_bin_get_deformer (f->bin), x, y, &x, &y);
  return GRAPHENE_POINT_INIT (BIN_LEFT + x, BIN_TOP + y);
}

static graphene_point_t
find_key (BinFixture *f, int index)
{
  int column = index % 8, row = index / 8;

  return find_drawn (f, 25 + 50 * column, 25 + 50 * row);
}

static void
point_at (BinFixture *f, graphene_point_t point)
{
  touch_send (f->widget, "move %u %d %d", touch_time (100), (int) point.x, (int) point.y);
}

/* Returns the key that it has clicked, or -1. */
static int
click_in_place (BinFixture *f)
{
  clicked = -1;
  touch_send (f->widget, "button %u 1", touch_time (500));
  harness_wait (80);
  touch_send (f->widget, "button %u 0", touch_time (80));
  return clicked;
}

static int
tap (BinFixture *f, graphene_point_t point)
{
  clicked = -1;
  touch_tap (f->widget, (int) point.x, (int) point.y);
  return clicked;
}

static gboolean
is_hovered (GtkWidget *widget)
{
  return (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_PRELIGHT) != 0;
}

static void
use_twist (BinFixture *f)
{
  static const double corners[] = { 0.4, -0.3, 1.3, 0.1, -0.3, 0.8, 0.8, 1.3 };
  GtkFxLatticeDeformer *twist =
      bin_use (f, g_object_new (GTK_FX_TYPE_LATTICE_DEFORMER, "columns", 1, "rows", 1, NULL));

  gtk_fx_lattice_deformer_add_keyframe (twist, 0, corners, G_N_ELEMENTS (corners));
  bin_wait_for_rest (f);
}

static void
test_pose_is_hovered_clicked_and_tapped_where_it_is_drawn (BinFixture *f, gconstpointer data)
{
  use_keyboard (f);
  use_twist (f);
  for (int i = 0; i < N_KEYS; i += 7)
    {
      point_at (f, find_key (f, i));
      g_assert_true (is_hovered (keys[i]));
      g_assert_cmpint (click_in_place (f), ==, i);
      g_assert_cmpint (tap (f, find_key (f, N_KEYS - 1 - i)), ==, N_KEYS - 1 - i);
    }
}

static void
test_place_that_the_picture_has_left_takes_nothing (BinFixture *f, gconstpointer data)
{
  const graphene_point_t corner = { BIN_LEFT + 10, BIN_TOP + 10 };

  use_keyboard (f);
  use_twist (f);
  point_at (f, corner);
  g_assert_false (is_hovered (keys[0]));
  g_assert_cmpint (click_in_place (f), ==, -1);
  g_assert_cmpint (tap (f, corner), ==, -1);

  gtk_fx_deform_bin_set_deformer (f->bin, NULL);
  harness_wait_for_quiet (f->widget);
  g_assert_cmpint (click_in_place (f), ==, 0);
}

static void
test_pointer_does_not_move_the_picture (BinFixture *f, gconstpointer data)
{
  use_twist (f);
  point_at (f, GRAPHENE_POINT_INIT (20, 20));

  g_autoptr (Shot) before = shot_render (f->widget);

  point_at (f, find_drawn (f, 30, 30));

  g_autoptr (Shot) after = shot_render (f->widget);

  g_assert_cmpint (shot_count_differences (before, after, 0), ==, 0);
}

static void
test_still_mouse_gets_what_slides_under_it (BinFixture *f, gconstpointer data)
{
  GtkFxDeformer *slide = bin_use (f, slide_new (0.5, 2));

  use_keyboard (f);
  point_at (f, find_key (f, 22));
  g_object_set (slide, "playing", TRUE, NULL);
  for (int slid = 1; slid <= 3; slid++)
    {
      WAIT_UNTIL (bin_get_shift (f, 0, 0) > 50 * slid - 5);
      g_assert_true (is_hovered (keys[22 - slid]));
      g_assert_cmpint (click_in_place (f), ==, 22 - slid);
    }
}

static void
test_button_that_slides_from_under_a_press_is_still_clicked (BinFixture *f, gconstpointer data)
{
  GtkFxDeformer *slide = bin_use (f, slide_new (0.5, 0.5));

  use_keyboard (f);
  point_at (f, find_key (f, 22));
  touch_send (f->widget, "button %u 1", touch_time (500));
  g_object_set (slide, "playing", TRUE, NULL);
  bin_wait_for_rest (f);
  touch_send (f->widget, "button %u 0", touch_time (600));
  g_assert_cmpint (clicked, ==, 22);
}

static void
test_every_click_reaches_a_button_in_poked_jelly (BinFixture *f, gconstpointer data)
{
  point_at (f, GRAPHENE_POINT_INIT (450, 380));
  click_in_place (f);
  WAIT_UNTIL (bin_get_shift (f, 300, 230) != 0);
  point_at (f, GRAPHENE_POINT_INIT (550, 425));
  for (guint clicks = 1; clicks <= 10; clicks++)
    {
      click_in_place (f);
      g_assert_cmpuint (f->clicks, ==, clicks);
      harness_wait (clicks < 4 ? 300 : 0);
    }
}

static void
test_slider_follows_the_pointer_and_the_wheel_through_the_bend (BinFixture *f, gconstpointer data)
{
  GtkRange *slider = GTK_RANGE (gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 400, 1));

  gtk_fx_deform_bin_set_child (f->bin, GTK_WIDGET (slider));
  use_twist (f);
  point_at (f, find_drawn (f, 100, 150));
  touch_send (f->widget, "button %u 1", touch_time (10));
  for (int x = 150; x <= 300; x += 50)
    point_at (f, find_drawn (f, x, 150));
  touch_send (f->widget, "button %u 0", touch_time (10));

  double value = gtk_range_get_value (slider);

  g_assert_cmpfloat_with_epsilon (value, 306, 8);
  point_at (f, find_drawn (f, 390, 150));
  touch_send (f->widget, "wheel %u 1", touch_time (100));
  g_assert_cmpfloat (gtk_range_get_value (slider), !=, value);
}

static void
test_bin_in_a_bin_is_found_through_both (BinFixture *f, gconstpointer data)
{
  g_autoptr (GtkFxDeformer) slide = slide_new (0.25, 1);

  use_keyboard (f);

  g_autoptr (GtkWidget) grid = g_object_ref (gtk_fx_deform_bin_get_child (f->bin));
  GtkWidget *inner = g_object_new (GTK_FX_TYPE_DEFORM_BIN, "deformer", slide, NULL);

  gtk_fx_deform_bin_set_child (f->bin, inner);
  g_object_set (inner, "child", grid, NULL);
  g_object_set (slide, "time", 1.0, NULL);
  use_twist (f);
  g_assert_cmpint (tap (f, find_key (f, 20)), ==, 18);
  point_at (f, find_key (f, 35));
  g_assert_cmpint (click_in_place (f), ==, 33);
}

/* Four keys, so that a miss within the tile shows. */
static GtkWidget *
create_tile (GtkFxDeformGrid *grid, GtkStringObject *item)
{
  int position = (int) g_ascii_strtoll (gtk_string_object_get_string (item), NULL, 10);
  GtkWidget *tile = gtk_grid_new ();

  for (int i = 0; i < 4; i++)
    gtk_grid_attach (GTK_GRID (tile), key_new (4 * position + i), i % 2, i / 2, 1, 1);
  return tile;
}

static void
test_controls_on_a_grids_tiles_are_found_where_they_are_drawn (BinFixture *f, gconstpointer data)
{
  const char *const items[] = {
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", NULL
  };
  g_autoptr (GtkStringList) model = gtk_string_list_new (items);
  g_autoptr (GtkFxDeformer) slide = slide_new (0.1, 1);
  GtkWidget *grid = g_object_new (GTK_FX_TYPE_DEFORM_GRID, "model", model, "tile-size", 100,
                                  "spacing", 0, "deformer", slide, NULL);

  g_signal_connect (grid, "create-tile", G_CALLBACK (create_tile), NULL);
  g_object_set (f->bin, "deformer", NULL, "child", grid, NULL);
  g_object_set (slide, "time", 1.0, NULL);
  harness_wait_for_quiet (f->widget);
  for (int key = 0; key < 44; key += 5)
    {
      int tile = key / 4, x = 100 * (tile % 4) + 50 * (key % 2),
          y = 100 * (tile / 4) + 50 * (key / 2 % 2);
      graphene_point_t point = GRAPHENE_POINT_INIT (BIN_LEFT + x + 40 + 25, BIN_TOP + y + 25);

      if (point.x >= BIN_LEFT + BIN_WIDTH)
        continue;
      g_assert_cmpint (tap (f, point), ==, key);
      point_at (f, point);
      g_assert_cmpint (click_in_place (f), ==, key);
    }
}

int
main (int argc, char **argv)
{
  touch_start ();
  harness_init (&argc, &argv);
  bin_add ("/bent-input/pose-is-hovered-clicked-and-tapped-where-it-is-drawn",
           test_pose_is_hovered_clicked_and_tapped_where_it_is_drawn);
  bin_add ("/bent-input/place-that-the-picture-has-left-takes-nothing",
           test_place_that_the_picture_has_left_takes_nothing);
  bin_add ("/bent-input/pointer-does-not-move-the-picture", test_pointer_does_not_move_the_picture);
  bin_add ("/bent-input/still-mouse-gets-what-slides-under-it",
           test_still_mouse_gets_what_slides_under_it);
  bin_add ("/bent-input/button-that-slides-from-under-a-press-is-still-clicked",
           test_button_that_slides_from_under_a_press_is_still_clicked);
  bin_add ("/bent-input/every-click-reaches-a-button-in-poked-jelly",
           test_every_click_reaches_a_button_in_poked_jelly);
  bin_add ("/bent-input/slider-follows-the-pointer-and-the-wheel-through-the-bend",
           test_slider_follows_the_pointer_and_the_wheel_through_the_bend);
  bin_add ("/bent-input/bin-in-a-bin-is-found-through-both",
           test_bin_in_a_bin_is_found_through_both);
  bin_add ("/bent-input/controls-on-a-grids-tiles-are-found-where-they-are-drawn",
           test_controls_on_a_grids_tiles_are_found_where_they_are_drawn);

  int status = g_test_run ();

  touch_stop ();
  return status;
}
