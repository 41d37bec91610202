/* The figures are those of GNOME's image viewer, Loupe.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "zoom.h"

#define DOUBLE_TAP_SCALE 2.5
#define MOVE_TIME 0.2 /* s */

/* Past a limit, the factor that is shown is this power of the one that is asked for. */
#define RESISTANCE 0.3
#define MOST_EXCESS 30.0

/* Steps up and down again leave a scale this near to 1, where text is sharpest. */
#define ROUNDING 1e-9

void
fx_zoom_init (FxZoom *zoom, FxScroller *scroller)
{
  *zoom = (FxZoom){ scroller, .scale = 1, .min = 1, .max = 1 };
}

FxAxisRange
fx_span_get_range (const FxSpan *span, double scale)
{
  double min = span->start * scale - span->view_start, max = span->end * scale - span->view_end;

  if (max < min)
    min = max = min + (max - min) * span->align;
  return (FxAxisRange){ min, max, span->view_end - span->view_start };
}

double
fx_zoom_get_value (const FxZoom *zoom, guint axis)
{
  const FxAxis *pan = &zoom->scroller->axes[axis];

  return zoom->state == FX_ZOOM_RESTING ? fx_axis_get_value (pan)
                                        : fx_clamp (pan->position, pan->range.min, pan->range.max);
}

static double
into_limits (const FxZoom *zoom, double scale)
{
  return fx_clamp (fabs (scale - 1) < ROUNDING ? 1 : scale, zoom->min, zoom->max);
}

double
fx_zoom_get_heading (const FxZoom *zoom)
{
  return into_limits (zoom, zoom->state == FX_ZOOM_MOVING ? zoom->target : zoom->scale);
}

double
fx_zoom_get_toggled (const FxZoom *zoom)
{
  return fx_zoom_get_heading (zoom) == 1 ? into_limits (zoom, DOUBLE_TAP_SCALE) : 1;
}

FxVec
fx_zoom_get_middle (const FxZoom *zoom)
{
  return fx_vec_add (zoom->origin,
                     (FxVec){ (zoom->spans[0].view_start + zoom->spans[0].view_end) / 2,
                              (zoom->spans[1].view_start + zoom->spans[1].view_end) / 2 });
}

/* Content that is past an edge stays as far past it, so that its bounce does not depend on the steps. */
static void
rescale_axis (FxZoom *zoom, guint axis, double factor)
{
  FxAxis *pan = &zoom->scroller->axes[axis];
  double focus = fx_vec_along (fx_vec_sub (zoom->focus, zoom->origin), axis);
  double overscroll = fx_axis_get_overscroll (pan);
  double wanted = (pan->position + zoom->withheld[axis] + focus) * factor - focus;

  pan->range = fx_span_get_range (&zoom->spans[axis], zoom->scale);
  pan->target = (pan->target + focus) * factor - focus;
  zoom->withheld[axis] = 0;
  if (zoom->glued && zoom->state == FX_ZOOM_HELD)
    pan->position = wanted;
  else if (overscroll != 0)
    pan->position = overscroll + (overscroll < 0 ? pan->range.min : pan->range.max);
  else
    {
      pan->position = fx_clamp (wanted, pan->range.min, pan->range.max);
      zoom->withheld[axis] = wanted - pan->position;
    }
}

static void
rescale (FxZoom *zoom, double scale)
{
  double factor = scale / zoom->scale;

  zoom->scale = scale;
  for (guint axis = 0; axis < 2; axis++)
    rescale_axis (zoom, axis, factor);
}

static void
come_to_rest (FxZoom *zoom)
{
  zoom->state = FX_ZOOM_RESTING;
  for (FxAxis *pan = zoom->scroller->axes; zoom->scale == 1 && pan < zoom->scroller->axes + 2;
       pan++)
    if (pan->state == FX_AXIS_RESTING)
      fx_axis_jump (pan, round (pan->position));
}

static void
set_out (FxZoom *zoom, double target)
{
  zoom->state = FX_ZOOM_MOVING;
  zoom->from = zoom->scale;
  zoom->target = into_limits (zoom, target);
  zoom->age = 0;
  if (zoom->target == zoom->scale)
    come_to_rest (zoom);
}

void
fx_zoom_seek (FxZoom *zoom, double scale, FxVec focus)
{
  /* Notches about one point add up to what one large step would do. */
  if (zoom->state != FX_ZOOM_MOVING || !fx_vec_equal (focus, zoom->focus))
    zoom->withheld[0] = zoom->withheld[1] = 0;

  zoom->focus = focus;
  set_out (zoom, scale);
  for (FxAxis *pan = zoom->scroller->axes; pan < zoom->scroller->axes + 2; pan++)
    if (zoom->state == FX_ZOOM_MOVING && fx_axis_is_moving (pan)
        && fx_axis_get_overscroll (pan) == 0)
      fx_axis_jump (pan, fx_axis_get_value (pan));
}

void
fx_zoom_jump (FxZoom *zoom, double scale, FxVec focus)
{
  fx_zoom_seek (zoom, scale, focus);
  fx_zoom_advance (zoom, INFINITY);
}

static double
get_pull (const FxZoom *zoom)
{
  double inside = into_limits (zoom, zoom->scale);

  return inside * pow (zoom->scale / inside, 1 / RESISTANCE);
}

void
fx_zoom_set_limits (FxZoom *zoom, double min, double max)
{
  zoom->min = min;
  zoom->max = max;
  zoom->target = into_limits (zoom, zoom->target);
  if (zoom->scale != into_limits (zoom, zoom->scale))
    fx_zoom_jump (zoom, zoom->scale, fx_zoom_get_middle (zoom));
}

void
fx_zoom_hold (FxZoom *zoom)
{
  zoom->state = FX_ZOOM_HELD;
  zoom->pull = get_pull (zoom);
  zoom->withheld[0] = zoom->withheld[1] = 0;
}

void
fx_zoom_pinch (FxZoom *zoom, double factor, FxVec focus)
{
  double excess = zoom->elastic ? MOST_EXCESS : 1;

  if (zoom->state != FX_ZOOM_HELD)
    return;

  zoom->pull = fx_clamp (zoom->pull * factor, zoom->min / excess, zoom->max * excess);
  zoom->focus = focus;

  double inside = fx_clamp (zoom->pull, zoom->min, zoom->max);

  rescale (zoom, inside * pow (zoom->pull / inside, RESISTANCE));
}

void
fx_zoom_release (FxZoom *zoom)
{
  if (zoom->state == FX_ZOOM_HELD)
    set_out (zoom, zoom->scale);
}

/* Equal factors look like equal steps, so it is the logarithm that eases out. */
void
fx_zoom_advance (FxZoom *zoom, double seconds)
{
  if (zoom->state != FX_ZOOM_MOVING)
    return;

  zoom->age += seconds;

  double left = MAX (0, 1 - zoom->age / MOVE_TIME);

  rescale (zoom, zoom->target * pow (zoom->from / zoom->target, left * left * left));
  if (left == 0)
    come_to_rest (zoom);
}

/* What is longer than the view is shown once it fills that. */
void
fx_zoom_reveal (FxZoom *zoom, guint axis, double seen_at, double start, double end)
{
  FxAxis *pan = &zoom->scroller->axes[axis];
  double to_start = seen_at + start - zoom->spans[axis].view_start;
  double to_end = seen_at + end - zoom->spans[axis].view_end;
  double heading = pan->state == FX_AXIS_SEEKING ? pan->target : pan->position;
  double target = fx_clamp (heading, floor (MIN (to_start, to_end)), ceil (MAX (to_start, to_end)));

  if (target != heading && pan->state != FX_AXIS_HELD)
    fx_axis_seek (pan, target);
}
