/* Where a widget's effect is drawn: a GL area or software pixels, over what can be seen of it.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/draw-list.h"

#include <gtk/gtk.h>

typedef struct GtkFxStage GtkFxStage;

typedef enum
{
  GTK_FX_STAGE_IDLE,    /* after a short rest it costs nothing */
  GTK_FX_STAGE_READY,   /* the same, but an effect is near, so the painter is set up */
  GTK_FX_STAGE_SHOWING, /* the stage is drawn in place of the children */
} GtkFxStageMode;

/* `kinds` has the bit 1 << kind for each kind of operation that it will be given. */
GtkFxStage *gtk_fx_stage_new (GtkWidget *owner, guint kinds);
void gtk_fx_stage_free (GtkFxStage *stage);

/* Only a mapped owner can leave IDLE. This maps a widget, so it is not for layout or snapshot. */
void gtk_fx_stage_set_mode (GtkFxStage *stage, GtkFxStageMode mode);

/* Does a slice of what READY does at once. Returns FALSE if nothing was left. */
gboolean gtk_fx_stage_warm_up (GtkFxStage *stage);

/* Makes pictures outlast a rest, for an owner that forgets them itself. */
void gtk_fx_stage_keep_pictures (GtkFxStage *stage);

/* Frees the picture of a child or a key, if there is one. Due before a child is unparented. */
void gtk_fx_stage_forget (GtkFxStage *stage, gpointer key);

/* For the owner's size_allocate, or later in layout. `bounds` is the part of the owner that the stage
 * covers, in whole pixels. The draw list's origin is at its corner. Only what is in sight is drawn,
 * and the owner is allocated again when that changes. */
void gtk_fx_stage_allocate (GtkFxStage *stage, FxRect bounds);
FxRect gtk_fx_stage_get_bounds (const GtkFxStage *stage);

/* The rest is for the owner's snapshot. */

/* Returns an empty list to fill, or NULL when nothing of the stage can be seen. */
FxDrawList *gtk_fx_stage_begin_frame (GtkFxStage *stage);

/* The size of a device pixel, in px. */
double gtk_fx_stage_get_pixel (const GtkFxStage *stage);

/* The picture of a mapped and allocated child within a rectangle of the owner, rendered again only
 * where it has changed. While the stage shows, a child that keeps changing is rendered now and then. */
FxImage *gtk_fx_stage_capture (GtkFxStage *stage, GtkWidget *child, FxRect rect);

/* The share of its picture that this would render. */
double gtk_fx_stage_get_staleness (GtkFxStage *stage, GtkWidget *child, FxRect rect);

/* The same two for what the owner has drawn of any children, which may be NULL. */
FxImage *
gtk_fx_stage_capture_drawing (GtkFxStage *stage, gpointer key, GskRenderNode *drawing, FxRect rect);
double gtk_fx_stage_get_drawing_staleness (GtkFxStage *stage,
                                           gpointer key,
                                           GskRenderNode *drawing,
                                           FxRect rect);

/* The last one that was taken, or NULL. */
FxImage *gtk_fx_stage_get_picture (GtkFxStage *stage, gpointer child);

/* The picture of any node, which may be NULL, from the origin to a size in whole px. */
FxImage *
gtk_fx_stage_capture_node (GtkFxStage *stage, gpointer key, GskRenderNode *node, FxVec size);

/* The same for patches alone, which share one texture, at a multiple of the stage's resolution. */
FxImage *gtk_fx_stage_capture_patch (GtkFxStage *stage, GtkWidget *child, FxRect rect, double zoom);

/* Paints the list, if there was one. Returns the µs spent on first captures. */
gint64 gtk_fx_stage_end_frame (GtkFxStage *stage, GtkSnapshot *snapshot);
