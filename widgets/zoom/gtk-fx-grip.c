/* Holds, moves and lets go of the content, for any device.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-grip-private.h"

#include "input/gtk-fx-controllers-private.h"
#include "input/gtk-fx-events-private.h"
#include "input/gtk-fx-lookout-private.h"

static void
see (GtkWidget *widget, GdkEvent *event)
{
  gtk_fx_grip_see_fingers (gtk_fx_zoomer_of (widget), event);
  gtk_fx_grip_see_pointer (gtk_fx_zoomer_of (widget), event);
}

void
gtk_fx_grip_update_lookout (GtkFxZoomer *zoomer)
{
  const GtkFxGrip *grip = &zoomer->grip;

  gtk_fx_lookout_set (zoomer->widget,
                      grip->n_fingers > 0 || grip->kind != GTK_FX_GRIP_NONE ? see : NULL);
}

void
gtk_fx_grip_take (GtkFxZoomer *zoomer, GtkFxGripKind kind, guint32 time)
{
  GtkFxGrip *grip = &zoomer->grip;
  FxScroller *scroller = zoomer->core.scroller;

  zoomer->klass->take_over (zoomer->widget);
  fx_scroller_hold (scroller, time);
  scroller->caught_velocity = (FxVec){ 0 };
  scroller->follows[0] = scroller->follows[1] = TRUE;
  fx_zoom_hold (&zoomer->core);

  zoomer->has_tap = FALSE;
  grip->kind = kind;
  grip->travel = (FxVec){ 0 };
  grip->samples.count = 0;
  gtk_fx_grip_update_lookout (zoomer);
  zoomer->klass->sync_next_frame (zoomer->widget);
}

void
gtk_fx_grip_move (GtkFxZoomer *zoomer, double factor, FxVec centre, guint32 time)
{
  GtkFxGrip *grip = &zoomer->grip;
  FxScroller *scroller = zoomer->core.scroller;
  FxVec from, to;

  if (!gtk_fx_point_from_surface (zoomer->widget, grip->centre, &from)
      || !gtk_fx_point_from_surface (zoomer->widget, centre, &to))
    return;

  grip->centre = centre;
  grip->travel = fx_vec_add (grip->travel, fx_vec_sub (from, to));
  fx_velocity_add (&grip->samples, time, grip->travel);
  fx_zoom_pinch (&zoomer->core, factor, from);
  fx_scroller_drag (scroller, grip->travel);
  zoomer->core.focus = to;
  for (guint axis = 0; axis < 2; axis++)
    fx_axis_forget_push (&scroller->axes[axis]);
  zoomer->klass->sync_next_frame (zoomer->widget);
}

/* Content that is on its way back to a limit is not thrown. */
static void
release (GtkFxZoomer *zoomer, const FxVelocity *samples, guint32 time)
{
  GtkFxGrip *grip = &zoomer->grip;

  fx_zoom_release (&zoomer->core);
  fx_scroller_release (zoomer->core.scroller,
                       zoomer->glides && zoomer->core.state == FX_ZOOM_RESTING ? samples : NULL,
                       time);
  grip->kind = grip->kind == GTK_FX_GRIP_FINGERS && grip->n_fingers > 0 ? GTK_FX_GRIP_LOST
                                                                        : GTK_FX_GRIP_NONE;
  gtk_fx_grip_update_lookout (zoomer);
}

void
gtk_fx_zoomer_let_go (GtkFxZoomer *zoomer)
{
  if (zoomer->grip.kind != GTK_FX_GRIP_NONE && zoomer->grip.kind != GTK_FX_GRIP_LOST)
    release (zoomer, NULL, 0);
}

void
gtk_fx_grip_finish (GtkFxZoomer *zoomer, const FxVelocity *samples, guint32 time)
{
  release (zoomer, samples, time);
  zoomer->klass->sync_next_frame (zoomer->widget);
}

gboolean
gtk_fx_grip_is_wanted_inside (GtkFxZoomer *zoomer, FxVec on_surface, GtkFxGripRival wants)
{
  for (GtkWidget *inner = gtk_fx_pick_on_surface (zoomer->widget, on_surface);
       inner && inner != zoomer->widget; inner = gtk_widget_get_parent (inner))
    if (wants (inner, zoomer))
      return TRUE;
  return FALSE;
}

gboolean
gtk_fx_grip_wants_pinch (GtkWidget *inner, GtkFxZoomer *outer)
{
  return gtk_fx_widget_zooms (inner) || gtk_fx_controllers_include (inner, GTK_TYPE_GESTURE_ZOOM);
}

/* Events from a popover inside come by too. */
static gboolean
offer (GtkWidget *widget, GdkEvent *event, gboolean capturing)
{
  GtkFxZoomer *zoomer = gtk_fx_zoomer_of (widget);

  if (!gtk_fx_zoomer_takes_input (zoomer) || !gtk_widget_get_mapped (widget)
      || gdk_event_get_surface (event) != gtk_native_get_surface (gtk_widget_get_native (widget)))
    return GDK_EVENT_PROPAGATE;

  G_GNUC_UNUSED g_autoptr (GtkWidget) held = g_object_ref (widget);

  return (capturing && gtk_fx_grip_offer_fingers (zoomer, event))
         || gtk_fx_grip_offer_pointer (zoomer, event, capturing);
}

static gboolean
captured (GtkWidget *widget, GdkEvent *event)
{
  return offer (widget, event, TRUE);
}

static gboolean
bubbled (GtkWidget *widget, GdkEvent *event)
{
  return offer (widget, event, FALSE);
}

static void
forget_fingers (GtkWidget *widget)
{
  GtkFxZoomer *zoomer = gtk_fx_zoomer_of (widget);

  zoomer->grip.n_fingers = 0;
  gtk_fx_zoomer_let_go (zoomer);
  zoomer->grip.kind = GTK_FX_GRIP_NONE;
  gtk_fx_grip_update_lookout (zoomer);
}

static void
state_changed (GtkWidget *widget)
{
  GtkFxZoomer *zoomer = gtk_fx_zoomer_of (widget);

  if (gtk_widget_is_sensitive (widget) || zoomer->grip.kind == GTK_FX_GRIP_NONE)
    return;

  forget_fingers (widget);
  zoomer->klass->sync_next_frame (widget);
}

void
gtk_fx_zoomer_grip_init (GtkFxZoomer *zoomer)
{
  gtk_fx_add_event_handler (zoomer->widget, GTK_PHASE_CAPTURE, G_CALLBACK (captured));
  gtk_fx_add_event_handler (zoomer->widget, GTK_PHASE_BUBBLE, G_CALLBACK (bubbled));
  g_signal_connect (zoomer->widget, "unmap", G_CALLBACK (forget_fingers), NULL);
  g_signal_connect (zoomer->widget, "state-flags-changed", G_CALLBACK (state_changed), NULL);
}
