/* The paper under one page. It carries what the book must set, so the page's own properties stay
 * the application's.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "gtk-fx-gutter-private.h"

#define GTK_FX_TYPE_PAPER (gtk_fx_paper_get_type ())
G_DECLARE_FINAL_TYPE (GtkFxPaper, gtk_fx_paper, GTK_FX, PAPER, GtkWidget)

typedef enum
{
  GTK_FX_PAPER_HIDDEN,
  GTK_FX_PAPER_CAPTURED, /* mapped so that it can be drawn, but not there for the user */
  GTK_FX_PAPER_LIFTED,   /* a current page, in the air and so not where a pointer would aim */
  GTK_FX_PAPER_OPEN,     /* a current page, lying flat */
} GtkFxPaperRole;

/* It starts blank and hidden. */
GtkFxPaper *gtk_fx_paper_new (guint index);

guint gtk_fx_paper_get_index (GtkFxPaper *self);
void gtk_fx_paper_set_index (GtkFxPaper *self, guint index);

/* A second key for the stage, for the other side of its opening. */
gpointer gtk_fx_paper_get_other_half (GtkFxPaper *self);

/* The item of a model that it shows, or NULL. */
GObject *gtk_fx_paper_get_item (GtkFxPaper *self);
void gtk_fx_paper_set_item (GtkFxPaper *self, GObject *item);

/* For a screen reader. */
void gtk_fx_paper_set_label (GtkFxPaper *self, const char *label);

FxColor gtk_fx_paper_get_color (GtkFxPaper *self);
void gtk_fx_paper_set_gutter (GtkFxPaper *self, GtkFxGutter gutter);

/* The page's handlers run in these. */
void gtk_fx_paper_set_page (GtkFxPaper *self, GtkWidget *page);
void gtk_fx_paper_set_role (GtkFxPaper *self, GtkFxPaperRole role);

/* Leaves the book, and frees the page for another parent now, whoever still holds the paper. */
void gtk_fx_paper_discard (GtkFxPaper *self);
