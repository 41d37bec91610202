/* The signals with which a program repeats an overlay's trails elsewhere.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-trail-overlay-private.h"

#include "common/gtk-fx-defer-private.h"

typedef struct
{
  guint id;
  gboolean is_end;
  FxVec point;
} News;

static guint point_added, trail_ended;

static void
emit (GtkFxTrailOverlay *self, News news)
{
  if (self->told_id >= 0)
    return;

  self->told_id = news.id;
  if (news.is_end)
    g_signal_emit (self, trail_ended, 0, news.id);
  else
    g_signal_emit (self, point_added, 0, news.id, news.point.x, news.point.y);
  self->told_id = -1;
}

/* A handler may cause more news. */
static void
emit_all (gpointer overlay)
{
  GtkFxTrailOverlay *self = overlay;

  for (guint i = 0; i < self->news->len && self->stage; i++)
    emit (self, g_array_index (self->news, News, i));
  g_array_set_size (self->news, 0);
}

void
gtk_fx_trail_overlay_tell (GtkFxTrailOverlay *self, guint64 key, const FxVec *point)
{
  gboolean is_measured = key >= GTK_FX_TRAIL_KEY_FOLLOW;
  News news = { (guint) (is_measured ? G_MAXUINT - (key - GTK_FX_TRAIL_KEY_FOLLOW) : key), !point,
                point ? *point : (FxVec){ 0 } };

  if (!is_measured)
    emit (self, news);
  else if (!gtk_widget_in_destruction (GTK_WIDGET (self)) && self->stage
           && g_signal_has_handler_pending (self, point ? point_added : trail_ended, 0, FALSE))
    {
      g_array_append_val (self->news, news);
      gtk_fx_defer (self, emit_all);
    }
}

void
gtk_fx_trail_overlay_signals_class_init (GObjectClass *object_class)
{
  /**
   * GtkFxTrailOverlay::point-added:
   * @self: the overlay
   * @id: the trail's number
   * @x: the distance from the overlay's left edge
   * @y: the distance from its top
   *
   * Emitted for each point of each trail.
   *
   * Give the values to [method@TrailOverlay.add_point] of another overlay to mirror this
   * one. Two overlays may mirror each other: during the signal, this one ignores @id, and
   * emits nothing more. Trails that the program did not add have numbers from the top of
   * the range.
   *
   * Since: 0.2
   */
  point_added =
      g_signal_new ("point-added", G_OBJECT_CLASS_TYPE (object_class), G_SIGNAL_RUN_LAST, 0, NULL,
                    NULL, NULL, G_TYPE_NONE, 3, G_TYPE_UINT, G_TYPE_DOUBLE, G_TYPE_DOUBLE);

  /**
   * GtkFxTrailOverlay::trail-ended:
   * @self: the overlay
   * @id: the trail's number
   *
   * Emitted when the source of a trail lets go of it.
   *
   * Give @id to [method@TrailOverlay.end] of an overlay that mirrors this one.
   *
   * Since: 0.2
   */
  trail_ended = g_signal_new ("trail-ended", G_OBJECT_CLASS_TYPE (object_class), G_SIGNAL_RUN_LAST,
                              0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

void
gtk_fx_trail_overlay_signals_init (GtkFxTrailOverlay *self)
{
  self->news = g_array_new (FALSE, FALSE, sizeof (News));
  self->told_id = -1;
}
