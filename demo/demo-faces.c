/* One drawn face turning into another. Both are drawn from the same landmarks that the lines join.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "demo-scene.h"

#include <math.h>

#define SIDE 480

typedef struct
{
  double x, y;
} Point;

/* Of the right half, with x from the middle. The left is its mirror image. */
enum
{
  CROWN,
  TEMPLE,
  EAR_INNER,
  EAR_TIP,
  EAR_OUTER,
  EAR_FOOT,
  CHEEK,
  JAW,
  CHIN,
  EYE_INNER,
  EYE_OUTER,
  NOSE,
  NOSTRIL,
  LIP,
  MOUTH,
  N_LANDMARKS,
};

typedef struct
{
  Point at[N_LANDMARKS];
  guint background, fur, ear, muzzle, iris;
  double eye_height, pupil_width, ear_fullness;
  gboolean whiskers;
} Face;

static const Face faces[] = {
  /* A bear. */
  { { { 0, 92 },
      { 62, 104 },
      { 98, 66 },
      { 150, 78 },
      { 164, 128 },
      { 128, 168 },
      { 152, 272 },
      { 104, 388 },
      { 0, 424 },
      { 44, 222 },
      { 78, 222 },
      { 0, 312 },
      { 34, 280 },
      { 0, 340 },
      { 44, 346 } },
    0xbfe0c8,
    0x8a5a3a,
    0xc99a72,
    0xe2bf98,
    0x3a2318,
    18,
    11,
    9 },
  /* A cat. */
  { { { 0, 160 },
      { 58, 166 },
      { 108, 104 },
      { 168, 58 },
      { 176, 142 },
      { 164, 226 },
      { 184, 306 },
      { 112, 388 },
      { 0, 408 },
      { 38, 282 },
      { 116, 262 },
      { 0, 334 },
      { 17, 314 },
      { 0, 348 },
      { 36, 352 } },
    0x7a6fb0,
    0xf2a03d,
    0xf7c4c0,
    0xfff4e2,
    0x9bd44a,
    27,
    6,
    2,
    TRUE },
};

static const guint lines[][2] = {
  { CROWN, TEMPLE },        { TEMPLE, EAR_INNER }, { EAR_INNER, EAR_TIP }, { EAR_TIP, EAR_OUTER },
  { EAR_OUTER, EAR_FOOT },  { EAR_FOOT, CHEEK },   { CHEEK, JAW },         { JAW, CHIN },
  { EYE_INNER, EYE_OUTER }, { NOSE, NOSTRIL },     { LIP, MOUTH },
};

static Point
between (Point a, Point b, double share)
{
  return (Point){ a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share };
}

/* A curve on to a point, which bows to its left by about so many px. */
static void
bow_to (cairo_t *cr, Point to, double bow)
{
  Point from;

  cairo_get_current_point (cr, &from.x, &from.y);

  double share = bow / hypot (to.x - from.x, to.y - from.y);
  Point out = { (to.y - from.y) * share, (from.x - to.x) * share },
        first = between (from, to, 0.25), second = between (from, to, 0.75);

  cairo_curve_to (cr, first.x + out.x, first.y + out.y, second.x + out.x, second.y + out.y, to.x,
                  to.y);
}

static void
fill (cairo_t *cr, guint color)
{
  demo_set_color (cr, color);
  cairo_fill (cr);
}

static void
draw_ear (cairo_t *cr, const Face *face, double size, guint color)
{
  Point middle =
      between (between (face->at[TEMPLE], face->at[EAR_FOOT], 0.5), face->at[EAR_TIP], 0.2);
  Point start = between (middle, face->at[TEMPLE], size);

  cairo_move_to (cr, start.x, start.y);
  for (guint landmark = EAR_INNER; landmark <= EAR_FOOT; landmark++)
    bow_to (cr, between (middle, face->at[landmark], size), size * face->ear_fullness);
  fill (cr, color);
}

/* Each half reaches over the middle, so that the two leave no seam. */
static void
draw_head (cairo_t *cr, const Face *face)
{
  static const guint outline[] = { TEMPLE, EAR_FOOT, CHEEK, JAW, CHIN };
  static const double bows[] = { 3, 9, 8, 16, 12 };

  draw_ear (cr, face, 1, face->fur);
  draw_ear (cr, face, 0.62, face->ear);
  cairo_move_to (cr, -1, face->at[CROWN].y);
  for (guint i = 0; i < G_N_ELEMENTS (outline); i++)
    bow_to (cr, face->at[outline[i]], bows[i]);
  cairo_rel_line_to (cr, -1, 0);
  fill (cr, face->fur);
}

static void
draw_eye (cairo_t *cr, const Face *face)
{
  Point middle = between (face->at[EYE_INNER], face->at[EYE_OUTER], 0.5);

  cairo_move_to (cr, face->at[EYE_INNER].x, face->at[EYE_INNER].y);
  bow_to (cr, face->at[EYE_OUTER], 1.25 * face->eye_height);
  bow_to (cr, face->at[EYE_INNER], 1.25 * face->eye_height);
  fill (cr, face->iris);
  demo_add_ellipse (cr, middle.x, middle.y, face->pupil_width, 0.8 * face->eye_height);
  fill (cr, 0x1d1519);
  demo_add_ellipse (cr, middle.x + 5, middle.y - 7, 4, 4);
  fill (cr, 0xffffff);
}

static void
draw_features (cairo_t *cr, const Face *face)
{
  const Point *at = face->at;

  draw_eye (cr, face);
  cairo_move_to (cr, -1, at[NOSTRIL].y - 5);
  bow_to (cr, at[NOSTRIL], 3);
  bow_to (cr, (Point){ -1, at[NOSE].y }, 0.25 * at[NOSTRIL].x);
  fill (cr, 0x33212a);

  cairo_move_to (cr, 0, at[NOSE].y - 2);
  cairo_line_to (cr, at[LIP].x, at[LIP].y);
  bow_to (cr, at[MOUTH], -14);
  cairo_set_line_width (cr, 4);
  cairo_stroke (cr);

  for (int whisker = -1; whisker <= 1 && face->whiskers; whisker++)
    {
      cairo_move_to (cr, 58, 338 + 8 * whisker);
      bow_to (cr, (Point){ 214, 334 + 30 * whisker }, 8);
    }
  demo_set_color (cr, 0xfffaf0);
  cairo_set_line_width (cr, 2.5);
  cairo_stroke (cr);
}

static void
draw_lines (cairo_t *cr, const Face *face)
{
  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      Point start = face->at[lines[i][0]], end = face->at[lines[i][1]];

      demo_add_ellipse (cr, start.x, start.y, 2.5, 2.5);
      cairo_move_to (cr, start.x, start.y);
      cairo_line_to (cr, end.x, end.y);
    }
  demo_stroke_guide (cr, 2);
}

static void
draw_both_halves (cairo_t *cr, const Face *face, void (*draw) (cairo_t *cr, const Face *face))
{
  for (int half = 0; half < 2; half++)
    {
      draw (cr, face);
      cairo_scale (cr, -1, 1);
    }
}

static GdkPaintable *
portrait_new (const Face *face, gboolean with_lines)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, SIDE, SIDE));
  double muzzle_top = face->at[NOSTRIL].y - 0.8 * face->at[NOSTRIL].x,
         muzzle_foot = face->at[CHIN].y - 22;

  demo_set_color (cr, face->background);
  cairo_paint (cr);
  cairo_translate (cr, SIDE / 2.0, 0);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  draw_both_halves (cr, face, draw_head);
  demo_add_ellipse (cr, 0, (muzzle_top + muzzle_foot) / 2, 1.8 * face->at[MOUTH].x,
                    (muzzle_foot - muzzle_top) / 2);
  fill (cr, face->muzzle);
  draw_both_halves (cr, face, draw_features);
  if (with_lines)
    draw_both_halves (cr, face, draw_lines);
  cairo_destroy (cr);
  return gtk_snapshot_free_to_paintable (snapshot, &GRAPHENE_SIZE_INIT (SIDE, SIDE));
}

static void
paint_portraits (GtkToggleButton *guides, GtkFxMorph *morph)
{
  g_autoptr (GdkPaintable) source = portrait_new (&faces[0], gtk_toggle_button_get_active (guides));
  g_autoptr (GdkPaintable) target = portrait_new (&faces[1], gtk_toggle_button_get_active (guides));

  g_object_set (morph, "source", source, "target", target, NULL);
}

static void
add_lines (GtkFxMorph *morph)
{
  for (guint i = 0; i < 2 * G_N_ELEMENTS (lines); i++)
    {
      Point ends[4];

      for (guint end = 0; end < 4; end++)
        {
          Point landmark = faces[end / 2].at[lines[i / 2][end % 2]];

          ends[end] = (Point){ 0.5 + (i % 2 ? -landmark.x : landmark.x) / SIDE, landmark.y / SIDE };
        }
      gtk_fx_morph_add_line_pair (morph, ends[0].x, ends[0].y, ends[1].x, ends[1].y, ends[2].x,
                                  ends[2].y, ends[3].x, ends[3].y);
    }
}

DemoScene
demo_faces_new (GtkToggleButton *guides)
{
  GtkWidget *morph =
      g_object_new (GTK_FX_TYPE_MORPH, "duration", 1800, "halign", GTK_ALIGN_CENTER, "valign",
                    GTK_ALIGN_CENTER, "width-request", SIDE, "height-request", SIDE, NULL);
  GtkWidget *controls = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *play = g_object_new (GTK_TYPE_BUTTON, "label", "Morph", "name", "play-morph", NULL);
  GtkWidget *slider = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 1, 0.01);

  gtk_accessible_update_property (GTK_ACCESSIBLE (morph), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  "A bear that turns into a cat", -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (slider), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  "Progress", -1);
  add_lines (GTK_FX_MORPH (morph));
  paint_portraits (guides, GTK_FX_MORPH (morph));
  g_signal_connect_object (guides, "toggled", G_CALLBACK (paint_portraits), morph, 0);
  g_signal_connect_object (play, "clicked", G_CALLBACK (gtk_fx_morph_play), morph,
                           G_CONNECT_SWAPPED);
  g_object_bind_property (morph, "progress", gtk_range_get_adjustment (GTK_RANGE (slider)), "value",
                          G_BINDING_BIDIRECTIONAL);
  gtk_widget_set_size_request (slider, 160, -1);
  gtk_box_append (GTK_BOX (controls), play);
  gtk_box_append (GTK_BOX (controls), slider);
  return (DemoScene){ "Lines carry each feature along.", morph, morph, controls };
}
