/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-scroll-area-private.h"

#include "common/gtk-fx-compat-private.h"
#include "common/gtk-fx-defer-private.h"
#include "common/gtk-fx-wrapper-private.h"
#include "input/gtk-fx-events-private.h"

/**
 * GtkFxScrollArea:
 *
 * A scrolling container whose content glides and bounces.
 *
 * It has the properties, methods and signals of [class@Gtk.ScrolledWindow], and
 * takes its place. The content is glued to a finger, glides on when it is flicked,
 * runs past an edge and springs back. A child that is not a [iface@Gtk.Scrollable]
 * is put in a [class@Gtk.Viewport].
 *
 * The adjustments stay in range. [property@ScrollArea:overscroll-x] and
 * [property@ScrollArea:overscroll-y] say how far the content is past an edge.
 * Setting an adjustment ends any motion along its axis.
 *
 * ## GtkFxScrollArea as GtkBuildable
 *
 * The child is a `<child>` or the `child` property. Call [func@init] before loading
 * the file.
 *
 * ```xml
 * <object class="GtkFxScrollArea">
 *   <property name="hscrollbar-policy">never</property>
 *   <child><object class="GtkTextView"/></child>
 * </object>
 * ```
 *
 * ## Keys
 *
 * - <kbd>Page Up</kbd>, <kbd>Page Down</kbd>, <kbd>Home</kbd> and <kbd>End</kbd>
 *   scroll vertically, and with <kbd>Ctrl</kbd> horizontally.
 * - The arrows scroll by a step with <kbd>Ctrl</kbd>, or when the area itself has
 *   the focus.
 * - <kbd>Ctrl</kbd>+<kbd>Tab</kbd> moves the focus out.
 *
 * ## CSS nodes
 *
 * ```
 * scrolledwindow.elastic[.frame]
 * ├── <child>
 * ├── junction
 * ├── undershoot.left, .right, .top and .bottom
 * ├── scrollbar.horizontal[.overlay-indicator][.hovering]
 * ╰── scrollbar.vertical[.overlay-indicator][.hovering]
 * ```
 *
 * The names are a scrolled window's, so that its styles apply.
 *
 * ## Accessibility
 *
 * The area has the role `GTK_ACCESSIBLE_ROLE_GROUP`, and its scrollbars control the
 * child. It takes the focus when nothing in it can. With animations off or reduced
 * motion on, the content stops at the edges, and only a finger's flick is animated.
 */

G_DEFINE_FINAL_TYPE_WITH_CODE (GtkFxScrollArea,
                               gtk_fx_scroll_area,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      gtk_fx_wrapper_buildable_init))

/* Right to left, a scrolled window calls the lower end of its adjustment the right. */
void
gtk_fx_scroll_area_emit_edge (GtkFxScrollArea *self,
                              const char *signal,
                              GtkOrientation axis,
                              gboolean at_end)
{
  gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  GtkPositionType across = at_end != mirrored ? GTK_POS_RIGHT : GTK_POS_LEFT;
  GtkPositionType down = at_end ? GTK_POS_BOTTOM : GTK_POS_TOP;

  g_signal_emit_by_name (self, signal, axis == GTK_ORIENTATION_HORIZONTAL ? across : down);
}

/* A handler may set another as each one goes. */
static void
remove_child (GtkFxScrollArea *self)
{
  while (self->child)
    {
      GtkWidget *child = g_steal_pointer (&self->child);

      for (guint axis = 0; axis < 2; axis++)
        gtk_accessible_reset_relation (GTK_ACCESSIBLE (self->axes[axis].scrollbar),
                                       GTK_ACCESSIBLE_RELATION_CONTROLS);
      gtk_fx_stage_forget (self->stage, child);
      if (self->made_viewport)
        gtk_viewport_set_child (GTK_VIEWPORT (child), NULL);
      g_object_set (child, "hadjustment", NULL, "vadjustment", NULL, NULL);
      gtk_widget_unparent (child);
    }
  self->made_viewport = FALSE;
}

static void
adopt_child (GtkFxScrollArea *self, GtkWidget *child)
{
  self->made_viewport = !GTK_IS_SCROLLABLE (child);
  self->child =
      self->made_viewport ? g_object_new (GTK_TYPE_VIEWPORT, "child", child, NULL) : child;

  g_autoptr (GtkWidget) held = g_object_ref (self->child);

  for (guint axis = 0; axis < 2; axis++)
    gtk_accessible_update_relation (GTK_ACCESSIBLE (self->axes[axis].scrollbar),
                                    GTK_ACCESSIBLE_RELATION_CONTROLS, held, NULL, -1);
  gtk_widget_insert_after (held, GTK_WIDGET (self), NULL);

  /* A handler may have replaced it as it was mapped. */
  if (self->child == held)
    g_object_set (held, "hadjustment", self->axes[0].adjustment, "vadjustment",
                  self->axes[1].adjustment, NULL);
}

static gboolean
holds (GtkFxScrollArea *self, GtkWidget *child)
{
  return child == self->child
         || (child && self->child && self->made_viewport
             && child == gtk_viewport_get_child (GTK_VIEWPORT (self->child)));
}

/**
 * gtk_fx_scroll_area_set_child:
 * @self: a scroll area
 * @child: (nullable): the widget to scroll
 *
 * Sets the child, and ends any motion.
 *
 * A child that is not a [iface@Gtk.Scrollable] is put in a [class@Gtk.Viewport].
 */
void
gtk_fx_scroll_area_set_child (GtkFxScrollArea *self, GtkWidget *child)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));
  g_return_if_fail (child == NULL || GTK_IS_WIDGET (child));
  g_return_if_fail (child == NULL || holds (self, child) || gtk_widget_get_parent (child) == NULL);

  if (holds (self, child))
    return;

  g_autoptr (GObject) held = g_object_ref (G_OBJECT (self));
  g_autoptr (GtkWidget) held_child = child ? g_object_ref_sink (child) : NULL;

  gtk_fx_scroll_area_stop (self);
  remove_child (self);
  if (held_child)
    adopt_child (self, held_child);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  g_object_notify (held, "child");
}

/**
 * gtk_fx_scroll_area_get_child:
 * @self: a scroll area
 *
 * Gets the child, or the viewport that it was put in.
 *
 * Returns: (nullable) (transfer none): the scrollable widget
 */
GtkWidget *
gtk_fx_scroll_area_get_child (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), NULL);

  return self->child;
}

/* A finger moves the pointer too, and would leave a scrollbar looking hovered. */
static void
pointer_moved (GtkFxScrollArea *self, double x, double y, GtkEventController *controller)
{
  gboolean busy =
      (gtk_event_controller_get_current_event_state (controller) & GDK_BUTTON1_MASK) != 0;

  if (gtk_fx_is_touch (controller))
    return;

  self->pointing = TRUE;
  self->pointer = (FxVec){ x, y };
  gtk_fx_scroll_area_bars_reveal (self);
  gtk_fx_scroll_area_bars_hover (self, busy ? NULL : &self->pointer);
  gtk_fx_scroll_area_wheel_interrupt (self, &self->pointer);
}

static void
pointer_left (GtkFxScrollArea *self)
{
  self->pointing = FALSE;
  gtk_fx_scroll_area_bars_hover (self, NULL);
  gtk_fx_scroll_area_wheel_interrupt (self, NULL);
  if (self->drag.grab_lost)
    {
      gtk_fx_scroll_area_forget_input (self);
      gtk_fx_scroll_area_sync_next_frame (self);
    }
}

static void
gtk_fx_scroll_area_root (GtkWidget *widget)
{
  GtkFxScrollArea *self = GTK_FX_SCROLL_AREA (widget);

  gtk_fx_scroll_area_watch_focus (self, TRUE);
  GTK_WIDGET_CLASS (gtk_fx_scroll_area_parent_class)->root (widget);
  g_signal_connect_swapped (gtk_widget_get_settings (widget), "notify::gtk-overlay-scrolling",
                            G_CALLBACK (gtk_fx_scroll_area_bars_update), self);
  gtk_fx_scroll_area_bars_update (self);
}

static void
gtk_fx_scroll_area_unroot (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_settings (widget),
                                        gtk_fx_scroll_area_bars_update, widget);
  gtk_fx_scroll_area_watch_focus (GTK_FX_SCROLL_AREA (widget), FALSE);
  GTK_WIDGET_CLASS (gtk_fx_scroll_area_parent_class)->unroot (widget);
}

static void
gtk_fx_scroll_area_unmap (GtkWidget *widget)
{
  GtkFxScrollArea *self = GTK_FX_SCROLL_AREA (widget);

  GTK_WIDGET_CLASS (gtk_fx_scroll_area_parent_class)->unmap (widget);
  gtk_fx_scroll_area_forget_input (self);
  gtk_fx_scroll_area_finish_unwanted_motion (self);
  gtk_fx_scroll_area_sync_later (self);
  gtk_fx_scroll_area_bars_update (self);
}

/* An insensitive widget is not told that the fingers have lifted. */
static void
gtk_fx_scroll_area_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  GtkFxScrollArea *self = GTK_FX_SCROLL_AREA (widget);

  if (self->scroller.held && !gtk_widget_is_sensitive (widget))
    {
      gtk_fx_scroll_area_forget_input (self);
      gtk_fx_scroll_area_sync_next_frame (self);
    }
  GTK_WIDGET_CLASS (gtk_fx_scroll_area_parent_class)->state_flags_changed (widget, previous);
}

static void
gtk_fx_scroll_area_direction_changed (GtkWidget *widget, GtkTextDirection previous)
{
  gtk_fx_scroll_area_bars_update (GTK_FX_SCROLL_AREA (widget));
  GTK_WIDGET_CLASS (gtk_fx_scroll_area_parent_class)->direction_changed (widget, previous);
}

static void
gtk_fx_scroll_area_dispose (GObject *object)
{
  GtkFxScrollArea *self = GTK_FX_SCROLL_AREA (object);

  if (self->stage)
    {
      gtk_fx_scroll_area_release_adjustments (self);
      gtk_fx_scroll_area_drag_forget (self);
      remove_child (self);
    }
  gtk_fx_ticker_set_running (&self->ticker, FALSE);
  gtk_fx_ticker_set_running (&self->bars.fade, FALSE);
  g_clear_handle_id (&self->bars.hide_source, g_source_remove);
  g_clear_pointer (&self->stage, gtk_fx_stage_free);
  g_clear_pointer (&self->junction, gtk_widget_unparent);
  for (guint side = 0; side < 4; side++)
    g_clear_pointer (&self->undershoots[side], gtk_widget_unparent);
  for (guint axis = 0; axis < 2; axis++)
    g_clear_pointer (&self->axes[axis].scrollbar, gtk_widget_unparent);

  G_OBJECT_CLASS (gtk_fx_scroll_area_parent_class)->dispose (object);
}

static void
gtk_fx_scroll_area_finalize (GObject *object)
{
  for (guint axis = 0; axis < 2; axis++)
    gtk_fx_unref_after_emission (GTK_FX_SCROLL_AREA (object)->axes[axis].adjustment);

  G_OBJECT_CLASS (gtk_fx_scroll_area_parent_class)->finalize (object);
}

static void
gtk_fx_scroll_area_class_init (GtkFxScrollAreaClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = gtk_fx_scroll_area_dispose;
  object_class->finalize = gtk_fx_scroll_area_finalize;
  gtk_fx_scroll_area_properties_class_init (object_class);

  widget_class->root = gtk_fx_scroll_area_root;
  widget_class->unroot = gtk_fx_scroll_area_unroot;
  widget_class->unmap = gtk_fx_scroll_area_unmap;
  widget_class->direction_changed = gtk_fx_scroll_area_direction_changed;
  widget_class->state_flags_changed = gtk_fx_scroll_area_state_flags_changed;
  widget_class->snapshot = gtk_fx_scroll_area_view_snapshot;
  gtk_fx_scroll_area_layout_class_init (widget_class);
  gtk_fx_scroll_area_keys_class_init (widget_class);

  /**
   * GtkFxScrollArea::edge-reached:
   * @self: the scroll area
   * @pos: the edge
   *
   * Emitted when an adjustment arrives at one of its ends.
   *
   * Right to left, the sides are swapped as in [class@Gtk.ScrolledWindow].
   */
  g_signal_new ("edge-reached", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, GTK_TYPE_POSITION_TYPE);

  /**
   * GtkFxScrollArea::edge-overshot:
   * @self: the scroll area
   * @pos: the edge
   *
   * Emitted when the user has pulled or wheeled 100 pixels past an edge.
   *
   * It comes once for each pull, in every overscroll style, and never for a bounce.
   */
  g_signal_new ("edge-overshot", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, GTK_TYPE_POSITION_TYPE);

  gtk_fx_compat_measure_again_when_shown (widget_class);
  gtk_widget_class_set_css_name (widget_class, "scrolledwindow");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
gtk_fx_scroll_area_init (GtkFxScrollArea *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->kinetic_scrolling = self->overlay_scrolling = self->mouse_drag = TRUE;
  self->stage = gtk_fx_stage_new (widget, 1 << FX_OP_SURFACE);
  gtk_widget_add_css_class (widget, "elastic");
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_focusable (widget, TRUE);

  gtk_fx_scroll_area_motion_init (self);
  gtk_fx_scroll_area_layout_init (self);
  gtk_fx_scroll_area_bars_init (self);
  gtk_fx_scroll_area_set_hadjustment (self, NULL);
  gtk_fx_scroll_area_set_vadjustment (self, NULL);
  gtk_fx_scroll_area_drag_init (self);
  gtk_fx_scroll_area_wheel_init (self);
  gtk_fx_add_hover_handlers (widget, NULL, G_CALLBACK (pointer_moved), G_CALLBACK (pointer_left));
}

/**
 * gtk_fx_scroll_area_new:
 *
 * Creates a scroll area with no child.
 *
 * Returns: the new area
 */
GtkWidget *
gtk_fx_scroll_area_new (void)
{
  return g_object_new (GTK_FX_TYPE_SCROLL_AREA, NULL);
}
