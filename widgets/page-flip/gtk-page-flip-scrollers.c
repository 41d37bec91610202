/* Pages that scroll, and are read to their end before they are turned.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "common/gtk-fx-defer-private.h"
#include "input/gtk-fx-arbiter-private.h"

/* Those inside a scroller are its own business. */
static void
collect (GtkWidget *widget, GPtrArray *scrollers)
{
  if (gtk_fx_arbiter_is_scroller (widget))
    g_ptr_array_add (scrollers, g_object_ref (widget));
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
         child = gtk_widget_get_next_sibling (child))
      if (gtk_widget_should_layout (child) && gtk_widget_get_child_visible (child))
        collect (child, scrollers);
}

/* In reading order. */
static GPtrArray *
list_scrollers (GtkPageFlip *self, guint opening)
{
  GPtrArray *scrollers = g_ptr_array_new_with_free_func (g_object_unref);
  guint last = fx_pagination_last_page (&self->book.pagination, opening);

  for (guint page = fx_pagination_first_page (&self->book.pagination, opening); page <= last;
       page++)
    if (gtk_fx_paper_list_find (self->papers, page))
      collect (GTK_WIDGET (gtk_fx_paper_list_find (self->papers, page)), scrollers);
  return scrollers;
}

/* One that is yet to be laid out may turn out to have room. */
GtkWidget *
gtk_page_flip_find_scroller (GtkPageFlip *self, gboolean down)
{
  g_autoptr (GPtrArray) scrollers = list_scrollers (self, fx_book_get_opening (&self->book));
  GtkFxIntent intent = { GTK_FX_DEVICE_WHEEL, { 0, down ? 1 : -1 } };

  for (guint i = 0; i < scrollers->len; i++)
    {
      GtkWidget *scroller = scrollers->pdata[down ? i : scrollers->len - 1 - i];

      if (gtk_fx_arbiter_ask (scroller, &intent) == GTK_FX_WISH_ROOM
          || (self->entry != 0 && gtk_widget_get_height (scroller) == 0))
        return scroller;
    }
  return NULL;
}

void
gtk_page_flip_enter_pages (GtkPageFlip *self, guint opening, gboolean down)
{
  g_autoptr (GPtrArray) scrollers = list_scrollers (self, opening);

  for (guint i = 0; i < scrollers->len; i++)
    {
      g_autoptr (GtkAdjustment) adjustment = NULL;

      g_object_get (scrollers->pdata[i], "vadjustment", &adjustment, NULL);
      gtk_adjustment_set_value (adjustment, down ? gtk_adjustment_get_lower (adjustment)
                                                 : gtk_adjustment_get_upper (adjustment));
    }
}

void
gtk_page_flip_read_on (GtkPageFlip *self, gboolean down)
{
  if (!fx_book_can_step (&self->book, down))
    return;

  fx_book_step (&self->book, down);
  self->entry = down ? 1 : -1;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_page_flip_enter_pages (self, fx_book_get_opening (&self->book), down);
}

/* The end of a page is known only once it is laid out. */
static void
enter_again (gpointer data)
{
  GtkPageFlip *self = data;
  gboolean from_end = self->entry < 0;

  self->entry = 0;
  if (from_end)
    gtk_page_flip_enter_pages (self, fx_book_get_opening (&self->book), FALSE);
}

void
gtk_page_flip_finish_entry (GtkPageFlip *self)
{
  if (self->entry != 0)
    gtk_fx_defer (self, enter_again);
}
