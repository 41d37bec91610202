/* The model. The reader's place, and the pages that exist, are kept through its changes.
 *
 * A sort or a filter reports the items that it keeps as removed and added, so they are looked for.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "common/gtk-fx-items-private.h"

/* Where some items are after the change; FX_NO_PAGE for those that were not found. */
typedef struct
{
  guint current, lost;
  guint before, after; /* the nearest pages on each side of the current one that are still there */
  guint before_distance, after_distance;
} Found;

static void
note_survivor (Found *found, guint current, guint old_index, guint index)
{
  if (old_index == current)
    found->current = index;
  else if (old_index < current && current - old_index < found->before_distance)
    {
      found->before = index;
      found->before_distance = current - old_index;
    }
  else if (old_index > current && old_index - current < found->after_distance)
    {
      found->after = index;
      found->after_distance = old_index - current;
    }
}

static gboolean
shows_item (gconstpointer paper, gconstpointer item)
{
  return gtk_fx_paper_get_item ((GtkFxPaper *) paper) == item;
}

typedef struct
{
  GtkPageFlip *book;
  GPtrArray *gone;
  Found found;
} Search;

static GtkFxSearch
put_back (GObject *item, guint index, gpointer data)
{
  Search *search = data;
  GtkPageFlip *self = search->book;
  guint place;

  if (item == self->source.lost_item)
    {
      search->found.lost = index;
      g_clear_object (&self->source.lost_item);
    }
  if (g_ptr_array_find_with_equal_func (search->gone, item, shows_item, &place))
    {
      g_autoptr (GtkFxPaper) paper = g_ptr_array_steal_index (search->gone, place);

      note_survivor (&search->found, self->book.page, gtk_fx_paper_get_index (paper), index);
      gtk_fx_paper_set_index (paper, index);
      gtk_fx_paper_list_insert (self->papers, paper, GTK_WIDGET (self));
    }

  if (search->gone->len == 0 && !self->source.lost_item)
    return GTK_FX_SEARCH_DONE;
  return search->found.current == index ? GTK_FX_SEARCH_NEARBY : GTK_FX_SEARCH_ON;
}

/* Moves the papers whose items are among the added ones from `gone` back into the book. A model that
 * makes its items anew is taken to have the lost one where it was. */
static Found
search_added_items (GtkPageFlip *self, GPtrArray *gone, guint position, guint added)
{
  GtkPageFlipSource *source = &self->source;
  Search search = { self,
                    gone,
                    { FX_NO_PAGE, FX_NO_PAGE, FX_NO_PAGE, FX_NO_PAGE, G_MAXUINT, G_MAXUINT } };

  if (source->lost_item && added > 0 && self->book.pagination.n_pages == 0
      && !gtk_fx_model_keeps_items (source->model, position))
    {
      search.found.lost = source->lost_index;
      g_clear_object (&source->lost_item);
    }
  if (gone->len > 0 || source->lost_item)
    gtk_fx_model_search (source->model, position, added,
                         source->lost_item ? source->lost_index : self->book.page, put_back,
                         &search);
  return search.found;
}

static void
jump_near (FxBook *book, guint page)
{
  page = MIN (page, book->pagination.n_pages - 1);
  if (page != book->page)
    fx_book_jump (book, page);
}

static void
move_place (FxBook *book, Found found, guint position, guint removed, guint added)
{
  gboolean current_removed = book->page >= position && book->page - position < removed;

  if (found.current != FX_NO_PAGE)
    fx_book_renumber (book, book->pagination.n_pages - removed + added, found.current);
  else
    fx_book_splice (book, position, removed, added);

  if (found.lost != FX_NO_PAGE)
    jump_near (book, found.lost);
  else if (found.current != FX_NO_PAGE || !current_removed)
    return;
  else if (found.before != FX_NO_PAGE)
    jump_near (book, found.before + 1);
  else if (found.after != FX_NO_PAGE)
    jump_near (book, found.after);
}

static void
follow_items (GtkPageFlip *self, guint position, guint removed, guint added)
{
  g_autoptr (GtkPageFlip) held = g_object_ref (self);
  GtkFxPaper *current = gtk_fx_paper_list_find (self->papers, self->book.page);
  guint page = self->book.page;
  g_autoptr (GPtrArray) gone = gtk_fx_paper_list_splice (self->papers, position, removed, added);

  /* Replacing one item by itself is how an application asks for its page to be made again. */
  gboolean remakes = removed == 1 && added == 1;

  move_place (&self->book, search_added_items (self, gone, position, remakes ? 0 : added), position,
              removed, added);

  /* A model that reloads, or filters a little at a time, first drops all that was near. */
  if (current && self->papers->len == 0 && !self->source.lost_item)
    {
      self->source.lost_item = g_object_ref (gtk_fx_paper_get_item (current));
      self->source.lost_index = page;
    }
  self->source.lost_page = self->book.page;
  gtk_page_flip_sides_splice (self, position, removed, added, TRUE);

  gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_page_flip_discard_papers (self, gone);
  gtk_page_flip_sync (held);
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

  gtk_page_flip_text_detach (self);
  if (model)
    g_signal_handlers_disconnect_by_func (model, follow_items, self);
  g_clear_object (&self->source.lost_item);
  g_clear_handle_id (&self->source.jump_source, g_source_remove);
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
 * Replaces all the pages by those of a model, and opens the book at the first. A
 * [class@TextFlow] opens at its own position.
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

  gtk_page_flip_text_claim (model);
  gtk_page_flip_model_release (self);
  self->source.model = g_steal_pointer (&taken);
  if (GTK_FX_IS_TEXT_FLOW (model))
    gtk_page_flip_text_attach (self, GTK_FX_TEXT_FLOW (model));
  else if (model)
    g_signal_connect_swapped (model, "items-changed", G_CALLBACK (follow_items), self);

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
