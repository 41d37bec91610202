/* A pinch on a screen, and the drag of the finger that is left of it.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-grip-private.h"

#include "input/gtk-fx-arbiter-private.h"
#include "input/gtk-fx-contest-private.h"
#include "input/gtk-fx-controls-private.h"
#include "input/gtk-fx-events-private.h"
#include "input/gtk-fx-rivals-private.h"

/* In px. Fingers that seem nearer than this say nothing of a scale. */
#define LEAST_SPREAD 8.0

/* Fingers that lift within this many ms have lifted together. */
#define TOGETHER 100

static GtkFxFinger *
find_finger (GtkFxGrip *grip, GdkEventSequence *sequence)
{
  for (guint i = 0; i < grip->n_fingers; i++)
    if (grip->fingers[i].sequence == sequence)
      return &grip->fingers[i];
  return NULL;
}

/* The first two fingers count. */
static FxVec
get_centre (const GtkFxGrip *grip)
{
  return fx_vec_lerp (grip->fingers[0].position, grip->fingers[grip->n_fingers > 1].position, 0.5);
}

static double
get_spread (const GtkFxGrip *grip)
{
  return MAX (LEAST_SPREAD, fx_vec_distance (grip->fingers[0].position,
                                             grip->fingers[grip->n_fingers > 1].position));
}

/* Two fingers that move together report one after the other, and the centre must not swing between. */
void
gtk_fx_zoomer_catch_up (GtkFxZoomer *zoomer)
{
  GtkFxGrip *grip = &zoomer->grip;
  gboolean is_due = grip->has_moved && grip->kind == GTK_FX_GRIP_FINGERS;
  double spread = grip->spread;

  grip->has_moved = FALSE;
  if (!is_due)
    return;

  grip->spread = get_spread (grip);
  gtk_fx_grip_move (zoomer, grip->spread / spread, get_centre (grip), grip->move_time);
}

/* Whatever fingers are down now go on from where the content is. */
static void
regrip (GtkFxZoomer *zoomer)
{
  GtkFxGrip *grip = &zoomer->grip;

  grip->centre = get_centre (grip);
  grip->spread = get_spread (grip);
  (grip->n_fingers > 1 ? fx_zoom_hold : fx_zoom_release) (&zoomer->core);
  gtk_fx_point_from_surface (zoomer->widget, grip->centre, &zoomer->core.focus);
  zoomer->klass->sync_next_frame (zoomer->widget);
}

/* The finger that is last to lift from a pinch is still moving away from the other. */
static void
lift_finger (GtkFxZoomer *zoomer, GtkFxFinger *finger, GdkEvent *event)
{
  GtkFxGrip *grip = &zoomer->grip;
  guint32 time = gdk_event_get_time (event);
  gboolean throws = gtk_fx_event_is_release (event);

  grip->n_fingers--;
  memmove (finger, finger + 1, (grip->fingers + grip->n_fingers - finger) * sizeof *finger);
  if (grip->kind == GTK_FX_GRIP_FINGERS && grip->n_fingers > 0)
    {
      grip->pinch_samples = grip->samples;
      grip->pinch_focus = zoomer->core.focus;
      grip->pinch_end = time;
      regrip (zoomer);
    }
  else if (grip->kind == GTK_FX_GRIP_FINGERS && time - grip->pinch_end <= TOGETHER)
    {
      zoomer->core.focus = grip->pinch_focus;
      gtk_fx_grip_finish (zoomer, throws ? &grip->pinch_samples : NULL, grip->pinch_end);
    }
  else if (grip->kind == GTK_FX_GRIP_FINGERS)
    gtk_fx_grip_finish (zoomer, throws ? &grip->samples : NULL, time);
  else if (grip->kind == GTK_FX_GRIP_LOST && grip->n_fingers == 0)
    grip->kind = GTK_FX_GRIP_NONE;
  gtk_fx_grip_update_lookout (zoomer);
}

static void
follow_finger (GtkFxZoomer *zoomer, GtkFxFinger *finger, GdkEvent *event)
{
  GtkFxGrip *grip = &zoomer->grip;

  if (!gtk_fx_event_is_motion (event) || gdk_event_get_time (event) != grip->move_time)
    gtk_fx_zoomer_catch_up (zoomer);
  if (!gtk_fx_event_is_motion (event))
    {
      lift_finger (zoomer, finger, event);
      return;
    }

  gdk_event_get_position (event, &finger->position.x, &finger->position.y);
  grip->has_moved = grip->kind == GTK_FX_GRIP_FINGERS;
  grip->move_time = gdk_event_get_time (event);
  if (grip->has_moved)
    zoomer->klass->sync_next_frame (zoomer->widget);
}

static gboolean
is_of_a_finger (GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  return type == GDK_TOUCH_BEGIN || type == GDK_TOUCH_UPDATE || type == GDK_TOUCH_END
         || type == GDK_TOUCH_CANCEL;
}

void
gtk_fx_grip_see_fingers (GtkFxZoomer *zoomer, GdkEvent *event)
{
  GtkFxFinger *finger = is_of_a_finger (event)
                            ? find_finger (&zoomer->grip, gdk_event_get_event_sequence (event))
                            : NULL;

  if (finger)
    follow_finger (zoomer, finger, event);
}

static gboolean
wants_both_fingers (GtkWidget *inner, GtkFxZoomer *outer)
{
  return gtk_fx_grip_wants_pinch (inner, outer)
         && gtk_fx_pick_on_surface (inner, outer->grip.fingers[0].position);
}

/* As by a carousel that is being swiped. */
static gboolean
is_claimed_around (GtkFxZoomer *zoomer, GdkEventSequence *sequence)
{
  GtkFxIntent intent = { GTK_FX_DEVICE_FINGER, .sequence = sequence };

  for (GtkWidget *outer = gtk_fx_get_outer (zoomer->widget); outer;
       outer = gtk_fx_get_outer (outer))
    if (gtk_fx_controls_have_claimed (outer, &intent))
      return TRUE;
  return FALSE;
}

/* Handlers run here. */
static void
take_from_rivals (GtkFxZoomer *zoomer, GtkFxFinger finger)
{
  GtkWidget *picked = gtk_fx_pick_on_surface (zoomer->widget, finger.position);
  g_autoptr (GtkWidget) target = g_object_ref (picked ? picked : zoomer->widget);

  gtk_fx_contest_call_off (finger.sequence);
  gtk_fx_rivals_cancel_inside (target, zoomer->widget, GTK_TYPE_GESTURE);
  gtk_fx_rivals_cancel_around (zoomer->widget, GTK_TYPE_GESTURE, finger.sequence);
}

/* Returns whether it is a part of a pinch. */
static gboolean
add_finger (GtkFxZoomer *zoomer, GdkEvent *event)
{
  GtkFxGrip *grip = &zoomer->grip;
  GtkFxFinger finger = { gdk_event_get_event_sequence (event) }, first = grip->fingers[0];

  if (grip->n_fingers == GTK_FX_MAX_FINGERS)
    return grip->kind != GTK_FX_GRIP_NONE;

  gtk_fx_zoomer_catch_up (zoomer);
  gdk_event_get_position (event, &finger.position.x, &finger.position.y);
  grip->fingers[grip->n_fingers++] = finger;
  gtk_fx_grip_update_lookout (zoomer);

  gboolean begins = grip->kind != GTK_FX_GRIP_FINGERS;

  if (begins
      && (grip->n_fingers != 2
          || gtk_fx_grip_is_wanted_inside (zoomer, finger.position, wants_both_fingers)
          || is_claimed_around (zoomer, first.sequence)))
    return grip->kind == GTK_FX_GRIP_LOST;

  if (begins)
    take_from_rivals (zoomer, first);
  take_from_rivals (zoomer, finger);
  if (begins)
    gtk_fx_zoomer_take_focus (zoomer);
  if (grip->n_fingers < 2 || !gtk_fx_zoomer_takes_input (zoomer))
    return TRUE;

  if (begins)
    gtk_fx_grip_take (zoomer, GTK_FX_GRIP_FINGERS, gdk_event_get_time (event));
  regrip (zoomer);
  return TRUE;
}

gboolean
gtk_fx_grip_offer_fingers (GtkFxZoomer *zoomer, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) == GDK_TOUCH_BEGIN)
    return add_finger (zoomer, event);
  return is_of_a_finger (event) && zoomer->grip.kind != GTK_FX_GRIP_NONE
         && find_finger (&zoomer->grip, gdk_event_get_event_sequence (event));
}
