/* A paragraph, or a part of a long one, as Pango sets it. An index counts the bytes of the layout, which
 * has no hidden text.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "gtk-fx-setting-private.h"
#include "text/text.h"

typedef struct
{
  GdkPaintable *paintable;
  int offset;
  int width, height;
} GtkFxInlinePicture;

typedef struct
{
  PangoLayout *layout;
  int start, end;
  int x;           /* of the layout, in the column */
  int left, right; /* of the paragraph, in the column */
  gboolean is_rtl;
  GdkRGBA background;

  GArray *lines; /* an FxLine for each of the layout's */
  GArray *pictures;
  gboolean has_shapes; /* pictures, or anchors that take no room */
  GArray *spans;       /* of the text that shows */
} GtkFxPassage;

/* It ends with its paragraph, or else at `limit`. */
GtkFxPassage *
gtk_fx_passage_new (const GtkFxSetting *setting, GtkTextBuffer *buffer, int start, int limit);
void gtk_fx_passage_free (GtkFxPassage *passage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GtkFxPassage, gtk_fx_passage_free)

/* Each gives the nearest. */
int gtk_fx_passage_get_index (const GtkFxPassage *passage, int offset);
int gtk_fx_passage_get_offset (const GtkFxPassage *passage, int index);
