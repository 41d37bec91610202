/* Mice, pens and fingers, which point at tiles as they are drawn.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-deform-grid-private.h"

#include "common/gtk-fx-style-private.h"
#include "input/gtk-fx-events-private.h"
#include "input/gtk-fx-lost-press-private.h"

static guint
find_item (GtkFxDeformGrid *self, FxVec point)
{
  const FxWallTile *tile = fx_wall_pick (&self->wall, point);

  return tile && tile->id < self->tiling.n_items
                 && fx_rect_contains (gtk_fx_deform_grid_get_view (self), point)
             ? tile->id
             : GTK_FX_NO_ITEM;
}

/**
 * gtk_fx_deform_grid_item_at:
 * @self: a grid
 * @x: the distance from the grid's left edge
 * @y: the distance from its top edge
 *
 * Finds the item that is drawn at a point, deformed as it is.
 *
 * Returns: its position, or `GTK_INVALID_LIST_POSITION` in a gap or out of view
 */
guint
gtk_fx_deform_grid_item_at (GtkFxDeformGrid *self, double x, double y)
{
  g_return_val_if_fail (GTK_FX_IS_DEFORM_GRID (self), GTK_FX_NO_ITEM);

  return find_item (self, gtk_fx_deform_grid_from_widget (self, (FxVec){ x, y }));
}

/* GTK would set `:hover` only at the next motion. */
void
gtk_fx_deform_grid_update_hovered (GtkFxDeformGrid *self)
{
  self->hovered =
      self->pointing && !self->band.widget ? find_item (self, self->pointer) : GTK_FX_NO_ITEM;
  for (guint i = 0; i < self->tiles->len; i++)
    {
      GtkFxTile *tile = gtk_fx_deform_grid_nth_tile (self, i);

      gtk_fx_style_set_state (GTK_WIDGET (tile), GTK_STATE_FLAG_PRELIGHT,
                              tile->position == self->hovered);
    }
}

static void
pointer_changed (GtkFxDeformGrid *self)
{
  gtk_fx_deform_grid_update_hovered (self);
  gtk_fx_driver_wake (&self->driver);
  if (self->driver.showing)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* Returns whether it has moved. After a layout GTK may send a motion that goes nowhere. */
static gboolean
place_pointer (GtkFxDeformGrid *self, GtkEventController *controller, FxVec in_widget)
{
  FxVec point = gtk_fx_deform_grid_from_widget (self, in_widget);

  if (!gtk_fx_is_mouse_at (controller, in_widget)
      || (self->pointing && fx_vec_equal (self->pointer, point)))
    return FALSE;

  self->pointing = TRUE;
  self->pointer = point;
  self->keyboard_leads = FALSE;
  pointer_changed (self);
  return TRUE;
}

/* GTK is walking over the widgets, so the handlers wait for the motion that follows. */
static void
pointer_entered (GtkFxDeformGrid *self, double x, double y, GtkEventController *controller)
{
  self->just_entered = place_pointer (self, controller, (FxVec){ x, y });
  gtk_fx_deform_grid_queue_notify (self);
}

static void
pointer_moved (GtkFxDeformGrid *grid, double x, double y, GtkEventController *controller)
{
  g_autoptr (GtkFxDeformGrid) self = g_object_ref (grid);

  if (!place_pointer (self, controller, (FxVec){ x, y }) && !(self->just_entered && self->pointing))
    return;

  self->just_entered = FALSE;
  if (self->single_click_activate && self->hovered != self->selected_by_hover)
    gtk_fx_deform_grid_select (self, self->hovered, 0);
  self->selected_by_hover = self->hovered;
  gtk_fx_deform_grid_notify (self);
}

static void
pointer_left (GtkFxDeformGrid *self)
{
  self->pointing = FALSE;
  pointer_changed (self);
  gtk_fx_deform_grid_queue_notify (self);
}

/* X11 moves its pointer to a finger, and leaves it there. */
static void
contact_moved (GtkGesture *gesture, GdkEventSequence *sequence, GtkFxDeformGrid *self)
{
  self->touching =
      sequence && gtk_gesture_get_point (gesture, sequence, &self->finger.x, &self->finger.y);
  if (!self->touching)
    return;

  self->finger = gtk_fx_deform_grid_from_widget (self, self->finger);
  pointer_left (self);
}

/* This also comes when a scroller takes the finger. */
static void
contact_ended (GtkFxDeformGrid *self)
{
  self->touching = FALSE;
  gtk_fx_driver_let_go (&self->driver);
  gtk_fx_driver_wake (&self->driver);
}

static void
pressed (GtkGesture *gesture, int n_press, double x, double y, GtkFxDeformGrid *self)
{
  guint position = gtk_fx_deform_grid_item_at (self, x, y);

  self->is_second_press = n_press == 2 && position == self->pressed;
  self->pressed = position;
  self->press_point = gtk_fx_deform_grid_from_widget (self, (FxVec){ x, y });
  self->keyboard_leads = FALSE;
  gtk_fx_driver_grip (&self->driver, self->press_point, self->press_point);
}

/* The tiles move under a finger, so a click is on the one that was pressed. */
static void
released (GtkEventController *gesture, int n_press, double x, double y, GtkFxDeformGrid *grid)
{
  g_autoptr (GtkFxDeformGrid) self = g_object_ref (grid);
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (gesture) & (GDK_CONTROL_MASK | GDK_SHIFT_MASK);
  gboolean activates =
      modifiers == 0
      && (self->single_click_activate ? !self->is_second_press : self->is_second_press);

  if (self->pressed == GTK_FX_NO_ITEM
      || (gtk_fx_is_past_drag_threshold (
              GTK_WIDGET (self), fx_vec_sub (gtk_fx_deform_grid_from_widget (self, (FxVec){ x, y }),
                                             self->press_point))
          && gtk_fx_deform_grid_item_at (self, x, y) != self->pressed))
    return;

  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  if (gtk_widget_get_focus_on_click (GTK_WIDGET (self)))
    gtk_fx_deform_grid_focus_item (self, self->pressed);
  self->keyboard_leads = FALSE;
  gtk_fx_deform_grid_select (self, self->pressed, modifiers);
  if (activates)
    gtk_fx_deform_grid_activate (self, self->pressed);
}

void
gtk_fx_deform_grid_pointer_init (GtkFxDeformGrid *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_fx_add_hover_handlers (GTK_WIDGET (self), G_CALLBACK (pointer_entered),
                             G_CALLBACK (pointer_moved), G_CALLBACK (pointer_left));
  gtk_fx_gesture_reset_when_press_is_lost (GTK_GESTURE_SINGLE (click));
  g_object_connect (click, "signal::begin", contact_moved, self, "signal::update", contact_moved,
                    self, "swapped-signal::end", contact_ended, self, "signal::pressed", pressed,
                    self, "signal::released", released, self, NULL);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}
