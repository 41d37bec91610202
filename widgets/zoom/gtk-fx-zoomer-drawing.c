/* Keeps zoomed content quick to draw while it moves, and sharp once it rests.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-zoomer-private.h"

#include "common/gtk-fx-compat-private.h"
#include "gtk-fx-drawn-size-private.h"
#include "render/gtk-fx-backdrop-private.h"

void
gtk_fx_zoomer_snapshot (GtkFxZoomer *zoomer,
                        GtkSnapshot *snapshot,
                        FxRect view,
                        void (*draw) (GtkWidget *widget, GtkSnapshot *snapshot))
{
  GtkWidget *widget = zoomer->widget;

  if (zoomer->core.scale == 1)
    {
      gtk_fx_crop_clear (&zoomer->crop);
      draw (widget, snapshot);
      return;
    }

  GtkSnapshot *content = gtk_snapshot_new ();

  draw (widget, content);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (content);
  g_autoptr (GskRenderNode) cropped = NULL;

  if (!node)
    return;
  if (gtk_fx_compat_paints_whole_drawings (
          gtk_native_get_renderer (gtk_widget_get_native (widget))))
    cropped = gtk_fx_crop_frame (&zoomer->crop, node, view, gtk_fx_compat_get_scale (widget),
                                 gtk_fx_zoomer_is_moving (zoomer));
  gtk_fx_backdrop_append (snapshot, cropped ? cropped : node, view);
}

/* Until then GTK draws each picture from what its paintable last gave. */
void
gtk_fx_zoomer_sharpen (GtkFxZoomer *zoomer)
{
  const FxZoom *core = &zoomer->core;
  FxVec at = { core->scroller->axes[0].position, core->scroller->axes[1].position };

  if (gtk_fx_zoomer_is_moving (zoomer)
      || (core->scale == zoomer->drawn_scale
          && (core->min == core->max || fx_vec_equal (at, zoomer->drawn_at))))
    return;

  zoomer->drawn_scale = core->scale;
  zoomer->drawn_at = at;
  gtk_widget_queue_draw (zoomer->widget);
  gtk_fx_redraw_paintables (zoomer->widget);
}
