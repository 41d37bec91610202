/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-passage-private.h"

#include "common/gtk-fx-compat-private.h"
#include "gtk-fx-tags-private.h"

/* In characters: the longest heading, and how far a paragraph is searched for its direction. */
#define SHORT_PARAGRAPH 200

/* What bold type, and a place in the middle, each add to a paragraph's prominence. */
#define EMPHASIS 1.1F

/* The share of the column that margins and an indent may take. */
#define MOST_INSET 0.6

/* As in a text view, for a picture with no size of its own. */
#define DEFAULT_PICTURE_SIZE 32

#define OBJECT_CHARACTER 0xfffc

typedef struct
{
  int index, offset, length;
} Span;

typedef struct
{
  const GtkFxSetting *setting;
  GtkFxPassage *passage;
  GtkFxParagraph paragraph;
  gboolean opens, closes;
  gboolean shows_line_end;

  GString *text;
  PangoAttrList *attributes;
  gboolean has_print;
  float prominence; /* the least of any print */
} Compositor;

static gboolean
find_is_rtl (const Compositor *compositor, const GtkTextIter *paragraph_start)
{
  GtkTextDirection direction = compositor->paragraph.direction;
  GtkTextIter iter = *paragraph_start;

  for (guint i = 0; i < SHORT_PARAGRAPH && direction == GTK_TEXT_DIR_NONE; i++)
    {
      direction = gtk_fx_compat_get_direction (gtk_text_iter_get_char (&iter));
      gtk_text_iter_forward_char (&iter);
    }
  return direction == GTK_TEXT_DIR_NONE ? compositor->setting->is_rtl
                                        : direction == GTK_TEXT_DIR_RTL;
}

static PangoAlignment
get_alignment (GtkJustification justification, gboolean is_rtl)
{
  if (justification == GTK_JUSTIFY_CENTER)
    return PANGO_ALIGN_CENTER;
  return (justification == GTK_JUSTIFY_RIGHT) != is_rtl ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT;
}

/* A later part of a paragraph has no first line, so a hanging indent takes in all of it. */
static void
place_layout (const Compositor *compositor)
{
  const GtkFxParagraph *paragraph = &compositor->paragraph;
  GtkFxPassage *passage = compositor->passage;
  PangoAlignment alignment = get_alignment (paragraph->justification, passage->is_rtl);
  int column = compositor->setting->width;
  int inset = paragraph->left_margin + paragraph->right_margin + ABS (paragraph->indent);
  double share = MIN (1, MOST_INSET * column / MAX (inset, 1));
  int indent = alignment == PANGO_ALIGN_CENTER ? 0 : (int) (paragraph->indent * share);
  int hang = compositor->opens ? 0 : MAX (-indent, 0);

  passage->left = (int) (paragraph->left_margin * share);
  passage->right = column - (int) (paragraph->right_margin * share);
  passage->x = passage->left + (alignment == PANGO_ALIGN_LEFT ? hang : 0);

  pango_layout_set_width (passage->layout, (passage->right - passage->left - hang) * PANGO_SCALE);
  pango_layout_set_indent (passage->layout, compositor->opens ? indent * PANGO_SCALE : 0);
  pango_layout_set_alignment (passage->layout, alignment);
}

/* A page cannot scroll sideways, so every paragraph wraps, and within a word if it must. */
static void
begin_paragraph (Compositor *compositor, const GtkTextIter *start)
{
  GtkFxPassage *passage = compositor->passage;
  GtkTextIter first = *start;

  gtk_text_iter_set_line_offset (&first, 0);

  g_autoptr (GSList) tags = gtk_text_iter_get_tags (&first);
  GtkFxParagraph paragraph = compositor->paragraph = gtk_fx_tags_get_paragraph (tags);

  compositor->opens = gtk_text_iter_starts_line (start);
  passage->is_rtl = find_is_rtl (compositor, &first);
  passage->background = paragraph.background;
  passage->layout = pango_layout_new (compositor->setting->contexts[passage->is_rtl]);
  pango_layout_set_auto_dir (passage->layout, FALSE);
  pango_layout_set_justify (passage->layout, paragraph.justification == GTK_JUSTIFY_FILL);
  pango_layout_set_wrap (passage->layout, paragraph.wrap_mode == GTK_WRAP_CHAR
                                              ? PANGO_WRAP_CHAR
                                              : PANGO_WRAP_WORD_CHAR);
  pango_layout_set_tabs (passage->layout, paragraph.tabs);
  g_clear_pointer (&compositor->paragraph.tabs, pango_tab_array_free);
  place_layout (compositor);
}

static FxVec
fit_picture (const Compositor *compositor, GdkPaintable *paintable)
{
  PangoLayout *layout = compositor->passage->layout;
  int room =
      (pango_layout_get_width (layout) - ABS (pango_layout_get_indent (layout))) / PANGO_SCALE;
  FxVec size;

  gdk_paintable_compute_concrete_size (paintable, 0, 0, DEFAULT_PICTURE_SIZE, DEFAULT_PICTURE_SIZE,
                                       &size.x, &size.y);
  size = (FxVec){ MAX (size.x, 1), MAX (size.y, 1) };
  return fx_vec_scale (size, MIN (1, MIN (room / size.x, compositor->setting->height / size.y)));
}

/* A child anchor has no paintable, and takes no room. */
static void
add_shape (Compositor *compositor, const GtkTextIter *iter)
{
  GtkFxInlinePicture picture = { gtk_text_iter_get_paintable (iter),
                                 gtk_text_iter_get_offset (iter) };
  guint end = compositor->text->len, start = end - g_unichar_to_utf8 (OBJECT_CHARACTER, NULL);

  if (picture.paintable)
    {
      FxVec size = fit_picture (compositor, g_object_ref (picture.paintable));

      picture.width = (int) MAX (1, size.x + 1e-6);
      picture.height = (int) MAX (1, size.y + 1e-6);
      g_array_append_val (compositor->passage->pictures, picture);
    }

  PangoRectangle box = { 0, -picture.height * PANGO_SCALE, picture.width * PANGO_SCALE,
                         picture.height * PANGO_SCALE };

  gtk_fx_put_attribute (compositor->attributes, pango_attr_shape_new (&box, &box), start, end);
  compositor->passage->has_shapes = TRUE;
}

/* The spacing of lines is a factor of what is in them, and must not apply to a picture. */
static void
keep_pictures_unspaced (Compositor *compositor)
{
  const GtkFxPassage *passage = compositor->passage;

  for (guint i = 0; i < passage->pictures->len; i++)
    {
      int offset = g_array_index (passage->pictures, GtkFxInlinePicture, i).offset;

      gtk_fx_put_attribute (compositor->attributes, pango_attr_line_height_new (1),
                            gtk_fx_passage_get_index (passage, offset),
                            gtk_fx_passage_get_index (passage, offset + 1));
    }
}

static void
style_run (Compositor *compositor, const GSList *tags, guint start, gboolean has_print)
{
  PangoContext *context = pango_layout_get_context (compositor->passage->layout);
  g_autoptr (PangoFontDescription) font = gtk_fx_tags_get_font (tags, context);
  float prominence = (float) gtk_fx_get_font_size (context, font);
  guint end = compositor->text->len;

  if (pango_font_description_get_weight (font) >= PANGO_WEIGHT_SEMIBOLD)
    prominence *= EMPHASIS;
  if (has_print)
    compositor->prominence = MIN (compositor->prominence, prominence);
  compositor->has_print |= has_print;

  /* An empty line is as high as its font makes it. */
  if (end == 0)
    pango_layout_set_font_description (compositor->passage->layout, font);
  if (end == start)
    return;

  gtk_fx_put_attribute (compositor->attributes, pango_attr_font_desc_new (font), start, end);
  gtk_fx_tags_add_attributes (tags, &compositor->setting->link_color, compositor->attributes, start,
                              end);
}

/* Takes characters with the same tags, one by one: GTK's search for a toggle goes through the whole
 * buffer if there is none. */
static void
add_run (Compositor *compositor, GtkTextIter *iter, int limit)
{
  GtkFxPassage *passage = compositor->passage;
  g_autoptr (GSList) tags = gtk_text_iter_get_tags (iter);
  Span span = { (int) compositor->text->len, passage->end };
  gboolean shows = !gtk_fx_tags_hide (tags), has_print = FALSE;

  while (passage->end < limit && !gtk_text_iter_ends_line (iter)
         && (passage->end == span.offset || !gtk_text_iter_toggles_tag (iter, NULL)))
    {
      gunichar character = gtk_text_iter_get_char (iter);

      /* The second half of a line end, after a break between the two. */
      if (shows)
        g_string_append_unichar (compositor->text, character == '\n' ? ' ' : character);
      if (shows && character == OBJECT_CHARACTER)
        add_shape (compositor, iter);
      has_print |= shows && !g_unichar_isspace (character) && character != OBJECT_CHARACTER;
      gtk_text_iter_forward_char (iter);
      passage->end++;
    }

  span.length = passage->end - span.offset;
  compositor->shows_line_end = shows;
  if (shows)
    {
      g_array_append_val (passage->spans, span);
      style_run (compositor, tags, span.index, has_print);
    }
}

static void
add_text (Compositor *compositor, GtkTextIter *iter, int limit, int length)
{
  GtkFxPassage *passage = compositor->passage;

  do
    add_run (compositor, iter, limit);
  while (passage->end < limit && !gtk_text_iter_ends_line (iter));

  compositor->closes = passage->end < limit || passage->end == length;
  if (passage->end < limit)
    {
      gtk_text_iter_forward_char (iter);
      passage->end += gtk_text_iter_starts_line (iter) || passage->end + 1 == limit ? 1 : 2;
    }
}

static void
measure_lines (const Compositor *compositor)
{
  GtkFxPassage *passage = compositor->passage;
  const GtkFxParagraph *paragraph = &compositor->paragraph;
  gboolean is_hidden = compositor->text->len == 0 && !compositor->shows_line_end;
  FxLine line = {
    .end = passage->start,
    .prominence = compositor->has_print ? compositor->prominence : 0,
    .is_blank = !compositor->has_print && passage->pictures->len == 0,
    .is_short =
        compositor->opens && compositor->closes && passage->end - passage->start <= SHORT_PARAGRAPH,
  };

  if (paragraph->justification == GTK_JUSTIFY_CENTER)
    line.prominence *= EMPHASIS;

  for (GSList *link = pango_layout_get_lines_readonly (passage->layout); link; link = link->next)
    {
      const PangoLayoutLine *next = link->next ? link->next->data : NULL;
      PangoRectangle box;

      pango_layout_line_get_extents (link->data, NULL, &box);
      line.start = line.end;
      line.end = next ? gtk_fx_passage_get_offset (passage, next->start_index) : passage->end;
      line.opens = compositor->opens && line.start == passage->start;
      line.closes = compositor->closes && !next;
      if (!is_hidden)
        {
          line.height = MAX (PANGO_PIXELS (box.height), 1);
          line.above = line.opens ? paragraph->above : paragraph->between_lines;
          line.below = line.closes ? paragraph->below : 0;
        }
      g_array_append_val (passage->lines, line);
    }
}

static void
clear_picture (gpointer picture)
{
  g_object_unref (((GtkFxInlinePicture *) picture)->paintable);
}

GtkFxPassage *
gtk_fx_passage_new (const GtkFxSetting *setting, GtkTextBuffer *buffer, int start, int limit)
{
  GtkFxPassage *passage = g_new (GtkFxPassage, 1);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_copy (setting->attributes);
  Compositor compositor = { setting, passage, .text = text, .attributes = attributes,
                            .prominence = G_MAXFLOAT };
  GtkTextIter iter;

  *passage = (GtkFxPassage){ .start = start,
                             .end = start,
                             .lines = g_array_new (FALSE, FALSE, sizeof (FxLine)),
                             .pictures = g_array_new (FALSE, FALSE, sizeof (GtkFxInlinePicture)),
                             .spans = g_array_new (FALSE, FALSE, sizeof (Span)) };
  g_array_set_clear_func (passage->pictures, clear_picture);

  gtk_text_buffer_get_iter_at_offset (buffer, &iter, start);
  begin_paragraph (&compositor, &iter);
  add_text (&compositor, &iter, limit, gtk_text_buffer_get_char_count (buffer));
  pango_layout_set_text (passage->layout, text->str, (int) text->len);
  keep_pictures_unspaced (&compositor);
  pango_layout_set_attributes (passage->layout, attributes);
  measure_lines (&compositor);
  return passage;
}

void
gtk_fx_passage_free (GtkFxPassage *passage)
{
  g_object_unref (passage->layout);
  g_array_unref (passage->lines);
  g_array_unref (passage->pictures);
  g_array_unref (passage->spans);
  g_free (passage);
}

int
gtk_fx_passage_get_index (const GtkFxPassage *passage, int offset)
{
  const char *text = pango_layout_get_text (passage->layout);

  for (guint i = passage->spans->len; i-- > 0;)
    {
      Span span = g_array_index (passage->spans, Span, i);

      if (span.offset <= offset)
        return (int) (g_utf8_offset_to_pointer (text + span.index,
                                                MIN (offset - span.offset, span.length))
                      - text);
    }
  return 0;
}

int
gtk_fx_passage_get_offset (const GtkFxPassage *passage, int index)
{
  const char *text = pango_layout_get_text (passage->layout);

  for (guint i = passage->spans->len; i-- > 0;)
    {
      Span span = g_array_index (passage->spans, Span, i);

      if (span.index <= index)
        return span.offset + (int) g_utf8_pointer_to_offset (text + span.index, text + index);
    }
  return passage->start;
}
