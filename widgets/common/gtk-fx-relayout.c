/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-relayout-private.h"

#include "gtk-fx-defer-private.h"

/* GDK warns if a frame asks for more. */
#define MOST_PASSES 4
#define PASSES_KEY "gtk-fx-layout-passes"

typedef struct
{
  gint64 frame;
  guint count;
} Passes;

static void
count_pass (GdkFrameClock *clock, Passes *passes)
{
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  *passes = (Passes){ frame, passes->frame == frame ? passes->count + 1 : 1 };
}

static void
queue_allocate (gpointer widget)
{
  gtk_widget_queue_allocate (widget);
}

gboolean
gtk_fx_relayout_must_wait (GtkWidget *widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  Passes *passes = g_object_get_data (G_OBJECT (clock), PASSES_KEY);

  if (!passes)
    {
      passes = g_new0 (Passes, 1);
      g_object_set_data_full (G_OBJECT (clock), PASSES_KEY, passes, g_free);
      g_signal_connect (clock, "layout", G_CALLBACK (count_pass), passes);
      count_pass (clock, passes);
    }
  if (passes->count >= MOST_PASSES)
    gtk_fx_defer (widget, queue_allocate);
  return passes->count >= MOST_PASSES;
}

/* Once in a frame is enough, since the second layout passes over no ancestor. More would never end in
 * a scroller that tries several widths. */
static void
after_layout (GdkFrameClock *clock, GtkFxRelayout *self)
{
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  if (gtk_fx_relayout_must_wait (self->widget))
    return;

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
