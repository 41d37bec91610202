/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-trails.h"

#include "demo-glider.h"
#include "demo-looks.h"
#include "demo-narrow.h"
#include "demo-panel.h"

static void
scene_changed (GtkStack *scenes, GParamSpec *pspec, GtkWidget *glider)
{
  GtkWidget *overlay = gtk_widget_get_parent (GTK_WIDGET (scenes));
  const char *name = gtk_stack_get_visible_child_name (scenes);
  gboolean windy = g_strcmp0 (name, "wind") == 0;

  /* The stack is being taken apart. */
  if (!name || !overlay)
    return;

  gtk_fx_trail_overlay_clear (GTK_FX_TRAIL_OVERLAY (overlay));
  demo_look_apply (GTK_FX_TRAIL_OVERLAY (overlay), name);
  gtk_widget_set_visible (glider, windy);
  gtk_fx_trail_overlay_set_follow (GTK_FX_TRAIL_OVERLAY (overlay),
                                   windy ? demo_glider_get_sprite (DEMO_GLIDER (glider)) : NULL);
}

GtkWidget *
demo_trails_new (GtkWidget *panel_toggle)
{
  g_type_ensure (DEMO_TYPE_GLIDER);

  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/org/gtkfx/Demo/demo-trails.ui");
  GObject *scenes = gtk_builder_get_object (builder, "scenes");
  GObject *glider = gtk_builder_get_object (builder, "glider");
  GtkWidget *panel =
      demo_panel_new (GTK_WIDGET (gtk_builder_get_object (builder, "overlay")), panel_toggle);

  g_signal_connect_object (scenes, "notify::visible-child", G_CALLBACK (scene_changed), glider, 0);
  scene_changed (GTK_STACK (scenes), NULL, GTK_WIDGET (glider));
  return demo_folding_box_new (GTK_WIDGET (gtk_builder_get_object (builder, "column")), panel);
}
