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

/* Tiles within this many px of the viewport exist too: a spring can pull them in, and their pictures
 * are ready when they scroll in. */
#define MARGIN 160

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

  tiling.n_items = MIN (tiling.n_items, NATURAL_TILES * fx_tiling_count_columns (&tiling));
  *minimum = self->tile_size;
  *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                 ? natural_width
                 : MAX (*minimum, (int) fx_tiling_get_height (&tiling));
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
  guint index = self->wall.tiles->len > 0 ? position - fx_wall_tile (&self->wall, 0)->id : 0;
  const FxWallTile *tile = self->steering.bent && index < self->wall.tiles->len
                               ? fx_wall_tile (&self->wall, index)
                               : NULL;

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
  tile->in_view =
      fx_rect_is_in_view (gtk_fx_deform_grid_get_tile_rect (self, tile->position), view);
  gtk_fx_tile_set_fit (tile, self->content_fit);
  gtk_fx_tile_describe (tile, fx_tiling_count_columns (&self->tiling));
  steer_tile (self, tile);
  gtk_fx_deform_grid_recall_picture (self, tile);
}

static void
allocate_tile (GtkFxDeformGrid *self, GtkFxTile *tile)
{
  GtkWidget *widget = GTK_WIDGET (tile);
  FxRect rect = gtk_fx_deform_grid_get_tile_rect (self, tile->position);
  FxVec corner = fx_vec_add (rect.origin, tile->shift);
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

/* The first item of a row of the mesh. */
static guint
get_row_start (GtkFxDeformGrid *self, guint row)
{
  return (guint) MIN ((self->mesh.first_row + row) * fx_tiling_count_columns (&self->tiling),
                      self->tiling.n_items);
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  g_autoptr (GtkFxDeformGrid) self = g_object_ref (GTK_FX_DEFORM_GRID (widget));
  FxRect view = gtk_fx_deform_grid_get_view (self);
  guint first = 0, end = 0;

  was_resize_queued (self);
  self->unfinished = TRUE;
  for (guint tries = 0; tries < MOST_TRIES && self->unfinished && self->stage; tries++)
    {
      guint generation = self->generation;

      gtk_fx_deform_grid_drop_anchor (self);
      self->tiling = get_tiling (self, width);
      gtk_fx_deform_grid_update_scrolling (self);
      fx_tiling_build_mesh (&self->tiling, self->top, height, MARGIN - view.origin.y, &self->mesh);
      first = get_row_start (self, 0);
      end = get_row_start (self, fx_mesh_count_lines (&self->mesh, 1) - 1);

      /* A handler that makes a tile may change the items, or scroll. */
      guint to_reveal = self->to_reveal;

      gtk_fx_deform_grid_keep_tiles (self, first, end);
      self->unfinished =
          self->generation != generation || self->scrolled || self->to_reveal != to_reveal;
    }
  if (!self->stage)
    return;

  describe (self);
  gtk_fx_deform_grid_build_wall (self, first, MIN (end, self->tiling.n_items));
  gtk_fx_steering_update (&self->steering, self->driver.showing);
  gtk_fx_deform_grid_update_hovered (self);
  for (guint i = 0; i < self->tiles->len; i++)
    prepare_tile (self, gtk_fx_deform_grid_nth_tile (self, i), view);
  for (guint i = 0; i < self->tiles->len; i++)
    allocate_tile (self, gtk_fx_deform_grid_nth_tile (self, i));
  if (was_resize_queued (self))
    gtk_fx_relayout_queue (&self->relayout);
  self->allocated = TRUE;
  gtk_fx_deform_grid_queue_notify (self);
}

/* A scroller with classic scrollbars tries several widths, and only the last one counts. */
static void
after_layout (GtkFxDeformGrid *self)
{
  if (!self->allocated)
    return;

  self->allocated = FALSE;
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
  const FxWallTile *tile = fx_wall_pick (&self->wall, point);

  if (!tile)
    return FALSE;

  *part = tile->id;
  *rest = fx_wall_unmap (&self->wall, tile, point);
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
        allocate_tile (self, tile);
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
