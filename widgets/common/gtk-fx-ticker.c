/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-ticker-private.h"

#include "gtk-fx-compat-private.h"

static gboolean
tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GtkFxTicker *ticker = data;
  gint64 elapsed = MAX (0, gdk_frame_clock_get_frame_time (clock) - ticker->last_time);

  ticker->last_time += elapsed;
  ticker->step (widget, (double) elapsed / G_USEC_PER_SEC);
  return G_SOURCE_CONTINUE;
}

gboolean
gtk_fx_ticker_may_run (const GtkFxTicker *ticker)
{
  return gtk_widget_get_mapped (ticker->widget)
         && gtk_fx_compat_allows_motion (gtk_widget_get_settings (ticker->widget));
}

void
gtk_fx_ticker_set_running (GtkFxTicker *ticker, gboolean running)
{
  if (running && ticker->tick_id == 0)
    {
      ticker->last_time = g_get_monotonic_time ();
      ticker->tick_id = gtk_widget_add_tick_callback (ticker->widget, tick, ticker, NULL);
    }
  else if (!running && ticker->tick_id != 0)
    {
      gtk_widget_remove_tick_callback (ticker->widget, ticker->tick_id);
      ticker->tick_id = 0;
    }
}

void
gtk_fx_ticker_discount (GtkFxTicker *ticker, gint64 microseconds)
{
  ticker->last_time += microseconds;
}
