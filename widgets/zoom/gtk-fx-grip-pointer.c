/* A pinch on a touchpad, and scrolling with Ctrl. Each zooms about the pointer.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-grip-private.h"

#include "input/gtk-fx-controls-private.h"
#include "input/gtk-fx-events-private.h"

/* A swipe of this many px zooms as far as a notch. */
#define SWIPE_NOTCH 30.0

static gboolean
is_two_finger_pinch (GdkEvent *event)
{
  return gdk_event_get_event_type (event) == GDK_TOUCHPAD_PINCH
         && gdk_touchpad_event_get_n_fingers (event) == 2;
}

static void
follow_touchpad (GtkFxZoomer *zoomer, GdkEvent *event)
{
  GtkFxGrip *grip = &zoomer->grip;
  GdkTouchpadGesturePhase phase = gdk_touchpad_event_get_gesture_phase (event);
  double scale = gdk_touchpad_event_get_pinch_scale (event), before = grip->spread;
  FxVec step;

  if (phase != GDK_TOUCHPAD_GESTURE_PHASE_UPDATE)
    gtk_fx_grip_finish (zoomer, phase == GDK_TOUCHPAD_GESTURE_PHASE_END ? &grip->samples : NULL,
                        gdk_event_get_time (event));
  else if (scale > 0)
    {
      gdk_touchpad_event_get_deltas (event, &step.x, &step.y);
      grip->spread = scale;
      gtk_fx_grip_move (zoomer, scale / before, fx_vec_add (grip->centre, step),
                        gdk_event_get_time (event));
    }
}

static gboolean
is_zooming_scroll (GdkEvent *event)
{
  return gdk_event_get_event_type (event) == GDK_SCROLL
         && (gdk_event_get_modifier_state (event) & gtk_accelerator_get_default_mod_mask ())
                == GDK_CONTROL_MASK;
}

static double
get_scroll_factor (GdkEvent *event)
{
  double notch = gdk_scroll_event_get_unit (event) == GDK_SCROLL_UNIT_SURFACE ? SWIPE_NOTCH : 1;

  return pow (FX_ZOOM_STEP, -gtk_fx_event_get_deltas (event).y / notch);
}

static gboolean
goes_on_swiping (GdkEvent *event)
{
  return is_zooming_scroll (event) && gtk_fx_event_is_swipe (event)
         && !gdk_scroll_event_is_stop (event);
}

/* Not every device reports the end of a swipe. After a layout GTK makes up a motion with no time. */
static gboolean
ends_touchpad_grip (const GtkFxGrip *grip, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_SCROLL)
    return grip->kind == GTK_FX_GRIP_SWIPE && !goes_on_swiping (event);
  if (type == GDK_MOTION_NOTIFY)
    return grip->kind == GTK_FX_GRIP_SWIPE && gdk_event_get_time (event) != GDK_CURRENT_TIME;
  return gtk_fx_event_is_press (event) || type == GDK_KEY_RELEASE;
}

void
gtk_fx_grip_see_pointer (GtkFxZoomer *zoomer, GdkEvent *event)
{
  const GtkFxGrip *grip = &zoomer->grip;

  if (grip->kind == GTK_FX_GRIP_TOUCHPAD && gdk_event_get_event_type (event) == GDK_TOUCHPAD_PINCH)
    follow_touchpad (zoomer, event);
  else if ((grip->kind == GTK_FX_GRIP_TOUCHPAD || grip->kind == GTK_FX_GRIP_SWIPE)
           && ends_touchpad_grip (grip, event))
    gtk_fx_grip_finish (zoomer, NULL, 0);
}

static gboolean
wants_scroll (GtkWidget *inner, GtkFxZoomer *outer)
{
  return gtk_fx_widget_zooms (inner)
         || gtk_fx_controls_yield (inner, &(GtkFxIntent){ GTK_FX_DEVICE_WHEEL }) == GTK_FX_USE_NONE;
}

static gboolean
begin_touchpad (GtkFxZoomer *zoomer, GdkEvent *event)
{
  FxVec pointer;

  if (gdk_touchpad_event_get_gesture_phase (event) != GDK_TOUCHPAD_GESTURE_PHASE_BEGIN
      || zoomer->grip.n_fingers > 0 || !gdk_event_get_position (event, &pointer.x, &pointer.y)
      || gtk_fx_grip_is_wanted_inside (zoomer, pointer, gtk_fx_grip_wants_pinch))
    return FALSE;

  zoomer->grip.centre = pointer;
  zoomer->grip.spread = 1;
  gtk_fx_grip_take (zoomer, GTK_FX_GRIP_TOUCHPAD, gdk_event_get_time (event));
  return TRUE;
}

/* A scrolled window inside would use it up, so it is taken on its way in. The end of a swipe goes on
 * to whichever widget had the start. */
static gboolean
take_scroll (GtkFxZoomer *zoomer, GdkEvent *event, gboolean capturing)
{
  GtkFxGrip *grip = &zoomer->grip;
  FxZoom *core = &zoomer->core;
  FxVec pointer, focus;

  if (gdk_scroll_event_is_stop (event)
      || !gdk_surface_get_device_position (gdk_event_get_surface (event),
                                           gdk_seat_get_pointer (gdk_event_get_seat (event)),
                                           &pointer.x, &pointer.y, NULL)
      || !gtk_fx_point_from_surface (zoomer->widget, pointer, &focus)
      || (capturing && grip->kind == GTK_FX_GRIP_NONE
          && gtk_fx_grip_is_wanted_inside (zoomer, pointer, wants_scroll)))
    return FALSE;

  if (grip->kind == GTK_FX_GRIP_NONE && gtk_fx_event_is_swipe (event))
    {
      grip->centre = pointer;
      gtk_fx_grip_take (zoomer, GTK_FX_GRIP_SWIPE, gdk_event_get_time (event));
    }

  if (grip->kind == GTK_FX_GRIP_SWIPE)
    gtk_fx_grip_move (zoomer, get_scroll_factor (event), grip->centre, gdk_event_get_time (event));
  else if (grip->kind == GTK_FX_GRIP_NONE)
    {
      fx_zoom_seek (core, fx_zoom_get_heading (core) * get_scroll_factor (event), focus);
      zoomer->klass->sync_next_frame (zoomer->widget);
    }
  return TRUE;
}

gboolean
gtk_fx_grip_offer_pointer (GtkFxZoomer *zoomer, GdkEvent *event, gboolean capturing)
{
  if (is_two_finger_pinch (event))
    return capturing
           && (zoomer->grip.kind == GTK_FX_GRIP_TOUCHPAD || begin_touchpad (zoomer, event));
  return is_zooming_scroll (event) && take_scroll (zoomer, event, capturing);
}
