/* The motion of a bin as a whole, which its deformer feels: a shake, and moves in the window.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-deform-bin-private.h"

#include "deform/shake.h"

static FxVec
find_place (GtkFxDeformBin *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  graphene_point_t place = { 0 };

  if (!self->motion.follows
      || !gtk_widget_compute_point (widget, GTK_WIDGET (gtk_widget_get_native (widget)), &place,
                                    &place))
    return self->motion.place;
  return (FxVec){ place.x, place.y };
}

/* GTK lays out nothing of a widget that has only been moved. */
static void
after_layout (GtkFxDeformBin *self)
{
  GtkFxBinMotion *motion = &self->motion;
  FxVec place = find_place (self);

  if (motion->is_placed && gtk_fx_driver_is_responsive (&self->driver)
      && !fx_vec_equal (place, motion->place))
    {
      motion->travel = fx_vec_add (motion->travel, fx_vec_sub (place, motion->place));
      gtk_fx_driver_wake (&self->driver);
    }
  motion->place = place;
  motion->is_placed = TRUE;
}

void
gtk_fx_deform_bin_motion_update (GtkFxDeformBin *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  GtkFxBinMotion *motion = &self->motion;

  if (clock)
    g_signal_handlers_disconnect_by_func (clock, after_layout, self);
  if (!gtk_widget_get_mapped (widget))
    {
      gtk_fx_ticker_set_running (&motion->ticker, FALSE);
      *motion = (GtkFxBinMotion){ motion->ticker, motion->follows };
    }
  else if (motion->follows)
    {
      motion->is_placed = FALSE;
      g_signal_connect_object (clock, "layout", G_CALLBACK (after_layout), self,
                               G_CONNECT_SWAPPED | G_CONNECT_AFTER);
      gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
    }
}

void
gtk_fx_deform_bin_motion_measure (GtkFxDeformBin *self, double seconds)
{
  if (seconds <= 0)
    return;

  self->motion.velocity = fx_vec_scale (self->motion.travel, 1 / seconds);
  self->motion.travel = (FxVec){ 0 };
}

static void
step_shake (GtkWidget *widget, double seconds)
{
  GtkFxDeformBin *self = GTK_FX_DEFORM_BIN (widget);
  GtkFxBinMotion *motion = &self->motion;
  double before = motion->offset;

  motion->shake_left =
      gtk_fx_ticker_may_run (&motion->ticker) ? MAX (motion->shake_left - seconds, 0) : 0;
  motion->offset = round (fx_shake_get_offset (motion->shake_left));
  if (gtk_fx_driver_is_responsive (&self->driver))
    motion->travel.x += motion->offset - before;
  gtk_fx_ticker_set_running (&motion->ticker, motion->shake_left > 0);
  gtk_fx_driver_wake (&self->driver);
  gtk_widget_queue_draw (widget);
}

void
gtk_fx_deform_bin_motion_shake (GtkFxDeformBin *self)
{
  GtkFxBinMotion *motion = &self->motion;

  motion->ticker.widget = GTK_WIDGET (self);
  motion->ticker.step = step_shake;
  if (!gtk_fx_ticker_may_run (&motion->ticker))
    return;

  motion->shake_left = FX_SHAKE_DURATION;
  gtk_fx_ticker_set_running (&motion->ticker, TRUE);
}
