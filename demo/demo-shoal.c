/* A gallery in attract mode: its tiles swim off when it is left alone.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "demo-scene.h"

#include "demo-painting.h"

#define N_TILES 60
#define IDLE_SECONDS 4

static gboolean
swim_off (gpointer grid)
{
  g_object_set (gtk_fx_deform_grid_get_deformer (grid), "playing", TRUE, NULL);
  return G_SOURCE_REMOVE;
}

static void
stop_timer (gpointer timer)
{
  g_source_destroy (timer);
  g_source_unref (timer);
}

static void
restart_timer (GtkWidget *grid)
{
  GSource *timer =
      gtk_widget_get_mapped (grid) ? g_timeout_source_new_seconds (IDLE_SECONDS) : NULL;

  g_object_set_data_full (G_OBJECT (grid), "idle-timer", timer, timer ? stop_timer : NULL);
  if (!timer)
    return;

  g_source_set_callback (timer, swim_off, grid, NULL);
  g_source_attach (timer, NULL);
}

static void
show_guides (GtkToggleButton *guides, GtkWidget *grid)
{
  if (gtk_toggle_button_get_active (guides))
    gtk_widget_add_css_class (grid, "outlined");
  else
    gtk_widget_remove_css_class (grid, "outlined");
}

DemoScene
demo_shoal_new (GtkToggleButton *guides)
{
  g_autoptr (GtkFxDeformer) flock =
      g_object_new (GTK_FX_TYPE_FLOCK_DEFORMER, "playing", TRUE, NULL);
  g_autoptr (GtkSliceListModel) pictures =
      gtk_slice_list_model_new (demo_paintings_new (), 0, N_TILES);
  GtkWidget *grid = g_object_new (GTK_FX_TYPE_DEFORM_GRID, "model", pictures, "source-property",
                                  "picture", "tile-size", 120, "deformer", flock, NULL);

  gtk_widget_add_css_class (grid, "sea");
  g_signal_connect_object (guides, "toggled", G_CALLBACK (show_guides), grid, 0);
  g_signal_connect_object (flock, "changed", G_CALLBACK (restart_timer), grid, G_CONNECT_SWAPPED);
  g_object_connect (grid, "signal-after::map", restart_timer, NULL, "signal-after::unmap",
                    restart_timer, NULL, NULL);
  return (DemoScene){ "They flee the pointer, come home at a press, and swim off when left alone.",
                      g_object_new (GTK_FX_TYPE_SCROLL_AREA, "child", grid, "hscrollbar-policy",
                                    GTK_POLICY_NEVER, NULL),
                      grid };
}
