/* Keys and the focus.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-scroll-area-private.h"

typedef struct
{
  int sign;
  enum
  {
    BY_STEP,
    BY_PAGE,
    TO_END
  } reach;
  enum
  {
    ALONG_GIVEN,
    ALONG_X,
    ALONG_Y
  } along;
} Move;

static const Move moves[] = {
  [GTK_SCROLL_STEP_BACKWARD] = { -1, BY_STEP },
  [GTK_SCROLL_STEP_FORWARD] = { 1, BY_STEP },
  [GTK_SCROLL_PAGE_BACKWARD] = { -1, BY_PAGE },
  [GTK_SCROLL_PAGE_FORWARD] = { 1, BY_PAGE },
  [GTK_SCROLL_STEP_UP] = { -1, BY_STEP, ALONG_Y },
  [GTK_SCROLL_STEP_DOWN] = { 1, BY_STEP, ALONG_Y },
  [GTK_SCROLL_PAGE_UP] = { -1, BY_PAGE, ALONG_Y },
  [GTK_SCROLL_PAGE_DOWN] = { 1, BY_PAGE, ALONG_Y },
  [GTK_SCROLL_STEP_LEFT] = { -1, BY_STEP, ALONG_X },
  [GTK_SCROLL_STEP_RIGHT] = { 1, BY_STEP, ALONG_X },
  [GTK_SCROLL_PAGE_LEFT] = { -1, BY_PAGE, ALONG_X },
  [GTK_SCROLL_PAGE_RIGHT] = { 1, BY_PAGE, ALONG_X },
  [GTK_SCROLL_START] = { -1, TO_END },
  [GTK_SCROLL_END] = { 1, TO_END },
};

static gboolean
scroll_child (GtkFxScrollArea *self, GtkScrollType scroll, gboolean horizontal)
{
  g_return_val_if_fail (scroll < G_N_ELEMENTS (moves) && moves[scroll].sign != 0, FALSE);

  Move move = moves[scroll];
  gboolean sideways = move.along == ALONG_GIVEN ? horizontal : move.along == ALONG_X;
  GtkOrientation axis = sideways ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;
  GtkAdjustment *adjustment = self->axes[axis].adjustment;
  FxAxis *core = &self->scroller.axes[axis];

  if (!gtk_fx_scroll_area_scrolls (self, axis))
    return FALSE;
  if (self->scroller.held)
    return TRUE;

  if (move.reach == TO_END)
    fx_axis_seek (core, copysign (INFINITY, move.sign));
  else
    fx_axis_nudge (core, &self->scroller.tuning,
                   move.sign
                       * (move.reach == BY_PAGE ? gtk_adjustment_get_page_increment (adjustment)
                                                : gtk_adjustment_get_step_increment (adjustment)));
  fx_axis_forget_push (core);
  gtk_fx_scroll_area_sync (self);
  return TRUE;
}

/* At an end the arrow is left to move the focus on. */
static gboolean
step_if_focused (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  GtkFxScrollArea *self = GTK_FX_SCROLL_AREA (widget);
  GtkScrollType scroll = g_variant_get_int32 (arguments);
  gboolean handled = FALSE;

  if (gtk_widget_is_focus (widget)
      && fx_axis_has_room (&self->scroller.axes[moves[scroll].along == ALONG_Y],
                           moves[scroll].sign))
    g_signal_emit_by_name (self, "scroll-child", scroll, moves[scroll].along == ALONG_X, &handled);
  return handled;
}

static void
move_focus_out (GtkFxScrollArea *self, GtkDirectionType direction)
{
  g_autoptr (GtkFxScrollArea) held = g_object_ref (self);
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  held->focus_is_leaving = TRUE;
  if (root)
    g_signal_emit_by_name (root, "move-focus", direction);
  held->focus_is_leaving = FALSE;
}

/* Content with nothing to focus still has to be scrolled by keys, so the area stands in for it. */
static gboolean
focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkFxScrollArea *self = GTK_FX_SCROLL_AREA (widget);
  GtkWidget *inside = gtk_widget_get_focus_child (widget), *child = inside ? inside : self->child;
  gboolean leaving = self->focus_is_leaving || gtk_widget_is_focus (widget);

  /* The search may come round to this widget again, and is then welcome. */
  self->focus_is_leaving = FALSE;
  return !leaving
         && ((child && gtk_widget_child_focus (child, direction))
             || (!inside && gtk_widget_grab_focus (widget)));
}

/* A viewport jumps to show the focus, since only GTK's own scrolled window can animate for it. That
 * jump is caught between two handlers, taken back, and made smoothly. */
static void
focus_will_show (GtkFxScrollArea *self)
{
  for (guint axis = 0; axis < 2; axis++)
    self->value_before_focus[axis] = self->axes[axis].value;
}

static void
focus_has_shown (GtkFxScrollArea *self)
{
  if (!self->child || !GTK_IS_VIEWPORT (self->child)
      || !gtk_viewport_get_scroll_to_focus (GTK_VIEWPORT (self->child)) || self->scroller.held
      || gtk_widget_get_focus_child (GTK_WIDGET (self)) != self->child)
    return;

  /* Where the focus is in view already, this ends a move that would carry it off. */
  for (guint axis = 0; axis < 2; axis++)
    if (self->axes[axis].value != self->value_before_focus[axis]
        || self->scroller.axes[axis].state == FX_AXIS_SEEKING)
      {
        fx_axis_jump (&self->scroller.axes[axis], self->value_before_focus[axis]);
        fx_axis_seek (&self->scroller.axes[axis], self->axes[axis].value);
      }
  gtk_fx_scroll_area_sync (self);
}

void
gtk_fx_scroll_area_watch_focus (GtkFxScrollArea *self, gboolean watch)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  if (watch)
    g_object_connect (root, "swapped-signal::notify::focus-widget", focus_will_show, self,
                      "swapped-signal-after::notify::focus-widget", focus_has_shown, self, NULL);
  else
    g_object_disconnect (root, "any-signal", focus_will_show, self, "any-signal", focus_has_shown,
                         self, NULL);
}

static void
bind_scroll (GtkWidgetClass *widget_class,
             guint key,
             GdkModifierType modifiers,
             GtkScrollType scroll,
             gboolean horizontal)
{
  guint keys[] = { key, key - GDK_KEY_Home + GDK_KEY_KP_Home };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding_signal (widget_class, keys[i], modifiers, "scroll-child", "(ib)",
                                         scroll, horizontal);
}

static void
add_bindings (GtkWidgetClass *widget_class)
{
  static const GtkScrollType arrows[] = { GTK_SCROLL_STEP_LEFT, GTK_SCROLL_STEP_UP,
                                          GTK_SCROLL_STEP_RIGHT, GTK_SCROLL_STEP_DOWN };
  static const guint tabs[] = { GDK_KEY_Tab, GDK_KEY_KP_Tab };

  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    {
      bind_scroll (widget_class, GDK_KEY_Left + i, GDK_CONTROL_MASK,
                   i < 2 ? GTK_SCROLL_STEP_BACKWARD : GTK_SCROLL_STEP_FORWARD, i % 2 == 0);
      gtk_widget_class_add_binding (widget_class, GDK_KEY_Left + i, 0, step_if_focused, "i",
                                    arrows[i]);
      gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_Left + i, 0, step_if_focused, "i",
                                    arrows[i]);
    }

  for (gboolean horizontal = FALSE; horizontal <= TRUE; horizontal++)
    {
      GdkModifierType modifiers = horizontal ? GDK_CONTROL_MASK : 0;

      bind_scroll (widget_class, GDK_KEY_Page_Up, modifiers, GTK_SCROLL_PAGE_BACKWARD, horizontal);
      bind_scroll (widget_class, GDK_KEY_Page_Down, modifiers, GTK_SCROLL_PAGE_FORWARD, horizontal);
      bind_scroll (widget_class, GDK_KEY_Home, modifiers, GTK_SCROLL_START, horizontal);
      bind_scroll (widget_class, GDK_KEY_End, modifiers, GTK_SCROLL_END, horizontal);
    }

  for (guint i = 0; i < G_N_ELEMENTS (tabs); i++)
    {
      gtk_widget_class_add_binding_signal (widget_class, tabs[i], GDK_CONTROL_MASK,
                                           "move-focus-out", "(i)", GTK_DIR_TAB_FORWARD);
      gtk_widget_class_add_binding_signal (widget_class, tabs[i], GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                           "move-focus-out", "(i)", GTK_DIR_TAB_BACKWARD);
    }
}

void
gtk_fx_scroll_area_keys_class_init (GtkWidgetClass *widget_class)
{
  const GSignalFlags flags = G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION;

  widget_class->focus = focus;

  /**
   * GtkFxScrollArea::scroll-child:
   * @self: the scroll area
   * @scroll: how far to scroll, and which way
   * @horizontal: whether to scroll sideways, where @scroll does not say
   *
   * A key-binding signal that scrolls by a step, by a page or to an end.
   *
   * Returns: whether the area scrolls along that axis
   */
  g_signal_new_class_handler ("scroll-child", G_TYPE_FROM_CLASS (widget_class), flags,
                              G_CALLBACK (scroll_child), NULL, NULL, NULL, G_TYPE_BOOLEAN, 2,
                              GTK_TYPE_SCROLL_TYPE, G_TYPE_BOOLEAN);

  /**
   * GtkFxScrollArea::move-focus-out:
   * @self: the scroll area
   * @direction_type: forward or backward
   *
   * A key-binding signal that moves the focus to the next widget outside.
   */
  g_signal_new_class_handler ("move-focus-out", G_TYPE_FROM_CLASS (widget_class), flags,
                              G_CALLBACK (move_focus_out), NULL, NULL, NULL, G_TYPE_NONE, 1,
                              GTK_TYPE_DIRECTION_TYPE);
  add_bindings (widget_class);
}
