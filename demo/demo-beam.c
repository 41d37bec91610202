/* A beam that bends under a load, in finite elements, tinted by its stress.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "demo-scene.h"

#define LENGTH 600
#define DEPTH 100
#define COLUMNS 24
#define ROWS 4

#define FIRST_LOAD 260
#define HEAVIEST_LOAD 600
#define STRESS_SCALE 60

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer guides)
{
  demo_set_color (cr, 0xdfe3ea);
  cairo_paint (cr);
  demo_set_color (cr, 0xa9b1c0);
  cairo_set_line_width (cr, 4);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_stroke (cr);

  /* An arrow marks where the load hangs. */
  demo_set_color (cr, 0x39415a);
  cairo_move_to (cr, width - 31, 24);
  cairo_rel_line_to (cr, 12, 0);
  cairo_rel_line_to (cr, 0, 30);
  cairo_rel_line_to (cr, 10, 0);
  cairo_rel_line_to (cr, -16, 22);
  cairo_rel_line_to (cr, -16, -22);
  cairo_rel_line_to (cr, 10, 0);
  cairo_fill (cr);
  if (gtk_toggle_button_get_active (guides))
    demo_draw_lattice (cr, width, height, COLUMNS, ROWS);
}

/* The load is shared out over the end, so that no one node takes it all. */
static void
set_load (GtkRange *range, GtkFxElasticDeformer *beam)
{
  gtk_fx_elastic_deformer_clear (beam);
  gtk_fx_elastic_deformer_pin (beam, 0, 0, 0, 1);
  for (int row = 0; row < ROWS; row++)
    gtk_fx_elastic_deformer_add_load (beam, 1 - 1.0 / COLUMNS, (row + 0.5) / ROWS, 0,
                                      gtk_range_get_value (range) / ROWS);
}

DemoScene
demo_beam_new (GtkToggleButton *guides)
{
  GtkFxDeformer *beam = g_object_new (GTK_FX_TYPE_ELASTIC_DEFORMER, "resolution", COLUMNS,
                                      "stress-scale", (double) STRESS_SCALE, NULL);
  GtkWidget *view =
      g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *wall = g_object_new (GTK_TYPE_BOX, "width-request", 48, "height-request", 520, NULL);
  GtkWidget *controls = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *load = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, HEAVIEST_LOAD, 10);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", "Load", "mnemonic-widget", load, NULL);

  g_signal_connect_object (load, "value-changed", G_CALLBACK (set_load), beam, 0);
  gtk_range_set_value (GTK_RANGE (load), FIRST_LOAD);
  g_object_set (load, "name", "load", "width-request", 190, NULL);
  gtk_box_append (GTK_BOX (controls), label);
  gtk_box_append (GTK_BOX (controls), load);

  GtkWidget *bin = demo_bin_new (demo_canvas_new (LENGTH, DEPTH, draw, guides), beam);

  g_object_set (bin, "valign", GTK_ALIGN_START, "margin-top", 110, NULL);
  gtk_widget_add_css_class (wall, "masonry");
  gtk_box_append (GTK_BOX (view), wall);
  gtk_box_append (GTK_BOX (view), bin);
  return (DemoScene){ "Drag it. Red is the highest stress.", view, bin, controls };
}
