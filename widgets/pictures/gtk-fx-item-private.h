/* What an item of a model says about its picture and its caption.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "gtk-fx-decode-private.h"

typedef struct
{
  char *source_property, *title_property; /* NULL when unset */
  gboolean warned;                        /* of an item that cannot be read */
} GtkFxItemReader;

/* Any of these may be NULL. There is never both a paintable and a file. */
typedef struct
{
  GdkPaintable *paintable;
  GtkFxSource source;
  char *key;   /* the same for the same version of the same file */
  GIcon *icon; /* of a folder, or of a file that is not known as a picture */
  gboolean is_folder;
  char *title;
} GtkFxItemFacts;

/* With `titled_only`, the picture is not looked for. */
GtkFxItemFacts gtk_fx_item_read (GtkFxItemReader *reader, GObject *item, gboolean titled_only);
void gtk_fx_item_facts_clear (GtkFxItemFacts *facts);

/* The item itself, or a new photo of its file; NULL if it is no picture. */
GdkPaintable *gtk_fx_item_to_paintable (GObject *item);

/* Whether the reader looks at a property of this name. */
gboolean gtk_fx_item_reader_uses (const GtkFxItemReader *reader, GObject *item, GParamSpec *pspec);
