/* What is on the screen past an edge. A pull of 300 px is an overscroll of 108.8. */
#include "area-fixture.h"
#include "screen.h"

#include <math.h>

#define OVERSCROLL 108.8
#define STRIPE 50

static void
draw_stripes (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  for (int y = 0; y < height; y += STRIPE)
    {
      cairo_set_source_rgb (cr, y / STRIPE % 2, 0, 1 - y / STRIPE % 2);
      cairo_rectangle (cr, 0, y, width, STRIPE);
      cairo_fill (cr);
    }
}

/* Blue from the top, and then red and blue in turn. */
static void
use_stripes (AreaFixture *f)
{
  GtkWidget *stripes = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", 1000, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (stripes), draw_stripes, NULL, NULL);
  g_object_set (f->area, "vscrollbar-policy", GTK_POLICY_EXTERNAL, NULL);
  area_set_child (f, stripes);
}

static void
assert_stripes_meet_at (const Shot *shot, int stripe, double y)
{
  int red = stripe % 2 * 255;

  assert_rgb (shot_at (shot, 300, y - 1.5), 255 - red, 0, red);
  assert_rgb (shot_at (shot, 300, y + 1.5), red, 0, 255 - red);
}

static gboolean
has_gl_area (AreaFixture *f)
{
  return harness_find (f->widget, GTK_TYPE_GL_AREA) != NULL;
}

static void
test_bounce_moves_the_content_and_needs_no_gl (AreaFixture *f, gconstpointer data)
{
  use_stripes (f);
  mouse_drag (f->widget, 300, 100, 300, 400);

  g_autoptr (Shot) shot = shot_take (f->widget);

  for (int stripe = 1; stripe < 9; stripe++)
    assert_stripes_meet_at (shot, stripe, OVERSCROLL + stripe * STRIPE);
  g_assert_cmpint (shot_at (shot, 300, 50).green, >, 200);
  mouse_release (f->widget);
  area_wait_for_rest (f);
  g_assert_false (has_gl_area (f));
}

static void
test_stretch_pins_the_edge_and_ends_as_it_began (AreaFixture *f, gconstpointer data)
{
  use_stripes (f);
  gtk_fx_scroll_area_set_overscroll_style (f->area, GTK_FX_OVERSCROLL_STYLE_STRETCH);

  g_autoptr (Shot) before = shot_take (f->widget);

  mouse_drag (f->widget, 300, 100, 300, 400);

  g_autoptr (Shot) pulled = shot_take (f->widget);

  g_assert_cmpint (has_gl_area (f), !=, harness_expects_software ());
  assert_rgb (shot_at (pulled, 300, 0), 0, 0, 255);
  for (int stripe = 1; stripe < 11; stripe++)
    assert_stripes_meet_at (pulled, stripe,
                            stripe * STRIPE
                                + OVERSCROLL / 2 * (1 - pow (1 - stripe * STRIPE / 600.0, 2)));
  for (int y = 0; y < pulled->height; y++)
    g_assert_cmpint (shot_pixel (pulled, 300, y).green, ==, 0);

  mouse_release (f->widget);
  area_wait_for_rest (f);

  g_autoptr (Shot) after = shot_take (f->widget);

  g_assert_cmpint (shot_count_differences (before, after, 0), ==, 0);
}

static void
test_stretch_shows_the_far_edge (AreaFixture *f, gconstpointer data)
{
  use_stripes (f);
  gtk_fx_scroll_area_set_overscroll_style (f->area, GTK_FX_OVERSCROLL_STYLE_STRETCH);
  mouse_drag (f->widget, 300, 590, 300, 400);
  mouse_release (f->widget);
  area_jump (f, 300);
  mouse_drag (f->widget, 300, 500, 300, 100);

  g_autoptr (Shot) shot = shot_take (f->widget);

  assert_stripes_meet_at (shot, 14, 300 - OVERSCROLL / 2 * 0.75);
  mouse_release (f->widget);
}

static void
test_header_stays_and_the_background_fills_the_gap (AreaFixture *f, gconstpointer data)
{
  GtkWidget *view = gtk_column_view_new (numbered_rows_new (100));
  g_autoptr (GtkColumnViewColumn) column =
      gtk_column_view_column_new ("Heading", row_factory_new (0));
  GtkBorder border;

  gtk_column_view_append_column (GTK_COLUMN_VIEW (view), column);
  area_set_child (f, view);
  gtk_scrollable_get_border (GTK_SCROLLABLE (view), &border);
  g_assert_cmpint (border.top, >, 10);

  for (GtkFxOverscrollStyle style = 0; style <= GTK_FX_OVERSCROLL_STYLE_STRETCH; style++)
    {
      gtk_fx_scroll_area_set_overscroll_style (f->area, style);
      mouse_move (f->widget, 300, 100);

      g_autoptr (Shot) before = shot_take (f->widget);

      mouse_drag (f->widget, 300, 100, 300, 400);

      g_autoptr (Shot) pulled = shot_take (f->widget);

      g_assert_cmpfloat (area_overscroll (f), <, -100);
      for (int i = 0; i < 200 * border.top; i++)
        g_assert_cmpint (rgb_difference (shot_at (before, i % 200, floor (i / 200.0)),
                                         shot_at (pulled, i % 200, floor (i / 200.0))),
                         <=, 1);
      g_assert_cmpint (
          rgb_difference (shot_at (pulled, 300, border.top + 10), shot_at (before, 300, 500)), <=,
          1);
      mouse_release (f->widget);
      area_wait_for_rest (f);
    }
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  area_add ("/scroll-area/pixels/bounce-moves-the-content-and-needs-no-gl",
            test_bounce_moves_the_content_and_needs_no_gl);
  area_add ("/scroll-area/pixels/stretch-pins-the-edge-and-ends-as-it-began",
            test_stretch_pins_the_edge_and_ends_as_it_began);
  area_add ("/scroll-area/pixels/stretch-shows-the-far-edge", test_stretch_shows_the_far_edge);
  area_add ("/scroll-area/pixels/header-stays-and-the-background-fills-the-gap",
            test_header_stays_and_the_background_fills_the_gap);
  return g_test_run ();
}
