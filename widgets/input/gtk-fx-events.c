/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-events-private.h"

#include "common/gtk-fx-defer-private.h"

static gboolean
is_either (GdkEvent *event, GdkEventType a, GdkEventType b)
{
  return event && (gdk_event_get_event_type (event) == a || gdk_event_get_event_type (event) == b);
}

gboolean
gtk_fx_event_is_press (GdkEvent *event)
{
  return is_either (event, GDK_TOUCH_BEGIN, GDK_BUTTON_PRESS);
}

gboolean
gtk_fx_event_is_motion (GdkEvent *event)
{
  return is_either (event, GDK_TOUCH_UPDATE, GDK_MOTION_NOTIFY);
}

gboolean
gtk_fx_event_is_release (GdkEvent *event)
{
  return is_either (event, GDK_TOUCH_END, GDK_BUTTON_RELEASE);
}

/* X11 reports a touchpad in wheel notches. */
gboolean
gtk_fx_event_is_swipe (GdkEvent *event)
{
  return gdk_scroll_event_get_direction (event) == GDK_SCROLL_SMOOTH
         && (gdk_scroll_event_get_unit (event) == GDK_SCROLL_UNIT_SURFACE
             || gdk_device_get_source (gdk_event_get_device (event)) == GDK_SOURCE_TOUCHPAD);
}

FxVec
gtk_fx_event_get_deltas (GdkEvent *event)
{
  static const FxVec notches[] = {
    [GDK_SCROLL_UP] = { 0, -1 },
    [GDK_SCROLL_DOWN] = { 0, 1 },
    [GDK_SCROLL_LEFT] = { -1, 0 },
    [GDK_SCROLL_RIGHT] = { 1, 0 },
  };
  GdkScrollDirection direction = gdk_scroll_event_get_direction (event);
  FxVec deltas;

  /* Newer GTK gives a fraction of a notch a direction and deltas both. */
  gdk_scroll_event_get_deltas (event, &deltas.x, &deltas.y);
  return direction == GDK_SCROLL_SMOOTH || fx_vec_length (deltas) > 0 ? deltas : notches[direction];
}

GtkFxIntent
gtk_fx_event_get_scroll_intent (GdkEvent *event, FxVec onward)
{
  return (GtkFxIntent){
    gtk_fx_event_is_swipe (event) ? GTK_FX_DEVICE_TOUCHPAD : GTK_FX_DEVICE_WHEEL, onward,
    gdk_event_get_modifier_state (event) & gtk_accelerator_get_default_mod_mask ()
  };
}

void
gtk_fx_event_sample_motion (GdkEvent *event, FxVec travel, double gain, FxVelocity *samples)
{
  g_autofree GdkTimeCoord *history = NULL;
  guint n_history = 0;
  FxVec now = { 0, 0 };

  if (gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY
      && gdk_event_get_position (event, &now.x, &now.y))
    history = gdk_event_get_history (event, &n_history);

  for (guint i = 0; i < n_history; i++)
    {
      FxVec then = { history[i].axes[GDK_AXIS_X], history[i].axes[GDK_AXIS_Y] };

      fx_velocity_add (samples, history[i].time,
                       fx_vec_add (travel, fx_vec_scale (fx_vec_sub (then, now), gain)));
    }
  fx_velocity_add (samples, gdk_event_get_time (event), travel);
}

/* The event that ends a swipe has no deltas, and says nothing of its speed. */
static void
sample_step (guint32 time, FxVec step, FxVec *travel, FxVelocity *samples)
{
  if (fx_vec_length (step) == 0)
    return;

  *travel = fx_vec_add (*travel, step);
  fx_velocity_add (samples, time, *travel);
}

void
gtk_fx_event_sample_scroll (GdkEvent *event, FxAffine map, FxVec *travel, FxVelocity *samples)
{
  guint n_history = 0;
  g_autofree GdkTimeCoord *history = gdk_event_get_history (event, &n_history);

  for (guint i = 0; i < n_history; i++)
    {
      FxVec deltas = { history[i].axes[GDK_AXIS_DELTA_X], history[i].axes[GDK_AXIS_DELTA_Y] };

      sample_step (history[i].time, fx_affine_vector (map, deltas), travel, samples);
    }
  if (n_history == 0)
    sample_step (gdk_event_get_time (event),
                 fx_affine_vector (map, gtk_fx_event_get_deltas (event)), travel, samples);
}

gboolean
gtk_fx_point_from_surface (GtkWidget *widget, FxVec on_surface, FxVec *point)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t found;
  FxVec corner;

  /* A handler of the same event may have removed the widget. */
  if (!native)
    return FALSE;

  gtk_native_get_surface_transform (native, &corner.x, &corner.y);
  if (!gtk_widget_compute_point (
          GTK_WIDGET (native), widget,
          &GRAPHENE_POINT_INIT (on_surface.x - corner.x, on_surface.y - corner.y), &found))
    return FALSE;

  *point = (FxVec){ found.x, found.y };
  return TRUE;
}

gboolean
gtk_fx_point_to_surface (GtkWidget *widget, FxVec point, FxVec *on_surface)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t found;
  FxVec corner;

  if (!native
      || !gtk_widget_compute_point (widget, GTK_WIDGET (native),
                                    &GRAPHENE_POINT_INIT (point.x, point.y), &found))
    return FALSE;

  gtk_native_get_surface_transform (native, &corner.x, &corner.y);
  *on_surface = (FxVec){ found.x + corner.x, found.y + corner.y };
  return TRUE;
}

GtkWidget *
gtk_fx_pick_on_surface (GtkWidget *widget, FxVec on_surface)
{
  FxVec point;

  return gtk_fx_point_from_surface (widget, on_surface, &point)
             ? gtk_widget_pick (widget, point.x, point.y, GTK_PICK_DEFAULT)
             : NULL;
}

/* A finger enters too, and then the controller does not say which device it was. */
gboolean
gtk_fx_is_mouse_at (GtkEventController *motion, FxVec point)
{
  GdkDevice *device = gtk_event_controller_get_current_event_device (motion);
  GtkWidget *widget = gtk_event_controller_get_widget (motion);

  if (!gtk_widget_get_native (widget))
    return FALSE;
  if (device)
    return gdk_device_get_source (device) != GDK_SOURCE_TOUCHSCREEN;

  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));
  GdkSeat *seat = gdk_display_get_default_seat (gdk_surface_get_display (surface));
  GdkDevice *pointer = seat ? gdk_seat_get_pointer (seat) : NULL;
  FxVec mouse;

  return pointer && gdk_surface_get_device_position (surface, pointer, &mouse.x, &mouse.y, NULL)
         && gtk_fx_point_from_surface (widget, mouse, &mouse) && fx_vec_distance (mouse, point) < 1;
}

gboolean
gtk_fx_is_touch (GtkEventController *controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);

  return event && gdk_event_get_event_sequence (event) != NULL;
}

static int
get_setting (GtkWidget *widget, const char *name)
{
  int value;

  g_object_get (gtk_widget_get_settings (widget), name, &value, NULL);
  return value;
}

gboolean
gtk_fx_is_past_drag_threshold (GtkWidget *widget, FxVec travel)
{
  return fx_vec_length (travel) > get_setting (widget, "gtk-dnd-drag-threshold");
}

gboolean
gtk_fx_is_long_press (GtkWidget *widget, guint32 milliseconds)
{
  return milliseconds > (guint32) get_setting (widget, "gtk-long-press-time");
}

void
gtk_fx_add_event_handler (GtkWidget *widget, GtkPropagationPhase phase, GCallback handler)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, phase);
  g_signal_connect_swapped (controller, "event", handler, widget);
  gtk_widget_add_controller (widget, controller);
}

/* A controller has one pointer, and a finger that goes elsewhere takes it from a mouse that stays.
 * Only the end of `:hover` then tells when the mouse goes. */
static void
restore_hover (GtkEventController *motion, double x, double y)
{
  GtkWidget *widget = gtk_event_controller_get_widget (motion);

  if (gtk_fx_is_touch (motion))
    return;

  /* A pressed mouse goes on reporting after it has left, and will not leave a second time. */
  if (gtk_widget_contains (widget, x, y))
    gtk_widget_set_state_flags (widget, GTK_STATE_FLAG_PRELIGHT, FALSE);
  else if (!(gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_PRELIGHT))
    g_signal_stop_emission_by_name (motion, "motion");
}

static void
leave_unless_hovered (gpointer motion)
{
  GtkWidget *widget = gtk_event_controller_get_widget (motion);

  if (widget && !(gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_PRELIGHT))
    g_signal_emit_by_name (motion, "leave");
}

/* GTK keeps `leave` from an insensitive widget, which would then stay hovered for good. And `:hover`
 * also ends for a moment as the pointer goes from one child to another. */
static void
leave_unreported (GtkWidget *widget, GtkStateFlags before, GtkEventController *motion)
{
  GtkStateFlags now = gtk_widget_get_state_flags (widget);

  if (now & ~before & GTK_STATE_FLAG_INSENSITIVE)
    g_signal_emit_by_name (motion, "leave");
  else if (before & ~now & GTK_STATE_FLAG_PRELIGHT)
    gtk_fx_defer (motion, leave_unless_hovered);
}

void
gtk_fx_add_hover_handlers (GtkWidget *widget, GCallback entered, GCallback moved, GCallback left)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();

  gtk_event_controller_set_propagation_phase (motion, GTK_PHASE_CAPTURE);
  g_signal_connect (motion, "motion", G_CALLBACK (restore_hover), NULL);
  if (entered)
    g_signal_connect_swapped (motion, "enter", entered, widget);
  if (moved)
    g_signal_connect_swapped (motion, "motion", moved, widget);
  g_signal_connect_swapped (motion, "leave", left, widget);
  g_signal_connect_object (widget, "state-flags-changed", G_CALLBACK (leave_unreported), motion, 0);
  gtk_widget_add_controller (widget, motion);
}
