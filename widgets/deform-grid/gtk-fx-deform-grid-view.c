/* The frames of a grid: it drives the deformer, and draws the tiles that are bent through the
 * stage. GTK draws those that only slant from their pictures, and the rest as usual.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-deform-grid-private.h"

#include "input/gtk-fx-contender-private.h"
#include "render/gtk-fx-image-private.h"

/* Below this a tile keeps its resolution, so that the first frame of a bulge looks like rest. */
#define LEAST_MAGNIFICATION 1.1

/* In px: a clear one on each side of a tile. */
#define LEAST_SMOOTHING_GAP 2

/* A tile that is flying by may stray as far as it goes in this many seconds, up to this many px. */
#define BLUR_TIME 0.004
#define MOST_STRAY 2

/* A tile at the top or the bottom of the viewport swells from that side, and so stays in view. At the
 * wall's own edge the deformer sees to that. */
static FxVec
aim_at_tile (GtkFxDeformGrid *self, guint position)
{
  FxRect rect = gtk_fx_deform_grid_get_tile_rect (self, position);
  double height = self->height, half = rect.size.y / 2;
  double above = self->top > 0 ? rect.origin.y : half;
  double below = self->top + height < fx_tiling_get_height (&self->tiling)
                     ? height - rect.origin.y - rect.size.y
                     : half;

  return fx_rect_at (
      rect,
      (FxVec){ 0.5, 0.5 + 0.49 * (fx_clamp (above / half, 0, 1) - fx_clamp (below / half, 0, 1)) });
}

static gboolean
find_aim (GtkWidget *widget, FxVec *aim)
{
  GtkFxDeformGrid *self = GTK_FX_DEFORM_GRID (widget);
  gboolean focused = self->keyboard_leads && gtk_widget_get_focus_child (GTK_WIDGET (self));

  *aim = self->touching ? self->finger : focused ? aim_at_tile (self, self->cursor) : self->pointer;
  return (self->touching || focused || self->pointing) && !self->band.widget;
}

static FxVec
get_velocity (GtkWidget *widget)
{
  GtkFxContender *scroller = gtk_fx_contender_of (GTK_FX_DEFORM_GRID (widget)->scroller);

  return scroller ? scroller->klass->get_coasting (scroller->widget) : (FxVec){ 0 };
}

/* A bounce changes no adjustment, so the grid would not be laid out and woken. */
static void
scroller_changed (GtkFxDeformGrid *self)
{
  if (fx_vec_length (get_velocity (GTK_WIDGET (self))) > 0)
    gtk_fx_driver_wake (&self->driver);
}

static void
step (GtkWidget *widget, double seconds)
{
  gtk_fx_driver_step (&GTK_FX_DEFORM_GRID (widget)->driver, seconds);
}

/* GTK does not smooth slanted edges, so the gap round a picture must. Cairo is slow to slant one. */
static gboolean
get_slant (GtkFxDeformGrid *self, const FxWallTile *tile, FxAffine *map)
{
  double tolerance = fx_clamp (BLUR_TIME * fx_vec_length (get_velocity (GTK_WIDGET (self))),
                               FX_WALL_TOLERANCE / 2, MOST_STRAY);

  return self->spacing >= LEAST_SMOOTHING_GAP
         && !GSK_IS_CAIRO_RENDERER (
             gtk_native_get_renderer (gtk_widget_get_native (GTK_WIDGET (self))))
         && fx_wall_get_slant (&self->wall, tile, tolerance, map);
}

static gboolean
is_staged (GtkFxDeformGrid *self, const FxWallTile *tile, FxRect view)
{
  return tile->moved && fx_rect_is_in_view (tile->bounds, view)
         && !get_slant (self, tile, &(FxAffine){ 0 });
}

static gboolean
is_magnified (const FxWallTile *tile)
{
  return fx_vec_length (tile->bounds.size) > LEAST_MAGNIFICATION * fx_vec_length (tile->frame.size);
}

/* It stays the same across a gap. */
static void
update_magnified (GtkFxDeformGrid *self)
{
  const FxStimulus *stimulus =
      self->driver.showing ? &gtk_fx_driver_get_core (&self->driver)->stimulus : NULL;
  const FxWallTile *tile =
      stimulus && stimulus->hovering ? fx_wall_pick (&self->wall, stimulus->pointer) : NULL;

  if (tile || !stimulus)
    self->magnified = tile && is_magnified (tile) ? tile->id : GTK_FX_NO_ITEM;
}

void
gtk_fx_deform_grid_build_wall (GtkFxDeformGrid *self, guint first, guint end)
{
  FxVec size = { self->tiling.width, self->height };
  FxRect view = gtk_fx_deform_grid_get_view (self), bounds = { 0 };

  gtk_fx_driver_set_shape (&self->driver, size, &self->mesh);
  fx_wall_reset (&self->wall);
  for (guint position = first; position < end; position++)
    {
      FxRect body = gtk_fx_deform_grid_get_tile_rect (self, position);

      fx_wall_add (&self->wall, gtk_fx_driver_get_shown (&self->driver),
                   fx_tiling_get_cell (&self->tiling, &self->mesh, position),
                   (FxWallTile){ position, fx_tiling_add_gaps (&self->tiling, body), body });

      const FxWallTile *tile = fx_wall_tile (&self->wall, position - first);

      if (is_staged (self, tile, view))
        bounds = fx_rect_join (bounds, tile->bounds);
    }
  bounds = fx_rect_get_pixels (bounds, view);
  gtk_fx_stage_allocate (
      self->stage, (FxRect){ gtk_fx_deform_grid_to_widget (self, bounds.origin), bounds.size });
  update_magnified (self);
}

const FxWallTile *
gtk_fx_deform_grid_find_drawn (GtkFxDeformGrid *self, guint position)
{
  guint index = self->wall.tiles->len > 0 ? position - fx_wall_tile (&self->wall, 0)->id : 0;

  return index < self->wall.tiles->len ? fx_wall_tile (&self->wall, index) : NULL;
}

/* It goes by the last layout, which is what the user sees. */
static const FxWallTile *
find_in_view (GtkFxDeformGrid *self, guint position)
{
  GtkFxTile *tile = gtk_fx_deform_grid_find_tile (self, position);
  const FxWallTile *drawn = tile && gtk_widget_get_mapped (GTK_WIDGET (tile))
                                    && gtk_widget_get_width (GTK_WIDGET (tile)) > 0
                                ? gtk_fx_deform_grid_find_drawn (self, tile->laid_position)
                                : NULL;

  return drawn && fx_rect_is_in_view (drawn->bounds, gtk_fx_deform_grid_get_view (self)) ? drawn
                                                                                         : NULL;
}

/**
 * gtk_fx_deform_grid_get_item_bounds:
 * @self: a grid
 * @position: the position of an item
 * @bounds: (out caller-allocates): where to put the rectangle
 *
 * Gets the rectangle in the grid around an item as it is drawn, deformed as it is.
 *
 * Returns: whether any of the item is in view; if not, @bounds is set to 0
 *
 * Since: 0.2
 */
gboolean
gtk_fx_deform_grid_get_item_bounds (GtkFxDeformGrid *self, guint position, GdkRectangle *bounds)
{
  g_return_val_if_fail (GTK_FX_IS_DEFORM_GRID (self), FALSE);
  g_return_val_if_fail (bounds != NULL, FALSE);

  const FxWallTile *drawn = find_in_view (self, position);

  *bounds = (GdkRectangle){ 0 };
  if (!drawn)
    return FALSE;

  /* The wall's bounds take in half of each gap. */
  FxRect body = { fx_rect_at (drawn->bounds, fx_rect_get_share (drawn->frame, drawn->body.origin)),
                  { drawn->bounds.size.x * drawn->body.size.x / drawn->frame.size.x,
                    drawn->bounds.size.y * drawn->body.size.y / drawn->frame.size.y } };
  FxVec corner = gtk_fx_deform_grid_to_widget (self, body.origin);

  *bounds = (GdkRectangle){ (int) round (corner.x), (int) round (corner.y),
                            (int) round (body.size.x), (int) round (body.size.y) };
  return TRUE;
}

/**
 * gtk_fx_deform_grid_get_item_paintable:
 * @self: a grid
 * @position: the position of an item
 *
 * Gets a still picture of an item, for a drag icon or a transition.
 *
 * It has the size of the tile at rest, and no caption, overlay or highlight.
 *
 * Returns: (transfer full) (nullable): the picture, or `NULL` if the item is out of view
 *
 * Since: 0.2
 */
GdkPaintable *
gtk_fx_deform_grid_get_item_paintable (GtkFxDeformGrid *self, guint position)
{
  g_return_val_if_fail (GTK_FX_IS_DEFORM_GRID (self), NULL);

  const FxWallTile *drawn = find_in_view (self, position);

  return drawn ? gtk_fx_tile_take_still (gtk_fx_deform_grid_find_tile (self, position),
                                         drawn->body.size)
               : NULL;
}

static void
snapshot_at_rest (GtkFxTile *tile, GtkSnapshot *snapshot)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-tile->shift.x, -tile->shift.y));
  gtk_widget_snapshot_child (gtk_widget_get_parent (GTK_WIDGET (tile)), GTK_WIDGET (tile),
                             snapshot);
  gtk_snapshot_restore (snapshot);
}

/* GTK would take a matrix for one in three dimensions, and draw it by way of another texture. */
static void
snapshot_slanted (FxImage *image, FxRect frame, FxAffine map, GtkSnapshot *snapshot)
{
  FxVec corner = fx_affine_point (map, frame.origin);
  g_autoptr (GskTransform) transform = gsk_transform_scale (
      gsk_transform_skew (gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT (corner.x, corner.y)),
                          (float) (atan2 (map.x.slope.y, map.y.slope.y) * 180 / G_PI),
                          (float) (atan2 (map.y.slope.x, map.x.slope.x) * 180 / G_PI)),
      (float) map.x.slope.x, (float) map.y.slope.y);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_transform (snapshot, transform);
  gtk_fx_image_snapshot (image, snapshot);
  gtk_snapshot_restore (snapshot);
}

static void
draw_moved (GtkFxDeformGrid *self,
            GtkFxTile *tile,
            const FxWallTile *drawn,
            FxDrawList *list,
            GtkSnapshot *snapshot)
{
  FxRect frame = { gtk_fx_deform_grid_to_widget (self,
                                                 fx_vec_add (drawn->frame.origin, tile->shift)),
                   drawn->frame.size };
  FxImage *image =
      gtk_fx_stage_capture_patch (self->stage, GTK_WIDGET (tile), frame,
                                  drawn->id == self->magnified ? GTK_FX_GRID_SHARP_ZOOM : 1);
  FxAffine slant;

  if (get_slant (self, drawn, &slant))
    snapshot_slanted (image, drawn->frame,
                      fx_affine_after (fx_affine_shift ((FxVec){ 0, self->host.start }), slant),
                      snapshot);
  else if (list)
    fx_wall_draw_tile (
        &self->wall, drawn, image, drawn->frame,
        gtk_fx_deform_grid_from_widget (self, gtk_fx_stage_get_bounds (self->stage).origin), list);
}

/* Tiles that have moved lie on top. */
static void
snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkFxDeformGrid *self = GTK_FX_DEFORM_GRID (widget);
  FxDrawList *list = self->driver.showing ? gtk_fx_stage_begin_frame (self->stage) : NULL;
  FxRect view = gtk_fx_deform_grid_get_view (self);

  for (gboolean moved = FALSE; moved <= self->driver.showing; moved++)
    for (guint i = 0; i < self->wall.tiles->len; i++)
      {
        const FxWallTile *drawn = fx_wall_tile (&self->wall, i);
        GtkFxTile *tile = gtk_fx_deform_grid_find_tile (self, drawn->id);

        if (!tile || (self->driver.showing && drawn->moved) != moved
            || !fx_rect_is_in_view (drawn->bounds, view))
          continue;
        if (moved)
          draw_moved (self, tile, drawn, list, snapshot);
        else
          snapshot_at_rest (tile, snapshot);
      }
  if (self->driver.showing)
    gtk_fx_ticker_discount (&self->driver.ticker, gtk_fx_stage_end_frame (self->stage, snapshot));
  if (self->band.widget)
    gtk_widget_snapshot_child (widget, self->band.widget, snapshot);
}

void
gtk_fx_deform_grid_view_set_mapped (GtkFxDeformGrid *self, gboolean mapped)
{
  GtkWidget *host = gtk_fx_deform_grid_find_host (self);
  GtkFxContender *around =
      gtk_fx_contender_of (gtk_widget_get_parent (host ? host : GTK_WIDGET (self)));

  gtk_fx_driver_set_mapped (&self->driver, mapped);
  if (self->scroller)
    g_signal_handlers_disconnect_by_func (self->scroller, scroller_changed, self);
  self->scroller = mapped && around && around->klass->get_coasting ? around->widget : NULL;
  if (self->scroller)
    g_signal_connect_object (self->scroller, "notify", G_CALLBACK (scroller_changed), self,
                             G_CONNECT_SWAPPED);
}

void
gtk_fx_deform_grid_view_class_init (GtkWidgetClass *widget_class)
{
  widget_class->snapshot = snapshot;
}

void
gtk_fx_deform_grid_view_init (GtkFxDeformGrid *self)
{
  static const GtkFxDriverHooks hooks = { find_aim, get_velocity };

  fx_wall_init (&self->wall);
  self->stage = gtk_fx_stage_new (GTK_WIDGET (self), 1 << FX_OP_PATCHES);
  gtk_fx_driver_init (&self->driver, GTK_WIDGET (self), self->stage, step, &hooks);
}

void
gtk_fx_deform_grid_view_dispose (GtkFxDeformGrid *self)
{
  gtk_fx_driver_clear (&self->driver);
  g_clear_pointer (&self->stage, gtk_fx_stage_free);
}
