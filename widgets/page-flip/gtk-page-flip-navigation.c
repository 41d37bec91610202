/* Where the reader is, and the commands that move them.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

static gboolean
check_index (GtkPageFlip *self, guint index)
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

/**
 * gtk_page_flip_next:
 * @self: a book
 *
 * Turns to the next page or spread, if there is one.
 *
 * A turn that [property@PageFlip:progress] holds goes on from there.
 */
void
gtk_page_flip_next (GtkPageFlip *self)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));

  gtk_page_flip_step (self, TRUE);
}

/**
 * gtk_page_flip_previous:
 * @self: a book
 *
 * Turns to the previous page or spread, if there is one.
 *
 * A turn that [property@PageFlip:progress] holds goes on from there.
 */
void
gtk_page_flip_previous (GtkPageFlip *self)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));

  gtk_page_flip_step (self, FALSE);
}

/**
 * gtk_page_flip_go_to:
 * @self: a book
 * @index: the page to show, counted from 0
 *
 * Turns to any page, with one leaf however far away it is.
 *
 * [property@PageFlip:page] changes at once. A leaf that is being dragged or held
 * is let go. An index out of range gets a warning and changes nothing.
 */
void
gtk_page_flip_go_to (GtkPageFlip *self, guint index)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));

  if (!check_index (self, index))
    return;

  fx_book_turn_to (&self->book, index);
  gtk_page_flip_sync (self);
}

/**
 * gtk_page_flip_get_page:
 * @self: a book
 *
 * Gets the index of the current page.
 *
 * Returns: the index, counted from 0
 */
guint
gtk_page_flip_get_page (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), 0);

  return self->book.page;
}

/**
 * gtk_page_flip_set_page:
 * @self: a book
 * @page: the index, counted from 0
 *
 * Jumps to a page without turning a leaf.
 *
 * An index out of range gets a warning and changes nothing.
 */
void
gtk_page_flip_set_page (GtkPageFlip *self, guint page)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));

  if (self->book.page == page || !check_index (self, page))
    return;

  fx_book_jump (&self->book, page);
  gtk_page_flip_sync (self);
}

/**
 * gtk_page_flip_get_first_visible_page:
 * @self: a book
 *
 * Gets the first page that lies open with the current one.
 *
 * Returns: the index; 0 in an empty book
 */
guint
gtk_page_flip_get_first_visible_page (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), 0);

  return fx_pagination_first_page (&self->book.pagination, fx_book_get_opening (&self->book));
}

/**
 * gtk_page_flip_get_last_visible_page:
 * @self: a book
 *
 * Gets the last page that lies open with the current one.
 *
 * Returns: the index; 0 in an empty book
 */
guint
gtk_page_flip_get_last_visible_page (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), 0);

  return fx_pagination_last_page (&self->book.pagination, fx_book_get_opening (&self->book));
}

/**
 * gtk_page_flip_get_n_pages:
 * @self: a book
 *
 * Gets the number of pages.
 *
 * Returns: the number of pages
 */
guint
gtk_page_flip_get_n_pages (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), 0);

  return self->book.pagination.n_pages;
}

/**
 * gtk_page_flip_get_turning:
 * @self: a book
 *
 * Gets whether a leaf is off the book.
 *
 * Returns: whether a leaf is dragged, held or in flight
 */
gboolean
gtk_page_flip_get_turning (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), FALSE);

  return fx_book_is_turning (&self->book);
}

/**
 * gtk_page_flip_get_progress:
 * @self: a book
 *
 * Gets how far the turn has come.
 *
 * Returns: -1 to 1; negative is backward
 */
double
gtk_page_flip_get_progress (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), 0);

  return fx_book_get_progress (&self->book);
}

/**
 * gtk_page_flip_set_progress:
 * @self: a book
 * @progress: -1 to 1; negative is backward
 *
 * Holds a turn at a point of its timed path; 0 lays the leaf back.
 */
void
gtk_page_flip_set_progress (GtkPageFlip *self, double progress)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));
  g_return_if_fail (progress >= -1 && progress <= 1);

  /* A binding may write back what it has just read, and must not stop the turn. */
  if (progress == gtk_page_flip_get_progress (self)
      && (progress != 0 || fx_book_is_dragged (&self->book)))
    return;

  fx_book_hold (&self->book, progress);
  gtk_page_flip_sync (self);
}
