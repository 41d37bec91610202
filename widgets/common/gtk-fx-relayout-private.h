/* A second layout, for a widget that changes its children while it is allocated.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  GtkWidget *widget;
  GdkFrameClock *clock; /* while the widget is realized */
  gboolean queued;
  gint64 last_frame;
} GtkFxRelayout;

/* `self` must be a part of the widget. */
void gtk_fx_relayout_init (GtkFxRelayout *self, GtkWidget *widget);

/* Has the widget's ancestors allocated again before this frame is drawn. A resize that is asked for in
 * layout marks them all, but GTK 4.8 may forget one that it was passing over, which then goes blank. */
void gtk_fx_relayout_queue (GtkFxRelayout *self);

/* For a handler that runs after each layout of a realized widget: whether the frame has room for no more.
 * The widget is then allocated in the next. */
gboolean gtk_fx_relayout_must_wait (GtkWidget *widget);
