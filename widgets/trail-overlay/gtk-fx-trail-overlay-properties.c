/* The table of properties.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-trail-overlay-private.h"

#include "gtk-fx-enums.h"

enum
{
  PROP_CHILD = 1,
  PROP_TRIGGER,
  PROP_FOLLOW,
  PROP_ACTIVE,
  PROP_LIFETIME,
  PROP_MAX_POINTS,
  PROP_HOLD,
  PROP_TRAIL_WIDTH,
  PROP_TAPER,
  PROP_HEAD_COLOR,
  PROP_TAIL_COLOR,
  PROP_TEXTURE,
  PROP_PAN_SPEED,
  PROP_SMOOTHING,
  N_PROPS,
};

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GtkFxTrailOverlay *self = GTK_FX_TRAIL_OVERLAY (object);

  switch (id)
    {
    case PROP_CHILD:
      g_value_set_object (value, gtk_fx_trail_overlay_get_child (self));
      break;
    case PROP_TRIGGER:
      g_value_set_enum (value, gtk_fx_trail_overlay_get_trigger (self));
      break;
    case PROP_FOLLOW:
      g_value_set_object (value, gtk_fx_trail_overlay_get_follow (self));
      break;
    case PROP_ACTIVE:
      g_value_set_boolean (value, gtk_fx_trail_overlay_get_active (self));
      break;
    case PROP_LIFETIME:
      g_value_set_uint (value, gtk_fx_trail_overlay_get_lifetime (self));
      break;
    case PROP_MAX_POINTS:
      g_value_set_uint (value, gtk_fx_trail_overlay_get_max_points (self));
      break;
    case PROP_HOLD:
      g_value_set_boolean (value, gtk_fx_trail_overlay_get_hold (self));
      break;
    case PROP_TRAIL_WIDTH:
      g_value_set_double (value, gtk_fx_trail_overlay_get_trail_width (self));
      break;
    case PROP_TAPER:
      g_value_set_double (value, gtk_fx_trail_overlay_get_taper (self));
      break;
    case PROP_HEAD_COLOR:
      g_value_set_boxed (value, gtk_fx_trail_overlay_get_head_color (self));
      break;
    case PROP_TAIL_COLOR:
      g_value_set_boxed (value, gtk_fx_trail_overlay_get_tail_color (self));
      break;
    case PROP_TEXTURE:
      g_value_set_object (value, gtk_fx_trail_overlay_get_texture (self));
      break;
    case PROP_PAN_SPEED:
      g_value_set_double (value, gtk_fx_trail_overlay_get_pan_speed (self));
      break;
    case PROP_SMOOTHING:
      g_value_set_enum (value, gtk_fx_trail_overlay_get_smoothing (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GtkFxTrailOverlay *self = GTK_FX_TRAIL_OVERLAY (object);

  switch (id)
    {
    case PROP_CHILD:
      gtk_fx_trail_overlay_set_child (self, g_value_get_object (value));
      break;
    case PROP_TRIGGER:
      gtk_fx_trail_overlay_set_trigger (self, g_value_get_enum (value));
      break;
    case PROP_FOLLOW:
      gtk_fx_trail_overlay_set_follow (self, g_value_get_object (value));
      break;
    case PROP_LIFETIME:
      gtk_fx_trail_overlay_set_lifetime (self, g_value_get_uint (value));
      break;
    case PROP_MAX_POINTS:
      gtk_fx_trail_overlay_set_max_points (self, g_value_get_uint (value));
      break;
    case PROP_HOLD:
      gtk_fx_trail_overlay_set_hold (self, g_value_get_boolean (value));
      break;
    case PROP_TRAIL_WIDTH:
      gtk_fx_trail_overlay_set_trail_width (self, g_value_get_double (value));
      break;
    case PROP_TAPER:
      gtk_fx_trail_overlay_set_taper (self, g_value_get_double (value));
      break;
    case PROP_HEAD_COLOR:
      gtk_fx_trail_overlay_set_head_color (self, g_value_get_boxed (value));
      break;
    case PROP_TAIL_COLOR:
      gtk_fx_trail_overlay_set_tail_color (self, g_value_get_boxed (value));
      break;
    case PROP_TEXTURE:
      gtk_fx_trail_overlay_set_texture (self, g_value_get_object (value));
      break;
    case PROP_PAN_SPEED:
      gtk_fx_trail_overlay_set_pan_speed (self, g_value_get_double (value));
      break;
    case PROP_SMOOTHING:
      gtk_fx_trail_overlay_set_smoothing (self, g_value_get_enum (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

void
gtk_fx_trail_overlay_properties_class_init (GObjectClass *object_class)
{
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags writable = readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;
  GParamSpec *props[N_PROPS] = { NULL };

  object_class->get_property = get_property;
  object_class->set_property = set_property;

  /**
   * GtkFxTrailOverlay:child:
   *
   * The widget under the trails. It gets every event.
   */
  props[PROP_CHILD] = g_param_spec_object ("child", NULL, NULL, GTK_TYPE_WIDGET, writable);

  /**
   * GtkFxTrailOverlay:trigger:
   *
   * When a finger, a mouse or a pen leaves a trail; by default, while it is pressed.
   */
  props[PROP_TRIGGER] = g_param_spec_enum ("trigger", NULL, NULL, GTK_FX_TYPE_TRAIL_TRIGGER,
                                           GTK_FX_TRAIL_TRIGGER_DRAG, writable);

  /**
   * GtkFxTrailOverlay:follow:
   *
   * A widget whose centre leaves a trail when it moves.
   *
   * It may be anywhere in the same window. The overlay holds no reference, and unsets
   * this when the widget is destroyed. Hiding the widget ends its trail.
   */
  props[PROP_FOLLOW] = g_param_spec_object ("follow", NULL, NULL, GTK_TYPE_WIDGET, writable);

  /**
   * GtkFxTrailOverlay:active:
   *
   * Whether there is a trail that has not faded away.
   */
  props[PROP_ACTIVE] = g_param_spec_boolean ("active", NULL, NULL, FALSE, readable);

  /**
   * GtkFxTrailOverlay:lifetime:
   *
   * How many milliseconds of motion a trail shows; 300 by default.
   *
   * A trail also takes this long to fade once its source stops.
   */
  props[PROP_LIFETIME] = g_param_spec_uint ("lifetime", NULL, NULL, 0, G_MAXUINT, 300, writable);

  /**
   * GtkFxTrailOverlay:max-points:
   *
   * The most points that a trail keeps, or 0, the default, to go by age alone.
   *
   * No trail keeps more than 4,096.
   */
  props[PROP_MAX_POINTS] = g_param_spec_uint ("max-points", NULL, NULL, 0, G_MAXUINT, 0, writable);

  /**
   * GtkFxTrailOverlay:hold:
   *
   * Whether a trail stays whole until it is released; off by default.
   *
   * It then fades over [property@TrailOverlay:lifetime] without getting shorter.
   */
  props[PROP_HOLD] = g_param_spec_boolean ("hold", NULL, NULL, FALSE, writable);

  /**
   * GtkFxTrailOverlay:trail-width:
   *
   * The width at the head, from 0 to 1000 pixels; 12 by default.
   *
   * A pen draws this width at full pressure.
   */
  props[PROP_TRAIL_WIDTH] =
      g_param_spec_double ("trail-width", NULL, NULL, 0, GTK_FX_TRAIL_MAX_WIDTH, 12, writable);

  /**
   * GtkFxTrailOverlay:taper:
   *
   * How much of the width is gone at the tail.
   *
   * At 0 the width is constant. At 1, the default, a trail ends in a point.
   */
  props[PROP_TAPER] = g_param_spec_double ("taper", NULL, NULL, 0, 1, 1, writable);

  /**
   * GtkFxTrailOverlay:head-color:
   *
   * The colour at the head.
   *
   * Unset, it is the CSS `color`, or white if there is a
   * [property@TrailOverlay:texture].
   */
  props[PROP_HEAD_COLOR] = g_param_spec_boxed ("head-color", NULL, NULL, GDK_TYPE_RGBA, writable);

  /**
   * GtkFxTrailOverlay:tail-color:
   *
   * The colour at the tail.
   *
   * Unset, the trail fades to transparent.
   */
  props[PROP_TAIL_COLOR] = g_param_spec_boxed ("tail-color", NULL, NULL, GDK_TYPE_RGBA, writable);

  /**
   * GtkFxTrailOverlay:texture:
   *
   * A picture that is repeated along a trail, and multiplied by its colours.
   *
   * It keeps its own width, its right side faces the head, and its height is fitted to
   * the trail.
   */
  props[PROP_TEXTURE] = g_param_spec_object ("texture", NULL, NULL, GDK_TYPE_PAINTABLE, writable);

  /**
   * GtkFxTrailOverlay:pan-speed:
   *
   * How fast the texture slides toward the tail, up to 100,000 pixels a second either
   * way.
   *
   * At 0, the default, it stays where it was laid.
   */
  props[PROP_PAN_SPEED] = g_param_spec_double ("pan-speed", NULL, NULL, -GTK_FX_TRAIL_MAX_PAN_SPEED,
                                               GTK_FX_TRAIL_MAX_PAN_SPEED, 0, writable);

  /**
   * GtkFxTrailOverlay:smoothing:
   *
   * How points become a curve; by default, a spline through all of them.
   */
  props[PROP_SMOOTHING] = g_param_spec_enum ("smoothing", NULL, NULL, GTK_FX_TYPE_TRAIL_SMOOTHING,
                                             GTK_FX_TRAIL_SMOOTHING_SPLINE, writable);

  g_object_class_install_properties (object_class, N_PROPS, props);
}
