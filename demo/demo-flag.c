/* A flag that ripples, on a key-framed lattice.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "demo-scene.h"

#include <math.h>

#define WIDTH 540
#define HEIGHT 320
#define COLUMNS 12
#define ROWS 4

/* In seconds. */
#define PERIOD 1.7
#define N_KEYFRAMES 36

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer guides)
{
  static const guint bands[] = { 0xfdf3dc, 0x35b3b0, 0x1c86a8, 0x1a5a94 };

  demo_set_color (cr, 0xf07b4a);
  cairo_paint (cr);

  demo_set_color (cr, 0xffd15c);
  demo_add_ellipse (cr, 0.5 * width, 0.6 * height, 78, 78);
  for (int ray = 0; ray < 9; ray++)
    {
      double angle = G_PI * (ray + 0.5) / 9;

      cairo_move_to (cr, 0.5 * width - 94 * cos (angle - 0.1),
                     0.6 * height - 94 * sin (angle - 0.1));
      cairo_line_to (cr, 0.5 * width - 160 * cos (angle), 0.6 * height - 160 * sin (angle));
      cairo_line_to (cr, 0.5 * width - 94 * cos (angle + 0.1),
                     0.6 * height - 94 * sin (angle + 0.1));
    }
  cairo_fill (cr);

  for (guint band = 0; band < G_N_ELEMENTS (bands); band++)
    {
      demo_set_color (cr, bands[band]);
      cairo_rectangle (cr, 0, height * (band > 0 ? 0.52 + 0.12 * band : 0.6), width, height);
      cairo_fill (cr);
    }
  if (gtk_toggle_button_get_active (guides))
    demo_draw_lattice (cr, width, height, COLUMNS, ROWS);
}

/* A wave runs out from the pole, and grows. The cloth bunches where it turns from the viewer. */
static void
add_keyframe (GtkFxLatticeDeformer *lattice, double share)
{
  double points[2 * (COLUMNS + 1) * (ROWS + 1)], *point = points;

  for (int row = 0; row <= ROWS; row++)
    for (int column = 0; column <= COLUMNS; column++)
      {
        double x = (double) column / COLUMNS, y = (double) row / ROWS, freedom = pow (x, 0.8);
        double phase = 2 * G_PI * (1.9 * x + 0.3 * y - share),
               flutter = 2 * G_PI * (2.7 * x - 0.4 * y - 2 * share);

        *point++ = 0.94 * x + 0.052 * freedom * cos (phase);
        *point++ = y + 0.09 * x * x + freedom * (0.1 * sin (phase) + 0.02 * x * sin (flutter));
      }
  gtk_fx_lattice_deformer_add_keyframe (lattice, PERIOD * share, points, G_N_ELEMENTS (points));
}

DemoScene
demo_flag_new (GtkToggleButton *guides)
{
  GtkFxDeformer *lattice = g_object_new (GTK_FX_TYPE_LATTICE_DEFORMER, "columns", COLUMNS, "rows",
                                         ROWS, "playing", TRUE, "loop", TRUE, NULL);
  GtkWidget *view =
      g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *pole = g_object_new (GTK_TYPE_BOX, "width-request", 12, "height-request", 520, NULL);
  GtkWidget *play = demo_play_button_new (lattice, "Blow");

  for (int frame = 0; frame <= N_KEYFRAMES; frame++)
    add_keyframe (GTK_FX_LATTICE_DEFORMER (lattice), (double) frame / N_KEYFRAMES);

  GtkWidget *bin = demo_bin_new (demo_canvas_new (WIDTH, HEIGHT, draw, guides), lattice);

  g_object_set (bin, "valign", GTK_ALIGN_START, "margin-top", 18, NULL);
  gtk_widget_add_css_class (pole, "pole");
  gtk_box_append (GTK_BOX (view), pole);
  gtk_box_append (GTK_BOX (view), bin);
  return (DemoScene){ "A lattice of control points moves by key frames.", view, bin, play };
}
