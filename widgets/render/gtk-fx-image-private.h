/* The picture of a widget, in a form that both painters can read.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/draw-list.h"
#include "gtk-fx-canvas-private.h"
#include "gtk-fx-pixels-private.h"

struct FxImage
{
  GskRenderNode *node; /* what it shows */
  FxVec size;          /* how much of that, from the origin */
  GtkFxCanvas canvas;  /* where its pixels lie in that; they end within one of the edges */

  GtkFxPixels pixels; /* none until first rendered */
  guint64 serial;     /* no other pixels have had it */
  GdkTexture *copy;   /* for GTK, or NULL */

  guint texture;             /* the GL painter's copy, or 0 */
  int stale_top, stale_foot; /* the rows that the copy lacks */
};

/* A node, which may be NULL, with `origin` moved to (0, 0). */
GskRenderNode *gtk_fx_shift_node (GskRenderNode *node, FxVec origin);

/* What a mapped child would draw, with `origin` in its parent moved to (0, 0), or NULL if that is
 * nothing. Only for the parent's snapshot. */
GskRenderNode *gtk_fx_snapshot_child_to_node (GtkWidget *child, FxVec origin);

/* Makes it blank. The GL painter's copy must have been released. */
void gtk_fx_image_reset (FxImage *image, FxVec size, GtkFxCanvas canvas);
void gtk_fx_image_clear (FxImage *image);

/* The pixels that must be rendered again for it to show a node, which may be NULL. */
FxRect gtk_fx_image_find_damage (const FxImage *image, GskRenderNode *node);

/* Unless the damage is empty this needs a renderer, and switches the current GL context. */
void
gtk_fx_image_update (FxImage *image, GskRenderNode *node, FxRect damage, GskRenderer *renderer);

/* Has GTK draw it, with its origin at that of the snapshot. */
void gtk_fx_image_snapshot (FxImage *image, GtkSnapshot *snapshot);

/* Where its pixels lie, in shares of its size. */
FxRect gtk_fx_image_get_crop (const FxImage *image);
