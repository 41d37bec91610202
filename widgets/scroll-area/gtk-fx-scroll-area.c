/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-scroll-area-private.h"

#include "common/gtk-fx-compat-private.h"
#include "common/gtk-fx-defer-private.h"
#include "common/gtk-fx-properties-private.h"
#include "common/gtk-fx-style-private.h"
#include "common/gtk-fx-wrapper-private.h"
#include "gtk-fx-enums.h"
#include "input/gtk-fx-events-private.h"

/**
 * GtkFxScrollArea:
 *
 * A scrolling container whose content glides and bounces.
 *
 * It has the properties, methods and signals of [class@Gtk.ScrolledWindow], and
 * takes its place. The content is glued to a finger, glides on when it is flicked,
 * runs past an edge and springs back. A child that is not a [iface@Gtk.Scrollable]
 * is put in a [class@Gtk.Viewport].
 *
 * The adjustments stay in range. [property@ScrollArea:overscroll-x] and
 * [property@ScrollArea:overscroll-y] say how far the content is past an edge.
 * Setting an adjustment ends any motion along its axis.
 *
 * It can be subclassed, and be the parent of a template.
 *
 * ## GtkFxScrollArea as GtkBuildable
 *
 * The child is a `<child>` or the `child` property. Call [func@init] before loading
 * the file.
 *
 * ```xml
 * <object class="GtkFxScrollArea">
 *   <property name="hscrollbar-policy">never</property>
 *   <child><object class="GtkTextView"/></child>
 * </object>
 * ```
 *
 * ## Keys
 *
 * - <kbd>Page Up</kbd>, <kbd>Page Down</kbd>, <kbd>Home</kbd> and <kbd>End</kbd>
 *   scroll vertically, and with <kbd>Ctrl</kbd> horizontally.
 * - The arrows scroll by a step with <kbd>Ctrl</kbd>, or when the area itself has
 *   the focus.
 * - <kbd>Ctrl</kbd>+<kbd>Tab</kbd> moves the focus out.
 *
 * ## Actions
 *
 * - `zoom.in`, `zoom.out` and `zoom.reset`, or <kbd>Ctrl</kbd> with <kbd>+</kbd>,
 *   <kbd>-</kbd> and <kbd>0</kbd>, while [property@ScrollArea:max-zoom] is above 1.
 * - `scroll.refresh`, or <kbd>F5</kbd> or <kbd>Ctrl</kbd>+<kbd>R</kbd>, with
 *   [property@ScrollArea:can-refresh].
 *
 * ## CSS nodes
 *
 * ```
 * scrolledwindow.elastic[.frame]
 * ├── <child>
 * ├── animator
 * ├── [refresh]
 * ├── junction
 * ├── undershoot.left, .right, .top and .bottom
 * ├── scrollbar.horizontal[.overlay-indicator][.hovering]
 * ╰── scrollbar.vertical[.overlay-indicator][.hovering]
 * ```
 *
 * The names are a scrolled window's, so that its styles apply.
 *
 * ## Accessibility
 *
 * The area has the role `GTK_ACCESSIBLE_ROLE_GROUP`, and its scrollbars control the
 * child. It takes the focus when nothing in it can. With animations off or reduced
 * motion on, the content stops at the edges, and only a finger's flick is animated.
 */

G_DEFINE_TYPE_WITH_CODE (GtkFxScrollArea,
                         gtk_fx_scroll_area,
                         GTK_TYPE_WIDGET,
                         G_ADD_PRIVATE (GtkFxScrollArea)
                             G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                    gtk_fx_wrapper_buildable_init))

int gtk_fx_scroll_area_private_offset;

G_STATIC_ASSERT ((int) GTK_FX_VELOCITY_FILTER_FIT == (int) FX_FLING_FIT);
G_STATIC_ASSERT ((int) GTK_FX_VELOCITY_FILTER_SMOOTH == (int) FX_FLING_SMOOTH);

/**
 * gtk_fx_scroll_area_get_kinetic_scrolling:
 * @self: a scroll area
 *
 * Gets whether the content glides on after a flick.
 *
 * Returns: whether it glides
 */
gboolean
gtk_fx_scroll_area_get_kinetic_scrolling (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), FALSE);

  return gtk_fx_scroll_area_get_private (self)->kinetic_scrolling;
}

/**
 * gtk_fx_scroll_area_set_kinetic_scrolling:
 * @self: a scroll area
 * @kinetic_scrolling: whether it glides
 *
 * Sets whether the content glides on after a flick.
 */
void
gtk_fx_scroll_area_set_kinetic_scrolling (GtkFxScrollArea *self, gboolean kinetic_scrolling)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));

  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->kinetic_scrolling == !!kinetic_scrolling)
    return;

  priv->kinetic_scrolling = !!kinetic_scrolling;
  g_object_notify (G_OBJECT (self), "kinetic-scrolling");
}

/**
 * gtk_fx_scroll_area_get_mouse_drag:
 * @self: a scroll area
 *
 * Gets whether dragging with a mouse scrolls.
 *
 * Returns: whether it scrolls
 */
gboolean
gtk_fx_scroll_area_get_mouse_drag (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), FALSE);

  return gtk_fx_scroll_area_get_private (self)->mouse_drag;
}

/**
 * gtk_fx_scroll_area_set_mouse_drag:
 * @self: a scroll area
 * @mouse_drag: whether it scrolls
 *
 * Sets whether dragging with a mouse scrolls.
 */
void
gtk_fx_scroll_area_set_mouse_drag (GtkFxScrollArea *self, gboolean mouse_drag)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));

  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->mouse_drag == !!mouse_drag)
    return;

  priv->mouse_drag = !!mouse_drag;
  g_object_notify (G_OBJECT (self), "mouse-drag");
}

/**
 * gtk_fx_scroll_area_get_overscroll_style:
 * @self: a scroll area
 *
 * Gets what the content does past an edge.
 *
 * Returns: the style
 */
GtkFxOverscrollStyle
gtk_fx_scroll_area_get_overscroll_style (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), GTK_FX_OVERSCROLL_STYLE_BOUNCE);

  return gtk_fx_scroll_area_get_private (self)->overscroll_style;
}

/**
 * gtk_fx_scroll_area_set_overscroll_style:
 * @self: a scroll area
 * @overscroll_style: the style
 *
 * Sets what the content does past an edge.
 */
void
gtk_fx_scroll_area_set_overscroll_style (GtkFxScrollArea *self,
                                         GtkFxOverscrollStyle overscroll_style)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));
  g_return_if_fail (overscroll_style <= GTK_FX_OVERSCROLL_STYLE_NONE);

  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->overscroll_style == overscroll_style)
    return;

  priv->overscroll_style = overscroll_style;
  gtk_widget_queue_allocate (GTK_WIDGET (self));

  g_autoptr (GObject) held = g_object_ref (G_OBJECT (self));

  gtk_fx_scroll_area_sync (self);
  g_object_notify (held, "overscroll-style");
}

/**
 * gtk_fx_scroll_area_get_friction:
 * @self: a scroll area
 *
 * Gets how fast a glide slows down.
 *
 * Returns: the decay per second, from 0.01 to 1000
 */
double
gtk_fx_scroll_area_get_friction (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), 0);

  return gtk_fx_scroll_area_get_private (self)->scroller.tuning.friction;
}

/**
 * gtk_fx_scroll_area_set_friction:
 * @self: a scroll area
 * @friction: the decay per second, from 0.01 to 1000
 *
 * Sets how fast a glide slows down.
 */
void
gtk_fx_scroll_area_set_friction (GtkFxScrollArea *self, double friction)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));
  g_return_if_fail (friction >= GTK_FX_SCROLL_AREA_MIN_FRICTION
                    && friction <= GTK_FX_SCROLL_AREA_MAX_FRICTION);

  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->scroller.tuning.friction == friction)
    return;

  priv->scroller.tuning.friction = friction;
  g_object_notify (G_OBJECT (self), "friction");
}

/**
 * gtk_fx_scroll_area_get_velocity_filter:
 * @self: a scroll area
 *
 * Gets how the speed of a flick is measured.
 *
 * Returns: the filter
 */
GtkFxVelocityFilter
gtk_fx_scroll_area_get_velocity_filter (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), GTK_FX_VELOCITY_FILTER_FIT);

  return (GtkFxVelocityFilter) gtk_fx_scroll_area_get_private (self)->scroller.filter;
}

/**
 * gtk_fx_scroll_area_set_velocity_filter:
 * @self: a scroll area
 * @velocity_filter: the filter
 *
 * Sets how the speed of a flick is measured.
 */
void
gtk_fx_scroll_area_set_velocity_filter (GtkFxScrollArea *self, GtkFxVelocityFilter velocity_filter)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));
  g_return_if_fail (velocity_filter <= GTK_FX_VELOCITY_FILTER_SMOOTH);

  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->scroller.filter == (FxFlingFilter) velocity_filter)
    return;

  priv->scroller.filter = (FxFlingFilter) velocity_filter;
  g_object_notify (G_OBJECT (self), "velocity-filter");
}

/**
 * gtk_fx_scroll_area_get_snap_interval:
 * @self: a scroll area
 *
 * Gets the distance between the places where the content comes to rest.
 *
 * Returns: the distance in pixels, or 0 for anywhere
 */
double
gtk_fx_scroll_area_get_snap_interval (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), 0);

  return gtk_fx_scroll_area_get_private (self)->snap_interval;
}

/**
 * gtk_fx_scroll_area_set_snap_interval:
 * @self: a scroll area
 * @snap_interval: the distance in pixels, or 0 for anywhere
 *
 * Sets the distance between the places where the content comes to rest.
 */
void
gtk_fx_scroll_area_set_snap_interval (GtkFxScrollArea *self, double snap_interval)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));
  g_return_if_fail (snap_interval >= 0 && snap_interval <= GTK_FX_SCROLL_AREA_MAX_SNAP_INTERVAL);

  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->snap_interval == snap_interval)
    return;

  priv->snap_interval = snap_interval;
  priv->scroller.tuning.snap_interval = snap_interval * priv->zoomer.core.scale;
  g_object_notify (G_OBJECT (self), "snap-interval");
}

/**
 * gtk_fx_scroll_area_get_overscroll_x:
 * @self: a scroll area
 *
 * Gets how far the content is past the left or right edge.
 *
 * Returns: pixels; negative at the left
 */
double
gtk_fx_scroll_area_get_overscroll_x (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), 0);

  return fx_axis_get_overscroll (
      &gtk_fx_scroll_area_get_private (self)->scroller.axes[GTK_ORIENTATION_HORIZONTAL]);
}

/**
 * gtk_fx_scroll_area_get_overscroll_y:
 * @self: a scroll area
 *
 * Gets how far the content is past the top or bottom edge.
 *
 * Returns: pixels; negative at the top
 */
double
gtk_fx_scroll_area_get_overscroll_y (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), 0);

  return fx_axis_get_overscroll (
      &gtk_fx_scroll_area_get_private (self)->scroller.axes[GTK_ORIENTATION_VERTICAL]);
}

static void
size_changed (GtkFxScrollArea *self, const char *property)
{
  gtk_widget_queue_resize (GTK_WIDGET (self));
  g_object_notify (G_OBJECT (self), property);
}

static gboolean
is_ordered (int min_content, int max_content)
{
  return max_content == -1 || min_content <= max_content;
}

static void
set_policy (GtkFxScrollArea *self, GtkOrientation axis, GtkPolicyType policy, const char *property)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->axes[axis].policy == policy)
    return;

  priv->axes[axis].policy = policy;
  size_changed (self, property);
}

static GtkPolicyType
get_hscrollbar_policy (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  return priv->axes[GTK_ORIENTATION_HORIZONTAL].policy;
}

static void
set_hscrollbar_policy (GtkFxScrollArea *self, GtkPolicyType policy)
{
  set_policy (self, GTK_ORIENTATION_HORIZONTAL, policy, "hscrollbar-policy");
}

static GtkPolicyType
get_vscrollbar_policy (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  return priv->axes[GTK_ORIENTATION_VERTICAL].policy;
}

static void
set_vscrollbar_policy (GtkFxScrollArea *self, GtkPolicyType policy)
{
  set_policy (self, GTK_ORIENTATION_VERTICAL, policy, "vscrollbar-policy");
}

/**
 * gtk_fx_scroll_area_get_hscrollbar:
 * @self: a scroll area
 *
 * Gets the horizontal scrollbar.
 *
 * Returns: (transfer none): the [class@Gtk.Scrollbar]
 */
GtkWidget *
gtk_fx_scroll_area_get_hscrollbar (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), NULL);

  return gtk_fx_scroll_area_get_private (self)->axes[GTK_ORIENTATION_HORIZONTAL].scrollbar;
}

/**
 * gtk_fx_scroll_area_get_vscrollbar:
 * @self: a scroll area
 *
 * Gets the vertical scrollbar.
 *
 * Returns: (transfer none): the [class@Gtk.Scrollbar]
 */
GtkWidget *
gtk_fx_scroll_area_get_vscrollbar (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), NULL);

  return gtk_fx_scroll_area_get_private (self)->axes[GTK_ORIENTATION_VERTICAL].scrollbar;
}

/**
 * gtk_fx_scroll_area_get_policy:
 * @self: a scroll area
 * @hscrollbar_policy: (out) (optional): where to put the horizontal policy
 * @vscrollbar_policy: (out) (optional): where to put the vertical policy
 *
 * Gets when each scrollbar shows.
 */
void
gtk_fx_scroll_area_get_policy (GtkFxScrollArea *self,
                               GtkPolicyType *hscrollbar_policy,
                               GtkPolicyType *vscrollbar_policy)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));

  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (hscrollbar_policy)
    *hscrollbar_policy = priv->axes[GTK_ORIENTATION_HORIZONTAL].policy;
  if (vscrollbar_policy)
    *vscrollbar_policy = priv->axes[GTK_ORIENTATION_VERTICAL].policy;
}

/**
 * gtk_fx_scroll_area_set_policy:
 * @self: a scroll area
 * @hscrollbar_policy: the horizontal policy
 * @vscrollbar_policy: the vertical policy
 *
 * Sets when each scrollbar shows.
 */
void
gtk_fx_scroll_area_set_policy (GtkFxScrollArea *self,
                               GtkPolicyType hscrollbar_policy,
                               GtkPolicyType vscrollbar_policy)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));
  g_return_if_fail (hscrollbar_policy <= GTK_POLICY_EXTERNAL);
  g_return_if_fail (vscrollbar_policy <= GTK_POLICY_EXTERNAL);

  g_object_freeze_notify (G_OBJECT (self));
  set_policy (self, GTK_ORIENTATION_HORIZONTAL, hscrollbar_policy, "hscrollbar-policy");
  set_policy (self, GTK_ORIENTATION_VERTICAL, vscrollbar_policy, "vscrollbar-policy");
  g_object_thaw_notify (G_OBJECT (self));
}

/**
 * gtk_fx_scroll_area_get_placement:
 * @self: a scroll area
 *
 * Gets the corner that the content is in, away from the scrollbars.
 *
 * Returns: the corner
 */
GtkCornerType
gtk_fx_scroll_area_get_placement (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), GTK_CORNER_TOP_LEFT);

  return gtk_fx_scroll_area_get_private (self)->placement;
}

/**
 * gtk_fx_scroll_area_set_placement:
 * @self: a scroll area
 * @placement: the corner
 *
 * Sets the corner that the content is in, away from the scrollbars.
 */
void
gtk_fx_scroll_area_set_placement (GtkFxScrollArea *self, GtkCornerType placement)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));
  g_return_if_fail (placement <= GTK_CORNER_BOTTOM_RIGHT);

  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->placement == placement)
    return;

  priv->placement = placement;
  gtk_fx_scroll_area_bars_update (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  g_object_notify (G_OBJECT (self), "window-placement");
}

/**
 * gtk_fx_scroll_area_unset_placement:
 * @self: a scroll area
 *
 * Puts the content back in the default corner.
 */
void
gtk_fx_scroll_area_unset_placement (GtkFxScrollArea *self)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));

  gtk_fx_scroll_area_set_placement (self, GTK_CORNER_TOP_LEFT);
}

/**
 * gtk_fx_scroll_area_get_has_frame:
 * @self: a scroll area
 *
 * Gets whether a frame is drawn around the area.
 *
 * Returns: whether there is a frame
 */
gboolean
gtk_fx_scroll_area_get_has_frame (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), FALSE);

  return gtk_fx_scroll_area_get_private (self)->has_frame;
}

/**
 * gtk_fx_scroll_area_set_has_frame:
 * @self: a scroll area
 * @has_frame: whether there is a frame
 *
 * Sets whether a frame is drawn around the area.
 */
void
gtk_fx_scroll_area_set_has_frame (GtkFxScrollArea *self, gboolean has_frame)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));

  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->has_frame == !!has_frame)
    return;

  priv->has_frame = !!has_frame;
  gtk_fx_style_set_class (GTK_WIDGET (self), "frame", has_frame);
  g_object_notify (G_OBJECT (self), "has-frame");
}

/**
 * gtk_fx_scroll_area_get_overlay_scrolling:
 * @self: a scroll area
 *
 * Gets whether the scrollbars may lie over the content.
 *
 * Returns: whether they may be overlaid
 */
gboolean
gtk_fx_scroll_area_get_overlay_scrolling (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), FALSE);

  return gtk_fx_scroll_area_get_private (self)->overlay_scrolling;
}

/**
 * gtk_fx_scroll_area_set_overlay_scrolling:
 * @self: a scroll area
 * @overlay_scrolling: whether they may be overlaid
 *
 * Sets whether the scrollbars may lie over the content.
 */
void
gtk_fx_scroll_area_set_overlay_scrolling (GtkFxScrollArea *self, gboolean overlay_scrolling)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));

  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->overlay_scrolling == !!overlay_scrolling)
    return;

  priv->overlay_scrolling = !!overlay_scrolling;
  gtk_fx_scroll_area_bars_update (self);
  g_object_notify (G_OBJECT (self), "overlay-scrolling");
}

/**
 * gtk_fx_scroll_area_get_min_content_width:
 * @self: a scroll area
 *
 * Gets the least width that the area asks for its content.
 *
 * Returns: the width, or -1 for none
 */
int
gtk_fx_scroll_area_get_min_content_width (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), -1);

  return gtk_fx_scroll_area_get_private (self)->axes[GTK_ORIENTATION_HORIZONTAL].min_content;
}

/**
 * gtk_fx_scroll_area_set_min_content_width:
 * @self: a scroll area
 * @min_content_width: the width, or -1 for none
 *
 * Sets the least width that the area asks for its content.
 */
void
gtk_fx_scroll_area_set_min_content_width (GtkFxScrollArea *self, int min_content_width)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));

  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  g_return_if_fail (min_content_width >= -1);
  g_return_if_fail (
      is_ordered (min_content_width, priv->axes[GTK_ORIENTATION_HORIZONTAL].max_content));

  if (priv->axes[GTK_ORIENTATION_HORIZONTAL].min_content == min_content_width)
    return;

  priv->axes[GTK_ORIENTATION_HORIZONTAL].min_content = min_content_width;
  size_changed (self, "min-content-width");
}

/**
 * gtk_fx_scroll_area_get_max_content_width:
 * @self: a scroll area
 *
 * Gets the greatest natural width that the area asks for its content.
 *
 * Returns: the width, or -1 for none
 */
int
gtk_fx_scroll_area_get_max_content_width (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), -1);

  return gtk_fx_scroll_area_get_private (self)->axes[GTK_ORIENTATION_HORIZONTAL].max_content;
}

/**
 * gtk_fx_scroll_area_set_max_content_width:
 * @self: a scroll area
 * @max_content_width: the width, or -1 for none
 *
 * Sets the greatest natural width that the area asks for its content.
 */
void
gtk_fx_scroll_area_set_max_content_width (GtkFxScrollArea *self, int max_content_width)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));

  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  g_return_if_fail (max_content_width >= -1);
  g_return_if_fail (
      is_ordered (priv->axes[GTK_ORIENTATION_HORIZONTAL].min_content, max_content_width));

  if (priv->axes[GTK_ORIENTATION_HORIZONTAL].max_content == max_content_width)
    return;

  priv->axes[GTK_ORIENTATION_HORIZONTAL].max_content = max_content_width;
  size_changed (self, "max-content-width");
}

/**
 * gtk_fx_scroll_area_get_propagate_natural_width:
 * @self: a scroll area
 *
 * Gets whether the area asks for its child's natural width.
 *
 * Returns: whether it does
 */
gboolean
gtk_fx_scroll_area_get_propagate_natural_width (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), FALSE);

  return gtk_fx_scroll_area_get_private (self)->axes[GTK_ORIENTATION_HORIZONTAL].propagate_natural;
}

/**
 * gtk_fx_scroll_area_set_propagate_natural_width:
 * @self: a scroll area
 * @propagate_natural_width: whether it does
 *
 * Sets whether the area asks for its child's natural width.
 */
void
gtk_fx_scroll_area_set_propagate_natural_width (GtkFxScrollArea *self,
                                                gboolean propagate_natural_width)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));

  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->axes[GTK_ORIENTATION_HORIZONTAL].propagate_natural == !!propagate_natural_width)
    return;

  priv->axes[GTK_ORIENTATION_HORIZONTAL].propagate_natural = !!propagate_natural_width;
  size_changed (self, "propagate-natural-width");
}

/**
 * gtk_fx_scroll_area_get_min_content_height:
 * @self: a scroll area
 *
 * Gets the least height that the area asks for its content.
 *
 * Returns: the height, or -1 for none
 */
int
gtk_fx_scroll_area_get_min_content_height (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), -1);

  return gtk_fx_scroll_area_get_private (self)->axes[GTK_ORIENTATION_VERTICAL].min_content;
}

/**
 * gtk_fx_scroll_area_set_min_content_height:
 * @self: a scroll area
 * @min_content_height: the height, or -1 for none
 *
 * Sets the least height that the area asks for its content.
 */
void
gtk_fx_scroll_area_set_min_content_height (GtkFxScrollArea *self, int min_content_height)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));

  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  g_return_if_fail (min_content_height >= -1);
  g_return_if_fail (
      is_ordered (min_content_height, priv->axes[GTK_ORIENTATION_VERTICAL].max_content));

  if (priv->axes[GTK_ORIENTATION_VERTICAL].min_content == min_content_height)
    return;

  priv->axes[GTK_ORIENTATION_VERTICAL].min_content = min_content_height;
  size_changed (self, "min-content-height");
}

/**
 * gtk_fx_scroll_area_get_max_content_height:
 * @self: a scroll area
 *
 * Gets the greatest natural height that the area asks for its content.
 *
 * Returns: the height, or -1 for none
 */
int
gtk_fx_scroll_area_get_max_content_height (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), -1);

  return gtk_fx_scroll_area_get_private (self)->axes[GTK_ORIENTATION_VERTICAL].max_content;
}

/**
 * gtk_fx_scroll_area_set_max_content_height:
 * @self: a scroll area
 * @max_content_height: the height, or -1 for none
 *
 * Sets the greatest natural height that the area asks for its content.
 */
void
gtk_fx_scroll_area_set_max_content_height (GtkFxScrollArea *self, int max_content_height)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));

  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  g_return_if_fail (max_content_height >= -1);
  g_return_if_fail (
      is_ordered (priv->axes[GTK_ORIENTATION_VERTICAL].min_content, max_content_height));

  if (priv->axes[GTK_ORIENTATION_VERTICAL].max_content == max_content_height)
    return;

  priv->axes[GTK_ORIENTATION_VERTICAL].max_content = max_content_height;
  size_changed (self, "max-content-height");
}

/**
 * gtk_fx_scroll_area_get_propagate_natural_height:
 * @self: a scroll area
 *
 * Gets whether the area asks for its child's natural height.
 *
 * Returns: whether it does
 */
gboolean
gtk_fx_scroll_area_get_propagate_natural_height (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), FALSE);

  return gtk_fx_scroll_area_get_private (self)->axes[GTK_ORIENTATION_VERTICAL].propagate_natural;
}

/**
 * gtk_fx_scroll_area_set_propagate_natural_height:
 * @self: a scroll area
 * @propagate_natural_height: whether it does
 *
 * Sets whether the area asks for its child's natural height.
 */
void
gtk_fx_scroll_area_set_propagate_natural_height (GtkFxScrollArea *self,
                                                 gboolean propagate_natural_height)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));

  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->axes[GTK_ORIENTATION_VERTICAL].propagate_natural == !!propagate_natural_height)
    return;

  priv->axes[GTK_ORIENTATION_VERTICAL].propagate_natural = !!propagate_natural_height;
  size_changed (self, "propagate-natural-height");
}

static void
add_properties (GObjectClass *object_class)
{
  /**
   * GtkFxScrollArea:child:
   *
   * The widget that is scrolled.
   *
   * Reading it gives the viewport, if the child was put in one.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_object ("child", NULL, NULL, GTK_TYPE_WIDGET, GTK_FX_WRITABLE),
                       gtk_fx_scroll_area_get_child, gtk_fx_scroll_area_set_child);

  /**
   * GtkFxScrollArea:hadjustment:
   *
   * The horizontal position and range.
   */
  gtk_fx_add_property (
      object_class,
      g_param_spec_object ("hadjustment", NULL, NULL, GTK_TYPE_ADJUSTMENT, GTK_FX_WRITABLE),
      gtk_fx_scroll_area_get_hadjustment, gtk_fx_scroll_area_set_hadjustment);

  /**
   * GtkFxScrollArea:vadjustment:
   *
   * The vertical position and range.
   */
  gtk_fx_add_property (
      object_class,
      g_param_spec_object ("vadjustment", NULL, NULL, GTK_TYPE_ADJUSTMENT, GTK_FX_WRITABLE),
      gtk_fx_scroll_area_get_vadjustment, gtk_fx_scroll_area_set_vadjustment);

  /**
   * GtkFxScrollArea:hscrollbar-policy:
   *
   * When the horizontal scrollbar shows; by default, when it is needed.
   *
   * With `GTK_POLICY_ALWAYS` the content bounces even if it fits.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_enum ("hscrollbar-policy", NULL, NULL, GTK_TYPE_POLICY_TYPE,
                                          GTK_POLICY_AUTOMATIC, GTK_FX_WRITABLE),
                       get_hscrollbar_policy, set_hscrollbar_policy);

  /**
   * GtkFxScrollArea:vscrollbar-policy:
   *
   * When the vertical scrollbar shows; by default, when it is needed.
   *
   * With `GTK_POLICY_ALWAYS` the content bounces even if it fits.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_enum ("vscrollbar-policy", NULL, NULL, GTK_TYPE_POLICY_TYPE,
                                          GTK_POLICY_AUTOMATIC, GTK_FX_WRITABLE),
                       get_vscrollbar_policy, set_vscrollbar_policy);

  /**
   * GtkFxScrollArea:window-placement:
   *
   * The corner that the content is in, away from the scrollbars.
   *
   * The default is the top left. Right to left, it is mirrored.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_enum ("window-placement", NULL, NULL, GTK_TYPE_CORNER_TYPE,
                                          GTK_CORNER_TOP_LEFT, GTK_FX_WRITABLE),
                       gtk_fx_scroll_area_get_placement, gtk_fx_scroll_area_set_placement);

  /**
   * GtkFxScrollArea:has-frame:
   *
   * Whether a frame is drawn around the area. Off by default.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_boolean ("has-frame", NULL, NULL, FALSE, GTK_FX_WRITABLE),
                       gtk_fx_scroll_area_get_has_frame, gtk_fx_scroll_area_set_has_frame);

  /**
   * GtkFxScrollArea:overlay-scrolling:
   *
   * Whether the scrollbars lie over the content and fade away. On by default.
   *
   * [property@Gtk.Settings:gtk-overlay-scrolling] has to allow it too.
   */
  gtk_fx_add_property (
      object_class, g_param_spec_boolean ("overlay-scrolling", NULL, NULL, TRUE, GTK_FX_WRITABLE),
      gtk_fx_scroll_area_get_overlay_scrolling, gtk_fx_scroll_area_set_overlay_scrolling);

  /**
   * GtkFxScrollArea:min-content-width:
   *
   * The least width that the area asks for its content; -1, the default, is none.
   */
  gtk_fx_add_property (
      object_class,
      g_param_spec_int ("min-content-width", NULL, NULL, -1, G_MAXINT, -1, GTK_FX_WRITABLE),
      gtk_fx_scroll_area_get_min_content_width, gtk_fx_scroll_area_set_min_content_width);

  /**
   * GtkFxScrollArea:max-content-width:
   *
   * The greatest natural width that it asks for its content; -1, the default, is none.
   */
  gtk_fx_add_property (
      object_class,
      g_param_spec_int ("max-content-width", NULL, NULL, -1, G_MAXINT, -1, GTK_FX_WRITABLE),
      gtk_fx_scroll_area_get_max_content_width, gtk_fx_scroll_area_set_max_content_width);

  /**
   * GtkFxScrollArea:propagate-natural-width:
   *
   * Whether the area asks for its child's natural width. Off by default.
   */
  gtk_fx_add_property (
      object_class,
      g_param_spec_boolean ("propagate-natural-width", NULL, NULL, FALSE, GTK_FX_WRITABLE),
      gtk_fx_scroll_area_get_propagate_natural_width,
      gtk_fx_scroll_area_set_propagate_natural_width);

  /**
   * GtkFxScrollArea:min-content-height:
   *
   * The least height that the area asks for its content; -1, the default, is none.
   */
  gtk_fx_add_property (
      object_class,
      g_param_spec_int ("min-content-height", NULL, NULL, -1, G_MAXINT, -1, GTK_FX_WRITABLE),
      gtk_fx_scroll_area_get_min_content_height, gtk_fx_scroll_area_set_min_content_height);

  /**
   * GtkFxScrollArea:max-content-height:
   *
   * The greatest natural height that it asks for its content; -1, the default, is none.
   */
  gtk_fx_add_property (
      object_class,
      g_param_spec_int ("max-content-height", NULL, NULL, -1, G_MAXINT, -1, GTK_FX_WRITABLE),
      gtk_fx_scroll_area_get_max_content_height, gtk_fx_scroll_area_set_max_content_height);

  /**
   * GtkFxScrollArea:propagate-natural-height:
   *
   * Whether the area asks for its child's natural height. Off by default.
   */
  gtk_fx_add_property (
      object_class,
      g_param_spec_boolean ("propagate-natural-height", NULL, NULL, FALSE, GTK_FX_WRITABLE),
      gtk_fx_scroll_area_get_propagate_natural_height,
      gtk_fx_scroll_area_set_propagate_natural_height);

  /**
   * GtkFxScrollArea:kinetic-scrolling:
   *
   * Whether the content glides on after a flick. On by default.
   *
   * Without it a drag still scrolls, and [method@ScrollArea.fling] still works.
   */
  gtk_fx_add_property (
      object_class, g_param_spec_boolean ("kinetic-scrolling", NULL, NULL, TRUE, GTK_FX_WRITABLE),
      gtk_fx_scroll_area_get_kinetic_scrolling, gtk_fx_scroll_area_set_kinetic_scrolling);

  /**
   * GtkFxScrollArea:mouse-drag:
   *
   * Whether dragging with a mouse or a pen scrolls. On by default.
   *
   * A child's own drag wins, such as a selection, a slider or drag and drop.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_boolean ("mouse-drag", NULL, NULL, TRUE, GTK_FX_WRITABLE),
                       gtk_fx_scroll_area_get_mouse_drag, gtk_fx_scroll_area_set_mouse_drag);

  /**
   * GtkFxScrollArea:overscroll-style:
   *
   * What the content does past an edge. By default it bounces.
   */
  gtk_fx_add_property (
      object_class,
      g_param_spec_enum ("overscroll-style", NULL, NULL, GTK_FX_TYPE_OVERSCROLL_STYLE,
                         GTK_FX_OVERSCROLL_STYLE_BOUNCE, GTK_FX_WRITABLE),
      gtk_fx_scroll_area_get_overscroll_style, gtk_fx_scroll_area_set_overscroll_style);

  /**
   * GtkFxScrollArea:friction:
   *
   * How fast a glide slows down: its speed decays as exp (-friction × seconds).
   *
   * It is from 0.01 to 1000. The default, 3.078, keeps 95% in each 60 Hz frame.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_double ("friction", NULL, NULL, GTK_FX_SCROLL_AREA_MIN_FRICTION,
                                            GTK_FX_SCROLL_AREA_MAX_FRICTION,
                                            FX_SCROLL_DEFAULT_FRICTION, GTK_FX_WRITABLE),
                       gtk_fx_scroll_area_get_friction, gtk_fx_scroll_area_set_friction);

  /**
   * GtkFxScrollArea:velocity-filter:
   *
   * How the speed of a flick is measured. The default is the fit.
   */
  gtk_fx_add_property (
      object_class,
      g_param_spec_enum ("velocity-filter", NULL, NULL, GTK_FX_TYPE_VELOCITY_FILTER,
                         GTK_FX_VELOCITY_FILTER_FIT, GTK_FX_WRITABLE),
      gtk_fx_scroll_area_get_velocity_filter, gtk_fx_scroll_area_set_velocity_filter);

  /**
   * GtkFxScrollArea:snap-interval:
   *
   * The distance between the places where the content comes to rest, in pixels.
   *
   * A glide, a drag, the wheel and the keys end on a multiple of it, or at an end of
   * the range. Right to left, the multiples are counted from the right. The default, 0,
   * lets it rest anywhere.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_double ("snap-interval", NULL, NULL, 0,
                                            GTK_FX_SCROLL_AREA_MAX_SNAP_INTERVAL, 0,
                                            GTK_FX_WRITABLE),
                       gtk_fx_scroll_area_get_snap_interval, gtk_fx_scroll_area_set_snap_interval);

  /**
   * GtkFxScrollArea:adopt-scroller:
   *
   * Whether it drives the [class@Gtk.ScrolledWindow] that its child keeps inside; off by
   * default.
   *
   * That gives the glide and the bounce to a widget such as `AdwPreferencesPage`. The area
   * then has its child's size, and shares the adjustments of the largest scrolled window
   * that the child shows. That window keeps its scrollbars, its policies and its keys.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (
      object_class, g_param_spec_boolean ("adopt-scroller", NULL, NULL, FALSE, GTK_FX_WRITABLE),
      gtk_fx_scroll_area_get_adopt_scroller, gtk_fx_scroll_area_set_adopt_scroller);

  /**
   * GtkFxScrollArea:overscroll-x:
   *
   * How far the content is past an edge, in pixels; negative at the left, in either text direction.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_double ("overscroll-x", NULL, NULL, -G_MAXDOUBLE, G_MAXDOUBLE,
                                            0, GTK_FX_READABLE),
                       gtk_fx_scroll_area_get_overscroll_x, NULL);

  /**
   * GtkFxScrollArea:overscroll-y:
   *
   * How far the content is past an edge, in pixels; negative at the top.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_double ("overscroll-y", NULL, NULL, -G_MAXDOUBLE, G_MAXDOUBLE,
                                            0, GTK_FX_READABLE),
                       gtk_fx_scroll_area_get_overscroll_y, NULL);

  /**
   * GtkFxScrollArea:scrolling:
   *
   * Whether the content is moving by itself, or is held by the user.
   *
   * It stays off in the 0.2 s for which GTK animates a text view's key or a click in a trough.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_boolean ("scrolling", NULL, NULL, FALSE, GTK_FX_READABLE),
                       gtk_fx_scroll_area_get_scrolling, NULL);
}

static void child_moved (GtkWidget *child, GParamSpec *pspec, GtkFxScrollArea *self);

static void
release_child (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  g_autoptr (GtkWidget) child = g_object_ref (g_steal_pointer (&priv->child));
  gboolean was_host = priv->has_host, made_viewport = priv->made_viewport;

  priv->has_host = priv->made_viewport = FALSE;
  g_signal_handlers_disconnect_by_func (child, child_moved, self);
  for (guint axis = 0; axis < 2; axis++)
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (priv->axes[axis].scrollbar),
                                   GTK_ACCESSIBLE_RELATION_CONTROLS);
  gtk_fx_stage_forget (priv->stage, child);
  if (made_viewport)
    gtk_viewport_set_child (GTK_VIEWPORT (child), NULL);
  if (!was_host)
    g_object_set (child, "hadjustment", NULL, "vadjustment", NULL, NULL);
  gtk_fx_scroll_area_update_adoption (self);
  if (gtk_widget_get_parent (child) == GTK_WIDGET (self))
    gtk_widget_unparent (child);
}

/* A handler may set another as each one goes. */
static void
remove_child (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  while (priv->child)
    release_child (self);
}

/* A subclass that disposes of its template unparents the child itself. */
static void
child_moved (GtkWidget *child, GParamSpec *pspec, GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (child == priv->child && !gtk_widget_get_parent (child))
    release_child (self);
}

static void
add_child (GtkFxScrollArea *self, GtkWidget *child)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  priv->has_host = priv->adopt_scroller && !GTK_IS_SCROLLABLE (child);
  priv->made_viewport = !priv->has_host && !GTK_IS_SCROLLABLE (child);
  priv->child =
      priv->made_viewport ? g_object_new (GTK_TYPE_VIEWPORT, "child", child, NULL) : child;

  g_autoptr (GtkWidget) held = g_object_ref (priv->child);

  g_signal_connect (held, "notify::parent", G_CALLBACK (child_moved), self);
  for (guint axis = 0; axis < 2; axis++)
    gtk_accessible_update_relation (GTK_ACCESSIBLE (priv->axes[axis].scrollbar),
                                    GTK_ACCESSIBLE_RELATION_CONTROLS, held, NULL, -1);
  gtk_widget_insert_after (held, GTK_WIDGET (self), NULL);

  /* A handler may have replaced it as it was mapped. */
  if (priv->child != held)
    return;

  if (priv->has_host)
    gtk_fx_scroll_area_update_adoption (self);
  else
    {
      g_object_set (priv->animator, "hadjustment", priv->axes[0].adjustment, "vadjustment",
                    priv->axes[1].adjustment, NULL);
      g_object_set (held, "hadjustment", priv->axes[0].adjustment, "vadjustment",
                    priv->axes[1].adjustment, NULL);
    }
}

static void
replace_child (GtkFxScrollArea *self, GtkWidget *child)
{
  g_autoptr (GObject) held = g_object_ref (G_OBJECT (self));
  g_autoptr (GtkWidget) held_child = child ? g_object_ref_sink (child) : NULL;

  gtk_fx_scroll_area_stop (self);
  remove_child (self);
  if (held_child)
    add_child (self, held_child);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  g_object_notify (held, "child");
}

/* The child keeps the focus. */
static void
add_again (GtkFxScrollArea *self, GtkWidget *child)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  g_autoptr (GtkWidget) held_child = child ? g_object_ref (child) : NULL;
  g_autoptr (GtkWidget) focus = NULL;

  if (root && gtk_widget_get_focus_child (GTK_WIDGET (self))
      && g_set_object (&focus, gtk_root_get_focus (root)))
    gtk_root_set_focus (root, NULL);
  replace_child (self, held_child);
  if (focus && gtk_widget_is_ancestor (focus, GTK_WIDGET (self)))
    gtk_widget_grab_focus (focus);
}

static gboolean
holds (GtkFxScrollArea *self, GtkWidget *child)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  return child == priv->child
         || (child && priv->child && priv->made_viewport
             && child == gtk_viewport_get_child (GTK_VIEWPORT (priv->child)));
}

/**
 * gtk_fx_scroll_area_set_child:
 * @self: a scroll area
 * @child: (nullable): the widget to scroll
 *
 * Sets the child, and ends any motion.
 *
 * A child that is not a [iface@Gtk.Scrollable] is put in a [class@Gtk.Viewport], unless
 * [property@ScrollArea:adopt-scroller] is on.
 */
void
gtk_fx_scroll_area_set_child (GtkFxScrollArea *self, GtkWidget *child)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));
  g_return_if_fail (child == NULL || GTK_IS_WIDGET (child));
  g_return_if_fail (child == NULL || holds (self, child) || gtk_widget_get_parent (child) == NULL);

  if (!holds (self, child))
    replace_child (self, child);
}

/**
 * gtk_fx_scroll_area_get_child:
 * @self: a scroll area
 *
 * Gets the child, or the viewport that it was put in.
 *
 * Returns: (nullable) (transfer none): the scrollable widget
 */
GtkWidget *
gtk_fx_scroll_area_get_child (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), NULL);

  return gtk_fx_scroll_area_get_private (self)->child;
}

/**
 * gtk_fx_scroll_area_get_adopt_scroller:
 * @self: a scroll area
 *
 * Gets whether it drives the scrolled window that its child keeps inside.
 *
 * Returns: whether it adopts a scroller
 *
 * Since: 0.2
 */
gboolean
gtk_fx_scroll_area_get_adopt_scroller (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), FALSE);

  return gtk_fx_scroll_area_get_private (self)->adopt_scroller;
}

/**
 * gtk_fx_scroll_area_set_adopt_scroller:
 * @self: a scroll area
 * @adopt_scroller: whether it adopts a scroller
 *
 * Sets whether it drives the scrolled window that its child keeps inside.
 *
 * Since: 0.2
 */
void
gtk_fx_scroll_area_set_adopt_scroller (GtkFxScrollArea *self, gboolean adopt_scroller)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));

  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->adopt_scroller == !!adopt_scroller)
    return;

  g_autoptr (GObject) held = g_object_ref (G_OBJECT (self));

  priv->adopt_scroller = !!adopt_scroller;
  if (priv->made_viewport)
    add_again (self, gtk_viewport_get_child (GTK_VIEWPORT (priv->child)));
  else if (priv->has_host)
    add_again (self, priv->child);
  g_object_notify (held, "adopt-scroller");
}

/* A finger moves the pointer too, and would leave a scrollbar looking hovered. */
static void
pointer_moved (GtkFxScrollArea *self, double x, double y, GtkEventController *controller)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  gboolean busy =
      (gtk_event_controller_get_current_event_state (controller) & GDK_BUTTON1_MASK) != 0;

  if (!priv->adoptee.window)
    gtk_fx_scroll_area_check_adoption (self);
  if (gtk_fx_is_touch (controller))
    return;

  priv->pointing = TRUE;
  priv->pointer = (FxVec){ x, y };
  gtk_fx_scroll_area_bars_reveal (self);
  gtk_fx_scroll_area_bars_hover (self, busy ? NULL : &priv->pointer);
  gtk_fx_scroll_area_wheel_interrupt (self, &priv->pointer);
}

static void
pointer_left (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  priv->pointing = FALSE;
  gtk_fx_scroll_area_bars_hover (self, NULL);
  gtk_fx_scroll_area_wheel_interrupt (self, NULL);
}

static void
step (GtkWidget *widget, double seconds)
{
  g_autoptr (GtkFxScrollArea) self = g_object_ref (GTK_FX_SCROLL_AREA (widget));
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  gtk_fx_scroll_area_finish_key (self);
  gtk_fx_scroll_area_notify_scrolling (self);
  gtk_fx_scroll_area_catch_up_list (self);

  fx_zoom_advance (&priv->zoomer.core, seconds);
  fx_scroller_advance (&priv->scroller, seconds);
  gtk_fx_scroll_area_sync (self);
  priv->last_step = gtk_fx_dispatch_get_current ();
}

static void
gtk_fx_scroll_area_root (GtkWidget *widget)
{
  GtkFxScrollArea *self = GTK_FX_SCROLL_AREA (widget);

  gtk_fx_scroll_area_watch_focus (self, TRUE);
  GTK_WIDGET_CLASS (gtk_fx_scroll_area_parent_class)->root (widget);
  g_signal_connect_swapped (gtk_widget_get_settings (widget), "notify::gtk-overlay-scrolling",
                            G_CALLBACK (gtk_fx_scroll_area_bars_update), self);
  gtk_fx_scroll_area_bars_update (self);
}

static void
gtk_fx_scroll_area_unroot (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_settings (widget),
                                        gtk_fx_scroll_area_bars_update, widget);
  gtk_fx_scroll_area_watch_focus (GTK_FX_SCROLL_AREA (widget), FALSE);
  GTK_WIDGET_CLASS (gtk_fx_scroll_area_parent_class)->unroot (widget);
}

static void
gtk_fx_scroll_area_map (GtkWidget *widget)
{
  gtk_fx_scroll_area_view_set_mapped (GTK_FX_SCROLL_AREA (widget), TRUE);
  GTK_WIDGET_CLASS (gtk_fx_scroll_area_parent_class)->map (widget);
  gtk_fx_scroll_area_sync_later (GTK_FX_SCROLL_AREA (widget));
}

static void
gtk_fx_scroll_area_unmap (GtkWidget *widget)
{
  GtkFxScrollArea *self = GTK_FX_SCROLL_AREA (widget);
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  gtk_fx_scroll_area_view_set_mapped (self, FALSE);
  priv->unmapping = TRUE;
  GTK_WIDGET_CLASS (gtk_fx_scroll_area_parent_class)->unmap (widget);
  priv->unmapping = FALSE;
  gtk_fx_scroll_area_forget_input (self);
  gtk_fx_scroll_area_finish_unwanted_motion (self);
  gtk_fx_scroll_area_sync_later (self);
  gtk_fx_scroll_area_bars_update (self);
}

/* An insensitive widget is not told that the fingers have lifted. */
static void
gtk_fx_scroll_area_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  GtkFxScrollArea *self = GTK_FX_SCROLL_AREA (widget);
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->scroller.held && !gtk_widget_is_sensitive (widget))
    {
      gtk_fx_scroll_area_forget_input (self);
      gtk_fx_scroll_area_sync_next_frame (self);
    }
  GTK_WIDGET_CLASS (gtk_fx_scroll_area_parent_class)->state_flags_changed (widget, previous);
}

static void
gtk_fx_scroll_area_direction_changed (GtkWidget *widget, GtkTextDirection previous)
{
  gtk_fx_scroll_area_bars_update (GTK_FX_SCROLL_AREA (widget));
  GTK_WIDGET_CLASS (gtk_fx_scroll_area_parent_class)->direction_changed (widget, previous);
}

static void
gtk_fx_scroll_area_dispose (GObject *object)
{
  GtkFxScrollArea *self = GTK_FX_SCROLL_AREA (object);
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->stage)
    {
      gtk_fx_scroll_area_release_adjustments (self);
      gtk_fx_contender_withdraw (&priv->contender);
      remove_child (self);
    }
  gtk_fx_ticker_set_running (&priv->ticker, FALSE);
  gtk_fx_ticker_set_running (&priv->bars.fade, FALSE);
  gtk_fx_ticker_set_running (&priv->refresh.ticker, FALSE);
  gtk_fx_zoomer_dispose (&priv->zoomer);
  g_clear_handle_id (&priv->bars.hide_source, g_source_remove);
  g_clear_pointer (&priv->stage, gtk_fx_stage_free);
  g_clear_handle_id (&priv->settle_source, g_source_remove);
  g_clear_pointer (&priv->animator, gtk_widget_unparent);
  g_clear_pointer (&priv->shown_animator, gtk_widget_unparent);
  g_clear_pointer (&priv->refresh.indicator, gtk_widget_unparent);
  g_clear_pointer (&priv->junction, gtk_widget_unparent);
  for (guint side = 0; side < 4; side++)
    g_clear_pointer (&priv->undershoots[side], gtk_widget_unparent);
  for (guint axis = 0; axis < 2; axis++)
    g_clear_pointer (&priv->axes[axis].scrollbar, gtk_widget_unparent);

  G_OBJECT_CLASS (gtk_fx_scroll_area_parent_class)->dispose (object);
}

static void
gtk_fx_scroll_area_finalize (GObject *object)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (GTK_FX_SCROLL_AREA (object));

  for (guint axis = 0; axis < 2; axis++)
    {
      gtk_fx_unref_after_emission (priv->axes[axis].adjustment);
      gtk_fx_unref_after_emission (priv->axes[axis].shown);
    }

  G_OBJECT_CLASS (gtk_fx_scroll_area_parent_class)->finalize (object);
}

static void
gtk_fx_scroll_area_class_init (GtkFxScrollAreaClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_fx_scroll_area_private_offset = GtkFxScrollArea_private_offset;
  object_class->dispose = gtk_fx_scroll_area_dispose;
  object_class->finalize = gtk_fx_scroll_area_finalize;
  add_properties (object_class);
  gtk_fx_scroll_area_zoom_class_init (object_class);
  gtk_fx_scroll_area_refresh_class_init (object_class);

  widget_class->root = gtk_fx_scroll_area_root;
  widget_class->unroot = gtk_fx_scroll_area_unroot;
  widget_class->map = gtk_fx_scroll_area_map;
  widget_class->unmap = gtk_fx_scroll_area_unmap;
  widget_class->direction_changed = gtk_fx_scroll_area_direction_changed;
  widget_class->state_flags_changed = gtk_fx_scroll_area_state_flags_changed;
  widget_class->snapshot = gtk_fx_scroll_area_view_snapshot;
  gtk_fx_scroll_area_layout_class_init (widget_class);
  gtk_fx_scroll_area_keys_class_init (widget_class);

  /**
   * GtkFxScrollArea::edge-reached:
   * @self: the scroll area
   * @pos: the edge
   *
   * Emitted when an adjustment arrives at one of its ends.
   *
   * Right to left, the sides are swapped as in [class@Gtk.ScrolledWindow].
   */
  g_signal_new ("edge-reached", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, GTK_TYPE_POSITION_TYPE);

  /**
   * GtkFxScrollArea::edge-overshot:
   * @self: the scroll area
   * @pos: the edge
   *
   * Emitted when the user has pulled or wheeled 100 pixels past an edge.
   *
   * It comes once for each pull, in every overscroll style, and never for a bounce.
   */
  g_signal_new ("edge-overshot", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, GTK_TYPE_POSITION_TYPE);

  gtk_fx_compat_measure_again_when_shown (widget_class);
  gtk_widget_class_set_css_name (widget_class, "scrolledwindow");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
gtk_fx_scroll_area_init (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkWidget *widget = GTK_WIDGET (self);

  priv->kinetic_scrolling = priv->overlay_scrolling = priv->mouse_drag = TRUE;
  priv->stage = gtk_fx_stage_new (widget, 1 << FX_OP_SURFACE);
  gtk_widget_add_css_class (widget, "elastic");
  gtk_widget_set_focusable (widget, TRUE);

  priv->scroller.tuning.friction = FX_SCROLL_DEFAULT_FRICTION;
  priv->ticker = (GtkFxTicker){ .widget = widget, .step = step };
  gtk_fx_scroll_area_drag_init (self);
  gtk_fx_scroll_area_wheel_init (self);
  gtk_fx_scroll_area_zoom_init (self);
  gtk_fx_scroll_area_refresh_init (self);
  gtk_fx_scroll_area_layout_init (self);
  gtk_fx_scroll_area_bars_init (self);
  gtk_fx_scroll_area_set_hadjustment (self, NULL);
  gtk_fx_scroll_area_set_vadjustment (self, NULL);
  gtk_fx_scroll_area_keys_init (self);
  gtk_fx_add_hover_handlers (widget, NULL, G_CALLBACK (pointer_moved), G_CALLBACK (pointer_left));
}

/**
 * gtk_fx_scroll_area_new:
 *
 * Creates a scroll area with no child.
 *
 * Returns: the new area
 */
GtkWidget *
gtk_fx_scroll_area_new (void)
{
  return g_object_new (GTK_FX_TYPE_SCROLL_AREA, NULL);
}
