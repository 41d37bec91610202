/* The model, and what stays in place when it changes.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-deform-grid-private.h"

#include "common/gtk-fx-items-private.h"

/* A run of items whose length changes by more than this share was filtered, and not just reloaded. */
#define LEAST_FILTERING 0.1

/* What GListModel::items-changed said. */
typedef struct
{
  guint position, removed, added;
  gboolean is_new_model;
  guint n_tiles; /* that there were before */
} Splice;

/* Where an item is now, or what has taken its place. That may be past the end. */
static guint
map_position (Splice splice, guint position)
{
  if (position == GTK_FX_NO_ITEM || position < splice.position)
    return position;
  if (position - splice.position >= splice.removed)
    return position - splice.removed + splice.added;

  double ratio = (double) splice.added / splice.removed;

  if (fabs (ratio - 1) > LEAST_FILTERING)
    return splice.position + (guint) (ratio * (position - splice.position));
  return MIN (position, splice.position + splice.added);
}

static gboolean
is_removed (Splice splice, guint position)
{
  return position >= splice.position && position - splice.position < splice.removed;
}

static int
compare_positions (gconstpointer a, gconstpointer b)
{
  guint first = (*(GtkFxTile **) a)->position, second = (*(GtkFxTile **) b)->position;

  return (first > second) - (first < second);
}

typedef struct
{
  GtkFxDeformGrid *grid;
  GSList *lost;
  GHashTable *by_item;
} Search;

static GtkFxSearch
put_back (GObject *item, guint position, gpointer data)
{
  Search *search = data;
  GtkFxTile *tile = g_hash_table_lookup (search->by_item, item);

  if (!tile)
    return GTK_FX_SEARCH_ON;

  g_hash_table_remove (search->by_item, item);
  search->lost = g_slist_remove (search->lost, tile);
  tile->position = position;
  g_ptr_array_add (search->grid->tiles, tile);
  if (!search->lost)
    return GTK_FX_SEARCH_DONE;
  return tile->in_view
                 && !g_slist_find (search->lost,
                                   gtk_widget_get_focus_child (GTK_WIDGET (search->grid)))
             ? GTK_FX_SEARCH_NEARBY
             : GTK_FX_SEARCH_ON;
}

/* Puts back the tiles whose items were added again, and returns the rest. */
static GSList *
find_again (GtkFxDeformGrid *self, Splice splice, GSList *lost)
{
  g_autoptr (GHashTable) by_item = g_hash_table_new (NULL, NULL);
  Search search = { self, lost, by_item };

  for (GSList *link = lost; link; link = link->next)
    g_hash_table_insert (by_item, ((GtkFxTile *) link->data)->item, link->data);
  gtk_fx_model_search (self->model, splice.position, splice.added,
                       map_position (splice, ((GtkFxTile *) g_slist_last (lost)->data)->position),
                       put_back, &search);

  g_ptr_array_sort (self->tiles, compare_positions);
  for (guint i = 0; i < self->tiles->len; i++)
    gtk_widget_insert_after (GTK_WIDGET (gtk_fx_deform_grid_nth_tile (self, i)), GTK_WIDGET (self),
                             i > 0 ? GTK_WIDGET (gtk_fx_deform_grid_nth_tile (self, i - 1)) : NULL);
  return search.lost;
}

/* Returns the tiles whose items are gone. */
static GSList *
move_tiles (GtkFxDeformGrid *self, Splice splice)
{
  GSList *lost = NULL;

  for (guint i = self->tiles->len; i-- > 0;)
    {
      GtkFxTile *tile = gtk_fx_deform_grid_nth_tile (self, i);

      tile->n_columns = 0;
      tile->old_position = tile->position;
      if (is_removed (splice, tile->position))
        lost = g_slist_prepend (lost, g_ptr_array_steal_index (self->tiles, i));
      else
        tile->position = map_position (splice, tile->position);
    }
  return lost && !splice.is_new_model ? find_again (self, splice, lost) : lost;
}

/* Where an item in view is now; or the next one that was found again; or one that was just before. */
static guint
follow (GtkFxDeformGrid *self, Splice splice, guint position)
{
  guint found = map_position (splice, position), reach = splice.n_tiles;
  double least = INFINITY;

  for (guint i = 0; i < self->tiles->len && is_removed (splice, position); i++)
    {
      GtkFxTile *tile = gtk_fx_deform_grid_nth_tile (self, i);
      double onward = (double) tile->old_position - position;
      double cost = onward >= 0 ? onward : reach - onward;

      if (is_removed (splice, tile->old_position) && fabs (onward) <= reach && cost < least)
        {
          least = cost;
          found = tile->position;
        }
    }
  return found;
}

/* A grid at its very top stays there. */
static void
move_places (GtkFxDeformGrid *self, Splice splice)
{
  guint last = MAX (self->tiling.n_items, 1) - 1;
  gboolean was_empty = self->tiling.n_items == splice.added && splice.removed == 0;

  if (self->anchor > 0 || self->anchor_offset > 0)
    self->anchor = MIN (follow (self, splice, self->anchor), last);
  self->cursor = was_empty ? 0 : MIN (follow (self, splice, self->cursor), last);
  self->range_start = was_empty ? 0 : MIN (map_position (splice, self->range_start), last);
  self->to_reveal = map_position (splice, self->to_reveal);
  self->pressed =
      is_removed (splice, self->pressed) ? GTK_FX_NO_ITEM : map_position (splice, self->pressed);
}

static void
show_selection (GtkFxDeformGrid *self)
{
  for (guint i = 0; i < self->tiles->len; i++)
    gtk_fx_deform_grid_show_selection (self, gtk_fx_deform_grid_nth_tile (self, i));
}

static gboolean
is_wholly_in_view (GtkFxDeformGrid *self, GtkWidget *tile)
{
  FxRect rect = gtk_fx_deform_grid_get_tile_rect (self, GTK_FX_TILE (tile)->laid_position);
  double top = rect.origin.y - self->host.overhang;

  return !self->scrolled && GTK_FX_TILE (tile)->in_view && top >= 0
         && top + rect.size.y <= (self->host.widget ? self->host.height : self->height);
}

/* The focus moves before its tile goes, or GTK would send it elsewhere in the window. */
static void
apply_splice (GtkFxDeformGrid *self, Splice splice)
{
  g_autoptr (GtkWidget) widget = g_object_ref (GTK_WIDGET (self));
  GtkWidget *focused = gtk_widget_get_focus_child (widget);
  gboolean shows_focus = GTK_FX_IS_TILE (focused) && is_wholly_in_view (self, focused);

  gtk_fx_deform_grid_drop_anchor (self);
  if (splice.removed > 0 || splice.position < self->tiling.n_items)
    gtk_fx_deform_grid_end_band (self);
  splice.n_tiles = self->tiles->len;
  self->generation++;
  self->tiling.n_items += splice.added - splice.removed;

  GSList *lost = move_tiles (self, splice);
  gboolean loses_focus = g_slist_find (lost, focused) != NULL;

  move_places (self, splice);
  for (GSList *link = lost; link; link = link->next)
    gtk_fx_deform_grid_forget_picture (self, link->data);
  show_selection (self);
  if (shows_focus && self->to_reveal == GTK_FX_NO_ITEM
      && (self->anchor > 0 || self->anchor_offset > 0 || loses_focus))
    self->to_reveal = self->cursor;
  if (loses_focus)
    gtk_fx_deform_grid_focus_item (self, self->cursor);
  gtk_fx_deform_grid_drop_tiles (self, lost);

  gtk_widget_queue_resize (widget);
  gtk_fx_driver_wake (&self->driver);
  gtk_fx_deform_grid_update_hovered (self);
  gtk_fx_deform_grid_update_loading (self);
  gtk_fx_deform_grid_queue_notify (self);
}

static void
items_changed (GtkFxDeformGrid *self, guint position, guint removed, guint added)
{
  apply_splice (self, (Splice){ position, removed, added });
}

void
gtk_fx_deform_grid_release_model (GtkFxDeformGrid *self)
{
  g_autoptr (GListModel) model = g_steal_pointer (&self->model);
  GSList *tiles = NULL;

  if (model)
    g_signal_handlers_disconnect_by_data (model, self);
  self->generation++;
  self->tiling.n_items = 0;
  while (self->tiles->len > 0)
    tiles = g_slist_prepend (tiles, g_ptr_array_steal_index (self->tiles, self->tiles->len - 1));
  gtk_fx_deform_grid_drop_tiles (self, tiles);
}

/**
 * gtk_fx_deform_grid_set_model:
 * @self: a grid
 * @model: (nullable): the model
 *
 * Sets the items, and scrolls to the first.
 */
void
gtk_fx_deform_grid_set_model (GtkFxDeformGrid *self, GListModel *model)
{
  g_return_if_fail (GTK_FX_IS_DEFORM_GRID (self));
  g_return_if_fail (model == NULL || G_IS_LIST_MODEL (model));

  if (self->model == model)
    return;

  guint n_before = self->tiling.n_items;

  g_object_freeze_notify (G_OBJECT (self));
  if (self->model)
    g_signal_handlers_disconnect_by_data (self->model, self);
  g_set_object (&self->model, model);
  if (model)
    g_signal_connect_swapped (model, "items-changed", G_CALLBACK (items_changed), self);
  if (GTK_IS_SELECTION_MODEL (model))
    g_signal_connect_swapped (model, "selection-changed", G_CALLBACK (show_selection), self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_MULTI_SELECTABLE,
                                  GTK_IS_MULTI_SELECTION (model), -1);

  self->reader.warned = self->warned_of_tile = self->anchor_stale = FALSE;
  self->anchor = self->cursor = self->range_start = 0;
  self->anchor_offset = 0;
  self->to_reveal = GTK_FX_NO_ITEM;
  gtk_fx_cache_remove_all (&self->failures);
  apply_splice (self, (Splice){ 0, n_before, model ? g_list_model_get_n_items (model) : 0, TRUE });

  g_object_notify (G_OBJECT (self), "model");
  g_object_thaw_notify (G_OBJECT (self));
}
