/* Keys and the focus.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-scroll-area-private.h"

#include "input/gtk-fx-events-private.h"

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
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  g_return_val_if_fail (scroll < G_N_ELEMENTS (moves) && moves[scroll].sign != 0, FALSE);

  Move move = moves[scroll];
  gboolean sideways = move.along == ALONG_GIVEN ? horizontal : move.along == ALONG_X;
  GtkOrientation axis = sideways ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;
  GtkAdjustment *adjustment = priv->axes[axis].shown;
  FxAxis *core = &priv->scroller.axes[axis];

  if (!gtk_fx_scroll_area_scrolls (self, axis))
    return FALSE;
  if (priv->scroller.held)
    return TRUE;

  gtk_fx_scroll_area_end_other_moves (self);
  if (move.reach == TO_END)
    fx_axis_seek (core, copysign (INFINITY, move.sign));
  else
    fx_axis_nudge (core, &priv->scroller.tuning,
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
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkScrollType scroll = g_variant_get_int32 (arguments);
  gboolean handled = FALSE;

  if (gtk_widget_is_focus (widget)
      && fx_axis_has_room (&priv->scroller.axes[moves[scroll].along == ALONG_Y],
                           moves[scroll].sign))
    g_signal_emit_by_name (self, "scroll-child", scroll, moves[scroll].along == ALONG_X, &handled);
  return handled;
}

static void
move_focus_out (GtkFxScrollArea *self, GtkDirectionType direction)
{
  g_autoptr (GtkFxScrollArea) held = g_object_ref (self);
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  gtk_fx_scroll_area_get_private (held)->focus_is_leaving = TRUE;
  if (root)
    g_signal_emit_by_name (root, "move-focus", direction);
  gtk_fx_scroll_area_get_private (held)->focus_is_leaving = FALSE;
}

/* Content with nothing to focus still has to be scrolled by keys, so the area stands in for it. */
static gboolean
focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkFxScrollArea *self = GTK_FX_SCROLL_AREA (widget);
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkWidget *inside = gtk_widget_get_focus_child (widget), *child = inside ? inside : priv->child;
  gboolean leaving = priv->focus_is_leaving || gtk_widget_is_focus (widget);

  /* The search may come round to this widget again, and is then welcome. */
  priv->focus_is_leaving = FALSE;
  return !leaving
         && ((child && gtk_widget_child_focus (child, direction))
             || (!inside && gtk_widget_grab_focus (widget)));
}

static gboolean
shows_focus (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  return priv->child && GTK_IS_VIEWPORT (priv->child)
         && gtk_viewport_get_scroll_to_focus (GTK_VIEWPORT (priv->child)) && !priv->scroller.held
         && gtk_widget_get_focus_child (GTK_WIDGET (self)) == priv->child;
}

/* Takes back a jump, and goes there on the area's own spring. */
static void
glide_instead (GtkFxScrollArea *self, GtkOrientation axis, const FxAxis *before)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  FxAxis *core = &priv->scroller.axes[axis];

  fx_axis_jump (core, fx_axis_get_value (before));
  fx_axis_seek (core, gtk_fx_scroll_area_get_placed (self, axis));
  if (before->state == FX_AXIS_SEEKING && (core->target - core->position) * before->velocity > 0)
    core->velocity = before->velocity;
}

static gboolean
has_jumped (GtkFxScrollArea *self, GtkOrientation axis, const FxAxis *before)
{
  return fabs (gtk_fx_scroll_area_get_placed (self, axis) - fx_axis_get_value (before)) >= 1;
}

/* A viewport jumps to show the focus, while the animator is away. That is caught between two handlers. */
static void
focus_will_show (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  for (guint axis = 0; axis < 2; axis++)
    priv->axes_before_focus[axis] = priv->scroller.axes[axis];
  if (!shows_focus (self))
    return;

  priv->unmapping = TRUE;
  gtk_widget_set_child_visible (priv->animator, FALSE);
  priv->unmapping = FALSE;
}

static void
focus_has_shown (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->animator)
    gtk_widget_set_child_visible (priv->animator, TRUE);
  if (!shows_focus (self) || priv->has_had_key)
    return;

  /* Where the focus is in view already, this ends a move that would carry it off. */
  for (guint axis = 0; axis < 2; axis++)
    if (has_jumped (self, axis, &priv->axes_before_focus[axis])
        || priv->scroller.axes[axis].state == FX_AXIS_SEEKING)
      glide_instead (self, axis, &priv->axes_before_focus[axis]);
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

static gboolean
may_scroll (GdkEvent *event)
{
  guint key =
      gdk_event_get_event_type (event) == GDK_KEY_PRESS ? gdk_key_event_get_keyval (event) : 0;

  return (key >= GDK_KEY_Home && key <= GDK_KEY_End)
         || (key >= GDK_KEY_KP_Home && key <= GDK_KEY_KP_End);
}

/* The next step of the area's own move would end one that GTK animates for the child. So that waits
 * while the child has the key, and goes on if the key comes back unused. */
static gboolean
pause_for_key (GtkFxScrollArea *self, GdkEvent *event)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (!may_scroll (event))
    return GDK_EVENT_PROPAGATE;

  gtk_fx_scroll_area_finish_key (self);
  priv->has_had_key = TRUE;
  gtk_fx_scroll_area_sync_next_frame (self);
  for (guint axis = 0; axis < 2; axis++)
    {
      FxAxis *core = &priv->scroller.axes[axis];

      priv->axes_before_key[axis] = *core;
      if (core->state == FX_AXIS_SEEKING)
        fx_axis_jump (core, fx_axis_get_value (core));
    }
  return GDK_EVENT_PROPAGATE;
}

static gboolean
resume_after_key (GtkFxScrollArea *self, GdkEvent *event)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (!may_scroll (event) || !priv->has_had_key)
    return GDK_EVENT_PROPAGATE;

  priv->has_had_key = FALSE;
  for (guint axis = 0; axis < 2; axis++)
    if (priv->axes_before_key[axis].state == FX_AXIS_SEEKING
        && priv->scroller.axes[axis].state == FX_AXIS_RESTING)
      {
        fx_axis_seek (&priv->scroller.axes[axis], priv->axes_before_key[axis].target);
        priv->scroller.axes[axis].velocity = priv->axes_before_key[axis].velocity;
      }
  return GDK_EVENT_PROPAGATE;
}

/* A list box sets the value before and after it moves the focus, so this waits until it is done. A
 * child that scrolls itself may have new estimates by then, in which the old value means nothing. */
void
gtk_fx_scroll_area_finish_key (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  gboolean is_due = priv->has_had_key && priv->child && GTK_IS_VIEWPORT (priv->child);

  priv->has_had_key = FALSE;
  for (guint axis = 0; is_due && axis < 2; axis++)
    if (priv->scroller.axes[axis].state == FX_AXIS_RESTING
        && has_jumped (self, axis, &priv->axes_before_key[axis]))
      {
        glide_instead (self, axis, &priv->axes_before_key[axis]);
        gtk_fx_scroll_area_write_value (self, axis);
      }
}

void
gtk_fx_scroll_area_keys_init (GtkFxScrollArea *self)
{
  gtk_fx_add_event_handler (GTK_WIDGET (self), GTK_PHASE_CAPTURE, G_CALLBACK (pause_for_key));
  gtk_fx_add_event_handler (GTK_WIDGET (self), GTK_PHASE_BUBBLE, G_CALLBACK (resume_after_key));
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
