/* What a text buffer's tags mean to Pango. A list of them is in order of rising priority.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtk/gtk.h>

/* A tag with a string under this key is a link to that. */
#define GTK_FX_LINK_KEY "gtk-fx-link"

typedef struct
{
  GtkJustification justification;
  GtkTextDirection direction;
  GtkWrapMode wrap_mode;
  int left_margin, right_margin, indent;
  int above, below, between_lines;
  GdkRGBA background;
  PangoTabArray *tabs; /* owned, or NULL */
} GtkFxParagraph;

GtkFxParagraph gtk_fx_tags_get_paragraph (const GSList *tags);

/* With its scale. */
PangoFontDescription *gtk_fx_tags_get_font (const GSList *tags, PangoContext *context);

/* Adds all but the font to a range of bytes. */
void gtk_fx_tags_add_attributes (
    const GSList *tags, const GdkRGBA *link_color, PangoAttrList *list, guint start, guint end);

/* Gives an attribute that range, in place of any of its kind. */
void gtk_fx_put_attribute (PangoAttrList *list, PangoAttribute *attribute, guint start, guint end);

gboolean gtk_fx_tags_hide (const GSList *tags);

/* NULL unless one is a link. */
const char *gtk_fx_tags_get_uri (const GSList *tags);

/* Whether it can move a line's end or change its height. */
gboolean gtk_fx_tag_affects_lines (GtkTextTag *tag);
