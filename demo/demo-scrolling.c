/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-scrolling.h"

#include "demo-inbox.h"
#include "demo-narrow.h"
#include "demo-panel.h"
#include "demo-plot.h"

#define FETCH_MS 1200

typedef struct
{
  GtkWidget *area, *window;
  GtkWidget *views[DEMO_PLOT_N_SERIES];
  GtkStringList *inbox;
  DemoPlot *plot;
  guint fetch_source;
} Page;

static void
page_free (gpointer data)
{
  Page *page = data;

  g_clear_handle_id (&page->fetch_source, g_source_remove);
  g_clear_object (&page->inbox);
  g_free (page);
}

/* A list keeps its rows in place, which would leave the new ones above the view. */
static gboolean
finish_fetch (gpointer data)
{
  Page *page = data;
  GtkFxScrollArea *area = GTK_FX_SCROLL_AREA (page->area);

  page->fetch_source = 0;
  demo_inbox_receive (page->inbox);
  gtk_fx_scroll_area_set_refreshing (area, FALSE);
  if (gtk_adjustment_get_value (gtk_fx_scroll_area_get_vadjustment (area)) == 0)
    gtk_fx_scroll_area_scroll_to (area, 0, 0);
  return G_SOURCE_REMOVE;
}

static void
start_fetch (Page *page)
{
  g_clear_handle_id (&page->fetch_source, g_source_remove);
  page->fetch_source = g_timeout_add (FETCH_MS, finish_fetch, page);
}

/* After a frame, so that it plots what was on the screen. */
static void
plot_frame (GdkFrameClock *clock, Page *page)
{
  double seconds = (double) gdk_frame_clock_get_frame_time (clock) / G_USEC_PER_SEC, position;
  double overscrolls[] = { gtk_fx_scroll_area_get_overscroll_y (GTK_FX_SCROLL_AREA (page->area)),
                           0 };

  for (guint s = 0; s < DEMO_PLOT_N_SERIES; s++)
    if (demo_inbox_view_get_position (page->views[s], &position))
      demo_plot_add (page->plot, s, seconds, position + overscrolls[s]);
}

/* The notes are made when the page is first shown, so that the book opens without them. */
static void
page_shown (GtkWidget *widget, Page *page)
{
  if (g_list_model_get_n_items (G_LIST_MODEL (page->inbox)) == 0)
    demo_inbox_fill (page->inbox);
  g_signal_connect (gtk_widget_get_frame_clock (widget), "after-paint", G_CALLBACK (plot_frame),
                    page);
}

static void
page_hidden (GtkWidget *widget, Page *page)
{
  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (widget), page);
}

static GtkWidget *
scroller_new (GType type, GtkWidget *view)
{
  return g_object_new (type, "child", view, "hscrollbar-policy", GTK_POLICY_NEVER, "has-frame",
                       TRUE, "hexpand", TRUE, "vexpand", TRUE, NULL);
}

static GtkWidget *
label_new (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                       PANGO_ELLIPSIZE_END, "css-classes", (const char *[]){ style, NULL }, NULL);
}

static GtkWidget *
column_new (GtkWidget *scroller, const char *style, const char *hint)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_box_append (GTK_BOX (column), label_new (G_OBJECT_TYPE_NAME (scroller), style));
  gtk_box_append (GTK_BOX (column), label_new (hint, "dim-label"));
  gtk_box_append (GTK_BOX (column), scroller);
  return column;
}

static GtkWidget *
comparison_new (Page *page)
{
  GtkWidget *comparison = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *lists =
      demo_folding_box_new (column_new (page->area, "ours", "Flick it, or pull down to refresh."),
                            column_new (page->window, "stock", "A mouse cannot drag this one."));

  g_object_set (lists, "homogeneous", TRUE, "spacing", 18, NULL);
  gtk_widget_add_css_class (comparison, "comparison");
  gtk_box_append (GTK_BOX (comparison), lists);
  gtk_box_append (GTK_BOX (comparison), GTK_WIDGET (page->plot));
  return comparison;
}

GtkWidget *
demo_scrolling_new (GtkWidget *panel_toggle)
{
  Page *page = g_new0 (Page, 1);

  page->inbox = gtk_string_list_new (NULL);
  page->plot = g_object_new (DEMO_TYPE_PLOT, NULL);
  for (guint s = 0; s < DEMO_PLOT_N_SERIES; s++)
    page->views[s] = demo_inbox_view_new (page->inbox);
  page->area = scroller_new (GTK_FX_TYPE_SCROLL_AREA, page->views[0]);
  page->window = scroller_new (GTK_TYPE_SCROLLED_WINDOW, page->views[1]);
  gtk_fx_scroll_area_set_can_refresh (GTK_FX_SCROLL_AREA (page->area), TRUE);
  g_signal_connect_swapped (page->area, "refresh", G_CALLBACK (start_fetch), page);

  GtkWidget *box =
      demo_folding_box_new (comparison_new (page), demo_panel_new (page->area, panel_toggle));

  g_object_set_data_full (G_OBJECT (box), "page", page, page_free);
  g_signal_connect (box, "map", G_CALLBACK (page_shown), page);
  g_signal_connect (box, "unmap", G_CALLBACK (page_hidden), page);
  return box;
}
