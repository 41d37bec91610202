/* Follows every change to the book with its children, its clock, its actions and its properties.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "common/gtk-fx-defer-private.h"

static void
notify (GtkPageFlip *self)
{
  GObject *object = G_OBJECT (self);
  GtkPageFlipNotified before = self->notified;
  const FxBook *book = &self->book;
  GtkPageFlipNotified now = { book->page,
                              book->pagination.n_pages,
                              fx_book_get_first_open_page (book),
                              fx_book_get_last_open_page (book),
                              fx_book_is_turning (book),
                              fx_book_get_progress (book),
                              gtk_page_flip_get_page_size (self),
                              self->placement.spread };

  self->notified = now;

  /* Thawing emits these last to first, so a range has grown before its value moves. */
  g_object_freeze_notify (object);
  if (now.turning != before.turning)
    g_object_notify (object, "turning");
  if (now.progress != before.progress)
    g_object_notify (object, "progress");
  if (now.last_visible != before.last_visible)
    g_object_notify (object, "last-visible-page");
  if (now.first_visible != before.first_visible)
    g_object_notify (object, "first-visible-page");
  if (now.page != before.page)
    g_object_notify (object, "page");
  if (now.n_pages != before.n_pages)
    g_object_notify (object, "n-pages");
  if (now.page_size.y != before.page_size.y)
    g_object_notify (object, "page-height");
  if (now.page_size.x != before.page_size.x)
    g_object_notify (object, "page-width");
  if (now.spread != before.spread)
    g_object_notify (object, "is-spread");
  gtk_fx_zoomer_notify (&self->zoomer);
  g_object_thaw_notify (object);
}

static void
update_children (GtkPageFlip *self)
{
  self->sync_again = TRUE;
  if (self->syncing)
    return;

  self->syncing = TRUE;
  while (self->sync_again && self->stage)
    {
      self->sync_again = FALSE;
      if (self->duration == 0 || self->turn_style == GTK_FX_TURN_STYLE_NONE
          || !gtk_fx_ticker_may_run (&self->ticker))
        fx_book_land (&self->book);
      gtk_page_flip_view_update_peek (self);
      gtk_page_flip_text_update (self);
      if (gtk_page_flip_sync_was_interrupted (self))
        continue;

      gtk_page_flip_model_update (self);
      gtk_page_flip_shapes_update (self);
      if (gtk_page_flip_sync_was_interrupted (self))
        continue;

      gtk_page_flip_pan_update (self);
      gtk_page_flip_view_update (self);
    }
  self->syncing = FALSE;
}

void
gtk_page_flip_sync (GtkPageFlip *self)
{
  if (!self->stage)
    return;

  g_autoptr (GtkPageFlip) held = g_object_ref (self);

  update_children (held);
  if (self->syncing || !self->stage)
    return;

  gtk_fx_ticker_set_running (&self->ticker, fx_book_is_flying (&self->book)
                                                || gtk_page_flip_pan_is_moving (self)
                                                || self->source.owes_pages);
  gtk_page_flip_accessibility_update (self);
  gtk_page_flip_actions_update (self);
  gtk_page_flip_view_update_cursor (self);
  gtk_page_flip_adjustment_update (self);
  notify (self);
  gtk_page_flip_text_finish_sync (self);
  gtk_page_flip_signals_emit (self);
}

static void
finish_layout (gpointer data)
{
  GtkPageFlip *self = data;

  /* GTK forgets a resize that new pages ask for while it is laying out. */
  gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_page_flip_sync (self);
}

void
gtk_page_flip_sync_later (GtkPageFlip *self)
{
  if (self->stage)
    gtk_fx_defer (self, finish_layout);
}

static void
sync_deferred (gpointer self)
{
  gtk_page_flip_sync (self);
}

void
gtk_page_flip_notify_later (GtkPageFlip *self)
{
  if (self->stage)
    gtk_fx_defer (self, sync_deferred);
}

void
gtk_page_flip_sync_next_frame (GtkPageFlip *self)
{
  gtk_fx_ticker_set_running (&self->ticker, self->stage != NULL);
}

void
gtk_page_flip_sync_children (GtkPageFlip *self)
{
  gtk_page_flip_sync_later (self);
  update_children (self);
}

void
gtk_page_flip_forget_input (GtkPageFlip *self)
{
  fx_hand_cancel (&self->book);
  gtk_fx_contender_withdraw (&self->pointer.contender);
  gtk_fx_zoomer_let_go (&self->zoomer);
  fx_scroller_release (&self->pan.scroller, NULL, 0);
  self->pointer.pressed = self->pointer.holding = self->pointer.panning = FALSE;
  self->pointer.hovering = FALSE;
  self->scroll = (GtkPageFlipScroll){ 0 };
}

static void
step (GtkWidget *widget, double seconds)
{
  g_autoptr (GtkPageFlip) self = g_object_ref (GTK_PAGE_FLIP (widget));

  fx_book_advance (&self->book, seconds);
  fx_zoom_advance (&self->zoomer.core, seconds);
  fx_scroller_advance (&self->pan.scroller, seconds);
  self->stepping = TRUE;
  gtk_page_flip_sync (self);
  self->stepping = FALSE;
  if (self->ticker.tick_id == 0 && gtk_page_flip_view_get_likely_turn (self) != 0)
    gtk_page_flip_sync_later (self);
}

gboolean
gtk_page_flip_check_index (GtkPageFlip *self, guint index)
{
  guint n_pages = self->book.pagination.n_pages;

  if (index >= n_pages)
    g_warning ("GtkPageFlip has no page at index %u: n-pages is %u", index, n_pages);
  return index < n_pages;
}

void
gtk_page_flip_step (GtkPageFlip *self, gboolean forward)
{
  fx_book_step (&self->book, forward);
  gtk_page_flip_sync (self);
}

void
gtk_page_flip_turn_to (GtkPageFlip *self, guint index)
{
  if (!gtk_page_flip_check_index (self, index))
    return;

  fx_book_turn_to (&self->book, index);
  self->pan.from_start = TRUE;
  gtk_page_flip_sync (self);
}

void
gtk_page_flip_jump_to (GtkPageFlip *self, guint index, gboolean scrubs)
{
  fx_book_jump (&self->book, index);
  self->pan.from_start = TRUE;
  gtk_page_flip_model_note_jump (self, scrubs);
  gtk_page_flip_sync (self);
}

void
gtk_page_flip_sync_init (GtkPageFlip *self)
{
  self->ticker = (GtkFxTicker){ .widget = GTK_WIDGET (self), .step = step };
}
