/* Fingers, mice and pens as sources of trails. The overlay only watches: it claims no event.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-trail-overlay-private.h"

#include "input/gtk-fx-events-private.h"
#include "input/gtk-fx-lookout-private.h"

/* The share of the width that the lightest touch of a pen leaves. */
#define LIGHTEST_PRESSURE 0.1

#define ANY_BUTTON                                                                                 \
  (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK | GDK_BUTTON4_MASK | GDK_BUTTON5_MASK)

/* The device and the sequence are only compared. */
typedef struct
{
  GdkDevice *device;
  GdkEventSequence *sequence;
  gboolean hovering;
  guint button;       /* the one that began a drag */
  guint32 event_time; /* of the last sample */
  GtkFxTrailSource source;
} Pointer;

static Pointer *
pointer_at (GtkFxTrailOverlay *self, guint index)
{
  return &g_array_index (self->pointers, Pointer, index);
}

static Pointer *
find_pointer (GtkFxTrailOverlay *self, GdkEvent *event)
{
  for (guint i = 0; i < self->pointers->len; i++)
    if (pointer_at (self, i)->device == gdk_event_get_device (event)
        && pointer_at (self, i)->sequence == gdk_event_get_event_sequence (event))
      return pointer_at (self, i);
  return NULL;
}

static void
end_pointer (GtkFxTrailOverlay *self, Pointer *pointer)
{
  gtk_fx_trail_overlay_end_source (self, &pointer->source);
  g_array_remove_index_fast (self->pointers, pointer - pointer_at (self, 0));
  if (self->pointers->len == 0)
    gtk_fx_lookout_set (GTK_WIDGET (self), NULL);
}

void
gtk_fx_trail_overlay_end_pointers (GtkFxTrailOverlay *self)
{
  while (self->pointers->len > 0)
    end_pointer (self, pointer_at (self, 0));
}

static gboolean
draws_hover (GtkFxTrailOverlay *self)
{
  return self->trigger == GTK_FX_TRAIL_TRIGGER_HOVER
         && (self->trails.style.dot || gtk_fx_ticker_may_run (&self->ticker));
}

static GdkSurface *
get_surface (GtkFxTrailOverlay *self)
{
  return gtk_native_get_surface (gtk_widget_get_native (GTK_WIDGET (self)));
}

/* Event times wrap, and an event that GTK makes up has none. */
static void
sample (GtkFxTrailOverlay *self, Pointer *pointer, guint32 time, FxVec on_surface, double pressure)
{
  gint32 elapsed = (gint32) (time - pointer->event_time);
  FxTrailSample next = { .pressure =
                             pointer->hovering ? 1 : fx_clamp (pressure, LIGHTEST_PRESSURE, 1),
                         .time = pointer->source.last.time,
                         .bare = pointer->hovering && !gtk_fx_ticker_may_run (&self->ticker) };

  if (!gtk_fx_point_from_surface (GTK_WIDGET (self), on_surface, &next.position))
    return;

  if (time != GDK_CURRENT_TIME && pointer->event_time != GDK_CURRENT_TIME)
    next.time += MAX (elapsed, 0) / 1000.0;
  if (gtk_fx_trail_overlay_track (self, &pointer->source, next) && time != GDK_CURRENT_TIME)
    pointer->event_time = time;
}

/* Moves `offset` from a popup to its window, and returns that. */
static GdkSurface *
find_toplevel (GdkSurface *surface, int sign, FxVec *offset)
{
  for (; GDK_IS_POPUP (surface); surface = gdk_popup_get_parent (GDK_POPUP (surface)))
    {
      offset->x += sign * gdk_popup_get_position_x (GDK_POPUP (surface));
      offset->y += sign * gdk_popup_get_position_y (GDK_POPUP (surface));
    }
  return surface;
}

/* A drag out of a popover is reported on what lies under it. FALSE for another window. */
static gboolean
find_surface_offset (GtkFxTrailOverlay *self, GdkEvent *event, FxVec *offset)
{
  *offset = (FxVec){ 0 };
  return find_toplevel (gdk_event_get_surface (event), 1, offset)
         == find_toplevel (get_surface (self), -1, offset);
}

/* GTK merges the motion of one frame into one event, and keeps the rest as its history. */
static void
sample_event (GtkFxTrailOverlay *self, Pointer *pointer, GdkEvent *event)
{
  GdkDeviceTool *tool = gdk_event_get_device_tool (event);
  gboolean feels = tool && (gdk_device_tool_get_axes (tool) & GDK_AXIS_FLAG_PRESSURE) != 0;
  g_autofree GdkTimeCoord *history = NULL;
  guint n_history = 0;
  double pressure = 1;
  FxVec position, offset;

  if (!gdk_event_get_position (event, &position.x, &position.y)
      || !find_surface_offset (self, event, &offset))
    return;

  if (feels && !gdk_event_get_axis (event, GDK_AXIS_PRESSURE, &pressure))
    pressure = 1;
  if (gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY)
    history = gdk_event_get_history (event, &n_history);
  for (guint i = 0; i < n_history; i++)
    sample (
        self, pointer, history[i].time,
        fx_vec_add (offset, (FxVec){ history[i].axes[GDK_AXIS_X], history[i].axes[GDK_AXIS_Y] }),
        feels && (history[i].flags & GDK_AXIS_FLAG_PRESSURE) != 0
            ? history[i].axes[GDK_AXIS_PRESSURE]
            : pressure);
  sample (self, pointer, gdk_event_get_time (event), fx_vec_add (offset, position), pressure);
}

/* When the window manager or drag and drop takes a pointer, its release never comes. */
static gboolean
is_end (GtkFxTrailOverlay *self, const Pointer *pointer, GdkEvent *event)
{
  switch ((int) gdk_event_get_event_type (event))
    {
    case GDK_TOUCH_BEGIN:
    case GDK_TOUCH_END:
    case GDK_TOUCH_CANCEL:
    case GDK_PROXIMITY_OUT:
    case GDK_GRAB_BROKEN:
      return TRUE;
    case GDK_BUTTON_PRESS:
      return pointer->hovering ? gdk_event_get_device_tool (event) != NULL
                               : gdk_button_event_get_button (event) == pointer->button;
    case GDK_BUTTON_RELEASE:
      return !pointer->hovering && gdk_button_event_get_button (event) == pointer->button;
    case GDK_LEAVE_NOTIFY:
      return gdk_event_get_surface (event) == get_surface (self)
             && (gdk_event_get_modifier_state (event) & ANY_BUTTON) == 0;
    case GDK_MOTION_NOTIFY:
      return pointer->hovering
                 ? !draws_hover (self) || gdk_event_get_surface (event) != get_surface (self)
                 : (gdk_event_get_modifier_state (event) & ANY_BUTTON) == 0;
    default:
      return FALSE;
    }
}

static void
follow_pointer (GtkWidget *widget, GdkEvent *event)
{
  GtkFxTrailOverlay *self = GTK_FX_TRAIL_OVERLAY (widget);
  Pointer *pointer = find_pointer (self, event);

  if (!pointer)
    return;

  if (is_end (self, pointer, event) || !gtk_widget_is_sensitive (GTK_WIDGET (self)))
    end_pointer (self, pointer);
  else if (gtk_fx_event_is_motion (event))
    sample_event (self, pointer, event);
  gtk_fx_trail_overlay_changed_notify_later (self);
}

static gboolean
begin_pointer (GtkFxTrailOverlay *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  Pointer pointer = {
    .device = gdk_event_get_device (event),
    .sequence = gdk_event_get_event_sequence (event),
    .hovering = type == GDK_MOTION_NOTIFY && draws_hover (self),
    .button = type == GDK_BUTTON_PRESS ? gdk_button_event_get_button (event) : 0,
  };

  if (self->trigger == GTK_FX_TRAIL_TRIGGER_NONE || find_pointer (self, event)
      || !(pointer.hovering || gtk_fx_event_is_press (event))
      || pointer.button == GDK_BUTTON_SECONDARY || self->pointers->len == FX_TRAILS_MAX
      || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return GDK_EVENT_PROPAGATE;

  if (self->pointers->len == 0)
    gtk_fx_lookout_set (GTK_WIDGET (self), follow_pointer);
  pointer.source.key = self->next_key++;
  sample_event (self, &pointer, event);
  g_array_append_val (self->pointers, pointer);
  gtk_fx_trail_overlay_changed_notify_later (self);
  return GDK_EVENT_PROPAGATE;
}

static void
pointer_entered (GtkFxTrailOverlay *self)
{
  if (self->trigger != GTK_FX_TRAIL_TRIGGER_NONE)
    gtk_fx_trail_overlay_warm_up (self);
}

static void
pointer_left (GtkFxTrailOverlay *self)
{
  for (guint i = self->pointers->len; i-- > 0;)
    if (pointer_at (self, i)->hovering)
      end_pointer (self, pointer_at (self, i));
  gtk_fx_trail_overlay_changed_notify_later (self);
}

void
gtk_fx_trail_overlay_input_init (GtkFxTrailOverlay *self)
{
  self->pointers = g_array_new (FALSE, FALSE, sizeof (Pointer));
  self->next_key = GTK_FX_TRAIL_KEY_FIRST_POINTER;
  gtk_fx_add_hover_handlers (GTK_WIDGET (self), G_CALLBACK (pointer_entered), NULL,
                             G_CALLBACK (pointer_left));
  gtk_fx_add_event_handler (GTK_WIDGET (self), GTK_PHASE_CAPTURE, G_CALLBACK (begin_pointer));
}
