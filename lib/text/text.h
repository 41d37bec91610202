/* Typeset text, as far as the choice of page breaks needs to know it. Offsets count characters, and
 * lengths are whole px.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <glib.h>

typedef struct
{
  int start, end;
  int height;
  int above, below; /* the space round it, which a page break swallows */
  float prominence; /* of its paragraph: the size of the type, and more for what else stands out */
  guint opens : 1, closes : 1; /* a paragraph */
  guint is_blank : 1;
  guint is_short : 1; /* its paragraph could be a heading */
} FxLine;

typedef struct
{
  int length;
  int page_height;

  const int *breaks; /* where a page must start, in order; each begins a section */
  guint n_breaks;

  /* The line that holds a character. None crosses a break. */
  const FxLine *(*line_at) (gpointer data, int offset);
  gpointer data;
} FxText;

/* How many breaks lie at or before an offset. */
guint fx_text_count_breaks (const FxText *text, int offset);

int fx_text_get_section_start (const FxText *text, int offset);
int fx_text_get_section_end (const FxText *text, int offset);

/* The space over a line. `previous` is NULL at the top of a page. */
int fx_text_get_space_above (const FxText *text, const FxLine *previous, const FxLine *line);

/* The end of a page that starts at a line, is so high and goes no further than `limit`. It has at least
 * one line. */
int fx_text_fill_forward (const FxText *text, int start, int limit, int height);

/* The same for the start of a page that ends at a line. */
int fx_text_fill_backward (const FxText *text, int limit, int end);
