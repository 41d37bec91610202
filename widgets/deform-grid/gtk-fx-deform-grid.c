/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-deform-grid-private.h"

#include "common/gtk-fx-defer-private.h"
#include "common/gtk-fx-i18n-private.h"
#include "gtk-fx-repel-deformer.h"

/**
 * GtkFxDeformGrid:
 *
 * A gallery whose tiles bulge and spring under the pointer.
 *
 * It shows the files or paintables of a [property@DeformGrid:model], and decodes files
 * on worker threads. Only the tiles in and near the view exist, so put it straight into
 * a [class@ScrollArea] or a [class@Gtk.ScrolledWindow]. Its minimum size is one tile.
 *
 * ```xml
 * <object class="GtkFxScrollArea">
 *   <child>
 *     <object class="GtkFxDeformGrid">
 *       <property name="model"><object class="GtkDirectoryList" id="files"/></property>
 *       <property name="pattern">irregular</property>
 *     </object>
 *   </child>
 * </object>
 * ```
 *
 * ## Keys and actions
 *
 * The arrows, <kbd>Home</kbd>, <kbd>End</kbd>, <kbd>Page Up</kbd> and
 * <kbd>Page Down</kbd> move the focus and select; with <kbd>Shift</kbd> they extend the
 * selection, and with <kbd>Ctrl</kbd> they leave it. <kbd>Space</kbd> selects, and
 * <kbd>Enter</kbd> activates.
 *
 * The actions are `list.select-all` (<kbd>Ctrl</kbd>+<kbd>A</kbd>), `list.unselect-all`
 * (with <kbd>Shift</kbd>) and `list.activate-item`, which takes a position.
 *
 * ## CSS nodes
 *
 * ```
 * deformgrid
 * ╰── tile[.failed]
 *     ├── picture, or the application's widget
 *     ├── [label]
 *     ├── [image]
 *     ╰── highlight
 * ```
 *
 * ## Accessibility
 *
 * The grid has the role `grid`, and each tile is a `grid-cell` that is named by its
 * caption. With animations off or reduced motion on, input deforms nothing.
 */

G_DEFINE_FINAL_TYPE_WITH_CODE (GtkFxDeformGrid,
                               gtk_fx_deform_grid,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

void
gtk_fx_deform_grid_notify (GtkFxDeformGrid *self)
{
  g_object_freeze_notify (G_OBJECT (self));
  if (self->notified_hovered != self->hovered)
    g_object_notify (G_OBJECT (self), "hovered");
  if (self->notified_loading != self->loading)
    g_object_notify (G_OBJECT (self), "loading");
  self->notified_hovered = self->hovered;
  self->notified_loading = self->loading;
  g_object_thaw_notify (G_OBJECT (self));
}

static void
notify_after_layout (gpointer data)
{
  GtkFxDeformGrid *self = data;

  if (self->unfinished)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_fx_deform_grid_notify (self);
}

/* It comes before the pictures that are already decoded. */
void
gtk_fx_deform_grid_queue_notify (GtkFxDeformGrid *self)
{
  if (self->stage
      && (self->unfinished || self->notified_hovered != self->hovered
          || self->notified_loading != self->loading))
    gtk_fx_defer (self, notify_after_layout);
}

static void
gtk_fx_deform_grid_dispose (GObject *object)
{
  GtkFxDeformGrid *self = GTK_FX_DEFORM_GRID (object);

  gtk_fx_deform_grid_release_model (self);
  gtk_fx_deform_grid_view_dispose (self);
  gtk_fx_deform_grid_release_adjustments (self);
  g_clear_handle_id (&self->showing_source, g_source_remove);

  G_OBJECT_CLASS (gtk_fx_deform_grid_parent_class)->dispose (object);
}

static void
gtk_fx_deform_grid_finalize (GObject *object)
{
  GtkFxDeformGrid *self = GTK_FX_DEFORM_GRID (object);

  g_free (self->reader.source_property);
  g_free (self->reader.title_property);
  g_ptr_array_unref (self->tiles);
  fx_mesh_clear (&self->mesh);
  fx_wall_clear (&self->wall);
  gtk_fx_cache_clear (&self->pictures);
  gtk_fx_cache_clear (&self->failures);

  G_OBJECT_CLASS (gtk_fx_deform_grid_parent_class)->finalize (object);
}

static void
gtk_fx_deform_grid_class_init (GtkFxDeformGridClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_fx_i18n_init ();
  object_class->dispose = gtk_fx_deform_grid_dispose;
  object_class->finalize = gtk_fx_deform_grid_finalize;

  gtk_fx_deform_grid_properties_class_init (object_class);
  gtk_fx_deform_grid_tiles_class_init (object_class);
  gtk_fx_deform_grid_pictures_class_init (object_class);
  gtk_fx_deform_grid_selection_class_init (widget_class);
  gtk_fx_deform_grid_layout_class_init (widget_class);
  gtk_fx_deform_grid_keys_class_init (widget_class);
  gtk_fx_deform_grid_view_class_init (widget_class);

  gtk_widget_class_set_css_name (widget_class, "deformgrid");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
gtk_fx_deform_grid_init (GtkFxDeformGrid *self)
{
  g_autoptr (GtkFxDeformer) deformer = gtk_fx_repel_deformer_new ();

  self->tile_size = GTK_FX_GRID_DEFAULT_TILE_SIZE;
  self->spacing = GTK_FX_GRID_DEFAULT_SPACING;
  self->content_fit = GTK_CONTENT_FIT_COVER;
  self->tiles = g_ptr_array_new ();
  self->tiling.tile_size = self->tile_size;
  self->hovered = self->notified_hovered = self->pressed = GTK_FX_NO_ITEM;
  self->selected_by_hover = self->magnified = self->to_reveal = GTK_FX_NO_ITEM;
  fx_mesh_init (&self->mesh);

  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_fx_relayout_init (&self->relayout, GTK_WIDGET (self));
  gtk_fx_deform_grid_pictures_init (self);
  gtk_fx_deform_grid_view_init (self);
  gtk_fx_deform_grid_pointer_init (self);
  gtk_fx_deform_grid_keys_init (self);
  gtk_fx_deform_grid_set_adjustment (self, GTK_ORIENTATION_HORIZONTAL, NULL);
  gtk_fx_deform_grid_set_adjustment (self, GTK_ORIENTATION_VERTICAL, NULL);
  gtk_fx_deform_grid_set_deformer (self, deformer);
}

/**
 * gtk_fx_deform_grid_new:
 *
 * Creates a grid with no model.
 *
 * Returns: the new grid
 */
GtkWidget *
gtk_fx_deform_grid_new (void)
{
  return g_object_new (GTK_FX_TYPE_DEFORM_GRID, NULL);
}
