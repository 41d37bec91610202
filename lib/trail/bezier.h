/* Cubic Bézier pieces.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"

typedef struct
{
  FxVec points[4];
} FxBezier;

FxBezier fx_bezier_line (FxVec from, FxVec to);
FxBezier fx_bezier_quadratic (FxVec from, FxVec control, FxVec to);

/* The piece of a centripetal Catmull-Rom spline between two points. `before` and `after` are their
 * other neighbours, or NULL at an end of the spline. No two neighbours may be equal. */
FxBezier fx_bezier_spline (const FxVec *before, FxVec from, FxVec to, const FxVec *after);

FxVec fx_bezier_at (const FxBezier *bezier, double t);
double fx_bezier_get_length (const FxBezier *bezier);

/* How many even steps of t keep the chords within `tolerance` of the curve, up to `most`. */
guint fx_bezier_count_steps (const FxBezier *bezier, double tolerance, guint most);

/* FALSE only if the curve stays out of the rectangle. */
gboolean fx_bezier_may_touch (const FxBezier *bezier, FxRect rect);
