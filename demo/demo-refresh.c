/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-refresh.h"

#include "demo-inbox.h"

/* Further than any bounce, in px. */
#define TRIGGER 70
#define SPINNER_SIZE 36
#define FETCH_MS 1200

typedef struct
{
  GtkFxScrollArea *area;
  GtkStringList *inbox;
  GtkWidget *spinner;
  gboolean triggered; /* by the pull that is going on */
  guint fetch_source;
} Refresh;

static void
refresh_free (gpointer data)
{
  Refresh *refresh = data;

  g_clear_handle_id (&refresh->fetch_source, g_source_remove);
  g_object_unref (refresh->inbox);
  g_free (refresh);
}

static void
place_spinner (Refresh *refresh)
{
  double pull = MAX (0, -gtk_fx_scroll_area_get_overscroll_y (refresh->area));
  gboolean fetching = refresh->fetch_source != 0;

  gtk_spinner_set_spinning (GTK_SPINNER (refresh->spinner), fetching || pull > 0);
  gtk_widget_set_margin_top (refresh->spinner, (int) MAX (8, (pull - SPINNER_SIZE) / 2));
  gtk_widget_set_opacity (refresh->spinner, fetching ? 1
                                            : refresh->triggered
                                                ? 0
                                                : pull * pull / (TRIGGER * TRIGGER));
}

static gboolean
finish_fetch (gpointer data)
{
  Refresh *refresh = data;
  GtkAdjustment *adjustment = gtk_fx_scroll_area_get_vadjustment (refresh->area);

  refresh->fetch_source = 0;
  place_spinner (refresh);
  demo_inbox_receive (refresh->inbox);
  if (gtk_adjustment_get_value (adjustment) == 0)
    gtk_fx_scroll_area_scroll_to (refresh->area, 0, 0);
  return G_SOURCE_REMOVE;
}

static void
overscroll_changed (GtkFxScrollArea *area, GParamSpec *pspec, GObject *overlay)
{
  Refresh *refresh = g_object_get_data (overlay, "refresh");
  double pull = -gtk_fx_scroll_area_get_overscroll_y (area);

  if (pull > TRIGGER && !refresh->triggered && refresh->fetch_source == 0)
    refresh->fetch_source = g_timeout_add (FETCH_MS, finish_fetch, refresh);
  refresh->triggered = pull > (refresh->triggered ? 0 : TRIGGER);
  place_spinner (refresh);
}

GtkWidget *
demo_refresh_new (GtkFxScrollArea *area, GtkStringList *inbox)
{
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", area, NULL);
  Refresh *refresh = g_new0 (Refresh, 1);

  *refresh = (Refresh){ area, g_object_ref (inbox),
                        g_object_new (GTK_TYPE_SPINNER, "halign", GTK_ALIGN_CENTER, "valign",
                                      GTK_ALIGN_START, "can-target", FALSE, NULL) };
  gtk_widget_add_css_class (refresh->spinner, "refresh");
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), refresh->spinner);
  place_spinner (refresh);

  g_object_set_data_full (G_OBJECT (overlay), "refresh", refresh, refresh_free);
  g_signal_connect_object (area, "notify::overscroll-y", G_CALLBACK (overscroll_changed), overlay,
                           0);
  return overlay;
}
