/* Carries each axis between the core and its adjustment, both ways.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-scroll-area-private.h"

#include "input/gtk-fx-controls-private.h"

/* A shift that a change of range leaves this many views unexplained is the child scrolling itself. */
#define LEAP_VIEWS 4

static FxAxisRange
get_range (GtkAdjustment *adjustment)
{
  double lower = gtk_adjustment_get_lower (adjustment);
  double page = gtk_adjustment_get_page_size (adjustment);

  return (FxAxisRange){ lower, MAX (lower, gtk_adjustment_get_upper (adjustment) - page), page };
}

gboolean
gtk_fx_scroll_area_scrolls (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkWidget *scrollable = gtk_fx_scroll_area_get_scrollable (self);
  GtkPolicyType policies[] = { priv->axes[0].policy, priv->axes[1].policy };

  if (priv->adoptee.window)
    gtk_scrolled_window_get_policy (priv->adoptee.window, &policies[0], &policies[1]);
  return scrollable && gtk_widget_get_visible (scrollable)
         && (policies[axis] == GTK_POLICY_ALWAYS
             || (policies[axis] != GTK_POLICY_NEVER
                 && gtk_fx_controls_has_room (priv->axes[axis].adjustment, 0)));
}

int
gtk_fx_scroll_area_get_text_offset (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GdkRectangle visible = { 0 };

  if (priv->child && GTK_IS_TEXT_VIEW (priv->child))
    gtk_text_view_get_visible_rect (GTK_TEXT_VIEW (priv->child), &visible);
  return visible.y;
}

void
gtk_fx_scroll_area_jump_to_value (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkFxScrollAxis *own = &priv->axes[axis];

  own->value = gtk_adjustment_get_value (own->adjustment);
  own->has_early_target = FALSE;
  fx_axis_reframe (&priv->scroller.axes[axis], get_range (own->adjustment), 0);
  fx_axis_jump (&priv->scroller.axes[axis], own->value);
}

void
gtk_fx_scroll_area_follow_child (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkFxScrollAxis *own = &priv->axes[axis];
  FxAxis *core = &priv->scroller.axes[axis];
  FxAxisRange range = get_range (own->adjustment);
  double shift = gtk_adjustment_get_value (own->adjustment) - own->value;
  double growth = fabs (range.max - core->range.max) + fabs (range.min - core->range.min);

  /* A list may answer with a value that is rounded down. The next write makes up for it. */
  fx_axis_reframe (core, range, growth == 0 && fabs (shift) <= 1 ? 0 : shift);
  own->value = gtk_adjustment_get_value (own->adjustment);
  priv->text_offset = gtk_fx_scroll_area_get_text_offset (self);

  gboolean sent_to_an_end =
      growth == 0 && fabs (shift) > 1 && (own->value == range.min || own->value == range.max);

  if (sent_to_an_end || fabs (shift) > growth + LEAP_VIEWS * range.extent
      || (core->state == FX_AXIS_RESTING && shift != 0 && fabs (core->position - own->value) <= 1))
    fx_axis_jump (core, own->value);
}

void
gtk_fx_scroll_area_write_value (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkFxScrollAxis *own = &priv->axes[axis];
  double value = fx_axis_get_value (&priv->scroller.axes[axis]);

  if (value == own->value)
    return;

  /* Left to itself, the child would be allocated without this widget's knowledge. */
  if (!priv->allocating)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  own->value = value;
  gtk_adjustment_set_value (own->adjustment, value);
}

/* Right to left, a scrolled window calls the lower end of its adjustment the right. */
void
gtk_fx_scroll_area_emit_edge (GtkFxScrollArea *self,
                              const char *signal,
                              GtkOrientation axis,
                              gboolean at_end)
{
  gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  GtkPositionType across = at_end != mirrored ? GTK_POS_RIGHT : GTK_POS_LEFT;
  GtkPositionType down = at_end ? GTK_POS_BOTTOM : GTK_POS_TOP;

  g_signal_emit_by_name (self, signal, axis == GTK_ORIENTATION_HORIZONTAL ? across : down);
}

void
gtk_fx_scroll_area_report_edge (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkFxScrollAxis *own = &priv->axes[axis];
  double value = gtk_adjustment_get_value (own->adjustment);
  FxAxisRange range = get_range (own->adjustment);
  gboolean arrived = own->has_moved && (value == range.min || value == range.max);

  /* A jump for a key may yet be taken back. */
  if (priv->has_had_key)
    return;

  own->has_moved = FALSE;
  if (arrived)
    gtk_fx_scroll_area_emit_edge (self, "edge-reached", axis, value != range.min);
}

/* In whole pixels, which keeps text sharp. */
FxVec
gtk_fx_scroll_area_get_shift (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->overscroll_style != GTK_FX_OVERSCROLL_STYLE_BOUNCE || priv->has_host)
    return (FxVec){ 0 };
  return (FxVec){ -round (priv->axes[0].overscroll), -round (priv->axes[1].overscroll) };
}
