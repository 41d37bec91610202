/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include "gtk-fx-version.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/**
 * GtkFxTrailTrigger:
 * @GTK_FX_TRAIL_TRIGGER_DRAG: While it is pressed.
 * @GTK_FX_TRAIL_TRIGGER_HOVER: Whenever it moves over the overlay, pressed or not.
 * @GTK_FX_TRAIL_TRIGGER_NONE: Never.
 *
 * When a finger, a mouse or a pen leaves a trail on a [class@TrailOverlay].
 */
typedef enum
{
  GTK_FX_TRAIL_TRIGGER_DRAG,
  GTK_FX_TRAIL_TRIGGER_HOVER,
  GTK_FX_TRAIL_TRIGGER_NONE,
} GtkFxTrailTrigger;

/**
 * GtkFxTrailSmoothing:
 * @GTK_FX_TRAIL_SMOOTHING_SPLINE: A smooth curve through every point.
 * @GTK_FX_TRAIL_SMOOTHING_QUADRATIC: One Bézier curve on the oldest, middle and newest point.
 * @GTK_FX_TRAIL_SMOOTHING_CUBIC: One Bézier curve on four evenly spaced points.
 * @GTK_FX_TRAIL_SMOOTHING_NONE: Straight lines from point to point.
 *
 * How a [class@TrailOverlay] turns points into a curve.
 */
typedef enum
{
  GTK_FX_TRAIL_SMOOTHING_SPLINE,
  GTK_FX_TRAIL_SMOOTHING_QUADRATIC,
  GTK_FX_TRAIL_SMOOTHING_CUBIC,
  GTK_FX_TRAIL_SMOOTHING_NONE,
} GtkFxTrailSmoothing;

#define GTK_FX_TYPE_TRAIL_OVERLAY (gtk_fx_trail_overlay_get_type ())

GTK_FX_EXPORT
G_DECLARE_FINAL_TYPE (GtkFxTrailOverlay, gtk_fx_trail_overlay, GTK_FX, TRAIL_OVERLAY, GtkWidget)

GTK_FX_EXPORT
GtkWidget *gtk_fx_trail_overlay_new (void);

GTK_FX_EXPORT
void gtk_fx_trail_overlay_add_point (GtkFxTrailOverlay *self, guint id, double x, double y);
GTK_FX_EXPORT
void gtk_fx_trail_overlay_end (GtkFxTrailOverlay *self, guint id);
GTK_FX_EXPORT
void gtk_fx_trail_overlay_clear (GtkFxTrailOverlay *self);

GTK_FX_EXPORT
GtkWidget *gtk_fx_trail_overlay_get_child (GtkFxTrailOverlay *self);
GTK_FX_EXPORT
void gtk_fx_trail_overlay_set_child (GtkFxTrailOverlay *self, GtkWidget *child);

GTK_FX_EXPORT
GtkFxTrailTrigger gtk_fx_trail_overlay_get_trigger (GtkFxTrailOverlay *self);
GTK_FX_EXPORT
void gtk_fx_trail_overlay_set_trigger (GtkFxTrailOverlay *self, GtkFxTrailTrigger trigger);

GTK_FX_EXPORT
GtkWidget *gtk_fx_trail_overlay_get_follow (GtkFxTrailOverlay *self);
GTK_FX_EXPORT
void gtk_fx_trail_overlay_set_follow (GtkFxTrailOverlay *self, GtkWidget *follow);

GTK_FX_EXPORT
gboolean gtk_fx_trail_overlay_get_active (GtkFxTrailOverlay *self);

GTK_FX_EXPORT
guint gtk_fx_trail_overlay_get_lifetime (GtkFxTrailOverlay *self);
GTK_FX_EXPORT
void gtk_fx_trail_overlay_set_lifetime (GtkFxTrailOverlay *self, guint lifetime);

GTK_FX_EXPORT
guint gtk_fx_trail_overlay_get_max_points (GtkFxTrailOverlay *self);
GTK_FX_EXPORT
void gtk_fx_trail_overlay_set_max_points (GtkFxTrailOverlay *self, guint max_points);

GTK_FX_EXPORT
gboolean gtk_fx_trail_overlay_get_hold (GtkFxTrailOverlay *self);
GTK_FX_EXPORT
void gtk_fx_trail_overlay_set_hold (GtkFxTrailOverlay *self, gboolean hold);

GTK_FX_EXPORT
gboolean gtk_fx_trail_overlay_get_persistent (GtkFxTrailOverlay *self);
GTK_FX_EXPORT
void gtk_fx_trail_overlay_set_persistent (GtkFxTrailOverlay *self, gboolean persistent);

GTK_FX_EXPORT
guint gtk_fx_trail_overlay_get_linger (GtkFxTrailOverlay *self);
GTK_FX_EXPORT
void gtk_fx_trail_overlay_set_linger (GtkFxTrailOverlay *self, guint linger);

GTK_FX_EXPORT
gboolean gtk_fx_trail_overlay_get_head_dot (GtkFxTrailOverlay *self);
GTK_FX_EXPORT
void gtk_fx_trail_overlay_set_head_dot (GtkFxTrailOverlay *self, gboolean head_dot);

GTK_FX_EXPORT
double gtk_fx_trail_overlay_get_trail_width (GtkFxTrailOverlay *self);
GTK_FX_EXPORT
void gtk_fx_trail_overlay_set_trail_width (GtkFxTrailOverlay *self, double trail_width);

GTK_FX_EXPORT
double gtk_fx_trail_overlay_get_taper (GtkFxTrailOverlay *self);
GTK_FX_EXPORT
void gtk_fx_trail_overlay_set_taper (GtkFxTrailOverlay *self, double taper);

GTK_FX_EXPORT
const GdkRGBA *gtk_fx_trail_overlay_get_head_color (GtkFxTrailOverlay *self);
GTK_FX_EXPORT
void gtk_fx_trail_overlay_set_head_color (GtkFxTrailOverlay *self, const GdkRGBA *head_color);

GTK_FX_EXPORT
const GdkRGBA *gtk_fx_trail_overlay_get_tail_color (GtkFxTrailOverlay *self);
GTK_FX_EXPORT
void gtk_fx_trail_overlay_set_tail_color (GtkFxTrailOverlay *self, const GdkRGBA *tail_color);

GTK_FX_EXPORT
GdkPaintable *gtk_fx_trail_overlay_get_texture (GtkFxTrailOverlay *self);
GTK_FX_EXPORT
void gtk_fx_trail_overlay_set_texture (GtkFxTrailOverlay *self, GdkPaintable *texture);

GTK_FX_EXPORT
double gtk_fx_trail_overlay_get_pan_speed (GtkFxTrailOverlay *self);
GTK_FX_EXPORT
void gtk_fx_trail_overlay_set_pan_speed (GtkFxTrailOverlay *self, double pan_speed);

GTK_FX_EXPORT
GtkFxTrailSmoothing gtk_fx_trail_overlay_get_smoothing (GtkFxTrailOverlay *self);
GTK_FX_EXPORT
void gtk_fx_trail_overlay_set_smoothing (GtkFxTrailOverlay *self, GtkFxTrailSmoothing smoothing);

G_END_DECLS
