/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-paper-list-private.h"

static guint
index_at (GPtrArray *list, guint place)
{
  return gtk_fx_paper_get_index (g_ptr_array_index (list, place));
}

/* The place of the first paper whose index is not less than `index`. */
static guint
place_of (GPtrArray *list, guint index)
{
  guint low = 0, high = list->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (index_at (list, middle) < index)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

GtkFxPaper *
gtk_fx_paper_list_find (GPtrArray *list, guint index)
{
  guint place = place_of (list, index);

  return place < list->len && index_at (list, place) == index ? g_ptr_array_index (list, place)
                                                              : NULL;
}

void
gtk_fx_paper_list_insert (GPtrArray *list, GtkFxPaper *paper, GtkWidget *book)
{
  guint place = place_of (list, gtk_fx_paper_get_index (paper));

  g_ptr_array_insert (list, (int) place, paper);
  gtk_widget_insert_after (GTK_WIDGET (paper), book,
                           place > 0 ? g_ptr_array_index (list, place - 1) : NULL);
}

GtkFxPaper *
gtk_fx_paper_list_add (GPtrArray *list, guint index, GtkWidget *book)
{
  GtkFxPaper *paper = gtk_fx_paper_new (index);

  gtk_fx_paper_list_insert (list, paper, book);
  return paper;
}

GPtrArray *
gtk_fx_paper_list_splice (GPtrArray *list, guint position, guint removed, guint added)
{
  GPtrArray *gone = g_ptr_array_new_with_free_func (g_object_unref);
  guint first = place_of (list, position), end = place_of (list, position + removed);

  for (guint place = first; place < end; place++)
    g_ptr_array_add (gone, g_object_ref (g_ptr_array_index (list, place)));
  for (guint place = end; place < list->len; place++)
    gtk_fx_paper_set_index (g_ptr_array_index (list, place),
                            index_at (list, place) - removed + added);
  if (end > first)
    g_ptr_array_remove_range (list, first, end - first);
  return gone;
}
