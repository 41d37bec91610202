/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-trail-overlay-private.h"

#include "common/gtk-fx-wrapper-private.h"

/**
 * GtkFxTrailOverlay:
 *
 * Draws smooth, fading motion trails over its child.
 *
 * A trail comes from a finger, a mouse or a pen ([property@TrailOverlay:trigger]),
 * from a moving widget ([property@TrailOverlay:follow]), or from the program
 * ([method@TrailOverlay.add_point]). It shows the last
 * [property@TrailOverlay:lifetime] milliseconds of that motion.
 *
 * The child gets every event, and has the overlay's size. The overlay has no keys.
 *
 * An overlay keeps the newest 128 trails, and the newest 4,096 points of each.
 *
 * ## GtkFxTrailOverlay as GtkBuildable
 *
 * The child is a `<child>` or the `child` property. Call [func@init] before loading
 * the file.
 *
 * ```xml
 * <object class="GtkFxTrailOverlay">
 *   <property name="trigger">hover</property>
 *   <property name="head-color">red</property>
 *   <child><object class="GtkPicture"/></child>
 * </object>
 * ```
 *
 * ## CSS nodes
 *
 * The node is `trailoverlay`. Its `color` is that of a trail with no
 * [property@TrailOverlay:head-color] and no [property@TrailOverlay:texture].
 *
 * ## Accessibility
 *
 * The overlay is a plain container that takes no focus, and trails are not in the
 * accessible tree. With animations off or reduced motion on, the texture does not
 * pan, and neither hovering nor a followed widget leaves a trail.
 */

G_DEFINE_FINAL_TYPE_WITH_CODE (GtkFxTrailOverlay,
                               gtk_fx_trail_overlay,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      gtk_fx_wrapper_buildable_init))

/**
 * gtk_fx_trail_overlay_get_child:
 * @self: a trail overlay
 *
 * Gets the widget under the trails.
 *
 * Returns: (nullable) (transfer none): the child
 */
GtkWidget *
gtk_fx_trail_overlay_get_child (GtkFxTrailOverlay *self)
{
  g_return_val_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self), NULL);

  return self->child;
}

/**
 * gtk_fx_trail_overlay_set_child:
 * @self: a trail overlay
 * @child: (nullable): the child
 *
 * Sets the widget under the trails, which stay as they are.
 */
void
gtk_fx_trail_overlay_set_child (GtkFxTrailOverlay *self, GtkWidget *child)
{
  g_return_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self));
  g_return_if_fail (child == NULL || GTK_IS_WIDGET (child));
  g_return_if_fail (child == NULL || child == self->child || gtk_widget_get_parent (child) == NULL);

  gtk_fx_wrapper_set_child (GTK_WIDGET (self), NULL, child);
}

static void
gtk_fx_trail_overlay_map (GtkWidget *widget)
{
  gtk_fx_trail_overlay_view_set_mapped (GTK_FX_TRAIL_OVERLAY (widget), TRUE);
  GTK_WIDGET_CLASS (gtk_fx_trail_overlay_parent_class)->map (widget);
  gtk_fx_trail_overlay_changed_notify_later (GTK_FX_TRAIL_OVERLAY (widget));
}

static void
gtk_fx_trail_overlay_unmap (GtkWidget *widget)
{
  GtkFxTrailOverlay *self = GTK_FX_TRAIL_OVERLAY (widget);

  GTK_WIDGET_CLASS (gtk_fx_trail_overlay_parent_class)->unmap (widget);
  gtk_fx_trail_overlay_view_set_mapped (self, FALSE);
  gtk_fx_trail_overlay_end_pointers (self);
  gtk_fx_trail_overlay_lose_follow (self);
  gtk_fx_trail_overlay_changed_notify_later (self);
}

static void
gtk_fx_trail_overlay_dispose (GObject *object)
{
  GtkFxTrailOverlay *self = GTK_FX_TRAIL_OVERLAY (object);

  self->showing = FALSE;
  gtk_fx_trail_overlay_end_pointers (self);
  gtk_fx_trail_overlay_release_follow (self);
  gtk_fx_trail_overlay_use_texture (self, NULL);
  gtk_fx_ticker_set_running (&self->ticker, FALSE);
  g_clear_pointer (&self->stage, gtk_fx_stage_free);
  gtk_fx_wrapper_remove_child (GTK_WIDGET (self), NULL);

  G_OBJECT_CLASS (gtk_fx_trail_overlay_parent_class)->dispose (object);
}

static void
gtk_fx_trail_overlay_finalize (GObject *object)
{
  GtkFxTrailOverlay *self = GTK_FX_TRAIL_OVERLAY (object);

  fx_trails_clear (&self->trails);
  g_array_unref (self->pointers);
  g_clear_pointer (&self->head_color, gdk_rgba_free);
  g_clear_pointer (&self->tail_color, gdk_rgba_free);

  G_OBJECT_CLASS (gtk_fx_trail_overlay_parent_class)->finalize (object);
}

static void
gtk_fx_trail_overlay_class_init (GtkFxTrailOverlayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = gtk_fx_trail_overlay_dispose;
  object_class->finalize = gtk_fx_trail_overlay_finalize;
  gtk_fx_trail_overlay_properties_class_init (object_class);

  gtk_fx_wrapper_class_init (widget_class, G_STRUCT_OFFSET (GtkFxTrailOverlay, child));
  widget_class->map = gtk_fx_trail_overlay_map;
  widget_class->unmap = gtk_fx_trail_overlay_unmap;
  gtk_fx_trail_overlay_view_class_init (widget_class);

  gtk_widget_class_set_css_name (widget_class, "trailoverlay");
}

static void
gtk_fx_trail_overlay_init (GtkFxTrailOverlay *self)
{
  fx_trails_init (&self->trails);
  gtk_fx_trail_overlay_input_init (self);
  gtk_fx_trail_overlay_view_init (self);
}

/**
 * gtk_fx_trail_overlay_new:
 *
 * Creates a trail overlay with no child.
 *
 * Returns: the new overlay
 */
GtkWidget *
gtk_fx_trail_overlay_new (void)
{
  return g_object_new (GTK_FX_TYPE_TRAIL_OVERLAY, NULL);
}
