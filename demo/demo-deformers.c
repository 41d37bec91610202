/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-deformers.h"

#include "demo-panel.h"
#include "demo-scene.h"

static const struct
{
  const char *title, *hint;
  DemoScene (*build) (GtkToggleButton *guides);
} scenes[] = {
  { "Figure", "One drawing, on a tree of bones.", demo_figure_new },
  { "Flag", "A lattice of control points moves by key frames.", demo_flag_new },
  { "Jelly", "Poke it, drag it and let it go. The button works once it has settled.",
    demo_card_new },
  { "Beam", "Drag it, or change the load. Red is the highest stress.", demo_beam_new },
  { "Shoal", "They flee the pointer, come home at a press, and swim off when left alone.",
    demo_shoal_new },
  { "Faces", "Lines carry each feature to its new place.", demo_faces_new },
};

/* A scene that is too large for the window can be scrolled to. */
static GtkWidget *
frame_view (GtkWidget *view)
{
  GtkWidget *area = GTK_FX_IS_SCROLL_AREA (view) ? view
                                                 : g_object_new (GTK_FX_TYPE_SCROLL_AREA, "child",
                                                                 view, "mouse-drag", FALSE, NULL);

  g_object_set (area, "hexpand", TRUE, "vexpand", TRUE, NULL);
  gtk_widget_add_css_class (area, "night");
  return area;
}

static GtkWidget *
page_new (DemoScene scene, const char *hint, GtkWidget *panel_toggle)
{
  GtkWidget *page = gtk_grid_new (), *panel = demo_panel_new (scene.subject);
  GtkWidget *bar = g_object_new (GTK_TYPE_BOX, "spacing", 18, "height-request", 46, NULL);

  gtk_widget_add_css_class (bar, "page-bar");
  gtk_box_append (GTK_BOX (bar),
                  g_object_new (GTK_TYPE_LABEL, "label", hint, "xalign", 0.0, "hexpand", TRUE,
                                "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  if (scene.controls)
    gtk_box_append (GTK_BOX (bar), scene.controls);
  g_object_bind_property (panel_toggle, "active", panel, "visible", G_BINDING_SYNC_CREATE);
  gtk_grid_attach (GTK_GRID (page), frame_view (scene.view), 0, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (page), bar, 0, 1, 1, 1);
  gtk_grid_attach (GTK_GRID (page), panel, 1, 0, 1, 2);
  return page;
}

GtkWidget *
demo_deformers_new (GtkWidget *panel_toggle)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0), *bar = gtk_center_box_new ();
  GtkWidget *stack = g_object_new (GTK_TYPE_STACK, "name", "deformer-scenes", NULL);
  GtkWidget *guides = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", "Guides", "name", "guides",
                                    "tooltip-text", "Show the bones, lattice or lines", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (scenes); i++)
    gtk_stack_add_titled (
        GTK_STACK (stack),
        page_new (scenes[i].build (GTK_TOGGLE_BUTTON (guides)), scenes[i].hint, panel_toggle),
        scenes[i].title, scenes[i].title);

  gtk_widget_add_css_class (bar, "page-bar");
  gtk_center_box_set_start_widget (GTK_CENTER_BOX (bar),
                                   g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", stack, NULL));
  gtk_center_box_set_end_widget (GTK_CENTER_BOX (bar), guides);
  gtk_box_append (GTK_BOX (column), bar);
  gtk_box_append (GTK_BOX (column), stack);
  return column;
}
