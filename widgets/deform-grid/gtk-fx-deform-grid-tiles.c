/* The tiles that exist, and the making of one.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-deform-grid-private.h"

#include "common/gtk-fx-compat-private.h"
#include "common/gtk-fx-factory-private.h"

static guint create_tile_signal, create_overlay_signal;
static guint setup_tile_signal, bind_tile_signal, unbind_tile_signal;

static guint
binding_signal_new (const char *name, GObjectClass *object_class)
{
  return g_signal_new (name, G_OBJECT_CLASS_TYPE (object_class), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                       NULL, G_TYPE_NONE, 2, GTK_TYPE_WIDGET, G_TYPE_OBJECT);
}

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
  create_tile_signal = gtk_fx_factory_signal_new ("create-tile", object_class, 1);

  /**
   * GtkFxDeformGrid::create-overlay:
   * @self: the grid
   * @item: (type GObject): an item of [property@DeformGrid:model]
   *
   * Asks for a widget to lay over the grid's own picture of an item, such as a badge.
   *
   * It gets the whole tile, so place it by its alignment and margins. Otherwise it is
   * treated as the widget from [signal@DeformGrid::create-tile] is.
   *
   * Returns: (transfer full) (nullable): a widget with no parent, or `NULL` for none
   *
   * Since: 0.2
   */
  create_overlay_signal = gtk_fx_factory_signal_new ("create-overlay", object_class, 1);

  /**
   * GtkFxDeformGrid::setup-tile:
   * @self: the grid
   *
   * Asks for a widget that will show one item after another, in place of the picture.
   *
   * It is emitted when a tile is needed, [signal@DeformGrid::create-tile] has given none,
   * and no earlier widget is free.
   *
   * Returns: (transfer full) (nullable): a widget with no parent, or `NULL` for the picture
   *
   * Since: 0.2
   */
  setup_tile_signal = gtk_fx_factory_signal_new ("setup-tile", object_class, 0);

  /**
   * GtkFxDeformGrid::bind-tile:
   * @self: the grid
   * @widget: a widget from [signal@DeformGrid::setup-tile]
   * @item: (type GObject): the item that it is to show
   *
   * Emitted before the widget is put in the grid.
   *
   * Since: 0.2
   */
  bind_tile_signal = binding_signal_new ("bind-tile", object_class);

  /**
   * GtkFxDeformGrid::unbind-tile:
   * @self: the grid
   * @widget: a widget from [signal@DeformGrid::setup-tile]
   * @item: (type GObject): the item that it has shown
   *
   * Emitted once for each [signal@DeformGrid::bind-tile], after the widget has left the grid.
   *
   * Since: 0.2
   */
  unbind_tile_signal = binding_signal_new ("unbind-tile", object_class);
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
ask_for_widget (GtkFxDeformGrid *self, guint signal, GObject *item, guint position)
{
  g_autoptr (GtkWidget) widget = gtk_fx_factory_emit (self, signal, item);

  if (!widget || gtk_fx_factory_can_adopt (widget))
    return g_steal_pointer (&widget);

  if (!self->warned_of_tile)
    g_warning ("GtkFxDeformGrid::%s returned a window, or a widget that already has a parent, for "
               "item %u",
               g_signal_name (signal), position);
  self->warned_of_tile = TRUE;
  return NULL;
}

static GtkFxTile *
make_tile (GtkFxDeformGrid *self, GObject *item, guint position)
{
  g_autoptr (GtkWidget) content = ask_for_widget (self, create_tile_signal, item, position);
  gboolean is_recycled = !content;

  if (!content)
    content = self->spares->len > 0 ? g_ptr_array_steal_index (self->spares, self->spares->len - 1)
                                    : ask_for_widget (self, setup_tile_signal, NULL, position);

  GtkFxTile *tile = g_object_ref_sink (gtk_fx_tile_new (item, content));
  g_autoptr (GtkWidget) overlay =
      content ? NULL : ask_for_widget (self, create_overlay_signal, item, position);

  tile->position = position;
  tile->is_bound = content && is_recycled;
  if (tile->is_bound)
    gtk_fx_factory_tell (self, bind_tile_signal, content, item);
  if (overlay)
    gtk_fx_tile_set_overlay (tile, overlay);
  read_item (self, tile);
  return tile;
}

/* For a tile that is not in the grid. */
static void
unbind (GtkFxDeformGrid *self, GtkFxTile *tile)
{
  if (!tile->is_bound)
    return;

  g_autoptr (GtkWidget) content = g_object_ref (g_steal_pointer (&tile->content));

  tile->is_bound = FALSE;
  gtk_widget_unparent (content);
  gtk_fx_factory_tell (self, unbind_tile_signal, content, tile->item);
  if (self->stage && gtk_fx_factory_can_adopt (content))
    g_ptr_array_add (self->spares, g_steal_pointer (&content));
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

  g_autoptr (GtkFxTile) tile = make_tile (self, item, position);

  /* A handler may have asked for the focus, which makes a tile too. */
  if (self->generation != generation || gtk_fx_deform_grid_find_tile (self, position))
    {
      unbind (self, tile);
      return self->generation == generation ? gtk_fx_deform_grid_find_tile (self, position) : NULL;
    }

  guint index = find_index (self, position);

  g_ptr_array_insert (self->tiles, (int) index, tile);
  g_signal_connect_object (item, "notify", G_CALLBACK (item_notified), tile, 0);
  g_signal_connect_swapped (tile, "photo-changed", G_CALLBACK (gtk_fx_deform_grid_photo_changed),
                            self);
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

      gtk_fx_tile_drop_photo (g_object_ref (tile));
      g_signal_handlers_disconnect_by_func (tile->item, item_notified, tile);
      if (self->stage)
        gtk_fx_stage_forget (self->stage, tile);
    }
  for (GSList *link = tiles; link; link = link->next)
    {
      gtk_fx_compat_close_popovers (link->data);
      gtk_widget_unparent (link->data);
    }
  for (GSList *link = tiles; link; link = link->next)
    unbind (self, link->data);
  g_slist_free_full (tiles, g_object_unref);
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
