/* All the trails of one overlay, by the keys of their sources, and the strips that show them.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/draw-list.h"
#include "strip.h"

/* One more drops the trail that has gone longest without a point, unless it is to be kept. */
#define FX_TRAILS_MAX 128

/* What one frame may draw, newest first: segments, and square px of paint. */
#define FX_TRAILS_MAX_SEGMENTS 32768
#define FX_TRAILS_MAX_AREA 16e6

typedef struct
{
  FxTrailStyle style;
  FxStripTexture texture;
  GPtrArray *entries; /* the most recently fed is last */
  GQueue kept;        /* persistent ones that have ended, until they are taken */
  double quiet;       /* seconds since anything was drawn */
  gboolean fresh;     /* no frame has passed since then */
  GArray *path;       /* scratch */
  GArray *segments;   /* as last built */
} FxTrails;

void fx_trails_init (FxTrails *trails);
void fx_trails_clear (FxTrails *trails);

/* A key whose trail has ended or faded away starts a new one. */
void fx_trails_add (FxTrails *trails, guint64 key, FxTrailSample sample);
void fx_trails_end (FxTrails *trails, guint64 key);
gboolean fx_trails_is_open (const FxTrails *trails, guint64 key);

/* Returns the segments of the oldest trail that was kept, in the present style, or NULL. */
GArray *fx_trails_take_kept (FxTrails *trails);

void fx_trails_remove_all (FxTrails *trails);

/* Jumps to where ageing ends, which leaves only what is held. */
void fx_trails_finish (FxTrails *trails);

/* `pan_speed` is in px/s toward the tail. */
void fx_trails_advance (FxTrails *trails, double seconds, double pan_speed);

/* The seconds by which they can age and look the same, which may be infinite. */
double fx_trails_get_rest (const FxTrails *trails);

static inline gboolean
fx_trails_is_empty (const FxTrails *trails)
{
  return trails->entries->len == 0;
}

/* Builds the strips, and returns the whole pixels of `view` that they paint, which may be none. */
FxRect fx_trails_build (FxTrails *trails, FxRect view);

/* Adds the strips to the list's last stroke, with `origin` moved to (0, 0). */
void fx_trails_draw (const FxTrails *trails, FxDrawList *list, FxVec origin);
