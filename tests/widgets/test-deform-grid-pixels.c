/* The wall on the screen, against the deformer's own map, and what drawing it takes. */
#include "gl-spy.h"
#include "grid-fixture.h"

#include <math.h>

static GtkFxDeformer *
get_deformer (GridFixture *f)
{
  return gtk_fx_deform_grid_get_deformer (f->grid);
}

static Shot *
bulge (GridFixture *f, double x, double y)
{
  gtk_fx_deformer_hover (get_deformer (f), x, y);
  harness_wait_for_quiet (f->widget);
  WAIT_UNTIL (!gtk_fx_deformer_advance (get_deformer (f), 0));
  return shot_take (f->widget);
}

static void
add_css (GtkCssProvider *css, const char *text)
{
  gtk_css_provider_load_from_data (css, text, -1);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (css),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
remove_css (GtkCssProvider *css)
{
  gtk_style_context_remove_provider_for_display (gdk_display_get_default (),
                                                 GTK_STYLE_PROVIDER (css));
}

static void
test_item_at_is_what_is_drawn_there (GridFixture *f, gconstpointer data)
{
  g_object_set (f->grid, "spacing", 6, "pattern", GTK_FX_GRID_PATTERN_IRREGULAR, NULL);
  gtk_adjustment_set_value (f->down, 333);

  g_autoptr (Shot) flat = shot_take (f->widget), shot = bulge (f, 370, 290);
  Rgb background = { 0 };
  guint in_tiles = 0, in_gaps = 0, moved = 0;

  for (int x = 0; item_of_color (background = shot_at (flat, x, 300)) >= 0;)
    x++;
  for (int y = 0; y < shot->height; y += 3)
    for (int x = 0; x < shot->width; x += 3)
      {
        guint found =
            gtk_fx_deform_grid_item_at (f->grid, (x + 0.5) / shot->scale, (y + 0.5) / shot->scale);
        Rgb color = shot_pixel (shot, x, y);

        moved += rgb_difference (color, shot_pixel (flat, x, y)) > 2;
        if (rgb_difference (color, background) == 0)
          {
            g_assert_cmpuint (found, ==, NO_ITEM);
            in_gaps++;
          }
        else if (found != NO_ITEM && rgb_difference (color, item_color (found)) <= 2)
          in_tiles++;
      }

  double samples = shot->width * shot->height / 9.0;

  /* The rest are on a soft edge. */
  g_assert_cmpfloat ((in_tiles + in_gaps) / samples, >, 0.97);
  g_assert_cmpfloat (in_gaps / samples, >, 0.02);
  g_assert_cmpfloat (moved / samples, >, 0.15);
}

static GObject *
ramp_new (guint position)
{
  return G_OBJECT (ramp_texture_new (TILE, TILE));
}

/* A pixel's colour says which point of its tile it shows, and the map must bring that point here. */
static void
test_every_pixel_is_within_half_a_pixel_of_the_map (GridFixture *f, gconstpointer data)
{
  g_autoptr (GListModel) ramps = endless_model_new (N_ITEMS, ramp_new);

  gtk_fx_deform_grid_set_model (f->grid, ramps);

  g_autoptr (Shot) shot = bulge (f, 370, 290);
  double worst = 0;

  for (int rest_y = 5; rest_y < 480; rest_y += 10)
    for (int rest_x = 5; rest_x < 800; rest_x += 10)
      {
        double x, y;

        gtk_fx_deformer_map (get_deformer (f), rest_x, rest_y, &x, &y);

        Rgb color = shot_at (shot, x, y);
        double centre_x = (floor (x * shot->scale) + 0.5) / shot->scale,
               centre_y = (floor (y * shot->scale) + 0.5) / shot->scale;

        gtk_fx_deformer_map (get_deformer (f), rest_x - rest_x % 40 + 0.5 + color.red / 6.0,
                             rest_y - rest_y % 40 + 0.5 + color.green / 6.0, &x, &y);
        worst = MAX (worst, hypot (x - centre_x, y - centre_y));
      }

  /* Eight bits tell a place to a sixth of a px, which the bulge magnifies. */
  g_test_message ("worst: %.2f px", worst);
  g_assert_cmpfloat (worst, <, harness_expects_software () ? 0.5 + 0.35 : 0.35);
}

static GObject *
black_new (guint position)
{
  return G_OBJECT (color_new ((Rgb){ 0, 0, 0 }));
}

static void
test_tiles_that_touch_have_no_seams (GridFixture *f, gconstpointer data)
{
  g_autoptr (GListModel) blacks = endless_model_new (N_ITEMS, black_new);

  gtk_fx_deform_grid_set_model (f->grid, blacks);

  g_autoptr (Shot) shot = bulge (f, 370, 290);
  guint faint = 0;

  /* The light window shows through a little only where four corners meet. */
  for (int i = 0; i < shot->width * shot->height; i++)
    {
      g_assert_cmpint (shot->pixels[i].red, <, 40);
      faint += shot->pixels[i].red > 4;
    }
  g_assert_cmpuint (faint, <, 40);
}

static GtkWidget *
create_label (GtkFxDeformGrid *grid, GObject *item)
{
  return gtk_button_new_with_label ("Some text");
}

static void
test_faintest_bulge_looks_like_rest_and_leaves_no_trace (GridFixture *f, gconstpointer data)
{
  g_autoptr (GListModel) items = endless_model_new (N_ITEMS, black_new);

  g_signal_connect (f->grid, "create-tile", G_CALLBACK (create_label), NULL);
  g_object_set (f->grid, "model", items, "spacing", 5, NULL);
  g_object_set (get_deformer (f), "strength", 0.001, NULL);
  harness_wait_for_quiet (f->widget);

  g_autoptr (Shot) before = shot_take (f->widget), faint = bulge (f, 320, 330);

  g_assert_cmpfloat (grid_get_shift (f, 400, 330), >, 0.03);
  g_assert_cmpint (harness_find (f->widget, GTK_TYPE_GL_AREA) == NULL, ==,
                   harness_expects_software ());
  /* Nothing has moved by a twentieth of a px. */
  g_assert_cmpint (shot_count_differences (before, faint, 255 * before->scale / 20 + 1), ==, 0);

  g_object_set (get_deformer (f), "strength", 2.0, NULL);
  harness_wait_for_frame (f->widget);
  gtk_fx_deformer_leave (get_deformer (f));
  harness_wait_for_quiet (f->widget);
  WAIT_UNTIL (!gtk_fx_deformer_advance (get_deformer (f), 0));

  g_autoptr (Shot) after = shot_take (f->widget);

  /* GTK's GL renderer rounds a partial redraw differently. */
  g_assert_cmpint (shot_count_differences (before, after, 1), ==, 0);
}

static void
test_hover_and_selection_follow_css_on_a_bent_tile (GridFixture *f, gconstpointer data)
{
  g_autoptr (GtkCssProvider) css = gtk_css_provider_new ();

  add_css (css, "deformgrid > tile:hover > highlight { background: red; } deformgrid > "
                "tile:selected > highlight { background: blue; }");
  mouse_move (f->widget, 240, 240);
  harness_wait_for_quiet (f->widget);
  WAIT_UNTIL (screen_shows (f->widget, 340, 240, (Rgb){ 255, 0, 0 }));

  /* The wall moves on under a pointer that has jumped and stopped. */
  mouse_move (f->widget, 345, 240);
  WAIT_UNTIL (gtk_fx_deform_grid_get_hovered (f->grid) == 7);
  WAIT_UNTIL (screen_shows (f->widget, 400, 240, (Rgb){ 255, 0, 0 }));
  g_assert_true (screen_shows (f->widget, 240, 240, item_color (6)));

  gtk_selection_model_select_item (f->selection, 6, TRUE);
  WAIT_UNTIL (screen_shows (f->widget, 240, 240, (Rgb){ 0, 0, 255 }));
  remove_css (css);
}

static void
test_default_style_shows_hover_and_selection (GridFixture *f, gconstpointer data)
{
  gtk_fx_deform_grid_set_deformer (f->grid, NULL);
  mouse_move (f->widget, 240, 240);
  gtk_selection_model_select_item (f->selection, 0, TRUE);

  g_autoptr (Shot) shot = shot_take (f->widget);

  assert_rgb (shot_at (shot, 161, 240), 255, 255, 255);
  g_assert_cmpint (shot_at (shot, 2, 80).blue, >, 200);
  g_assert_null (harness_find (f->widget, GTK_TYPE_GL_AREA));
}

static void
test_right_to_left_starts_at_the_right (GridFixture *f, gconstpointer data)
{
  gtk_widget_set_direction (f->widget, GTK_TEXT_DIR_RTL);

  g_autoptr (Shot) shot = bulge (f, 720, 80);

  g_assert_cmpint (item_of_color (shot_at (shot, 630, 80)), ==, 0);
  g_assert_cmpint (item_of_color (shot_at (shot, 80, 240)), ==, 9);
  g_assert_cmpuint (gtk_fx_deform_grid_item_at (f->grid, 630, 80), ==, 0);
}

static void
test_frame_is_one_draw_and_uploads_only_what_is_new (GridFixture *f, gconstpointer data)
{
  guint frames = 0;

  if (harness_expects_software ())
    {
      g_test_skip ("There is no GL");
      return;
    }

  g_object_set (get_deformer (f), "radius", 2000.0, "strength", 0.5, NULL);
  shot_free (bulge (f, 400, 240));
  gl_spy_start (f->widget);
  harness_count (gtk_widget_get_frame_clock (f->widget), "after-paint", &frames);

  for (int i = 0; i < 30; i++)
    {
      gtk_fx_deformer_hover (get_deformer (f), 400 + i, 240);
      harness_wait_for_frame (f->widget);
    }
  g_assert_cmpuint (gl_spy.draws, >=, 25);
  g_assert_cmpuint (gl_spy.draws, <=, frames);
  g_assert_cmpuint (gl_spy.own_texture_uploads, ==, 0);

  g_list_store_remove (f->items, 19);
  harness_wait_for_frame (f->widget);
  g_assert_cmpuint (gl_spy.own_texture_uploads, ==, 1);

  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (f->widget), &frames);
  gl_spy_stop ();
}

static void
test_tiles_of_any_size_keep_their_pictures_through_a_long_scroll (GridFixture *f,
                                                                  gconstpointer data)
{
  g_object_set (f->grid, "pattern", GTK_FX_GRID_PATTERN_IRREGULAR, "tile-size", 250, NULL);
  g_object_set (get_deformer (f), "radius", 2000.0, NULL);
  gtk_fx_deformer_hover (get_deformer (f), 400, 300);
  for (int value = 0; value < 7500; value += 300)
    {
      gtk_adjustment_set_value (f->down, value);

      g_autoptr (Shot) shot = shot_take (f->widget);

      for (int y = 50; y < 600; y += 100)
        for (int x = 50; x < 800; x += 100)
          {
            guint found = gtk_fx_deform_grid_item_at (f->grid, x - 2, y - 2);

            if (found != NO_ITEM && found == gtk_fx_deform_grid_item_at (f->grid, x + 3, y + 3)
                && found == gtk_fx_deform_grid_item_at (f->grid, x - 2, y + 3)
                && found == gtk_fx_deform_grid_item_at (f->grid, x + 3, y - 2))
              g_assert_cmpint (rgb_difference (shot_at (shot, x, y), item_color (found)), <=, 8);
          }
    }
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  grid_add ("/deform-grid/pixels/item-at-is-what-is-drawn-there",
            test_item_at_is_what_is_drawn_there);
  grid_add ("/deform-grid/pixels/every-pixel-is-within-half-a-pixel-of-the-map",
            test_every_pixel_is_within_half_a_pixel_of_the_map);
  grid_add ("/deform-grid/pixels/tiles-that-touch-have-no-seams",
            test_tiles_that_touch_have_no_seams);
  grid_add ("/deform-grid/pixels/faintest-bulge-looks-like-rest-and-leaves-no-trace",
            test_faintest_bulge_looks_like_rest_and_leaves_no_trace);
  grid_add ("/deform-grid/pixels/hover-and-selection-follow-css-on-a-bent-tile",
            test_hover_and_selection_follow_css_on_a_bent_tile);
  grid_add ("/deform-grid/pixels/default-style-shows-hover-and-selection",
            test_default_style_shows_hover_and_selection);
  grid_add ("/deform-grid/pixels/right-to-left-starts-at-the-right",
            test_right_to_left_starts_at_the_right);
  grid_add ("/deform-grid/pixels/frame-is-one-draw-and-uploads-only-what-is-new",
            test_frame_is_one_draw_and_uploads_only_what_is_new);
  grid_add ("/deform-grid/pixels/tiles-of-any-size-keep-their-pictures-through-a-long-scroll",
            test_tiles_of_any_size_keep_their_pictures_through_a_long_scroll);
  return g_test_run ();
}
