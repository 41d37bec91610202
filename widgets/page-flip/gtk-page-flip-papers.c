/* Makes and drops papers. With a model, only those near the reader exist.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "common/gtk-fx-factory-private.h"
#include "gtk-fx-picture-page-private.h"
#include "pictures/gtk-fx-item-private.h"

/* Pages this near to the current one exist. That holds the spreads on both sides of it, and does
 * not depend on the layout, which in turn depends on their sizes. */
#define REACH 3

/* In ms. Jumps that are this close are a scrub. */
#define SCRUB_GAP 250

static guint create_page_signal, drop_page_signal;

void
gtk_page_flip_model_class_init (GObjectClass *object_class)
{
  /**
   * GtkPageFlip::create-page:
   * @self: the book
   * @item: (type GObject): an item of [property@PageFlip:model]
   *
   * Asks for the widget that shows an item.
   *
   * It is first emitted at layout, so a handler may be connected after the model
   * is set. The book keeps the three pages on each side of the current one, and of
   * the next while a pointer is where it could turn there, and those that a turn shows.
   * A turn asks for those that it shows at once, and for the others once it has landed.
   * It drops the others: keep a page's state in its item.
   *
   * The first widget that a handler returns is used. With none, a [iface@Gio.File], a
   * [class@Gio.FileInfo] or a [iface@Gdk.Paintable] is shown as a picture, and a
   * [class@TextPage] as its text. Any other item's page is blank, and there is one
   * warning for each model.
   *
   * Returns: (transfer full) (nullable): a widget with no parent, floating or not
   */
  create_page_signal = gtk_fx_factory_signal_new ("create-page", object_class, 1);

  /**
   * GtkPageFlip::drop-page:
   * @self: the book
   * @item: (type GObject): an item of [property@PageFlip:model]
   * @widget: its page, which now has no parent
   *
   * Emitted once for each page of a model, when it has left the book.
   *
   * Stop any work for the page here. It may come in the middle of layout.
   *
   * Since: 0.2
   */
  drop_page_signal =
      g_signal_new ("drop-page", G_OBJECT_CLASS_TYPE (object_class), G_SIGNAL_RUN_LAST, 0, NULL,
                    NULL, NULL, G_TYPE_NONE, 2, G_TYPE_OBJECT, GTK_TYPE_WIDGET);
}

void
gtk_page_flip_discard_papers (GtkPageFlip *self, GPtrArray *papers)
{
  /* All of them go from the stage before any handler runs. */
  for (guint i = 0; i < papers->len; i++)
    gtk_page_flip_view_drop_paper (self, g_ptr_array_index (papers, i));

  for (guint i = 0; i < papers->len; i++)
    {
      GtkFxPaper *paper = g_ptr_array_index (papers, i);
      g_autoptr (GtkWidget) page = NULL;

      g_set_object (&page, gtk_widget_get_first_child (GTK_WIDGET (paper)));
      gtk_fx_paper_discard (paper);
      if (page && gtk_fx_paper_get_item (paper))
        gtk_fx_factory_tell (self, drop_page_signal, gtk_fx_paper_get_item (paper), page);
    }
}

void
gtk_page_flip_splice (GtkPageFlip *self, guint position, guint removed, guint added)
{
  g_autoptr (GPtrArray) gone = gtk_fx_paper_list_splice (self->papers, position, removed, added);

  fx_book_splice (&self->book, position, removed, added);
  gtk_page_flip_sides_splice (self, position, removed, added, FALSE);
  gtk_page_flip_discard_papers (self, gone);
}

static void
warn_of_blank_page (GtkPageFlip *self, guint index, GObject *item, GtkWidget *page)
{
  const char *cause = "no handler is connected";

  if (self->source.warned)
    return;
  self->source.warned = TRUE;

  if (!page && GTK_FX_IS_TEXT_PAGE (item))
    cause = "a GtkFxTextFlow must be the book's own model, and not inside another";
  else if (page)
    cause = "its handler returned a window, or a widget that already has a parent";
  else if (g_signal_has_handler_pending (self, create_page_signal, 0, FALSE))
    cause = "its handler returned NULL";
  g_warning ("GtkPageFlip::create-page gave no page for item %u, which stays blank: %s", index,
             cause);
}

static GtkWidget *
picture_page_new (GtkPageFlip *self, GObject *item)
{
  g_autoptr (GdkPaintable) picture = item ? gtk_fx_item_to_paintable (item) : NULL;

  if (!picture)
    return NULL;

  GtkWidget *page = g_object_ref_sink (gtk_fx_picture_page_new (picture));

  self->source.has_pictures = TRUE;
  g_signal_connect_object (page, "reshaped", G_CALLBACK (gtk_page_flip_sync_later), self,
                           G_CONNECT_SWAPPED);
  return page;
}

/* The paper goes in first, so that it follows its item if the handler changes the model. */
static void
create_page (GtkPageFlip *self, guint index)
{
  g_autoptr (GObject) item = g_list_model_get_item (self->source.model, index);
  g_autoptr (GtkFxPaper) paper =
      g_object_ref (gtk_fx_paper_list_add (self->papers, index, GTK_WIDGET (self)));

  gtk_fx_paper_set_item (paper, item);
  self->source.made_page = TRUE;

  g_autoptr (GtkWidget) page = gtk_fx_factory_emit (self, create_page_signal, item);

  if (!gtk_widget_get_parent (GTK_WIDGET (paper)))
    {
      if (page)
        gtk_fx_factory_tell (self, drop_page_signal, item, page);
      return;
    }

  if (!page && self->text.flow)
    page = g_object_ref_sink (gtk_fx_text_page_create_widget (GTK_FX_TEXT_PAGE (item)));
  page = page ? page : picture_page_new (self, item);
  if (page && gtk_fx_factory_can_adopt (page))
    gtk_fx_paper_set_page (paper, page);
  else
    warn_of_blank_page (self, index, item, page);
}

/* A page can take long to lay out, so a turn that is foreseen finds its new ones made. */
static void
look_ahead (GtkPageFlip *self)
{
  GtkPageFlipSource *source = &self->source;
  const FxBook *book = &self->book;

  if (source->ahead_of != book->page)
    source->ahead = source->ahead_of = book->page;
  if (!fx_book_is_turning (book) && !self->stepping)
    source->ahead =
        (gint64) book->page
        + (gint64) gtk_page_flip_view_get_likely_turn (self) * (book->pagination.spread ? 2 : 1);
}

static gboolean
is_wanted (GtkPageFlip *self, guint index)
{
  const FxBook *book = &self->book;
  guint opening = fx_pagination_opening_of (&book->pagination, index);

  for (guint i = 0; i <= book->n_leaves; i++)
    if (fx_book_shown_opening (book, i) == opening)
      return TRUE;
  return ABS ((gint64) book->page - index) <= REACH || ABS (self->source.ahead - index) <= REACH;
}

static void
drop_far_pages (GtkPageFlip *self)
{
  g_autoptr (GPtrArray) gone = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = self->papers->len; i-- > 0;)
    if (!is_wanted (self, gtk_fx_paper_get_index (g_ptr_array_index (self->papers, i))))
      g_ptr_array_add (gone, g_object_ref (g_ptr_array_steal_index (self->papers, i)));
  gtk_page_flip_discard_papers (self, gone);
}

static gboolean
is_missing (GtkPageFlip *self, gint64 index)
{
  return !gtk_page_flip_sync_was_interrupted (self) && index >= 0
         && index < self->book.pagination.n_pages && !gtk_fx_paper_list_find (self->papers, index)
         && !gtk_page_flip_text_is_guess (self, index);
}

static void
ensure_page (GtkPageFlip *self, gint64 index)
{
  if (is_missing (self, index))
    create_page (self, index);
}

/* Laying out a page takes longer than a frame, so those that a lone leaf does not show wait for it.
 * A reader with several in the air is skimming, and needs them loading. Returns whether it waits. */
static gboolean
ensure_unseen_page (GtkPageFlip *self, gint64 index)
{
  const FxBook *book = &self->book;

  if (!is_missing (self, index) || self->source.is_scrubbing)
    return FALSE;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && book->n_leaves <= 1
      && (fx_book_is_turning (book) ? fx_book_is_flying (book)
                                    : self->source.is_behind && !self->source.has_time))
    return TRUE;

  self->source.has_time = FALSE;
  create_page (self, index);
  return FALSE;
}

static gboolean
end_scrub (gpointer data)
{
  GtkPageFlip *self = data;
  gboolean was_scrubbing = self->source.is_scrubbing;

  self->source.jump_source = 0;
  self->source.is_scrubbing = FALSE;
  if (was_scrubbing)
    gtk_page_flip_sync (self);
  return G_SOURCE_REMOVE;
}

void
gtk_page_flip_model_note_jump (GtkPageFlip *self, gboolean scrubs)
{
  GtkPageFlipSource *source = &self->source;

  if (!source->started || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  source->is_scrubbing = scrubs || source->jump_source != 0;
  source->owes_pages = scrubs;
  g_clear_handle_id (&source->jump_source, g_source_remove);
  source->jump_source = g_timeout_add (SCRUB_GAP, end_scrub, self);
}

/* Pages are made in the order in which they are needed, for handlers that start loading them. */
void
gtk_page_flip_model_update (GtkPageFlip *self)
{
  const FxBook *book = &self->book;
  gboolean is_behind = FALSE;

  if (!gtk_page_flip_model_is_ready (self))
    return;

  if (book->page != self->source.lost_page)
    g_clear_object (&self->source.lost_item);

  self->source.is_scrubbing &= book->n_leaves == 0 && gtk_widget_get_mapped (GTK_WIDGET (self));
  self->source.owes_pages &= self->source.is_scrubbing && !self->stepping;
  if (self->source.owes_pages)
    return;

  look_ahead (self);
  drop_far_pages (self);
  ensure_page (self, book->page);
  for (guint i = 0; i <= book->n_leaves; i++)
    for (FxSide side = 0; side < FX_N_SIDES; side++)
      ensure_page (
          self, fx_pagination_page_at (&book->pagination, fx_book_shown_opening (book, i), side));
  for (gint64 distance = 1; distance <= REACH; distance++)
    {
      is_behind |= ensure_unseen_page (self, book->page + distance);
      is_behind |= ensure_unseen_page (self, book->page - distance);
    }
  for (gint64 offset = -REACH; offset <= REACH; offset++)
    is_behind |= ensure_unseen_page (self, self->source.ahead + offset);
  if (!gtk_page_flip_sync_was_interrupted (self))
    self->source.is_behind = is_behind;
  self->source.has_time = FALSE;
}

void
gtk_page_flip_model_catch_up (GtkPageFlip *self)
{
  if (!self->source.is_behind || fx_book_is_turning (&self->book))
    return;

  self->source.has_time = TRUE;
  gtk_page_flip_sync_later (self);
}
