/* A press is followed by its raw events at the window, since a gesture loses it as soon as an entry
 * claims it or the pressed widget goes. Each contender joins as the press passes on its way in.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-contest-private.h"

#include "common/gtk-fx-defer-private.h"
#include "gtk-fx-arbiter-private.h"
#include "gtk-fx-controllers-private.h"
#include "gtk-fx-controls-private.h"
#include "gtk-fx-events-private.h"
#include "gtk-fx-reading-private.h"
#include "gtk-fx-rivals-private.h"

/* In drag thresholds, which are 8 px by default. */
#define PATIENCE 3    /* a drag may find its direction this late, and a click may slip this far */
#define PINCH_REACH 6 /* until here, a second finger makes a pinch */

#define CONTEST_KEY "gtk-fx-contest"

typedef enum
{
  OPEN,
  LENT, /* to the winner, while gestures of two fingers still follow it */
  WON,
  PINCHED, /* nothing begins until all its fingers are up */
} Stage;

struct GtkFxContest
{
  GtkEventController *watcher; /* on the window; it owns this */
  GdkEvent *press;
  GtkFxIntent intent;
  FxVec position;    /* on the surface */
  GtkWidget *target; /* weak */
  gboolean had_selection, is_drag, was_listened;

  Stage stage;
  gboolean released;
  GPtrArray *members; /* from the outermost inward */
  GtkFxContender *winner, *catcher, *tapped;
  GSList *fingers; /* the sequences of a pinch */
  GSList *muted;   /* for the event that is under way */
};

static GSList *contests;

static void
contest_free (gpointer data)
{
  GtkFxContest *contest = data;

  contests = g_slist_remove (contests, contest);
  gtk_fx_controllers_unmute (&contest->muted);
  g_clear_weak_pointer (&contest->target);
  gdk_event_unref (contest->press);
  g_ptr_array_unref (contest->members);
  g_slist_free (contest->fingers);
  g_free (contest);
}

static void
leave (GtkFxContender *contender)
{
  GtkFxContest *contest = g_steal_pointer (&contender->contest);

  contender->is_dragging = FALSE;
  if (!contest)
    return;

  g_ptr_array_remove (contest->members, contender);
  contest->winner = contest->winner == contender ? NULL : contest->winner;
  contest->catcher = contest->catcher == contender ? NULL : contest->catcher;
  contest->tapped = contest->tapped == contender ? NULL : contest->tapped;
  if (contest->members->len == 0)
    gtk_fx_controller_remove (contest->watcher);
}

void
gtk_fx_contender_withdraw (GtkFxContender *contender)
{
  leave (contender);
  gtk_event_controller_reset (GTK_EVENT_CONTROLLER (contender->sentinel));
}

/* A member that has had its `end` may stay, to keep further events from others. */
static void
end_drag (GtkFxContender *contender, GtkFxDragEnd how)
{
  GtkFxDrag drag = contender->drag;

  if (contender->is_dragging)
    {
      contender->is_dragging = FALSE;
      contender->klass->end (contender->widget, &drag, how);
    }
}

static void
dismiss (GtkFxContender *contender)
{
  end_drag (contender, GTK_FX_DRAG_LOST);
  gtk_fx_contender_withdraw (contender);
}

static void
dismiss_all_but (GtkFxContest *contest, const GtkFxContender *kept)
{
  for (guint i = contest->members->len; i-- > 0;)
    if (contest->members->pdata[i] != kept)
      dismiss (contest->members->pdata[i]);
}

void
gtk_fx_contest_call_off (GdkEventSequence *sequence)
{
  for (GSList *link = contests; link; link = link->next)
    {
      GtkFxContest *contest = link->data;

      if (contest->members->len > 0
          && (contest->intent.sequence == sequence || g_slist_find (contest->fingers, sequence)))
        {
          G_GNUC_UNUSED g_autoptr (GtkEventController) held = g_object_ref (contest->watcher);

          dismiss_all_but (contest, NULL);
          gtk_fx_contest_call_off (sequence);
          return;
        }
    }
}

/* Due once an event has been to every widget. GDK may send the next with no pause. */
static void
clean_up (gpointer watcher)
{
  GtkFxContest *contest = g_object_get_data (watcher, CONTEST_KEY);

  gtk_fx_controllers_unmute (&contest->muted);
  if (contest->released)
    dismiss_all_but (contest, NULL);
}

/* If the pressed widget has gone, the innermost member stands in for it. */
static GtkWidget *
get_target (GtkFxContest *contest)
{
  GtkFxContender *inner = contest->members->pdata[contest->members->len - 1];

  return contest->target && gtk_widget_is_ancestor (contest->target, inner->widget)
             ? contest->target
             : inner->widget;
}

static void
mute (GtkFxContest *contest, GtkWidget *target, GtkWidget *catcher, GType around)
{
  gtk_fx_rivals_mute (target, catcher, around, &contest->muted);
  gtk_fx_defer (contest->watcher, clean_up);
}

static gboolean
has_gone (GtkFxContest *contest, double thresholds)
{
  return gtk_fx_is_past_drag_threshold (get_target (contest),
                                        fx_vec_scale (contest->intent.onward, 1 / thresholds));
}

/* The first pixels of a drag have begun to select. */
static void
take_from_rivals (GtkFxContest *contest, GtkFxContender *winner, GType type)
{
  g_autoptr (GtkWidget) widget = g_object_ref (winner->widget);
  g_autoptr (GtkWidget) target = g_object_ref (get_target (contest));

  gtk_fx_rivals_cancel_inside (target, widget, type);
  gtk_fx_rivals_cancel_around (widget, type, contest->intent.sequence);
  if (gtk_fx_is_reading_text (target) && !contest->had_selection)
    gtk_fx_reading_unselect (target);
}

static void
claim (GtkFxContest *contest)
{
  contest->stage = WON;
  gtk_gesture_set_state (contest->winner->sentinel, GTK_EVENT_SEQUENCE_CLAIMED);
  if (contest->winner)
    take_from_rivals (contest, contest->winner, GTK_TYPE_GESTURE);
}

static void
award (GtkFxContest *contest, GtkFxContender *winner, Stage stage)
{
  contest->winner = winner;
  contest->stage = stage;
  winner->drag.won = TRUE;
  dismiss_all_but (contest, winner);
  if (stage == WON)
    claim (contest);
  else
    take_from_rivals (contest, winner, GTK_TYPE_GESTURE_SINGLE);
}

static gboolean
is_slipping_click (GtkFxContest *contest, GtkWidget *winner)
{
  GtkWidget *clicked = gtk_fx_arbiter_find_clicked (get_target (contest), winner, &contest->intent);

  return contest->intent.device == GTK_FX_DEVICE_MOUSE && clicked && !contest->catcher
         && !has_gone (contest, PATIENCE) && gtk_fx_pick_on_surface (clicked, contest->position);
}

static void
decide (GtkFxContest *contest, guint32 time)
{
  GtkWidget *target = contest->catcher ? contest->catcher->widget : get_target (contest);

  if (!contest->is_drag && !contest->catcher)
    contest->intent.rested =
        gtk_fx_is_long_press (target, time - gdk_event_get_time (contest->press));
  contest->is_drag = TRUE;

  GtkFxVerdict verdict = gtk_fx_arbiter_decide (target, &contest->intent, contest);
  GtkFxContender *winner = gtk_fx_contender_of (verdict.winner);

  /* A swipe that another widget has listened to and turned down was still not meant to scroll. */
  if (verdict.wish == GTK_FX_WISH_ASKEW && contest->was_listened)
    winner = NULL;
  contest->intent.late = has_gone (contest, PATIENCE);

  if (winner && is_slipping_click (contest, winner->widget))
    gtk_fx_rivals_cancel_around (winner->widget, GTK_TYPE_GESTURE_DRAG, NULL);
  else if (winner)
    {
      award (contest, winner, contest->intent.device == GTK_FX_DEVICE_FINGER ? LENT : WON);
      if (contest->winner)
        winner->klass->begin (winner->widget, &winner->drag);
    }
  else if (verdict.winner || ((contest->was_listened || verdict.listened) && contest->intent.late))
    dismiss_all_but (contest, NULL);
  else
    contest->was_listened |= verdict.listened;
}

/* The widget may have moved since the press, which is no travel. */
static void
track (GtkFxContest *contest, GtkFxContender *member, GdkEvent *event)
{
  GtkFxDrag *drag = &member->drag;
  FxVec start;

  if (!gtk_fx_point_from_surface (member->widget, contest->intent.press, &start)
      || !gtk_fx_point_from_surface (member->widget, contest->position, &drag->position))
    return;

  drag->travel = fx_vec_sub (drag->position, start);
  gtk_fx_event_sample_motion (event, fx_vec_scale (drag->travel, -1), -1, &drag->samples);
}

/* Handlers run at each step, and may remove any member. */
static void
move (GtkFxContest *contest, GdkEvent *event)
{
  g_autoptr (GPtrArray) widgets = g_ptr_array_new_with_free_func (g_object_unref);

  gdk_event_get_position (event, &contest->position.x, &contest->position.y);
  contest->intent.onward = fx_vec_sub (contest->intent.press, contest->position);
  for (guint i = 0; i < contest->members->len; i++)
    {
      GtkFxContender *member = contest->members->pdata[i];

      g_ptr_array_add (widgets, g_object_ref (member->widget));
      track (contest, member, event);
    }

  if (contest->stage == OPEN && has_gone (contest, 1))
    decide (contest, gdk_event_get_time (event));
  if (contest->stage == LENT && contest->winner && has_gone (contest, PINCH_REACH))
    claim (contest);

  for (guint i = 0; i < widgets->len; i++)
    {
      GtkFxContender *member = gtk_fx_contender_of (widgets->pdata[i]);

      if (member->contest == contest)
        member->klass->move (member->widget, &member->drag);
    }
}

/* A tap on selected text is for the selection. */
static gboolean
is_on_no_control (GtkFxContest *contest, GtkFxContender *member)
{
  return member->reached && !contest->catcher && !contest->had_selection
         && !gtk_fx_arbiter_find_clicked (get_target (contest), member->widget, &contest->intent);
}

/* A tap is handed over as it bubbles, since a widget inside may yet take it. Text would. */
static void
prepare_tap (GtkFxContest *contest)
{
  for (guint i = contest->members->len; i-- > 0 && !contest->tapped;)
    {
      GtkFxContender *member = contest->members->pdata[i];

      if (member->klass->uses_tap && is_on_no_control (contest, member)
          && member->klass->uses_tap (member->widget, &member->drag))
        contest->tapped = member;
    }
  if (contest->tapped && gtk_fx_is_reading_text (get_target (contest)))
    gtk_fx_rivals_cancel_inside (get_target (contest), contest->tapped->widget, GTK_TYPE_GESTURE);
}

static void
release (GtkFxContest *contest)
{
  GtkFxContender *holder = contest->winner ? contest->winner : contest->catcher;
  g_autoptr (GtkWidget) held = holder ? g_object_ref (holder->widget) : NULL;

  contest->released = TRUE;
  gtk_fx_defer (contest->watcher, clean_up);
  if (contest->stage == OPEN && holder)
    mute (contest, get_target (contest), held, GTK_TYPE_GESTURE_CLICK);
  if (holder)
    end_drag (holder, GTK_FX_DRAG_RELEASED);
  else if (!contest->is_drag)
    prepare_tap (contest);
}

static gboolean
is_of_the_press (GtkFxContest *contest, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (gdk_event_get_device (event) != gdk_event_get_device (contest->press)
      || gdk_event_get_event_sequence (event) != contest->intent.sequence)
    return FALSE;
  if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
    return gdk_button_event_get_button (event) == GDK_BUTTON_PRIMARY;
  return gtk_fx_event_is_press (event) || gtk_fx_event_is_motion (event)
         || gtk_fx_event_is_release (event) || type == GDK_TOUCH_CANCEL;
}

/* A mouse may have been released where the window did not hear of it. */
static gboolean
is_still_down (GdkEvent *event)
{
  return gdk_event_get_event_type (event) == GDK_TOUCH_UPDATE
         || (gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY
             && (gdk_event_get_modifier_state (event) & GDK_BUTTON1_MASK) != 0);
}

static void
follow_pinch (GtkFxContest *contest, GdkEvent *event)
{
  if (!gtk_fx_event_is_motion (event) && gdk_event_get_event_sequence (event))
    contest->fingers = g_slist_remove (contest->fingers, gdk_event_get_event_sequence (event));
  if (!contest->fingers)
    dismiss_all_but (contest, NULL);
}

static gboolean
watch (GtkEventController *watcher, GdkEvent *event, GtkFxContest *contest)
{
  g_autoptr (GtkEventController) held = g_object_ref (watcher);

  clean_up (held);
  if (contest->stage == PINCHED)
    follow_pinch (contest, event);
  if (contest->members->len == 0 || contest->stage == PINCHED || !is_of_the_press (contest, event))
    return GDK_EVENT_PROPAGATE;

  /* After a layout GTK makes up a motion, which has no time. */
  if (is_still_down (event) && gdk_event_get_time (event) == GDK_CURRENT_TIME)
    return GDK_EVENT_PROPAGATE;

  for (guint i = 0; i < contest->members->len; i++)
    ((GtkFxContender *) contest->members->pdata[i])->drag.time = gdk_event_get_time (event);
  if (is_still_down (event))
    move (contest, event);
  else if (gtk_fx_event_is_release (event))
    release (contest);
  else
    dismiss_all_but (contest, NULL);
  return GDK_EVENT_PROPAGATE;
}

static GtkFxContest *
contest_new (GtkWidget *widget, GdkEvent *press, GtkWidget *target, const GtkFxIntent *intent)
{
  GtkFxContest *contest = g_new (GtkFxContest, 1);

  *contest = (GtkFxContest){
    .watcher = gtk_event_controller_legacy_new (),
    .press = gdk_event_ref (press),
    .intent = *intent,
    .position = intent->press,
    .had_selection = gtk_fx_is_reading_text (target) && gtk_fx_reading_has_selection (target),
    .members = g_ptr_array_new (),
  };
  g_set_weak_pointer (&contest->target, target);
  contests = g_slist_prepend (contests, contest);

  g_object_set_data_full (G_OBJECT (contest->watcher), CONTEST_KEY, contest, contest_free);
  gtk_event_controller_set_propagation_phase (contest->watcher, GTK_PHASE_CAPTURE);
  g_signal_connect (contest->watcher, "event", G_CALLBACK (watch), contest);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_native (widget)), contest->watcher);
  return contest;
}

/* The one that a press has begun further out, or whose pinch it is a part of. */
static GtkFxContest *
find_contest (GdkEvent *press)
{
  for (GSList *link = contests; link; link = link->next)
    {
      GtkFxContest *contest = link->data;

      if (contest->members->len > 0
          && (contest->press == press
              || g_slist_find (contest->fingers, gdk_event_get_event_sequence (press))))
        return contest;
    }
  return NULL;
}

/* Returns whether the press goes no further. */
static gboolean
join (GtkFxContender *contender, GdkEvent *press)
{
  GtkWidget *widget = contender->widget;
  GtkFxContest *contest = find_contest (press);
  GdkEventSequence *sequence = gdk_event_get_event_sequence (press);
  GtkFxIntent intent = { sequence ? GTK_FX_DEVICE_FINGER : GTK_FX_DEVICE_MOUSE,
                         .sequence = sequence };
  GtkFxDrag *drag = &contender->drag;

  *drag = (GtkFxDrag){ intent.device, .start_time = gdk_event_get_time (press) };
  if ((contest && contest->stage == PINCHED)
      || (!sequence && gdk_button_event_get_button (press) != GDK_BUTTON_PRIMARY)
      || !gdk_event_get_position (press, &intent.press.x, &intent.press.y)
      || !gtk_fx_point_from_surface (widget, intent.press, &drag->start))
    return FALSE;

  GtkWidget *picked = gtk_fx_pick_on_surface (widget, intent.press);
  g_autoptr (GtkWidget) target = g_object_ref (picked ? picked : widget);

  contest = contest ? contest : contest_new (widget, press, target, &intent);

  G_GNUC_UNUSED g_autoptr (GtkEventController) held = g_object_ref (contest->watcher);

  g_ptr_array_add (contest->members, contender);
  contender->contest = contest;
  contender->is_dragging = TRUE;
  contender->reached = gtk_fx_is_reading_text (target);
  drag->target = target;
  drag->position = drag->start;
  drag->time = drag->start_time;
  fx_velocity_add (&drag->samples, drag->time, drag->travel);

  GtkFxPressAnswer answer = contender->klass->press (widget, drag);

  drag->target = NULL;
  if (answer == GTK_FX_PRESS_IGNORED || contender->contest != contest)
    gtk_fx_contender_withdraw (contender);
  else if (answer == GTK_FX_PRESS_SEIZED)
    award (contest, contender, WON);
  else if (answer == GTK_FX_PRESS_CAUGHT)
    {
      contest->catcher = contender;
      mute (contest, target, widget, GTK_TYPE_GESTURE_CLICK);
    }
  return answer == GTK_FX_PRESS_SEIZED;
}

/* Gestures of one finger that were cancelled would take the second for a first. */
static void
add_finger (GtkFxContest *contest, GtkWidget *widget, GdkEvent *press)
{
  FxVec position;

  gdk_event_get_position (press, &position.x, &position.y);
  if (contest->stage == LENT || contest->catcher)
    mute (contest, gtk_fx_pick_on_surface (widget, position), widget, GTK_TYPE_GESTURE_SINGLE);
  if (contest->stage != PINCHED)
    contest->fingers = g_slist_prepend (NULL, contest->intent.sequence);
  if (!g_slist_find (contest->fingers, gdk_event_get_event_sequence (press)))
    contest->fingers = g_slist_prepend (contest->fingers, gdk_event_get_event_sequence (press));

  contest->stage = PINCHED;
  contest->winner = contest->catcher = NULL;
  for (guint i = 0; i < contest->members->len; i++)
    end_drag (contest->members->pdata[i], GTK_FX_DRAG_LOST);
}

static gboolean
captured (GtkWidget *widget, GdkEvent *event)
{
  GtkFxContender *contender = gtk_fx_contender_of (widget);
  GtkFxContest *contest = contender->contest;

  if (!contest)
    {
      gboolean stops = gtk_fx_event_is_press (event) && join (contender, event);

      if (!contender->contest && gtk_fx_event_is_press (event))
        gtk_event_controller_reset (GTK_EVENT_CONTROLLER (contender->sentinel));
      return stops;
    }

  gboolean is_finger = gdk_event_get_event_type (event) == GDK_TOUCH_BEGIN;
  G_GNUC_UNUSED g_autoptr (GtkEventController) held = g_object_ref (contest->watcher);

  if (is_finger && contest->stage != WON && contest->intent.sequence)
    add_finger (contest, widget, event);
  return contest->stage == WON && (is_finger || is_of_the_press (contest, event));
}

static void
land (GtkFxContest *contest, GtkFxContender *contender)
{
  contender->reached = TRUE;
  if (!contender->klass->land || !is_on_no_control (contest, contender))
    return;

  for (GtkWidget *inner = get_target (contest); inner != contender->widget;
       inner = gtk_widget_get_parent (inner))
    if ((gtk_fx_controls_yield (inner, &contest->intent) & contender->klass->use) == 0)
      return;
  contender->klass->land (contender->widget, &contender->drag);
}

static gboolean
bubbled (GtkWidget *widget, GdkEvent *event)
{
  GtkFxContender *contender = gtk_fx_contender_of (widget);
  GtkFxContest *contest = contender->contest;

  if (!contest || contest->stage != OPEN)
    return GDK_EVENT_PROPAGATE;

  G_GNUC_UNUSED g_autoptr (GtkEventController) held = g_object_ref (contest->watcher);
  gboolean uses_tap = contest->released && contest->tapped == contender;

  if (event == contest->press)
    land (contest, contender);
  if (uses_tap)
    gtk_fx_rivals_cancel_around (widget, GTK_TYPE_GESTURE, contest->intent.sequence);
  if (contest->released && contender->contest == contest && !contest->is_drag
      && (uses_tap || is_on_no_control (contest, contender)))
    end_drag (contender, GTK_FX_DRAG_TAPPED);
  return uses_tap;
}

/* Newer GTK cancels the gestures around one that claims as it captures, as a spin button's does. */
static gboolean
is_claimed_inside (GtkFxContender *contender)
{
  GtkFxContest *contest = contender->contest;

  for (GtkWidget *inner = contest && contest->stage == OPEN ? get_target (contest) : NULL;
       inner && inner != contender->widget; inner = gtk_widget_get_parent (inner))
    if (gtk_fx_controls_hold_press (inner, &contest->intent))
      return TRUE;
  return FALSE;
}

/* GTK goes on using the sentinel's point, so it must not be reset from here. */
static void
sentinel_cancelled (GtkWidget *widget)
{
  GtkFxContender *contender = gtk_fx_contender_of (widget);

  if (is_claimed_inside (contender))
    return;

  end_drag (contender, GTK_FX_DRAG_LOST);
  leave (contender);
}

void
gtk_fx_contender_init (GtkFxContender *contender,
                       GtkWidget *widget,
                       const GtkFxContenderClass *klass)
{
  GtkEventController *sentinel =
      g_object_new (GTK_TYPE_GESTURE_SINGLE, "name", GTK_FX_SENTINEL_NAME, "propagation-phase",
                    GTK_PHASE_CAPTURE, NULL);

  *contender = (GtkFxContender){ widget, klass, GTK_GESTURE (sentinel) };
  g_object_set_data (G_OBJECT (widget), GTK_FX_CONTENDER_KEY, contender);
  gtk_fx_add_event_handler (widget, GTK_PHASE_BUBBLE, G_CALLBACK (bubbled));
  gtk_fx_add_event_handler (widget, GTK_PHASE_CAPTURE, G_CALLBACK (captured));
  g_signal_connect_swapped (sentinel, "cancel", G_CALLBACK (sentinel_cancelled), widget);
  gtk_widget_add_controller (widget, sentinel);
}
