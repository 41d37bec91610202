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

typedef enum
{
  GTK_FX_SHEET_HIDDEN,
  GTK_FX_SHEET_CAPTURED, /* mapped so that it can be drawn, but not there for the user */
  GTK_FX_SHEET_LIFTED,   /* the current page, in the air and so not where a pointer would aim */
  GTK_FX_SHEET_OPEN,     /* the current page, lying flat */
} GtkFxSheetRole;

/* It starts hidden. */
GtkWidget *gtk_fx_sheet_new (GtkWidget *page);

/* Frees the page for another parent now, whoever still holds the sheet. */
void gtk_fx_sheet_release_page (GtkFxSheet *self);

/* The page's handlers run here. */
void gtk_fx_sheet_set_role (GtkFxSheet *self, GtkFxSheetRole role);

FxColor gtk_fx_sheet_get_paper (GtkFxSheet *self);
