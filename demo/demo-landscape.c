/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-landscape.h"

#include <math.h>

/* Heights are shares of the picture, from the top. */
#define SHORE 0.72
#define SUN_X 0.66
#define N_RIDGES 5

typedef struct
{
  double red, green, blue;
} Paint;

typedef struct
{
  Paint zenith, horizon, land, sun;
} Palette;

static Paint
mix (Paint a, Paint b, double t)
{
  return (Paint){ a.red + (b.red - a.red) * t, a.green + (b.green - a.green) * t,
                  a.blue + (b.blue - a.blue) * t };
}

static Palette
palette_at (double evening)
{
  static const Palette hours[] = {
    { { 0.24, 0.55, 0.80 }, { 0.86, 0.93, 0.93 }, { 0.06, 0.25, 0.27 }, { 1, 1, 0.94 } },
    { { 0.17, 0.24, 0.48 }, { 1.00, 0.68, 0.42 }, { 0.13, 0.10, 0.24 }, { 1, 0.95, 0.76 } },
    { { 0.03, 0.04, 0.14 }, { 0.42, 0.24, 0.40 }, { 0.02, 0.02, 0.08 }, { 1, 0.55, 0.35 } },
  };
  const Palette *from = evening < 0.5 ? hours : hours + 1, *to = from + 1;
  double t = evening < 0.5 ? 2 * evening : 2 * evening - 1;

  return (Palette){ mix (from->zenith, to->zenith, t), mix (from->horizon, to->horizon, t),
                    mix (from->land, to->land, t), mix (from->sun, to->sun, t) };
}

static void
set_gradient (cairo_t *cr, cairo_pattern_t *pattern, Paint from, Paint to, double end_alpha)
{
  cairo_pattern_add_color_stop_rgb (pattern, 0, from.red, from.green, from.blue);
  cairo_pattern_add_color_stop_rgba (pattern, 1, to.red, to.green, to.blue, end_alpha);
  cairo_set_source (cr, pattern);
  cairo_pattern_destroy (pattern);
}

/* Waves of ever shorter length, with sharp crests. */
static double
ridge_height (int ridge, double x)
{
  double height = 0;

  for (int octave = 0; octave < 5; octave++)
    height += (1 - fabs (sin (x * 2.3 * pow (2.13, octave) + ridge * (1.9 + 2.4 * octave) + 0.7)))
              / pow (2.4, octave);
  return height / 1.7;
}

static void
paint_above_shore (cairo_t *cr, const Palette *palette, double evening, double width, double height)
{
  double sun_x = SUN_X * width, sun_y = (0.14 + 0.42 * evening) * height;

  set_gradient (cr, cairo_pattern_create_linear (0, 0, 0, 0.5 * height), palette->zenith,
                palette->horizon, 1);
  cairo_paint (cr);

  set_gradient (cr, cairo_pattern_create_radial (sun_x, sun_y, 0, sun_x, sun_y, 0.3 * height),
                palette->sun, palette->horizon, 0);
  cairo_paint_with_alpha (cr, 0.55);
  cairo_set_source_rgb (cr, palette->sun.red, palette->sun.green, palette->sun.blue);
  cairo_arc (cr, sun_x, sun_y, 0.05 * height, 0, 2 * G_PI);
  cairo_fill (cr);

  for (int ridge = 0; ridge < N_RIDGES; ridge++)
    {
      double nearness = (ridge + 1.0) / N_RIDGES;
      double foot = (0.50 + (SHORE - 0.50) * nearness) * height;
      double rise = (0.24 - 0.15 * nearness) * height;
      Paint haze = mix (palette->horizon, palette->zenith, 0.3);
      Paint crest = mix (haze, palette->land, 0.1 + 0.9 * nearness);

      cairo_move_to (cr, 0, height);
      for (int x = 0; x < width + 2; x += 2)
        cairo_line_to (cr, x, foot - rise * ridge_height (ridge, x / height));
      cairo_line_to (cr, width + 2, height);
      set_gradient (cr, cairo_pattern_create_linear (0, foot - rise, 0, foot + 0.05 * height),
                    crest, mix (crest, haze, 0.45 * (1 - nearness)), 1);
      cairo_fill (cr);
    }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  double evening = gtk_adjustment_get_value (data);
  Palette palette = palette_at (evening);
  double shore = round (SHORE * height);

  paint_above_shore (cr, &palette, evening, width, height);

  cairo_rectangle (cr, 0, shore, width, height);
  cairo_clip (cr);
  cairo_translate (cr, 0, shore);
  cairo_scale (cr, 1, -0.55);
  cairo_translate (cr, 0, -shore);
  paint_above_shore (cr, &palette, evening, width, height);
  cairo_set_source_rgba (cr, palette.zenith.red, palette.zenith.green, palette.zenith.blue, 0.3);
  cairo_paint (cr);
}

void
demo_landscape_attach (GtkDrawingArea *area, GtkAdjustment *evening)
{
  gtk_drawing_area_set_draw_func (area, draw, g_object_ref (evening), g_object_unref);
  g_signal_connect_object (evening, "value-changed", G_CALLBACK (gtk_widget_queue_draw), area,
                           G_CONNECT_SWAPPED);
}
