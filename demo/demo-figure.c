/* A figure that waves, on an armature.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "demo-scene.h"

#include <math.h>

#define WIDTH 480
#define HEIGHT 480

/* In seconds. Key frames are joined by straight lines, so a swing needs many. */
#define PERIOD 2.4
#define N_KEYFRAMES 72

#define SKIN 0xf2b98d
#define HAIR 0x5b3524
#define JUMPER 0xe8563f
#define STRIPE 0xffe9c9
#define TROUSERS 0x3d6fb4
#define SHOES 0xf6f1e7

/* Its angle is `lean` and a sine of `swing` degrees, which comes `beats` times in a period. */
typedef struct
{
  int parent;
  double x0, y0, x1, y1;
  double lean, swing, beats, phase;
} Bone;

/* It is drawn with its limbs apart, so that each pixel is nearest to its own bone. */
static const Bone bones[] = {
  { -1, 240, 330, 240, 280 },                /* hips */
  { 0, 240, 280, 240, 150, -2, 4, 1, 0 },    /* back */
  { 1, 240, 150, 240, 40, 5, 7, 1, -0.9 },   /* head */
  { 1, 292, 176, 356, 176, -22, 8, 3, 0.7 }, /* the arm that waves */
  { 3, 356, 176, 424, 176, -48, 22, 3, 0 },
  { 4, 424, 176, 466, 176, -6, 20, 3, -0.9 },
  { 1, 188, 176, 124, 176, -46, 4, 1, 0.6 }, /* the other */
  { 6, 124, 176, 56, 176, -22, 6, 1, 0 },
  { 7, 56, 176, 14, 176, -8, 6, 1, -0.6 },
  { 1, 206, 205, 206, 290 }, /* ribs, which keep the arms from taking the trunk */
  { 1, 274, 205, 274, 290 },
  { 0, 214, 330, 200, 460 }, /* legs */
  { 0, 266, 330, 280, 460, -2, 2, 2, 0 },
};

static void
stroke_limb (cairo_t *cr, guint color, double width, double x0, double y0, double x1, double y1)
{
  cairo_move_to (cr, x0, y0);
  cairo_line_to (cr, x1, y1);
  cairo_set_line_width (cr, width);
  demo_set_color (cr, color);
  cairo_stroke (cr);
}

static void
fill_ellipse (cairo_t *cr, guint color, double x, double y, double half_width, double half_height)
{
  demo_add_ellipse (cr, x, y, half_width, half_height);
  demo_set_color (cr, color);
  cairo_fill (cr);
}

/* The half to the right of x = 0, from the back to the front. */
static void
draw_limbs (cairo_t *cr)
{
  stroke_limb (cr, TROUSERS, 44, 24, 310, 38, 432);
  stroke_limb (cr, SHOES, 26, 32, 454, 66, 454);
  stroke_limb (cr, SKIN, 20, 170, 176, 196, 176);
  fill_ellipse (cr, SKIN, 200, 176, 20, 15);
  for (int finger = 0; finger < 4; finger++)
    stroke_limb (cr, SKIN, 8, 206, 167 + 6.5 * finger, 231 - 2 * fabs (finger - 1.2),
                 162 + 9 * finger);
  stroke_limb (cr, SKIN, 9, 195, 168, 203, 152);
  stroke_limb (cr, JUMPER, 34, 20, 176, 160, 176);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  stroke_limb (cr, STRIPE, 34, 148, 176, 157, 176);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  fill_ellipse (cr, SKIN, 45, 94, 9, 12);
}

static void
draw_trunk (cairo_t *cr)
{
  stroke_limb (cr, SKIN, 28, 0, 130, 0, 160);
  stroke_limb (cr, JUMPER, 96, 0, 204, 0, 262);
  cairo_rectangle (cr, -48, 170, 96, 138);
  cairo_fill (cr);
  demo_set_color (cr, STRIPE);
  for (int stripe = 0; stripe < 3; stripe++)
    cairo_rectangle (cr, -48, 222 + 24 * stripe, 96, 9);
  cairo_fill (cr);
  fill_ellipse (cr, SKIN, 0, 157, 14, 12);
}

static void
draw_head (cairo_t *cr)
{
  fill_ellipse (cr, HAIR, 0, 72, 49, 44);
  fill_ellipse (cr, SKIN, 0, 96, 43, 45);
  fill_ellipse (cr, HAIR, -12, 57, 34, 17);
  for (int side = -1; side <= 1; side += 2)
    {
      fill_ellipse (cr, 0x2b2530, 16 * side, 93, 4.5, 6);
      fill_ellipse (cr, 0xee9479, 28 * side, 108, 7, 5);
    }
  cairo_arc (cr, 0, 104, 17, 0.2 * G_PI, 0.8 * G_PI);
  cairo_set_line_width (cr, 4);
  demo_set_color (cr, 0x8c3a2e);
  cairo_stroke (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer guides)
{
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_translate (cr, WIDTH / 2.0, 0);
  for (int side = 0; side < 2; side++)
    {
      draw_limbs (cr);
      cairo_scale (cr, -1, 1);
    }
  draw_trunk (cr);
  draw_head (cr);
  cairo_restore (cr);
  if (!gtk_toggle_button_get_active (guides))
    return;

  for (const Bone *bone = bones; bone < bones + G_N_ELEMENTS (bones); bone++)
    {
      demo_add_ellipse (cr, bone->x0, bone->y0, 4, 4);
      cairo_move_to (cr, bone->x0, bone->y0);
      cairo_line_to (cr, bone->x1, bone->y1);
    }
  demo_stroke_guide (cr, 2.5);
}

DemoScene
demo_figure_new (GtkToggleButton *guides)
{
  GtkFxArmatureDeformer *armature =
      g_object_new (GTK_FX_TYPE_ARMATURE_DEFORMER, "playing", TRUE, "loop", TRUE, NULL);

  for (const Bone *bone = bones; bone < bones + G_N_ELEMENTS (bones); bone++)
    {
      int index = gtk_fx_armature_deformer_add_bone (armature, bone->parent, bone->x0 / WIDTH,
                                                     bone->y0 / HEIGHT, bone->x1 / WIDTH,
                                                     bone->y1 / HEIGHT);

      for (int frame = 0; frame <= N_KEYFRAMES; frame++)
        gtk_fx_armature_deformer_add_keyframe (
            armature, index, PERIOD * frame / N_KEYFRAMES,
            bone->lean
                + bone->swing * sin (2 * G_PI * bone->beats * frame / N_KEYFRAMES + bone->phase));
    }

  GtkWidget *play = demo_play_button_new (GTK_FX_DEFORMER (armature), "Wave");
  GtkWidget *bin =
      demo_bin_new (demo_canvas_new (WIDTH, HEIGHT, draw, guides), GTK_FX_DEFORMER (armature));

  return (DemoScene){ "One drawing, on a tree of bones.", bin, bin, play };
}
