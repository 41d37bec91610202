/* The paper under one page. It carries what the book must set, so the page's own properties stay
 * the application's.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "gtk-fx-gutter-private.h"

#define GTK_FX_TYPE_SHEET (gtk_fx_sheet_get_type ())
G_DECLARE_FINAL_TYPE (GtkFxSheet, gtk_fx_sheet, GTK_FX, SHEET, GtkWidget)

typedef enum
{
  GTK_FX_SHEET_HIDDEN,
  GTK_FX_SHEET_CAPTURED, /* mapped so that it can be drawn, but not there for the user */
  GTK_FX_SHEET_LIFTED,   /* a current page, in the air and so not where a pointer would aim */
  GTK_FX_SHEET_OPEN,     /* a current page, lying flat */
} GtkFxSheetRole;

/* It starts blank and hidden. */
GtkFxSheet *gtk_fx_sheet_new (guint index);

guint gtk_fx_sheet_get_index (GtkFxSheet *self);
void gtk_fx_sheet_set_index (GtkFxSheet *self, guint index);

/* The item of a model that it shows, or NULL. */
GObject *gtk_fx_sheet_get_item (GtkFxSheet *self);
void gtk_fx_sheet_set_item (GtkFxSheet *self, GObject *item);

/* For a screen reader. */
void gtk_fx_sheet_set_label (GtkFxSheet *self, const char *label);

FxColor gtk_fx_sheet_get_paper (GtkFxSheet *self);
void gtk_fx_sheet_set_gutter (GtkFxSheet *self, GtkFxGutter gutter);

/* The page's handlers run in these. */
void gtk_fx_sheet_set_page (GtkFxSheet *self, GtkWidget *page);
void gtk_fx_sheet_set_role (GtkFxSheet *self, GtkFxSheetRole role);

/* Leaves the book, and frees the page for another parent now, whoever still holds the sheet. */
void gtk_fx_sheet_discard (GtkFxSheet *self);
