/* A flow knows its book only as a host, which drives it from its own sync.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "gtk-fx-breaks-private.h"
#include "gtk-fx-page-view-private.h"
#include "gtk-fx-selector-private.h"
#include "text/paging.h"

#define GTK_FX_NOTHING_STALE G_MAXINT

typedef struct
{
  /* Follows a change of the pages. A sync comes after it. */
  void (*splice) (GtkWidget *book, FxPagingChange change);
  void (*sync) (GtkWidget *book);
  void (*turn_to) (GtkWidget *book, guint index);

  /* Another book has taken the flow. */
  void (*give_up) (GtkWidget *book);

  gboolean (*is_verso) (GtkWidget *book, guint index);
  gboolean (*turns_on_tap) (GtkWidget *book, FxVec point);
} GtkFxTextHostClass;

struct _GtkFxTextPage
{
  GObject parent_instance;

  GtkFxTextFlow *flow; /* NULL once it has left that */
  int start, end;
  gboolean is_guess;
};

struct _GtkFxTextFlow
{
  GObject parent_instance;

  GtkTextBuffer *buffer; /* as it was set; the galley has an empty one for NULL */
  GtkFxBreaks breaks;
  GtkFxGalley galley;
  int edit_at; /* of the edit that is under way */

  FxPaging paging;
  GPtrArray *items; /* NULL for each that has not been asked for */
  guint first_guess;
  int stale_from;
  gboolean is_publishing;
  guint count_source;

  int position;
  int top;        /* where its page started when the reader came there; -1 until that is known */
  gboolean seeks; /* the book is still to open there */
  int asked;      /* the offset whose page the application last asked for, or -1 */
  int open_start, open_end;

  GtkWidget *book;
  const GtkFxTextHostClass *host;
  GtkFxPageView *gauge; /* an empty page in that, which tells the size and the style */
  GPtrArray *views;     /* all the others */
  GtkFxSelector selector;

  double line_length;
  char *running_head;
  gboolean page_numbers;
  GMenuModel *extra_menu;

  int notified_position;
  gboolean notified_paginating;
};

static inline gboolean
gtk_fx_text_flow_is_set (GtkFxTextFlow *self)
{
  return self->galley.setting.contexts[0] != NULL;
}

static inline gboolean
gtk_fx_text_flow_is_guess (GtkFxTextFlow *self, guint index)
{
  return index < self->paging.pages->len && fx_paging_get_page (&self->paging, index).is_guess;
}

/* For a page that leaves its flow; it may be NULL. Gives up a reference. */
void gtk_fx_text_page_release (GtkFxTextPage *self);

void gtk_fx_text_flow_update_margins (GtkFxTextFlow *self);
void gtk_fx_text_flow_notify (GtkFxTextFlow *self);

/* The application's handlers run here. */
void gtk_fx_text_flow_activate_link (GtkFxTextFlow *self, const char *uri);

void gtk_fx_text_flow_watch_buffer (GtkFxTextFlow *self, GtkTextBuffer *buffer);
void gtk_fx_text_flow_release_buffer (GtkFxTextFlow *self);

/* Lines may differ from an offset on. The pages follow before the next event or frame. */
void gtk_fx_text_flow_invalidate (GtkFxTextFlow *self, int offset);

/* The same at once. Handlers run here. */
void gtk_fx_text_flow_catch_up (GtkFxTextFlow *self);

/* For a change of a range that moves no line. */
void gtk_fx_text_flow_recolor (GtkFxTextFlow *self, int start, int end);

/* The rest is for the host. */

/* Returns the gauge, for the host to put on a page that is never drawn. */
GtkWidget *
gtk_fx_text_flow_attach (GtkFxTextFlow *self, GtkWidget *book, const GtkFxTextHostClass *host);
void gtk_fx_text_flow_detach (GtkFxTextFlow *self);

/* Due when the gauge has been allocated. Returns whether a sync must follow. */
gboolean gtk_fx_text_flow_read_gauge (GtkFxTextFlow *self);

/* Each returns whether it has changed the pages, and handlers have run. The first makes guesses of those
 * that are stale, and the others fill a page if it is a guess. */
gboolean gtk_fx_text_flow_drop_stale_pages (GtkFxTextFlow *self);
gboolean gtk_fx_text_flow_fill_position (GtkFxTextFlow *self);
gboolean gtk_fx_text_flow_fill_page (GtkFxTextFlow *self, guint index);

/* Takes the reader's place from the current page, unless it is on that. Returns whether it has moved. */
gboolean gtk_fx_text_flow_follow (GtkFxTextFlow *self, guint page);

void gtk_fx_text_flow_set_open_pages (GtkFxTextFlow *self, guint first, guint last);
