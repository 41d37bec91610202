/* The viewport: its adjustments, and the place that the grid keeps through changes.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-deform-grid-private.h"

#include "common/gtk-fx-defer-private.h"
#include "common/gtk-fx-rect-private.h"

/* Shares of the viewport, as in GTK's own lists. */
#define STEP_INCREMENT 0.1
#define PAGE_INCREMENT 0.9

/* In px. The tile with the focus may be farther out than a float can say. */
#define FARTHEST 1e5

FxRect
gtk_fx_deform_grid_get_tile_rect (GtkFxDeformGrid *self, guint position)
{
  FxRect rect = fx_tiling_get_tile (&self->tiling, position);

  rect.origin.y = fx_clamp (rect.origin.y - self->top, -FARTHEST, FARTHEST);
  return rect;
}

FxRect
gtk_fx_deform_grid_get_view (GtkFxDeformGrid *self)
{
  graphene_rect_t bounds;

  if (!gtk_widget_compute_bounds (GTK_WIDGET (self), GTK_WIDGET (self), &bounds))
    return (FxRect){ 0 };

  FxRect view = gtk_fx_rect_from_graphene (bounds);

  if (self->host.widget)
    {
      double start = view.origin.y - self->host.start;
      double end = MIN (start + view.size.y, self->host.overhang + self->host.height);

      view.origin.y = MAX (start, self->host.overhang);
      view.size.y = MAX (0, end - view.origin.y);
    }
  return view;
}

static void
value_changed (GtkFxDeformGrid *self)
{
  self->anchor_stale = self->scrolled = TRUE;
  self->to_reveal = GTK_FX_NO_ITEM;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
release_adjustment (GtkFxDeformGrid *self, GtkOrientation axis)
{
  if (self->adjustments[axis])
    g_signal_handlers_disconnect_by_func (self->adjustments[axis], value_changed, self);
  g_clear_pointer (&self->adjustments[axis], gtk_fx_unref_after_emission);
}

void
gtk_fx_deform_grid_release_adjustments (GtkFxDeformGrid *self)
{
  release_adjustment (self, GTK_ORIENTATION_HORIZONTAL);
  release_adjustment (self, GTK_ORIENTATION_VERTICAL);
}

/* A new adjustment gives the place only if it has been set to one. */
gboolean
gtk_fx_deform_grid_set_adjustment (GtkFxDeformGrid *self,
                                   GtkOrientation axis,
                                   GtkAdjustment *adjustment)
{
  if (adjustment && adjustment == self->adjustments[axis])
    return FALSE;

  gtk_fx_deform_grid_drop_anchor (self);
  release_adjustment (self, axis);
  self->adjustments[axis] =
      g_object_ref_sink (adjustment ? adjustment : gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  if (axis == GTK_ORIENTATION_VERTICAL)
    {
      g_signal_connect_swapped (self->adjustments[axis], "value-changed",
                                G_CALLBACK (value_changed), self);
      self->anchor_stale = gtk_adjustment_get_value (self->adjustments[axis]) > 0;
      self->is_scrolled = adjustment != NULL;
    }
  gtk_widget_queue_resize (GTK_WIDGET (self));
  return TRUE;
}

static void
set_anchor (GtkFxDeformGrid *self, double value)
{
  gint64 row = MIN (fx_tiling_find_row (&self->tiling, value),
                    MAX (fx_tiling_count_rows (&self->tiling), 1) - 1);

  self->anchor = (guint) row * fx_tiling_count_columns (&self->tiling);
  self->anchor_offset = value - fx_tiling_get_row_top (&self->tiling, row);
  self->anchor_stale = FALSE;
}

/* Before the first layout there is no tiling for the value to mean anything in. */
void
gtk_fx_deform_grid_drop_anchor (GtkFxDeformGrid *self)
{
  GtkAdjustment *adjustment = self->adjustments[GTK_ORIENTATION_VERTICAL];

  if (self->anchor_stale && adjustment && self->tiling.width > 0)
    set_anchor (self, gtk_adjustment_get_value (adjustment));
}

/* Of those in view: the one with the focus, or else the first that is selected. */
static GtkFxTile *
find_kept_tile (GtkFxDeformGrid *self)
{
  GtkFxTile *kept = gtk_fx_deform_grid_find_tile (self, self->cursor);

  if (kept && kept->in_view
      && (gtk_widget_get_focus_child (GTK_WIDGET (self))
          || (gtk_widget_get_state_flags (GTK_WIDGET (kept)) & GTK_STATE_FLAG_SELECTED) != 0))
    return kept;

  for (guint i = 0; i < self->tiles->len; i++)
    {
      kept = gtk_fx_deform_grid_nth_tile (self, i);
      if (kept->in_view
          && (gtk_widget_get_state_flags (GTK_WIDGET (kept)) & GTK_STATE_FLAG_SELECTED) != 0)
        return kept;
    }
  return NULL;
}

/* The item stays at its height, unless the grid is at its very top. */
void
gtk_fx_deform_grid_hold_place (GtkFxDeformGrid *self, const FxTiling *next, double last_height)
{
  const FxTiling *last = &self->tiling;
  gboolean moves_rows = fx_tiling_count_columns (next) != fx_tiling_count_columns (last)
                        || next->tile_size != last->tile_size || next->spacing != last->spacing
                        || next->irregular != last->irregular;
  GtkFxTile *kept = (moves_rows || (self->height < last_height && !self->host.widget))
                            && !self->scrolled && self->to_reveal == GTK_FX_NO_ITEM
                        ? find_kept_tile (self)
                        : NULL;

  gtk_fx_deform_grid_drop_anchor (self);
  if (!kept)
    return;

  self->to_reveal = kept->position;
  if (moves_rows && self->top > 0)
    {
      self->anchor = kept->position;
      self->anchor_offset = -gtk_fx_deform_grid_get_tile_rect (self, kept->laid_position).origin.y;
    }
}

static double
get_anchored_value (GtkFxDeformGrid *self)
{
  gint64 row = self->anchor / fx_tiling_count_columns (&self->tiling);

  return MIN (fx_tiling_get_row_top (&self->tiling, row) + self->anchor_offset,
              fx_tiling_get_row_top (&self->tiling, row + 1));
}

double
gtk_fx_deform_grid_reveal (GtkFxDeformGrid *self, double top, double height, guint position)
{
  FxRect tile = fx_tiling_get_tile (&self->tiling, position);

  return MIN (MAX (top, tile.origin.y + tile.size.y - height), tile.origin.y);
}

static double
reveal (GtkFxDeformGrid *self, double value, guint position)
{
  return gtk_fx_deform_grid_reveal (self, value, self->height, position);
}

static void
configure (GtkAdjustment *adjustment, double value, double length, double page)
{
  gtk_adjustment_configure (adjustment, value, 0, MAX (length, page), STEP_INCREMENT * page,
                            PAGE_INCREMENT * page, page);
}

void
gtk_fx_deform_grid_update_scrolling (GtkFxDeformGrid *self)
{
  g_autoptr (GtkAdjustment) down = g_object_ref (self->adjustments[GTK_ORIENTATION_VERTICAL]);
  double page = self->height, length = fx_tiling_get_height (&self->tiling);

  gtk_fx_deform_grid_drop_anchor (self);

  guint to_reveal = self->to_reveal;
  double anchored = get_anchored_value (self);
  double value = to_reveal < self->tiling.n_items ? reveal (self, anchored, to_reveal) : anchored;

  value = fx_clamp (value, 0, MAX (0, length - page));
  self->anchor_missed = value != anchored || self->anchor_offset < 0;

  configure (self->adjustments[GTK_ORIENTATION_HORIZONTAL], 0, 0, self->tiling.width);
  configure (down, value, length, page);

  /* A handler may have set another value. */
  self->anchor_stale = gtk_adjustment_get_value (down) != value;
  self->to_reveal = self->anchor_stale ? GTK_FX_NO_ITEM : to_reveal;
  self->scrolled = FALSE;
  self->top = round (gtk_adjustment_get_value (down));
  gtk_fx_deform_grid_place_viewport (self);
}

void
gtk_fx_deform_grid_settle_scrolling (GtkFxDeformGrid *self)
{
  self->anchor_stale |= self->anchor_missed;
  self->anchor_missed = FALSE;
  self->to_reveal = GTK_FX_NO_ITEM;
}

/**
 * gtk_fx_deform_grid_scroll_to:
 * @self: a grid
 * @position: the position of an item
 *
 * Scrolls just far enough to show an item.
 *
 * It may be called before the grid is shown. A position past the end gets a warning.
 */
void
gtk_fx_deform_grid_scroll_to (GtkFxDeformGrid *self, guint position)
{
  g_return_if_fail (GTK_FX_IS_DEFORM_GRID (self));

  if (position >= self->tiling.n_items)
    {
      g_warning ("GtkFxDeformGrid cannot scroll to item %u: it has %u", position,
                 self->tiling.n_items);
      return;
    }

  /* A scroller takes a value that is set in layout for a correction, and would glide on. */
  g_autoptr (GtkWidget) widget = g_object_ref (GTK_WIDGET (self));
  GtkAdjustment *down = self->adjustments[GTK_ORIENTATION_VERTICAL];

  if (gtk_widget_get_mapped (widget) && self->tiling.width > 0)
    gtk_adjustment_set_value (down, reveal (self, gtk_adjustment_get_value (down), position));
  self->to_reveal = position;
  gtk_widget_queue_allocate (widget);
}
