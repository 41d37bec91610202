/* The lines of a text before they are made into pages. They are measured a passage at a time and in any
 * order, and only the measurements are kept.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "gtk-fx-passage-private.h"

typedef void (*GtkFxPictureResized) (gpointer owner, int offset);

typedef struct
{
  GtkTextBuffer *buffer; /* the owner's */
  GtkFxSetting setting;
  FxText text;

  GPtrArray *blocks; /* in order, with holes */
  guint recent;      /* the block that was last asked for */
  int measured;      /* there is no hole before this */

  GHashTable *pictures; /* each that has been measured, and where first */
  GtkFxPictureResized picture_resized;
  gpointer owner;
} GtkFxGalley;

void gtk_fx_galley_init (GtkFxGalley *galley, GtkFxPictureResized picture_resized, gpointer owner);
void gtk_fx_galley_clear (GtkFxGalley *galley);

/* For text that has changed from an offset on. Returns from where lines may differ. */
int gtk_fx_galley_forget (GtkFxGalley *galley, int offset);

/* Measures the first passage that is still to do. FALSE if there is none. */
gboolean gtk_fx_galley_advance (GtkFxGalley *galley);

/* Sets the passage that holds a character again. Only its lines before `end` count. */
GtkFxPassage *gtk_fx_galley_set_passage (GtkFxGalley *galley, int offset, int *end);
