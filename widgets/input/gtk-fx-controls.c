/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-controls-private.h"

#include "gtk-fx-controllers-private.h"
#include "gtk-fx-reading-private.h"

/* Of the gestures of a type that take the primary button of a mouse. */
static guint
count_for_mouse (GtkWidget *widget, GType type)
{
  g_autoptr (GPtrArray) gestures = gtk_fx_controllers_list (widget, type);
  guint count = 0;

  for (guint i = 0; i < gestures->len; i++)
    count += gtk_gesture_single_get_button (gestures->pdata[i]) <= GDK_BUTTON_PRIMARY
             && !gtk_gesture_single_get_touch_only (gestures->pdata[i]);
  return count;
}

/* A gesture of a type that has seen the press, and has not turned it down. */
static GtkGesture *
find_following (GtkWidget *widget, GType type, const GtkFxIntent *intent)
{
  g_autoptr (GPtrArray) gestures = gtk_fx_controllers_list (widget, type);

  for (guint i = 0; i < gestures->len; i++)
    if (gtk_gesture_handles_sequence (gestures->pdata[i], intent->sequence))
      return gestures->pdata[i];
  return NULL;
}

static gboolean
is_claimed (GtkWidget *widget, GType type, const GtkFxIntent *intent)
{
  g_autoptr (GPtrArray) gestures = gtk_fx_controllers_list (widget, type);

  for (guint i = 0; i < gestures->len; i++)
    if (gtk_gesture_get_sequence_state (gestures->pdata[i], intent->sequence)
        == GTK_EVENT_SEQUENCE_CLAIMED)
      return TRUE;
  return FALSE;
}

gboolean
gtk_fx_controls_hold_press (GtkWidget *widget, const GtkFxIntent *intent)
{
  return is_claimed (widget, GTK_TYPE_GESTURE, intent);
}

/* They claim a finger as it lands, in case it turns out to be for them. */
static gboolean
claims_every_finger (GtkWidget *widget)
{
  return GTK_IS_EDITABLE (widget) || GTK_IS_LABEL (widget) || GTK_IS_TEXT_VIEW (widget)
         || GTK_IS_TREE_VIEW (widget) || GTK_IS_RANGE (widget);
}

gboolean
gtk_fx_controls_have_claimed (GtkWidget *widget, const GtkFxIntent *intent)
{
  return gtk_fx_intent_is_drag (intent)
         && !(intent->device == GTK_FX_DEVICE_FINGER && claims_every_finger (widget))
         && (is_claimed (widget, GTK_TYPE_GESTURE_DRAG, intent)
             || is_claimed (widget, GTK_TYPE_GESTURE_STYLUS, intent)
             || (intent->rested && is_claimed (widget, GTK_TYPE_GESTURE_LONG_PRESS, intent)));
}

gboolean
gtk_fx_controls_have_long_press (GtkWidget *widget, const GtkFxIntent *intent)
{
  return intent->rested && !GTK_IS_SCROLLED_WINDOW (widget)
         && find_following (widget, GTK_TYPE_GESTURE_LONG_PRESS, intent);
}

/* Unless the application has added a gesture to the text's own one. */
static gboolean
is_only_read (GtkWidget *widget, GType gesture)
{
  return gtk_fx_is_reading_text (widget) && count_for_mouse (widget, gesture) <= 1;
}

static gboolean
drags (GtkWidget *widget, const GtkFxIntent *intent)
{
  if (GTK_IS_ICON_VIEW (widget))
    return gtk_icon_view_get_selection_mode (GTK_ICON_VIEW (widget)) == GTK_SELECTION_MULTIPLE;

  /* An entry turns its drag down and takes it up again as it pleases. */
  return GTK_IS_TEXT (widget) || GTK_IS_TEXT_VIEW (widget)
         || find_following (widget, GTK_TYPE_GESTURE_DRAG, intent)
         || find_following (widget, GTK_TYPE_DRAG_SOURCE, intent);
}

static gboolean
is_canvas (GtkWidget *widget)
{
  return (GTK_IS_DRAWING_AREA (widget) || GTK_IS_GL_AREA (widget))
         && gtk_fx_controllers_include (widget, GTK_TYPE_EVENT_CONTROLLER_MOTION);
}

/* A finger lands on a control by chance, but a mouse or a finger that rests is there on purpose. */
static guint
yield_drag (GtkWidget *widget, const GtkFxIntent *intent)
{
  gboolean by_mouse = intent->device == GTK_FX_DEVICE_MOUSE, aimed = by_mouse || intent->rested;
  GtkOrientation axis = fx_vec_get_main_axis (intent->onward);

  if (is_only_read (widget, GTK_TYPE_GESTURE_DRAG))
    {
      if (gtk_fx_reading_is_selecting (widget))
        return GTK_FX_USE_NONE;
      if (gtk_fx_reading_is_blank (widget, intent->press) && aimed)
        return GTK_FX_USE_TURN;
      return aimed ? GTK_FX_USE_NONE : GTK_FX_USE_SCROLL | GTK_FX_USE_TURN;
    }
  if (gtk_fx_controls_have_claimed (widget, intent))
    return GTK_FX_USE_NONE;
  if (GTK_IS_SCROLLED_WINDOW (widget))
    return GTK_FX_USE_ANY;
  if (GTK_IS_RANGE (widget))
    return by_mouse || axis == gtk_orientable_get_orientation (GTK_ORIENTABLE (widget))
               ? GTK_FX_USE_NONE
               : GTK_FX_USE_SCROLL;

  GtkGesture *pan = find_following (widget, GTK_TYPE_GESTURE_PAN, intent);

  if (pan)
    return axis == gtk_gesture_pan_get_orientation (GTK_GESTURE_PAN (pan)) ? GTK_FX_USE_NONE
                                                                           : GTK_FX_USE_SCROLL;
  if (drags (widget, intent))
    return aimed ? GTK_FX_USE_NONE : GTK_FX_USE_SCROLL;
  return aimed && is_canvas (widget) ? GTK_FX_USE_TURN | GTK_FX_USE_PULL : GTK_FX_USE_ANY;
}

/* Only by getting a scroll event can a widget say whether it wants it. */
guint
gtk_fx_controls_yield (GtkWidget *widget, const GtkFxIntent *intent)
{
  if (gtk_fx_intent_is_drag (intent))
    return yield_drag (widget, intent);
  return !GTK_IS_SCROLLED_WINDOW (widget)
                 && gtk_fx_controllers_include (widget, GTK_TYPE_EVENT_CONTROLLER_SCROLL)
             ? GTK_FX_USE_NONE
             : GTK_FX_USE_ANY;
}

/* A controller for both axes is usually there for the wheel. */
static gboolean
listens_to_swipe (GtkWidget *widget, GtkOrientation axis)
{
  g_autoptr (GPtrArray) scrolls =
      gtk_fx_controllers_list (widget, GTK_TYPE_EVENT_CONTROLLER_SCROLL);

  for (guint i = 0; i < scrolls->len; i++)
    if ((gtk_event_controller_scroll_get_flags (scrolls->pdata[i])
         & GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES)
        == (axis == GTK_ORIENTATION_VERTICAL ? GTK_EVENT_CONTROLLER_SCROLL_VERTICAL
                                             : GTK_EVENT_CONTROLLER_SCROLL_HORIZONTAL))
      return TRUE;
  return FALSE;
}

gboolean
gtk_fx_controls_listen (GtkWidget *widget, const GtkFxIntent *intent)
{
  if (GTK_IS_SCROLLED_WINDOW (widget))
    return FALSE;
  if (!gtk_fx_intent_is_drag (intent))
    return listens_to_swipe (widget, fx_vec_get_main_axis (intent->onward));
  return drags (widget, intent) || is_canvas (widget)
         || find_following (widget, GTK_TYPE_GESTURE_SWIPE, intent);
}

/* A label with links has gestures all over, and uses them only on a link. */
static gboolean
is_bare_label (GtkWidget *widget)
{
  return GTK_IS_LABEL (widget) && !gtk_label_get_selectable (GTK_LABEL (widget))
         && count_for_mouse (widget, GTK_TYPE_GESTURE_DRAG) > 0
         && count_for_mouse (widget, GTK_TYPE_GESTURE_CLICK) == 1;
}

gboolean
gtk_fx_controls_take_click (GtkWidget *widget, const GtkFxIntent *intent)
{
  if (GTK_IS_LABEL (widget) && gtk_label_get_current_uri (GTK_LABEL (widget)))
    return TRUE;
  if (is_only_read (widget, GTK_TYPE_GESTURE_CLICK))
    return gtk_fx_reading_takes_click (widget, intent);
  return !is_bare_label (widget) && count_for_mouse (widget, GTK_TYPE_GESTURE_CLICK) > 0;
}

gboolean
gtk_fx_controls_take_mouse_drag (GtkWidget *widget, FxVec on_surface)
{
  if (is_only_read (widget, GTK_TYPE_GESTURE_DRAG))
    return !gtk_fx_reading_is_blank (widget, on_surface);
  return !is_bare_label (widget) && !GTK_IS_PANED (widget)
         && count_for_mouse (widget, GTK_TYPE_GESTURE_DRAG)
                    + count_for_mouse (widget, GTK_TYPE_DRAG_SOURCE)
                > 0;
}

gboolean
gtk_fx_controls_has_room (GtkAdjustment *adjustment, double direction)
{
  if (!adjustment)
    return FALSE;

  double value = gtk_adjustment_get_value (adjustment);
  double end = gtk_adjustment_get_upper (adjustment) - gtk_adjustment_get_page_size (adjustment);

  return (direction <= 0 && value > gtk_adjustment_get_lower (adjustment))
         || (direction >= 0 && value < end);
}

static gboolean
scrolls_by (GtkScrolledWindow *window, GtkFxDevice device)
{
  if (device == GTK_FX_DEVICE_FINGER)
    return gtk_scrolled_window_get_kinetic_scrolling (window);
  return device != GTK_FX_DEVICE_MOUSE
         && gtk_fx_controllers_include (GTK_WIDGET (window), GTK_TYPE_EVENT_CONTROLLER_SCROLL);
}

GtkFxWish
gtk_fx_controls_get_wish (GtkWidget *widget, const GtkFxIntent *intent)
{
  if (!GTK_IS_SCROLLED_WINDOW (widget)
      || !scrolls_by (GTK_SCROLLED_WINDOW (widget), intent->device))
    return GTK_FX_WISH_NONE;

  GtkScrolledWindow *window = GTK_SCROLLED_WINDOW (widget);
  GtkOrientation axis = fx_vec_get_main_axis (intent->onward);
  GtkAdjustment *adjustment = axis == GTK_ORIENTATION_HORIZONTAL
                                  ? gtk_scrolled_window_get_hadjustment (window)
                                  : gtk_scrolled_window_get_vadjustment (window);

  if (gtk_fx_controls_has_room (adjustment, fx_vec_along (intent->onward, axis)))
    return GTK_FX_WISH_ROOM;
  return gtk_fx_controls_has_room (adjustment, 0) ? GTK_FX_WISH_AT_END : GTK_FX_WISH_NONE;
}

gboolean
gtk_fx_controls_take_key (GtkWidget *widget, GdkEvent *event)
{
  g_autoptr (GPtrArray) lists = gtk_fx_controllers_list (widget, GTK_TYPE_SHORTCUT_CONTROLLER);

  for (guint i = 0; i < lists->len; i++)
    for (guint row = 0; row < g_list_model_get_n_items (lists->pdata[i]); row++)
      {
        g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (lists->pdata[i], row);

        if (gtk_shortcut_trigger_trigger (gtk_shortcut_get_trigger (shortcut), event, FALSE)
            == GDK_KEY_MATCH_EXACT)
          return TRUE;
      }
  return gtk_fx_controllers_include (widget, GTK_TYPE_EVENT_CONTROLLER_KEY);
}
