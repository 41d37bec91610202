/* Follows the buffer's text, its tags and its selection.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-text-flow-private.h"

#include "gtk-fx-tags-private.h"

static void
note_edit (GtkFxTextFlow *self, GtkTextIter *at)
{
  self->edit_at = gtk_text_iter_get_offset (at);
}

/* Offsets are moved by hand: a mark would split a long paragraph in the buffer at each turn. */
static void
follow_edit (GtkFxTextFlow *self)
{
  int at = self->edit_at, length = gtk_text_buffer_get_char_count (self->galley.buffer);
  int growth = length - self->galley.text.length;

  if (growth == 0)
    return;

  gtk_fx_breaks_follow_edit (&self->breaks, at, growth);
  self->galley.text.length = length;
  self->position = MIN (gtk_fx_offset_after_edit (self->position, at, growth), length);
  self->top = MIN (gtk_fx_offset_after_edit (self->top, at, growth), length);
  gtk_fx_selector_stop (self);
  gtk_fx_text_flow_invalidate (self, at);
}

static void
follow_tag (GtkFxTextFlow *self, GtkTextTag *tag, int start, int end)
{
  if (gtk_fx_tag_affects_lines (tag))
    gtk_fx_text_flow_invalidate (self, start);
  else
    gtk_fx_text_flow_recolor (self, start, end);
}

static void
applying_tag (GtkFxTextFlow *self, GtkTextTag *tag, GtkTextIter *start, GtkTextIter *end)
{
  if (!gtk_text_iter_equal (start, end))
    follow_tag (self, tag, gtk_text_iter_get_offset (start), gtk_text_iter_get_offset (end));
}

/* G_MAXINT if the tag is nowhere from there on. */
static int
find_tag (GtkTextTag *tag, GtkTextIter from)
{
  return gtk_text_iter_has_tag (&from, tag) || gtk_text_iter_forward_to_tag_toggle (&from, tag)
             ? gtk_text_iter_get_offset (&from)
             : G_MAXINT;
}

static void
removing_tag (GtkFxTextFlow *self, GtkTextTag *tag, GtkTextIter *start, GtkTextIter *end)
{
  int first = find_tag (tag, *start);

  if (first < gtk_text_iter_get_offset (end))
    follow_tag (self, tag, first, gtk_text_iter_get_offset (end));
}

static void
tag_changed (GtkFxTextFlow *self, GtkTextTag *tag, gboolean size_changed)
{
  GtkTextIter start;

  gtk_text_buffer_get_start_iter (self->galley.buffer, &start);

  int first = find_tag (tag, start);

  if (first < G_MAXINT && size_changed)
    gtk_fx_text_flow_invalidate (self, first);
  else if (first < G_MAXINT)
    follow_tag (self, tag, first, G_MAXINT);
}

/* By now there is no telling where it was. */
static void
tag_left_table (GtkFxTextFlow *self, GtkTextTag *tag)
{
  follow_tag (self, tag, 0, G_MAXINT);
}

static void
mark_set (GtkFxTextFlow *self, GtkTextIter *at, GtkTextMark *mark, GtkTextBuffer *buffer)
{
  if (mark == gtk_text_buffer_get_insert (buffer)
      || mark == gtk_text_buffer_get_selection_bound (buffer))
    gtk_fx_selector_show (self);
}

void
gtk_fx_text_flow_watch_buffer (GtkFxTextFlow *self, GtkTextBuffer *buffer)
{
  static const char *const edits[] = { "insert-text", "insert-paintable", "insert-child-anchor",
                                       "delete-range" };

  self->galley.buffer = buffer = buffer ? g_object_ref (buffer) : gtk_text_buffer_new (NULL);
  self->galley.text.length = gtk_text_buffer_get_char_count (buffer);

  GtkTextTagTable *table = gtk_text_buffer_get_tag_table (buffer);

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    g_signal_connect_swapped (buffer, edits[i], G_CALLBACK (note_edit), self);
  g_signal_connect_swapped (buffer, "changed", G_CALLBACK (follow_edit), self);
  g_signal_connect_swapped (buffer, "apply-tag", G_CALLBACK (applying_tag), self);
  g_signal_connect_swapped (buffer, "remove-tag", G_CALLBACK (removing_tag), self);
  g_signal_connect_swapped (buffer, "mark-set", G_CALLBACK (mark_set), self);
  g_signal_connect_swapped (table, "tag-changed", G_CALLBACK (tag_changed), self);
  g_signal_connect_swapped (table, "tag-removed", G_CALLBACK (tag_left_table), self);
}

void
gtk_fx_text_flow_release_buffer (GtkFxTextFlow *self)
{
  g_signal_handlers_disconnect_by_data (gtk_text_buffer_get_tag_table (self->galley.buffer), self);
  g_signal_handlers_disconnect_by_data (self->galley.buffer, self);
  g_clear_object (&self->galley.buffer);
}
