/* What the parts of GtkFxDeformGrid share.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "common/gtk-fx-relayout-private.h"
#include "deform/wall.h"
#include "deformers/gtk-fx-driver-private.h"
#include "grid/tiling.h"
#include "gtk-fx-deform-grid.h"
#include "gtk-fx-tile-private.h"
#include "input/gtk-fx-steering-private.h"
#include "pictures/gtk-fx-cache-private.h"
#include "render/gtk-fx-stage-private.h"

#define GTK_FX_GRID_MIN_TILE_SIZE 32
#define GTK_FX_GRID_DEFAULT_TILE_SIZE 160
#define GTK_FX_GRID_MAX_TILE_SIZE 1024
#define GTK_FX_GRID_DEFAULT_SPACING 4
#define GTK_FX_GRID_MAX_SPACING 256

/* The tile in the middle of the bulge is drawn at this many times the resolution. */
#define GTK_FX_GRID_SHARP_ZOOM 2

#define GTK_FX_NO_ITEM GTK_INVALID_LIST_POSITION

/* In px: tiles this near to the view exist too. A spring can pull them in, and their pictures are ready
 * when they scroll in. */
#define GTK_FX_GRID_MARGIN 160

/* A grid that is further inside a scroller is as high as its tiles. Its viewport is then a part of it,
 * which follows the scroller's. */
typedef struct
{
  GtkWidget *widget; /* the scrollable ancestor, as of the last layout; NULL for none */
  double start;      /* of the viewport in the grid */
  double overhang;   /* from there to the top of the host's view */
  double height;     /* of that view */
  double top;        /* the grid's, when the two were last in step */
} GtkFxGridHost;

/* A rectangle that is being dragged out to select. */
typedef struct
{
  GtkGesture *gesture; /* NULL unless it is enabled */
  GtkWidget *widget;   /* NULL unless there is one */
  FxVec start;         /* in the content */
  FxVec pointer;       /* in the host's view, or else the viewport */
  FxRect rect;         /* in the content, as it last selected */
  GtkBitset *before, *inside;
  GdkModifierType modifiers;
  guint tick;
  gint64 last_time;    /* of the press, and then of each frame */
  gboolean has_waited; /* for a drag source */
} GtkFxGridBand;

struct _GtkFxDeformGrid
{
  GtkWidget parent_instance;

  GListModel *model;
  GtkFxItemReader reader;
  int tile_size, spacing;
  GtkContentFit content_fit;
  GtkFxGridPattern pattern;
  gboolean single_click_activate;

  GPtrArray *tiles;     /* by position: those of the mesh, and the one with the focus */
  GPtrArray *spares;    /* widgets from `setup-tile` that show no item */
  guint generation;     /* of the items; a handler may change them at any call */
  gboolean facts_stale; /* the items are to be read again */
  gboolean allocated;   /* in this frame */
  gboolean unfinished;  /* the items kept changing or scrolling in the last layout */
  gboolean warned_of_tile;
  gboolean asked_for_mode; /* GTK had no size request in its cache */
  GtkFxRelayout relayout;

  FxTiling tiling; /* as last laid out, but with the number of items up to date */
  FxMesh mesh;
  double top;    /* of the viewport in the content, in whole px */
  double height; /* of the viewport */
  GtkFxGridHost host;

  GtkAdjustment *adjustments[2];
  gboolean is_scrolled; /* it has been given its vertical adjustment */
  GtkScrollablePolicy policies[2];
  guint anchor;           /* an item in the top row, which stays there through changes */
  double anchor_offset;   /* px of that row that are scrolled away */
  gboolean anchor_stale;  /* the adjustment has moved since */
  gboolean anchor_missed; /* the last allocation scrolled elsewhere */
  gboolean scrolled;      /* since the last layout */
  guint to_reveal;

  GtkFxCache failures; /* that have been reported, by the key of a file */
  gboolean loading, notified_loading;

  GtkFxStage *stage; /* NULL once disposed */
  GtkFxDriver driver;
  GtkWidget *scroller; /* while it is mapped in one that says how it moves */
  FxWall wall;         /* its ids are positions */
  guint magnified;
  GtkFxSteering steering; /* so are its parts */

  gboolean pointing, touching;
  FxVec pointer, finger;
  guint hovered, notified_hovered;
  guint selected_by_hover;
  gboolean just_entered;
  guint showing_source; /* while decoded pictures wait to be shown */
  guint pressed;
  gboolean is_second_press; /* of a double click on one item */
  FxVec press_point;
  GtkFxGridBand band;

  guint cursor; /* the item that has the focus, or would get it */
  guint notified_focused;
  guint range_start;       /* where a selection with Shift begins */
  gboolean keyboard_leads; /* a key moved the focus after the pointer last moved */
};

/* Notifies `hovered`, `focused` and `loading` if they have changed. Layout may only queue that. */
void gtk_fx_deform_grid_notify (GtkFxDeformGrid *self);
void gtk_fx_deform_grid_queue_notify (GtkFxDeformGrid *self);

/* Model. */

void gtk_fx_deform_grid_release_model (GtkFxDeformGrid *self);

/* Tiles. Making or removing one runs the application's code. */

void gtk_fx_deform_grid_tiles_class_init (GObjectClass *object_class);
GtkFxTile *gtk_fx_deform_grid_find_tile (GtkFxDeformGrid *self, guint position);

/* NULL if the items changed meanwhile, or there is no such item. */
GtkFxTile *gtk_fx_deform_grid_ensure_tile (GtkFxDeformGrid *self, guint position);

/* Leaves only the tiles from `first` up to `end`. It stops if the items change meanwhile. */
void gtk_fx_deform_grid_keep_tiles (GtkFxDeformGrid *self, guint first, guint end);

/* For tiles that have left the array. It takes the list. */
void gtk_fx_deform_grid_drop_tiles (GtkFxDeformGrid *self, GSList *tiles);

void gtk_fx_deform_grid_reread_items (GtkFxDeformGrid *self);

static inline GtkFxTile *
gtk_fx_deform_grid_nth_tile (GtkFxDeformGrid *self, guint index)
{
  return g_ptr_array_index (self->tiles, index);
}

/* Layout. */

void gtk_fx_deform_grid_layout_class_init (GtkWidgetClass *widget_class);
void gtk_fx_deform_grid_layout_init (GtkFxDeformGrid *self);
void gtk_fx_deform_grid_layout_set_mapped (GtkFxDeformGrid *self, gboolean mapped);
void gtk_fx_deform_grid_allocate_tile (GtkFxDeformGrid *self, GtkFxTile *tile);

/* The host. Unless it is said otherwise, every point in the grid's parts is in the viewport. */

GtkWidget *gtk_fx_deform_grid_find_host (GtkFxDeformGrid *self);

/* The height to ask for in a host. */
int gtk_fx_deform_grid_get_hosted_height (const FxTiling *tiling);

/* For layout: sets the viewport's height, and then, once `top` is known, its place. */
void gtk_fx_deform_grid_size_viewport (GtkFxDeformGrid *self);
void gtk_fx_deform_grid_place_viewport (GtkFxDeformGrid *self);

/* After any layout of the window: scrolls the host where the grid has gone, or else follows it. */
void gtk_fx_deform_grid_meet_host (GtkFxDeformGrid *self);

static inline FxVec
gtk_fx_deform_grid_to_widget (const GtkFxDeformGrid *self, FxVec point)
{
  return (FxVec){ point.x, point.y + self->host.start };
}

static inline FxVec
gtk_fx_deform_grid_from_widget (const GtkFxDeformGrid *self, FxVec point)
{
  return (FxVec){ point.x, point.y - self->host.start };
}

/* Scrolling. */

/* An item's tile at rest, in the viewport. */
FxRect gtk_fx_deform_grid_get_tile_rect (GtkFxDeformGrid *self, guint position);

/* All that can be seen, which takes in any CSS padding. */
FxRect gtk_fx_deform_grid_get_view (GtkFxDeformGrid *self);

/* Returns whether it is another one. */
gboolean gtk_fx_deform_grid_set_adjustment (GtkFxDeformGrid *self,
                                            GtkOrientation axis,
                                            GtkAdjustment *adjustment);
void gtk_fx_deform_grid_release_adjustments (GtkFxDeformGrid *self);

/* Takes the place from the adjustment. Due before the tiling changes. */
void gtk_fx_deform_grid_drop_anchor (GtkFxDeformGrid *self);

/* The same, and if the layout will be another, it keeps the item with the focus or a selected one. */
void
gtk_fx_deform_grid_hold_place (GtkFxDeformGrid *self, const FxTiling *next, double last_height);

/* The nearest top of a view of some height that shows all of an item, or its top. */
double gtk_fx_deform_grid_reveal (GtkFxDeformGrid *self, double top, double height, guint position);

/* Sets the adjustments and `top` for a new tiling. */
void gtk_fx_deform_grid_update_scrolling (GtkFxDeformGrid *self);

/* Takes the place of the last allocation for good. */
void gtk_fx_deform_grid_settle_scrolling (GtkFxDeformGrid *self);

/* Pictures. */

void gtk_fx_deform_grid_pictures_class_init (GObjectClass *object_class);
void gtk_fx_deform_grid_pictures_init (GtkFxDeformGrid *self);

/* Shows a tile what is remembered of its file. */
void gtk_fx_deform_grid_recall_picture (GtkFxDeformGrid *self, GtkFxTile *tile);

/* Starts, ranks and stops the decoding for every tile. */
void gtk_fx_deform_grid_request_pictures (GtkFxDeformGrid *self);
void gtk_fx_deform_grid_update_loading (GtkFxDeformGrid *self);
void gtk_fx_deform_grid_photo_changed (GtkFxDeformGrid *self, GtkFxTile *tile);

/* For a tile whose item has gone, since a file that is put in anew has often been saved again. */
void gtk_fx_deform_grid_forget_picture (GtkFxDeformGrid *self, GtkFxTile *tile);

/* Selection. */

void gtk_fx_deform_grid_selection_class_init (GtkWidgetClass *widget_class);
void gtk_fx_deform_grid_show_selection (GtkFxDeformGrid *self, GtkFxTile *tile);

/* As a click does: Control toggles, and Shift extends. */
void gtk_fx_deform_grid_select (GtkFxDeformGrid *self, guint position, GdkModifierType modifiers);
void gtk_fx_deform_grid_activate (GtkFxDeformGrid *self, guint position);

/* The rubber band. */

void gtk_fx_deform_grid_enable_band (GtkFxDeformGrid *self, gboolean enable);
void gtk_fx_deform_grid_end_band (GtkFxDeformGrid *self);
void gtk_fx_deform_grid_allocate_band (GtkFxDeformGrid *self);

/* Input. */

void gtk_fx_deform_grid_pointer_init (GtkFxDeformGrid *self);
void gtk_fx_deform_grid_update_hovered (GtkFxDeformGrid *self);

void gtk_fx_deform_grid_keys_class_init (GtkWidgetClass *widget_class);
void gtk_fx_deform_grid_keys_init (GtkFxDeformGrid *self);
gboolean gtk_fx_deform_grid_focus_item (GtkFxDeformGrid *self, guint position);

/* View. */

void gtk_fx_deform_grid_view_class_init (GtkWidgetClass *widget_class);
void gtk_fx_deform_grid_view_init (GtkFxDeformGrid *self);
void gtk_fx_deform_grid_view_set_mapped (GtkFxDeformGrid *self, gboolean mapped);
void gtk_fx_deform_grid_view_dispose (GtkFxDeformGrid *self);

/* An item's tile as it is drawn; NULL if the last layout has none. */
const FxWallTile *gtk_fx_deform_grid_find_drawn (GtkFxDeformGrid *self, guint position);

/* For layout: bends the items from `first` up to `end`, and lays the stage around those that move. */
void gtk_fx_deform_grid_build_wall (GtkFxDeformGrid *self, guint first, guint end);
