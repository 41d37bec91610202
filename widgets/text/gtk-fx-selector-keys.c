/* Selecting by keys. With Shift they always do, and F7 gives a caret that the plain arrows move.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-text-flow-private.h"

typedef enum
{
  BY_CHARACTER,
  BY_WORD,
  BY_LINE,
  TO_LINE_END,
  BY_PAGE,
  TO_TEXT_END,
} Step;

static const struct
{
  guint key, keypad_key;
  GdkModifierType modifiers;
  Step step;
  gboolean onward; /* down, or to the right */
} moves[] = {
  { GDK_KEY_Right, GDK_KEY_KP_Right, 0, BY_CHARACTER, TRUE },
  { GDK_KEY_Left, GDK_KEY_KP_Left, 0, BY_CHARACTER, FALSE },
  { GDK_KEY_Right, GDK_KEY_KP_Right, GDK_CONTROL_MASK, BY_WORD, TRUE },
  { GDK_KEY_Left, GDK_KEY_KP_Left, GDK_CONTROL_MASK, BY_WORD, FALSE },
  { GDK_KEY_Down, GDK_KEY_KP_Down, 0, BY_LINE, TRUE },
  { GDK_KEY_Up, GDK_KEY_KP_Up, 0, BY_LINE, FALSE },
  { GDK_KEY_End, GDK_KEY_KP_End, 0, TO_LINE_END, TRUE },
  { GDK_KEY_Home, GDK_KEY_KP_Home, 0, TO_LINE_END, FALSE },
  { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, 0, BY_PAGE, TRUE },
  { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, 0, BY_PAGE, FALSE },
  { GDK_KEY_End, GDK_KEY_KP_End, GDK_CONTROL_MASK, TO_TEXT_END, TRUE },
  { GDK_KEY_Home, GDK_KEY_KP_Home, GDK_CONTROL_MASK, TO_TEXT_END, FALSE },
};

/* Not while the focus is on a widget that the application has put on a page, or in a menu. */
static gboolean
takes_keys (GtkFxTextFlow *flow)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (flow->book));

  return gtk_fx_text_flow_is_set (flow) && flow->stale_from == GTK_FX_NOTHING_STALE
         && flow->galley.text.length > 0
         && (!focus || focus == flow->book
             || (GTK_IS_INSCRIPTION (focus)
                 && GTK_FX_IS_PAGE_VIEW (gtk_widget_get_parent (focus))));
}

static const FxLine *
line_at (GtkFxTextFlow *flow, int offset)
{
  const FxText *text = &flow->galley.text;

  return text->line_at (text->data, CLAMP (offset, 0, text->length - 1));
}

/* A cursor that was left on another page comes to the top of these, unless it holds a selection. */
static void
get_ends (GtkFxTextFlow *flow, int *anchor, int *cursor)
{
  gtk_fx_selector_get_ends (flow, anchor, cursor);
  if (*anchor == *cursor
      && (*cursor < flow->open_start || *cursor >= flow->open_end + flow->selector.has_caret))
    *anchor = *cursor = flow->open_start;
}

static int
step_in_text (GtkFxTextFlow *flow, int cursor, gboolean by_word, gboolean rightward)
{
  GtkFxPageView *view = gtk_fx_page_view_find_open (flow, cursor);
  gboolean is_rtl = view && gtk_fx_column_find_row (view->column, cursor)->passage->is_rtl;
  int count = rightward != is_rtl ? 1 : -1;
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_offset (flow->galley.buffer, &iter, cursor);
  if (by_word)
    gtk_text_iter_forward_visible_word_ends (&iter, count);
  else
    gtk_text_iter_forward_visible_cursor_positions (&iter, count);
  return gtk_text_iter_get_offset (&iter);
}

/* To the same place across the column where both lines are in view, and otherwise to the line's start. */
static int
step_by_line (GtkFxTextFlow *flow, int cursor, gboolean down)
{
  const FxLine *line = line_at (flow, cursor);
  int beyond = down ? line->end : line->start - 1;

  if (beyond < 0 || beyond >= flow->galley.text.length)
    return MAX (beyond, 0);

  GtkFxPageView *from = gtk_fx_page_view_find_open (flow, cursor);
  GtkFxPageView *to = beyond < flow->open_end ? gtk_fx_page_view_find_open (flow, beyond) : NULL;

  line = line_at (flow, beyond);
  if (!from || !to)
    return line->start;

  FxVec point = {
    gtk_fx_page_view_get_character_box (from, cursor).origin.x,
    fx_rect_at (gtk_fx_page_view_get_character_box (to, beyond), (FxVec){ 0, 0.5 }).y
  };

  return CLAMP (gtk_fx_page_view_get_offset_at (to, point), line->start, line->end - 1);
}

static int
find_goal (GtkFxTextFlow *flow, int cursor, Step step, gboolean onward)
{
  const FxPaging *paging = &flow->paging;

  switch (step)
    {
    case BY_LINE:
      return step_by_line (flow, cursor, onward);
    case TO_LINE_END:
      return onward ? line_at (flow, cursor)->end - (line_at (flow, cursor)->end < paging->length)
                    : line_at (flow, cursor)->start;
    case BY_PAGE:
      return onward ? fx_paging_get_end (paging, fx_paging_find (paging, cursor))
                    : fx_paging_get_page (paging, fx_paging_find (paging, cursor - 1)).start;
    case TO_TEXT_END:
      return onward ? paging->length : 0;
    default:
      return step_in_text (flow, cursor, step == BY_WORD, onward);
    }
}

static gboolean
move (GtkFxTextFlow *flow, GVariant *row, gboolean extends)
{
  g_autoptr (GtkFxTextFlow) held = g_object_ref (flow);
  Step step = moves[g_variant_get_uint32 (row)].step;
  int anchor, cursor;

  if (!takes_keys (held) || !(extends || (flow->selector.has_caret && step != BY_PAGE)))
    return FALSE;

  get_ends (flow, &anchor, &cursor);
  cursor = find_goal (flow, cursor, step, moves[g_variant_get_uint32 (row)].onward);
  anchor = extends ? anchor : cursor;
  flow->selector.has_handles = FALSE;
  gtk_fx_selector_select (flow, anchor, cursor);

  /* A selection that ends with a page does not turn it. */
  int shown = cursor - (cursor > anchor || cursor == flow->galley.text.length);

  if (flow->book && (shown < flow->open_start || shown >= flow->open_end))
    {
      guint page = gtk_fx_text_flow_get_page_at_offset (flow, shown);

      if (flow->book)
        flow->host->turn_to (flow->book, page);
    }
  return TRUE;
}

static gboolean
move_caret (GtkWidget *book, GVariant *row, gpointer flow)
{
  return move (flow, row, FALSE);
}

static gboolean
extend_selection (GtkWidget *book, GVariant *row, gpointer flow)
{
  return move (flow, row, TRUE);
}

static gboolean
has_selection (GtkFxTextFlow *flow)
{
  return takes_keys (flow) && gtk_text_buffer_get_has_selection (flow->galley.buffer);
}

static gboolean
copy (GtkWidget *book, GVariant *unused, gpointer flow)
{
  if (!has_selection (flow))
    return FALSE;

  gtk_fx_selector_copy (flow);
  return TRUE;
}

static gboolean
select_all (GtkWidget *book, GVariant *unused, gpointer data)
{
  g_autoptr (GtkFxTextFlow) flow = g_object_ref (data);

  if (!takes_keys (flow))
    return FALSE;

  gtk_fx_selector_select (flow, 0, flow->galley.text.length);
  return TRUE;
}

static gboolean
unselect (GtkWidget *book, GVariant *unused, gpointer data)
{
  g_autoptr (GtkFxTextFlow) flow = g_object_ref (data);
  int anchor, cursor;

  if (!has_selection (flow))
    return FALSE;

  gtk_fx_selector_get_ends (flow, &anchor, &cursor);
  gtk_fx_selector_select (flow, cursor, cursor);
  return TRUE;
}

static gboolean
toggle_caret (GtkWidget *book, GVariant *unused, gpointer data)
{
  g_autoptr (GtkFxTextFlow) flow = g_object_ref (data);
  int anchor, cursor;

  if (!takes_keys (flow))
    return FALSE;

  get_ends (flow, &anchor, &cursor);
  flow->selector.has_caret = !flow->selector.has_caret;
  gtk_fx_selector_show (flow);
  gtk_fx_selector_select (flow, anchor, cursor);
  return TRUE;
}

static gboolean
follow_link (GtkWidget *book, GVariant *unused, gpointer data)
{
  g_autoptr (GtkFxTextFlow) flow = g_object_ref (data);
  int anchor, cursor;

  gtk_fx_selector_get_ends (flow, &anchor, &cursor);
  return takes_keys (flow) && flow->selector.has_caret && gtk_fx_page_view_find_open (flow, cursor)
         && gtk_fx_selector_follow_link (flow, cursor);
}

static gboolean
pop_up_menu (GtkWidget *book, GVariant *unused, gpointer data)
{
  GtkFxTextFlow *flow = data;
  int anchor, cursor;

  get_ends (flow, &anchor, &cursor);
  cursor = CLAMP (cursor, flow->open_start, flow->open_end);

  GtkFxPageView *view = takes_keys (flow) ? gtk_fx_page_view_find_open (flow, cursor) : NULL;

  if (view)
    gtk_fx_selector_pop_up_menu (view, gtk_fx_page_view_get_character_box (view, cursor), TRUE);
  return view != NULL;
}

static GtkShortcut *
add (GtkEventController *keys,
     GtkShortcutTrigger *trigger,
     GtkShortcutFunc act,
     GtkFxTextFlow *flow)
{
  GtkShortcut *shortcut = gtk_shortcut_new (trigger, gtk_callback_action_new (act, flow, NULL));

  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (keys), shortcut);
  return shortcut;
}

static void
add_move (GtkEventController *keys, guint row, gboolean extends, GtkFxTextFlow *flow)
{
  GdkModifierType modifiers = moves[row].modifiers | (extends ? GDK_SHIFT_MASK : 0);
  GtkShortcutTrigger *trigger =
      gtk_alternative_trigger_new (gtk_keyval_trigger_new (moves[row].key, modifiers),
                                   gtk_keyval_trigger_new (moves[row].keypad_key, modifiers));

  gtk_shortcut_set_arguments (add (keys, trigger, extends ? extend_selection : move_caret, flow),
                              g_variant_new_uint32 (row));
}

GtkEventController *
gtk_fx_selector_keys_new (GtkFxTextFlow *flow)
{
  static const struct
  {
    const char *trigger;
    GtkShortcutFunc act;
  } commands[] = {
    { "<Control>c|<Control>Insert", copy },
    { "<Control>a", select_all },
    { "Escape", unselect },
    { "F7", toggle_caret },
    { "Return|KP_Enter", follow_link },
    { "Menu|<Shift>F10", pop_up_menu },
  };
  GtkEventController *keys = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    add (keys, gtk_shortcut_trigger_parse_string (commands[i].trigger), commands[i].act, flow);
  for (guint row = 0; row < G_N_ELEMENTS (moves); row++)
    for (int extends = 0; extends < 2; extends++)
      add_move (keys, row, extends, flow);
  return keys;
}
