/* The scale of content in a view. A scroller pans it, in pixels of the view: the point c of the content
 * is seen at c * scale - position.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "scroll/scroller.h"

#define FX_ZOOM_LIMIT 64.0

/* The factor of a notch or a key. */
#define FX_ZOOM_STEP 1.3

/* Along one axis. */
typedef struct
{
  double start, end; /* of the content, at a scale of 1 */
  double view_start, view_end;
  double align; /* the share of any spare room that lies before the content */
} FxSpan;

typedef enum
{
  FX_ZOOM_RESTING,
  FX_ZOOM_HELD,
  FX_ZOOM_MOVING,
} FxZoomState;

typedef struct
{
  /* The owner's to change. */
  FxScroller *scroller;
  FxSpan spans[2];
  FxVec origin;     /* of the view, where a focus is measured */
  gboolean elastic; /* whether a pinch may take the scale past a limit */
  gboolean glued;   /* whether a pinch may take the content past an edge, with no resistance */

  double scale, min, max;
  FxZoomState state;
  FxVec focus;        /* the point of the view that keeps its content */
  double withheld[2]; /* by how much the edges have kept that content from there */

  double pull;              /* the scale that a pinch asks for */
  double from, target, age; /* of a move; the age is in s */
} FxZoom;

void fx_zoom_init (FxZoom *zoom, FxScroller *scroller);

/* The positions at which the view shows no more than it must beside the content. */
FxAxisRange fx_span_get_range (const FxSpan *span, double scale);

/* As fx_axis_get_value (), but with its fraction while the scale changes. */
double fx_zoom_get_value (const FxZoom *zoom, guint axis);

/* The scale at which it will rest. */
double fx_zoom_get_heading (const FxZoom *zoom);

/* That after a double tap. */
double fx_zoom_get_toggled (const FxZoom *zoom);

FxVec fx_zoom_get_middle (const FxZoom *zoom);

/* A scale outside them jumps in, about the middle of the view. */
void fx_zoom_set_limits (FxZoom *zoom, double min, double max);

/* Each keeps to the limits, and ends a pinch and a glide. */
void fx_zoom_jump (FxZoom *zoom, double scale, FxVec focus);
void fx_zoom_seek (FxZoom *zoom, double scale, FxVec focus);

/* A pinch. The owner holds and drags the scroller for it. */
void fx_zoom_hold (FxZoom *zoom);
void fx_zoom_pinch (FxZoom *zoom, double factor, FxVec focus);
void fx_zoom_release (FxZoom *zoom);

/* Moves the scale alone. Infinite time leads to rest. */
void fx_zoom_advance (FxZoom *zoom, double seconds);

/* Pans as little as will show a stretch of the view, which was measured at the position `seen_at`. */
void fx_zoom_reveal (FxZoom *zoom, guint axis, double seen_at, double start, double end);
