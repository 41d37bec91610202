/* The grid's size, and the allocation of its tiles.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-deform-grid-private.h"

#include "common/gtk-fx-compat-private.h"

/* In px: how far from its place a tile can be drawn, and still count as there. */
#define NEAR_ENOUGH 8

/* The natural size is at most this many tiles each way. */
#define NATURAL_TILES 4

/* A handler that changes the items whenever a tile is made gets this many layouts in a frame. */
#define MOST_TRIES 8

static FxTiling
get_tiling (GtkFxDeformGrid *self, int width)
{
  return (FxTiling){ width,
                     self->tile_size,
                     self->spacing,
                     self->pattern == GTK_FX_GRID_PATTERN_IRREGULAR,
                     gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL,
                     self->tiling.n_items };
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  GTK_FX_DEFORM_GRID (widget)->asked_for_mode = TRUE;
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* Since the last call. GTK has no getter, but a resize empties its cache of the request mode. */
static gboolean
was_resize_queued (GtkFxDeformGrid *self)
{
  self->asked_for_mode = FALSE;
  gtk_widget_get_request_mode (GTK_WIDGET (self));
  return self->asked_for_mode;
}

static void
measure (GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  GtkFxDeformGrid *self = GTK_FX_DEFORM_GRID (widget);
  int columns = (int) CLAMP (self->tiling.n_items, 1, NATURAL_TILES);
  int natural_width = columns * (self->tile_size + self->spacing) - self->spacing;
  FxTiling tiling = get_tiling (self, for_size >= 0 ? for_size : natural_width);

  *minimum = self->tile_size;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *natural = natural_width;
  else if (gtk_fx_deform_grid_find_host (self))
    {
      *natural = MAX (*minimum, gtk_fx_deform_grid_get_hosted_height (&tiling));
      *minimum = for_size >= 0 ? *natural : *minimum;
    }
  else
    {
      tiling.n_items = MIN (tiling.n_items, NATURAL_TILES * fx_tiling_count_columns (&tiling));
      *natural = MAX (*minimum, (int) fx_tiling_get_height (&tiling));
    }
}

/* Tiles come and go in layout, which must not change how the grid expands. */
static void
compute_expand (GtkWidget *widget, gboolean *hexpand, gboolean *vexpand)
{
  *hexpand = *vexpand = FALSE;
}

/* Only the tile that is drawn under the pointer takes it. */
static gboolean
is_drawn_in_place (GtkFxDeformGrid *self, guint position)
{
  const FxWallTile *tile =
      self->steering.bent ? gtk_fx_deform_grid_find_drawn (self, position) : NULL;

  return !tile
         || fx_vec_distance (tile->bounds.origin, tile->frame.origin)
                    + fx_vec_distance (tile->bounds.size, tile->frame.size)
                < NEAR_ENOUGH;
}

/* With no pointer to aim by, gtk_widget_pick () finds only the tiles that are in their places. */
static void
steer_tile (GtkFxDeformGrid *self, GtkFxTile *tile)
{
  const GtkFxAim *aim = &self->steering.aim;
  gboolean aimed = aim->has_part && aim->part == tile->position;

  tile->shift = aimed ? aim->shift : (FxVec){ 0 };
  gtk_widget_set_can_target (GTK_WIDGET (tile),
                             aim->has_pointer ? aimed : is_drawn_in_place (self, tile->position));
}

static void
prepare_tile (GtkFxDeformGrid *self, GtkFxTile *tile, FxRect view)
{
  tile->laid_position = tile->position;
  tile->in_view =
      fx_rect_is_in_view (gtk_fx_deform_grid_get_tile_rect (self, tile->position), view);
  gtk_fx_tile_set_fit (tile, self->content_fit);
  gtk_fx_tile_describe (tile, fx_tiling_count_columns (&self->tiling));
  steer_tile (self, tile);
  gtk_fx_deform_grid_recall_picture (self, tile);
}

void
gtk_fx_deform_grid_allocate_tile (GtkFxDeformGrid *self, GtkFxTile *tile)
{
  GtkWidget *widget = GTK_WIDGET (tile);
  FxRect rect = gtk_fx_deform_grid_get_tile_rect (self, tile->position);
  FxVec corner = gtk_fx_deform_grid_to_widget (self, fx_vec_add (rect.origin, tile->shift));
  int least[2];

  for (GtkOrientation axis = 0; axis < 2; axis++)
    gtk_widget_measure (widget, axis, -1, &least[axis], NULL, NULL, NULL);
  gtk_fx_compat_allocate (
      widget, (FxRect){ corner, { MAX (rect.size.x, least[0]), MAX (rect.size.y, least[1]) } }, -1);
}

static void
describe (GtkFxDeformGrid *self)
{
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_ROW_COUNT,
                                  (int) MIN (fx_tiling_count_rows (&self->tiling), G_MAXINT),
                                  GTK_ACCESSIBLE_RELATION_COL_COUNT,
                                  (int) fx_tiling_count_columns (&self->tiling), -1);
}

/* The first item of a row that is in the mesh, or of the nearest that is. */
static guint
get_row_start (GtkFxDeformGrid *self, gint64 row)
{
  row = CLAMP (row, self->mesh.first_row,
               self->mesh.first_row + fx_mesh_count_lines (&self->mesh, 1) - 1);
  return (guint) MIN (row * fx_tiling_count_columns (&self->tiling), self->tiling.n_items);
}

/* A host may show only a part of the viewport, or none. */
static void
find_items_near_view (GtkFxDeformGrid *self, guint *first, guint *end)
{
  double low = self->top + self->host.overhang - GTK_FX_GRID_MARGIN;
  double high = low + self->host.height + 2 * GTK_FX_GRID_MARGIN;
  gboolean is_hosted = self->host.widget != NULL;

  *first = get_row_start (self, is_hosted ? fx_tiling_find_row (&self->tiling, low) : 0);
  *end = get_row_start (self, !is_hosted ? G_MAXINT64
                              : high < 0 ? 0
                                         : fx_tiling_find_row (&self->tiling, high) + 1);
}

/* Applications give the grid their menus, and cannot do this for it. */
static void
present_popovers (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_POPOVER (child) && gtk_widget_get_visible (child))
      gtk_popover_present (GTK_POPOVER (child));
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  g_autoptr (GtkFxDeformGrid) self = g_object_ref (GTK_FX_DEFORM_GRID (widget));
  double last_height = self->height;
  guint first = 0, end = 0;

  was_resize_queued (self);
  gtk_fx_deform_grid_size_viewport (self);
  self->unfinished = TRUE;
  for (guint tries = 0; tries < MOST_TRIES && self->unfinished && self->stage; tries++)
    {
      guint generation = self->generation;
      FxTiling tiling = get_tiling (self, width);

      gtk_fx_deform_grid_hold_place (self, &tiling, last_height);
      self->tiling = tiling;
      gtk_fx_deform_grid_update_scrolling (self);
      fx_tiling_build_mesh (
          &self->tiling, self->top, self->height,
          GTK_FX_GRID_MARGIN
              - (self->host.widget ? 0 : gtk_fx_deform_grid_get_view (self).origin.y),
          &self->mesh);
      find_items_near_view (self, &first, &end);

      /* A handler that makes a tile may change the items or the adjustment, or scroll. */
      guint to_reveal = self->to_reveal;
      const GtkAdjustment *down = self->adjustments[GTK_ORIENTATION_VERTICAL];

      gtk_fx_deform_grid_keep_tiles (self, first, end);
      self->unfinished = self->generation != generation || self->scrolled
                         || self->to_reveal != to_reveal
                         || self->adjustments[GTK_ORIENTATION_VERTICAL] != down;
    }
  if (!self->stage)
    return;

  FxRect view = gtk_fx_deform_grid_get_view (self);

  describe (self);
  gtk_fx_deform_grid_build_wall (self, first, MIN (end, self->tiling.n_items));
  gtk_fx_steering_update (&self->steering, self->driver.showing);
  gtk_fx_deform_grid_update_hovered (self);
  for (guint i = 0; i < self->tiles->len; i++)
    prepare_tile (self, gtk_fx_deform_grid_nth_tile (self, i), view);
  for (guint i = 0; i < self->tiles->len; i++)
    gtk_fx_deform_grid_allocate_tile (self, gtk_fx_deform_grid_nth_tile (self, i));
  gtk_fx_deform_grid_allocate_band (self);
  present_popovers (widget);
  if (was_resize_queued (self))
    gtk_fx_relayout_queue (&self->relayout);
  self->allocated = TRUE;
  gtk_fx_deform_grid_queue_notify (self);
}

/* A scroller with classic scrollbars tries several widths, and only the last one counts. */
static void
after_layout (GtkFxDeformGrid *self)
{
  g_autoptr (GtkFxDeformGrid) held = g_object_ref (self);
  gboolean was_allocated = self->allocated;

  if (gtk_fx_relayout_must_wait (GTK_WIDGET (self)))
    return;

  self->allocated = FALSE;
  gtk_fx_deform_grid_meet_host (held);
  if (!was_allocated || !self->stage)
    return;

  gtk_fx_deform_grid_settle_scrolling (self);
  gtk_fx_deform_grid_request_pictures (self);
  gtk_fx_deform_grid_queue_notify (self);
}

void
gtk_fx_deform_grid_layout_set_mapped (GtkFxDeformGrid *self, gboolean mapped)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self));

  self->allocated = FALSE;
  if (mapped)
    {
      g_signal_connect_object (clock, "layout", G_CALLBACK (after_layout), self,
                               G_CONNECT_SWAPPED | G_CONNECT_AFTER);
      gtk_widget_queue_allocate (GTK_WIDGET (self));
    }
  else
    {
      g_signal_handlers_disconnect_by_func (clock, after_layout, self);
      gtk_fx_steering_stop (&self->steering);
    }
}

static gboolean
locate (GtkWidget *widget, FxVec point, guint *part, FxVec *rest)
{
  GtkFxDeformGrid *self = GTK_FX_DEFORM_GRID (widget);
  FxVec seen = gtk_fx_deform_grid_from_widget (self, point);
  const FxWallTile *tile = fx_wall_pick (&self->wall, seen);

  if (!tile)
    return FALSE;

  *part = tile->id;
  *rest = gtk_fx_deform_grid_to_widget (self, fx_wall_unmap (&self->wall, tile, seen));
  return TRUE;
}

/* A tile that the last layout has not seen waits for the next. */
static void
aimed (GtkWidget *widget)
{
  GtkFxDeformGrid *self = GTK_FX_DEFORM_GRID (widget);

  for (guint i = 0; i < self->tiles->len; i++)
    {
      GtkFxTile *tile = gtk_fx_deform_grid_nth_tile (self, i);
      FxVec before = tile->shift;

      steer_tile (self, tile);
      if (!fx_vec_equal (before, tile->shift) && tile->n_columns > 0)
        gtk_fx_deform_grid_allocate_tile (self, tile);
    }
}

void
gtk_fx_deform_grid_layout_init (GtkFxDeformGrid *self)
{
  static const GtkFxSteeringHooks hooks = { locate, aimed };

  gtk_fx_steering_init (&self->steering, GTK_WIDGET (self), &hooks);
}

void
gtk_fx_deform_grid_layout_class_init (GtkWidgetClass *widget_class)
{
  widget_class->get_request_mode = get_request_mode;
  widget_class->measure = measure;
  widget_class->compute_expand = compute_expand;
  widget_class->size_allocate = size_allocate;
}
