#include "prose.h"

char *
prose_new (int length, guint seed)
{
  static const char *const words[] = { "a",      "the",     "paper", "bends",  "and",   "does",
                                       "not",    "stretch", "so",    "corner", "that",  "is",
                                       "pulled", "across",  "book",  "rolls",  "over,", "slowly." };
  GString *text = g_string_sized_new (length + 10);

  for (guint32 state = seed; (int) text->len < length;)
    {
      state = state * 1664525 + 1013904223;
      g_string_append (text, words[(state >> 8) % G_N_ELEMENTS (words)]);
      g_string_append_c (text, (state >> 20) % 60 == 0 ? '\n' : ' ');
    }
  return g_string_free (g_string_truncate (text, length), FALSE);
}

/* GTK leaks any buffer that has had a selection. */
static void
note_selection (Reader *reader)
{
  reader->has_selected = TRUE;
}

static void
set_up (Reader *reader, gconstpointer data)
{
  g_autoptr (GtkTextBuffer) buffer = gtk_text_buffer_new (NULL);
  g_autoptr (GtkFxTextFlow) flow = gtk_fx_text_flow_new (buffer);

  reader->widget = g_object_new (GTK_TYPE_PAGE_FLIP, "model", flow, "page-layout",
                                 GTK_FX_PAGE_LAYOUT_AUTO, NULL);
  g_set_weak_pointer (&reader->book, GTK_PAGE_FLIP (reader->widget));
  g_set_weak_pointer (&reader->flow, flow);
  g_set_weak_pointer (&reader->buffer, buffer);
  g_signal_connect_swapped (buffer, "notify::has-selection", G_CALLBACK (note_selection), reader);
  reader->css = gtk_css_provider_new ();
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (reader->css),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);

  reader->window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", 800,
                                 "default-height", 600, "child", reader->widget, NULL);
  gtk_window_present (reader->window);
  WAIT_UNTIL (gtk_widget_get_width (reader->widget) == 800);
  reader_set_prose (reader, 20000);
  gtk_widget_grab_focus (reader->widget);
}

static void
tear_down (Reader *reader, gconstpointer data)
{
  static GSList *never_freed;

  if (reader->has_selected)
    {
      never_freed = g_slist_prepend (never_freed, reader->buffer);
      g_signal_handlers_disconnect_by_data (reader->buffer, reader);
      g_clear_weak_pointer (&reader->buffer);
    }
  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (reader->window)), NULL);
  gtk_window_destroy (reader->window);
  WAIT_UNTIL (!reader->book && !reader->flow && !reader->buffer);
  gtk_style_context_remove_provider_for_display (gdk_display_get_default (),
                                                 GTK_STYLE_PROVIDER (reader->css));
  g_object_unref (reader->css);
}

void
reader_add (const char *path, ReaderTest test)
{
  g_test_add (path, Reader, NULL, set_up, test, tear_down);
}

void
reader_set_prose (Reader *reader, int length)
{
  g_autofree char *text = prose_new (length, 1);

  gtk_text_buffer_set_text (reader->buffer, text, -1);
  harness_wait_for_frame (reader->widget);
}

/* By margins, so that the size is there in the next frame on any display. */
void
reader_resize (Reader *reader, int width, int height)
{
  g_object_set (reader->widget, "margin-end", 800 - width, "margin-bottom", 600 - height, NULL);
  harness_wait_for_frame (reader->widget);
}

void
reader_set_css (Reader *reader, const char *css)
{
  gtk_css_provider_load_from_data (reader->css, css, -1);
  harness_wait_for_frame (reader->widget);
}

void
reader_wait_for_count (Reader *reader)
{
  WAIT_UNTIL (!gtk_fx_text_flow_get_paginating (reader->flow));
}

Range
reader_get_page (Reader *reader, guint index)
{
  g_autoptr (GtkFxTextPage) page = g_list_model_get_item (G_LIST_MODEL (reader->flow), index);

  return (Range){ gtk_fx_text_page_get_start (page), gtk_fx_text_page_get_end (page) };
}

Range
reader_get_open (Reader *reader)
{
  return (
      Range){ reader_get_page (reader, gtk_page_flip_get_first_visible_page (reader->book)).start,
              reader_get_page (reader, gtk_page_flip_get_last_visible_page (reader->book)).end };
}

GtkTextTag *
reader_tag (Reader *reader, int start, int end, const char *name, ...)
{
  GtkTextTag *tag = gtk_text_buffer_create_tag (reader->buffer, NULL, NULL);
  GtkTextIter ends[2];
  va_list values;

  va_start (values, name);
  g_object_set_valist (G_OBJECT (tag), name, values);
  va_end (values);
  gtk_text_buffer_get_iter_at_offset (reader->buffer, &ends[0], start);
  gtk_text_buffer_get_iter_at_offset (reader->buffer, &ends[1], end);
  gtk_text_buffer_apply_tag (reader->buffer, tag, &ends[0], &ends[1]);
  return tag;
}

graphene_rect_t
reader_get_bounds (Reader *reader, int offset)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_fx_text_flow_get_character_bounds (reader->flow, offset, &bounds));
  return bounds;
}
