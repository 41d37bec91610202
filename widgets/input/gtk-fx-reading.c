/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-reading-private.h"

#include "gtk-fx-events-private.h"

#define CLASS_KEY "gtk-fx-reading-class"

void
gtk_fx_reading_set_class (GtkWidget *text, const GtkFxReadingClass *klass)
{
  g_object_set_data (G_OBJECT (text), CLASS_KEY, (gpointer) klass);
}

static const GtkFxReadingClass *
get_class (GtkWidget *text)
{
  return g_object_get_data (G_OBJECT (text), CLASS_KEY);
}

gboolean
gtk_fx_is_reading_text (GtkWidget *widget)
{
  if (widget && get_class (widget))
    return TRUE;
  if (widget && GTK_IS_TEXT_VIEW (widget))
    return !gtk_text_view_get_editable (GTK_TEXT_VIEW (widget));
  return widget && GTK_IS_LABEL (widget) && gtk_label_get_selectable (GTK_LABEL (widget));
}

/* Lines that do not wrap run on through the margins. */
static FxRect
get_view_lines (GtkTextView *view)
{
  gboolean wraps = gtk_text_view_get_wrap_mode (view) != GTK_WRAP_NONE;
  int left = wraps ? gtk_text_view_get_left_margin (view) : 0;
  int right = wraps ? gtk_text_view_get_right_margin (view) : 0;
  int top, last_y, last_height;
  GtkTextIter end;

  gtk_text_buffer_get_end_iter (gtk_text_view_get_buffer (view), &end);
  gtk_text_view_get_line_yrange (view, &end, &last_y, &last_height);
  gtk_text_view_buffer_to_window_coords (view, GTK_TEXT_WINDOW_WIDGET, 0, 0, NULL, &top);
  return (FxRect){
    { left, top }, { gtk_widget_get_width (GTK_WIDGET (view)) - left - right, last_y + last_height }
  };
}

static FxRect
get_label_lines (GtkLabel *label)
{
  PangoRectangle lines;
  int x, y;

  gtk_label_get_layout_offsets (label, &x, &y);
  pango_layout_get_pixel_extents (gtk_label_get_layout (label), NULL, &lines);
  return (FxRect){ { x + lines.x, y + lines.y }, { lines.width, lines.height } };
}

gboolean
gtk_fx_reading_is_blank (GtkWidget *text, FxVec on_surface)
{
  FxVec point;

  if (!gtk_fx_point_from_surface (text, on_surface, &point))
    return FALSE;
  if (get_class (text))
    return get_class (text)->is_blank (text, point);
  return !fx_rect_contains (GTK_IS_LABEL (text) ? get_label_lines (GTK_LABEL (text))
                                                : get_view_lines (GTK_TEXT_VIEW (text)),
                            point);
}

gboolean
gtk_fx_reading_takes_click (GtkWidget *text, const GtkFxIntent *intent)
{
  FxVec point;

  if (get_class (text))
    return gtk_fx_point_from_surface (text, intent->press, &point)
           && get_class (text)->takes_click (text, point, intent->device);
  return intent->device == GTK_FX_DEVICE_MOUSE && !gtk_fx_reading_is_blank (text, intent->press);
}

gboolean
gtk_fx_reading_is_selecting (GtkWidget *text)
{
  return get_class (text) && get_class (text)->is_selecting (text);
}

gboolean
gtk_fx_reading_has_selection (GtkWidget *text)
{
  if (get_class (text))
    return get_class (text)->has_selection (text);
  if (GTK_IS_LABEL (text))
    return gtk_label_get_selection_bounds (GTK_LABEL (text), NULL, NULL);
  return gtk_text_buffer_get_has_selection (gtk_text_view_get_buffer (GTK_TEXT_VIEW (text)));
}

void
gtk_fx_reading_unselect (GtkWidget *text)
{
  GtkTextBuffer *buffer =
      GTK_IS_TEXT_VIEW (text) ? gtk_text_view_get_buffer (GTK_TEXT_VIEW (text)) : NULL;
  GtkTextIter start;

  if (GTK_IS_LABEL (text))
    gtk_label_select_region (GTK_LABEL (text), 0, 0);
  else if (buffer && gtk_text_buffer_get_selection_bounds (buffer, &start, NULL))
    gtk_text_buffer_place_cursor (buffer, &start);
}
