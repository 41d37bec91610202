/* What the parts of GtkFxTransitionBin share.
 *
 * Of the two pictures, the *sheet* is the one that moves, and the other lies under it.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "common/gtk-fx-ticker-private.h"
#include "deform/tessellation.h"
#include "deformers/gtk-fx-deformer-private.h"
#include "gtk-fx-transition-bin.h"
#include "render/gtk-fx-stage-private.h"

/* What was on the screen, as the bin lay then. */
typedef struct
{
  gboolean exists;
  GskRenderNode *node; /* may be NULL */
  FxRect rect;
  gboolean is_composed; /* it must be made one texture before it is drawn again */
} GtkFxStill;

struct _GtkFxTransitionBin
{
  GtkWidget parent_instance;

  GtkWidget *child;
  GtkFxTransition transition;
  GtkFxDeformer *deformer;
  guint duration;
  gboolean has_origin;
  FxRect origin;

  gboolean running, forward;
  gboolean is_new; /* it has had no frame */
  double progress;
  int heading;  /* 1 or -1, or 0 while it is held */
  guint n_owed; /* of `done` */
  gboolean notified_running;
  double notified_progress;
  GtkFxTicker ticker;

  GtkFxStill shown;     /* in the last frame */
  GtkFxStill old;       /* while it runs */
  GskRenderNode *fresh; /* what the child last drew then; it stays once that is cancelled */
  gboolean is_cancelled;

  FxVec old_place;   /* of the bin in its window */
  FxVec old_shift;   /* from there to here */
  FxVec placed_size; /* for which that was found */

  FxRect frame;      /* takes in both pictures */
  FxRect band;       /* of that, which the stage covers */
  GtkFxStage *stage; /* NULL once disposed */
  FxTessellation tessellation;
  FxDrawList scratch;
};

/* Whether the old picture is the sheet, and how far that has gone from lying flat, from 0 to 1. */
gboolean gtk_fx_transition_bin_moves_old (GtkFxTransitionBin *self);
double gtk_fx_transition_bin_get_gone (GtkFxTransitionBin *self);

void gtk_fx_transition_bin_view_class_init (GtkWidgetClass *widget_class);

/* Takes the last frame for the old picture. */
void gtk_fx_transition_bin_view_begin (GtkFxTransitionBin *self);
void gtk_fx_transition_bin_view_end (GtkFxTransitionBin *self);

/* Each transition's way with the sheet. */

/* For layout: the part of the bin that is drawn on the stage, which may be empty. */
FxRect gtk_fx_transition_bin_lay_out_sheet (GtkFxTransitionBin *self);

typedef struct
{
  GskRenderNode *sheet, *under; /* each may be NULL */
  gboolean is_backed;           /* the sheet has what is behind the bin, or something as opaque */
  FxColor paper;
} GtkFxLayers;

void gtk_fx_transition_bin_snapshot_layers (GtkFxTransitionBin *self,
                                            const GtkFxLayers *layers,
                                            GtkSnapshot *snapshot);

/* The backgrounds behind a rectangle of a widget, and their color in the middle. NULL if other widgets are. */
GskRenderNode *gtk_fx_find_backing (GtkWidget *widget, FxRect rect, FxColor *color);
