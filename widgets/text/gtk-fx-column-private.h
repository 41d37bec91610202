/* The lines of one page: where each lies, and how it is drawn. Points are from the column's corner.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"
#include "gtk-fx-galley-private.h"

typedef struct
{
  GtkFxPassage *passage;
  PangoLayoutLine *layout_line;
  FxLine line;
  int top, baseline;
  double x, width;
  double layout_top, layout_bottom, layout_baseline; /* where the passage's layout has it */
} GtkFxRow;

typedef struct
{
  GPtrArray *passages;
  GArray *rows;
  FxRect extent; /* of the print; at least as wide as the setting says */
} GtkFxColumn;

GtkFxColumn *gtk_fx_column_new (GtkFxGalley *galley, int start, int end);
void gtk_fx_column_free (GtkFxColumn *column);

/* The nearest, or NULL in an empty column. */
const GtkFxRow *gtk_fx_column_find_row (const GtkFxColumn *column, int offset);

/* The nearest place between characters. `character` is the one under the point, or -1. */
int gtk_fx_column_get_offset_at (const GtkFxColumn *column, FxVec point, int *character);

/* That of a character on its row. The width is negative from right to left. */
FxRect gtk_fx_row_get_character_box (const GtkFxRow *row, int offset);
FxRect gtk_fx_row_get_picture_box (const GtkFxRow *row, const GtkFxInlinePicture *picture);

/* Adds rectangles that cover a range of characters. */
void gtk_fx_column_get_range_boxes (const GtkFxColumn *column, int start, int end, GArray *boxes);

/* The text that shows, with a line end between paragraphs. */
char *gtk_fx_column_get_text (const GtkFxColumn *column);

/* Draws the backgrounds and the rules, and returns the glyphs that go over them, or NULL. Pictures are left
 * out. */
GskRenderNode *
gtk_fx_column_snapshot (const GtkFxColumn *column, GtkSnapshot *snapshot, const GdkRGBA *color);
