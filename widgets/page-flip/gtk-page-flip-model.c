/* Pages that are made on demand from a list model.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "common/gtk-fx-factory-private.h"

/* Pages this near to the current one exist. That holds the spreads on both sides of it, and does
 * not depend on the layout, which in turn depends on their sizes. */
#define REACH 3

static guint create_page_signal;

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
   * It drops the others: keep a page's state in its item.
   *
   * The first widget that a handler returns is used. With none, the page is blank,
   * and there is one warning for each model.
   *
   * Returns: (transfer full) (nullable): a widget with no parent, floating or not
   */
  create_page_signal = gtk_fx_factory_signal_new ("create-page", object_class);
}

static void
warn_of_blank_page (GtkPageFlip *self, guint index, GtkWidget *page)
{
  const char *cause = "no handler is connected";

  if (self->source.warned)
    return;
  self->source.warned = TRUE;

  if (page)
    cause = "its handler returned a window, or a widget that already has a parent";
  else if (g_signal_has_handler_pending (self, create_page_signal, 0, FALSE))
    cause = "its handler returned NULL";
  g_warning ("GtkPageFlip::create-page gave no page for item %u, which stays blank: %s", index,
             cause);
}

/* The paper goes in first, so that it follows its item if the handler changes the model. */
static void
create_page (GtkPageFlip *self, guint index)
{
  g_autoptr (GObject) item = g_list_model_get_item (self->source.model, index);
  g_autoptr (GtkFxPaper) paper =
      g_object_ref (gtk_fx_paper_list_add (self->papers, index, GTK_WIDGET (self)));

  gtk_fx_paper_set_item (paper, item);

  g_autoptr (GtkWidget) page = gtk_fx_factory_emit (self, create_page_signal, item);

  if (!gtk_widget_get_parent (GTK_WIDGET (paper)))
    return;
  if (page && gtk_fx_factory_can_adopt (page))
    gtk_fx_paper_set_page (paper, page);
  else
    warn_of_blank_page (self, index, page);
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

static void
ensure_page (GtkPageFlip *self, gint64 index)
{
  if (!gtk_page_flip_sync_was_interrupted (self) && index >= 0
      && index < self->book.pagination.n_pages && !gtk_fx_paper_list_find (self->papers, index))
    create_page (self, index);
}

/* A handler of items-changed that runs before the book's own may be turning the pages. */
gboolean
gtk_page_flip_model_is_ready (GtkPageFlip *self)
{
  return self->source.started
         && g_list_model_get_n_items (self->source.model) == self->book.pagination.n_pages;
}

/* Pages are made in the order in which they are needed, for handlers that start loading them. */
void
gtk_page_flip_model_update (GtkPageFlip *self)
{
  const FxBook *book = &self->book;

  if (!gtk_page_flip_model_is_ready (self))
    return;

  if (book->page != self->source.lost_page)
    g_clear_object (&self->source.lost_item);

  look_ahead (self);
  drop_far_pages (self);
  ensure_page (self, book->page);
  for (guint i = 0; i <= book->n_leaves; i++)
    for (FxSide side = 0; side < FX_N_SIDES; side++)
      ensure_page (
          self, fx_pagination_page_at (&book->pagination, fx_book_shown_opening (book, i), side));
  for (gint64 distance = 1; distance <= REACH; distance++)
    {
      ensure_page (self, book->page + distance);
      ensure_page (self, book->page - distance);
    }
  for (gint64 offset = -REACH; offset <= REACH; offset++)
    ensure_page (self, self->source.ahead + offset);
}

void
gtk_page_flip_model_start (GtkPageFlip *self)
{
  if (!self->source.model || self->source.started || self->book.pagination.n_pages == 0)
    return;

  self->source.started = TRUE;
  gtk_page_flip_sync_children (self);
}

void
gtk_page_flip_model_release (GtkPageFlip *self)
{
  g_autoptr (GListModel) model = self->source.model;

  if (model)
    g_signal_handlers_disconnect_by_func (model, gtk_page_flip_follow_items, self);
  g_clear_object (&self->source.lost_item);
  self->source = (GtkPageFlipSource){ 0 };
}

/**
 * gtk_page_flip_get_model:
 * @self: a book
 *
 * Gets the model from which the pages are made.
 *
 * Returns: (transfer none) (nullable): the model
 */
GListModel *
gtk_page_flip_get_model (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), NULL);

  return self->source.model;
}

/**
 * gtk_page_flip_set_model:
 * @self: a book
 * @model: (nullable): the items, one for each page
 *
 * Replaces all the pages by those of a model, and opens the book at the first.
 *
 * [signal@PageFlip::create-page] makes them as they are needed. The model may
 * change at any time, and the current item stays in view for as long as it is there.
 */
void
gtk_page_flip_set_model (GtkPageFlip *self, GListModel *model)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));
  g_return_if_fail (model == NULL || G_IS_LIST_MODEL (model));

  if (self->source.model == model)
    return;

  g_autoptr (GListModel) taken = model ? g_object_ref (model) : NULL;
  g_autoptr (GtkPageFlip) held = g_object_ref (self);

  gtk_page_flip_model_release (self);
  self->source.model = g_steal_pointer (&taken);
  if (model)
    g_signal_connect_swapped (model, "items-changed", G_CALLBACK (gtk_page_flip_follow_items),
                              self);

  g_object_freeze_notify (G_OBJECT (held));
  fx_book_jump (&self->book, 0);
  self->too_small_for_spread = (FxVec){ 0, 0 };
  gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_page_flip_splice (self, 0, self->book.pagination.n_pages,
                        model ? g_list_model_get_n_items (model) : 0);
  gtk_page_flip_sync (self);
  g_object_notify (G_OBJECT (held), "model");
  g_object_thaw_notify (G_OBJECT (held));
}
