/* A scene for each way to deform. Each draws its guides on its own content, so they bend with it.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtkfx.h>

typedef struct
{
  const char *hint;
  GtkWidget *view;
  GtkWidget *subject;  /* the widget in it whose properties can be set */
  GtkWidget *controls; /* may be NULL */
} DemoScene;

DemoScene demo_figure_new (GtkToggleButton *guides);
DemoScene demo_flag_new (GtkToggleButton *guides);
DemoScene demo_card_new (GtkToggleButton *guides);
DemoScene demo_beam_new (GtkToggleButton *guides);
DemoScene demo_shoal_new (GtkToggleButton *guides);
DemoScene demo_faces_new (GtkToggleButton *guides);
DemoScene demo_slides_new (GtkToggleButton *guides);

/* A page with a scene, its hint and controls, a toggle for its guides, and its panel. */
GtkWidget *demo_scene_page_new (DemoScene (*build) (GtkToggleButton *guides),
                                GtkWidget *panel_toggle);

/* The bar at the foot of a page. */
GtkWidget *demo_hint_bar_new (const char *hint, GtkWidget *controls);

/* A drawing area, whose function is given the toggle. It is drawn again when that changes. */
GtkWidget *
demo_canvas_new (int width, int height, GtkDrawingAreaDrawFunc draw, GtkToggleButton *guides);

/* A bin in the middle of its room. It takes the deformer. */
GtkWidget *demo_bin_new (GtkWidget *child, GtkFxDeformer *deformer);

/* A toggle for a deformer's `playing`. */
GtkWidget *demo_play_button_new (GtkFxDeformer *deformer, const char *label);

/* Sets the source to a colour that is written as 0xRRGGBB. */
void demo_set_color (cairo_t *cr, guint rgb);

/* Adds a closed ellipse to the path. */
void demo_add_ellipse (cairo_t *cr, double x, double y, double half_width, double half_height);

/* Strokes the path as a guide, which shows on any colour. */
void demo_stroke_guide (cairo_t *cr, double width);

/* The guides of even cells over a size. */
void demo_draw_lattice (cairo_t *cr, int width, int height, guint columns, guint rows);
