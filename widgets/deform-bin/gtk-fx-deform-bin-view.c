/* Draws the child of a bin: as it is, or bent on the stage.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-deform-bin-private.h"

#include "common/gtk-fx-compat-private.h"
#include "common/gtk-fx-rect-private.h"
#include "render/gtk-fx-image-private.h"
#include "render/gtk-fx-sight-private.h"

/* In px: the clear rim around the child's picture, which antialiases its edge, and the most that a
 * shadow or a focus ring can widen it. */
#define LEAST_RIM 2
#define MOST_RIM 48

/* In px. Of a bin that is larger than the view, this much more is pictured than is needed. */
#define SPARE 192

static FxRect
get_rect (GtkFxDeformBin *self)
{
  return (FxRect){ .size = { gtk_widget_get_width (GTK_WIDGET (self)),
                             gtk_widget_get_height (GTK_WIDGET (self)) } };
}

gboolean
gtk_fx_deform_bin_unmap_point (GtkFxDeformBin *self, FxVec point, FxVec *rest)
{
  const FxDeformer *core = gtk_fx_driver_get_shown (&self->driver);

  if (core && core->klass->parts && self->wall.tiles->len > 0)
    {
      const FxWallTile *tile = fx_wall_pick (&self->wall, point);

      *rest = tile ? fx_wall_unmap (&self->wall, tile, point) : point;
      return tile != NULL;
    }
  if (core && self->tessellation.net.columns > 0)
    return fx_tessellation_unmap (&self->tessellation, point, rest);

  *rest = point;
  return fx_rect_contains (get_rect (self), point);
}

static gboolean
locate (GtkWidget *widget, FxVec point, guint *part, FxVec *rest)
{
  *part = 0;
  return gtk_fx_deform_bin_unmap_point (GTK_FX_DEFORM_BIN (widget), point, rest);
}

/* Outside layout the child may have grown since the bin was measured. */
static void
allocate_child (GtkWidget *widget)
{
  GtkFxDeformBin *self = GTK_FX_DEFORM_BIN (widget);
  int width, height;

  if (!self->child || !gtk_widget_should_layout (self->child))
    return;

  gtk_widget_measure (self->child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  width = MAX (width, gtk_widget_get_width (widget));
  gtk_widget_measure (self->child, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  gtk_fx_compat_allocate (
      self->child,
      (FxRect){ self->steering.aim.shift, { width, MAX (height, gtk_widget_get_height (widget)) } },
      self->baseline);
}

static FxRect
bend_cells (GtkFxDeformBin *self, FxDeformer *core)
{
  guint columns = fx_mesh_count_lines (&core->mesh, 0) - 1,
        rows = fx_mesh_count_lines (&core->mesh, 1) - 1;
  FxRect bounds = fx_rect_grow (get_rect (self), MOST_RIM);

  for (guint i = 0; i < columns * rows; i++)
    {
      FxCell cell = { i % columns, i / columns };
      FxRect frame = fx_mesh_get_cell_rect (&core->mesh, cell);

      fx_wall_add (&self->wall, core, cell, (FxWallTile){ i, frame, frame });
      bounds = fx_rect_union (bounds, fx_wall_tile (&self->wall, i)->bounds);
    }
  return fx_rect_grow (bounds, 1);
}

static gboolean
holds (FxRect outer, FxRect inner)
{
  return fx_rect_contains (outer, inner.origin)
         && fx_rect_contains (outer, fx_vec_add (inner.origin, inner.size));
}

static void
picture_part (GtkFxDeformBin *self, FxRect needed)
{
  FxRect all = fx_rect_grow (get_rect (self), MOST_RIM);

  if (holds (self->part, fx_rect_get_pixels (fx_rect_grow (needed, MOST_RIM), all))
      && holds (fx_rect_grow (needed, 4 * SPARE), self->part))
    return;

  self->part = fx_rect_get_pixels (fx_rect_grow (needed, SPARE), all);
  gtk_fx_stage_forget (self->stage, self->child);
}

/* Only what comes into view is bent and pictured. The stage still covers the rest, so that it
 * notices scrolling. */
static FxRect
bend (GtkFxDeformBin *self, FxDeformer *core)
{
  GtkFxSight sight = gtk_fx_sight_of (GTK_WIDGET (self));
  FxRect all = get_rect (self);
  gboolean fits = fx_rect_equal (gtk_fx_sight_crop (&sight, all), all);
  FxRect seen = fits ? all : fx_deformer_find_seen (core, sight.view);

  if (fx_rect_is_empty (seen))
    return all;
  if (core->klass->parts)
    {
      picture_part (self, seen);
      return bend_cells (self, core);
    }

  fx_tessellation_bend (&self->tessellation, core, seen);
  picture_part (self, self->tessellation.net.rect);
  return fx_rect_join (fx_tessellation_get_bounds (&self->tessellation, MOST_RIM),
                       fits ? (FxRect){ 0 } : all);
}

/* The picture is cut off one longer side away from the bin. */
static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkFxDeformBin *self = GTK_FX_DEFORM_BIN (widget);

  if (!self->stage)
    return;

  gtk_widget_measure (self->shield, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_allocate (self->shield, width, height, -1, NULL);
  gtk_fx_driver_set_shape (&self->driver, (FxVec){ width, height }, NULL);
  fx_wall_reset (&self->wall);

  FxDeformer *core = width > 0 && height > 0 ? gtk_fx_driver_get_shown (&self->driver) : NULL;
  FxRect bounds = core ? bend (self, core) : (FxRect){ 0 };

  gtk_fx_stage_allocate (
      self->stage,
      fx_rect_get_pixels (bounds, fx_rect_grow (get_rect (self), MOST_RIM + MAX (width, height))));
  gtk_fx_steering_update (&self->steering, core != NULL);
  self->baseline = baseline;
  allocate_child (widget);
}

static FxRect
as_allocated (GtkFxDeformBin *self, FxRect at_rest)
{
  return (FxRect){ fx_vec_add (at_rest.origin, self->steering.aim.shift), at_rest.size };
}

static FxRect
get_pictured (GtkFxDeformBin *self)
{
  g_autoptr (GskRenderNode) node =
      gtk_fx_snapshot_child_to_node (self->child, self->steering.aim.shift);
  FxRect all = fx_rect_union (get_rect (self), gtk_fx_rect_of_node (node));

  return fx_rect_get_pixels (fx_rect_grow (all, LEAST_RIM), self->part);
}

/* A shadow around the child belongs to no cell, and stays where it is. */
static void
draw_rim (FxImage *image, FxRect pictured, FxRect inner, FxVec origin, FxDrawList *list)
{
  const FxVec lines[] = { pictured.origin, inner.origin, fx_vec_add (inner.origin, inner.size),
                          fx_vec_add (pictured.origin, pictured.size) };

  for (guint i = 0; i < 9; i++)
    {
      FxVec low = { lines[i % 3].x, lines[i / 3].y },
            high = { lines[i % 3 + 1].x, lines[i / 3 + 1].y };
      FxVec start = fx_rect_get_share (pictured, low), from = fx_vec_sub (low, origin),
            to = fx_vec_sub (high, origin);
      FxPatch patch = { { { from, { to.x, from.y }, to, { from.x, to.y } } },
                        { start, fx_vec_sub (fx_rect_get_share (pictured, high), start) },
                        image,
                        FX_WALL_TOLERANCE };

      if (i != 4)
        fx_draw_list_add_patch (list, &patch);
    }
}

/* What has not moved is drawn first, to lie beneath. */
static void
draw_cells (GtkFxDeformBin *self, FxRect pictured, FxVec origin, FxDrawList *list)
{
  FxImage *image =
      gtk_fx_stage_capture_patch (self->stage, self->child, as_allocated (self, pictured), 1);

  draw_rim (image, pictured, fx_rect_get_pixels (get_rect (self), pictured), origin, list);
  for (gboolean moved = FALSE; moved <= TRUE; moved++)
    for (guint i = 0; i < self->wall.tiles->len; i++)
      if (fx_wall_tile (&self->wall, i)->moved == moved)
        fx_wall_draw_tile (&self->wall, fx_wall_tile (&self->wall, i), image, pictured, origin,
                           list);
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkFxDeformBin *self = GTK_FX_DEFORM_BIN (widget);

  if (!self->child || !gtk_widget_get_mapped (self->child))
    return;

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (self->motion.offset, 0));
  if (!self->driver.showing)
    {
      gtk_widget_snapshot_child (widget, self->child, snapshot);
      return;
    }

  FxDrawList *list = gtk_fx_stage_begin_frame (self->stage);
  FxVec origin = gtk_fx_stage_get_bounds (self->stage).origin;

  if (!list)
    return;

  FxRect pictured = get_pictured (self);

  if (fx_rect_is_empty (pictured))
    return;
  if (self->wall.tiles->len > 0)
    draw_cells (self, pictured, origin, list);
  else if (self->tessellation.net.columns > 0)
    fx_tessellation_draw (
        &self->tessellation,
        gtk_fx_stage_capture (self->stage, self->child, as_allocated (self, pictured)), pictured,
        origin, list);
  gtk_fx_ticker_discount (&self->driver.ticker, gtk_fx_stage_end_frame (self->stage, snapshot));
}

static void
step (GtkWidget *widget, double seconds)
{
  gtk_fx_deform_bin_motion_measure (GTK_FX_DEFORM_BIN (widget), seconds);
  gtk_fx_driver_step (&GTK_FX_DEFORM_BIN (widget)->driver, seconds);
}

void
gtk_fx_deform_bin_view_class_init (GtkWidgetClass *widget_class)
{
  widget_class->size_allocate = size_allocate;
  widget_class->snapshot = snapshot;
}

static gboolean
find_pointer (GtkWidget *widget, FxVec *pointer)
{
  GtkFxDeformBin *self = GTK_FX_DEFORM_BIN (widget);

  *pointer = self->pointer;
  return self->interactive && self->pointing
         && gtk_fx_driver_get_core (&self->driver)->klass->watches;
}

static FxVec
get_velocity (GtkWidget *widget)
{
  return GTK_FX_DEFORM_BIN (widget)->motion.velocity;
}

static void
moved (GtkWidget *widget)
{
  GtkFxDeformBin *self = GTK_FX_DEFORM_BIN (widget);

  if (!self->driver.showing && self->stage)
    {
      fx_tessellation_reset (&self->tessellation);
      gtk_fx_stage_forget (self->stage, self->child);
    }
}

void
gtk_fx_deform_bin_view_init (GtkFxDeformBin *self)
{
  static const GtkFxDriverHooks driver_hooks = { find_pointer, get_velocity, moved };
  static const GtkFxSteeringHooks steering_hooks = { locate, allocate_child };
  GtkWidget *widget = GTK_WIDGET (self);

  fx_tessellation_init (&self->tessellation);
  fx_wall_init (&self->wall);
  self->stage = gtk_fx_stage_new (widget, 1 << FX_OP_MESH | 1 << FX_OP_PATCHES);
  gtk_fx_driver_init (&self->driver, widget, self->stage, step, &driver_hooks);
  gtk_fx_steering_init (&self->steering, widget, &steering_hooks);
  self->shield = gtk_fx_shield_new (&self->steering.aim);
  gtk_widget_set_parent (self->shield, widget);
}
