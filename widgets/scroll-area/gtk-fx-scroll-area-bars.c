/* The scrollbars' style classes, and the fading of overlaid ones.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-scroll-area-private.h"

#include "common/gtk-fx-style-private.h"

#define HIDE_DELAY_MS 2000
#define FADE_IN_SECONDS 0.1
#define FADE_OUT_SECONDS 0.3

/* A scrollbar widens when the pointer is this near, in px, and stays so until it is twice as far. */
#define HOVER_DISTANCE 5

GtkPositionType
gtk_fx_scroll_area_get_scrollbar_side (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkCornerType corner = priv->placement;
  gboolean content_on_top = corner == GTK_CORNER_TOP_LEFT || corner == GTK_CORNER_TOP_RIGHT;
  gboolean content_leads = corner == GTK_CORNER_TOP_LEFT || corner == GTK_CORNER_BOTTOM_LEFT;
  gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;

  if (axis == GTK_ORIENTATION_HORIZONTAL)
    return content_on_top ? GTK_POS_BOTTOM : GTK_POS_TOP;
  return content_leads != mirrored ? GTK_POS_RIGHT : GTK_POS_LEFT;
}

static void
fade (GtkWidget *widget, double seconds)
{
  GtkFxScrollArea *self = GTK_FX_SCROLL_AREA (widget);
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkFxScrollBars *bars = &priv->bars;
  gboolean wanted = bars->hide_source != 0;
  double goal = wanted ? 1 : 0;
  double change = wanted ? seconds / FADE_IN_SECONDS : -seconds / FADE_OUT_SECONDS;

  bars->opacity =
      gtk_fx_ticker_may_run (&bars->fade) ? fx_clamp (bars->opacity + change, 0, 1) : goal;
  gtk_fx_ticker_set_running (&bars->fade, bars->opacity != goal);
  for (guint axis = 0; axis < 2; axis++)
    gtk_widget_set_opacity (priv->axes[axis].scrollbar, bars->overlaid ? bars->opacity : 1);
}

static gboolean
is_dragged (GtkWidget *scrollbar)
{
  return gtk_widget_has_css_class (gtk_widget_get_first_child (scrollbar), "dragging");
}

static gboolean
is_in_use (GtkWidget *scrollbar)
{
  return is_dragged (scrollbar) || gtk_widget_has_css_class (scrollbar, "hovering");
}

/* One timeout serves any number of uses: it looks at the last when it runs out. */
static gboolean
hide_when_unused (gpointer data)
{
  GtkFxScrollArea *self = data;
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  gint64 left = HIDE_DELAY_MS - (g_get_monotonic_time () - priv->bars.last_use) / 1000;

  if (priv->scroller.held || is_in_use (priv->axes[0].scrollbar)
      || is_in_use (priv->axes[1].scrollbar))
    left = HIDE_DELAY_MS;
  priv->bars.hide_source = left > 0 ? g_timeout_add (left, hide_when_unused, self) : 0;
  fade (GTK_WIDGET (self), 0);
  return G_SOURCE_REMOVE;
}

void
gtk_fx_scroll_area_bars_reveal (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkFxScrollBars *bars = &priv->bars;

  bars->last_use = g_get_monotonic_time ();
  if (bars->hide_source != 0 || !bars->overlaid || !gtk_widget_get_mapped (GTK_WIDGET (self))
      || !(priv->axes[0].has_scrollbar || priv->axes[1].has_scrollbar))
    return;

  bars->hide_source = g_timeout_add (HIDE_DELAY_MS, hide_when_unused, self);
  fade (GTK_WIDGET (self), 0);
}

static gboolean
is_near (GtkFxScrollArea *self, GtkWidget *scrollbar, FxVec point)
{
  float reach =
      gtk_widget_has_css_class (scrollbar, "hovering") ? 2 * HOVER_DISTANCE : HOVER_DISTANCE;
  graphene_rect_t bounds;

  return gtk_widget_get_mapped (scrollbar)
         && gtk_widget_compute_bounds (scrollbar, GTK_WIDGET (self), &bounds)
         && graphene_rect_contains_point (graphene_rect_inset (&bounds, -reach, -reach),
                                          &GRAPHENE_POINT_INIT (point.x, point.y));
}

/* In the corner where they meet, the vertical one has the pointer. */
void
gtk_fx_scroll_area_bars_hover (GtkFxScrollArea *self, const FxVec *pointer)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  gboolean available = priv->bars.overlaid && gtk_widget_is_sensitive (GTK_WIDGET (self));

  for (int axis = GTK_ORIENTATION_VERTICAL; priv->stage && axis >= 0; axis--)
    {
      GtkWidget *scrollbar = priv->axes[axis].scrollbar;
      gboolean hovered =
          available && (is_dragged (scrollbar) || (pointer && is_near (self, scrollbar, *pointer)));

      gtk_fx_style_set_class (scrollbar, "hovering", hovered);
      available &= !hovered;
    }
}

/* A drag keeps its scrollbar wide wherever the pointer goes, and no motion need follow its end. */
static void
drag_changed (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  gtk_fx_scroll_area_bars_hover (self, priv->pointing ? &priv->pointer : NULL);
}

void
gtk_fx_scroll_area_bars_update (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  static const char *const sides[] = { "left", "right", "top", "bottom" };
  GtkFxScrollBars *bars = &priv->bars;
  gboolean allowed;

  if (!priv->stage)
    return;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-overlay-scrolling", &allowed,
                NULL);
  if (bars->overlaid != (allowed && priv->overlay_scrolling))
    gtk_widget_queue_resize (GTK_WIDGET (self));
  bars->overlaid = allowed && priv->overlay_scrolling;

  for (guint axis = 0; axis < 2; axis++)
    {
      gtk_fx_style_set_class (priv->axes[axis].scrollbar, "overlay-indicator", bars->overlaid);
      for (guint side = 0; side < 4; side++)
        gtk_fx_style_set_class (priv->axes[axis].scrollbar, sides[side],
                                side == gtk_fx_scroll_area_get_scrollbar_side (self, axis));
    }

  g_clear_handle_id (&bars->hide_source, g_source_remove);
  gtk_fx_scroll_area_bars_hover (self, NULL);
  fade (GTK_WIDGET (self), INFINITY);
}

void
gtk_fx_scroll_area_bars_init (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  priv->bars.fade = (GtkFxTicker){ .widget = GTK_WIDGET (self), .step = fade };
  for (guint axis = 0; axis < 2; axis++)
    {
      priv->axes[axis].scrollbar = gtk_scrollbar_new (axis, NULL);
      gtk_widget_set_child_visible (priv->axes[axis].scrollbar, FALSE);
      gtk_widget_set_parent (priv->axes[axis].scrollbar, GTK_WIDGET (self));
      g_signal_connect_object (gtk_widget_get_first_child (priv->axes[axis].scrollbar),
                               "notify::css-classes", G_CALLBACK (drag_changed), self,
                               G_CONNECT_SWAPPED);
    }
  gtk_fx_scroll_area_bars_update (self);
}
