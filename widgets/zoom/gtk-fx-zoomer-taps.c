/* A double tap or a double click. Nothing waits for one: the first tap does what it would anyway.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-zoomer-private.h"

#include "input/gtk-fx-events-private.h"
#include "input/gtk-fx-reading-private.h"

/* How far apart a finger's two taps may land, in px. */
#define FINGER_REACH 40

/* Text has a use for two taps, which select a word. */
static gboolean
is_on_text (const GtkFxZoomer *zoomer, const GtkFxDrag *drag)
{
  GtkWidget *target =
      gtk_widget_pick (zoomer->widget, drag->start.x, drag->start.y, GTK_PICK_DEFAULT);
  FxVec on_surface;

  return gtk_fx_is_reading_text (target)
         && gtk_fx_point_to_surface (zoomer->widget, drag->start, &on_surface)
         && !gtk_fx_reading_is_blank (target, on_surface);
}

static gboolean
counts (const GtkFxZoomer *zoomer, const GtkFxDrag *drag)
{
  return gtk_fx_zoomer_takes_input (zoomer)
         && !gtk_fx_is_long_press (zoomer->widget, drag->time - drag->start_time)
         && !is_on_text (zoomer, drag);
}

gboolean
gtk_fx_zoomer_uses_tap (const GtkFxZoomer *zoomer, const GtkFxDrag *drag)
{
  int time, distance;

  g_object_get (gtk_widget_get_settings (zoomer->widget), "gtk-double-click-time", &time,
                "gtk-double-click-distance", &distance, NULL);
  return zoomer->has_tap && drag->start_time - zoomer->tap_time <= (guint32) time
         && fx_vec_distance (drag->start, zoomer->tap_point)
                <= (drag->device == GTK_FX_DEVICE_FINGER ? FINGER_REACH : G_SQRT2 * distance)
         && counts (zoomer, drag);
}

void
gtk_fx_zoomer_end_press (GtkFxZoomer *zoomer, const GtkFxDrag *drag, gboolean is_spare_tap)
{
  gboolean is_second = is_spare_tap && gtk_fx_zoomer_uses_tap (zoomer, drag);

  zoomer->has_tap = is_spare_tap && !is_second && counts (zoomer, drag);
  zoomer->tap_time = drag->start_time;
  zoomer->tap_point = drag->start;
  if (!is_second)
    return;

  fx_zoom_seek (&zoomer->core, fx_zoom_get_toggled (&zoomer->core), drag->start);
  zoomer->klass->sync_next_frame (zoomer->widget);
}
