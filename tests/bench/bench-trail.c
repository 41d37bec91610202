/* The frames of a trail over a page of text, beside the same trail in a GL area that fills the window. */
#include "scene.h"

#include <math.h>

static GtkWidget *
overlay_new (guint unused)
{
  return g_object_new (GTK_FX_TYPE_TRAIL_OVERLAY, "child", text_page_new (1), "trail-width", 16.0,
                       NULL);
}

/* As a pointer that comes over the overlay does. */
static void
warm_up (GtkWidget *overlay)
{
  gtk_fx_trail_overlay_add_point (GTK_FX_TRAIL_OVERLAY (overlay), 0, 100, 100);
  harness_wait_for_frame (overlay);
  gtk_fx_trail_overlay_clear (GTK_FX_TRAIL_OVERLAY (overlay));
}

/* A figure of eight, at about 1,500 px/s. */
static void
draw_loop (GtkWidget *overlay, double time)
{
  gtk_fx_trail_overlay_add_point (GTK_FX_TRAIL_OVERLAY (overlay), 0,
                                  SCENE_WIDTH * (0.5 + 0.35 * sin (G_PI * time)),
                                  SCENE_HEIGHT * (0.5 + 0.3 * sin (2 * G_PI * time)));
}

/* The area is as large as the paint, so a speck in two corners stretches it. */
static void
draw_loop_in_whole_window (GtkWidget *widget, double time)
{
  GtkFxTrailOverlay *overlay = GTK_FX_TRAIL_OVERLAY (widget);
  double wiggle = sin (100 * time);

  if (time > 0.5)
    {
      GtkWidget *area = harness_find (widget, GTK_TYPE_GL_AREA);

      g_assert_cmpint (gtk_widget_get_width (area), ==, SCENE_WIDTH);
      g_assert_cmpint (gtk_widget_get_height (area), ==, SCENE_HEIGHT);
    }
  draw_loop (widget, time);
  gtk_fx_trail_overlay_add_point (overlay, 1, wiggle, wiggle);
  gtk_fx_trail_overlay_add_point (overlay, 2, SCENE_WIDTH + wiggle, SCENE_HEIGHT + wiggle);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  scene_compare ((Scene){ "A trail", overlay_new, 0, warm_up, .move = draw_loop },
                 (Scene){ "a full-window GtkGLArea", overlay_new, 0, warm_up,
                          .move = draw_loop_in_whole_window });
  return 0;
}
