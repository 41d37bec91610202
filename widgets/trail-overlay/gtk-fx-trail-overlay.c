/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-trail-overlay-private.h"

#include "common/gtk-fx-properties-private.h"
#include "common/gtk-fx-wrapper-private.h"
#include "gtk-fx-enums.h"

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
 * An overlay keeps the newest 128 trails, and the newest 4,096 points of each, unless
 * they are [property@TrailOverlay:persistent].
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
 * gtk_fx_trail_overlay_get_persistent:
 * @self: a trail overlay
 *
 * Gets whether new trails stay until they are cleared.
 *
 * Returns: whether they stay
 *
 * Since: 0.2
 */
gboolean
gtk_fx_trail_overlay_get_persistent (GtkFxTrailOverlay *self)
{
  g_return_val_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self), FALSE);

  return self->trails.style.persistent;
}

/**
 * gtk_fx_trail_overlay_set_persistent:
 * @self: a trail overlay
 * @persistent: whether they stay
 *
 * Sets whether new trails stay until they are cleared.
 *
 * Since: 0.2
 */
void
gtk_fx_trail_overlay_set_persistent (GtkFxTrailOverlay *self, gboolean persistent)
{
  g_return_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self));

  if (self->trails.style.persistent == !!persistent)
    return;

  self->trails.style.persistent = !!persistent;
  gtk_fx_trail_overlay_changed (self);
  g_object_notify (G_OBJECT (self), "persistent");
}

/**
 * gtk_fx_trail_overlay_get_linger:
 * @self: a trail overlay
 *
 * Gets how long after the last drawing ended trails begin to fade.
 *
 * Returns: the time in milliseconds
 *
 * Since: 0.2
 */
guint
gtk_fx_trail_overlay_get_linger (GtkFxTrailOverlay *self)
{
  g_return_val_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self), 0);

  return (guint) round (self->trails.style.linger * 1000);
}

/**
 * gtk_fx_trail_overlay_set_linger:
 * @self: a trail overlay
 * @linger: the time in milliseconds
 *
 * Sets how long after the last drawing ended trails begin to fade.
 *
 * Since: 0.2
 */
void
gtk_fx_trail_overlay_set_linger (GtkFxTrailOverlay *self, guint linger)
{
  g_return_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self));

  if (self->trails.style.linger == linger / 1000.0)
    return;

  self->trails.style.linger = linger / 1000.0;
  gtk_fx_trail_overlay_changed (self);
  g_object_notify (G_OBJECT (self), "linger");
}

/**
 * gtk_fx_trail_overlay_get_head_dot:
 * @self: a trail overlay
 *
 * Gets whether a dot stays at a pointer that rests.
 *
 * Returns: whether it stays
 *
 * Since: 0.2
 */
gboolean
gtk_fx_trail_overlay_get_head_dot (GtkFxTrailOverlay *self)
{
  g_return_val_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self), FALSE);

  return self->trails.style.dot;
}

/**
 * gtk_fx_trail_overlay_set_head_dot:
 * @self: a trail overlay
 * @head_dot: whether it stays
 *
 * Sets whether a dot stays at a pointer that rests.
 *
 * Since: 0.2
 */
void
gtk_fx_trail_overlay_set_head_dot (GtkFxTrailOverlay *self, gboolean head_dot)
{
  g_return_if_fail (GTK_FX_IS_TRAIL_OVERLAY (self));

  if (self->trails.style.dot == !!head_dot)
    return;

  self->trails.style.dot = !!head_dot;
  gtk_fx_trail_overlay_changed (self);
  g_object_notify (G_OBJECT (self), "head-dot");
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

static void
add_properties (GObjectClass *object_class)
{
  /**
   * GtkFxTrailOverlay:child:
   *
   * The widget under the trails. It gets every event.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_object ("child", NULL, NULL, GTK_TYPE_WIDGET, GTK_FX_WRITABLE),
                       gtk_fx_trail_overlay_get_child, gtk_fx_trail_overlay_set_child);

  /**
   * GtkFxTrailOverlay:trigger:
   *
   * When a finger, a mouse or a pen leaves a trail; by default, while it is pressed.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_enum ("trigger", NULL, NULL, GTK_FX_TYPE_TRAIL_TRIGGER,
                                          GTK_FX_TRAIL_TRIGGER_DRAG, GTK_FX_WRITABLE),
                       gtk_fx_trail_overlay_get_trigger, gtk_fx_trail_overlay_set_trigger);

  /**
   * GtkFxTrailOverlay:follow:
   *
   * A widget whose centre leaves a trail when it moves.
   *
   * It may be anywhere in the same window. The overlay holds no reference, and unsets
   * this when the widget is destroyed. Hiding the widget ends its trail.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_object ("follow", NULL, NULL, GTK_TYPE_WIDGET, GTK_FX_WRITABLE),
                       gtk_fx_trail_overlay_get_follow, gtk_fx_trail_overlay_set_follow);

  /**
   * GtkFxTrailOverlay:active:
   *
   * Whether there is a trail that has not faded away.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_boolean ("active", NULL, NULL, FALSE, GTK_FX_READABLE),
                       gtk_fx_trail_overlay_get_active, NULL);

  /**
   * GtkFxTrailOverlay:lifetime:
   *
   * How many milliseconds of motion a trail shows; 300 by default.
   *
   * A trail also takes this long to fade once its source stops.
   */
  gtk_fx_add_property (
      object_class, g_param_spec_uint ("lifetime", NULL, NULL, 0, G_MAXUINT, 300, GTK_FX_WRITABLE),
      gtk_fx_trail_overlay_get_lifetime, gtk_fx_trail_overlay_set_lifetime);

  /**
   * GtkFxTrailOverlay:max-points:
   *
   * The most points that a trail keeps, or 0, the default, to go by age alone.
   *
   * No trail keeps more than 4,096.
   */
  gtk_fx_add_property (
      object_class, g_param_spec_uint ("max-points", NULL, NULL, 0, G_MAXUINT, 0, GTK_FX_WRITABLE),
      gtk_fx_trail_overlay_get_max_points, gtk_fx_trail_overlay_set_max_points);

  /**
   * GtkFxTrailOverlay:hold:
   *
   * Whether a trail stays whole until it is released; off by default.
   *
   * It then fades over [property@TrailOverlay:lifetime] without getting shorter.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_boolean ("hold", NULL, NULL, FALSE, GTK_FX_WRITABLE),
                       gtk_fx_trail_overlay_get_hold, gtk_fx_trail_overlay_set_hold);

  /**
   * GtkFxTrailOverlay:persistent:
   *
   * Whether trails stay until [method@TrailOverlay.clear]; off by default.
   *
   * Each keeps the look that it had when it ended, and stays when this is turned off.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_boolean ("persistent", NULL, NULL, FALSE, GTK_FX_WRITABLE),
                       gtk_fx_trail_overlay_get_persistent, gtk_fx_trail_overlay_set_persistent);

  /**
   * GtkFxTrailOverlay:linger:
   *
   * Ended trails wait to fade until nothing has been drawn for this many milliseconds;
   * 0 by default.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_uint ("linger", NULL, NULL, 0, G_MAXUINT, 0, GTK_FX_WRITABLE),
                       gtk_fx_trail_overlay_get_linger, gtk_fx_trail_overlay_set_linger);

  /**
   * GtkFxTrailOverlay:head-dot:
   *
   * Whether a dot stays at the head of a trail until it ends; off by default.
   *
   * It shows with animations off too.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_boolean ("head-dot", NULL, NULL, FALSE, GTK_FX_WRITABLE),
                       gtk_fx_trail_overlay_get_head_dot, gtk_fx_trail_overlay_set_head_dot);

  /**
   * GtkFxTrailOverlay:trail-width:
   *
   * The width at the head, from 0 to 1000 pixels; 12 by default.
   *
   * A pen draws this width at full pressure.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_double ("trail-width", NULL, NULL, 0, GTK_FX_TRAIL_MAX_WIDTH,
                                            12, GTK_FX_WRITABLE),
                       gtk_fx_trail_overlay_get_trail_width, gtk_fx_trail_overlay_set_trail_width);

  /**
   * GtkFxTrailOverlay:taper:
   *
   * How much of the width is gone at the tail.
   *
   * At 0 the width is constant. At 1, the default, a trail ends in a point.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_double ("taper", NULL, NULL, 0, 1, 1, GTK_FX_WRITABLE),
                       gtk_fx_trail_overlay_get_taper, gtk_fx_trail_overlay_set_taper);

  /**
   * GtkFxTrailOverlay:head-color:
   *
   * The colour at the head.
   *
   * Unset, it is the CSS `color`, or white if there is a
   * [property@TrailOverlay:texture].
   */
  gtk_fx_add_property (
      object_class, g_param_spec_boxed ("head-color", NULL, NULL, GDK_TYPE_RGBA, GTK_FX_WRITABLE),
      gtk_fx_trail_overlay_get_head_color, gtk_fx_trail_overlay_set_head_color);

  /**
   * GtkFxTrailOverlay:tail-color:
   *
   * The colour at the tail.
   *
   * Unset, the trail fades to transparent.
   */
  gtk_fx_add_property (
      object_class, g_param_spec_boxed ("tail-color", NULL, NULL, GDK_TYPE_RGBA, GTK_FX_WRITABLE),
      gtk_fx_trail_overlay_get_tail_color, gtk_fx_trail_overlay_set_tail_color);

  /**
   * GtkFxTrailOverlay:texture:
   *
   * A picture that is repeated along a trail, and multiplied by its colours.
   *
   * It keeps its own width, its right side faces the head, and its height is fitted to
   * the trail.
   */
  gtk_fx_add_property (
      object_class,
      g_param_spec_object ("texture", NULL, NULL, GDK_TYPE_PAINTABLE, GTK_FX_WRITABLE),
      gtk_fx_trail_overlay_get_texture, gtk_fx_trail_overlay_set_texture);

  /**
   * GtkFxTrailOverlay:pan-speed:
   *
   * How fast the texture slides toward the tail, up to 100,000 pixels a second either
   * way.
   *
   * At 0, the default, it stays where it was laid.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_double ("pan-speed", NULL, NULL, -GTK_FX_TRAIL_MAX_PAN_SPEED,
                                            GTK_FX_TRAIL_MAX_PAN_SPEED, 0, GTK_FX_WRITABLE),
                       gtk_fx_trail_overlay_get_pan_speed, gtk_fx_trail_overlay_set_pan_speed);

  /**
   * GtkFxTrailOverlay:smoothing:
   *
   * How points become a curve; by default, a spline through all of them.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_enum ("smoothing", NULL, NULL, GTK_FX_TYPE_TRAIL_SMOOTHING,
                                          GTK_FX_TRAIL_SMOOTHING_SPLINE, GTK_FX_WRITABLE),
                       gtk_fx_trail_overlay_get_smoothing, gtk_fx_trail_overlay_set_smoothing);
}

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

/* Only now is the followed widget where this frame will show it. */
static void
after_layout (GtkFxTrailOverlay *self)
{
  gtk_fx_trail_overlay_locate_follow (self);
  if (self->stale && self->showing)
    gtk_fx_trail_overlay_build_strips (self);
}

static void
gtk_fx_trail_overlay_map (GtkWidget *widget)
{
  g_signal_connect_object (gtk_widget_get_frame_clock (widget), "layout", G_CALLBACK (after_layout),
                           widget, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_fx_trail_overlay_view_set_mapped (GTK_FX_TRAIL_OVERLAY (widget), TRUE);
  GTK_WIDGET_CLASS (gtk_fx_trail_overlay_parent_class)->map (widget);
  gtk_fx_trail_overlay_changed_notify_later (GTK_FX_TRAIL_OVERLAY (widget));
}

static void
gtk_fx_trail_overlay_unmap (GtkWidget *widget)
{
  GtkFxTrailOverlay *self = GTK_FX_TRAIL_OVERLAY (widget);

  GTK_WIDGET_CLASS (gtk_fx_trail_overlay_parent_class)->unmap (widget);
  g_signal_handlers_disconnect_by_func (gtk_widget_get_frame_clock (widget), after_layout, self);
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
  gtk_fx_trail_overlay_stop (self);
  g_clear_pointer (&self->stage, gtk_fx_stage_free);
  gtk_fx_wrapper_remove_child (GTK_WIDGET (self), NULL);

  G_OBJECT_CLASS (gtk_fx_trail_overlay_parent_class)->dispose (object);
}

static void
gtk_fx_trail_overlay_finalize (GObject *object)
{
  GtkFxTrailOverlay *self = GTK_FX_TRAIL_OVERLAY (object);

  fx_trails_clear (&self->trails);
  gtk_fx_ink_clear (&self->ink);
  g_array_unref (self->news);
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
  add_properties (object_class);
  gtk_fx_trail_overlay_signals_class_init (object_class);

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
  gtk_fx_ink_init (&self->ink);
  gtk_fx_trail_overlay_signals_init (self);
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
