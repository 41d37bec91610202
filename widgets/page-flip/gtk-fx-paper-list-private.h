/* An array of papers in the order of their indices, which may have gaps. It holds no references:
 * the papers are their book's first children, in the same order.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "gtk-fx-paper-private.h"

/* NULL when that page has no paper. */
GtkFxPaper *gtk_fx_paper_list_find (GPtrArray *list, guint index);

/* Makes a blank paper for a page that has none. */
GtkFxPaper *gtk_fx_paper_list_add (GPtrArray *list, guint index, GtkWidget *book);

/* Puts in a paper, new or taken out, whose page has none. */
void gtk_fx_paper_list_insert (GPtrArray *list, GtkFxPaper *paper, GtkWidget *book);

/* Renumbers the papers for a change of pages, and returns references to those that it took out. */
GPtrArray *gtk_fx_paper_list_splice (GPtrArray *list, guint position, guint removed, guint added);
