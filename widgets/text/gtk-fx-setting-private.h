/* All that typesetting depends on besides the text.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  PangoContext *contexts[2]; /* left to right, and right to left; NULL until there is a setting */
  gboolean is_rtl;           /* a paragraph with no direction of its own */
  PangoAttrList *attributes; /* of the CSS */
  GdkRGBA link_color;
  int width, height; /* of a page's column */
  double em;         /* the size of most of the text, in px */
} GtkFxSetting;

/* The size of a font in px. With NULL, that of the context's own. */
double gtk_fx_get_font_size (PangoContext *context, const PangoFontDescription *font);

/* Takes the style of a page's widget, and of its nodes for text and for links. `line_length` is in ems. */
GtkFxSetting gtk_fx_setting_new (
    GtkWidget *page, GtkLabel *text, GtkWidget *link, GtkTextBuffer *buffer, double line_length);
void gtk_fx_setting_clear (GtkFxSetting *setting);

/* Whether both give the same lines. */
gboolean gtk_fx_setting_measures_alike (const GtkFxSetting *a, const GtkFxSetting *b);

/* About how many characters a page holds. */
int gtk_fx_setting_guess_capacity (const GtkFxSetting *setting);
