/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include "gtk-fx-ticker-private.h"
#include "gtk-page-flip.h"
#include "page/book.h"
#include "render/gtk-fx-stage-private.h"
#include "velocity.h"

typedef enum
{
  GTK_PAGE_FLIP_DRAG_NONE,
  GTK_PAGE_FLIP_DRAG_PRESSED, /* too short yet to tell what it means */
  GTK_PAGE_FLIP_DRAG_CLAIMED,
} GtkPageFlipDragState;

typedef struct
{
  GtkGesture *gesture;
  GtkPageFlipDragState state;
  FxVec press;
  FxVelocity velocity;
  gboolean hovering;
  FxVec hover;
} GtkPageFlipInput;

/* The properties that follow from the book, as last notified. */
typedef struct
{
  guint page, n_pages;
  gboolean turning;
  double progress;
} GtkPageFlipNotified;

struct _GtkPageFlip
{
  GtkWidget parent_instance;

  FxBook book;
  GPtrArray *sheets; /* one for each page, owned as children */
  GPtrArray *staged; /* the sheets that are child-visible */
  GtkFxStage *stage; /* NULL once disposed */
  GtkFxTicker ticker;
  GtkPageFlipInput input;

  GtkFxTurnStyle turn_style;
  guint duration;
  double curl_radius, shadow_opacity;
  gboolean interactive;
  GtkPageFlipNotified notified;

  gboolean capture_ahead; /* in the next frame */
  gboolean syncing, sync_again;

  /* From a .ui file, waiting for its children. */
  guint built_page;
  double built_progress;
};

/* Brings the children, the stage, the clock and the properties in line with the book. Handlers run
 * here and may do anything, so it is the last step of whatever calls it. */
void gtk_page_flip_sync (GtkPageFlip *self);

/* Warns when there is no such page. */
gboolean gtk_page_flip_check_index (GtkPageFlip *self, guint index);

void gtk_page_flip_properties_class_init (GObjectClass *object_class);
void gtk_page_flip_properties_init (GtkPageFlip *self);
void gtk_page_flip_properties_notify (GtkPageFlip *self);

/* A sync must follow. */
void gtk_page_flip_remove_at (GtkPageFlip *self, guint index);
void gtk_page_flip_pages_buildable_init (GtkBuildableIface *iface);

void gtk_page_flip_view_class_init (GtkWidgetClass *widget_class);
void gtk_page_flip_view_update (GtkPageFlip *self);
void gtk_page_flip_view_drop_sheet (GtkPageFlip *self, GtkWidget *sheet);

void gtk_page_flip_input_init (GtkPageFlip *self);
/* Forgets the pointer, and lets a dragged leaf fall back. A sync must follow. */
void gtk_page_flip_input_reset (GtkPageFlip *self);
/* 1 or -1 when a pointer is where it could pick up the next or the previous page. */
int gtk_page_flip_input_get_edge (GtkPageFlip *self);
