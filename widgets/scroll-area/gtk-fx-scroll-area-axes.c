/* Carries each axis between the core and its adjustment, both ways.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-scroll-area-private.h"

#include "input/gtk-fx-controls-private.h"

/* A shift that a change of range leaves this many views unexplained is the child scrolling itself. */
#define LEAP_VIEWS 4

gboolean
gtk_fx_scroll_area_scrolls (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkWidget *scrollable = gtk_fx_scroll_area_get_scrollable (self);
  GtkPolicyType policies[] = { priv->axes[0].policy, priv->axes[1].policy };
  FxAxisRange range = priv->scroller.axes[axis].range;

  if (priv->adoptee.window)
    gtk_scrolled_window_get_policy (priv->adoptee.window, &policies[0], &policies[1]);
  if (!scrollable || !gtk_widget_get_visible (scrollable))
    return priv->child && priv->zoomer.core.scale > 1;
  if (policies[axis] == GTK_POLICY_ALWAYS)
    return TRUE;
  if (policies[axis] == GTK_POLICY_NEVER && priv->zoomer.core.scale == 1)
    return FALSE;
  return priv->can_zoom ? range.max > range.min
                        : gtk_fx_controls_has_room (priv->axes[axis].adjustment, 0);
}

gboolean
gtk_fx_scroll_area_drags (GtkFxScrollArea *self, GtkOrientation axis)
{
  return gtk_fx_scroll_area_scrolls (self, axis)
         || (axis == GTK_ORIENTATION_VERTICAL
             && gtk_fx_scroll_area_get_private (self)->refresh.enabled);
}

/* What is zoomed is looked over in every direction, so no axis locks. */
void
gtk_fx_scroll_area_aim (GtkFxScrollArea *self, FxVec travel)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  fx_scroller_aim (&priv->scroller, priv->zoomer.core.scale == 1 ? travel : (FxVec){ 0 },
                   gtk_fx_scroll_area_drags (self, 0), gtk_fx_scroll_area_drags (self, 1));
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

/* Takes in the adjustment as it is. Returns the range of the core. */
static FxAxisRange
read_adjustment (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAxis *own = &gtk_fx_scroll_area_get_private (self)->axes[axis];

  own->value = gtk_adjustment_get_value (own->adjustment);
  own->child_range = gtk_fx_adjustment_get_range (own->adjustment);
  return gtk_fx_scroll_area_find_range (self, axis);
}

/* A zoomed child that sends itself to an end wants that to be seen. */
static void
jump_to_child (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkFxScrollAxis *own = &priv->axes[axis];
  FxAxis *core = &priv->scroller.axes[axis];

  if (own->child_range.max > own->child_range.min && own->value == own->child_range.min)
    own->position = core->range.min;
  else if (own->child_range.max > own->child_range.min && own->value == own->child_range.max)
    own->position = core->range.max;
  fx_axis_jump (core, gtk_fx_scroll_area_get_placed (self, axis));
}

/* A log pins itself to its end while the value is near that. A scrolled window's notch is away at once,
 * but an animated one is near for some frames. */
gboolean
gtk_fx_scroll_area_is_leaving_end (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  return priv->axes[axis].leaves_end && priv->scroller.axes[axis].state == FX_AXIS_SEEKING
         && !priv->has_had_key;
}

/* The next frame writes over the value. */
static void
overrule_child (GtkFxScrollArea *self, GtkOrientation axis)
{
  fx_axis_reframe (&gtk_fx_scroll_area_get_private (self)->scroller.axes[axis],
                   read_adjustment (self, axis), 0);
}

void
gtk_fx_scroll_area_jump_to_value (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkFxScrollAxis *own = &priv->axes[axis];

  if (gtk_fx_scroll_area_is_leaving_end (self, axis)
      && gtk_adjustment_get_value (own->adjustment) > own->value)
    {
      overrule_child (self, axis);
      return;
    }

  own->position += (gtk_adjustment_get_value (own->adjustment) - own->value) * own->scale;
  own->has_early_target = FALSE;
  fx_axis_reframe (&priv->scroller.axes[axis], read_adjustment (self, axis), 0);
  jump_to_child (self, axis);
}

void
gtk_fx_scroll_area_follow_child (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkFxScrollAxis *own = &priv->axes[axis];
  FxAxis *core = &priv->scroller.axes[axis];
  FxAxisRange range = gtk_fx_adjustment_get_range (own->adjustment);
  double shift = gtk_adjustment_get_value (own->adjustment) - own->value;
  double growth = fabs (range.max - own->child_range.max) + fabs (range.min - own->child_range.min);

  if (gtk_fx_scroll_area_is_leaving_end (self, axis) && own->value < own->child_range.max
      && gtk_adjustment_get_value (own->adjustment) == range.max)
    {
      overrule_child (self, axis);
      return;
    }

  /* A list may answer with a value that is rounded down. The next write makes up for it. */
  double moved = growth == 0 && fabs (shift) <= 1 ? 0 : shift;

  own->position += moved * own->scale;
  fx_axis_reframe (core, read_adjustment (self, axis), moved * priv->zoomer.core.scale);
  priv->text_offset = gtk_fx_scroll_area_get_text_offset (self);

  gboolean sent_to_an_end =
      growth == 0 && fabs (shift) > 1 && (own->value == range.min || own->value == range.max);

  if (sent_to_an_end || fabs (shift) > growth + LEAP_VIEWS * range.extent
      || (!priv->can_zoom && core->state == FX_AXIS_RESTING && shift != 0
          && fabs (core->position - own->value) <= 1))
    jump_to_child (self, axis);
}

static void
set_child_value (GtkFxScrollArea *self, GtkOrientation axis, double value)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  /* Left to itself, the child would be allocated without this widget's knowledge. */
  if (!priv->allocating)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  priv->axes[axis].value = value;
  gtk_adjustment_set_value (priv->axes[axis].adjustment, value);
}

/* The child scrolls as far as it can, which keeps its headings in view. Its place does the rest. */
static void
move_zoomed_child (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkFxScrollAxis *own = &priv->axes[axis];

  own->scale = priv->zoomer.core.scale;
  own->position = fx_zoom_get_value (&priv->zoomer.core, axis);
  set_child_value (
      self, axis,
      fx_clamp (floor (own->position / own->scale), own->child_range.min, own->child_range.max));
}

void
gtk_fx_scroll_area_restore_child (GtkFxScrollArea *self, GtkOrientation axis)
{
  overrule_child (self, axis);
  move_zoomed_child (self, axis);
}

void
gtk_fx_scroll_area_write_value (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkFxScrollAxis *own = &priv->axes[axis];
  double value = fx_zoom_get_value (&priv->zoomer.core, axis);

  if (priv->can_zoom && (value != own->position || own->scale != priv->zoomer.core.scale))
    move_zoomed_child (self, axis);
  else if (!priv->can_zoom && value != own->value)
    set_child_value (self, axis, value);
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
  double value = gtk_adjustment_get_value (own->shown);
  FxAxisRange range = gtk_fx_adjustment_get_range (own->shown);
  gboolean arrived = own->has_moved && (value == range.min || value == range.max);

  /* A jump for a key may yet be taken back. */
  if (priv->has_had_key)
    return;

  own->has_moved = FALSE;
  if (arrived)
    gtk_fx_scroll_area_emit_edge (self, "edge-reached", axis, value != range.min);
}

/* In whole pixels, which keeps text sharp, unless the zoom is changing. */
FxVec
gtk_fx_scroll_area_get_shift (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->overscroll_style != GTK_FX_OVERSCROLL_STYLE_BOUNCE || priv->has_host)
    return (FxVec){ 0 };
  if (priv->zoomer.core.state != FX_ZOOM_RESTING)
    return (FxVec){ -priv->axes[0].overscroll, -priv->axes[1].overscroll };
  return (FxVec){ -round (priv->axes[0].overscroll), -round (priv->axes[1].overscroll) };
}
