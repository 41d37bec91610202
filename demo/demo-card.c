/* A card of live widgets, in jelly.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "demo-scene.h"

#include "demo-painting.h"

#define WIDTH 420
#define PICTURE_HEIGHT 190
#define LANDSCAPE 3

static void
draw_guides (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer guides)
{
  GtkWidget *bin = gtk_widget_get_ancestor (GTK_WIDGET (area), GTK_FX_TYPE_DEFORM_BIN);
  GtkFxJellyDeformer *jelly =
      GTK_FX_JELLY_DEFORMER (gtk_fx_deform_bin_get_deformer (GTK_FX_DEFORM_BIN (bin)));

  if (gtk_toggle_button_get_active (guides))
    demo_draw_lattice (cr, width, height, gtk_fx_jelly_deformer_get_columns (jelly),
                       gtk_fx_jelly_deformer_get_rows (jelly));
}

static void
add_helping (GtkLabel *tally)
{
  guint count = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (tally), "helpings")) + 1;
  g_autofree char *text = g_strdup_printf ("%u %s", count, count == 1 ? "helping" : "helpings");

  g_object_set_data (G_OBJECT (tally), "helpings", GUINT_TO_POINTER (count));
  gtk_label_set_text (tally, text);
}

static GtkWidget *
label_new (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE,
                                   "wrap", TRUE, "max-width-chars", 40, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

static GtkWidget *
body_new (void)
{
  GtkWidget *body = g_object_new (GTK_TYPE_GRID, "row-spacing", 10, NULL);
  GtkWidget *tally = label_new ("No helpings yet", "dim-label");
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", "Have Some", "name", "helping", NULL);

  gtk_widget_add_css_class (body, "card-body");

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (add_helping), tally);
  gtk_grid_attach (GTK_GRID (body), label_new ("Set in Jelly", "title-2"), 0, 0, 2, 1);
  gtk_grid_attach (
      GTK_GRID (body),
      label_new ("These are ordinary widgets, in a slab of masses and springs.", "body"), 0, 1, 2,
      1);
  gtk_grid_attach (GTK_GRID (body), tally, 0, 2, 1, 1);
  gtk_grid_attach (GTK_GRID (body), button, 1, 2, 1, 1);
  return body;
}

/* The picture is painted when it is first shown, to keep the window quick to open. */
static void
paint_picture (GtkPicture *picture)
{
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (picture));
  g_autoptr (GdkTexture) texture =
      demo_painting_render (LANDSCAPE, scale * WIDTH, scale * PICTURE_HEIGHT);

  gtk_picture_set_paintable (picture, GDK_PAINTABLE (texture));
}

DemoScene
demo_card_new (GtkToggleButton *guides)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *frame = g_object_new (GTK_TYPE_OVERLAY, "width-request", WIDTH, "height-request",
                                   PICTURE_HEIGHT, NULL);
  GtkWidget *picture = g_object_new (GTK_TYPE_PICTURE, "content-fit", GTK_CONTENT_FIT_COVER, NULL);
  GtkWidget *card =
      g_object_new (GTK_TYPE_OVERLAY, "child", column, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  GtkWidget *lines = demo_canvas_new (0, 0, draw_guides, guides);
  GtkFxDeformer *jelly = gtk_fx_jelly_deformer_new ();

  g_signal_connect (picture, "realize", G_CALLBACK (paint_picture), NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (frame), picture);
  gtk_box_append (GTK_BOX (column), frame);
  gtk_box_append (GTK_BOX (column), body_new ());
  gtk_widget_add_css_class (card, "jelly-card");
  gtk_widget_set_can_target (lines, FALSE);
  gtk_overlay_add_overlay (GTK_OVERLAY (card), lines);
  g_signal_connect_object (jelly, "notify", G_CALLBACK (gtk_widget_queue_draw), lines,
                           G_CONNECT_SWAPPED);

  GtkWidget *bin = demo_bin_new (card, jelly);

  return (DemoScene){ "Poke it or drag it. The button works as it wobbles.", bin, bin };
}
