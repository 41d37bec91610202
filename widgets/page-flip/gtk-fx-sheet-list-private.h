/* An array of sheets in the order of their indices, which may have gaps. It holds no references:
 * the sheets are their book's first children, in the same order.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "gtk-fx-sheet-private.h"

/* NULL when that page has no sheet. */
GtkFxSheet *gtk_fx_sheet_list_find (GPtrArray *list, guint index);

/* Makes a blank sheet for a page that has none. */
GtkFxSheet *gtk_fx_sheet_list_add (GPtrArray *list, guint index, GtkWidget *book);

/* Puts in a sheet, new or taken out, whose page has none. */
void gtk_fx_sheet_list_insert (GPtrArray *list, GtkFxSheet *sheet, GtkWidget *book);

/* Renumbers the sheets for a change of pages, and returns references to those that it took out. */
GPtrArray *gtk_fx_sheet_list_splice (GPtrArray *list, guint position, guint removed, guint added);
