/* A finger or a mouse on the content.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-scroll-area-private.h"

#include "input/gtk-fx-events-private.h"

/* A steep flick on a lone list should scroll it. */
static gboolean
can_go_askew (GtkFxScrollArea *self, const GtkFxIntent *intent, FxVec onward)
{
  GtkOrientation other = 1 - fx_vec_get_main_axis (onward);

  return intent->late && gtk_fx_scroll_area_drags (self, other)
         && gtk_fx_is_past_drag_threshold (GTK_WIDGET (self),
                                           (FxVec){ fx_vec_along (onward, other), 0 });
}

/* Content that a press has caught stays with it, even at an end. */
static GtkFxWish
get_wish (GtkWidget *widget, const GtkFxIntent *intent)
{
  GtkFxScrollArea *self = GTK_FX_SCROLL_AREA (widget);
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  gboolean is_drag = gtk_fx_intent_is_drag (intent);
  FxVec onward = is_drag ? fx_vec_scale (priv->contender.drag.travel, -1) : intent->onward;
  GtkOrientation axis = fx_vec_get_main_axis (onward);

  if (intent->device == GTK_FX_DEVICE_MOUSE && !priv->mouse_drag)
    return GTK_FX_WISH_NONE;
  if (!(intent->device == GTK_FX_DEVICE_WHEEL ? gtk_fx_scroll_area_scrolls
                                              : gtk_fx_scroll_area_drags) (self, axis))
    return is_drag && can_go_askew (self, intent, onward) ? GTK_FX_WISH_ASKEW : GTK_FX_WISH_NONE;
  return priv->scroller.held
                 || fx_axis_has_room (&priv->scroller.axes[axis], fx_vec_along (onward, axis))
             ? GTK_FX_WISH_ROOM
             : GTK_FX_WISH_AT_END;
}

static void
take_hold (GtkFxScrollArea *self, const GtkFxDrag *drag)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->dragged)
    return;

  priv->dragged = TRUE;
  priv->wheel.swiping = FALSE;
  gtk_fx_scroll_area_end_other_moves (self);
  fx_scroller_hold (&priv->scroller, drag->start_time);
  gtk_fx_scroll_area_sync_next_frame (self);
}

static gboolean
is_on_the_content (GtkFxScrollArea *self, GtkWidget *pressed)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkWidget *scrollbar = gtk_widget_get_ancestor (pressed, GTK_TYPE_SCROLLBAR);

  if (priv->has_host)
    return gtk_fx_adoptee_holds (&priv->adoptee, pressed) || (priv->can_zoom && !scrollbar);
  return !scrollbar || gtk_widget_get_parent (scrollbar) != GTK_WIDGET (self);
}

/* Its next step would end the move that GTK animates for a click in a trough. */
static void
stop_seeking (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  for (FxAxis *axis = priv->scroller.axes; axis < priv->scroller.axes + 2; axis++)
    if (axis->state == FX_AXIS_SEEKING)
      fx_axis_jump (axis, fx_axis_get_value (axis));
}

static GtkFxPressAnswer
press (GtkWidget *widget, const GtkFxDrag *drag)
{
  GtkFxScrollArea *self = GTK_FX_SCROLL_AREA (widget);
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  gboolean in_flight = fx_scroller_is_catchable (&priv->scroller);
  gboolean on_content = is_on_the_content (self, drag->target);

  gtk_fx_scroll_area_wheel_interrupt (self, NULL);
  if (priv->zoomer.grip.kind != GTK_FX_GRIP_NONE)
    return GTK_FX_PRESS_IGNORED;
  if (!on_content || (drag->device == GTK_FX_DEVICE_MOUSE && !priv->mouse_drag))
    {
      if (gtk_widget_get_ancestor (drag->target, GTK_TYPE_SCROLLBAR))
        stop_seeking (self);
      gtk_fx_scroll_area_brake (self, drag->time);
      return on_content && gtk_fx_zoomer_takes_input (&priv->zoomer) ? GTK_FX_PRESS_WATCHED
                                                                     : GTK_FX_PRESS_IGNORED;
    }
  if (!in_flight)
    return GTK_FX_PRESS_WATCHED;

  take_hold (self, drag);
  return GTK_FX_PRESS_CAUGHT;
}

static void
begin (GtkWidget *widget, const GtkFxDrag *drag)
{
  GtkFxScrollArea *self = GTK_FX_SCROLL_AREA (widget);

  take_hold (self, drag);
  gtk_fx_scroll_area_aim (self, drag->travel);
}

static void
move (GtkWidget *widget, const GtkFxDrag *drag)
{
  GtkFxScrollArea *self = GTK_FX_SCROLL_AREA (widget);
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (!drag->won)
    return;

  gtk_fx_scroll_area_update_tuning (self);
  fx_scroller_drag (&priv->scroller, fx_vec_scale (drag->travel, -1));
  gtk_fx_scroll_area_sync_next_frame (self);
}

static void
let_go (GtkFxScrollArea *self, const GtkFxDrag *drag, GtkFxDragEnd how)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  gboolean throws = priv->kinetic_scrolling && how == GTK_FX_DRAG_RELEASED;

  if (how == GTK_FX_DRAG_RELEASED)
    gtk_fx_scroll_area_end_pull (self);
  priv->dragged = FALSE;
  fx_scroller_release (&priv->scroller, throws ? &drag->samples : NULL, drag->time);
  gtk_fx_scroll_area_sync_next_frame (self);
}

static void
end (GtkWidget *widget, const GtkFxDrag *drag, GtkFxDragEnd how)
{
  GtkFxScrollArea *self = GTK_FX_SCROLL_AREA (widget);
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  gtk_fx_zoomer_end_press (&priv->zoomer, drag, how == GTK_FX_DRAG_TAPPED);
  if (priv->dragged)
    let_go (self, drag, how);
  if (how != GTK_FX_DRAG_LOST && gtk_fx_zoomer_takes_input (&priv->zoomer))
    gtk_fx_zoomer_take_focus (&priv->zoomer);
}

static gboolean
uses_tap (GtkWidget *widget, const GtkFxDrag *drag)
{
  return gtk_fx_zoomer_uses_tap (gtk_fx_zoomer_of (widget), drag);
}

static double
get_momentum (const FxAxis *axis)
{
  return fx_axis_is_moving (axis) && axis->state != FX_AXIS_SEEKING ? -axis->velocity : 0;
}

static FxVec
get_coasting (GtkWidget *widget)
{
  GtkFxScrollArea *self = GTK_FX_SCROLL_AREA (widget);
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  return (FxVec){ get_momentum (&priv->scroller.axes[0]), get_momentum (&priv->scroller.axes[1]) };
}

void
gtk_fx_scroll_area_drag_init (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  static const GtkFxContenderClass klass = {
    GTK_FX_USE_SCROLL,           get_wish, press, begin, move, end, .uses_tap = uses_tap,
    .get_coasting = get_coasting
  };

  gtk_fx_contender_init (&priv->contender, GTK_WIDGET (self), &klass);
}
