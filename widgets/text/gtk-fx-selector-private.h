/* The reader's selection and links, by mouse, finger and keys. It belongs to the flow, since it runs across
 * pages that come and go. The selection itself is the buffer's.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "gtk-fx-page-view-private.h"

typedef enum
{
  GTK_FX_UNIT_CHARACTER,
  GTK_FX_UNIT_WORD,
  GTK_FX_UNIT_PARAGRAPH,
} GtkFxTextUnit;

typedef struct
{
  /* A drag. Points are on the surface. */
  gboolean is_down, has_moved, is_lifted;
  GdkEventSequence *sequence;
  FxVec press, pointer;
  FxVec reach; /* from a finger on a handle to its line */
  GtkFxTextUnit unit;
  int anchor_start, anchor_end;
  guint dwell_source;

  gboolean has_handles, has_caret;
  GtkEventController *keys; /* on the book */
  GdkClipboard *primary;
} GtkFxSelector;

void gtk_fx_selector_attach (GtkFxTextFlow *flow);
void gtk_fx_selector_detach (GtkFxTextFlow *flow);
void gtk_fx_selector_add_view (GtkFxPageView *view);

/* Ends any drag. */
void gtk_fx_selector_stop (GtkFxTextFlow *flow);

/* Follows a change of the selection. */
void gtk_fx_selector_show (GtkFxTextFlow *flow);

/* Draws the handles and the caret. */
void gtk_fx_selector_snapshot (GtkFxPageView *view, GtkSnapshot *snapshot);

/* The offset of the selection's other end if a handle is at a point, and the way from there to its line;
 * or -1. */
int gtk_fx_selector_find_handle (GtkFxPageView *view, FxVec point, FxVec *reach);

/* The application's handlers run in these. */
void gtk_fx_selector_select (GtkFxTextFlow *flow, int anchor, int cursor);
gboolean gtk_fx_selector_follow_link (GtkFxTextFlow *flow, int offset);
void gtk_fx_selector_copy (GtkFxTextFlow *flow);

/* The two ends are equal if nothing is selected. */
void gtk_fx_selector_get_ends (GtkFxTextFlow *flow, int *anchor, int *cursor);

/* NULL unless a link is at the offset, which may be -1. */
const char *gtk_fx_selector_get_uri (GtkFxTextFlow *flow, int offset);

void gtk_fx_selector_install_actions (GtkWidgetClass *widget_class);

/* One that is not modal leaves the handles within reach. */
void gtk_fx_selector_pop_up_menu (GtkFxPageView *view, FxRect at, gboolean is_modal);
void gtk_fx_selector_hide_menus (GtkFxTextFlow *flow);

GtkEventController *gtk_fx_selector_keys_new (GtkFxTextFlow *flow);
