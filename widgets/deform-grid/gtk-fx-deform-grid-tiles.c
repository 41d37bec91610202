/* The tiles that exist, and the making of one.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-deform-grid-private.h"

#include "common/gtk-fx-factory-private.h"

static guint create_tile_signal;

void
gtk_fx_deform_grid_tiles_class_init (GObjectClass *object_class)
{
  /**
   * GtkFxDeformGrid::create-tile:
   * @self: the grid
   * @item: (type GObject): an item of [property@DeformGrid:model]
   *
   * Asks for the application's own widget for an item, in place of its picture and caption.
   *
   * It is first emitted at layout, so a handler may be connected after the model is
   * set. A tile that is scrolled away is dropped, so keep its state in its item. The
   * first widget that a handler returns is used, and cut to the size of the tile. A
   * handler may change the items or remove the grid, but like any code that runs in
   * layout it must not add or resize other widgets.
   *
   * Returns: (transfer full) (nullable): a widget with no parent, floating or not, or
   *   `NULL` for the picture
   */
  create_tile_signal = gtk_fx_factory_signal_new ("create-tile", object_class);
}

/* The index of the first tile at or after a position. */
static guint
find_index (GtkFxDeformGrid *self, guint position)
{
  guint low = 0, high = self->tiles->len;

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (gtk_fx_deform_grid_nth_tile (self, middle)->position < position)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

GtkFxTile *
gtk_fx_deform_grid_find_tile (GtkFxDeformGrid *self, guint position)
{
  guint index = find_index (self, position);
  GtkFxTile *tile = index < self->tiles->len ? gtk_fx_deform_grid_nth_tile (self, index) : NULL;

  return tile && tile->position == position ? tile : NULL;
}

static void
read_item (GtkFxDeformGrid *self, GtkFxTile *tile)
{
  gtk_fx_tile_set_facts (tile, gtk_fx_item_read (&self->reader, tile->item, tile->custom));
}

static void
item_notified (GObject *item, GParamSpec *pspec, GtkFxTile *tile)
{
  GtkWidget *grid = gtk_widget_get_parent (GTK_WIDGET (tile));

  if (grid && gtk_fx_item_reader_uses (&GTK_FX_DEFORM_GRID (grid)->reader, item, pspec))
    {
      read_item (GTK_FX_DEFORM_GRID (grid), tile);
      gtk_widget_queue_allocate (grid);
    }
}

void
gtk_fx_deform_grid_reread_items (GtkFxDeformGrid *self)
{
  self->reader.warned = FALSE;
  self->facts_stale = TRUE;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static GtkWidget *
create_content (GtkFxDeformGrid *self, GObject *item, guint position)
{
  g_autoptr (GtkWidget) content = gtk_fx_factory_emit (self, create_tile_signal, item);

  if (!content || gtk_fx_factory_can_adopt (content))
    return g_steal_pointer (&content);

  if (!self->warned_of_tile)
    g_warning ("GtkFxDeformGrid::create-tile returned a window, or a widget that already has a "
               "parent, for item %u",
               position);
  self->warned_of_tile = TRUE;
  return NULL;
}

GtkFxTile *
gtk_fx_deform_grid_ensure_tile (GtkFxDeformGrid *self, guint position)
{
  GtkFxTile *found = gtk_fx_deform_grid_find_tile (self, position);
  guint generation = self->generation;

  if (found || position >= self->tiling.n_items)
    return found;

  g_autoptr (GObject) item = g_list_model_get_item (self->model, position);

  if (!item)
    return NULL;

  g_autoptr (GtkWidget) content = create_content (self, item, position);
  g_autoptr (GtkFxTile) tile = g_object_ref_sink (gtk_fx_tile_new (item, content));

  tile->position = position;
  read_item (self, tile);
  if (self->generation != generation)
    return NULL;

  guint index = find_index (self, position);

  /* The handler may have asked for the focus, which makes a tile too. */
  if (gtk_fx_deform_grid_find_tile (self, position))
    return gtk_fx_deform_grid_nth_tile (self, index);

  g_ptr_array_insert (self->tiles, (int) index, tile);
  g_signal_connect_object (item, "notify", G_CALLBACK (item_notified), tile, 0);
  gtk_fx_deform_grid_show_selection (self, tile);
  gtk_widget_insert_after (GTK_WIDGET (tile), GTK_WIDGET (self),
                           index > 0 ? GTK_WIDGET (gtk_fx_deform_grid_nth_tile (self, index - 1))
                                     : NULL);
  return self->generation == generation ? tile : NULL;
}

/* GTK may hold on to a tile that had the pointer or the focus, so its decoding is stopped here. */
void
gtk_fx_deform_grid_drop_tiles (GtkFxDeformGrid *self, GSList *tiles)
{
  for (GSList *link = tiles; link; link = link->next)
    {
      GtkFxTile *tile = link->data;

      gtk_fx_tile_clear_renditions (tile);
      g_signal_handlers_disconnect_by_func (tile->item, item_notified, tile);
      if (self->stage)
        gtk_fx_stage_forget (self->stage, tile);
    }
  g_slist_free_full (tiles, (GDestroyNotify) gtk_widget_unparent);
}

void
gtk_fx_deform_grid_keep_tiles (GtkFxDeformGrid *self, guint first, guint end)
{
  GtkWidget *focused = gtk_widget_get_focus_child (GTK_WIDGET (self));
  guint generation = self->generation;
  GSList *dropped = NULL;

  for (guint i = self->tiles->len; i-- > 0;)
    {
      GtkFxTile *tile = gtk_fx_deform_grid_nth_tile (self, i);

      if ((tile->position < first || tile->position >= end) && GTK_WIDGET (tile) != focused)
        dropped = g_slist_prepend (dropped, g_ptr_array_steal_index (self->tiles, i));
    }
  gtk_fx_deform_grid_drop_tiles (self, dropped);

  for (guint i = 0; self->facts_stale && i < self->tiles->len; i++)
    read_item (self, gtk_fx_deform_grid_nth_tile (self, i));
  self->facts_stale = FALSE;

  for (guint position = first; position < end && self->generation == generation; position++)
    gtk_fx_deform_grid_ensure_tile (self, position);
}
