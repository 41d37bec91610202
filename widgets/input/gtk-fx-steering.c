/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-steering-private.h"

#include "common/gtk-fx-defer-private.h"
#include "gtk-fx-events-private.h"

#define STEERING_KEY "gtk-fx-steering"

/* The surface and the sequence are only compared. */
typedef struct
{
  GdkSurface *surface;
  GdkEventSequence *sequence;
  FxVec position;
} Pointer;

typedef struct
{
  GdkEventSequence *sequence;
  FxVec point, rest;
  GtkFxAim aim;
} Press;

static Pointer mouse, latest;

/* Those that are bent or pressed. */
static GSList *steerings;

static Press *
find_press (GtkFxSteering *steering, GdkEventSequence *sequence)
{
  for (GSList *link = steering->presses; link; link = link->next)
    if (((Press *) link->data)->sequence == sequence)
      return link->data;
  return NULL;
}

static void
update_watch (GtkFxSteering *steering)
{
  steerings = g_slist_remove (steerings, steering);
  if (steering->bent || steering->presses)
    steerings = g_slist_prepend (steerings, steering);
}

static void
drop_press (GtkFxSteering *steering, GdkEventSequence *sequence)
{
  g_autofree Press *press = find_press (steering, sequence);

  steering->presses = g_slist_remove (steering->presses, press);
  update_watch (steering);
}

static FxVec
get_shift (FxVec point, FxVec rest)
{
  return (FxVec){ round (point.x - rest.x), round (point.y - rest.y) };
}

/* A press keeps the point that it came down on, however the picture moves under it, so that a button
 * which wobbles away is still clicked. Only its own travel is followed through the picture. */
static GtkFxAim
follow_press (GtkFxSteering *steering, Press *press, FxVec point)
{
  guint part_now, part_then;
  FxVec now, then;

  if (press->aim.has_part && steering->hooks->locate (steering->widget, point, &part_now, &now)
      && steering->hooks->locate (steering->widget, press->point, &part_then, &then)
      && part_now == press->aim.part && part_then == press->aim.part)
    press->aim.shift = get_shift (point, fx_vec_add (press->rest, fx_vec_sub (now, then)));
  return press->aim;
}

static gboolean
locate_pointer (GtkFxSteering *steering, FxVec *point)
{
  GtkNative *native = gtk_widget_get_native (steering->widget);

  return native && latest.surface && latest.surface == gtk_native_get_surface (native)
         && gtk_fx_point_from_surface (steering->widget, latest.position, point);
}

static GtkFxAim
aim_at (GtkFxSteering *steering, FxVec point, FxVec *rest)
{
  GtkFxAim aim = { .has_pointer = TRUE };

  *rest = point;
  if (!steering->hooks->locate (steering->widget, point, &aim.part, rest))
    return (GtkFxAim){ .has_pointer = TRUE };

  aim.has_part = TRUE;
  aim.shift = get_shift (point, *rest);
  return aim;
}

/* Returns whether it has changed. */
static gboolean
update_aim (GtkFxSteering *steering)
{
  GtkFxAim before = steering->aim, *aim = &steering->aim;
  Press *press = find_press (steering, latest.sequence);
  FxVec point, rest;

  if (!steering->bent || !locate_pointer (steering, &point))
    *aim = (GtkFxAim){ 0 };
  else
    *aim = press ? follow_press (steering, press, point) : aim_at (steering, point, &rest);
  return aim->has_pointer != before.has_pointer || aim->has_part != before.has_part
         || aim->part != before.part || !fx_vec_equal (aim->shift, before.shift);
}

static int
get_depth (GtkWidget *widget)
{
  return widget ? 1 + get_depth (gtk_widget_get_parent (widget)) : 0;
}

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  return get_depth (*(GtkWidget **) a) - get_depth (*(GtkWidget **) b);
}

/* Returns whether GTK will look for a widget under it. Scrolling has no position of its own. */
static gboolean
note_pointer (GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  Pointer pointer = { gdk_event_get_surface (event) };

  if (type == GDK_LEAVE_NOTIFY && pointer.surface == mouse.surface)
    mouse.surface = NULL;
  else if (type != GDK_SCROLL && type != GDK_LEAVE_NOTIFY
           && !gdk_event_get_position (event, &pointer.position.x, &pointer.position.y))
    return FALSE;
  else if (type >= GDK_TOUCH_BEGIN && type <= GDK_TOUCH_CANCEL)
    pointer.sequence = gdk_event_get_event_sequence (event);
  else if (type != GDK_SCROLL && type != GDK_LEAVE_NOTIFY)
    mouse = pointer;
  latest = pointer.sequence ? pointer : mouse;
  return TRUE;
}

static gboolean
is_lift (GdkEvent *event)
{
  return gtk_fx_event_is_release (event) || gdk_event_get_event_type (event) == GDK_TOUCH_CANCEL;
}

/* The release of an earlier press may never have come. */
static gboolean
shows_no_press (GdkEvent *event)
{
  return gtk_fx_event_is_press (event)
         || (gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY
             && (gdk_event_get_modifier_state (event) & GDK_BUTTON1_MASK) == 0);
}

/* The outer of two goes first, since it moves the inner. */
static gboolean
before_event (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GdkEvent *event = g_value_peek_pointer (&values[1]);

  if (!note_pointer (event))
    return TRUE;

  g_autoptr (GPtrArray) widgets = g_ptr_array_new_with_free_func (g_object_unref);

  for (GSList *link = steerings; link; link = link->next)
    g_ptr_array_add (widgets, g_object_ref (((GtkFxSteering *) link->data)->widget));
  g_ptr_array_sort (widgets, compare_depths);
  for (guint i = 0; i < widgets->len; i++)
    {
      GtkFxSteering *steering = g_object_get_data (widgets->pdata[i], STEERING_KEY);

      if (shows_no_press (event))
        drop_press (steering, latest.sequence);
      if (update_aim (steering) && gtk_widget_get_mapped (steering->widget))
        steering->hooks->aimed (steering->widget);
      if (is_lift (event))
        drop_press (steering, latest.sequence);
    }
  if (is_lift (event))
    latest = mouse;
  return TRUE;
}

/* A press may be what sets the picture moving. */
static gboolean
note_press (GtkWidget *widget, GdkEvent *event)
{
  GtkFxSteering *steering = g_object_get_data (G_OBJECT (widget), STEERING_KEY);
  Press press = { latest.sequence };

  if (!gtk_fx_event_is_press (event) || !gtk_widget_get_mapped (widget)
      || find_press (steering, press.sequence) || !locate_pointer (steering, &press.point))
    return GDK_EVENT_PROPAGATE;

  press.aim = aim_at (steering, press.point, &press.rest);
  steering->presses = g_slist_prepend (steering->presses, g_memdup2 (&press, sizeof press));
  update_watch (steering);
  return GDK_EVENT_PROPAGATE;
}

/* After a layout GTK picks again under a still mouse, but on X11 only once events are next flushed. */
static void
pick_again (gpointer widget)
{
  if (gtk_widget_get_mapped (widget))
    gdk_frame_clock_request_phase (gtk_widget_get_frame_clock (widget),
                                   GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS);
}

void
gtk_fx_steering_update (GtkFxSteering *steering, gboolean bent)
{
  if (steering->bent != (bent && gtk_widget_get_mapped (steering->widget)))
    {
      steering->bent = !steering->bent;
      update_watch (steering);
    }
  if (update_aim (steering) && mouse.surface)
    gtk_fx_defer (steering->widget, pick_again);
}

void
gtk_fx_steering_stop (GtkFxSteering *steering)
{
  g_clear_slist (&steering->presses, g_free);
  steering->bent = FALSE;
  update_watch (steering);
  if (update_aim (steering))
    gtk_widget_queue_allocate (steering->widget);
}

/* The hook stays for good: newer GLib cannot remove one while it runs. */
void
gtk_fx_steering_init (GtkFxSteering *steering, GtkWidget *widget, const GtkFxSteeringHooks *hooks)
{
  static gulong hook;

  if (hook == 0)
    {
      g_type_class_ref (GDK_TYPE_SURFACE);
      hook = g_signal_add_emission_hook (g_signal_lookup ("event", GDK_TYPE_SURFACE), 0,
                                         before_event, NULL, NULL);
    }

  *steering = (GtkFxSteering){ widget, hooks };
  g_object_set_data (G_OBJECT (widget), STEERING_KEY, steering);
  gtk_fx_add_event_handler (widget, GTK_PHASE_CAPTURE, G_CALLBACK (note_press));
}
