/* The accessors that only read or store.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-deform-grid-private.h"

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
