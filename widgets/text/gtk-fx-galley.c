/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-galley-private.h"

/* In characters: the most that Pango is given at once, since its time grows faster than a paragraph. */
#define PASSAGE_LENGTH 1500

/* A line that is further into a paragraph than this is set without those before it. */
#define LONGEST_RUN_UP 8000

/* The last lines of a passage that is cut short are set again with the next. */
#define UNSURE_LINES 2

typedef struct
{
  int start, end;
  int limit; /* of its passage */
  guint n_lines;
  FxLine lines[];
} Block;

typedef struct
{
  GtkFxGalley *galley;
  GdkPaintable *paintable;
  int offset;
  int width, height; /* intrinsic */
} Watch;

static Block *
block_at (const GtkFxGalley *galley, guint index)
{
  return index < galley->blocks->len ? galley->blocks->pdata[index] : NULL;
}

/* The first block that ends after an offset. */
static guint
find_block (const GtkFxGalley *galley, int offset)
{
  const Block *recent = block_at (galley, galley->recent);
  guint low = 0, high = galley->blocks->len;

  if (recent && recent->start <= offset && offset < recent->end)
    return galley->recent;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (block_at (galley, middle)->end <= offset)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

static void
picture_resized (GdkPaintable *paintable, Watch *watch)
{
  if (gdk_paintable_get_intrinsic_width (paintable) != watch->width
      || gdk_paintable_get_intrinsic_height (paintable) != watch->height)
    watch->galley->picture_resized (watch->galley->owner, watch->offset);
}

static void
watch_free (gpointer data)
{
  Watch *watch = data;

  g_signal_handlers_disconnect_by_data (watch->paintable, watch);
  g_object_unref (watch->paintable);
  g_free (watch);
}

/* A buffer does not pass on that a picture has changed its size. */
static void
watch_picture (GtkFxGalley *galley, GtkFxInlinePicture picture)
{
  Watch *watch = g_hash_table_lookup (galley->pictures, picture.paintable);

  if (watch)
    {
      watch->offset = MIN (watch->offset, picture.offset);
      return;
    }

  watch = g_new (Watch, 1);
  *watch = (Watch){ galley, g_object_ref (picture.paintable), picture.offset,
                    gdk_paintable_get_intrinsic_width (picture.paintable),
                    gdk_paintable_get_intrinsic_height (picture.paintable) };
  g_signal_connect (picture.paintable, "invalidate-size", G_CALLBACK (picture_resized), watch);
  g_hash_table_insert (galley->pictures, picture.paintable, watch);
}

/* Measures from an offset in the hole before a block. */
static Block *
add_block (GtkFxGalley *galley, guint index, int start)
{
  const Block *next = block_at (galley, index);
  int room = MIN (next ? next->start : G_MAXINT, fx_text_get_section_end (&galley->text, start));
  int limit = start + MIN (room - start, PASSAGE_LENGTH);
  g_autoptr (GtkFxPassage) passage =
      gtk_fx_passage_new (&galley->setting, galley->buffer, start, limit);
  const FxLine *lines = (FxLine *) passage->lines->data;
  guint n_lines = passage->lines->len;

  if (!lines[n_lines - 1].closes && limit < room)
    n_lines -= MIN (UNSURE_LINES, n_lines - 1);

  Block *block = g_malloc (sizeof (Block) + n_lines * sizeof (FxLine));

  *block = (Block){ start, lines[n_lines - 1].end, limit, n_lines };
  memcpy (block->lines, lines, n_lines * sizeof (FxLine));
  g_ptr_array_insert (galley->blocks, (int) index, block);
  for (guint i = 0; i < passage->pictures->len; i++)
    watch_picture (galley, g_array_index (passage->pictures, GtkFxInlinePicture, i));
  return block;
}

static int
get_paragraph_start (const GtkFxGalley *galley, int offset)
{
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_offset (galley->buffer, &iter, offset);
  return offset - gtk_text_iter_get_line_offset (&iter);
}

static gboolean
is_space (gunichar character, gpointer unused)
{
  return g_unichar_isspace (character);
}

/* Some way before an offset, and at a word if there is one. */
static int
find_run_up (const GtkFxGalley *galley, int offset)
{
  GtkTextIter iter, limit;

  gtk_text_buffer_get_iter_at_offset (galley->buffer, &iter, offset - LONGEST_RUN_UP / 2);
  limit = iter;
  gtk_text_iter_forward_chars (&limit, PASSAGE_LENGTH);
  gtk_text_iter_forward_find_char (&iter, is_space, NULL, &limit);
  return gtk_text_iter_get_offset (&iter) + 1;
}

static Block *
ensure_block (GtkFxGalley *galley, int offset)
{
  guint index = find_block (galley, offset);
  Block *block = block_at (galley, index);

  if (!block || block->start > offset)
    {
      int start = MAX (index > 0 ? block_at (galley, index - 1)->end : 0,
                       fx_text_get_section_start (&galley->text, offset));

      if (start < offset)
        start = MAX (start, get_paragraph_start (galley, offset));
      if (offset - start > LONGEST_RUN_UP)
        start = find_run_up (galley, offset);
      for (block = add_block (galley, index, start); block->end <= offset;)
        block = add_block (galley, ++index, block->end);
    }
  galley->recent = index;
  return block;
}

static const FxLine *
line_at (gpointer galley, int offset)
{
  const FxLine *line = ensure_block (galley, offset)->lines;

  while (line->end <= offset)
    line++;
  return line;
}

void
gtk_fx_galley_init (GtkFxGalley *galley, GtkFxPictureResized resized, gpointer owner)
{
  *galley = (GtkFxGalley){ .text = { .line_at = line_at, .data = galley },
                           .blocks = g_ptr_array_new_with_free_func (g_free),
                           .pictures = g_hash_table_new_full (NULL, NULL, NULL, watch_free),
                           .picture_resized = resized,
                           .owner = owner };
}

void
gtk_fx_galley_clear (GtkFxGalley *galley)
{
  gtk_fx_setting_clear (&galley->setting);
  g_clear_pointer (&galley->blocks, g_ptr_array_unref);
  g_clear_pointer (&galley->pictures, g_hash_table_unref);
}

static gboolean
is_watched_from (gpointer paintable, gpointer watch, gpointer offset)
{
  return ((Watch *) watch)->offset >= *(int *) offset;
}

/* A paragraph's lines all depend on its start, and its end may have been what changed. */
int
gtk_fx_galley_forget (GtkFxGalley *galley, int offset)
{
  galley->text.length = gtk_text_buffer_get_char_count (galley->buffer);
  offset = get_paragraph_start (galley, CLAMP (offset - 1, 0, galley->text.length));

  guint index = find_block (galley, offset);

  g_ptr_array_set_size (galley->blocks, (int) index);
  g_hash_table_foreach_remove (galley->pictures, is_watched_from, &offset);
  galley->measured = MIN (galley->measured, offset);
  return offset;
}

gboolean
gtk_fx_galley_advance (GtkFxGalley *galley)
{
  if (galley->measured >= galley->text.length)
    return FALSE;

  galley->measured = ensure_block (galley, galley->measured)->end;
  return TRUE;
}

GtkFxPassage *
gtk_fx_galley_set_passage (GtkFxGalley *galley, int offset, int *end)
{
  const Block *block = ensure_block (galley, offset);

  *end = block->end;
  return gtk_fx_passage_new (&galley->setting, galley->buffer, block->start, block->limit);
}
