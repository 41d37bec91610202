/* The accessors of the properties that say when trails are drawn, and how they look.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-trail-overlay-private.h"

G_STATIC_ASSERT ((int) GTK_FX_TRAIL_SMOOTHING_SPLINE == (int) FX_SMOOTHING_SPLINE);
G_STATIC_ASSERT ((int) GTK_FX_TRAIL_SMOOTHING_QUADRATIC == (int) FX_SMOOTHING_QUADRATIC);
G_STATIC_ASSERT ((int) GTK_FX_TRAIL_SMOOTHING_CUBIC == (int) FX_SMOOTHING_CUBIC);
G_STATIC_ASSERT ((int) GTK_FX_TRAIL_SMOOTHING_NONE == (int) FX_SMOOTHING_NONE);

static gboolean
is_color (const GdkRGBA *color)
{
  return color == NULL || isfinite (color->red + color->green + color->blue + color->alpha);
}

static gboolean
replace_color (GdkRGBA **stored, const GdkRGBA *color)
{
  if (*stored == color || (*stored && color && gdk_rgba_equal (*stored, color)))
    return FALSE;

  g_clear_pointer (stored, gdk_rgba_free);
  *stored = color ? gdk_rgba_copy (color) : NULL;
  return TRUE;
}

/**
 * gtk_fx_trail_overlay_get_trigger:
 * @self: a trail overlay
 *
 * Gets when a finger, a mouse or a pen leaves a trail.
 *
 * Returns: the trigger
 */
GtkFxTrailTrigger
gtk_fx_trail_overlay_get_trigger (GtkFxTrailOverlay *self)
{
  g_return_val_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self), GTK_FX_TRAIL_TRIGGER_DRAG);

  return self->trigger;
}

/**
 * gtk_fx_trail_overlay_set_trigger:
 * @self: a trail overlay
 * @trigger: the trigger
 *
 * Sets when a finger, a mouse or a pen leaves a trail.
 */
void
gtk_fx_trail_overlay_set_trigger (GtkFxTrailOverlay *self, GtkFxTrailTrigger trigger)
{
  g_return_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self));
  g_return_if_fail (trigger <= GTK_FX_TRAIL_TRIGGER_NONE);

  if (self->trigger == trigger)
    return;

  self->trigger = trigger;
  gtk_fx_trail_overlay_end_pointers (self);
  gtk_fx_trail_overlay_changed (self);
  g_object_notify (G_OBJECT (self), "trigger");
}

/**
 * gtk_fx_trail_overlay_get_lifetime:
 * @self: a trail overlay
 *
 * Gets how much of the motion a trail shows.
 *
 * Returns: the time in milliseconds
 */
guint
gtk_fx_trail_overlay_get_lifetime (GtkFxTrailOverlay *self)
{
  g_return_val_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self), 0);

  return (guint) round (self->trails.style.lifetime * 1000);
}

/**
 * gtk_fx_trail_overlay_set_lifetime:
 * @self: a trail overlay
 * @lifetime: the time in milliseconds
 *
 * Sets how much of the motion a trail shows.
 */
void
gtk_fx_trail_overlay_set_lifetime (GtkFxTrailOverlay *self, guint lifetime)
{
  g_return_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self));

  if (self->trails.style.lifetime == lifetime / 1000.0)
    return;

  self->trails.style.lifetime = lifetime / 1000.0;
  gtk_fx_trail_overlay_changed (self);
  g_object_notify (G_OBJECT (self), "lifetime");
}

/**
 * gtk_fx_trail_overlay_get_max_points:
 * @self: a trail overlay
 *
 * Gets the most points that a trail keeps.
 *
 * Returns: the number, or 0 for no cap
 */
guint
gtk_fx_trail_overlay_get_max_points (GtkFxTrailOverlay *self)
{
  g_return_val_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self), 0);

  return self->trails.style.max_points;
}

/**
 * gtk_fx_trail_overlay_set_max_points:
 * @self: a trail overlay
 * @max_points: the number, or 0 for no cap
 *
 * Sets the most points that a trail keeps.
 */
void
gtk_fx_trail_overlay_set_max_points (GtkFxTrailOverlay *self, guint max_points)
{
  g_return_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self));

  if (self->trails.style.max_points == max_points)
    return;

  self->trails.style.max_points = max_points;
  gtk_fx_trail_overlay_changed (self);
  g_object_notify (G_OBJECT (self), "max-points");
}

/**
 * gtk_fx_trail_overlay_get_hold:
 * @self: a trail overlay
 *
 * Gets whether a trail stays whole until it is released.
 *
 * Returns: whether it stays
 */
gboolean
gtk_fx_trail_overlay_get_hold (GtkFxTrailOverlay *self)
{
  g_return_val_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self), FALSE);

  return self->trails.style.hold;
}

/**
 * gtk_fx_trail_overlay_set_hold:
 * @self: a trail overlay
 * @hold: whether it stays
 *
 * Sets whether a trail stays whole until it is released.
 */
void
gtk_fx_trail_overlay_set_hold (GtkFxTrailOverlay *self, gboolean hold)
{
  g_return_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self));

  if (self->trails.style.hold == !!hold)
    return;

  self->trails.style.hold = !!hold;
  gtk_fx_trail_overlay_changed (self);
  g_object_notify (G_OBJECT (self), "hold");
}

/**
 * gtk_fx_trail_overlay_get_trail_width:
 * @self: a trail overlay
 *
 * Gets the width at the head of a trail.
 *
 * Returns: the width, from 0 to 1000 pixels
 */
double
gtk_fx_trail_overlay_get_trail_width (GtkFxTrailOverlay *self)
{
  g_return_val_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self), 0);

  return self->trails.style.width;
}

/**
 * gtk_fx_trail_overlay_set_trail_width:
 * @self: a trail overlay
 * @trail_width: the width, from 0 to 1000 pixels
 *
 * Sets the width at the head of a trail.
 */
void
gtk_fx_trail_overlay_set_trail_width (GtkFxTrailOverlay *self, double trail_width)
{
  g_return_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self));
  g_return_if_fail (trail_width >= 0 && trail_width <= GTK_FX_TRAIL_MAX_WIDTH);

  if (self->trails.style.width == trail_width)
    return;

  self->trails.style.width = trail_width;
  gtk_fx_trail_overlay_changed (self);
  g_object_notify (G_OBJECT (self), "trail-width");
}

/**
 * gtk_fx_trail_overlay_get_taper:
 * @self: a trail overlay
 *
 * Gets how much of the width is gone at the tail.
 *
 * Returns: the share, from 0 to 1
 */
double
gtk_fx_trail_overlay_get_taper (GtkFxTrailOverlay *self)
{
  g_return_val_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self), 0);

  return self->trails.style.taper;
}

/**
 * gtk_fx_trail_overlay_set_taper:
 * @self: a trail overlay
 * @taper: the share, from 0 to 1
 *
 * Sets how much of the width is gone at the tail.
 */
void
gtk_fx_trail_overlay_set_taper (GtkFxTrailOverlay *self, double taper)
{
  g_return_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self));
  g_return_if_fail (taper >= 0 && taper <= 1);

  if (self->trails.style.taper == taper)
    return;

  self->trails.style.taper = taper;
  gtk_fx_trail_overlay_changed (self);
  g_object_notify (G_OBJECT (self), "taper");
}

/**
 * gtk_fx_trail_overlay_get_head_color:
 * @self: a trail overlay
 *
 * Gets the colour at the head of a trail.
 *
 * Returns: (nullable) (transfer none): the colour, or `NULL` for the default
 */
const GdkRGBA *
gtk_fx_trail_overlay_get_head_color (GtkFxTrailOverlay *self)
{
  g_return_val_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self), NULL);

  return self->head_color;
}

/**
 * gtk_fx_trail_overlay_set_head_color:
 * @self: a trail overlay
 * @head_color: (nullable): the colour, or `NULL` for the default
 *
 * Sets the colour at the head of a trail.
 */
void
gtk_fx_trail_overlay_set_head_color (GtkFxTrailOverlay *self, const GdkRGBA *head_color)
{
  g_return_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self));
  g_return_if_fail (is_color (head_color));

  if (!replace_color (&self->head_color, head_color))
    return;

  gtk_fx_trail_overlay_changed (self);
  g_object_notify (G_OBJECT (self), "head-color");
}

/**
 * gtk_fx_trail_overlay_get_tail_color:
 * @self: a trail overlay
 *
 * Gets the colour at the tail of a trail.
 *
 * Returns: (nullable) (transfer none): the colour, or `NULL` for the default
 */
const GdkRGBA *
gtk_fx_trail_overlay_get_tail_color (GtkFxTrailOverlay *self)
{
  g_return_val_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self), NULL);

  return self->tail_color;
}

/**
 * gtk_fx_trail_overlay_set_tail_color:
 * @self: a trail overlay
 * @tail_color: (nullable): the colour, or `NULL` for the default
 *
 * Sets the colour at the tail of a trail.
 */
void
gtk_fx_trail_overlay_set_tail_color (GtkFxTrailOverlay *self, const GdkRGBA *tail_color)
{
  g_return_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self));
  g_return_if_fail (is_color (tail_color));

  if (!replace_color (&self->tail_color, tail_color))
    return;

  gtk_fx_trail_overlay_changed (self);
  g_object_notify (G_OBJECT (self), "tail-color");
}

/**
 * gtk_fx_trail_overlay_get_texture:
 * @self: a trail overlay
 *
 * Gets the picture that is repeated along a trail.
 *
 * Returns: (nullable) (transfer none): the picture
 */
GdkPaintable *
gtk_fx_trail_overlay_get_texture (GtkFxTrailOverlay *self)
{
  g_return_val_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self), NULL);

  return self->texture;
}

/**
 * gtk_fx_trail_overlay_set_texture:
 * @self: a trail overlay
 * @texture: (nullable): the picture
 *
 * Sets the picture that is repeated along a trail.
 */
void
gtk_fx_trail_overlay_set_texture (GtkFxTrailOverlay *self, GdkPaintable *texture)
{
  g_return_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self));
  g_return_if_fail (texture == NULL || GDK_IS_PAINTABLE (texture));

  if (self->texture == texture)
    return;

  gtk_fx_trail_overlay_use_texture (self, texture);
  gtk_fx_trail_overlay_changed (self);
  g_object_notify (G_OBJECT (self), "texture");
}

/**
 * gtk_fx_trail_overlay_get_pan_speed:
 * @self: a trail overlay
 *
 * Gets how fast the texture slides toward the tail.
 *
 * Returns: the speed in pixels a second, at most 100,000 either way
 */
double
gtk_fx_trail_overlay_get_pan_speed (GtkFxTrailOverlay *self)
{
  g_return_val_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self), 0);

  return self->pan_speed;
}

/**
 * gtk_fx_trail_overlay_set_pan_speed:
 * @self: a trail overlay
 * @pan_speed: the speed in pixels a second, at most 100,000 either way
 *
 * Sets how fast the texture slides toward the tail.
 */
void
gtk_fx_trail_overlay_set_pan_speed (GtkFxTrailOverlay *self, double pan_speed)
{
  g_return_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self));
  g_return_if_fail (fabs (pan_speed) <= GTK_FX_TRAIL_MAX_PAN_SPEED);

  if (self->pan_speed == pan_speed)
    return;

  self->pan_speed = pan_speed;
  gtk_fx_trail_overlay_changed (self);
  g_object_notify (G_OBJECT (self), "pan-speed");
}

/**
 * gtk_fx_trail_overlay_get_smoothing:
 * @self: a trail overlay
 *
 * Gets how points become a curve.
 *
 * Returns: the smoothing
 */
GtkFxTrailSmoothing
gtk_fx_trail_overlay_get_smoothing (GtkFxTrailOverlay *self)
{
  g_return_val_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self), GTK_FX_TRAIL_SMOOTHING_SPLINE);

  return (GtkFxTrailSmoothing) self->trails.style.smoothing;
}

/**
 * gtk_fx_trail_overlay_set_smoothing:
 * @self: a trail overlay
 * @smoothing: the smoothing
 *
 * Sets how points become a curve.
 */
void
gtk_fx_trail_overlay_set_smoothing (GtkFxTrailOverlay *self, GtkFxTrailSmoothing smoothing)
{
  g_return_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self));
  g_return_if_fail (smoothing <= GTK_FX_TRAIL_SMOOTHING_NONE);

  if (self->trails.style.smoothing == (FxSmoothing) smoothing)
    return;

  self->trails.style.smoothing = (FxSmoothing) smoothing;
  gtk_fx_trail_overlay_changed (self);
  g_object_notify (G_OBJECT (self), "smoothing");
}
