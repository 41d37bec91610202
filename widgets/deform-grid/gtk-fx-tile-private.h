/* One cell of a grid: a picture and its caption, or the application's widget, under a highlight.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"
#include "pictures/gtk-fx-item-private.h"
#include "pictures/gtk-fx-photo-private.h"

#define GTK_FX_TYPE_TILE (gtk_fx_tile_get_type ())
G_DECLARE_FINAL_TYPE (GtkFxTile, gtk_fx_tile, GTK_FX, TILE, GtkWidget)

struct _GtkFxTile
{
  GtkWidget parent_instance;

  GObject *item;
  guint position;
  guint old_position;  /* before the last change of the items */
  guint laid_position; /* in the last layout */
  guint n_columns;     /* as told to screen readers; 0 when that is out of date */
  GtkFxItemFacts facts;

  gboolean custom;
  gboolean is_bound; /* its content is recycled, and shows the item */
  GtkWidget *content, *highlight;
  GtkWidget *caption, *placeholder, *overlay; /* NULL until needed */

  /* That of its file, whose second slot is for while it is magnified; or the item's own; or NULL. */
  GtkFxPhoto *photo;
  gboolean has_failed;
  gboolean in_view;
  FxVec shift; /* of its allocation, from where it lies at rest */
};

/* `content` is the application's widget, or NULL for a picture. */
GtkFxTile *gtk_fx_tile_new (GObject *item, GtkWidget *content);

void gtk_fx_tile_set_overlay (GtkFxTile *self, GtkWidget *overlay);

/* Takes the facts. The photo stays if the file is the same. It emits `photo-changed` when that has. */
void gtk_fx_tile_set_facts (GtkFxTile *self, GtkFxItemFacts facts);
void gtk_fx_tile_drop_photo (GtkFxTile *self);

/* Shows what the photo now has. */
void gtk_fx_tile_update_picture (GtkFxTile *self);

/* NULL takes the failure away. */
void gtk_fx_tile_show_failure (GtkFxTile *self, const GError *error);
void gtk_fx_tile_set_fit (GtkFxTile *self, GtkContentFit fit);
void gtk_fx_tile_set_selected (GtkFxTile *self, gboolean selected);

/* Tells screen readers its name, row and column. */
void gtk_fx_tile_describe (GtkFxTile *self, guint n_columns);

/* A picture of its content as it is now, at a size. */
GdkPaintable *gtk_fx_tile_take_still (GtkFxTile *self, FxVec size);
