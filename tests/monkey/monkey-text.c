/* What an app does to a flow and its buffer. */
#include "monkey.h"

#include "prose.h"

/* GTK never frees a buffer that has had a selection, so these serve for the whole run. */
static GtkTextBuffer *buffers[2];

/* A handler must not change a buffer that is being changed. */
static gboolean is_editing;

static void
put_prose (GtkTextBuffer *buffer)
{
  static const int lengths[] = { 0, 5, 3000, 3000, 6000, 6000, 6000, 30000 };
  g_autofree char *text = prose_new (PICK (lengths), roll (100));

  gtk_text_buffer_set_text (buffer, text, -1);
}

GtkTextBuffer *
monkey_get_buffer (void)
{
  GtkTextBuffer **buffer = &PICK (buffers);

  if (!*buffer)
    {
      *buffer = gtk_text_buffer_new (NULL);
      gtk_text_buffer_create_tag (*buffer, "0", "scale", 2.5, "pixels-above-lines", 30, NULL);
      gtk_text_buffer_create_tag (*buffer, "1", "background", "yellow", NULL);
      gtk_text_buffer_create_tag (*buffer, "2", "invisible", TRUE, NULL);
      gtk_text_buffer_create_tag (*buffer, "3", "justification", GTK_JUSTIFY_FILL, "indent", -9,
                                  NULL);
    }
  if (!is_editing)
    {
      is_editing = TRUE;
      put_prose (*buffer);
      is_editing = FALSE;
    }
  return *buffer;
}

static void
edit (GtkFxTextFlow *flow, GtkTextBuffer *buffer, int start, int end)
{
  static const char *const pieces[] = { "\n", "\r\n", "word ", "שלום עולם ", "\u2028" };
  g_autoptr (GdkPaintable) picture = monkey_picture_new ();
  char tag[] = { (char) ('0' + roll (4)), 0 };
  GtkTextIter from, to;
  int kind = roll (12);

  gtk_text_buffer_get_iter_at_offset (buffer, &from, start);
  gtk_text_buffer_get_iter_at_offset (buffer, &to, end);
  if (kind < 2)
    gtk_text_buffer_insert (buffer, &from, PICK (pieces), -1);
  else if (kind < 4)
    gtk_text_buffer_delete (buffer, &from, &to);
  else if (kind < 5)
    gtk_text_buffer_insert_paintable (buffer, &from, picture);
  else if (kind < 7)
    gtk_text_buffer_apply_tag_by_name (buffer, tag, &from, &to);
  else if (kind < 8)
    gtk_text_buffer_remove_all_tags (buffer, &from, &to);
  else if (kind < 9)
    gtk_text_buffer_select_range (buffer, &from, &to);
  else if (kind < 11)
    gtk_fx_text_flow_add_link (flow, start, end, "nowhere");
  else
    put_prose (buffer);
}

void
monkey_use_flow (GtkFxTextFlow *flow)
{
  GtkTextBuffer *buffer = gtk_fx_text_flow_get_buffer (flow);
  int length = buffer ? gtk_text_buffer_get_char_count (buffer) : 0, kind = roll (12);
  int start = roll (2) == 0 ? roll (length + 1) : gtk_fx_text_flow_get_position (flow);
  graphene_rect_t bounds;

  if (kind == 0)
    gtk_fx_text_flow_add_chapter (flow, start, roll (2) == 0 ? "Chapter" : NULL);
  else if (kind == 1)
    gtk_fx_text_flow_clear_breaks (flow);
  else if (kind == 2)
    gtk_fx_text_flow_get_page_at_offset (flow, start);
  else if (kind < 5)
    gtk_fx_text_flow_set_position (flow, start);
  else if (kind == 5)
    gtk_fx_text_flow_get_character_bounds (
        flow, gtk_fx_text_flow_get_offset_at_point (flow, roll (MONKEY_WIDTH), 100), &bounds);
  else if (buffer && !is_editing)
    {
      int end = start + roll (300);

      is_editing = TRUE;
      edit (flow, buffer, start, MIN (end, length));
      is_editing = FALSE;
    }
}
