/* What the reader does that turns no page.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

/* In ms, while a press that may be the second of two is down. */
#define TAP_POLL 50

static guint tapped_signal, edge_reached_signal;

void
gtk_page_flip_signals_class_init (GObjectClass *object_class)
{
  /**
   * GtkPageFlip::tapped:
   * @self: the book
   * @x: the x of the point in the book
   * @y: its y
   *
   * Emitted for a tap or a click outside the tap zones that no control has used.
   *
   * In a book that can zoom, it comes once that can no longer be a double tap.
   *
   * Since: 0.2
   */
  tapped_signal = g_signal_new ("tapped", G_OBJECT_CLASS_TYPE (object_class), G_SIGNAL_RUN_LAST, 0,
                                NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);

  /**
   * GtkPageFlip::edge-reached:
   * @self: the book
   * @forward: whether it is the last page
   *
   * Emitted when the reader tries to turn past an end of the book.
   *
   * It comes once for a tap, a drag, a swipe, a spin of the wheel or a press of a key,
   * and not for a method or an action.
   *
   * Since: 0.2
   */
  edge_reached_signal =
      g_signal_new ("edge-reached", G_OBJECT_CLASS_TYPE (object_class), G_SIGNAL_RUN_LAST, 0, NULL,
                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

gboolean
gtk_page_flip_meet_edge (GtkPageFlip *self, gboolean forward)
{
  if (fx_book_can_step (&self->book, forward) || self->book.pagination.n_pages == 0)
    return FALSE;

  self->signals.edge = forward ? 1 : -1;
  return TRUE;
}

static gboolean
end_tap_wait (gpointer data)
{
  GtkPageFlip *self = data;

  self->signals.tap_source =
      self->pointer.pressed ? g_timeout_add (TAP_POLL, end_tap_wait, self) : 0;
  gtk_page_flip_sync (self);
  return G_SOURCE_REMOVE;
}

void
gtk_page_flip_note_tap (GtkPageFlip *self, FxVec point, gboolean was_second)
{
  GtkPageFlipSignals *signals = &self->signals;
  int delay;

  g_clear_handle_id (&signals->tap_source, g_source_remove);
  if (!was_second)
    gtk_page_flip_signals_emit (self);
  signals->has_tap = !was_second && self->stage;
  signals->tap = point;
  if (!signals->has_tap || !self->zoomer.has_tap)
    return;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time", &delay, NULL);
  signals->tap_source = g_timeout_add (delay, end_tap_wait, self);
}

void
gtk_page_flip_signals_emit (GtkPageFlip *self)
{
  GtkPageFlipSignals *signals = &self->signals;
  int edge = signals->edge;

  signals->edge = 0;
  if (edge != 0)
    g_signal_emit (self, edge_reached_signal, 0, edge > 0);
  if (!signals->has_tap || signals->tap_source != 0)
    return;

  signals->has_tap = FALSE;
  g_signal_emit (self, tapped_signal, 0, signals->tap.x, signals->tap.y);
}

void
gtk_page_flip_signals_dispose (GtkPageFlip *self)
{
  g_clear_handle_id (&self->signals.tap_source, g_source_remove);
  self->signals.has_tap = FALSE;
}
