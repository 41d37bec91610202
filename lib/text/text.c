/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "text.h"

/* So many blank lines may hang below a page's foot, so that the next does not start with them. */
#define HANGING_BLANKS 2

/* A heading stands out from its text by this factor, and is at most so many lines before it. */
#define HEADING_CONTRAST 1.05
#define HEADING_REACH 6

guint
fx_text_count_breaks (const FxText *text, int offset)
{
  guint low = 0, high = text->n_breaks;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (text->breaks[middle] <= offset)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

int
fx_text_get_section_start (const FxText *text, int offset)
{
  guint count = fx_text_count_breaks (text, offset);

  return count > 0 ? text->breaks[count - 1] : 0;
}

int
fx_text_get_section_end (const FxText *text, int offset)
{
  guint count = fx_text_count_breaks (text, offset);

  return count < text->n_breaks ? text->breaks[count] : text->length;
}

static const FxLine *
line_at (const FxText *text, int offset)
{
  return text->line_at (text->data, offset);
}

/* A chapter's title keeps its drop, as long as that leaves room to read. */
int
fx_text_get_space_above (const FxText *text, const FxLine *previous, const FxLine *line)
{
  if (previous)
    return previous->below + line->above;
  if (fx_text_get_section_start (text, line->start) != line->start)
    return 0;
  return CLAMP (MIN (text->page_height / 3, text->page_height - line->height), 0, line->above);
}

/* Whether the last print before an offset is a heading of what comes after. */
static gboolean
follows_heading (const FxText *text, int offset)
{
  int first = fx_text_get_section_start (text, offset);
  int last = fx_text_get_section_end (text, offset);
  const FxLine *line = line_at (text, offset - 1);

  for (guint i = 0; i < HEADING_REACH && line->is_blank && line->start > first; i++)
    line = line_at (text, line->start - 1);

  for (guint i = 0; i < HEADING_REACH && line->is_short && !line->is_blank && offset < last; i++)
    {
      const FxLine *next = line_at (text, offset);

      if (!next->is_blank && next->prominence * HEADING_CONTRAST < line->prominence)
        return TRUE;
      if (!next->is_blank && (!next->is_short || next->prominence > line->prominence))
        return FALSE;
      offset = next->end;
    }
  return FALSE;
}

static gboolean
is_good_break (const FxText *text, int offset)
{
  const FxLine *before = line_at (text, offset - 1), *after = line_at (text, offset);
  gboolean leaves_lone_line =
      (before->opens && !before->closes) || (after->closes && !after->opens);

  return !leaves_lone_line && !after->is_blank && !follows_heading (text, offset);
}

/* Gives up lines from the break towards the page's other end, but not half of the page. */
static int
find_good_break (const FxText *text, int offset, int other_end, int height)
{
  gboolean is_foot = other_end < offset;
  gint64 lost = 0;

  for (int place = offset; place != other_end && lost <= height / 2;)
    {
      if (is_good_break (text, place))
        return place;

      const FxLine *line = line_at (text, is_foot ? place - 1 : place);

      lost += MAX (line->height, 1);
      place = is_foot ? line->start : line->end;
    }
  return offset;
}

int
fx_text_fill_forward (const FxText *text, int start, int limit, int height)
{
  const FxLine *last = NULL;
  gint64 used = 0;
  guint n_hanging = 0;
  int end = start;

  limit = MIN (limit, fx_text_get_section_end (text, start));
  while (end < limit)
    {
      const FxLine *line = line_at (text, end);

      used += (gint64) fx_text_get_space_above (text, last, line) + line->height;
      if (last && used > height && !(line->is_blank && n_hanging++ < HANGING_BLANKS))
        return find_good_break (text, end, start, height);
      last = line;
      end = line->end;
    }
  return end;
}

int
fx_text_fill_backward (const FxText *text, int limit, int end)
{
  const FxLine *first = NULL;
  gint64 used = 0;
  int start = end;

  limit = MAX (limit, fx_text_get_section_start (text, end - 1));
  while (start > limit)
    {
      const FxLine *line = line_at (text, start - 1);

      used += (gint64) line->height + (first ? fx_text_get_space_above (text, line, first) : 0);
      if (first && used + fx_text_get_space_above (text, NULL, line) > text->page_height)
        return find_good_break (text, start, end, text->page_height);
      first = line;
      start = line->start;
    }
  return start;
}
