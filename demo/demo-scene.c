/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-scene.h"

#include "demo-narrow.h"
#include "demo-panel.h"

static GtkWidget *
frame_view (GtkWidget *view)
{
  GtkWidget *frame = GTK_FX_IS_SCROLL_AREA (view) ? view : demo_shrinking_frame_new (view);

  g_object_set (frame, "hexpand", TRUE, "vexpand", TRUE, NULL);
  gtk_widget_add_css_class (frame, "night");
  return frame;
}

GtkWidget *
demo_hint_bar_new (const char *hint, GtkWidget *controls)
{
  GtkWidget *bar = demo_folding_box_new (g_object_new (GTK_TYPE_LABEL, "label", hint, "xalign", 0.0,
                                                       "hexpand", TRUE, "wrap", TRUE, NULL),
                                         controls);

  gtk_box_set_spacing (GTK_BOX (bar), 6);
  gtk_widget_add_css_class (bar, "page-bar");
  gtk_widget_set_halign (controls, GTK_ALIGN_END);
  return bar;
}

GtkWidget *
demo_scene_page_new (DemoScene (*build) (GtkToggleButton *guides), GtkWidget *panel_toggle)
{
  GtkWidget *guides = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", "Guides", "name", "guides",
                                    "tooltip-text", "Show the bones, cells or lines", NULL);
  DemoScene scene = build (GTK_TOGGLE_BUTTON (guides));
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *controls = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  if (scene.controls)
    gtk_box_append (GTK_BOX (controls), scene.controls);
  gtk_box_append (GTK_BOX (controls), guides);
  gtk_box_append (GTK_BOX (column), frame_view (scene.view));
  gtk_box_append (GTK_BOX (column), demo_hint_bar_new (scene.hint, controls));
  return demo_folding_box_new (column, demo_panel_new (scene.subject, panel_toggle));
}

GtkWidget *
demo_canvas_new (int width, int height, GtkDrawingAreaDrawFunc draw, GtkToggleButton *guides)
{
  GtkWidget *canvas =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height", height, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (canvas), draw, guides, NULL);
  g_signal_connect_object (guides, "toggled", G_CALLBACK (gtk_widget_queue_draw), canvas,
                           G_CONNECT_SWAPPED);
  return canvas;
}

GtkWidget *
demo_bin_new (GtkWidget *child, GtkFxDeformer *deformer)
{
  GtkWidget *bin = g_object_new (GTK_FX_TYPE_DEFORM_BIN, "child", child, "deformer", deformer,
                                 "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  g_object_unref (deformer);
  return bin;
}

GtkWidget *
demo_play_button_new (GtkFxDeformer *deformer, const char *label)
{
  GtkWidget *button = gtk_toggle_button_new_with_label (label);

  g_object_bind_property (deformer, "playing", button, "active",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  return button;
}

void
demo_set_color (cairo_t *cr, guint rgb)
{
  cairo_set_source_rgb (cr, (rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0);
}

void
demo_add_ellipse (cairo_t *cr, double x, double y, double half_width, double half_height)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, half_width, half_height);
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_close_path (cr);
  cairo_restore (cr);
}

void
demo_stroke_guide (cairo_t *cr, double width)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, width + 2);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.45);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, width);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_stroke (cr);
}

void
demo_draw_lattice (cairo_t *cr, int width, int height, guint columns, guint rows)
{
  for (guint column = 0; column <= columns; column++)
    {
      cairo_move_to (cr, 0.5 + (width - 1.0) * column / columns, 0);
      cairo_rel_line_to (cr, 0, height);
    }
  for (guint row = 0; row <= rows; row++)
    {
      cairo_move_to (cr, 0, 0.5 + (height - 1.0) * row / rows);
      cairo_rel_line_to (cr, width, 0);
    }
  demo_stroke_guide (cr, 1);
}
