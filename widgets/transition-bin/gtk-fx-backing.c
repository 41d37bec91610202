/* What lies behind a widget. Most widgets are clear, and need that to be a sheet that hides another.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-transition-bin-private.h"

#include "common/gtk-fx-compat-private.h"
#include "common/gtk-fx-rect-private.h"

static gboolean
lies_over_others (GtkWidget *widget)
{
  for (; widget && !GTK_IS_NATIVE (widget); widget = gtk_widget_get_parent (widget))
    {
      GtkWidget *parent = gtk_widget_get_parent (widget);

      if (GTK_IS_OVERLAY (parent) && gtk_overlay_get_child (GTK_OVERLAY (parent)) != widget)
        return TRUE;
    }
  return FALSE;
}

static void
add_backgrounds (GtkWidget *widget, GtkWidget *around, GtkSnapshot *snapshot)
{
  graphene_rect_t bounds;

  if (!GTK_IS_NATIVE (around))
    add_backgrounds (widget, gtk_widget_get_parent (around), snapshot);
  if (gtk_widget_compute_bounds (around, widget, &bounds))
    gtk_fx_compat_snapshot_background (around, snapshot, bounds);
}

GskRenderNode *
gtk_fx_find_backing (GtkWidget *widget, FxRect rect, FxColor *color)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  graphene_rect_t clip = gtk_fx_rect_to_graphene (rect);

  gtk_snapshot_push_clip (snapshot, &clip);
  add_backgrounds (widget, widget, snapshot);
  gtk_snapshot_pop (snapshot);

  g_autoptr (GskRenderNode) backing = gtk_snapshot_free_to_node (snapshot);
  GdkRGBA found = gtk_fx_node_get_color_at (backing, fx_rect_at (rect, (FxVec){ 0.5, 0.5 }));

  *color = (FxColor){ found.red, found.green, found.blue, 1 };
  return lies_over_others (widget) ? NULL : g_steal_pointer (&backing);
}
