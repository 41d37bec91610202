/* The frame clock, for as long as something moves.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtk/gtk.h>

typedef void (*GtkFxStepFunc) (GtkWidget *widget, double seconds);

typedef struct
{
  GtkWidget *widget;
  GtkFxStepFunc step;
  guint tick_id;
  gint64 last_time; /* µs */
} GtkFxTicker;

/* FALSE when motion should jump to its end: the widget is unmapped, or the user wants none. */
gboolean gtk_fx_ticker_may_run (const GtkFxTicker *ticker);

void gtk_fx_ticker_set_running (GtkFxTicker *ticker, gboolean running);

/* Leaves time spent on setting up out of the next step, so that motion does not start with a leap. */
void gtk_fx_ticker_discount (GtkFxTicker *ticker, gint64 microseconds);
