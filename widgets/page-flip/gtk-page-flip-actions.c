/* The widget's actions, and its keys.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

static void
turn_to_end (GtkPageFlip *self, gboolean forward)
{
  if (fx_book_can_step (&self->book, forward))
    gtk_page_flip_turn_to (self, forward ? self->book.pagination.n_pages - 1 : 0);
}

static const struct
{
  const char *name;
  void (*turn) (GtkPageFlip *self, gboolean forward);
  gboolean forward;
  guint key, keypad_key;
} commands[] = {
  { "page.next", gtk_page_flip_step, TRUE, GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down },
  { "page.previous", gtk_page_flip_step, FALSE, GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up },
  { "page.last", turn_to_end, TRUE, GDK_KEY_End, GDK_KEY_KP_End },
  { "page.first", turn_to_end, FALSE, GDK_KEY_Home, GDK_KEY_KP_Home },
};

static const struct
{
  GtkDirectionType direction;
  FxVec way;
  guint key, keypad_key;
} arrows[] = {
  { GTK_DIR_LEFT, { -1, 0 }, GDK_KEY_Left, GDK_KEY_KP_Left },
  { GTK_DIR_RIGHT, { 1, 0 }, GDK_KEY_Right, GDK_KEY_KP_Right },
  { GTK_DIR_UP, { 0, -1 }, GDK_KEY_Up, GDK_KEY_KP_Up },
  { GTK_DIR_DOWN, { 0, 1 }, GDK_KEY_Down, GDK_KEY_KP_Down },
};

static void
command_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i].name))
      commands[i].turn (GTK_PAGE_FLIP (widget), commands[i].forward);
}

static void
go_to_activated (GtkWidget *widget, const char *name, GVariant *index)
{
  gtk_page_flip_turn_to (GTK_PAGE_FLIP (widget), g_variant_get_uint32 (index));
}

/* Keys from a popover on a page bubble up too, but are not meant for the book. */
static gboolean
takes_keys (GtkPageFlip *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

  return self->interactive
         && (!focus || gtk_widget_get_native (focus) == gtk_widget_get_native (GTK_WIDGET (self)));
}

static gboolean
run_command (GtkPageFlip *self, guint row)
{
  if (!takes_keys (self))
    return FALSE;

  commands[row].turn (self, commands[row].forward);
  return TRUE;
}

/* Among a page's widgets the arrows move the focus first, which is how radio buttons are chosen. */
static gboolean
follow_arrow (GtkPageFlip *self, guint row)
{
  double onward = fx_affine_vector (gtk_page_flip_to_book (self), arrows[row].way).x;
  GtkWidget *focused_paper = gtk_widget_get_focus_child (GTK_WIDGET (self));

  if (!takes_keys (self) || onward == 0)
    return FALSE;

  if (!focused_paper || !gtk_widget_child_focus (focused_paper, arrows[row].direction))
    gtk_page_flip_step (self, onward > 0);
  return TRUE;
}

static gboolean
command_pressed (GtkWidget *widget, GVariant *row, gpointer data)
{
  return run_command (GTK_PAGE_FLIP (widget), g_variant_get_uint32 (row));
}

static gboolean
arrow_pressed (GtkWidget *widget, GVariant *row, gpointer data)
{
  return follow_arrow (GTK_PAGE_FLIP (widget), g_variant_get_uint32 (row));
}

/* A text view uses up every key that moves, even with nothing to scroll and no cursor to move. */
static gboolean
key_captured (GtkPageFlip *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkTextView *text = gtk_page_flip_controls_get_still_text_in_focus (self);

  if (!text || modifiers & gtk_accelerator_get_default_mod_mask ())
    return FALSE;

  gboolean has_cursor = gtk_text_view_get_cursor_visible (text);

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if ((key == commands[i].key || key == commands[i].keypad_key)
        && (!has_cursor || commands[i].turn == gtk_page_flip_step))
      return run_command (self, i);
  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    if ((key == arrows[i].key || key == arrows[i].keypad_key) && !has_cursor)
      return follow_arrow (self, i);
  return FALSE;
}

void
gtk_page_flip_actions_init (GtkPageFlip *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_captured), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

static void
bind_keys (
    GtkWidgetClass *widget_class, guint key, guint keypad_key, GtkShortcutFunc pressed, guint row)
{
  gtk_widget_class_add_binding (widget_class, key, 0, pressed, "u", row);
  gtk_widget_class_add_binding (widget_class, keypad_key, 0, pressed, "u", row);
}

void
gtk_page_flip_actions_class_init (GtkWidgetClass *widget_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      gtk_widget_class_install_action (widget_class, commands[i].name, NULL, command_activated);
      bind_keys (widget_class, commands[i].key, commands[i].keypad_key, command_pressed, i);
    }
  gtk_widget_class_install_action (widget_class, "page.go-to", "u", go_to_activated);

  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    bind_keys (widget_class, arrows[i].key, arrows[i].keypad_key, arrow_pressed, i);
}
