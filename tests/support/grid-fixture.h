/* A window of 800 x 600 that is filled by a grid in a scroll area. The grid has five columns of 160 px
 * with no gaps, and its items are plain colours, of which any number can be selected. Its bulge is
 * strong, so that what goes wrong in one shows. */
#pragma once

#include "harness.h"
#include "screen.h"

#define TILE 160
#define COLUMNS 5
#define N_ITEMS 100
#define NO_ITEM GTK_INVALID_LIST_POSITION

typedef struct
{
  GtkWindow *window;
  GtkFxDeformGrid *grid;
  GtkWidget *widget; /* the grid again */
  GtkAdjustment *down;
  GListStore *items;
  GtkSelectionModel *selection;

  GArray *activated;   /* positions */
  GPtrArray *failures; /* "POSITION: MESSAGE" */
} GridFixture;

typedef void (*GridTest) (GridFixture *fixture, gconstpointer data);

/* Every such test ends by proving that the grid was freed. */
void grid_add (const char *path, GridTest test);

/* The colour of an item that was at a position at first, and the reverse; -1 for any other colour. */
Rgb item_color (guint position);
int item_of_color (Rgb color);
GdkPaintable *color_new (Rgb color);

/* Replaces the items with one, which it takes. */
void grid_show_only (GridFixture *fixture, gpointer item);

/* Waits for the next layout, and for the pictures that it asks for. */
void grid_wait_for_pictures (GridFixture *fixture);

/* The tile that covers a point at rest. */
GtkWidget *grid_find_tile (GridFixture *fixture, double x, double y);
guint grid_count_tiles (GridFixture *fixture);
const char *tile_get_caption (GtkWidget *tile);

/* How far the deformer has moved a point. */
double grid_get_shift (GridFixture *fixture, double x, double y);

/* Such as "3 4 9". */
void grid_assert_selected (GridFixture *fixture, const char *expected);

/* A model of any length, whose items are made on demand. */
GListModel *endless_model_new (guint n_items, GObject *(*item_new) (guint position));
