/* One trail: the points that its source has passed, and how they age.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "bezier.h"

#define FX_TRAIL_MAX_POINTS 4096

/* A point that is farther out, in px, is brought in along its line from the origin. */
#define FX_TRAIL_MAX_COORDINATE 1e6

typedef enum
{
  FX_SMOOTHING_SPLINE,
  FX_SMOOTHING_QUADRATIC,
  FX_SMOOTHING_CUBIC,
  FX_SMOOTHING_NONE,
} FxSmoothing;

typedef struct
{
  double lifetime;  /* seconds */
  guint max_points; /* 0 for no cap but FX_TRAIL_MAX_POINTS */
  gboolean hold;    /* nothing ages until the trail is ended */
  double width;     /* px at the head, at full pressure */
  double taper;     /* the share of the width that is gone at the tail */
  FxSmoothing smoothing;
  gboolean persistent; /* a trail is held, and then kept */
  double linger;       /* seconds without drawing for which an ended trail waits */
  gboolean dot;        /* the head does not fade until the trail is ended */
} FxTrailStyle;

typedef struct
{
  FxVec position;
  double pressure; /* the share of the width, 0 to 1 */
  double time;     /* seconds on any one clock of the source */
  gboolean noisy;  /* measured, not meant: it may be merged with a neighbour, or nudged */
  gboolean bare;   /* it leaves nothing behind it */
} FxTrailSample;

typedef struct
{
  FxVec position, reported;
  double pressure;
  double arrived, left; /* the source's time */
  double distance;      /* along the path, from where the trail began */
} FxTrailPoint;

typedef struct
{
  GArray *points; /* oldest first; some are before the tail */

  /* Indices, with a fraction between two points. The head is always on the last point, but counts
   * for less than a whole step while the next sample may replace it. */
  double tail, head;

  double idle;    /* seconds since the last sample, not counting a hold */
  gboolean fresh; /* no frame has passed since the last sample */
  gboolean ended;
  gboolean whole; /* it was held, and fades without getting shorter */
  gboolean bare;  /* as its last sample was */
  gboolean lingers;
} FxTrail;

void fx_trail_init (FxTrail *trail);
void fx_trail_clear (FxTrail *trail);

/* The sample must be finite. */
void fx_trail_add (FxTrail *trail, const FxTrailStyle *style, FxTrailSample sample);
void fx_trail_end (FxTrail *trail, const FxTrailStyle *style);

/* The rest needs a trail with a point. */

/* Ages it by one frame. FALSE when nothing is left. */
gboolean fx_trail_advance (FxTrail *trail, const FxTrailStyle *style, double seconds);

double fx_trail_get_opacity (const FxTrail *trail, const FxTrailStyle *style);

/* The seconds by which it can age and look the same, which may be infinite. */
double fx_trail_get_rest (const FxTrail *trail, const FxTrailStyle *style);

/* The path from a point to the next, which is straight unless the smoothing is the spline. */
FxBezier fx_trail_get_piece (const FxTrail *trail, guint index, FxSmoothing smoothing);

static inline gboolean
fx_trail_is_held (const FxTrail *trail, const FxTrailStyle *style)
{
  return (style->hold || style->persistent) && !trail->ended;
}

static inline gboolean
fx_trail_has_dot (const FxTrail *trail, const FxTrailStyle *style)
{
  return style->dot && !trail->ended;
}

static inline FxTrailPoint *
fx_trail_point (const FxTrail *trail, guint index)
{
  return &g_array_index (trail->points, FxTrailPoint, index);
}
