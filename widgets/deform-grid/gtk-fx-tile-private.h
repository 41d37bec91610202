/* One cell of a grid: a picture and its caption, or the application's widget, under a highlight.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"
#include "gtk-fx-item-private.h"
#include "pictures/gtk-fx-decode-queue-private.h"

#define GTK_FX_TYPE_TILE (gtk_fx_tile_get_type ())
G_DECLARE_FINAL_TYPE (GtkFxTile, gtk_fx_tile, GTK_FX, TILE, GtkWidget)

/* A tile's file at one resolution. */
typedef struct
{
  GdkTexture *texture; /* NULL until it is first decoded */
  GtkFxDecodeJob *job; /* NULL while none runs */
  GtkFxRoom room;      /* of the job, or else of the texture */
} GtkFxRendition;

struct _GtkFxTile
{
  GtkWidget parent_instance;

  GObject *item;
  guint position;
  guint old_position; /* before the last change of the items */
  guint n_columns;    /* as told to screen readers; 0 when that is out of date */
  GtkFxItemFacts facts;

  gboolean custom;
  GtkWidget *content, *highlight;
  GtkWidget *caption, *placeholder; /* NULL until needed */

  GtkFxRendition plain, sharp; /* the second only while the tile is magnified */
  gboolean in_view;
  FxVec shift; /* of its allocation, from where it lies at rest */
};

/* `content` is the application's widget, or NULL for a picture. */
GtkFxTile *gtk_fx_tile_new (GObject *item, GtkWidget *content);

/* Takes the facts. The renditions stay if the file is the same. */
void gtk_fx_tile_set_facts (GtkFxTile *self, GtkFxItemFacts facts);

/* Due after a change to a rendition. */
void gtk_fx_tile_update_picture (GtkFxTile *self);

void gtk_fx_tile_show_failure (GtkFxTile *self, const GError *error);
void gtk_fx_tile_set_fit (GtkFxTile *self, GtkContentFit fit);
void gtk_fx_tile_set_selected (GtkFxTile *self, gboolean selected);

/* Tells screen readers its name, row and column. */
void gtk_fx_tile_describe (GtkFxTile *self, guint n_columns);

void gtk_fx_rendition_clear (GtkFxRendition *rendition);
void gtk_fx_tile_clear_renditions (GtkFxTile *self);
