/* Selecting and activating items.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-deform-grid-private.h"

static guint activate_signal;

static GtkSelectionModel *
get_selection (GtkFxDeformGrid *self)
{
  return GTK_IS_SELECTION_MODEL (self->model) ? GTK_SELECTION_MODEL (self->model) : NULL;
}

void
gtk_fx_deform_grid_show_selection (GtkFxDeformGrid *self, GtkFxTile *tile)
{
  GtkSelectionModel *selection = get_selection (self);

  gtk_fx_tile_set_selected (
      tile, selection && gtk_selection_model_is_selected (selection, tile->position));
  if (!selection || GTK_IS_NO_SELECTION (selection))
    gtk_accessible_reset_state (GTK_ACCESSIBLE (tile), GTK_ACCESSIBLE_STATE_SELECTED);
}

/* A model that has no ranges takes the one item. */
void
gtk_fx_deform_grid_select (GtkFxDeformGrid *self, guint position, GdkModifierType modifiers)
{
  gboolean adding = (modifiers & GDK_CONTROL_MASK) != 0;
  guint first = MIN (self->range_start, position), last = MAX (self->range_start, position);

  if (!get_selection (self) || position >= self->tiling.n_items)
    return;

  g_autoptr (GtkSelectionModel) selection = g_object_ref (get_selection (self));

  if ((modifiers & GDK_SHIFT_MASK) != 0
      && gtk_selection_model_select_range (selection, first, last - first + 1, !adding))
    return;

  self->range_start = position;
  if (adding && gtk_selection_model_is_selected (selection, position))
    gtk_selection_model_unselect_item (selection, position);
  else
    gtk_selection_model_select_item (selection, position, !adding);
}

void
gtk_fx_deform_grid_activate (GtkFxDeformGrid *self, guint position)
{
  if (position < self->tiling.n_items)
    g_signal_emit (self, activate_signal, 0, position);
}

static void
activate_item (GtkWidget *widget, const char *action, GVariant *position)
{
  gtk_fx_deform_grid_activate (GTK_FX_DEFORM_GRID (widget), g_variant_get_uint32 (position));
}

static void
select_all (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (get_selection (GTK_FX_DEFORM_GRID (widget)))
    gtk_selection_model_select_all (get_selection (GTK_FX_DEFORM_GRID (widget)));
}

static void
unselect_all (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (get_selection (GTK_FX_DEFORM_GRID (widget)))
    gtk_selection_model_unselect_all (get_selection (GTK_FX_DEFORM_GRID (widget)));
}

void
gtk_fx_deform_grid_selection_class_init (GtkWidgetClass *widget_class)
{
  /**
   * GtkFxDeformGrid::activate:
   * @self: the grid
   * @position: the position of the item
   *
   * Emitted on a double click or tap, on <kbd>Enter</kbd>, and with
   * [property@DeformGrid:single-click-activate] on one click.
   */
  activate_signal = g_signal_new ("activate", G_OBJECT_CLASS_TYPE (widget_class), G_SIGNAL_RUN_LAST,
                                  0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_install_action (widget_class, "list.activate-item", "u", activate_item);
  gtk_widget_class_install_action (widget_class, "list.select-all", NULL, select_all);
  gtk_widget_class_install_action (widget_class, "list.unselect-all", NULL, unselect_all);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_a, GDK_CONTROL_MASK, "list.select-all",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_A, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "list.unselect-all", NULL);
}
