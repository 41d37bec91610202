/* The table of properties.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-scroll-area-private.h"

#include "gtk-fx-enums.h"

enum
{
  PROP_CHILD = 1,
  PROP_HADJUSTMENT,
  PROP_VADJUSTMENT,
  PROP_HSCROLLBAR_POLICY,
  PROP_VSCROLLBAR_POLICY,
  PROP_WINDOW_PLACEMENT,
  PROP_HAS_FRAME,
  PROP_OVERLAY_SCROLLING,
  PROP_MIN_CONTENT_WIDTH,
  PROP_MAX_CONTENT_WIDTH,
  PROP_PROPAGATE_NATURAL_WIDTH,
  PROP_MIN_CONTENT_HEIGHT,
  PROP_MAX_CONTENT_HEIGHT,
  PROP_PROPAGATE_NATURAL_HEIGHT,
  PROP_KINETIC_SCROLLING,
  PROP_MOUSE_DRAG,
  PROP_OVERSCROLL_STYLE,
  PROP_FRICTION,
  PROP_VELOCITY_FILTER,
  PROP_SNAP_INTERVAL,
  PROP_OVERSCROLL_X,
  PROP_OVERSCROLL_Y,
  PROP_SCROLLING,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GtkFxScrollArea *self = GTK_FX_SCROLL_AREA (object);

  switch (id)
    {
    case PROP_CHILD:
      g_value_set_object (value, gtk_fx_scroll_area_get_child (self));
      break;
    case PROP_HADJUSTMENT:
      g_value_set_object (value, gtk_fx_scroll_area_get_hadjustment (self));
      break;
    case PROP_VADJUSTMENT:
      g_value_set_object (value, gtk_fx_scroll_area_get_vadjustment (self));
      break;
    case PROP_HSCROLLBAR_POLICY:
      g_value_set_enum (value, self->axes[GTK_ORIENTATION_HORIZONTAL].policy);
      break;
    case PROP_VSCROLLBAR_POLICY:
      g_value_set_enum (value, self->axes[GTK_ORIENTATION_VERTICAL].policy);
      break;
    case PROP_WINDOW_PLACEMENT:
      g_value_set_enum (value, gtk_fx_scroll_area_get_placement (self));
      break;
    case PROP_HAS_FRAME:
      g_value_set_boolean (value, gtk_fx_scroll_area_get_has_frame (self));
      break;
    case PROP_OVERLAY_SCROLLING:
      g_value_set_boolean (value, gtk_fx_scroll_area_get_overlay_scrolling (self));
      break;
    case PROP_MIN_CONTENT_WIDTH:
      g_value_set_int (value, gtk_fx_scroll_area_get_min_content_width (self));
      break;
    case PROP_MAX_CONTENT_WIDTH:
      g_value_set_int (value, gtk_fx_scroll_area_get_max_content_width (self));
      break;
    case PROP_PROPAGATE_NATURAL_WIDTH:
      g_value_set_boolean (value, gtk_fx_scroll_area_get_propagate_natural_width (self));
      break;
    case PROP_MIN_CONTENT_HEIGHT:
      g_value_set_int (value, gtk_fx_scroll_area_get_min_content_height (self));
      break;
    case PROP_MAX_CONTENT_HEIGHT:
      g_value_set_int (value, gtk_fx_scroll_area_get_max_content_height (self));
      break;
    case PROP_PROPAGATE_NATURAL_HEIGHT:
      g_value_set_boolean (value, gtk_fx_scroll_area_get_propagate_natural_height (self));
      break;
    case PROP_KINETIC_SCROLLING:
      g_value_set_boolean (value, gtk_fx_scroll_area_get_kinetic_scrolling (self));
      break;
    case PROP_MOUSE_DRAG:
      g_value_set_boolean (value, gtk_fx_scroll_area_get_mouse_drag (self));
      break;
    case PROP_OVERSCROLL_STYLE:
      g_value_set_enum (value, gtk_fx_scroll_area_get_overscroll_style (self));
      break;
    case PROP_FRICTION:
      g_value_set_double (value, gtk_fx_scroll_area_get_friction (self));
      break;
    case PROP_VELOCITY_FILTER:
      g_value_set_enum (value, gtk_fx_scroll_area_get_velocity_filter (self));
      break;
    case PROP_SNAP_INTERVAL:
      g_value_set_double (value, gtk_fx_scroll_area_get_snap_interval (self));
      break;
    case PROP_OVERSCROLL_X:
      g_value_set_double (value, gtk_fx_scroll_area_get_overscroll_x (self));
      break;
    case PROP_OVERSCROLL_Y:
      g_value_set_double (value, gtk_fx_scroll_area_get_overscroll_y (self));
      break;
    case PROP_SCROLLING:
      g_value_set_boolean (value, gtk_fx_scroll_area_get_scrolling (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GtkFxScrollArea *self = GTK_FX_SCROLL_AREA (object);

  switch (id)
    {
    case PROP_CHILD:
      gtk_fx_scroll_area_set_child (self, g_value_get_object (value));
      break;
    case PROP_HADJUSTMENT:
      gtk_fx_scroll_area_set_hadjustment (self, g_value_get_object (value));
      break;
    case PROP_VADJUSTMENT:
      gtk_fx_scroll_area_set_vadjustment (self, g_value_get_object (value));
      break;
    case PROP_HSCROLLBAR_POLICY:
      gtk_fx_scroll_area_set_policy (self, g_value_get_enum (value),
                                     self->axes[GTK_ORIENTATION_VERTICAL].policy);
      break;
    case PROP_VSCROLLBAR_POLICY:
      gtk_fx_scroll_area_set_policy (self, self->axes[GTK_ORIENTATION_HORIZONTAL].policy,
                                     g_value_get_enum (value));
      break;
    case PROP_WINDOW_PLACEMENT:
      gtk_fx_scroll_area_set_placement (self, g_value_get_enum (value));
      break;
    case PROP_HAS_FRAME:
      gtk_fx_scroll_area_set_has_frame (self, g_value_get_boolean (value));
      break;
    case PROP_OVERLAY_SCROLLING:
      gtk_fx_scroll_area_set_overlay_scrolling (self, g_value_get_boolean (value));
      break;
    case PROP_MIN_CONTENT_WIDTH:
      gtk_fx_scroll_area_set_min_content_width (self, g_value_get_int (value));
      break;
    case PROP_MAX_CONTENT_WIDTH:
      gtk_fx_scroll_area_set_max_content_width (self, g_value_get_int (value));
      break;
    case PROP_PROPAGATE_NATURAL_WIDTH:
      gtk_fx_scroll_area_set_propagate_natural_width (self, g_value_get_boolean (value));
      break;
    case PROP_MIN_CONTENT_HEIGHT:
      gtk_fx_scroll_area_set_min_content_height (self, g_value_get_int (value));
      break;
    case PROP_MAX_CONTENT_HEIGHT:
      gtk_fx_scroll_area_set_max_content_height (self, g_value_get_int (value));
      break;
    case PROP_PROPAGATE_NATURAL_HEIGHT:
      gtk_fx_scroll_area_set_propagate_natural_height (self, g_value_get_boolean (value));
      break;
    case PROP_KINETIC_SCROLLING:
      gtk_fx_scroll_area_set_kinetic_scrolling (self, g_value_get_boolean (value));
      break;
    case PROP_MOUSE_DRAG:
      gtk_fx_scroll_area_set_mouse_drag (self, g_value_get_boolean (value));
      break;
    case PROP_OVERSCROLL_STYLE:
      gtk_fx_scroll_area_set_overscroll_style (self, g_value_get_enum (value));
      break;
    case PROP_FRICTION:
      gtk_fx_scroll_area_set_friction (self, g_value_get_double (value));
      break;
    case PROP_VELOCITY_FILTER:
      gtk_fx_scroll_area_set_velocity_filter (self, g_value_get_enum (value));
      break;
    case PROP_SNAP_INTERVAL:
      gtk_fx_scroll_area_set_snap_interval (self, g_value_get_double (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

void
gtk_fx_scroll_area_properties_class_init (GObjectClass *object_class)
{
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags writable = readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;

  object_class->get_property = get_property;
  object_class->set_property = set_property;

  /**
   * GtkFxScrollArea:child:
   *
   * The widget that is scrolled.
   *
   * Reading it gives the viewport, if the child was put in one.
   */
  props[PROP_CHILD] = g_param_spec_object ("child", NULL, NULL, GTK_TYPE_WIDGET, writable);

  /**
   * GtkFxScrollArea:hadjustment:
   *
   * The horizontal position and range.
   */
  props[PROP_HADJUSTMENT] =
      g_param_spec_object ("hadjustment", NULL, NULL, GTK_TYPE_ADJUSTMENT, writable);

  /**
   * GtkFxScrollArea:vadjustment:
   *
   * The vertical position and range.
   */
  props[PROP_VADJUSTMENT] =
      g_param_spec_object ("vadjustment", NULL, NULL, GTK_TYPE_ADJUSTMENT, writable);

  /**
   * GtkFxScrollArea:hscrollbar-policy:
   *
   * When the horizontal scrollbar shows; by default, when it is needed.
   *
   * With `GTK_POLICY_ALWAYS` the content bounces even if it fits.
   */
  props[PROP_HSCROLLBAR_POLICY] = g_param_spec_enum (
      "hscrollbar-policy", NULL, NULL, GTK_TYPE_POLICY_TYPE, GTK_POLICY_AUTOMATIC, writable);

  /**
   * GtkFxScrollArea:vscrollbar-policy:
   *
   * When the vertical scrollbar shows; by default, when it is needed.
   *
   * With `GTK_POLICY_ALWAYS` the content bounces even if it fits.
   */
  props[PROP_VSCROLLBAR_POLICY] = g_param_spec_enum (
      "vscrollbar-policy", NULL, NULL, GTK_TYPE_POLICY_TYPE, GTK_POLICY_AUTOMATIC, writable);

  /**
   * GtkFxScrollArea:window-placement:
   *
   * The corner that the content is in, away from the scrollbars.
   *
   * The default is the top left. Right to left, it is mirrored.
   */
  props[PROP_WINDOW_PLACEMENT] = g_param_spec_enum (
      "window-placement", NULL, NULL, GTK_TYPE_CORNER_TYPE, GTK_CORNER_TOP_LEFT, writable);

  /**
   * GtkFxScrollArea:has-frame:
   *
   * Whether a frame is drawn around the area. Off by default.
   */
  props[PROP_HAS_FRAME] = g_param_spec_boolean ("has-frame", NULL, NULL, FALSE, writable);

  /**
   * GtkFxScrollArea:overlay-scrolling:
   *
   * Whether the scrollbars lie over the content and fade away. On by default.
   *
   * [property@Gtk.Settings:gtk-overlay-scrolling] has to allow it too.
   */
  props[PROP_OVERLAY_SCROLLING] =
      g_param_spec_boolean ("overlay-scrolling", NULL, NULL, TRUE, writable);

  /**
   * GtkFxScrollArea:min-content-width:
   *
   * The least width that the area asks for its content; -1, the default, is none.
   */
  props[PROP_MIN_CONTENT_WIDTH] =
      g_param_spec_int ("min-content-width", NULL, NULL, -1, G_MAXINT, -1, writable);

  /**
   * GtkFxScrollArea:max-content-width:
   *
   * The greatest natural width that it asks for its content; -1, the default, is none.
   */
  props[PROP_MAX_CONTENT_WIDTH] =
      g_param_spec_int ("max-content-width", NULL, NULL, -1, G_MAXINT, -1, writable);

  /**
   * GtkFxScrollArea:propagate-natural-width:
   *
   * Whether the area asks for its child's natural width. Off by default.
   */
  props[PROP_PROPAGATE_NATURAL_WIDTH] =
      g_param_spec_boolean ("propagate-natural-width", NULL, NULL, FALSE, writable);

  /**
   * GtkFxScrollArea:min-content-height:
   *
   * The least height that the area asks for its content; -1, the default, is none.
   */
  props[PROP_MIN_CONTENT_HEIGHT] =
      g_param_spec_int ("min-content-height", NULL, NULL, -1, G_MAXINT, -1, writable);

  /**
   * GtkFxScrollArea:max-content-height:
   *
   * The greatest natural height that it asks for its content; -1, the default, is none.
   */
  props[PROP_MAX_CONTENT_HEIGHT] =
      g_param_spec_int ("max-content-height", NULL, NULL, -1, G_MAXINT, -1, writable);

  /**
   * GtkFxScrollArea:propagate-natural-height:
   *
   * Whether the area asks for its child's natural height. Off by default.
   */
  props[PROP_PROPAGATE_NATURAL_HEIGHT] =
      g_param_spec_boolean ("propagate-natural-height", NULL, NULL, FALSE, writable);

  /**
   * GtkFxScrollArea:kinetic-scrolling:
   *
   * Whether the content glides on after a flick. On by default.
   *
   * Without it a drag still scrolls, and [method@ScrollArea.fling] still works.
   */
  props[PROP_KINETIC_SCROLLING] =
      g_param_spec_boolean ("kinetic-scrolling", NULL, NULL, TRUE, writable);

  /**
   * GtkFxScrollArea:mouse-drag:
   *
   * Whether dragging with a mouse or a pen scrolls. On by default.
   *
   * A child's own drag wins, such as a selection, a slider or drag and drop.
   */
  props[PROP_MOUSE_DRAG] = g_param_spec_boolean ("mouse-drag", NULL, NULL, TRUE, writable);

  /**
   * GtkFxScrollArea:overscroll-style:
   *
   * What the content does past an edge. By default it bounces.
   */
  props[PROP_OVERSCROLL_STYLE] =
      g_param_spec_enum ("overscroll-style", NULL, NULL, GTK_FX_TYPE_OVERSCROLL_STYLE,
                         GTK_FX_OVERSCROLL_STYLE_BOUNCE, writable);

  /**
   * GtkFxScrollArea:friction:
   *
   * How fast a glide slows down: its speed decays as exp (-friction × seconds).
   *
   * It is from 0.01 to 1000. The default, 3.078, keeps 95% in each 60 Hz frame.
   */
  props[PROP_FRICTION] =
      g_param_spec_double ("friction", NULL, NULL, GTK_FX_SCROLL_AREA_MIN_FRICTION,
                           GTK_FX_SCROLL_AREA_MAX_FRICTION, FX_SCROLL_DEFAULT_FRICTION, writable);

  /**
   * GtkFxScrollArea:velocity-filter:
   *
   * How the speed of a flick is measured. The default is the fit.
   */
  props[PROP_VELOCITY_FILTER] =
      g_param_spec_enum ("velocity-filter", NULL, NULL, GTK_FX_TYPE_VELOCITY_FILTER,
                         GTK_FX_VELOCITY_FILTER_FIT, writable);

  /**
   * GtkFxScrollArea:snap-interval:
   *
   * The distance between the places where the content comes to rest, in pixels.
   *
   * A glide, a drag, the wheel and the keys end on a multiple of it, or at an end of
   * the range. The default, 0, lets it rest anywhere.
   */
  props[PROP_SNAP_INTERVAL] = g_param_spec_double (
      "snap-interval", NULL, NULL, 0, GTK_FX_SCROLL_AREA_MAX_SNAP_INTERVAL, 0, writable);

  /**
   * GtkFxScrollArea:overscroll-x:
   *
   * How far the content is past an edge, in pixels; negative at the left.
   */
  props[PROP_OVERSCROLL_X] =
      g_param_spec_double ("overscroll-x", NULL, NULL, -G_MAXDOUBLE, G_MAXDOUBLE, 0, readable);

  /**
   * GtkFxScrollArea:overscroll-y:
   *
   * How far the content is past an edge, in pixels; negative at the top.
   */
  props[PROP_OVERSCROLL_Y] =
      g_param_spec_double ("overscroll-y", NULL, NULL, -G_MAXDOUBLE, G_MAXDOUBLE, 0, readable);

  /**
   * GtkFxScrollArea:scrolling:
   *
   * Whether the content is moving by itself, or is held by the user.
   */
  props[PROP_SCROLLING] = g_param_spec_boolean ("scrolling", NULL, NULL, FALSE, readable);

  g_object_class_install_properties (object_class, N_PROPS, props);
}

void
gtk_fx_scroll_area_notify_scrolling (GtkFxScrollArea *self)
{
  if (self->scrolling == gtk_fx_scroll_area_get_scrolling (self))
    return;

  self->scrolling = !self->scrolling;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SCROLLING]);
}

void
gtk_fx_scroll_area_properties_notify (GtkFxScrollArea *self)
{
  GObject *object = G_OBJECT (self);

  g_object_freeze_notify (object);
  for (guint axis = 0; axis < 2; axis++)
    {
      double overscroll = fx_axis_get_overscroll (&self->scroller.axes[axis]);

      if (self->axes[axis].overscroll != overscroll)
        g_object_notify_by_pspec (object, props[PROP_OVERSCROLL_X + axis]);
      self->axes[axis].overscroll = overscroll;
    }
  gtk_fx_scroll_area_notify_scrolling (self);
  g_object_thaw_notify (object);
}
