/* The zoom that a program asks for, and what follows any change of it.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-zoomer-private.h"

#include "common/gtk-fx-compat-private.h"

static gboolean
check_zoom (GtkFxZoomer *zoomer, double zoom)
{
  if (!isfinite (zoom))
    g_warning ("%s cannot zoom to %g: it is not a finite number",
               G_OBJECT_TYPE_NAME (zoomer->widget), zoom);
  return isfinite (zoom);
}

static void
send (GtkFxZoomer *zoomer, void (*move) (FxZoom *, double, FxVec), double zoom, FxVec focus)
{
  gtk_fx_zoomer_let_go (zoomer);
  move (&zoomer->core, zoom, focus);
  zoomer->klass->sync (zoomer->widget);
}

/* A slider that is bound both ways hands back the zoom that is shown, which must not end its motion. */
void
gtk_fx_zoomer_jump (GtkFxZoomer *zoomer, double zoom)
{
  if (check_zoom (zoomer, zoom) && zoom != zoomer->core.scale)
    send (zoomer, fx_zoom_jump, zoom, fx_zoom_get_middle (&zoomer->core));
}

void
gtk_fx_zoomer_seek (GtkFxZoomer *zoomer, double zoom, FxVec focus)
{
  if (check_zoom (zoomer, zoom))
    send (zoomer, fx_zoom_seek, zoom, focus);
}

void
gtk_fx_zoomer_set_limits (GtkFxZoomer *zoomer, double min, double max)
{
  if (max == 1 || zoomer->core.scale < min || zoomer->core.scale > max)
    gtk_fx_zoomer_let_go (zoomer);
  fx_zoom_set_limits (&zoomer->core, min, max);
  if (min < max)
    gtk_fx_compat_mend_scaled_popovers (GTK_FX_ZOOMER_KEY);
}

void
gtk_fx_zoomer_allow_motion (GtkFxZoomer *zoomer, gboolean allowed)
{
  zoomer->core.elastic = allowed;
  gtk_fx_zoomer_catch_up (zoomer);
  if (!allowed)
    fx_zoom_advance (&zoomer->core, INFINITY);
}

void
gtk_fx_zoomer_notify (GtkFxZoomer *zoomer)
{
  double before = zoomer->notified;

  zoomer->notified = zoomer->core.scale;
  gtk_fx_zoomer_watch_focus (zoomer,
                             zoomer->core.scale != 1 ? gtk_widget_get_root (zoomer->widget) : NULL);
  gtk_fx_zoomer_sharpen (zoomer);
  gtk_fx_zoomer_update_actions (zoomer);
  if (zoomer->notified != before)
    g_object_notify (G_OBJECT (zoomer->widget), "zoom");
}

static void
unmapped (GtkWidget *widget, GtkFxZoomer *zoomer)
{
  gtk_fx_zoomer_watch_focus (zoomer, NULL);
  gtk_fx_crop_clear (&zoomer->crop);
}

void
gtk_fx_zoomer_init (GtkFxZoomer *zoomer,
                    GtkWidget *widget,
                    const GtkFxZoomerClass *klass,
                    FxScroller *scroller)
{
  *zoomer = (GtkFxZoomer){ widget, klass, .glides = TRUE, .notified = 1, .drawn_scale = 1 };
  fx_zoom_init (&zoomer->core, scroller);
  g_object_set_data (G_OBJECT (widget), GTK_FX_ZOOMER_KEY, zoomer);
  g_signal_connect (widget, "unmap", G_CALLBACK (unmapped), zoomer);
  gtk_fx_zoomer_grip_init (zoomer);
}

void
gtk_fx_zoomer_dispose (GtkFxZoomer *zoomer)
{
  gtk_fx_zoomer_watch_focus (zoomer, NULL);
  g_clear_object (&zoomer->actions);
}
