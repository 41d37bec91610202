/* A GtkGridView that lays out a scene's window as a GtkFxDeformGrid does: 8 columns of squares. */
#pragma once

#include <gtk/gtk.h>

/* In a GtkScrolledWindow. The items are textures or files, and it takes the model. */
GtkWidget *stock_grid_new (GListModel *items);
