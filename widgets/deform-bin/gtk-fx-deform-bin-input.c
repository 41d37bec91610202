/* The pointer on a bin: it pokes, pulls and hovers over the deformer.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-deform-bin-private.h"

#include "input/gtk-fx-events-private.h"

static gboolean
can_be_held (GtkFxDeformBin *self)
{
  return self->interactive && gtk_fx_driver_takes_drags (&self->driver);
}

static void
set_pointer (GtkFxDeformBin *self, gboolean pointing, FxVec pointer)
{
  if (pointing == self->pointing && (!pointing || fx_vec_equal (pointer, self->pointer)))
    return;

  self->pointing = pointing;
  self->pointer = pointer;
  gtk_fx_driver_set_near (&self->driver, pointing && self->interactive);
  if (self->interactive && gtk_fx_driver_is_responsive (&self->driver)
      && gtk_fx_driver_get_core (&self->driver)->klass->watches)
    gtk_fx_driver_wake (&self->driver);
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

static GtkFxWish
get_wish (GtkWidget *widget, const GtkFxIntent *intent)
{
  return gtk_fx_intent_is_drag (intent) && !intent->late && can_be_held (GTK_FX_DEFORM_BIN (widget))
             ? GTK_FX_WISH_ROOM
             : GTK_FX_WISH_NONE;
}

static GtkFxPressAnswer
press (GtkWidget *widget, const GtkFxDrag *drag)
{
  GtkFxDeformBin *self = GTK_FX_DEFORM_BIN (widget);

  if (!can_be_held (self))
    return GTK_FX_PRESS_IGNORED;
  if (gtk_fx_deform_bin_unmap_point (self, drag->start, &self->grip))
    return GTK_FX_PRESS_WATCHED;

  /* Open water can be touched too, which calls the cells home. */
  self->grip = drag->start;
  return gtk_fx_driver_get_core (&self->driver)->klass->parts ? GTK_FX_PRESS_WATCHED
                                                              : GTK_FX_PRESS_IGNORED;
}

static void
hold (GtkWidget *widget, const GtkFxDrag *drag)
{
  GtkFxDeformBin *self = GTK_FX_DEFORM_BIN (widget);

  if (drag->device == GTK_FX_DEVICE_FINGER)
    set_pointer (self, TRUE, drag->position);
  gtk_fx_driver_grip (&self->driver, self->grip, drag->position);
}

static void
move (GtkWidget *widget, const GtkFxDrag *drag)
{
  if (GTK_FX_DEFORM_BIN (widget)->driver.gripping)
    hold (widget, drag);
}

static void
end (GtkWidget *widget, const GtkFxDrag *drag, GtkFxDragEnd how)
{
  gtk_fx_driver_let_go (&GTK_FX_DEFORM_BIN (widget)->driver);
  if (drag->device == GTK_FX_DEVICE_FINGER)
    pointer_left (GTK_FX_DEFORM_BIN (widget));
}

void
gtk_fx_deform_bin_forget_input (GtkFxDeformBin *self)
{
  self->pointing = FALSE;
  gtk_fx_contender_withdraw (&self->contender);
}

void
gtk_fx_deform_bin_update_input (GtkFxDeformBin *self)
{
  if (!self->stage)
    return;

  if (self->contender.is_dragging)
    end (GTK_WIDGET (self), &self->contender.drag, GTK_FX_DRAG_LOST);
  gtk_fx_contender_withdraw (&self->contender);
  gtk_fx_driver_wake (&self->driver);
}

void
gtk_fx_deform_bin_input_init (GtkFxDeformBin *self)
{
  static const GtkFxContenderClass klass = { GTK_FX_USE_PULL, get_wish, press, hold, move, end,
                                             .land = hold };

  gtk_fx_contender_init (&self->contender, GTK_WIDGET (self), &klass);
  gtk_fx_add_hover_handlers (GTK_WIDGET (self), G_CALLBACK (pointer_moved),
                             G_CALLBACK (pointer_moved), G_CALLBACK (pointer_left));
}
