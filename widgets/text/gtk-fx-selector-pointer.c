/* Selecting and following links by mouse and by finger. A drag is followed through the lookout, since the
 * page that was pressed goes when the drag turns it.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-text-flow-private.h"

#include "common/gtk-fx-defer-private.h"
#include "input/gtk-fx-events-private.h"
#include "input/gtk-fx-lookout-private.h"
#include "input/gtk-fx-reading-private.h"

/* In ms: how long a drag stays below the last line, or above the first, for each turn. */
#define DWELL 900

#define FLOW_KEY "gtk-fx-text-flow"

static void
widen_to_unit (GtkFxTextFlow *flow, int offset, int *start, int *end)
{
  GtkTextIter first, last;

  gtk_text_buffer_get_iter_at_offset (flow->galley.buffer, &first, offset);
  last = first;
  if (flow->selector.unit == GTK_FX_UNIT_PARAGRAPH)
    {
      gtk_text_iter_set_line_offset (&first, 0);
      if (!gtk_text_iter_ends_line (&last))
        gtk_text_iter_forward_to_line_end (&last);
    }
  else if (flow->selector.unit == GTK_FX_UNIT_WORD && gtk_text_iter_inside_word (&first))
    {
      if (!gtk_text_iter_starts_word (&first))
        gtk_text_iter_backward_word_start (&first);
      gtk_text_iter_forward_word_end (&last);
    }
  else if (flow->selector.unit == GTK_FX_UNIT_WORD)
    gtk_text_iter_forward_cursor_position (&last);
  *start = gtk_text_iter_get_offset (&first);
  *end = gtk_text_iter_get_offset (&last);
}

static int
get_offset_for_unit (GtkFxPageView *view, FxVec point)
{
  int character = gtk_fx_page_view_get_character_at (view, point);

  return view->flow->selector.unit != GTK_FX_UNIT_CHARACTER && character >= 0
             ? character
             : gtk_fx_page_view_get_offset_at (view, point);
}

static GtkFxPageView *
find_pointed (GtkFxTextFlow *flow, FxVec *point)
{
  FxVec in_book;
  GtkFxPageView *view = gtk_fx_point_from_surface (flow->book, flow->selector.pointer, &in_book)
                            ? gtk_fx_page_view_find_near (flow, in_book, point)
                            : NULL;

  if (view)
    *point = fx_vec_add (*point, flow->selector.reach);
  return view;
}

static void
extend (GtkFxTextFlow *flow, int offset)
{
  const GtkFxSelector *selector = &flow->selector;
  int start, end;

  widen_to_unit (flow, offset, &start, &end);
  if (start < selector->anchor_start)
    gtk_fx_selector_select (flow, selector->anchor_end, start);
  else
    gtk_fx_selector_select (flow, selector->anchor_start, MAX (end, selector->anchor_end));
}

/* The offset on the far side of the edge that a drag has passed, or -1. */
static int
find_overrun (GtkFxTextFlow *flow)
{
  FxVec point;
  GtkFxPageView *view = find_pointed (flow, &point);

  if (view && point.y < 0 && view->page->start == flow->open_start)
    return flow->open_start - 1;
  return view && point.y > gtk_widget_get_height (GTK_WIDGET (view))
                 && view->page->end == flow->open_end && flow->open_end < flow->galley.text.length
             ? flow->open_end
             : -1;
}

static gboolean
dwell (gpointer data)
{
  g_autoptr (GtkFxTextFlow) flow = g_object_ref (data);
  int offset = find_overrun (flow);

  if (offset >= 0)
    flow->host->turn_to (flow->book, fx_paging_find (&flow->paging, offset));
  if (offset >= 0 && flow->selector.is_down)
    extend (flow, offset == flow->open_start ? flow->open_end : flow->open_start);
  return G_SOURCE_CONTINUE;
}

static void
offer_menu (GtkFxTextFlow *flow)
{
  int anchor, cursor;

  gtk_fx_selector_get_ends (flow, &anchor, &cursor);

  int first = MAX (MIN (anchor, cursor), flow->open_start);
  GtkFxPageView *view = gtk_fx_page_view_find_open (flow, first);

  if (view && anchor != cursor && gtk_widget_get_mapped (GTK_WIDGET (view)))
    gtk_fx_selector_pop_up_menu (view, gtk_fx_page_view_get_character_box (view, first), FALSE);
}

static void
follow_pointer (gpointer data)
{
  GtkFxTextFlow *flow = data;
  GtkFxSelector *selector = &flow->selector;
  FxVec point;
  GtkFxPageView *view =
      selector->is_down && selector->has_moved ? find_pointed (flow, &point) : NULL;

  if (view)
    extend (flow, get_offset_for_unit (view, point));
  if (!selector->is_down)
    return;

  if (selector->is_lifted)
    {
      gtk_fx_selector_stop (flow);
      if (selector->has_handles)
        offer_menu (flow);
    }
  else if (!selector->has_moved || find_overrun (flow) < 0)
    g_clear_handle_id (&selector->dwell_source, g_source_remove);
  else if (selector->dwell_source == 0)
    selector->dwell_source = g_timeout_add (DWELL, dwell, flow);
}

static void
see_event (GtkWidget *gauge, GdkEvent *event)
{
  GtkFxTextFlow *flow = g_object_get_data (G_OBJECT (gauge), FLOW_KEY);
  GtkFxSelector *selector = &flow->selector;
  GtkNative *native = gtk_widget_get_native (flow->book);
  GdkEventType type = gdk_event_get_event_type (event);

  if (!native || gdk_event_get_surface (event) != gtk_native_get_surface (native)
      || gdk_event_get_event_sequence (event) != selector->sequence)
    return;

  /* A mouse may have been released where the window did not hear of it. */
  if (gtk_fx_event_is_release (event) || type == GDK_TOUCH_CANCEL
      || (type == GDK_MOTION_NOTIFY && !(gdk_event_get_modifier_state (event) & GDK_BUTTON1_MASK)))
    selector->is_lifted = TRUE;
  else if (gtk_fx_event_is_motion (event) && !selector->is_lifted)
    gdk_event_get_position (event, &selector->pointer.x, &selector->pointer.y);
  else
    return;

  selector->has_moved |= gtk_fx_is_past_drag_threshold (
      gauge, fx_vec_scale (fx_vec_sub (selector->pointer, selector->press), 2));
  gtk_fx_defer (flow, follow_pointer);
}

void
gtk_fx_selector_stop (GtkFxTextFlow *flow)
{
  flow->selector.is_down = FALSE;
  g_clear_handle_id (&flow->selector.dwell_source, g_source_remove);
  if (flow->gauge)
    gtk_fx_lookout_set (GTK_WIDGET (flow->gauge), NULL);
}

static void
begin_drag (GtkFxPageView *view, GtkGesture *gesture, FxVec point, GtkFxTextUnit unit)
{
  GtkFxTextFlow *flow = view->flow;
  GtkFxSelector *selector = &flow->selector;

  gtk_fx_selector_stop (flow);
  gtk_fx_selector_hide_menus (flow);
  gtk_fx_point_to_surface (GTK_WIDGET (view), point, &selector->press);
  selector->pointer = selector->press;
  selector->reach = (FxVec){ 0, 0 };
  selector->sequence = gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture));
  selector->is_down = TRUE;
  selector->has_moved = selector->is_lifted = FALSE;
  selector->has_handles = selector->sequence != NULL;
  selector->unit = unit;
  widen_to_unit (flow, get_offset_for_unit (view, point), &selector->anchor_start,
                 &selector->anchor_end);
  g_object_set_data (G_OBJECT (flow->gauge), FLOW_KEY, flow);
  gtk_fx_lookout_set (GTK_WIDGET (flow->gauge), see_event);
}

/* The book's keys copy and extend the selection. */
static void
take_focus (GtkFxTextFlow *flow)
{
  if (flow->book && !gtk_widget_get_focus_child (flow->book))
    gtk_widget_grab_focus (flow->book);
}

static void
press_with_mouse (GtkFxPageView *view, GtkGesture *gesture, int n_presses, FxVec point)
{
  g_autoptr (GtkFxTextFlow) flow = g_object_ref (view->flow);
  GtkFxSelector *selector = &flow->selector;
  GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  int anchor, cursor;

  gtk_fx_selector_get_ends (flow, &anchor, &cursor);
  begin_drag (view, gesture, point, MIN (n_presses - 1, GTK_FX_UNIT_PARAGRAPH));

  /* A buffer's cursor starts out at its end, where the reader has never been. */
  if ((state & GDK_SHIFT_MASK) && (anchor != cursor || anchor < flow->galley.text.length))
    selector->anchor_start = selector->anchor_end = anchor;
  extend (flow, get_offset_for_unit (view, point));
  take_focus (flow);
}

static gboolean
takes_input (GtkFxPageView *view)
{
  return gtk_fx_page_view_is_current (view) && view->flow->book
         && gtk_widget_is_ancestor (GTK_WIDGET (view), view->flow->book);
}

static void
pressed (GtkGesture *gesture, int n_presses, double x, double y, GtkFxPageView *pressed_view)
{
  g_autoptr (GtkFxPageView) view = g_object_ref (pressed_view);
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  FxVec point = { x, y }, reach;

  if (!takes_input (view))
    return;

  int other_end =
      gdk_event_get_event_sequence (event) ? gtk_fx_selector_find_handle (view, point, &reach) : -1;

  if (other_end >= 0)
    {
      begin_drag (view, gesture, point, GTK_FX_UNIT_CHARACTER);
      view->flow->selector.anchor_start = view->flow->selector.anchor_end = other_end;
      view->flow->selector.reach = reach;
    }
  else if (gdk_event_get_event_sequence (event) || gtk_fx_page_view_is_blank (view, point))
    gtk_fx_selector_hide_menus (view->flow);
  else if (gdk_event_triggers_context_menu (event))
    {
      gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
      gtk_fx_selector_pop_up_menu (view, (FxRect){ point }, TRUE);
    }
  else if (gdk_button_event_get_button (event) == GDK_BUTTON_PRIMARY)
    press_with_mouse (view, gesture, n_presses, point);
}

/* A tap on a link follows it, and one elsewhere drops the selection. */
static void
released (GtkGesture *gesture, int n_presses, double x, double y, GtkFxPageView *view)
{
  GtkGestureSingle *single = GTK_GESTURE_SINGLE (gesture);
  int anchor, cursor;

  if (!takes_input (view) || gtk_gesture_single_get_current_button (single) != GDK_BUTTON_PRIMARY)
    return;

  g_autoptr (GtkFxTextFlow) flow = g_object_ref (view->flow);
  int character = gtk_fx_page_view_get_character_at (view, (FxVec){ x, y });

  gtk_fx_selector_get_ends (flow, &anchor, &cursor);
  if (flow->selector.is_down && (flow->selector.has_moved || anchor != cursor))
    return;
  if (gtk_fx_selector_get_uri (flow, character))
    {
      gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
      gtk_fx_selector_follow_link (flow, character);
    }
  else if (anchor != cursor)
    gtk_fx_selector_select (flow, cursor, cursor);
}

static void
long_pressed (GtkGesture *gesture, double x, double y, GtkFxPageView *view)
{
  if (!takes_input (view) || view->flow->selector.is_down
      || gtk_fx_page_view_is_blank (view, (FxVec){ x, y }))
    return;

  g_autoptr (GtkFxTextFlow) flow = g_object_ref (view->flow);

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  begin_drag (view, gesture, (FxVec){ x, y }, GTK_FX_UNIT_WORD);
  gtk_fx_selector_select (flow, flow->selector.anchor_start, flow->selector.anchor_end);
  take_focus (flow);
}

static gboolean
is_on_link (GtkFxPageView *view, FxVec point)
{
  return takes_input (view)
         && gtk_fx_selector_get_uri (view->flow, gtk_fx_page_view_get_character_at (view, point));
}

static gboolean
is_blank (GtkWidget *widget, FxVec point)
{
  GtkFxPageView *view = GTK_FX_PAGE_VIEW (widget);

  return !takes_input (view) || gtk_fx_page_view_is_blank (view, point);
}

static void
hovered (GtkWidget *widget, double x, double y)
{
  FxVec point = { x, y };
  GdkCursor *shown = gtk_widget_get_cursor (widget);
  const char *name = is_on_link (GTK_FX_PAGE_VIEW (widget), point) ? "pointer"
                     : is_blank (widget, point)                    ? NULL
                                                                   : "text";

  if (g_strcmp0 (name, shown ? gdk_cursor_get_name (shown) : NULL) != 0)
    gtk_widget_set_cursor_from_name (widget, name);
}

/* A mouse's click on the print is the text's, except where a tap turns. */
static gboolean
takes_click (GtkWidget *widget, FxVec point, GtkFxDevice device)
{
  GtkFxPageView *view = GTK_FX_PAGE_VIEW (widget);
  graphene_point_t in_book;

  if (is_on_link (view, point))
    return TRUE;
  return device == GTK_FX_DEVICE_MOUSE && !is_blank (widget, point)
         && gtk_widget_compute_point (widget, view->flow->book,
                                      &GRAPHENE_POINT_INIT (point.x, point.y), &in_book)
         && (gtk_text_buffer_get_has_selection (view->flow->galley.buffer)
             || !view->flow->host->turns_on_tap (view->flow->book,
                                                 (FxVec){ in_book.x, in_book.y }));
}

static gboolean
has_selection (GtkWidget *widget)
{
  GtkFxTextFlow *flow = GTK_FX_PAGE_VIEW (widget)->flow;
  int anchor, cursor;

  gtk_fx_selector_get_ends (flow, &anchor, &cursor);
  return anchor != cursor && MIN (anchor, cursor) < flow->open_end
         && MAX (anchor, cursor) > flow->open_start;
}

static gboolean
is_selecting (GtkWidget *widget)
{
  return GTK_FX_PAGE_VIEW (widget)->flow->selector.is_down;
}

void
gtk_fx_selector_add_view (GtkFxPageView *view)
{
  static const GtkFxReadingClass reading = { is_blank, takes_click, has_selection, is_selecting };
  GtkWidget *widget = GTK_WIDGET (view);
  GtkEventController *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, NULL);
  GtkEventController *hold = g_object_new (GTK_TYPE_GESTURE_LONG_PRESS, "touch-only", TRUE, NULL);
  GtkEventController *motion = gtk_event_controller_motion_new ();

  g_signal_connect (click, "pressed", G_CALLBACK (pressed), view);
  g_signal_connect (click, "released", G_CALLBACK (released), view);
  g_signal_connect (hold, "pressed", G_CALLBACK (long_pressed), view);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (hovered), view);
  gtk_widget_add_controller (widget, click);
  gtk_widget_add_controller (widget, hold);
  gtk_widget_add_controller (widget, motion);
  g_signal_connect_swapped (view, "unmap", G_CALLBACK (gtk_event_controller_reset), click);
  g_signal_connect_swapped (view, "unmap", G_CALLBACK (gtk_event_controller_reset), hold);
  gtk_fx_reading_set_class (widget, &reading);
}
