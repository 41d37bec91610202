/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-column-private.h"

#include "common/gtk-fx-rect-private.h"

static const GtkFxRow *
row_at (const GtkFxColumn *column, guint index)
{
  return index < column->rows->len ? &g_array_index (column->rows, GtkFxRow, index) : NULL;
}

/* Its baseline lies on a whole px, so that print is sharp. */
static void
add_row (GtkFxColumn *column, const FxText *text, GtkFxRow row, PangoLayoutIter *iter)
{
  const GtkFxRow *previous = row_at (column, column->rows->len - 1);
  PangoRectangle box;

  pango_layout_iter_get_line_extents (iter, NULL, &box);
  row.layout_line = pango_layout_iter_get_line_readonly (iter);
  row.layout_top = pango_units_to_double (box.y);
  row.layout_bottom = pango_units_to_double (box.y + box.height);
  row.layout_baseline = pango_units_to_double (pango_layout_iter_get_baseline (iter));
  row.x = row.passage->x + pango_units_to_double (box.x);
  row.width = pango_units_to_double (box.width);
  row.top = (previous ? previous->top + previous->line.height : 0)
            + fx_text_get_space_above (text, previous ? &previous->line : NULL, &row.line);
  row.baseline = row.top + (int) round (row.layout_baseline - row.layout_top);
  g_array_append_val (column->rows, row);

  /* Justified lines may be a rounding error too long. */
  if (!row.line.is_blank)
    column->extent = fx_rect_union (
        column->extent, (FxRect){ { ceil (row.x), 0 },
                                  { MAX (floor (row.width) - 1, 0), row.top + row.line.height } });
}

GtkFxColumn *
gtk_fx_column_new (GtkFxGalley *galley, int start, int end)
{
  GtkFxColumn *column = g_new (GtkFxColumn, 1);

  *column = (GtkFxColumn){ g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_fx_passage_free),
                           g_array_new (FALSE, FALSE, sizeof (GtkFxRow)),
                           { .size = { galley->setting.width, 1 } } };
  for (int offset = start; offset < end;)
    {
      GtkFxPassage *passage = gtk_fx_galley_set_passage (galley, offset, &offset);
      PangoLayoutIter *iter = pango_layout_get_iter (passage->layout);

      g_ptr_array_add (column->passages, passage);
      for (guint i = 0; i < passage->lines->len; i++, pango_layout_iter_next_line (iter))
        {
          FxLine line = g_array_index (passage->lines, FxLine, i);

          if (line.start >= start && line.start < MIN (end, offset))
            add_row (column, &galley->text, (GtkFxRow){ passage, .line = line }, iter);
        }
      pango_layout_iter_free (iter);
    }
  return column;
}

void
gtk_fx_column_free (GtkFxColumn *column)
{
  g_ptr_array_unref (column->passages);
  g_array_unref (column->rows);
  g_free (column);
}

const GtkFxRow *
gtk_fx_column_find_row (const GtkFxColumn *column, int offset)
{
  guint index = 0;

  while (index + 1 < column->rows->len && row_at (column, index)->line.end <= offset)
    index++;
  return row_at (column, index);
}

int
gtk_fx_column_get_offset_at (const GtkFxColumn *column, FxVec point, int *character)
{
  const GtkFxRow *row = row_at (column, 0), *last = row_at (column, column->rows->len - 1);
  int index, trailing;

  *character = -1;
  if (!row || point.y < 0)
    return row ? row->line.start : 0;
  if (point.y >= last->top + last->line.height)
    return last->line.end;

  while (point.y >= row->top + row->line.height)
    row++;

  double x = fx_clamp (point.x - row->x, -1, row->width + 1);
  gboolean is_on = pango_layout_line_x_to_index (row->layout_line, pango_units_from_double (x),
                                                 &index, &trailing);
  int offset = gtk_fx_passage_get_offset (row->passage, index);

  if (is_on && point.y >= row->top)
    *character = offset;

  /* Pango stops before a wrapped line's last character. */
  if (!row->line.closes && (row->passage->is_rtl ? x < 0 : x > row->width))
    return row->line.end;
  return offset + trailing;
}

FxRect
gtk_fx_row_get_character_box (const GtkFxRow *row, int offset)
{
  int index = gtk_fx_passage_get_index (row->passage, offset);
  int end = row->layout_line->start_index + row->layout_line->length;
  int edges[2];

  if (index >= end)
    return (FxRect){ { row->x + (row->passage->is_rtl ? 0 : row->width), row->top },
                     { 0, row->line.height } };

  for (int trailing = 0; trailing < 2; trailing++)
    pango_layout_line_index_to_x (row->layout_line, index, trailing, &edges[trailing]);
  return (FxRect){ { row->x + pango_units_to_double (edges[0]), row->top },
                   { pango_units_to_double (edges[1] - edges[0]), row->line.height } };
}

FxRect
gtk_fx_row_get_picture_box (const GtkFxRow *row, const GtkFxInlinePicture *picture)
{
  FxRect box = gtk_fx_row_get_character_box (row, picture->offset);

  return (FxRect){ { round (box.origin.x + MIN (box.size.x, 0)), row->baseline - picture->height },
                   { picture->width, picture->height } };
}

void
gtk_fx_column_get_range_boxes (const GtkFxColumn *column, int start, int end, GArray *boxes)
{
  for (guint i = 0; i < column->rows->len; i++)
    {
      const GtkFxRow *row = row_at (column, i), *next = row_at (column, i + 1);
      g_autofree int *ranges = NULL;
      int n_ranges;

      if (end <= row->line.start || start >= row->line.end)
        continue;

      int bottom = next && end > row->line.end && !row->line.closes ? next->top
                                                                    : row->top + row->line.height;

      pango_layout_line_get_x_ranges (
          row->layout_line, gtk_fx_passage_get_index (row->passage, start),
          gtk_fx_passage_get_index (row->passage, end), &ranges, &n_ranges);
      for (int edge = 0; edge < 2 * n_ranges; edge += 2)
        {
          double x = row->passage->x;
          double left = round (MAX (x + pango_units_to_double (ranges[edge]), row->x));
          double right =
              round (MIN (x + pango_units_to_double (ranges[edge + 1]), row->x + row->width));
          FxRect box = { { left, row->top }, { right - left, bottom - row->top } };

          if (right > left)
            g_array_append_val (boxes, box);
        }
    }
}

char *
gtk_fx_column_get_text (const GtkFxColumn *column)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < column->rows->len; i++)
    {
      const GtkFxRow *row = row_at (column, i);

      g_string_append_len (
          text, pango_layout_get_text (row->passage->layout) + row->layout_line->start_index,
          row->layout_line->length);
      if (row->line.closes && row->line.height > 0)
        g_string_append_c (text, '\n');
    }
  return g_strchomp (g_string_free (text, FALSE));
}

static void
snapshot_background (const GtkFxRow *row, const GtkFxRow *next, GtkSnapshot *snapshot)
{
  const GtkFxPassage *passage = row->passage;
  gboolean runs_on = next && gdk_rgba_equal (&next->passage->background, &passage->background);

  if (passage->background.alpha > 0)
    gtk_snapshot_append_color (
        snapshot, &passage->background,
        &GRAPHENE_RECT_INIT (passage->left, row->top, passage->right - passage->left,
                             runs_on ? next->top - row->top : row->line.height));
}

/* The first and the last line of a layout also get what lies outside all of them. */
static gboolean
is_on_row (GskRenderNode *node, const GtkFxRow *row)
{
  GskRenderNodeType type = gsk_render_node_get_node_type (node);
  double y = type == GSK_TEXT_NODE ? gsk_text_node_get_offset (node)->y - 1
                                   : fx_rect_at (gtk_fx_rect_of_node (node), (FxVec){ 0, 0.5 }).y;

  /* GTK leaves an empty drawing as large as the layout for each shape. */
  if (type == GSK_CAIRO_NODE && row->passage->has_shapes)
    return FALSE;
  return (y >= row->layout_top || row->line.start == row->passage->start)
         && (y < row->layout_bottom || row->line.end == row->passage->end);
}

/* A rule that is thinner than a px may otherwise fall between the pixels. */
static void
append_on_pixels (GtkSnapshot *snapshot, GskRenderNode *color_node, FxVec shift)
{
  FxRect box = gtk_fx_rect_of_node (color_node);
  FxVec start = fx_vec_add (box.origin, shift), end = fx_vec_add (start, box.size);

  gtk_snapshot_append_color (snapshot, gsk_color_node_get_color (color_node),
                             &GRAPHENE_RECT_INIT (round (start.x), round (start.y),
                                                  round (end.x) - round (start.x),
                                                  MAX (round (box.size.y), 1)));
}

static void
append_moved (GtkSnapshot *snapshot, GskRenderNode *node, FxVec shift)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (shift.x, shift.y));
  gtk_snapshot_append_node (snapshot, node);
  gtk_snapshot_restore (snapshot);
}

/* GTK draws only whole layouts, and a clip would cut the tails of letters. So the nodes are sorted. */
static void
snapshot_row (const GtkFxRow *row, GskRenderNode *print, GtkSnapshot *under, GtkSnapshot *glyphs)
{
  gboolean is_list = gsk_render_node_get_node_type (print) == GSK_CONTAINER_NODE;
  FxVec shift = { row->passage->x, row->baseline - row->layout_baseline };

  for (guint i = 0; i < (is_list ? gsk_container_node_get_n_children (print) : 1); i++)
    {
      GskRenderNode *node = is_list ? gsk_container_node_get_child (print, i) : print;

      if (!is_on_row (node, row))
        continue;
      if (gsk_render_node_get_node_type (node) == GSK_COLOR_NODE)
        append_on_pixels (under, node, shift);
      else
        append_moved (glyphs, node, shift);
    }
}

GskRenderNode *
gtk_fx_column_snapshot (const GtkFxColumn *column, GtkSnapshot *snapshot, const GdkRGBA *color)
{
  g_autoptr (GskRenderNode) print = NULL;
  GtkSnapshot *glyphs = gtk_snapshot_new ();

  for (guint i = 0; i < column->rows->len; i++)
    snapshot_background (row_at (column, i), row_at (column, i + 1), snapshot);

  for (guint i = 0; i < column->rows->len; i++)
    {
      const GtkFxRow *row = row_at (column, i);

      if (i == 0 || row[-1].passage != row->passage)
        {
          GtkSnapshot *whole = gtk_snapshot_new ();

          gtk_snapshot_append_layout (whole, row->passage->layout, color);
          g_clear_pointer (&print, gsk_render_node_unref);
          print = gtk_snapshot_free_to_node (whole);
        }
      if (print)
        snapshot_row (row, print, snapshot, glyphs);
    }
  return gtk_snapshot_free_to_node (glyphs);
}
