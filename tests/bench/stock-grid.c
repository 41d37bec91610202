#include "stock-grid.h"

#define COLUMNS 8
#define TILE 154

static void
bind_item (GtkListItemFactory *factory, GtkListItem *row)
{
  gpointer item = gtk_list_item_get_item (row);
  GtkWidget *picture =
      G_IS_FILE (item) ? gtk_picture_new_for_file (item) : gtk_picture_new_for_paintable (item);

  gtk_picture_set_content_fit (GTK_PICTURE (picture), GTK_CONTENT_FIT_COVER);
  gtk_widget_set_size_request (picture, TILE, TILE);
  gtk_list_item_set_child (row, picture);
}

GtkWidget *
stock_grid_new (GListModel *items)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "bind", G_CALLBACK (bind_item), NULL);

  GtkWidget *grid = gtk_grid_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (items)), factory);

  g_object_set (grid, "min-columns", COLUMNS, "max-columns", COLUMNS, NULL);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", grid, NULL);
}
