/* The frames of a trail overlay: it ages the trails, lays the stage around them, and draws.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-trail-overlay-private.h"

#include "common/gtk-fx-compat-private.h"
#include "common/gtk-fx-defer-private.h"
#include "render/gtk-fx-pixels-private.h"

/* In px. A wider texture keeps its period, at a lower resolution. */
#define MAX_TEXTURE_WIDTH 2048

/* In seconds. */
#define SHORTEST_SLEEP 0.04

static void keep_ink (GtkFxTrailOverlay *self);

static double
get_pan_speed (GtkFxTrailOverlay *self)
{
  return self->texture && gtk_fx_ticker_may_run (&self->ticker) ? self->pan_speed : 0;
}

static double
get_rest (GtkFxTrailOverlay *self)
{
  gboolean pans = self->showing && self->trails.segments->len > 0 && get_pan_speed (self) != 0;

  return pans ? 0 : fx_trails_get_rest (&self->trails);
}

void
gtk_fx_trail_overlay_stop (GtkFxTrailOverlay *self)
{
  g_clear_handle_id (&self->alarm, g_source_remove);
  gtk_fx_ticker_set_running (&self->ticker, FALSE);
}

/* The next step makes up for the time asleep. */
static gboolean
wake (gpointer overlay)
{
  GtkFxTrailOverlay *self = overlay;

  gtk_fx_ticker_set_running (&self->ticker, TRUE);
  if (self->alarm != 0)
    gtk_fx_ticker_discount (&self->ticker, self->asleep_since - self->ticker.last_time);
  g_clear_handle_id (&self->alarm, g_source_remove);
  return G_SOURCE_REMOVE;
}

static void
sleep_if_still (GtkFxTrailOverlay *self)
{
  double rest = get_rest (self);

  if (rest < SHORTEST_SLEEP)
    return;

  self->asleep_since = self->ticker.last_time;
  gtk_fx_trail_overlay_stop (self);
  if (isfinite (rest))
    self->alarm = g_timeout_add ((guint) MIN (ceil (rest * 1000), G_MAXINT), wake, self);
}

static void
set_showing (GtkFxTrailOverlay *self, gboolean showing)
{
  self->showing = showing;
  gtk_fx_stage_set_mode (self->stage, showing ? GTK_FX_STAGE_SHOWING : GTK_FX_STAGE_IDLE);
}

static void
notify_active (gpointer overlay)
{
  GtkFxTrailOverlay *self = overlay;

  if (self->notified_active == gtk_fx_trail_overlay_get_active (self))
    return;

  self->notified_active = !self->notified_active;
  g_object_notify (G_OBJECT (self), "active");
}

static void
queue_strips (GtkFxTrailOverlay *self)
{
  self->stale = TRUE;
  gdk_frame_clock_request_phase (gtk_widget_get_frame_clock (GTK_WIDGET (self)),
                                 GDK_FRAME_CLOCK_PHASE_LAYOUT);
}

/* The stage comes and goes only here, so that a point may be added in the middle of layout. */
static void
step (GtkWidget *widget, double seconds)
{
  GtkFxTrailOverlay *self = GTK_FX_TRAIL_OVERLAY (widget);
  gint64 start = g_get_monotonic_time ();

  fx_trails_advance (&self->trails, seconds, get_pan_speed (self));
  if (self->showing == fx_trails_is_empty (&self->trails))
    {
      set_showing (self, !self->showing);
      gtk_fx_ticker_discount (&self->ticker, g_get_monotonic_time () - start);
    }
  sleep_if_still (self);
  queue_strips (self);
  notify_active (self);
}

static void
queue_frame (GtkFxTrailOverlay *self)
{
  keep_ink (self);
  if (!self->stage || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    fx_trails_finish (&self->trails);
  else if (self->showing || !fx_trails_is_empty (&self->trails))
    {
      wake (self);
      queue_strips (self);
    }
}

void
gtk_fx_trail_overlay_changed_notify_later (GtkFxTrailOverlay *self)
{
  queue_frame (self);
  if (self->stage && self->notified_active != gtk_fx_trail_overlay_get_active (self))
    gtk_fx_defer (self, notify_active);
}

void
gtk_fx_trail_overlay_changed (GtkFxTrailOverlay *self)
{
  queue_frame (self);
  notify_active (self);
}

void
gtk_fx_trail_overlay_warm_up (GtkFxTrailOverlay *self)
{
  if (!self->showing && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_fx_stage_set_mode (self->stage, GTK_FX_STAGE_READY);
}

static double
get_texture_period (GtkFxTrailOverlay *self)
{
  double width = gdk_paintable_get_intrinsic_width (self->texture);
  double aspect = gdk_paintable_get_intrinsic_aspect_ratio (self->texture);

  return width > 0 ? width : MAX (1, self->trails.style.width * (aspect > 0 ? aspect : 1));
}

void
gtk_fx_trail_overlay_build_strips (GtkFxTrailOverlay *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  FxRect view = { { 0, 0 }, { gtk_widget_get_width (widget), gtk_widget_get_height (widget) } };

  if (self->texture)
    self->trails.texture.period = get_texture_period (self);
  self->stale = FALSE;
  gtk_fx_stage_allocate (self->stage, fx_trails_build (&self->trails, view));
  if (get_rest (self) == 0)
    wake (self);
  gtk_widget_queue_draw (widget);
}

void
gtk_fx_trail_overlay_view_set_mapped (GtkFxTrailOverlay *self, gboolean mapped)
{
  GtkSettings *settings = gtk_widget_get_settings (GTK_WIDGET (self));

  if (mapped)
    {
      g_signal_connect_object (settings, "notify",
                               G_CALLBACK (gtk_fx_trail_overlay_changed_notify_later), self,
                               G_CONNECT_SWAPPED);
    }
  else
    {
      g_signal_handlers_disconnect_by_func (settings, gtk_fx_trail_overlay_changed_notify_later,
                                            self);
      gtk_fx_trail_overlay_stop (self);
      if (self->stage)
        set_showing (self, FALSE);
    }
}

static void
texture_changed (GtkFxTrailOverlay *self)
{
  g_clear_pointer (&self->texture_node, gsk_render_node_unref);
  if (self->showing)
    queue_strips (self);
}

void
gtk_fx_trail_overlay_use_texture (GtkFxTrailOverlay *self, GdkPaintable *texture)
{
  if (self->texture)
    g_signal_handlers_disconnect_by_func (self->texture, texture_changed, self);
  if (self->texture && self->stage)
    gtk_fx_stage_forget (self->stage, self->texture);
  g_set_object (&self->texture, texture);
  g_clear_pointer (&self->texture_node, gsk_render_node_unref);
  if (texture)
    g_object_connect (texture, "swapped-signal::invalidate-contents", texture_changed, self,
                      "swapped-signal::invalidate-size", texture_changed, self, NULL);
}

/* The GL renderer of GTK 4.8 skips rows when it shrinks a picture, and Cairo averages them. */
static GskRenderNode *
snapshot_texture (GdkPaintable *texture, FxVec size, int scale)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gdk_paintable_snapshot (texture, snapshot, size.x, size.y);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);

  if (!node || gdk_paintable_get_intrinsic_height (texture) <= 2 * scale * size.y)
    return g_steal_pointer (&node);

  GtkFxPixels pixels = gtk_fx_pixels_new ((int) size.x * scale, (int) size.y * scale);
  cairo_surface_t *surface = gtk_fx_pixels_as_surface (pixels);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, scale, scale);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  g_autoptr (GdkTexture) averaged = gtk_fx_pixels_to_texture (pixels);

  return gsk_texture_node_new (averaged, &GRAPHENE_RECT_INIT (0, 0, size.x, size.y));
}

static void
update_texture_node (GtkFxTrailOverlay *self)
{
  FxVec size = { ceil (MIN (self->trails.texture.period, MAX_TEXTURE_WIDTH)),
                 ceil (MAX (self->trails.style.width, 1)) };

  if (!self->texture_node || fx_vec_distance (size, self->texture_size) > 0)
    {
      g_clear_pointer (&self->texture_node, gsk_render_node_unref);
      self->texture_node =
          snapshot_texture (self->texture, size, gtk_widget_get_scale_factor (GTK_WIDGET (self)));
      self->texture_size = size;
    }
}

static FxImage *
capture_texture (GtkFxTrailOverlay *self)
{
  update_texture_node (self);
  return gtk_fx_stage_capture_node (self->stage, self->texture, self->texture_node,
                                    self->texture_size);
}

static FxColor
color_from_rgba (GdkRGBA rgba)
{
  return (FxColor){ fx_clamp (rgba.red, 0, 1), fx_clamp (rgba.green, 0, 1),
                    fx_clamp (rgba.blue, 0, 1), fx_clamp (rgba.alpha, 0, 1) };
}

/* White leaves a texture its own colours, which the text's would all but black out. */
static FxColor
get_head_color (GtkFxTrailOverlay *self)
{
  if (self->head_color)
    return color_from_rgba (*self->head_color);
  return self->texture ? (FxColor){ 1, 1, 1, 1 }
                       : color_from_rgba (gtk_fx_compat_get_color (GTK_WIDGET (self)));
}

static FxColor
get_tail_color (GtkFxTrailOverlay *self)
{
  return self->tail_color ? color_from_rgba (*self->tail_color) : (FxColor){ 0 };
}

/* Due before the look changes. */
static void
keep_ink (GtkFxTrailOverlay *self)
{
  if (g_queue_is_empty (&self->trails.kept))
    return;

  GtkFxInkStroke stroke = { .colors = { get_head_color (self), get_tail_color (self) } };

  if (self->texture)
    {
      self->trails.texture.period = get_texture_period (self);
      update_texture_node (self);
      stroke.texture = self->texture_node;
      stroke.texture_size = self->texture_size;
    }
  while ((stroke.segments = fx_trails_take_kept (&self->trails)))
    gtk_fx_ink_add (&self->ink, stroke);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkFxTrailOverlay *self = GTK_FX_TRAIL_OVERLAY (widget);

  if (self->child)
    gtk_widget_snapshot_child (widget, self->child, snapshot);
  gtk_fx_ink_snapshot (&self->ink, widget, snapshot);

  FxDrawList *list = self->showing ? gtk_fx_stage_begin_frame (self->stage) : NULL;

  if (!list)
    return;

  fx_draw_list_begin_stroke (list, self->texture ? capture_texture (self) : NULL,
                             get_head_color (self), get_tail_color (self));
  fx_trails_draw (&self->trails, list, gtk_fx_stage_get_bounds (self->stage).origin);
  gtk_fx_ticker_discount (&self->ticker, gtk_fx_stage_end_frame (self->stage, snapshot));
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkFxTrailOverlay *self = GTK_FX_TRAIL_OVERLAY (widget);

  if (self->child && gtk_widget_should_layout (self->child))
    gtk_fx_compat_allocate (self->child, (FxRect){ .size = { width, height } }, baseline);

  /* A window is also laid out when it is shown, outside any frame. */
  if (self->showing)
    {
      gtk_fx_stage_allocate (self->stage, gtk_fx_stage_get_bounds (self->stage));
      self->stale = TRUE;
    }
}

void
gtk_fx_trail_overlay_view_class_init (GtkWidgetClass *widget_class)
{
  widget_class->size_allocate = size_allocate;
  widget_class->snapshot = snapshot;
}

void
gtk_fx_trail_overlay_view_init (GtkFxTrailOverlay *self)
{
  self->stage = gtk_fx_stage_new (GTK_WIDGET (self), 1 << FX_OP_STROKE);
  self->ticker = (GtkFxTicker){ GTK_WIDGET (self), step };
}
