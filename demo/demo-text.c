/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-text.h"

#include "demo-source.h"

/* In columns. A file is hard-wrapped if its long lines are of a width in this range, and a line that has
 * this share of that width goes on in the next. */
#define LEAST_WRAP 40
#define MOST_WRAP 100
#define FULL_LINE 0.6

/* A title is one short line after so many blank ones. */
#define BLANKS_BEFORE_TITLE 3
#define LONGEST_TITLE 60

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct
{
  const char *start, *end; /* less the space at both ends */
  int indent, columns;
} Line;

typedef struct
{
  DemoText *text;
  int length; /* of its paragraphs, in characters */
  int wrap;   /* 0 if lines are not joined */
  gboolean was_verse, was_title;
} Joiner;

void
demo_text_free (DemoText *text)
{
  g_string_free (text->paragraphs, TRUE);
  g_array_unref (text->titles);
  g_free (text);
}

gboolean
demo_is_text (GFile *file, GCancellable *cancellable)
{
  g_autofree char *name = g_file_get_basename (file),
                  *lower = g_ascii_strdown (name ? name : "", -1);

  if (g_str_has_suffix (lower, ".txt") || g_str_has_suffix (lower, ".pdf"))
    return g_str_has_suffix (lower, ".txt");

  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_CONTENT_TYPE,
                                                  G_FILE_QUERY_INFO_NONE, cancellable, NULL);
  const char *type = info ? g_file_info_get_content_type (info) : NULL;

  return type && g_content_type_is_a (type, "text/plain");
}

static Line
measure_line (const char *start, const char *end)
{
  Line line = { start, end };

  while (line.end > start && g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (line.end))))
    line.end = g_utf8_prev_char (line.end);
  for (const char *at = start; at < line.end; at = g_utf8_next_char (at))
    line.columns += 1 + g_unichar_iswide (g_utf8_get_char (at));
  for (; line.start < line.end && g_unichar_isspace (g_utf8_get_char (line.start)); line.indent++)
    line.start = g_utf8_next_char (line.start);
  return line;
}

static GArray *
split_lines (const char *text, gsize length)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (Line));

  for (const char *end = text + length; text < end;)
    {
      int line_length, next;

      pango_find_paragraph_boundary (text, (int) (end - text), &line_length, &next);

      Line line = measure_line (text, text + line_length);

      g_array_append_val (lines, line);
      text += next;
    }
  return lines;
}

/* The width that nine lines in ten keep within. */
static int
find_wrap (const GArray *lines)
{
  guint counts[MOST_WRAP + 2] = { 0 }, within = 0;

  for (guint i = 0; i < lines->len; i++)
    counts[MIN (g_array_index (lines, Line, i).columns, MOST_WRAP + 1)]++;
  for (int width = 1; width <= MOST_WRAP; width++)
    {
      within += counts[width];
      if (within > (lines->len - counts[0]) * 9 / 10)
        return width >= LEAST_WRAP ? width : 0;
    }
  return 0;
}

static void
append (Joiner *joiner, const char *start, const char *end)
{
  g_string_append_len (joiner->text->paragraphs, start, end - start);
  joiner->length += (int) g_utf8_strlen (start, end - start);
}

static gboolean
goes_on (const Joiner *joiner, const Line *line)
{
  return joiner->wrap > 0 && line->columns >= FULL_LINE * joiner->wrap
         && line[1].indent <= line->indent;
}

/* Chinese and Japanese have no space between words. */
static const char *
get_joint (const Line *line)
{
  return g_unichar_iswide (g_utf8_get_char (g_utf8_prev_char (line->end)))
                 && g_unichar_iswide (g_utf8_get_char (line[1].start))
             ? ""
             : " ";
}

/* Lines with no blank between them. An indent sets a paragraph apart, but verse needs a blank line. */
static void
add_block (Joiner *joiner, const Line *lines, guint n_lines, guint n_blanks)
{
  gboolean is_title = n_blanks >= BLANKS_BEFORE_TITLE && n_lines == 1
                      && lines->columns - lines->indent <= LONGEST_TITLE;
  gboolean is_verse = FALSE;
  DemoTitle title = { joiner->length };
  const char *line_end = "\n";

  for (guint i = 0; i + 1 < n_lines; i++)
    is_verse |= !goes_on (joiner, &lines[i]);
  if (joiner->length > 0 && !is_title && !joiner->was_title
      && (n_blanks > 1 || is_verse || joiner->was_verse))
    append (joiner, line_end, line_end + 1);

  for (guint i = 0; i < n_lines; i++)
    {
      const char *joint =
          i + 1 < n_lines && goes_on (joiner, &lines[i]) ? get_joint (&lines[i]) : line_end;

      append (joiner, lines[i].start, lines[i].end);
      title.end = joiner->length;
      append (joiner, joint, joint + strlen (joint));
    }
  if (is_title)
    g_array_append_val (joiner->text->titles, title);
  joiner->was_title = is_title;
  joiner->was_verse = is_verse;
}

static DemoText *
join_lines (const char *contents, gsize length)
{
  g_autoptr (GArray) lines = split_lines (contents, length);
  Joiner joiner = { g_new (DemoText, 1), .wrap = find_wrap (lines) };
  const Line *line = (Line *) lines->data;

  *joiner.text =
      (DemoText){ g_string_sized_new (length), g_array_new (FALSE, FALSE, sizeof (DemoTitle)) };
  for (guint first = 0, end = 0; end < lines->len;)
    {
      guint after_last = end;

      for (first = end; first < lines->len && line[first].columns == 0;)
        first++;
      for (end = first; end < lines->len && line[end].columns > 0;)
        end++;
      if (end > first)
        add_block (&joiner, line + first, end - first, first - after_last);
    }
  return joiner.text;
}

static char *
load (GFile *file, GCancellable *cancellable, gsize *length, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_SIZE,
                                                  G_FILE_QUERY_INFO_NONE, cancellable, &cause);
  char *contents = NULL;

  if (info && g_file_info_get_size (info) > DEMO_MAX_TEXT_MIB << 20)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                 "The text is larger than %d MiB, which is the most that the demo shows.",
                 DEMO_MAX_TEXT_MIB);
  else if (!info || !g_file_load_contents (file, cancellable, &contents, length, NULL, &cause))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, demo_explain_io_error (cause));
  return contents;
}

DemoText *
demo_text_read (GFile *file, GCancellable *cancellable, GError **error)
{
  gsize length = 0;
  g_autofree char *contents = load (file, cancellable, &length, error);
  const char *valid_end;

  if (!contents)
    return NULL;

  if (!g_utf8_validate_len (contents, length, &valid_end))
    {
      guint line = 1;

      for (const char *at = contents; at < valid_end; at++)
        line += *at == '\n';
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                   "Line %u is not UTF-8. Save the file as UTF-8, and open it again.", line);
      return NULL;
    }

  gsize mark = g_str_has_prefix (contents, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0;

  return join_lines (contents + mark, length - mark);
}

GtkFxTextFlow *
demo_text_flow_new (const DemoText *text)
{
  g_autoptr (GtkTextBuffer) buffer =
      g_object_new (GTK_TYPE_TEXT_BUFFER, "enable-undo", FALSE, NULL);
  GtkFxTextFlow *flow =
      g_object_new (GTK_FX_TYPE_TEXT_FLOW, "buffer", buffer, "page-numbers", TRUE, NULL);
  GtkTextTag *body = gtk_text_buffer_create_tag (buffer, NULL, "justification", GTK_JUSTIFY_FILL,
                                                 "indent", 24, NULL);
  GtkTextTag *heading =
      gtk_text_buffer_create_tag (buffer, NULL, "justification", GTK_JUSTIFY_CENTER, "scale", 1.5,
                                  "pixels-above-lines", 48, "pixels-below-lines", 28, NULL);
  GtkTextIter start, end;

  gtk_text_buffer_get_start_iter (buffer, &start);
  gtk_text_buffer_insert_with_tags (buffer, &start, text->paragraphs->str,
                                    (int) text->paragraphs->len, body, NULL);
  for (guint i = 0; i < text->titles->len; i++)
    {
      DemoTitle title = g_array_index (text->titles, DemoTitle, i);

      gtk_text_buffer_get_iter_at_offset (buffer, &start, title.start);
      gtk_text_buffer_get_iter_at_offset (buffer, &end, title.end);

      g_autofree char *name = gtk_text_iter_get_text (&start, &end);

      gtk_text_buffer_apply_tag (buffer, heading, &start, &end);
      gtk_fx_text_flow_add_chapter (flow, title.start, name);
    }
  return flow;
}
