/* Which part of each opening a zoom shows.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

/* In px. A view that is nearer than this to an edge is at it. */
#define EDGE_SLACK 1

static FxLens
get_lens (GtkPageFlip *self)
{
  FxRect view = fx_rect_is_empty (self->pan.view)
                    ? (FxRect){ self->placement.origin, self->placement.view_size }
                    : self->pan.view;

  return (FxLens){ &self->placement, &self->book.pagination, view, self->zoomer.core.scale,
                   self->page_aspect_ratio > 0 };
}

static guint
get_opening_of (GtkPageFlip *self, GtkFxPaper *paper)
{
  return fx_pagination_opening_of (&self->book.pagination, gtk_fx_paper_get_index (paper));
}

static double
get_position (GtkPageFlip *self, guint axis)
{
  const FxZoom *zoom = &self->zoomer.core;
  double position = self->pan.scroller.axes[axis].position;

  return zoom->state == FX_ZOOM_RESTING ? round (position) : position;
}

/* Whether all openings lie in one place, which a closed book changes. */
static gboolean
drifts (GtkPageFlip *self)
{
  return self->page_aspect_ratio > 0 && gtk_page_flip_has_leaves (self)
         && !gtk_page_flip_is_zoomed (self);
}

static FxVec
get_current_pan (GtkPageFlip *self)
{
  FxLens lens = get_lens (self);

  if (drifts (self))
    return fx_lens_get_drift (&lens, &self->book);
  return (FxVec){ get_position (self, 0), get_position (self, 1) };
}

/* A reader who goes back comes in at the end. */
static FxVec
get_other_pan (GtkPageFlip *self, guint opening, gboolean at_end)
{
  const FxPagination *pagination = &self->book.pagination;
  FxLens lens = get_lens (self);

  for (FxSide side = 0; side < FX_N_SIDES; side++)
    {
      const FxVec *share =
          g_hash_table_lookup (self->pan.shares, gtk_page_flip_paper_at (self, opening, side));

      if (share)
        return fx_lens_share_to_pan (&lens, opening, *share);
    }
  return fx_lens_get_corner (
      &lens, (at_end ? fx_pagination_last_page : fx_pagination_first_page) (pagination, opening),
      at_end);
}

static FxVec
get_pan (GtkPageFlip *self, guint opening)
{
  guint current = fx_book_get_opening (&self->book);

  if (opening == current || drifts (self))
    return get_current_pan (self);

  FxVec pan = get_other_pan (self, opening, opening < current);

  return (FxVec){ round (pan.x), round (pan.y) };
}

FxRect
gtk_page_flip_get_paper_rect (GtkPageFlip *self, GtkFxPaper *paper)
{
  FxLens lens = get_lens (self);

  return fx_lens_get_page_rect (&lens, gtk_fx_paper_get_index (paper),
                                get_pan (self, get_opening_of (self, paper)));
}

FxRect
gtk_page_flip_get_side_rect (GtkPageFlip *self, guint opening, FxSide side)
{
  FxLens lens = get_lens (self);

  return fx_lens_get_side_rect (&lens, side, get_pan (self, opening));
}

static void
jump (GtkPageFlip *self, FxVec pan)
{
  for (guint axis = 0; axis < 2; axis++)
    {
      fx_axis_jump (&self->pan.scroller.axes[axis], fx_vec_along (pan, axis));
      self->zoomer.core.withheld[axis] = 0;
    }
}

/* Returns whether they have changed. */
static gboolean
update_spans (GtkPageFlip *self)
{
  FxLens lens = get_lens (self);
  FxZoom *zoom = &self->zoomer.core;
  gboolean changed = FALSE;

  for (guint axis = 0; axis < 2; axis++)
    {
      FxSpan span = fx_lens_get_span (&lens, fx_book_get_opening (&self->book), axis);
      const FxSpan *old = &zoom->spans[axis];

      changed |= span.start != old->start || span.end != old->end
                 || span.view_start != old->view_start || span.view_end != old->view_end;
      zoom->spans[axis] = span;
      self->pan.scroller.axes[axis].range = fx_span_get_range (&span, zoom->scale);
    }
  return changed;
}

static double
get_share (GtkPageFlip *self, guint axis)
{
  const FxAxis *pan = &self->pan.scroller.axes[axis];
  double length = pan->range.max - pan->range.min;

  if (length == 0)
    return axis == GTK_ORIENTATION_HORIZONTAL && self->placement.right_to_left;
  return (fx_axis_get_value (pan) - pan->range.min) / length;
}

static void
follow_opening (GtkPageFlip *self)
{
  GtkPageFlipPan *pan = &self->pan;
  guint opening = fx_book_get_opening (&self->book);
  FxVec share = { get_share (self, 0), get_share (self, 1) };
  gboolean reshaped = update_spans (self);
  FxLens lens = get_lens (self);

  if (pan->anchor && get_opening_of (self, pan->anchor) != opening)
    {
      gboolean at_end = !pan->from_start && get_opening_of (self, pan->anchor) == opening + 1;

      jump (self, pan->from_start ? fx_lens_get_corner (&lens, self->book.page, FALSE)
                                  : get_other_pan (self, opening, at_end));
      g_hash_table_insert (pan->shares, pan->anchor, g_memdup2 (&share, sizeof share));
    }
  else if (!pan->anchor)
    jump (self, fx_lens_get_corner (&lens, self->book.page, FALSE));
  else if (reshaped)
    jump (self, fx_lens_share_to_pan (&lens, opening, share));

  pan->from_start = FALSE;
  pan->anchor =
      fx_rect_is_empty (pan->view) ? NULL : gtk_fx_paper_list_find (self->papers, self->book.page);
  if (self->book.n_leaves == 0)
    g_hash_table_remove_all (pan->shares);
}

/* As in the scroll area, a flick glides even with animations off. */
static void
finish_unwanted_motion (GtkPageFlip *self)
{
  FxScroller *scroller = &self->pan.scroller;
  gboolean animates = gtk_fx_ticker_may_run (&self->ticker);

  self->zoomer.ignores_input = !self->interactive;
  self->zoomer.core.glued = animates;
  gtk_fx_zoomer_allow_motion (&self->zoomer, animates);
  fx_scroller_set_elastic (scroller, animates);
  for (FxAxis *axis = scroller->axes; !animates && axis < scroller->axes + 2; axis++)
    if (axis->state != FX_AXIS_GLIDING || !gtk_widget_get_mapped (GTK_WIDGET (self)))
      fx_axis_advance (axis, &scroller->tuning, INFINITY);
}

void
gtk_page_flip_pan_update_frame (GtkPageFlip *self)
{
  FxLens lens = get_lens (self);

  follow_opening (self);
  self->frame = fx_lens_get_frame (&lens);
  if (!gtk_page_flip_is_zoomed (self))
    self->frame.origin = fx_vec_sub (self->frame.origin, get_current_pan (self));
  self->book.tuning.size = fx_placement_page_size (&self->frame);
  self->book.tuning.stride = self->turn_style == GTK_FX_TURN_STYLE_SLIDE
                                 ? fx_vec_along (lens.view.size, self->orientation)
                                 : 0;
}

void
gtk_page_flip_pan_update (GtkPageFlip *self)
{
  GtkPageFlipPan *pan = &self->pan;

  finish_unwanted_motion (self);
  gtk_page_flip_pan_update_frame (self);
  gtk_page_flip_pointer_update (self);
  if (pan->placed_scale != self->zoomer.core.scale
      || !fx_vec_equal (pan->placed, get_current_pan (self)))
    gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
gtk_page_flip_pan_set_view (GtkPageFlip *self, FxRect view)
{
  self->pan.view = view;
  gtk_page_flip_pan_update_frame (self);
  self->pan.placed = get_current_pan (self);
  self->pan.placed_scale = self->zoomer.core.scale;
}

void
gtk_page_flip_pan_reveal_focus (GtkPageFlip *self)
{
  FxRect focus;

  if (!gtk_fx_zoomer_take_focus_move (&self->zoomer, &focus))
    return;

  for (guint axis = 0; axis < 2; axis++)
    fx_zoom_reveal (&self->zoomer.core, axis, get_position (self, axis),
                    fx_vec_along (focus.origin, axis),
                    fx_vec_along (fx_vec_add (focus.origin, focus.size), axis));
  gtk_page_flip_sync_next_frame (self);
}

void
gtk_page_flip_pan_forget (GtkPageFlip *self, GtkFxPaper *paper)
{
  g_hash_table_remove (self->pan.shares, paper);
  if (self->pan.anchor == paper)
    self->pan.anchor = NULL;
}

gboolean
gtk_page_flip_pan_is_moving (GtkPageFlip *self)
{
  return fx_scroller_is_moving (&self->pan.scroller) || self->zoomer.core.state == FX_ZOOM_MOVING;
}

gboolean
gtk_page_flip_pan_has_room (GtkPageFlip *self, FxVec onward)
{
  guint axis = fx_vec_get_main_axis (onward);
  const FxAxis *pan = &self->pan.scroller.axes[axis];
  double way = fx_vec_along (onward, axis), edge = way > 0 ? pan->range.max : pan->range.min;

  return fx_axis_has_room (pan, way)
         && (pan->state == FX_AXIS_SEEKING || fabs (fx_axis_get_value (pan) - edge) >= EDGE_SLACK);
}

static guint
find_unseen_page (GtkPageFlip *self, FxVec onward)
{
  const FxAxis *across = &self->pan.scroller.axes[0];
  FxVec heading = { across->state == FX_AXIS_SEEKING ? across->target : across->position };
  FxLens lens = get_lens (self);

  return fx_vec_get_main_axis (onward) == GTK_ORIENTATION_VERTICAL && onward.y != 0
                 && lens.scale > 1
             ? fx_lens_find_unseen_page (&lens, fx_book_get_opening (&self->book), heading,
                                         onward.y > 0)
             : FX_NO_PAGE;
}

gboolean
gtk_page_flip_pan_can_scroll (GtkPageFlip *self, FxVec onward)
{
  return gtk_page_flip_pan_has_room (self, onward) || find_unseen_page (self, onward) != FX_NO_PAGE;
}

void
gtk_page_flip_pan_scroll (GtkPageFlip *self, FxVec distance)
{
  FxScroller *scroller = &self->pan.scroller;
  guint unseen =
      gtk_page_flip_pan_has_room (self, distance) ? FX_NO_PAGE : find_unseen_page (self, distance);
  FxLens lens = get_lens (self);

  for (guint axis = 0; axis < 2 && !scroller->held; axis++)
    if (unseen != FX_NO_PAGE)
      fx_axis_seek (&scroller->axes[axis],
                    fx_vec_along (fx_lens_get_corner (&lens, unseen, distance.y < 0), axis));
    else
      fx_axis_nudge (&scroller->axes[axis], &scroller->tuning, fx_vec_along (distance, axis));
}

void
gtk_page_flip_pan_hold (GtkPageFlip *self, guint32 time)
{
  FxScroller *scroller = &self->pan.scroller;

  fx_scroller_hold (scroller, time);
  for (guint axis = 0; axis < 2; axis++)
    scroller->follows[axis] = scroller->axes[axis].range.max > scroller->axes[axis].range.min;
  gtk_page_flip_sync_next_frame (self);
}
