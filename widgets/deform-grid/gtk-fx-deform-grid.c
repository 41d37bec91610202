/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-deform-grid-private.h"

#include "common/gtk-fx-i18n-private.h"
#include "common/gtk-fx-properties-private.h"
#include "common/gtk-fx-style-private.h"
#include "gtk-fx-enums.h"
#include "gtk-fx-repel-deformer.h"
#include "input/gtk-fx-controllers-private.h"

/* Low and wide, so that the tile under the pointer grows by a quarter and its neighbours hardly slant. */
#define BULGE_STRENGTH 0.45
#define BULGE_RADIUS 560.0

/**
 * GtkFxDeformGrid:
 *
 * A gallery whose tiles bulge and spring under the pointer.
 *
 * It shows the files or paintables of a [property@DeformGrid:model], and decodes files
 * as a [class@Photo] does. Only the tiles in and near the view exist. Put it anywhere
 * inside a [class@ScrollArea] or a [class@Gtk.ScrolledWindow].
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
 * ├── tile[.failed][.folder]
 * │   ├── picture, or the application's widget
 * │   ├── [label.name]
 * │   ├── [image.sign]
 * │   ├── [the application's overlay]
 * │   ╰── highlight
 * ╰── [rubberband]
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

/**
 * gtk_fx_deform_grid_get_model:
 * @self: a grid
 *
 * Gets the items.
 *
 * Returns: (nullable) (transfer none): the model
 */
GListModel *
gtk_fx_deform_grid_get_model (GtkFxDeformGrid *self)
{
  g_return_val_if_fail (GTK_FX_IS_DEFORM_GRID (self), NULL);

  return self->model;
}

/**
 * gtk_fx_deform_grid_get_source_property:
 * @self: a grid
 *
 * Gets the property of an item that holds its picture.
 *
 * Returns: (nullable) (transfer none): the name
 */
const char *
gtk_fx_deform_grid_get_source_property (GtkFxDeformGrid *self)
{
  g_return_val_if_fail (GTK_FX_IS_DEFORM_GRID (self), NULL);

  return self->reader.source_property;
}

/**
 * gtk_fx_deform_grid_set_source_property:
 * @self: a grid
 * @source_property: (nullable): the name
 *
 * Sets the property of an item that holds its picture.
 */
void
gtk_fx_deform_grid_set_source_property (GtkFxDeformGrid *self, const char *source_property)
{
  g_return_if_fail (GTK_FX_IS_DEFORM_GRID (self));

  if (g_strcmp0 (self->reader.source_property, source_property) == 0)
    return;

  g_free (self->reader.source_property);
  self->reader.source_property = g_strdup (source_property);
  gtk_fx_deform_grid_reread_items (self);
  g_object_notify (G_OBJECT (self), "source-property");
}

/**
 * gtk_fx_deform_grid_get_title_property:
 * @self: a grid
 *
 * Gets the property of an item that holds its caption.
 *
 * Returns: (nullable) (transfer none): the name
 */
const char *
gtk_fx_deform_grid_get_title_property (GtkFxDeformGrid *self)
{
  g_return_val_if_fail (GTK_FX_IS_DEFORM_GRID (self), NULL);

  return self->reader.title_property;
}

/**
 * gtk_fx_deform_grid_set_title_property:
 * @self: a grid
 * @title_property: (nullable): the name
 *
 * Sets the property of an item that holds its caption.
 */
void
gtk_fx_deform_grid_set_title_property (GtkFxDeformGrid *self, const char *title_property)
{
  g_return_if_fail (GTK_FX_IS_DEFORM_GRID (self));

  if (g_strcmp0 (self->reader.title_property, title_property) == 0)
    return;

  g_free (self->reader.title_property);
  self->reader.title_property = g_strdup (title_property);
  gtk_fx_deform_grid_reread_items (self);
  g_object_notify (G_OBJECT (self), "title-property");
}

/**
 * gtk_fx_deform_grid_get_tile_size:
 * @self: a grid
 *
 * Gets the height, and least width, of a tile.
 *
 * Returns: the size, from 32 to 1024 pixels
 */
int
gtk_fx_deform_grid_get_tile_size (GtkFxDeformGrid *self)
{
  g_return_val_if_fail (GTK_FX_IS_DEFORM_GRID (self), 0);

  return self->tile_size;
}

/**
 * gtk_fx_deform_grid_set_tile_size:
 * @self: a grid
 * @tile_size: the size, from 32 to 1024 pixels
 *
 * Sets the height, and least width, of a tile.
 */
void
gtk_fx_deform_grid_set_tile_size (GtkFxDeformGrid *self, int tile_size)
{
  g_return_if_fail (GTK_FX_IS_DEFORM_GRID (self));
  g_return_if_fail (tile_size >= GTK_FX_GRID_MIN_TILE_SIZE
                    && tile_size <= GTK_FX_GRID_MAX_TILE_SIZE);

  if (self->tile_size == tile_size)
    return;

  self->tile_size = tile_size;
  gtk_widget_queue_resize (GTK_WIDGET (self));
  g_object_notify (G_OBJECT (self), "tile-size");
}

/**
 * gtk_fx_deform_grid_get_spacing:
 * @self: a grid
 *
 * Gets the gap between tiles.
 *
 * Returns: the gap, from 0 to 256 pixels
 */
int
gtk_fx_deform_grid_get_spacing (GtkFxDeformGrid *self)
{
  g_return_val_if_fail (GTK_FX_IS_DEFORM_GRID (self), 0);

  return self->spacing;
}

/**
 * gtk_fx_deform_grid_set_spacing:
 * @self: a grid
 * @spacing: the gap, from 0 to 256 pixels
 *
 * Sets the gap between tiles.
 */
void
gtk_fx_deform_grid_set_spacing (GtkFxDeformGrid *self, int spacing)
{
  g_return_if_fail (GTK_FX_IS_DEFORM_GRID (self));
  g_return_if_fail (spacing >= 0 && spacing <= GTK_FX_GRID_MAX_SPACING);

  if (self->spacing == spacing)
    return;

  self->spacing = spacing;
  gtk_widget_queue_resize (GTK_WIDGET (self));
  g_object_notify (G_OBJECT (self), "spacing");
}

/**
 * gtk_fx_deform_grid_get_content_fit:
 * @self: a grid
 *
 * Gets how a picture is fitted to its tile.
 *
 * Returns: the fit
 */
GtkContentFit
gtk_fx_deform_grid_get_content_fit (GtkFxDeformGrid *self)
{
  g_return_val_if_fail (GTK_FX_IS_DEFORM_GRID (self), GTK_CONTENT_FIT_COVER);

  return self->content_fit;
}

/**
 * gtk_fx_deform_grid_set_content_fit:
 * @self: a grid
 * @content_fit: the fit
 *
 * Sets how a picture is fitted to its tile.
 */
void
gtk_fx_deform_grid_set_content_fit (GtkFxDeformGrid *self, GtkContentFit content_fit)
{
  g_return_if_fail (GTK_FX_IS_DEFORM_GRID (self));
  g_return_if_fail (content_fit <= GTK_CONTENT_FIT_SCALE_DOWN);

  if (self->content_fit == content_fit)
    return;

  self->content_fit = content_fit;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  g_object_notify (G_OBJECT (self), "content-fit");
}

/**
 * gtk_fx_deform_grid_get_pattern:
 * @self: a grid
 *
 * Gets whether rows and columns are even.
 *
 * Returns: the pattern
 */
GtkFxGridPattern
gtk_fx_deform_grid_get_pattern (GtkFxDeformGrid *self)
{
  g_return_val_if_fail (GTK_FX_IS_DEFORM_GRID (self), GTK_FX_GRID_PATTERN_REGULAR);

  return self->pattern;
}

/**
 * gtk_fx_deform_grid_set_pattern:
 * @self: a grid
 * @pattern: the pattern
 *
 * Sets whether rows and columns are even.
 */
void
gtk_fx_deform_grid_set_pattern (GtkFxDeformGrid *self, GtkFxGridPattern pattern)
{
  g_return_if_fail (GTK_FX_IS_DEFORM_GRID (self));
  g_return_if_fail (pattern <= GTK_FX_GRID_PATTERN_IRREGULAR);

  if (self->pattern == pattern)
    return;

  self->pattern = pattern;
  gtk_widget_queue_resize (GTK_WIDGET (self));
  g_object_notify (G_OBJECT (self), "pattern");
}

/**
 * gtk_fx_deform_grid_get_deformer:
 * @self: a grid
 *
 * Gets what bends the tiles.
 *
 * Returns: (nullable) (transfer none): the deformer
 */
GtkFxDeformer *
gtk_fx_deform_grid_get_deformer (GtkFxDeformGrid *self)
{
  g_return_val_if_fail (GTK_FX_IS_DEFORM_GRID (self), NULL);

  return self->driver.deformer;
}

/**
 * gtk_fx_deform_grid_set_deformer:
 * @self: a grid
 * @deformer: (nullable): a deformer that serves no other widget
 *
 * Sets what bends the tiles.
 */
void
gtk_fx_deform_grid_set_deformer (GtkFxDeformGrid *self, GtkFxDeformer *deformer)
{
  g_return_if_fail (GTK_FX_IS_DEFORM_GRID (self));
  g_return_if_fail (deformer == NULL || GTK_FX_IS_DEFORMER (deformer));

  if (gtk_fx_driver_set_deformer (&self->driver, deformer))
    g_object_notify (G_OBJECT (self), "deformer");
}

/**
 * gtk_fx_deform_grid_get_single_click_activate:
 * @self: a grid
 *
 * Gets whether one click activates a tile.
 *
 * Returns: whether it does
 */
gboolean
gtk_fx_deform_grid_get_single_click_activate (GtkFxDeformGrid *self)
{
  g_return_val_if_fail (GTK_FX_IS_DEFORM_GRID (self), FALSE);

  return self->single_click_activate;
}

/**
 * gtk_fx_deform_grid_set_single_click_activate:
 * @self: a grid
 * @single_click_activate: whether it does
 *
 * Sets whether one click activates a tile.
 */
void
gtk_fx_deform_grid_set_single_click_activate (GtkFxDeformGrid *self, gboolean single_click_activate)
{
  g_return_if_fail (GTK_FX_IS_DEFORM_GRID (self));

  if (self->single_click_activate == !!single_click_activate)
    return;

  self->single_click_activate = !!single_click_activate;
  g_object_notify (G_OBJECT (self), "single-click-activate");
}

/**
 * gtk_fx_deform_grid_get_enable_rubberband:
 * @self: a grid
 *
 * Gets whether a drag selects the items in a rectangle.
 *
 * Returns: whether it does
 *
 * Since: 0.2
 */
gboolean
gtk_fx_deform_grid_get_enable_rubberband (GtkFxDeformGrid *self)
{
  g_return_val_if_fail (GTK_FX_IS_DEFORM_GRID (self), FALSE);

  return self->band.gesture != NULL;
}

/**
 * gtk_fx_deform_grid_set_enable_rubberband:
 * @self: a grid
 * @enable_rubberband: whether it does
 *
 * Sets whether a drag selects the items in a rectangle.
 *
 * Since: 0.2
 */
void
gtk_fx_deform_grid_set_enable_rubberband (GtkFxDeformGrid *self, gboolean enable_rubberband)
{
  g_return_if_fail (GTK_FX_IS_DEFORM_GRID (self));

  if (gtk_fx_deform_grid_get_enable_rubberband (self) == !!enable_rubberband)
    return;

  gtk_fx_deform_grid_enable_band (self, enable_rubberband);
  g_object_notify (G_OBJECT (self), "enable-rubberband");
}

/**
 * gtk_fx_deform_grid_get_focused:
 * @self: a grid
 *
 * Gets the item that has the focus.
 *
 * Returns: its position, or `GTK_INVALID_LIST_POSITION`
 *
 * Since: 0.2
 */
guint
gtk_fx_deform_grid_get_focused (GtkFxDeformGrid *self)
{
  g_return_val_if_fail (GTK_FX_IS_DEFORM_GRID (self), GTK_INVALID_LIST_POSITION);

  return gtk_widget_get_focus_child (GTK_WIDGET (self)) && self->cursor < self->tiling.n_items
             ? self->cursor
             : GTK_FX_NO_ITEM;
}

/**
 * gtk_fx_deform_grid_get_hovered:
 * @self: a grid
 *
 * Gets the item that is drawn under the pointer.
 *
 * Returns: its position, or `GTK_INVALID_LIST_POSITION`
 */
guint
gtk_fx_deform_grid_get_hovered (GtkFxDeformGrid *self)
{
  g_return_val_if_fail (GTK_FX_IS_DEFORM_GRID (self), GTK_INVALID_LIST_POSITION);

  return self->hovered;
}

/**
 * gtk_fx_deform_grid_get_loading:
 * @self: a grid
 *
 * Gets whether a picture in view is being decoded.
 *
 * Returns: whether one is
 */
gboolean
gtk_fx_deform_grid_get_loading (GtkFxDeformGrid *self)
{
  g_return_val_if_fail (GTK_FX_IS_DEFORM_GRID (self), FALSE);

  return self->loading;
}

static void
set_policy (GtkFxDeformGrid *self,
            GtkOrientation axis,
            GtkScrollablePolicy policy,
            const char *property)
{
  if (self->policies[axis] == policy)
    return;

  self->policies[axis] = policy;
  gtk_widget_queue_resize (GTK_WIDGET (self));
  g_object_notify (G_OBJECT (self), property);
}

static GtkAdjustment *
get_hadjustment (GtkFxDeformGrid *self)
{
  return self->adjustments[GTK_ORIENTATION_HORIZONTAL];
}

static void
set_hadjustment (GtkFxDeformGrid *self, GtkAdjustment *adjustment)
{
  if (gtk_fx_deform_grid_set_adjustment (self, GTK_ORIENTATION_HORIZONTAL, adjustment))
    g_object_notify (G_OBJECT (self), "hadjustment");
}

static GtkScrollablePolicy
get_hscroll_policy (GtkFxDeformGrid *self)
{
  return self->policies[GTK_ORIENTATION_HORIZONTAL];
}

static void
set_hscroll_policy (GtkFxDeformGrid *self, GtkScrollablePolicy policy)
{
  set_policy (self, GTK_ORIENTATION_HORIZONTAL, policy, "hscroll-policy");
}

static GtkAdjustment *
get_vadjustment (GtkFxDeformGrid *self)
{
  return self->adjustments[GTK_ORIENTATION_VERTICAL];
}

static void
set_vadjustment (GtkFxDeformGrid *self, GtkAdjustment *adjustment)
{
  if (gtk_fx_deform_grid_set_adjustment (self, GTK_ORIENTATION_VERTICAL, adjustment))
    g_object_notify (G_OBJECT (self), "vadjustment");
}

static GtkScrollablePolicy
get_vscroll_policy (GtkFxDeformGrid *self)
{
  return self->policies[GTK_ORIENTATION_VERTICAL];
}

static void
set_vscroll_policy (GtkFxDeformGrid *self, GtkScrollablePolicy policy)
{
  set_policy (self, GTK_ORIENTATION_VERTICAL, policy, "vscroll-policy");
}

static void
add_properties (GObjectClass *object_class)
{
  /**
   * GtkFxDeformGrid:model:
   *
   * The items: each a [iface@Gio.File], a [class@Gio.FileInfo] as from
   * [class@Gtk.DirectoryList], or a [iface@Gdk.Paintable].
   *
   * Other items need [property@DeformGrid:source-property] or
   * [signal@DeformGrid::create-tile]. Tiles can be selected if it is a
   * [iface@Gtk.SelectionModel].
   */
  gtk_fx_add_property (
      object_class, g_param_spec_object ("model", NULL, NULL, G_TYPE_LIST_MODEL, GTK_FX_WRITABLE),
      gtk_fx_deform_grid_get_model, gtk_fx_deform_grid_set_model);

  /**
   * GtkFxDeformGrid:source-property:
   *
   * The name of the items' property that holds the picture.
   *
   * Its value is a file, a file info, a paintable, or a string with a path or a URI.
   */
  gtk_fx_add_property (
      object_class, g_param_spec_string ("source-property", NULL, NULL, NULL, GTK_FX_WRITABLE),
      gtk_fx_deform_grid_get_source_property, gtk_fx_deform_grid_set_source_property);

  /**
   * GtkFxDeformGrid:title-property:
   *
   * The name of the items' property that holds the caption, as plain text.
   *
   * Unset, a file's caption is its name.
   */
  gtk_fx_add_property (
      object_class, g_param_spec_string ("title-property", NULL, NULL, NULL, GTK_FX_WRITABLE),
      gtk_fx_deform_grid_get_title_property, gtk_fx_deform_grid_set_title_property);

  /**
   * GtkFxDeformGrid:tile-size:
   *
   * The height of a tile, from 32 to 1024 pixels; 160 by default.
   *
   * There are as many columns of this width as fit, widened to fill the grid.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_int ("tile-size", NULL, NULL, GTK_FX_GRID_MIN_TILE_SIZE,
                                         GTK_FX_GRID_MAX_TILE_SIZE, GTK_FX_GRID_DEFAULT_TILE_SIZE,
                                         GTK_FX_WRITABLE),
                       gtk_fx_deform_grid_get_tile_size, gtk_fx_deform_grid_set_tile_size);

  /**
   * GtkFxDeformGrid:spacing:
   *
   * The gap between tiles, from 0 to 256 pixels; 4 by default.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_int ("spacing", NULL, NULL, 0, GTK_FX_GRID_MAX_SPACING,
                                         GTK_FX_GRID_DEFAULT_SPACING, GTK_FX_WRITABLE),
                       gtk_fx_deform_grid_get_spacing, gtk_fx_deform_grid_set_spacing);

  /**
   * GtkFxDeformGrid:content-fit:
   *
   * How a picture is fitted to its tile; by default it covers it.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_enum ("content-fit", NULL, NULL, GTK_TYPE_CONTENT_FIT,
                                          GTK_CONTENT_FIT_COVER, GTK_FX_WRITABLE),
                       gtk_fx_deform_grid_get_content_fit, gtk_fx_deform_grid_set_content_fit);

  /**
   * GtkFxDeformGrid:pattern:
   *
   * Whether rows and columns are even, as by default.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_enum ("pattern", NULL, NULL, GTK_FX_TYPE_GRID_PATTERN,
                                          GTK_FX_GRID_PATTERN_REGULAR, GTK_FX_WRITABLE),
                       gtk_fx_deform_grid_get_pattern, gtk_fx_deform_grid_set_pattern);

  /**
   * GtkFxDeformGrid:deformer:
   *
   * What bends the tiles; at first a gentle [class@RepelDeformer], with a strength of 0.45
   * and a radius of 560.
   *
   * With `NULL` the grid stays still.
   */
  gtk_fx_add_property (
      object_class,
      g_param_spec_object ("deformer", NULL, NULL, GTK_FX_TYPE_DEFORMER, GTK_FX_WRITABLE),
      gtk_fx_deform_grid_get_deformer, gtk_fx_deform_grid_set_deformer);

  /**
   * GtkFxDeformGrid:single-click-activate:
   *
   * Whether one click activates a tile, and hovering selects it; off by default.
   */
  gtk_fx_add_property (
      object_class,
      g_param_spec_boolean ("single-click-activate", NULL, NULL, FALSE, GTK_FX_WRITABLE),
      gtk_fx_deform_grid_get_single_click_activate, gtk_fx_deform_grid_set_single_click_activate);

  /**
   * GtkFxDeformGrid:enable-rubberband:
   *
   * Whether a drag selects the items in a rectangle; off by default.
   *
   * With <kbd>Ctrl</kbd> it adds them to the selection, with <kbd>Shift</kbd> it takes them
   * out, and with both it inverts them. A [class@Gtk.DragSource] that has something to
   * drag comes first.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (
      object_class, g_param_spec_boolean ("enable-rubberband", NULL, NULL, FALSE, GTK_FX_WRITABLE),
      gtk_fx_deform_grid_get_enable_rubberband, gtk_fx_deform_grid_set_enable_rubberband);

  /**
   * GtkFxDeformGrid:focused:
   *
   * The position of the item that has the focus, or `GTK_INVALID_LIST_POSITION`.
   *
   * It stays while a popover whose parent is the grid has the focus.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_uint ("focused", NULL, NULL, 0, G_MAXUINT,
                                          GTK_INVALID_LIST_POSITION, GTK_FX_READABLE),
                       gtk_fx_deform_grid_get_focused, NULL);

  /**
   * GtkFxDeformGrid:hovered:
   *
   * The position of the item that is drawn under the pointer, or
   * `GTK_INVALID_LIST_POSITION`.
   *
   * A finger does not hover.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_uint ("hovered", NULL, NULL, 0, G_MAXUINT,
                                          GTK_INVALID_LIST_POSITION, GTK_FX_READABLE),
                       gtk_fx_deform_grid_get_hovered, NULL);

  /**
   * GtkFxDeformGrid:loading:
   *
   * Whether a picture in view is being decoded.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_boolean ("loading", NULL, NULL, FALSE, GTK_FX_READABLE),
                       gtk_fx_deform_grid_get_loading, NULL);
  gtk_fx_override_property (object_class, "hadjustment", G_CALLBACK (get_hadjustment),
                            G_CALLBACK (set_hadjustment));
  gtk_fx_override_property (object_class, "vadjustment", G_CALLBACK (get_vadjustment),
                            G_CALLBACK (set_vadjustment));
  gtk_fx_override_property (object_class, "hscroll-policy", G_CALLBACK (get_hscroll_policy),
                            G_CALLBACK (set_hscroll_policy));
  gtk_fx_override_property (object_class, "vscroll-policy", G_CALLBACK (get_vscroll_policy),
                            G_CALLBACK (set_vscroll_policy));
}

static void
gtk_fx_deform_grid_root (GtkWidget *widget)
{
  gtk_fx_style_ensure (widget);
  GTK_WIDGET_CLASS (gtk_fx_deform_grid_parent_class)->root (widget);

  /* Its height depends on whether it is in a scroller. */
  gtk_widget_queue_resize (widget);
}

static void
gtk_fx_deform_grid_unroot (GtkWidget *widget)
{
  GTK_FX_DEFORM_GRID (widget)->host.widget = NULL;
  GTK_WIDGET_CLASS (gtk_fx_deform_grid_parent_class)->unroot (widget);
}

static void
gtk_fx_deform_grid_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gtk_fx_deform_grid_parent_class)->map (widget);
  gtk_fx_deform_grid_layout_set_mapped (GTK_FX_DEFORM_GRID (widget), TRUE);
  gtk_fx_deform_grid_view_set_mapped (GTK_FX_DEFORM_GRID (widget), TRUE);
}

static void
gtk_fx_deform_grid_unmap (GtkWidget *widget)
{
  GtkFxDeformGrid *self = GTK_FX_DEFORM_GRID (widget);

  gtk_fx_deform_grid_layout_set_mapped (self, FALSE);
  GTK_WIDGET_CLASS (gtk_fx_deform_grid_parent_class)->unmap (widget);
  gtk_fx_controllers_reset_gestures (widget);
  gtk_fx_deform_grid_end_band (self);
  self->pointing = self->touching = FALSE;
  gtk_fx_deform_grid_view_set_mapped (self, FALSE);
  gtk_fx_deform_grid_update_hovered (self);
  gtk_fx_deform_grid_queue_notify (self);
}

static void
gtk_fx_deform_grid_dispose (GObject *object)
{
  GtkFxDeformGrid *self = GTK_FX_DEFORM_GRID (object);

  gtk_fx_deform_grid_end_band (self);
  gtk_fx_deform_grid_release_model (self);
  gtk_fx_deform_grid_view_dispose (self);
  g_ptr_array_set_size (self->spares, 0);
  gtk_fx_deform_grid_release_adjustments (self);
  g_clear_handle_id (&self->showing_source, g_source_remove);

  /* Such as an application's menu. */
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (self)));)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (gtk_fx_deform_grid_parent_class)->dispose (object);
}

static void
gtk_fx_deform_grid_finalize (GObject *object)
{
  GtkFxDeformGrid *self = GTK_FX_DEFORM_GRID (object);

  g_free (self->reader.source_property);
  g_free (self->reader.title_property);
  g_ptr_array_unref (self->tiles);
  g_ptr_array_unref (self->spares);
  fx_mesh_clear (&self->mesh);
  fx_wall_clear (&self->wall);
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
  widget_class->root = gtk_fx_deform_grid_root;
  widget_class->unroot = gtk_fx_deform_grid_unroot;
  widget_class->map = gtk_fx_deform_grid_map;
  widget_class->unmap = gtk_fx_deform_grid_unmap;

  add_properties (object_class);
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
  g_autoptr (GtkFxDeformer) deformer = g_object_new (GTK_FX_TYPE_REPEL_DEFORMER, "strength",
                                                     BULGE_STRENGTH, "radius", BULGE_RADIUS, NULL);

  self->tile_size = GTK_FX_GRID_DEFAULT_TILE_SIZE;
  self->spacing = GTK_FX_GRID_DEFAULT_SPACING;
  self->content_fit = GTK_CONTENT_FIT_COVER;
  self->tiles = g_ptr_array_new ();
  self->spares = g_ptr_array_new_with_free_func (g_object_unref);
  self->tiling.tile_size = self->tile_size;
  self->hovered = self->notified_hovered = self->notified_focused = self->pressed = GTK_FX_NO_ITEM;
  self->selected_by_hover = self->magnified = self->to_reveal = GTK_FX_NO_ITEM;
  fx_mesh_init (&self->mesh);

  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_fx_relayout_init (&self->relayout, GTK_WIDGET (self));
  gtk_fx_deform_grid_pictures_init (self);
  gtk_fx_deform_grid_view_init (self);
  gtk_fx_deform_grid_layout_init (self);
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
