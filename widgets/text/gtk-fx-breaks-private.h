/* The places at which the application wants a page to start.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "text/text.h"

typedef struct
{
  FxText *text; /* is kept up to date */
  GArray *offsets;
  GPtrArray *titles; /* NULL for a break that starts no chapter */
} GtkFxBreaks;

void gtk_fx_breaks_init (GtkFxBreaks *breaks, FxText *text);
void gtk_fx_breaks_clear (GtkFxBreaks *breaks);

/* Returns whether it is new. One that is there already only takes the title, unless that is NULL. */
gboolean gtk_fx_breaks_add (GtkFxBreaks *breaks, int offset, const char *title);
void gtk_fx_breaks_remove_all (GtkFxBreaks *breaks);

/* For characters that were inserted at an offset, or deleted from there if `growth` is negative. */
void gtk_fx_breaks_follow_edit (GtkFxBreaks *breaks, int at, int growth);

/* The title of the chapter that holds an offset, or NULL. */
const char *gtk_fx_breaks_get_title (const GtkFxBreaks *breaks, int offset, gboolean *is_at_break);

/* Where an offset is after such an edit. Text that is inserted there comes after it. */
static inline int
gtk_fx_offset_after_edit (int offset, int at, int growth)
{
  return offset > at ? MAX (offset + growth, at) : offset;
}
