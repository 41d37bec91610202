/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-relayout-private.h"

/* Once in a frame is enough, since the second layout passes over no ancestor. More would never end in
 * a scroller that tries several widths. */
static void
after_layout (GdkFrameClock *clock, GtkFxRelayout *self)
{
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  if (self->queued && frame != self->last_frame)
    {
      self->last_frame = frame;
      for (GtkWidget *widget = self->widget; !GTK_IS_NATIVE (widget);)
        {
          widget = gtk_widget_get_parent (widget);
          gtk_widget_queue_allocate (widget);
        }
    }
  self->queued = FALSE;
}

static void
realized (GtkWidget *widget, GtkFxRelayout *self)
{
  self->clock = g_object_ref (gtk_widget_get_frame_clock (widget));
  self->queued = FALSE;
  self->last_frame = -1;
  g_signal_connect_after (self->clock, "layout", G_CALLBACK (after_layout), self);
}

static void
unrealizing (GtkWidget *widget, GtkFxRelayout *self)
{
  g_signal_handlers_disconnect_by_func (self->clock, after_layout, self);
  g_clear_object (&self->clock);
}

void
gtk_fx_relayout_init (GtkFxRelayout *self, GtkWidget *widget)
{
  self->widget = widget;
  g_signal_connect (widget, "realize", G_CALLBACK (realized), self);
  g_signal_connect (widget, "unrealize", G_CALLBACK (unrealizing), self);
}

void
gtk_fx_relayout_queue (GtkFxRelayout *self)
{
  self->queued = TRUE;
}
