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
  double height = gtk_widget_get_height (GTK_WIDGET (self)), half = rect.size.y / 2;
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
  return self->touching || focused || self->pointing;
}

/* NULL unless the parent is a scroller that says how it moves. */
static GtkFxContender *
get_scroller (GtkWidget *widget)
{
  GtkFxContender *parent = gtk_fx_contender_of (gtk_widget_get_parent (widget));

  return parent && parent->klass->get_coasting ? parent : NULL;
}

static FxVec
get_velocity (GtkWidget *widget)
{
  GtkFxContender *scroller = get_scroller (widget);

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
  const FxStimulus *stimulus = self->driver.showing ? &self->driver.deformer->core->stimulus : NULL;
  const FxWallTile *tile =
      stimulus && stimulus->hovering ? fx_wall_pick (&self->wall, stimulus->pointer) : NULL;

  if (tile || !stimulus)
    self->magnified = tile && is_magnified (tile) ? tile->id : GTK_FX_NO_ITEM;
}

void
gtk_fx_deform_grid_build_wall (GtkFxDeformGrid *self, guint first, guint end)
{
  FxVec size = { self->tiling.width, gtk_widget_get_height (GTK_WIDGET (self)) };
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
  gtk_fx_stage_allocate (self->stage, fx_rect_get_pixels (bounds, view));
  update_magnified (self);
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
  FxRect frame = { fx_vec_add (drawn->frame.origin, tile->shift), drawn->frame.size };
  FxImage *image =
      gtk_fx_stage_capture_patch (self->stage, GTK_WIDGET (tile), frame,
                                  drawn->id == self->magnified ? GTK_FX_GRID_SHARP_ZOOM : 1);
  FxAffine slant;

  if (get_slant (self, drawn, &slant))
    snapshot_slanted (image, drawn->frame, slant, snapshot);
  else if (list)
    fx_wall_draw_tile (&self->wall, drawn, image, drawn->frame,
                       gtk_fx_stage_get_bounds (self->stage).origin, list);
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
}

void
gtk_fx_deform_grid_view_set_mapped (GtkFxDeformGrid *self, gboolean mapped)
{
  GtkFxContender *scroller = get_scroller (GTK_WIDGET (self));

  gtk_fx_driver_set_mapped (&self->driver, mapped);
  if (scroller && mapped)
    g_signal_connect_object (scroller->widget, "notify", G_CALLBACK (scroller_changed), self,
                             G_CONNECT_SWAPPED);
  else if (scroller)
    g_signal_handlers_disconnect_by_func (scroller->widget, scroller_changed, self);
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
