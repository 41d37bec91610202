/* Draws the child: as it is, moved past an edge, or stretched on the stage.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-scroll-area-private.h"

#include "common/gtk-fx-compat-private.h"
#include "common/gtk-fx-rect-private.h"
#include "common/gtk-fx-style-private.h"
#include "scroll/stretch.h"

static FxVec
get_overscroll (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  return (FxVec){ fx_axis_get_overscroll (&priv->scroller.axes[0]),
                  fx_axis_get_overscroll (&priv->scroller.axes[1]) };
}

/* The painter is set up when scrolling starts, so that the edge is met without a hitch. */
void
gtk_fx_scroll_area_view_update (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  FxVec overscroll = get_overscroll (self);
  gboolean near = priv->overscroll_style == GTK_FX_OVERSCROLL_STYLE_STRETCH && priv->child
                  && !priv->has_host && priv->scroller.tuning.elastic
                  && gtk_fx_scroll_area_is_scrolling (self);
  gboolean was_stretching = priv->stretching;

  priv->stretching = near && fx_vec_length (overscroll) > 0;
  if (was_stretching && !priv->stretching)
    gtk_fx_stage_forget (priv->stage, priv->child);
  gtk_fx_stage_set_mode (priv->stage, priv->stretching ? GTK_FX_STAGE_SHOWING
                                      : near           ? GTK_FX_STAGE_READY
                                                       : GTK_FX_STAGE_IDLE);

  if (overscroll.x != priv->axes[0].overscroll || overscroll.y != priv->axes[1].overscroll)
    {
      gtk_fx_scroll_area_bars_reveal (self);
      gtk_widget_queue_allocate (GTK_WIDGET (self));
    }

  /* At rest the child's shadow may reach out. A child that has moved must not take clicks there. */
  gtk_fx_style_clip_for_a_while (GTK_WIDGET (self),
                                 (fx_vec_length (overscroll) > 0 && !priv->has_host)
                                     || priv->zoomer.core.scale != 1,
                                 &priv->clipping);
}

/* The adopted window may lay its content out again without this widget. */
static void
after_layout (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  gtk_fx_adoptee_displace (
      &priv->adoptee,
      fx_vec_scale ((FxVec){ priv->axes[0].overscroll, priv->axes[1].overscroll },
                    1 / priv->zoomer.core.scale),
      priv->overscroll_style == GTK_FX_OVERSCROLL_STYLE_STRETCH);
}

void
gtk_fx_scroll_area_view_set_mapped (GtkFxScrollArea *self, gboolean mapped)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self));

  if (mapped)
    g_signal_connect_object (clock, "layout", G_CALLBACK (after_layout), self,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  else
    g_signal_handlers_disconnect_by_func (clock, after_layout, self);
}

static graphene_rect_t
to_graphene (GdkRectangle rect)
{
  return GRAPHENE_RECT_INIT (rect.x, rect.y, rect.width, rect.height);
}

/* Draws the part of the child that would lie in a rectangle at rest, moved, and clipped to that. */
static void
snapshot_part (GtkFxScrollArea *self, GtkSnapshot *snapshot, GdkRectangle rect, FxVec move)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  FxVec back = fx_vec_sub (move, gtk_fx_scroll_area_get_shift (self));
  graphene_rect_t place = to_graphene (rect), kept;

  graphene_rect_offset_r (&place, (float) move.x, (float) move.y, &kept);
  if (move.x != 0 || move.y != 0 || priv->zoomer.core.scale < 1)
    {
      /* The child's own background goes on into the gap. */
      gtk_snapshot_push_clip (snapshot, &place);
      gtk_fx_compat_snapshot_background (priv->child, snapshot, to_graphene (priv->view));
      gtk_snapshot_pop (snapshot);
    }
  if (!graphene_rect_intersection (&place, &kept, &kept))
    return;

  gtk_snapshot_push_clip (snapshot, &kept);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (back.x, back.y));
  gtk_widget_snapshot_child (GTK_WIDGET (self), priv->child, snapshot);
  gtk_snapshot_pop (snapshot);
}

/* A header goes only sideways with the content, and a gutter only up and down. */
static void
snapshot_borders (GtkFxScrollArea *self, GtkSnapshot *snapshot, FxVec shift)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GdkRectangle view = priv->view, moving = priv->moving;
  int xs[] = { view.x, moving.x, moving.x + moving.width, view.x + view.width };
  int ys[] = { view.y, moving.y, moving.y + moving.height, view.y + view.height };

  for (guint i = 0; i < 9; i++)
    {
      guint column = i % 3, row = i / 3;
      GdkRectangle cell = { xs[column], ys[row], xs[column + 1] - xs[column],
                            ys[row + 1] - ys[row] };

      if ((column != 1 || row != 1) && cell.width > 0 && cell.height > 0)
        snapshot_part (self, snapshot, cell,
                       (FxVec){ column == 1 ? shift.x : 0, row == 1 ? shift.y : 0 });
    }
}

static void
snapshot_stretched (GtkFxScrollArea *self, GtkSnapshot *snapshot)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  FxDrawList *list = gtk_fx_stage_begin_frame (priv->stage);
  FxRect bounds = gtk_fx_stage_get_bounds (priv->stage);

  if (!list)
    return;

  fx_stretch_draw (list, gtk_fx_stage_capture (priv->stage, priv->child, bounds), bounds.size,
                   get_overscroll (self), gtk_fx_stage_get_pixel (priv->stage));
  gtk_fx_ticker_discount (&priv->ticker, gtk_fx_stage_end_frame (priv->stage, snapshot));
}

static void
snapshot_content (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkFxScrollArea *self = GTK_FX_SCROLL_AREA (widget);
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  FxVec shift = gtk_fx_scroll_area_get_shift (self);

  if (!priv->stretching && fx_vec_length (shift) == 0)
    {
      if (priv->zoomer.core.scale == 1)
        gtk_widget_snapshot_child (GTK_WIDGET (self), priv->child, snapshot);
      else
        snapshot_part (self, snapshot, priv->view, shift);
      return;
    }

  if (priv->stretching)
    snapshot_stretched (self, snapshot);
  else
    snapshot_part (self, snapshot, priv->moving, shift);
  snapshot_borders (self, snapshot, shift);
}

/* It comes in from above the content. */
static void
snapshot_indicator (GtkFxScrollArea *self, GtkSnapshot *snapshot)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  graphene_rect_t clip = to_graphene (priv->moving);

  gtk_snapshot_push_clip (snapshot, &clip);
  gtk_widget_snapshot_child (GTK_WIDGET (self), priv->refresh.indicator, snapshot);
  gtk_snapshot_pop (snapshot);
}

void
gtk_fx_scroll_area_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkFxScrollArea *self = GTK_FX_SCROLL_AREA (widget);
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->child && gtk_widget_get_mapped (priv->child))
    gtk_fx_zoomer_snapshot (&priv->zoomer, snapshot,
                            gtk_fx_rect_from_graphene (to_graphene (priv->view)), snapshot_content);
  gtk_widget_snapshot_child (widget, priv->junction, snapshot);
  for (guint side = 0; side < 4; side++)
    gtk_widget_snapshot_child (widget, priv->undershoots[side], snapshot);
  if (priv->refresh.indicator && gtk_widget_get_mapped (priv->refresh.indicator))
    snapshot_indicator (self, snapshot);
  for (guint axis = 0; axis < 2; axis++)
    gtk_widget_snapshot_child (widget, priv->axes[axis].scrollbar, snapshot);
}
