/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-looks.h"

#define GLOW_SIZE 32
#define WIND_WIDTH 260
#define WIND_HEIGHT 56

/* A core in a halo. The stops run from an edge of the trail to its middle. */
static GdkPaintable *
glow_new (const GskColorStop *stops, gsize n_stops)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  const float half = GLOW_SIZE / 2.0F;

  for (int side = 0; side < 2; side++)
    gtk_snapshot_append_linear_gradient (
        snapshot, &GRAPHENE_RECT_INIT (0, side * half, GLOW_SIZE, half),
        &GRAPHENE_POINT_INIT (0, side * GLOW_SIZE), &GRAPHENE_POINT_INIT (0, half), stops, n_stops);
  return gtk_snapshot_free_to_paintable (snapshot, &GRAPHENE_SIZE_INIT (GLOW_SIZE, GLOW_SIZE));
}

static GdkPaintable *
blade_new (void)
{
  static const GskColorStop stops[] = {
    { 0, { 0.2F, 0.55F, 1, 0 } },
    { 0.45F, { 0.3F, 0.7F, 1, 0.5F } },
    { 0.6F, { 1, 1, 1, 1 } },
    { 1, { 1, 1, 1, 1 } },
  };

  return glow_new (stops, G_N_ELEMENTS (stops));
}

static GdkPaintable *
laser_new (void)
{
  static const GskColorStop stops[] = {
    { 0, { 1, 0.1F, 0.15F, 0 } },     { 0.45F, { 1, 0.1F, 0.15F, 0.28F } },
    { 0.6F, { 1, 0.08F, 0.12F, 1 } }, { 0.78F, { 1, 0.15F, 0.15F, 1 } },
    { 1, { 1, 0.62F, 0.55F, 1 } },
  };

  return glow_new (stops, G_N_ELEMENTS (stops));
}

/* A streak that runs off the right side comes back on the left, so the copies join. */
static GdkPaintable *
wind_new (void)
{
  static const graphene_rect_t streaks[] = {
    { { 20, 3 }, { 150, 2 } },   { { 150, 13 }, { 170, 3 } }, { { 60, 22 }, { 110, 2 } },
    { { 190, 31 }, { 150, 2 } }, { { 40, 40 }, { 180, 3 } },  { { 170, 51 }, { 140, 2 } },
  };
  static const GskColorStop stops[] = {
    { 0, { 1, 1, 1, 0 } },
    { 0.7F, { 1, 1, 1, 1 } },
    { 1, { 1, 1, 1, 0 } },
  };
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  for (guint i = 0; i < G_N_ELEMENTS (streaks); i++)
    for (int copy = -1; copy <= 0; copy++)
      {
        graphene_rect_t streak = streaks[i];
        graphene_point_t end;

        streak.origin.x += (float) copy * WIND_WIDTH;
        graphene_rect_get_top_right (&streak, &end);
        gtk_snapshot_append_linear_gradient (snapshot, &streak, &streak.origin, &end, stops,
                                             G_N_ELEMENTS (stops));
      }
  return gtk_snapshot_free_to_paintable (snapshot, &GRAPHENE_SIZE_INIT (WIND_WIDTH, WIND_HEIGHT));
}

static const struct
{
  const char *name;
  GdkPaintable *(*texture_new) (void);
  GtkFxTrailTrigger trigger;
  GtkFxTrailSmoothing smoothing;
  guint lifetime;
  double width, taper, pan_speed;
  GdkRGBA tail;
} looks[] = {
  { "blade",
    blade_new,
    GTK_FX_TRAIL_TRIGGER_DRAG,
    GTK_FX_TRAIL_SMOOTHING_SPLINE,
    260,
    36,
    1,
    0,
    { 0.35F, 0.7F, 1, 0.8F } },
  { "laser",
    laser_new,
    GTK_FX_TRAIL_TRIGGER_HOVER,
    GTK_FX_TRAIL_SMOOTHING_SPLINE,
    900,
    22,
    0.6,
    0,
    { 1, 0.3F, 0.3F, 0 } },
  { "wind",
    wind_new,
    GTK_FX_TRAIL_TRIGGER_NONE,
    GTK_FX_TRAIL_SMOOTHING_CUBIC,
    1000,
    48,
    0.3,
    260,
    { 1, 1, 1, 0 } },
};

void
demo_look_apply (GtkFxTrailOverlay *overlay, const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (looks); i++)
    if (g_str_equal (looks[i].name, name))
      {
        g_autoptr (GdkPaintable) texture = looks[i].texture_new ();

        g_object_set (overlay, "texture", texture, "trigger", looks[i].trigger, "smoothing",
                      looks[i].smoothing, "lifetime", looks[i].lifetime, "trail-width",
                      looks[i].width, "taper", looks[i].taper, "pan-speed", looks[i].pan_speed,
                      "tail-color", &looks[i].tail, "head-dot",
                      looks[i].trigger == GTK_FX_TRAIL_TRIGGER_HOVER, NULL);
      }
}
