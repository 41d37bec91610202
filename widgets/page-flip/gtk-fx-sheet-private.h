/* The paper under one page. It carries what the book must set, so the page's own properties stay
 * the application's.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "draw-list.h"

#include <gtk/gtk.h>

#define GTK_FX_TYPE_SHEET (gtk_fx_sheet_get_type ())
G_DECLARE_FINAL_TYPE (GtkFxSheet, gtk_fx_sheet, GTK_FX, SHEET, GtkWidget)

/* It starts out of view. */
GtkWidget *gtk_fx_sheet_new (GtkWidget *page);

/* Only the current sheet can hold the focus, and is shown to assistive technology. */
void gtk_fx_sheet_set_current (GtkFxSheet *self, gboolean current);

FxColor gtk_fx_sheet_get_paper (GtkFxSheet *self);
