/* Trails that stay, each in its own look, as one picture that GTK draws.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/draw-list.h"
#include "render/gtk-fx-canvas-private.h"

#include <gtk/gtk.h>

typedef struct
{
  GArray *segments;
  FxColor colors[2];
  GskRenderNode *texture; /* may be NULL */
  FxVec texture_size;
} GtkFxInkStroke;

typedef struct
{
  GArray *strokes; /* kept, to be painted again at another size or scale */

  GskRenderNode *picture; /* a texture of the first `n_painted`, or NULL */
  guint n_painted;
  GtkFxCanvas canvas;
} GtkFxInk;

void gtk_fx_ink_init (GtkFxInk *ink);
void gtk_fx_ink_clear (GtkFxInk *ink);

/* Takes the segments, and a reference to the texture. */
void gtk_fx_ink_add (GtkFxInk *ink, GtkFxInkStroke stroke);
void gtk_fx_ink_erase (GtkFxInk *ink);

void gtk_fx_ink_snapshot (GtkFxInk *ink, GtkWidget *owner, GtkSnapshot *snapshot);
