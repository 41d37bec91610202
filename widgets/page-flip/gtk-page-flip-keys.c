/* The keyboard.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "input/gtk-fx-arbiter-private.h"
#include "input/gtk-fx-controls-private.h"
#include "input/gtk-fx-reading-private.h"

/* How far a key pans zoomed pages, as shares of the view. */
#define PAN_STEP 0.1
#define PAN_PAGE 0.9

typedef enum
{
  PAGE,     /* scrolls by a page, and then turns */
  SPACE,    /* the same, but at the book's end it is left to the application */
  VERTICAL, /* an arrow that scrolls by a step, and then turns */
  SIDEWAYS, /* an arrow that only turns */
  END,
} Kind;

typedef struct
{
  guint key, keypad_key;
  GdkModifierType modifiers;
  Kind kind;
  gboolean onward; /* down, or to the right */
} Key;

static const Key keys[] = {
  { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, 0, PAGE, TRUE },
  { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, 0, PAGE, FALSE },
  { GDK_KEY_space, GDK_KEY_KP_Space, 0, SPACE, TRUE },
  { GDK_KEY_space, GDK_KEY_KP_Space, GDK_SHIFT_MASK, SPACE, FALSE },
  { GDK_KEY_BackSpace, 0, 0, SPACE, FALSE },
  { GDK_KEY_Down, GDK_KEY_KP_Down, 0, VERTICAL, TRUE },
  { GDK_KEY_Up, GDK_KEY_KP_Up, 0, VERTICAL, FALSE },
  { GDK_KEY_Right, GDK_KEY_KP_Right, 0, SIDEWAYS, TRUE },
  { GDK_KEY_Left, GDK_KEY_KP_Left, 0, SIDEWAYS, FALSE },
  { GDK_KEY_End, GDK_KEY_KP_End, 0, END, TRUE },
  { GDK_KEY_Home, GDK_KEY_KP_Home, 0, END, FALSE },
};

static GtkWidget *
get_focus (GtkPageFlip *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  return root ? gtk_root_get_focus (root) : NULL;
}

/* Keys from a popover on a page bubble up too, but are not meant for the book. */
static gboolean
takes_keys (GtkPageFlip *self)
{
  GtkWidget *focus = get_focus (self);

  return self->interactive
         && (!focus || gtk_widget_get_native (focus) == gtk_widget_get_native (GTK_WIDGET (self)));
}

/* A key that is held down stops at the edge, and must be pressed again to go on. */
static gboolean
pan (GtkPageFlip *self, const Key *key)
{
  double share = (key->kind == SIDEWAYS || key->kind == VERTICAL ? PAN_STEP : PAN_PAGE)
                 * (key->onward ? 1 : -1);
  FxVec view = self->pan.view.size;
  FxVec distance =
      key->kind == SIDEWAYS ? (FxVec){ share * view.x, 0 } : (FxVec){ 0, share * view.y };
  gboolean repeats = self->pan.key == key;

  if (!(repeats ? gtk_page_flip_pan_has_room : gtk_page_flip_pan_can_scroll) (self, distance))
    return repeats;

  self->pan.key = key;
  gtk_page_flip_pan_scroll (self, distance);
  gtk_page_flip_sync (self);
  return TRUE;
}

static void
key_released (GtkPageFlip *self)
{
  self->pan.key = NULL;
  self->signals.key_met_edge = FALSE;
}

/* A key that is held down says so once. */
static void
watch_for_edge (GtkPageFlip *self, gboolean forward)
{
  self->signals.key_met_edge =
      self->signals.key_met_edge || gtk_page_flip_meet_edge (self, forward);
}

static gboolean
scroll_or_turn (GtkPageFlip *self, const Key *key)
{
  static const GtkScrollType scrolls[][2] = { { GTK_SCROLL_PAGE_BACKWARD, GTK_SCROLL_PAGE_FORWARD },
                                              { GTK_SCROLL_STEP_BACKWARD,
                                                GTK_SCROLL_STEP_FORWARD } };
  GtkWidget *scroller = gtk_page_flip_find_scroller (self, key->onward);
  gboolean could_turn = fx_book_can_step (&self->book, key->onward), scrolled;

  if (scroller)
    {
      g_signal_emit_by_name (scroller, "scroll-child", scrolls[key->kind == VERTICAL][key->onward],
                             FALSE, &scrolled);
      return TRUE;
    }

  if (pan (self, key))
    return TRUE;

  watch_for_edge (self, key->onward);
  gtk_page_flip_read_on (self, key->onward);
  gtk_page_flip_sync (self);
  return could_turn || key->kind == PAGE || (key->kind == VERTICAL && self->placement.vertical);
}

/* Among a page's widgets the arrows move the focus first, which is how radio buttons are chosen. */
static gboolean
move_focus (GtkPageFlip *self, const Key *key)
{
  static const GtkDirectionType directions[][2] = { { GTK_DIR_LEFT, GTK_DIR_RIGHT },
                                                    { GTK_DIR_UP, GTK_DIR_DOWN } };
  GtkWidget *paper = gtk_widget_get_focus_child (GTK_WIDGET (self));

  return (key->kind == VERTICAL || key->kind == SIDEWAYS) && paper
         && gtk_widget_child_focus (paper, directions[key->kind == VERTICAL][key->onward]);
}

static gboolean
act_on (GtkPageFlip *book, const Key *key)
{
  g_autoptr (GtkPageFlip) self = g_object_ref (book);

  if (!takes_keys (self))
    return FALSE;
  if (key->kind == SIDEWAYS && self->placement.vertical)
    return pan (self, key);
  if (move_focus (self, key) || (key->kind == SIDEWAYS && pan (self, key)))
    return TRUE;

  if (key->kind == END)
    gtk_widget_activate_action (GTK_WIDGET (self), key->onward ? "page.last" : "page.first", NULL);
  else if (key->kind == SIDEWAYS)
    {
      watch_for_edge (self, key->onward != self->placement.right_to_left);
      gtk_page_flip_step (self, key->onward != self->placement.right_to_left);
    }
  else
    return scroll_or_turn (self, key);
  return TRUE;
}

static gboolean
key_bubbled (GtkWidget *widget, GVariant *row, gpointer data)
{
  return act_on (GTK_PAGE_FLIP (widget), &keys[g_variant_get_uint32 (row)]);
}

/* A text view uses up every key, even with nothing to scroll and no cursor to move. */
static gboolean
text_wastes (GtkTextView *view, const Key *key)
{
  GtkAdjustment *across = gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (view));
  GtkAdjustment *down = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));

  if (gtk_text_view_get_cursor_visible (view))
    return key->kind == SPACE
           || (key->kind == PAGE && !gtk_fx_controls_has_room (down, key->onward ? 1 : -1));
  return key->kind == SIDEWAYS ? !gtk_fx_controls_has_room (across, 0)
                               : key->kind != END || !gtk_fx_controls_has_room (down, 0);
}

static gboolean
is_list (GtkWidget *widget)
{
  return GTK_IS_LIST_BOX (widget) || GTK_IS_FLOW_BOX (widget)
         || (GTK_IS_SCROLLABLE (widget) && !GTK_IS_TEXT_VIEW (widget));
}

/* So does a scroller that is at its end, and a list in it. */
static gboolean
scroller_wastes (GtkPageFlip *self, const Key *key, GdkEvent *event)
{
  GtkFxIntent intent = { GTK_FX_DEVICE_WHEEL, { 0, key->onward ? 1 : -1 } };

  for (GtkWidget *widget = get_focus (self);
       key->kind == PAGE && widget && widget != GTK_WIDGET (self);
       widget = gtk_widget_get_parent (widget))
    {
      gboolean scrolls = gtk_fx_arbiter_is_scroller (widget);
      GtkFxWish wish = scrolls ? gtk_fx_arbiter_ask (widget, &intent) : GTK_FX_WISH_NONE;

      if (wish != GTK_FX_WISH_NONE)
        return wish == GTK_FX_WISH_AT_END;
      if (!scrolls && !is_list (widget) && gtk_fx_controls_take_key (widget, event))
        return FALSE;
    }
  return FALSE;
}

static gboolean
key_captured (GtkPageFlip *self,
              guint keyval,
              guint code,
              GdkModifierType state,
              GtkEventController *controller)
{
  GtkWidget *focus = get_focus (self);
  gboolean in_text = gtk_fx_is_reading_text (focus) && GTK_IS_TEXT_VIEW (focus);

  for (const Key *key = keys; key < keys + G_N_ELEMENTS (keys); key++)
    if ((keyval == key->key || keyval == key->keypad_key)
        && (state & gtk_accelerator_get_default_mod_mask ()) == key->modifiers)
      return (in_text ? text_wastes (GTK_TEXT_VIEW (focus), key)
                      : scroller_wastes (self, key,
                                         gtk_event_controller_get_current_event (controller)))
             && act_on (self, key);
  return GDK_EVENT_PROPAGATE;
}

void
gtk_page_flip_keys_init (GtkPageFlip *self)
{
  GtkEventController *controller = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, "key-pressed", G_CALLBACK (key_captured), self);
  g_signal_connect_swapped (controller, "key-released", G_CALLBACK (key_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

void
gtk_page_flip_keys_class_init (GtkWidgetClass *widget_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      gtk_widget_class_add_binding (widget_class, keys[i].key, keys[i].modifiers, key_bubbled, "u",
                                    i);
      if (keys[i].keypad_key != 0)
        gtk_widget_class_add_binding (widget_class, keys[i].keypad_key, keys[i].modifiers,
                                      key_bubbled, "u", i);
    }
}
