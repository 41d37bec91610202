/* What the parts of GtkFxMorph share.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "common/gtk-fx-playback-private.h"
#include "common/gtk-fx-ticker-private.h"
#include "gtk-fx-morph.h"
#include "morph/morph.h"
#include "render/gtk-fx-stage-private.h"

#define GTK_FX_MORPH_DEFAULT_DURATION 1000
#define GTK_FX_MORPH_MAX_DURATION 3600000

typedef struct
{
  GtkWidget *owner;
  GdkPaintable *paintable;
  GskRenderNode *node; /* its last snapshot for the stage, at `size` */
  FxVec size;
} GtkFxMorphPicture;

struct _GtkFxMorph
{
  GtkWidget parent_instance;

  GtkFxMorphPicture pictures[2];
  GArray *pairs;
  guint duration;

  double progress;
  FxPlayback clock; /* from 0 to 1, before easing */
  GtkFxPlayback playback;

  GtkFxStage *stage; /* NULL once disposed */
  GtkFxTicker ticker;
  gboolean showing;
};

void gtk_fx_morph_view_class_init (GtkWidgetClass *widget_class);

/* Returns whether it is another one. */
gboolean gtk_fx_morph_use_picture (GtkFxMorph *self, guint index, GdkPaintable *paintable);

/* Shows the stage between the two pictures, and hides it at either. Not for layout. */
void gtk_fx_morph_update_stage (GtkFxMorph *self);
