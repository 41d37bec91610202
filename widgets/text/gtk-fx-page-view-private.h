/* The widget for a page of a flow: its column, and the running head and the number in its margins. Points
 * are the widget's.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "gtk-fx-column-private.h"
#include "gtk-fx-text-flow.h"

#define GTK_FX_TYPE_PAGE_VIEW (gtk_fx_page_view_get_type ())
G_DECLARE_FINAL_TYPE (GtkFxPageView, gtk_fx_page_view, GTK_FX, PAGE_VIEW, GtkWidget)

struct _GtkFxPageView
{
  GtkWidget parent_instance;

  GtkFxTextFlow *flow; /* NULL for a gauge, and for a page that had left its flow */
  GtkFxTextPage *page;

  GtkFxColumn *column; /* NULL before the first layout */
  gboolean needs_colors;
  FxVec origin; /* of the column */
  double scale;

  GtkWidget *text; /* what a screen reader reads, and the keyboard focuses; it is never drawn */
  GtkWidget *head, *number;
  GtkWidget *selection, *link; /* for their styles */
  GPtrArray *pictures;
  GtkWidget *menu;        /* NULL until it is needed */
  GtkWidget *menu_holder; /* has no padding, which versions of GTK differ on counting */
};

GtkFxPageView *gtk_fx_page_view_new (GtkFxTextPage *page);
GtkFxPageView *gtk_fx_page_view_new_gauge (void);

/* These two are for a gauge. The second is the least width in which a line is worth reading. */
GtkFxSetting
gtk_fx_page_view_get_setting (GtkFxPageView *self, GtkTextBuffer *buffer, double line_length);
int gtk_fx_page_view_get_readable_width (GtkFxPageView *self);

void gtk_fx_page_view_update_margins (GtkFxPageView *self);
void gtk_fx_page_view_recolor (GtkFxPageView *self, int start, int end);

/* Whether its column shows the flow's text as that is now. */
gboolean gtk_fx_page_view_is_current (GtkFxPageView *self);

/* The open page that is nearest to a point of the book, and that point on it; or NULL. */
GtkFxPageView *gtk_fx_page_view_find_near (GtkFxTextFlow *flow, FxVec in_book, FxVec *point);

/* The open page that holds an offset, or ends there; or NULL. */
GtkFxPageView *gtk_fx_page_view_find_open (GtkFxTextFlow *flow, int offset);

/* The rest is for one that is current. */

/* The nearest place between characters. */
int gtk_fx_page_view_get_offset_at (GtkFxPageView *self, FxVec point);

/* -1 if there is none. */
int gtk_fx_page_view_get_character_at (GtkFxPageView *self, FxVec point);

/* Whether a point lies beside, above or below the column. */
gboolean gtk_fx_page_view_is_blank (GtkFxPageView *self, FxVec point);

/* The width is negative from right to left. */
FxRect gtk_fx_page_view_get_character_box (GtkFxPageView *self, int offset);
