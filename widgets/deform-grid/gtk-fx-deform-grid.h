/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include "gtk-fx-deformer.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/**
 * GtkFxGridPattern:
 * @GTK_FX_GRID_PATTERN_REGULAR: Every tile has the same size.
 * @GTK_FX_GRID_PATTERN_IRREGULAR: Each line between rows and columns is moved by up to 22% of a tile.
 *
 * How the tiles of a [class@DeformGrid] are laid out.
 */
typedef enum
{
  GTK_FX_GRID_PATTERN_REGULAR,
  GTK_FX_GRID_PATTERN_IRREGULAR,
} GtkFxGridPattern;

#define GTK_FX_TYPE_DEFORM_GRID (gtk_fx_deform_grid_get_type ())

GTK_FX_EXPORT
G_DECLARE_FINAL_TYPE (GtkFxDeformGrid, gtk_fx_deform_grid, GTK_FX, DEFORM_GRID, GtkWidget)

GTK_FX_EXPORT
GtkWidget *gtk_fx_deform_grid_new (void);

GTK_FX_EXPORT
guint gtk_fx_deform_grid_item_at (GtkFxDeformGrid *self, double x, double y);
GTK_FX_EXPORT
gboolean
gtk_fx_deform_grid_get_item_bounds (GtkFxDeformGrid *self, guint position, GdkRectangle *bounds);
GTK_FX_EXPORT
GdkPaintable *gtk_fx_deform_grid_get_item_paintable (GtkFxDeformGrid *self, guint position);
GTK_FX_EXPORT
void gtk_fx_deform_grid_scroll_to (GtkFxDeformGrid *self, guint position);

GTK_FX_EXPORT
GListModel *gtk_fx_deform_grid_get_model (GtkFxDeformGrid *self);
GTK_FX_EXPORT
void gtk_fx_deform_grid_set_model (GtkFxDeformGrid *self, GListModel *model);

GTK_FX_EXPORT
const char *gtk_fx_deform_grid_get_source_property (GtkFxDeformGrid *self);
GTK_FX_EXPORT
void gtk_fx_deform_grid_set_source_property (GtkFxDeformGrid *self, const char *source_property);

GTK_FX_EXPORT
const char *gtk_fx_deform_grid_get_title_property (GtkFxDeformGrid *self);
GTK_FX_EXPORT
void gtk_fx_deform_grid_set_title_property (GtkFxDeformGrid *self, const char *title_property);

GTK_FX_EXPORT
int gtk_fx_deform_grid_get_tile_size (GtkFxDeformGrid *self);
GTK_FX_EXPORT
void gtk_fx_deform_grid_set_tile_size (GtkFxDeformGrid *self, int tile_size);

GTK_FX_EXPORT
int gtk_fx_deform_grid_get_spacing (GtkFxDeformGrid *self);
GTK_FX_EXPORT
void gtk_fx_deform_grid_set_spacing (GtkFxDeformGrid *self, int spacing);

GTK_FX_EXPORT
GtkContentFit gtk_fx_deform_grid_get_content_fit (GtkFxDeformGrid *self);
GTK_FX_EXPORT
void gtk_fx_deform_grid_set_content_fit (GtkFxDeformGrid *self, GtkContentFit content_fit);

GTK_FX_EXPORT
GtkFxGridPattern gtk_fx_deform_grid_get_pattern (GtkFxDeformGrid *self);
GTK_FX_EXPORT
void gtk_fx_deform_grid_set_pattern (GtkFxDeformGrid *self, GtkFxGridPattern pattern);

GTK_FX_EXPORT
GtkFxDeformer *gtk_fx_deform_grid_get_deformer (GtkFxDeformGrid *self);
GTK_FX_EXPORT
void gtk_fx_deform_grid_set_deformer (GtkFxDeformGrid *self, GtkFxDeformer *deformer);

GTK_FX_EXPORT
gboolean gtk_fx_deform_grid_get_single_click_activate (GtkFxDeformGrid *self);
GTK_FX_EXPORT
void gtk_fx_deform_grid_set_single_click_activate (GtkFxDeformGrid *self,
                                                   gboolean single_click_activate);

GTK_FX_EXPORT
gboolean gtk_fx_deform_grid_get_enable_rubberband (GtkFxDeformGrid *self);
GTK_FX_EXPORT
void gtk_fx_deform_grid_set_enable_rubberband (GtkFxDeformGrid *self, gboolean enable_rubberband);

GTK_FX_EXPORT
guint gtk_fx_deform_grid_get_focused (GtkFxDeformGrid *self);

GTK_FX_EXPORT
guint gtk_fx_deform_grid_get_hovered (GtkFxDeformGrid *self);

GTK_FX_EXPORT
gboolean gtk_fx_deform_grid_get_loading (GtkFxDeformGrid *self);

G_END_DECLS
