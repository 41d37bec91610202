/* Keeps the focus and its text cursor in view. The content believes that more of it can be seen.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-zoomer-private.h"

#include "common/gtk-fx-rect-private.h"

/* How much is shown on each side of a cursor, in px of the content. */
#define CARET_MARGIN 8

void
gtk_fx_zoomer_take_focus (GtkFxZoomer *zoomer)
{
  GtkWidget *widget = zoomer->widget;

  if (gtk_widget_get_focus_on_click (widget) && !gtk_widget_get_focus_child (widget))
    gtk_widget_grab_focus (widget);
}

static GtkWidget *
get_focus_inside (const GtkFxZoomer *zoomer)
{
  GtkWidget *focus = zoomer->root ? gtk_root_get_focus (zoomer->root) : NULL;

  return focus && gtk_widget_is_ancestor (focus, zoomer->widget)
                 && gtk_widget_get_native (focus) == gtk_widget_get_native (zoomer->widget)
             ? focus
             : NULL;
}

static void
caret_moved (GtkFxZoomer *zoomer)
{
  zoomer->reveal = TRUE;
  gtk_widget_queue_allocate (zoomer->widget);
}

static void
watch_caret (GtkFxZoomer *zoomer)
{
  GtkWidget *focus = get_focus_inside (zoomer);

  if (zoomer->caret)
    g_signal_handlers_disconnect_by_func (zoomer->caret, caret_moved, zoomer);
  g_clear_weak_pointer (&zoomer->caret);
  if (!focus || !(GTK_IS_TEXT (focus) || GTK_IS_TEXT_VIEW (focus)))
    return;

  g_set_weak_pointer (&zoomer->caret,
                      GTK_IS_TEXT (focus)
                          ? G_OBJECT (focus)
                          : G_OBJECT (gtk_text_view_get_buffer (GTK_TEXT_VIEW (focus))));
  g_signal_connect_swapped (zoomer->caret, "notify::cursor-position", G_CALLBACK (caret_moved),
                            zoomer);
}

/* What is pressed can be seen, and must not slide from under the pointer. */
static void
focus_moved (GtkFxZoomer *zoomer)
{
  watch_caret (zoomer);
  if (get_focus_inside (zoomer) && !gtk_fx_contender_of (zoomer->widget)->is_dragging)
    caret_moved (zoomer);
}

void
gtk_fx_zoomer_watch_focus (GtkFxZoomer *zoomer, GtkRoot *root)
{
  root = gtk_widget_get_mapped (zoomer->widget) ? root : NULL;
  if (zoomer->root == root)
    return;

  if (zoomer->root)
    g_signal_handlers_disconnect_by_func (zoomer->root, focus_moved, zoomer);
  zoomer->root = root;
  if (root)
    g_signal_connect_swapped (root, "notify::focus-widget", G_CALLBACK (focus_moved), zoomer);
  watch_caret (zoomer);
}

static graphene_rect_t
get_caret (GtkWidget *focus)
{
  graphene_rect_t caret;
  GdkRectangle place;

  if (GTK_IS_TEXT (focus))
    {
      gtk_text_compute_cursor_extents (
          GTK_TEXT (focus), gtk_editable_get_position (GTK_EDITABLE (focus)), &caret, NULL);
      return caret;
    }

  gtk_text_view_get_cursor_locations (GTK_TEXT_VIEW (focus), NULL, &place, NULL);
  gtk_text_view_buffer_to_window_coords (GTK_TEXT_VIEW (focus), GTK_TEXT_WINDOW_WIDGET, place.x,
                                         place.y, &place.x, &place.y);
  return GRAPHENE_RECT_INIT (place.x, place.y, place.width, place.height);
}

gboolean
gtk_fx_zoomer_take_focus_move (GtkFxZoomer *zoomer, FxRect *place)
{
  GtkWidget *focus = zoomer->reveal ? get_focus_inside (zoomer) : NULL;
  graphene_matrix_t matrix;
  graphene_rect_t bounds;

  zoomer->reveal = FALSE;
  if (!focus || !gtk_widget_compute_transform (focus, zoomer->widget, &matrix)
      || !gtk_widget_compute_bounds (focus, focus, &bounds))
    return FALSE;

  if (GTK_IS_TEXT (focus) || GTK_IS_TEXT_VIEW (focus))
    {
      bounds = get_caret (focus);
      graphene_rect_inset (&bounds, -CARET_MARGIN, 0);
    }
  graphene_matrix_transform_bounds (&matrix, &bounds, &bounds);
  *place = gtk_fx_rect_from_graphene (bounds);
  return TRUE;
}
