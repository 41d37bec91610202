/* Decides who gets the pointer over a bin: its deformer, or its child.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-deform-bin-private.h"

#include "common/gtk-fx-defer-private.h"
#include "input/gtk-fx-controls-private.h"
#include "input/gtk-fx-events-private.h"
#include "input/gtk-fx-lost-press-private.h"

/* A picture that stays slower than this many px/s for this many seconds looks settled, long before
 * its springs have stopped. A swing that passes that test is a few px wide. */
#define CALM_SPEED 30
#define CALM_TIME 0.2

/* In px: how far from its place a point can be drawn and still take the pointer. */
#define NEAR_ENOUGH 3

gboolean
gtk_fx_deform_bin_can_be_held (GtkFxDeformBin *self)
{
  return self->interactive && gtk_fx_driver_is_responsive (&self->driver);
}

gboolean
gtk_fx_deform_bin_find_pointer (GtkWidget *widget, FxVec *pointer)
{
  GtkFxDeformBin *self = GTK_FX_DEFORM_BIN (widget);

  *pointer = self->pointer;
  return self->interactive && self->pointing && self->driver.deformer->core->klass->watches;
}

/* A deformer that follows the pointer is never calm when the user clicks. */
gboolean
gtk_fx_deform_bin_lets_through (GtkFxDeformBin *self, FxVec point)
{
  const FxDeformer *core = gtk_fx_driver_get_shown (&self->driver);

  if (!core)
    return TRUE;

  gboolean calm =
      self->calm_time >= CALM_TIME || self->driver.ticker.tick_id == 0 || core->klass->watches;

  return calm && !self->driver.gripping
         && fx_vec_distance (fx_deformer_map (core, point), point) < NEAR_ENOUGH;
}

/* Only mapping or unmapping the shield has GTK 4.8 pick again under a still pointer. Unmapping it
 * while it is pressed would leave its ancestors `:active`. */
static void
update_shield (GtkFxDeformBin *self)
{
  gboolean shielded = self->driver.showing
                      && !(self->pointing && gtk_fx_deform_bin_lets_through (self, self->pointer));

  if (!self->shield || shielded == gtk_widget_get_child_visible (self->shield)
      || (gtk_widget_get_state_flags (self->shield) & GTK_STATE_FLAG_ACTIVE))
    return;

  gtk_widget_set_child_visible (self->shield, shielded);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* Newer GTK is still counting who is pressed, and would count an unmapped shield out twice. */
static void
shield_state_changed (GtkFxDeformBin *self)
{
  gtk_fx_defer (self, (GtkFxDeferredFunc) update_shield);
}

/* A scroller or a book further out looks for a working drag gesture, and leaves the mouse to it. */
static void
update_gesture (GtkFxDeformBin *self)
{
  gtk_event_controller_set_propagation_phase (
      GTK_EVENT_CONTROLLER (self->drag),
      gtk_fx_deform_bin_can_be_held (self) ? GTK_PHASE_BUBBLE : GTK_PHASE_NONE);
}

void
gtk_fx_deform_bin_watch_motion (GtkWidget *widget, double seconds)
{
  GtkFxDeformBin *self = GTK_FX_DEFORM_BIN (widget);
  const FxDeformer *core = gtk_fx_driver_get_shown (&self->driver);
  FxNet net = { { .size = core ? core->size : (FxVec){ 0 } },
                GTK_FX_BIN_WATCH_STEPS,
                GTK_FX_BIN_WATCH_STEPS };
  double travel = 0;

  for (guint i = 0; i < G_N_ELEMENTS (self->watched); i++)
    {
      FxVec rest = fx_net_at (net, i % (net.columns + 1), i / (net.columns + 1));
      FxVec offset = core ? fx_vec_sub (fx_deformer_map (core, rest), rest) : (FxVec){ 0 };

      travel = MAX (travel, fx_vec_distance (offset, self->watched[i]));
      self->watched[i] = offset;
    }
  self->calm_time = !core                           ? CALM_TIME
                    : travel > CALM_SPEED * seconds ? 0
                                                    : self->calm_time + seconds;
  if (!core && self->stage)
    {
      fx_tessellation_reset (&self->tessellation);
      gtk_fx_stage_forget (self->stage, self->child);
    }
  update_gesture (self);
  update_shield (self);
}

static void
set_pointer (GtkFxDeformBin *self, gboolean pointing, FxVec pointer)
{
  if (pointing == self->pointing && (!pointing || fx_vec_equal (pointer, self->pointer)))
    return;

  self->pointing = pointing;
  self->pointer = pointer;
  gtk_fx_driver_set_near (&self->driver, pointing && self->interactive);
  if (gtk_fx_deform_bin_can_be_held (self) && self->driver.deformer->core->klass->watches)
    gtk_fx_driver_wake (&self->driver);
  update_shield (self);
}

static void
pointer_moved (GtkFxDeformBin *self, double x, double y, GtkEventController *controller)
{
  if (gtk_fx_is_mouse_at (controller, (FxVec){ x, y }))
    set_pointer (self, TRUE, (FxVec){ x, y });
}

static void
pointer_left (GtkFxDeformBin *self)
{
  set_pointer (self, FALSE, self->pointer);
}

static gboolean
has_control (GtkFxDeformBin *self, FxVec point, GtkFxControllerTest test)
{
  for (GtkWidget *widget = gtk_widget_pick (GTK_WIDGET (self), point.x, point.y, GTK_PICK_DEFAULT);
       widget && widget != GTK_WIDGET (self); widget = gtk_widget_get_parent (widget))
    if (!gtk_fx_controls_claims_for_itself (widget) && gtk_fx_controls_find (widget, test))
      return TRUE;
  return FALSE;
}

static void
hold (GtkFxDeformBin *self, FxVec hand)
{
  if (gtk_fx_is_touch (GTK_EVENT_CONTROLLER (self->drag)))
    set_pointer (self, TRUE, hand);
  gtk_fx_driver_grip (&self->driver, self->grip, hand);
}

static void
drag_began (GtkFxDeformBin *self, double x, double y)
{
  FxVec point = { x, y };

  self->pulling = FALSE;
  if (!gtk_fx_deform_bin_can_be_held (self) || has_control (self, point, gtk_fx_controls_is_drag)
      || !gtk_fx_deform_bin_unmap_point (self, point, &self->grip))
    gtk_gesture_set_state (self->drag, GTK_EVENT_SEQUENCE_DENIED);
  else if (!has_control (self, point, gtk_fx_controls_is_click))
    hold (self, point);
}

/* Claiming a drag takes it from a button that was pressed. */
static void
drag_moved (GtkFxDeformBin *self, double dx, double dy)
{
  FxVec start, travel = { dx, dy };

  if (!gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (self->drag), &start.x, &start.y))
    return;

  if (!self->pulling && gtk_fx_is_past_drag_threshold (GTK_WIDGET (self), travel))
    self->pulling = gtk_gesture_set_state (self->drag, GTK_EVENT_SEQUENCE_CLAIMED);
  if (self->pulling || self->driver.gripping)
    hold (self, fx_vec_add (start, travel));
}

/* This also comes when another gesture takes the press. */
static void
contact_ended (GtkFxDeformBin *self, GdkEventSequence *sequence)
{
  self->pulling = FALSE;
  gtk_fx_driver_let_go (&self->driver);
  if (sequence)
    pointer_left (self);
}

void
gtk_fx_deform_bin_forget_input (GtkFxDeformBin *self)
{
  self->pointing = self->pulling = FALSE;
  gtk_fx_controls_reset_gestures (GTK_WIDGET (self));
}

void
gtk_fx_deform_bin_update_input (GtkFxDeformBin *self)
{
  if (!self->stage)
    return;

  gtk_event_controller_reset (GTK_EVENT_CONTROLLER (self->drag));
  update_gesture (self);
  gtk_fx_driver_let_go (&self->driver);
  gtk_fx_driver_wake (&self->driver);
}

/* A drag gesture would end at a second finger. */
static gboolean
ignore_other_fingers (GtkFxDeformBin *self, GdkEvent *event)
{
  return self->driver.gripping && gdk_event_get_event_type (event) == GDK_TOUCH_BEGIN;
}

void
gtk_fx_deform_bin_input_init (GtkFxDeformBin *self)
{
  self->calm_time = CALM_TIME;
  self->shield = gtk_fx_shield_new ();
  gtk_widget_set_child_visible (self->shield, FALSE);
  gtk_widget_set_parent (self->shield, GTK_WIDGET (self));
  g_signal_connect_swapped (self->shield, "state-flags-changed", G_CALLBACK (shield_state_changed),
                            self);
  gtk_fx_add_event_handler (GTK_WIDGET (self), GTK_PHASE_CAPTURE,
                            G_CALLBACK (ignore_other_fingers));
  gtk_fx_add_hover_handlers (GTK_WIDGET (self), G_CALLBACK (pointer_moved),
                             G_CALLBACK (pointer_moved), G_CALLBACK (pointer_left));

  self->drag = gtk_gesture_drag_new ();
  gtk_fx_gesture_reset_when_press_is_lost (GTK_GESTURE_SINGLE (self->drag));
  g_object_connect (self->drag, "swapped-signal::drag-begin", drag_began, self,
                    "swapped-signal::drag-update", drag_moved, self, "swapped-signal::end",
                    contact_ended, self, NULL);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (self->drag));
}
