/* Scrolling along one axis. Every motion has a closed form, so steps of any length give one path.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"

/* -60 ln 0.95 */
#define FX_SCROLL_DEFAULT_FRICTION 3.078

/* In px/s. The fastest recorded fingers reach 36,000. */
#define FX_SCROLL_MAX_SPEED 100000.0

typedef struct
{
  double friction;      /* 1/s */
  double snap_interval; /* px; 0 for none */
  gboolean elastic;     /* whether the position may leave its range */
} FxScrollTuning;

typedef enum
{
  FX_AXIS_RESTING,
  FX_AXIS_HELD,
  FX_AXIS_GLIDING,  /* slowed by friction */
  FX_AXIS_BOUNCING, /* past an edge, and bound for it */
  FX_AXIS_SNAPPING, /* let go, and sprung to `target` */
  FX_AXIS_SEEKING,  /* sent, and sprung to `target` */
} FxAxisState;

typedef struct
{
  double min, max;
  double extent; /* of the view */
} FxAxisRange;

/* All zero is at rest with nowhere to go. */
typedef struct
{
  FxAxisState state;
  gboolean push_reported;  /* set by the caller, and cleared with the push */
  gboolean snaps_from_max; /* stops are counted back from the end of the range */
  gboolean keeps_pull; /* a hand that is past the start comes back as far, even if not elastic */
  FxAxisRange range;
  double position, velocity;
  double target; /* infinite for an end of the range, wherever that moves to */
  double push;   /* how far input has gone past an edge; negative at the start */
} FxAxis;

/* The part of the position that is in range. It is in whole pixels while it changes, because GTK's
 * lists drop fractions. */
double fx_axis_get_value (const FxAxis *axis);

/* The rest of the position. */
double fx_axis_get_overscroll (const FxAxis *axis);

/* Whether it moves with time. */
gboolean fx_axis_is_moving (const FxAxis *axis);

/* Whether there is range left, from where it is headed, in the direction of `delta`. */
gboolean fx_axis_has_room (const FxAxis *axis, double delta);

/* How far a motion that was let go has yet to travel; 0 for any other. */
double fx_axis_get_momentum (const FxAxis *axis, const FxScrollTuning *tuning);

/* The content has a new range, and what was at each position is now `shift` further on. */
void fx_axis_reframe (FxAxis *axis, FxAxisRange range, double shift);

/* Moves at once, into range, and ends any motion but a hold. */
void fx_axis_jump (FxAxis *axis, double position);

/* Begins a new push, as a hold does. */
void fx_axis_forget_push (FxAxis *axis);

void fx_axis_hold (FxAxis *axis);
void fx_axis_drag (FxAxis *axis, const FxScrollTuning *tuning, double delta);
void fx_axis_release (FxAxis *axis, const FxScrollTuning *tuning, double velocity);

void fx_axis_seek (FxAxis *axis, double target);

/* Seeks further on from where it is headed, to a snap point if there are any. */
void fx_axis_nudge (FxAxis *axis, const FxScrollTuning *tuning, double delta);

/* Infinite time leads to rest. */
void fx_axis_advance (FxAxis *axis, const FxScrollTuning *tuning, double seconds);
