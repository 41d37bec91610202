/* Pull to refresh.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-scroll-area-private.h"

#include "common/gtk-fx-compat-private.h"
#include "common/gtk-fx-i18n-private.h"
#include "common/gtk-fx-properties-private.h"
#include "common/gtk-fx-style-private.h"

#define ACTION "scroll.refresh"

/* Between the top of the content and the indicator that waits, in px. */
#define GAP 14

/* As shares of the indicator's size. */
#define ARC_RADIUS 0.34
#define ARC_WIDTH 0.11
#define HEAD_SIZE 0.17

/* Until a pull has gone far enough. */
#define FAINT 0.4

static GtkFxScrollRefresh *
get_refresh (GtkFxScrollArea *self)
{
  return &gtk_fx_scroll_area_get_private (self)->refresh;
}

static void
draw_arc (GtkDrawingArea *indicator, cairo_t *cr, int width, int height, gpointer data)
{
  const FxRefresh *core = data;
  FxRefreshArc arc = fx_refresh_get_arc (core);
  GdkRGBA color = gtk_fx_compat_get_color (GTK_WIDGET (indicator));
  double head = HEAD_SIZE * arc.head;

  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, MIN (width, height), MIN (width, height));
  cairo_rotate (cr, 2 * G_PI * (arc.start + arc.length) - G_PI_2);
  cairo_push_group (cr);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_set_line_width (cr, ARC_WIDTH);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_arc (cr, 0, 0, ARC_RADIUS, -2 * G_PI * arc.length, 0);
  cairo_stroke (cr);
  cairo_move_to (cr, ARC_RADIUS - head, 0);
  cairo_line_to (cr, ARC_RADIUS + head, 0);
  cairo_line_to (cr, ARC_RADIUS, 1.2 * head);
  cairo_fill (cr);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, arc.head == 0 || fx_refresh_is_armed (core) ? 1 : FAINT);
}

static void
add_indicator (GtkFxScrollArea *self)
{
  GtkFxScrollRefresh *refresh = get_refresh (self);

  gtk_fx_style_ensure (GTK_WIDGET (self));
  refresh->indicator =
      g_object_new (GTK_TYPE_DRAWING_AREA, "css-name", "refresh", "can-target", FALSE,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PROGRESS_BAR, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (refresh->indicator),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Refreshing"), -1);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (refresh->indicator), draw_arc, &refresh->core,
                                  NULL);
  gtk_widget_set_parent (refresh->indicator, GTK_WIDGET (self));
}

void
gtk_fx_scroll_area_refresh_allocate (GtkFxScrollArea *self)
{
  GtkFxScrollRefresh *refresh = get_refresh (self);
  GdkRectangle content = gtk_fx_scroll_area_get_private (self)->moving;
  GtkRequisition size;

  if (!refresh->indicator || !gtk_widget_get_visible (refresh->indicator))
    return;

  gtk_widget_get_preferred_size (refresh->indicator, &size, NULL);
  gtk_widget_size_allocate (
      refresh->indicator,
      &(GtkAllocation){ content.x + (content.width - size.width) / 2,
                        content.y - size.height + (int) (refresh->core.depth * (size.height + GAP)),
                        size.width, size.height },
      -1);
}

static void
step (GtkWidget *widget, double seconds)
{
  GtkFxScrollRefresh *refresh = get_refresh (GTK_FX_SCROLL_AREA (widget));
  gboolean animates = gtk_fx_ticker_may_run (&refresh->ticker);
  double before = refresh->core.depth;

  fx_refresh_advance (&refresh->core, animates ? seconds : INFINITY);
  gtk_fx_ticker_set_running (&refresh->ticker, animates && fx_refresh_is_moving (&refresh->core));
  if (!refresh->indicator && refresh->core.depth > 0)
    add_indicator (GTK_FX_SCROLL_AREA (widget));
  if (!refresh->indicator)
    return;

  gtk_widget_set_visible (refresh->indicator, refresh->core.depth > 0);
  gtk_widget_queue_draw (refresh->indicator);
  if (refresh->core.depth != before)
    gtk_widget_queue_allocate (widget);
}

static void
read_pull (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  priv->refresh.core.pull = priv->refresh.enabled && (priv->dragged || priv->wheel.swiping)
                                ? MAX (0, -priv->scroller.axes[GTK_ORIENTATION_VERTICAL].push)
                                : 0;
}

void
gtk_fx_scroll_area_end_pull (GtkFxScrollArea *self)
{
  read_pull (self);
  get_refresh (self)->is_due |= fx_refresh_is_armed (&get_refresh (self)->core);
}

static void
start (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GtkFxScrollArea) self = g_object_ref (GTK_FX_SCROLL_AREA (widget));

  if (!get_refresh (self)->enabled || get_refresh (self)->core.busy)
    return;

  gtk_fx_scroll_area_set_refreshing (self, TRUE);
  g_signal_emit_by_name (self, "refresh");
}

void
gtk_fx_scroll_area_refresh_update (GtkFxScrollArea *self)
{
  GtkFxScrollRefresh *refresh = get_refresh (self);
  gboolean is_due = refresh->is_due;

  if (!gtk_fx_scroll_area_get_private (self)->stage)
    return;

  refresh->is_due = FALSE;
  read_pull (self);
  if (is_due)
    start (GTK_WIDGET (self), NULL, NULL);
  else if (refresh->core.pull > 0 || fx_refresh_is_moving (&refresh->core))
    step (GTK_WIDGET (self), 0);
}

static void
changed (GtkFxScrollArea *self, const char *property)
{
  g_autoptr (GObject) held = g_object_ref (G_OBJECT (self));
  GtkFxScrollRefresh *refresh = get_refresh (self);

  gtk_fx_scroll_area_refresh_update (self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), ACTION,
                                 refresh->enabled && !refresh->core.busy);
  g_object_notify (held, property);
}

/**
 * gtk_fx_scroll_area_get_can_refresh:
 * @self: a scroll area
 *
 * Gets whether the user can ask for a refresh.
 *
 * Returns: whether a pull refreshes
 *
 * Since: 0.2
 */
gboolean
gtk_fx_scroll_area_get_can_refresh (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), FALSE);

  return get_refresh (self)->enabled;
}

/**
 * gtk_fx_scroll_area_set_can_refresh:
 * @self: a scroll area
 * @can_refresh: whether a pull refreshes
 *
 * Sets whether the user can ask for a refresh.
 *
 * Since: 0.2
 */
void
gtk_fx_scroll_area_set_can_refresh (GtkFxScrollArea *self, gboolean can_refresh)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));

  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->refresh.enabled == !!can_refresh)
    return;

  priv->refresh.enabled = !!can_refresh;
  priv->scroller.axes[GTK_ORIENTATION_VERTICAL].keeps_pull = priv->refresh.enabled;
  changed (self, "can-refresh");
}

/**
 * gtk_fx_scroll_area_get_refreshing:
 * @self: a scroll area
 *
 * Gets whether a refresh is under way.
 *
 * Returns: whether the indicator spins
 *
 * Since: 0.2
 */
gboolean
gtk_fx_scroll_area_get_refreshing (GtkFxScrollArea *self)
{
  g_return_val_if_fail (GTK_FX_IS_SCROLL_AREA (self), FALSE);

  return get_refresh (self)->core.busy;
}

/**
 * gtk_fx_scroll_area_set_refreshing:
 * @self: a scroll area
 * @refreshing: whether the indicator spins
 *
 * Sets whether a refresh is under way. This does not emit [signal@ScrollArea::refresh].
 *
 * Since: 0.2
 */
void
gtk_fx_scroll_area_set_refreshing (GtkFxScrollArea *self, gboolean refreshing)
{
  g_return_if_fail (GTK_FX_IS_SCROLL_AREA (self));

  if (get_refresh (self)->core.busy == !!refreshing)
    return;

  get_refresh (self)->core.busy = !!refreshing;
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_BUSY, !!refreshing, -1);
  if (refreshing && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_fx_compat_announce (GTK_WIDGET (self), _ ("Refreshing"));
  changed (self, "refreshing");
}

void
gtk_fx_scroll_area_refresh_class_init (GObjectClass *object_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (object_class);

  gtk_fx_i18n_init ();

  /**
   * GtkFxScrollArea:can-refresh:
   *
   * Whether a pull at the top, or the action `scroll.refresh`, emits
   * [signal@ScrollArea::refresh]. Off by default.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_boolean ("can-refresh", NULL, NULL, FALSE, GTK_FX_WRITABLE),
                       gtk_fx_scroll_area_get_can_refresh, gtk_fx_scroll_area_set_can_refresh);

  /**
   * GtkFxScrollArea:refreshing:
   *
   * Whether a refresh is under way, and the indicator spins.
   *
   * The area turns it on as it emits [signal@ScrollArea::refresh], and the application turns it
   * off. Until then the user cannot ask for another.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_boolean ("refreshing", NULL, NULL, FALSE, GTK_FX_WRITABLE),
                       gtk_fx_scroll_area_get_refreshing, gtk_fx_scroll_area_set_refreshing);

  /**
   * GtkFxScrollArea::refresh:
   * @self: the scroll area
   *
   * Emitted once when the user lets go of a pull at the top, or activates `scroll.refresh`.
   *
   * Turn [property@ScrollArea:refreshing] off when the work is done.
   *
   * Since: 0.2
   */
  g_signal_new ("refresh", G_TYPE_FROM_CLASS (object_class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, ACTION, NULL, start);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F5, 0, ACTION, NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Refresh, 0, ACTION, NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_r, GDK_CONTROL_MASK, ACTION, NULL);
}

void
gtk_fx_scroll_area_refresh_init (GtkFxScrollArea *self)
{
  get_refresh (self)->ticker = (GtkFxTicker){ .widget = GTK_WIDGET (self), .step = step };
  gtk_widget_action_set_enabled (GTK_WIDGET (self), ACTION, FALSE);
}
