/* The accessors of the properties that say how an area is laid out.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-scroll-area-private.h"

#include "common/gtk-fx-style-private.h"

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
  if (self->axes[axis].policy == policy)
    return;

  self->axes[axis].policy = policy;
  size_changed (self, property);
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

  return self->axes[GTK_ORIENTATION_HORIZONTAL].scrollbar;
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

  return self->axes[GTK_ORIENTATION_VERTICAL].scrollbar;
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

  if (hscrollbar_policy)
    *hscrollbar_policy = self->axes[GTK_ORIENTATION_HORIZONTAL].policy;
  if (vscrollbar_policy)
    *vscrollbar_policy = self->axes[GTK_ORIENTATION_VERTICAL].policy;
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

  return self->placement;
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

  if (self->placement == placement)
    return;

  self->placement = placement;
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

  return self->has_frame;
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

  if (self->has_frame == !!has_frame)
    return;

  self->has_frame = !!has_frame;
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

  return self->overlay_scrolling;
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

  if (self->overlay_scrolling == !!overlay_scrolling)
    return;

  self->overlay_scrolling = !!overlay_scrolling;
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

  return self->axes[GTK_ORIENTATION_HORIZONTAL].min_content;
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
  g_return_if_fail (min_content_width >= -1);
  g_return_if_fail (
      is_ordered (min_content_width, self->axes[GTK_ORIENTATION_HORIZONTAL].max_content));

  if (self->axes[GTK_ORIENTATION_HORIZONTAL].min_content == min_content_width)
    return;

  self->axes[GTK_ORIENTATION_HORIZONTAL].min_content = min_content_width;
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

  return self->axes[GTK_ORIENTATION_HORIZONTAL].max_content;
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
  g_return_if_fail (max_content_width >= -1);
  g_return_if_fail (
      is_ordered (self->axes[GTK_ORIENTATION_HORIZONTAL].min_content, max_content_width));

  if (self->axes[GTK_ORIENTATION_HORIZONTAL].max_content == max_content_width)
    return;

  self->axes[GTK_ORIENTATION_HORIZONTAL].max_content = max_content_width;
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

  return self->axes[GTK_ORIENTATION_HORIZONTAL].propagate_natural;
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

  if (self->axes[GTK_ORIENTATION_HORIZONTAL].propagate_natural == !!propagate_natural_width)
    return;

  self->axes[GTK_ORIENTATION_HORIZONTAL].propagate_natural = !!propagate_natural_width;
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

  return self->axes[GTK_ORIENTATION_VERTICAL].min_content;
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
  g_return_if_fail (min_content_height >= -1);
  g_return_if_fail (
      is_ordered (min_content_height, self->axes[GTK_ORIENTATION_VERTICAL].max_content));

  if (self->axes[GTK_ORIENTATION_VERTICAL].min_content == min_content_height)
    return;

  self->axes[GTK_ORIENTATION_VERTICAL].min_content = min_content_height;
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

  return self->axes[GTK_ORIENTATION_VERTICAL].max_content;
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
  g_return_if_fail (max_content_height >= -1);
  g_return_if_fail (
      is_ordered (self->axes[GTK_ORIENTATION_VERTICAL].min_content, max_content_height));

  if (self->axes[GTK_ORIENTATION_VERTICAL].max_content == max_content_height)
    return;

  self->axes[GTK_ORIENTATION_VERTICAL].max_content = max_content_height;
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

  return self->axes[GTK_ORIENTATION_VERTICAL].propagate_natural;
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

  if (self->axes[GTK_ORIENTATION_VERTICAL].propagate_natural == !!propagate_natural_height)
    return;

  self->axes[GTK_ORIENTATION_VERTICAL].propagate_natural = !!propagate_natural_height;
  size_changed (self, "propagate-natural-height");
}
